# Russian. This translation was made by a language model, and corrections are
# welcome. en.yaml explains the placeholders and markup.
#
# Pit: лунка. Seed: зерно. Store: амбар. Sowing: посев.
# Lap: горсть. Relay: подхват. Twig: веточка. Players take no past tense, which
# has a gender, and their names stay in the nominative.

language: Русский
language-in-english: Russian
about: Играйте в али гули мане, калах и другие манкалы с друзьями или с ботом
welcome: "Манкала прямо в чате: Али гули мане, калах, «Лавина», овари и тогыз кумалак. Играйте с друзьями или с ботом: нажмите на лунку, чтобы сделать ход. Урок займёт три минуты."

# Small parts
list.or: "{some} или {last}"
list.and: "{some} и {last}"
time.seconds:
  one: "{count} секунда"
  few: "{count} секунды"
  many: "{count} секунд"
  other: "{count} секунды"
time.minutes:
  one: "{count} минута"
  few: "{count} минуты"
  many: "{count} минут"
  other: "{count} минуты"
time.hours:
  one: "{count} час"
  few: "{count} часа"
  many: "{count} часов"
  other: "{count} часа"
time.days:
  one: "{count} день"
  few: "{count} дня"
  many: "{count} дней"
  other: "{count} дня"
player.you: Вы
player.opponent: Соперник
player.nameless: Без имени
player.whoever: тот, кто примет вызов
player.cpu: Бот
player.cpu-level: "Бот (уровень {level})"
player.cpu-suited: "Бот (ваш уровень)"
player.guest: Гость
player.south: Юг
player.north: Север

game.aliguli: Али гули мане
game.kalah: Калах
game.avalanche: Лавина
game.oware: Овари
game.toguz: Тогыз кумалак
game.bestemshe: Бестемше
game.pallanguzhi: "Паллангужи"
game.congkak: "Чонгкак"
game.sungka: "Сунгка"
game.mangala: "Мангала"
game-order: "toguz, bestemshe, mangala"

# Commands, and their options where a platform lists those: at most 100 characters each
command.play: Начать партию с другом или с ботом
command.learn: Научиться играть за три минуты
command.board: Вернуть доску в конец чата
command.move: Сходить из лунки по её букве
command.games: Ваши партии или партии этого чата
command.draw: Предложить или принять ничью
command.resign: Сдаться
command.rules: Прочитать правила игры
command.hint: Подсказка в партии с ботом
command.undo: Отменить ход в партии с ботом
command.replay: Посмотреть последний ход ещё раз
command.review: Разобрать партию или позицию
command.record: Получить запись партии
command.puzzle: Решить задачу дня
command.tips: Советы по стратегии
command.invite: Получить код для игры с человеком из другого чата
command.join: Войти в партию по коду
command.stats: Ваши результаты и рейтинг
command.top: Таблица лидеров
command.style: "Вид доски: эмодзи, текст, картинка, анимация или слова"
command.prefs: Язык, уведомления, задача дня
command.settings: Настроить этот чат (для админов)
command.forget: Стереть ваши данные
command.privacy: Какие ваши данные хранятся
command.help: Список команд
command.start: "В начало: ваши партии и задача дня"
command.tournament: Провести турнир или лигу
menu.challenge: Вызвать на игру
option.game: Какая игра
option.opponent: Кому бросить вызов
option.cpu: Играть с ботом этого уровня
option.against: "Играть с любым, с другом по приглашению или с тем, кто рядом"
option.first: Кто ходит первым
option.clock: "Время на ход: от 1m до 30d или none"
option.rated: Влияет ли партия на рейтинг
option.seeds: "Зёрен в лунке"
option.pits: "Лунок в ряду"
option.saadas: "Предел посевов за ход"
option.ending: "Если ваш ход, а ряд пуст"
option.rounds: "От 1 до 99 или all"
option.capture: "Захват из своей пустой лунки"
option.board: "Расстановка зёрен"
option.house: "Ещё правила, как pasu=4"
option.pit: Буква лунки
option.code: Код приглашения
option.player: Чьи результаты показать
option.which: "Задача дня, ещё одна или сложность"
option.style: Как рисовать доску
option.language: Язык ответов для вас
option.pings: Может ли бот вас уведомлять
option.daily: Задача дня в личном чате
option.games: Партий в серии
option.format: Система турнира
option.stages: "Швейцарка: число туров"
option.starts: "Когда: 30m, 19:00, пятница 19:00"
option.every: Повтор, напр. 7d
option.pace: "Лига: срок тура"
option.timezone: Напр. Europe/Moscow
option.name: Название турнира
option.where: Ваши партии или этого чата
option.from: Начальная позиция
option.record: Запись партии
option.file: Файл с записью
option.notation: Чья нотация

# Buttons: short, as up to four share a row on a phone
button.accept: Принять
button.decline: Отклонить
button.cancel: Отмена
button.start: Начать
button.continue: Продолжить партию
button.home: В начало
button.new-game: Новая партия
button.all: Все ваши партии
button.play: Играть
button.play-cpu: Играть с ботом
button.learn: Научиться
button.more: Другие игры
button.options: "Параметры"
button.back: Назад
button.save: Сохранить
button.done: "Готово"
button.rules: Правила
button.house-rules: "Свои правила"
button.hint: Совет
button.undo: Отмена
button.replay: Повтор
button.review: Разбор
button.draw: Ничья
button.agree: Принять ничью
button.play-on: Играть дальше
button.resign: Сдаться
button.resign-yes: Да, сдаюсь
button.resign-no: Играть дальше
button.next-round: Новый раунд
button.stop: Закончить
button.rematch: Реванш
button.unshelve: Возобновить
button.next: Дальше
button.next-tip: Ещё совет
button.another-puzzle: Ещё задача
button.daily-puzzle: Задача дня
button.daily-on: Каждый день
button.daily-off: Больше не слать
button.share-puzzle: Поделиться
button.turning: Решающий ход
button.step: По ходам
button.refresh: Обновить
button.summary: Итог
button.round: Раунд {round}
button.privacy: Приватность
button.my-data: Мои данные
button.forget: Стереть мои данные
button.forget-yes: Да, стереть всё
button.abort: Завершить партию
button.menu: Ещё
button.close: Закрыть
button.style: Вид доски
button.in-words: Словами
button.level: "Уровень {level}"
button.accept-short: "Принять: 2 раунда"
button.accept-full: "Принять: до конца"
button.friend: Вызвать друга
button.find: "Найти соперника"
button.share: "Отправить другу"
button.in-chat: "Играть в чате"
button.change: "Сменить игру"
button.cpu-meanwhile: "Пока сыграть с ботом"
button.show-game: "Показать партию"
button.group: Добавить в группу
button.copy: Скопировать
button.first: В начало
button.last: В конец
button.private: Продолжить в личке
button.claim: "Забрать победу"
button.rest: Остальное — в личке
button.open-sign-up: Открыть запись
button.new-tournament: Новый турнир
button.next-game: Следующая партия
button.join: Играть
button.leave: Выйти
button.leave-yes: Да, выйти
button.manage: Судья
button.watch: Смотреть
button.export: Экспорт
button.standings: Таблица
button.pairings: Пары
button.bracket: "Сетка"
button.crosstable: "Результаты"
button.players: "Участники"
button.stage: "Тур {stage}"
button.remove-player: Исключить игрока
button.settle: Решить исход пары
button.cancel-tournament: Отменить турнир
button.cancel-yes: Да, отменить
button.yes: Да
button.explore: Изучить
button.try: Сыграть
button.solution: Решение
button.try-again: "Ещё раз"
button.retry-mistakes: "Исправить"
button.next-mistake: "Следующая"

greeting: "*Это манкала!* Сейте зёрна по кругу и соберите больше."
greeting.boards: "Выберите доску по вкусу."
greeting.play: "Выберите игру, соперник — {name}. Проще всего калах."
home.title: "*С возвращением*, {name}!"
help.title: "*Команды манкалы*"
help.basics: Главное
help.playing: В партии
help.study: Правила и разбор
help.people: С другими
help.settings: Настройки
help.examples: "Например: `/play game=kalah cpu=1`"
terminal.how: "Введите то, что стоит в [скобках], чтобы нажать кнопку, букву — чтобы сходить из лунки, или команду, например `/help`. Вдвоём за одной клавиатурой: `/play kalah @friend`. Выход — `/quit`, партии сохранятся."

# Setting up a game
preset.rounds:
  one: "{game}, {count} раунд"
  few: "{game}, {count} раунда"
  many: "{game}, {count} раундов"
  other: "{game}, {count} раунда"
preset.full: "{game}, полная партия"
preset.custom: "{game}, свои правила"
setup.title: "*Новая партия*"
setup.quick: Нажмите на игру, чтобы начать.
setup.custom: Измените, что хотите, и нажмите «Начать».
setup.defaults: "*Обычная игра этого чата*"
setup.against-cpu: "Соперник: {name}."
setup.next-level: "★ — ваш следующий уровень ({game})."
setup.against-anyone: "Соперник: любой, кто примет вызов."
setup.against-friend: "Соперник: друг, которого вы пригласите."
setup.against-next: "Соперник: следующий, кто захочет ту же игру."
setup.tournament: "*Новый турнир*"
setup.question: "*Свои правила* · вопрос {step} из {steps}"
field.game: Игра
field.opponent: Соперник
field.first: Первый ход
field.clock: Часы
field.rated: Рейтинг
field.seeds: Зёрна
field.pits: Лунки
field.rounds: Раунды
field.games: Партии
field.format: Система
field.stages: Туры
field.starts: Старт
explain.game: Какая игра?
explain.opponent: "Играйте с человеком или с ботом: уровень 1 — новичок, 10 — мастер."
explain.first: Кто ходит первым?
explain.clock: Сколько времени даётся на ход? Кто не успел, получает предупреждение, а затем проигрывает.
explain.rated: Должен ли результат влиять на рейтинг?
explain.seeds: Сколько зёрен в каждой лунке в начале?
explain.pits: Сколько лунок в каждом ряду?
explain.saadas: "Вы взяли зёрна и можете сеять снова. Сколько раз можно сеять за один ход?"
explain.sowings: "Последнее зерно в амбаре даёт ещё один посев. Сколько их может быть за ход? Без предела начинающий может выиграть за один ход."
explain.ending: "Ваш ход, но ваш ряд пуст. Что дальше?"
explain.next: "Раунд окончен. Кто начинает следующий?"
explain.rounds: "Сколько раундов? Чётное число честно для обоих. «Все» — пока оба могут заполнить хоть одну лунку: часто это 20 раундов и больше."
explain.capture: "Последнее зерно падает в пустую лунку вашего ряда. Когда вы берёте его вместе с лункой напротив?"
explain.board: Во всех лунках поровну или зёрна разложены случайно, одинаково для обоих?
explain.facing: "Зёрна кончились, а следующая лунка пуста. Вы берёте 3 зерна за ней. Берёте ли вы и 5 напротив?"
explain.pasu: "Во время посева в лунке набирается четыре зерна или шесть. Забирают ли их сразу? Это называется *пасу* (корова)."
explain.taker: "Ваше зерно делает пасу в чужом ряду. Кому оно достаётся?"
explain.direction: "В какую сторону вы сеете по своему ряду?"
explain.games: Сколько партий? Первый ход чередуется, поэтому честно — 2. Решают победы, затем зёрна.
explain.format: Швейцарка — на вечер, никто не выбывает. На вылет — сетка. В лиге каждый играет с каждым несколько дней.
explain.stages: Сколько соперников у каждого? «Авто» хватает, чтобы выявить победителя.
explain.starts: Сколько длится запись?
value.opponent.easy: Бот (лёгкий)
value.opponent.medium: Бот (средний)
value.opponent.hard: Бот (сильный)
value.opponent.master: Бот (мастер)
value.opponent.anyone: Кто угодно
value.opponent.friend: "Друг"
value.first.me: Я
value.first.them: Соперник
value.first.random: Жребий
value.clock.none: Без часов
value.rated.yes: На рейтинг
value.rated.no: Без рейтинга
value.ending.cleared: "Пропуск хода"
value.ending.empty-side: "Конец раунда"
value.rounds.all: Все
value.capture.always: Всегда
value.capture.occupied: "Если там есть зёрна"
value.capture.none: Никогда
value.capture.lap: "Пройдя амбар"
value.board.even: Ровная
value.board.random: Случайная
value.sowings.all: "Без предела"
value.direction.anticlockwise: "Вправо ↺"
value.direction.clockwise: "Влево ↻"
value.facing.yes: "Да, все 8"
value.facing.no: "Нет, только 3"
value.pasu.none: "Нет"
value.pasu.4: "Да, четыре"
value.pasu.6: "Да, шесть"
value.taker.owner: "Сопернику"
value.taker.sower: "Мне"
value.next.alternate: "По очереди"
value.next.loser: "Проигравший"
value.next.winner: "Победитель"
value.opponent.here: Вдвоём с одного экрана
value.which.daily: Задача дня
value.which.more: Ещё одна
value.which.easy: "Лёгкая"
value.which.medium: "Средняя"
value.which.hard: "Трудная"
value.where.mine: Мои
value.where.here: Здесь
value.format.swiss: Швейцарка
value.format.knockout: На вылет
value.format.league: Лига
value.stages.auto: Авто
value.starts.manual: По команде
value.starts.typed: В указанное время

# The rules in force, in plain words
goal.aliguli: Нажмите на лунку, чтобы сеять. Соберите больше зёрен.
goal.kalah: Нажмите на лунку и сейте к своему амбару. Соберите в нём больше.
goal.avalanche: Нажмите на лунку и сейте к своему амбару. Соберите в нём больше.
goal.oware: Нажмите на лунку. Для победы нужно 25.
goal.toguz: Нажмите на лунку. Цель — 82.
goal.bestemshe: Нажмите на лунку. Цель — 26.
goal.pallanguzhi: Нажмите на лунку, чтобы сеять. Соберите больше зёрен.
goal.congkak: Нажмите на лунку и сейте к своему амбару. Соберите в нём больше.
goal.sungka: Нажмите на лунку и сейте к своему амбару. Соберите в нём больше.
goal.mangala: Нажмите на лунку и сейте к своему амбару. Соберите в нём больше.
rule.pits:
  one: "{count} лунка в ряду."
  few: "{count} лунки в ряду."
  many: "{count} лунок в ряду."
  other: "{count} лунки в ряду."
rule.seeds:
  one: "{count} зерно в лунке."
  few: "{count} зерна в лунке."
  many: "{count} зёрен в лунке."
  other: "{count} зерна в лунке."
rule.saadas:
  one: "Не больше {count} посева за ход."
  few: "Не больше {count} посевов за ход."
  many: "Не больше {count} посевов за ход."
  other: "Не больше {count} посевов за ход."
rule.sowings:
  one: "Не больше {count} посева за ход."
  few: "Не больше {count} посевов за ход."
  many: "Не больше {count} посевов за ход."
  other: "Не больше {count} посевов за ход."
rule.rounds:
  one: "{count} раунд."
  few: "{count} раунда."
  many: "{count} раундов."
  other: "{count} раунда."
rule.pasu: "Лунка, дошедшая до {count}, — пасу."
rule-word.rounds.all: Раунды идут, пока оба могут заполнить хоть одну лунку.
rule-word.ending.cleared: Раунд кончается, когда доска пустеет.
rule-word.ending.empty-side: Раунд кончается, когда пуст ряд того, кому сеять.
rule-word.capture.always: Последнее зерно в своей пустой лунке даёт захват, даже если напротив пусто.
rule-word.capture.occupied: Последнее зерно в своей пустой лунке даёт захват, только если напротив есть зёрна.
rule-word.capture.none: Захватов нет.
rule-word.capture.lap: "Последнее зерно в своей пустой лунке даёт захват, только если посев прошёл амбар."
rule-word.board.random: Зёрна разложены случайно.
rule-word.sowings.all: "Посевов за ход сколько угодно."
rule-word.facing.yes: "Лунку напротив тоже берут."
rule-word.facing.no: "Лунку напротив не берут."
rule-word.pasu.none: "Заполненные лунки не берут."
rule-word.taker.owner: "Её берёт хозяин ряда."
rule-word.taker.sower: "Заполненную лунку (пасу) берёт тот, кто сеет."
rule-word.next.alternate: "Начинают по очереди."
rule-word.next.loser: "Раунд начинает проигравший."
rule-word.next.winner: "Раунд начинает победитель."
rule-word.direction.anticlockwise: "Против часовой."
rule-word.direction.clockwise: "По часовой."
reminder.capture.occupied: захват, если напротив есть зёрна
reminder.capture.none: без захватов
terms.first: "Первый ход: {name}."
terms.clock: "Часы: {time} на ход."
terms.no-clock: Без часов.
terms.rated: На рейтинг.
terms.unrated: Без рейтинга.

# Challenges
challenge.named: "{opponent}, {name} вызывает вас на партию: *{game}*!"
challenge.open: "{name} вызывает всех желающих на партию: *{game}*!"
challenge.invite: "{name} приглашает друга на партию: *{game}*."
challenge.invited: "{name} вызывает вас на партию: *{game}*!"
challenge.share: "Сыграем? Игра: {game}"
challenge.waiting: "Ищу соперника: *{game}*…"
challenge.pool: "Партия начнётся здесь, когда кто-то попросит такую же. Соперник увидит только ваше имя и ходы."
challenge.nobody-came: "Соперник не нашёлся: {game}."
challenge.code: "Перешлите это другу. Он отправит мне"
challenge.link: "или откроет {link}"
challenge.expiry: "Открыт до {time}"
challenge.accepted: "{name} и {opponent} начинают партию: {game}."
challenge.declined: "{name}, {opponent} отклоняет ваш вызов ({game})."
challenge.withdrawn: "{name} отменяет свой вызов ({game})."
challenge.expired: "{name}, срок вашего вызова истёк ({game})."
challenge.aborted: "{name}, ваш вызов снят администратором ({game})."
challenge.aborted-by: "{name}, ваш вызов снят ({game}). Администратор: {admin}."
challenge.length: В полной партии часто сотни ходов. В двух раундах — около 60.
code.malformed: Код приглашения — это 12 букв и цифр, например `/join 7K2M-Q9XD-41BC`.
code.unknown: Приглашения с таким кодом нет. Проверьте его или попросите новый.
code.used: Этот код уже использован. Попросите новый.
code.expired: Срок этого кода истёк. Попросите новый.
code.cancelled: Это приглашение отменено. Попросите новое.
code.own: Это ваше собственное приглашение. Передайте его сопернику.
code.too-many: Слишком много неверных кодов. Попробуйте через несколько минут.

# The board. {name} is a player, {side} a player's colour, and {spot} a pit such as 🔵C
board.round: раунд {round}
board.round-of: раунд {round} из {rounds}
board.to-move: "*Ходит* {name}"
board.thinking: "{name} думает…"
board.undone: Ваш последний ход отменён.
board.must-feed: "У соперника пусто: дайте ему зёрен."
board.countdown: "⏳ Осталось ходов без захвата: {count}"
board.again: "*Снова ходит* {name}"
board.deadline: "⏱ До {time}"
board.row: "{name}, {side}. Амбар: {store}. Лунки: {pits}."
board.earlier: "Более ранних посевов (в повторе): {count}"
board.taken-back: Пришлось вернуться к сохранённой копии партии. Если были ходы позже, они потеряны.
board.clock-waits: "⏱ Часы ждут следующего хода"
board.clock-paused: "⏱ Пауза, пока мне нельзя писать в чат"
board.claimable: "⏱ Ход до {time}, иначе грозит поражение"
board.capped: "Без рейтинга: ваш с соперником лимит на сутки исчерпан."
board.unsearched: "Ход сделан наугад: позиция как в вашей рейтинговой партии."
board.private: "{name} и {opponent} доигрывают в личке ({game}). Результат появится здесь."
board.thread: "{name} – {opponent} · {game}"
mark.chosen: выбрана
mark.taken: взята
mark.closed: закрыта
mark.burnt: "закрыта (сгорела)"
mark.tuzdik: забрана насовсем (туздык)
result.game.won: "🏆 {name} *побеждает*, {score}"
result.game.level: "🤝 *Ничья*, {score}"
result.round.won: "{name} *берёт раунд {round}*, {score}"
result.round.level: "*Раунд {round}: ничья*, {score}"
result.none: "*Без результата*, {score}"
note.relay.aliguli: "💡 Зёрна кончились — берём следующую лунку, пока она не пуста."
note.relay.avalanche: "💡 Последнее зерно упало к другим — берём их и сеем дальше."
note.take.aliguli: "💡 Встали у пустой лунки — берёте следующую и ту, что напротив."
note.take.kalah: "💡 Последнее зерно в своей пустой лунке берёт лунку напротив."
note.take.oware: "💡 Два или три в чужой лунке после последнего зерна — захват."
note.take.toguz: "💡 Чёт в чужой лунке — захват."
note.take.pallanguzhi: "💡 Встали у пустой лунки — берёте следующую."
note.store: "💡 Последнее зерно в амбаре даёт ещё ход."
note.second-sowing: "💡 Захват даёт ещё один ход."
note.tuzdik: "💡 Лунка с флажком кормит хозяина."
note.grand-slam: "💡 Ход, который взял бы весь ряд, не берёт ничего."
note.refilled: "💡 Лунки заново наполнены из амбаров."
note.pasu: "💡 *Пасу*: лунку, где стало четыре (по уговору — шесть), берут сразу."
story.reaped: "{pit}, захват *{count}*"
story.captured: "{pit}, захват *{count}*"
story.stored: "{pit}, в амбар {count}"
story.gained: "{pit}, всего *+{count}*"
story.tuzdik: "{pit}, *забрана лунка {other}*"
story.grand-slam: "{pit}, весь ряд брать нельзя"
story.passed: "{name} без зёрен, пропуск хода"
story.forced:
  one: "Затем {count} вынужденный ход"
  few: "Затем {count} вынужденных хода"
  many: "Затем {count} вынужденных ходов"
  other: "Затем {count} вынужденных хода"
story.sowings:
  one: "{count} посев"
  few: "{count} посева"
  many: "{count} посевов"
  other: "{count} посева"
story.sown: "посев из {pit}"
story.pasu: "пасу {gains}"
colour.South: оранжевый
colour.North: синий
move.sown:
  one: "Посев из {pit}: {count} зерно."
  few: "Посев из {pit}: {count} зерна."
  many: "Посев из {pit}: {count} зёрен."
  other: "Посев из {pit}: {count} зерна."
move.relayed:
  one: "Посев из {pit}: {count} горсть."
  few: "Посев из {pit}: {count} горсти."
  many: "Посев из {pit}: {count} горстей."
  other: "Посев из {pit}: {count} горсти."
move.ended: Конец в {spot}.
move.ended-empty: Конец в пустой {spot}.
move.stored: Конец в амбаре.
move.captured: "Конец в {spot}, *захват: {count}* из {pits}."
move.captured-alone: "Конец в пустой {spot}. Напротив пусто, поэтому *захвачено* только это зерно."
move.reaped: "Остановка у пустой {spot}, *захват: {count}* из {pits}."
move.barren: Остановка у пустой {spot}, а за ней брать нечего.
move.grand-slam: Ход забрал бы все зёрна другого ряда, поэтому не берёт ничего («большой шлем»).
move.tuzdik:
  one: "{spot} теперь *туздык*: он даёт {count} зерно и всё, что упадёт туда позже."
  few: "{spot} теперь *туздык*: он даёт {count} зерна и всё, что упадёт туда позже."
  many: "{spot} теперь *туздык*: он даёт {count} зёрен и всё, что упадёт туда позже."
  other: "{spot} теперь *туздык*: он даёт {count} зерна и всё, что упадёт туда позже."
move.banked: "В амбар: {count}."
move.pasu: "Заполнены и взяты лунки (*пасу*): {gains}."
move.tuzdik-paid: "Через туздык в амбар {side}: {count}."
move.again: Ещё один посев.
move.passed: "{side} без зёрен и пропускает ход."
ending.cleared: Доска опустела.
ending.stalled: "{limit} ходов никто ничего не брал."
ending.empty-row: Один ряд пуст.
ending.unfed: До пустого ряда не дойти.
ending.outright: Это больше половины зёрен.
ending.repeated: Позиция повторилась.
ending.overlong: "Посев никак не кончался."
ending.swept: "{side} берёт {count}."
ending.rest: "{side} без зёрен и берёт ещё {count}."
round.closing: "🌿 {name}: нет зёрен на лунки {pits}"
round.burning: "🔥 {name}: закрываются (сгорают) {pits}"
offer.playing: "{name} предлагает ничью."
offer.paused: "{name} жмёт «Закончить». А вы?"
resign.ask: "{name}, вы точно хотите сдаться?"
resign.card: Вы точно хотите сдать эту партию?
outcome.resigned: "{name} сдаётся."
outcome.stopped: Партия закончена по согласию.
outcome.timed-out: "{name} не успевает сделать ход."
outcome.unstarted: "Отменена: сходили не оба."
outcome.shelved: Ходов давно не было, партия отложена.
outcome.aborted: Партию завершил администратор.
outcome.aborted-by: "Партию завершил администратор: {name}."
outcome.cannot-fill: "{name}: не хватает зёрен на раунд."
outcome.ratings: "Рейтинги: {changes}"
outcome.new-best: "⭐ {game}: ваша лучшая победа!"
outcome.agreed: По согласию.
outcome.no-show: "{name}: неявка. Без рейтинга."
alarm.nudge: "{name}, ваш ход: {game}, соперник — {opponent}."
alarm.warning: "⏱ {name}, у вас ещё {time} на ход, иначе поражение: {game}, соперник — {opponent}."
alarm.unstarted: "⏱ {name}, у вас ещё {time} на ход, иначе партия будет отменена: {game}, соперник — {opponent}."
alarm.claimable: "⏱ {name}, у вас ещё {time} на ход ({game}). Потом {opponent} сможет забрать победу."
done.move: Ход из {pit} сделан.
done.draw-offered: Ваше предложение ничьей — на доске.
done.drawn: Партия закончилась вничью.
done.resigned: Вы сдались.
done.staying: Партия продолжается.

# Lists of games
games.title: "*Ваши партии*"
games.none: У вас нет начатых партий.
games.tap: Нажмите на номер, чтобы вернуть эту доску.
games.hidden: "В других чатах: {count}"
games.elsewhere: "в другом чате"
games.nearby: "в другом канале или теме здесь"
games.direct: "в нашем личном чате"
games.which: О какой партии речь? Нажмите её номер или ответьте на её доску.
games.more: "…и ещё {count}."
games.here: "*Партии в этом чате.* Нажмите номер, чтобы смотреть."
state.challenged: вызов не принят
state.playing: идёт игра
state.paused: между раундами
state.ended: без результата
state.your-turn: "*ваш ход*"
state.their-turn: ход соперника
state.won: победа
state.lost: поражение
state.drawn: ничья
stats.title: "*Результаты:* {name}"
stats.none: Законченных партий пока нет.
stats.rating: рейтинг {rating}
stats.people: с людьми {record}
stats.cpu: "{name} {record}"
stats.beaten: "пройден уровень {level}"
stats.key: "Порядок чисел: победы-ничьи-поражения."
stats.recent: "*Недавние партии*"
stats.assisted: "с помощью или прерванные {record}"
stats.versus: "Ваш счёт встреч: {record}"
stats.titles: "🏆 Выиграно турниров: {titles}"
top.title: "*Таблица лидеров: {game}*"
top.none: Здесь ещё не закончено ни одной рейтинговой партии в эту игру.
top.provisional: "Знак ? — рейтинг предварительный: мало недавних партий."
top.record: "+{won} −{lost}"
tournament.list: "*Турниры в этом чате.* Нажмите номер, чтобы вернуть карточку."
tournament.phase.sign-up: "*Идёт запись.* Участников: {count}"
tournament.phase.running: "*Тур {stage} из {stages}*"
tournament.phase.finished: "*Итоги*"
tournament.phase.cancelled: "*Отменён*"
tournament.games: "Партий в паре: {count}."
tournament.starts: "Начало: {time}"
tournament.every: "Повтор через {time}."
tournament.pace: "Между турами: {time}."
tournament.next-stage: "Следующий тур: {time}"
tournament.reminder: "⏰ {name} скоро начнётся: {time}"
tournament.bye: "{name} пропускает тур"
tournament.withdrawn: вне игры
tournament.removed: "исключение"
tournament.removed-by: "исключение: {name}"
tournament.cancelled-by: "*Отменён*, решение: {name}"
tournament.reason.forfeit: "неявка"
tournament.reason.ruled: "решение судьи"
tournament.reason.ruled-by: "решение: {name}"
tournament.reason.higher-seeded: "поровну, побеждает старший посев"
tournament.stages: "Туров: {count}."
tournament.stages-so-far: "Туров: {count}, с новыми игроками больше."
tournament.fewer-stages: "Без повторных встреч выходит туров: {stage} из {stages}."
tournament.more: "…и ещё {count}"
tournament.tie-break.swiss: "В скобках, при равенстве: очки соперников."
tournament.tie-break.league: "В скобках, при равенстве: очки в личных встречах."
tournament.seed-share: "Затем доля зёрен."
tournament.crosstable: "+2 победа над номером 2, −2 поражение, =2 ничья. ° без игры."
tournament.told.bye: "{name}: в туре {stage} у вас нет соперника, вам засчитана победа."
tournament.told.title: "🏆 {name}: *титул ваш*! {tournament}"
tournament.no-title: "Титул за первое место дают, только если есть победа за доской."
tournament.board: "турнир, тур {stage}"
tournament.board-named: "{name}, тур {stage}"
tournament.joined: "Вы записаны: {name}. Ваши доски придут сюда."
tournament.joined-late: "Вы в турнире и играете со следующего тура."
tournament.open-chat: "Доски приходят в личный чат. Откройте его и нажмите «Старт»: {link}"
tournament.leave: Выйти и проиграть оставшиеся партии?
tournament.left: Вы вышли из турнира.
tournament.cancel: Отменить турнир и завершить партии без результата?
tournament.cancel-own: Вы играете, поэтому сначала вам засчитают поражение. Отменить турнир и завершить остальные партии без результата?
tournament.remove-ask: "Исключить насовсем: {name}? Все увидят, что это сделали вы."
tournament.settle-ask: "Заменить {pairing} на «{verdict}»? Все увидят, что это сделали вы."
tournament.concede: Вы играете в этой паре, поэтому можете только уступить.
tournament.remove: Нажмите номер, чтобы исключить игрока насовсем.
tournament.settle: Нажмите номер пары, чтобы решить или исправить её исход.
tournament.verdict: Какой исход?
tournament.verdict.wins: "Побеждает {name}"
tournament.verdict.drawn: Ничья
tournament.verdict.both-lose: Поражение обоим
tournament.export.results: Результаты
tournament.export.games: Партии
series.terms: "Серия, первый ход по очереди. Партий: {games}."
series.game-of: "партия {game}/{games}"
series.game: "партия {game}"
series.score: "По партиям: {score}"
series.won: "{name} *берёт серию*, {score}"
series.awarded: "{name} *берёт серию*"
series.won-on-seeds: "{name} *берёт серию* по зёрнам, {score}"
series.level: "*В серии ничья*"

# Refusals: at most 200 characters, as they may be shown in a toast
refusal.not-seated: "В этой партии вы зритель. Начните свою: `/play`."
refusal.not-your-turn: Сейчас не ваш ход.
refusal.your-turn: "Сейчас ваш ход. Забрать победу может только тот, кто ждёт."
refusal.too-soon: "У соперника ещё есть время. Срок указан на доске."
refusal.not-started: Этот вызов ещё не принят. Примите, отклоните или отмените его кнопками.
refusal.between-rounds: Раунд окончен. Нажмите «Новый раунд» или «Закончить».
refusal.round-under-way: Раунд уже идёт.
refusal.already-over: "Эта партия окончена. Нажмите «Реванш» или начните другую: `/play`."
refusal.not-open: Этот вызов уже закрыт.
refusal.expired: Срок этого вызова истёк. Бросьте новый.
refusal.own-challenge: Это ваш собственный вызов. Ответить должен кто-то другой, а вы можете его отменить.
refusal.not-invited: "Этот вызов не вам. Можете бросить свой: `/play`."
refusal.not-challenger: Отменить вызов может только его автор.
refusal.offered: Вы это уже предложили. Теперь слово за соперником.
refusal.no-offer: Это предложение уже не в силе.
refusal.cpu-plays-on: Бот впереди и играет дальше.
refusal.cpu-only: Это только для партий с ботом. А эту можно будет разобрать после игры.
refusal.nothing-to-undo: У вас пока нет хода, который можно отменить.
refusal.not-resigning: Если хотите сдаться, сначала нажмите «Сдаться».
refusal.old-board: "Это старая доска, ничего не изменилось."
refusal.not-now: Сейчас эта кнопка недоступна.
refusal.bad-button: "Эта кнопка здесь не работает. Начните заново: `/play`."
refusal.not-your-card: Это чужие кнопки. Свои дадут `/play` или `/help`.
refusal.other-chat: Эта партия идёт в другом чате.
refusal.own-game: "Свою партию здесь завершить нельзя. Сдайтесь или попросите другого администратора."
refusal.two-chats: "Эта партия идёт и в другом чате, поэтому завершить её могут только игроки."
refusal.gone: "Эта партия больше не хранится. Начните другую: `/play`."
refusal.no-game: "У вас здесь нет идущей партии. `/play` начнёт новую, а `/games` покажет ваши."
refusal.practising: "Здесь сейчас нечем ходить. Нажмите кнопку под доской."
refusal.no-moves: Ходов ещё не было.
refusal.old-puzzle: Уже есть новая задача. Решите её через `/puzzle` и поделитесь.
refusal.shared: Вы уже этим поделились.
refusal.nothing-to-review: Для разбора нужен законченный раунд или партия.
refusal.started: "Это уже запущено."
refusal.rematched: "Следующая партия уже назначена, она ниже."
refusal.erased: Я как раз стирал ваши данные, поэтому это не сохранилось. Повторите чуть позже.
refusal.opponent-gone: "Соперника больше нет в игре. Начните новую партию: `/play`."
refusal.masked: Я не вижу, кто вы, пока вы пишете от имени группы или канала. Пользуйтесь кнопками, начав с `/play`.
refusal.not-a-person: "Этот аккаунт не может играть. Укажите человека или сыграйте с ботом: `/play cpu=1`."
refusal.yourself: "Нельзя бросить вызов себе. Укажите другого человека или сыграйте с ботом: `/play cpu=1`."
refusal.nobody-here: "Этот человек не видит этот чат. Отправьте приглашение."
refusal.pool-terms: "С незнакомцем первый ход решает жребий, а позиция обычная. Чтобы выбрать их, пригласите друга."
refusal.waiting: "Вы уже ждёте соперника для этой игры. Она есть в `/games`."
refusal.invite-opponent: Приглашение — для любого, у кого есть код, поэтому соперника в нём нет. Указать его можно в `/play`.
refusal.cannot-follow: Здесь я не могу обновлять доску без запроса. Попробуйте в личном чате со мной или в канале, где мне можно писать.
refusal.wrong-channel: Админы разрешили новые партии лишь в некоторых каналах или темах. Попробуйте там или в личном чате со мной.
refusal.too-many-games:
  one: "Одновременно можно вести {count} партию. Сначала закончите, сдайте или отмените начатую; список — в `/games`."
  few: "Одновременно можно вести {count} партии. Сначала закончите, сдайте или отмените начатую; список — в `/games`."
  many: "Одновременно можно вести {count} партий. Сначала закончите, сдайте или отмените начатую; список — в `/games`."
  other: "Одновременно можно вести {count} партии. Сначала закончите, сдайте или отмените начатую; список — в `/games`."
refusal.challenger-full: У соперника слишком много партий, чтобы начать эту.
refusal.slow-down: Слишком много запросов. Подождите несколько секунд.
refusal.too-long:
  one: "Команда слишком длинная. Уложитесь в {count} байт."
  few: "Команда слишком длинная. Уложитесь в {count} байта."
  many: "Команда слишком длинная. Уложитесь в {count} байт."
  other: "Команда слишком длинная. Уложитесь в {count} байта."
refusal.busy: Бот сейчас перегружен. Попробуйте чуть позже.
refusal.still-working: Я ещё работаю над вашим прошлым запросом.
refusal.unknown-player: Ответьте на сообщение этого человека, чтобы увидеть его результаты.
refusal.no-leaderboard: Таблицы лидеров есть только у серверов и групп. Ваш рейтинг покажет `/stats`.
refusal.no-settings: Настройки есть только у серверов и групп. Для личных есть `/prefs` и `/style`.
refusal.not-admin: Это может только здешний админ. Для личных настроек есть `/prefs` и `/style`.
refusal.admin-unknown: Не удалось проверить, что вы админ. Попробуйте чуть позже.
refusal.rules-only: В настройках можно задать игру и её правила, style, language, pings и channels.
refusal.not-listed: "Этого канала нет в списке разрешённых. Чтобы играли только в некоторых каналах, откройте настройки в каждом из них и разрешите его."
refusal.challenge-open: "У вас двоих здесь уже есть открытый вызов. Ответьте на него или отмените."
refusal.no-tournaments: Для турнира нужен сервер или группа, где я могу писать.
refusal.tournament-opponent: "В турнир никого не вписывают: игроки нажимают «Играть»."
refusal.too-many-tournaments: "В этом чате уже {count} турниров. Завершите или отмените один."
refusal.too-many-own: "Ваших турниров здесь уже {count}. Сначала завершите или отмените один."
refusal.no-timezone: "В каком часовом поясе этот чат? Администратор указывает его один раз, например `/settings timezone=Asia/Kolkata`. Потом повторите команду."
refusal.bad-start: "Сейчас здесь {now}. Укажите более позднее время, в пределах года."
refusal.not-member: "Этот турнир только для своей группы. Если вы в ней, нажмите «Играть» на карточке турнира там."
refusal.own-pairing: Нельзя выносить решение против своего соперника. Попросите другого администратора.
refusal.own-gain: Это исправление поднимет вас в таблице. Попросите администратора, который не играет.
refusal.no-files: Мне нельзя отправлять здесь файлы. Попросите администратора разрешить.
refusal.tournament.too-many: Ещё идёт слишком много прежних турниров. Сначала завершите или отмените один.
refusal.tournament.already-joined: Вы уже записаны.
refusal.tournament.not-joined: Этого игрока нет в турнире.
refusal.tournament.barred: Вас исключили из этого турнира.
refusal.tournament.full: Мест больше нет.
refusal.tournament.entry-closed: Записываться уже поздно.
refusal.tournament.too-few: Для старта нужны двое.
refusal.tournament.already-started: Турнир уже идёт.
refusal.tournament.already-over: "Этот турнир окончен. `/tournament` откроет новый."
refusal.tournament.already-decided: Такой исход уже записан, или по нему уже составлен следующий тур.
refusal.in-play: Это слишком похоже на вашу текущую партию с человеком. Повторите, когда она уйдёт дальше.
pit.no-such: На этой доске нет лунки {pit}. Выберите {choices}.
pit.closed: Лунка {pit} в этом раунде закрыта веточкой. Выберите {choices}.
pit.burnt: "Лунка {pit} сгорела и в этом раунде не играет. Выберите {choices}."
pit.tuzdik: "Лунку {pit} соперник забрал насовсем (туздык). Выберите {choices}."
pit.empty: Лунка {pit} пуста. Выберите {choices}.
pit.not-feeding: Другой ряд пуст, а посев из {pit} до него не дойдёт. Выберите {choices}.
pit.endless: Посев из {pit} никогда бы не кончился. Выберите другую лунку.
fault.not-saved: Сохранить не удалось, поэтому ничего не изменилось. Возможно, на сервере заполнен диск. Попробуйте позже.
fault.damaged: "Запись этой партии повреждена, продолжить нельзя. Простите! Начните другую: `/play`."
fault.stopping: Я перезапускаюсь. Попробуйте чуть позже.
fault.unexpected: У меня что-то пошло не так. Ваши партии целы; попробуйте ещё раз.
fault.undelivered: Не удалось показать это здесь. Ваши партии целы; попробуйте ещё раз.

# What people type, as lists with commas. Every language's words are understood everywhere.
# typed.against comes before an opponent, typed.filler is skipped, and typed.command suggests a command
typed.cpu: бот, бота, ботом, компьютер, компьютера, компьютером
typed.level: "уровень, уровня"
typed.easy: "лёгкий, лёгкая"
typed.medium: "средний, средняя"
typed.hard: "сильный, сложный, сложная, трудная"
typed.master: мастер
typed.anyone: любой
typed.here: здесь
typed.rated: на рейтинг
typed.unrated: без рейтинга
typed.untimed: без часов
typed.me-first: я первый, я первая
typed.swiss: швейцарка, швейцарская система
typed.knockout: на вылет, олимпийка, плей-офф
typed.league: лига, круговой, круговая система
typed.best-of: серия из, лучший из
typed.rounds: раунд, раунда, раундов
typed.against: с, со, против
typed.filler: в, и
typed.minutes: минут, минута, минуты, минуту, мин, м
typed.hours: час, часа, часов, ч
typed.days: день, дня, дней, д
typed.today: сегодня
typed.tomorrow: завтра
typed.monday: понедельник, пн
typed.tuesday: вторник, вт
typed.wednesday: среда, ср
typed.thursday: четверг, чт
typed.friday: пятница, пт
typed.saturday: суббота, сб
typed.sunday: воскресенье, вс
typed.command.resign: сдаться, стоп, выход
typed.command.play: играть, игра
typed.command.board: доска
typed.command.move: ход
typed.command.undo: отмена
typed.command.top: топ
typed.command.stats: статистика
typed.command.prefs: язык
typed.command.learn: обучение

# Mistyped commands. {word} is what was typed
input.unknown-command: У меня нет команды «{word}». Попробуйте {command}.
input.not-a-command: Нажимайте кнопки или введите латинскую букву лунки. `/play` начнёт партию, а `/help` покажет остальное.
input.bad-pit: Укажите латинскую букву одной лунки, начиная с A, например `/move C`.
input.unknown-game: Я не знаю игры «{word}». Выберите {choices}.
input.unknown-option: В игре {game} нет параметра «{word}». Выберите {choices}.
input.unknown-person: "Не понимаю, кто это: «{word}». Упомяните человека через @, ответьте ему или выберите anyone или cpu."
input.related-game: "Игры «{word}» у меня нет. Ближе всего к ней {game}: выберите {choices}."
input.unknown-word: "Не понимаю слово «{word}». Для игры {game} пишите имя=значение, где имя — {choices}."
input.near-miss: "Я не знаю слова «{word}». Может быть, {choices}?"
input.unclear-value: "Не понимаю, к чему относится «{word}». Напишите {choices}."
input.bad-value: "{name} не может быть «{word}». Выберите {choices}."
input.bad-clock: На часах не может быть «{word}». Укажите целое число минут от 1m до 30d, например 10m, 2h или 3d, либо none.
input.set-twice: Для {name} задано два разных значения. Оставьте одно.
input.here-and-other: "«here» — это игра вдвоём на одном телефоне, другого соперника указывать не нужно."
input.two-opponents: Выберите либо человека, либо бота.
input.clock-needed: В турнире нужны часы, чтобы он закончился. Укажите от 1m до 30d.
input.swiss-only: "Число туров задаётся только для `format=swiss`."
input.league-only: "pace бывает только при `format=league`."
input.which-rounds: "Что вы имеете в виду? Если число туров, напишите stages={word}. Если число раундов в каждой партии, напишите rounds={word}."
input.bad-zone: "Я не знаю часового пояса «{word}». Укажите регион и главный город, например Europe/Moscow или Asia/Almaty, либо UTC."
input.long-name: В названии турнира не больше 60 знаков.
input.bad-position: "Это не позиция игры {game}. Укажите ряды, амбары и чей ход; всего зёрен — {word}: {choices}"
input.rated-from: "Партия с заданной позиции идёт без рейтинга. Уберите `rated`."

# Preferences and settings
style.emoji: Эмодзи
style.text: Текст
style.picture: Картинка
style.animated: Анимация
style.card: Как рисовать ваши доски? «Слова» подходят для экранного диктора.
style.set: "Вид ваших досок теперь: {style}."
style.chat-rules: "Ваш вид доски теперь: {style}. В этом чате остаётся вид, выбранный админами."
style.challenger-rules: "Ваш вид доски теперь: {style}. У общей доски остаётся вид, выбранный автором вызова."
style.no-files: "Ваш вид доски теперь: {style}. Сюда я не могу слать картинки, поэтому здесь будут эмодзи."
style.words: Слова
prefs.card: |
  *Ваши настройки*
  Язык: {language}
prefs.auto: Авто
prefs.pings-on: С уведомлениями
prefs.pings-off: Без уведомлений
prefs.daily-on: Слать задачу дня
prefs.daily-off: Без задачи дня
prefs.daily-comes: Задача приходит в личный чат каждый день — в то время, когда вы это включили.
prefs.daily-elsewhere: Задача дня приходит в личный чат со мной, включите её там. Ничего не изменилось.
settings.card: |
  *Настройки этого чата*
  Обычная игра: {game}
  Доски: {style}
  Язык: {language}
  Новые партии: {channels}
  {pings}
settings.menu.rules: Обычная игра
settings.menu.style: Доски
settings.menu.language: Язык
settings.menu.channels: Каналы
settings.menu.pings: Уведомления
settings.menu.end: Завершить партию
settings.players-own: Как у автора вызова
settings.everywhere: Везде
settings.listed:
  one: "в {count} канале, считая этот"
  few: "в {count} каналах, считая этот"
  many: "в {count} каналах, считая этот"
  other: "в {count} каналах, считая этот"
settings.unlisted:
  one: "в {count} другом канале"
  few: "в {count} других каналах"
  many: "в {count} других каналах"
  other: "в {count} других каналах"
settings.allow-here: Разрешить здесь
settings.forbid-here: Убрать этот
settings.channels-help: Если разрешён хотя бы один канал или тема, партии начинаются только в разрешённых. Откройте настройки в каждом нужном.
settings.stuck: Нажмите номер партии, чтобы завершить её без результата.
settings.none-stuck: Здесь сейчас нет партий.
settings.abort: Завершить эту партию без результата?
settings.anonymous: "Если кнопки не узнают анонимного админа, введите команду, например `/settings style=text`, или сделайте меня админом."
settings.menu.organisers: Турниры
settings.menu.threads: Ветки
settings.organisers.anyone: Проводят все
settings.organisers.admins: Проводят админы
settings.threads.on: Ветка на партию
settings.threads.off: В канале
settings.timezone: "Часовой пояс: {zone}"
privacy.card: |
  *Приватность*
  Я храню ваш ID, имя, настройки, результаты и рейтинги, пока вы их не сотрёте.
  {games}
  Присланная вами запись партии хранится 7 дней. Других сообщений я не храню и никому больше ваши данные не передаю.
privacy.games: Законченные партии и турниры хранятся {time}.
privacy.games-forever: Законченные партии и турниры хранятся бессрочно.
privacy.contact: "Владелец бота: {contact}"
privacy.policy: "Полная политика: {link}"
privacy.data: Это всё, что я о вас храню.
privacy.in-private: Здесь я не могу отправить файл только вам. Попросите снова в личном чате.
forget.ask: |
  *Стереть ваши данные?*
  Ваши партии будут сданы, а имя, рейтинги, результаты и настройки стёрты навсегда. У соперников партии останутся, но без вашего имени. Уже отправленные сообщения останутся в чатах.
forget.done: Готово. Я вас больше не помню.
forget.kept: Ничего не стёрто.

# Replays and records
record.file: Вот запись партии — файл, который читает команда replay программы mancala.
record.read: "Формат: {format}."
record.lost-name: "Имя не в UTF-8 пропущено."
record.runs-on: "По нашим правилам конец — на ходу {move} из {moves}."
record.which: "*Какая партия?* Всего их {games}."
record.gone: Этой записи у меня больше нет. Пришлите её снова.
record.empty: "Не вижу здесь партии. Пришлите запись, какую даёт `/record`, или из PlayOK, Aualé, PlayStrategy."
record.too-large: "Файл больше {limit} КБ. Пришлите меньше партий или возьмите программу mancala: она читает до 10 МБ."
record.no-downloads: Мой сервер не передаёт мне файлы. Вставьте текст файла.
record.not-fetched: Не удалось получить файл. Пришлите его снова или вставьте текст.
record.not-text: Файл не читается как текст. Сохраните запись в UTF-8 и пришлите снова.
record.too-long: "Партия слишком длинная: здесь можно разобрать до 5000 ходов."
record.unreadable: "Формат: {format}. Ход {move} не читается: {word}"
record.illegal: "Формат: {format}. Ход {move} невозможен: {word}"
record.wrong-seat: "Формат: {format}. Ход {move} сделан из чужого ряда: {word}"
record.disagrees: "Формат: {format}. Ход {move} записан как {word}, а по правилам это {want}"
record.other-reading: "Ход {move} невозможен, но в формате «{format}» все ходы верны. Если это он, добавьте {choices}."
record.ambiguous: "*Как записаны эти ходы?* Программы называют лунки по-разному, и получаются разные партии. Счёт каждой — на её кнопке."
record.unclosed: "В записи не закрыта скобка {word}. Может быть, обрезан конец?"
record.bad-heading: "Не читается строка `rules:` или `from:`. Скопируйте запись целиком, как её даёт `/record`."
record.bad-position: "Запись начинается с невозможной позиции: {word}"
record.unknown-game: "Это запись игры, которой я не знаю: {word}"
record.wrong-game: "Игру {word} не записывают в формате «{format}». Проверьте игру и формат."
record.needs-rules: "Что это за игра? Назовите её перед ходами: `/review kalah CFb`."
record.has-start: В записи уже есть правила и начальная позиция. Пришлите только её.
record.unwritable: "В этом формате такую партию не записать. Выберите {choices}."
notation.mancala: наши буквы
notation.ogn: OGN из Aualé
notation.playok: PlayOK
notation.playstrategy: PlayStrategy
notation.1-13: лунки 1–6 и 8–13
notation.0-5: лунки 0–5
notation.1-6: лунки 1–6
replay.turn: "*{game}*: последний ход"
replay.game:
  one: "*{game}*: вся партия, {count} ход"
  few: "*{game}*: вся партия, {count} хода"
  many: "*{game}*: вся партия, {count} ходов"
  other: "*{game}*: вся партия, {count} хода"
replay.lap: "Горсть {lap}: {count} из {from}, конец в {to}"
replay.pasu: "🐄 Пасу в {spot}: {side} +{count}"
replay.store: амбаре {side}
replay.cut: "…и так далее, а в конце:"
replay.not-sent: Не удалось отправить файл, поэтому вот то же текстом.

# The coach
outlook.ahead.proved: "Доказано: при лучшей игре вы впереди на {count}."
outlook.ahead.estimate: "Оценка: вы будете впереди примерно на {count}."
outlook.behind.proved: "Доказано: при лучшей игре вы позади на {count}."
outlook.behind.estimate: "Оценка: вы будете позади примерно на {count}."
outlook.level.proved: "Доказано: при лучшей игре ничья."
outlook.level.estimate: "Оценка: выйдет примерно поровну."
outlook.match.won: "При лучшей игре вы выиграете всю партию."
outlook.match.lost: "При лучшей игре всю партию выиграет соперник."
outlook.match.unproved: "Исход всей партии не доказан."
tips.count: "{game}, совет {tip} из {tips}"
learn.which: |
  *Учитесь, играя*: это займёт минуты три.
  Али гули мане — игра Южной Индии с долгими посевами. Калах продают под названием «Манкала», и он самый простой.
learn.step: "*Урок: {game}* · шаг {step} из {steps}"
puzzle.daily: "*Задача дня*"
puzzle.extra: "*Задача*"
puzzle.mistake: "*Снова ход {move}*"
puzzle.task: "Найдите лучший ход."
puzzle.improve: "Вы сыграли *{pit}*. Найдите лучший ход."
puzzle.wrong:
  one: "✗ *{pit}* хуже лучшего хода на {count} зерно."
  few: "✗ *{pit}* хуже лучшего хода на {count} зерна."
  many: "✗ *{pit}* хуже лучшего хода на {count} зёрен."
  other: "✗ *{pit}* хуже лучшего хода на {count} зерна."
puzzle.wrong-later: "✗ *{pit}* хуже для следующих раундов."
puzzle.missed.raid: "Другой ход сразу даёт больше."
puzzle.missed.chain: "Другой ход начинает *цепочку*."
puzzle.missed.relay: "Другой ход даёт *долгий подхват*."
puzzle.missed.tuzdik: "Другой ход ведёт к *туздыку*."
puzzle.missed.trap: "Другой ход окупится следующим."
puzzle.missed.defence: "Другой ход даёт сопернику меньше."
puzzle.missed.distant: "Вся потеря видна лишь позже."
puzzle.solved: "🎉 *Решено!*"
puzzle.solution: "Ответ — *{pit}*."
puzzle.best:
  one: "*{pit}* лучше других ходов на {count} зерно."
  few: "*{pit}* лучше других ходов на {count} зерна."
  many: "*{pit}* лучше других ходов на {count} зёрен."
  other: "*{pit}* лучше других ходов на {count} зерна."
puzzle.basis.proved: "Это доказано."
puzzle.basis.estimate: "Это расчёт, не доказательство."
puzzle.theme.raid: "*Набег*: вы сразу берёте зёрна."
puzzle.theme.chain: "*Цепочка* повторных ходов."
puzzle.theme.relay: "*Долгий подхват*: посев идёт и идёт."
puzzle.theme.tuzdik: "*Туздык*: чужая лунка теперь ваша."
puzzle.theme.trap: "*Ловушка*: она сработает следующим ходом."
puzzle.theme.defence: "*Защита*: после {other} соперник взял бы {seeds}."
puzzle.no-mistake: "При проверке явных ошибок больше не нашлось."
puzzle.streak:
  one: "Серия задач: {count} день (рекорд — {best})."
  few: "Серия задач: {count} дня (рекорд — {best})."
  many: "Серия задач: {count} дней (рекорд — {best})."
  other: "Серия задач: {count} дня (рекорд — {best})."
puzzle.not-clean: "В серию идёт лишь первая попытка."
puzzle.shared: "🧩 {name}: задача по манкале за {date} решена."
puzzle.shared-clean: "🧩 {name}: задача по манкале за {date} решена *с первой попытки*."
puzzle.your-turn: "А вы сможете? {link}"
puzzle.forward: "Перешлите это друзьям: решения там нет."
review.title: Разбор
review.progress: Разбираю… ход {done} из {total}.
review.cost: "{name}: потери — *{whole},{tenths}* зерна за ход."
review.turned: "Перелом — ход {move}: {name} сеет из {pit}."
review.no-turn: "Переломного хода не было."
review.figures.proved: Всё это доказано.
review.figures.estimate: Отчасти это оценка.
review.shallow: Разборов было много сразу, поэтому этот менее глубок. Запросите его позже ещё раз.
review.move: "*Ход {move} из {moves}*"
review.picks: "{name} сейчас посеет из *{pit}*."
review.only-move: Это был единственный ход.
review.best.proved: Лучшего хода не было (доказано).
review.best.estimate: Лучшего хода не видно (оценка).
review.better.proved:
  one: "Ход *{pit}* был лучше на {count} зерно (доказано)."
  few: "Ход *{pit}* был лучше на {count} зерна (доказано)."
  many: "Ход *{pit}* был лучше на {count} зёрен (доказано)."
  other: "Ход *{pit}* был лучше на {count} зерна (доказано)."
review.better.estimate:
  one: "Ход *{pit}* выглядит лучше примерно на {count} зерно (оценка)."
  few: "Ход *{pit}* выглядит лучше примерно на {count} зерна (оценка)."
  many: "Ход *{pit}* выглядит лучше примерно на {count} зёрен (оценка)."
  other: "Ход *{pit}* выглядит лучше примерно на {count} зерна (оценка)."
review.lead.proved: "После {pit} {name} впереди на {count} (доказано)."
review.lead.estimate: "После {pit} {name}: около +{count}."
review.level.proved: "После {pit} ничья (доказано)."
review.level.estimate: "После {pit} примерно равно."
review.match: "{name} может форсированно выиграть всю партию."
review.better-match.proved: "*{pit}* было лучше для следующих раундов (доказано)."
review.better-match.estimate: "*{pit}*, похоже, лучше для следующих раундов (оценка)."
review.plot: "График перевеса оранжевых за раунд: от {low} до {high}."
review.costliest: "Худшие ходы, в зёрнах:"
review.whole-game: "партия"
review.punished.proved: "Наказание: {line}"
review.punished.estimate: "Вероятный ответ: {line}"
study.title: Анализ
study.line.proved: "Лучше всего: {line}"
study.line.estimate: "Вероятно: {line}"
study.match: "Вся партия: {results}"
study.win: "победа"
study.draw: "ничья"
study.loss: "поражение"
study.unproved: "не доказано"
study.values.proved: "*Ходит* {name}. На кнопках — итоговый перевес, он доказан."
study.values.estimate: "*Ходит* {name}. На кнопках — итоговый перевес, с ? — примерный."

# How to play
rules.options: "*Параметры* для `/play`"
rules.house.aliguli: "*Свои правила.* Где-то не берут лунку напротив, а где-то сразу берут лунку, дошедшую до четырёх: это *пасу* 🐄. Выберите свои в `/play`."
rules.house.pallanguzhi: "*Самое честное начало* — по 3, 6 или 8 зёрен в лунке: при лучшей игре разница в первом раунде всего 2 зерна. Если их по 5, начинающий выигрывает его с перевесом в 14."
rules.option: "{name}: {choices} (обычно {default})"
rules.aliguli: |
  Игра из Карнатаки, Южная Индия. У каждого по семь лунок. Зёрна идут против часовой стрелки, а в амбарах лежит только выигранное.

  *Посев.* Возьмите зёрна из своей лунки и кладите по одному в каждую следующую, в обоих рядах. Когда рука опустеет, возьмите зёрна из *следующей* лунки и продолжайте, горсть за горстью.

  *Захват.* Если следующая лунка пуста, вы останавливаетесь: это *саада*. Если в лунке за ней есть зёрна, вы забираете их и те, что напротив, и можете сеять снова, до предела посевов за ход. С пустым рядом ход пропускают.

  *Раунд* кончается, когда остаётся не больше одного зерна; остаток идёт хозяину ряда. Он кончается и после 20 посевов без захвата: это наше правило, а не традиция.

  *Следующий раунд.* Заполните свои лунки выигранным. Лунку, на которую не хватило зёрен, закрывают веточкой и пропускают, пока их не хватит. Кто не может заполнить ни одной, проигрывает. После условленного числа раундов побеждает тот, у кого больше зёрен.
rules.kalah: |
  Эту игру продают под названием «Манкала». У каждого ряд лунок и амбар в его конце. Зёрна идут против часовой стрелки.

  *Посев.* Возьмите зёрна из своей лунки и кладите по одному в каждую следующую и в свой амбар, но не в чужой.

  *Ещё один ход* даётся, если последнее зерно упало в ваш амбар.

  *Захват.* Если оно упало в пустую лунку вашего ряда, оно уходит в ваш амбар вместе с зёрнами напротив. При `always` — даже если напротив пусто; при `occupied` зерно тогда остаётся; при `none` захватов нет.

  *Конец* наступает, когда пустеет любой ряд. Каждый добавляет свой ряд в свой амбар, и побеждает тот, у кого больше зёрен.
rules.avalanche: |
  Доска калаха, с подхватами и без захватов. Зёрна идут против часовой стрелки.

  *Посев.* Возьмите зёрна из своей лунки и кладите по одному в каждую следующую и в свой амбар, но не в чужой.

  *Продолжайте*, если последнее зерно упало к другим зёрнам, в любом ряду: возьмите их все и сейте дальше. Пустая лунка заканчивает ход, а ваш амбар даёт ещё один.

  *Конец* наступает, когда после посева пуст любой ряд. Каждый добавляет свой ряд в свой амбар, и побеждает тот, у кого больше зёрен.
rules.oware: |
  Игра Западной Африки, по правилам абапа. По шесть лунок с четырьмя зёрнами. Зёрна идут против часовой стрелки, а в амбарах лежит только выигранное.

  *Посев.* Возьмите зёрна из своей лунки и кладите по одному в каждую следующую, пропуская исходную.

  *Захват.* Если с последним зерном в чужой лунке стало два или три, вы берёте их, а также все лунки подряд перед ней в том же ряду, где два или три. Ход, который забрал бы все зёрна соперника, *большой шлем*, не берёт ничего.

  *Кормление.* Если другой ряд пуст, ваш посев должен до него дойти.

  *Конец.* Для победы нужно 25 зёрен. Если хода нет или позиция повторилась, каждый забирает свой ряд, и побеждает тот, у кого больше зёрен.
rules.bestemshe: |
  Быстрая игра из Казахстана. По пять лунок с пятью зёрнами. Сеют против часовой стрелки, минуя амбары.

  *Посев.* Одно зерно остаётся в вашей лунке, остальные ложатся по одному в следующие. Одиночное сдвигается на лунку.

  *Захват.* Вы берёте чужую лунку, если с вашим последним зерном в ней стало чётное число.

  *Конец.* 26 зёрен — победа. Если вам нечего сеять или 200 ходов не было захватов, каждый берёт свой ряд. Побеждает тот, у кого больше.
rules.toguz: |
  Игра Казахстана и Кыргызстана. По девять лунок с девятью зёрнами. Зёрна идут против часовой стрелки, а в амбарах лежит только выигранное.

  *Посев.* Возьмите зёрна из своей лунки, первое верните в неё, а остальные кладите по одному в следующие. Одиночное зерно просто сдвигается на лунку.

  *Захват.* Вы берёте чужую лунку, если с вашим последним зерном в ней стало чётное число.

  *Туздык.* Если там стало ровно три, лунка ваша: каждое упавшее в неё зерно идёт в ваш амбар. Туздык может быть только один. По счёту в своём ряду он не может быть девятой лункой или совпадать номером с туздыком соперника.

  *Конец.* Для победы нужно 82 зерна. Если вам нечего сеять или амбары не росли 200 ходов, каждый забирает свой ряд, и побеждает тот, у кого больше зёрен.
rules.pallanguzhi: |
  Игра из Тамилнада. По семь лунок с пятью зёрнами. Сеют против часовой стрелки.

  *Посев.* Возьмите свою лунку и кладите по зерну в каждую следующую. Зёрна кончились? Берите *следующую* лунку. Если она пуста, вы встаёте и забираете лунку за ней.

  *Пасу* 🐄. Лунку, дошедшую до четырёх, сразу берёт хозяин ряда.

  *Раунд* кончается, когда игроку нечем ходить или осталось одно зерно. Каждый берёт свой ряд. Мы кончаем его и после 20 ходов без добычи.

  *Следующий раунд.* Заполните лунки выигранным, остальные закрываются. Кто не заполнит ни одной, проигрывает.
rules.congkak: |
  Игра Малайзии и Индонезии. По семь лунок с семью зёрнами. Сеют по часовой стрелке.

  *Посев.* Возьмите свою лунку и кладите по зерну в следующие и в свой амбар. Последнее упало к другим? Берите их и сейте дальше. В амбар? *Ходите снова*.

  *Захват.* Упало в вашу пустую лунку — берёте его и лунку напротив.

  *Конец*, когда игроку нечем ходить. Каждый берёт свой ряд; у кого больше, тот победил. В новом раунде незаполненные лунки *сгорают* 🔥.

  Начинающий может выиграть за один ход. Наше правило `sowings=3` этого не даёт.
rules.sungka: |
  Игра с Филиппин. По семь лунок с семью зёрнами. Сеют по часовой стрелке.

  *Посев.* Возьмите свою лунку и кладите по зерну в следующие и в свой амбар. Последнее упало к другим? Берите их и сейте дальше. В амбар? *Ходите снова*.

  *Захват.* Упало в вашу пустую лунку, а напротив есть зёрна — берёте обе.

  *Конец*, когда доска пуста; без зёрен ход пропускают. У кого больше, тот победил. В новом раунде незаполненные лунки *сгорают* 🔥.

  Первый ход бывает очень долгим. Наше правило `sowings=3` этого не даёт.
rules.mangala: |
  Игра из Турции. По шесть лунок с четырьмя зёрнами. Сеют против часовой стрелки.

  *Посев.* Возьмите свою лунку. Одно зерно верните, остальные кладите в следующие лунки и в свой амбар. Одиночное зерно просто идёт дальше. Последнее в амбаре — *ходите снова*.

  *Захват.* Чужая лунка ваша, если последнее зерно сделало её чётной. Упало в вашу пустую, а напротив есть зёрна — берёте обе.

  *Конец*, когда пуст любой ряд. *Его хозяин берёт все оставшиеся зёрна*; у кого больше, тот победил.

# Hints, tips and lessons. {pit} is the move to make, and {other} another pit
hint.win:
  one: "Ходите *{pit}*: партия кончится с вашим перевесом в {count} зерно."
  few: "Ходите *{pit}*: партия кончится с вашим перевесом в {count} зерна."
  many: "Ходите *{pit}*: партия кончится с вашим перевесом в {count} зёрен."
  other: "Ходите *{pit}*: партия кончится с вашим перевесом в {count} зерна."
hint.win-round:
  one: "Ходите *{pit}*: раунд кончится с вашим перевесом в {count} зерно."
  few: "Ходите *{pit}*: раунд кончится с вашим перевесом в {count} зерна."
  many: "Ходите *{pit}*: раунд кончится с вашим перевесом в {count} зёрен."
  other: "Ходите *{pit}*: раунд кончится с вашим перевесом в {count} зерна."
hint.feed: "Ходите *{pit}*: у соперника нет зёрен, а этот ход даёт их, как велят правила."
hint.only-move: "Ходите *{pit}*: это ваш единственный ход."
hint.tuzdik: "Ходите *{pit}*: чужая {other} станет вашим *туздыком*, и все зёрна в ней будут вашими."
hint.raid:
  one: "Ходите *{pit}*: это *набег*. Посев кончится в вашей пустой {other} и захватит {count} зерно."
  few: "Ходите *{pit}*: это *набег*. Посев кончится в вашей пустой {other} и захватит {count} зерна."
  many: "Ходите *{pit}*: это *набег*. Посев кончится в вашей пустой {other} и захватит {count} зёрен."
  other: "Ходите *{pit}*: это *набег*. Посев кончится в вашей пустой {other} и захватит {count} зерна."
hint.capture:
  one: "Ходите *{pit}*: вы захватите {count} зерно."
  few: "Ходите *{pit}*: вы захватите {count} зерна."
  many: "Ходите *{pit}*: вы захватите {count} зёрен."
  other: "Ходите *{pit}*: вы захватите {count} зерна."
hint.reap:
  one: "Ходите *{pit}*: захват даст {count} зерно."
  few: "Ходите *{pit}*: захват даст {count} зерна."
  many: "Ходите *{pit}*: захват даст {count} зёрен."
  other: "Ходите *{pit}*: захват даст {count} зерна."
hint.second-sowing:
  one: "Ходите *{pit}*: захват даст {count} зерно, а следующий посев — ещё один захват."
  few: "Ходите *{pit}*: захват даст {count} зерна, а следующий посев — ещё один захват."
  many: "Ходите *{pit}*: захват даст {count} зёрен, а следующий посев — ещё один захват."
  other: "Ходите *{pit}*: захват даст {count} зерна, а следующий посев — ещё один захват."
hint.extra-move: "Ходите *{pit}*: последнее зерно упадёт в ваш амбар, и вы *сходите ещё раз*."
hint.defend:
  one: "Ходите *{pit}*: это снимет угрозу потерять {count} зерно в {other}."
  few: "Ходите *{pit}*: это снимет угрозу потерять {count} зерна в {other}."
  many: "Ходите *{pit}*: это снимет угрозу потерять {count} зёрен в {other}."
  other: "Ходите *{pit}*: это снимет угрозу потерять {count} зерна в {other}."
hint.deny:
  one: "Ходите *{pit}*: сопернику будет нечего брать, а ход {other} отдал бы {count} зерно."
  few: "Ходите *{pit}*: сопернику будет нечего брать, а ход {other} отдал бы {count} зерна."
  many: "Ходите *{pit}*: сопернику будет нечего брать, а ход {other} отдал бы {count} зёрен."
  other: "Ходите *{pit}*: сопернику будет нечего брать, а ход {other} отдал бы {count} зерна."
hint.starve: "Ходите *{pit}*: возьмите соперника *измором*. В чужой ряд ничего не уйдёт, и ни одна ваша лунка до него не достанет."
hint.hoard:
  one: "Ходите *{pit}*: в {other} останется *запас*, {count} зерно. Он ваш, если чужой ряд опустеет первым."
  few: "Ходите *{pit}*: в {other} останется *запас*, {count} зерна. Он ваш, если чужой ряд опустеет первым."
  many: "Ходите *{pit}*: в {other} останется *запас*, {count} зёрен. Он ваш, если чужой ряд опустеет первым."
  other: "Ходите *{pit}*: в {other} останется *запас*, {count} зерна. Он ваш, если чужой ряд опустеет первым."
hint.keep-options: "Ходите *{pit}*: *сохраните выбор*. При любом ответе у вас есть захват или лишний ход."
hint.threaten:
  one: "Ходите *{pit}*: это угроза захватить {count} зерно в {other}."
  few: "Ходите *{pit}*: это угроза захватить {count} зерна в {other}."
  many: "Ходите *{pit}*: это угроза захватить {count} зёрен в {other}."
  other: "Ходите *{pit}*: это угроза захватить {count} зерна в {other}."
hint.bank:
  one: "Ходите *{pit}*: по пути вы положите в амбар {count} зерно."
  few: "Ходите *{pit}*: по пути вы положите в амбар {count} зерна."
  many: "Ходите *{pit}*: по пути вы положите в амбар {count} зёрен."
  other: "Ходите *{pit}*: по пути вы положите в амбар {count} зерна."
hint.pasu: "Ходите *{pit}*: лунка заполнится (*пасу*), и вы возьмёте {count}."
hint.lookahead: "Ходите *{pit}*: сейчас это ничего не берёт, но лучшего хода я не вижу."
hint.next-round: "Ходите *{pit}*: так следующий раунд начнётся для вас лучше всего."

tip.reap-both.title: Две лунки за один захват
tip.reap-both.text:
  one: "Захват берёт и лунку напротив, поэтому цельтесь в пару, полную с обеих сторон. Здесь ход *{pit}* берёт обе лунки {other}: {count} зерно."
  few: "Захват берёт и лунку напротив, поэтому цельтесь в пару, полную с обеих сторон. Здесь ход *{pit}* берёт обе лунки {other}: {count} зерна."
  many: "Захват берёт и лунку напротив, поэтому цельтесь в пару, полную с обеих сторон. Здесь ход *{pit}* берёт обе лунки {other}: {count} зёрен."
  other: "Захват берёт и лунку напротив, поэтому цельтесь в пару, полную с обеих сторон. Здесь ход *{pit}* берёт обе лунки {other}: {count} зерна."
tip.borrow.title: Сейте чужими зёрнами
tip.borrow.text:
  one: "Подхват берёт и чужие лунки, поэтому считайте дальше первой горсти. Здесь ход *{pit}* подхватывает чужую {other}, идёт дальше и пожинает {count} зерно."
  few: "Подхват берёт и чужие лунки, поэтому считайте дальше первой горсти. Здесь ход *{pit}* подхватывает чужую {other}, идёт дальше и пожинает {count} зерна."
  many: "Подхват берёт и чужие лунки, поэтому считайте дальше первой горсти. Здесь ход *{pit}* подхватывает чужую {other}, идёт дальше и пожинает {count} зёрен."
  other: "Подхват берёт и чужие лунки, поэтому считайте дальше первой горсти. Здесь ход *{pit}* подхватывает чужую {other}, идёт дальше и пожинает {count} зерна."
tip.small-first.title: Планируйте оба посева
tip.small-first.text:
  one: "Самый большой захват — не всегда лучшее начало. Здесь ход *{pit}* берёт немного и готовит *{other}*: {count} зерно за два посева, больше, чем любым другим путём."
  few: "Самый большой захват — не всегда лучшее начало. Здесь ход *{pit}* берёт немного и готовит *{other}*: {count} зерна за два посева, больше, чем любым другим путём."
  many: "Самый большой захват — не всегда лучшее начало. Здесь ход *{pit}* берёт немного и готовит *{other}*: {count} зёрен за два посева, больше, чем любым другим путём."
  other: "Самый большой захват — не всегда лучшее начало. Здесь ход *{pit}* берёт немного и готовит *{other}*: {count} зерна за два посева, больше, чем любым другим путём."
tip.leave-nothing.title: Ничего не оставляйте
tip.leave-nothing.text:
  one: "Если брать нечего, смотрите, что вы оставляете. После {other} соперник возьмёт {count} зерно. После *{pit}* — ничего."
  few: "Если брать нечего, смотрите, что вы оставляете. После {other} соперник возьмёт {count} зерна. После *{pit}* — ничего."
  many: "Если брать нечего, смотрите, что вы оставляете. После {other} соперник возьмёт {count} зёрен. После *{pit}* — ничего."
  other: "Если брать нечего, смотрите, что вы оставляете. После {other} соперник возьмёт {count} зерна. После *{pit}* — ничего."
tip.hoard.title: Копите
tip.hoard.text:
  one: "Дайте одной лунке расти. Если у соперника зёрна кончатся раньше, вся она ваша. Здесь ход *{pit}* выигрывает, а посеять {count} зерно из {other} — значит проиграть."
  few: "Дайте одной лунке расти. Если у соперника зёрна кончатся раньше, вся она ваша. Здесь ход *{pit}* выигрывает, а посеять {count} зерна из {other} — значит проиграть."
  many: "Дайте одной лунке расти. Если у соперника зёрна кончатся раньше, вся она ваша. Здесь ход *{pit}* выигрывает, а посеять {count} зёрен из {other} — значит проиграть."
  other: "Дайте одной лунке расти. Если у соперника зёрна кончатся раньше, вся она ваша. Здесь ход *{pit}* выигрывает, а посеять {count} зерна из {other} — значит проиграть."
tip.raid.title: Набег
tip.raid.text:
  one: "Закончите посев в своей пустой лунке напротив полной. Здесь ход *{pit}* кончается в вашей пустой {other} и захватывает {count} зерно."
  few: "Закончите посев в своей пустой лунке напротив полной. Здесь ход *{pit}* кончается в вашей пустой {other} и захватывает {count} зерна."
  many: "Закончите посев в своей пустой лунке напротив полной. Здесь ход *{pit}* кончается в вашей пустой {other} и захватывает {count} зёрен."
  other: "Закончите посев в своей пустой лунке напротив полной. Здесь ход *{pit}* кончается в вашей пустой {other} и захватывает {count} зерна."
tip.keep-options.title: Сохраняйте выбор
tip.keep-options.text: Как в шахматах, держите наготове хороший ответ на всё. После *{pit}* у вас есть захват при любом ходе соперника, а другие ходы не выигрывают.
tip.starve.title: Берите измором
tip.starve.text: Держите лунки такими, чтобы посев не шёл дальше амбара. Сопернику ничего не достаётся, а точный счёт даёт лишние ходы. Здесь ход *{pit}* так и выигрывает, а {other} переполняет лунку и проигрывает.
tip.ride.title: Пользуйтесь подхватом
tip.ride.text: Попав к зёрнам, вы сеете дальше, так что ищите цепочку до своего амбара. Здесь ход *{pit}* попадает в {other}, подхватывает её, кончается в амбаре и даёт ещё один ход.
tip.chain.title: Захватывайте цепочкой
tip.chain.text:
  one: "Ищите соседние чужие лунки с одним или двумя зёрнами. Здесь ход *{pit}* кончается в чужой {other} и берёт сразу три лунки: {count} зерно."
  few: "Ищите соседние чужие лунки с одним или двумя зёрнами. Здесь ход *{pit}* кончается в чужой {other} и берёт сразу три лунки: {count} зерна."
  many: "Ищите соседние чужие лунки с одним или двумя зёрнами. Здесь ход *{pit}* кончается в чужой {other} и берёт сразу три лунки: {count} зёрен."
  other: "Ищите соседние чужие лунки с одним или двумя зёрнами. Здесь ход *{pit}* кончается в чужой {other} и берёт сразу три лунки: {count} зерна."
tip.guard.title: Берегите единицы и двойки
tip.guard.text:
  one: "Ваша лунка с одним или двумя зёрнами — мишень. Здесь посев из чужой {other} готов попасть в вашу {pit} и взять {count} зерно. Сходите *{pit}* первыми, и захвата не будет."
  few: "Ваша лунка с одним или двумя зёрнами — мишень. Здесь посев из чужой {other} готов попасть в вашу {pit} и взять {count} зерна. Сходите *{pit}* первыми, и захвата не будет."
  many: "Ваша лунка с одним или двумя зёрнами — мишень. Здесь посев из чужой {other} готов попасть в вашу {pit} и взять {count} зёрен. Сходите *{pit}* первыми, и захвата не будет."
  other: "Ваша лунка с одним или двумя зёрнами — мишень. Здесь посев из чужой {other} готов попасть в вашу {pit} и взять {count} зерна. Сходите *{pit}* первыми, и захвата не будет."
tip.make-even.title: Охотьтесь на нечётные лунки
tip.make-even.text:
  one: "Последнее зерно делает нечётную лунку чётной, а это захват. Здесь ход *{pit}* кончается в чужой {other} и берёт {count} зерно."
  few: "Последнее зерно делает нечётную лунку чётной, а это захват. Здесь ход *{pit}* кончается в чужой {other} и берёт {count} зерна."
  many: "Последнее зерно делает нечётную лунку чётной, а это захват. Здесь ход *{pit}* кончается в чужой {other} и берёт {count} зёрен."
  other: "Последнее зерно делает нечётную лунку чётной, а это захват. Здесь ход *{pit}* кончается в чужой {other} и берёт {count} зерна."
tip.tuzdik.title: Возьмите туздык
tip.tuzdik.text: "Закончите посев в чужой лунке с двумя зёрнами, и она будет кормить вас до конца партии. Здесь ход *{pit}* делает чужую {other} вашим туздыком: каждое зерно из неё идёт в ваш амбар."
tip.calve.title: "Смотрите, чьё пасу"
tip.calve.text: "Лунке с тремя не хватает зерна до пасу, а берёт его хозяин ряда. Здесь *{pit}* наполняет вашу лунку, а {other} подарит сопернику четыре зерна."
tip.run-out.title: "Опустейте первым"
tip.run-out.text: "Кто опустошил свой ряд, берёт чужой. Здесь *{pit}* даёт ещё ход, затем {other} делает захват и опустошает ваш ряд: последние {count} тоже ваши."

lesson.sow.ask: "У каждого есть ряд лунок и амбар. Побеждает тот, кто соберёт больше зёрен. Чтобы *сеять*, выберите свою лунку: её зёрна по одному лягут в следующие лунки и в ваш амбар. Попробуйте *{pit}*."
lesson.sow.wrong: Так тоже можно, но начните с *{pit}* — лунки рядом с вашим амбаром.
lesson.sow.done: Одно зерно упало в ваш амбар, где ему ничто не грозит. Второе ушло дальше, в ряд соперника.
lesson.extra-move.ask: "Ход соперника сделан. Теперь хитрость: если *последнее* зерно падает в ваш амбар, вы *ходите ещё раз*. В какой лунке зёрен ровно столько, сколько нужно?"
lesson.extra-move.wrong: "Последнее зерно должно упасть точно в амбар. Считайте по шагу на зерно: в *{pit}* два зерна, и до амбара два шага."
lesson.extra-move.done: Точно в амбар, значит, снова ваш ход!
lesson.capture.ask: Если последнее зерно падает в *пустую лунку вашего ряда*, вы *захватываете* его и все зёрна напротив. Одна лунка у вас только что опустела. Сможете попасть в неё?
lesson.capture.wrong: Найдите свою пустую лунку напротив четырёх зёрен и считайте назад. Посев из *{pit}* кончается как раз там.
lesson.capture.done: Захват! Ваше зерно и четыре напротив уходят в ваш амбар.
lesson.ending.ask: Ход соперника сделан, и в чужом ряду осталась одна лунка с зёрнами. Партия *кончается*, когда пустеет любой ряд, а остаток вашего ряда идёт вам. Захватите последние чужие зёрна.
lesson.ending.wrong: Последние зёрна соперника лежат напротив вашей пустой лунки. Туда попадёт единственное зерно из *{pit}*.
lesson.ending.done: Чужой ряд пуст, поэтому зёрна вашего ряда тоже ваши. Вы победили, 32:16! Вот и весь калах.
lesson.stop.ask: "У каждого есть ряд лунок. Раунд выигрывает тот, кто соберёт больше зёрен. Чтобы *сеять*, выберите свою лунку: её зёрна по одному лягут в следующие лунки, по обоим рядам. Попробуйте *{pit}*."
lesson.stop.wrong: До таких ходов мы ещё дойдём. Начните с *{pit}* и посмотрите, куда лягут три зерна.
lesson.stop.done: Три зерна, три лунки. *Следующая* лунка была пуста, и посев остановился.
lesson.relay.ask: "Ход соперника сделан. Если в лунке *после* вашего последнего зерна что-то есть, вы берёте эти зёрна и сеете дальше: это *подхват*. Какая лунка его даст?"
lesson.relay.wrong: Там лунка после последнего зерна пуста, и вы остановитесь. Посев из *{pit}* кончается прямо перед лункой с зёрнами.
lesson.relay.done: Подхват! Вы взяли зёрна из следующей лунки и дошли до пустой. Подхваты берут из обоих рядов и могут обойти доску много раз.
lesson.reap.ask: Ход соперника сделан. Пора добывать зёрна. Когда посев остановился, смотрите *сразу за пустую лунку*. Если там есть зёрна, вы *захватываете* их и те, что напротив. Такая остановка называется *саада*. Найдите лунку, которая даст захват.
lesson.reap.wrong: "Нужен такой узор: ваше последнее зерно, одна пустая лунка, затем лунка с зёрнами. Его даёт *{pit}*."
lesson.reap.done: Вы собрали зёрна из лунки за пустой и из лунки напротив. Они уходят в ваш амбар.
lesson.second-sowing.ask: Захват даёт *второй посев*, так что ход ещё ваш. Сможете собрать ещё?
lesson.second-sowing.wrong: "Ищите тот же узор: последнее зерно, одна пустая лунка, затем зёрна. Его даёт *{pit}*."
lesson.second-sowing.done: Ещё пять зёрен! Больше двух посевов за ход нельзя, поэтому теперь ходит соперник.
lesson.twigs.ask: Ход соперника сделан. *Раунд кончается*, когда на доске остаётся одно зерно или ни одного. Ещё один захват закончит его.
lesson.twigs.wrong: Так на доске останется слишком много зёрен. Ход *{pit}* соберёт обе лунки, которые ещё полны.
lesson.twigs.done: Раунд ваш, 44:26! Каждый заполняет лунки из своего амбара, по пять зёрен. Сопернику не хватает на две, и на этот раунд их закрывают *веточки*. Кто не может заполнить ни одной лунки, проигрывает партию.
lesson.avalanche-sow.ask: "Соберите в амбаре больше зёрен. Чтобы *сеять*, выберите свою лунку: её зёрна по одному лягут в следующие лунки и в ваш амбар. Попробуйте *{pit}*."
lesson.avalanche-sow.wrong: "До таких ходов мы ещё дойдём. Начните с *{pit}* и посмотрите, куда лягут пять зёрен."
lesson.avalanche-sow.done: "Одно зерно упало в ваш амбар, где ему ничто не грозит. Последнее легло в *пустую* лунку, и на этом ход окончен."
lesson.avalanche-relay.ask: "Ход соперника сделан. Если последнее зерно падает *на другие зёрна*, вы берёте их все и сеете дальше: это *подхват*. Какая лунка его даст?"
lesson.avalanche-relay.wrong: "Последнее зерно должно упасть в непустую лунку любого ряда. Три зерна из *{pit}* как раз доходят до ряда соперника."
lesson.avalanche-relay.done: Подхват! Вы взяли зёрна из чужой лунки и дошли до пустой. Подхваты могут обойти доску много раз.
lesson.avalanche-store.ask: "Ход соперника сделан. Если *последнее* зерно падает в ваш амбар, вы *ходите ещё раз*. В какой лунке зёрен ровно столько, сколько нужно?"
lesson.avalanche-store.wrong: "Считайте по шагу на зерно: в *{pit}* три зерна, и до амбара три шага."
lesson.avalanche-store.done: Точно в амбар, значит, снова ваш ход!
lesson.avalanche-ending.ask: "Партия *кончается*, когда пустеет любой ряд, и каждый забирает остаток своего. Вы впереди. Опустошите свой ряд одним ходом."
lesson.avalanche-ending.wrong: "Так в вашем ряду останется зерно. Зерно из *{pit}* упадёт в соседнюю лунку, и подхват унесёт все."
lesson.avalanche-ending.done: "Ваш ряд пуст, а соперник забирает свой. Вы победили, 25:23! Вот и вся «Лавина»."
lesson.oware-sow.ask: "Для победы нужно 25 зёрен. Чтобы *сеять*, выберите свою лунку: её зёрна по одному лягут в следующие лунки обоих рядов. Попробуйте *{pit}*."
lesson.oware-sow.wrong: "До таких ходов мы ещё дойдём. Начните с *{pit}* и посмотрите, куда лягут три зерна."
lesson.oware-sow.done: "Все три ушли в ряд соперника. В амбары не сеют: там лежит только захваченное."
lesson.oware-capture.ask: "Ход соперника сделан. Если с вашим последним зерном в чужой лунке станет *два или три*, вы её *захватываете*. Какая лунка это даст?"
lesson.oware-capture.wrong: "Последнее зерно должно упасть на одно или два чужих. Четыре зерна из *{pit}* кончаются в чужой лунке с двумя."
lesson.oware-capture.done: С вашим зерном стало три, и все три уходят в ваш амбар.
lesson.oware-chain.ask: "Ход соперника сделан. Захват забирает и чужие лунки *прямо перед этой*, пока в них два или три зерна. Возьмите две лунки сразу."
lesson.oware-chain.wrong: "Посмотрите на два одиночных чужих зерна рядом. После посева из *{pit}* в обеих лунках станет по два."
lesson.oware-chain.done: "Две лунки сразу! Но морить голодом нельзя: ход, который забрал бы *все* чужие зёрна, не берёт ничего, а в пустой чужой ряд сеять обязательно."
lesson.oware-ending.ask: "Ход соперника сделан. У вас 22 зерна, а *25 — это победа*. Найдите захват."
lesson.oware-ending.wrong: "В чужую лунку с двумя нужно ещё одно зерно, причём ваше последнее. Посев из *{pit}* кончается как раз там."
lesson.oware-ending.done: Теперь их 25, больше половины. Вы победили! Можно играть в овари.
lesson.toguz-sow.ask: "Нужно 82 зерна. Чтобы *сеять*, выберите свою лунку: *первое* зерно вернётся в неё, остальные лягут в следующие. Попробуйте *{pit}*."
lesson.toguz-sow.wrong: "До таких ходов мы ещё дойдём. Начните с *{pit}* и посмотрите, куда лягут четыре зерна."
lesson.toguz-sow.done: "Одно зерно осталось, три пошли дальше. *Одиночное* зерно просто переходит в следующую лунку. В амбары не сеют."
lesson.toguz-capture.ask: "Ход соперника сделан. Если с вашим последним зерном в чужой лунке станет *чётное* число, вы её *захватываете*. Какая лунка это даст?"
lesson.toguz-capture.wrong: "Последнее зерно должно упасть в чужую лунку с нечётным числом. Пять зёрен из *{pit}* кончаются в лунке с пятью."
lesson.toguz-capture.done: С вашим зерном стало шесть, и все шесть уходят в ваш амбар.
lesson.toguz-tuzdik.ask: "Ход соперника сделан. Если с вашим последним зерном в чужой лунке станет ровно *три*, она будет вашим *туздыком*. Получится?"
lesson.toguz-tuzdik.wrong: "Найдите чужую лунку с двумя зёрнами. Одиночное зерно из *{pit}* делает один шаг и попадает в неё."
lesson.toguz-tuzdik.done: Туздык! Три его зерна ваши, как и все, что упадут туда потом. Туздык бывает только один, и не в девятой лунке.
lesson.toguz-ending.ask: "Ход соперника сделан. У вас 81 зерно, а *82 — это победа*. Положите зерно в свой туздык."
lesson.toguz-ending.wrong: "Так до туздыка не дойти. Только из *{pit}* хватит зёрен до чужого ряда."
lesson.toguz-ending.done: Туздык отправил это зерно в ваш амбар. Теперь их 82, и вы победили! Можно играть в тогыз кумалак.
lesson.pasu.ask: "Ход соперника сделан. Лунка, дошедшая до *четырёх*, — это *пасу*, корова; её берёт хозяин ряда. Сделайте пасу в своём ряду."
lesson.pasu.wrong: "Вашей лунке с тремя нужно ещё зерно. *{pit}* кладёт его туда по пути."
lesson.pasu.done: "Пасу! Четыре зерна ушли в ваш амбар, а посев продолжился."
lesson.reap-one.ask: "Ход соперника сделан. Встав у пустой лунки, вы *берёте* лунку сразу за ней. Найдите такой ход."
lesson.reap-one.wrong: "Нужно так: последнее зерно, одна пустая лунка, затем лунка с зёрнами. Это даёт *{pit}*."
lesson.reap-one.done: "Захват! Лунка напротив остаётся. Раунд кончается, когда игроку нечем ходить; у кого больше, тот выиграл. Теперь вы знаете паллангужи."
lesson.congkak-relay.ask: "Ход соперника сделан. Если последнее зерно падает *на другие зёрна*, вы берёте их все и сеете дальше: это *подхват*. Какая лунка его даст?"
lesson.congkak-relay.wrong: "Последнее зерно должно упасть в непустую лунку любого ряда. Три зерна из *{pit}* как раз доходят до ряда соперника."
lesson.congkak-relay.done: "Вы взяли чужую лунку и сеяли до пустой. Так можно пройти много кругов. Соберите больше половины зёрен — и вы победили."
lesson.mangala-sow.ask: "Соберите в амбаре больше зёрен. Чтобы *сеять*, выберите свою лунку: *первое* зерно вернётся в неё, остальные лягут в следующие и в амбар. Попробуйте *{pit}*."
lesson.mangala-sow.wrong: "До таких ходов мы ещё дойдём. Начните с *{pit}* и посмотрите, куда лягут четыре зерна."
lesson.mangala-sow.done: "Одно зерно осталось, одно упало в амбар, два ушли в чужой ряд."
lesson.mangala-store.ask: "Ход соперника сделан. Если *последнее* зерно падает в амбар, вы *ходите ещё раз*. Одиночное зерно идёт на шаг. Какая лунка подходит?"
lesson.mangala-store.wrong: "Одиночному зерну в *{pit}* до амбара один шаг."
lesson.mangala-store.done: Точно в амбар, значит, снова ваш ход!
lesson.mangala-even.ask: "Ход соперника сделан. Если с вашим последним зерном в чужой лунке станет *чётное* число, вы её *захватываете*. Какая лунка это даст?"
lesson.mangala-even.wrong: "Последнее зерно должно упасть в чужую лунку с нечётным числом. Пять зёрен из *{pit}* кончаются в лунке с пятью."
lesson.mangala-even.done: "Стало шесть, и все они ваши. Последнее правило: кто *опустошил свой ряд*, кончает партию и берёт все оставшиеся зёрна. Теперь вы знаете мангалу."
lesson.bestemshe-sow.ask: "Нужно 26 зёрен. Чтобы *сеять*, выберите свою лунку: *первое* зерно вернётся в неё, остальные лягут в следующие. Попробуйте *{pit}*."
lesson.bestemshe-sow.wrong: "До таких ходов мы ещё дойдём. Начните с *{pit}* и посмотрите, куда лягут четыре зерна."
lesson.bestemshe-sow.done: "Одно зерно осталось, три пошли дальше. *Одиночное* зерно просто переходит в следующую лунку. В амбары не сеют."
lesson.bestemshe-ending.ask: "Ход соперника сделан. У вас 22 зерна, а *26 — победа*. Найдите захват."
lesson.bestemshe-ending.wrong: "В чужую лунку с тремя должно упасть ваше последнее зерно. *{pit}* кончается как раз там."
lesson.bestemshe-ending.done: "Стало 26, больше половины. Вы победили! Теперь вы знаете бестемше."
