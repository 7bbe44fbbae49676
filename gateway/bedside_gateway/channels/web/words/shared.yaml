# Each entry: [Traditional Chinese, English]. Simplified Chinese is converted from the first.
language: [語言, Language]
close: [關閉, Close]
nurse: [護理師, Nurse]
source: [資料來源, Source]
opens_elsewhere: [（另開視窗）, (opens a new tab)]
mark.action: [您可以這樣做, What to do]
mark.warning: [請特別留意, Watch out]
mark.outlook: [接下來可能會怎樣, What to expect]
