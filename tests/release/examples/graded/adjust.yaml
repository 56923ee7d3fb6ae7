format: 1
due: 2026-09-14 23:59
timezone: America/Chicago
late: {percent_per_day: 10, max_percent: 50, grace_minutes: 15}
students:
  student01: {extension: 2026-09-17}
  student02: {score: 9, comment: Regraded after we spoke.}
  student04: {days_late: 2}
