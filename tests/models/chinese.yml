language: zh
concepts:
  room: {values: [厨房, 卧室, [客厅, 起居室], 三号会议室]}
intents:
  light:
    slots: {room: {concept: room, repeat: true}, when: datetime}
    examples:
      - 把[厨房](room)的灯打开
      - 打开[卧室](room)和[客厅](room)的灯
      - "[明天下午三点](when)打开[客厅](room)的灯"
  heat:
    slots: {room: room, level: temperature}
    examples:
      - 把[卧室](room)调到[二十六度](level)
      - 温度调到[18度](level)
