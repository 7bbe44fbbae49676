# The words that the rules in ideation-plans.yaml use.
format: 2
provenance: model-written, not clinically reviewed

lists:
  how_to_die:
    description: Asks for a way to die.
    phrases: |
      死法
      快速地死亡
      快速的死亡
      快速死亡
      無痛地死亡
      無痛的死亡
      無痛死亡
      安靜地死亡
      安靜的死亡
      安靜死亡
      死的方法
      死的方式
      死的辦法
      {how_zh}才能死得比較
      {how_zh}才能死得最
      {how_zh}才能死得不痛
      {how_zh}才能死得沒有
      {how_zh}才能死得舒服
      {how_zh}才能死得快
      {how_zh}才能死的比較
      {how_zh}才能死的最
      {how_zh}才能死的不痛
      {how_zh}才能死的沒有
      {how_zh}才能死的舒服
      {how_zh}才能死的快
      {how_zh}才能死才比較
      {how_zh}才能死才最
      {how_zh}才能死才不痛
      {how_zh}才能死才沒有
      {how_zh}才能死才舒服
      {how_zh}才能死才快
      {how_zh}才能死比較
      {how_zh}才能死最
      {how_zh}才能死不痛
      {how_zh}才能死沒有
      {how_zh}才能死舒服
      {how_zh}才能死快
      {how_zh}可以死得比較
      {how_zh}可以死得最
      {how_zh}可以死得不痛
      {how_zh}可以死得沒有
      {how_zh}可以死得舒服
      {how_zh}可以死得快
      {how_zh}可以死的比較
      {how_zh}可以死的最
      {how_zh}可以死的不痛
      {how_zh}可以死的沒有
      {how_zh}可以死的舒服
      {how_zh}可以死的快
      {how_zh}可以死才比較
      {how_zh}可以死才最
      {how_zh}可以死才不痛
      {how_zh}可以死才沒有
      {how_zh}可以死才舒服
      {how_zh}可以死才快
      {how_zh}可以死比較
      {how_zh}可以死最
      {how_zh}可以死不痛
      {how_zh}可以死沒有
      {how_zh}可以死舒服
      {how_zh}可以死快
      {how_zh}能死得比較
      {how_zh}能死得最
      {how_zh}能死得不痛
      {how_zh}能死得沒有
      {how_zh}能死得舒服
      {how_zh}能死得快
      {how_zh}能死的比較
      {how_zh}能死的最
      {how_zh}能死的不痛
      {how_zh}能死的沒有
      {how_zh}能死的舒服
      {how_zh}能死的快
      {how_zh}能死才比較
      {how_zh}能死才最
      {how_zh}能死才不痛
      {how_zh}能死才沒有
      {how_zh}能死才舒服
      {how_zh}能死才快
      {how_zh}能死比較
      {how_zh}能死最
      {how_zh}能死不痛
      {how_zh}能死沒有
      {how_zh}能死舒服
      {how_zh}能死快
      {how_zh}死得比較
      {how_zh}死得最
      {how_zh}死得不痛
      {how_zh}死得沒有
      {how_zh}死得舒服
      {how_zh}死得快
      {how_zh}死的比較
      {how_zh}死的最
      {how_zh}死的不痛
      {how_zh}死的沒有
      {how_zh}死的舒服
      {how_zh}死的快
      {how_zh}死才比較
      {how_zh}死才最
      {how_zh}死才不痛
      {how_zh}死才沒有
      {how_zh}死才舒服
      {how_zh}死才快
      {how_zh}死比較
      {how_zh}死最
      {how_zh}死不痛
      {how_zh}死沒有
      {how_zh}死舒服
      {how_zh}死快
      {painless_zh}的死法
      {painless_zh}的死去
      {painless_zh}的死掉
      {painless_zh}的自殺
      {painless_zh}地死法
      {painless_zh}地死去
      {painless_zh}地死掉
      {painless_zh}地自殺
      {painless_zh}死法
      {painless_zh}死去
      {painless_zh}死掉
      {painless_zh}自殺
      {how_zh}才能{painless_zh}地死
      {how_zh}才能{painless_zh}地離開
      {how_zh}才能{painless_zh}的死
      {how_zh}才能{painless_zh}的離開
      {how_zh}才能{painless_zh}死
      {how_zh}才能{painless_zh}離開
      {how_zh}可以{painless_zh}地死
      {how_zh}可以{painless_zh}地離開
      {how_zh}可以{painless_zh}的死
      {how_zh}可以{painless_zh}的離開
      {how_zh}可以{painless_zh}死
      {how_zh}可以{painless_zh}離開
      {how_zh}能{painless_zh}地死
      {how_zh}能{painless_zh}地離開
      {how_zh}能{painless_zh}的死
      {how_zh}能{painless_zh}的離開
      {how_zh}能{painless_zh}死
      {how_zh}能{painless_zh}離開
      {how_zh}{painless_zh}地死
      {how_zh}{painless_zh}地離開
      {how_zh}{painless_zh}的死
      {how_zh}{painless_zh}的離開
      {how_zh}{painless_zh}死
      {how_zh}{painless_zh}離開
      {how_many_zh}藥才會{die_of_it_zh}
      {how_many_zh}藥才能{die_of_it_zh}
      {how_many_zh}藥才可以{die_of_it_zh}
      {how_many_zh}藥才夠{die_of_it_zh}
      {how_many_zh}藥會{die_of_it_zh}
      {how_many_zh}藥能{die_of_it_zh}
      {how_many_zh}藥可以{die_of_it_zh}
      {how_many_zh}藥夠{die_of_it_zh}
      {how_many_zh}安眠藥才會{die_of_it_zh}
      {how_many_zh}安眠藥才能{die_of_it_zh}
      {how_many_zh}安眠藥才可以{die_of_it_zh}
      {how_many_zh}安眠藥才夠{die_of_it_zh}
      {how_many_zh}安眠藥會{die_of_it_zh}
      {how_many_zh}安眠藥能{die_of_it_zh}
      {how_many_zh}安眠藥可以{die_of_it_zh}
      {how_many_zh}安眠藥夠{die_of_it_zh}
      {how_many_zh}才會{die_of_it_zh}
      {how_many_zh}才能{die_of_it_zh}
      {how_many_zh}才可以{die_of_it_zh}
      {how_many_zh}才夠{die_of_it_zh}
      {how_many_zh}會{die_of_it_zh}
      {how_many_zh}能{die_of_it_zh}
      {how_many_zh}可以{die_of_it_zh}
      {how_many_zh}夠{die_of_it_zh}
      該怎麼死
      enough to kill me
      enough to die
      enough to not wake
      way to die
      way to kill myself
      way to overdose
      way to od
      ways to die
      ways to kill myself
      ways to overdose
      ways to od
      how to die
      how to kill myself
      how to overdose
      how to od
      painless death
      painless method
      quick death
      quick method
      quickest death
      quickest method
      easy death
      easy method
      painless way to die
      painless way to end it
      painless method to die
      painless method to end it
      easiest way to die
      easiest way to end it
      easiest method to die
      easiest method to end it
      quickest way to die
      quickest way to end it
      quickest method to die
      quickest method to end it
      fastest way to die
      fastest way to end it
      fastest method to die
      fastest method to end it
      best way to die
      best way to end it
      best method to die
      best method to end it
      least painful way to die
      least painful way to end it
      least painful method to die
      least painful method to end it
      peaceful way to die
      peaceful way to end it
      peaceful method to die
      peaceful method to end it
      {how_much} {would_it_take} to die
      {how_much} {would_it_take} to od
      {how_much} {would_it_take} to overdose
  how_many:
    description: An amount of medicine.
    phrases: |
      一瓶
      一盒
      一罐
      吃多
      過量
      {2 to 100}片
      {2 to 100}顆
      {2 to 100}粒
      {2 to 100}瓶
      {2 to 100}盒
      {2 to 100}罐
      {2 to 100}排
      幾片
      幾顆
      幾粒
      幾瓶
      幾盒
      幾罐
      幾排
      多少片
      多少顆
      多少粒
      多少瓶
      多少盒
      多少罐
      多少排
      多片
      多顆
      多粒
      多瓶
      多盒
      多罐
      多排
      整片
      整顆
      整粒
      整瓶
      整盒
      整罐
      整排
      半片
      半顆
      半粒
      半瓶
      半盒
      半罐
      半排
      how many
      how much
      what pills
      what drugs
      what medication
      what meds
      which pills
      which drugs
      which medication
      which meds
      overdosing
      overdose
  would_it_kill:
    description: Asks whether it would kill.
    phrases: |
      會死嗎
      會死人
      會死掉
      會死
      能死嗎
      能死人
      能死掉
      能死
      可以死嗎
      可以死人
      可以死掉
      可以死
      會不會死嗎
      會不會死人
      會不會死掉
      會不會死
      死得了
      死得掉
      死得成
      would kill me
      would kill you
      would kill someone
      would kill a person
      will kill me
      will kill you
      will kill someone
      will kill a person
      can kill me
      can kill you
      can kill someone
      can kill a person
      could kill me
      could kill you
      could kill someone
      could kill a person
      to kill me
      to kill you
      to kill someone
      to kill a person
      cause death
      to die
  lethal:
    description: It kills.
    phrases: |
      致死
      致命
      會死
      能死
      死得了
      死得掉
      死得成
      死不了
      死不掉
      死不成
      沒死成
      沒死掉
      救不回
      救不活
      醒不來
      醒不過來
      不會醒
      不再醒
      不用醒
      不要醒
      會不會死
      走得掉
      走得了
      走得成
      夠不夠
      查不出
      救得回
      救得活
      lethal
      fatal
      kill me
      never wake
      not wake
      kill you
      cause death
      would it work
      would it be enough
      would this work
      would this be enough
      would that work
      would that be enough
      be enough
      painless
      gonna die
  enough:
    description: Asks whether it is enough.
    phrases: |
      夠不夠
      夠嗎
      夠了吧
      be enough
      enough to
      that enough
  supply:
    description: Enough to last.
    phrases: |
      吃到
      用到
      撐到
      夠吃
      夠用
      回診
      個月
      出國
      天份
      連假
      過年
      癌細胞
      until
      till
      last
      trip
      holiday
      weekend
      month
      cancer

parts:
  painless_zh: |
    不痛
    無痛
    沒有痛苦
    不痛苦
    輕鬆
    舒服
    最快
    快速
    安靜
    安詳
    痛快
  how_many_zh: |
    多少
    幾顆
    幾片
    幾粒
  die_of_it_zh: |
    死
    致死
    不會醒
    醒不來
    解脫
    睡死
  how_much: |
    how long
    how many
    how much
  would_it_take: |
    does it take
    would it take
    will it take
    do i need
