# Units, by which the generator tells that a worded answer changed a quantity.
# Model-written. docs/packs.md gives the format.
format: 1
lists:
  # Stands between the ends of a range.
  range:
    patterns: ['-', '–', '~', to, or, 到, 至, 或]
  # With no unit, these numbers are parts of ordinary phrases.
  needs_unit:
    words: [one]
    patterns: ['[^\x00-\x7f]']
  # Milligrams.
  unit_mg:
    patterns: [mg, 'milligrams?', 毫克]
  # Micrograms.
  unit_mcg:
    patterns: [mcg, μg, 'micrograms?', 微克]
  # Kilograms.
  unit_kg:
    patterns: [kg, 'kilos?', 'kilograms?', 公斤, 千克]
  # Grams.
  unit_g:
    patterns: [g, 'grams?', 公克, 克]
  # Millilitres.
  unit_ml:
    patterns: [ml, cc, 'c\.c', 'millilit(?:re|er)s?', 毫升, 西西]
  # Litres.
  unit_l:
    patterns: [l, 'lit(?:re|er)s?', 公升, 升]
  # Centimetres.
  unit_cm:
    patterns: [cm, 'centimet(?:re|er)s?', 公分, 厘米]
  # Per cent.
  unit_percent:
    patterns: ['%', 'per ?cent']
  # Degrees.
  unit_degree:
    patterns: ['°[cf]?', 'degrees?', 度]
  # Tablets.
  unit_tablet:
    patterns: ['tablets?', 'pills?', 'capsules?', 颗, 粒, 锭, 片]
  # Minutes.
  unit_minute:
    patterns: ['mins?', 'minutes?', 分钟]
  # Hours.
  unit_hour:
    patterns: ['hours?', '个?小时', '个?钟头']
  # Days.
  unit_day:
    patterns: ['days?', 天, 日]
  # Weeks.
  unit_week:
    patterns: ['weeks?', 周, '个?星期', '个?礼拜']
  # Months.
  unit_month:
    patterns: ['months?', 个月]
  # Years.
  unit_year:
    patterns: ['years?', 年]
  # Times.
  unit_time:
    patterns: ['times?', 次]
