hop:
  title: Pond Hop
  short_title: Pond Hop
  length: stones
  ahead: lily pad
  back: log
  invented: The {minutes}-Minute Pond
  rules: Roll, hop, and be first to stone **{size}**.
