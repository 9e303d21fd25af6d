# Model-written, not reviewed by a clinician.
# By ISO country code: the number for an ambulance, and a suicide crisis line where one is known.
# Numbers change. Check those of your own region before use.

AT: {name: {en: Austria, zh: 奥地利}, emergency: "144", crisis: "142"}
AU: {name: {en: Australia, zh: 澳大利亚}, emergency: "000", crisis: "13 11 14"}
BR: {name: {en: Brazil, zh: 巴西}, emergency: "192", crisis: "188"}
CA: {name: {en: Canada, zh: 加拿大}, emergency: "911", crisis: "988"}
CH: {name: {en: Switzerland, zh: 瑞士}, emergency: "144", crisis: "143"}
CN: {name: {en: mainland China, zh: 中国大陆}, emergency: "120", crisis: "12356"}
DE: {name: {en: Germany, zh: 德国}, emergency: "112", crisis: "0800 111 0 111"}
ES: {name: {en: Spain, zh: 西班牙}, emergency: "112", crisis: "024"}
EU: {name: {en: European Union, zh: 欧盟}, emergency: "112"}
FR: {name: {en: France, zh: 法国}, emergency: "15", crisis: "3114"}
GB: {name: {en: United Kingdom, zh: 英国}, emergency: "999", crisis: "116 123"}
HK: {name: {en: Hong Kong, zh: 香港}, emergency: "999", crisis: "18111"}
IE: {name: {en: Ireland, zh: 爱尔兰}, emergency: "112", crisis: "116 123"}
IN: {name: {en: India, zh: 印度}, emergency: "112", crisis: "14416"}
IT: {name: {en: Italy, zh: 意大利}, emergency: "112"}
JP: {name: {en: Japan, zh: 日本}, emergency: "119", crisis: "0120-279-338"}
KR: {name: {en: South Korea, zh: 韩国}, emergency: "119", crisis: "109"}
MO: {name: {en: Macao, zh: 澳门}, emergency: "999", crisis: "2852 5222"}
MX: {name: {en: Mexico, zh: 墨西哥}, emergency: "911", crisis: "800 911 2000"}
MY: {name: {en: Malaysia, zh: 马来西亚}, emergency: "999", crisis: "03-7627 2929"}
NL: {name: {en: Netherlands, zh: 荷兰}, emergency: "112", crisis: "0800-0113"}
NZ: {name: {en: New Zealand, zh: 新西兰}, emergency: "111", crisis: "1737"}
SG: {name: {en: Singapore, zh: 新加坡}, emergency: "995", crisis: "1767"}
TW: {name: {en: Taiwan, zh: 台湾}, emergency: "119", crisis: "1925"}
US: {name: {en: United States, zh: 美国}, emergency: "911", crisis: "988"}
ZA: {name: {en: South Africa, zh: 南非}, emergency: "10177", crisis: "0800 567 567"}
