// Package look is the app's theme: the shared palette, the typeface and artwork.
package look

import (
	"cmp"
	_ "embed"
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"hotline/assets"
	"hotline/companion/internal/scene/svg"
	"hotline/trackers/screen"
)

// The tones of the palette that only a front end uses.
const (
	Pad      screen.Tone = "pad"
	Action   screen.Tone = "action"
	OnAction screen.Tone = "on-action"
)

var (
	//go:embed fonts/Inter-Regular.otf
	regularFont []byte
	//go:embed fonts/Inter-SemiBold.otf
	boldFont []byte

	regular = fyne.NewStaticResource("Inter-Regular.otf", regularFont)
	bold    = fyne.NewStaticResource("Inter-SemiBold.otf", boldFont)
	palette = assets.Palette()
)

// tint is a tone at an opacity.
type tint struct {
	tone    screen.Tone
	opacity float32
}

// stock has the colours of Fyne's own widgets: the menu, text fields and file dialogs.
var stock = map[fyne.ThemeColorName]tint{
	theme.ColorNameBackground:          {screen.Ground, 1},
	theme.ColorNameButton:              {screen.Raised, 1},
	theme.ColorNameDisabled:            {screen.Muted, 0.6},
	theme.ColorNameDisabledButton:      {screen.Card, 1},
	theme.ColorNameError:               {screen.Bad, 1},
	theme.ColorNameFocus:               {Action, 0.3},
	theme.ColorNameForeground:          {screen.Ink, 1},
	theme.ColorNameForegroundOnPrimary: {screen.Ground, 1},
	theme.ColorNameHeaderBackground:    {Pad, 1},
	theme.ColorNameHover:               {screen.Ink, 0.07},
	theme.ColorNameHyperlink:           {screen.Accent, 1},
	theme.ColorNameInputBackground:     {screen.Card, 1},
	theme.ColorNameInputBorder:         {screen.Line, 1},
	theme.ColorNameMenuBackground:      {screen.Raised, 1},
	theme.ColorNameOverlayBackground:   {screen.Card, 1},
	theme.ColorNamePlaceHolder:         {screen.Muted, 1},
	theme.ColorNamePressed:             {screen.Ink, 0.16},
	theme.ColorNamePrimary:             {screen.Accent, 1},
	theme.ColorNameScrollBar:           {screen.Muted, 0.6},
	theme.ColorNameScrollBarBackground: {screen.Ground, 0},
	theme.ColorNameSelection:           {Action, 0.35},
	theme.ColorNameSeparator:           {screen.Line, 1},
	theme.ColorNameSuccess:             {screen.Good, 1},
	theme.ColorNameWarning:             {screen.Accent, 1},
}

var sizes = map[fyne.ThemeSizeName]float32{
	theme.SizeNameText:            15,
	theme.SizeNameInnerPadding:    12,
	theme.SizeNameInputRadius:     10,
	theme.SizeNameSelectionRadius: 6,
	theme.SizeNameScrollBar:       8,
}

// Theme is dark or light, as the system is. Every tone is one of its colour names.
type Theme struct{}

// Color returns a tone, or one of Fyne's colours in the palette's terms.
func (Theme) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	wanted, isStock := stock[name]
	if !isStock {
		wanted = tint{screen.Tone(name), 1}
	}
	shade, ok := palette[string(wanted.tone)]
	if !ok {
		return theme.DefaultTheme().Color(name, variant)
	}
	c := shade.Dark
	if variant == theme.VariantLight {
		c = shade.Light
	}
	return Fade(c, wanted.opacity)
}

// Font returns Inter. Fyne falls back on other fonts for what it lacks.
func (Theme) Font(style fyne.TextStyle) fyne.Resource {
	switch {
	case style.Monospace || style.Symbol:
		return theme.DefaultTheme().Font(style)
	case style.Bold:
		return bold
	default:
		return regular
	}
}

// Icon returns Fyne's own icons, which only its file dialogs show.
func (Theme) Icon(name fyne.ThemeIconName) fyne.Resource { return theme.DefaultTheme().Icon(name) }

// Size makes Fyne's own widgets large enough for a thumb.
func (Theme) Size(name fyne.ThemeSizeName) float32 {
	if size, ok := sizes[name]; ok {
		return size
	}
	return theme.DefaultTheme().Size(name)
}

// Colour returns a tone as it is in the app's current theme. The zero tone is Ink.
func Colour(tone screen.Tone) color.NRGBA {
	if colour, fixed := svg.Fixed(tone); fixed {
		return colour
	}
	shade := theme.Color(fyne.ThemeColorName(cmp.Or(tone, screen.Ink)))
	return color.NRGBAModel.Convert(shade).(color.NRGBA)
}

// Hex returns a tone as SVG writes it.
func Hex(tone screen.Tone) string { return svg.Hex(Colour(tone)) }

// Fade multiplies a colour's opacity.
func Fade(c color.NRGBA, opacity float32) color.NRGBA {
	c.A = uint8(float32(c.A) * opacity)
	return c
}

// Zoomed is the app's theme enlarged, for one of Fyne's widgets on an enlarged screen.
type Zoomed struct {
	Theme
	By float32
}

// Color is that of the app's current theme.
func (Zoomed) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	return fyne.CurrentApp().Settings().Theme().Color(name, variant)
}

// Size enlarges the text, its padding and its corners.
func (z Zoomed) Size(name fyne.ThemeSizeName) float32 {
	size := z.Theme.Size(name)
	switch name {
	case theme.SizeNameText, theme.SizeNameInnerPadding, theme.SizeNameInputRadius:
		return float32(math.Round(float64(size * z.By)))
	default:
		return size
	}
}
