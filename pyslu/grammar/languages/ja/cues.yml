# Words of values in Japanese. No rule reads them, so a numeral beside one stays unresolved.
cues:
  amount:
    - "(〇|一|二|三|四|五|六|七|八|九|十|百|千|万|億|兆|半|分|秒|時間|週間|か月|ヶ月|ダース|マイナス|パーセント|度|円)"
  calendar:
    - "((月|火|水|木|金|土|日)曜[日]|年|月|日|時|今日|明日|明後日|昨日|今夜|今晩|今朝|朝|昼|夕方|夜|深夜|午前|午後|正午|来週|先週|今週|来月|先月|来年|去年|週末|前|後)"
  recurrence:
    - "(毎|毎日|毎週|毎朝|毎晩|毎月|旧暦)"
  range_link:
    - "(から|か)"
  date_link:
    - "(の)"
