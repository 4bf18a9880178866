package draw

import (
	"math"
	"strings"

	"hotline/trackers/screen"
	"hotline/trackers/text"
)

// The measures of a player's card, as multiples of the size of its text.
const narrowestCard, widestCard, cardHeight, cardGap, cardPadding = 8.6, 19.0, 4.9, 0.45, 0.55

// Players draws a card for each player, in as many rows as the width needs. No text is smaller than size.
func Players(players []screen.Player, width, size float64) screen.Picture {
	gap := cardGap * size
	picture := screen.Picture{Width: width}
	if len(players) == 0 {
		return picture
	}
	rows := math.Ceil(float64(len(players)) / max(1, math.Floor((width+gap)/(narrowestCard*size+gap))))
	columns := int(math.Ceil(float64(len(players)) / rows))
	picture.Height = rows*(cardHeight*size+gap) - gap
	used := min(width, float64(columns)*widestCard*size)
	all := Area{(width - used) / 2, 0, used, picture.Height}
	var words []string
	for i, player := range players {
		addCard(&picture, player, all.Row(i/columns, int(rows), gap).Column(i%columns, columns, gap), size)
		words = append(words, player.Name+": "+text.Join(", ", player.State, player.Figure))
	}
	picture.Alt = strings.Join(words, " · ")
	return picture
}

func addCard(picture *screen.Picture, player screen.Player, card Area, size float64) {
	ground := screen.Shape{Path: Box(card.Middle(), card.Width-size/6, card.Height-size/6, size*0.7), Fill: screen.Card}
	if player.Active {
		ground.Stroke, ground.Width = player.Tone, size/7
	}
	symbolTone := player.Tone
	if player.Out {
		symbolTone = screen.Muted
	}
	left, right := card.X+cardPadding*size, card.Right()-cardPadding*size
	line := func(number float64) float64 { return card.Y + size*(1.1+1.38*number) }
	name := screen.Label{
		Text: player.Name, X: left, Y: line(0), Size: math.Round(size * 1.25), Bold: true, Tone: player.Tone,
		Align: screen.Start,
	}
	state := screen.Label{
		Text: player.State, X: left + 1.3*size, Y: line(1), Size: size, Tone: screen.Muted, Align: screen.Start,
	}
	figure := screen.Label{Text: player.Figure, X: right, Y: line(2), Size: size, Bold: true, Align: screen.End}
	figure = figure.Fit(min(figure.Width()+size/4, (right-left)*0.7), size) // A wider typeface must not reach the bar.
	picture.Shapes = append(picture.Shapes, ground)
	picture.Icons = append(picture.Icons, screen.Icon{
		Symbol: player.Symbol, X: left + size/2, Y: line(1), Size: size, Tone: symbolTone,
	})
	picture.Labels = append(picture.Labels,
		name.Fit(right-left, size), state.Fit(right-state.X, size), figure)

	track := Area{left, line(2) - size/5, right - left - max(figure.Width(), 1.9*size) - size/2, size * 0.4}
	if player.Figure != "" && track.Width > size {
		picture.Shapes = append(picture.Shapes, screen.Shape{Path: track.Path(size / 5), Fill: screen.Line})
		if track.Width = max(track.Height, track.Width*player.Share); player.Share > 0 {
			picture.Shapes = append(picture.Shapes, screen.Shape{Path: track.Path(size / 5), Fill: player.Tone})
		}
	}
}
