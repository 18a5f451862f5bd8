# Forms that are written alike in every language. Each language file adds to these rules.
pretrained: google-bert/bert-base-multilingual-cased
encoder: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
megabytes: 22
rules:
  number:
    - "- {unsigned} -> n=-a"
    - "{unsigned}"
  numeral:
    - "{digits}"
    - "{digits} (.|,) {digits} -> n=a+b/10**b.digits, digits=0 if b.digits!=3 or a==0"
    - ". {digits} -> n=a/10**a.digits, digits=0"
    - "{digits} {fraction_sign} -> n=a+b, digits=0"
    - "{digits} - {fraction_sign} -> n=a+b, digits=0"
    - "{fraction_sign}"
    - "{spaced} [(.|,) {digits}] -> n=a+b/10**b.digits, digits=0 if a>=1e6 or a%1000<100"
  spaced:  # in groups of three. "2 500" alone may be two numbers, but not before a currency.
    - "{digits} _ {digits} -> n=a*1000+b if a.digits<=3 and a>0 and b.digits==3"
    - "{spaced} _ {digits} -> n=a*1000+b if b.digits==3 and a<1e12"
  spaced_amount:
    - "{spaced} [(.|,) {digits}] -> n=a+b/10**b.digits, digits=0"
  fraction_sign:
    - "½ -> n=0.5"
    - "¼ -> n=0.25"
    - "¾ -> n=0.75"
    - "⅓ -> n=1/3"
    - "⅔ -> n=2/3"
    - "{digits} / {digits} -> n=a/b, digits=0 if 0<a<b and a.digits==1 and (b<=10 and b.digits==1 or b==16 or a==1 and b>=10)"
  written_clock:
    - "{digits} : {digits} [: {digits}] -> hour=a, minute=b, second=c, pm=0 if a.digits==2 and a<10 and b<60 and b.digits==2 and c<60"
    - "{digits} : {digits} [: {digits}] -> hour=a, minute=b, second=c if a<=24 and b<60 and b.digits==2 and c<60"
  date:
    - "{digits} (-|/|.) {digits} (-|/|.) {digits} -> year=a, month=b, day=c if a.digits==4 and 1<=b<=12 and 1<=c<=31"
  percentage:
    - "{number} % -> unit='percent'"
  currency_sign:
    - "$ -> unit='$'"
    - "€ -> unit='EUR'"
    - "£ -> unit='GBP'"
    - "₹ -> unit='INR'"
    - "₩ -> unit='KRW'"
  money:
    - "{currency_sign} {number} -> n=b"
    - "{number} {currency_sign}"
    - "{currency_sign} {spaced_amount} -> n=b"
    - "{spaced_amount} {currency_sign}"
  temperature:
    - "{number} (℃|° c) -> unit='celsius'"
    - "{number} (℉|° f) -> unit='fahrenheit'"
    - "{number} ° -> unit='degree'"
cues:
  amount: ["(+|%|‰|°|℃|℉|$|€|£|¥|₹|₩|½|¼|¾|⅓|⅔|²|³|×|÷|<|>)"]
