package screen

// Moment is an event that takes the whole screen for a short time. A front end
// that is already showing the game plays it when its Key is new, after any spin.
type Moment struct {
	Key string
	// Cause stands above the Title, and Figure and Detail below it.
	Cause, Title, Figure, Detail string
	Scenery                      Scenery
	Tone                         Tone
	// Marks are the rows of things that a Reveal or an Alarm shows.
	Marks [][]Mark
	// Players stand along the foot.
	Players []Player
	// Flight is the key of a flight of the page that is played just before the moment.
	Flight string
}

// Scenery names a picture with its motion and its sound.
type Scenery string

// The sceneries of what happens in a game.
const (
	Blast     Scenery = "blast"     // a mushroom cloud over a city
	Shield    Scenery = "shield"    // missiles that burst on a dome over a city
	Salvo     Scenery = "salvo"     // missiles that rise from ruins
	Exodus    Scenery = "exodus"    // a crowd that follows a megaphone
	Dawn      Scenery = "dawn"      // a dove before the rising sun
	Surrender Scenery = "surrender" // a flag that is lowered
	// Alarm shows a row of Marks as lamps, each with its label. The one that is not Minor lights up.
	Alarm Scenery = "alarm"
	// Reveal turns Marks over one by one. The label of a row's first names the row.
	Reveal Scenery = "reveal"
)

// The sceneries of a game's end.
const (
	Survivor Scenery = "survivor" // a flag on the globe
	Strike   Scenery = "strike"   // a missile in a wreath
	Riches   Scenery = "riches"   // piles of money
	Podium   Scenery = "podium"   // a star on the top step
	Ruin     Scenery = "ruin"     // a globe gone dark
	Doom     Scenery = "doom"     // a globe that bursts
)

// RevealShare is the share of a Reveal's time over which its marks are turned, evenly.
const RevealShare = 0.75
