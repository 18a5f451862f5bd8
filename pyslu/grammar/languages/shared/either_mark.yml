# Digits in groups, whichever marks the region has.
rules:
  dotted:
    - "{digits} . {digits} -> n=a*1000+b if a.digits<=3 and a>0 and b.digits==3"
    - "{dotted} . {digits} -> n=a*1000+b if b.digits==3 and a<1e12"
  commas:
    - "{digits} , {digits} -> n=a*1000+b if a.digits<=3 and a>0 and b.digits==3"
    - "{commas} , {digits} -> n=a*1000+b if b.digits==3 and a<1e12"
  numeral:  # "1.500" alone could be either, but a second mark tells groups from decimals
    - "{dotted} , {digits} -> n=a+b/10**b.digits, digits=0"
    - "{commas} . {digits} -> n=a+b/10**b.digits, digits=0"
    - "({dotted}|{commas}) -> digits=0 if a+b>=1e6"
