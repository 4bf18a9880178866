// Package rule names the entries of the rules reference that the tracker links to.
package rule

// The entries, by their ids in rules/nuclearwar.md.
const (
	AntiMissiles     = "nuclearwar/anti-missiles"
	Attack           = "nuclearwar/attack"
	Bomber           = "nuclearwar/bomber"
	Booster          = "nuclearwar/booster"
	Carriers         = "nuclearwar/carriers"
	Chain            = "nuclearwar/chain"
	Elimination      = "nuclearwar/elimination"
	EndOfWorld       = "nuclearwar/end-of-world"
	Fallout          = "nuclearwar/fallout"
	NextPlayer       = "nuclearwar/next-player"
	NoWinner         = "nuclearwar/no-winner"
	Opening          = "nuclearwar/opening"
	OpenPopulations  = "nuclearwar/open-populations"
	Peace            = "nuclearwar/peace"
	Population       = "nuclearwar/population"
	Propaganda       = "nuclearwar/propaganda"
	Retaliation      = "nuclearwar/retaliation"
	RetaliationRight = "nuclearwar/retaliation-right"
	RetaliationShots = "nuclearwar/retaliation-shots"
	Secrets          = "nuclearwar/secrets"
	Transfer         = "nuclearwar/transfer"
	War              = "nuclearwar/war"
	Warheads         = "nuclearwar/warheads"
	Winning          = "nuclearwar/winning"
)
