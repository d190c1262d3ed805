package game

// mangala is the Turkish tournament game. Play goes on past 25, and the owner of
// an empty row takes what is left even if the opponent's capture emptied it.
var mangala = description{
	name: "mangala", title: "Mangala",
	spellings: `göçürme, türk mangalası, мангала, мангалу, ಮಂಗಲ, ಮಂಗಾಲಾ, மங்கலா, துருக்கி மங்கலா`,
	usual: Mechanics{
		Pits: 6, Seeds: 4,
		SowsStore: true, Origin: OriginFirst, OwnRow: CaptureOccupied, OtherRow: CaptureEven,
		EmptyRow: EmptyTakesRest,
	},
}
