package game

// toguz is Toguz Kumalak, from Kazakhstan and Kyrgyzstan. A player left without
// seeds ends the game and each keeps their own row. The limit of 200 moves in
// which no store grows makes every game end.
var toguz = description{
	name: "toguz", title: "Toguz Kumalak",
	spellings: `togyz, togyz kumalak, togyz qumalaq, toğız qumalaq, togiz kumalak, toguz korgol, toguz korgool, dokuz kumalak,
		тогуз, тоғыз, тоғызқұмалақ, тогуз кумалак, тогуз коргоол, ತೊಗುಜ್, ತೊಗುಜ್ ಕುಮಲಕ್, தோகுஸ், தோகுஸ் குமலாக்`,
	relatives: `eson xorgol`,
	usual: Mechanics{
		Pits: 9, Seeds: 9,
		Origin: OriginFirst, OtherRow: CaptureEven, Tuzdiks: true,
		EmptyRow: EndIfMoverEmpty, QuietLimit: 200, Outright: true,
	},
}
