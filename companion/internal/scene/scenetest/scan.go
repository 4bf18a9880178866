package scenetest

import (
	"image"
	"testing"

	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/multi/qrcode"
	"github.com/stretchr/testify/require"
)

// Scan reads the QR code in a picture. It uses the reader of several codes, which tries every corner mark.
// The plain reader is misled by the odd code whose dots look like one.
func Scan(t testing.TB, picture image.Image) string {
	t.Helper()
	bitmap, err := gozxing.NewBinaryBitmapFromImage(picture)
	require.NoError(t, err)
	tryHarder := map[gozxing.DecodeHintType]any{gozxing.DecodeHintType_TRY_HARDER: true}
	codes, err := qrcode.NewQRCodeMultiReader().DecodeMultiple(bitmap, tryHarder)
	require.NoError(t, err)
	require.NotEmpty(t, codes, "the code does not scan")
	return codes[0].GetText()
}
