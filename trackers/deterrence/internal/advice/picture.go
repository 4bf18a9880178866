package advice

import (
	"strconv"
	"strings"

	"hotline/trackers/deterrence/internal/arctic"
	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/deterrence/internal/style"
	"hotline/trackers/draw"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

const (
	pictureWidth, pictureHeight = 340, 128
	rankingLeft, rankingRow     = 176, 32
)

var smallMap = arctic.Map{Pole: draw.Point{X: 80, Y: 62}, Radius: 76, Width: 158, Height: pictureHeight}

// picture has the city and its target on a small map, beside the ranking.
func (w Wording) picture(p *text.Printer) screen.Picture {
	if w.from == 0 {
		return screen.Picture{}
	}
	picture := screen.Picture{
		Width: rankingLeft, Height: pictureHeight, Shapes: smallMap.Ground(), Alt: p.Print(w.from.Message()),
	}
	picture.Shapes = append(picture.Shapes, smallMap.Halo(w.from, 10, screen.Accent))
	if w.target != 0 {
		picture.Shapes = append(
			picture.Shapes,
			smallMap.Arrow(w.from, w.target, screen.Shape{Stroke: screen.Accent, Width: 2}, 5)...)
		picture.Alt = p.Sprintf("%[1]v aims at %[2]v.", w.from, w.target)
	}
	for _, city := range board.Cities {
		picture.Shapes = append(picture.Shapes, screen.Shape{
			Path: draw.Circle(smallMap.At(city), 3.5), Fill: style.Side(city.Side()),
		})
		if city == w.from || city == w.target {
			picture.Labels = append(picture.Labels, cityName(p, city))
		}
	}
	if w.ranked != nil {
		w.addRanking(p, &picture)
	}
	return picture
}

// namePlaces says where each city's name stands from its dot, clear of the other dots.
var namePlaces = board.PerCity[screen.Label]{
	board.SanDiego: {
		X: -24, Y: -11, Align: screen.Start, Room: 72,
	},
	board.Omaha: {X: 12, Align: screen.Start, Room: 60},
	board.Washington: {
		X: -14, Y: 13, Align: screen.Start, Room: 64,
	},
	board.London: {X: -2, Y: 14, Align: screen.End, Room: 60},
	board.Warsaw: {
		X: -2, Y: 13, Align: screen.Start, Room: 70,
	},
	board.Moscow:      {X: 12, Y: 3, Align: screen.Start, Room: 54},
	board.Omsk:        {X: 12, Align: screen.Start, Room: 44},
	board.Vladivostok: {X: 34, Y: -13, Align: screen.End, Room: 76},
}

func cityName(p *text.Printer, city board.City) screen.Label {
	at, name := smallMap.At(city), namePlaces[city]
	name.Text, name.X, name.Y = p.Print(city.Message()), at.X+name.X, at.Y+name.Y
	name.Size, name.Bold, name.Tone = 11, true, style.Side(city.Side())
	return name.Fit(name.Room, 8)
}

func (w Wording) addRanking(p *text.Printer, picture *screen.Picture) {
	picture.Width, picture.Alt = pictureWidth, strings.Join(append([]string{picture.Alt}, w.Ranking(p)...), " ")
	for i, choice := range w.ranked {
		y, mark := float64(16+i*rankingRow), style.Piece(p, choice.Piece)
		name := screen.Label{X: rankingLeft + 48, Size: 13, Bold: i == 0, Align: screen.Start}
		piece, city := name, name
		piece.Text, piece.Y, piece.Tone = mark.Label, y-7, mark.Tone
		city.Text, city.Y = p.Print(choice.City.Message()), y+7
		picture.Icons = append(picture.Icons, screen.Icon{
			Symbol: mark.Symbol, X: rankingLeft + 30, Y: y, Size: 24, Tone: mark.Tone,
		})
		picture.Labels = append(
			picture.Labels,
			screen.Label{
				Text: strconv.Itoa(i + 1), X: rankingLeft + 6, Y: y, Size: 14, Bold: i == 0, Tone: screen.Muted,
			},
			piece.Fit(pictureWidth-name.X, 9),
			city.Fit(pictureWidth-name.X, 9),
		)
	}
}
