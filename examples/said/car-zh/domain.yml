# The sentences are model-written.
language: zh
concepts:
  seat: {values: [[主驾, 驾驶位], [副驾, 副驾驶], 后排, 左后, 右后]}
  part: {values: [[车窗, 窗户], 天窗, [后备箱, 尾门], 遮阳帘]}
  feature: {values: [空调, 座椅加热, 座椅通风, [雨刷, 雨刮器], 雾灯, 内循环, 除雾]}
  contact: {values: [[妈妈, 老妈], [爸爸, 老爸], 老婆, 老公, 张伟, 李娜, 王经理, 小陈]}
  destination: {}
  message: {}
  music: {}
intents:
  open_part:
    slots: {seat: seat, part: part}
    examples:
      - 打开[天窗](part)
      - 把[主驾](seat)[车窗](part)降下来
      - 开一下[后备箱](part)
      - 帮我开[后排](seat)的[窗户](part)
      - 把[遮阳帘](part)拉开
      - "[副驾](seat)[车窗](part)打开"
      - 请开启[尾门](part)
      - 摇下[左后](seat)[车窗](part)
  close_part:
    slots: {seat: seat, part: part}
    examples:
      - 关闭[天窗](part)
      - 把[主驾](seat)[车窗](part)升上去
      - 关一下[后备箱](part)
      - 帮我关[后排](seat)的[窗户](part)
      - 把[遮阳帘](part)拉上
      - "[副驾驶](seat)[车窗](part)关上"
      - 请合上[尾门](part)
      - 把[右后](seat)[车窗](part)关了
  turn_on:
    slots: {seat: seat, feature: feature}
    examples:
      - 打开[空调](feature)
      - 开启[主驾](seat)[座椅加热](feature)
      - 把[雨刷](feature)打开
      - 开一下[雾灯](feature)
      - 帮我开[内循环](feature)
      - 启动[除雾](feature)
      - "[副驾](seat)[座椅通风](feature)打开"
      - 请把[后排](seat)的[空调](feature)开开
  turn_off:
    slots: {seat: seat, feature: feature}
    examples:
      - 关闭[空调](feature)
      - 关掉[驾驶位](seat)[座椅加热](feature)
      - 把[雨刮器](feature)停掉
      - 关一下[雾灯](feature)
      - 帮我关[内循环](feature)
      - 停止[除雾](feature)
      - "[副驾](seat)[座椅通风](feature)关了"
      - 请把[后排](seat)的[空调](feature)关上
  set_temperature:
    slots: {seat: seat, heat: temperature}
    examples:
      - 温度调到[24度](heat)
      - 把空调设为[二十二度](heat)
      - "[主驾](seat)温度调成[23度](heat)"
      - "[后排](seat)空调调到[二十六度](heat)"
      - 温度降到[二十度](heat)
      - 帮我把[副驾](seat)升到[27度](heat)
      - 空调[二十五度](heat)
      - 车内温度改成[21度](heat)
  set_volume:
    slots: {level: number}
    examples:
      - 音量调到[10](level)
      - 把声音调成[十五](level)
      - 音量设为[八](level)
      - 声音降到[5](level)
      - 把音量加到[二十](level)
      - 音量[12](level)
      - 帮我把音量改成[六](level)
      - 声音开到[18](level)
  navigate:
    slots: {destination: destination}
    examples:
      - 导航到[首都机场](destination)
      - 带我去[最近的加油站](destination)
      - 我要去[人民广场](destination)
      - 导航去[公司](destination)
      - 规划一条到[杭州东站](destination)的路线
      - 把目的地设为[市第一医院](destination)
      - 帮我导航到[中山路88号](destination)
      - 开车去[万达广场](destination)
  call:
    slots: {contact: contact}
    examples:
      - 给[妈妈](contact)打电话
      - 打给[张伟](contact)
      - 呼叫[王经理](contact)
      - 拨打[李娜](contact)的电话
      - 帮我给[老婆](contact)打个电话
      - 打电话给[老爸](contact)
      - 接通[小陈](contact)
      - 我要和[老公](contact)通话
  send_message:
    slots: {contact: contact, message: message}
    examples:
      - 给[老婆](contact)发消息说[我快到了](message)
      - 告诉[张伟](contact)[路上堵车](message)
      - 发短信给[妈妈](contact)说[晚上回家吃饭](message)
      - 跟[王经理](contact)说[我马上到](message)
      - 给[李娜](contact)发微信[我在楼下](message)
      - 回复[小陈](contact)[好的收到](message)
      - 帮我给[爸爸](contact)发条短信内容是[生日快乐](message)
      - 给[老公](contact)发个消息
  play_music:
    slots: {music: music}
    examples:
      - 播放[陈奕迅的歌](music)
      - 来一首[海阔天空](music)
      - 我想听[相声](music)
      - 放点[摇滚乐](music)
      - 帮我放[平凡之路](music)
      - 给我播放[王菲的红豆](music)
      - 放一首[晴天](music)
      - 听一下[经典老歌](music)
  get_range:
    examples:
      - 还能开多远
      - 剩余续航是多少
      - 还剩多少电
      - 查一下续航里程
      - 电量还够跑多少公里
      - 看看剩余电量
      - 车还有电吗
      - 告诉我还能跑几公里
  get_eta:
    examples:
      - 还有多久到
      - 几点能到
      - 预计什么时候到达
      - 到目的地还要多长时间
      - 查一下到达时间
      - 还得开几分钟
      - 告诉我还要多久
      - 快到了吗
