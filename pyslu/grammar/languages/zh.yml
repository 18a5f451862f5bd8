# Chinese, simplified and traditional. The sentences and samples here are model-written.
pretrained: google-bert/bert-base-chinese
pinyin: true
detect: {share: 0.6, pattern: '[\u4e00-\u9fff]'}
fillers: [嗯, 呃, 啊, 额, 唔, 哦, 那个, 就是]
noise: [的, 吧, 呀, 呢, 了, 请]
common: [的, 了, 吗, 呢, 吧, 我, 你, 他, 她, 是, 在, 有, 一, 下, 个, 这, 那, 什, 么, 怎, 请, 帮, 给, 把, 要, 想, 能, 不, 和, 多, 少, 哪, 为, 们]
negators: [不, 别, 別, 没, 沒, 勿, 甭]
negations: ["不要{}", "别{}", "请不要{}", "不用{}", "先别{}", "我不想{}"]
courtesies: ["请{}", "帮我{}", "{}吧", "麻烦{}", "{}谢谢", "你好{}", "{}好吗"]
background:
  - 世界上最高的山有多高
  - 这首诗是谁写的
  - 天空为什么是蓝色的
  - 邻居买了一台拖拉机
  - 孩子们在院子里玩
  - 熊猫喜欢吃什么
  - 人的手上有多少块骨头
  - 我觉得这个主意不错
  - 她说他晚点再来
  - 燕子冬天飞到哪里
  - 罗马帝国是怎么灭亡的
  - 解释一下疫苗的原理
  - 秘鲁的首都是哪里
  - 我的膝盖有点疼
  - 狗可以吃葡萄吗
  - 衬衫上的油渍怎么洗掉
  - 会议开得太久了
  - 我们该把篱笆刷一刷
  - 冥王星还算行星吗
  - 去年谁得了冠军
  - 国际象棋的规则是什么
  - 喷气发动机怎么工作
  - 教我织一条围巾
  - 八十一的平方根是多少
  - 一头大象有多重
  - 他从来不写作业
  - 他们搬到乡下去了
  - 我把雨伞忘在办公室了
  - 经济增长放慢了
  - 小猫取什么名字好
  - 海豚比马聪明吗
  - 乌龟能活多久
  - 人生的意义是什么
  - 电话是谁发明的
  - 云是怎么形成的
  - 我的电脑老是死机
  - 护照应该怎么申请
  - 我是什么血型
  - 面包店周一关门很早
  - 美术馆正在装修
  - 学校来了一位新老师
  - 这块奶酪味道太冲了
  - 见到你父母真高兴
  - 河水淹没了山谷
  - 香蕉有多少热量
  - 猫为什么会打呼噜
  - 送给中学生什么礼物好
  - 我该不该剪头发
  - 帮我写一篇婚礼致辞
  - 宝宝终于睡着了
  - 奶奶正在包饺子
  - 外星人真的存在吗
  - 光的速度是多少
  - 哪种语言最难学
  - 月亮离地球有多远
  - 我昨天把钱包丢了
  - 打印机没有墨了
  - 流感有哪些症状
  - 画一条龙给我看
  - 宇宙有多大年纪
  - 什么叫通货膨胀
  - 老板让我重写报告
  - 浴缸里有一只蜘蛛
  - 家里的面粉用完了
  - 蜜蜂是怎么酿蜜的
  - 后来也没发生什么
  - 青霉素是谁发现的
  - 火烈鸟为什么是粉色的
  - 这是一棵什么树
  - 我想学拉小提琴
  - 牛仔裤多久洗一次
  - 咱们聊点别的吧
  - 我姐姐春天要结婚
  - 青蛙和蟾蜍有什么区别
  - 怎样才能不打鼾
  - 战争是哪一年结束的
  - 汤里还得加点盐
  - 有人把包落在长椅上了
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
    - "{group} [多|余|餘|来|[零] (几|幾)] {scale} -> n=a*b, digits=0"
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
    - "{numeral} k -> n=a*1e3, digits=0"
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
    - "{number} {currency}"
    - "{number} {currency} {figure} [(毛|角) [{figure} [分]]] [钱|錢] -> n=a+c/10+d/100"
    - "{figure} (毛|角) [{figure} [分]] [钱|錢] -> n=a/10+b/100, unit='CNY'"
  temperature:
    - "{number} (摄氏度|攝氏度) -> unit='celsius'"
    - "(摄氏|攝氏) {number} 度 -> unit='celsius'"
    - "{number} (华氏度|華氏度) -> unit='fahrenheit'"
    - "(华氏|華氏) {number} 度 -> unit='fahrenheit'"
    - "{number} 度 -> unit='degree'"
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
    - "{unsigned} [多] [个|個] [多] -> if a.digits!=4"
    - "{unsigned} (个|個) 半 -> n=a+0.5"
    - "半 [个|個] -> n=0.5"
  length:
    - "{count} {unit} -> years=a*b.years, days=a*b.days, seconds=a*b.seconds"
    - "{count} {unit} 半 -> years=(a+0.5)*b.years, days=(a+0.5)*b.days, seconds=(a+0.5)*b.seconds"
    - "{unsigned} (个|個) [多] 月 -> months=a"
    - "[{unsigned} (个|個)] 半 [个|個] 月 -> months=a+0.5"
  rest:  # units that are a duration only after a larger one
    - "{duration}"
    - "{whole} (时|時) -> seconds=a*3600"
    - "{whole} 分 [{whole} 秒] -> seconds=a*60+b"
  duration:
    - "{length}"
    - "{length} [又|零|多|余|餘] {rest}"
    - "{whole} 分 {whole} 秒 -> seconds=a*60+b"
    - "{whole} 分半 [钟|鐘] -> seconds=a*60+30"
  loose_duration:
    - "{rest}"
  backward:
    - "{duration} -> years=-a.years, months=-a.months, days=-a.days, seconds=-a.seconds"
  from_now:
    - "{duration} [之|以] (后|後) -> today=1"
    - "[再] (过|過) {duration} -> today=1"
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
    - "{part} [的] {clock}"
    - "早 {clock} -> part_start=4, part_end=10"
    - "晚 {clock} -> part_start=18, part_end=24"
    - "{clock} (am|a.m) -> pm=0"
    - "{clock} (pm|p.m) -> pm=1"
    - "正午 -> hour=12, pm=1"
    - "午夜 -> hour=12, pm=0"
  loose_time:
    - "{small} -> hour=a if a<=24"
    - "中午 -> hour=12, pm=1"

  # Dates
  shift:
    - "(这|這|本) [个|個] -> n=0"
    - "下 [个|個|一个] -> n=1"
    - "下下 [个|個] -> n=2"
    - "上 [个|個|一个] -> n=-1"
    - "上上 [个|個] -> n=-2"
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
    - "{digits} / {digits} -> month=a, day=b if 1<=a<=12 and 1<=b<=31"
    - "{digits} (-|/) {digits} (-|/) {digits} -> year=2000+a, month=b, day=c if a.digits==2 and 1<=b<=12 and 1<=c<=31 and c.digits<=2"
    - "{digits} (-|/) {digits} (-|/) {digits} -> year=c, month=a, day=b if c.digits==4 and 1<=a<=12 and 1<=b<=31"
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
    - "{dated_part} [的] {clock}"

  # Intervals
  period:
    - "{shift} (周|週|星期|礼拜|禮拜) -> week_shift=a, grain=1"
    - "[{shift}] (周末|週末) -> week_shift=a, grain=2"
    - "{which_month} -> grain=3"
    - "{year} -> grain=4"
    - "{dated_part}"
  point:
    - "({time}|{date}|{datetime}|{period})"
  interval:
    - "{period}"
    - "{part}"
    - "[从|從] {point} (到|至|-) {point} [之间|之間] -> start=ref(a), end=ref(b)"
    - "{point} [之|以] (后|後) -> start=ref(a), n=1"
    - "{point} [之|以] 前 -> end=ref(a), n=1"
    - "(未来|未來|接下来|接下來) [的] {duration} -> today=1, grain=5"
    - "{duration} [之|以] (内|內) -> today=1, grain=5"
    - "(过去|過去|最近|近) [的] {backward} -> today=1, grain=5"
