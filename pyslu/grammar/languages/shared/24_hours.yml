# For a region where 7:30, in figures, is in the morning. 3:30 may still be how someone's "half past
# three" was written down, and so keeps both readings.
rules:
  time:
    - "{written_time} -> pm=a.hour>=12 if a.hour>=6"
