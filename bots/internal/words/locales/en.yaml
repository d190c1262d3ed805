# English, and the model for every other language. To add one, copy this file
# to its language tag, such as fr.yaml, and translate the values.
#
# Keep each {placeholder}, `code` and `/command` as it is; a message may leave
# out a placeholder only where the English does. *Stars* make text bold. {count}
# chooses the plural form: give the forms that your language has.

language: English
language-in-english: English
about: Play Ali Guli Mane, Kalah and other mancala games with friends or the CPU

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

game.aliguli: Ali Guli Mane
game.kalah: Kalah
game.avalanche: Avalanche
game.oware: Oware
game.toguz: Toguz Kumalak

# Commands, and their options where a platform lists those: at most 100 characters each
command.play: Start a game with a friend or the CPU
command.learn: Learn a game in three minutes
command.board: Bring the board back down
command.move: Sow a pit by its letter
command.games: List your games
command.draw: Offer or accept a draw
command.resign: Give up a game
command.rules: Read a game's rules
command.hint: Get a good move against the CPU
command.undo: Take back a move against the CPU
command.replay: Watch the last turn again
command.review: See where a game turned
command.record: Get the game as text
command.puzzle: Solve today's puzzle
command.tips: Learn some strategy
command.invite: Get a code to play someone in another chat
command.join: Join a game by its code
command.stats: See your record and rating
command.top: See the leaderboard
command.style: Choose emoji, text or picture boards
command.prefs: Set your language and pings
command.settings: Set up this chat (admins)
command.forget: Erase your data
command.help: List the commands
option.game: Which game
option.opponent: The person to challenge
option.cpu: Play the CPU at this level
option.first: Who moves first
option.clock: "Time for each move, from 1m to 30d, or none"
option.rated: Whether the game counts toward ratings
option.seeds: Seeds in each pit at the start
option.pits: "Kalah and Avalanche: pits in each row"
option.saadas: "Ali Guli Mane: the most sowings in a turn"
option.ending: "Ali Guli Mane: when a round ends"
option.rounds: "Ali Guli Mane: 1 to 99, or all"
option.capture: "Kalah: when a last seed in your empty pit captures"
option.board: "Kalah and Avalanche: an even or a random start"
option.pit: The pit's letter
option.code: The invitation's code
option.player: Whose record to show
option.which: Today's puzzle, or one more
option.style: How boards are drawn
option.language: The language of your replies
option.pings: Whether the bot may notify you

# Buttons: short, as up to four share a row on a phone
button.accept: Accept
button.decline: Decline
button.cancel: Cancel
button.start: Start
button.continue: Continue your game
button.play: Play
button.play-cpu: Play the CPU
button.learn: Learn to play
button.more: More games and rules
button.back: Back
button.save: Save
button.rules: Rules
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
button.turning: Turning point
button.step: Step through
button.summary: Summary
button.round: Round {round}
button.forget-yes: Yes, erase everything
button.abort: End the game

greeting: |
  *Welcome to mancala!*
  Pick up the seeds in one of your pits, sow them round the board, and gather more than your opponent.

  *Ali Guli Mane*, from South India, sows in long relays. Two rounds make a short match; a full game can last for days.
  *Kalah* is the game sold as Mancala.

  New to it? `/learn` teaches either in three minutes.
help.title: "*Mancala commands*"
help.examples: |
  For example: `/play game=kalah cpu=easy`, or `/play game=aliguli saadas=3 rounds=2 first=me`. Name a person to challenge them.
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
setup.against-anyone: "Opponent: anyone here who accepts."
field.game: Game
field.opponent: Opponent
field.first: First move
field.clock: Clock
field.rated: Rating
field.seeds: Seeds
field.pits: Pits
field.saadas: Saadas
field.ending: Ending
field.rounds: Rounds
field.capture: Capture
field.board: Board
explain.game: Which game?
explain.opponent: Play the CPU, or challenge anyone here. Easy makes mistakes; master plays as well as it can.
explain.first: Who moves first?
explain.clock: How long may each move take? Whoever runs out is warned first, then loses.
explain.rated: Should the result change your ratings?
explain.seeds: How many seeds start in each pit?
explain.pits: How many pits are in each row?
explain.saadas: Each reaping earns another sowing. How many sowings may one turn have?
explain.ending: Does a round go on until the board is cleared, or end as soon as the player due to sow has an empty row?
explain.rounds: How many rounds? An even number is fair to both. "All" goes on until someone cannot fill a pit, often 20 rounds or more.
explain.capture: |
  When your last seed lands in an empty pit of yours:
  *Always*: you take it and whatever faces it.
  *Occupied*: you do so only if seeds face it.
  *Never*: it stays there.
explain.board: Does every pit start the same, or are the seeds dealt at random, alike for both?
value.opponent.easy: CPU (easy)
value.opponent.medium: CPU (medium)
value.opponent.hard: CPU (hard)
value.opponent.master: CPU (master)
value.opponent.anyone: Anyone
value.first.me: Me
value.first.them: Opponent
value.first.random: Random
value.clock.none: No clock
value.rated.yes: Rated
value.rated.no: Unrated
value.ending.cleared: Cleared
value.ending.empty-side: Empty side
value.rounds.all: All
value.capture.always: Always
value.capture.occupied: Occupied
value.capture.none: Never
value.board.even: Even
value.board.random: Random

# The rules in force, in plain words
goal.aliguli: Sow a pit from your row, and reap what lies just past the gap where you stop. More seeds wins.
goal.kalah: Sow a pit from your row, round toward your store. More seeds in store wins.
goal.avalanche: Sow a pit from your row, and keep going until you land in an empty pit or your store. More seeds wins.
goal.oware: Sow a pit from your row, and capture by making two or three in theirs. 25 seeds wins.
goal.toguz: Sow a pit from your row, and capture by making one of theirs even. 82 seeds wins.
rule.pits: {one: "{count} pit a side.", other: "{count} pits a side."}
rule.seeds: {one: "{count} seed a pit.", other: "{count} seeds a pit."}
rule.saadas: {one: "{count} sowing a turn.", other: "Up to {count} sowings a turn."}
rule.rounds: {one: "{count} round.", other: "{count} rounds."}
rule-word.rounds.all: Rounds go on until someone cannot fill a pit.
rule-word.ending.cleared: A round ends when the board is cleared.
rule-word.ending.empty-side: A round ends when the player due to sow has an empty row.
rule-word.capture.always: A last seed in your own empty pit captures, even if nothing faces it.
rule-word.capture.occupied: A last seed in your own empty pit captures only if seeds face it.
rule-word.capture.none: There are no captures.
rule-word.board.random: The seeds are dealt at random.
reminder.capture.always: captures even facing an empty pit
reminder.capture.occupied: captures only facing seeds
reminder.capture.none: no captures
terms.tossed: A coin toss picks who starts.
terms.first: "First move: {name}."
terms.clock: "Clock: {time} a move."
terms.no-clock: No clock.
terms.rated: Rated.
terms.unrated: Unrated.

# Challenges
challenge.named: "{name} challenges {opponent} to *{game}*!"
challenge.open: "{name} challenges anyone to *{game}*!"
challenge.invite: "{name} invites someone to *{game}*."
challenge.code: "Pass this on. It works once, in any chat with this bot: {command}"
challenge.expiry: Open for {time}.
challenge.accepted: "{opponent} accepted {name}'s challenge to {game}."
challenge.declined: "{opponent} declined {name}'s challenge to {game}."
challenge.withdrawn: "{name} cancelled a challenge to {game}."
challenge.expired: "{name}'s challenge to {game} has expired."
challenge.aborted: An admin ended {name}'s challenge to {game}.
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
board.to-move: "{name} *to move.*"
board.thinking: "{name} is thinking…"
board.clock: "⏱ {time} a move"
board.undone: Your last move is taken back.
board.upright: "🟠's row runs down the left to its store, and 🔵's up the right. Facing pits share a letter."
board.refilled: "The pits are refilled from the stores, which keep what is left over."
board.must-feed: The other row is empty, so this move must reach it.
board.countdown:
  one: "⏳ The round ends after {count} more sowing unless seeds are taken. This bot adds that limit so that every round ends."
  other: "⏳ The round ends after {count} more sowings unless seeds are taken. This bot adds that limit so that every round ends."
mark.chosen: picked
mark.lifted: relayed
mark.ringed: A dotted ring marks a pit lifted by a relay.
mark.taken: taken
mark.closed: closed
mark.tuzdik: tuzdik
picture.South: "South's pits: {pits}. South's store: {store}."
picture.North: "North's pits: {pits}. North's store: {store}."
move.sown: {one: "Sowed {count} seed from {pit}.", other: "Sowed {count} seeds from {pit}."}
move.relayed: {one: "Sowed {pit} over {count} lap.", other: "Sowed {pit} over {count} laps."}
move.ended: Ended in {spot}.
move.ended-empty: Ended in empty {spot}.
move.stored: Ended in the store.
move.captured: "Ended in {spot} and *captured {count}* from {pits}."
move.captured-alone: "Ended in empty {spot}. Nothing faces it, so only that seed is *captured*."
move.reaped: "Stopped at empty {spot} and *reaped {count}* from {pits}."
move.barren: Stopped at empty {spot}, with nothing beyond it to reap.
move.grand-slam: That would take every seed in the other row, so it takes none (a grand slam).
move.tuzdik: "Made {spot} a *tuzdik*: its {count} seeds, and all that fall there later, are won."
move.banked: "{count} went to the store."
move.tuzdik-paid: "{count} went through the tuzdik to {side}."
move.again: Sow again.
move.passed: "{side} has no seeds, and passes."
move.forced:
  one: "With only one choice, {count} move played itself: {moves}."
  other: "With only one choice each, {count} moves played themselves: {moves}."
move.run: "Sowed {moves}, gaining {count}."
relay.aliguli: Each lap picks up the next pit, from either row, until the next pit is empty.
relay.avalanche: Each lap picks up the pit where the last seed fell, until that is an empty pit or the store.
ending.cleared: At most one seed is left, which ends the round.
ending.stalled: "{count} sowings in a row took nothing, which ends play under this bot's own rule."
ending.empty-row: A row is empty, which ends play.
ending.unfed: No move can feed the empty row, which ends play.
ending.outright: One store has more than half of the seeds.
ending.repeated: The same board has come up twice, which ends play.
ending.swept: "{side} keeps the {count} left in their row."
round.won: "*Round {round}* goes to {name}, *{score}*."
round.level: "*Round {round}* is level, *{score}*."
round.all-open: Both players can fill every pit for the next round.
round.closing: "Too few seeds to fill {pits}: closed with a twig for the next round."
round.reopening: "Open again: {pits}."
offer.playing: "{name} offers a draw."
offer.paused: "{name} would like to stop here. Tap Stop here to agree, and more seeds wins."
resign.ask: "{name}, do you really want to resign?"
resign.card: Do you really want to resign this game?
outcome.played-out: "🏆 {name} *wins, {score}*."
outcome.played-out-level: "🤝 *A draw, {score}*."
outcome.resigned: "{loser} resigned. 🏆 {name} *wins*. The score was {score}."
outcome.agreed-level: "🤝 *A draw* by agreement. The score was {score}."
outcome.stopped: "🏆 Stopped by agreement: {name} *wins, {score}*."
outcome.stopped-level: "🤝 Stopped by agreement: *a draw, {score}*."
outcome.timed-out: "{loser} ran out of time. 🏆 {name} *wins*. The score was {score}."
outcome.unstarted: Time ran out before both players had moved, so the game is cancelled and unrated. The score was {score}.
outcome.shelved: This game was left alone and has been put away, at {score}.
outcome.aborted: An admin ended this game with no result, at {score}.
outcome.cannot-fill: "{name} cannot fill a single pit."
outcome.ratings: "Ratings: {changes}"
alarm.nudge: "{name}, it is your turn in {game} against {opponent}. `/board` brings the board down."
alarm.warning: "⏱ {name}, you have {time} left to move in {game} against {opponent}, or you forfeit. `/board` brings the board down."
alarm.unstarted: "⏱ {name}, you have {time} left to move in {game} against {opponent}, or the game is cancelled. `/board` brings the board down."
done.move: Played {pit}.
done.draw-offered: Your offer of a draw is on the board.
done.drawn: The game is drawn.
done.resigned: You resigned.
done.staying: The game goes on.

# Lists of games
games.title: "*Your games*"
games.none: You have no games going.
games.tap: Tap a number to bring that board down.
games.elsewhere: "in another chat"
games.nearby: "in another channel or topic here"
games.direct: "in our direct chat"
games.which: Which game do you mean? Tap its number, or reply to its board.
games.more: …and {count} more.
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
stats.key: Records read won-drawn-lost. A ? marks a provisional rating.
stats.recent: "*Recent games*"
top.title: "*Leaderboard: {game}*"
top.none: No rated game of this has been finished here yet.
top.provisional: A ? marks a provisional rating, from too few recent games.

# Refusals: at most 200 characters, as they may be shown in a toast
refusal.not-seated: "You are watching this game. Start your own with `/play`."
refusal.not-your-turn: It is not your turn yet.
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
refusal.old-board: "That button was on an older board, so nothing changed. Use the newest board; `/board` brings it down."
refusal.bad-button: "That button does nothing here. `/board` shows your game, and `/play` starts one."
refusal.not-your-card: "These buttons are someone else's. Get your own with `/play` or `/help`."
refusal.other-chat: That game is being played in another chat.
refusal.gone: "That game is no longer kept. Start another with `/play`."
refusal.no-game: "You have no game in play here. Start one with `/play`, or find yours with `/games`."
refusal.practising: "There is no move to make here now. Tap the button under the board, or bring your own game down with `/board`."
refusal.no-moves: No move has been made yet.
refusal.nothing-to-review: A review needs a finished round or game.
refusal.started: "That game has started already. `/board` brings it down."
refusal.rematched: "A rematch has been set up already. `/board` brings it down."
refusal.opponent-gone: "Your opponent has left. Start a new game with `/play`."
refusal.masked: "I cannot tell who you are while you post as the group or a channel. Use buttons instead, starting from `/play`."
refusal.not-a-person: "That account cannot take a seat. Name a person, or play the CPU with `/play cpu=easy`."
refusal.yourself: "You cannot challenge yourself. Name someone else, or play the CPU with `/play cpu=easy`."
refusal.nobody-here: "Nobody else can play in this chat. Play the CPU with `/play cpu=easy`, or reach a friend with `/invite`."
refusal.invite-opponent: "An invitation is for whoever holds its code, so it takes no opponent. To name one, use `/play`."
refusal.cannot-follow: I cannot update a board here on my own. Use this in a direct chat with me, or in a channel where I may post.
refusal.wrong-channel: The admins allow new games only in certain channels or topics. Try there, or in a direct chat with me.
refusal.too-many-games:
  one: "You can have {count} game at a time. Finish, resign or cancel it first; `/games` shows it."
  other: "You can have {count} games at a time. Finish, resign or cancel one first; `/games` lists them."
refusal.challenger-full: The challenger has too many games going to start this one.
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
pit.no-such: This board has no pit {pit}. Choose {choices}.
pit.closed: Pit {pit} is closed with a twig for this round. Choose {choices}.
pit.tuzdik: Pit {pit} is your opponent's tuzdik. Choose {choices}.
pit.empty: Pit {pit} is empty. Choose {choices}.
pit.not-feeding: The other row is empty, and {pit} does not reach it. Choose {choices}.
pit.endless: Pit {pit} would be sown for ever. Choose another.
fault.not-saved: I could not save that, so nothing changed. The host's disk may be full. Try again later.
fault.damaged: "That game's record is damaged and cannot be played on. Sorry! Start another with `/play`."
fault.stopping: I am restarting. Try again in a moment.
fault.unexpected: Something went wrong on my side. Your games are safe; try again.

# Mistyped commands. {word} is what was typed
input.unknown-command: "I have no command called “{word}”. Try {command}."
input.not-a-command: "Tap the buttons to play, or type a pit's letter. `/play` starts a game, and `/help` lists the rest."
input.bad-pit: "Give one pit's letter, from A onwards, as in `/move C`."
input.unknown-game: "I know no game called “{word}”. Choose {choices}."
input.unknown-option: "{game} has no option called “{word}”. Choose {choices}."
input.unknown-person: "I cannot tell who “{word}” is. Mention them with @, reply to them, or choose anyone or cpu."
input.bad-value: "{name} cannot be “{word}”. Choose {choices}."
input.bad-clock: "The clock cannot be “{word}”. Give whole minutes from 1m to 30d, such as 10m, 2h or 3d, or none."
input.set-twice: "{name} is given two different values. Keep one."
input.two-opponents: Choose either a person or the CPU, not both.

# Preferences and settings
style.emoji: Emoji
style.text: Text
style.picture: Picture
style.card: How should your boards be drawn?
style.set: "Your boards are now drawn as: {style}."
style.chat-rules: "Your style is now: {style}. Boards in this chat keep the style that its admins chose."
style.challenger-rules: "Your style is now: {style}. A board that you share keeps its challenger's style."
style.no-files: "Your style is now: {style}. I cannot send pictures here, so these boards use emoji."
prefs.card: |
  *Your preferences*
  Language: {language}
  {pings}
prefs.auto: Automatic
prefs.pings-on: Pings on
prefs.pings-off: Pings off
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
forget.ask: |
  *Erase your data?*
  This resigns your games, and erases your name, ratings, record and preferences for good. Your opponents keep their games, without your name. Messages already in chats stay there.
forget.done: Done. I have forgotten you.
forget.kept: Nothing was erased.

# Replays and records
record.file: Here is the record, as a file that the replay command of the mancala program reads.
replay.turn: "*{game}*: the last turn"
replay.game: {one: "*{game}*: the whole game, {count} move", other: "*{game}*: the whole game, {count} moves"}
replay.lap: "Lap {lap}: {count} from {from}, ending in {to}"
replay.store: the {side} store
replay.cut: "…and so on, until:"

# The coach
outlook.ahead.proved: "Proved: best play ends {count} ahead."
outlook.ahead.estimate: "Estimate: you end about {count} ahead."
outlook.behind.proved: "Proved: best play ends {count} behind."
outlook.behind.estimate: "Estimate: you end about {count} behind."
outlook.level.proved: "Proved: best play ends level."
outlook.level.estimate: "Estimate: it ends about level."
tips.count: "{game}, tip {tip} of {tips}"
learn.which: |
  *Learn by playing*, in about three minutes.
  Ali Guli Mane is the relay game of South India. Kalah is the game sold as Mancala, and the simpler of the two.
learn.step: "*Learn {game}* · step {step} of {steps}"
learn.would: "That move would go: {move}"
learn.again: Try again.
puzzle.daily: "*Today's puzzle*"
puzzle.extra: "*Puzzle*"
puzzle.task: You are 🟠, to move and win. Exactly one pit wins at each step, and that is proved.
puzzle.right: Right! Now find the next move.
puzzle.wrong: That does not win against best play. Try another pit.
puzzle.solved:
  one: "🎉 *Solved!* With best play you win by {count} seed, which is proved."
  other: "🎉 *Solved!* With best play you win by {count} seeds, which is proved."
puzzle.streak: {one: "Puzzle streak: {count} day (best {best}).", other: "Puzzle streak: {count} days (best {best})."}
review.title: Review
review.progress: Reviewing… {done} of {total} moves.
review.accuracy: "{name}: *{percent}%* of choices were best."
review.turned: "It turned on move {move}, when {name} played {pit}."
review.no-turn: No move threw away a win or a draw.
review.figures.proved: All of this is proved.
review.figures.estimate: Some of this is an estimate; each move's page says which.
review.move: "*Move {move} of {moves}*, played from this board:"
review.only-move: It was the only move.
review.best.proved: No move was better (proved).
review.best.estimate: No move looks better (an estimate).
review.better.proved:
  one: "*{pit}* was better, by {count} seed (proved)."
  other: "*{pit}* was better, by {count} seeds (proved)."
review.better.estimate:
  one: "*{pit}* looks better, by about {count} seed (an estimate)."
  other: "*{pit}* looks better, by about {count} seeds (an estimate)."
review.lead.proved: "After the move played, best play has {side} win by {count} (proved)."
review.lead.estimate: "After the move played, {side} looks ahead by about {count} (an estimate)."
review.level.proved: "After the move played, best play ends level (proved)."
review.level.estimate: "After the move played, it looks level (an estimate)."
review.plot: A plot of South's lead through the round, which runs between {low} and {high} seeds.

# How to play
rules.options: "*Options* for `/play`"
rules.option: "{name}: {choices} (usually {default})"
rules.aliguli: |
  From Karnataka, South India. Each player has seven pits. Seeds travel counter-clockwise, and stores only hold winnings.

  *Sow.* Lift one of your pits and drop a seed in each pit that follows, on both rows. When your hand is empty, lift the *next* pit and carry on. Each handful is a lap.

  *Reap.* If the next pit is empty you stop: a *saada*. If the pit after it holds seeds, you win them and those facing them, and may sow again, up to the turn's limit. With an empty row, you pass.

  *A round* ends when at most one seed is left, and seeds on the board go to their row's owner. It also ends after 20 sowings without a reaping; that rule is ours, not the tradition's.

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
rules.toguz: |
  From Kazakhstan and Kyrgyzstan. Nine pits of nine seeds each. Seeds travel counter-clockwise, and stores only hold winnings.

  *Sow.* Lift one of your pits, drop the first seed back into it, then one in each pit that follows. A lone seed just moves on one pit.

  *Capture* an opposing pit if your last seed makes it even.

  *Tuzdik.* If your last seed makes exactly three there, that pit is yours: every seed that falls in it goes to your store. You may have one. Counting along its row, it cannot be the ninth pit, or have the same number as your opponent's.

  *The end.* 82 seeds wins. If you have no seeds to sow, or no store has grown for 200 moves, each player keeps their own row and more seeds wins.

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
  one: "Play *{pit}*: it reaps {count} seed."
  other: "Play *{pit}*: it reaps {count} seeds."
hint.second-sowing:
  one: "Play *{pit}*: it reaps {count} seed, and you sow again with more to reap."
  other: "Play *{pit}*: it reaps {count} seeds, and you sow again with more to reap."
hint.extra-move: "Play *{pit}*: the last seed lands in your store, so you *move again*."
hint.defend:
  one: "Play *{pit}*: it meets their threat to capture {count} seed at {other}."
  other: "Play *{pit}*: it meets their threat to capture {count} seeds at {other}."
hint.deny:
  one: "Play *{pit}*: it leaves them nothing to reap, while {other} would offer them {count} seed."
  other: "Play *{pit}*: it leaves them nothing to reap, while {other} would offer them {count} seeds."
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
hint.lookahead: "Play *{pit}*: it captures nothing now, but I see no move that turns out better."

tip.reap-both.title: "Reap two pits at once"
tip.reap-both.text:
  one: "A reaping takes the facing pit too, so aim for a column that is full on both sides. Here *{pit}* reaps both pits at {other}: {count} seed."
  other: "A reaping takes the facing pit too, so aim for a column that is full on both sides. Here *{pit}* reaps both pits at {other}: {count} seeds."
tip.borrow.title: "Borrow their seeds"
tip.borrow.text:
  one: "A relay lifts your opponent's pits as well as yours, so count on past your first handful. Here *{pit}* picks up their {other}, carries on and reaps {count} seed."
  other: "A relay lifts your opponent's pits as well as yours, so count on past your first handful. Here *{pit}* picks up their {other}, carries on and reaps {count} seeds."
tip.small-first.title: "Plan both sowings"
tip.small-first.text:
  one: "The biggest reaping is not always the best start. Here *{pit}* reaps a little and sets up *{other}*: {count} seed in one turn, more than any other way."
  other: "The biggest reaping is not always the best start. Here *{pit}* reaps a little and sets up *{other}*: {count} seeds in one turn, more than any other way."
tip.leave-nothing.title: "Leave nothing behind"
tip.leave-nothing.text:
  one: "When you cannot reap, look at what you leave. After {other} your opponent reaps {count} seed. After *{pit}* they reap none."
  other: "When you cannot reap, look at what you leave. After {other} your opponent reaps {count} seeds. After *{pit}* they reap none."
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
tip.ride.title: "Ride the avalanche"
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
lesson.saada.ask: "Each player has a row of pits. Whoever wins more seeds wins the round. To *sow*, pick a pit in your row: its seeds drop one by one into the next pits, round both rows. Try *{pit}*."
lesson.saada.wrong: "We will come to moves like that. Start with *{pit}*, and watch where its three seeds fall."
lesson.saada.done: "Three seeds, three pits. The *next* pit was empty, and that stops a sowing. This stop is called a *saada*."
lesson.relay.ask: "Your opponent has moved. If the pit *after* your last seed holds seeds, you pick those up and keep sowing: a *relay*. Which pit starts one?"
lesson.relay.wrong: "There the pit after your last seed is empty, so you stop. *{pit}* runs out just before a pit with seeds in it."
lesson.relay.done: "A relay! You picked up the next pit and carried on to a saada. Relays lift from either row, and can go round many times."
lesson.reap.ask: "Your opponent has moved. Now to win seeds. At a saada, look *just past the empty pit*. If seeds are there, you *reap* them, and those facing them. Find the pit that reaps."
lesson.reap.wrong: "You need this pattern: your last seed, one empty pit, then a pit with seeds. *{pit}* makes it."
lesson.reap.done: "You reaped the pit past the gap and the one facing it. Those seeds go to your store."
lesson.second-sowing.ask: "Reaping earns a *second sowing*, so it is still your turn. Can you reap again?"
lesson.second-sowing.wrong: "Look for the same pattern: your last seed, one empty pit, then seeds. *{pit}* makes it."
lesson.second-sowing.done: "Five more seeds! Two sowings is the most in a turn, so now your opponent plays."
lesson.twigs.ask: "Your opponent has moved. A *round ends* when one seed or none is left on the board. Reap once more to end it."
lesson.twigs.wrong: "That leaves too many seeds on the board. *{pit}* reaps the two pits that are still full."
lesson.twigs.done: "You win the round, 44 to 26! Each player refills their pits from their store, five seeds to a pit. Your opponent cannot fill two, so *twigs* close them for this round. Whoever cannot fill even one pit loses the game."
