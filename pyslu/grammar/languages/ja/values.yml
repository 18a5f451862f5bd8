# What Japanese adds to CLDR and the shared grammar. The samples are model-written.
complete: true
samples:
  number: [二, "3", 五, 十二, "40", 二十五, "250", 百, "2.5", 1万]
  ordinal: [一番目, 2番目, 第三, 5つ目, 十番目]
  time: [7時, 午後6時半, 朝八時, "18:30", 夜10時, 正午, 6時15分]
  date: [明日, 今日, 金曜日, 来週の月曜日, 6月5日, 明後日, 3日後]
  datetime: [明日の朝7時, 金曜日の正午, 10分後, 今夜8時, 6月5日の午後6時半, 明日, 午後5時]
  duration: [10分, 1時間, 30秒, 一時間半, 3日間, 五分間]
  interval: [今週末, 来週, 明日の午前, 今夜, 先月, 2時から4時まで]
  money: [500円, 三千円, 20ドル, 1万円]
  percentage: [40%, 50パーセント, 五パーセント]
  temperature: [21度, 十九度, 摂氏18度, マイナス5度]
  yes_no: [はい, いいえ, うん, お願いします, 違います, いらない]
words:
  of: [の]
  point: [(点|てん)]
  dozen: [ダース]
  percent: [(パーセント|パー)]
  degree: [度]
  cent: [セント]
  second: ["秒 [間]"]
  minute: ["分 [間]"]
  day: [日間]
  week: [週]
  month: ["(か|ヶ|カ|ケ|ヵ|箇) 月 [間]"]
  year: [年間]
  few: [(数|何)]
  later: [(後|経ったら)]
  ago_after: [前]
  noon: [正午]
  midnight: [(真夜中|深夜零時)]
  sharp: [(ちょうど|丁度)]
  am: [(午前|am)]
  pm: [(午後|pm)]
  now: [(今すぐ|ただいま|現在|すぐ)]
  this: [(この|今度の)]
  next: [次の]
  last: [(前の|この前の)]
  weekend: [週末]
  until: [から]
  thanks: ["(お願い [します]|ありがとう [ございます]|です)"]
rules:
  # Numbers in kana. A figure by itself is left out, since "に" and "ご" are common words.
  kana:
    - "(いち|いっ) -> n=1"
    - "に -> n=2"
    - "さん -> n=3"
    - "(よん|よ) -> n=4"
    - "ご -> n=5"
    - "(ろく|ろっ) -> n=6"
    - "(なな|しち) -> n=7"
    - "(はち|はっ) -> n=8"
    - "きゅう -> n=9"
  kana_place:
    - "(じゅう|じゅっ|じっ) -> n=10"
    - "(ひゃく|びゃく|ぴゃく) -> n=100"
    - "!ま > (せん|ぜん) -> n=1000"
  kana_number:
    - "[{kana}] {kana_place} [{kana}|{kana_number}] -> n=(a+(a==0))*b+c+d if d<b and a!=1 and (a or c or d or b<1000)"
  figure:
    - "{spelt} -> digits=1 if a<10"
    - "(〇|零|ゼロ) -> n=0, digits=1"
  figures:  # read one by one
    - "{figure} ({figure}|{figures}) -> n=a*10**(b.digits+c.digits)+b+c, digits=b.digits+c.digits+1 if c.digits<14"
  group:
    - "{kana_number}"
    - "{figures} -> if a.digits>=3"
    - "(ゼロ|零) -> n=0"
    - "{digits} 千 [{group}] -> n=a*1000+b, digits=0 if a<10 and b<1000"
    - "{digits} 百 [{small}] -> n=a*100+b, digits=0 if a<10"
    - "{spelt} (零|〇) {spelt} -> n=a+b if a>=100 and a%100==0 and b*10<a and a<1e4"
    - "({spelt}|{figures}) · ({figure}|{figures}) -> n=a+b+(c+d)/10**(c.digits+d.digits), digits=0"
  wide_groups:  # with a wide comma, which is no token. Two groups may still be two numbers.
    - "{digits} {digits} {digits} -> n=a*1e6+b*1e3+c if 0<a and a.digits<=3 and b.digits==3 and c.digits==3"
    - "{wide_groups} {digits} -> n=a*1000+b if b.digits==3 and a<1e12"
  numeral:
    - "{wide_groups} -> digits=0"
  scale:
    - "(万|まん) -> n=1e4"
    - "(億|おく) -> n=1e8"
  unsigned:
    - "{group} {scale} (零|〇) {unsigned} -> n=a*b+c, digits=0 if c<b"
    - "{group} {scale} {unsigned} -> n=a*b+c, digits=0 if c<b"
    - "{group} 分の {group} -> n=b/a, digits=0"
    - "{kana} {scale} [{unsigned}] -> n=a*b+c if c<b"
    - "半ダース -> n=6"
    - "{group} と {group} 分の {group} -> n=a+c/b, digits=0 if c<b"
  counted:
    - "(一つ|ひとつ|ひとり) -> n=1"
    - "(二つ|ふたつ|ふたり) -> n=2"
    - "みっつ -> n=3"
    - "よっつ -> n=4"
    - "いつつ -> n=5"
    - "むっつ -> n=6"
    - "ななつ -> n=7"
    - "やっつ -> n=8"
    - "ここのつ -> n=9"
  number:
    - "{counted}"
    - "負の {unsigned} -> n=-a"
  loose_number:
    - "{number} (つ|個|人|名|枚|本|台|回|杯|件|冊)"
    - "半分 -> n=0.5"
  ordinal:
    - "第 {unsigned} [番|回|位] [目]"
    - "{unsigned} (番 [目]|番め|位|等|(つ|個|回|人|曲|件|本|枚|度|代) (目|め)|着)"
    - "{counted} (目|め)"
    - "最初 -> n=1"

  # Quantities
  percentage:
    - "{small} 割 [{small} 分] -> n=a*10+b, unit='percent' if a<=10"
  loose_percentage:
    - "半分 -> n=50, unit='percent'"
  temperature:
    - "摂氏 {number} 度 -> unit='celsius'"
    - "華氏 {number} 度 -> unit='fahrenheit'"
    - "{number} 度 {small} 分 -> n=a+b/10, unit='degree' if b<10 and a>0"
    - "(氷点下|零下) {temperature} -> n=-a if a>0"
  currency_sign:
    - "¥ -> unit='JPY'"
  currency:
    - "円 -> unit='JPY'"
    - "ドル -> unit='USD'"
    - "ポンド -> unit='GBP'"
    - "元 -> unit='CNY'"
    - "ウォン -> unit='KRW'"

  # Durations
  length:
    - "{unsigned} {unit} 半 -> years=(a+0.5)*b.years, months=(a+0.5)*b.months, days=(a+0.5)*b.days, seconds=(a+0.5)*b.seconds"
    - "半 {unit} -> years=a.years/2, months=a.months/2, days=a.days/2, seconds=a.seconds/2"
    - "半月 [間] -> days=15"
    - "((一|1) 日中|終日) -> days=1"
  from_now:
    - "(あと|後|今から) {duration} [後|で] -> today=1"
    - "{duration} (あと|で|したら) -> today=1"

  # Times of day
  clock:
    - "{hour} 時半 -> minute=30"
    - "{hour} 時 {small} 分前 -> minute=-b if b<30"
    - "(零|〇) 時 -> hour=0"
  time:  # people say the hours of the afternoon as 1 to 11, also where a clock shows 13 to 23
    - "{written_time}"
  part:
    - "(朝|早朝|朝方) -> part_start=4, part_end=12"
    - "午前中 -> part_start=4, part_end=12"
    - "(昼|お昼|昼間) -> part_start=11, part_end=14"
    - "夕方 -> part_start=15, part_end=19"
    - "(夜|晩) -> part_start=18, part_end=30"
    - "夜中 -> part_start=21, part_end=30"
    - "深夜 -> part_start=21, part_end=30"
  marked_time:
    - "{part} の {clock} -> if not (b.hour==12 and a.part_end==12)"
    - "{meridiem} の {clock} -> if b.hour<=12 or a.pm"
    - "午後 (0|零|〇) 時 [{small} 分] -> hour=12, pm=1, minute=a"

  # Dates
  weekday:
    - "月曜 -> weekday=1"
    - "火曜 -> weekday=2"
    - "水曜 -> weekday=3"
    - "木曜 -> weekday=4"
    - "金曜 -> weekday=5"
    - "土曜 -> weekday=6"
    - "日曜 -> weekday=7"
  near_day:
    - "(本日|きょう) -> today=1"
    - "(あした|あす|翌日|次の日) -> today=1, days=1"
    - "あさって -> today=1, days=2"
    - "(しあさって|明々後日) -> today=1, days=3"
    - "(きのう|前日|前の日) -> today=1, days=-1"
    - "おととい -> today=1, days=-2"
  which_week:
    - "翌週 -> week_shift=1"
    - "再来週 -> week_shift=2"
    - "前週 -> week_shift=-1"
    - "先々週 -> week_shift=-2"
  which_month:
    - "翌月 -> month_shift=1"
    - "再来月 -> month_shift=2"
    - "先々月 -> month_shift=-2"
  which_year:
    - "(去年|前年) -> year_shift=-1"
    - "翌年 -> year_shift=1"
    - "再来年 -> year_shift=2"
    - "(一昨年|おととし) -> year_shift=-2"
  year:
    - "{figures} 年 -> year=a if a.digits==4"
    - "令和 {small} 年 -> year=2018+a"
    - "令和元年 -> year=2019"
    - "平成 {small} 年 -> year=1988+a"
    - "昭和 {small} 年 -> year=1925+a"
  holiday:
    - "(元日|元旦|[お] 正月) -> month=1, day=1"
    - "成人の日 -> month=1, weekday=1, nth=2"
    - "建国記念 [の] 日 -> month=2, day=11"
    - "バレンタイン [デー] -> month=2, day=14"
    - "(ひな祭り|雛祭り) -> month=3, day=3"
    - "ホワイトデー -> month=3, day=14"
    - "昭和の日 -> month=4, day=29"
    - "憲法記念日 -> month=5, day=3"
    - "みどりの日 -> month=5, day=4"
    - "(こども|子供) の日 -> month=5, day=5"
    - "母の日 -> month=5, weekday=7, nth=2"
    - "父の日 -> month=6, weekday=7, nth=3"
    - "七夕 -> month=7, day=7"
    - "海の日 -> month=7, weekday=1, nth=3"
    - "山の日 -> month=8, day=11"
    - "敬老の日 -> month=9, weekday=1, nth=3"
    - "(スポーツ|体育) の日 -> month=10, weekday=1, nth=2"
    - "(ハロウィン|ハロウィーン) -> month=10, day=31"
    - "文化の日 -> month=11, day=3"
    - "勤労感謝の日 -> month=11, day=23"
    - "クリスマス (イブ|イヴ) -> month=12, day=24"
    - "クリスマス -> month=12, day=25"
    - "(大晦日|大みそか) -> month=12, day=31"
  yearly:
    - "{month} の {nth_day}"
    - "{month} [の] (末 [日]|最終日) -> day=-1"
    - "{month} [の] {ordinal} {weekday} -> nth=b if b<=5"
    - "{month} [の] (最終|最後の) {weekday} -> nth=-1"
  calendar_day:
    - "{which_month} [の] (末 [日]|最終日) -> day=-1"
    - "{which_month} [の] {ordinal} {weekday} -> nth=b if b<=5"
    - "{small} 日 [の] [{weekday}] -> day=a if 1<=a<=31"
    - "月末 -> month_shift=0, day=-1"
    - "{which_month} [の] (最終|最後の) {weekday} -> nth=-1"
    - "ついたち -> day=1"
  date:
    - "{calendar_day} の {weekday}"
    - "{date} (から|の) {duration} 後 -> if b.seconds==0"
    - "{date} (から|の) {backward} 前 -> if b.seconds==0"
    - "{date} の (翌日|次の日) -> days=a.days+1"
    - "{date} の (前日|前の日) -> days=a.days-1"
  dated_part:
    - "{date} の {part}"
    - "{date} [の] 午前 -> part_start=4, part_end=12"
    - "{date} [の] 午後 -> part_start=12, part_end=18"
    - "(今朝|けさ) -> today=1, part_start=4, part_end=12"
    - "(今夜|今晩) -> today=1, part_start=18, part_end=30"
    - "明朝 -> today=1, days=1, part_start=4, part_end=12"
    - "明晩 -> today=1, days=1, part_start=18, part_end=30"
    - "(昨夜|昨晩|ゆうべ) -> today=1, days=-1, part_start=18, part_end=30"
  datetime:
    - "(({near_day}|{week_day}) 中|{date} (の終わり|いっぱい)) -> hour=23, minute=59, second=59"

  # Intervals
  period:
    - "{which_week} 末 -> grain=2"
    - "{which_week} の週末 -> grain=2"
    - "{which_year} [の] {month} -> grain=3"
    - "{digits} 年 -> year=a, grain=4 if a.digits==4"
    - "{month} -> grain=3"
  range:
    - "{point} (から|~) {point} (まで|の間) -> start=ref(a), end=ref(b)"
    - "{point} から {duration} -> start=ref(a), end=ref(b), grain=7"
    - "{point} (以降|から) -> start=ref(a)"
    - "{point} (より後|の後|過ぎ) -> start=ref(a), n=1"
    - "{point} 以来 -> start=ref(a), past=1"
    - "{point} (まで|以前) -> end=ref(a)"
    - "{point} (より前|の前) -> end=ref(a), n=1"
  interval:
    - "{duration} 以内 -> today=1, grain=5"
    - "(今後|これから) {duration} -> today=1, grain=5"
    - "(過去|直近|ここ) {backward} -> today=1, grain=5"
  "yes":
    - "(はい|ええ|うん|そう [です]|その通り|いいよ|いいですよ|いいね|オーケー|オッケー|ok|もちろん|了解|お願い [します]|頼む|どうぞ|問題ない|問題ありません|合ってる|合っています)"
  "no":
    - "(いいえ|いえ|いや|ううん|違う|違います|ちがう|だめ|ダメ|駄目|いらない|いりません|要らない|やめて|やめておく|やめとく|今はいい|そうじゃない|結構)"
