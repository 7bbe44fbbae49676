# Numbers that are written as words. Model-written.
format: 1
# Each is a whole number by itself.
words: {zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9,
  ten: 10, eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16,
  seventeen: 17, eighteen: 18, nineteen: 19, twenty: 20, thirty: 30, forty: 40, fifty: 50,
  sixty: 60, seventy: 70, eighty: 80, ninety: 90, half: 0.5, double: 2, hundred: 100,
  thousand: 1000}
# Characters that combine into one: digits, a half, and powers of ten.
numerals: {零: 0, 一: 1, 二: 2, 三: 3, 四: 4, 五: 5, 六: 6, 七: 7, 八: 8, 九: 9, 两: 2, 半: 0.5,
  十: 10, 百: 100, 千: 1000, 万: 10000}
# Words that hold a number and a unit.
short_for: {twice: 2 times}
# A decimal point.
points: [点, point]
# A unit that may stand where the decimal point would: 37度8 is 37.8 degrees.
units_as_points: [度]
