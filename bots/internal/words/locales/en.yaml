# English, and the model for every other language. To add one, copy this file
# to its language tag, such as fr.yaml, and translate the values.
#
# Keep each {placeholder}, `code` and `/command` as it is; a message may leave
# out a placeholder only where the English does. *Stars* make text bold. {count}
# chooses the plural form: give the forms that your language has.

language: English
language-in-english: English
about: Play Ali Guli Mane, Kalah and other mancala games with friends or the CPU
welcome: "Play mancala right in chat: Ali Guli Mane, Kalah, Avalanche, Oware and Toguz Kumalak. Challenge a friend or the CPU, and tap a pit to sow it. New to it? A lesson takes three minutes."

# Small parts
list.or: "{some} or {last}"
list.and: "{some} and {last}"
time.seconds: {one: "{count} second", other: "{count} seconds"}
time.minutes: {one: "{count} minute", other: "{count} minutes"}
time.hours: {one: "{count} hour", other: "{count} hours"}
time.days: {one: "{count} day", other: "{count} days"}
player.you: You
player.opponent: Opponent
player.nameless: Anonymous
player.whoever: whoever accepts
player.cpu: CPU
player.cpu-level: "CPU (level {level})"
player.cpu-suited: "CPU (your level)"
player.guest: Guest
player.south: South
player.north: North

game.aliguli: Ali Guli Mane
game.kalah: Kalah
game.avalanche: Avalanche
game.oware: Oware
game.toguz: Toguz Kumalak
game.bestemshe: Bestemshe
game.pallanguzhi: "Pallanguzhi"
game.congkak: "Congkak"
game.sungka: "Sungka"
game.mangala: "Mangala"
game-order: avalanche, oware

# Commands, and their options where a platform lists those: at most 100 characters each
command.play: Start a game with a friend or the CPU
command.learn: Learn a game in three minutes
command.board: Show your board again
command.move: Play a pit by its letter
command.games: List your games, or those here
command.draw: Offer or accept a draw
command.resign: Give up a game
command.rules: Read a game's rules
command.hint: Get a good move against the CPU
command.undo: Take back a move against the CPU
command.replay: Watch the last turn again
command.review: Review a game, a record or a position
command.record: Get the game as text
command.puzzle: Solve today's puzzle
command.tips: Learn some strategy
command.invite: Get a code to play someone in another chat
command.join: Join a game by its code
command.stats: See your record and rating
command.top: See the leaderboard
command.style: Choose emoji, text, pictures, animation or words
command.prefs: Set your language, pings and daily puzzle
command.settings: Set up this chat (admins)
command.forget: Erase your data
command.privacy: What is stored about you
command.help: List the commands
command.start: "Home: your games and today's puzzle"
command.tournament: Run a Swiss, a knockout or a league
menu.challenge: Challenge
option.game: Which game
option.opponent: The person to challenge
option.cpu: Play the CPU at this level
option.against: "Play anyone, a friend whom you invite, or someone beside you"
option.first: Who moves first
option.clock: "Time for each move, from 1m to 30d, or none"
option.rated: Whether the game counts toward ratings
option.seeds: "Seeds in each pit"
option.pits: "Pits in each row"
option.saadas: "The most moves in a turn"
option.ending: "If your row is empty on your turn"
option.rounds: "1 to 99, or all"
option.capture: "When your empty pit captures"
option.board: "An even or a random start"
option.house: "More rules, such as pasu=4"
option.pit: The pit's letter
option.code: The invitation's code
option.player: Whose record to show
option.which: "Today's, another, or a difficulty"
option.style: How boards are drawn
option.language: The language of your replies
option.pings: Whether the bot may notify you
option.daily: The day's puzzle in our direct chat
option.games: Games in the series
option.format: How players are paired
option.stages: "Swiss: how many stages"
option.starts: "When: 30m, 19:00 or friday 19:00"
option.every: Repeat, as in 7d
option.pace: "League: time per stage"
option.timezone: Such as Asia/Kolkata
option.name: The tournament's name
option.where: Your games, or this chat's
option.from: A position to start from
option.record: A game record
option.file: A record's file
option.notation: Whose notation

# Buttons: short, as up to four share a row on a phone
button.accept: Accept
button.decline: Decline
button.cancel: Cancel
button.start: Start
button.continue: Continue your game
button.home: Home
button.new-game: New game
button.all: All your games
button.play: Play
button.play-cpu: Play the CPU
button.learn: Learn to play
button.more: More games
button.options: "Options"
button.back: Back
button.save: Save
button.done: "Done"
button.rules: Rules
button.house-rules: "House rules"
button.hint: Hint
button.undo: Undo
button.replay: Replay
button.review: Review
button.draw: Draw
button.agree: Accept draw
button.play-on: Play on
button.resign: Resign
button.resign-yes: Yes, resign
button.resign-no: Keep playing
button.next-round: Next round
button.stop: Stop here
button.rematch: Rematch
button.unshelve: Take it up again
button.next: Next
button.next-tip: Next tip
button.another-puzzle: Another puzzle
button.daily-puzzle: Today's puzzle
button.daily-on: Get it daily
button.daily-off: Stop sending
button.share-puzzle: Share
button.turning: Turning point
button.step: Step through
button.refresh: Refresh
button.summary: Summary
button.round: Round {round}
button.privacy: Privacy
button.my-data: My data
button.forget: Erase my data
button.forget-yes: Yes, erase everything
button.abort: End the game
button.menu: More
button.close: Close
button.style: Style
button.in-words: In words
button.level: "Level {level}"
button.accept-short: "Accept: 2 rounds"
button.accept-full: "Accept: full game"
button.friend: Challenge a friend
button.find: "Find an opponent"
button.share: "Send to a friend"
button.in-chat: "Play in their chat"
button.change: "Change game"
button.cpu-meanwhile: "Play the CPU meanwhile"
button.show-game: "Show the game"
button.group: Add to a group
button.copy: Copy
button.first: First
button.last: Last
button.private: Continue in private
button.claim: "Claim the win"
button.rest: See the rest in private
button.open-sign-up: Open sign-up
button.new-tournament: New tournament
button.next-game: Next game
button.join: Join
button.leave: Leave
button.leave-yes: Yes, leave
button.manage: Manage
button.watch: Watch
button.export: Export
button.standings: Standings
button.pairings: Pairings
button.bracket: "Bracket"
button.crosstable: "Crosstable"
button.players: "Players"
button.stage: "Stage {stage}"
button.remove-player: Remove a player
button.settle: Settle a pairing
button.cancel-tournament: Cancel it
button.cancel-yes: Yes, cancel it
button.yes: "Yes"
button.explore: Explore
button.try: Try it from here
button.solution: Solution
button.try-again: "Try again"
button.retry-mistakes: "Fix mistakes"
button.next-mistake: "Next mistake"

greeting: "*Welcome to mancala!* Empty a pit, sow its seeds, gather the most."
greeting.boards: "Pick the board that you like."
greeting.play: "Tap a game to play {name}. Kalah is the simplest."
home.title: "*Welcome back*, {name}!"
help.title: "*Mancala commands*"
help.basics: Basics
help.playing: In a game
help.study: Rules and study
help.people: With others
help.settings: Settings
help.examples: "For example: `/play game=kalah cpu=1`"
terminal.how: "Type what stands in [brackets] to press a button, a letter to sow a pit, or a command such as `/help`. For two at one keyboard: `/play kalah @friend`. `/quit` leaves, and your games are kept."

# Setting up a game
preset.rounds: {one: "{game}, {count} round", other: "{game}, {count} rounds"}
preset.full: "{game}, full game"
preset.custom: "{game}, house rules"
setup.title: "*New game*"
setup.quick: Tap a game to start it.
setup.custom: Change what you like, then tap Start.
setup.defaults: "*This chat's usual game*"
setup.against-cpu: "Opponent: {name}."
setup.next-level: "★ is your next level in {game}."
setup.against-anyone: "Opponent: anyone here who accepts."
setup.against-friend: "Opponent: a friend whom you invite."
setup.against-next: "Opponent: the next person who wants the same game."
setup.tournament: "*New tournament*"
setup.question: "*House rules* · question {step} of {steps}"
field.game: Game
field.opponent: Opponent
field.first: First move
field.clock: Clock
field.rated: Rating
field.seeds: Seeds
field.pits: Pits
field.rounds: Rounds
field.games: Games
field.format: Format
field.stages: Stages
field.starts: Starts
explain.game: Which game?
explain.opponent: "Play a person, or the CPU from level 1, a beginner, to 10, the master."
explain.first: Who moves first?
explain.clock: How long may each move take? Whoever runs out is warned first, then loses.
explain.rated: Should the result change your ratings?
explain.seeds: How many seeds start in each pit?
explain.pits: How many pits are in each row?
explain.saadas: "You have just won seeds, and may sow again. How many times can you sow in one turn?"
explain.sowings: "A last seed in your store lets you move again. How many moves can one turn have? With no limit, whoever starts can win in one turn."
explain.ending: "It is your turn, but your row is empty. What happens?"
explain.next: "A round is over. Who starts the next one?"
explain.rounds: How many rounds? An even number is fair to both. "All" goes on until someone cannot fill a pit, often 20 rounds or more.
explain.capture: "Your last seed lands in an empty pit of your row. When do you capture it, along with the pit facing it?"
explain.board: Does every pit start the same, or are the seeds dealt at random, alike for both?
explain.facing: "Your seeds run out, and the next pit is empty. You win the 3 seeds beyond it. Do you also win the 5 that face them?"
explain.pasu: "As you sow, a pit fills up to four seeds, or six. Is it won there and then? That is called a *pasu* (cow) or *karu* (calf)."
explain.taker: "Your seed makes a pasu in your opponent's row. Who wins it?"
explain.direction: "Which way do you sow along your own row?"
explain.games: How many games? The start alternates, so 2 is the fair match. More wins takes it, then more seeds.
explain.format: Swiss suits an evening, and knocks nobody out. A knockout is a bracket. In a league everyone plays everyone, over days.
explain.stages: How many opponents does each player meet? Auto is enough to find one winner.
explain.starts: How long does sign-up stay open?
value.opponent.easy: CPU (easy)
value.opponent.medium: CPU (medium)
value.opponent.hard: CPU (hard)
value.opponent.master: CPU (master)
value.opponent.anyone: Anyone
value.opponent.friend: "A friend"
value.first.me: Me
value.first.them: Opponent
value.first.random: Random
value.clock.none: No clock
value.rated.yes: Rated
value.rated.no: Unrated
value.ending.cleared: "I pass"
value.ending.empty-side: "The round ends"
value.rounds.all: All
value.capture.always: Always
value.capture.occupied: "If seeds face it"
value.capture.none: Never
value.capture.lap: "After my store"
value.board.even: Even
value.board.random: Random
value.sowings.all: "No limit"
value.direction.anticlockwise: "To the right ↺"
value.direction.clockwise: "To the left ↻"
value.facing.yes: "Yes, all 8"
value.facing.no: "No, just the 3"
value.pasu.none: "No"
value.pasu.4: "Yes, at four"
value.pasu.6: "Yes, at six"
value.taker.owner: "My opponent"
value.taker.sower: "I do"
value.next.alternate: "We take turns"
value.next.loser: "The loser"
value.next.winner: "The winner"
value.opponent.here: Two on this phone
value.which.daily: Today's
value.which.more: Another
value.which.easy: "Easy"
value.which.medium: "Medium"
value.which.hard: "Hard"
value.where.mine: Mine
value.where.here: Here
value.format.swiss: Swiss
value.format.knockout: Knockout
value.format.league: League
value.stages.auto: Auto
value.starts.manual: When I say
value.starts.typed: At the time you gave

# The rules in force, in plain words
goal.aliguli: Tap a pit to sow its seeds. More seeds wins.
goal.kalah: Tap a pit to sow toward your store. More seeds there wins.
goal.avalanche: Tap a pit to sow toward your store. More seeds there wins.
goal.oware: Tap a pit to sow its seeds. 25 seeds wins.
goal.toguz: Tap a pit to sow its seeds. 82 seeds wins.
goal.bestemshe: Tap a pit to sow its seeds. 26 seeds wins.
goal.pallanguzhi: Tap a pit to sow its seeds. More seeds wins.
goal.congkak: Tap a pit to sow toward your store. More seeds there wins.
goal.sungka: Tap a pit to sow toward your store. More seeds there wins.
goal.mangala: Tap a pit to sow toward your store. More seeds there wins.
rule.pits: {one: "{count} pit a side.", other: "{count} pits a side."}
rule.seeds: {one: "{count} seed a pit.", other: "{count} seeds a pit."}
rule.saadas: {one: "{count} move a turn.", other: "Up to {count} moves a turn."}
rule.sowings: {one: "{count} move a turn.", other: "Up to {count} moves a turn."}
rule.rounds: {one: "{count} round.", other: "{count} rounds."}
rule.pasu: "A pit that reaches {count} is won: a pasu."
rule-word.rounds.all: Rounds go on until someone cannot fill a pit.
rule-word.ending.cleared: A round ends when the board is cleared.
rule-word.ending.empty-side: A round ends when the player to move has no seeds.
rule-word.capture.always: A last seed in your own empty pit captures, even if nothing faces it.
rule-word.capture.occupied: A last seed in your own empty pit captures only if seeds face it.
rule-word.capture.none: There are no captures.
rule-word.capture.lap: "A last seed in your own empty pit captures only after passing your store."
rule-word.board.random: The seeds are dealt at random.
rule-word.sowings.all: "A turn has no limit on extra moves."
rule-word.facing.yes: "You win the facing pit too."
rule-word.facing.no: "The facing pit stays."
rule-word.pasu.none: "No pit is won by filling it."
rule-word.taker.owner: "It goes to its row's owner."
rule-word.taker.sower: "A filled pit (pasu) goes to the sower."
rule-word.next.alternate: "Rounds start in turn."
rule-word.next.loser: "A round's loser starts the next."
rule-word.next.winner: "A round's winner starts the next."
rule-word.direction.anticlockwise: "Counter-clockwise."
rule-word.direction.clockwise: "Clockwise."
reminder.capture.occupied: captures only facing seeds
reminder.capture.none: no captures
terms.first: "First move: {name}."
terms.clock: "Clock: {time} a move."
terms.no-clock: No clock.
terms.rated: Rated.
terms.unrated: Unrated.

# Challenges
challenge.named: "{name} challenges {opponent} to *{game}*!"
challenge.open: "{name} challenges anyone to *{game}*!"
challenge.invite: "{name} invites a friend to *{game}*."
challenge.invited: "{name} challenges you to *{game}*!"
challenge.share: "Play {game} with me!"
challenge.waiting: "Looking for someone to play *{game}*…"
challenge.pool: "It starts here when someone asks for the same game. They see only your name and moves."
challenge.nobody-came: "Nobody else asked for {game} in time."
challenge.code: "Forward this to a friend, who sends me"
challenge.link: "or opens {link}"
challenge.expiry: "Open until {time}"
challenge.accepted: "{opponent} accepted {name}'s challenge to {game}."
challenge.declined: "{opponent} declined {name}'s challenge to {game}."
challenge.withdrawn: "{name} cancelled a challenge to {game}."
challenge.expired: "{name}'s challenge to {game} has expired."
challenge.aborted: An admin ended {name}'s challenge to {game}.
challenge.aborted-by: "{admin}, an admin, ended {name}'s challenge to {game}."
challenge.length: A full game often takes many hundreds of moves. Two rounds take about 60.
code.malformed: "An invitation's code is 12 letters and digits, as in `/join 7K2M-Q9XD-41BC`."
code.unknown: No invitation has that code. Check it, or ask for a new one.
code.used: That code has been used. Ask for a new one.
code.expired: That code has expired. Ask for a new one.
code.cancelled: That invitation was cancelled. Ask for a new one.
code.own: That is your own invitation. Pass it on to your opponent.
code.too-many: Too many wrong codes. Try again in a few minutes.

# The board. {name} is a player, {side} a player's colour, and {spot} a pit such as 🔵C
board.round: round {round}
board.round-of: round {round} of {rounds}
board.to-move: "{name} *to move*"
board.thinking: "{name} is thinking…"
board.undone: Your last move is taken back.
board.must-feed: "They have no seeds: give them some."
board.countdown: "⏳ Moves left unless someone captures: {count}"
board.again: "{name} *to move again*"
board.deadline: "⏱ Until {time}"
board.row: "{name}, {side}. Store: {store}. Pits: {pits}."
board.earlier: "Earlier moves, in Replay: {count}"
board.taken-back: I had to go back to a saved copy of this game. Any later moves are lost.
board.clock-waits: "⏱ The clock waits for the next move"
board.clock-paused: "⏱ Paused until I may post in the chat"
board.claimable: "⏱ Move by {time}, or risk losing"
board.capped: "Unrated: the daily limit for these two is reached."
board.unsearched: "The CPU moved at random: this is too close to your rated game."
board.private: "{name} and {opponent} continue {game} in private. The result will come here."
board.thread: "{name} – {opponent} · {game}"
mark.chosen: picked
mark.taken: taken
mark.closed: closed
mark.burnt: "closed (burnt)"
mark.tuzdik: won for good (a tuzdik)
result.game.won: "🏆 {name} *wins*, {score}"
result.game.level: "🤝 *A draw*, {score}"
result.round.won: "{name} *wins round {round}*, {score}"
result.round.level: "*Round {round} is level*, {score}"
result.none: "*No result*, {score}"
note.relay.aliguli: "💡 Out of seeds? Pick up the next pit and keep going, unless it is empty."
note.relay.avalanche: "💡 Last seed landed on others? Pick them all up and keep going."
note.take.aliguli: "💡 Stop before an empty pit, and you capture the pit past it and the one facing that."
note.take.kalah: "💡 A last seed in your own empty pit captures the pit facing it."
note.take.oware: "💡 End in their row and make that pit two or three to capture it."
note.take.toguz: "💡 Make their pit even to capture it."
note.take.pallanguzhi: "💡 Stop at an empty pit, and you win the one after it."
note.store: "💡 A last seed in your store earns another move."
note.second-sowing: "💡 A capture earns another move."
note.tuzdik: "💡 A flagged pit feeds its owner."
note.grand-slam: "💡 A move that would take their whole row takes nothing."
note.refilled: "💡 The pits are refilled from the stores."
note.pasu: "💡 *Pasu*: a pit that fills to four (or six, if agreed) is won at once."
story.reaped: "{pit}, captured *{count}*"
story.captured: "{pit}, captured *{count}*"
story.stored: "{pit}, stored {count}"
story.gained: "{pit}, gained *{count}*"
story.tuzdik: "{pit}, *won pit {other}* for good"
story.grand-slam: "{pit}, may not take a whole row"
story.passed: "{name} has no seeds, and passes"
story.forced:
  one: "Then {count} forced move"
  other: "Then {count} forced moves"
story.sowings:
  one: "{count} move"
  other: "{count} moves"
story.sown: "sowed {pit}"
story.pasu: "pasu {gains}"
colour.South: orange
colour.North: blue
move.sown: {one: "Sowed {count} seed from {pit}.", other: "Sowed {count} seeds from {pit}."}
move.relayed: {one: "Sowed {pit} over {count} lap.", other: "Sowed {pit} over {count} laps."}
move.ended: Ended in {spot}.
move.ended-empty: Ended in empty {spot}.
move.stored: Ended in the store.
move.captured: "Ended in {spot} and *captured {count}* from {pits}."
move.captured-alone: "Ended in empty {spot}. Nothing faces it, so only that seed is *captured*."
move.reaped: "Stopped at empty {spot} and *captured {count}* from {pits}."
move.barren: Stopped at empty {spot}, with nothing beyond it to capture.
move.grand-slam: That would take every seed in the other row, so it takes none (a grand slam).
move.tuzdik: "Made {spot} a *tuzdik*: its {count} seeds, and all that fall there later, are won."
move.banked: "{count} went to the store."
move.pasu: "Pits filled and so won (*pasu*): {gains}."
move.tuzdik-paid: "{count} went through the tuzdik to {side}."
move.again: Sow again.
move.passed: "{side} has no seeds, and passes."
ending.cleared: The board is cleared.
ending.stalled: "Nobody captured for {limit} moves."
ending.empty-row: A row is empty.
ending.unfed: No seed can reach the empty row.
ending.outright: That is over half of the seeds.
ending.repeated: The same position came up twice.
ending.overlong: "That sowing would not stop."
ending.swept: "{side} keeps {count}."
ending.rest: "{side} ran out, and so takes the last {count}."
round.closing: "🌿 {name} is short of seeds for {pits}"
round.burning: "🔥 {name} cannot refill {pits}: closed (burnt)"
offer.playing: "{name} offers a draw."
offer.paused: "{name} taps Stop here. Do you too?"
resign.ask: "{name}, do you really want to resign?"
resign.card: Do you really want to resign this game?
outcome.resigned: "{name} resigned."
outcome.stopped: Stopped by agreement.
outcome.timed-out: "{name} ran out of time."
outcome.unstarted: Cancelled before both had moved.
outcome.shelved: Left alone, and put away.
outcome.aborted: An admin ended this game.
outcome.aborted-by: "{name}, an admin, ended this game."
outcome.cannot-fill: "{name} has too few seeds to go on."
outcome.ratings: "Ratings: {changes}"
outcome.new-best: "⭐ Your best win yet in {game}!"
outcome.agreed: By agreement.
outcome.no-show: "{name} did not turn up. Unrated."
alarm.nudge: "{name}, it is your turn in {game} against {opponent}."
alarm.warning: "⏱ {name}, you have {time} left to move in {game} against {opponent}, or you forfeit."
alarm.unstarted: "⏱ {name}, you have {time} left to move in {game} against {opponent}, or the game is cancelled."
alarm.claimable: "⏱ {name}, you have {time} left to move in {game}. After that, {opponent} may claim the win."
done.move: Played {pit}.
done.draw-offered: Your offer of a draw is on the board.
done.drawn: The game is drawn.
done.resigned: You resigned.
done.staying: The game goes on.

# Lists of games
games.title: "*Your games*"
games.none: You have no games going.
games.tap: Tap a number to bring that board down.
games.hidden: "In other chats: {count}"
games.elsewhere: "in another chat"
games.nearby: "in another channel or topic here"
games.direct: "in our direct chat"
games.which: Which game do you mean? Tap its number, or reply to its board.
games.more: …and {count} more.
games.here: "*Games here.* Tap a number to watch."
state.challenged: not accepted yet
state.playing: in play
state.paused: between rounds
state.ended: no result
state.your-turn: "*your turn*"
state.their-turn: their turn
state.won: won
state.lost: lost
state.drawn: drawn
stats.title: "*Record of* {name}"
stats.none: No finished games yet.
stats.rating: rating {rating}
stats.people: people {record}
stats.cpu: "{name} {record}"
stats.beaten: "beat level {level}"
stats.key: "Records read won-drawn-lost."
stats.recent: "*Recent games*"
stats.assisted: "assisted or cut short {record}"
stats.versus: "You against them: {record}"
stats.titles: "🏆 Tournaments won: {titles}"
top.title: "*Leaderboard: {game}*"
top.none: No rated game of this has been finished here yet.
top.provisional: A ? marks a provisional rating, from too few recent games.
top.record: "won {won}, lost {lost}"
tournament.list: "*Tournaments here.* Tap a number to bring its card down."
tournament.phase.sign-up: "*Sign-up is open.* Players: {count}"
tournament.phase.running: "*Stage {stage} of {stages}*"
tournament.phase.finished: "*Final standings*"
tournament.phase.cancelled: "*Cancelled*"
tournament.games: "Games in each pairing: {count}."
tournament.starts: "Starts {time}"
tournament.every: "Repeats after {time}."
tournament.pace: "Time between stages: {time}."
tournament.next-stage: "Next stage: {time}"
tournament.reminder: "⏰ {name} starts soon: {time}"
tournament.bye: "{name} has a bye"
tournament.withdrawn: out
tournament.removed: "removed"
tournament.removed-by: "removed by {name}"
tournament.cancelled-by: "*Cancelled* by {name}"
tournament.reason.forfeit: "by forfeit"
tournament.reason.ruled: "by a ruling"
tournament.reason.ruled-by: "ruled by {name}"
tournament.reason.higher-seeded: "level, so the higher seed wins"
tournament.stages: "Stages: {count}."
tournament.stages-so-far: "Stages: {count}, more if more join."
tournament.fewer-stages: "Only {stage} of {stages} stages can be played with nobody meeting twice."
tournament.more: "…and {count} more"
tournament.tie-break.swiss: "In brackets, for ties: their opponents' points."
tournament.tie-break.league: "In brackets, for ties: points against each other."
tournament.seed-share: "Then their share of the seeds."
tournament.crosstable: "+2 beat number 2, −2 lost, =2 drew. ° not by play."
tournament.told.bye: "{name}: you have no opponent in stage {stage}, so it counts as a win."
tournament.told.title: "🏆 {name}: *the title is yours* in {tournament}!"
tournament.no-title: "First place earns a title only with a game won by play."
tournament.board: "tournament, stage {stage}"
tournament.board-named: "{name}, stage {stage}"
tournament.joined: "You have joined {name}. Your boards will come here."
tournament.joined-late: "You have joined, and play from the next stage."
tournament.open-chat: "Your boards come in our direct chat. Open it and tap Start to join: {link}"
tournament.leave: Leave, and forfeit the games that you have yet to finish?
tournament.left: You have left the tournament.
tournament.cancel: Cancel it, and end its games with no result?
tournament.cancel-own: You are playing, so you lose your own games first. Cancel it, and end the others with no result?
tournament.remove-ask: "Remove {name} for good? Everyone will see that you did."
tournament.settle-ask: "Change {pairing} to “{verdict}”? Everyone will see that you did."
tournament.concede: You play in this pairing, so you can only give it up.
tournament.remove: Tap a player's number to remove them for good.
tournament.settle: Tap the number of a pairing to decide or correct it.
tournament.verdict: How does it end?
tournament.verdict.wins: "{name} wins"
tournament.verdict.drawn: A draw
tournament.verdict.both-lose: Both lose
tournament.export.results: Results
tournament.export.games: Games
series.terms: "A series of {games} games, starting in turn."
series.game-of: "game {game} of {games}"
series.game: "game {game}"
series.score: "Games: {score}"
series.won: "{name} *takes the series*, {score}"
series.awarded: "{name} *takes the series*"
series.won-on-seeds: "{name} *takes the series* on seeds, {score}"
series.level: "*The series is level*"

# Refusals: at most 200 characters, as they may be shown in a toast
refusal.not-seated: "You are watching this game. Start your own with `/play`."
refusal.not-your-turn: It is not your turn yet.
refusal.your-turn: "It is your turn. Only the player who waits can claim."
refusal.too-soon: "Your opponent still has time. The board says until when."
refusal.not-started: That challenge has not been accepted yet. Use its buttons to accept, decline or cancel it.
refusal.between-rounds: The round is over. Tap Next round or Stop here.
refusal.round-under-way: The round is already under way.
refusal.already-over: "That game is over. Tap Rematch, or start another with `/play`."
refusal.not-open: That challenge is no longer open.
refusal.expired: "That challenge has expired. Post a new one."
refusal.own-challenge: This is your own challenge. Someone else must answer it, or you can cancel it.
refusal.not-invited: "This challenge is not addressed to you. You can start your own with `/play`."
refusal.not-challenger: Only the challenger can cancel this.
refusal.offered: You have offered that already. It is up to your opponent now.
refusal.no-offer: That offer no longer stands.
refusal.cpu-plays-on: The CPU is ahead and plays on.
refusal.cpu-only: That is only for games against the CPU. Afterwards you can review this one.
refusal.nothing-to-undo: You have no move to take back yet.
refusal.not-resigning: Tap Resign first, if you want to resign.
refusal.old-board: "That was an older board, so nothing changed."
refusal.not-now: That button cannot be used just now.
refusal.bad-button: "That button does nothing here. `/play` starts afresh."
refusal.not-your-card: "These buttons are someone else's. Get your own with `/play` or `/help`."
refusal.other-chat: That game is being played in another chat.
refusal.own-game: "You play in that game, so you cannot end it here. Resign, or ask another admin."
refusal.two-chats: "That game is shared with another chat, so only its players can end it."
refusal.gone: "That game is no longer kept. Start another with `/play`."
refusal.no-game: "You have no game in play here. Start one with `/play`, or find yours with `/games`."
refusal.practising: "There is no move to make here now. Tap the button under the board."
refusal.no-moves: No move has been made yet.
refusal.old-puzzle: There is a new puzzle now. Solve it with `/puzzle`, and share that one.
refusal.shared: You have shared that already.
refusal.nothing-to-review: A review needs a finished round or game.
refusal.started: "That has been started already."
refusal.rematched: "The next game has been set up already, further down."
refusal.erased: I was erasing your data just then, so that was not saved. Try again in a moment.
refusal.opponent-gone: "Your opponent has left. Start a new game with `/play`."
refusal.masked: "I cannot tell who you are while you post as the group or a channel. Use buttons instead, starting from `/play`."
refusal.not-a-person: "That account cannot take a seat. Name a person, or play the CPU with `/play cpu=1`."
refusal.yourself: "You cannot challenge yourself. Name someone else, or play the CPU with `/play cpu=1`."
refusal.nobody-here: "They cannot see this chat. Send them an invitation."
refusal.pool-terms: "With a stranger, a coin toss picks who starts, from the usual board. To choose those, invite a friend."
refusal.waiting: "You are waiting for that game already. `/games` lists it."
refusal.invite-opponent: "An invitation is for whoever holds its code, so it takes no opponent. To name one, use `/play`."
refusal.cannot-follow: I cannot update a board here on my own. Use this in a direct chat with me, or in a channel where I may post.
refusal.wrong-channel: The admins allow new games only in certain channels or topics. Try there, or in a direct chat with me.
refusal.too-many-games:
  one: "You can have {count} game at a time. Finish, resign or cancel it first; `/games` shows it."
  other: "You can have {count} games at a time. Finish, resign or cancel one first; `/games` lists them."
refusal.challenger-full: Your opponent has too many games going to start this one.
refusal.slow-down: That is too many requests. Wait a few seconds.
refusal.too-long: That command is too long. Keep it under {count} bytes.
refusal.busy: The CPU has too much to do just now. Try again in a moment.
refusal.still-working: I am still working on your last one.
refusal.unknown-player: Reply to one of that person's messages to see their record.
refusal.no-leaderboard: "Leaderboards belong to servers and groups. `/stats` shows your own rating."
refusal.no-settings: "Settings belong to servers and groups. For your own, use `/prefs` and `/style`."
refusal.not-admin: "Only an admin here can do that. For your own choices, use `/prefs` and `/style`."
refusal.admin-unknown: I could not check that you are an admin. Try again in a moment.
refusal.rules-only: Settings take a game and its rules, style, language, pings and channels.
refusal.not-listed: "This channel is not on the list of allowed ones. To keep games to certain channels, open the settings in each of those and allow it."
refusal.challenge-open: "You two have an open challenge here already. Answer or cancel it first."
refusal.no-tournaments: Tournaments need a server or group where I may post.
refusal.tournament-opponent: A tournament names nobody. Players enter with its Join button.
refusal.too-many-tournaments: "This chat has {count} tournaments going. Finish or cancel one first."
refusal.too-many-own: "You have {count} tournaments going here. Finish or cancel one first."
refusal.no-timezone: "Which time zone is this chat in? An admin says so once, as in `/settings timezone=Asia/Kolkata`. Then give the time again."
refusal.bad-start: "It is now {now} here. Give a later time, within a year."
refusal.not-member: This tournament is for its group. If you are in it, tap Join on the tournament's card there.
refusal.own-pairing: You cannot rule against your own opponent. Ask an admin who is not playing them.
refusal.own-gain: That correction would move you up the table. Ask an admin who is not playing.
refusal.no-files: I may not send files here. Ask an admin to allow it.
refusal.tournament.too-many: Too many earlier ones are still going. Finish or cancel one first.
refusal.tournament.already-joined: You have joined already.
refusal.tournament.not-joined: That player is not in this tournament.
refusal.tournament.barred: You were removed from this tournament.
refusal.tournament.full: This tournament is full.
refusal.tournament.entry-closed: It is too late to join this one.
refusal.tournament.too-few: It takes two players to start.
refusal.tournament.already-started: It has started already.
refusal.tournament.already-over: "That tournament is over. `/tournament` opens another."
refusal.tournament.already-decided: That is its result already, or a later stage has been paired from it.
refusal.in-play: That is too close to a game that you are playing against someone. Try again once that game has moved on.
pit.no-such: This board has no pit {pit}. Choose {choices}.
pit.closed: Pit {pit} is closed with a twig for this round. Choose {choices}.
pit.burnt: "Pit {pit} is burnt, and out of play for this round. Choose {choices}."
pit.tuzdik: "Your opponent has won pit {pit} for good (a tuzdik). Choose {choices}."
pit.empty: Pit {pit} is empty. Choose {choices}.
pit.not-feeding: The other row is empty, and {pit} does not reach it. Choose {choices}.
pit.endless: Pit {pit} would be sown for ever. Choose another.
fault.not-saved: I could not save that, so nothing changed. The host's disk may be full. Try again later.
fault.damaged: "That game's record is damaged and cannot be played on. Sorry! Start another with `/play`."
fault.stopping: I am restarting. Try again in a moment.
fault.unexpected: Something went wrong on my side. Your games are safe; try again.
fault.undelivered: I could not show that here. Your games are safe; try again.

# What people type, as lists with commas. Every language's words are understood everywhere.
# typed.against comes before an opponent, typed.filler is skipped, and typed.command suggests a command
typed.cpu: cpu, bot, computer, ai
typed.level: "level, lvl"
typed.easy: easy
typed.medium: medium
typed.hard: hard
typed.master: master
typed.anyone: anyone
typed.here: here, hotseat, local, 2p
typed.rated: rated, ranked
typed.unrated: unrated, unranked, not rated, casual, friendly
typed.untimed: untimed, no clock
typed.me-first: me first, i start
typed.swiss: swiss, swiss system
typed.knockout: knockout, ko, single elimination, single elim
typed.league: league, round robin, all play all
typed.best-of: best of, bo
typed.rounds: rounds, round
typed.against: vs, v, versus, with, against
typed.filler: a, the, of, and, game, please
typed.minutes: min, mins, minute, minutes
typed.hours: hr, hrs, hour, hours
typed.days: day, days
typed.today: today, tonight
typed.tomorrow: tomorrow
typed.monday: monday, mon
typed.tuesday: tuesday, tue, tues
typed.wednesday: wednesday, wed
typed.thursday: thursday, thu, thurs
typed.friday: friday, fri
typed.saturday: saturday, sat
typed.sunday: sunday, sun
typed.command.resign: stop, quit, end, exit, leave, cancel, abort, forfeit, surrender, giveup, concede
typed.command.play: new, newgame, game, challenge, duel, begin, restart, rematch
typed.command.board: show, status, resume, continue
typed.command.move: sow, pick, pit
typed.command.undo: back, takeback
typed.command.top: leaderboard, ranking, rank, scores
typed.command.stats: rating, profile, score, me
typed.command.prefs: language, lang
typed.command.learn: tutorial, howto

# Mistyped commands. {word} is what was typed
input.unknown-command: "I have no command called “{word}”. Try {command}."
input.not-a-command: "Tap the buttons to play, or type a pit's letter. `/play` starts a game, and `/help` lists the rest."
input.bad-pit: "Give one pit's letter, from A onwards, as in `/move C`."
input.unknown-game: "I know no game called “{word}”. Choose {choices}."
input.unknown-option: "{game} has no option called “{word}”. Choose {choices}."
input.unknown-person: "I cannot tell who “{word}” is. Mention them with @, reply to them, or choose anyone or cpu."
input.related-game: "I do not have “{word}”. The closest game here is {game}: choose {choices}."
input.unknown-word: "I do not understand “{word}”. For {game}, write name=value, where the name is {choices}."
input.near-miss: "I do not know “{word}”. Did you mean {choices}?"
input.unclear-value: "I cannot tell what “{word}” sets. Write {choices}."
input.bad-value: "{name} cannot be “{word}”. Choose {choices}."
input.bad-clock: "The clock cannot be “{word}”. Give whole minutes from 1m to 30d, such as 10m, 2h or 3d, or none."
input.set-twice: "{name} is given two different values. Keep one."
input.here-and-other: "“here” is for two people at one phone, so name no other opponent."
input.two-opponents: Choose either a person or the CPU, not both.
input.clock-needed: Every tournament game has a clock, so that it ends. Give one from 1m to 30d.
input.swiss-only: "Only `format=swiss` takes a number of stages."
input.league-only: "Only `format=league` takes a pace."
input.which-rounds: "Which do you mean? For that many opponents each, write stages={word}. For that many rounds in every game, write rounds={word}."
input.bad-zone: "I know no time zone called “{word}”. Give a region and its main city, such as Asia/Kolkata or America/New_York, or UTC."
input.long-name: A tournament's name takes up to 60 characters.
input.bad-position: "That is no position to play {game} from. Give the rows, the stores and who moves, with {word} seeds in all: {choices}"
input.rated-from: "A game from a position is never rated. Leave out `rated`."

# Preferences and settings
style.emoji: Emoji
style.text: Text
style.picture: Picture
style.animated: Animated
style.card: How should your boards be drawn? Words suits a screen reader.
style.set: "Your boards are now drawn as: {style}."
style.chat-rules: "Your style is now: {style}. Boards in this chat keep the style that its admins chose."
style.challenger-rules: "Your style is now: {style}. A board that you share keeps its challenger's style."
style.no-files: "Your style is now: {style}. I cannot send pictures here, so these boards use emoji."
style.words: Words
prefs.card: |
  *Your preferences*
  Language: {language}
prefs.auto: Automatic
prefs.pings-on: Pings on
prefs.pings-off: Pings off
prefs.daily-on: Daily puzzle on
prefs.daily-off: Daily puzzle off
prefs.daily-comes: A puzzle comes to our direct chat each day, at the time when you turned this on.
prefs.daily-elsewhere: The daily puzzle comes to our direct chat, so turn it on there. Nothing was changed.
settings.card: |
  *Settings for this chat*
  Usual game: {game}
  Boards: {style}
  Language: {language}
  New games: {channels}
  {pings}
settings.menu.rules: Usual game
settings.menu.style: Boards
settings.menu.language: Language
settings.menu.channels: Channels
settings.menu.pings: Pings
settings.menu.end: End a game
settings.players-own: Challenger's choice
settings.everywhere: Everywhere
settings.listed: {one: "only in this channel ({count} allowed)", other: "in {count} channels, this one included"}
settings.unlisted: {one: "in {count} other channel", other: "in {count} other channels"}
settings.allow-here: Allow this one
settings.forbid-here: Remove this one
settings.channels-help: Once any channel or topic is allowed, games start only in those allowed. Open the settings in each one that you want.
settings.stuck: Tap the number of a game here to end it with no result.
settings.none-stuck: No games are going on here.
settings.abort: End this game with no result?
settings.anonymous: "If a button refuses you while you are anonymous, type the change, as in `/settings style=text`, or make me an admin."
settings.menu.organisers: Tournaments
settings.menu.threads: Threads
settings.organisers.anyone: Anyone organises
settings.organisers.admins: Admins organise
settings.threads.on: A thread a game
settings.threads.off: In the channel
settings.timezone: "Time zone: {zone}"
privacy.card: |
  *Privacy*
  I keep your ID, name, preferences, results and ratings until you erase them.
  {games}
  A game record that you send me is kept for 7 days. I keep no other messages, and give your data to nobody else.
privacy.games: Finished games and tournaments are kept for {time}.
privacy.games-forever: Finished games and tournaments are kept for good.
privacy.contact: "Who runs this bot: {contact}"
privacy.policy: "Full policy: {link}"
privacy.data: This is everything that I have stored about you.
privacy.in-private: I cannot send you a private file here. Ask me again in a direct chat.
forget.ask: |
  *Erase your data?*
  This resigns your games, and erases your name, ratings, record and preferences for good. Your opponents keep their games, without your name. Messages already in chats stay there.
forget.done: Done. I have forgotten you.
forget.kept: Nothing was erased.

# Replays and records
record.file: Here is the record, as a file that the replay command of the mancala program reads.
record.read: "Read as {format}."
record.lost-name: "A name was not in UTF-8, so it is left out."
record.runs-on: "By our rules it ends at move {move} of {moves}."
record.which: "*Which game?* There are {games}."
record.gone: I no longer have that record. Send it again.
record.empty: "I find no game there. Send a record as `/record` gives it, or one from PlayOK, Aualé or PlayStrategy."
record.too-large: "That file is over {limit} KB. Send fewer games, or use the mancala program, which reads 10 MB."
record.no-downloads: My server cannot pass files to me. Paste the file's text instead.
record.not-fetched: I could not fetch that file. Send it again, or paste its text.
record.not-text: I cannot read that file as text. Save the record as UTF-8, and send it again.
record.too-long: "That game is too long to review here: the most is 5000 moves."
record.unreadable: "Read as {format}, move {move} is not a move: {word}"
record.illegal: "Read as {format}, move {move} cannot be played: {word}"
record.wrong-seat: "Read as {format}, move {move} is from the wrong row: {word}"
record.disagrees: "Read as {format}, move {move} is written {word}, but by the rules it is {want}"
record.other-reading: "Move {move} cannot be played, but every move is legal as {format}. If it is that, add {choices}."
record.ambiguous: "*How are these moves written?* Programs name the pits in different ways, and each way makes another game. Its score is on its button."
record.unclosed: "The record has a {word} that is never closed. Was its end cut off?"
record.bad-heading: "I cannot read that record's `rules:` or `from:` line. Copy it whole, as `/record` gives it."
record.bad-position: "The record starts from a position that cannot be played: {word}"
record.unknown-game: "That record is of a game that I do not play: {word}"
record.wrong-game: "A game of {word} cannot be written as {format}. Check the game and the format."
record.needs-rules: "Which game is that? Name it before the moves, as in `/review kalah CFb`."
record.has-start: That record has its own rules and start. Send it with neither.
record.unwritable: "That format cannot hold this game. Choose {choices}."
notation.mancala: our letters
notation.ogn: Aualé's OGN
notation.playok: PlayOK
notation.playstrategy: PlayStrategy
notation.1-13: pits 1–6 and 8–13
notation.0-5: pits 0–5
notation.1-6: pits 1–6
replay.turn: "*{game}*: the last turn"
replay.game: {one: "*{game}*: the whole game, {count} move", other: "*{game}*: the whole game, {count} moves"}
replay.lap: "Lap {lap}: {count} from {from}, ending in {to}"
replay.pasu: "🐄 Pasu in {spot}: {count} to {side}"
replay.store: the {side} store
replay.cut: "…and so on, until:"
replay.not-sent: I could not send the file, so here it is as text.

# The coach
outlook.ahead.proved: "Proved: best play ends {count} ahead."
outlook.ahead.estimate: "Estimate: you end about {count} ahead."
outlook.behind.proved: "Proved: best play ends {count} behind."
outlook.behind.estimate: "Estimate: you end about {count} behind."
outlook.level.proved: "Proved: best play ends level."
outlook.level.estimate: "Estimate: it ends about level."
outlook.match.won: "With best play you win the whole game."
outlook.match.lost: "With best play they win the whole game."
outlook.match.unproved: "Who wins the whole game is not proved."
tips.count: "{game}, tip {tip} of {tips}"
learn.which: |
  *Learn by playing*, in about three minutes.
  Kalah is the game sold as Mancala, and the simplest. In Ali Guli Mane, from South India, one move can run many times round the board.
learn.step: "*Learn {game}* · step {step} of {steps}"
puzzle.daily: "*Today's puzzle*"
puzzle.extra: "*Puzzle*"
puzzle.mistake: "*Move {move} again*"
puzzle.task: "Find the best move."
puzzle.improve: "You played *{pit}*. Find the best move."
puzzle.wrong:
  one: "✗ *{pit}* is {count} seed worse than the best move."
  other: "✗ *{pit}* is {count} seeds worse than the best move."
puzzle.wrong-later: "✗ *{pit}* is worse for the later rounds."
puzzle.missed.raid: "Another pit wins more at once."
puzzle.missed.chain: "Another pit starts a *chain* of extra turns."
puzzle.missed.relay: "Another pit starts a *long relay*."
puzzle.missed.tuzdik: "Another pit leads to a *tuzdik*."
puzzle.missed.trap: "Another pit pays off on your next turn."
puzzle.missed.defence: "Another pit gives them less."
puzzle.missed.distant: "The full cost shows only later."
puzzle.solved: "🎉 *Solved!*"
puzzle.solution: "The answer is *{pit}*."
puzzle.best:
  one: "*{pit}* beats any other move by {count} seed."
  other: "*{pit}* beats any other move by {count} seeds."
puzzle.basis.proved: "That is proved."
puzzle.basis.estimate: "Found by search, not proved."
puzzle.theme.raid: "A *raid*: you capture at once."
puzzle.theme.chain: "A *chain* of extra turns."
puzzle.theme.relay: "A *long relay*: the sowing goes on and on."
puzzle.theme.tuzdik: "A *tuzdik*: their pit now pays you."
puzzle.theme.trap: "A *trap*: it pays off on your next turn."
puzzle.theme.defence: "A *defence*: {other} would let them gain {seeds}."
puzzle.no-mistake: "At a second look, no clear mistake is left here."
puzzle.streak: {one: "Puzzle streak: {count} day (best {best}).", other: "Puzzle streak: {count} days (best {best})."}
puzzle.not-clean: "Only a first try counts for a streak."
puzzle.shared: "🧩 {name} solved the mancala puzzle of {date}."
puzzle.shared-clean: "🧩 {name} solved the mancala puzzle of {date} *at the first try*."
puzzle.your-turn: "Can you? {link}"
puzzle.forward: Forward it to a friend. It gives nothing away.
review.title: Review
review.progress: Reviewing… {done} of {total} moves.
review.cost: "{name} gave away *{whole}.{tenths}* seeds a move."
review.turned: "It turned on move {move}, when {name} played {pit}."
review.no-turn: "No one move turned it."
review.figures.proved: All of this is proved.
review.figures.estimate: Partly an estimate.
review.shallow: Many reviews were running at once, so this one is shallower. Ask again later for a deeper one.
review.move: "*Move {move} of {moves}*"
review.picks: "{name} is about to play *{pit}*."
review.only-move: It was the only move.
review.best.proved: No move was better (proved).
review.best.estimate: No move looks better (an estimate).
review.better.proved:
  one: "*{pit}* was better, by {count} seed (proved)."
  other: "*{pit}* was better, by {count} seeds (proved)."
review.better.estimate:
  one: "*{pit}* looks better, by about {count} seed (an estimate)."
  other: "*{pit}* looks better, by about {count} seeds (an estimate)."
review.lead.proved: "After {pit}, {name} ends {count} ahead (proved)."
review.lead.estimate: "After {pit}, {name} leads by about {count}."
review.level.proved: "After {pit}, it ends level (proved)."
review.level.estimate: "After {pit}, it looks level."
review.match: "{name} can force a win of the whole game."
review.better-match.proved: "*{pit}* was better for the later rounds (proved)."
review.better-match.estimate: "*{pit}* looks better for the later rounds (an estimate)."
review.plot: "A plot of orange's lead through the round, which runs between {low} and {high} seeds."
review.costliest: "Costliest moves, in seeds:"
review.whole-game: "game"
review.punished.proved: "Punished by {line}"
review.punished.estimate: "Likely reply: {line}"
study.title: Study
study.line.proved: "Best line: {line}"
study.line.estimate: "Likely line: {line}"
study.match: "Whole game: {results}"
study.win: "win"
study.draw: "draw"
study.loss: "loss"
study.unproved: "not proved"
study.values.proved: "{name} *to move*. Each button shows how far ahead that ends, proved."
study.values.estimate: "{name} *to move*. Each button shows how far ahead that ends. A ? marks a guess."

# How to play
rules.options: "*Options* for `/play`"
rules.house.aliguli: "*House rules.* Some families leave the facing pit, or win a pit as soon as it fills to four: a *pasu* 🐄. Choose yours in `/play`."
rules.house.pallanguzhi: "*The fairest start* is 3, 6 or 8 seeds a pit: best play ends the first round just 2 seeds apart. With 5, the starter ends it 14 ahead."
rules.option: "{name}: {choices} (usually {default})"
rules.aliguli: |
  From Karnataka, South India. Each player has seven pits. Seeds travel counter-clockwise, and stores only hold winnings.

  *Sow.* Lift one of your pits and drop a seed in each pit that follows, on both rows. When your hand is empty, lift the *next* pit and carry on. Each handful is a lap.

  *Capture.* If the next pit is empty you stop: a *saada*. If the pit after it holds seeds, you win them and those facing them, and may sow again, up to the turn's limit. With an empty row, you pass.

  *A round* ends when at most one seed is left, and seeds on the board go to their row's owner. It also ends after 20 sowings without a capture; that rule is ours, not the tradition's.

  *The next round.* Refill your pits from your winnings. A pit that you cannot fill is closed with a twig, and skipped, until you can. Whoever cannot fill one pit loses. After a set number of rounds, more seeds wins.
rules.kalah: |
  The game sold as Mancala. Each player has a row of pits, and a store at its end. Seeds travel counter-clockwise.

  *Sow.* Lift one of your pits and drop a seed in each pit that follows, and in your own store, never your opponent's.

  *Move again* if the last seed lands in your store.

  *Capture* if it lands in an empty pit of your row: it goes to your store with the seeds facing it. Under `always` that happens even when nothing faces it; under `occupied` the seed then stays; under `none` nothing is captured.

  *The end* comes when either row is empty. Each player adds their own row to their store, and more seeds wins.
rules.avalanche: |
  Kalah's board, with relays and no captures. Seeds travel counter-clockwise.

  *Sow.* Lift one of your pits and drop a seed in each pit that follows, and in your own store, never your opponent's.

  *Keep going* if the last seed lands on other seeds, in either row: lift that pit and sow on. Landing in an empty pit ends your turn, and landing in your store earns another move.

  *The end* comes when a sowing leaves either row empty. Each player adds their own row to their store, and more seeds wins.
rules.oware: |
  From West Africa, under Abapa rules. Six pits of four seeds each. Seeds travel counter-clockwise, and stores only hold winnings.

  *Sow.* Lift one of your pits and drop a seed in each pit that follows, skipping the one that you lifted.

  *Capture* if the last seed makes two or three in an opposing pit. You also take each pit just before it in that row that holds two or three. A move that would take all your opponent's seeds, a *grand slam*, takes none.

  *Feed.* If the other row is empty, you must play a move that reaches it.

  *The end.* 25 seeds wins. If you cannot move, or a board comes up twice, each player keeps their own row and more seeds wins.
rules.bestemshe: |
  A quick game from Kazakhstan. Five pits of five seeds each. Seeds travel counter-clockwise, and stores only hold winnings.

  *Sow.* Pick up one of your pits. Put one seed back, then one in each pit that follows. A lone seed just moves on one pit.

  *Capture* a pit in the other row if your last seed makes its count even.

  *The end.* 26 seeds wins. If you have no seeds to sow, or nobody has captured for 200 moves, each player keeps their own row and more seeds wins.
rules.toguz: |
  From Kazakhstan and Kyrgyzstan. Nine pits of nine seeds each. Seeds travel counter-clockwise, and stores only hold winnings.

  *Sow.* Lift one of your pits, drop the first seed back into it, then one in each pit that follows. A lone seed just moves on one pit.

  *Capture* an opposing pit if your last seed makes it even.

  *Tuzdik.* If your last seed makes exactly three there, that pit is yours: every seed that falls in it goes to your store. You may have one. Counting along its row, it cannot be the ninth pit, or have the same number as your opponent's.

  *The end.* 82 seeds wins. If you have no seeds to sow, or no store has grown for 200 moves, each player keeps their own row and more seeds wins.
rules.pallanguzhi: |
  From Tamil Nadu. Seven pits of five seeds each. Seeds travel counter-clockwise.

  *Sow.* Pick up one of your pits and drop a seed in each pit that follows. Out of seeds? Pick up the *next* pit and keep going. If it is empty you stop, and win the pit after it.

  *Pasu* 🐄. Any pit that a seed brings to four goes at once to its row's owner.

  *A round* ends when the player to move has no seeds, or only one is left. Each keeps their own row. We also end it after 20 moves that win nothing.

  *The next round.* Refill your pits from your winnings. Those that you cannot fill are closed. Whoever cannot fill one loses.
rules.congkak: |
  From Malaysia and Indonesia. Seven pits of seven seeds each. Seeds travel clockwise.

  *Sow.* Pick up one of your pits and drop a seed in each pit that follows, and in your store. If the last lands on other seeds, pick them up and keep going. If it lands in your store, *move again*.

  *Capture* if it lands in an empty pit of yours: you win it and the pit facing it.

  *The end* comes when the player to move has no seeds. Each keeps their own row, and more seeds wins. In a further round, pits that you cannot refill are *burnt* 🔥.

  The starter can win in one turn. Our `sowings=3` prevents that.
rules.sungka: |
  From the Philippines. Seven pits of seven seeds each. Seeds travel clockwise.

  *Sow.* Pick up one of your pits and drop a seed in each pit that follows, and in your store. If the last lands on other seeds, pick them up and keep going. If it lands in your store, *move again*.

  *Capture* if it lands in an empty pit of yours that faces seeds: you win both.

  *The end* comes when the board is empty; with no seeds, you pass. More seeds wins. In a further round, pits that you cannot refill are *burnt* 🔥.

  The first turn can run very long. Our `sowings=3` prevents that.
rules.mangala: |
  From Turkey. Six pits of four seeds each. Seeds travel counter-clockwise.

  *Sow.* Pick up one of your pits. Put one seed back, then one in each pit that follows, and in your store. A lone seed just moves on. If the last lands in your store, *move again*.

  *Capture* a pit in the other row if your last seed makes it even. If it lands in an empty pit of yours that faces seeds, you win both.

  *The end* comes when a row is empty. *Its owner takes all the seeds left*, and more seeds wins.

# Hints, tips and lessons. {pit} is the move to make, and {other} another pit
hint.win:
  one: "Play *{pit}*: it ends the game with you {count} seed ahead."
  other: "Play *{pit}*: it ends the game with you {count} seeds ahead."
hint.win-round:
  one: "Play *{pit}*: it ends the round with you {count} seed ahead."
  other: "Play *{pit}*: it ends the round with you {count} seeds ahead."
hint.feed: "Play *{pit}*: your opponent has no seeds, and this gives them some, as the rules ask."
hint.only-move: "Play *{pit}*: it is your only move."
hint.tuzdik: "Play *{pit}*: it makes their {other} your *tuzdik*, so every seed sown there is yours."
hint.raid:
  one: "Play *{pit}*: a *raid*. It lands in your empty {other} and captures {count} seed."
  other: "Play *{pit}*: a *raid*. It lands in your empty {other} and captures {count} seeds."
hint.capture:
  one: "Play *{pit}*: it captures {count} seed."
  other: "Play *{pit}*: it captures {count} seeds."
hint.reap:
  one: "Play *{pit}*: it captures {count} seed."
  other: "Play *{pit}*: it captures {count} seeds."
hint.second-sowing:
  one: "Play *{pit}*: it captures {count} seed, and you sow again with more to capture."
  other: "Play *{pit}*: it captures {count} seeds, and you sow again with more to capture."
hint.extra-move: "Play *{pit}*: the last seed lands in your store, so you *move again*."
hint.defend:
  one: "Play *{pit}*: it meets their threat to capture {count} seed at {other}."
  other: "Play *{pit}*: it meets their threat to capture {count} seeds at {other}."
hint.deny:
  one: "Play *{pit}*: it leaves them nothing to capture, while {other} would offer them {count} seed."
  other: "Play *{pit}*: it leaves them nothing to capture, while {other} would offer them {count} seeds."
hint.starve: "Play *{pit}*: *starve* them. No seed crosses to their row, and none of your pits can reach it."
hint.hoard:
  one: "Play *{pit}*: it keeps a *hoard* of {count} seed in {other}, yours if they run out first."
  other: "Play *{pit}*: it keeps a *hoard* of {count} seeds in {other}, yours if they run out first."
hint.keep-options: "Play *{pit}*: *keep your options*. Whatever they reply, you have a capture or an extra move."
hint.threaten:
  one: "Play *{pit}*: it threatens to capture {count} seed at {other}."
  other: "Play *{pit}*: it threatens to capture {count} seeds at {other}."
hint.bank:
  one: "Play *{pit}*: it drops {count} seed in your store on the way."
  other: "Play *{pit}*: it drops {count} seeds in your store on the way."
hint.pasu: "Play *{pit}*: it fills a pit, which is won at once (a *pasu*). You gain {count} that way."
hint.lookahead: "Play *{pit}*: it captures nothing now, but I see no move that turns out better."
hint.next-round: "Play *{pit}*: it gives you the best start to the next round."

tip.reap-both.title: "Capture two pits at once"
tip.reap-both.text:
  one: "A capture takes the facing pit too, so aim for a column that is full on both sides. Here *{pit}* captures both pits at {other}: {count} seed."
  other: "A capture takes the facing pit too, so aim for a column that is full on both sides. Here *{pit}* captures both pits at {other}: {count} seeds."
tip.borrow.title: "Borrow their seeds"
tip.borrow.text:
  one: "A relay lifts your opponent's pits as well as yours, so count on past your first handful. Here *{pit}* picks up their {other}, carries on and captures {count} seed."
  other: "A relay lifts your opponent's pits as well as yours, so count on past your first handful. Here *{pit}* picks up their {other}, carries on and captures {count} seeds."
tip.small-first.title: "Plan both moves"
tip.small-first.text:
  one: "The biggest capture is not always the best start. Here *{pit}* captures a little and sets up *{other}*: {count} seed in one turn, more than any other way."
  other: "The biggest capture is not always the best start. Here *{pit}* captures a little and sets up *{other}*: {count} seeds in one turn, more than any other way."
tip.leave-nothing.title: "Leave nothing behind"
tip.leave-nothing.text:
  one: "When you cannot capture, look at what you leave. After {other} your opponent captures {count} seed. After *{pit}* they capture none."
  other: "When you cannot capture, look at what you leave. After {other} your opponent captures {count} seeds. After *{pit}* they capture none."
tip.hoard.title: "Hoard"
tip.hoard.text:
  one: "Leave one pit to grow. If your opponent runs out first, all of it is yours. Here *{pit}* wins, but sowing the {count} seed in {other} loses."
  other: "Leave one pit to grow. If your opponent runs out first, all of it is yours. Here *{pit}* wins, but sowing the {count} seeds in {other} loses."
tip.raid.title: "Raid"
tip.raid.text:
  one: "Land your last seed in an empty pit of yours that faces a full one. Here *{pit}* ends in your empty {other} and captures {count} seed."
  other: "Land your last seed in an empty pit of yours that faces a full one. Here *{pit}* ends in your empty {other} and captures {count} seeds."
tip.keep-options.title: "Keep options"
tip.keep-options.text: "As in chess, have a good answer ready for every reply. After *{pit}* you can capture whatever your opponent plays, and no other move wins."
tip.starve.title: "Starve"
tip.starve.text: "Keep each pit too small to pass your store. Nothing crosses to your opponent, and exact counts earn extra moves. Here *{pit}* does that and wins; {other} overfills a pit and loses."
tip.ride.title: "Ride the relay"
tip.ride.text: "Land on seeds and you keep going, so look for a chain that ends in your store. Here *{pit}* lands on {other}, picks it up, ends in your store and earns another move."
tip.chain.title: "Capture a chain"
tip.chain.text:
  one: "Look for neighbouring pits of theirs with one or two seeds each. Here *{pit}* ends in their {other} and takes three pits at once: {count} seed."
  other: "Look for neighbouring pits of theirs with one or two seeds each. Here *{pit}* ends in their {other} and takes three pits at once: {count} seeds."
tip.guard.title: "Guard your ones and twos"
tip.guard.text:
  one: "A pit of yours with one or two seeds is a target. Here their {other} is ready to land in your {pit} and take {count} seed. Play *{pit}* first, and they capture nothing."
  other: "A pit of yours with one or two seeds is a target. Here their {other} is ready to land in your {pit} and take {count} seeds. Play *{pit}* first, and they capture nothing."
tip.make-even.title: "Hunt the odd pits"
tip.make-even.text:
  one: "Your last seed turns an odd pit even, and that captures it. Here *{pit}* ends in their {other} and takes {count} seed."
  other: "Your last seed turns an odd pit even, and that captures it. Here *{pit}* ends in their {other} and takes {count} seeds."
tip.tuzdik.title: "Win a tuzdik"
tip.tuzdik.text: "End in a pit of theirs that holds two, and it pays you for the rest of the game. Here *{pit}* makes their {other} your tuzdik: every seed sown there goes to your store."
tip.calve.title: "Mind whose pasu it is"
tip.calve.text: "A pit of three is one seed from a pasu, and its row's owner wins it. Here *{pit}* fills one of yours, while {other} would give your opponent four seeds."
tip.run-out.title: "Run out first"
tip.run-out.text: "Whoever empties their row takes the other row. Here *{pit}* earns another move, then {other} captures and empties yours, so their last {count} are yours too."

lesson.sow.ask: "Each player has a row of pits and a store. Whoever gathers more seeds wins. To *sow*, pick a pit in your row: its seeds drop one by one into the next pits and your store. Try *{pit}*."
lesson.sow.wrong: "That is a fine move too, but start with *{pit}*, the pit next to your store."
lesson.sow.done: "One seed fell in your store, where it is safe. The other went on round into your opponent's row."
lesson.extra-move.ask: "Your opponent has moved. Now a trick: if your *last* seed lands in your store, you *move again*. Which pit has just enough seeds?"
lesson.extra-move.wrong: "The last seed has to land right in your store. Count one step for each seed: *{pit}* has two seeds and is two steps away."
lesson.extra-move.done: "Right in your store, so it is still your turn!"
lesson.capture.ask: "If your last seed lands in an *empty pit in your row*, you *capture* it and all the seeds facing it. You have just emptied a pit. Can you land there?"
lesson.capture.wrong: "Look for the empty pit in your row that faces four seeds, then count back. *{pit}* ends exactly there."
lesson.capture.done: "Captured! Your seed and the four facing it go to your store."
lesson.ending.ask: "Your opponent has moved, and has seeds in just one pit. The game *ends* when either row is empty, and you keep what is left in yours. Capture their last seeds."
lesson.ending.wrong: "Their last seeds face an empty pit in your row. The single seed in *{pit}* lands there."
lesson.ending.done: "Their row is empty, so the seeds in your row are yours too. You win, 32 to 16! That is all there is to Kalah."
lesson.stop.ask: "Each player has a row of pits. Whoever wins more seeds wins the round. To *sow*, pick a pit in your row: its seeds drop one by one into the next pits, round both rows. Try *{pit}*."
lesson.stop.wrong: "We will come to moves like that. Start with *{pit}*, and watch where its three seeds fall."
lesson.stop.done: "Three seeds, three pits. The *next* pit was empty, and that stops a sowing."
lesson.relay.ask: "Your opponent has moved. If the pit *after* your last seed holds seeds, you pick those up and keep sowing: a *relay*. Which pit starts one?"
lesson.relay.wrong: "There the pit after your last seed is empty, so you stop. *{pit}* runs out just before a pit with seeds in it."
lesson.relay.done: "A relay! You picked up the next pit and carried on to an empty one. Relays lift from either row, and can go round many times."
lesson.reap.ask: "Your opponent has moved. Now to win seeds. When you stop, look *just past the empty pit*. If seeds are there, you *capture* them, and those facing them. This stop is called a *saada*. Find the pit that captures."
lesson.reap.wrong: "You need this pattern: your last seed, one empty pit, then a pit with seeds. *{pit}* makes it."
lesson.reap.done: "You captured the pit past the gap and the one facing it. Those seeds go to your store."
lesson.second-sowing.ask: "A capture earns a *second move*, so it is still your turn. Can you capture again?"
lesson.second-sowing.wrong: "Look for the same pattern: your last seed, one empty pit, then seeds. *{pit}* makes it."
lesson.second-sowing.done: "Five more seeds! Two moves is the most in a turn, so now your opponent plays."
lesson.twigs.ask: "Your opponent has moved. A *round ends* when one seed or none is left on the board. Capture once more to end it."
lesson.twigs.wrong: "That leaves too many seeds on the board. *{pit}* captures the two pits that are still full."
lesson.twigs.done: "You win the round, 44 to 26! Each player refills their pits from their store, five seeds to a pit. Your opponent cannot fill two, so *twigs* close them for this round. Whoever cannot fill even one pit loses the game."
lesson.avalanche-sow.ask: "Gather the most seeds in your store. To *sow*, pick a pit in your row: its seeds drop one by one into the next pits and your store. Try *{pit}*."
lesson.avalanche-sow.wrong: "We will come to moves like that. Start with *{pit}*, and watch where its five seeds fall."
lesson.avalanche-sow.done: "One seed fell in your store, where it is safe. The last fell in an *empty* pit, and that ends your turn."
lesson.avalanche-relay.ask: "Your opponent has moved. If your last seed lands *on other seeds*, you pick them all up and keep sowing: a *relay*. Which pit starts one?"
lesson.avalanche-relay.wrong: "Your last seed has to land in a pit that holds seeds, in either row. The three in *{pit}* just reach your opponent's row."
lesson.avalanche-relay.done: A relay! You picked up your opponent's pit and sowed on to an empty one. Relays can go round many times.
lesson.avalanche-store.ask: "Your opponent has moved. If your *last* seed lands in your store, you *move again*. Which pit has just enough seeds?"
lesson.avalanche-store.wrong: "Count one step for each seed: *{pit}* has three seeds and is three steps from your store."
lesson.avalanche-store.done: Right in your store, so it is still your turn!
lesson.avalanche-ending.ask: "The game *ends* when either row is empty, and each player keeps what is left in theirs. You are ahead. Empty your row in one move."
lesson.avalanche-ending.wrong: "That leaves a seed in your row. The one in *{pit}* lands on the next pit, and the relay carries them all away."
lesson.avalanche-ending.done: Your row is empty, and your opponent keeps theirs. You win, 25 to 23! That is all there is to Avalanche.
lesson.oware-sow.ask: "Capture 25 seeds to win. To *sow*, pick a pit in your row: its seeds drop one by one into the next pits, round both rows. Try *{pit}*."
lesson.oware-sow.wrong: "We will come to moves like that. Start with *{pit}*, and watch where its three seeds fall."
lesson.oware-sow.done: "All three went on into your opponent's row. Stores are never sown: they only hold what you capture."
lesson.oware-capture.ask: "Your opponent has moved. If your last seed makes *two or three* in a pit of theirs, you *capture* it. Which pit does that?"
lesson.oware-capture.wrong: "Your last seed has to land on one or two seeds in their row. The four in *{pit}* end on their pit of two."
lesson.oware-capture.done: Your seed made three, and all three go to your store.
lesson.oware-chain.ask: "Your opponent has moved. A capture also takes the pits *just before it* in their row, while they hold two or three. Take two pits at once."
lesson.oware-chain.wrong: "Look at their two single seeds, side by side. The five in *{pit}* make both into twos."
lesson.oware-chain.done: "Two pits at once! But you cannot starve them: a move that would take *all* their seeds takes none, and you must sow into their row if it is empty."
lesson.oware-ending.ask: "Your opponent has moved. You have 22 seeds, and *25 wins* at once. Find the capture."
lesson.oware-ending.wrong: "Their pit of two needs one more seed, and it must be your last. *{pit}* ends exactly there."
lesson.oware-ending.done: That makes 25, more than half of the seeds. You win! Now you can play Oware.
lesson.toguz-sow.ask: "Win 82 seeds. To *sow*, pick a pit in your row: the *first* seed drops back into it, and the rest into the next pits. Try *{pit}*."
lesson.toguz-sow.wrong: "We will come to moves like that. Start with *{pit}*, and watch where its four seeds fall."
lesson.toguz-sow.done: "One seed stayed and three went on. A *lone* seed just moves to the next pit. Stores are never sown."
lesson.toguz-capture.ask: "Your opponent has moved. If your last seed makes a pit of theirs *even*, you *capture* it. Which pit does that?"
lesson.toguz-capture.wrong: "Your last seed has to land on an odd number in their row. The five in *{pit}* end on their pit of five."
lesson.toguz-capture.done: Your seed made six, and all six go to your store.
lesson.toguz-tuzdik.ask: "Your opponent has moved. If your last seed makes exactly *three* in a pit of theirs, it becomes your *tuzdik*. Can you make one?"
lesson.toguz-tuzdik.wrong: "Look for a pit of two in their row. The lone seed in *{pit}* moves just one step, onto it."
lesson.toguz-tuzdik.done: A tuzdik! Its three seeds are yours, and so is every seed that falls there from now on. You may have only one, and never their ninth pit.
lesson.toguz-ending.ask: "Your opponent has moved. You have 81 seeds, and *82 wins* at once. Drop a seed in your tuzdik."
lesson.toguz-ending.wrong: "That stops short of your tuzdik. Only *{pit}* has enough seeds to reach their row."
lesson.toguz-ending.done: The tuzdik passed that seed to your store. That makes 82, and you win! Now you can play Toguz Kumalak.
lesson.pasu.ask: "Your opponent has moved. A pit that a seed brings to *four* is a *pasu*, a cow, and goes to its row's owner. Make one in your row."
lesson.pasu.wrong: "Your pit of three needs one more seed. *{pit}* drops one there on its way."
lesson.pasu.done: "A pasu! Its four seeds went to your store, and the sowing carried on."
lesson.reap-one.ask: "Your opponent has moved. When an empty pit stops you, you *capture* the pit just past it. Find the move that captures."
lesson.reap-one.wrong: "You need this pattern: your last seed, one empty pit, then a pit with seeds. *{pit}* makes it."
lesson.reap-one.done: "Captured! The facing pit stays. A round ends when the player to move has no seeds, and more seeds wins it. Now you can play Pallanguzhi."
lesson.congkak-relay.ask: "Your opponent has moved. If your last seed lands *on other seeds*, you pick them all up and keep sowing: a *relay*. Which pit starts one?"
lesson.congkak-relay.wrong: "Your last seed has to land in a pit that holds seeds, in either row. The three in *{pit}* just reach your opponent's row."
lesson.congkak-relay.done: "You picked up their pit and sowed on to an empty one. That can go round many times. Store more than half of the seeds, and you win."
lesson.mangala-sow.ask: "Gather the most seeds in your store. To *sow*, pick a pit in your row: the *first* seed drops back into it, and the rest into the next pits and your store. Try *{pit}*."
lesson.mangala-sow.wrong: "We will come to moves like that. Start with *{pit}*, and watch where its four seeds fall."
lesson.mangala-sow.done: "One seed stayed, one fell in your store, and two went on into your opponent's row."
lesson.mangala-store.ask: "Your opponent has moved. If your *last* seed lands in your store, you *move again*. A lone seed just moves on one step. Which pit does it?"
lesson.mangala-store.wrong: "The lone seed in *{pit}* is one step from your store."
lesson.mangala-store.done: Right in your store, so it is still your turn!
lesson.mangala-even.ask: "Your opponent has moved. If your last seed makes a pit of theirs *even*, you *capture* it. Which pit does that?"
lesson.mangala-even.wrong: "Your last seed has to land on an odd number in their row. The five in *{pit}* end on their pit of five."
lesson.mangala-even.done: "Your seed made six, and all six are yours. One last rule: whoever *empties their row* ends the game, and takes all the seeds left. Now you can play Mangala."
lesson.bestemshe-sow.ask: "Win 26 seeds. To *sow*, pick a pit in your row: the *first* seed drops back into it, and the rest into the next pits. Try *{pit}*."
lesson.bestemshe-sow.wrong: "We will come to moves like that. Start with *{pit}*, and watch where its four seeds fall."
lesson.bestemshe-sow.done: "One seed stayed and three went on. A *lone* seed just moves to the next pit. Stores are never sown."
lesson.bestemshe-ending.ask: "Your opponent has moved. You have 22 seeds, and *26 wins* at once. Find the capture."
lesson.bestemshe-ending.wrong: "Their pit of three needs one more seed, and it must be your last. *{pit}* ends exactly there."
lesson.bestemshe-ending.done: "That makes 26, more than half of the seeds. You win! Now you can play Bestemshe."
