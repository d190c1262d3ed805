package game

// kalah is the game sold as Mancala. People learn three capture rules, so that
// is an option. The game ends as soon as either row is empty, whoever is to move.
var kalah = description{
	name: "kalah", title: "Kalah",
	spellings: `kalaha, mancala, mankala, bantumi, калах, калаха, манкала, манкалу, ಕಲಾ, ಕಲಾಹ್, ಮಂಕಾಲಾ, கலாஹ், மங்காலா, மன்காலா`,
	usual:     Mechanics{Pits: 6, Seeds: 4, SowsStore: true, OwnRow: CaptureAlways, EmptyRow: EndIfEitherEmpty},
	options:   []Option{pitsOption(4, 7), seedsOption(8), captureOption, boardOption},
}
