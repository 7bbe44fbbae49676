# Model-written. Terms that mean one thing, as far as answering a question goes.
format: 1
concepts:
- id: food
  background: true
  terms: [food, eat, ate, diet, meal, 飲食, 食物, 進食, 吃東西, 吃飯, 吃什麼, 東西吃]
- id: alcohol
  terms: [alcohol, alcoholic, wine, beer, whisky, whiskey, liquor, spirits, booze, champagne, vodka, gin, cider, cocktail, pint, teetotal, 酒, 酒精, 啤酒, 紅酒, 高粱, 小酌, 喝一杯, 喝兩杯, 威士忌]
- id: tobacco
  terms: [smoke, cigarette, cigar, tobacco, vape, nicotine, pipe, 菸, 煙, 尼古丁]
- id: betel
  terms: [betel, areca, 檳榔]
- id: caffeine
  terms: [caffeine, caffeinated, 咖啡因, 提神飲料]
- id: coffee
  within: [caffeine]
  terms: [coffee, espresso, latte, decaf, 咖啡, 拿鐵]
- id: tea
  within: [caffeine]
  terms: [tea, 茶]
- id: irritants
  terms: [irritating food, irritant, 刺激性, 刺激]
- id: spicy
  within: [irritants]
  terms: [spicy, spice, chilli, chili, curry, pepper, hot sauce, 辣, 咖哩, 辛辣, 胡椒]
- id: acidic
  within: [irritants]
  terms: [acidic, citrus, orange, lemon, tomato, vinegar, grapefruit, pineapple, 酸性, 酸的, 柳橙, 檸檬, 橘子, 鳳梨, 醋, 柑橘]
- id: fizzy
  within: [irritants]
  terms: [fizzy, soda, cola, coke, carbonated, 汽水, 可樂, 碳酸]
- id: fruit
  terms: [fruit, apple, banana, mango, melon, juice, 水果, 蘋果, 香蕉, 芒果, 西瓜, 果汁]
- id: vegetables
  terms: [vegetable, salad, greens, 蔬菜, 青菜, 沙拉]
- id: raw_food
  terms: [raw, sushi, sashimi, uncooked, cooked, oyster, 生食, 生魚片, 生的, 生冷, 煮熟, 熟食, 壽司, 生蠔]
- id: seafood
  terms: [seafood, fish, shrimp, prawn, crab, shellfish, 海鮮, 魚, 蝦, 蟹]
- id: meat
  terms: [meat, beef, chicken, pork, steak, lamb, 肉, 牛排, 雞]
- id: eggs
  terms: [egg, 蛋, 雞蛋]
- id: protein
  terms: [protein, 蛋白質, 高蛋白]
- id: dairy
  terms: [milk, dairy, yogurt, yoghurt, cheese, 牛奶, 奶製品, 乳製品, 優格, 酸奶, 鮮奶]
- id: sweets
  terms: [sugar, sweet, candy, chocolate, cake, dessert, 糖, 甜, 巧克力, 蛋糕]
- id: cold_food
  terms: [ice cream, cold drink, ice lolly, popsicle, 冰淇淋, 冰的, 冰品, 冷飲, 冰水]
- id: soft_food
  terms: [soft food, soft diet, porridge, congee, puree, pureed, soup, liquid diet, mashed, blended, 稀飯, 粥, 軟食, 軟質, 流質, 湯, 泥狀]
- id: hard_food
  terms: [solid, hard food, crunchy, nuts, toast, crisps, chips, bread, rice, normal diet, 固體, 硬的, 堅果, 餅乾, 花生, 白飯, 乾飯, 麵包, 油炸, 炸]
- id: water
  terms: [water, fluid intake, fluids, hydrated, 水分, 喝水, 開水, 飲水]
- id: supplements
  terms: [supplement, vitamin, herbal, herb, ginseng, turmeric, probiotic, glutamine, zinc, chinese medicine, 保健, 補品, 維他命, 維生素, 中藥, 草藥, 偏方, 人參, 靈芝, 益生菌, 麩醯胺酸, 燕窩, 進補]
- id: formula
  terms: [formula, nutrition drink, shake, 營養品, 配方, 安素, 營養素, 奶粉]
- id: weight
  terms: [weight, weigh, kilo, kg, pounds, thin, calorie, 體重, 瘦, 公斤, 熱量, 胖]
- id: appetite
  terms: [appetite, hungry, 食慾, 胃口, 吃不下]
