# Settings for mancala. Copy this file to config.yaml and keep what you need:
# every value shown is the default, and an empty one counts as not given.
#
# log.level is also the variable MANCALA_LOG_LEVEL and the flag --log-level, and
# the others follow that pattern. Flags override variables, and both this file.
#
# A relative path starts from this file's folder. On Windows, put a path in
# single quotes. A time takes ms, s, m (minutes), h, d, w or y, as in 12h or 30d.

# Where games, endgame tables and backups are kept. By default:
#   Linux    $XDG_DATA_HOME/mancala, or ~/.local/share/mancala
#   macOS    ~/Library/Application Support/mancala
#   Windows  %LOCALAPPDATA%\mancala
#   Docker   /data
data_dir:

discord:
  # The bot's token, from the Bot page of Discord's developer portal. It has no
  # flag, because other users of a machine can see a command line.
  token:
  # A file that holds the token, in place of the key above.
  token_file:
  # A scheme and host to use in place of Discord's own, such as a proxy's.
  api_url:

telegram:
  # The bot's token, from @BotFather. It has no flag either.
  token:
  # A file that holds the token, in place of the key above.
  token_file:
  # A scheme and host to use in place of Telegram's own, such as
  # http://localhost:8081 for a self-hosted Bot API server.
  api_url:
  # true keeps under Telegram's flood limits. With false, the bot slows down
  # only when Telegram tells it to.
  pacing: true

log:
  # The least that is logged: debug, info, warn or error.
  level: info
  # text or json. Either is one line to an event, on standard error.
  format: text

http:
  # Where to serve /healthz and Prometheus /metrics, such as 127.0.0.1:9090.
  # They have no password, so keep them off the open internet.
  listen: "off"

backup:
  # The time between scheduled backups, or off.
  every: 1d
  # How many to keep. The oldest goes once a new one has been checked.
  keep: 7
  # Where they go; by default "backups" in the data folder. Another disk is
  # safer. Give each bot a folder of its own.
  dir:

cpu:
  # Memory for all searching, from 16MB. With auto, the whole process stays
  # under 300 MB, or under a container's limit. Less makes deep searches slower.
  memory: auto
  # How many deep searches, and how many proofs, run at once.
  # auto is one to a core, up to eight.
  workers: auto
  # How many searches may wait for a worker. auto is 1024.
  queue: auto
  # How long your move stays on the board before the CPU's shows, from 0s to
  # 10s. There is none when the terminal's input is piped.
  pause: 1s

limits:
  # Challenges and unfinished games that one person may have, or off.
  games_per_person: 20
  # Commands and presses that one person may send in a minute, or off.
  requests_per_minute: 240

# Players see these two under Privacy: how to reach you, such as an email
# address, and where your privacy policy is published.
contact:
privacy_url:

# How long a finished game is kept for review and replay: from 1h, or forever.
# Only serve deletes games, never play.
keep_finished: 365d
