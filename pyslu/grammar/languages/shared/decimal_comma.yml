# For a region that writes 1.250,5 or 1 250,5.
rules:
  numeral:
    - "{digits} , {digits} -> n=a+b/10**b.digits, digits=0"
    - "{dotted} -> digits=0"
