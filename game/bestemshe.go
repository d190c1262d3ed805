package game

// bestemshe is Toguz Kumalak's small form, from Kazakhstan: five pits of five,
// and no tuzdik. The limit of 200 moves in which no store grows is ours.
var bestemshe = description{
	name: "bestemshe", title: "Bestemshe",
	spellings: `bestemşe, бестемше, ಬೆಸ್ತೆಮ್ಶೆ, பெஸ்டெம்ஷே`,
	usual: Mechanics{
		Pits: 5, Seeds: 5,
		Origin: OriginFirst, OtherRow: CaptureEven,
		EmptyRow: EndIfMoverEmpty, QuietLimit: 200, Outright: true,
	},
}
