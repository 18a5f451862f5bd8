# The sentences are model-written.
language: zh
concepts:
  room: {values: [客厅, [卧室, 主卧], 厨房, [卫生间, 洗手间], 书房, 阳台, 儿童房, 餐厅]}
  device: {values: [[灯, 电灯], 空调, [电视, 电视机], [风扇, 电扇], 加湿器, [空气净化器, 净化器], 热水器]}
  message: {}
  reminder: {}
  music: {}
intents:
  turn_on:
    slots: {room: room, device: device}
    examples:
      - 打开[客厅](room)的[灯](device)
      - 把[空调](device)打开
      - 开一下[电视](device)
      - 帮我开[卧室](room)的[加湿器](device)
      - 启动[空气净化器](device)
      - 把[书房](room)的[风扇](device)开开
      - "[厨房](room)开[灯](device)"
      - 请开启[热水器](device)
  turn_off:
    slots: {room: room, device: device}
    examples:
      - 关闭[客厅](room)的[灯](device)
      - 把[空调](device)关掉
      - 关一下[电视](device)
      - 帮我关[主卧](room)的[加湿器](device)
      - 停掉[净化器](device)
      - 把[餐厅](room)的[电扇](device)关了
      - "[卫生间](room)关[灯](device)"
      - 请关上[热水器](device)
  set_brightness:
    slots: {room: room, level: percentage}
    examples:
      - 把亮度调到[百分之五十](level)
      - "[卧室](room)灯光调到[20%](level)"
      - "[客厅](room)亮度设为[百分之八十](level)"
      - 把[书房](room)的灯调亮到[100%](level)
      - 灯光调暗到[百分之十](level)
      - 帮我把[餐厅](room)的亮度改成[60%](level)
      - 亮度[百分之三十](level)
      - 把[儿童房](room)的灯调成[百分之十五](level)
  set_temperature:
    slots: {room: room, heat: temperature}
    examples:
      - 空调调到[26度](heat)
      - 把[卧室](room)温度设为[二十四度](heat)
      - "[客厅](room)空调设成[25度](heat)"
      - 温度降到[二十二度](heat)
      - 把温度升到[28度](heat)
      - 帮我把[书房](room)调到[二十三度](heat)
      - "[儿童房](room)空调[二十七度](heat)"
      - 把空调温度改成[20度](heat)
  open_curtains:
    slots: {room: room}
    examples:
      - 打开窗帘
      - 把[卧室](room)的窗帘拉开
      - 拉开[客厅](room)窗帘
      - 开一下[书房](room)的窗帘
      - 帮我把窗帘打开
      - "[阳台](room)窗帘打开"
      - 把[厨房](room)的卷帘升起来
      - 请拉开[儿童房](room)的窗帘
  close_curtains:
    slots: {room: room}
    examples:
      - 关上窗帘
      - 把[卧室](room)的窗帘拉上
      - 合上[客厅](room)窗帘
      - 关一下[书房](room)的窗帘
      - 帮我把窗帘关了
      - "[阳台](room)窗帘关闭"
      - 把[洗手间](room)的卷帘放下来
      - 请拉上[儿童房](room)的窗帘
  start_cleaning:
    slots: {room: room}
    examples:
      - 开始扫地
      - 打扫一下[客厅](room)
      - 让扫地机去扫[厨房](room)
      - 清扫[卧室](room)
      - 把[餐厅](room)的地扫一下
      - 启动扫地机器人
      - 帮我扫扫[阳台](room)
      - 扫地机去[书房](room)打扫
  announce:
    slots: {message: message}
    examples:
      - 广播[开饭了](message)
      - 告诉大家[该起床了](message)
      - 全屋广播[快递到了](message)
      - 跟大家说[我回来了](message)
      - 通知全家[准备出发](message)
      - 帮我广播一下[水果切好了](message)
      - 发个广播说[客人到楼下了](message)
      - 播报一条消息[电影要开始了](message)
  set_reminder:
    slots: {when: datetime, reminder: reminder}
    examples:
      - 提醒我[浇花](reminder)
      - "[晚上八点](when)提醒我[吃药](reminder)"
      - 提醒我[明天](when)[交电费](reminder)
      - 设个提醒[取快递](reminder)
      - "[半小时后](when)提醒我[收衣服](reminder)"
      - 帮我建一个[周五](when)的提醒内容是[还书](reminder)
      - "[明天早上七点](when)记得提醒我[带伞](reminder)"
      - 添加提醒[给奶奶打电话](reminder)
  play_music:
    slots: {room: room, music: music}
    examples:
      - 播放[周杰伦的歌](music)
      - 放一首[茉莉花](music)
      - 我想听[轻音乐](music)
      - 在[客厅](room)播放[爵士乐](music)
      - 来一首[青花瓷](music)
      - 给我放点[钢琴曲](music)
      - 在[儿童房](room)放[摇篮曲](music)
      - 帮我播放[邓丽君的甜蜜蜜](music)
  get_temperature:
    slots: {room: room}
    examples:
      - "[卧室](room)现在多少度"
      - 室内温度是多少
      - 查一下[客厅](room)的温度
      - 屋里几度
      - "[儿童房](room)温度怎么样"
      - 告诉我[书房](room)的室温
      - "[阳台](room)有多热"
      - 家里现在冷不冷
  get_air_quality:
    slots: {room: room}
    examples:
      - 家里空气怎么样
      - "[卧室](room)空气质量如何"
      - 查一下[客厅](room)的空气质量
      - 屋里PM2.5是多少
      - "[儿童房](room)的空气好不好"
      - 报一下室内空气指数
      - "[厨房](room)空气干净吗"
      - 看看[书房](room)的空气情况
