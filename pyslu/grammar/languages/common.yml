# Forms that are written alike in every language. Each language file adds to these rules.
pretrained: google-bert/bert-base-multilingual-cased
rules:
  number:
    - "- {unsigned} -> n=-a"
    - "{unsigned}"
  numeral:
    - "{digits}"
    - "{digits} (.|,) {digits} -> n=a+b/10**b.digits, digits=0 if b.digits!=3 or a==0"
    - ". {digits} -> n=a/10**a.digits, digits=0"
    - "{digits} {fraction_sign} -> n=a+b, digits=0"
    - "{fraction_sign}"
  fraction_sign:
    - "½ -> n=0.5"
    - "¼ -> n=0.25"
    - "¾ -> n=0.75"
  written_clock:
    - "{digits} : {digits} [: {digits}] -> hour=a, minute=b, second=c, pm=0 if a.digits==2 and a<10 and b<60 and b.digits==2 and c<60"
    - "{digits} : {digits} [: {digits}] -> hour=a, minute=b, second=c if a<=24 and b<60 and b.digits==2 and c<60"
  date:
    - "{digits} (-|/|.) {digits} (-|/|.) {digits} -> year=a, month=b, day=c if a.digits==4 and 1<=b<=12 and 1<=c<=31"
  percentage:
    - "{number} % -> unit='percent'"
  currency_sign:
    - "$ -> unit='USD'"
    - "€ -> unit='EUR'"
    - "£ -> unit='GBP'"
    - "₹ -> unit='INR'"
    - "₩ -> unit='KRW'"
  money:
    - "{currency_sign} {number} -> n=b"
    - "{number} {currency_sign}"
  temperature:
    - "{number} (℃|° c) -> unit='celsius'"
    - "{number} (℉|° f) -> unit='fahrenheit'"
    - "{number} ° -> unit='degree'"
