# The built-in concepts in Chinese. The samples are model-written.
samples:
  number: [三, "5", 十二, 二十五, 一百, "40", 两百五十, "2.5", 八]
  ordinal: [第一, 第二, 第3, 第十, 第二十一]
  time: [七点, 早上八点半, 下午三点, "18:30", 晚上九点一刻, 中午十二点, 六点二十]
  date: [明天, 今天, 后天, 周五, 下周一, 六月五号, 3月12日, 星期天]
  datetime: [明天早上七点, 今晚八点, 十分钟后, 周五下午三点, 后天中午十二点, 明天, 下午五点, 这个周末]
  duration: [十分钟, 一个小时, 两个半小时, 三天, 半小时, 30秒, 一周]
  interval: [这个周末, 下周, 明天上午, 今晚, 上个月, 两点到四点]
  money: [二十块, 50元, 一百美元, 三块五, 八十块钱]
  percentage: [百分之五十, 40%, 百分之五]
  temperature: [二十六度, 18度, 零下五度, 25摄氏度]
  yes_no: [是的, 不是, 好的, 不用, 可以, 不要, 没问题, 不行]
rules:
  # Numbers
  ones:
    - "(一|壹) -> n=1"
    - "(二|两|兩|贰|貳|俩|倆) -> n=2"
    - "(三|叁|參|仨) -> n=3"
    - "(四|肆) -> n=4"
    - "(五|伍) -> n=5"
    - "(六|陆|陸) -> n=6"
    - "(七|柒) -> n=7"
    - "(八|捌) -> n=8"
    - "(九|玖) -> n=9"
  zero:
    - "(零|〇) -> n=0"
  figure:  # 1 to 9, in either script
    - "{ones}"
    - "{digits} -> if a.digits==1 and a>0"
  under_100:
    - "{ones}"
    - "[{figure}] (十|拾) [{figure}] -> n=(a+(a==0))*10+b, digits=0"
    - "廿 [{ones}] -> n=20+a"
  # A last figure with no zero before it fills the next place down: 四百五 is 450.
  under_1000:
    - "{under_100}"
    - "{figure} (百|佰) [{figure}] -> n=a*100+b*10, digits=0"
    - "{figure} (百|佰) [{zero}] ({under_100}|{digits}) -> n=a*100+c+d, digits=0 if c+d<100 and (has(b.n) or c+d>=10)"
  group:  # below 10,000, or written in digits
    - "{under_1000}"
    - "{numeral}"
    - "{figure} (千|仟) [{figure}] -> n=a*1000+b*100, digits=0"
    - "(千|仟) {ones} -> n=1000+a*100"
    - "{figure} (千|仟) [{zero}] ({under_1000}|{digits}) -> n=a*1000+c+d, digits=0 if c+d<1000 and (has(b.n) or c+d>=10)"
    - "{digits} (百|佰) -> n=a*100, digits=0"
    - "{numeral} (千|仟) -> n=a*1000, digits=0"
  scale:
    - "(万|萬) -> n=1e4"
    - "(亿|億) -> n=1e8"
    - "{scale} {scale} -> n=a*b if a<=b"
  whole:
    - "{group}"
    - "{zero}"
    - "{group} {scale} -> n=a*b, digits=0"
    - "{group} (万|萬) [{zero}] {group} (亿|億) [{whole}] -> n=(a*1e4+c)*1e8+d, digits=0 if d<1e8 and (has(b.n) or c>=10)"
    - "{group} {scale} {figure} -> n=a*b+c*b/10, digits=0"
    - "{group} {scale} [{zero}] {whole} -> n=a*b+d, digits=0 if 0<d<b and (has(c.n) or d>=10)"
  grouped:
    - "{digits} , {digits} -> n=a*1000+b if a.digits<=3 and a>0 and b.digits==3"
    - "{grouped} , {digits} -> n=a*1000+b if b.digits==3 and a<1e12"
  numeral:
    - "{digits} . {digits} -> n=a+b/10**b.digits, digits=0"
    - "{grouped} [. {digits}] -> n=a+b/10**b.digits, digits=0"
  figures:  # read one by one
    - "({ones}|{zero}) -> digits=1"
    - "幺 -> n=1, digits=1"
    - "{figures} ({ones}|{zero}) -> n=a*10+b, digits=a.digits+1 if a.digits<12"
    - "{figures} 幺 -> n=a*10+1, digits=a.digits+1 if a.digits<12"
  unsigned:
    - "{whole}"
    - "{whole} (点|點) {figures} [{scale}] -> n=(a+b/10**b.digits)*(c+(c==0)), digits=0 if a%1==0"
    - "{figures} -> if a.digits>=3"
    - "{whole} 分之 {unsigned} -> n=b/a, digits=0"
    - "{numeral} k -> n=a*1e3, digits=0 if a<1000"
    - "{whole} 打 -> n=a*12, digits=0 if a>=10 and a%10==0"
  number:
    - "(负|負) {unsigned} -> n=-a"
  loose_number:
    - "{figures}"
    - "[一] 半 -> n=0.5"
    - "{number} (个|個|位|张|張|份|次|人)"
  ordinal:
    - "第 {whole} -> if a%1==0"
  loose_ordinal:
    - "{ordinal} (个|個|家|条|條|首|名|位|次|页|頁|项|項)"

  # Quantities
  percentage:
    - "百分之 {number} -> unit='percent'"
    - "(百分之百|百分百) -> n=100, unit='percent'"
    - "{number} (个|個) 百分 (点|點) -> unit='percent'"
  currency_sign:
    - "¥ -> unit='CNY'"
  currency:
    - "(元|圆|圓|块|塊) [钱|錢] [人民币|人民幣] -> unit='CNY'"
    - "(人民币|人民幣) -> unit='CNY'"
    - "(美元|美金) -> unit='USD'"
    - "(欧元|歐元) -> unit='EUR'"
    - "(英镑|英鎊) -> unit='GBP'"
    - "(日元|日圆|日圓) -> unit='JPY'"
    - "(港币|港幣|港元) -> unit='HKD'"
  money:
    - "({number}|{spaced_amount}) {currency} -> n=a+b"
    - "{number} (块|塊|元) 半 [钱|錢] -> n=a+0.5, unit='CNY'"
    - "{number} {currency} {zero} {figure} 分 [钱|錢] -> n=a+d/100"
    - "{number} {currency} {figure} [(毛|角) [{figure} [分]]] [钱|錢] -> n=a+c/10+d/100"
    - "{figure} (毛|角) [{figure} [分]] [钱|錢] -> n=a/10+b/100, unit='CNY'"
  temperature:
    - "{number} (摄氏度|攝氏度) -> unit='celsius'"
    - "(摄氏|攝氏) {number} 度 -> unit='celsius'"
    - "{number} (华氏度|華氏度) -> unit='fahrenheit'"
    - "(华氏|華氏) {number} 度 -> unit='fahrenheit'"
    - "{number} 度 -> unit='degree'"
    - "{whole} 度 {figure} -> n=a+b/10, unit='degree'"
    - "{digits} k -> unit='kelvin' if a>=1000"
    - "{number} (开尔文|開爾文) -> unit='kelvin'"
    - "{number} 度半 -> n=a+0.5, unit='degree'"
    - "零下 {temperature} -> n=-a if a>0"
  loose_temperature:
    - "{number} -> unit='degree'"
  loose_percentage:
    - "{number} -> unit='percent'"

  # Durations
  unit:
    - "秒 [钟|鐘] -> seconds=1"
    - "分 (钟|鐘) -> seconds=60"
    - "刻 (钟|鐘) -> seconds=900"
    - "(小时|小時|钟头|鐘頭) -> seconds=3600"
    - "天 -> days=1"
    - "(周|週|星期|礼拜|禮拜) -> days=7"
    - "年 -> years=1"
  count:
    - "{unsigned} [个|個] -> if a.digits!=4"
    - "{unsigned} (个|個) 半 -> n=a+0.5"
    - "半 [个|個] -> n=0.5"
  length:
    - "{count} {unit} -> years=a*b.years, days=a*b.days, seconds=a*b.seconds"
    - "{count} {unit} 半 -> years=(a+0.5)*b.years, days=(a+0.5)*b.days, seconds=(a+0.5)*b.seconds"
    - "{unsigned} (个|個) 月 -> months=a"
    - "{unsigned} (个|個) (钟|鐘) -> seconds=a*3600"
    - "({unsigned} (个|個) 半|半 (个|個)) (钟|鐘) -> seconds=(a+0.5)*3600"
    - "[{unsigned} (个|個)] 半 [个|個] 月 -> months=a+0.5"
  rest:  # units that are a duration only after a larger one
    - "{duration}"
    - "{whole} (时|時) -> seconds=a*3600"
    - "{whole} 分 [{whole} 秒] -> seconds=a*60+b"
  duration:
    - "{length}"
    - "{length} [又|零] {rest}"
    - "{whole} 分 {whole} 秒 -> seconds=a*60+b"
    - "{whole} 分半 [钟|鐘] -> seconds=a*60+30"
  loose_duration:
    - "{rest}"
  backward:
    - "{duration} -> years=-a.years, months=-a.months, days=-a.days, seconds=-a.seconds"
  from_now:
    - "{duration} [之|以] (后|後) -> today=1"
    - "[再] (过|過) {duration} [[之|以] (后|後)] -> today=1"
    - "{backward} [之|以] 前 -> today=1"

  # Times of day
  small:
    - "({under_100}|{zero})"
    - "{digits} -> if a.digits<=2"
  hour:
    - "{small} (点|點|时|時) -> hour=a if a<=24"
  clock:
    - "{written_clock}"
    - "{hour} [钟|鐘] [整]"
    - "{hour} 半 [钟|鐘] -> minute=30"
    - "{hour} [过|過] {figure} 刻 -> minute=b*15 if b<4"
    - "{hour} [过|過] [{zero}] {small} 分 [{small} 秒] -> minute=c, second=d if c<60 and d<60"
    - "{hour} [{zero}] {small} -> minute=c if c<60 and (has(b.n) or c>=10 or c.digits==2)"
    - "{hour} 差 {small} 分 -> minute=-b"
    - "差 {small} 分 {hour} -> minute=-a"
    - "({hour} 差一刻|差一刻 {hour}) -> minute=-15"
  part:
    - "凌晨 -> part_start=0, part_end=6"
    - "(早上|早晨|清晨|一早) -> part_start=4, part_end=10"
    - "上午 -> part_start=6, part_end=12"
    - "中午 -> part_start=11, part_end=14"
    - "(下午|午后|午後) -> part_start=12, part_end=18"
    - "傍晚 -> part_start=17, part_end=20"
    - "(晚上|晚间|晚間) -> part_start=18, part_end=24"
    - "(夜里|夜裡|夜间|夜間|夜晚|深夜|半夜) -> part_start=21, part_end=30"
  time:
    - "{clock}"
    - "{part} [的] {clock} -> if a.part_end!=12 or b.hour!=12"
    - "{part} [的] {clock} -> pm=1 if a.part_end==12 and b.hour==12"
    - "早 {clock} -> part_start=4, part_end=10"
    - "晚 {clock} -> part_start=18, part_end=24"
    - "{clock} (am|a.m) -> pm=0"
    - "{clock} (pm|p.m) -> pm=1"
    - "正午 -> hour=12, pm=1"
    - "午夜 [十二 (点|點)] -> hour=24"
  loose_time:
    - "{small} -> hour=a if a<=24"
    - "中午 -> hour=12, pm=1"

  # Dates
  shift:
    - "(这|這|本) [个|個] -> n=0"
    - "!一 > 下 -> n=1"
    - "下 (个|個|一个) -> n=1"
    - "!一 > 下下 [个|個] -> n=2"
    - "!早|晚|马|馬 > 上 -> n=-1"
    - "上 (个|個|一个) -> n=-1"
    - "!早|晚|马|馬 > 上上 [个|個] -> n=-2"
  weekday:
    - "(周|週|星期|礼拜|禮拜) {figure} -> weekday=a if a<=7"
    - "(周|週|星期|礼拜|禮拜) (日|天) -> weekday=7"
  year:
    - "({digits}|{figures}) 年 -> year=a+b if a.digits+b.digits==4"
    - "今年 -> year_shift=0"
    - "明年 -> year_shift=1"
    - "(后|後) 年 -> year_shift=2"
    - "去年 -> year_shift=-1"
    - "前年 -> year_shift=-2"
  short_year:
    - "({digits}|{figures}) 年 -> year=a+b+2000-100*(a+b>=50) if a.digits+b.digits==2"
  month:
    - "{small} 月 [份] -> month=a if 1<=a<=12"
  day:
    - "{small} (日|号|號) -> day=a if 1<=a<=31"
  holiday:
    - "元旦 [节|節] -> month=1, day=1"
    - "情人 (节|節) -> month=2, day=14"
    - "(妇女节|婦女節) -> month=3, day=8"
    - "愚人 (节|節) -> month=4, day=1"
    - "[五一] (劳动节|勞動節) -> month=5, day=1"
    - "(母亲节|母親節) -> month=5, weekday=7, nth=2"
    - "[六一] (儿童节|兒童節) -> month=6, day=1"
    - "(父亲节|父親節) -> month=6, weekday=7, nth=3"
    - "(教师节|教師節) -> month=9, day=10"
    - "(国庆|國慶) [节|節] -> month=10, day=1"
    - "感恩 (节|節) -> month=11, weekday=4, nth=4"
    - "平安夜 -> month=12, day=24"
    - "(圣诞|聖誕) [节|節] -> month=12, day=25"
  which_month:
    - "[({year}|{short_year}) [的]] {month}"
    - "{shift} 月 -> month_shift=a"
  calendar_day:
    - "[{which_month} [的]] {day}"
    - "{which_month} {small} -> day=b if 1<=b<=31"
    - "{which_month} [的] (底|最后一天) -> day=-1"
    - "{which_month} [的] {ordinal} (个|個) {weekday} -> nth=b if b<=5"
    - "[{year} [的]] {holiday}"
    - "({numeric_day}|{numeric_date})"
  any_year:
    - "{digits} -> year=a if a.digits==4"
  date:
    - "(今天|今日|今儿) -> today=1"
    - "(明天|明日|明儿) -> today=1, days=1"
    - "(后|後) (天|日) -> today=1, days=2"
    - "大 (后|後) 天 -> today=1, days=3"
    - "(昨天|昨日) -> today=1, days=-1"
    - "前 (天|日) -> today=1, days=-2"
    - "大前天 -> today=1, days=-3"
    - "{calendar_day} [{weekday}]"
    - "{weekday}"
    - "{shift} [(周|週|星期|礼拜|禮拜) [的]] {weekday} -> week_shift=a"
    - "{from_now} -> if a.seconds==0"
    - "{date} [的] {duration} [之|以] (后|後) -> if b.seconds==0"
    - "{date} [的] {backward} [之|以] 前 -> if b.seconds==0"

  dated_part:
    - "{date} [的] {part}"
    - "(今晚|今夜) -> today=1, part_start=18, part_end=30"
    - "(明晚|明夜) -> today=1, days=1, part_start=18, part_end=30"
    - "(昨晚|昨夜) -> today=1, days=-1, part_start=18, part_end=30"
    - "(今早|今晨) [上] -> today=1, part_start=4, part_end=10"
    - "(明早|明晨) [上] -> today=1, days=1, part_start=4, part_end=10"
  datetime:
    - "(现在|現在|此刻|马上|馬上|立刻) -> today=1"
    - "{from_now} -> if a.seconds"
    - "{date} [的] {time}"
    - "{dated_part} [的] {clock} -> if a.part_end!=12 or b.hour!=12"

  # Intervals
  period:
    - "{shift} (周|週|星期|礼拜|禮拜) -> week_shift=a, grain=1"
    - "[{shift}] (周末|週末) -> week_shift=a, grain=2"
    - "{which_month} -> grain=3"
    - "{year} -> grain=4"
    - "{year} [的] 第 {figure} 季度 -> month=3*b-2, grain=6 if b<=4"
    - "第 {figure} 季度 -> month=3*a-2, year_shift=0, grain=6 if a<=4"
    - "{shift} 季度 -> month_shift=3*a, grain=6"
    - "{dated_part}"
  point:
    - "({time}|{date}|{datetime}|{period})"
  open_hour:  # the start of 下午3到4点, which leaves its unit to the end
    - "[{date} [的]] [{part}] {small} -> hour=c if c<=24"
    - "{dated_part} {small} -> hour=b if b<=24"
  open_day:
    - "[{which_month}] {small} -> day=b if 1<=b<=31"
  interval:
    - "{period}"
    - "{part}"
    - "[从|從] {point} (到|至|~) {point} [之间|之間] -> start=ref(a), end=ref(b)"
    - "[从|從] {open_hour} (到|至|~) {time} [之间|之間] -> start=ref(a), end=ref(b)"
    - "[从|從] {open_day} (到|至|~) {day} [之间|之間] -> start=ref(a), end=ref(b)"
    - "(从|從) {point} (开始|開始|起) [持续|持續] [的] {duration} -> start=ref(a), end=ref(b), grain=7"
    - "(自从|自從) {point} [以来|以來] -> start=ref(a), past=1"
    - "{point} (以来|以來) -> start=ref(a), past=1"
    - "{point} [之|以] (后|後) -> start=ref(a), n=1"
    - "{point} [之|以] 前 -> end=ref(a), n=1"
    - "(未来|未來|接下来|接下來) [的] {duration} -> today=1, grain=5"
    - "{duration} [之|以] (内|內) -> today=1, grain=5"
    - "(过去|過去|最近|近) [的] {backward} -> today=1, grain=5"

  # Yes and no
  "yes":
    - "(是的|是啊|对|對|对的|對的|好|好的|行|可以|嗯|当然|當然|确定|確定|确认|確認|同意|没错|沒錯|没问题|沒問題|就这样|ok)"
  "no":
    - "(不|否|不是|不对|不對|不好|不行|不要|不用|不了|不必|不可以|不同意|不需要|别|別|没有|沒有|先不|先不用|暂时不|暂时不用|当然不|当然不是|绝对不行)"
  yes_no:
    - "({yes}|是|要) [{yes}] [{yes}] [啊|呀|吧|了] [谢谢|謝謝] -> n=1"
    - "{no} [{no}] [{no}] [啊|呀|吧|了] [谢谢|謝謝] -> n=0"
