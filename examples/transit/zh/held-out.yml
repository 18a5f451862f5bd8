# Held-out sentences, model-written.
intents:
  ShowRoute:
    - 从[陆家嘴](route.origin)到[四川路](route.destination)怎么走
    - 从[世纪公园](route.origin)到[动物园](route.destination)怎么走
    - 麻烦告诉我从[外滩](route.origin)去[外滩](route.destination)的走法
    - 麻烦告诉我从[火车站](route.origin)去[陆家嘴](route.destination)的走法
    - 嗯坐[公交车](route.transport_type)去[陆家嘴](route.destination)怎么走
    - 嗯坐[出租车](route.transport_type)去[人民广场](route.destination)怎么走
    - "[火车站](route.origin)到[火车站](route.destination)"
    - "[华山路1954号](route.origin)到[陆家嘴](route.destination)"
    - 我打算去[世纪大道八十八号](route.destination)
    - 我打算去[虹桥机场](route.destination)
    - 从[交通大学](route.origin)到[世纪公园](route.destination)该坐哪趟[轮渡](route.transport_type)
    - 从[华山路1954号](route.origin)到[静安寺](route.destination)该坐哪趟[公交车](route.transport_type)
  ShowFare:
    - 从[人民广场](route.origin)到[南京路](route.destination)票价多少
    - 从[人民广场](route.origin)到[交通大学](route.destination)票价多少
    - 坐[四十四路](line)要多少钱
    - 坐[20路](line)要多少钱
    - 坐[出租车](route.transport_type)到[外滩](route.destination)的费用是多少
    - 坐[地铁](route.transport_type)到[世纪公园](route.destination)的费用是多少
  ShowRouteTime:
    - 去[陆家嘴](route.destination)要多久
    - 去[静安寺](route.destination)要多久
    - 从[交通大学](route.origin)坐[公交](route.transport_type)到[动物园](route.destination)得多长时间
    - 从[四川路](route.origin)坐[地铁](route.transport_type)到[四川路](route.destination)得多长时间
    - 到[世纪大道八十八号](route.destination)大概需要多少时间
    - 到[静安寺](route.destination)大概需要多少时间
  ListStop:
    - "[十号线](line)有哪些站"
    - "[20路](line)有哪些站"
    - "[七十一路](line)沿途停靠哪些车站"
    - "[20路](line)沿途停靠哪些车站"
    - "[十号线](line)呃经过哪些站"
  ListLine:
    - 什么线路经过[南京路](place)
    - 什么线路经过[虹桥机场](place)
    - 哪些车路过[陆家嘴](place)
    - 哪些车路过[华山路1954号](place)
    - "[世纪公园](place)那里有线路吗"
    - "[淮海路200号](place)那里有线路吗"
  ShowFirstLast:
    - "[2号线](line)末班车是几点"
    - "[今天](day)[四十四路](line)几点开始运营"
    - "[星期五](day)[四十四路](line)几点开始运营"
    - "[2号线](line)头班车什么时候开"
    - "[七十一路](line)头班车什么时候开"
  ShowFrequency:
    - "[2号线](line)多久一班"
    - "[十号线](line)多久一班"
    - "[周日](day)[十号线](line)来得勤吗"
    - "[今天](day)[十号线](line)来得勤吗"
    - "[十号线](line)的发车频率是多少"
    - "[926路](line)的发车频率是多少"
  FindStop:
    - 离[世纪公园](place)最近的站在哪里
    - 离[静安寺](place)最近的站在哪里
    - 哪个站靠近[虹桥机场](place)
    - 哪个站靠近[世纪大道八十八号](place)
    - 我在找[南京路](place)周围的车站
    - 我在找[静安寺](place)周围的车站
  ShowTransfer:
    - 从[虹桥机场](route.origin)到[四川路](route.destination)在哪换车
    - 从[动物园](route.origin)到[静安寺](route.destination)在哪换车
    - 到[虹桥机场](route.destination)要不要换乘
    - 到[动物园](route.destination)要不要换乘
    - 从[世纪大道八十八号](route.origin)到[动物园](route.destination)得转几次车
    - 从[世纪大道八十八号](route.origin)到[外滩](route.destination)得转几次车
  ShowDistance:
    - "[虹桥机场](route.destination)离[淮海路200号](route.origin)有多远"
    - "[徐家汇](route.destination)离[华山路1954号](route.origin)有多远"
    - 到[四川路](route.destination)的距离是多少
    - 到[淮海路200号](route.destination)的距离是多少
    - 从[动物园](route.origin)到[四川路](route.destination)是几公里
    - 从[南京路](route.origin)到[虹桥机场](route.destination)是几公里
