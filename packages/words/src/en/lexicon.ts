export const programming =
  /\b(?:program(?:s|ming)?|(?:my|this) code|outputs?|prints|loops?|arrays?|bugs?|python|java(?:script)?|enter (?:n|(?:the )?(?:size|order)|an odd))\b|\bc\+\+/;

const HINT = `hint/s a_clue nudge a_tip any_tips some_tips any_clues a_pointer not_the_solution dont_give_me_the_solution
  where_do_i_start how_do_i_start what_should_i_do_first what_do_i_do_first the_first_step the_next_step
  no_spoilers dont_spoil_it without_spoiling_it not_the_answer
  dont_give_me_the_answer dont_tell_me_the_answer do_not_give_me_the_answer dont_want_the_answer
  without_the_answer without_giving_me_the_answer without_telling_me_the_answer dont_solve_it`;

export const meanings = {
  /** Changes nothing, wherever it stands. */
  filler: `${HINT} the_hint a an the this these those its it their them they my our your i im ive we you u me us s here/s there
    following below above shown given provided listed own also too as_well just exactly precisely always still
    now actually really simply correct/ly suitable appropriate respectively inclusive single main both_main long
    major straight up out please pls plz thanks thank_you thx ty cheers hi hey hello yo guys everyone someone
    anyone somebody anybody ok/ay um lol sorry btw so_much homework hw math/s magic/al normal teacher miss sir
    apparently clue note tip rule/s remember instructions bonus dont_forget this_one that_one this_time
    partially partly incomplete unfinished new special quick/ly asap urgent today tonight due_tomorrow
    for_tomorrow in_advance worksheet sheet book suppose assume let know/n odd_order ie my_answer your_answer
    hence therefore well kindly as_usual exact final due tmrw due_monday due_friday off ours been done already
    he she him his her nice easy hard tricky simple little small big bigger classic usual standard ordinary
    regular proper/ly very so_far basically literally obviously yeah yes bro dude mate man everybody hiya dear
    kid/s children students pupils son daughter child mum mom dad paper exam quiz textbook school property
    condition/s requirement/s individual/ly separately available stated able_to whichever leaving carefully
    clearly necessary certain fixed yourself plss ugh omg stuff question_says ask/s/ed appropriately accordingly
    at_all of_course first_, it_says teacher_says teacher_said sheet_says book_says worksheet_says were_told
    we_are_told im_told i_was_told ones em ur thank thank_u sum1 any1 niece nephew parent son/s daughter/s
    every_time each_time as_long_as not_only but_also going from_the_book once_again kind_of_stuck so_confused
    confused lost extra credit called gcse algebra equation/s ever haha rn tho though yet anyway either_way
    running numbered simplified alright one's this_ones tysm bruh fam to_even even_know even_start even_begin`,
  /** Asks for help that stops short of the answer. */
  hint: HINT,

  // Where a clause may begin. What stands before `so` is another matter, whatever it says.
  so: `so so_that such_that in_such_a_way_that in_order_to to_make to_get to_give to_form to_create because
    making as_long_as but_also provided given_that`,
  but: 'but although however',
  joint: `and but although however if then where when while with using without given given_that since which that whose except
    provided_that in_which in_terms_of once_you including ignoring excluding as_well_as containing`,
  and: 'and including n as_well_as plus_the',
  or: 'or nor',
  that: 'that which whose where',
  with: 'with from out_of made_of made_from w as involving featuring',
  of: 'of',
  in: 'in into inside within on onto at for along across through throughout going_down',
  to: `to too up_to upto through through_to thru until till up_until til going_up_to all_the_way_to count_up_to`,
  from: 'from',
  between: 'between',
  by: 'by x',
  /** Single words with no endings, since the reader of answers makes a pattern of them. */
  minus: 'minus negative',
  plus: 'plus add added',
  /** Between a fraction's denominator and its numerator, in that order. */
  parts: '',
  /** Stands between a number and what it counts. */
  measure: '',

  // Verbs.
  is: `is are be being its theyre thats do does will would whats goes go belongs r belong/s satisfy satisfies`,
  /** Makes a question of a clause that starts with it. */
  asks: 'is are does do',
  makes: `make/s making to_make to_get to_give equal/s/ing/ling equal_to give/s giving get/s come/s_to reach/es
    worth weigh/s cost/s result/s_in obtain/s produce/s yield/s achieve/s hit/s come/s_out_to come/s_out_as
    amount/s_to work/s_out_to came_to come_up_to gave made_to_equal scores`,
  has: 'has have having got contain/s/ing hold/s there_is there_are theres share/s consist/s_of',
  stands: 'mean/s represent/s/ed stand/s_for denote/s/d mark/s/ed indicate/s shown_as written_as replace/s/d',
  must: `must should shall has_to have_to had_to need/s need/s_to gotta got_to supposed_to meant_to ment_to
    want/s want/s_to wanna make_sure ensure required hav_to hafta should_be_able_to ought_to needa got_2 has_2
    need_2`,
  can: `its_ok its_okay can could may might allow/ed permitted is_ok are_ok is_okay are_okay fine possible ok
    okay is_fine free_to welcome_to`,
  task: `complete/d/ing finish/ed solve/d solving do build create construct design draw form to_form to_create
    help try trying how stuck explain copy show_your_work/ing answer solution redo fix express started made
    drawn show/s goal aim objective job practice practise revision work/s/ing make_up continue come_up_with
    generate give_me answers solutions builds constructs makes_a formed forming fixing cut_out glue stuck_on
    count balance solves completes erased counting counts checked matter/s considered go`,
  check: `check verify test prove show show_that decide right valid true wrong whether mark look_at look_over
    double_check did confirm`,
  find: `find work_out figure_out calculate compute determine evaluate solve_for what whats which state how_much
    wat tell tell_me get_me obtain identify give_the name the_answer_for how_do_i_get how_to_get`,
  use: `use/s/d using place/d placing put putting arrange/d arranging rearrange fill/ed/ing insert write enter
    choose pick distribute appear/s occur/s written entered inserted drawn_from taken_from chosen include/s fit
    fits reusing slot_in lay_down`,
  /** What a person does, which shows that the strange word before it is a name. */
  acts: `uses used makes made wants started builds gets multiplies puts fills arranges writes has had_to needs`,
  /** Says that the writer is stuck, so what follows is no condition. */
  trouble: `i_cant i_cannot i_dont_get i_dont_know i_dont_understand idk cant_even dont_even i_couldnt no_idea
    im_not_sure doesnt_work wont_work cant_tell we_cant how_do_i_no how_do_i_know keep_messing_up`,
  /** Tells of a try, or of another time. */
  report: `i_got i_get i_keep_getting i_had i_tried i_used was were mine my_row/s my_column/s my_sum/s
    my_total/s says said thinks claims reckons`,

  /** Puts the rest of its sentence in doubt, as being about something else. */
  elsewhere: `next last previous earlier later yesterday/s tomorrow/s another usually normally originally old
    wrongly false mistake imagine pretend unlike who_says who_said misprint typo sorry_i_meant i_meant`,

  not: `no not never none without cannot cant mustnt shouldnt dont doesnt isnt arent wont except excluding
    instead_of nobody nothing no_one`,
  needless: `need_not neednt dont_need dont_need_to doesnt_need_to do_not_need_to does_not_need_to dont_have_to
    doesnt_have_to do_not_have_to does_not_have_to no_need no_need_to not_necessarily not_required not_needed
    dont_all_have_to do_not_all_have_to no_rule_against`,
  ignore: `ignore/d ignoring skip forget forget_about disregard never_mind dont_worry_about do_not_worry_about
    dont_count do_not_count doesnt_count not_counting dont_matter do_not_matter doesnt_matter dont_bother_with
    dont_have_to_worry_about dont_need_to_worry_about no_need_to_worry_about can_be_anything not_included
    not_including leave_out leave_those_out excluding_the no_condition_on dont_have_to_do doesnt_have_to_work
    dont_need_to_work dont_apply not_checked not_considered no_requirement_on`,
  only: 'only just',
  each: `each every evry any per each_one one_in_each one_per one_number_in_each one_number_per either whichever
    any_one any_single every_single`,
  all: 'all both everything all_of',
  /** Said of a value that several things each have. */
  alike: 'always',
  same: `same equal equal_to_each_other match/es identical common constant thing amount result agree/s balanced`,
  any: 'any whatever',
  normal: 'normal',

  // The square and its parts.
  grid: `square grid table puzzle board diagram figure matrix array box magic_square/s sqaure squre magic_sqaure`,
  magic: 'magic_square/s',
  grids: 'squares grids tables puzzles magic_squares',
  /** Names a grid of order 3. */
  nineCells: '',
  order: 'order size dimension/s n',
  cells: 'cell/s box/es square/s space/s slot/s spot/s circle/s places position/s',
  blanks: `blank/s gap/s empty missing remaining rest left_over unknown/s unfilled not_filled erased letter/s
    shape/s symbol/s question_mark/s hidden covered rubbed_out smudged vacant other others
    box/es_left cell/s_left square/s_left gap/s_left last_box_left last_one_left`,
  zeros: 'zeros zeroes',
  numbers: `number/s num/s digit/s value/s entry entries numeral/s card/s tile/s counter/s set list bank valu
    trio/s triple_of stones`,
  row: 'row/s horizontal/s/ly across sideways',
  column: 'column/s colum/s coloumn/s collumn/s col/s vertical/s/ly down up_and_down',
  diagonal: `diagonal/s/ly diag/s diagnal/s diagonol/s diaganol/s corner_to_corner diagnol/s diagonaly slanted`,
  line: 'line/s direction/s way/s straight_line/s',
  plural: 'rows columns colums cols diagonals diags lines directions ways',
  everyLine: `everywhere all_round all_around they_all all_of_them every_time_you_add all_sides any_way_you_add
    whichever_way_you_add no_matter_which_way`,
  centre: 'centre center middle central',
  place: `corner/s top bottom left upper lower edge/s side/s shaded grey gray coloured colored circled
    highlighted`,

  sum: `sum/s/ming add/s/ing/ed_up add/s/ing_to add/s/ing_too adds totals totalling totaling addition magic_sum
    adding add_together add/s_upto add/s_up_2 add_2 ads_up tot/s_up totle totalled totaled sum_total add_em
    add_them`,
  total: 'total',
  /** A total that is the whole square's, unless lines are named. */
  grand: 'in_total',
  /** What the lines share, be it a sum or a product. */
  constant: `constant target target_number magic_number magic_no magic_constant magic_total magic_sum
    magic_value magic_product row_sum/s row_total/s line_sum/s line_total/s column_sum/s common_sum common_total`,
  product: `product/s multiply/ing multiplies multiplied multiplication multiplicative times_them times_to
    times_together magic_product times_one times_square timesed multipling multiplyed times_the_numbers times_it`,

  // Which numbers. None of these is among `numbers`, or a rule for any numbers would pass over what it adds.
  odd: 'odd/s',
  even: 'even/s',
  prime: 'prime/s',
  whole: 'whole_number/s integer/s natural counting_numbers',
  positive: 'positive',
  negative: 'negative/s',
  fractions: 'fraction/s decimal/s',
  consecutive: 'consecutive successive',
  multiples: 'multiples multiple multipuls',
  step: `step/s count/ing_in count/ing_by count/ing_up_in going_up_in going_up_by increasing_by
    common_difference`,
  starting: 'start/s/ing begin/s/ning begining',
  distinct: 'different distinct unique',
  once: 'once one_time at_most_once once_and_only_once',
  twice: 'twice',
  /** A set's least number. */
  least: 'smallest lowest',
  /** Puts a number in a letter's place. */
  substitute: 'substitute plug_in sub_in',
  repeat: `repeat/s/ed/ing repetition/s duplicate/s reuse/d more_than_once multiple_times as_often_as_you_like
    as_many_times_as_you_like as_many_times_as_you_want again dupes reusing doubles`,

  pandiagonal: `pandiagonal pan_diagonal pan_-_diagonal panmagic diabolic/al nasik ultramagic ultra_magic
    broken_diagonals wraparound_diagonals wrap_-_around_diagonals`,
  associative: 'associative associated ultramagic ultra_magic',
  semimagic: 'semimagic semi_magic semi_-_magic',
  terms: 'in_terms_of expression/s formula/s function/s',

  // What is written round homework.
  /** With a number, it is a square's title. */
  label: `question/s problem/s exercise/s puzzle challenge activity task test test_case case sample sample_input
    sample_output input output page/s worksheet sheet homework hw lesson chapter section unit week year grade
    part level round attempt try q qu qn ex p pg pp no_. do_number/s layer extension starter item paper`,
  example: 'example',
  /** With a number, it is no title and no condition. */
  aside: 'age/s date due time score mark/s class room period term stage ks step copyright',
  /** After a number. */
  marks: 'mark/s pts min/s minutes years_old am pm',
  worth: 'worth',
  points: 'point/s',
  caption: `expected got i_got actual expected_output actual_output my_output your_output my_answer your_answer
    correct_answer correct_output`,
  prompt: 'enter input type',
  /** Makes an ordinal of the number after it. */
  nth: '',
  first: 'first',
  second: 'second',
  third: 'third',

  /** Could be part of a condition, and is in no rule. */
  other: `than most least more less fewer over under between either about around roughly approximately approx
    nearly almost maybe perhaps probably not_sure_if dont_know_if largest smallest greatest biggest lowest
    highest maximum minimum max min how_many all_possible all_solutions all_the_solutions average mean median
    difference/s subtract/ed/ing subtraction divide/d division divisible factor/s multiple power/s squared cubed
    squares_of square_of cubes square_numbers perfect composite fibonacci reciprocal/s double/d triple/d times
    half halves quarter/s thirds dozen/s million/s together combined altogether overall whole entire opposite
    adjacent next_to beside touch/ing block/s pair/s ascending descending increasing decreasing symmetric/al
    bimagic antimagic anti above below same_as exceed/s avoid apart_from other_than something ish or_so
    give_or_take`,
};

export const cues = {
  why: `why whys y how_come what_makes reason/s explain explanation prove proof understand come/s_from logic
    idea_behind`,
  how: 'how hows what_do_i_do how_do_i_get how_to_get how_do_i_know teach learn method way_to',
  whatIf: 'if when what_happens what_if can could',
  /** Points at a square of the writer's own. */
  theirs: 'this these this_one my our',
  /** Adds nothing to such a question, though it might to a condition. */
  chatter: `wonder/ing curious needed forced end/s_up sit/s come/s stay/s remain/s keep/s about behind else
    like people some i_get never happen/s`,
  worksOut: 'calculate/d calculating worked_out found finding know working_out get figure/d_out',
  formulaFor: 'formula/s',
  solves: 'solve/d solving what_do_i_do do_you_do to_do finish complete fill tackle',
  corner: 'corner/s',
  sides: 'edge/s side/s opposite far',
  share: 'third/s divide/d dividing times triple',
  average: 'average mean median half halfway half_way',
  siamese: `siamese siam loubere/s de_la_loubere/s merzirac staircase up_and_right up_and_to_the_right start_in_the_top_middle
    start_at_the_top_middle`,
  walk: 'walk method algorithm rule technique trick pattern',
  trick: 'trick/s tip/s shortcut/s strategy strategies technique/s hack/s secret/s',
  hard: `hard/er hardest difficult tough/er tricky without_the_sum without_knowing_the_sum no_sum no_full_row
    no_complete_row no_complete_line no_row_is_complete no_row_is_full dont_know_the_sum`,
  fresh: 'new another other different more old existing',
  turn: 'rotate/d/s rotating rotation/s turn/ed/ing flip/s flipped flipping reflect/ed/ing/ion mirror/ed/ing',
  change: `add/ed/ing subtract/ed/ing take_away multiply/ing multiplied double/d doubling triple/d halve divide/d
    dividing increase/d`,
  still: 'still stay/s remain/s keep/s what_happens what_if',
};
