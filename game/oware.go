package game

// oware follows the Abapa rules: a grand slam is legal but captures nothing, and
// when play cannot go on, or repeats, each player keeps their own row.
var oware = description{
	name: "oware", title: "Oware",
	spellings: `abapa, oware abapa, owari, awale, awele, awari, wari, warri, ouri, ouril, ayo, adji, овари, оваре, авале, вари, ಒವಾರೆ,
		ஒவாரே`,
	usual: Mechanics{
		Pits: 6, Seeds: 4,
		Origin: OriginSkipped, OtherRow: CaptureTwosAndThrees,
		EmptyRow: FeedIfEmpty, Outright: true, Repetition: true,
	},
}
