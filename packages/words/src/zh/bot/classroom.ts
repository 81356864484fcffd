import type { Words } from '../../locale.js';
import { quoted } from '../phrases.js';
import { difficulties, skills } from '../playing.js';
import { files } from './files.js';

const statuses = { finished: '已完成', late: '迟交', started: '未完成', absent: '未开始' };

export const classroom: Words['bot']['classroom'] = {
  commands: {
    description: '布置作业，查看班级的学习情况',
    assign: {
      description: '布置作业：选一项技能，或用你自己的幻方。发布前可以先预览',
      options: {
        skill: '要练什么',
        level: '难度（默认简单）',
        questions: '要几道题（默认10道）',
        due: '截止时间，比如“周五下午5点”“3月12日”或“3天”（默认一周）',
        zone: '截止时间的时区（默认与每日一题的定时发布相同）',
        title: '作业的名称',
        same: '让所有人做同样的题',
        square: '你自己的题，比如 8 _ 6 / _ 5 _ / 4 _ _。几道题之间写“还有”',
        file: '你自己的题：文本文件或图片',
      },
    },
    report: { description: '谁做完了，谁需要帮助，哪些错误最常见', options: {} },
    roster: { description: '查看班级名单，邀请或移除学生', options: {} },
  },
  heading: (title, about) => `**作业${title ? `：${title}` : ''}** · ${about}`,
  about: ({ skill, difficulty, questions, hasSquares }) =>
    hasSquares
      ? `${questions}个幻方`
      : `${skill === 'mixed' ? '混合' : skills[skill]} · ${difficulties[difficulty]} · ${questions}道题`,
  closed: '已关闭。点“延期”可以重新开放。',
  preview: {
    beforeSquare: (conditions) => `${conditions}：`,
    heading: '**只有你能看到这份预览。** 点“发布”之后作业才生效。',
    inZone: (date, time, zone) => `即 ${zone} 的 ${date} ${time}。`,
    same: '所有人的题都一样：',
    own: '每个学生的题都不一样，比如：',
    answer: (answer) => `答案：${answer}`,
    assumed: (last) => `题目没说用哪些数，所以学生必须用1到${last}。要允许别的数，请写“可以用任意的数”。`,
    unseen: (text) => `我没看懂${quoted(text, 200)}。学生看不到这些话，判分也不看它们。`,
    warned: (numbers) => `⚠️ 第${numbers.join('、')}题有需要注意的地方。`,
    allInFile: '文件里有全部题目和答案。',
    post: '发布',
  },
  extendForm: { title: '作业延期', label: '新的截止时间', example: '周五下午5点' },
  withdrawing: {
    question: '要撤回吗？这份作业的所有作答都会删除，无法恢复。',
    confirm: '确定撤回',
    done: '已撤回。你可以删掉发布它的那条消息。',
  },
  roster: {
    heading: (pupils) => `**你的班级** · ${pupils}人`,
    removed: (name) => `${name} 已不在班级里。`,
    howToJoin: '学生开始做作业，或者点邀请，就加入了班级。',
    remove: '移除一名学生',
    invite: '发出邀请',
    page: (page, pages) => `第${page}页，共${pages}页`,
    invitation: '**加入班级**，这个服务器的老师就能看到你有没有做作业。',
    join: '加入',
    joined: '你已经在班级里了。',
  },
  dueAt: (time, countdown) => `截止：${time}（${countdown}）`,
  teachersSee: '做题时同学看不到，中途可以停下，回来接着做。这个服务器的老师能看到你的答案。',
  start: '开始或继续',
  readInUtc: '截止时间是按 UTC 理解的。如果不对，请加上 zone 选项重新布置。',
  statuses,
  report: {
    allWork: (days) => `最近${days}天这里的全部作答`,
    choose: '选一份报告',
    choice: (name, due) => `${name} · 截止：${due}`,
    extend: '延期',
    close: '关闭',
    withdraw: '撤回',
    nobodyStarted: '还没有人开始做。',
    noWork: '还没有人答过题。用 `/class assign` 布置作业吧。',
    finished: (finished, pupils, late) =>
      `全班${pupils}人，${finished}人已完成${late > 0 ? `，其中${late}人迟交` : ''}`,
    notStarted: (count, names) => `**未开始（${count}人）**：${names.join('、')}`,
    cut: (answers) => `只统计了最近的${answers}次作答。`,
    overall: '答对',
    slips: '**最常见的错误**',
    slip: (name, count) => `${name}：${count}次`,
    skills: '**各项技能**',
    pupils: '**学生**（按得分从低到高）',
    pupil: (who, { right, outOf, helped, status }) =>
      `${who}：共${outOf}题，对了${right}题${helped > 0 ? `，另有${helped}题借助帮助做对` : ''}${status && status !== 'finished' ? `，${statuses[status]}` : ''}`,
    more: (pupils) => `另外${pupils}人见 ${files.pupils}.csv。`,
  },
  chart: {
    bySkill: '各项技能的正确率',
    byPupil: '各分数段的人数',
    percent: (share) => `${Math.round(100 * share)}%`,
    band: (least, most) => `${least}到${most}%`,
    spoken: (groups) =>
      groups
        .map(
          ({ title, bars }) =>
            `${title}：${bars.map(({ label, value }) => `${label}，${value}`).join('；')}。`,
        )
        .join(''),
  },
  pupilColumns: ['姓名', 'Discord', '状态', '答题数', '答对数', '得分 %', '每题秒数', '最常见的错误'],
  skillColumn: (skill) => `${skill} %`,
  answerColumns: ['姓名', 'Discord', '时间（UTC）', '技能', '是否答对', '等级', '回答', '错误类型', '秒数'],
  questionColumns: ['题目', '正确答案'],
  helpColumn: '借助帮助做对',
  gradebookColumns: ['平均 %', '迟交', '未完成', '未开始'],
  unknown: '未知',
};

export const classroomMistakes = {
  'no-homework': '这份作业已经不在了。请问问老师，或者试试 /practice。',
  'homework-gone': '这份作业已经撤回，或者它的预览已超过一周。',
  'homework-closed': '这份作业已经关闭。需要更多时间的话，请找老师。',
  'homework-still-open': '这是你作业里的题，我不能在这里帮你。请打开作业，点“提示”。',
  'not-later': '这个时间不比现在的截止时间晚。想提前结束，请点“关闭”。',
  'already-posted': '这份作业已经发布过了。',
  'draft-overdue': '截止时间已经过了。请换一个更晚的时间重新布置。',
  'skill-or-squares':
    '请选 skill，或者用 square 或 file 给出你自己的题。level 和 questions 只能和 skill 一起用。',
  'homework-title-too-long': ({ most }) => `名称最多${most}个字。`,
  'not-a-due-time': ({ text }) =>
    `我看不懂${quoted(text)}是什么时候。请写成“周五下午5点”“3月12日 17:00”“明天”或“3天”这样。`,
  'due-out-of-range': ({ text }) => `${quoted(text)}已经过去了，或者在一年以后。请给一个今后一年内的时间。`,
} satisfies Partial<Words['mistakes']>;
