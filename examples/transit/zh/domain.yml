# Public transport in Shanghai, after Wu et al. 2006. The sentences are model-written.
language: zh

concepts:
  road:
    values: [华山路, 南京路, 淮海路, 四川路, 世纪大道, 衡山路, 延安路, 福州路]
  landmark:
    values: [人民广场, 外滩, 徐家汇, 豫园, [交通大学, 交大], 虹桥机场, 浦东机场, 世纪公园, 陆家嘴,
      [上海火车站, 火车站], 静安寺, [上海动物园, 动物园]]
  address:
    rules: ["{road}{number}号"]
  location:
    rules: ["{address}", "{road}", "{landmark}"]
  line:
    rules: ["{number}(路|号线)"]
  transport:
    values: [[公交车, 公交, 巴士], 地铁, [出租车, 的士], 轮渡]

intents:
  ShowRoute:
    slots: {route: {origin: location, destination: location, transport_type: transport}, time: time}
    examples:
      - 请问从[世纪大道八十八号](route.origin)到[南京路](route.destination)坐[轮渡](route.transport_type)怎么走
      - 请问从[动物园](route.origin)到[虹桥机场](route.destination)坐[出租车](route.transport_type)怎么走
      - 从[淮海路200号](route.origin)怎么去[人民广场](route.destination)
      - 从[四川路](route.origin)怎么去[四川路](route.destination)
      - 去[陆家嘴](route.destination)怎么走
      - 去[四川路](route.destination)怎么走
      - 我想从[交通大学](route.origin)去[四川路](route.destination)
      - 我想从[外滩](route.origin)去[豫园](route.destination)
      - 坐[公交](route.transport_type)去[静安寺](route.destination)走哪条路线最好
      - 坐[出租车](route.transport_type)去[静安寺](route.destination)走哪条路线最好
      - 我在[陆家嘴](route.origin)，要到[火车站](route.destination)
      - 我在[人民广场](route.origin)，要到[虹桥机场](route.destination)
      - 到[豫园](route.destination)的路线
      - 到[静安寺](route.destination)的路线
      - 带我从[徐家汇](route.origin)到[四川路](route.destination)
      - 带我从[虹桥机场](route.origin)到[交通大学](route.destination)
      - 从[虹桥机场](route.origin)坐什么[公交车](route.transport_type)能到[交通大学](route.destination)
      - 从[陆家嘴](route.origin)坐什么[轮渡](route.transport_type)能到[交通大学](route.destination)
      - 我[早上八点](time)从[徐家汇](route.origin)出发去[华山路1954号](route.destination)
      - 我[十点](time)从[交通大学](route.origin)出发去[四川路](route.destination)
      - "[世纪大道八十八号](route.destination)怎么走，我现在在[交通大学](route.origin)"
      - "[外滩](route.destination)怎么走，我现在在[人民广场](route.origin)"
  ShowFare:
    slots: {route: {origin: location, destination: location, transport_type: transport}, line: line}
    examples:
      - 从[外滩](route.origin)到[淮海路200号](route.destination)多少钱
      - 从[豫园](route.origin)到[四川路](route.destination)多少钱
      - "[926路](line)的票价是多少"
      - "[七十一路](line)的票价是多少"
      - 坐[地铁](route.transport_type)去[豫园](route.destination)要花多少钱
      - 坐[公交车](route.transport_type)去[世纪公园](route.destination)要花多少钱
      - 从[静安寺](route.origin)坐[公交](route.transport_type)到[南京路](route.destination)车费多少
      - 从[外滩](route.origin)坐[出租车](route.transport_type)到[南京路](route.destination)车费多少
      - "[四十四路](line)车票几块"
      - 去[人民广场](route.destination)贵不贵
      - 去[华山路1954号](route.destination)贵不贵
  ShowRouteTime:
    slots: {route: {origin: location, destination: location, transport_type: transport}, time: time}
    examples:
      - 从[虹桥机场](route.origin)到[世纪大道八十八号](route.destination)要多久
      - 从[世纪公园](route.origin)到[世纪大道八十八号](route.destination)要多久
      - 坐[公交](route.transport_type)去[外滩](route.destination)要多长时间
      - 坐[出租车](route.transport_type)去[淮海路200号](route.destination)要多长时间
      - "[陆家嘴](route.origin)到[南京路](route.destination)需要几分钟"
      - "[淮海路200号](route.origin)到[交通大学](route.destination)需要几分钟"
      - 去[动物园](route.destination)路上要花多少时间
      - 去[华山路1954号](route.destination)路上要花多少时间
      - "[十点](time)从[陆家嘴](route.origin)出发什么时候能到[世纪公园](route.destination)"
      - "[十点](time)从[陆家嘴](route.origin)出发什么时候能到[交通大学](route.destination)"
  ListStop:
    slots: {place: location, line: line}
    examples:
      - "[926路](line)经过哪些站"
      - "[2号线](line)经过哪些站"
      - 列出[四十四路](line)的站点
      - 列出[十号线](line)的站点
      - "[四十四路](line)都停哪里"
      - "[十号线](line)都停哪里"
      - "[十号线](line)在[陆家嘴](place)停吗"
      - "[七十一路](line)在[外滩](place)停吗"
      - 告诉我[2号线](line)的所有车站
  ListLine:
    slots: {place: location}
    examples:
      - 哪些线路经过[华山路1954号](place)
      - 哪些线路经过[世纪公园](place)
      - "[火车站](place)有什么车"
      - "[外滩](place)有什么车"
      - 有哪几路车到[外滩](place)
      - 有哪几路车到[四川路](place)
      - 列出[四川路](place)的线路
      - 列出[世纪公园](place)的线路
      - 在[静安寺](place)能坐什么车
      - 在[人民广场](place)能坐什么车
  ShowFirstLast:
    slots: {place: location, line: line, day: date}
    examples:
      - "[20路](line)首班车是几点"
      - "[七十一路](line)首班车是几点"
      - "[20路](line)几点停运"
      - "[十号线](line)几点停运"
      - "[虹桥机场](place)的[2号线](line)末班车是什么时候"
      - "[外滩](place)的[2号线](line)末班车是什么时候"
      - "[明天](day)[四十四路](line)开到多晚"
      - "[周日](day)[20路](line)开到多晚"
      - "[2号线](line)最早几点发车"
      - "[926路](line)最早几点发车"
  ShowFrequency:
    slots: {line: line, time: time, day: date}
    examples:
      - "[2号线](line)多久来一趟"
      - "[四十四路](line)多久来一趟"
      - "[周日](day)[20路](line)班次多不多"
      - "[周日](day)[四十四路](line)班次多不多"
      - "[20路](line)发车间隔是多少"
      - "[六点半](time)[926路](line)几分钟一班"
      - "[早上八点](time)[20路](line)几分钟一班"
      - "[七十一路](line)两班之间要等多久"
  FindStop:
    slots: {place: location, line: line}
    examples:
      - 离[陆家嘴](place)最近的车站在哪
      - 离[四川路](place)最近的车站在哪
      - "[华山路1954号](place)附近有车站吗"
      - "[淮海路200号](place)附近有车站吗"
      - 找一下[四川路](place)旁边的站
      - 找一下[陆家嘴](place)旁边的站
      - "[虹桥机场](place)附近在哪里坐[20路](line)"
      - "[人民广场](place)附近在哪里坐[七十一路](line)"
      - "[淮海路200号](place)最近的站"
      - "[南京路](place)最近的站"
  ShowTransfer:
    slots: {route: {origin: location, destination: location, transport_type: transport}}
    examples:
      - 从[动物园](route.origin)到[南京路](route.destination)在哪里换乘
      - 从[虹桥机场](route.origin)到[火车站](route.destination)在哪里换乘
      - 去[静安寺](route.destination)需要换车吗
      - 去[外滩](route.destination)需要换车吗
      - "[世纪公园](route.origin)到[火车站](route.destination)要换几次"
      - "[动物园](route.origin)到[四川路](route.destination)要换几次"
      - 去[南京路](route.destination)应该在哪转车
      - 去[豫园](route.destination)应该在哪转车
      - 坐[地铁](route.transport_type)去[世纪公园](route.destination)能不能直达
      - 坐[地铁](route.transport_type)去[虹桥机场](route.destination)能不能直达
  ShowDistance:
    slots: {route: {origin: location, destination: location}}
    examples:
      - 从[淮海路200号](route.origin)到[人民广场](route.destination)有多远
      - 从[交通大学](route.origin)到[华山路1954号](route.destination)有多远
      - "[人民广场](route.origin)和[徐家汇](route.destination)之间的距离是多少"
      - "[淮海路200号](route.origin)和[外滩](route.destination)之间的距离是多少"
      - "[世纪大道八十八号](route.destination)离这里多远"
      - "[外滩](route.destination)离这里多远"
      - 从[虹桥机场](route.origin)去[虹桥机场](route.destination)有几公里
      - 从[豫园](route.origin)去[世纪大道八十八号](route.destination)有几公里
      - "[动物园](route.destination)离[外滩](route.origin)远不远"
      - "[静安寺](route.destination)离[四川路](route.origin)远不远"
