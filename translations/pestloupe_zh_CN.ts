<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
 <context>
  <name>domain/box_trial.py</name>
  <message>
   <source>{name}: {recognised:,} of {examples:,} boxes were told from {others:,} other boxes, each when left out. The model names only boxes as clear as those.</source>
   <translation>{name}：逐一留出检验时，{examples:,} 个框中有 {recognised:,} 个能与其他 {others:,} 个框区分开。模型只为同样清晰的框定名。</translation>
  </message>
  <message>
   <source>{name}: only repeats of the boxes that you rejected will leave the count. To learn more, it needs {fewest} rejected boxes and {needed} accepted insects from the same traps. It has {examples:,} and {others:,}.</source>
   <translation>{name}：只有与您否决过的框重复的框才会从计数中剔除。要学到更多，需要来自相同诱捕器的 {fewest} 个已否决的框和 {needed} 头已接受的昆虫。目前分别为 {examples:,} 和 {others:,}。</translation>
  </message>
  <message>
   <source>{name}: very small boxes will not get this name yet. That needs {fewest} boxes of it and {needed} other accepted boxes from the same traps. It has {examples:,} and {others:,}.</source>
   <translation>{name}：很小的框暂时不会得到此名称。为此需要来自相同诱捕器的 {fewest} 个该名称的框和 {needed} 个其他已接受的框。目前分别为 {examples:,} 和 {others:,}。</translation>
  </message>
 </context>
 <context>
  <name>domain/counts.py</name>
  <message>
   <source>The finder takes it for {name}, which is or may be listed.</source>
   <translation>检测器认为它是 {name}，该对象已列入或可能已列入名录。</translation>
  </message>
  <message>
   <source>This goes by the names of its regions. What has no region was not checked.</source>
   <translation>此项以其各区域的名称为准。没有区域的部分未经检查。</translation>
  </message>
  <message>
   <source>Marked at two stations, and counted once: {count:,}.</source>
   <translation>在两个站点都已标记、只计一次的数量：{count:,}。</translation>
  </message>
  <message>
   <source>Insect, not named</source>
   <translation>昆虫，未定名</translation>
  </message>
  <message>
   <source>The finder's guess: {labels}</source>
   <translation>检测器的推测：{labels}</translation>
  </message>
  <message>
   <source>{length} by {width} mm</source>
   <translation>{length} × {width} mm</translation>
  </message>
  <message>
   <source>{length} by {width} mm, {area} mm²</source>
   <translation>{length} × {width} mm，{area} mm²</translation>
  </message>
 </context>
 <context>
  <name>domain/descriptions.py</name>
  <message>
   <source>Model-written. No specialist has checked it.</source>
   <translation>由模型撰写，未经专家审核。</translation>
  </message>
  <message>
   <source>Edited by {author} on {date}.</source>
   <translation>由 {author} 于 {date} 编辑。</translation>
  </message>
  <message>
   <source>A description can have at most {limit:,} characters. Shorten it.</source>
   <translation>描述最多 {limit:,} 个字符。请缩短。</translation>
  </message>
  <message>
   <source>Only English words can be matched. Describe it in English.</source>
   <translation>只能匹配英文词语。请用英文描述。</translation>
  </message>
 </context>
 <context>
  <name>domain/merging.py</name>
  <message>
   <source>Bundled by {author} on {time}.</source>
   <translation>由 {author} 于 {time} 打包。</translation>
  </message>
  <message>
   <source>Files to copy</source>
   <translation>待复制的文件</translation>
  </message>
  <message>
   <source>Finds that become disputed, for an expert to settle: {count:,}.</source>
   <translation>将产生争议、需专家裁定的检出物：{count:,}。</translation>
  </message>
  <message>
   <source>{field} was changed at both stations. The history of edits keeps both values.</source>
   <translation>两个站点都修改了{field}。编辑历史会保留两个值。</translation>
  </message>
  <message>
   <source>Several cases have the reference {old}. One becomes {new}.</source>
   <translation>多个查验单使用了单号 {old}，其中一个将改为 {new}。</translation>
  </message>
  <message>
   <source>Records that one station undid, but stay for the other's work: {count:,}.</source>
   <translation>一方站点已撤销、但因另一方的工作而保留的记录：{count:,}。</translation>
  </message>
  <message>
   <source>The model “{title}” joins the list. It is not used until it is activated.</source>
   <translation>模型“{title}”将加入列表，启用后才会使用。</translation>
  </message>
  <message>
   <source>The sender uses the watch list “{name}”. It is kept, but not put in force.</source>
   <translation>发送方使用关注名录“{name}”。该名录会保留，但不会生效。</translation>
  </message>
  <message>
   <source>{name} was lost or damaged at the sender's. Its record comes without it.</source>
   <translation>{name} 在发送方已丢失或损坏。只传入其记录，不含文件。</translation>
  </message>
  <message>
   <source>New cases</source>
   <translation>新查验单</translation>
  </message>
  <message>
   <source>Photos</source>
   <translation>照片</translation>
  </message>
  <message>
   <source>Recordings</source>
   <translation>录音</translation>
  </message>
  <message>
   <source>Logger exports</source>
   <translation>记录仪导出文件</translation>
  </message>
  <message>
   <source>Regions</source>
   <translation>区域</translation>
  </message>
  <message>
   <source>Counts, scales and damage</source>
   <translation>计数、比例尺和受害情况</translation>
  </message>
  <message>
   <source>Typed readings</source>
   <translation>手工录入的读数</translation>
  </message>
  <message>
   <source>Determinations</source>
   <translation>鉴定结果</translation>
  </message>
  <message>
   <source>Models' suggestions</source>
   <translation>模型建议</translation>
  </message>
  <message>
   <source>New taxa</source>
   <translation>新分类单元</translation>
  </message>
  <message>
   <source>Descriptions of taxa</source>
   <translation>分类单元描述</translation>
  </message>
  <message>
   <source>Issued reports</source>
   <translation>已签发的报告</translation>
  </message>
  <message>
   <source>Watch lists</source>
   <translation>关注名录</translation>
  </message>
  <message>
   <source>Records here that are edited</source>
   <translation>本站将被修改的记录</translation>
  </message>
  <message>
   <source>Records here that are withdrawn</source>
   <translation>本站将被撤回的记录</translation>
  </message>
  <message>
   <source>Steps here that are undone</source>
   <translation>本站将被撤销的步骤</translation>
  </message>
  <message>
   <source>{size:,.1f} GB</source>
   <translation>{size:,.1f} GB</translation>
  </message>
  <message>
   <source>{size:,.1f} MB</source>
   <translation>{size:,.1f} MB</translation>
  </message>
 </context>
 <context>
  <name>domain/names.py</name>
  <message>
   <source>“{name}” is not in the taxonomy.</source>
   <translation>分类体系中没有“{name}”。</translation>
  </message>
  <message>
   <source>{message} The closest names are: {names}.</source>
   <translation>{message}最接近的名称有：{names}。</translation>
  </message>
  <message>
   <source>A name can have at most {limit} characters. Shorten it.</source>
   <translation>名称最多 {limit} 个字符。请缩短。</translation>
  </message>
  <message>
   <source>A taxon needs a name. Type one.</source>
   <translation>分类单元需要名称。请输入。</translation>
  </message>
  <message>
   <source>“{name}” could be {choices}. Give the full scientific name.</source>
   <translation>“{name}”可能是 {choices}。请给出完整学名。</translation>
  </message>
  <message>
   <source>“{name}” is a label that takes no life stage or part. Use it as it is.</source>
   <translation>标签“{name}”不能附加虫态或部位。请按原样使用。</translation>
  </message>
 </context>
 <context>
  <name>domain/outlines.py</name>
  <message>
   <source>A polygon needs at least three different corners.</source>
   <translation>多边形至少需要三个不同的顶点。</translation>
  </message>
  <message>
   <source>“{value}” is not a position on a photo.</source>
   <translation>“{value}”不是照片上的位置。</translation>
  </message>
 </context>
 <context>
  <name>domain/proof.py</name>
  <message>
   <source>All your examples</source>
   <translation>您的全部样例</translation>
  </message>
  <message>
   <source>All bundled labels</source>
   <translation>全部内置标签</translation>
  </message>
  <message>
   <source>Bundled: {name}</source>
   <translation>内置：{name}</translation>
  </message>
  <message>
   <source>Better</source>
   <translation>更好</translation>
  </message>
  <message>
   <source>No clear change</source>
   <translation>无明显变化</translation>
  </message>
  <message>
   <source>Worse</source>
   <translation>更差</translation>
  </message>
  <message>
   <source>Too few examples to tell</source>
   <translation>样例太少，无法判断</translation>
  </message>
 </context>
 <context>
  <name>domain/readings_text.py</name>
  <message>
   <source>Temperature</source>
   <translation>温度</translation>
  </message>
  <message>
   <source>Humidity</source>
   <translation>湿度</translation>
  </message>
  <message>
   <source>Light</source>
   <translation>光照</translation>
  </message>
  <message>
   <source>{time} fast</source>
   <translation>快 {time}</translation>
  </message>
  <message>
   <source>{time} slow</source>
   <translation>慢 {time}</translation>
  </message>
  <message>
   <source>set to {zone}</source>
   <translation>设为 {zone}</translation>
  </message>
  <message>
   <source>typed</source>
   <translation>手工录入</translation>
  </message>
  <message>
   <source>typed for the whole case</source>
   <translation>为整个查验单手工录入</translation>
  </message>
  <message>
   <source>{log}, at the same time</source>
   <translation>{log}，同一时刻</translation>
  </message>
  <message>
   <source>{log}, {time} later</source>
   <translation>{log}，晚 {time}</translation>
  </message>
  <message>
   <source>{log}, {time} earlier</source>
   <translation>{log}，早 {time}</translation>
  </message>
  <message>
   <source>{source}, if both clocks are in one time zone</source>
   <translation>{source}（假定两个时钟处于同一时区）</translation>
  </message>
  <message>
   <source>{start} to {end}</source>
   <translation>{start} 至 {end}</translation>
  </message>
  <message>
   <source>{count:,}, every {step}</source>
   <translation>{count:,} 条，间隔 {step}</translation>
  </message>
  <message>
   <source>Period</source>
   <translation>时段</translation>
  </message>
  <message>
   <source>Readings</source>
   <translation>读数</translation>
  </message>
  <message>
   <source>minimum {least} ({least_time}), maximum {most} ({most_time}), mean {mean}</source>
   <translation>最低 {least}（{least_time}），最高 {most}（{most_time}），平均 {mean}</translation>
  </message>
  <message>
   <source>Gaps</source>
   <translation>缺漏</translation>
  </message>
  <message>
   <source>Above {limit}</source>
   <translation>高于 {limit}</translation>
  </message>
  <message>
   <source>Below {limit}</source>
   <translation>低于 {limit}</translation>
  </message>
  <message>
   <source>none</source>
   <translation>无</translation>
  </message>
  <message>
   <source>{time} from {start}</source>
   <translation>自 {start} 起 {time}</translation>
  </message>
  <message>
   <source>{count:,}, {time} in all. Longest: {longest}</source>
   <translation>{count:,} 次，共 {time}。最长：{longest}</translation>
  </message>
  <message>
   <source>never</source>
   <translation>从未</translation>
  </message>
  <message>
   <source>{time} in all, and longest for {longest} from {start}</source>
   <translation>共 {time}，最长一次自 {start} 起持续 {longest}</translation>
  </message>
  <message>
   <source>{longest} from {start}</source>
   <translation>自 {start} 起 {longest}</translation>
  </message>
 </context>
 <context>
  <name>domain/readings_typed.py</name>
  <message>
   <source>“{value}” is not a number.</source>
   <translation>“{value}”不是数字。</translation>
  </message>
  <message>
   <source>it is not measured in {unit}.</source>
   <translation>其计量单位不是 {unit}。</translation>
  </message>
  <message>
   <source>“{value}” could be {small:g} or {large:.0f}. Type one of those.</source>
   <translation>“{value}”可能是 {small:g}，也可能是 {large:.0f}。请输入其中之一。</translation>
  </message>
  <message>
   <source>it must be between {least} and {most}.</source>
   <translation>必须介于 {least} 和 {most} 之间。</translation>
  </message>
  <message>
   <source>“{value}” is not a time zone. Give its offset from UTC, such as +02:00 or -5.</source>
   <translation>“{value}”不是时区。请给出与 UTC 的时差，如 +02:00 或 -5。</translation>
  </message>
  <message>
   <source>“{value}” is not a length of time. Write it like 1 h 5 min, or -90 s.</source>
   <translation>“{value}”不是时长。请写成 1 h 5 min 或 -90 s 的形式。</translation>
  </message>
 </context>
 <context>
  <name>domain/records_fields.py</name>
  <message>
   <source>keep it under {limit:,} characters.</source>
   <translation>请少于 {limit:,} 个字符。</translation>
  </message>
  <message>
   <source>“{value}” is not a whole number of units.</source>
   <translation>“{value}”不是整数件数。</translation>
  </message>
  <message>
   <source>“{value}” is not a date. Write it as year-month-day.</source>
   <translation>“{value}”不是日期。请按“年-月-日”书写。</translation>
  </message>
  <message>
   <source>“{value}” is not one of {choices}.</source>
   <translation>“{value}”不是 {choices} 之一。</translation>
  </message>
 </context>
 <context>
  <name>domain/records_rules.py</name>
  <message>
   <source>It was determined as unknown.</source>
   <translation>已鉴定为未知。</translation>
  </message>
 </context>
 <context>
  <name>domain/records_text.py</name>
  <message>
   <source>Inspector</source>
   <translation>检疫员</translation>
  </message>
  <message>
   <source>Expert</source>
   <translation>专家</translation>
  </message>
  <message>
   <source>Routine</source>
   <translation>常规</translation>
  </message>
  <message>
   <source>Urgent</source>
   <translation>紧急</translation>
  </message>
  <message>
   <source>Cargo</source>
   <translation>货运</translation>
  </message>
  <message>
   <source>Baggage</source>
   <translation>旅客携带物</translation>
  </message>
  <message>
   <source>Mail</source>
   <translation>邮寄物</translation>
  </message>
  <message>
   <source>Field survey</source>
   <translation>田间调查</translation>
  </message>
  <message>
   <source>Photo</source>
   <translation>照片</translation>
  </message>
  <message>
   <source>Recording</source>
   <translation>录音</translation>
  </message>
  <message>
   <source>Microscope</source>
   <translation>镜检</translation>
  </message>
  <message>
   <source>Molecular</source>
   <translation>分子检测</translation>
  </message>
  <message>
   <source>Alive</source>
   <translation>活体</translation>
  </message>
  <message>
   <source>Dead</source>
   <translation>死体</translation>
  </message>
  <message>
   <source>Unreviewed</source>
   <translation>未复核</translation>
  </message>
  <message>
   <source>Tentative</source>
   <translation>暂定</translation>
  </message>
  <message>
   <source>Confirmed</source>
   <translation>已确认</translation>
  </message>
  <message>
   <source>{seconds:g} s</source>
   <translation>{seconds:g} s</translation>
  </message>
  <message>
   <source>{minutes} min</source>
   <translation>{minutes} min</translation>
  </message>
  <message>
   <source>{hours} h {minutes} min</source>
   <translation>{hours} h {minutes} min</translation>
  </message>
  <message>
   <source>{seconds:.2f} s at {rate:,} Hz, channels: {channels}</source>
   <translation>{seconds:.2f} s，{rate:,} Hz，{channels} 声道</translation>
  </message>
  <message>
   <source>{width} by {height} pixels</source>
   <translation>{width} × {height} 像素</translation>
  </message>
  <message>
   <source>{start:.2f} to {end:.2f} s</source>
   <translation>{start:.2f} 至 {end:.2f} s</translation>
  </message>
  <message>
   <source>{time}, {low:.0f} to {high:.0f} Hz</source>
   <translation>{time}，{low:.0f} 至 {high:.0f} Hz</translation>
  </message>
  <message>
   <source>{time}, above {low:.0f} Hz</source>
   <translation>{time}，{low:.0f} Hz 以上</translation>
  </message>
  <message>
   <source>In {duration}: {impulses:.1f} impulses and {bursts:.1f} bursts a minute.</source>
   <translation>{duration} 内：每分钟 {impulses:.1f} 个脉冲、{bursts:.1f} 个脉冲串。</translation>
  </message>
  <message>
   <source>No activity heard in {duration}</source>
   <translation>{duration} 内未听到活动声</translation>
  </message>
  <message>
   <source>Unknown</source>
   <translation>未知</translation>
  </message>
  <message>
   <source>Reference</source>
   <translation>单号</translation>
  </message>
  <message>
   <source>Date</source>
   <translation>日期</translation>
  </message>
  <message>
   <source>Place</source>
   <translation>地点</translation>
  </message>
  <message>
   <source>Priority</source>
   <translation>优先级</translation>
  </message>
  <message>
   <source>Pathway</source>
   <translation>途径</translation>
  </message>
  <message>
   <source>Commodity or host</source>
   <translation>商品或寄主</translation>
  </message>
  <message>
   <source>Origin</source>
   <translation>原产地</translation>
  </message>
  <message>
   <source>Consignment number</source>
   <translation>货物编号</translation>
  </message>
  <message>
   <source>Certificate number</source>
   <translation>证书编号</translation>
  </message>
  <message>
   <source>Lot size</source>
   <translation>批量</translation>
  </message>
  <message>
   <source>Sample size</source>
   <translation>抽样量</translation>
  </message>
  <message>
   <source>Notes</source>
   <translation>备注</translation>
  </message>
  <message>
   <source>Action taken</source>
   <translation>已采取的措施</translation>
  </message>
  <message>
   <source>Life stage</source>
   <translation>虫态或生育期</translation>
  </message>
  <message>
   <source>Alive or dead</source>
   <translation>存活状态</translation>
  </message>
  <message>
   <source>Count</source>
   <translation>数量</translation>
  </message>
  <message>
   <source>Specimen number</source>
   <translation>标本编号</translation>
  </message>
  <message>
   <source>Referred to a laboratory</source>
   <translation>已送实验室</translation>
  </message>
  <message>
   <source>Left out of teaching</source>
   <translation>不用于示教</translation>
  </message>
 </context>
 <context>
  <name>domain/sampling.py</name>
  <message>
   <source>The lot size must be from 1 to {limit:,} units.</source>
   <translation>批量必须为 1 至 {limit:,} 件。</translation>
  </message>
  <message>
   <source>The detection level must be from 0.001% to 100%.</source>
   <translation>检出水平必须为 0.001% 至 100%。</translation>
  </message>
  <message>
   <source>The confidence must be over 0% and at most 100%.</source>
   <translation>置信水平必须大于 0% 且不超过 100%。</translation>
  </message>
  <message>
   <source>The efficacy must be over 0% and at most 100%.</source>
   <translation>检出效能必须大于 0% 且不超过 100%。</translation>
  </message>
 </context>
 <context>
  <name>domain/shortages.py</name>
  <message>
   <source>There is not enough memory. Close other programs, or take fewer files at once.</source>
   <translation>内存不足。请关闭其他程序，或减少一次处理的文件数。</translation>
  </message>
  <message>
   <source>The disk is full. Free some space, then try again.</source>
   <translation>磁盘已满。请释放一些空间后重试。</translation>
  </message>
 </context>
 <context>
  <name>domain/specimens.py</name>
  <message>
   <source>Readings are not used. That takes confirmed finds with readings from {needed} separate cases, and two labels with five each. Cases so far: {groups:,}.</source>
   <translation>未使用读数。使用读数需要来自 {needed} 个不同查验单、带读数的已确认检出物，且有两个标签各达到五个。目前查验单数：{groups:,}。</translation>
  </message>
  <message>
   <source>Readings are used: {after:,} of {finds:,} held-out finds were right with them, and {before:,} without.</source>
   <translation>已使用读数：{finds:,} 个留出的检出物中，使用读数时 {after:,} 个正确，不使用时 {before:,} 个正确。</translation>
  </message>
  <message>
   <source>Readings are not used, as they gave no clear gain: {after:,} of {finds:,} held-out finds were right with them, and {before:,} without.</source>
   <translation>读数未带来明显改善，故未使用：{finds:,} 个留出的检出物中，使用读数时 {after:,} 个正确，不使用时 {before:,} 个正确。</translation>
  </message>
  <message>
   <source>unknown to the model</source>
   <translation>模型不认识</translation>
  </message>
  <message>
   <source>{name}, uncertain</source>
   <translation>{name}，不确定</translation>
  </message>
  <message>
   <source>Much like another part, so it adds little.</source>
   <translation>与另一部分很相似，补充的信息不多。</translation>
  </message>
  <message>
   <source>Not counted: the model cannot name it.</source>
   <translation>未计入：模型无法为其定名。</translation>
  </message>
  <message>
   <source>Not counted: its quality is too poor.</source>
   <translation>未计入：质量太差。</translation>
  </message>
  <message>
   <source>Not counted: nothing was recognised in it.</source>
   <translation>未计入：未从中识别出任何对象。</translation>
  </message>
  <message>
   <source>Conflicts with the rest.</source>
   <translation>与其余部分矛盾。</translation>
  </message>
  <message>
   <source>The parts conflict. If they are different pests, keep them as separate finds.</source>
   <translation>各部分相互矛盾。若是不同的有害生物，请保留为各自独立的检出物。</translation>
  </message>
  <message>
   <source>Readings did not count: this model has not learned from any.</source>
   <translation>读数未计入：此模型未学习过读数。</translation>
  </message>
  <message>
   <source>Readings counted: {reading}.</source>
   <translation>已计入读数：{reading}。</translation>
  </message>
  <message>
   <source>They cannot rule out a listed pest.</source>
   <translation>读数不能排除名录所列有害生物。</translation>
  </message>
  <message>
   <source>Readings did not count: there is no {missing}.</source>
   <translation>读数未计入：缺少{missing}。</translation>
  </message>
  <message>
   <source> or </source>
   <translation> 或 </translation>
  </message>
  <message>
   <source>Readings did not count: they are outside what the model has seen ({ranges}).</source>
   <translation>读数未计入：超出了模型见过的范围（{ranges}）。</translation>
  </message>
 </context>
 <context>
  <name>domain/taxonomy.py</name>
  <message>
   <source>egg</source>
   <translation>卵</translation>
  </message>
  <message>
   <source>egg mass</source>
   <translation>卵块</translation>
  </message>
  <message>
   <source>larva</source>
   <translation>幼虫</translation>
  </message>
  <message>
   <source>nymph</source>
   <translation>若虫</translation>
  </message>
  <message>
   <source>pupa</source>
   <translation>蛹</translation>
  </message>
  <message>
   <source>adult</source>
   <translation>成虫</translation>
  </message>
  <message>
   <source>seedling</source>
   <translation>幼苗</translation>
  </message>
  <message>
   <source>detached wing</source>
   <translation>离体翅</translation>
  </message>
  <message>
   <source>leaf</source>
   <translation>叶片</translation>
  </message>
  <message>
   <source>fruit</source>
   <translation>果实</translation>
  </message>
  <message>
   <source>damage</source>
   <translation>为害状</translation>
  </message>
  <message>
   <source>“{name}” is not in the taxonomy. Pick a known name, or add this one.</source>
   <translation>分类体系中没有“{name}”。请选择已有名称，或添加此名称。</translation>
  </message>
  <message>
   <source>No activity heard</source>
   <translation>未听到活动声</translation>
  </message>
  <message>
   <source>Not an insect</source>
   <translation>非昆虫</translation>
  </message>
  <message>
   <source>No known symptom recognised</source>
   <translation>未识别出已知症状</translation>
  </message>
  <message>
   <source>Nothing recognised</source>
   <translation>未识别出任何对象</translation>
  </message>
  <message>
   <source>Another taxon is already called “{name}”. Merge the two instead.</source>
   <translation>已有另一个分类单元名为“{name}”。请改为合并二者。</translation>
  </message>
  <message>
   <source>{target} is a member of {source}. Merge them the other way round.</source>
   <translation>{target} 隶属于 {source}。请按相反方向合并。</translation>
  </message>
 </context>
 <context>
  <name>domain/text.py</name>
  <message>
   <source>Model-translated from English. No person has checked the translation.</source>
   <translation>译文由模型译自英文，未经人工校对。</translation>
  </message>
 </context>
 <context>
  <name>domain/watch.py</name>
  <message>
   <source>On the watch list</source>
   <translation>已列入关注名录</translation>
  </message>
  <message>
   <source>May be on the watch list</source>
   <translation>可能已列入关注名录</translation>
  </message>
  <message>
   <source>Cannot tell if it is on the watch list</source>
   <translation>无法判断是否列入名录</translation>
  </message>
  <message>
   <source>Not covered by the watch list</source>
   <translation>关注名录未覆盖</translation>
  </message>
  <message>
   <source>Not on the loaded watch list</source>
   <translation>未列入已加载的关注名录</translation>
  </message>
  <message>
   <source>“{name}” is not in this station's taxonomy, so the list can't be checked.</source>
   <translation>本站分类体系中没有“{name}”，因此无法核对名录。</translation>
  </message>
  <message>
   <source>No organism was named, so there is nothing to look up. One may be present.</source>
   <translation>未给出生物名称，故无从查对。仍可能有生物存在。</translation>
  </message>
  <message>
   <source>The model cannot name this. It may be a listed pest: ask an expert.</source>
   <translation>模型无法为其定名。它可能是名录所列有害生物，请咨询专家。</translation>
  </message>
  <message>
   <source>It could be {name} ({probability}). {reason}</source>
   <translation>可能是 {name}（{probability}）。{reason}</translation>
  </message>
  <message>
   <source>The model is not sure of any group, so it cannot rule out a listed pest.</source>
   <translation>模型对任何类群都没有把握，因此不能排除名录所列有害生物。</translation>
  </message>
 </context>
 <context>
  <name>domain/watch_coverage.py</name>
  <message>
   <source>Of the {total} entries on the watch list, the model can name {named} and some members of {partly}, and only in the stages and views that it was shown. It cannot name the other {missed}, and may take them for something else.</source>
   <translation>关注名录共 {total} 个条目，模型能为其中 {named} 个定名，另有 {partly} 个只能为其部分成员定名，且仅限于它见过的虫态和视角。其余 {missed} 个条目它无法定名，并可能误认作其他生物。</translation>
  </message>
  <message>
   <source>Can name it</source>
   <translation>能定名</translation>
  </message>
  <message>
   <source>Some members</source>
   <translation>部分成员</translation>
  </message>
  <message>
   <source>Its group only</source>
   <translation>仅到所属类群</translation>
  </message>
  <message>
   <source>Not recognised</source>
   <translation>无法识别</translation>
  </message>
  <message>
   <source>at best as {group}</source>
   <translation>至多识别为 {group}</translation>
  </message>
  <message>
   <source>at best as {group}: {views}</source>
   <translation>至多识别为 {group}：{views}</translation>
  </message>
  <message>
   <source>never shown to the model</source>
   <translation>模型从未见过</translation>
  </message>
  <message>
   <source>whole specimen</source>
   <translation>完整标本</translation>
  </message>
  <message>
   <source>{views} only</source>
   <translation>仅限{views}</translation>
  </message>
  <message>
   <source>{host} {part}</source>
   <translation>{host}{part}</translation>
  </message>
  <message>
   <source>symptoms ({where})</source>
   <translation>症状（{where}）</translation>
  </message>
  <message>
   <source>symptoms</source>
   <translation>症状</translation>
  </message>
 </context>
 <context>
  <name>domain/watch_list.py</name>
  <message>
   <source>{name} except {exceptions}</source>
   <translation>{name}（{exceptions} 除外）</translation>
  </message>
  <message>
   <source>all organisms</source>
   <translation>所有生物</translation>
  </message>
  <message>
   <source>{names} and {last}</source>
   <translation>{names}、{last}</translation>
  </message>
 </context>
 <context>
  <name>domain/watch_match.py</name>
  <message>
   <source>{name} is listed with a condition: “{qualifier}”.</source>
   <translation>{name} 附条件列入名录：“{qualifier}”。</translation>
  </message>
  <message>
   <source>The list has {entry}. Name it more exactly to be sure.</source>
   <translation>名录中有 {entry}。需更精确地定名才能确定。</translation>
  </message>
  <message>
   <source>The list has {entry}.</source>
   <translation>名录中有 {entry}。</translation>
  </message>
  <message>
   <source>The list makes an exception of it: {entry}.</source>
   <translation>名录将其列为例外：{entry}。</translation>
  </message>
  <message>
   <source>The list covers only {scope}. Other rules may apply to this.</source>
   <translation>名录仅覆盖 {scope}。它可能适用其他规定。</translation>
  </message>
  <message>
   <source>The list has EPPO codes that are not known here: {examples}.</source>
   <translation>名录中有本站无法识别的 EPPO 代码：{examples}。</translation>
  </message>
  <message>
   <source>{name} is not on “{list}”.</source>
   <translation>{name} 未列入“{list}”。</translation>
  </message>
  <message>
   <source>{group} has listed members: {examples}.</source>
   <translation>{group} 中有成员列入名录：{examples}。</translation>
  </message>
  <message>
   <source>The list has {entry}, which may mean {name}.</source>
   <translation>名录中有 {entry}，可能指 {name}。</translation>
  </message>
  <message>
   <source>{name} has no place in the taxonomy. Give its family to check the list.</source>
   <translation>{name} 在分类体系中尚无位置。请给出其所属的科，以便核对名录。</translation>
  </message>
  <message>
   <source>The list has names that could belong to {group}: {examples}.</source>
   <translation>名录中有些名称可能属于 {group}：{examples}。</translation>
  </message>
  <message>
   <source>{name} is placed only in {group}, which has listed groups: {examples}.</source>
   <translation>{name} 只归到 {group}，其下有类群列入名录：{examples}。</translation>
  </message>
  <message>
   <source>{names} and {count} more</source>
   <translation>{names} 及另外 {count} 个</translation>
  </message>
 </context>
 <context>
  <name>exchange/annotations/archives.py</name>
  <message>
   <source>it holds over {limit:,} files. Unzip it yourself.</source>
   <translation>其中的文件超过 {limit:,} 个。请自行解压。</translation>
  </message>
  <message>
   <source>it unpacks to {size:,} MB, which is too much. Unzip it yourself.</source>
   <translation>解压后达 {size:,} MB，过大。请自行解压。</translation>
  </message>
  <message>
   <source>it could not be unzipped ({detail}). Unzip it yourself, or copy it again.</source>
   <translation>无法解压（{detail}）。请自行解压，或重新复制。</translation>
  </message>
 </context>
 <context>
  <name>exchange/annotations/coco.py</name>
  <message>
   <source>category {number}</source>
   <translation>类别 {number}</translation>
  </message>
  <message>
   <source>image {number}</source>
   <translation>图像 {number}</translation>
  </message>
  <message>
   <source>two photos have the id {id}, so their regions can't be told apart.</source>
   <translation>两张照片的 id 都是 {id}，无法区分各自的区域。</translation>
  </message>
  <message>
   <source>annotation {number}</source>
   <translation>标注 {number}</translation>
  </message>
  <message>
   <source>no photo has the id {id}.</source>
   <translation>没有 id 为 {id} 的照片。</translation>
  </message>
  <message>
   <source>panoptic masks are not read. Convert them to instances.</source>
   <translation>不读取全景分割掩膜。请转换为实例分割。</translation>
  </message>
  <message>
   <source>Outlines that enclose nothing gave way to their boxes: {files}.</source>
   <translation>未围成任何面积的轮廓已改用其矩形框：{files}。</translation>
  </message>
  <message>
   <source>Keypoints were not read: {files}.</source>
   <translation>未读取关键点：{files}。</translation>
  </message>
  <message>
   <source>it has neither a box of four numbers nor an outline.</source>
   <translation>既没有由四个数构成的矩形框，也没有轮廓。</translation>
  </message>
  <message>
   <source>its mask is {0} by {1} pixels, and its photo {2} by {3}.</source>
   <translation>掩膜为 {0} × {1} 像素，而照片为 {2} × {3}。</translation>
  </message>
 </context>
 <context>
  <name>exchange/annotations/coco_runs.py</name>
  <message>
   <source>its mask's runs are garbled.</source>
   <translation>掩膜的游程编码已错乱。</translation>
  </message>
 </context>
 <context>
  <name>exchange/annotations/cvat.py</name>
  <message>
   <source>its tracks of a video are not read. Export it as “CVAT for images”.</source>
   <translation>不读取视频轨迹。请导出为“CVAT for images”。</translation>
  </message>
  <message>
   <source>Tags of whole photos were not read: {files}.</source>
   <translation>未读取整张照片的标记：{files}。</translation>
  </message>
  <message>
   <source>{photo}, shape {number}</source>
   <translation>{photo}，形状 {number}</translation>
  </message>
  <message>
   <source>Attributes of shapes were not read: {files}.</source>
   <translation>未读取形状的属性：{files}。</translation>
  </message>
  <message>
   <source>Lines became thin masks: {files}.</source>
   <translation>线条已转为细长掩膜：{files}。</translation>
  </message>
  <message>
   <source>a “{kind}” is not a shape that can be read.</source>
   <translation>“{kind}”不是可读取的形状。</translation>
  </message>
  <message>
   <source>its points are not written as x,y;x,y.</source>
   <translation>各点未按 x,y;x,y 的形式书写。</translation>
  </message>
 </context>
 <context>
  <name>exchange/annotations/dataset.py</name>
  <message>
   <source>and {count} more</source>
   <translation>及另外 {count} 个</translation>
  </message>
 </context>
 <context>
  <name>exchange/annotations/fields.py</name>
  <message>
   <source>it is not a JSON object.</source>
   <translation>不是 JSON 对象。</translation>
  </message>
  <message>
   <source>its “{field}” is missing or of the wrong kind.</source>
   <translation>“{field}”缺失或类型不对。</translation>
  </message>
 </context>
 <context>
  <name>exchange/annotations/files.py</name>
  <message>
   <source>it is over the limit of {limit} MB. Export it in parts.</source>
   <translation>超过 {limit} MB 的上限。请分批导出。</translation>
  </message>
  <message>
   <source>annotation files have no DOCTYPE. Remove that line.</source>
   <translation>标注文件不应含 DOCTYPE。请删除该行。</translation>
  </message>
  <message>
   <source>it is not valid {language} ({detail}). Export it again, as UTF-8.</source>
   <translation>不是有效的 {language}（{detail}）。请以 UTF-8 重新导出。</translation>
  </message>
  <message>
   <source>this is not UTF-8 text. Save it as UTF-8.</source>
   <translation>不是 UTF-8 文本。请另存为 UTF-8。</translation>
  </message>
 </context>
 <context>
  <name>exchange/annotations/labelme.py</name>
  <message>
   <source>the photo inside it is garbled. Put it beside it.</source>
   <translation>内嵌的照片已错乱。请把照片放在该文件旁。</translation>
  </message>
  <message>
   <source>the photo inside it could not be unpacked ({reason}). Free some space.</source>
   <translation>无法解出内嵌的照片（{reason}）。请释放磁盘空间。</translation>
  </message>
  <message>
   <source>shape {number}</source>
   <translation>形状 {number}</translation>
  </message>
  <message>
   <source>a “{kind}” with {count} points is not a shape that can be read.</source>
   <translation>含 {count} 个点的“{kind}”不是可读取的形状。</translation>
  </message>
  <message>
   <source>its mask is larger than its photo.</source>
   <translation>掩膜比照片大。</translation>
  </message>
  <message>
   <source>its mask is not a PNG picture.</source>
   <translation>掩膜不是 PNG 图片。</translation>
  </message>
 </context>
 <context>
  <name>exchange/annotations/reading.py</name>
  <message>
   <source>{path} holds no COCO, YOLO, Pascal VOC, LabelMe or CVAT annotations.</source>
   <translation>{path} 中没有 COCO、YOLO、Pascal VOC、LabelMe 或 CVAT 标注。</translation>
  </message>
  <message>
   <source>it holds no {format} annotations. Choose the format {others}.</source>
   <translation>其中没有 {format} 标注。请选择 {others} 格式。</translation>
  </message>
  <message>
   <source>it holds no {format} annotations. Give the folder that they are in.</source>
   <translation>其中没有 {format} 标注。请指定标注所在的文件夹。</translation>
  </message>
  <message>
   <source>{source} has several photos of this name. Restore their folders.</source>
   <translation>{source} 中有多张同名照片。请恢复它们原来的文件夹。</translation>
  </message>
  <message>
   <source>{source} could mean several photos of this name. Import each folder alone.</source>
   <translation>{source} 可能指多张同名照片。请逐个文件夹导入。</translation>
  </message>
  <message>
   <source>{source} names this photo, but it is missing. Give its folder too.</source>
   <translation>{source} 提到了这张照片，但照片缺失。请一并指定其文件夹。</translation>
  </message>
  <message>
   <source>it is {0} by {1} pixels, but {source} was drawn on {2} by {3}. Supply the photo that was annotated.</source>
   <translation>照片为 {0} × {1} 像素，但 {source} 是按 {2} × {3} 绘制的。请提供标注时所用的照片。</translation>
  </message>
  <message>
   <source>Regions that were drawn before EXIF rotation were turned upright: {files}.</source>
   <translation>在 EXIF 旋转之前绘制的区域已转正：{files}。</translation>
  </message>
  <message>
   <source>Check these EXIF-rotated photos, taken to be drawn on upright: {files}.</source>
   <translation>这些经 EXIF 旋转的照片按转正后绘制处理，请核对：{files}。</translation>
  </message>
  <message>
   <source>These were annotated at another size, so regions were scaled: {files}.</source>
   <translation>这些照片是按其他尺寸标注的，区域已相应缩放：{files}。</translation>
  </message>
 </context>
 <context>
  <name>exchange/annotations/records.py</name>
  <message>
   <source>Photos that no annotation names were not added: {files}.</source>
   <translation>标注中未提到的照片未添加：{files}。</translation>
  </message>
  <message>
   <source>Photos with no annotation file got no regions: {files}.</source>
   <translation>没有标注文件的照片未获得区域：{files}。</translation>
  </message>
  <message>
   <source>Leaf and damage masks are not exported: {files}.</source>
   <translation>不导出叶片和受害掩膜：{files}。</translation>
  </message>
  <message>
   <source>This format holds only photos. Left out: {files}.</source>
   <translation>此格式只能保存照片。已略去：{files}。</translation>
  </message>
  <message>
   <source>This format can't hold the name of a whole photo: {files}.</source>
   <translation>此格式无法保存整张照片的名称：{files}。</translation>
  </message>
  <message>
   <source>A model's regions that nobody accepted were left out: {files}.</source>
   <translation>已略去无人接受的模型区域：{files}。</translation>
  </message>
  <message>
   <source>Regions marked as false alarms were left out: {files}.</source>
   <translation>已略去标为误检的区域：{files}。</translation>
  </message>
  <message>
   <source>Disputed regions have the name that stands: {files}.</source>
   <translation>有争议的区域采用现行名称：{files}。</translation>
  </message>
  <message>
   <source>Regions with a tentative name were written unnamed: {files}.</source>
   <translation>名称为暂定的区域已按未定名写出：{files}。</translation>
  </message>
 </context>
 <context>
  <name>exchange/annotations/shapes.py</name>
  <message>
   <source>a number is missing.</source>
   <translation>缺少一个数字。</translation>
  </message>
  <message>
   <source>“{value:.40}” is not a number.</source>
   <translation>“{value:.40}”不是数字。</translation>
  </message>
  <message>
   <source>its last point has only one number.</source>
   <translation>最后一个点只有一个数字。</translation>
  </message>
  <message>
   <source>its box has no width or no height.</source>
   <translation>矩形框的宽或高为零。</translation>
  </message>
  <message>
   <source>it covers no pixel of the photo.</source>
   <translation>未覆盖照片的任何像素。</translation>
  </message>
  <message>
   <source>its mask can't be {width} by {height} pixels.</source>
   <translation>掩膜不能是 {width} × {height} 像素。</translation>
  </message>
  <message>
   <source>its mask's runs don't add up to its size.</source>
   <translation>掩膜的游程总和与其尺寸不符。</translation>
  </message>
 </context>
 <context>
  <name>exchange/annotations/sources.py</name>
  <message>
   <source>These files are not in this format, and were skipped: {files}.</source>
   <translation>这些文件不是此格式，已跳过：{files}。</translation>
  </message>
 </context>
 <context>
  <name>exchange/annotations/voc.py</name>
  <message>
   <source>Pictures of masks were not read: {files}.</source>
   <translation>未读取掩膜图片：{files}。</translation>
  </message>
  <message>
   <source>object {number}</source>
   <translation>对象 {number}</translation>
  </message>
  <message>
   <source>Boxes of an object's parts were not read: {files}.</source>
   <translation>未读取对象各部位的矩形框：{files}。</translation>
  </message>
  <message>
   <source>it has no bndbox.</source>
   <translation>没有 bndbox。</translation>
  </message>
 </context>
 <context>
  <name>exchange/annotations/writing.py</name>
  <message>
   <source>This format has no points, so boxes stand for them: {files}.</source>
   <translation>此格式不支持点，已用矩形框代替：{files}。</translation>
  </message>
  <message>
   <source>This format has no masks, so their outlines were traced: {files}.</source>
   <translation>此格式不支持掩膜，已改为描出其轮廓：{files}。</translation>
  </message>
  <message>
   <source>This format has no polygons or masks, so boxes stand for them: {files}.</source>
   <translation>此格式不支持多边形和掩膜，已用矩形框代替：{files}。</translation>
  </message>
  <message>
   <source>These have no regions, so training tools take them as empty: {files}.</source>
   <translation>这些照片没有区域，训练工具会视其为空：{files}。</translation>
  </message>
  <message>
   <source>So that all tools agree, these are upright copies of “originals”: {files}.</source>
   <translation>为使各工具结果一致，这些是“originals”中照片的转正副本：{files}。</translation>
  </message>
 </context>
 <context>
  <name>exchange/annotations/yolo.py</name>
  <message>
   <source>line {number}</source>
   <translation>第 {number} 行</translation>
  </message>
  <message>
   <source>it must start with a class's number.</source>
   <translation>必须以类别编号开头。</translation>
  </message>
  <message>
   <source>No data.yaml, obj.names or classes.txt names these classes: {files}.</source>
   <translation>没有 data.yaml、obj.names 或 classes.txt 给出这些类别的名称：{files}。</translation>
  </message>
  <message>
   <source>a box needs a class and four numbers.</source>
   <translation>矩形框需要一个类别和四个数字。</translation>
  </message>
  <message>
   <source>its numbers must be fractions of the photo's size, not pixels.</source>
   <translation>数字必须是相对照片尺寸的比例，而不是像素。</translation>
  </message>
  <message>
   <source>Some regions have outlines, so all of {files} are segments. Darknet has boxes.</source>
   <translation>部分区域有轮廓，因此 {files} 全部写为分割格式。Darknet 格式使用矩形框。</translation>
  </message>
 </context>
 <context>
  <name>exchange/annotations/yolo_classes.py</name>
  <message>
   <source>{files} name the classes differently. Give the right one as the path.</source>
   <translation>{files} 中的类别名称不一致。请把正确的那个指定为路径。</translation>
  </message>
  <message>
   <source>its “names” must be a list, or a name for each number.</source>
   <translation>“names”必须是列表，或为每个编号给出名称。</translation>
  </message>
 </context>
 <context>
  <name>exchange/audacity.py</name>
  <message>
   <source>it has more than a start, an end and a name.</source>
   <translation>除起点、终点和名称外还有多余内容。</translation>
  </message>
  <message>
   <source>it is no Audacity label file: each line needs a start, an end and a name.</source>
   <translation>不是 Audacity 标签文件：每行都需要起点、终点和名称。</translation>
  </message>
 </context>
 <context>
  <name>exchange/bundle_events.py</name>
  <message>
   <source>An issued report</source>
   <translation>已签发的报告</translation>
  </message>
 </context>
 <context>
  <name>exchange/bundle_format.py</name>
  <message>
   <source>The bundle “{name}” can't be used: {cause}</source>
   <translation>无法使用交换包“{name}”：{cause}</translation>
  </message>
  <message>
   <source>it holds a record that is malformed or does not fit ({where}). Get a new copy.</source>
   <translation>其中有格式错误或不匹配的记录（{where}）。请重新获取。</translation>
  </message>
 </context>
 <context>
  <name>exchange/bundle_reading.py</name>
  <message>
   <source>it is a folder. Choose the bundle's file.</source>
   <translation>这是文件夹。请选择交换包文件。</translation>
  </message>
  <message>
   <source>it holds a path that leaves its folder ({name}). Don't trust this file.</source>
   <translation>其中有指向其文件夹之外的路径（{name}）。请勿信任此文件。</translation>
  </message>
  <message>
   <source>it was altered or damaged after it was written. Get a new copy.</source>
   <translation>写出后被改动或已损坏。请重新获取。</translation>
  </message>
  <message>
   <source>line {number} of {part}</source>
   <translation>{part} 第 {number} 行</translation>
  </message>
  <message>
   <source>one record</source>
   <translation>一条记录</translation>
  </message>
  <message>
   <source>it was made by a newer Pestloupe (format {found}; this one reads up to {known}). Update this one.</source>
   <translation>由较新版本的 Pestloupe 生成（格式 {found}；本版本最高可读 {known}）。请更新本程序。</translation>
  </message>
  <message>
   <source>it is not a Pestloupe bundle. A model's file is added under Models.</source>
   <translation>不是 Pestloupe 交换包。模型文件请在“模型”页面添加。</translation>
  </message>
  <message>
   <source>it holds {name}, which is no part of a bundle. Don't trust this file.</source>
   <translation>其中含有不属于交换包的 {name}。请勿信任此文件。</translation>
  </message>
  <message>
   <source>it lacks {name}. Get a new copy.</source>
   <translation>缺少 {name}。请重新获取。</translation>
  </message>
  <message>
   <source>{part} was altered or damaged after the bundle was written. Get a new copy.</source>
   <translation>{part} 在交换包写出后被改动或已损坏。请重新获取。</translation>
  </message>
  <message>
   <source>{part} unpacks past its stated size. Don't trust this file.</source>
   <translation>{part} 解压后超过其声明的大小。请勿信任此文件。</translation>
  </message>
  <message>
   <source>{part} is larger than {limit:,} MB, which is the most that a bundle takes.</source>
   <translation>{part} 超过了交换包 {limit:,} MB 的上限。</translation>
  </message>
  <message>
   <source>the file is cut off or damaged. Copy it again from where it was written.</source>
   <translation>文件不完整或已损坏。请从写出位置重新复制。</translation>
  </message>
 </context>
 <context>
  <name>exchange/bundle_writing.py</name>
  <message>
   <source>The bundle needs {size:,} MB, and the disk of {folder} has {free:,} MB free. Free some space, or bundle fewer cases at a time.</source>
   <translation>交换包需要 {size:,} MB，而 {folder} 所在磁盘仅剩 {free:,} MB。请释放空间，或减少每次打包的查验单。</translation>
  </message>
  <message>
   <source>The bundle was not kept, because it did not read back whole: {cause}</source>
   <translation>交换包未能完整回读，因此未保留：{cause}</translation>
  </message>
  <message>
   <source>The bundle needs {size:,} MB, and the disk of {folder} takes no file that large. A FAT32 stick takes 4 GB at most. Use one formatted as exFAT, or bundle fewer cases at a time.</source>
   <translation>交换包需要 {size:,} MB，而 {folder} 所在磁盘不支持这么大的文件。FAT32 格式的 U 盘单个文件最大 4 GB。请改用 exFAT 格式的 U 盘，或减少每次打包的查验单。</translation>
  </message>
 </context>
 <context>
  <name>exchange/csv_outlines.py</name>
  <message>
   <source>it has changed since the export. Copy it again, or delete it to keep boxes.</source>
   <translation>导出后已被改动。请重新复制，或删除它以仅保留矩形框。</translation>
  </message>
 </context>
 <context>
  <name>exchange/csv_reading.py</name>
  <message>
   <source>Files in {folder} that no row names were not added: {count}.</source>
   <translation>{folder} 中没有任何行提到的文件未添加：{count}。</translation>
  </message>
  <message>
   <source>no table with a column “file” was found. It gives each file's path or name.</source>
   <translation>未找到含“file”列的表格。该列给出每个文件的路径或名称。</translation>
  </message>
  <message>
   <source>{file} has no column “file”, so it was skipped.</source>
   <translation>{file} 没有“file”列，已跳过。</translation>
  </message>
  <message>
   <source>A model's regions that nobody accepted were left out: {count}.</source>
   <translation>已略去无人接受的模型区域：{count}。</translation>
  </message>
  <message>
   <source>{file}: these columns were not read: {columns}.</source>
   <translation>{file}：未读取这些列：{columns}。</translation>
  </message>
  <message>
   <source>it has more cells than the header. Put its text in quotes.</source>
   <translation>单元格比表头多。请给文本加上引号。</translation>
  </message>
  <message>
   <source>it names no file.</source>
   <translation>未指明文件。</translation>
  </message>
  <message>
   <source>{field} differs from an earlier row of case {case}. Make them agree.</source>
   <translation>{field} 与查验单 {case} 前面的行不一致。请改为一致。</translation>
  </message>
  <message>
   <source>several files are called “{file}”. Give its path from the table's folder.</source>
   <translation>有多个文件名为“{file}”。请给出相对于表格所在文件夹的路径。</translation>
  </message>
  <message>
   <source>“{file}” is not in the table's folder or under it. Put it there.</source>
   <translation>“{file}”不在表格所在文件夹或其子文件夹中。请放入其中。</translation>
  </message>
  <message>
   <source>it needs a name, and a rank such as species or none.</source>
   <translation>需要名称，以及 species 或 none 等分类阶元。</translation>
  </message>
 </context>
 <context>
  <name>exchange/csv_rows.py</name>
  <message>
   <source>a region needs all of x0, y0, x1 and y1.</source>
   <translation>区域需要同时给出 x0、y0、x1 和 y1。</translation>
  </message>
  <message>
   <source>{column}: “{value}” is not one of {choices}.</source>
   <translation>{column}：“{value}”不是 {choices} 之一。</translation>
  </message>
 </context>
 <context>
  <name>exchange/darwin_core.py</name>
  <message>
   <source>Finds named as healthy or as background are no occurrences: {count} left out.</source>
   <translation>定名为健康或背景的检出物不属于物种出现记录：已略去 {count} 个。</translation>
  </message>
  <message>
   <source>Plant quarantine station</source>
   <translation>植物检疫站</translation>
  </message>
  <message>
   <source>{count} finds from inspections and surveys. A find in a consignment is an interception, and does not show that the organism is established at the locality.</source>
   <translation>来自查验和调查的 {count} 个检出物。货物中的检出物属于截获，并不表明该生物已在当地定殖。</translation>
  </message>
  <message>
   <source>Plant quarantine finds</source>
   <translation>植物检疫检出物</translation>
  </message>
 </context>
 <context>
  <name>exchange/folders.py</name>
  <message>
   <source>Files that lie beside the label folders were added with no name: {count}.</source>
   <translation>位于标签文件夹之外的文件已添加，但未定名：{count}。</translation>
  </message>
  <message>
   <source>Files with no confirmed name are in “{folder}”: {count}.</source>
   <translation>没有已确认名称的文件放在“{folder}”中：{count}。</translation>
  </message>
  <message>
   <source>Files that people disagree on are under the name that stands: {count}.</source>
   <translation>意见不一致的文件放在现行名称下：{count}。</translation>
  </message>
  <message>
   <source>Folders can't hold regions, so {count} were left out. CSV keeps them.</source>
   <translation>文件夹无法保存区域，已略去 {count} 个。CSV 可以保留区域。</translation>
  </message>
 </context>
 <context>
  <name>exchange/formats.py</name>
  <message>
   <source>Plain files</source>
   <translation>普通文件</translation>
  </message>
  <message>
   <source>Photos and recordings with no names.</source>
   <translation>不带名称的照片和录音。</translation>
  </message>
  <message>
   <source>A folder for each label</source>
   <translation>每个标签一个文件夹</translation>
  </message>
  <message>
   <source>Original files in folders, each named for a confirmed label.</source>
   <translation>原始文件按文件夹存放，各文件夹以已确认的标签命名。</translation>
  </message>
  <message>
   <source>Table (CSV)</source>
   <translation>表格（CSV）</translation>
  </message>
  <message>
   <source>A row for each find, with its case and name, and the original files.</source>
   <translation>每个检出物一行，含其查验单和名称，并附原始文件。</translation>
  </message>
  <message>
   <source>Photos, and one JSON file of boxes, polygons and masks.</source>
   <translation>照片，以及一个含矩形框、多边形和掩膜的 JSON 文件。</translation>
  </message>
  <message>
   <source>Photos, each with a text file of boxes or outlines, as Ultralytics keeps them.</source>
   <translation>照片，各附一个含矩形框或轮廓的文本文件，按 Ultralytics 的方式存放。</translation>
  </message>
  <message>
   <source>Photos, each with a text file of boxes, and obj.names.</source>
   <translation>照片，各附一个含矩形框的文本文件，另有 obj.names。</translation>
  </message>
  <message>
   <source>Photos, each with an XML file of boxes.</source>
   <translation>照片，各附一个含矩形框的 XML 文件。</translation>
  </message>
  <message>
   <source>Photos, each with a JSON file of boxes, polygons, masks and points.</source>
   <translation>照片，各附一个含矩形框、多边形、掩膜和点的 JSON 文件。</translation>
  </message>
  <message>
   <source>Photos, and one XML file of boxes, polygons, masks and points.</source>
   <translation>照片，以及一个含矩形框、多边形、掩膜和点的 XML 文件。</translation>
  </message>
  <message>
   <source>Raven selection tables</source>
   <translation>Raven 选区表</translation>
  </message>
  <message>
   <source>Recordings, each with a table of its spans and their confirmed names.</source>
   <translation>录音，各附一张含片段及其已确认名称的表格。</translation>
  </message>
  <message>
   <source>Audacity labels</source>
   <translation>Audacity 标签</translation>
  </message>
  <message>
   <source>Recordings, each with a label track of its spans and their confirmed names.</source>
   <translation>录音，各附一条含片段及其已确认名称的标签轨。</translation>
  </message>
  <message>
   <source>Darwin Core Archive</source>
   <translation>Darwin Core 档案</translation>
  </message>
  <message>
   <source>Occurrences for biodiversity databases, with the original files.</source>
   <translation>供生物多样性数据库使用的物种出现记录，并附原始文件。</translation>
  </message>
  <message>
   <source>“{name}” is not a format that can be imported. Choose from: {choices}.</source>
   <translation>“{name}”不是可导入的格式。可选：{choices}。</translation>
  </message>
  <message>
   <source>“{name}” is not a format that can be exported. Choose from: {choices}.</source>
   <translation>“{name}”不是可导出的格式。可选：{choices}。</translation>
  </message>
 </context>
 <context>
  <name>exchange/pack_files.py</name>
  <message>
   <source>it needs {size} MB, and the disk of {folder} is too full. Free some space.</source>
   <translation>需要 {size} MB，而 {folder} 所在磁盘空间不足。请释放空间。</translation>
  </message>
  <message>
   <source>it is a folder. Choose the file that Save wrote.</source>
   <translation>这是文件夹。请选择通过“保存”写出的文件。</translation>
  </message>
  <message>
   <source>the file is cut off or damaged. Copy it again from where it was saved.</source>
   <translation>文件不完整或已损坏。请从保存位置重新复制。</translation>
  </message>
  <message>
   <source>it holds {name}, which is no part of the model. Get a new copy.</source>
   <translation>其中含有不属于该模型的 {name}。请重新获取。</translation>
  </message>
  <message>
   <source>{part} was altered after the model was saved. Get a new copy.</source>
   <translation>{part} 在模型保存后被改动。请重新获取。</translation>
  </message>
  <message>
   <source>it is not a Pestloupe model. Choose a file that Save wrote.</source>
   <translation>不是 Pestloupe 模型。请选择通过“保存”写出的文件。</translation>
  </message>
 </context>
 <context>
  <name>exchange/raven.py</name>
  <message>
   <source>{file} has no column “Annotation” or “Species”, so its spans have no names.</source>
   <translation>{file} 没有“Annotation”或“Species”列，因此其片段没有名称。</translation>
  </message>
  <message>
   <source>it has more cells than the header. Save it with tabs.</source>
   <translation>单元格比表头多。请以制表符分隔保存。</translation>
  </message>
  <message>
   <source>it is no Raven table: it needs the columns “Begin Time (s)” and “End Time (s)”.</source>
   <translation>不是 Raven 表：需要“Begin Time (s)”和“End Time (s)”两列。</translation>
  </message>
 </context>
 <context>
  <name>exchange/report_case.py</name>
  <message>
   <source>Case</source>
   <translation>查验单</translation>
  </message>
  <message>
   <source>Finds</source>
   <translation>检出物</translation>
  </message>
  <message>
   <source>Finds that were withdrawn, and are not shown: {count}.</source>
   <translation>已撤回、未显示的检出物：{count}。</translation>
  </message>
  <message>
   <source>Signatures</source>
   <translation>签字</translation>
  </message>
  <message>
   <source>Issue {issue} of this report, made with Pestloupe by {user} on {time}</source>
   <translation>本报告第 {issue} 版，由 {user} 于 {time} 使用 Pestloupe 生成</translation>
  </message>
  <message>
   <source>Inspection report</source>
   <translation>查验报告</translation>
  </message>
  <message>
   <source>PRELIMINARY</source>
   <translation>初步报告</translation>
  </message>
  <message>
   <source>NAMES CONFIRMED</source>
   <translation>名称已确认</translation>
  </message>
  <message>
   <source>Page {page} of {pages}</source>
   <translation>第 {page} 页，共 {pages} 页</translation>
  </message>
  <message>
   <source>No find has been recorded in this case, and no expert has confirmed it.</source>
   <translation>本查验单尚未录入任何检出物，也未经专家确认。</translation>
  </message>
  <message>
   <source>Finds that still await an expert's confirmation: {count} of {total}. Their names may change.</source>
   <translation>尚待专家确认的检出物：{count} 个（共 {total} 个）。其名称可能变更。</translation>
  </message>
  <message>
   <source>An expert has confirmed the determination of every find.</source>
   <translation>每个检出物的鉴定结果均已由专家确认。</translation>
  </message>
  <message>
   <source>Finds on the watch list: {count} of {total}.</source>
   <translation>已列入关注名录的检出物：{count} 个（共 {total} 个）。</translation>
  </message>
  <message>
   <source>Finds that may be on the watch list: {count} of {total}.</source>
   <translation>可能已列入关注名录的检出物：{count} 个（共 {total} 个）。</translation>
  </message>
  <message>
   <source>Finds not checked against the list: {count} of {total}.</source>
   <translation>未与名录核对的检出物：{count} 个（共 {total} 个）。</translation>
  </message>
  <message>
   <source>This report covers only the finds below, and says nothing of the rest of the goods. A name that is not on the loaded watch list may still be regulated.</source>
   <translation>本报告仅涉及下列检出物，对货物的其余部分不作任何结论。未列入已加载关注名录的名称，仍可能属于限定有害生物。</translation>
  </message>
  <message>
   <source>suggested by the model</source>
   <translation>由模型建议</translation>
  </message>
  <message>
   <source>List</source>
   <translation>名录</translation>
  </message>
  <message>
   <source>Source</source>
   <translation>来源</translation>
  </message>
  <message>
   <source>Not stated</source>
   <translation>未注明</translation>
  </message>
  <message>
   <source>Scope</source>
   <translation>覆盖范围</translation>
  </message>
  <message>
   <source>The watch list</source>
   <translation>关注名录</translation>
  </message>
  <message>
   <source>Active model: {title}, version {version}.</source>
   <translation>已启用的模型：{title}，版本 {version}。</translation>
  </message>
  <message>
   <source>A model only suggests. A person determines.</source>
   <translation>模型仅提供建议，鉴定由人作出。</translation>
  </message>
  <message>
   <source>The model, and what it cannot recognise</source>
   <translation>模型及其无法识别的对象</translation>
  </message>
  <message>
   <source>Entry on the list</source>
   <translation>名录条目</translation>
  </message>
  <message>
   <source>What the model can name</source>
   <translation>模型能定名的范围</translation>
  </message>
  <message>
   <source>It cannot name: {names}.</source>
   <translation>模型无法定名：{names}。</translation>
  </message>
  <message>
   <source>Original file and its SHA-256</source>
   <translation>原始文件及其 SHA-256</translation>
  </message>
  <message>
   <source>Taken</source>
   <translation>摄录时间</translation>
  </message>
  <message>
   <source>Files</source>
   <translation>文件</translation>
  </message>
  <message>
   <source>{extent}, {size:,} bytes. Added by {user} on {time}.</source>
   <translation>{extent}，{size:,} 字节。由 {user} 于 {time} 添加。</translation>
  </message>
  <message>
   <source>Time not recorded</source>
   <translation>未记录时间</translation>
  </message>
  <message>
   <source>Signing attests the determinations and the details above.</source>
   <translation>签字即表示对上述鉴定结果和各项信息予以证明。</translation>
  </message>
  <message>
   <source>Inspector's name</source>
   <translation>检疫员姓名</translation>
  </message>
  <message>
   <source>Signature</source>
   <translation>签字</translation>
  </message>
  <message>
   <source>Expert's name</source>
   <translation>专家姓名</translation>
  </message>
 </context>
 <context>
  <name>exchange/report_counts.py</name>
  <message>
   <source>Count on find {number}: {total:,}</source>
   <translation>检出物 {number} 的计数：{total:,}</translation>
  </message>
  <message>
   <source>Count on all {photos:,} counted photos: {total:,}</source>
   <translation>全部 {photos:,} 张已计数照片的总数：{total:,}</translation>
  </message>
  <message>
   <source>Counted by the model, and not yet accepted: {count:,}.</source>
   <translation>由模型计数、尚未接受：{count:,}。</translation>
  </message>
  <message>
   <source>An insect that is on two photos counts twice.</source>
   <translation>出现在两张照片上的昆虫会计两次。</translation>
  </message>
  <message>
   <source>Damage on find {number}</source>
   <translation>检出物 {number} 的受害情况</translation>
  </message>
  <message>
   <source>Checked by {user}.</source>
   <translation>已由 {user} 核对。</translation>
  </message>
  <message>
   <source>A suggestion of the model {model}. Nobody has checked it.</source>
   <translation>此为模型 {model} 的建议，未经人工核对。</translation>
  </message>
  <message>
   <source>No leaf was found, so there is no damaged share.</source>
   <translation>未找到叶片，因此无法给出受害比例。</translation>
  </message>
  <message>
   <source>{percent:.1f}% of the leaf is damaged.</source>
   <translation>叶片受害面积占 {percent:.1f}%。</translation>
  </message>
  <message>
   <source>Name</source>
   <translation>名称</translation>
  </message>
  <message>
   <source>Named by a person</source>
   <translation>人工定名</translation>
  </message>
  <message>
   <source>Named by the model</source>
   <translation>模型定名</translation>
  </message>
  <message>
   <source>Length, mm</source>
   <translation>长度（mm）</translation>
  </message>
  <message>
   <source>Watch list</source>
   <translation>关注名录</translation>
  </message>
  <message>
   <source>By the model's suggestion only</source>
   <translation>仅依据模型建议</translation>
  </message>
  <message>
   <source>Not counted, since a person rejected them: {count:,}.</source>
   <translation>经人工否决而未计入：{count:,}。</translation>
  </message>
  <message>
   <source>Not counted, as false alarms it was taught: {count:,}.</source>
   <translation>属示教过的误检而未计入：{count:,}。</translation>
  </message>
  <message>
   <source>The finder was {model}, at a threshold of {threshold:.0%}. It can miss insects, and what it missed was not checked against the watch list.</source>
   <translation>所用检测器为 {model}，阈值 {threshold:.0%}。它可能漏检昆虫，漏检的昆虫未与关注名录核对。</translation>
  </message>
  <message>
   <source>Lengths are the median and the range of the regions' longer sides, at {scale:.4g} mm a pixel. A box takes in legs and wings.</source>
   <translation>长度为各区域长边的中位数和范围，按每像素 {scale:.4g} mm 换算。矩形框包含足和翅。</translation>
  </message>
 </context>
 <context>
  <name>exchange/report_finds.py</name>
  <message>
   <source>No.</source>
   <translation>序号</translation>
  </message>
  <message>
   <source>Standing</source>
   <translation>状态</translation>
  </message>
  <message>
   <source>Specimen</source>
   <translation>标本</translation>
  </message>
  <message>
   <source>Find {number}: </source>
   <translation>检出物 {number}： </translation>
  </message>
  <message>
   <source>Time</source>
   <translation>时间</translation>
  </message>
  <message>
   <source>By</source>
   <translation>作出者</translation>
  </message>
  <message>
   <source>History of determinations</source>
   <translation>鉴定历史</translation>
  </message>
  <message>
   <source>uncertain</source>
   <translation>不确定</translation>
  </message>
  <message>
   <source> ({probability}), uncertain within that group</source>
   <translation> （{probability}），类群内部无法确定</translation>
  </message>
  <message>
   <source>Named by its regions</source>
   <translation>按其区域定名</translation>
  </message>
  <message>
   <source>Not determined</source>
   <translation>未鉴定</translation>
  </message>
  <message>
   <source>Suggestion: </source>
   <translation>建议： </translation>
  </message>
  <message>
   <source>Disputed</source>
   <translation>有争议</translation>
  </message>
  <message>
   <source>Among its regions:</source>
   <translation>其区域中：</translation>
  </message>
  <message>
   <source>Counted: {total:,}</source>
   <translation>计数：{total:,}</translation>
  </message>
  <message>
   <source>Counted: {total:,}, with {proposed:,} not yet accepted</source>
   <translation>计数：{total:,}，其中 {proposed:,} 个尚未接受</translation>
  </message>
  <message>
   <source>Suggestion: {damage}</source>
   <translation>建议：{damage}</translation>
  </message>
  <message>
   <source>Yes</source>
   <translation>是</translation>
  </message>
  <message>
   <source>EPPO code</source>
   <translation>EPPO 代码</translation>
  </message>
  <message>
   <source>Size</source>
   <translation>大小</translation>
  </message>
  <message>
   <source>Box</source>
   <translation>矩形框</translation>
  </message>
  <message>
   <source>The model's, not yet accepted</source>
   <translation>模型给出，尚未接受</translation>
  </message>
  <message>
   <source>Basis: {basis}</source>
   <translation>依据：{basis}</translation>
  </message>
  <message>
   <source>Stands</source>
   <translation>现行</translation>
  </message>
  <message>
   <source>Superseded</source>
   <translation>已被取代</translation>
  </message>
  <message>
   <source>The evidence is of poor quality.</source>
   <translation>证据质量较差。</translation>
  </message>
  <message>
   <source>Model</source>
   <translation>模型</translation>
  </message>
  <message>
   <source>Suggestion only</source>
   <translation>仅为建议</translation>
  </message>
 </context>
 <context>
  <name>exchange/report_pdf.py</name>
  <message>
   <source>This computer has no font for {count} of the characters that were typed. They are printed as their Unicode numbers, such as {example}.</source>
   <translation>所输入的字符中有 {count} 个在本机没有字体，已按其 Unicode 编号打印，如 {example}。</translation>
  </message>
  <message>
   <source>Install a font for them and issue the report again.</source>
   <translation>请安装相应字体后重新签发报告。</translation>
  </message>
  <message>
   <source>The report could not be typeset: {cause}</source>
   <translation>报告无法排版：{cause}</translation>
  </message>
 </context>
 <context>
  <name>exchange/report_readings.py</name>
  <message>
   <source>Typed for the whole case: {reading}.</source>
   <translation>为整个查验单手工录入：{reading}。</translation>
  </message>
  <message>
   <source>File</source>
   <translation>文件</translation>
  </message>
  <message>
   <source>Reading</source>
   <translation>读数</translation>
  </message>
  <message>
   <source>From</source>
   <comment>source of a reading</comment>
   <translation>来源</translation>
  </message>
  <message>
   <source>Finds with no reading: {numbers}.</source>
   <translation>没有读数的检出物：{numbers}。</translation>
  </message>
  <message>
   <source>Its clock</source>
   <translation>其时钟</translation>
  </message>
  <message>
   <source>Log: {name}</source>
   <translation>环境记录：{name}</translation>
  </message>
 </context>
 <context>
  <name>exchange/report_specimens.py</name>
  <message>
   <source>One diagnosis for finds {numbers}</source>
   <translation>检出物 {numbers} 的综合诊断</translation>
  </message>
  <message>
   <source>Find {numbers} with its readings</source>
   <translation>检出物 {numbers}（结合读数）</translation>
  </message>
  <message>
   <source>Without them: {result}</source>
   <translation>不用读数时：{result}</translation>
  </message>
  <message>
   <source>Part</source>
   <translation>部分</translation>
  </message>
  <message>
   <source>Alone</source>
   <translation>单独诊断</translation>
  </message>
  <message>
   <source>Without it</source>
   <translation>不含此部分</translation>
  </message>
 </context>
 <context>
  <name>exchange/span_cells.py</name>
  <message>
   <source>a span needs a start and an end, in seconds.</source>
   <translation>片段需要起点和终点，单位为秒。</translation>
  </message>
  <message>
   <source>the span ends before it starts. Swap its edges.</source>
   <translation>片段的终点早于起点。请对调。</translation>
  </message>
  <message>
   <source>“{value}” could have decimals or thousands. Write it with a decimal point.</source>
   <translation>“{value}”中的符号可能是小数点，也可能是千位分隔符。请用小数点书写。</translation>
  </message>
 </context>
 <context>
  <name>exchange/span_files.py</name>
  <message>
   <source>Recordings for which no span was found were added without any: {count}.</source>
   <translation>未找到片段的录音已添加，不带片段：{count}。</translation>
  </message>
  <message>
   <source>Skipped {file}: {why}</source>
   <translation>已跳过 {file}：{why}</translation>
  </message>
  <message>
   <source>This format holds only recordings. Finds in photos were left out: {count}.</source>
   <translation>此格式只能保存录音。已略去照片中的检出物：{count}。</translation>
  </message>
  <message>
   <source>{place}: it lies outside the recording's {seconds:g} s and {top:g} Hz.</source>
   <translation>{place}：超出了录音的 {seconds:g} s 和 {top:g} Hz 范围。</translation>
  </message>
  <message>
   <source>{file}: labels of one instant became spans of {seconds} s: {count}.</source>
   <translation>{file}：瞬时标签已转为 {seconds} s 的片段：{count}。</translation>
  </message>
  <message>
   <source>it could belong to several recordings. Begin its name with the whole name of one.</source>
   <translation>可能对应多段录音。请以其中一段录音的完整名称作为文件名开头。</translation>
  </message>
  <message>
   <source>its recording “{name}” was not found. Put both in one folder, under one name.</source>
   <translation>未找到其录音“{name}”。请将二者放入同一文件夹并使用同一名称。</translation>
  </message>
 </context>
 <context>
  <name>exchange/watch_list_table.py</name>
  <message>
   <source>a watch list can have at most {limit:,} rows.</source>
   <translation>关注名录最多 {limit:,} 行。</translation>
  </message>
  <message>
   <source>No column of pest names was found here, so nothing was read from it.</source>
   <translation>此处未找到有害生物名称列，因此未读取任何内容。</translation>
  </message>
  <message>
   <source>This lies above the header, so it was not read.</source>
   <translation>位于表头之上，因此未读取。</translation>
  </message>
  <message>
   <source>{place} has a cell of over {limit:,} characters. Give one pest a row.</source>
   <translation>{place}有单元格超过 {limit:,} 个字符。请每行填写一种有害生物。</translation>
  </message>
  <message>
   <source>no pests were found. Put them in a column headed “name” or “EPPO code”.</source>
   <translation>未读到任何有害生物名称。请放在表头为“name”或“EPPO code”的列中。</translation>
  </message>
  <message>
   <source>This row names no pest, so it was left out.</source>
   <translation>此行未写明有害生物，已略去。</translation>
  </message>
  <message>
   <source>The EPPO code {name} is not known here. Add the pest's name beside it: until then any organism without a known code may be it.</source>
   <translation>本站无法识别 EPPO 代码 {name}。请在旁边补上有害生物名称；在此之前，任何代码未知的生物都可能是它。</translation>
  </message>
  <message>
   <source>{name} is not in the taxonomy. It is kept, makes {group} “maybe”, and will match once it is added. Check its spelling.</source>
   <translation>分类体系中没有 {name}。该条目已保留，会使 {group} 显示为“可能已列入”，添加该名称后即可匹配。请检查拼写。</translation>
  </message>
  <message>
   <source>{name} is not in the taxonomy. It is kept, and will match once it is added. Check its spelling, or give its family.</source>
   <translation>分类体系中没有 {name}。该条目已保留，添加该名称后即可匹配。请检查拼写，或给出其所属的科。</translation>
  </message>
  <message>
   <source>This row points at {taxa}. All of them count as listed.</source>
   <translation>此行指向 {taxa}，全部视为已列入名录。</translation>
  </message>
  <message>
   <source>{name} is not in the taxonomy, so its code was used, which is {taxon}.</source>
   <translation>分类体系中没有 {name}，因此按其代码处理，即 {taxon}。</translation>
  </message>
  <message>
   <source>“{qualifier}” is a condition, so {name} will read “maybe”.</source>
   <translation>“{qualifier}”是附加条件，因此 {name} 将显示为“可能已列入”。</translation>
  </message>
  <message>
   <source>The exception {name} is not in the taxonomy. Check its spelling.</source>
   <translation>分类体系中没有例外项 {name}。请检查拼写。</translation>
  </message>
 </context>
 <context>
  <name>gui/about.py</name>
  <message>
   <source>Plant quarantine diagnosis that works offline. The model suggests; a person determines.</source>
   <translation>可离线使用的植物检疫诊断工具。模型提供建议，鉴定由人作出。</translation>
  </message>
  <message>
   <source>The manual's page on installing lists the licences of the parts that others made.</source>
   <translation>手册的安装页列有第三方组件的许可证。</translation>
  </message>
  <message>
   <source>About Pestloupe</source>
   <translation>关于 Pestloupe</translation>
  </message>
  <message>
   <source>Workspace</source>
   <translation>工作区</translation>
  </message>
  <message>
   <source>Licence</source>
   <translation>许可证</translation>
  </message>
 </context>
 <context>
  <name>gui/adding.py</name>
  <message>
   <source>Add photos or recordings</source>
   <translation>添加照片或录音</translation>
  </message>
  <message>
   <source>Photos and recordings</source>
   <translation>照片和录音</translation>
  </message>
  <message>
   <source>All files</source>
   <translation>所有文件</translation>
  </message>
  <message>
   <source>Add a folder</source>
   <translation>添加文件夹</translation>
  </message>
 </context>
 <context>
  <name>gui/app.py</name>
  <message>
   <source>Settings…</source>
   <translation>设置…</translation>
  </message>
 </context>
 <context>
  <name>gui/descriptions.py</name>
  <message>
   <source>Description</source>
   <translation>描述</translation>
  </message>
  <message>
   <source>Go back to an earlier text</source>
   <translation>恢复先前的文字</translation>
  </message>
  <message>
   <source>Write in English what an inspector sees: colour, size, shape, where on which host, and the damage. Your text is kept when you leave it, and Undo takes it back.</source>
   <translation>请用英文写下检疫员所见：颜色、大小、形状、在何种寄主的何处，以及为害状。离开输入框时自动保存，可通过撤销取消。</translation>
  </message>
  <message>
   <source>History</source>
   <translation>历史</translation>
  </message>
  <message>
   <source>Edited by you.</source>
   <translation>已由您编辑。</translation>
  </message>
  <message>
   <source>Choose a name</source>
   <translation>选择名称</translation>
  </message>
  <message>
   <source>It has no description yet.</source>
   <translation>尚无描述。</translation>
  </message>
 </context>
 <context>
  <name>gui/inspect/candidate_row.py</name>
  <message>
   <source>Click for its Grad-CAM. Double-click or press {number} to use this name.</source>
   <translation>单击查看其 Grad-CAM。双击或按 {number} 采用此名称。</translation>
  </message>
  <message>
   <source>Its description fits the notes</source>
   <translation>其描述与备注相符</translation>
  </message>
 </context>
 <context>
  <name>gui/inspect/case_form.py</name>
  <message>
   <source>Work out a sample size…</source>
   <translation>计算抽样量…</translation>
  </message>
 </context>
 <context>
  <name>gui/inspect/cases_panel.py</name>
  <message>
   <source>Cases</source>
   <translation>查验单</translation>
  </message>
  <message>
   <source>Filter cases</source>
   <translation>筛选查验单</translation>
  </message>
  <message>
   <source>New</source>
   <translation>新增</translation>
  </message>
  <message>
   <source>Add</source>
   <translation>添加</translation>
  </message>
  <message>
   <source>Record</source>
   <translation>录音</translation>
  </message>
  <message>
   <source>Report</source>
   <translation>报告</translation>
  </message>
  <message>
   <source>No case matches.</source>
   <translation>没有匹配的查验单。</translation>
  </message>
  <message>
   <source>No cases yet.</source>
   <translation>还没有查验单。</translation>
  </message>
  <message numerus="yes">
   <source>{count:,} find</source>
   <translation>
    <numerusform>{count:,} 个检出物</numerusform>
   </translation>
   <extra-po-msgid_plural>{count:,} finds</extra-po-msgid_plural>
  </message>
  <message>
   <source>{count:,} to name</source>
   <translation>{count:,} 个待定名</translation>
  </message>
  <message>
   <source>confirmed</source>
   <translation>已确认</translation>
  </message>
  <message>
   <source>tentative</source>
   <translation>暂定</translation>
  </message>
 </context>
 <context>
  <name>gui/inspect/command_table.py</name>
  <message>
   <source>Accept the name shown</source>
   <translation>接受所示名称</translation>
  </message>
  <message>
   <source>Give another name…</source>
   <translation>改用其他名称…</translation>
  </message>
  <message>
   <source>Mark as unknown</source>
   <translation>标为未知</translation>
  </message>
  <message>
   <source>Use candidate {number}</source>
   <translation>采用候选 {number}</translation>
  </message>
  <message>
   <source>Previous photo or find</source>
   <translation>上一张照片或检出物</translation>
  </message>
  <message>
   <source>Next photo or find</source>
   <translation>下一张照片或检出物</translation>
  </message>
  <message>
   <source>Next find that waits</source>
   <translation>下一个待处理的检出物</translation>
  </message>
  <message>
   <source>Newer case</source>
   <translation>较新的查验单</translation>
  </message>
  <message>
   <source>Older case</source>
   <translation>较早的查验单</translation>
  </message>
  <message>
   <source>Back to the whole</source>
   <translation>返回整体</translation>
  </message>
  <message>
   <source>Edit the find's details</source>
   <translation>编辑检出物信息</translation>
  </message>
  <message>
   <source>Describe what you see</source>
   <translation>描述您所见</translation>
  </message>
  <message>
   <source>Edit the case's details</source>
   <translation>编辑查验单信息</translation>
  </message>
  <message>
   <source>Diagnosis or history</source>
   <translation>诊断或历史</translation>
  </message>
  <message>
   <source>Remove the region or file</source>
   <translation>移除区域或文件</translation>
  </message>
  <message>
   <source>Withdraw the case</source>
   <translation>撤回查验单</translation>
  </message>
  <message>
   <source>Bring back what was removed…</source>
   <translation>恢复已移除的内容…</translation>
  </message>
  <message>
   <source>New case</source>
   <translation>新建查验单</translation>
  </message>
  <message>
   <source>Grad-CAM</source>
   <translation>Grad-CAM</translation>
  </message>
  <message>
   <source>Grad-CAM of the next candidate</source>
   <translation>下一个候选的 Grad-CAM</translation>
  </message>
  <message>
   <source>Second opinion</source>
   <translation>第二意见</translation>
  </message>
  <message>
   <source>Fainter Grad-CAM</source>
   <translation>减淡 Grad-CAM</translation>
  </message>
  <message>
   <source>Stronger Grad-CAM</source>
   <translation>加深 Grad-CAM</translation>
  </message>
  <message>
   <source>Zoom in</source>
   <translation>放大</translation>
  </message>
  <message>
   <source>Zoom out</source>
   <translation>缩小</translation>
  </message>
  <message>
   <source>Show all of it</source>
   <translation>显示全貌</translation>
  </message>
  <message>
   <source>Zoom to the region or to full size</source>
   <translation>缩放至区域或原始大小</translation>
  </message>
  <message>
   <source>Pan left</source>
   <translation>向左平移</translation>
  </message>
  <message>
   <source>Pan right</source>
   <translation>向右平移</translation>
  </message>
  <message>
   <source>Pan up</source>
   <translation>向上平移</translation>
  </message>
  <message>
   <source>Pan down</source>
   <translation>向下平移</translation>
  </message>
 </context>
 <context>
  <name>gui/inspect/cursor.py</name>
  <message>
   <source>{name}, {span}</source>
   <translation>{name}，{span}</translation>
  </message>
  <message>
   <source>Region of {name}</source>
   <translation>{name} 的区域</translation>
  </message>
  <message>
   <source>No find in this case is waiting for you.</source>
   <translation>本查验单中没有待您处理的检出物。</translation>
  </message>
 </context>
 <context>
  <name>gui/inspect/diagnosis_panel.py</name>
  <message>
   <source>Determination</source>
   <translation>鉴定结果</translation>
  </message>
  <message>
   <source>The model suggests</source>
   <translation>模型建议</translation>
  </message>
  <message>
   <source>Show the nearest labels anyway</source>
   <translation>仍然显示最接近的标签</translation>
  </message>
  <message>
   <source>Nearest labels. None of them fits.</source>
   <translation>最接近的标签，但均不符合。</translation>
  </message>
  <message>
   <source>The model or a person disagrees. An expert's name settles it.</source>
   <translation>模型或他人持不同意见，以专家定名为准。</translation>
  </message>
  <message>
   <source>Diagnosing…</source>
   <translation>正在诊断…</translation>
  </message>
  <message>
   <source>The model can name only {named} of the list's {total} entries.</source>
   <translation>名录共 {total} 个条目，模型只能为其中 {named} 个定名。</translation>
  </message>
  <message>
   <source>The model can name none of the list's {total} entries.</source>
   <translation>名录的 {total} 个条目，模型均无法定名。</translation>
  </message>
  <message>
   <source>Try again</source>
   <translation>重试</translation>
  </message>
 </context>
 <context>
  <name>gui/inspect/explainer.py</name>
  <message>
   <source>{milliseconds:.0f} ms</source>
   <translation>{milliseconds:.0f} ms</translation>
  </message>
 </context>
 <context>
  <name>gui/inspect/filmstrip.py</name>
  <message>
   <source>Finds of the case</source>
   <translation>本查验单的检出物</translation>
  </message>
 </context>
 <context>
  <name>gui/inspect/find_form.py</name>
  <message>
   <source>Position</source>
   <translation>位置</translation>
  </message>
  <message>
   <source>Added</source>
   <translation>添加者</translation>
  </message>
  <message>
   <source>From the file</source>
   <translation>来自文件</translation>
  </message>
  <message>
   <source>Not recorded</source>
   <translation>未记录</translation>
  </message>
  <message>
   <source>{width} by {height} px</source>
   <translation>{width} × {height} 像素</translation>
  </message>
  <message>
   <source>{length}, {rate:g} kHz, {channels} channels</source>
   <translation>{length}，{rate:g} kHz，{channels} 声道</translation>
  </message>
  <message>
   <source>{length}, {rate:g} kHz, mono</source>
   <translation>{length}，{rate:g} kHz，单声道</translation>
  </message>
 </context>
 <context>
  <name>gui/inspect/headline.py</name>
  <message>
   <source>This does not show that the goods are free of pests.</source>
   <translation>这并不表明货物不带有害生物。</translation>
  </message>
  <message>
   <source>The model cannot name this</source>
   <translation>模型无法为其定名</translation>
  </message>
  <message>
   <source>Sure of this group, but not of which member.</source>
   <translation>可确定属于此类群，但不能确定是哪个成员。</translation>
  </message>
  <message>
   <source>Scores only rank the labels that the model knows. This may be none of them.</source>
   <translation>分数只是对模型已知标签的排序。它可能不属于其中任何一个。</translation>
  </message>
  <message>
   <source>Compare the candidates, or give a name yourself.</source>
   <translation>请比较各候选，或自行定名。</translation>
  </message>
  <message>
   <source>No sure answer</source>
   <translation>没有确定的答案</translation>
  </message>
  <message>
   <source>It is unlike anything that it knows. Name it yourself, or ask an expert.</source>
   <translation>它与模型已知的对象都不相似。请自行定名，或咨询专家。</translation>
  </message>
  <message>
   <source>It is unlike any sound that it knows. Select the clearest part, and press B.</source>
   <translation>它与模型已知的声音都不相似。请选中最清晰的部分，然后按 B。</translation>
  </message>
  <message>
   <source>It is unlike anything that it knows. If the subject is small, drag a box round it.</source>
   <translation>它与模型已知的对象都不相似。若目标较小，请拖动鼠标将其框出。</translation>
  </message>
  <message>
   <source>No organism named</source>
   <translation>未给出生物名称</translation>
  </message>
 </context>
 <context>
  <name>gui/inspect/history_panel.py</name>
  <message>
   <source>A new name never erases an earlier one.</source>
   <translation>新名称不会抹去先前的名称。</translation>
  </message>
  <message>
   <source>Suggestion</source>
   <translation>建议</translation>
  </message>
  <message>
   <source>Determination that stands</source>
   <translation>现行鉴定结果</translation>
  </message>
  <message>
   <source>Other determination</source>
   <translation>其他鉴定结果</translation>
  </message>
 </context>
 <context>
  <name>gui/inspect/importing.py</name>
  <message>
   <source>It was stopped before the rest.</source>
   <translation>已中止，其余文件未处理。</translation>
  </message>
  <message>
   <source>Adding files</source>
   <translation>正在添加文件</translation>
  </message>
  <message>
   <source>Import the annotations…</source>
   <translation>导入标注…</translation>
  </message>
  <message>
   <source>Loggers' exports were there too: {files}.</source>
   <translation>其中还有记录仪的导出文件：{files}。</translation>
  </message>
  <message>
   <source>Add to the case</source>
   <translation>添加到查验单</translation>
  </message>
  <message numerus="yes">
   <source>Added {count:,} file.</source>
   <translation>
    <numerusform>已添加 {count:,} 个文件。</numerusform>
   </translation>
   <extra-po-msgid_plural>Added {count:,} files.</extra-po-msgid_plural>
  </message>
  <message>
   <source>{count:,} could not be added.</source>
   <translation>{count:,} 个无法添加。</translation>
  </message>
  <message>
   <source>{count:,} had been added before.</source>
   <translation>{count:,} 个此前已添加。</translation>
  </message>
  <message>
   <source>…and {count:,} more.</source>
   <translation>…及另外 {count:,} 个。</translation>
  </message>
  <message>
   <source>No photos or recordings were found there.</source>
   <translation>该位置未找到照片或录音。</translation>
  </message>
 </context>
 <context>
  <name>gui/inspect/naming.py</name>
  <message>
   <source>There is no name to accept. Press R to give one, or U for unknown.</source>
   <translation>没有可接受的名称。按 R 定名，或按 U 标为未知。</translation>
  </message>
  <message>
   <source>This name is saved already.</source>
   <translation>此名称已保存。</translation>
  </message>
  <message>
   <source>Optional</source>
   <translation>选填</translation>
  </message>
  <message>
   <source>Name for {find}</source>
   <translation>为 {find} 定名</translation>
  </message>
  <message>
   <source>Name for {count:,} regions</source>
   <translation>为 {count:,} 个区域定名</translation>
  </message>
  <message>
   <source>Basis</source>
   <translation>依据</translation>
  </message>
  <message>
   <source>That key is for one find. Press R to name the selected regions.</source>
   <translation>该键只用于单个检出物。按 R 为所选区域定名。</translation>
  </message>
  <message>
   <source>Nothing was saved. Look at what is shown now, and press again.</source>
   <translation>未保存任何内容。请查看当前显示的内容后再按一次。</translation>
  </message>
  <message>
   <source>The selection is now a span, with its own diagnosis.</source>
   <translation>选区已成为片段，并有单独的诊断。</translation>
  </message>
  <message>
   <source>Name a span</source>
   <translation>为片段定名</translation>
  </message>
  <message>
   <source>Saved: {name} ({status})</source>
   <translation>已保存：{name}（{status}）</translation>
  </message>
  <message>
   <source>Not saved. {cause}</source>
   <translation>未保存。{cause}</translation>
  </message>
  <message>
   <source>None of them has a name from the model. Press R to give one.</source>
   <translation>模型未给其中任何一个定名。按 R 定名。</translation>
  </message>
  <message>
   <source>Name regions</source>
   <translation>为区域定名</translation>
  </message>
  <message>
   <source>Regions named: {count:,}.</source>
   <translation>已定名的区域：{count:,}。</translation>
  </message>
 </context>
 <context>
  <name>gui/inspect/sample_size.py</name>
  <message>
   <source>Put in the case</source>
   <translation>填入查验单</translation>
  </message>
  <message>
   <source>Level of infestation to detect</source>
   <translation>需检出的侵染水平</translation>
  </message>
  <message>
   <source>Confidence</source>
   <translation>置信水平</translation>
  </message>
  <message>
   <source>Chance of noticing an infested unit</source>
   <translation>发现受侵染单位的概率</translation>
  </message>
  <message>
   <source>Inspect {units:,} of {lot:,}</source>
   <translation>从 {lot:,} 件中抽查 {units:,} 件</translation>
  </message>
  <message>
   <source>Units drawn at random, by the hypergeometric method of ISPM 31.</source>
   <translation>随机抽取，按 ISPM 31 的超几何分布法计算。</translation>
  </message>
 </context>
 <context>
  <name>gui/inspect/screen.py</name>
  <message>
   <source>Removed: {name}. Undo brings it back.</source>
   <translation>已移除：{name}。可通过撤销恢复。</translation>
  </message>
 </context>
 <context>
  <name>gui/inspect/second_opinion.py</name>
  <message>
   <source>Hide the second opinion</source>
   <translation>隐藏第二意见</translation>
  </message>
  <message>
   <source>Show a second opinion</source>
   <translation>显示第二意见</translation>
  </message>
  <message>
   <source>The models disagree: {model} identifies it as {name}. Check before accepting.</source>
   <translation>模型之间有分歧：{model} 将其识别为 {name}。请核对后再接受。</translation>
  </message>
 </context>
 <context>
  <name>gui/inspect/side_panel.py</name>
  <message>
   <source>Panels</source>
   <translation>面板</translation>
  </message>
  <message>
   <source>Diagnosis</source>
   <translation>诊断</translation>
  </message>
  <message>
   <source>Find</source>
   <translation>检出物</translation>
  </message>
  <message>
   <source>Confirm</source>
   <translation>确认</translation>
  </message>
  <message>
   <source>Basis of the determination</source>
   <translation>鉴定依据</translation>
  </message>
  <message>
   <source>Other…</source>
   <translation>其他…</translation>
  </message>
  <message numerus="yes">
   <source>Accept the model's name for {count:,} region</source>
   <translation>
    <numerusform>接受模型对 {count:,} 个区域的定名</numerusform>
   </translation>
   <extra-po-msgid_plural>Accept the model's names for {count:,} regions</extra-po-msgid_plural>
  </message>
  <message>
   <source>No name to accept</source>
   <translation>没有可接受的名称</translation>
  </message>
  <message>
   <source>Saved: {name}</source>
   <translation>已保存：{name}</translation>
  </message>
  <message>
   <source>Confirm: {name}</source>
   <translation>确认：{name}</translation>
  </message>
  <message>
   <source>Accept: {name}</source>
   <translation>接受：{name}</translation>
  </message>
 </context>
 <context>
  <name>gui/inspect/similar_finds.py</name>
  <message>
   <source>Most similar confirmed finds</source>
   <translation>最相似的已确认检出物</translation>
  </message>
  <message>
   <source>Nearest confirmed finds. They may be unrelated.</source>
   <translation>最接近的已确认检出物，可能并无关联。</translation>
  </message>
 </context>
 <context>
  <name>gui/inspect/stage.py</name>
  <message>
   <source>Opacity of Grad-CAM</source>
   <translation>Grad-CAM 不透明度</translation>
  </message>
  <message>
   <source>Drop photos, recordings or a folder here</source>
   <translation>将照片、录音或文件夹拖放到此处</translation>
  </message>
  <message>
   <source>An insect, a weed or a sick leaf, as JPEG, PNG, TIFF, BMP, WebP or HEIC.
Or its sound, as WAV, FLAC, MP3, Ogg, Opus or M4A.</source>
   <translation>昆虫、杂草或病叶的照片：JPEG、PNG、TIFF、BMP、WebP 或 HEIC。
或昆虫的声音：WAV、FLAC、MP3、Ogg、Opus 或 M4A。</translation>
  </message>
  <message>
   <source>Add files…</source>
   <translation>添加文件…</translation>
  </message>
  <message>
   <source>Folder…</source>
   <translation>文件夹…</translation>
  </message>
  <message>
   <source>Span</source>
   <translation>片段</translation>
  </message>
  <message>
   <source>{number:,} of {count:,}</source>
   <translation>{number:,} / {count:,}</translation>
  </message>
  <message>
   <source>{name}?</source>
   <translation>{name}？</translation>
  </message>
 </context>
 <context>
  <name>gui/inspect/withdrawn.py</name>
  <message>
   <source>No case is withdrawn, and nothing was removed from this one.</source>
   <translation>没有已撤回的查验单，本查验单也未移除任何内容。</translation>
  </message>
  <message>
   <source>Case {reference}</source>
   <translation>查验单 {reference}</translation>
  </message>
  <message>
   <source>Bring back what was removed</source>
   <translation>恢复已移除的内容</translation>
  </message>
  <message>
   <source>Bring it back</source>
   <translation>恢复</translation>
  </message>
  <message>
   <source>What to bring back</source>
   <translation>要恢复的内容</translation>
  </message>
  <message>
   <source>What was removed from the open case, and every withdrawn case:</source>
   <translation>从当前查验单移除的内容，以及所有已撤回的查验单：</translation>
  </message>
 </context>
 <context>
  <name>gui/inspect/words_card.py</name>
  <message>
   <source>What you see, in English</source>
   <translation>您所见的特征（用英文）</translation>
  </message>
  <message>
   <source>Search all taxa by these words…</source>
   <translation>按这些词语搜索所有分类单元…</translation>
  </message>
  <message>
   <source>These words fit: {names}.</source>
   <translation>与这些词语相符的有：{names}。</translation>
  </message>
  <message>
   <source>A hint from descriptions that are mostly model-written. It rules nothing out.</source>
   <translation>此提示来自大多由模型撰写的描述，不能排除任何可能。</translation>
  </message>
  <message>
   <source>Only the first {limit:,} characters were read.</source>
   <translation>只读取了前 {limit:,} 个字符。</translation>
  </message>
  <message>
   <source>No candidate's description stands out for these words.</source>
   <translation>没有哪个候选的描述与这些词语特别相符。</translation>
  </message>
 </context>
 <context>
  <name>gui/jobs/bundling.py</name>
  <message>
   <source>Pestloupe bundles</source>
   <translation>Pestloupe 交换包</translation>
  </message>
  <message>
   <source>Bundle work</source>
   <translation>打包工作</translation>
  </message>
  <message>
   <source>Write the bundle</source>
   <translation>写出交换包</translation>
  </message>
  <message>
   <source>Bundling</source>
   <translation>正在打包</translation>
  </message>
  <message>
   <source>Everything in the workspace</source>
   <translation>工作区中的全部内容</translation>
  </message>
  <message>
   <source>Chosen cases</source>
   <translation>选定的查验单</translation>
  </message>
  <message>
   <source>The cases of some dates</source>
   <translation>指定日期范围内的查验单</translation>
  </message>
  <message>
   <source>The cases that somebody worked on since a day</source>
   <translation>自某日起有人处理过的查验单</translation>
  </message>
  <message>
   <source>The taught models that are active</source>
   <translation>已启用的示教模型</translation>
  </message>
  <message>
   <source>Every taught model</source>
   <translation>所有示教模型</translation>
  </message>
  <message>
   <source>No models</source>
   <translation>不含模型</translation>
  </message>
  <message>
   <source>Browse…</source>
   <translation>浏览…</translation>
  </message>
  <message>
   <source>Work</source>
   <translation>工作内容</translation>
  </message>
  <message>
   <source>First date</source>
   <translation>起始日期</translation>
  </message>
  <message>
   <source>Last date</source>
   <translation>截止日期</translation>
  </message>
  <message>
   <source>Since</source>
   <translation>起始日</translation>
  </message>
  <message>
   <source>Models</source>
   <translation>模型</translation>
  </message>
  <message>
   <source>One file for another station to merge, with the evidence and all that was said of it. Everything also stays here, so a lost stick loses nothing. The file is not encrypted.</source>
   <translation>生成一个供其他站点合并的文件，包含证据及其全部相关记录。所有内容仍保留在本站，U 盘丢失也不会丢失数据。该文件未加密。</translation>
  </message>
  <message>
   <source>{name} exists already.</source>
   <translation>{name} 已存在。</translation>
  </message>
  <message>
   <source>Replace it</source>
   <translation>替换</translation>
  </message>
  <message>
   <source>Open the folder</source>
   <translation>打开文件夹</translation>
  </message>
  <message>
   <source>Tick at least one case. Space ticks the current one.</source>
   <translation>请至少勾选一个查验单。按空格键勾选当前项。</translation>
  </message>
 </context>
 <context>
  <name>gui/jobs/comparing.py</name>
  <message>
   <source>The active model is tried against “{version}” on this station's examples. Nothing changes until you activate the new one.</source>
   <translation>将用本站样例对比当前模型与“{version}”。启用新模型之前不会有任何改变。</translation>
  </message>
  <message>
   <source>Compare the models</source>
   <translation>比较模型</translation>
  </message>
  <message>
   <source>No active model was taught on an older bundled one.</source>
   <translation>当前模型都不是在旧版内置模型上示教的。</translation>
  </message>
  <message>
   <source>{bundled} is taught again from this station's stored examples, and tried against the active model. Nothing changes until you activate it, and you can roll back.</source>
   <translation>将用本站保存的样例重新示教 {bundled}，并与当前模型对比。启用之前不会有任何改变，启用后也可回退。</translation>
  </message>
  <message>
   <source>Carry lessons over</source>
   <translation>迁移示教成果</translation>
  </message>
  <message>
   <source>Activate</source>
   <translation>启用</translation>
  </message>
  <message>
   <source>Right when held out</source>
   <translation>留出检验正确数</translation>
  </message>
  <message>
   <source>Active model</source>
   <translation>当前模型</translation>
  </message>
  <message>
   <source>New model</source>
   <translation>新模型</translation>
  </message>
  <message>
   <source>Change</source>
   <translation>变化</translation>
  </message>
  <message>
   <source>Old against new</source>
   <translation>新旧对比</translation>
  </message>
  <message>
   <source>Progress</source>
   <translation>进度</translation>
  </message>
  <message>
   <source>Comparing the models</source>
   <translation>正在比较模型</translation>
  </message>
  <message>
   <source>The new model is worse than the active one:</source>
   <translation>新模型比当前模型差：</translation>
  </message>
  <message>
   <source>Examples</source>
   <translation>样例</translation>
  </message>
  <message>
   <source>The new model is better on your examples.</source>
   <translation>在您的样例上，新模型更好。</translation>
  </message>
  <message>
   <source>The new model is about as good as the active one on your examples.</source>
   <translation>在您的样例上，新模型与当前模型大致相当。</translation>
  </message>
  <message>
   <source>There are too few examples to tell whether the new model is better.</source>
   <translation>样例太少，无法判断新模型是否更好。</translation>
  </message>
  <message>
   <source>Activate all the same…</source>
   <translation>仍然启用…</translation>
  </message>
  <message>
   <source>“{title}” is active. Your finds are being diagnosed with it.</source>
   <translation>已启用“{title}”，正在用它诊断您的检出物。</translation>
  </message>
  <message>
   <source>“{title}” is active.</source>
   <translation>已启用“{title}”。</translation>
  </message>
 </context>
 <context>
  <name>gui/jobs/edit_history.py</name>
  <message>
   <source>Open a case first.</source>
   <translation>请先打开一个查验单。</translation>
  </message>
  <message>
   <source>History of edits</source>
   <translation>编辑历史</translation>
  </message>
  <message>
   <source>Every value that an edited field of case {reference} has had, here or at another station. To bring an earlier one back, enter it again.</source>
   <translation>查验单 {reference} 中被编辑字段在本站或其他站点有过的所有值。要恢复先前的值，请重新输入。</translation>
  </message>
  <message>
   <source>No field of case {reference} or of its finds has been edited.</source>
   <translation>查验单 {reference} 及其检出物的字段均未被编辑过。</translation>
  </message>
 </context>
 <context>
  <name>gui/jobs/exporting.py</name>
  <message>
   <source>Export</source>
   <translation>导出</translation>
  </message>
  <message>
   <source>Exporting</source>
   <translation>正在导出</translation>
  </message>
  <message>
   <source>Use tentative names even where the format cannot mark them</source>
   <translation>即使格式无法标明暂定，也使用暂定名称</translation>
  </message>
  <message>
   <source>The export is a new folder that holds the original files too.</source>
   <translation>导出结果是一个新文件夹，其中也包含原始文件。</translation>
  </message>
  <message>
   <source>Format</source>
   <translation>格式</translation>
  </message>
  <message>
   <source>New folder</source>
   <translation>新文件夹</translation>
  </message>
 </context>
 <context>
  <name>gui/jobs/importing.py</name>
  <message>
   <source>Import</source>
   <translation>导入</translation>
  </message>
  <message>
   <source>Importing</source>
   <translation>正在导入</translation>
  </message>
  <message>
   <source>File…</source>
   <translation>文件…</translation>
  </message>
  <message>
   <source>The files are copied into the workspace and left as they are. Those that are here already are skipped, and one Undo takes the import back.</source>
   <translation>文件将复制到工作区，原文件保持不变。已有的文件会跳过，撤销一次即可取消整个导入。</translation>
  </message>
  <message>
   <source>From</source>
   <translation>从</translation>
  </message>
  <message>
   <source>Show them</source>
   <translation>查看</translation>
  </message>
  <message>
   <source>Imported</source>
   <translation>已导入</translation>
  </message>
 </context>
 <context>
  <name>gui/jobs/job_dialog.py</name>
  <message>
   <source>Go on in the background</source>
   <translation>在后台继续</translation>
  </message>
  <message>
   <source>Stopped: {job}</source>
   <translation>已停止：{job}</translation>
  </message>
  <message>
   <source>And {count:,} more.</source>
   <translation>另有 {count:,} 项。</translation>
  </message>
  <message>
   <source>No program on this computer would open {path}.</source>
   <translation>本机没有能打开 {path} 的程序。</translation>
  </message>
 </context>
 <context>
  <name>gui/jobs/merging.py</name>
  <message>
   <source>Merge a bundle</source>
   <translation>合并交换包</translation>
  </message>
  <message>
   <source>Preview</source>
   <translation>预览</translation>
  </message>
  <message>
   <source>Merging</source>
   <translation>正在合并</translation>
  </message>
  <message>
   <source>Take its models too</source>
   <translation>同时接收其中的模型</translation>
  </message>
  <message>
   <source>You see what will come in before anything changes. A merge takes all of the bundle or none, and Undo does not take it back.</source>
   <translation>作出任何更改之前，您会先看到将并入的内容。交换包要么全部合并，要么完全不合并，且合并无法撤销。</translation>
  </message>
  <message>
   <source>Nothing in {name} was new.</source>
   <translation>{name} 中没有新内容。</translation>
  </message>
  <message>
   <source>Merged {name}.</source>
   <translation>已合并 {name}。</translation>
  </message>
  <message>
   <source>Nothing in it is new here.</source>
   <translation>其中没有本站尚无的内容。</translation>
  </message>
  <message>
   <source>Worth knowing before you merge:</source>
   <translation>合并前请留意：</translation>
  </message>
  <message>
   <source>Put the watch list “{name}” in force here</source>
   <translation>让关注名录“{name}”在本站生效</translation>
  </message>
  <message>
   <source>Merge</source>
   <translation>合并</translation>
  </message>
  <message>
   <source>Disputed after the merge</source>
   <translation>合并后有争议</translation>
  </message>
  <message>
   <source>Show the disputes</source>
   <translation>查看争议</translation>
  </message>
 </context>
 <context>
  <name>gui/jobs/path_field.py</name>
  <message>
   <source>Choose a file or folder first.</source>
   <translation>请先选择文件或文件夹。</translation>
  </message>
  <message>
   <source>Choose a folder</source>
   <translation>选择文件夹</translation>
  </message>
  <message>
   <source>Choose a file</source>
   <translation>选择文件</translation>
  </message>
  <message>
   <source>Choose where the new folder goes</source>
   <translation>选择新文件夹的位置</translation>
  </message>
 </context>
 <context>
  <name>gui/jobs/report.py</name>
  <message>
   <source>Open a case or a find first. The report is on its case.</source>
   <translation>请先打开一个查验单或检出物。报告针对其所属查验单。</translation>
  </message>
  <message>
   <source>Report on case {reference}</source>
   <translation>查验单 {reference} 的报告</translation>
  </message>
  <message>
   <source>Issue the report</source>
   <translation>签发报告</translation>
  </message>
  <message>
   <source>Writing the report</source>
   <translation>正在生成报告</translation>
  </message>
  <message>
   <source>Save as</source>
   <translation>另存为</translation>
  </message>
  <message>
   <source>Issued before</source>
   <translation>此前已签发</translation>
  </message>
  <message>
   <source>Open</source>
   <translation>打开</translation>
  </message>
  <message>
   <source>A PDF of case {reference}, with its photos, every determination and a line to sign. The workspace keeps a copy of each report.</source>
   <translation>查验单 {reference} 的 PDF，含照片、全部鉴定结果和签字栏。工作区会保留每份报告的副本。</translation>
  </message>
  <message>
   <source>A preliminary report is saved as {path}.</source>
   <translation>初步报告已保存为 {path}。</translation>
  </message>
  <message>
   <source>The report is saved as {path}.</source>
   <translation>报告已保存为 {path}。</translation>
  </message>
  <message>
   <source>Open the report</source>
   <translation>打开报告</translation>
  </message>
  <message>
   <source>It will be marked preliminary, since the case has no finds.</source>
   <translation>本查验单尚未录入检出物，报告将标为初步报告。</translation>
  </message>
  <message>
   <source>It will be marked preliminary. Finds that await an expert: {n} of {total}.</source>
   <translation>将标为初步报告。待专家确认的检出物：{n} 个（共 {total} 个）。</translation>
  </message>
  <message>
   <source>An expert has confirmed every find, so it will not be marked preliminary.</source>
   <translation>所有检出物均已由专家确认，因此不会标为初步报告。</translation>
  </message>
  <message>
   <source>Issue {number}, preliminary</source>
   <translation>第 {number} 版，初步报告</translation>
  </message>
  <message>
   <source>Issue {number}</source>
   <translation>第 {number} 版</translation>
  </message>
  <message>
   <source>PDF</source>
   <translation>PDF</translation>
  </message>
  <message>
   <source>Save the report</source>
   <translation>保存报告</translation>
  </message>
 </context>
 <context>
  <name>gui/jobs/safety.py</name>
  <message>
   <source>The workspace is not whole. Problems: {count:,}.</source>
   <translation>工作区不完整。问题数：{count:,}。</translation>
  </message>
  <message>
   <source>Restore a backup…</source>
   <translation>还原备份…</translation>
  </message>
  <message>
   <source>The workspace is whole. Checked: the database and {count:,} stored files.</source>
   <translation>工作区完好。已检查数据库和 {count:,} 个存储的文件。</translation>
  </message>
  <message>
   <source>Checking the workspace</source>
   <translation>正在检查工作区</translation>
  </message>
  <message>
   <source>Back up the workspace</source>
   <translation>备份工作区</translation>
  </message>
  <message>
   <source>Back up</source>
   <translation>备份</translation>
  </message>
  <message>
   <source>Backing up</source>
   <translation>正在备份</translation>
  </message>
  <message>
   <source>Copies the records, evidence, reports and taught models, and checks each file. A backup on another drive also survives the loss of this one.</source>
   <translation>复制记录、证据、报告和示教模型，并逐个校验文件。备份到另一块磁盘，即使本磁盘损坏或丢失也能保全。</translation>
  </message>
  <message>
   <source>Backed up to {folder}, but some files were not whole.</source>
   <translation>已备份到 {folder}，但部分文件不完整。</translation>
  </message>
  <message>
   <source>Backed up the database and {count:,} files to {folder}.</source>
   <translation>已将数据库和 {count:,} 个文件备份到 {folder}。</translation>
  </message>
  <message>
   <source>Restore a backup</source>
   <translation>还原备份</translation>
  </message>
  <message>
   <source>Restore</source>
   <translation>还原</translation>
  </message>
  <message>
   <source>Restoring</source>
   <translation>正在还原</translation>
  </message>
  <message>
   <source>The backup becomes a workspace in a new folder. The one that is open now is left as it is, so no later work is lost.</source>
   <translation>备份将在新文件夹中成为一个工作区。当前打开的工作区保持不变，因此备份之后的工作不会丢失。</translation>
  </message>
  <message>
   <source>Backup</source>
   <translation>备份</translation>
  </message>
  <message>
   <source>Restored to {folder}, but some files were not whole.</source>
   <translation>已还原到 {folder}，但部分文件不完整。</translation>
  </message>
  <message>
   <source>Restored the database and {count:,} files to {folder}.</source>
   <translation>已将数据库和 {count:,} 个文件还原到 {folder}。</translation>
  </message>
  <message>
   <source>To start with it every time, choose it as the workspace in Settings.</source>
   <translation>若要每次启动时都使用它，请在“设置”中将其选为工作区。</translation>
  </message>
  <message>
   <source>Open it</source>
   <translation>打开</translation>
  </message>
 </context>
 <context>
  <name>gui/keys_help.py</name>
  <message>
   <source>Keys</source>
   <translation>快捷键</translation>
  </message>
  <message>
   <source>Letter keys rest while you type in a field. Esc leaves the field.</source>
   <translation>在输入框中输入时，字母快捷键暂停生效。按 Esc 离开输入框。</translation>
  </message>
 </context>
 <context>
  <name>gui/launch_view.py</name>
  <message>
   <source>Opening the workspace…</source>
   <translation>正在打开工作区…</translation>
  </message>
  <message>
   <source>The workspace could not be opened.</source>
   <translation>无法打开工作区。</translation>
  </message>
 </context>
 <context>
  <name>gui/main_window.py</name>
  <message>
   <source>Still running: {job}.</source>
   <translation>仍在运行：{job}。</translation>
  </message>
  <message>
   <source>Stop it and quit</source>
   <translation>停止并退出</translation>
  </message>
  <message>
   <source>Full screen</source>
   <translation>全屏</translation>
  </message>
  <message>
   <source>Search</source>
   <translation>搜索</translation>
  </message>
  <message>
   <source>Your name and role…</source>
   <translation>姓名和角色…</translation>
  </message>
  <message>
   <source>Quit</source>
   <translation>退出</translation>
  </message>
  <message>
   <source>Sound</source>
   <translation>声音</translation>
  </message>
  <message>
   <source>On every screen</source>
   <translation>所有页面通用</translation>
  </message>
 </context>
 <context>
  <name>gui/manual.py</name>
  <message>
   <source>Manual</source>
   <translation>手册</translation>
  </message>
  <message>
   <source>Search the manual</source>
   <translation>搜索手册</translation>
  </message>
  <message>
   <source>Pages</source>
   <translation>页面</translation>
  </message>
  <message>
   <source>Page of the manual</source>
   <translation>手册页面</translation>
  </message>
  <message>
   <source>Back</source>
   <translation>后退</translation>
  </message>
  <message>
   <source>The manual is in English only.</source>
   <translation>手册仅有英文版。</translation>
  </message>
  <message>
   <source>{name} is not part of the manual.</source>
   <translation>{name} 不属于手册。</translation>
  </message>
 </context>
 <context>
  <name>gui/menus.py</name>
  <message>
   <source>Menus</source>
   <translation>菜单</translation>
  </message>
  <message>
   <source>&amp;File</source>
   <translation>文件(&amp;F)</translation>
  </message>
  <message>
   <source>&amp;Edit</source>
   <translation>编辑(&amp;E)</translation>
  </message>
  <message>
   <source>&amp;View</source>
   <translation>视图(&amp;V)</translation>
  </message>
  <message>
   <source>&amp;Regions</source>
   <translation>区域(&amp;R)</translation>
  </message>
  <message>
   <source>&amp;Sound</source>
   <translation>声音(&amp;S)</translation>
  </message>
  <message>
   <source>&amp;Help</source>
   <translation>帮助(&amp;H)</translation>
  </message>
 </context>
 <context>
  <name>gui/models/card_view.py</name>
  <message>
   <source>Model card</source>
   <translation>模型卡</translation>
  </message>
  <message>
   <source>The rest is too long to show. `pestloupe models card` prints it all.</source>
   <translation>其余内容过长，无法显示。`pestloupe models card` 可输出全文。</translation>
  </message>
  <message>
   <source>image</source>
   <translation>图像</translation>
  </message>
 </context>
 <context>
  <name>gui/models/file_dialogs.py</name>
  <message>
   <source>Save a model</source>
   <translation>保存模型</translation>
  </message>
  <message>
   <source>Save</source>
   <translation>保存</translation>
  </message>
  <message>
   <source>Saving the model</source>
   <translation>正在保存模型</translation>
  </message>
  <message>
   <source>“{title}” goes into one file that another station can add. It holds the model and its names, and none of your evidence or cases.</source>
   <translation>“{title}”将存为一个文件，供其他站点添加。其中只有模型及其名称，不含您的任何证据或查验单。</translation>
  </message>
  <message>
   <source>Saved {path}</source>
   <translation>已保存 {path}</translation>
  </message>
  <message>
   <source>Add a model</source>
   <translation>添加模型</translation>
  </message>
  <message>
   <source>Checking the model</source>
   <translation>正在检查模型</translation>
  </message>
  <message>
   <source>The file is checked before anything changes, and nothing in it is run. The model joins the list, and is not used until you activate it.</source>
   <translation>作出任何更改之前会先检查文件，且不会执行其中的任何内容。模型将加入列表，启用后才会使用。</translation>
  </message>
  <message>
   <source>Added “{title}”.</source>
   <translation>已添加“{title}”。</translation>
  </message>
  <message>
   <source>“{title}” is here already.</source>
   <translation>本站已有“{title}”。</translation>
  </message>
  <message>
   <source>Pestloupe models</source>
   <translation>Pestloupe 模型</translation>
  </message>
 </context>
 <context>
  <name>gui/models/insisting.py</name>
  <message>
   <source>Activate this model?</source>
   <translation>启用此模型？</translation>
  </message>
  <message>
   <source>Activate all the same</source>
   <translation>仍然启用</translation>
  </message>
  <message>
   <source>I understand, and want this model</source>
   <translation>我已了解，仍要使用此模型</translation>
  </message>
  <message>
   <source>You can roll back on the Models screen at any time.</source>
   <translation>您可随时在“模型”页面回退。</translation>
  </message>
 </context>
 <context>
  <name>gui/models/screen.py</name>
  <message>
   <source>Labels</source>
   <translation>标签</translation>
  </message>
  <message>
   <source>Photos learned from</source>
   <translation>训练所用照片</translation>
  </message>
  <message>
   <source>Rough: from few examples.</source>
   <translation>样例较少，仅为粗略值。</translation>
  </message>
  <message>
   <source>Roll back</source>
   <translation>回退</translation>
  </message>
  <message>
   <source>Save to a file…</source>
   <translation>保存到文件…</translation>
  </message>
  <message>
   <source>Add from a file…</source>
   <translation>从文件添加…</translation>
  </message>
  <message>
   <source>Train a network…</source>
   <translation>训练网络…</translation>
  </message>
  <message>
   <source>Model cards are in English only.</source>
   <translation>模型卡仅有英文版。</translation>
  </message>
  <message>
   <source>This model's card can't be read.</source>
   <translation>无法读取此模型的模型卡。</translation>
  </message>
  <message>
   <source>Grew from {title}</source>
   <translation>源自 {title}</translation>
  </message>
  <message>
   <source>Version {version}</source>
   <translation>版本 {version}</translation>
  </message>
  <message>
   <source>Go back to {title}</source>
   <translation>回退到 {title}</translation>
  </message>
  <message>
   <source>“{title}” can't recognise these labels, which the active model knows:</source>
   <translation>“{title}”无法识别当前模型已知的这些标签：</translation>
  </message>
 </context>
 <context>
  <name>gui/models/version_list.py</name>
  <message>
   <source>Finding insects</source>
   <translation>昆虫检测</translation>
  </message>
  <message>
   <source>Leaf damage</source>
   <translation>叶片受害</translation>
  </message>
  <message>
   <source>Active, but damaged</source>
   <translation>已启用，但已损坏</translation>
  </message>
  <message>
   <source>Damaged</source>
   <translation>已损坏</translation>
  </message>
  <message>
   <source>Active</source>
   <translation>已启用</translation>
  </message>
  <message>
   <source>Came with Pestloupe</source>
   <translation>Pestloupe 内置</translation>
  </message>
  <message>
   <source>{labels:,} labels · {examples:,} examples</source>
   <translation>{labels:,} 个标签 · {examples:,} 个样例</translation>
  </message>
  <message numerus="yes">
   <source>{count:,} photo</source>
   <translation>
    <numerusform>{count:,} 张照片</numerusform>
   </translation>
   <extra-po-msgid_plural>{count:,} photos</extra-po-msgid_plural>
  </message>
 </context>
 <context>
  <name>gui/operations.py</name>
  <message>
   <source>Unexpected error ({kind}): {cause}</source>
   <translation>意外错误（{kind}）：{cause}</translation>
  </message>
 </context>
 <context>
  <name>gui/readings/clock_dialog.py</name>
  <message>
   <source>Correct a clock</source>
   <translation>校正时钟</translation>
  </message>
  <message>
   <source>Correct</source>
   <translation>校正</translation>
  </message>
  <message>
   <source>Such as 1 h 5 min, or -90 s if it ran slow</source>
   <translation>如 1 h 5 min；若走慢则如 -90 s</translation>
  </message>
  <message>
   <source>Not stated. Such as +02:00</source>
   <translation>未注明。如 +02:00</translation>
  </message>
  <message>
   <source>The file says</source>
   <translation>文件所记时间</translation>
  </message>
  <message>
   <source>The clock ran fast by</source>
   <translation>时钟快了</translation>
  </message>
  <message>
   <source>Its time zone</source>
   <translation>所在时区</translation>
  </message>
  <message>
   <source>So the time was</source>
   <translation>实际时间</translation>
  </message>
 </context>
 <context>
  <name>gui/readings/log_adding.py</name>
  <message>
   <source>Add a log</source>
   <translation>添加环境记录</translation>
  </message>
  <message>
   <source>Tables</source>
   <translation>表格</translation>
  </message>
  <message>
   <source>Reading a log</source>
   <translation>正在读取环境记录</translation>
  </message>
  <message>
   <source>Adding a log</source>
   <translation>正在添加环境记录</translation>
  </message>
 </context>
 <context>
  <name>gui/readings/page.py</name>
  <message>
   <source>Unit of temperature</source>
   <translation>温度单位</translation>
  </message>
  <message>
   <source>Correct its clock…</source>
   <translation>校正其时钟…</translation>
  </message>
  <message>
   <source>The reading of this find</source>
   <translation>此检出物的读数</translation>
  </message>
  <message>
   <source>Logs</source>
   <translation>环境记录</translation>
  </message>
  <message>
   <source>Typed</source>
   <translation>手工录入</translation>
  </message>
  <message>
   <source>This file</source>
   <translation>此文件</translation>
  </message>
  <message>
   <source>Whole case</source>
   <translation>整个查验单</translation>
  </message>
  <message>
   <source>None yet. Type one below, or add a logger's export.</source>
   <translation>暂无。请在下方录入，或添加记录仪导出文件。</translation>
  </message>
  <message>
   <source>Reading the log…</source>
   <translation>正在读取环境记录…</translation>
  </message>
  <message>
   <source>Its clock was {clock}.</source>
   <translation>其时钟：{clock}。</translation>
  </message>
  <message>
   <source>Plot</source>
   <translation>曲线图</translation>
  </message>
  <message>
   <source>Remove the log</source>
   <translation>移除环境记录</translation>
  </message>
  <message>
   <source>The same for the case's other photos</source>
   <translation>同样用于本查验单的其他照片</translation>
  </message>
  <message>
   <source>The same for the case's other recordings</source>
   <translation>同样用于本查验单的其他录音</translation>
  </message>
 </context>
 <context>
  <name>gui/readings/parts.py</name>
  <message>
   <source>Mark as one specimen with the previous find</source>
   <translation>与上一个检出物标为同一标本</translation>
  </message>
  <message>
   <source>All the case's files are one specimen</source>
   <translation>本查验单的所有文件属同一标本</translation>
  </message>
  <message>
   <source>Separate from its specimen</source>
   <translation>从所属标本中分出</translation>
  </message>
  <message>
   <source>Accept the specimen's name</source>
   <translation>接受标本的名称</translation>
  </message>
  <message>
   <source>Type a reading</source>
   <translation>录入读数</translation>
  </message>
  <message>
   <source>Plot the log</source>
   <translation>绘制环境记录曲线</translation>
  </message>
  <message>
   <source>Add a log…</source>
   <translation>添加环境记录…</translation>
  </message>
  <message>
   <source>This case has no log. Drop a logger's export here.</source>
   <translation>本查验单没有环境记录。请将记录仪导出文件拖放到此处。</translation>
  </message>
  <message>
   <source>Counted in the diagnosis</source>
   <translation>已计入诊断</translation>
  </message>
  <message>
   <source>Not used by this model</source>
   <translation>此模型不使用</translation>
  </message>
  <message>
   <source>Diagnosed without readings</source>
   <translation>诊断未使用读数</translation>
  </message>
  <message>
   <source>Not used: outside what the model has seen</source>
   <translation>未使用：超出模型见过的范围</translation>
  </message>
 </context>
 <context>
  <name>gui/readings/plot.py</name>
  <message>
   <source>Plot of the log</source>
   <translation>环境记录曲线图</translation>
  </message>
 </context>
 <context>
  <name>gui/readings/plot_dialog.py</name>
  <message>
   <source>Log</source>
   <translation>环境记录</translation>
  </message>
  <message>
   <source>Drag to pan, and scroll to zoom. Circles are photos and recordings.</source>
   <translation>拖动可平移，滚动可缩放。圆圈表示照片和录音。</translation>
  </message>
  <message>
   <source>Count the time above and below</source>
   <translation>统计高于和低于此值的时长</translation>
  </message>
  <message>
   <source>Show all</source>
   <translation>显示全部</translation>
  </message>
  <message>
   <source>{count:,} of the case's files, which have no time or one outside this log</source>
   <translation>本查验单的 {count:,} 个文件，它们没有时间或时间在此记录之外</translation>
  </message>
  <message>
   <source>Not marked</source>
   <translation>未标出</translation>
  </message>
 </context>
 <context>
  <name>gui/readings/preview_dialog.py</name>
  <message>
   <source>Add to a new case</source>
   <translation>添加到新查验单</translation>
  </message>
  <message>
   <source>The file can be read in more than one way</source>
   <translation>此文件有多种读法</translation>
  </message>
  <message>
   <source>Answer on the left to see its readings.</source>
   <translation>在左侧作答后即可查看读数。</translation>
  </message>
  <message>
   <source>{quantity} is read from “{column}”.</source>
   <translation>{quantity}读自“{column}”。</translation>
  </message>
 </context>
 <context>
  <name>gui/readings/specimen.py</name>
  <message>
   <source>Marked as specimen {number}.</source>
   <translation>已标为标本 {number}。</translation>
  </message>
  <message>
   <source>Separated from specimen {number}.</source>
   <translation>已从标本 {number} 中分出。</translation>
  </message>
  <message>
   <source>This find is not part of a specimen. Press M to join it to one.</source>
   <translation>此检出物不属于任何标本。按 M 将其并入一个标本。</translation>
  </message>
  <message>
   <source>Finds that were given the specimen's name: {count}.</source>
   <translation>已采用标本名称的检出物：{count}。</translation>
  </message>
 </context>
 <context>
  <name>gui/readings/specimen_panel.py</name>
  <message>
   <source>Accept for all</source>
   <translation>全部接受</translation>
  </message>
  <message>
   <source>Separate this find</source>
   <translation>分出此检出物</translation>
  </message>
  <message>
   <source>Mark as one specimen with the next find</source>
   <translation>与下一个检出物标为同一标本</translation>
  </message>
  <message>
   <source>One specimen, {count} parts</source>
   <translation>同一标本，{count} 个部分</translation>
  </message>
  <message>
   <source>With its readings</source>
   <translation>结合读数</translation>
  </message>
  <message>
   <source>Accept this</source>
   <translation>接受此结果</translation>
  </message>
  <message>
   <source>The specimen: {state}. {reason}</source>
   <translation>该标本：{state}。{reason}</translation>
  </message>
  <message>
   <source>Alone: {result}</source>
   <translation>单独诊断：{result}</translation>
  </message>
  <message>
   <source>Without it: {result}</source>
   <translation>不含此部分：{result}</translation>
  </message>
  <message>
   <source>With them: {result}</source>
   <translation>结合读数：{result}</translation>
  </message>
 </context>
 <context>
  <name>gui/readings/strip.py</name>
  <message>
   <source>No reading matches</source>
   <translation>没有匹配的读数</translation>
  </message>
  <message>
   <source>No reading</source>
   <translation>无读数</translation>
  </message>
 </context>
 <context>
  <name>gui/regions/bars.py</name>
  <message>
   <source>Accept</source>
   <translation>接受</translation>
  </message>
  <message>
   <source>Paint a region</source>
   <translation>涂画区域</translation>
  </message>
  <message>
   <source>Paint the damage</source>
   <translation>涂画受害部位</translation>
  </message>
  <message>
   <source>Paint the leaf</source>
   <translation>涂画叶片</translation>
  </message>
  <message>
   <source>What the brush and the eraser work on</source>
   <translation>画笔和橡皮擦的作用对象</translation>
  </message>
  <message>
   <source>Size of the brush</source>
   <translation>画笔大小</translation>
  </message>
  <message>
   <source>Name for the insects that are clicked</source>
   <translation>所点昆虫的名称</translation>
  </message>
  <message>
   <source>Brightness</source>
   <translation>亮度</translation>
  </message>
  <message>
   <source>Contrast</source>
   <translation>对比度</translation>
  </message>
  <message>
   <source>Reset</source>
   <translation>重置</translation>
  </message>
  <message>
   <source>For viewing only</source>
   <translation>仅影响显示</translation>
  </message>
 </context>
 <context>
  <name>gui/regions/command_table.py</name>
  <message>
   <source>Find insects</source>
   <translation>检测昆虫</translation>
  </message>
  <message>
   <source>Find insects in all photos of the case</source>
   <translation>在本查验单所有照片中检测昆虫</translation>
  </message>
  <message>
   <source>Measure damage</source>
   <translation>测量受害程度</translation>
  </message>
  <message>
   <source>Measure damage in all photos of the case</source>
   <translation>测量本查验单所有照片的受害程度</translation>
  </message>
  <message>
   <source>Select</source>
   <translation>选择</translation>
  </message>
  <message>
   <source>Polygon</source>
   <translation>多边形</translation>
  </message>
  <message>
   <source>Outline with a click</source>
   <translation>单击勾勒轮廓</translation>
  </message>
  <message>
   <source>Count by clicking</source>
   <translation>点击计数</translation>
  </message>
  <message>
   <source>Brush</source>
   <translation>画笔</translation>
  </message>
  <message>
   <source>Eraser</source>
   <translation>橡皮擦</translation>
  </message>
  <message>
   <source>Set a scale</source>
   <translation>设置比例尺</translation>
  </message>
  <message>
   <source>Smaller brush</source>
   <translation>缩小画笔</translation>
  </message>
  <message>
   <source>Larger brush</source>
   <translation>加大画笔</translation>
  </message>
  <message>
   <source>Next region</source>
   <translation>下一个区域</translation>
  </message>
  <message>
   <source>Previous region</source>
   <translation>上一个区域</translation>
  </message>
  <message>
   <source>Select all regions</source>
   <translation>选择所有区域</translation>
  </message>
  <message>
   <source>Accept the region</source>
   <translation>接受区域</translation>
  </message>
  <message>
   <source>Accept all suggested regions</source>
   <translation>接受所有建议的区域</translation>
  </message>
  <message>
   <source>The finder's heat map</source>
   <translation>检测器热力图</translation>
  </message>
  <message>
   <source>Names on the photo</source>
   <translation>在照片上显示名称</translation>
  </message>
  <message>
   <source>Hide the regions</source>
   <translation>隐藏区域</translation>
  </message>
  <message>
   <source>Brightness and contrast</source>
   <translation>亮度和对比度</translation>
  </message>
 </context>
 <context>
  <name>gui/regions/count_card.py</name>
  <message>
   <source>Suggested</source>
   <translation>模型建议</translation>
  </message>
  <message>
   <source>Checked</source>
   <translation>已核对</translation>
  </message>
  <message>
   <source>Named by a person: {person:,}. By the model: {model:,}.</source>
   <translation>人工定名：{person:,}。模型定名：{model:,}。</translation>
  </message>
  <message>
   <source>Click to select them all.</source>
   <translation>单击可全部选中。</translation>
  </message>
  <message>
   <source>Check those that need attention</source>
   <translation>核对需要注意的区域</translation>
  </message>
  <message>
   <source>Threshold of the finder. Lower it to find more, and more false alarms.</source>
   <translation>检测器的阈值。调低可检测到更多，误检也更多。</translation>
  </message>
  <message>
   <source>Back to the finder's own threshold</source>
   <translation>恢复检测器的默认阈值</translation>
  </message>
  <message>
   <source>Threshold</source>
   <translation>阈值</translation>
  </message>
  <message>
   <source>Accept all</source>
   <translation>全部接受</translation>
  </message>
  <message>
   <source>Check each</source>
   <translation>逐个核对</translation>
  </message>
  <message>
   <source>Clear the scale</source>
   <translation>清除比例尺</translation>
  </message>
  <message>
   <source>No insects found</source>
   <translation>检测器未找到昆虫</translation>
  </message>
  <message numerus="yes">
   <source>Check the {count:,} that is or may be listed</source>
   <translation>
    <numerusform>核对已列入或可能已列入名录的 {count:,} 个</numerusform>
   </translation>
   <extra-po-msgid_plural>Check the {count:,} that are or may be listed</extra-po-msgid_plural>
  </message>
  <message>
   <source>The photo spans {length}</source>
   <translation>照片跨度为 {length}</translation>
  </message>
  <message>
   <source>The finder can miss some. Look the photo over.</source>
   <translation>检测器可能漏检。请仔细查看整张照片。</translation>
  </message>
  <message>
   <source>Not yet accepted: {count:,}.</source>
   <translation>尚未接受：{count:,}。</translation>
  </message>
  <message>
   <source>Not insects: {count:,}.</source>
   <translation>非昆虫：{count:,}。</translation>
  </message>
  <message>
   <source>Left out as taught false alarms: {count:,}.</source>
   <translation>属示教过的误检而略去：{count:,}。</translation>
  </message>
 </context>
 <context>
  <name>gui/regions/damage_card.py</name>
  <message>
   <source>Damage</source>
   <translation>受害程度</translation>
  </message>
  <message>
   <source>Clear</source>
   <translation>清除</translation>
  </message>
  <message>
   <source>No leaf found</source>
   <translation>未找到叶片</translation>
  </message>
  <message>
   <source>Photograph one leaf so that it fills the frame, or paint it yourself.</source>
   <translation>请拍摄单片叶片并让它占满画面，或自行涂画。</translation>
  </message>
  <message>
   <source>{percent:.1f}% of the leaf</source>
   <translation>占叶片的 {percent:.1f}%</translation>
  </message>
  <message>
   <source>The leaf is outlined in green, and its damage is hatched.</source>
   <translation>叶片以绿色勾边，受害部位以斜线标出。</translation>
  </message>
  <message>
   <source>Checked by {name}.</source>
   <translation>已由 {name} 核对。</translation>
  </message>
 </context>
 <context>
  <name>gui/regions/editing.py</name>
  <message>
   <source>Regions accepted: {count:,}.</source>
   <translation>已接受的区域：{count:,}。</translation>
  </message>
  <message>
   <source>Marked as not an insect: {count:,}.</source>
   <translation>已标为非昆虫：{count:,}。</translation>
  </message>
  <message>
   <source>Regions removed: {count:,}. Undo brings them back.</source>
   <translation>已移除的区域：{count:,}。可通过撤销恢复。</translation>
  </message>
  <message>
   <source>This photo has no suggested regions.</source>
   <translation>此照片没有建议的区域。</translation>
  </message>
  <message>
   <source>The damage is accepted.</source>
   <translation>已接受受害测量结果。</translation>
  </message>
  <message>
   <source>The damage is cleared. Undo brings it back.</source>
   <translation>已清除受害测量结果。可通过撤销恢复。</translation>
  </message>
  <message>
   <source>Select a region first: click it, or press Down.</source>
   <translation>请先选择一个区域：单击它，或按向下键。</translation>
  </message>
  <message>
   <source>Count an insect</source>
   <translation>计入一头昆虫</translation>
  </message>
  <message>
   <source>Draw a region</source>
   <translation>绘制区域</translation>
  </message>
  <message>
   <source>The eraser works on a painted region or a polygon.</source>
   <translation>橡皮擦只作用于涂画的区域或多边形。</translation>
  </message>
  <message>
   <source>Nothing stands out there. Click nearer its middle, or press P.</source>
   <translation>该处没有明显的目标。请单击更靠近其中心的位置，或按 P。</translation>
  </message>
 </context>
 <context>
  <name>gui/regions/finder_heat.py</name>
  <message>
   <source>Making the finder's heat map</source>
   <translation>正在生成检测器热力图</translation>
  </message>
 </context>
 <context>
  <name>gui/regions/parts.py</name>
  <message>
   <source>A person has checked these masks, so they stay. Clear them to measure anew.</source>
   <translation>这些掩膜已经人工核对，因此予以保留。清除后才能重新测量。</translation>
  </message>
  <message>
   <source>That was the last region.</source>
   <translation>已是最后一个区域。</translation>
  </message>
  <message>
   <source>That is the first one.</source>
   <translation>已是第一个。</translation>
  </message>
  <message>
   <source>This photo has no regions.</source>
   <translation>此照片没有区域。</translation>
  </message>
  <message>
   <source>Count as</source>
   <translation>计为</translation>
  </message>
  <message>
   <source>Count as a taxon…</source>
   <translation>计为某分类单元…</translation>
  </message>
  <message>
   <source>Counting as {name}</source>
   <translation>正在计为 {name}</translation>
  </message>
  <message>
   <source>{count:,} selected. R names them.</source>
   <translation>已选 {count:,} 个。按 R 定名。</translation>
  </message>
  <message>
   <source>{job}… Esc stops it.</source>
   <translation>{job}… 按 Esc 停止。</translation>
  </message>
  <message>
   <source>Click a region to select it. Draw a box round any that were missed.</source>
   <translation>单击区域可选中。若有漏检，请画框补上。</translation>
  </message>
  <message>
   <source>Correct the masks with the brush and the eraser.</source>
   <translation>请用画笔和橡皮擦修正掩膜。</translation>
  </message>
  <message>
   <source>Drag a box round a small insect to diagnose only that.</source>
   <translation>拖动框出小型昆虫，即可只对其诊断。</translation>
  </message>
  <message>
   <source>This holds for {count:,} of the {total:,} regions on the photo.</source>
   <translation>照片上的 {total:,} 个区域中，有 {count:,} 个属于这种情况。</translation>
  </message>
 </context>
 <context>
  <name>gui/regions/running.py</name>
  <message>
   <source>Measuring damage</source>
   <translation>正在测量受害程度</translation>
  </message>
  <message>
   <source>Photos that did not look like cards, and are not counted: {count:,}.</source>
   <translation>不像粘虫板、未计数的照片：{count:,}。</translation>
  </message>
  <message>
   <source>Count them too</source>
   <translation>也对它们计数</translation>
  </message>
  <message>
   <source>Looking for sticky cards</source>
   <translation>正在查找粘虫板</translation>
  </message>
  <message>
   <source>{job}: {count:,} of the photos failed.</source>
   <translation>{job}：{count:,} 张照片失败。</translation>
  </message>
  <message>
   <source>{job}: finished for {count:,} photos.</source>
   <translation>{job}：已完成 {count:,} 张照片。</translation>
  </message>
 </context>
 <context>
  <name>gui/regions/scale_dialog.py</name>
  <message>
   <source>Set the scale</source>
   <translation>设置比例尺</translation>
  </message>
  <message>
   <source>Length between the two points</source>
   <translation>两点之间的长度</translation>
  </message>
  <message>
   <source>millimetres</source>
   <translation>毫米</translation>
  </message>
  <message>
   <source>centimetres</source>
   <translation>厘米</translation>
  </message>
  <message>
   <source>inches</source>
   <translation>英寸</translation>
  </message>
  <message>
   <source>Unit</source>
   <translation>单位</translation>
  </message>
  <message>
   <source>The case's other photos were taken from the same distance</source>
   <translation>本查验单的其他照片以相同距离拍摄</translation>
  </message>
  <message>
   <source>How long is the line? It spans {pixels:,.0f} pixels.</source>
   <translation>这条线有多长？它跨 {pixels:,.0f} 像素。</translation>
  </message>
 </context>
 <context>
  <name>gui/regions/tools.py</name>
  <message>
   <source>Click or drag round regions. Ctrl adds more.</source>
   <translation>单击或拖动框选区域。按住 Ctrl 可加选。</translation>
  </message>
  <message>
   <source>Drag a box. The right button pans.</source>
   <translation>拖动画框。按住右键可平移。</translation>
  </message>
  <message>
   <source>Click each corner. Enter closes it.</source>
   <translation>依次单击各顶点。按 Enter 闭合。</translation>
  </message>
  <message>
   <source>Drag to paint.</source>
   <translation>拖动以涂画。</translation>
  </message>
  <message>
   <source>Drag to erase.</source>
   <translation>拖动以擦除。</translation>
  </message>
  <message>
   <source>Click each insect.</source>
   <translation>逐头单击昆虫。</translation>
  </message>
  <message>
   <source>Click an object to outline it.</source>
   <translation>单击目标以勾勒轮廓。</translation>
  </message>
  <message>
   <source>Click both ends of a known length.</source>
   <translation>单击一段已知长度的两端。</translation>
  </message>
 </context>
 <context>
  <name>gui/regions/wording.py</name>
  <message numerus="yes">
   <source>{count:,} insect</source>
   <translation>
    <numerusform>{count:,} 头昆虫</numerusform>
   </translation>
   <extra-po-msgid_plural>{count:,} insects</extra-po-msgid_plural>
  </message>
  <message>
   <source>Not named</source>
   <translation>未定名</translation>
  </message>
  <message>
   <source>suggested, {score}</source>
   <translation>建议，{score}</translation>
  </message>
 </context>
 <context>
  <name>gui/review/browser.py</name>
  <message>
   <source>None of these finds waits for you.</source>
   <translation>这些检出物均无需您处理。</translation>
  </message>
  <message>
   <source>Changed by Undo or Redo</source>
   <translation>已因撤销或重做而改变</translation>
  </message>
 </context>
 <context>
  <name>gui/review/command_table.py</name>
  <message>
   <source>Use the name at {number}</source>
   <translation>采用第 {number} 个名称</translation>
  </message>
  <message>
   <source>Repeat the last name</source>
   <translation>重复上一个名称</translation>
  </message>
  <message>
   <source>Use the example's name</source>
   <translation>采用样例的名称</translation>
  </message>
  <message>
   <source>Change the basis</source>
   <translation>更改依据</translation>
  </message>
  <message>
   <source>Previous find</source>
   <translation>上一个检出物</translation>
  </message>
  <message>
   <source>Next find</source>
   <translation>下一个检出物</translation>
  </message>
  <message>
   <source>Select or deselect</source>
   <translation>选择或取消选择</translation>
  </message>
  <message>
   <source>Select the group or page</source>
   <translation>选择本组或本页</translation>
  </message>
  <message>
   <source>Select all</source>
   <translation>全选</translation>
  </message>
  <message>
   <source>Clear the selection</source>
   <translation>取消选择</translation>
  </message>
  <message>
   <source>Large comparison</source>
   <translation>大图对比</translation>
  </message>
  <message>
   <source>Play the recording</source>
   <translation>播放录音</translation>
  </message>
  <message>
   <source>Play the example</source>
   <translation>播放样例</translation>
  </message>
  <message>
   <source>Next example</source>
   <translation>下一个样例</translation>
  </message>
  <message>
   <source>Examples of the next name</source>
   <translation>下一个名称的样例</translation>
  </message>
  <message>
   <source>Scroll to the history</source>
   <translation>滚动到历史</translation>
  </message>
  <message>
   <source>Open in Inspect</source>
   <translation>在“查验”中打开</translation>
  </message>
  <message>
   <source>Go to the filters</source>
   <translation>转到筛选条件</translation>
  </message>
  <message>
   <source>Filter by taxon…</source>
   <translation>按分类单元筛选…</translation>
  </message>
  <message>
   <source>Clear the filters</source>
   <translation>清除筛选条件</translation>
  </message>
  <message>
   <source>Change the order</source>
   <translation>更改排序</translation>
  </message>
  <message>
   <source>Lay out afresh</source>
   <translation>重新排列</translation>
  </message>
  <message>
   <source>Larger</source>
   <translation>放大</translation>
  </message>
  <message>
   <source>Smaller</source>
   <translation>缩小</translation>
  </message>
  <message>
   <source>Rename a taxon…</source>
   <translation>重命名分类单元…</translation>
  </message>
  <message>
   <source>Merge two taxa…</source>
   <translation>合并两个分类单元…</translation>
  </message>
  <message>
   <source>Place a taxon under another…</source>
   <translation>将分类单元归入另一单元…</translation>
  </message>
  <message>
   <source>Withdraw</source>
   <translation>撤回</translation>
  </message>
 </context>
 <context>
  <name>gui/review/comparison.py</name>
  <message>
   <source>This find</source>
   <translation>此检出物</translation>
  </message>
  <message>
   <source>Confirmed example</source>
   <translation>已确认的样例</translation>
  </message>
  <message>
   <source>No similar find has been confirmed yet.</source>
   <translation>尚无已确认的相似检出物。</translation>
  </message>
  <message>
   <source>No confirmed example of {name} yet.</source>
   <translation>尚无 {name} 的已确认样例。</translation>
  </message>
  <message>
   <source>Confirmed, {number} of {count}</source>
   <translation>已确认，{number} / {count}</translation>
  </message>
  <message>
   <source>Nearest, {number} of {count}</source>
   <translation>最接近，{number} / {count}</translation>
  </message>
 </context>
 <context>
  <name>gui/review/detail.py</name>
  <message>
   <source>You work as an inspector, so your names are tentative.</source>
   <translation>您的角色是检疫员，因此所定名称为暂定。</translation>
  </message>
  <message>
   <source>{finds} selected</source>
   <translation>已选 {finds}</translation>
  </message>
  <message>
   <source>A key names them all. Esc clears the selection.</source>
   <translation>按一个键即可全部定名。按 Esc 取消选择。</translation>
  </message>
  <message>
   <source>Withdrawn</source>
   <translation>已撤回</translation>
  </message>
  <message>
   <source>F5 takes it off the grid.</source>
   <translation>按 F5 将其移出网格。</translation>
  </message>
  <message>
   <source>Confirm each as named</source>
   <translation>按各自名称确认</translation>
  </message>
  <message>
   <source>Accept each as named</source>
   <translation>按各自名称接受</translation>
  </message>
 </context>
 <context>
  <name>gui/review/filters.py</name>
  <message>
   <source>Name, case, file, note</source>
   <translation>名称、查验单、文件、备注</translation>
  </message>
  <message>
   <source>Words</source>
   <translation>关键词</translation>
  </message>
  <message>
   <source>Any origin</source>
   <translation>所有原产地</translation>
  </message>
  <message>
   <source>Any taxon</source>
   <translation>所有分类单元</translation>
  </message>
  <message>
   <source>Choose a taxon…</source>
   <translation>选择分类单元…</translation>
  </message>
  <message>
   <source>To</source>
   <translation>至</translation>
  </message>
  <message>
   <source>Taxon</source>
   <translation>分类单元</translation>
  </message>
  <message>
   <source>Status</source>
   <translation>状态</translation>
  </message>
  <message>
   <source>Watch state</source>
   <translation>名录状态</translation>
  </message>
  <message>
   <source>Files or regions</source>
   <translation>文件或区域</translation>
  </message>
  <message>
   <source>Date of the case</source>
   <translation>查验单日期</translation>
  </message>
  <message>
   <source>Filters</source>
   <translation>筛选</translation>
  </message>
  <message>
   <source>Show a taxon and its members</source>
   <translation>显示某分类单元及其成员</translation>
  </message>
  <message>
   <source>Show its finds</source>
   <translation>显示其检出物</translation>
  </message>
  <message>
   <source>Any status</source>
   <translation>所有状态</translation>
  </message>
  <message>
   <source>Any watch state</source>
   <translation>所有名录状态</translation>
  </message>
  <message>
   <source>Listed, or may be</source>
   <translation>已列入或可能已列入</translation>
  </message>
  <message>
   <source>Files and regions</source>
   <translation>文件和区域</translation>
  </message>
  <message>
   <source>Whole files</source>
   <translation>整个文件</translation>
  </message>
  <message>
   <source>Boxes not yet accepted</source>
   <translation>尚未接受的框</translation>
  </message>
  <message>
   <source>Any date</source>
   <translation>所有日期</translation>
  </message>
  <message>
   <source>Today</source>
   <translation>今天</translation>
  </message>
  <message>
   <source>Last 7 days</source>
   <translation>最近 7 天</translation>
  </message>
  <message>
   <source>Last 30 days</source>
   <translation>最近 30 天</translation>
  </message>
  <message>
   <source>Last 365 days</source>
   <translation>最近 365 天</translation>
  </message>
  <message>
   <source>Between two dates</source>
   <translation>指定日期范围</translation>
  </message>
 </context>
 <context>
  <name>gui/review/history.py</name>
  <message>
   <source>Suggested by {model} · {time}</source>
   <translation>由 {model} 建议 · {time}</translation>
  </message>
 </context>
 <context>
  <name>gui/review/offers.py</name>
  <message>
   <source>Candidates, averaged over the selection</source>
   <translation>候选（按所选项取平均）</translation>
  </message>
  <message>
   <source>The model's candidates</source>
   <translation>模型的候选</translation>
  </message>
  <message>
   <source>Likelier name</source>
   <translation>更可能的名称</translation>
  </message>
  <message>
   <source>Also named as</source>
   <translation>也被定名为</translation>
  </message>
  <message>
   <source>Double-click or press {number} to use this name.</source>
   <translation>双击或按 {number} 采用此名称。</translation>
  </message>
  <message>
   <source>Not diagnosed yet</source>
   <translation>尚未诊断</translation>
  </message>
  <message>
   <source>That is too many to list. Enter accepts each find's own name, where it has one.</source>
   <translation>数量太多，无法列出。按 Enter 接受各检出物自己的名称（如有）。</translation>
  </message>
  <message>
   <source>other names ({count:,})</source>
   <translation>其他名称（{count:,}）</translation>
  </message>
  <message>
   <source>Enter accepts: {names}.</source>
   <translation>按 Enter 接受：{names}。</translation>
  </message>
  <message>
   <source>With no name to accept: {count:,}.</source>
   <translation>没有可接受名称的：{count:,}。</translation>
  </message>
 </context>
 <context>
  <name>gui/review/queues.py</name>
  <message>
   <source>Space or Shift+arrows selects several. F1 lists the keys.</source>
   <translation>按空格键或 Shift+方向键可多选。按 F1 查看快捷键。</translation>
  </message>
  <message>
   <source>To review</source>
   <translation>待复核</translation>
  </message>
  <message>
   <source>Nothing waits for you</source>
   <translation>没有待您处理的内容</translation>
  </message>
  <message>
   <source>New finds come here until they are named.</source>
   <translation>新的检出物在定名之前会显示在这里。</translation>
  </message>
  <message>
   <source>Disagreements</source>
   <translation>分歧</translation>
  </message>
  <message>
   <source>People disagree, or a person and a sure model do. An expert's name settles it.</source>
   <translation>人员之间，或人员与有把握的模型之间意见不一。以专家定名为准。</translation>
  </message>
  <message>
   <source>No disagreements</source>
   <translation>没有分歧</translation>
  </message>
  <message>
   <source>A find comes here when two people, or an inspector and a sure model, differ.</source>
   <translation>两人之间，或检疫员与有把握的模型之间意见不一时，检出物会显示在这里。</translation>
  </message>
  <message>
   <source>All finds</source>
   <translation>全部检出物</translation>
  </message>
  <message>
   <source>No finds yet</source>
   <translation>尚未录入检出物</translation>
  </message>
  <message>
   <source>Drop photos on the window, or import folders that are already named.</source>
   <translation>请将照片拖放到窗口中，或导入已命名的文件夹。</translation>
  </message>
  <message>
   <source>Probably wrong</source>
   <translation>疑似有误</translation>
  </message>
  <message>
   <source>6 takes the likelier name. Enter keeps the name that it has.</source>
   <translation>按 6 采用更可能的名称。按 Enter 保留现有名称。</translation>
  </message>
  <message>
   <source>No name looks wrong</source>
   <translation>没有疑似有误的名称</translation>
  </message>
  <message>
   <source>A named find comes here when it looks more like the examples of another name.</source>
   <translation>已定名的检出物若更像另一名称的样例，会显示在这里。</translation>
  </message>
  <message>
   <source>Similar unknowns</source>
   <translation>相似的未知项</translation>
  </message>
  <message>
   <source>Shift+Space selects a group, Space drops a stray, and R names the rest.</source>
   <translation>按 Shift+空格键选择一组，按空格键剔除不符的，按 R 为其余定名。</translation>
  </message>
  <message>
   <source>No groups of unknowns</source>
   <translation>没有成组的未知项</translation>
  </message>
  <message>
   <source>Finds that the model cannot name are grouped here when several look alike.</source>
   <translation>模型无法定名的检出物若有多个彼此相似，会在这里分组显示。</translation>
  </message>
  <message>
   <source>Label next</source>
   <translation>优先标注</translation>
  </message>
  <message>
   <source>Naming these should teach the model most. F5 picks the next ones.</source>
   <translation>为这些检出物定名，对模型的帮助应最大。按 F5 挑选下一批。</translation>
  </message>
  <message>
   <source>Nothing to label</source>
   <translation>没有待标注的内容</translation>
  </message>
  <message>
   <source>Once there are diagnosed finds without a name, the most telling come here.</source>
   <translation>出现已诊断但未定名的检出物后，最有价值的会显示在这里。</translation>
  </message>
  <message>
   <source>Models disagree</source>
   <translation>模型间分歧</translation>
  </message>
  <message>
   <source>The second opinion identifies these as something else. F5 asks it about more.</source>
   <translation>第二意见将这些识别为其他对象。按 F5 让它再看一批。</translation>
  </message>
  <message>
   <source>The models do not disagree</source>
   <translation>模型之间没有分歧</translation>
  </message>
  <message>
   <source>An unconfirmed find comes here when two models identify it differently.</source>
   <translation>两个模型对未确认的检出物识别不一致时，它会显示在这里。</translation>
  </message>
 </context>
 <context>
  <name>gui/review/screen.py</name>
  <message>
   <source>Queues</source>
   <translation>队列</translation>
  </message>
  <message>
   <source>Help from the model</source>
   <translation>模型辅助</translation>
  </message>
  <message>
   <source>No confirmed example is shown.</source>
   <translation>当前未显示已确认的样例。</translation>
  </message>
  <message>
   <source>The {finds} selected</source>
   <translation>所选的 {finds}</translation>
  </message>
  <message>
   <source>The {finds} shown</source>
   <translation>所示的 {finds}</translation>
  </message>
  <message>
   <source>Looking through the finds…</source>
   <translation>正在查阅检出物…</translation>
  </message>
  <message>
   <source>This could not be listed</source>
   <translation>无法列出</translation>
  </message>
  <message>
   <source>Loosen the filters, or look in another queue.</source>
   <translation>请放宽筛选条件，或查看其他队列。</translation>
  </message>
  <message>
   <source>No find matches</source>
   <translation>没有匹配的检出物</translation>
  </message>
  <message>
   <source>Import…</source>
   <translation>导入…</translation>
  </message>
  <message>
   <source>Show all finds</source>
   <translation>显示全部检出物</translation>
  </message>
  <message>
   <source>These finds are no longer here</source>
   <translation>这些检出物已不在这里</translation>
  </message>
 </context>
 <context>
  <name>gui/review/taxon_dialogs.py</name>
  <message>
   <source>Rename a taxon</source>
   <translation>重命名分类单元</translation>
  </message>
  <message>
   <source>Rename</source>
   <translation>重命名</translation>
  </message>
  <message>
   <source>New name</source>
   <translation>新名称</translation>
  </message>
  <message>
   <source>Every find of {name} shows the new name. The old one stays as a synonym.</source>
   <translation>{name} 的所有检出物都将显示新名称。旧名称保留为异名。</translation>
  </message>
  <message>
   <source>Renamed {old} to {new}.</source>
   <translation>已将 {old} 重命名为 {new}。</translation>
  </message>
  <message>
   <source>Pick a different taxon on each side.</source>
   <translation>请在两侧选择不同的分类单元。</translation>
  </message>
  <message>
   <source>Merge two taxa</source>
   <translation>合并两个分类单元</translation>
  </message>
  <message>
   <source>The name that goes</source>
   <translation>被并入的名称</translation>
  </message>
  <message>
   <source>The name that stays</source>
   <translation>保留的名称</translation>
  </message>
  <message>
   <source>Finds of {name} change from “{before}” to “{after}”.</source>
   <translation>{name} 的检出物将由“{before}”变为“{after}”。</translation>
  </message>
  <message>
   <source>{source} ({finds}) will count as {target}. Undo separates them again.</source>
   <translation>{source}（{finds}）将计为 {target}。撤销即可重新分开。</translation>
  </message>
  <message>
   <source>Merged {source} into {target}.</source>
   <translation>已将 {source} 并入 {target}。</translation>
  </message>
  <message>
   <source>Place a taxon</source>
   <translation>归入上级分类单元</translation>
  </message>
  <message>
   <source>Place</source>
   <comment>verb</comment>
   <translation>归入</translation>
  </message>
  <message>
   <source>A taxon that this station added</source>
   <translation>本站添加的分类单元</translation>
  </message>
  <message>
   <source>Its genus, family or order</source>
   <translation>所属的属、科或目</translation>
  </message>
  <message>
   <source>Filters and the watch list will take {name} as a member of {parent}.</source>
   <translation>筛选和关注名录将把 {name} 视为 {parent} 的成员。</translation>
  </message>
  <message>
   <source>Placed {name} under {parent}.</source>
   <translation>已将 {name} 归入 {parent}。</translation>
  </message>
 </context>
 <context>
  <name>gui/review/tiles.py</name>
  <message>
   <source>Likelier: {name}</source>
   <translation>更可能是：{name}</translation>
  </message>
  <message>
   <source>The finder's guess</source>
   <translation>检测器的推测</translation>
  </message>
  <message>
   <source>Insect</source>
   <translation>昆虫</translation>
  </message>
  <message>
   <source>Box not yet accepted</source>
   <translation>尚未接受的框</translation>
  </message>
  <message>
   <source>No suggestion</source>
   <translation>无建议</translation>
  </message>
  <message>
   <source>Suggested, {score}</source>
   <translation>建议，{score}</translation>
  </message>
 </context>
 <context>
  <name>gui/review/toolbar.py</name>
  <message>
   <source>Least certain first</source>
   <translation>最不确定的优先</translation>
  </message>
  <message>
   <source>Watch list first</source>
   <translation>关注名录优先</translation>
  </message>
  <message>
   <source>Similar together</source>
   <translation>相似的排在一起</translation>
  </message>
  <message>
   <source>Newest first</source>
   <translation>最新的优先</translation>
  </message>
  <message>
   <source>Oldest first</source>
   <translation>最早的优先</translation>
  </message>
  <message>
   <source>Order</source>
   <comment>sorting</comment>
   <translation>排序</translation>
  </message>
  <message>
   <source>{finds} · F5 brings in changes</source>
   <translation>{finds} · 按 F5 载入更改</translation>
  </message>
  <message>
   <source>Named in this sitting</source>
   <translation>本次已定名</translation>
  </message>
  <message>
   <source>Repeat {name}</source>
   <translation>重复 {name}</translation>
  </message>
  <message>
   <source>All done. F5 lays out what is left.</source>
   <translation>全部完成。按 F5 排列剩余项。</translation>
  </message>
  <message>
   <source>N goes to the next find that waits.</source>
   <translation>按 N 转到下一个待处理的检出物。</translation>
  </message>
  <message>
   <source>{done:,} of {total:,} done</source>
   <translation>已完成 {done:,} / {total:,}</translation>
  </message>
 </context>
 <context>
  <name>gui/review/verdicts.py</name>
  <message numerus="yes">
   <source>1 find</source>
   <translation>
    <numerusform>{count:,} 个检出物</numerusform>
   </translation>
   <extra-po-msgid_plural>{count:,} finds</extra-po-msgid_plural>
  </message>
  <message>
   <source>each with its own name</source>
   <translation>各用自己的名称</translation>
  </message>
  <message>
   <source>“Not an insect” is for regions of photos, at most {limit} at once.</source>
   <translation>“非昆虫”只用于照片中的区域，一次最多 {limit} 个。</translation>
  </message>
  <message>
   <source>There is no name to repeat yet.</source>
   <translation>还没有可重复的名称。</translation>
  </message>
  <message>
   <source>Withdrawn: {finds}. Undo brings them back.</source>
   <translation>已撤回：{finds}。可通过撤销恢复。</translation>
  </message>
  <message>
   <source>Withdraw {finds}?</source>
   <translation>撤回 {finds}？</translation>
  </message>
  <message>
   <source>Saved {finds}: {name} (basis: {basis})</source>
   <translation>已保存 {finds}：{name}（依据：{basis}）</translation>
  </message>
  <message>
   <source>Name {finds}: {name}?</source>
   <translation>为 {finds}定名：{name}？</translation>
  </message>
  <message>
   <source>Many finds at once</source>
   <translation>批量处理检出物</translation>
  </message>
  <message>
   <source>Go ahead</source>
   <translation>继续</translation>
  </message>
  <message>
   <source>One Undo takes it all back.</source>
   <translation>撤销一次即可全部取消。</translation>
  </message>
  <message>
   <source>Not saved: {finds} with no name to accept, or whose name changed just now.</source>
   <translation>未保存：{finds}没有可接受的名称，或其名称刚刚改变。</translation>
  </message>
  <message>
   <source>Not saved: {find}. {cause}</source>
   <translation>未保存：{find}。{cause}</translation>
  </message>
  <message>
   <source>Saving {finds}…</source>
   <translation>正在保存 {finds}…</translation>
  </message>
 </context>
 <context>
  <name>gui/screens.py</name>
  <message>
   <source>Inspect</source>
   <translation>查验</translation>
  </message>
  <message>
   <source>&amp;Inspect</source>
   <translation>查验(&amp;I)</translation>
  </message>
  <message>
   <source>Review</source>
   <translation>复核</translation>
  </message>
  <message>
   <source>&amp;Review</source>
   <translation>复核(&amp;R)</translation>
  </message>
  <message>
   <source>Teach</source>
   <translation>示教</translation>
  </message>
  <message>
   <source>&amp;Teach</source>
   <translation>示教(&amp;T)</translation>
  </message>
  <message>
   <source>&amp;Models</source>
   <translation>模型(&amp;M)</translation>
  </message>
  <message>
   <source>&amp;Watch list</source>
   <translation>关注名录(&amp;W)</translation>
  </message>
 </context>
 <context>
  <name>gui/services.py</name>
  <message>
   <source>Carry lessons over…</source>
   <translation>迁移示教成果…</translation>
  </message>
  <message numerus="yes">
   <source>1 correction queued</source>
   <translation>
    <numerusform>队列中有 {count:,} 条更正</numerusform>
   </translation>
   <extra-po-msgid_plural>{count:,} corrections queued</extra-po-msgid_plural>
  </message>
  <message>
   <source>Diagnosing</source>
   <translation>正在诊断</translation>
  </message>
  <message>
   <source>Diagnosis has stopped. {cause}</source>
   <translation>诊断已停止。{cause}</translation>
  </message>
 </context>
 <context>
  <name>gui/settings/dialog.py</name>
  <message>
   <source>Settings</source>
   <translation>设置</translation>
  </message>
  <message>
   <source>The system's language</source>
   <translation>跟随系统语言</translation>
  </message>
  <message>
   <source>Celsius (°C)</source>
   <translation>摄氏度（°C）</translation>
  </message>
  <message>
   <source>Fahrenheit (°F)</source>
   <translation>华氏度（°F）</translation>
  </message>
  <message>
   <source>Millimetres (mm)</source>
   <translation>毫米（mm）</translation>
  </message>
  <message>
   <source>Inches (in)</source>
   <translation>英寸（in）</translation>
  </message>
  <message>
   <source>Choose…</source>
   <translation>选择…</translation>
  </message>
  <message>
   <source>Automatic</source>
   <translation>自动</translation>
  </message>
  <message>
   <source>Your name</source>
   <translation>您的姓名</translation>
  </message>
  <message>
   <source>Your role</source>
   <translation>您的角色</translation>
  </message>
  <message>
   <source>Units change only what is shown. Records keep °C and millimetres.</source>
   <translation>单位只影响显示。记录仍以 °C 和毫米保存。</translation>
  </message>
  <message>
   <source>Choosing another workspace moves no records: each keeps its own.</source>
   <translation>改用其他工作区不会移动任何记录：各工作区保留各自的记录。</translation>
  </message>
  <message>
   <source>Language</source>
   <translation>语言</translation>
  </message>
  <message>
   <source>Theme</source>
   <translation>主题</translation>
  </message>
  <message>
   <source>Length</source>
   <translation>长度</translation>
  </message>
  <message>
   <source>Processor threads</source>
   <translation>处理器线程数</translation>
  </message>
  <message>
   <source>Saved. A change of language or workspace takes effect at the next start.</source>
   <translation>已保存。语言或工作区的更改将在下次启动时生效。</translation>
  </message>
  <message>
   <source>Restart now</source>
   <translation>立即重启</translation>
  </message>
 </context>
 <context>
  <name>gui/sound/analysis.py</name>
  <message>
   <source>Analyse the selection</source>
   <translation>分析选区</translation>
  </message>
  <message>
   <source>Only the first {seconds:.1f} s are shown. A lower band allows more.</source>
   <translation>仅显示前 {seconds:.1f} s。降低频带可显示更多。</translation>
  </message>
  <message>
   <source>Working it out…</source>
   <translation>正在计算…</translation>
  </message>
  <message>
   <source>Sharp in time at high frequencies, and in pitch at low ones.</source>
   <translation>高频处时间分辨率高，低频处频率分辨率高。</translation>
  </message>
  <message>
   <source>A window that narrows as the frequency rises, on an even axis.</source>
   <translation>窗宽随频率升高而变窄，频率轴为线性。</translation>
  </message>
  <message>
   <source>The sharpest view of one sound. Between two sounds it shows a third that is not there.</source>
   <translation>对单个声音最为清晰。在两个声音之间会显示出并不存在的第三个。</translation>
  </message>
 </context>
 <context>
  <name>gui/sound/canvas.py</name>
  <message>
   <source>Waveform and spectrogram</source>
   <translation>波形和声谱图</translation>
  </message>
 </context>
 <context>
  <name>gui/sound/command_table.py</name>
  <message>
   <source>Record…</source>
   <translation>录音…</translation>
  </message>
  <message>
   <source>Play or pause</source>
   <translation>播放或暂停</translation>
  </message>
  <message>
   <source>Back to the start</source>
   <translation>回到开头</translation>
  </message>
  <message>
   <source>Band-pass</source>
   <translation>带通滤波</translation>
  </message>
  <message>
   <source>Amplify</source>
   <translation>放大音量</translation>
  </message>
  <message>
   <source>Select the next stretch</source>
   <translation>选择下一段</translation>
  </message>
  <message>
   <source>Select the previous stretch</source>
   <translation>选择上一段</translation>
  </message>
  <message>
   <source>Linear, mel or PLMS</source>
   <translation>线性、梅尔或 PLMS</translation>
  </message>
  <message>
   <source>Analyse the selection…</source>
   <translation>分析选区…</translation>
  </message>
  <message>
   <source>Next channel</source>
   <translation>下一声道</translation>
  </message>
  <message>
   <source>Less contrast</source>
   <translation>降低对比度</translation>
  </message>
  <message>
   <source>More contrast</source>
   <translation>提高对比度</translation>
  </message>
  <message>
   <source>Import Raven or Audacity spans…</source>
   <translation>导入 Raven 或 Audacity 片段…</translation>
  </message>
  <message>
   <source>Export the spans…</source>
   <translation>导出片段…</translation>
  </message>
 </context>
 <context>
  <name>gui/sound/controls.py</name>
  <message>
   <source>Kind of spectrogram</source>
   <translation>声谱图类型</translation>
  </message>
  <message>
   <source>Name it…</source>
   <translation>定名…</translation>
  </message>
  <message>
   <source>Analyse…</source>
   <translation>分析…</translation>
  </message>
  <message>
   <source>Channel</source>
   <translation>声道</translation>
  </message>
  <message>
   <source>Channel {number}</source>
   <translation>声道 {number}</translation>
  </message>
  <message>
   <source>Mix</source>
   <translation>混合</translation>
  </message>
 </context>
 <context>
  <name>gui/sound/findings.py</name>
  <message>
   <source>No impulses</source>
   <translation>无脉冲</translation>
  </message>
  <message>
   <source>Silence</source>
   <translation>静音</translation>
  </message>
 </context>
 <context>
  <name>gui/sound/live.py</name>
  <message>
   <source>Level</source>
   <translation>电平</translation>
  </message>
  <message>
   <source>{level:d} dB</source>
   <translation>{level:d} dB</translation>
  </message>
 </context>
 <context>
  <name>gui/sound/pane.py</name>
  <message>
   <source>Place in the recording</source>
   <translation>在录音中的位置</translation>
  </message>
  <message>
   <source>No timeline</source>
   <translation>无时间线</translation>
  </message>
  <message>
   <source>Listening…</source>
   <translation>正在辨听…</translation>
  </message>
  <message>
   <source>Also heard at {time}: {name}, which is on the watch list.</source>
   <translation>在 {time} 还听到：{name}，已列入关注名录。</translation>
  </message>
  <message>
   <source>Also heard at {time}: {name}, which may be on the watch list.</source>
   <translation>在 {time} 还听到：{name}，可能已列入关注名录。</translation>
  </message>
  <message>
   <source>Select it</source>
   <translation>选中</translation>
  </message>
  <message>
   <source>A rough view, until all is read: {share:.0%}</source>
   <translation>全部读完之前为粗略视图：{share:.0%}</translation>
  </message>
  <message>
   <source>Selected: {extent}</source>
   <translation>已选：{extent}</translation>
  </message>
  <message>
   <source>Span: {extent}</source>
   <translation>片段：{extent}</translation>
  </message>
  <message>
   <source>{length} at {rate}. Drag to select a part.</source>
   <translation>{length}，{rate}。拖动可选择一部分。</translation>
  </message>
 </context>
 <context>
  <name>gui/sound/recorder.py</name>
  <message>
   <source>Saving the recording</source>
   <translation>正在保存录音</translation>
  </message>
  <message>
   <source>Recorded: {name}.</source>
   <translation>已录制：{name}。</translation>
  </message>
  <message>
   <source>{name} was cut short or not yet saved. It is now in case {reference}.</source>
   <translation>{name} 曾被中断或尚未保存，现已放入查验单 {reference}。</translation>
  </message>
 </context>
 <context>
  <name>gui/sound/recorder_dialog.py</name>
  <message>
   <source>Record into case {reference}</source>
   <translation>录音到查验单 {reference}</translation>
  </message>
  <message>
   <source>Record into a new case</source>
   <translation>录音到新查验单</translation>
  </message>
  <message>
   <source>Start recording</source>
   <translation>开始录音</translation>
  </message>
  <message>
   <source>Microphone</source>
   <translation>麦克风</translation>
  </message>
  <message>
   <source>Sample rate</source>
   <translation>采样率</translation>
  </message>
  <message>
   <source>Sample rate. Sound above half of it is not recorded.</source>
   <translation>采样率。频率高于其一半的声音不会被录下。</translation>
  </message>
  <message>
   <source>Look for microphones</source>
   <translation>查找麦克风</translation>
  </message>
  <message>
   <source>Look again</source>
   <translation>重新查找</translation>
  </message>
  <message>
   <source>Nothing to record from</source>
   <translation>没有可用的录音设备</translation>
  </message>
  <message>
   <source>Looking for microphones…</source>
   <translation>正在查找麦克风…</translation>
  </message>
  <message>
   <source>Opening the microphone…</source>
   <translation>正在打开麦克风…</translation>
  </message>
  <message>
   <source>Stop and save</source>
   <translation>停止并保存</translation>
  </message>
  <message>
   <source>Too loud: the sound is clipped. Lower the gain, or move further away.</source>
   <translation>声音过大，已削波。请降低增益，或离远一些。</translation>
  </message>
  <message>
   <source>The microphone is silent. Check its switch, its cable and its gain.</source>
   <translation>麦克风没有声音。请检查其开关、线缆和增益。</translation>
  </message>
  <message>
   <source>Recording straight to the disk. Space stops and saves.</source>
   <translation>正在直接录制到磁盘。按空格键停止并保存。</translation>
  </message>
  <message>
   <source>Nothing is kept yet. Check the level, then press Space.</source>
   <translation>尚未保存任何内容。请检查电平，然后按空格键。</translation>
  </message>
 </context>
 <context>
  <name>gui/sound/scales.py</name>
  <message>
   <source>{number:g} kHz</source>
   <translation>{number:g} kHz</translation>
  </message>
  <message>
   <source>{number:.0f} Hz</source>
   <translation>{number:.0f} Hz</translation>
  </message>
  <message>
   <source>{times}, above {low}</source>
   <translation>{times}，{low} 以上</translation>
  </message>
 </context>
 <context>
  <name>gui/sound/slot.py</name>
  <message>
   <source>Opening the recording…</source>
   <translation>正在打开录音…</translation>
  </message>
 </context>
 <context>
  <name>gui/sound/span_files.py</name>
  <message>
   <source>Raven tables and Audacity labels</source>
   <translation>Raven 表和 Audacity 标签</translation>
  </message>
  <message>
   <source>Import spans into {name}</source>
   <translation>将片段导入 {name}</translation>
  </message>
  <message>
   <source>Spans imported from {name}: {count:,}</source>
   <translation>已从 {name} 导入的片段：{count:,}</translation>
  </message>
  <message>
   <source>Raven selection table</source>
   <translation>Raven 选区表</translation>
  </message>
  <message>
   <source>Export the spans of {name}</source>
   <translation>导出 {name} 的片段</translation>
  </message>
  <message>
   <source>Spans written to {name}: {count:,}.</source>
   <translation>已写入 {name} 的片段：{count:,}。</translation>
  </message>
  <message>
   <source>Tentative names left out, since an import would confirm them: {count:,}.</source>
   <translation>暂定名称在导入时会变成已确认，因此已略去：{count:,}。</translation>
  </message>
  <message>
   <source>Include them</source>
   <translation>包含这些名称</translation>
  </message>
 </context>
 <context>
  <name>gui/status_bar.py</name>
  <message>
   <source>Stop</source>
   <translation>停止</translation>
  </message>
  <message>
   <source>{job}: {share:.0%}</source>
   <translation>{job}：{share:.0%}</translation>
  </message>
  <message>
   <source>{job}: {done:,} of {total:,}</source>
   <translation>{job}：{done:,} / {total:,}</translation>
  </message>
 </context>
 <context>
  <name>gui/teach/confusion.py</name>
  <message>
   <source>{label}, named rightly: {count:,} of {total:,}</source>
   <translation>{label}，定名正确：{count:,} / {total:,}</translation>
  </message>
  <message>
   <source>{label}, taken for {answer}: {count:,} of {total:,}</source>
   <translation>{label}，误认作 {answer}：{count:,} / {total:,}</translation>
  </message>
  <message>
   <source>Confusion matrix</source>
   <translation>混淆矩阵</translation>
  </message>
  <message>
   <source>Held-out examples</source>
   <translation>留出的样例</translation>
  </message>
  <message>
   <source>Open in Review</source>
   <translation>在“复核”中打开</translation>
  </message>
 </context>
 <context>
  <name>gui/teach/label_list.py</name>
  <message>
   <source>{count:,} ready</source>
   <translation>{count:,} 个就绪</translation>
  </message>
  <message>
   <source>{count:,} waiting</source>
   <translation>{count:,} 个等待中</translation>
  </message>
  <message>
   <source>{count:,} left out</source>
   <translation>{count:,} 个已排除</translation>
  </message>
  <message>
   <source>Waits for an expert</source>
   <translation>待专家确认</translation>
  </message>
  <message>
   <source>Left out</source>
   <translation>已排除</translation>
  </message>
  <message>
   <source>One specimen only</source>
   <translation>仅一个标本</translation>
  </message>
  <message>
   <source>Needs more examples</source>
   <translation>需要更多样例</translation>
  </message>
  <message>
   <source>{count:,} not yet taught</source>
   <translation>{count:,} 个尚未示教</translation>
  </message>
  <message>
   <source>Taught</source>
   <translation>已示教</translation>
  </message>
  <message>
   <source>Labels in the queue</source>
   <translation>队列中的标签</translation>
  </message>
 </context>
 <context>
  <name>gui/teach/proof_page.py</name>
  <message>
   <source>Your labels</source>
   <translation>您的标签</translation>
  </message>
  <message>
   <source>Label</source>
   <translation>标签</translation>
  </message>
  <message>
   <source>Bundled labels</source>
   <translation>内置标签</translation>
  </message>
  <message>
   <source>Parts of the proof</source>
   <translation>验证结果的各部分</translation>
  </message>
  <message>
   <source>How often each model named a specimen that it was not taught from. The true rate is likely (95%) to lie in the range in brackets.</source>
   <translation>各模型对未参与示教的标本定名正确的比例。真实比例很可能（95%）落在括号内的区间。</translation>
  </message>
  <message>
   <source>Each row is the name that people gave, and each column the new model's answer. Click a number to see those examples.</source>
   <translation>每行是人工给出的名称，每列是新模型的答案。单击数字可查看相应样例。</translation>
  </message>
  <message>
   <source>The labels that came with Pestloupe, tried on examples that the model carries. Those that lost right answers are listed.</source>
   <translation>Pestloupe 内置的标签，用模型自带的样例检验。下面列出正确数下降的标签。</translation>
  </message>
  <message>
   <source>Examples that could not be read, and were passed over: {count:,}.</source>
   <translation>因无法读取而跳过的样例：{count:,}。</translation>
  </message>
  <message>
   <source>Taught at another station, whose files are not here: {count:,}.</source>
   <translation>在其他站点示教、文件不在本站的样例：{count:,}。</translation>
  </message>
  <message>
   <source>In these ways the new model is worse than the active one. Look for wrong names or leave a label out, and teach again.</source>
   <translation>新模型在这些方面比当前模型差。请查找错误的名称或排除某个标签，然后重新示教。</translation>
  </message>
  <message>
   <source>{count:,} labels</source>
   <translation>{count:,} 个标签</translation>
  </message>
  <message>
   <source>It adds {names}.</source>
   <translation>新增了 {names}。</translation>
  </message>
  <message>
   <source>It missed most examples of {names}: add more, or check those.</source>
   <translation>{names} 的多数样例未被认出：请增加样例，或核对现有样例。</translation>
  </message>
  <message>
   <source>The bundled labels still hold.</source>
   <translation>内置标签的表现保持不变。</translation>
  </message>
  <message>
   <source>Not tried</source>
   <translation>未检验</translation>
  </message>
  <message>
   <source>It takes two specimens of a label.</source>
   <translation>同一标签需要两个标本。</translation>
  </message>
  <message>
   <source>{outcome}: {new:,} of {total:,} right, and {old:,} before.</source>
   <translation>{outcome}：{total:,} 个中 {new:,} 个正确，此前为 {old:,} 个。</translation>
  </message>
  <message>
   <source>Labels: {count:,}, of which new: {new:,}.</source>
   <translation>标签：{count:,} 个，其中新增 {new:,} 个。</translation>
  </message>
  <message>
   <source>Fine-tuning helped, and was kept.</source>
   <translation>微调有效，已保留。</translation>
  </message>
  <message>
   <source>Accuracy on your examples</source>
   <translation>在您的样例上的准确率</translation>
  </message>
  <message>
   <source>Accuracy on the bundled labels</source>
   <translation>在内置标签上的准确率</translation>
  </message>
  <message>
   <source>Examples taught</source>
   <translation>已示教的样例</translation>
  </message>
  <message>
   <source>Does not know it</source>
   <translation>不认识</translation>
  </message>
  <message>
   <source>One specimen: none to try it on</source>
   <translation>仅一个标本，没有可供检验的</translation>
  </message>
  <message>
   <source>{count:,} of {total:,} right: {value} ({low} to {high})</source>
   <translation>{total:,} 个中 {count:,} 个正确：{value}（{low} 至 {high}）</translation>
  </message>
 </context>
 <context>
  <name>gui/teach/queue_page.py</name>
  <message>
   <source>This station has no expert</source>
   <translation>本站没有专家</translation>
  </message>
  <message>
   <source>Leave out the selection, or put it back</source>
   <translation>排除所选项，或将其放回</translation>
  </message>
  <message>
   <source>Leave out the label, or put it back</source>
   <translation>排除该标签，或将其放回</translation>
  </message>
  <message>
   <source>Open the label in Review</source>
   <translation>在“复核”中打开该标签</translation>
  </message>
  <message>
   <source>Leave out</source>
   <translation>排除</translation>
  </message>
  <message>
   <source>Leave out the whole label</source>
   <translation>排除整个标签</translation>
  </message>
  <message>
   <source>Then inspectors' names are taught too.</source>
   <translation>此时检疫员所定的名称也用于示教。</translation>
  </message>
  <message>
   <source>Nothing to teach yet</source>
   <translation>暂无可示教的内容</translation>
  </message>
  <message>
   <source>Every find that you confirm or correct joins the queue by itself.
Five specimens are enough to teach a new pest.</source>
   <translation>您确认或更正的每个检出物都会自动加入队列。
五个标本就足以示教一种新的有害生物。</translation>
  </message>
  <message>
   <source>Review finds</source>
   <translation>复核检出物</translation>
  </message>
  <message>
   <source>Put back</source>
   <translation>放回</translation>
  </message>
  <message>
   <source>Put back the whole label</source>
   <translation>放回整个标签</translation>
  </message>
  <message>
   <source>Examples ready: {count:,}</source>
   <translation>就绪的样例：{count:,}</translation>
  </message>
  <message>
   <source>Specimens: {count:,}</source>
   <translation>标本：{count:,}</translation>
  </message>
  <message>
   <source>Not yet taught: {count:,}</source>
   <translation>尚未示教：{count:,}</translation>
  </message>
  <message>
   <source>Waiting for an expert: {count:,}. They are taught once the name is settled.</source>
   <translation>待专家确认：{count:,}。名称确定后才用于示教。</translation>
  </message>
  <message>
   <source>Waiting for an expert</source>
   <translation>待专家确认</translation>
  </message>
  <message>
   <source>Review them</source>
   <translation>前往复核</translation>
  </message>
 </context>
 <context>
  <name>gui/teach/screen.py</name>
  <message>
   <source>Stop teaching</source>
   <translation>停止示教</translation>
  </message>
  <message>
   <source>Discard the new model</source>
   <translation>放弃新模型</translation>
  </message>
  <message>
   <source>Photos or recordings</source>
   <translation>照片或录音</translation>
  </message>
  <message>
   <source>What to teach</source>
   <translation>示教内容</translation>
  </message>
  <message>
   <source>Discard</source>
   <translation>放弃</translation>
  </message>
  <message>
   <source>Reading the queue…</source>
   <translation>正在读取队列…</translation>
  </message>
  <message>
   <source>“{title}” stays active until you activate the new one.</source>
   <translation>启用新模型之前，仍使用“{title}”。</translation>
  </message>
  <message>
   <source>A first result is ready</source>
   <translation>初步结果已就绪</translation>
  </message>
  <message>
   <source>You can activate it now. Fine-tuning goes on, and is kept only if it helps.</source>
   <translation>现在即可启用。微调仍在继续，只有确实有效才会保留。</translation>
  </message>
  <message>
   <source>The new model needs a second look</source>
   <translation>新模型需要再检查</translation>
  </message>
  <message>
   <source>A new model is ready</source>
   <translation>新模型已就绪</translation>
  </message>
  <message>
   <source>Teaching…</source>
   <translation>正在示教…</translation>
  </message>
  <message>
   <source>1 example to teach</source>
   <translation>1 个样例待示教</translation>
  </message>
  <message>
   <source>{count:,} examples to teach</source>
   <translation>{count:,} 个样例待示教</translation>
  </message>
  <message>
   <source>No new examples</source>
   <translation>没有新样例</translation>
  </message>
  <message>
   <source>Active model: {title}</source>
   <translation>当前模型：{title}</translation>
  </message>
  <message>
   <source>New labels: {count:,}</source>
   <translation>新标签：{count:,}</translation>
  </message>
  <message>
   <source>Waiting for an expert: {count:,}</source>
   <translation>待专家确认：{count:,}</translation>
  </message>
  <message>
   <source>Teaching</source>
   <translation>正在示教</translation>
  </message>
  <message>
   <source>See the models</source>
   <translation>查看模型</translation>
  </message>
  <message>
   <source>Teach again</source>
   <translation>重新示教</translation>
  </message>
 </context>
 <context>
  <name>gui/theme.py</name>
  <message>
   <source>Follow the system's theme</source>
   <translation>跟随系统主题</translation>
  </message>
  <message>
   <source>Light theme</source>
   <translation>浅色主题</translation>
  </message>
  <message>
   <source>Dark theme</source>
   <translation>深色主题</translation>
  </message>
 </context>
 <context>
  <name>gui/top_bar.py</name>
  <message>
   <source>Screens</source>
   <translation>页面</translation>
  </message>
  <message>
   <source>Search finds</source>
   <translation>搜索检出物</translation>
  </message>
  <message>
   <source>Your name and role</source>
   <translation>您的姓名和角色</translation>
  </message>
 </context>
 <context>
  <name>gui/training/curves.py</name>
  <message>
   <source>Curves of the training</source>
   <translation>训练曲线</translation>
  </message>
  <message>
   <source>Loss</source>
   <translation>损失</translation>
  </message>
  <message>
   <source>Held out</source>
   <translation>留出集</translation>
  </message>
  <message>
   <source>Epoch</source>
   <translation>轮次</translation>
  </message>
 </context>
 <context>
  <name>gui/training/dialog.py</name>
  <message>
   <source>Train a network</source>
   <translation>训练网络</translation>
  </message>
  <message>
   <source>Train</source>
   <translation>训练</translation>
  </message>
  <message>
   <source>Training makes a new model that knows only the labels of its examples, and may take hours. To add a few labels to the active model in seconds, use Teach.</source>
   <translation>训练得到的新模型只认识其样例中的标签，且可能耗时数小时。若要在几秒内为当前模型增加少量标签，请使用“示教”。</translation>
  </message>
  <message>
   <source>Stopped. Train goes on from the last checkpoint.</source>
   <translation>已停止。再按“训练”将从最近的检查点继续。</translation>
  </message>
  <message>
   <source>Reading the examples…</source>
   <translation>正在读取样例…</translation>
  </message>
  <message>
   <source>Cancel</source>
   <translation>取消</translation>
  </message>
  <message>
   <source>Epoch {epoch:,} of {epochs:,}. Time left in this stage: {left}</source>
   <translation>第 {epoch:,} 轮，共 {epochs:,} 轮。本阶段剩余时间：{left}</translation>
  </message>
  <message>
   <source>This stage is done. Preparing the next…</source>
   <translation>本阶段已完成。正在准备下一阶段…</translation>
  </message>
  <message>
   <source>The new model is saved, and not active yet.</source>
   <translation>新模型已保存，尚未启用。</translation>
  </message>
  <message>
   <source>The last layer is fitted again at the end, so the curve may differ.</source>
   <translation>最后一层会在结束时重新拟合，因此曲线可能与此不同。</translation>
  </message>
  <message>
   <source>It is worse than the active model.</source>
   <translation>它比当前模型差。</translation>
  </message>
  <message>
   <source>Some files were left out.</source>
   <translation>部分文件已略去。</translation>
  </message>
  <message>
   <source>Close</source>
   <translation>关闭</translation>
  </message>
  <message>
   <source>{measure}: {old} with the active model, {new} with the new one. Examples: {count:,}.</source>
   <translation>{measure}：当前模型 {old}，新模型 {new}。样例数：{count:,}。</translation>
  </message>
 </context>
 <context>
  <name>gui/training/process.py</name>
  <message>
   <source>Training ended early, perhaps for lack of memory. Start it again to go on.</source>
   <translation>训练提前结束，可能是内存不足。重新开始即可继续。</translation>
  </message>
 </context>
 <context>
  <name>gui/training/setup.py</name>
  <message>
   <source>Names photos. The one to try first.</source>
   <translation>为照片定名。建议首先尝试。</translation>
  </message>
  <message>
   <source>Names photos, from few labels. It first learns from photos without any.</source>
   <translation>用少量标签为照片定名。它先从无标签的照片中学习。</translation>
  </message>
  <message>
   <source>Names recordings.</source>
   <translation>为录音定名。</translation>
  </message>
  <message>
   <source>Vision and sensors</source>
   <translation>视觉与传感器</translation>
  </message>
  <message>
   <source>Names photos, with the help of their temperature, humidity and light.</source>
   <translation>借助温度、湿度和光照为照片定名。</translation>
  </message>
  <message>
   <source>Boxes and names insects. It learns from accepted boxes.</source>
   <translation>框出昆虫并定名。它从已接受的框中学习。</translation>
  </message>
  <message>
   <source>This workspace's finds</source>
   <translation>本工作区的检出物</translation>
  </message>
  <message>
   <source>A folder of labels or annotations</source>
   <translation>含标签或标注的文件夹</translation>
  </message>
  <message>
   <source>Default</source>
   <translation>默认</translation>
  </message>
  <message>
   <source>The paper's, for a GPU</source>
   <translation>论文的设置，需 GPU</translation>
  </message>
  <message>
   <source>As the settings say</source>
   <translation>按设置</translation>
  </message>
  <message>
   <source>Show every setting</source>
   <translation>显示所有设置</translation>
  </message>
  <message>
   <source>Network</source>
   <translation>网络</translation>
  </message>
  <message>
   <source>Learn from</source>
   <translation>学习来源</translation>
  </message>
  <message>
   <source>Folder</source>
   <translation>文件夹</translation>
  </message>
  <message>
   <source>Epochs</source>
   <translation>轮数</translation>
  </message>
  <message>
   <source>There is no folder {folder}. Check the path.</source>
   <translation>文件夹 {folder} 不存在。请检查路径。</translation>
  </message>
 </context>
 <context>
  <name>gui/undoing.py</name>
  <message>
   <source>Undone: {step}</source>
   <translation>已撤销：{step}</translation>
  </message>
  <message>
   <source>There is nothing to undo.</source>
   <translation>没有可撤销的操作。</translation>
  </message>
  <message>
   <source>Redone: {step}</source>
   <translation>已重做：{step}</translation>
  </message>
  <message>
   <source>There is nothing to redo.</source>
   <translation>没有可重做的操作。</translation>
  </message>
  <message>
   <source>Undo: {step}</source>
   <translation>撤销：{step}</translation>
  </message>
  <message>
   <source>Undo</source>
   <translation>撤销</translation>
  </message>
  <message>
   <source>Redo: {step}</source>
   <translation>重做：{step}</translation>
  </message>
  <message>
   <source>Redo</source>
   <translation>重做</translation>
  </message>
 </context>
 <context>
  <name>gui/unexpected.py</name>
  <message>
   <source>Something went wrong</source>
   <translation>出错了</translation>
  </message>
  <message>
   <source>Details of the error</source>
   <translation>错误详情</translation>
  </message>
  <message>
   <source>Pestloupe met an error that it did not expect. What was saved is safe, and you can go on working. Check the last thing that you did, which may not have finished.</source>
   <translation>Pestloupe 遇到意外错误。已保存的内容是安全的，您可以继续工作。请检查最后一步操作，它可能未完成。</translation>
  </message>
  <message>
   <source>To report it, copy these details, or send the log: {path}</source>
   <translation>如需报告此问题，请复制这些详情，或发送日志：{path}</translation>
  </message>
  <message>
   <source>Copy the details</source>
   <translation>复制详情</translation>
  </message>
  <message>
   <source>Open the log's folder</source>
   <translation>打开日志文件夹</translation>
  </message>
  <message>
   <source>No log is being kept. {cause}</source>
   <translation>当前未记录日志。{cause}</translation>
  </message>
 </context>
 <context>
  <name>gui/user_prompt.py</name>
  <message>
   <source>Use this name</source>
   <translation>使用此名称</translation>
  </message>
  <message>
   <source>Not now</source>
   <translation>暂不</translation>
  </message>
  <message>
   <source>Who signs this work? An expert confirms names; an inspector proposes them.</source>
   <translation>由谁为这些工作署名？专家确认名称，检疫员提出名称。</translation>
  </message>
 </context>
 <context>
  <name>gui/watch/load_dialog.py</name>
  <message>
   <source>Load a watch list</source>
   <translation>加载关注名录</translation>
  </message>
  <message>
   <source>Read the list</source>
   <translation>读取名录</translation>
  </message>
  <message>
   <source>CSV or xlsx, with a column of names or EPPO codes</source>
   <translation>CSV 或 xlsx，含一列名称或 EPPO 代码</translation>
  </message>
  <message>
   <source>The file's name, if left empty</source>
   <translation>留空则使用文件名</translation>
  </message>
  <message>
   <source>The regulation or authority that it comes from</source>
   <translation>名录所依据的法规或发布机构</translation>
  </message>
  <message>
   <source>The date of the list's text</source>
   <translation>名录文本的日期</translation>
  </message>
  <message>
   <source>Such as: Insecta, Acari. If left empty, the groups that it names</source>
   <translation>如：Insecta, Acari。留空则为名录涉及的类群</translation>
  </message>
  <message>
   <source>Where</source>
   <translation>位置</translation>
  </message>
  <message>
   <source>As typed</source>
   <translation>原文</translation>
  </message>
  <message>
   <source>What came of it</source>
   <translation>处理结果</translation>
  </message>
  <message>
   <source>Rows to check</source>
   <translation>需核对的行</translation>
  </message>
  <message>
   <source>Entries: {entries:,}. Rows that matched nothing: {unmatched:,}.</source>
   <translation>条目：{entries:,}。未匹配的行：{unmatched:,}。</translation>
  </message>
  <message>
   <source>It speaks for: {scope}. It takes the place of “{name}”.</source>
   <translation>覆盖范围：{scope}。它将取代“{name}”。</translation>
  </message>
  <message>
   <source>Put it in force</source>
   <translation>使其生效</translation>
  </message>
 </context>
 <context>
  <name>gui/watch/screen.py</name>
  <message>
   <source>Name or EPPO code</source>
   <translation>名称或 EPPO 代码</translation>
  </message>
  <message>
   <source>Load a list…</source>
   <translation>加载名录…</translation>
  </message>
  <message>
   <source>Put this list in force</source>
   <translation>使此名录生效</translation>
  </message>
  <message>
   <source>Look for an entry</source>
   <translation>查找条目</translation>
  </message>
  <message>
   <source>In force</source>
   <translation>生效中</translation>
  </message>
  <message>
   <source>What the model can do</source>
   <translation>模型的能力</translation>
  </message>
  <message>
   <source>Entry</source>
   <translation>条目</translation>
  </message>
  <message>
   <source>The model</source>
   <translation>模型</translation>
  </message>
  <message>
   <source>Stages and views</source>
   <translation>虫态和视角</translation>
  </message>
  <message>
   <source>Entries</source>
   <translation>条目</translation>
  </message>
  <message>
   <source>None stated</source>
   <translation>未注明</translation>
  </message>
  <message>
   <source>Working out what the model can recognise…</source>
   <translation>正在分析模型能识别哪些条目…</translation>
  </message>
  <message>
   <source>not in the taxonomy, so check its spelling; {views}</source>
   <translation>不在分类体系中，请检查拼写；{views}</translation>
  </message>
  <message>
   <source>“{name}” is in force. Every find has been checked against it.</source>
   <translation>“{name}”已生效。所有检出物均已与其核对。</translation>
  </message>
  <message>
   <source>Checking every find against the list…</source>
   <translation>正在将所有检出物与名录核对…</translation>
  </message>
  <message>
   <source>All entries</source>
   <translation>全部条目</translation>
  </message>
  <message>
   <source>Matched nothing</source>
   <translation>未匹配</translation>
  </message>
  <message>
   <source>Entries: {count:,}</source>
   <translation>条目：{count:,}</translation>
  </message>
 </context>
 <context>
  <name>gui/widgets/badges.py</name>
  <message>
   <source>Region</source>
   <translation>区域</translation>
  </message>
  <message>
   <source>Identified</source>
   <translation>已识别</translation>
  </message>
  <message>
   <source>Uncertain</source>
   <translation>不确定</translation>
  </message>
 </context>
 <context>
  <name>gui/widgets/banner.py</name>
  <message>
   <source>Details of the message</source>
   <translation>消息详情</translation>
  </message>
  <message>
   <source>Remedy</source>
   <translation>解决办法</translation>
  </message>
  <message>
   <source>Dismiss</source>
   <translation>关闭提示</translation>
  </message>
 </context>
 <context>
  <name>gui/widgets/description_note.py</name>
  <message>
   <source>Edit this description…</source>
   <translation>编辑此描述…</translation>
  </message>
 </context>
 <context>
  <name>gui/widgets/name_list.py</name>
  <message>
   <source>Matching names</source>
   <translation>匹配的名称</translation>
  </message>
  <message>
   <source>Search by description ({key})</source>
   <translation>按描述搜索（{key}）</translation>
  </message>
  <message>
   <source>Scientific name, common name or EPPO code</source>
   <translation>学名、通用名或 EPPO 代码</translation>
  </message>
  <message>
   <source>No description is like these words. Try others, in English.</source>
   <translation>没有与这些词语相似的描述。请用英文换些词语再试。</translation>
  </message>
  <message>
   <source>Add “{name}”…</source>
   <translation>添加“{name}”…</translation>
  </message>
  <message>
   <source>A new taxon, or a new stage of a known one</source>
   <translation>新的分类单元，或已知分类单元的新虫态</translation>
  </message>
  <message>
   <source>English only. Descriptions are model-written, unless edited.</source>
   <translation>仅限英文。描述由模型撰写，经编辑的除外。</translation>
  </message>
 </context>
 <context>
  <name>gui/widgets/name_picker.py</name>
  <message>
   <source>Add and use</source>
   <translation>添加并使用</translation>
  </message>
  <message>
   <source>Check that it is not one of these: {names}.</source>
   <translation>请确认它不是以下之一：{names}。</translation>
  </message>
  <message>
   <source>None (an informal name)</source>
   <translation>无（非正式名称）</translation>
  </message>
  <message>
   <source>Its genus, family or order, for the watch list</source>
   <translation>所属的属、科或目，用于核对关注名录</translation>
  </message>
  <message>
   <source>Member of</source>
   <translation>隶属于</translation>
  </message>
  <message>
   <source>Common name</source>
   <translation>通用名</translation>
  </message>
  <message>
   <source>Rank</source>
   <translation>分类阶元</translation>
  </message>
  <message>
   <source>New taxon: {name}</source>
   <translation>新分类单元：{name}</translation>
  </message>
  <message>
   <source>{parent} is not above that rank. Choose a higher group or a lower rank.</source>
   <translation>{parent} 不高于该阶元。请选择更高的类群或更低的阶元。</translation>
  </message>
  <message>
   <source>That group is not known. Pick one, or empty the field.</source>
   <translation>没有这个类群。请选择一个，或清空此栏。</translation>
  </message>
  <message>
   <source>Subspecies</source>
   <translation>亚种</translation>
  </message>
  <message>
   <source>Species</source>
   <translation>种</translation>
  </message>
  <message>
   <source>Genus</source>
   <translation>属</translation>
  </message>
  <message>
   <source>Subfamily</source>
   <translation>亚科</translation>
  </message>
  <message>
   <source>Family</source>
   <translation>科</translation>
  </message>
  <message>
   <source>Superfamily</source>
   <translation>总科</translation>
  </message>
  <message>
   <source>Order</source>
   <translation>目</translation>
  </message>
  <message>
   <source>Class</source>
   <translation>纲</translation>
  </message>
 </context>
 <context>
  <name>gui/window_commands.py</name>
  <message>
   <source>Add photos or recordings…</source>
   <translation>添加照片或录音…</translation>
  </message>
  <message>
   <source>Add a folder…</source>
   <translation>添加文件夹…</translation>
  </message>
  <message>
   <source>Report…</source>
   <translation>报告…</translation>
  </message>
  <message>
   <source>Export…</source>
   <translation>导出…</translation>
  </message>
  <message>
   <source>Bundle work…</source>
   <translation>打包工作…</translation>
  </message>
  <message>
   <source>Merge a bundle…</source>
   <translation>合并交换包…</translation>
  </message>
  <message>
   <source>Check the workspace</source>
   <translation>检查工作区</translation>
  </message>
  <message>
   <source>Back up…</source>
   <translation>备份…</translation>
  </message>
  <message>
   <source>History of edits…</source>
   <translation>编辑历史…</translation>
  </message>
  <message>
   <source>Descriptions of taxa…</source>
   <translation>分类单元描述…</translation>
  </message>
 </context>
 <context>
  <name>inference/encoder.py</name>
  <message>
   <source>The encoder “{name}” is not part of this installation. Install it again.</source>
   <translation>本次安装不含编码器“{name}”。请重新安装。</translation>
  </message>
 </context>
 <context>
  <name>inference/looks.py</name>
  <message>
   <source>a box is for photos, and a span for recordings.</source>
   <translation>矩形框用于照片，片段用于录音。</translation>
  </message>
 </context>
 <context>
  <name>inference/model.py</name>
  <message>
   <source>this release has no task “{task}”. Update Pestloupe.</source>
   <translation>此版本没有任务“{task}”。请更新 Pestloupe。</translation>
  </message>
 </context>
 <context>
  <name>inference/pack.py</name>
  <message>
   <source>The model “{name}” can't be used: {cause}</source>
   <translation>无法使用模型“{name}”：{cause}</translation>
  </message>
  <message>
   <source>{part} is missing or damaged. Get a new copy, or activate another model.</source>
   <translation>{part} 缺失或已损坏。请重新获取，或启用其他模型。</translation>
  </message>
  <message>
   <source>it was made by a newer Pestloupe. Update this one.</source>
   <translation>由较新版本的 Pestloupe 生成。请更新本程序。</translation>
  </message>
 </context>
 <context>
  <name>inference/pack_checks.py</name>
  <message>
   <source>its features</source>
   <translation>其特征</translation>
  </message>
  <message>
   <source>its answers are not numbers. Get a new copy.</source>
   <translation>其输出不是数值。请重新获取。</translation>
  </message>
  <message>
   <source>{part} holds values that are not numbers. Get a new copy.</source>
   <translation>{part} 含有非数值。请重新获取。</translation>
  </message>
  <message>
   <source>{part} may unpack to more than {limit} MB, which is the most that a model takes.</source>
   <translation>{part} 解压后可能超过模型 {limit} MB 的上限。</translation>
  </message>
  <message>
   <source>the arrays of {part} don't fit its manifest. Get a new copy.</source>
   <translation>{part} 中的数组与其清单不符。请重新获取。</translation>
  </message>
 </context>
 <context>
  <name>learning/proving.py</name>
  <message>
   <source>The bundled label {name}</source>
   <translation>内置标签 {name}</translation>
  </message>
  <message>
   <source>Your examples of {name}</source>
   <translation>您的 {name} 样例</translation>
  </message>
  <message>
   <source>{what}: right answers fall from {old:,} to {new:,} of {total:,}.</source>
   <translation>{what}：正确数由 {old:,} 降至 {new:,}（共 {total:,}）。</translation>
  </message>
 </context>
 <context>
  <name>media/audio_devices.py</name>
  <message>
   <source>Recording and playing need the PortAudio library, which is not installed. Install it (on Debian or Ubuntu: apt install libportaudio2) and try again.</source>
   <translation>录音和播放需要 PortAudio 库，但尚未安装。请安装后重试（Debian 或 Ubuntu：apt install libportaudio2）。</translation>
  </message>
  <message>
   <source>No microphone was found. Plug one in, and check that this program may use it.</source>
   <translation>未找到麦克风。请插入麦克风，并确认本程序有权使用。</translation>
  </message>
  <message>
   <source>{name} is not connected, or another program is using it.</source>
   <translation>{name} 未连接，或正被其他程序占用。</translation>
  </message>
 </context>
 <context>
  <name>media/files.py</name>
  <message>
   <source>this folder could not be opened. Name a file, or check its permissions.</source>
   <translation>无法打开此文件夹。请指定文件，或检查其权限。</translation>
  </message>
  <message>
   <source>this folder holds no photo or recording. Name a file, or another folder.</source>
   <translation>此文件夹中没有照片或录音。请指定一个文件或其他文件夹。</translation>
  </message>
  <message>
   <source>not an ordinary file.</source>
   <translation>不是普通文件。</translation>
  </message>
  <message>
   <source>the file is empty. Copy it again from where it was made.</source>
   <translation>文件为空。请从来源处重新复制。</translation>
  </message>
  <message>
   <source>no such file or folder. Check the path.</source>
   <translation>文件或文件夹不存在。请检查路径。</translation>
  </message>
  <message>
   <source>the file could not be read ({reason}).</source>
   <translation>无法读取文件（{reason}）。</translation>
  </message>
 </context>
 <context>
  <name>media/logger_answers.py</name>
  <message>
   <source>Several sheets have readings. Which one?</source>
   <translation>多个工作表都有读数。使用哪一个？</translation>
  </message>
  <message>
   <source>its columns of readings hold no usable value.</source>
   <translation>读数列中没有可用的值。</translation>
  </message>
  <message>
   <source>“{answer}” does not settle --{topic}. Give one of: {options}.</source>
   <translation>“{answer}”不能确定 --{topic}。请给出以下之一：{options}。</translation>
  </message>
  <message>
   <source>its dates repeat and have no time of day. Export it again with the times.</source>
   <translation>日期有重复且不含时刻。请连同时刻重新导出。</translation>
  </message>
  <message>
   <source>--date-order must be dmy, mdy or ymd.</source>
   <translation>--date-order 必须是 dmy、mdy 或 ymd。</translation>
  </message>
  <message>
   <source>Its first time is “{time}”. Which day is that?</source>
   <translation>第一个时间是“{time}”。这是哪一天？</translation>
  </message>
  <message>
   <source>at {place} the dates change their form and jump, as when a spreadsheet has swapped some days and months. Use the logger's own export.</source>
   <translation>日期在{place}处改变了格式并发生跳变，像是电子表格对调了部分日和月。请使用记录仪自己导出的文件。</translation>
  </message>
  <message>
   <source>{place} has no offset from UTC, though other times do. Add it.</source>
   <translation>{place}没有 UTC 时差，而其他时间都有。请补上。</translation>
  </message>
  <message>
   <source>It names its time zone, “{name}”, but gives no offset from UTC.</source>
   <translation>文件注明了时区“{name}”，但未给出与 UTC 的时差。</translation>
  </message>
  <message>
   <source>It has {count} temperature probes. Which one?</source>
   <translation>有 {count} 个温度探头。使用哪一个？</translation>
  </message>
  <message>
   <source>It has {count} humidity probes. Which one?</source>
   <translation>有 {count} 个湿度探头。使用哪一个？</translation>
  </message>
  <message>
   <source>It has {count} light probes. Which one?</source>
   <translation>有 {count} 个光照探头。使用哪一个？</translation>
  </message>
  <message>
   <source>“{column}” has {count:,} cells such as “{word}”, read as missing.</source>
   <translation>“{column}”有 {count:,} 个类似“{word}”的单元格，按缺失值处理。</translation>
  </message>
  <message>
   <source>“{column}” states no unit. Which is it?</source>
   <translation>“{column}”未注明单位。是哪种单位？</translation>
  </message>
  <message>
   <source>“{column}” goes no higher than {most:g}. How much is that?</source>
   <translation>“{column}”的最大值只有 {most:g}。这表示多少？</translation>
  </message>
  <message>
   <source>“{column}” has {count:,} impossible values, such as {value:g} at {place}. Check its unit and its decimal mark.</source>
   <translation>“{column}”有 {count:,} 个不可能的值，如{place}的 {value:g}。请检查其单位和小数点符号。</translation>
  </message>
  <message>
   <source>“{column}” has impossible values, read as missing: {count:,}, such as {value:g} at {place}.</source>
   <translation>“{column}”有 {count:,} 个不可能的值，已按缺失值处理，如{place}的 {value:g}。</translation>
  </message>
  <message>
   <source>Places where its times are out of order, as when a clock is put back: {count:,}.</source>
   <translation>时间顺序颠倒之处（如时钟回拨所致）：{count:,}。</translation>
  </message>
  <message>
   <source>Rows with the same time as the row before, all kept: {count:,}.</source>
   <translation>与上一行时间相同的行（均已保留）：{count:,}。</translation>
  </message>
  <message>
   <source>day first</source>
   <translation>日在前</translation>
  </message>
  <message>
   <source>month first</source>
   <translation>月在前</translation>
  </message>
  <message>
   <source>year first</source>
   <translation>年在前</translation>
  </message>
  <message>
   <source>{place} has the date {date}, which is impossible in the order {order}.</source>
   <translation>{place}的日期为 {date}，按“{order}”的顺序不可能成立。</translation>
  </message>
  <message>
   <source>{place} has the date {date}, which does not fit the others. Correct it.</source>
   <translation>{place}的日期为 {date}，与其他日期不符。请更正。</translation>
  </message>
  <message>
   <source>{column}: {least:.5g} to {most:.5g}</source>
   <translation>{column}：{least:.5g} 至 {most:.5g}</translation>
  </message>
 </context>
 <context>
  <name>media/logger_sheets.py</name>
  <message>
   <source>{place} has “{value}” under “{column}”, which is not a number. Correct it, or export the log again.</source>
   <translation>{place}“{column}”列的“{value}”不是数字。请更正，或重新导出环境记录。</translation>
  </message>
  <message>
   <source>{place} has “{value}” under “{column}”, whose mark could be for decimals or for thousands. Save the column with one decimal.</source>
   <translation>{place}“{column}”列的“{value}”，其符号可能是小数点，也可能是千位分隔符。请将该列保存为一位小数。</translation>
  </message>
  <message>
   <source>“{column}” names a scale and holds only whole numbers, which may be tenths. Convert the column, and head it with the plain unit.</source>
   <translation>“{column}”注明了倍率且只含整数，可能以十分之一为单位。请换算该列，并在表头只写单位。</translation>
  </message>
  <message>
   <source>has more cells than the header, as when commas mark both decimals and columns. Export it with a decimal point, or with semicolons.</source>
   <translation>单元格比表头多，可能是逗号既作小数点又作列分隔符。请改用小数点或分号导出。</translation>
  </message>
  <message>
   <source>has a reading but no time. Fill it in, or delete the row.</source>
   <translation>有读数但没有时间。请补上，或删除该行。</translation>
  </message>
  <message>
   <source>has “{value}”, which is not a date and time. Correct it, or delete the row.</source>
   <translation>“{value}”不是日期和时间。请更正，或删除该行。</translation>
  </message>
  <message>
   <source>starts a table with other columns or units. Save each in a file of its own.</source>
   <translation>起为另一张表，其列或单位不同。请分别保存为单独的文件。</translation>
  </message>
  <message>
   <source>From {place} on, rows with no time were left out.</source>
   <translation>自{place}起，没有时间的行已略去。</translation>
  </message>
  <message>
   <source>its rows come from several sensors, under “{column}”. Export each by itself.</source>
   <translation>各行来自多个传感器（见“{column}”列）。请分别导出。</translation>
  </message>
 </context>
 <context>
  <name>media/loggers.py</name>
  <message>
   <source>no readings were found. A log needs a column of dates and times, and a column headed with temperature, humidity or illuminance and its unit.</source>
   <translation>未找到读数。环境记录需要一列日期和时间，以及一列表头为 temperature、humidity 或 illuminance 并带单位的数据。</translation>
  </message>
  <message>
   <source>the log has over {limit:,} rows. Export a shorter period.</source>
   <translation>环境记录超过 {limit:,} 行。请导出较短的时段。</translation>
  </message>
 </context>
 <context>
  <name>media/microphone.py</name>
  <message>
   <source>{name} could not be opened ({reason}). Close any other program that is using it, or choose another microphone.</source>
   <translation>无法打开 {name}（{reason}）。请关闭正在使用它的其他程序，或选择其他麦克风。</translation>
  </message>
  <message>
   <source>{name} stopped sending sound. Check that it is plugged in.</source>
   <translation>{name} 已停止传送声音。请检查是否插好。</translation>
  </message>
 </context>
 <context>
  <name>media/photo_colours.py</name>
  <message>
   <source>a dark 16-bit TIFF with compressed colour planes can't be read. Save it interleaved, or without compression.</source>
   <translation>无法读取颜色平面经压缩的暗色 16 位 TIFF。请以交错方式或不压缩保存。</translation>
  </message>
 </context>
 <context>
  <name>media/photo_formats.py</name>
  <message>
   <source>the {format} file is cut off, damaged or of an unsupported kind ({detail}). Copy it again from where it was made.</source>
   <translation>{format} 文件不完整、已损坏或类型不受支持（{detail}）。请从来源处重新复制。</translation>
  </message>
  <message>
   <source>there is not enough memory to open it. Save a smaller copy.</source>
   <translation>内存不足，无法打开。请另存一份较小的副本。</translation>
  </message>
  <message>
   <source>not a photo that can be read. Save it as JPEG, PNG, TIFF, BMP, WebP or HEIC.</source>
   <translation>不是可读取的照片。请另存为 JPEG、PNG、TIFF、BMP、WebP 或 HEIC。</translation>
  </message>
  <message>
   <source>{width} by {height} pixels is over the limit of {limit} megapixels. Crop it or save a smaller copy.</source>
   <translation>{width} × {height} 像素超过了 {limit} 百万像素的上限。请裁剪，或另存一份较小的副本。</translation>
  </message>
  <message>
   <source>only the preview of this camera raw file can be read. Save it as JPEG or TIFF.</source>
   <translation>此相机 RAW 文件只能读取预览图。请另存为 JPEG 或 TIFF。</translation>
  </message>
 </context>
 <context>
  <name>media/photos.py</name>
  <message>
   <source>the box covers no part of the photo. Draw it again.</source>
   <translation>矩形框未覆盖照片的任何部分。请重新绘制。</translation>
  </message>
 </context>
 <context>
  <name>media/sounds.py</name>
  <message>
   <source>it lasts {seconds:.2f} s, and the span covers no part of it.</source>
   <translation>录音长 {seconds:.2f} s，片段未覆盖其任何部分。</translation>
  </message>
 </context>
 <context>
  <name>media/sounds_ffmpeg.py</name>
  <message>
   <source>it has no sound track</source>
   <translation>没有音轨</translation>
  </message>
  <message>
   <source>this is a video. Save a frame of it as a photo, or its sound as a WAV.</source>
   <translation>这是视频。请将其中一帧存为照片，或将其声音存为 WAV。</translation>
  </message>
  <message>
   <source>it has no samples</source>
   <translation>没有采样数据</translation>
  </message>
  <message>
   <source>it stops in the middle of a page</source>
   <translation>在数据页中途中断</translation>
  </message>
  <message>
   <source>its rate or channels change part of the way. Split it into parts.</source>
   <translation>采样率或声道数中途改变。请拆分为几段。</translation>
  </message>
 </context>
 <context>
  <name>media/sounds_info.py</name>
  <message>
   <source>its header states {channels} channels at {rate} Hz. Pestloupe reads up to {most} channels, at {lowest} to {highest} Hz.</source>
   <translation>文件头标明 {channels} 声道、{rate} Hz。Pestloupe 最多读取 {most} 声道，采样率为 {lowest} 至 {highest} Hz。</translation>
  </message>
  <message>
   <source>the recording holds no sound. Record it again.</source>
   <translation>录音中没有声音。请重新录制。</translation>
  </message>
  <message>
   <source>it lasts {hours:.1f} hours, and the limit is {limit}. Split it into parts.</source>
   <translation>时长 {hours:.1f} 小时，上限为 {limit} 小时。请拆分为几段。</translation>
  </message>
  <message>
   <source>the recording is cut off or damaged: {seconds:.2f} s of its {stated:.2f} s can be read. Copy it again from where it was made.</source>
   <translation>录音不完整或已损坏：{stated:.2f} s 中只能读取 {seconds:.2f} s。请从来源处重新复制。</translation>
  </message>
  <message>
   <source>the recording is cut off, damaged or of an unsupported kind ({detail}). Copy it again from where it was made.</source>
   <translation>录音不完整、已损坏或类型不受支持（{detail}）。请从来源处重新复制。</translation>
  </message>
 </context>
 <context>
  <name>media/sounds_wav.py</name>
  <message>
   <source>it has no sample format</source>
   <translation>没有采样格式</translation>
  </message>
  <message>
   <source>it holds several recordings joined end to end. Save them as one, or apart.</source>
   <translation>其中有多段录音首尾相接。请另存为一段，或分开保存。</translation>
  </message>
 </context>
 <context>
  <name>media/speaker.py</name>
  <message>
   <source>No speaker was found. Plug in headphones or a speaker.</source>
   <translation>未找到扬声器。请插入耳机或扬声器。</translation>
  </message>
  <message>
   <source>The sound could not be played ({reason}). Check the speaker.</source>
   <translation>无法播放声音（{reason}）。请检查扬声器。</translation>
  </message>
 </context>
 <context>
  <name>media/tables.py</name>
  <message>
   <source>sheet “{sheet}”, row {line}</source>
   <translation>工作表“{sheet}”第 {line} 行</translation>
  </message>
  <message>
   <source>line {line}</source>
   <translation>第 {line} 行</translation>
  </message>
  <message>
   <source>the table has over {limit:,} lines. Split it into several files.</source>
   <translation>表格超过 {limit:,} 行。请拆分为多个文件。</translation>
  </message>
  <message>
   <source>the table is over {limit} MB. Split it into several files.</source>
   <translation>表格超过 {limit} MB。请拆分为多个文件。</translation>
  </message>
  <message>
   <source>this is not UTF-8 text. Save it as “CSV UTF-8” or as xlsx.</source>
   <translation>不是 UTF-8 文本。请另存为“CSV UTF-8”或 xlsx。</translation>
  </message>
  <message>
   <source>line {line} has a quotation mark out of place. Remove it, or close it.</source>
   <translation>第 {line} 行有一个位置不对的引号。请删除，或补全。</translation>
  </message>
  <message>
   <source>it has a line of over {length:,} characters or {columns:,} columns, so it is no table. Check that it is the right file.</source>
   <translation>其中一行超过 {length:,} 个字符或 {columns:,} 列，因此不是表格。请确认文件是否正确。</translation>
  </message>
 </context>
 <context>
  <name>media/tables_values.py</name>
  <message>
   <source>“{value}” is not a whole number. Write it with digits only.</source>
   <translation>“{value}”不是整数。请只用数字书写。</translation>
  </message>
  <message>
   <source>“{value}” is neither yes nor no.</source>
   <translation>“{value}”既不是 yes 也不是 no。</translation>
  </message>
  <message>
   <source>“{value}” could be day first or month first. Write it as year-month-day.</source>
   <translation>“{value}”可能是日在前，也可能是月在前。请按“年-月-日”书写。</translation>
  </message>
 </context>
 <context>
  <name>media/tables_workbook.py</name>
  <message>
   <source>the workbook is damaged or has a password. Save it again as xlsx or CSV.</source>
   <translation>工作簿已损坏或设有密码。请重新保存为 xlsx 或 CSV。</translation>
  </message>
  <message>
   <source>the workbook is too large. Copy the table alone to a new file, or save as CSV.</source>
   <translation>工作簿过大。请只把表格复制到新文件，或另存为 CSV。</translation>
  </message>
 </context>
 <context>
  <name>store/backups.py</name>
  <message>
   <source>{folder} has no workspace or backup. Name the folder that holds {name}.</source>
   <translation>{folder} 中没有工作区或备份。请指定含有 {name} 的文件夹。</translation>
  </message>
  <message>
   <source>{folder} is in use, and is never overwritten. Name a new folder.</source>
   <translation>{folder} 已被使用，绝不会被覆盖。请指定新文件夹。</translation>
  </message>
  <message>
   <source>{folder} is inside the folder to be copied. Name one elsewhere.</source>
   <translation>{folder} 位于要复制的文件夹之内。请指定其他位置。</translation>
  </message>
  <message>
   <source>{folder} is a whole drive. Name a new folder on it.</source>
   <translation>{folder} 是整个磁盘。请指定其中的一个新文件夹。</translation>
  </message>
  <message>
   <source>{path} is damaged, so nothing was copied. Use an earlier backup.</source>
   <translation>{path} 已损坏，因此未复制任何内容。请使用更早的备份。</translation>
  </message>
 </context>
 <context>
  <name>store/database.py</name>
  <message>
   <source>{folder} holds stored files, but its database {name} is missing or empty. Put it back, or restore a backup to a new folder.</source>
   <translation>{folder} 中有存储的文件，但其数据库 {name} 缺失或为空。请放回数据库，或将备份还原到新文件夹。</translation>
  </message>
  <message>
   <source>{folder} was saved by a newer Pestloupe (format {found}; this one reads up to {known}). Update Pestloupe to open it. Nothing was changed.</source>
   <translation>{folder} 由较新版本的 Pestloupe 保存（格式 {found}；本版本最高可读 {known}）。请更新 Pestloupe 后再打开。未作任何更改。</translation>
  </message>
 </context>
 <context>
  <name>store/errors.py</name>
  <message>
   <source>The database in {folder} is damaged ({reason}). Keep that folder, and restore a backup to a new one.</source>
   <translation>{folder} 中的数据库已损坏（{reason}）。请保留该文件夹，并将备份还原到新文件夹。</translation>
  </message>
  <message>
   <source>Another program is keeping {folder} busy. Let it finish, then try again.</source>
   <translation>其他程序正在占用 {folder}。请等它完成后重试。</translation>
  </message>
  <message>
   <source>{folder} can't be a folder, because a file is in the way. Choose another.</source>
   <translation>路径上已有同名文件，{folder} 无法用作文件夹。请另选一个。</translation>
  </message>
  <message>
   <source>The disk that holds {folder} is full. Free some space, then try again.</source>
   <translation>{folder} 所在磁盘已满。请释放空间后重试。</translation>
  </message>
  <message>
   <source>{folder} is read-only, or not yours to use. Change its permissions, or copy it to a place where you can write.</source>
   <translation>{folder} 为只读，或您无权使用。请更改其权限，或复制到可写入的位置。</translation>
  </message>
  <message>
   <source>The disk that holds {folder} failed ({reason}). Check that it is connected and has free space, then try again.</source>
   <translation>{folder} 所在磁盘出错（{reason}）。请确认磁盘已连接且有剩余空间，然后重试。</translation>
  </message>
 </context>
 <context>
  <name>store/files.py</name>
  <message>
   <source>the workspace's copy is missing or damaged. Add the original again, or check the workspace to see which file to copy from a backup.</source>
   <translation>工作区中的副本已丢失或损坏。请重新添加原文件，或检查工作区，查看需要从备份复制哪个文件。</translation>
  </message>
 </context>
 <context>
  <name>store/settings.py</name>
  <message>
   <source>The settings in {path} are damaged, so the choice of workspace is not known. Your records are untouched. Choose the workspace again in Settings, or with: pestloupe settings</source>
   <translation>{path} 中的设置已损坏，无法得知所选的工作区。您的记录未受影响。请在“设置”中重新选择工作区，或运行：pestloupe settings</translation>
  </message>
 </context>
 <context>
  <name>store/undo.py</name>
  <message>
   <source>This step can't be undone, because other work now rests on it, such as an issued report or a change from another window. Withdraw the item instead.</source>
   <translation>无法撤销此步骤，因为已有其他工作以它为基础，如已签发的报告或另一窗口所作的更改。请改为撤回该项。</translation>
  </message>
  <message>
   <source>This step can't be redone, because another window has undone what it belongs to.</source>
   <translation>无法重做此步骤，因为另一窗口已撤销它所属的内容。</translation>
  </message>
 </context>
 <context>
  <name>store/verifying.py</name>
  <message>
   <source>it holds a hash that is not one</source>
   <translation>其中有无效的哈希值</translation>
  </message>
  <message>
   <source>{name} is damaged ({reason}). Restore a backup to a new folder.</source>
   <translation>{name} 已损坏（{reason}）。请将备份还原到新文件夹。</translation>
  </message>
  <message>
   <source>the table {table} differs from the change log</source>
   <translation>表 {table} 与变更日志不一致</translation>
  </message>
  <message>
   <source>the table {table} refers to missing {parent}</source>
   <translation>表 {table} 引用了缺失的 {parent}</translation>
  </message>
  <message>
   <source>its bytes have changed</source>
   <translation>其内容已改变</translation>
  </message>
  <message>
   <source>it is missing</source>
   <translation>文件缺失</translation>
  </message>
  <message>
   <source>{name} is not whole: {reason}. Copy {path} from a backup, or add the original again.</source>
   <translation>{name} 不完整：{reason}。请从备份复制 {path}，或重新添加原始文件。</translation>
  </message>
 </context>
 <context>
  <name>training/classifier/backbones.py</name>
  <message>
   <source>{name} doesn't give the feature maps that this recipe needs. Choose a convolutional network, such as resnet18 or efficientnet_b0.</source>
   <translation>{name} 不能提供此训练方案所需的特征图。请选择卷积网络，如 resnet18 或 efficientnet_b0。</translation>
  </message>
 </context>
 <context>
  <name>training/classifier/labelled.py</name>
  <message>
   <source>Training needs examples of at least two labels. Confirm more finds, or give --data a folder that holds a folder for each label.</source>
   <translation>训练至少需要两个标签的样例。请确认更多检出物，或用 --data 指定一个按标签分设子文件夹的文件夹。</translation>
  </message>
  <message>
   <source>There are too few specimens to hold any out and check the model on. Add more of each label, or use Teach, which needs only a few.</source>
   <translation>标本太少，无法留出一部分检验模型。请为每个标签增加标本，或改用只需少量标本的“示教”。</translation>
  </message>
  <message>
   <source>Classes that name no taxon were left out: {names}.</source>
   <translation>已略去不对应任何分类单元的类别：{names}。</translation>
  </message>
 </context>
 <context>
  <name>training/cropclr/recipe.py</name>
  <message>
   <source>There are no photos in {folder}.</source>
   <translation>{folder} 中没有照片。</translation>
  </message>
 </context>
 <context>
  <name>training/detection/data.py</name>
  <message>
   <source>Training a finder needs several photos with every insect boxed, so that some can be held out. Accept or draw more boxes, or give --data an annotation export.</source>
   <translation>训练检测器需要多张已框出全部昆虫的照片，以便留出一部分。请接受或绘制更多的框，或用 --data 指定导出的标注。</translation>
  </message>
 </context>
 <context>
  <name>training/export.py</name>
  <message>
   <source>The exported network answers differently from the trained one.</source>
   <translation>导出的网络与训练所得网络的输出不一致。</translation>
  </message>
 </context>
 <context>
  <name>training/loop.py</name>
  <message>
   <source>Training diverged. Try again with a lower learning rate.</source>
   <translation>训练发散。请降低学习率后重试。</translation>
  </message>
 </context>
 <context>
  <name>training/plms/recordings.py</name>
  <message>
   <source>it is silent, so nothing can be learned from it.</source>
   <translation>没有声音，无法从中学习。</translation>
  </message>
 </context>
 <context>
  <name>training/plms/start.py</name>
  <message>
   <source>{path} does not hold pre-trained weights of this network. Make them with “python -m pestloupe.training.plms pretrain”.</source>
   <translation>{path} 中没有此网络的预训练权重。请用“python -m pestloupe.training.plms pretrain”生成。</translation>
  </message>
 </context>
 <context>
  <name>training/pretrained.py</name>
  <message>
   <source>timm has no network “{name}”.</source>
   <translation>timm 中没有网络“{name}”。</translation>
  </message>
  <message>
   <source>The pretrained weights of {name} could not be downloaded. Connect once, or train without them: --set pretrained=false</source>
   <translation>无法下载 {name} 的预训练权重。请联网一次，或不用预训练权重进行训练：--set pretrained=false</translation>
  </message>
 </context>
 <context>
  <name>training/recipe.py</name>
  <message>
   <source>{recipe} has no setting “{name}”. --show-settings lists them.</source>
   <translation>{recipe} 没有设置项“{name}”。--show-settings 可列出所有设置项。</translation>
  </message>
  <message>
   <source>{recipe} can't take this value of “{name}”: {cause}</source>
   <translation>{recipe} 不接受“{name}”的这个值：{cause}</translation>
  </message>
 </context>
 <context>
  <name>training/segmentation/labels.py</name>
  <message>
   <source>a mask has one value for each pixel: 0 backdrop, 1 leaf or 2 damage.</source>
   <translation>掩膜的每个像素只有一个值：0 为背景，1 为叶片，2 为受害部位。</translation>
  </message>
 </context>
 <context>
  <name>training/segmentation/masked.py</name>
  <message>
   <source>its mask is not the size of the upright photo.</source>
   <translation>掩膜与转正后的照片尺寸不一致。</translation>
  </message>
 </context>
 <context>
  <name>training/segmentation/result.py</name>
  <message>
   <source>Training a damage model needs several photos with the leaf and its damage marked. Check the damage in more cases, or give --data a folder with a NAME.mask.png beside each photo.</source>
   <translation>训练受害测量模型需要多张已标出叶片及受害部位的照片。请核对更多查验单的受害情况，或用 --data 指定一个每张照片旁都有 NAME.mask.png 的文件夹。</translation>
  </message>
 </context>
 <context>
  <name>training/trainer.py</name>
  <message>
   <source>This same training is running already.</source>
   <translation>相同的训练已在运行。</translation>
  </message>
 </context>
 <context>
  <name>training/vision_sensor/examples.py</name>
  <message>
   <source>There are too few cases to hold whole ones out, so the figure with readings is too high.</source>
   <translation>查验单太少，无法整单留出，因此结合读数的指标偏高。</translation>
  </message>
 </context>
 <context>
  <name>training/vision_sensor/readings_table.py</name>
  <message>
   <source>“{other}” beside it is a table of readings too. Remove one of them.</source>
   <translation>旁边的“{other}”也是读数表。请移除其中一个。</translation>
  </message>
  <message>
   <source>no column is headed “file”. Add one that names each photo.</source>
   <translation>没有表头为“file”的列。请添加一列，写明每张照片。</translation>
  </message>
  <message>
   <source>several photos are called “{name}”. Put its folder before the name.</source>
   <translation>有多张照片名为“{name}”。请在名称前加上其文件夹。</translation>
  </message>
  <message>
   <source>“{name}” has other readings in an earlier row. Keep one row.</source>
   <translation>“{name}”在前面的行中已有不同的读数。请只保留一行。</translation>
  </message>
  <message>
   <source>no row names a photo of the data folder. Write names like “aphid/1.jpg”.</source>
   <translation>没有任何一行指向数据文件夹中的照片。请写成“aphid/1.jpg”的形式。</translation>
  </message>
  <message>
   <source>Rows of {table} that name no labelled photo were left out: {count}.</source>
   <translation>{table} 中未指向带标签照片的行已略去：{count}。</translation>
  </message>
  <message>
   <source>the column “{heading}” needs its unit in its heading, such as ({unit}).</source>
   <translation>“{heading}”列的表头需要注明单位，如 ({unit})。</translation>
  </message>
  <message>
   <source>two columns give “{quantity}”. Keep one of them.</source>
   <translation>有两列都给出“{quantity}”。请只保留一列。</translation>
  </message>
  <message>
   <source>no column gives temperature, humidity or illuminance. Add one of them.</source>
   <translation>没有任何一列给出 temperature、humidity 或 illuminance。请添加其中之一。</translation>
  </message>
  <message>
   <source>it has more cells than the header. Put a decimal comma inside quotes.</source>
   <translation>单元格比表头多。用逗号作小数点的数请加上引号。</translation>
  </message>
 </context>
 <context>
  <name>training/vision_sensor/recipe.py</name>
  <message>
   <source>Too few photos have readings that differ, so this model uses none.</source>
   <translation>读数有差异的照片太少，因此此模型不使用读数。</translation>
  </message>
 </context>
 <context>
  <name>workflows/background_diagnosis.py</name>
  <message>
   <source>Diagnosis stopped on an unexpected error. Restart Pestloupe.</source>
   <translation>诊断因意外错误而停止。请重启 Pestloupe。</translation>
  </message>
 </context>
 <context>
  <name>workflows/boxed_photos.py</name>
  <message>
   <source>no annotation file says what is on it.</source>
   <translation>没有标注文件说明其内容。</translation>
  </message>
  <message>
   <source>some of the finder's boxes are neither accepted nor rejected.</source>
   <translation>检测器给出的部分框既未接受也未否决。</translation>
  </message>
 </context>
 <context>
  <name>workflows/bundling.py</name>
  <message>
   <source>Wrote {path} ({size}) and read it back. Cases: {cases:,}. Files: {files:,}. Models: {models:,}.</source>
   <translation>已写出 {path}（{size}）并回读校验。查验单：{cases:,}。文件：{files:,}。模型：{models:,}。</translation>
  </message>
  <message>
   <source>There is no workspace in {folder} yet. Check the path.</source>
   <translation>{folder} 中还没有工作区。请检查路径。</translation>
  </message>
  <message>
   <source>There is no case to bundle. Check the cases and dates.</source>
   <translation>没有可打包的查验单。请检查所选查验单和日期。</translation>
  </message>
 </context>
 <context>
  <name>workflows/carrying_over.py</name>
  <message>
   <source>Lessons that can't be carried over, because their files are damaged or at another station: {count:,}. Merge a bundle of their cases first.</source>
   <translation>因文件损坏或位于其他站点而无法迁移的示教样例：{count:,}。请先合并含其查验单的交换包。</translation>
  </message>
 </context>
 <context>
  <name>workflows/cases.py</name>
  <message>
   <source>Edit case</source>
   <translation>编辑查验单</translation>
  </message>
  <message>
   <source>Withdraw case</source>
   <translation>撤回查验单</translation>
  </message>
  <message>
   <source>Reinstate case</source>
   <translation>恢复查验单</translation>
  </message>
  <message>
   <source>This case no longer exists. If it was undone, Redo brings it back.</source>
   <translation>此查验单已不存在。若是被撤销，可通过重做恢复。</translation>
  </message>
  <message>
   <source>“{reference}” fits several cases, such as {matches}. Give one in full.</source>
   <translation>“{reference}”匹配多个查验单，如 {matches}。请给出完整单号。</translation>
  </message>
  <message>
   <source>No case has the reference “{reference}”. List them with: pestloupe cases</source>
   <translation>没有单号为“{reference}”的查验单。要列出查验单，请运行：pestloupe cases</translation>
  </message>
  <message>
   <source>the sample can't be larger than the lot.</source>
   <translation>抽样量不能大于批量。</translation>
  </message>
  <message>
   <source>each case needs one of its own.</source>
   <translation>每个查验单都需要唯一的单号。</translation>
  </message>
 </context>
 <context>
  <name>workflows/comparing.py</name>
  <message>
   <source>The active model has changed since. Compare them again.</source>
   <translation>当前模型此后已变更。请重新比较。</translation>
  </message>
  <message>
   <source>The new model is worse than the active one, so it was not activated.</source>
   <translation>新模型比当前模型差，因此未启用。</translation>
  </message>
  <message>
   <source>The new model grew from one that isn't here, so only examples that it was not taught from count.</source>
   <translation>新模型源自本站没有的模型，因此只计入未用于其示教的样例。</translation>
  </message>
  <message>
   <source>If the new model's network was trained on these examples, that flatters it.</source>
   <translation>若新模型的网络曾用这些样例训练，其成绩会偏高。</translation>
  </message>
  <message>
   <source>The old model grew from one that isn't here, so it is scored on examples that it was taught from. That flatters it.</source>
   <translation>旧模型源自本站没有的模型，因此是用它示教过的样例评分的，成绩会偏高。</translation>
  </message>
  <message>
   <source>This station has no confirmed examples to try the two models on.</source>
   <translation>本站没有可用来检验这两个模型的已确认样例。</translation>
  </message>
  <message>
   <source>It lacks labels that the active model knows ({count:,}), such as {names}.</source>
   <translation>它缺少当前模型已知的标签（{count:,} 个），如 {names}。</translation>
  </message>
  <message>
   <source>Regions that were accepted as a model drew them flatter that model.</source>
   <translation>按模型所画原样接受的区域会使该模型的成绩偏高。</translation>
  </message>
 </context>
 <context>
  <name>workflows/composing.py</name>
  <message>
   <source>{folder} already holds something. Give a new or empty folder.</source>
   <translation>{folder} 中已有内容。请指定新的或空的文件夹。</translation>
  </message>
  <message>
   <source>No insect could be cut out. Give an export with boxes or outlines.</source>
   <translation>未能抠出任何昆虫。请提供带矩形框或轮廓的导出数据。</translation>
  </message>
  <message>
   <source>None of the backgrounds is a photo that can be read.</source>
   <translation>背景中没有一张是可读取的照片。</translation>
  </message>
 </context>
 <context>
  <name>workflows/count_files.py</name>
  <message>
   <source>The threshold is a probability, from {least} to 1.</source>
   <translation>阈值是概率，范围为 {least} 至 1。</translation>
  </message>
 </context>
 <context>
  <name>workflows/counts.py</name>
  <message>
   <source>The two points are too close. Mark a longer known length.</source>
   <translation>两点距离太近。请标出一段更长的已知长度。</translation>
  </message>
  <message>
   <source>Give the length in millimetres, from {least} to {most:,}.</source>
   <translation>请以毫米为单位给出长度，范围为 {least} 至 {most:,}。</translation>
  </message>
 </context>
 <context>
  <name>workflows/damage.py</name>
  <message>
   <source>No leaf was found. Photograph one leaf so that it fills much of the frame.</source>
   <translation>未找到叶片。请拍摄单片叶片，并让它占据画面的大部分。</translation>
  </message>
  <message>
   <source>{percent:.1f}% of the leaf is damaged ({low:.1f}% to {high:.1f}%).</source>
   <translation>叶片受害面积占 {percent:.1f}%（{low:.1f}% 至 {high:.1f}%）。</translation>
  </message>
 </context>
 <context>
  <name>workflows/damage_proof.py</name>
  <message>
   <source>It draws leaves less well: mIoU falls from {old:.2f} to {new:.2f}.</source>
   <translation>叶片分割变差：mIoU 由 {old:.2f} 降至 {new:.2f}。</translation>
  </message>
  <message>
   <source>It draws lesions less well: mIoU falls from {old:.2f} to {new:.2f}.</source>
   <translation>病斑分割变差：mIoU 由 {old:.2f} 降至 {new:.2f}。</translation>
  </message>
 </context>
 <context>
  <name>workflows/descriptions.py</name>
  <message>
   <source>Edit a description</source>
   <translation>编辑描述</translation>
  </message>
 </context>
 <context>
  <name>workflows/determine.py</name>
  <message>
   <source>Determine</source>
   <translation>鉴定</translation>
  </message>
 </context>
 <context>
  <name>workflows/diagnose.py</name>
  <message>
   <source>This model has no label “{label}”.</source>
   <translation>此模型没有标签“{label}”。</translation>
  </message>
  <message>
   <source>Too blurred for a verdict. Steady the camera and focus on the subject.</source>
   <translation>太模糊，无法判定。请拿稳相机并对准目标对焦。</translation>
  </message>
  <message>
   <source>Too dark for a verdict. Add light, or use the flash.</source>
   <translation>太暗，无法判定。请补光，或使用闪光灯。</translation>
  </message>
  <message>
   <source>Too pale for a verdict. Shade the subject or lower the exposure.</source>
   <translation>太亮，无法判定。请为目标遮光，或降低曝光。</translation>
  </message>
  <message>
   <source>Too few pixels for a verdict. Move closer, or use a magnifier.</source>
   <translation>像素太少，无法判定。请靠近一些，或使用放大镜。</translation>
  </message>
  <message>
   <source>The recording is silent. Check the microphone, its cable and its gain.</source>
   <translation>录音没有声音。请检查麦克风及其线缆和增益。</translation>
  </message>
  <message>
   <source>Too distorted for a verdict. Lower the gain, or move further away.</source>
   <translation>失真太大，无法判定。请降低增益，或离远一些。</translation>
  </message>
  <message>
   <source>Too short for a verdict. Record or select a second or more.</source>
   <translation>太短，无法判定。请录制或选择一秒以上。</translation>
  </message>
  <message>
   <source>Heard only for moments. Listen to those seconds, or record again.</source>
   <translation>只在短暂瞬间听到。请试听那几秒，或重新录制。</translation>
  </message>
  <message>
   <source>More than one kind of insect sound was heard. Diagnose each span alone.</source>
   <translation>听到不止一种昆虫声音。请分别诊断各片段。</translation>
  </message>
 </context>
 <context>
  <name>workflows/diagnose_files.py</name>
  <message>
   <source>There are no photos or recordings in {folder}.</source>
   <translation>{folder} 中没有照片或录音。</translation>
  </message>
  <message>
   <source>its overlay can't be written to {folder}: {reason}.</source>
   <translation>无法将其叠加图写入 {folder}：{reason}。</translation>
  </message>
 </context>
 <context>
  <name>workflows/edit_history.py</name>
  <message>
   <source>Replaced</source>
   <translation>已被替换</translation>
  </message>
  <message>
   <source>Record</source>
   <comment>noun</comment>
   <translation>记录</translation>
  </message>
  <message>
   <source>Field</source>
   <translation>字段</translation>
  </message>
  <message>
   <source>Author</source>
   <translation>修改人</translation>
  </message>
  <message>
   <source>State</source>
   <translation>状态</translation>
  </message>
  <message>
   <source>Value</source>
   <translation>值</translation>
  </message>
  <message>
   <source>a region of {name}</source>
   <translation>{name} 的一个区域</translation>
  </message>
  <message>
   <source>Clock or log settings</source>
   <translation>时钟或环境记录设置</translation>
  </message>
  <message>
   <source>Bounds</source>
   <translation>边界</translation>
  </message>
  <message>
   <source>Outline</source>
   <translation>轮廓</translation>
  </message>
  <message>
   <source>Clock ahead, in seconds</source>
   <translation>时钟超前量（秒）</translation>
  </message>
  <message>
   <source>Offset from UTC, in minutes</source>
   <translation>与 UTC 的时差（分钟）</translation>
  </message>
  <message>
   <source>Temperature limit, in °C</source>
   <translation>温度限值（°C）</translation>
  </message>
  <message>
   <source>How the log is read</source>
   <translation>环境记录的读取方式</translation>
  </message>
  <message>
   <source>Scale</source>
   <translation>比例尺</translation>
  </message>
  <message>
   <source>Scale of the case</source>
   <translation>查验单的比例尺</translation>
  </message>
  <message>
   <source>No</source>
   <translation>否</translation>
  </message>
  <message>
   <source>{millimetres:g} mm over {pixels:,.0f} pixels</source>
   <translation>{pixels:,.0f} 像素对应 {millimetres:g} mm</translation>
  </message>
  <message>
   <source>No leaf</source>
   <translation>无叶片</translation>
  </message>
  <message>
   <source>A polygon. Corners: {count:,}</source>
   <translation>多边形。顶点数：{count:,}</translation>
  </message>
  <message>
   <source>A point</source>
   <translation>点</translation>
  </message>
  <message>
   <source>A mask. Pixels: {count:,}</source>
   <translation>掩膜。像素数：{count:,}</translation>
  </message>
 </context>
 <context>
  <name>workflows/evaluate.py</name>
  <message>
   <source>There is nothing to score on. Give a folder that holds a folder for each label, or confirm finds that this model was not taught from.</source>
   <translation>没有可用于评分的内容。请指定一个按标签分设子文件夹的文件夹，或确认一些未用于此模型示教的检出物。</translation>
  </message>
 </context>
 <context>
  <name>workflows/evidence.py</name>
  <message>
   <source>{name} is also in case {reference}. It is stored once.</source>
   <translation>{name} 也在查验单 {reference} 中，只存储一份。</translation>
  </message>
  <message>
   <source>{name} is already in case {reference}, so it was not added again.</source>
   <translation>{name} 已在查验单 {reference} 中，因此未重复添加。</translation>
  </message>
  <message>
   <source>Add files</source>
   <translation>添加文件</translation>
  </message>
  <message>
   <source>the file changed while it was copied. Add it again.</source>
   <translation>文件在复制过程中发生了变化。请重新添加。</translation>
  </message>
  <message>
   <source>Adding the files was undone.</source>
   <translation>添加文件的操作已被撤销。</translation>
  </message>
  <message>
   <source>its case was withdrawn or undone. Add it to another.</source>
   <translation>其查验单已被撤回或撤销。请添加到其他查验单。</translation>
  </message>
 </context>
 <context>
  <name>workflows/examples.py</name>
  <message>
   <source>Leave out of teaching</source>
   <translation>不用于示教</translation>
  </message>
  <message>
   <source>Include in teaching</source>
   <translation>用于示教</translation>
  </message>
 </context>
 <context>
  <name>workflows/expert_help.py</name>
  <message>
   <source>Keep the name</source>
   <translation>保留名称</translation>
  </message>
 </context>
 <context>
  <name>workflows/exporting.py</name>
  <message>
   <source>Exported to {folder}. Finds: {finds}. Files: {files}.</source>
   <translation>已导出到 {folder}。检出物：{finds}。文件：{files}。</translation>
  </message>
  <message>
   <source>Could not write to {folder} ({reason}). Free space, or choose another folder.</source>
   <translation>无法写入 {folder}（{reason}）。请释放空间，或选择其他文件夹。</translation>
  </message>
  <message>
   <source>{folder} is inside the workspace. Export to a folder outside it.</source>
   <translation>{folder} 位于工作区之内。请导出到工作区之外的文件夹。</translation>
  </message>
  <message>
   <source>{folder} is not an empty folder. Give a new one, so that nothing is mixed.</source>
   <translation>{folder} 不是空文件夹。请指定新文件夹，以免内容混杂。</translation>
  </message>
 </context>
 <context>
  <name>workflows/finder_proof.py</name>
  <message>
   <source>It finds insects less well: AP50 falls from {old:.2f} to {new:.2f}.</source>
   <translation>昆虫检测变差：AP50 由 {old:.2f} 降至 {new:.2f}。</translation>
  </message>
  <message>
   <source>It names insects less well: AP50 falls from {old:.2f} to {new:.2f}.</source>
   <translation>昆虫定名变差：AP50 由 {old:.2f} 降至 {new:.2f}。</translation>
  </message>
 </context>
 <context>
  <name>workflows/finds.py</name>
  <message>
   <source>This find no longer exists. If it was undone, Redo brings it back.</source>
   <translation>此检出物已不存在。若是被撤销，可通过重做恢复。</translation>
  </message>
  <message>
   <source>A recording takes at most {limit:,} spans. Keep the surest, or cut it up.</source>
   <translation>一段录音最多可有 {limit:,} 个片段。请保留最确定的片段，或将录音分段。</translation>
  </message>
  <message>
   <source>Move a region</source>
   <translation>移动区域</translation>
  </message>
  <message>
   <source>Only a region can be moved. Draw one first.</source>
   <translation>只有区域才能移动。请先绘制一个。</translation>
  </message>
  <message>
   <source>Edit details</source>
   <translation>编辑信息</translation>
  </message>
  <message>
   <source>Reinstate</source>
   <translation>恢复</translation>
  </message>
  <message>
   <source>A photo's region is a box, and a recording's is a span of time.</source>
   <translation>照片的区域是矩形框，录音的区域是时间片段。</translation>
  </message>
  <message>
   <source>The span covers no part of the recording, which is {seconds:g} s long.</source>
   <translation>片段未覆盖录音的任何部分，录音长 {seconds:g} s。</translation>
  </message>
  <message>
   <source>The box covers no part of the photo. Draw it again.</source>
   <translation>矩形框未覆盖照片的任何部分。请重新绘制。</translation>
  </message>
 </context>
 <context>
  <name>workflows/importing.py</name>
  <message>
   <source>Added: {added}. Already there: {known}. Failed: {failed}.</source>
   <translation>已添加：{added}。原已存在：{known}。失败：{failed}。</translation>
  </message>
  <message>
   <source>{summary} New regions: {count}.</source>
   <translation>{summary}新区域：{count}。</translation>
  </message>
  <message>
   <source>{path} holds nothing to import.</source>
   <translation>{path} 中没有可导入的内容。</translation>
  </message>
  <message>
   <source>The annotations there were not read. To add them, import as {formats}.</source>
   <translation>未读取其中的标注。要添加标注，请按 {formats} 格式导入。</translation>
  </message>
  <message>
   <source>Loggers' exports inside a folder were not added: {files}. Add each as a file.</source>
   <translation>文件夹内的环境记录未添加：{files}。请逐个作为文件添加。</translation>
  </message>
  <message>
   <source>it has changed since the export. Copy it again, or clear its sha256.</source>
   <translation>导出后已被改动。请重新复制，或清空其 sha256。</translation>
  </message>
  <message>
   <source>Regions that were deleted here stay deleted: {count}.</source>
   <translation>本站已删除的区域保持删除：{count}。</translation>
  </message>
  <message>
   <source>Regions that were here with another shape keep their own: {count}.</source>
   <translation>本站已有但形状不同的区域保留原形状：{count}。</translation>
  </message>
  <message>
   <source>Cases and finds that were here with other details keep their own: {count}.</source>
   <translation>本站已有但信息不同的查验单和检出物保留原信息：{count}。</translation>
  </message>
  <message>
   <source>Finds that were here under another name now wait for an expert: {count}.</source>
   <translation>本站已有但名称不同的检出物现待专家确认：{count}。</translation>
  </message>
 </context>
 <context>
  <name>workflows/importing_names.py</name>
  <message>
   <source>its label and name differ ({names}). Clear one of them.</source>
   <translation>其 label 与 name 不一致（{names}）。请清空其中一个。</translation>
  </message>
  <message>
   <source>These classes name no taxon, so they gave their regions no name: {classes}.</source>
   <translation>这些类别不对应任何分类单元，因此其区域未获得名称：{classes}。</translation>
  </message>
  <message>
   <source>New names in the taxonomy: {names}. Merge any that are misspelt.</source>
   <translation>分类体系中的新名称：{names}。如有拼写错误，请合并。</translation>
  </message>
  <message>
   <source>These read “may be on the watch list” until given a family: {names}.</source>
   <translation>给出所属的科之前，这些名称将显示为“可能已列入关注名录”：{names}。</translation>
  </message>
 </context>
 <context>
  <name>workflows/languages.py</name>
  <message>
   <source>There is no translation for “{name}”. Choose one of: {codes}.</source>
   <translation>没有“{name}”的译文。请选择以下之一：{codes}。</translation>
  </message>
 </context>
 <context>
  <name>workflows/logs.py</name>
  <message>
   <source>{question} Add {options}.</source>
   <translation>{question}请加上 {options}。</translation>
  </message>
  <message>
   <source>the log is ambiguous.</source>
   <translation>环境记录有歧义。</translation>
  </message>
  <message>
   <source>{name} was added to case {reference}.</source>
   <translation>已将 {name} 添加到查验单 {reference}。</translation>
  </message>
  <message>
   <source>This case was withdrawn. To bring it back: pestloupe reinstate</source>
   <translation>此查验单已撤回。要恢复，请运行：pestloupe reinstate</translation>
  </message>
  <message>
   <source>To answer, drop it on the window, or use: pestloupe conditions log</source>
   <translation>要作答，请将其拖放到窗口中，或运行：pestloupe conditions log</translation>
  </message>
  <message>
   <source>This log no longer exists. If it was undone, Redo brings it back.</source>
   <translation>此环境记录已不存在。若是被撤销，可通过重做恢复。</translation>
  </message>
  <message>
   <source>Withdraw a log</source>
   <translation>撤回环境记录</translation>
  </message>
  <message>
   <source>Set a temperature limit</source>
   <translation>设置温度限值</translation>
  </message>
  <message>
   <source>{name}, probe {number}</source>
   <translation>{name}，探头 {number}</translation>
  </message>
  <message>
   <source>This file is no longer there. If it was undone, Redo brings it back.</source>
   <translation>此文件已不存在。若是被撤销，可通过重做恢复。</translation>
  </message>
 </context>
 <context>
  <name>workflows/merging.py</name>
  <message>
   <source>it has changed since its preview. Merge again.</source>
   <translation>预览之后已被改动。请重新合并。</translation>
  </message>
  <message>
   <source>it needs {size}, and the disk of {folder} has {free} free. Free some space.</source>
   <translation>需要 {size}，而 {folder} 所在磁盘仅剩 {free}。请释放空间。</translation>
  </message>
  <message>
   <source>it holds another version.</source>
   <translation>其中是另一个版本。</translation>
  </message>
  <message>
   <source>{cause} Or merge without its models.</source>
   <translation>{cause}也可以不接收其中的模型进行合并。</translation>
  </message>
 </context>
 <context>
  <name>workflows/merging_summary.py</name>
  <message>
   <source>“{field}” of {record}</source>
   <translation>{record} 的“{field}”</translation>
  </message>
  <message>
   <source>The description of {name} was changed at both stations. Its history keeps both.</source>
   <translation>两个站点都修改了 {name} 的描述。其历史会保留两个版本。</translation>
  </message>
  <message>
   <source>The taxon {old} is merged into {new}.</source>
   <translation>分类单元 {old} 并入 {new}。</translation>
  </message>
  <message>
   <source>The taxon {old} is renamed {new}.</source>
   <translation>分类单元 {old} 重命名为 {new}。</translation>
  </message>
 </context>
 <context>
  <name>workflows/models.py</name>
  <message>
   <source>Accuracy</source>
   <translation>准确率</translation>
  </message>
  <message>
   <source>Macro F1</source>
   <translation>宏平均 F1</translation>
  </message>
  <message>
   <source>Accuracy on unseen examples</source>
   <translation>在未见样例上的准确率</translation>
  </message>
  <message>
   <source>Accuracy on bundled labels</source>
   <translation>在内置标签上的准确率</translation>
  </message>
  <message>
   <source>mIoU of backdrop, leaf and damage</source>
   <translation>背景、叶片和受害部位的 mIoU</translation>
  </message>
  <message>
   <source>mIoU of lesions and the rest</source>
   <translation>病斑与其余部分的 mIoU</translation>
  </message>
  <message>
   <source>Error of the damaged share</source>
   <translation>受害比例的误差</translation>
  </message>
  <message>
   <source>AP50 with names</source>
   <translation>AP50（含名称）</translation>
  </message>
  <message>
   <source>Precision</source>
   <translation>精确率</translation>
  </message>
  <message>
   <source>Recall</source>
   <translation>召回率</translation>
  </message>
  <message>
   <source>Error of the count</source>
   <translation>计数误差</translation>
  </message>
  <message>
   <source>{names} and {count:,} more</source>
   <translation>{names} 及另外 {count:,} 个</translation>
  </message>
  <message>
   <source>“{title}” can't recognise labels that the active model knows: {names}.</source>
   <translation>“{title}”无法识别当前模型已知的标签：{names}。</translation>
  </message>
  <message>
   <source>When it was trained, “{title}” did worse than “{old}”. Its card has the figures.</source>
   <translation>训练时，“{title}”的表现不如“{old}”。具体数据见其模型卡。</translation>
  </message>
  <message>
   <source>There is no earlier model to go back to.</source>
   <translation>没有可回退到的更早模型。</translation>
  </message>
  <message>
   <source>its folder was renamed. Call it “{version}” again.</source>
   <translation>其文件夹已被重命名。请改回“{version}”。</translation>
  </message>
  <message>
   <source>Activate a model</source>
   <translation>启用模型</translation>
  </message>
 </context>
 <context>
  <name>workflows/models_files.py</name>
  <message>
   <source>{path} exists. Choose another name.</source>
   <translation>{path} 已存在。请另选名称。</translation>
  </message>
  <message>
   <source>a different model here has its version, “{version}”. Teach it again there.</source>
   <translation>本站另一个模型已使用其版本号“{version}”。请在原站点重新示教。</translation>
  </message>
  <message>
   <source>it belongs to the installation. Install Pestloupe again.</source>
   <translation>它属于安装程序的一部分。请重新安装 Pestloupe。</translation>
  </message>
  <message>
   <source>it claims the features of “{title}”, but works out others.</source>
   <translation>它声称使用“{title}”的特征，但算出的特征不同。</translation>
  </message>
 </context>
 <context>
  <name>workflows/models_names.py</name>
  <message>
   <source>it does not say what “{label}” stands for. Update Pestloupe, or get a new copy.</source>
   <translation>未说明“{label}”的含义。请更新 Pestloupe，或重新获取。</translation>
  </message>
 </context>
 <context>
  <name>workflows/outgrown.py</name>
  <message>
   <source>This release brings a newer model, {bundled}. The active one, {active}, was taught on an older one, and stays in use until its lessons are carried over.</source>
   <translation>此版本带有更新的模型 {bundled}。当前模型 {active} 是在旧模型上示教的，在迁移其示教成果之前将继续使用。</translation>
  </message>
 </context>
 <context>
  <name>workflows/packs.py</name>
  <message>
   <source>There is no model “{version}” here. Activate one from the list of models.</source>
   <translation>本站没有模型“{version}”。请从模型列表中启用一个。</translation>
  </message>
 </context>
 <context>
  <name>workflows/placing.py</name>
  <message>
   <source>{name} comes with the program, and its place can't be changed.</source>
   <translation>{name} 为程序内置，不能更改其分类位置。</translation>
  </message>
  <message>
   <source>{parent} can't hold {name}. Choose a higher taxon.</source>
   <translation>{parent} 不能包含 {name}。请选择更高的分类单元。</translation>
  </message>
 </context>
 <context>
  <name>workflows/readings.py</name>
  <message>
   <source>Its file states no time, so it can't be matched to a log.</source>
   <translation>其文件未记载时间，因此无法与环境记录匹配。</translation>
  </message>
  <message>
   <source>No log has a reading within {reach} of {time}, when it was taken.</source>
   <translation>在摄录时间 {time} 前后 {reach} 内，各环境记录均无读数。</translation>
  </message>
 </context>
 <context>
  <name>workflows/recording.py</name>
  <message>
   <source>A recording can last at most {hours} hours.</source>
   <translation>录音最长 {hours} 小时。</translation>
  </message>
  <message>
   <source>The recording ended early. {cause}</source>
   <translation>录音提前结束。{cause}</translation>
  </message>
  <message>
   <source>The sound was clipped in places.</source>
   <translation>部分声音已削波。</translation>
  </message>
  <message>
   <source>The microphone gave only silence.</source>
   <translation>麦克风没有传来任何声音。</translation>
  </message>
  <message>
   <source>{places} and {count:,} more places</source>
   <translation>{places} 及另外 {count:,} 处</translation>
  </message>
  <message>
   <source>Some frames were dropped near {places}.</source>
   <translation>{places} 附近丢失了一些帧。</translation>
  </message>
  <message>
   <source>About {frames:,.0f} frames ({seconds:.1f} s) were dropped near {places}.</source>
   <translation>{places} 附近丢失了约 {frames:,.0f} 帧（{seconds:.1f} s）。</translation>
  </message>
 </context>
 <context>
  <name>workflows/regions.py</name>
  <message>
   <source>A photo holds at most {limit:,} regions. Photograph it in parts.</source>
   <translation>一张照片最多 {limit:,} 个区域。请分块拍摄。</translation>
  </message>
  <message>
   <source>Resize a region</source>
   <translation>调整区域大小</translation>
  </message>
  <message>
   <source>Reshape a region</source>
   <translation>调整区域形状</translation>
  </message>
  <message>
   <source>Erase</source>
   <translation>擦除</translation>
  </message>
  <message>
   <source>Paint</source>
   <translation>涂画</translation>
  </message>
  <message>
   <source>Delete regions</source>
   <translation>删除区域</translation>
  </message>
  <message>
   <source>Accept regions</source>
   <translation>接受区域</translation>
  </message>
  <message>
   <source>This is for photos, and {name} is none.</source>
   <translation>此功能用于照片，而 {name} 不是照片。</translation>
  </message>
  <message>
   <source>This is for regions of a photo. Draw or select one first.</source>
   <translation>此功能用于照片中的区域。请先绘制或选择一个。</translation>
  </message>
  <message>
   <source>Nothing of the mask would be left at that size.</source>
   <translation>调到该大小后掩膜将完全消失。</translation>
  </message>
  <message>
   <source>The region covers no part of the photo. Draw it again.</source>
   <translation>区域未覆盖照片的任何部分。请重新绘制。</translation>
  </message>
 </context>
 <context>
  <name>workflows/regions_damage.py</name>
  <message>
   <source>Correct the damage</source>
   <translation>修正受害测量结果</translation>
  </message>
  <message>
   <source>Accept the damage</source>
   <translation>接受受害测量结果</translation>
  </message>
  <message>
   <source>Measure the damage first.</source>
   <translation>请先测量受害程度。</translation>
  </message>
  <message>
   <source>Clear the damage</source>
   <translation>清除受害测量结果</translation>
  </message>
 </context>
 <context>
  <name>workflows/regions_proposals.py</name>
  <message>
   <source>A threshold is a probability, from 0 to 1.</source>
   <translation>阈值是概率，范围为 0 至 1。</translation>
  </message>
  <message>
   <source>Change the threshold</source>
   <translation>更改阈值</translation>
  </message>
  <message>
   <source>Find the insects first. The threshold chooses among them.</source>
   <translation>请先检测昆虫。阈值用于从检测结果中筛选。</translation>
  </message>
 </context>
 <context>
  <name>workflows/report.py</name>
  <message>
   <source>Case {reference} was withdrawn. To bring it back: pestloupe reinstate</source>
   <translation>查验单 {reference} 已撤回。要恢复，请运行：pestloupe reinstate</translation>
  </message>
  <message>
   <source>{path} exists already. Choose another name, or replace it with --force.</source>
   <translation>{path} 已存在。请另选名称，或用 --force 替换。</translation>
  </message>
 </context>
 <context>
  <name>workflows/report_counts.py</name>
  <message>
   <source>{name}. Solid boxes were drawn or accepted by a person, and dashed ones are the model's. Thick red ones are on the watch list.</source>
   <translation>{name}。实线框由人工绘制或接受，虚线框由模型给出。红色粗框表示已列入关注名录。</translation>
  </message>
  <message>
   <source>The damage is tinted, and what lies outside a leaf is darkened.</source>
   <translation>受害部位已着色，叶片以外的部分已调暗。</translation>
  </message>
 </context>
 <context>
  <name>workflows/report_pictures.py</name>
  <message>
   <source>The stored copy of {name} no longer matches its hash, so it is not shown.</source>
   <translation>{name} 的存储副本与其哈希值已不符，因此不予显示。</translation>
  </message>
  <message>
   <source>The stored copy of {name} is missing or unreadable, so it is not shown.</source>
   <translation>{name} 的存储副本缺失或无法读取，因此不予显示。</translation>
  </message>
  <message>
   <source>Grad-CAM: where the model looked for its best candidate, {name}. Brighter counts more.</source>
   <translation>Grad-CAM：模型得出首选候选“{name}”时所关注的位置。越亮越重要。</translation>
  </message>
  <message>
   <source>Region of {name}: {width} by {height} pixels, from x {x}, y {y}</source>
   <translation>{name} 的区域：{width} × {height} 像素，起点 x {x}、y {y}</translation>
  </message>
  <message>
   <source>Spectrogram of {name}, {span}. {activity}</source>
   <translation>{name} 的声谱图，{span}。{activity}</translation>
  </message>
 </context>
 <context>
  <name>workflows/review.py</name>
  <message>
   <source>Group {number}  ·  {count:,} alike</source>
   <translation>第 {number} 组  ·  {count:,} 个相似</translation>
  </message>
 </context>
 <context>
  <name>workflows/safety.py</name>
  <message>
   <source>The active model “{name}” is missing. Add it again, or activate another.</source>
   <translation>当前模型“{name}”缺失。请重新添加，或启用其他模型。</translation>
  </message>
 </context>
 <context>
  <name>workflows/sensor_diagnosis.py</name>
  <message>
   <source>Without readings</source>
   <translation>不用读数</translation>
  </message>
 </context>
 <context>
  <name>workflows/settings.py</name>
  <message>
   <source>The workspace {folder} is not there. Connect its disk, or choose another workspace in Settings, or with: pestloupe settings</source>
   <translation>工作区 {folder} 不存在。请连接其磁盘，或在“设置”中选择其他工作区，也可运行：pestloupe settings</translation>
  </message>
  <message>
   <source>Threads must be from 1 to {cores} on this computer, or 0 for automatic.</source>
   <translation>本机的线程数必须为 1 至 {cores}，或设为 0 表示自动。</translation>
  </message>
  <message>
   <source>{folder} is inside the program, which an upgrade replaces. Choose another.</source>
   <translation>{folder} 位于程序目录之内，升级时会被替换。请另选一个。</translation>
  </message>
  <message>
   <source>{folder} holds other files. Choose a workspace, or an empty folder.</source>
   <translation>{folder} 中有其他文件。请选择工作区或空文件夹。</translation>
  </message>
 </context>
 <context>
  <name>workflows/sound_view.py</name>
  <message>
   <source>Linear</source>
   <translation>线性</translation>
  </message>
  <message>
   <source>Mel</source>
   <translation>梅尔</translation>
  </message>
  <message>
   <source>PLMS</source>
   <translation>PLMS</translation>
  </message>
  <message>
   <source>Wavelet</source>
   <translation>小波</translation>
  </message>
  <message>
   <source>S-transform</source>
   <translation>S 变换</translation>
  </message>
  <message>
   <source>Wigner-Ville</source>
   <translation>Wigner-Ville</translation>
  </message>
  <message>
   <source>Select at most {seconds:.1f} s, or a lower band, for this view.</source>
   <translation>此视图最多可选 {seconds:.1f} s，或请选择更低的频带。</translation>
  </message>
  <message>
   <source>The selection is too small for this view. Draw it again.</source>
   <translation>选区太小，无法用于此视图。请重新选择。</translation>
  </message>
 </context>
 <context>
  <name>workflows/span_tables.py</name>
  <message>
   <source>it is neither a Raven table nor an Audacity label file.</source>
   <translation>既不是 Raven 表，也不是 Audacity 标签文件。</translation>
  </message>
  <message>
   <source>it covers several recordings. Import their folder as Raven.</source>
   <translation>涉及多段录音。请按 Raven 格式导入其文件夹。</translation>
  </message>
  <message>
   <source>Import spans</source>
   <translation>导入片段</translation>
  </message>
 </context>
 <context>
  <name>workflows/specimen_diagnosis.py</name>
  <message>
   <source>It could not be diagnosed.</source>
   <translation>无法诊断。</translation>
  </message>
 </context>
 <context>
  <name>workflows/specimens.py</name>
  <message>
   <source>Mark as one specimen</source>
   <translation>标为同一标本</translation>
  </message>
  <message>
   <source>One specimen takes two or more finds of the same case.</source>
   <translation>同一标本需要同一查验单中的两个或更多检出物。</translation>
  </message>
  <message>
   <source>These finds have the specimen numbers {numbers}. Clear one of them first.</source>
   <translation>这些检出物的标本编号为 {numbers}。请先清除其中一个。</translation>
  </message>
  <message>
   <source>Accept for the specimen</source>
   <translation>为标本接受名称</translation>
  </message>
  <message>
   <source>One diagnosis takes at most {limit} finds, and this specimen has {count:,}.</source>
   <translation>一次诊断最多使用 {limit} 个检出物，而此标本有 {count:,} 个。</translation>
  </message>
 </context>
 <context>
  <name>workflows/station.py</name>
  <message>
   <source>Type your name, in at most {limit} characters. It signs your work.</source>
   <translation>请输入您的姓名，最多 {limit} 个字符，用于为您的工作署名。</translation>
  </message>
  <message>
   <source>Change a setting</source>
   <translation>更改设置</translation>
  </message>
 </context>
 <context>
  <name>workflows/takes.py</name>
  <message>
   <source>The recording is safe in {folder}, but not in a case yet. {cause} It will be added when Pestloupe next starts.</source>
   <translation>录音已安全保存在 {folder}，但尚未放入查验单。{cause}Pestloupe 下次启动时会将其添加。</translation>
  </message>
 </context>
 <context>
  <name>workflows/taxa.py</name>
  <message>
   <source>Add a name</source>
   <translation>添加名称</translation>
  </message>
  <message>
   <source>Merge taxa</source>
   <translation>合并分类单元</translation>
  </message>
 </context>
 <context>
  <name>workflows/teach.py</name>
  <message>
   <source>“{title}” grew from a model that isn't here. Activate another, then teach.</source>
   <translation>“{title}”源自本站没有的模型。请先启用其他模型再示教。</translation>
  </message>
  <message>
   <source>A name or the active model has changed since this was taught. Teach again.</source>
   <translation>本次示教之后，名称或当前模型已变更。请重新示教。</translation>
  </message>
  <message>
   <source>This release has replaced the model that “{title}” grew from. Carry its lessons over first, in the File menu or with: pestloupe models carry-over --activate</source>
   <translation>此版本已替换“{title}”所源自的模型。请先在“文件”菜单中迁移其示教成果，或运行：pestloupe models carry-over --activate</translation>
  </message>
  <message>
   <source>Nothing to teach yet. Names that wait for an expert: {count:,}. A station with no expert can teach from its inspectors' names.</source>
   <translation>暂无可示教的内容。待专家确认的名称：{count:,}。没有专家的站点可用检疫员所定的名称示教。</translation>
  </message>
  <message>
   <source>Nothing to teach yet. Confirm or correct some finds first.</source>
   <translation>暂无可示教的内容。请先确认或更正一些检出物。</translation>
  </message>
 </context>
 <context>
  <name>workflows/teach_pack.py</name>
  <message>
   <source>Taught by {author} from {count:,} examples, on top of {base}, whose card gives the sources, licences and limits. Each figure counts right top labels on examples that were held out by specimen, with a 95% interval. Old is {old}.</source>
   <translation>由 {author} 在 {base} 的基础上用 {count:,} 个样例示教，来源、许可证和局限见该模型的模型卡。各项数字统计的是按标本留出的样例中首选标签正确的情况，并附 95% 区间。旧模型为 {old}。</translation>
  </message>
  <message>
   <source>Old</source>
   <translation>旧模型</translation>
  </message>
 </context>
 <context>
  <name>workflows/teach_queue.py</name>
  <message>
   <source>All from one specimen. Add others, or it may learn only this one.</source>
   <translation>全部来自同一标本。请添加其他标本，否则模型可能只学会这一个。</translation>
  </message>
  <message>
   <source>Needs more examples: {count} more specimens would make it reliable.</source>
   <translation>需要更多样例：再增加 {count} 个标本才可靠。</translation>
  </message>
 </context>
 <context>
  <name>workflows/training_extra.py</name>
  <message>
   <source>This installer leaves out training, which needs PyTorch. Train on a computer that has Pestloupe from its source, and add the saved model here.</source>
   <translation>此安装包不含训练功能，训练需要 PyTorch。请在从源代码安装 Pestloupe 的计算机上训练，再把保存的模型添加到这里。</translation>
  </message>
  <message>
   <source>Training needs PyTorch, which is several gigabytes. To install it, run this in Pestloupe's source folder: {command}</source>
   <translation>训练需要 PyTorch，大小为数 GB。要安装，请在 Pestloupe 的源代码文件夹中运行：{command}</translation>
  </message>
 </context>
 <context>
  <name>workflows/watch_list_files.py</name>
  <message>
   <source>Several lists are called “{name}”. Give an id from: pestloupe watch list</source>
   <translation>有多个名录名为“{name}”。请给出 id，可运行以下命令查看：pestloupe watch list</translation>
  </message>
  <message>
   <source>No kept list is called “{name}”. See them with: pestloupe watch list</source>
   <translation>已保存的名录中没有“{name}”。要查看名录，请运行：pestloupe watch list</translation>
  </message>
 </context>
 <context>
  <name>workflows/watch_lists.py</name>
  <message>
   <source>Change the watch list</source>
   <translation>更换关注名录</translation>
  </message>
 </context>
 <context>
  <name>starter watch list</name>
  <message>
   <source>EU quarantine insects and mites (starter list)</source>
   <comment>term</comment>
   <translation>欧盟检疫性昆虫和螨类（初始名录）</translation>
  </message>
  <message>
   <source>Regulation (EU) 2019/2072, Annex II, parts A and B. Model-compiled: check it against the regulation.</source>
   <comment>term</comment>
   <translation>欧盟条例 (EU) 2019/2072 附件 II A、B 部分。由模型整理，请对照条例核对。</translation>
  </message>
  <message>
   <source>It names none of the 49 vectors of Xylella fastidiosa (Cicadomorpha), none of the 11 Margarodidae and only 11 of the 75 Tephritidae, so other members of those groups read “may be on the watch list”. It has no later amendments, protected-zone pests, emergency measures, pathogens, nematodes, molluscs or plants. Absence from it proves nothing.</source>
   <comment>term</comment>
   <translation>本名录未列出 Xylella fastidiosa 的 49 种传播介体（Cicadomorpha）和 11 种 Margarodidae 中的任何一种，75 种 Tephritidae 中也只列出 11 种，因此这些类群的其他成员显示为“可能已列入关注名录”。本名录不含后续修订、保护区有害生物、紧急措施、病原物、线虫、软体动物或植物。未列入本名录不能证明任何事。</translation>
  </message>
  <message>
   <source>non-European populations that carry viruses</source>
   <comment>term</comment>
   <translation>携带病毒的非欧洲种群</translation>
  </message>
  <message>
   <source>only 49 vectors of Xylella fastidiosa are meant, and this list lacks their names</source>
   <comment>term</comment>
   <translation>仅指 Xylella fastidiosa 的 49 种传播介体，本名录未收录其名称</translation>
  </message>
  <message>
   <source>only 11 species are meant, and this list lacks their names</source>
   <comment>term</comment>
   <translation>仅指其中 11 种，本名录未收录其名称</translation>
  </message>
  <message>
   <source>populations from outside Europe</source>
   <comment>term</comment>
   <translation>欧洲以外的种群</translation>
  </message>
  <message>
   <source>species from outside Europe</source>
   <comment>term</comment>
   <translation>欧洲以外的种</translation>
  </message>
  <message>
   <source>75 taxa are meant, and this list names only 11 of them</source>
   <comment>term</comment>
   <translation>指 75 个分类单元，本名录只列出其中 11 个</translation>
  </message>
 </context>
 <context>
  <name>labels</name>
  <message>
   <source>Amphipyra pyramidea or berbera</source>
   <comment>term</comment>
   <extracomment>Amphipyra</extracomment>
   <translation>Amphipyra pyramidea 或 berbera</translation>
  </message>
  <message>
   <source>Aplocera plagiata or efformata</source>
   <comment>term</comment>
   <extracomment>Aplocera</extracomment>
   <translation>Aplocera plagiata 或 efformata</translation>
  </message>
  <message>
   <source>Apple black rot</source>
   <comment>term</comment>
   <extracomment>Diplodia seriata</extracomment>
   <translation>苹果黑腐病</translation>
  </message>
  <message>
   <source>apple</source>
   <comment>term</comment>
   <translation>苹果</translation>
  </message>
  <message>
   <source>leaf</source>
   <comment>term</comment>
   <translation>叶片</translation>
  </message>
  <message>
   <source>Cedar apple rust on apple</source>
   <comment>term</comment>
   <extracomment>Gymnosporangium juniperi-virginianae</extracomment>
   <translation>苹果上的美洲苹果锈病</translation>
  </message>
  <message>
   <source>apple leaf</source>
   <comment>term</comment>
   <translation>苹果叶片</translation>
  </message>
  <message>
   <source>Apple scab</source>
   <comment>term</comment>
   <extracomment>Venturia inaequalis</extracomment>
   <translation>苹果黑星病</translation>
  </message>
  <message>
   <source>Armyworm, larva</source>
   <comment>term</comment>
   <extracomment>Noctuidae</extracomment>
   <translation>黏虫类，幼虫</translation>
  </message>
  <message>
   <source>Armyworm, moth</source>
   <comment>term</comment>
   <extracomment>Noctuidae</extracomment>
   <translation>黏虫类，成虫</translation>
  </message>
  <message>
   <source>wing</source>
   <comment>term</comment>
   <translation>翅</translation>
  </message>
  <message>
   <source>Bean angular leaf spot</source>
   <comment>term</comment>
   <extracomment>Pseudocercospora griseola</extracomment>
   <translation>菜豆角斑病</translation>
  </message>
  <message>
   <source>bean</source>
   <comment>term</comment>
   <translation>菜豆</translation>
  </message>
  <message>
   <source>Bean rust on leaves</source>
   <comment>term</comment>
   <extracomment>Uromyces appendiculatus</extracomment>
   <translation>菜豆锈病（叶片）</translation>
  </message>
  <message>
   <source>bean leaf</source>
   <comment>term</comment>
   <translation>菜豆叶片</translation>
  </message>
  <message>
   <source>Black gram anthracnose</source>
   <comment>term</comment>
   <extracomment>Colletotrichum</extracomment>
   <translation>黑吉豆炭疽病</translation>
  </message>
  <message>
   <source>black gram</source>
   <comment>term</comment>
   <translation>黑吉豆</translation>
  </message>
  <message>
   <source>black gram leaf</source>
   <comment>term</comment>
   <translation>黑吉豆叶片</translation>
  </message>
  <message>
   <source>Black gram leaf crinkle</source>
   <comment>term</comment>
   <extracomment>Viruses</extracomment>
   <translation>黑吉豆皱叶病</translation>
  </message>
  <message>
   <source>Black gram powdery mildew</source>
   <comment>term</comment>
   <extracomment>Erysiphaceae</extracomment>
   <translation>黑吉豆白粉病</translation>
  </message>
  <message>
   <source>Black gram yellow mosaic</source>
   <comment>term</comment>
   <extracomment>Begomovirus</extracomment>
   <translation>黑吉豆黄花叶病</translation>
  </message>
  <message>
   <source>Bug vibration call</source>
   <comment>term</comment>
   <extracomment>Heteroptera</extracomment>
   <translation>蝽类振动信号</translation>
  </message>
  <message>
   <source>song</source>
   <comment>term</comment>
   <translation>鸣声</translation>
  </message>
  <message>
   <source>Citrus black spot on fruit</source>
   <comment>term</comment>
   <extracomment>Phyllosticta citricarpa</extracomment>
   <translation>柑橘黑斑病（果实）</translation>
  </message>
  <message>
   <source>citrus</source>
   <comment>term</comment>
   <translation>柑橘</translation>
  </message>
  <message>
   <source>fruit</source>
   <comment>term</comment>
   <translation>果实</translation>
  </message>
  <message>
   <source>Citrus canker on fruit</source>
   <comment>term</comment>
   <extracomment>Xanthomonas citri</extracomment>
   <translation>柑橘溃疡病（果实）</translation>
  </message>
  <message>
   <source>Citrus greening (huanglongbing) on fruit</source>
   <comment>term</comment>
   <extracomment>Liberibacter</extracomment>
   <translation>柑橘黄龙病（果实）</translation>
  </message>
  <message>
   <source>citrus fruit</source>
   <comment>term</comment>
   <translation>柑橘果实</translation>
  </message>
  <message>
   <source>Citrus scab on fruit</source>
   <comment>term</comment>
   <extracomment>Elsinoe</extracomment>
   <translation>柑橘疮痂病（果实）</translation>
  </message>
  <message>
   <source>Citrus black spot on leaves</source>
   <comment>term</comment>
   <extracomment>Phyllosticta citricarpa</extracomment>
   <translation>柑橘黑斑病（叶片）</translation>
  </message>
  <message>
   <source>Citrus canker on leaves</source>
   <comment>term</comment>
   <extracomment>Xanthomonas citri</extracomment>
   <translation>柑橘溃疡病（叶片）</translation>
  </message>
  <message>
   <source>Citrus greening (huanglongbing) on leaves</source>
   <comment>term</comment>
   <extracomment>Liberibacter</extracomment>
   <translation>柑橘黄龙病（叶片）</translation>
  </message>
  <message>
   <source>citrus leaf</source>
   <comment>term</comment>
   <translation>柑橘叶片</translation>
  </message>
  <message>
   <source>Coffee Cercospora leaf spot</source>
   <comment>term</comment>
   <extracomment>Cercospora coffeicola</extracomment>
   <translation>咖啡褐斑病</translation>
  </message>
  <message>
   <source>coffee</source>
   <comment>term</comment>
   <translation>咖啡</translation>
  </message>
  <message>
   <source>coffee leaf</source>
   <comment>term</comment>
   <translation>咖啡叶片</translation>
  </message>
  <message>
   <source>Coffee leaf miner damage</source>
   <comment>term</comment>
   <extracomment>Leucoptera coffeella</extracomment>
   <translation>咖啡潜叶蛾为害状</translation>
  </message>
  <message>
   <source>Coffee Phoma leaf spot</source>
   <comment>term</comment>
   <extracomment>Didymellaceae</extracomment>
   <translation>咖啡茎点霉叶斑病</translation>
  </message>
  <message>
   <source>Coffee rust</source>
   <comment>term</comment>
   <extracomment>Hemileia vastatrix</extracomment>
   <translation>咖啡锈病</translation>
  </message>
  <message>
   <source>Maize grey leaf spot</source>
   <comment>term</comment>
   <extracomment>Cercospora</extracomment>
   <translation>玉米灰斑病</translation>
  </message>
  <message>
   <source>maize</source>
   <comment>term</comment>
   <translation>玉米</translation>
  </message>
  <message>
   <source>Maize common rust</source>
   <comment>term</comment>
   <extracomment>Puccinia sorghi</extracomment>
   <translation>玉米普通锈病</translation>
  </message>
  <message>
   <source>maize leaf</source>
   <comment>term</comment>
   <translation>玉米叶片</translation>
  </message>
  <message>
   <source>Maize northern leaf blight</source>
   <comment>term</comment>
   <extracomment>Exserohilum turcicum</extracomment>
   <translation>玉米大斑病</translation>
  </message>
  <message>
   <source>Epirrita autumnata, dilutata or christyi</source>
   <comment>term</comment>
   <extracomment>Epirrita</extracomment>
   <translation>Epirrita autumnata、dilutata 或 christyi</translation>
  </message>
  <message>
   <source>Hidden feeding</source>
   <comment>term</comment>
   <extracomment>Insecta</extracomment>
   <translation>隐蔽取食</translation>
  </message>
  <message>
   <source>feeding sounds</source>
   <comment>term</comment>
   <translation>取食声</translation>
  </message>
  <message>
   <source>Mesapamea sp.</source>
   <comment>term</comment>
   <extracomment>Mesapamea</extracomment>
   <translation>Mesapamea sp.</translation>
  </message>
  <message>
   <source>Noctua janthina or janthe</source>
   <comment>term</comment>
   <extracomment>Noctua</extracomment>
   <translation>Noctua janthina 或 janthe</translation>
  </message>
  <message>
   <source>labelled “not a pest”</source>
   <comment>term</comment>
   <translation>原标注为“not a pest”</translation>
  </message>
  <message>
   <source>Oligia latruncula, strigilis or versicolor</source>
   <comment>term</comment>
   <extracomment>Oligia</extracomment>
   <translation>Oligia latruncula、strigilis 或 versicolor</translation>
  </message>
  <message>
   <source>Citrus greening (huanglongbing) on orange leaves</source>
   <comment>term</comment>
   <extracomment>Liberibacter</extracomment>
   <translation>柑橘黄龙病（甜橙叶片）</translation>
  </message>
  <message>
   <source>orange</source>
   <comment>term</comment>
   <translation>甜橙</translation>
  </message>
  <message>
   <source>other vegetation</source>
   <comment>term</comment>
   <translation>其他植被</translation>
  </message>
  <message>
   <source>Platypleura cf. catenata</source>
   <comment>term</comment>
   <extracomment>Platypleura</extracomment>
   <translation>Platypleura cf. catenata</translation>
  </message>
  <message>
   <source>Platypleura sp. 04</source>
   <comment>term</comment>
   <extracomment>Platypleura</extracomment>
   <translation>Platypleura sp. 04</translation>
  </message>
  <message>
   <source>Platypleura sp. 10</source>
   <comment>term</comment>
   <extracomment>Platypleura</extracomment>
   <translation>Platypleura sp. 10</translation>
  </message>
  <message>
   <source>Platypleura sp. 11 cf. hirtipennis</source>
   <comment>term</comment>
   <extracomment>Platypleura</extracomment>
   <translation>Platypleura sp. 11 cf. hirtipennis</translation>
  </message>
  <message>
   <source>Platypleura sp. 12 cf. hirtipennis</source>
   <comment>term</comment>
   <extracomment>Platypleura</extracomment>
   <translation>Platypleura sp. 12 cf. hirtipennis</translation>
  </message>
  <message>
   <source>Platypleura sp. 13</source>
   <comment>term</comment>
   <extracomment>Platypleura</extracomment>
   <translation>Platypleura sp. 13</translation>
  </message>
  <message>
   <source>Rice bacterial leaf blight</source>
   <comment>term</comment>
   <extracomment>Xanthomonas oryzae pv. oryzae</extracomment>
   <translation>水稻白叶枯病</translation>
  </message>
  <message>
   <source>rice</source>
   <comment>term</comment>
   <translation>水稻</translation>
  </message>
  <message>
   <source>Rice blast</source>
   <comment>term</comment>
   <extracomment>Pyricularia oryzae</extracomment>
   <translation>稻瘟病</translation>
  </message>
  <message>
   <source>Rice brown spot</source>
   <comment>term</comment>
   <extracomment>Bipolaris oryzae</extracomment>
   <translation>水稻胡麻斑病</translation>
  </message>
  <message>
   <source>Rice leaf folder</source>
   <comment>term</comment>
   <extracomment>Cnaphalocrocis</extracomment>
   <translation>稻纵卷叶螟类</translation>
  </message>
  <message>
   <source>Rice stem borer</source>
   <comment>term</comment>
   <extracomment>Lepidoptera</extracomment>
   <translation>水稻螟虫</translation>
  </message>
  <message>
   <source>Slug</source>
   <comment>term</comment>
   <extracomment>Gastropoda</extracomment>
   <translation>蛞蝓</translation>
  </message>
  <message>
   <source>Snail</source>
   <comment>term</comment>
   <extracomment>Gastropoda</extracomment>
   <translation>蜗牛</translation>
  </message>
  <message>
   <source>strawberry leaf</source>
   <comment>term</comment>
   <translation>草莓叶片</translation>
  </message>
  <message>
   <source>strawberry</source>
   <comment>term</comment>
   <translation>草莓</translation>
  </message>
  <message>
   <source>Strawberry leaf scorch</source>
   <comment>term</comment>
   <extracomment>Diplocarpon earlianum</extracomment>
   <translation>草莓叶焦病</translation>
  </message>
  <message>
   <source>Thera variata or britannica</source>
   <comment>term</comment>
   <extracomment>Thera</extracomment>
   <translation>Thera variata 或 britannica</translation>
  </message>
  <message>
   <source>Tomato bacterial spot</source>
   <comment>term</comment>
   <extracomment>Xanthomonas</extracomment>
   <translation>番茄细菌性疮痂病</translation>
  </message>
  <message>
   <source>tomato</source>
   <comment>term</comment>
   <translation>番茄</translation>
  </message>
  <message>
   <source>Tomato early blight</source>
   <comment>term</comment>
   <extracomment>Alternaria</extracomment>
   <translation>番茄早疫病</translation>
  </message>
  <message>
   <source>tomato leaf</source>
   <comment>term</comment>
   <translation>番茄叶片</translation>
  </message>
  <message>
   <source>Tomato late blight</source>
   <comment>term</comment>
   <extracomment>Phytophthora infestans</extracomment>
   <translation>番茄晚疫病</translation>
  </message>
  <message>
   <source>Leaf miner damage on tomato</source>
   <comment>term</comment>
   <extracomment>Insecta</extracomment>
   <translation>番茄潜叶害虫为害状</translation>
  </message>
  <message>
   <source>Leaf mould on tomato</source>
   <comment>term</comment>
   <extracomment>Fulvia fulva</extracomment>
   <translation>番茄叶霉病</translation>
  </message>
  <message>
   <source>Tomato Septoria leaf spot</source>
   <comment>term</comment>
   <extracomment>Septoria lycopersici</extracomment>
   <translation>番茄斑枯病</translation>
  </message>
  <message>
   <source>Two-spotted spider mite damage on tomato</source>
   <comment>term</comment>
   <extracomment>Tetranychus urticae</extracomment>
   <translation>番茄二斑叶螨为害状</translation>
  </message>
  <message>
   <source>Tomato target spot</source>
   <comment>term</comment>
   <extracomment>Corynespora cassiicola</extracomment>
   <translation>番茄棒孢叶斑病</translation>
  </message>
  <message>
   <source>Tomato mosaic</source>
   <comment>term</comment>
   <extracomment>Tobamovirus tomatotessellati</extracomment>
   <translation>番茄花叶病</translation>
  </message>
  <message>
   <source>Tomato yellow leaf curl</source>
   <comment>term</comment>
   <extracomment>Begomovirus coheni</extracomment>
   <translation>番茄黄化曲叶病</translation>
  </message>
  <message>
   <source>Wingbeat</source>
   <comment>term</comment>
   <extracomment>Insecta</extracomment>
   <translation>振翅声</translation>
  </message>
  <message>
   <source>flight sounds</source>
   <comment>term</comment>
   <translation>飞行声</translation>
  </message>
 </context>
 <context>
  <name>common names of groups</name>
  <message>
   <source>animals</source>
   <comment>term</comment>
   <extracomment>Animalia</extracomment>
   <translation>动物界</translation>
  </message>
  <message>
   <source>arthropods</source>
   <comment>term</comment>
   <extracomment>Arthropoda</extracomment>
   <translation>节肢动物门</translation>
  </message>
  <message>
   <source>insects</source>
   <comment>term</comment>
   <extracomment>Insecta</extracomment>
   <translation>昆虫纲</translation>
  </message>
  <message>
   <source>moths and butterflies</source>
   <comment>term</comment>
   <extracomment>Lepidoptera</extracomment>
   <translation>鳞翅目</translation>
  </message>
  <message>
   <source>owlet moths</source>
   <comment>term</comment>
   <extracomment>Noctuidae</extracomment>
   <translation>夜蛾科</translation>
  </message>
  <message>
   <source>bollworms</source>
   <comment>term</comment>
   <extracomment>Helicoverpa</extracomment>
   <translation>铃夜蛾属</translation>
  </message>
  <message>
   <source>common rustics</source>
   <comment>term</comment>
   <extracomment>Mesapamea</extracomment>
   <translation>Mesapamea</translation>
  </message>
  <message>
   <source>geometer moths</source>
   <comment>term</comment>
   <extracomment>Geometridae</extracomment>
   <translation>尺蛾科</translation>
  </message>
  <message>
   <source>tiger, tussock and underwing moths</source>
   <comment>term</comment>
   <extracomment>Erebidae</extracomment>
   <translation>目夜蛾科</translation>
  </message>
  <message>
   <source>tiger moths and footmen</source>
   <comment>term</comment>
   <extracomment>Arctiinae</extracomment>
   <translation>灯蛾亚科</translation>
  </message>
  <message>
   <source>tussock moths</source>
   <comment>term</comment>
   <extracomment>Lymantriinae</extracomment>
   <translation>毒蛾亚科</translation>
  </message>
  <message>
   <source>fruit-piercing moths</source>
   <comment>term</comment>
   <extracomment>Eudocima</extracomment>
   <translation>艳叶夜蛾属</translation>
  </message>
  <message>
   <source>litter moths</source>
   <comment>term</comment>
   <extracomment>Herminiinae</extracomment>
   <translation>长须夜蛾亚科</translation>
  </message>
  <message>
   <source>tuft moths</source>
   <comment>term</comment>
   <extracomment>Nolidae</extracomment>
   <translation>瘤蛾科</translation>
  </message>
  <message>
   <source>prominent moths</source>
   <comment>term</comment>
   <extracomment>Notodontidae</extracomment>
   <translation>舟蛾科</translation>
  </message>
  <message>
   <source>hook-tips and lutestrings</source>
   <comment>term</comment>
   <extracomment>Drepanidae</extracomment>
   <translation>钩蛾科</translation>
  </message>
  <message>
   <source>hawk-moths</source>
   <comment>term</comment>
   <extracomment>Sphingidae</extracomment>
   <translation>天蛾科</translation>
  </message>
  <message>
   <source>emperor moths</source>
   <comment>term</comment>
   <extracomment>Saturniidae</extracomment>
   <translation>大蚕蛾科</translation>
  </message>
  <message>
   <source>slug moths</source>
   <comment>term</comment>
   <extracomment>Limacodidae</extracomment>
   <translation>刺蛾科</translation>
  </message>
  <message>
   <source>swift moths</source>
   <comment>term</comment>
   <extracomment>Hepialidae</extracomment>
   <translation>蝙蝠蛾科</translation>
  </message>
  <message>
   <source>lappet moths</source>
   <comment>term</comment>
   <extracomment>Lasiocampidae</extracomment>
   <translation>枯叶蛾科</translation>
  </message>
  <message>
   <source>grass moths</source>
   <comment>term</comment>
   <extracomment>Crambidae</extracomment>
   <translation>草螟科</translation>
  </message>
  <message>
   <source>eggplant borers</source>
   <comment>term</comment>
   <extracomment>Leucinodes</extracomment>
   <translation>Leucinodes</translation>
  </message>
  <message>
   <source>snout moths</source>
   <comment>term</comment>
   <extracomment>Pyralidae</extracomment>
   <translation>螟蛾科</translation>
  </message>
  <message>
   <source>leafroller moths</source>
   <comment>term</comment>
   <extracomment>Tortricidae</extracomment>
   <translation>卷蛾科</translation>
  </message>
  <message>
   <source>fruitworm moths</source>
   <comment>term</comment>
   <extracomment>Carposinidae</extracomment>
   <translation>蛀果蛾科</translation>
  </message>
  <message>
   <source>twirler moths</source>
   <comment>term</comment>
   <extracomment>Gelechiidae</extracomment>
   <translation>麦蛾科</translation>
  </message>
  <message>
   <source>diamondback moths</source>
   <comment>term</comment>
   <extracomment>Plutella</extracomment>
   <translation>菜蛾属</translation>
  </message>
  <message>
   <source>butterflies</source>
   <comment>term</comment>
   <extracomment>Papilionoidea</extracomment>
   <translation>凤蝶总科</translation>
  </message>
  <message>
   <source>whites and yellows</source>
   <comment>term</comment>
   <extracomment>Pieridae</extracomment>
   <translation>粉蝶科</translation>
  </message>
  <message>
   <source>cabbage whites</source>
   <comment>term</comment>
   <extracomment>Pieris</extracomment>
   <translation>粉蝶属</translation>
  </message>
  <message>
   <source>beetles</source>
   <comment>term</comment>
   <extracomment>Coleoptera</extracomment>
   <translation>鞘翅目</translation>
  </message>
  <message>
   <source>ladybirds</source>
   <comment>term</comment>
   <extracomment>Coccinellidae</extracomment>
   <translation>瓢虫科</translation>
  </message>
  <message>
   <source>blister beetles</source>
   <comment>term</comment>
   <extracomment>Meloidae</extracomment>
   <translation>芫菁科</translation>
  </message>
  <message>
   <source>chafers and scarabs</source>
   <comment>term</comment>
   <extracomment>Scarabaeidae</extracomment>
   <translation>金龟科</translation>
  </message>
  <message>
   <source>jewel beetles</source>
   <comment>term</comment>
   <extracomment>Buprestidae</extracomment>
   <translation>吉丁虫科</translation>
  </message>
  <message>
   <source>longhorn beetles</source>
   <comment>term</comment>
   <extracomment>Cerambycidae</extracomment>
   <translation>天牛科</translation>
  </message>
  <message>
   <source>sawyer beetles</source>
   <comment>term</comment>
   <extracomment>Monochamus</extracomment>
   <translation>墨天牛属</translation>
  </message>
  <message>
   <source>leaf beetles</source>
   <comment>term</comment>
   <extracomment>Chrysomelidae</extracomment>
   <translation>叶甲科</translation>
  </message>
  <message>
   <source>potato flea beetles</source>
   <comment>term</comment>
   <extracomment>Epitrix</extracomment>
   <translation>毛跳甲属</translation>
  </message>
  <message>
   <source>skin beetles</source>
   <comment>term</comment>
   <extracomment>Dermestidae</extracomment>
   <translation>皮蠹科</translation>
  </message>
  <message>
   <source>powderpost beetles</source>
   <comment>term</comment>
   <extracomment>Bostrichidae</extracomment>
   <translation>长蠹科</translation>
  </message>
  <message>
   <source>darkling beetles</source>
   <comment>term</comment>
   <extracomment>Tenebrionidae</extracomment>
   <translation>拟步甲科</translation>
  </message>
  <message>
   <source>ground beetles</source>
   <comment>term</comment>
   <extracomment>Carabidae</extracomment>
   <translation>步甲科</translation>
  </message>
  <message>
   <source>click beetles</source>
   <comment>term</comment>
   <extracomment>Elateridae</extracomment>
   <translation>叩甲科</translation>
  </message>
  <message>
   <source>sap beetles</source>
   <comment>term</comment>
   <extracomment>Nitidulidae</extracomment>
   <translation>露尾甲科</translation>
  </message>
  <message>
   <source>rove beetles</source>
   <comment>term</comment>
   <extracomment>Staphylinidae</extracomment>
   <translation>隐翅虫科</translation>
  </message>
  <message>
   <source>weevils</source>
   <comment>term</comment>
   <extracomment>Curculionoidea</extracomment>
   <translation>象甲总科</translation>
  </message>
  <message>
   <source>straight-snouted weevils</source>
   <comment>term</comment>
   <extracomment>Brentidae</extracomment>
   <translation>三锥象科</translation>
  </message>
  <message>
   <source>true weevils</source>
   <comment>term</comment>
   <extracomment>Curculionidae</extracomment>
   <translation>象甲科</translation>
  </message>
  <message>
   <source>bark and ambrosia beetles</source>
   <comment>term</comment>
   <extracomment>Scolytinae</extracomment>
   <translation>小蠹亚科</translation>
  </message>
  <message>
   <source>broad-nosed weevils</source>
   <comment>term</comment>
   <extracomment>Entiminae</extracomment>
   <translation>粗喙象亚科</translation>
  </message>
  <message>
   <source>ash weevils</source>
   <comment>term</comment>
   <extracomment>Myllocerus</extracomment>
   <translation>尖筒象属</translation>
  </message>
  <message>
   <source>Andean potato weevils</source>
   <comment>term</comment>
   <extracomment>Premnotrypes</extracomment>
   <translation>Premnotrypes</translation>
  </message>
  <message>
   <source>palm and grain weevils</source>
   <comment>term</comment>
   <extracomment>Dryophthorinae</extracomment>
   <translation>Dryophthorinae</translation>
  </message>
  <message>
   <source>flies</source>
   <comment>term</comment>
   <extracomment>Diptera</extracomment>
   <translation>双翅目</translation>
  </message>
  <message>
   <source>mosquitoes</source>
   <comment>term</comment>
   <extracomment>Culicidae</extracomment>
   <translation>蚊科</translation>
  </message>
  <message>
   <source>fungus gnats</source>
   <comment>term</comment>
   <extracomment>Sciaridae</extracomment>
   <translation>眼蕈蚊科</translation>
  </message>
  <message>
   <source>hoverflies</source>
   <comment>term</comment>
   <extracomment>Syrphidae</extracomment>
   <translation>食蚜蝇科</translation>
  </message>
  <message>
   <source>vinegar flies</source>
   <comment>term</comment>
   <extracomment>Drosophilidae</extracomment>
   <translation>果蝇科</translation>
  </message>
  <message>
   <source>gall midges</source>
   <comment>term</comment>
   <extracomment>Cecidomyiidae</extracomment>
   <translation>瘿蚊科</translation>
  </message>
  <message>
   <source>leaf-miner flies</source>
   <comment>term</comment>
   <extracomment>Agromyzidae</extracomment>
   <translation>潜蝇科</translation>
  </message>
  <message>
   <source>fruit flies</source>
   <comment>term</comment>
   <extracomment>Tephritidae</extracomment>
   <translation>实蝇科</translation>
  </message>
  <message>
   <source>true bugs, hoppers, aphids and scales</source>
   <comment>term</comment>
   <extracomment>Hemiptera</extracomment>
   <translation>半翅目</translation>
  </message>
  <message>
   <source>true bugs</source>
   <comment>term</comment>
   <extracomment>Heteroptera</extracomment>
   <translation>异翅亚目</translation>
  </message>
  <message>
   <source>stink bugs</source>
   <comment>term</comment>
   <extracomment>Pentatomidae</extracomment>
   <translation>蝽科</translation>
  </message>
  <message>
   <source>plant bugs</source>
   <comment>term</comment>
   <extracomment>Miridae</extracomment>
   <translation>盲蝽科</translation>
  </message>
  <message>
   <source>lace bugs</source>
   <comment>term</comment>
   <extracomment>Tingidae</extracomment>
   <translation>网蝽科</translation>
  </message>
  <message>
   <source>hoppers and cicadas</source>
   <comment>term</comment>
   <extracomment>Auchenorrhyncha</extracomment>
   <translation>头喙亚目</translation>
  </message>
  <message>
   <source>leafhoppers, spittlebugs and cicadas</source>
   <comment>term</comment>
   <extracomment>Cicadomorpha</extracomment>
   <translation>蝉次目</translation>
  </message>
  <message>
   <source>leafhoppers</source>
   <comment>term</comment>
   <extracomment>Cicadellidae</extracomment>
   <translation>叶蝉科</translation>
  </message>
  <message>
   <source>green rice leafhoppers</source>
   <comment>term</comment>
   <extracomment>Nephotettix</extracomment>
   <translation>黑尾叶蝉属</translation>
  </message>
  <message>
   <source>spittlebugs</source>
   <comment>term</comment>
   <extracomment>Aphrophoridae</extracomment>
   <translation>尖胸沫蝉科</translation>
  </message>
  <message>
   <source>froghoppers</source>
   <comment>term</comment>
   <extracomment>Cercopidae</extracomment>
   <translation>沫蝉科</translation>
  </message>
  <message>
   <source>cicadas</source>
   <comment>term</comment>
   <extracomment>Cicadidae</extracomment>
   <translation>蝉科</translation>
  </message>
  <message>
   <source>treehoppers</source>
   <comment>term</comment>
   <extracomment>Membracidae</extracomment>
   <translation>角蝉科</translation>
  </message>
  <message>
   <source>planthoppers</source>
   <comment>term</comment>
   <extracomment>Fulgoromorpha</extracomment>
   <translation>蜡蝉次目</translation>
  </message>
  <message>
   <source>delphacid planthoppers</source>
   <comment>term</comment>
   <extracomment>Delphacidae</extracomment>
   <translation>飞虱科</translation>
  </message>
  <message>
   <source>lanternflies</source>
   <comment>term</comment>
   <extracomment>Fulgoridae</extracomment>
   <translation>蜡蝉科</translation>
  </message>
  <message>
   <source>aphids, whiteflies, psyllids and scales</source>
   <comment>term</comment>
   <extracomment>Sternorrhyncha</extracomment>
   <translation>胸喙亚目</translation>
  </message>
  <message>
   <source>aphids</source>
   <comment>term</comment>
   <extracomment>Aphididae</extracomment>
   <translation>蚜科</translation>
  </message>
  <message>
   <source>phylloxerans</source>
   <comment>term</comment>
   <extracomment>Phylloxeridae</extracomment>
   <translation>根瘤蚜科</translation>
  </message>
  <message>
   <source>whiteflies</source>
   <comment>term</comment>
   <extracomment>Aleyrodidae</extracomment>
   <translation>粉虱科</translation>
  </message>
  <message>
   <source>psyllids</source>
   <comment>term</comment>
   <extracomment>Psylloidea</extracomment>
   <translation>木虱总科</translation>
  </message>
  <message>
   <source>scale insects</source>
   <comment>term</comment>
   <extracomment>Coccoidea</extracomment>
   <translation>蚧总科</translation>
  </message>
  <message>
   <source>soft scales</source>
   <comment>term</comment>
   <extracomment>Coccidae</extracomment>
   <translation>蚧科</translation>
  </message>
  <message>
   <source>armoured scales</source>
   <comment>term</comment>
   <extracomment>Diaspididae</extracomment>
   <translation>盾蚧科</translation>
  </message>
  <message>
   <source>ground pearls</source>
   <comment>term</comment>
   <extracomment>Margarodidae</extracomment>
   <translation>珠蚧科</translation>
  </message>
  <message>
   <source>mealybugs</source>
   <comment>term</comment>
   <extracomment>Pseudococcidae</extracomment>
   <translation>粉蚧科</translation>
  </message>
  <message>
   <source>root mealybugs</source>
   <comment>term</comment>
   <extracomment>Rhizoecinae</extracomment>
   <translation>根粉蚧亚科</translation>
  </message>
  <message>
   <source>thrips and allies</source>
   <comment>term</comment>
   <extracomment>Thysanoptera</extracomment>
   <translation>缨翅目</translation>
  </message>
  <message>
   <source>tube-tailed thrips</source>
   <comment>term</comment>
   <extracomment>Phlaeothripidae</extracomment>
   <translation>管蓟马科</translation>
  </message>
  <message>
   <source>common thrips</source>
   <comment>term</comment>
   <extracomment>Thripidae</extracomment>
   <translation>蓟马科</translation>
  </message>
  <message>
   <source>ants, bees, wasps and sawflies</source>
   <comment>term</comment>
   <extracomment>Hymenoptera</extracomment>
   <translation>膜翅目</translation>
  </message>
  <message>
   <source>bees</source>
   <comment>term</comment>
   <extracomment>Anthophila</extracomment>
   <translation>蜜蜂类</translation>
  </message>
  <message>
   <source>sawflies</source>
   <comment>term</comment>
   <extracomment>Symphyta</extracomment>
   <translation>广腰亚目</translation>
  </message>
  <message>
   <source>woodwasps</source>
   <comment>term</comment>
   <extracomment>Siricidae</extracomment>
   <translation>树蜂科</translation>
  </message>
  <message>
   <source>gall wasps</source>
   <comment>term</comment>
   <extracomment>Cynipidae</extracomment>
   <translation>瘿蜂科</translation>
  </message>
  <message>
   <source>ants</source>
   <comment>term</comment>
   <extracomment>Formicidae</extracomment>
   <translation>蚁科</translation>
  </message>
  <message>
   <source>wasps</source>
   <comment>term</comment>
   <extracomment>Vespidae</extracomment>
   <translation>胡蜂科</translation>
  </message>
  <message>
   <source>hornets</source>
   <comment>term</comment>
   <extracomment>Vespa</extracomment>
   <translation>胡蜂属</translation>
  </message>
  <message>
   <source>grasshoppers and crickets</source>
   <comment>term</comment>
   <extracomment>Orthoptera</extracomment>
   <translation>直翅目</translation>
  </message>
  <message>
   <source>grasshoppers</source>
   <comment>term</comment>
   <extracomment>Caelifera</extracomment>
   <translation>蝗亚目</translation>
  </message>
  <message>
   <source>locusts and short-horned grasshoppers</source>
   <comment>term</comment>
   <extracomment>Acrididae</extracomment>
   <translation>蝗科</translation>
  </message>
  <message>
   <source>crickets and bush-crickets</source>
   <comment>term</comment>
   <extracomment>Ensifera</extracomment>
   <translation>螽亚目</translation>
  </message>
  <message>
   <source>mole crickets</source>
   <comment>term</comment>
   <extracomment>Gryllotalpidae</extracomment>
   <translation>蝼蛄科</translation>
  </message>
  <message>
   <source>cockroaches and termites</source>
   <comment>term</comment>
   <extracomment>Blattodea</extracomment>
   <translation>蜚蠊目</translation>
  </message>
  <message>
   <source>earwigs</source>
   <comment>term</comment>
   <extracomment>Dermaptera</extracomment>
   <translation>革翅目</translation>
  </message>
  <message>
   <source>dragonflies and damselflies</source>
   <comment>term</comment>
   <extracomment>Odonata</extracomment>
   <translation>蜻蜓目</translation>
  </message>
  <message>
   <source>booklice and lice</source>
   <comment>term</comment>
   <extracomment>Psocodea</extracomment>
   <translation>啮虫目</translation>
  </message>
  <message>
   <source>arachnids</source>
   <comment>term</comment>
   <extracomment>Arachnida</extracomment>
   <translation>蛛形纲</translation>
  </message>
  <message>
   <source>spiders</source>
   <comment>term</comment>
   <extracomment>Araneae</extracomment>
   <translation>蜘蛛目</translation>
  </message>
  <message>
   <source>mites</source>
   <comment>term</comment>
   <extracomment>Acari</extracomment>
   <translation>蜱螨亚纲</translation>
  </message>
  <message>
   <source>gall mites</source>
   <comment>term</comment>
   <extracomment>Eriophyidae</extracomment>
   <translation>瘿螨科</translation>
  </message>
  <message>
   <source>flat mites</source>
   <comment>term</comment>
   <extracomment>Tenuipalpidae</extracomment>
   <translation>细须螨科</translation>
  </message>
  <message>
   <source>spider mites</source>
   <comment>term</comment>
   <extracomment>Tetranychidae</extracomment>
   <translation>叶螨科</translation>
  </message>
  <message>
   <source>molluscs</source>
   <comment>term</comment>
   <extracomment>Mollusca</extracomment>
   <translation>软体动物门</translation>
  </message>
  <message>
   <source>slugs and snails</source>
   <comment>term</comment>
   <extracomment>Gastropoda</extracomment>
   <translation>腹足纲</translation>
  </message>
  <message>
   <source>land snails and slugs</source>
   <comment>term</comment>
   <extracomment>Stylommatophora</extracomment>
   <translation>柄眼目</translation>
  </message>
  <message>
   <source>apple snails</source>
   <comment>term</comment>
   <extracomment>Pomacea</extracomment>
   <translation>福寿螺属</translation>
  </message>
  <message>
   <source>nematodes</source>
   <comment>term</comment>
   <extracomment>Nematoda</extracomment>
   <translation>线虫门</translation>
  </message>
  <message>
   <source>cyst nematodes</source>
   <comment>term</comment>
   <extracomment>Heteroderidae</extracomment>
   <translation>异皮线虫科</translation>
  </message>
  <message>
   <source>root-knot nematodes</source>
   <comment>term</comment>
   <extracomment>Meloidogyne</extracomment>
   <translation>根结线虫属</translation>
  </message>
  <message>
   <source>plants</source>
   <comment>term</comment>
   <extracomment>Plantae</extracomment>
   <translation>植物界</translation>
  </message>
  <message>
   <source>vascular plants</source>
   <comment>term</comment>
   <extracomment>Tracheophyta</extracomment>
   <translation>维管植物</translation>
  </message>
  <message>
   <source>monocots</source>
   <comment>term</comment>
   <extracomment>Liliopsida</extracomment>
   <translation>单子叶植物纲</translation>
  </message>
  <message>
   <source>grasses</source>
   <comment>term</comment>
   <extracomment>Poaceae</extracomment>
   <translation>禾本科</translation>
  </message>
  <message>
   <source>dicots</source>
   <comment>term</comment>
   <extracomment>Magnoliopsida</extracomment>
   <translation>双子叶植物纲</translation>
  </message>
  <message>
   <source>daisy family</source>
   <comment>term</comment>
   <extracomment>Asteraceae</extracomment>
   <translation>菊科</translation>
  </message>
  <message>
   <source>parthenium weeds</source>
   <comment>term</comment>
   <extracomment>Parthenium</extracomment>
   <translation>银胶菊属</translation>
  </message>
  <message>
   <source>cabbage family</source>
   <comment>term</comment>
   <extracomment>Brassicaceae</extracomment>
   <translation>十字花科</translation>
  </message>
  <message>
   <source>amaranth family</source>
   <comment>term</comment>
   <extracomment>Amaranthaceae</extracomment>
   <translation>苋科</translation>
  </message>
  <message>
   <source>pink family</source>
   <comment>term</comment>
   <extracomment>Caryophyllaceae</extracomment>
   <translation>石竹科</translation>
  </message>
  <message>
   <source>legumes</source>
   <comment>term</comment>
   <extracomment>Fabaceae</extracomment>
   <translation>豆科</translation>
  </message>
  <message>
   <source>palo verdes</source>
   <comment>term</comment>
   <extracomment>Parkinsonia</extracomment>
   <translation>扁轴木属</translation>
  </message>
  <message>
   <source>dogbane family</source>
   <comment>term</comment>
   <extracomment>Apocynaceae</extracomment>
   <translation>夹竹桃科</translation>
  </message>
  <message>
   <source>bedstraw family</source>
   <comment>term</comment>
   <extracomment>Rubiaceae</extracomment>
   <translation>茜草科</translation>
  </message>
  <message>
   <source>cranesbill family</source>
   <comment>term</comment>
   <extracomment>Geraniaceae</extracomment>
   <translation>牻牛儿苗科</translation>
  </message>
  <message>
   <source>broomrape family</source>
   <comment>term</comment>
   <extracomment>Orobanchaceae</extracomment>
   <translation>列当科</translation>
  </message>
  <message>
   <source>witchweeds</source>
   <comment>term</comment>
   <extracomment>Striga</extracomment>
   <translation>独脚金属</translation>
  </message>
  <message>
   <source>verbena family</source>
   <comment>term</comment>
   <extracomment>Verbenaceae</extracomment>
   <translation>马鞭草科</translation>
  </message>
  <message>
   <source>lantanas</source>
   <comment>term</comment>
   <extracomment>Lantana</extracomment>
   <translation>马缨丹属</translation>
  </message>
  <message>
   <source>snake weed</source>
   <comment>term</comment>
   <extracomment>Stachytarpheta</extracomment>
   <translation>假马鞭属</translation>
  </message>
  <message>
   <source>buckthorn family</source>
   <comment>term</comment>
   <extracomment>Rhamnaceae</extracomment>
   <translation>鼠李科</translation>
  </message>
  <message>
   <source>fungi</source>
   <comment>term</comment>
   <extracomment>Fungi</extracomment>
   <translation>真菌界</translation>
  </message>
  <message>
   <source>sac fungi</source>
   <comment>term</comment>
   <extracomment>Ascomycota</extracomment>
   <translation>子囊菌门</translation>
  </message>
  <message>
   <source>powdery mildews</source>
   <comment>term</comment>
   <extracomment>Erysiphaceae</extracomment>
   <translation>白粉菌科</translation>
  </message>
  <message>
   <source>anthracnose fungi</source>
   <comment>term</comment>
   <extracomment>Colletotrichum</extracomment>
   <translation>炭疽菌属</translation>
  </message>
  <message>
   <source>rust fungi</source>
   <comment>term</comment>
   <extracomment>Pucciniales</extracomment>
   <translation>柄锈菌目</translation>
  </message>
  <message>
   <source>water moulds and allies</source>
   <comment>term</comment>
   <extracomment>Chromista</extracomment>
   <translation>色藻界</translation>
  </message>
  <message>
   <source>water moulds</source>
   <comment>term</comment>
   <extracomment>Oomycota</extracomment>
   <translation>卵菌门</translation>
  </message>
  <message>
   <source>bacteria</source>
   <comment>term</comment>
   <extracomment>Bacteria</extracomment>
   <translation>细菌</translation>
  </message>
  <message>
   <source>huanglongbing and related bacteria</source>
   <comment>term</comment>
   <extracomment>Liberibacter</extracomment>
   <translation>韧皮部杆菌属</translation>
  </message>
  <message>
   <source>viruses</source>
   <comment>term</comment>
   <extracomment>Viruses</extracomment>
   <translation>病毒</translation>
  </message>
  <message>
   <source>crickets</source>
   <comment>term</comment>
   <extracomment>Gryllidae</extracomment>
   <translation>蟋蟀科</translation>
  </message>
  <message>
   <source>bush-crickets</source>
   <comment>term</comment>
   <extracomment>Tettigoniidae</extracomment>
   <translation>螽斯科</translation>
  </message>
  <message>
   <source>sword-tail and ground crickets</source>
   <comment>term</comment>
   <extracomment>Trigonidiidae</extracomment>
   <translation>蛉蟋科</translation>
  </message>
  <message>
   <source>tree crickets</source>
   <comment>term</comment>
   <extracomment>Oecanthidae</extracomment>
   <translation>树蟋科</translation>
  </message>
 </context>
 <context>
  <name>common names of species</name>
  <message>
   <source>dark spectacle</source>
   <comment>term</comment>
   <extracomment>Abrostola triplasia</extracomment>
   <translation>Abrostola triplasia</translation>
  </message>
  <message>
   <source>sycamore moth</source>
   <comment>term</comment>
   <extracomment>Acronicta aceris</extracomment>
   <translation>Acronicta aceris</translation>
  </message>
  <message>
   <source>miller moth</source>
   <comment>term</comment>
   <extracomment>Acronicta leporina</extracomment>
   <translation>Acronicta leporina</translation>
  </message>
  <message>
   <source>poplar grey</source>
   <comment>term</comment>
   <extracomment>Acronicta megacephala</extracomment>
   <translation>Acronicta megacephala</translation>
  </message>
  <message>
   <source>grey dagger</source>
   <comment>term</comment>
   <extracomment>Acronicta psi</extracomment>
   <translation>Acronicta psi</translation>
  </message>
  <message>
   <source>lunar underwing</source>
   <comment>term</comment>
   <extracomment>Agrochola lunosa</extracomment>
   <translation>Agrochola lunosa</translation>
  </message>
  <message>
   <source>yellow-line quaker</source>
   <comment>term</comment>
   <extracomment>Agrochola macilenta</extracomment>
   <translation>Agrochola macilenta</translation>
  </message>
  <message>
   <source>heart and dart</source>
   <comment>term</comment>
   <extracomment>Agrotis exclamationis</extracomment>
   <translation>警纹地老虎</translation>
  </message>
  <message>
   <source>black cutworm</source>
   <comment>term</comment>
   <extracomment>Agrotis ipsilon</extracomment>
   <translation>小地老虎</translation>
  </message>
  <message>
   <source>shuttle-shaped dart</source>
   <comment>term</comment>
   <extracomment>Agrotis puta</extracomment>
   <translation>Agrotis puta</translation>
  </message>
  <message>
   <source>turnip moth</source>
   <comment>term</comment>
   <extracomment>Agrotis segetum</extracomment>
   <translation>黄地老虎</translation>
  </message>
  <message>
   <source>copper underwing</source>
   <comment>term</comment>
   <extracomment>Amphipyra pyramidea</extracomment>
   <translation>果红裙杂夜蛾</translation>
  </message>
  <message>
   <source>Svensson's copper underwing</source>
   <comment>term</comment>
   <extracomment>Amphipyra berbera</extracomment>
   <translation>Amphipyra berbera</translation>
  </message>
  <message>
   <source>twin-spotted quaker</source>
   <comment>term</comment>
   <extracomment>Anorthoa munda</extracomment>
   <translation>Anorthoa munda</translation>
  </message>
  <message>
   <source>dark arches</source>
   <comment>term</comment>
   <extracomment>Apamea monoglypha</extracomment>
   <translation>Apamea monoglypha</translation>
  </message>
  <message>
   <source>slender brindle</source>
   <comment>term</comment>
   <extracomment>Apamea scolopacina</extracomment>
   <translation>Apamea scolopacina</translation>
  </message>
  <message>
   <source>silver Y</source>
   <comment>term</comment>
   <extracomment>Autographa gamma</extracomment>
   <translation>Autographa gamma</translation>
  </message>
  <message>
   <source>flame moth</source>
   <comment>term</comment>
   <extracomment>Axylia putris</extracomment>
   <translation>朽木夜蛾</translation>
  </message>
  <message>
   <source>pale mottled willow</source>
   <comment>term</comment>
   <extracomment>Caradrina clavipalpis</extracomment>
   <translation>Caradrina clavipalpis</translation>
  </message>
  <message>
   <source>treble lines</source>
   <comment>term</comment>
   <extracomment>Charanyca trigrammica</extracomment>
   <translation>Charanyca trigrammica</translation>
  </message>
  <message>
   <source>green garden looper</source>
   <comment>term</comment>
   <extracomment>Chrysodeixis eriosoma</extracomment>
   <translation>南方锞纹夜蛾</translation>
  </message>
  <message>
   <source>nut-tree tussock</source>
   <comment>term</comment>
   <extracomment>Colocasia coryli</extracomment>
   <translation>Colocasia coryli</translation>
  </message>
  <message>
   <source>red-headed chestnut</source>
   <comment>term</comment>
   <extracomment>Conistra erythrocephala</extracomment>
   <translation>Conistra erythrocephala</translation>
  </message>
  <message>
   <source>black-spotted chestnut</source>
   <comment>term</comment>
   <extracomment>Conistra rubiginosa</extracomment>
   <translation>Conistra rubiginosa</translation>
  </message>
  <message>
   <source>chestnut moth</source>
   <comment>term</comment>
   <extracomment>Conistra vaccinii</extracomment>
   <translation>Conistra vaccinii</translation>
  </message>
  <message>
   <source>lunar-spotted pinion</source>
   <comment>term</comment>
   <extracomment>Cosmia pyralina</extracomment>
   <translation>Cosmia pyralina</translation>
  </message>
  <message>
   <source>dun-bar</source>
   <comment>term</comment>
   <extracomment>Cosmia trapezina</extracomment>
   <translation>Cosmia trapezina</translation>
  </message>
  <message>
   <source>coronet moth</source>
   <comment>term</comment>
   <extracomment>Craniophora ligustri</extracomment>
   <translation>Craniophora ligustri</translation>
  </message>
  <message>
   <source>tree-lichen beauty</source>
   <comment>term</comment>
   <extracomment>Cryphia algae</extracomment>
   <translation>Cryphia algae</translation>
  </message>
  <message>
   <source>purple clay</source>
   <comment>term</comment>
   <extracomment>Diarsia brunnea</extracomment>
   <translation>Diarsia brunnea</translation>
  </message>
  <message>
   <source>rosy marbled</source>
   <comment>term</comment>
   <extracomment>Elaphria venustula</extracomment>
   <translation>Elaphria venustula</translation>
  </message>
  <message>
   <source>small angle shades</source>
   <comment>term</comment>
   <extracomment>Euplexia lucipara</extracomment>
   <translation>Euplexia lucipara</translation>
  </message>
  <message>
   <source>satellite moth</source>
   <comment>term</comment>
   <extracomment>Eupsilia transversa</extracomment>
   <translation>Eupsilia transversa</translation>
  </message>
  <message>
   <source>shears moth</source>
   <comment>term</comment>
   <extracomment>Hada plebeja</extracomment>
   <translation>Hada plebeja</translation>
  </message>
  <message>
   <source>cotton bollworm</source>
   <comment>term</comment>
   <extracomment>Helicoverpa armigera</extracomment>
   <translation>棉铃虫</translation>
  </message>
  <message>
   <source>corn earworm</source>
   <comment>term</comment>
   <extracomment>Helicoverpa zea</extracomment>
   <translation>谷实夜蛾</translation>
  </message>
  <message>
   <source>uncertain moth</source>
   <comment>term</comment>
   <extracomment>Hoplodrina octogenaria</extracomment>
   <translation>Hoplodrina octogenaria</translation>
  </message>
  <message>
   <source>bright-line brown-eye</source>
   <comment>term</comment>
   <extracomment>Lacanobia oleracea</extracomment>
   <translation>Lacanobia oleracea</translation>
  </message>
  <message>
   <source>cabbage moth</source>
   <comment>term</comment>
   <extracomment>Mamestra brassicae</extracomment>
   <translation>甘蓝夜蛾</translation>
  </message>
  <message>
   <source>cloaked minor</source>
   <comment>term</comment>
   <extracomment>Mesoligia furuncula</extracomment>
   <translation>Mesoligia furuncula</translation>
  </message>
  <message>
   <source>white-point</source>
   <comment>term</comment>
   <extracomment>Mythimna albipuncta</extracomment>
   <translation>Mythimna albipuncta</translation>
  </message>
  <message>
   <source>clay moth</source>
   <comment>term</comment>
   <extracomment>Mythimna ferrago</extracomment>
   <translation>Mythimna ferrago</translation>
  </message>
  <message>
   <source>smoky wainscot</source>
   <comment>term</comment>
   <extracomment>Mythimna impura</extracomment>
   <translation>Mythimna impura</translation>
  </message>
  <message>
   <source>L-album wainscot</source>
   <comment>term</comment>
   <extracomment>Mythimna l-album</extracomment>
   <translation>Mythimna l-album</translation>
  </message>
  <message>
   <source>oriental armyworm</source>
   <comment>term</comment>
   <extracomment>Mythimna separata</extracomment>
   <translation>黏虫</translation>
  </message>
  <message>
   <source>true armyworm</source>
   <comment>term</comment>
   <extracomment>Mythimna unipuncta</extracomment>
   <translation>一点黏虫</translation>
  </message>
  <message>
   <source>lesser yellow underwing</source>
   <comment>term</comment>
   <extracomment>Noctua comes</extracomment>
   <translation>Noctua comes</translation>
  </message>
  <message>
   <source>broad-bordered yellow underwing</source>
   <comment>term</comment>
   <extracomment>Noctua fimbriata</extracomment>
   <translation>Noctua fimbriata</translation>
  </message>
  <message>
   <source>least yellow underwing</source>
   <comment>term</comment>
   <extracomment>Noctua interjecta</extracomment>
   <translation>Noctua interjecta</translation>
  </message>
  <message>
   <source>lesser broad-bordered yellow underwing</source>
   <comment>term</comment>
   <extracomment>Noctua janthe</extracomment>
   <translation>Noctua janthe</translation>
  </message>
  <message>
   <source>Langmaid's yellow underwing</source>
   <comment>term</comment>
   <extracomment>Noctua janthina</extracomment>
   <translation>Noctua janthina</translation>
  </message>
  <message>
   <source>large yellow underwing</source>
   <comment>term</comment>
   <extracomment>Noctua pronuba</extracomment>
   <translation>模夜蛾</translation>
  </message>
  <message>
   <source>flame shoulder</source>
   <comment>term</comment>
   <extracomment>Ochropleura plecta</extracomment>
   <translation>Ochropleura plecta</translation>
  </message>
  <message>
   <source>tawny marbled minor</source>
   <comment>term</comment>
   <extracomment>Oligia latruncula</extracomment>
   <translation>Oligia latruncula</translation>
  </message>
  <message>
   <source>marbled minor</source>
   <comment>term</comment>
   <extracomment>Oligia strigilis</extracomment>
   <translation>Oligia strigilis</translation>
  </message>
  <message>
   <source>rufous minor</source>
   <comment>term</comment>
   <extracomment>Oligia versicolor</extracomment>
   <translation>Oligia versicolor</translation>
  </message>
  <message>
   <source>Hebrew character</source>
   <comment>term</comment>
   <extracomment>Orthosia gothica</extracomment>
   <translation>Orthosia gothica</translation>
  </message>
  <message>
   <source>angle shades</source>
   <comment>term</comment>
   <extracomment>Phlogophora meticulosa</extracomment>
   <translation>Phlogophora meticulosa</translation>
  </message>
  <message>
   <source>grey arches</source>
   <comment>term</comment>
   <extracomment>Polia nebulosa</extracomment>
   <translation>Polia nebulosa</translation>
  </message>
  <message>
   <source>southern armyworm</source>
   <comment>term</comment>
   <extracomment>Spodoptera eridania</extracomment>
   <translation>南方灰翅夜蛾</translation>
  </message>
  <message>
   <source>beet armyworm</source>
   <comment>term</comment>
   <extracomment>Spodoptera exigua</extracomment>
   <translation>甜菜夜蛾</translation>
  </message>
  <message>
   <source>fall armyworm</source>
   <comment>term</comment>
   <extracomment>Spodoptera frugiperda</extracomment>
   <translation>草地贪夜蛾</translation>
  </message>
  <message>
   <source>African cotton leafworm</source>
   <comment>term</comment>
   <extracomment>Spodoptera littoralis</extracomment>
   <translation>海灰翅夜蛾</translation>
  </message>
  <message>
   <source>taro caterpillar</source>
   <comment>term</comment>
   <extracomment>Spodoptera litura</extracomment>
   <translation>斜纹夜蛾</translation>
  </message>
  <message>
   <source>brick moth</source>
   <comment>term</comment>
   <extracomment>Sunira circellaris</extracomment>
   <translation>Sunira circellaris</translation>
  </message>
  <message>
   <source>feathered gothic</source>
   <comment>term</comment>
   <extracomment>Tholera decimalis</extracomment>
   <translation>Tholera decimalis</translation>
  </message>
  <message>
   <source>orache moth</source>
   <comment>term</comment>
   <extracomment>Trachea atriplicis</extracomment>
   <translation>陌夜蛾</translation>
  </message>
  <message>
   <source>cabbage looper</source>
   <comment>term</comment>
   <extracomment>Trichoplusia ni</extracomment>
   <translation>粉纹夜蛾</translation>
  </message>
  <message>
   <source>dotted clay</source>
   <comment>term</comment>
   <extracomment>Xestia baja</extracomment>
   <translation>Xestia baja</translation>
  </message>
  <message>
   <source>setaceous Hebrew character</source>
   <comment>term</comment>
   <extracomment>Xestia c-nigrum</extracomment>
   <translation>八字地老虎</translation>
  </message>
  <message>
   <source>double square-spot</source>
   <comment>term</comment>
   <extracomment>Xestia triangulum</extracomment>
   <translation>Xestia triangulum</translation>
  </message>
  <message>
   <source>square-spot rustic</source>
   <comment>term</comment>
   <extracomment>Xestia xanthographa</extracomment>
   <translation>Xestia xanthographa</translation>
  </message>
  <message>
   <source>early grey</source>
   <comment>term</comment>
   <extracomment>Xylocampa areola</extracomment>
   <translation>Xylocampa areola</translation>
  </message>
  <message>
   <source>scarce umber</source>
   <comment>term</comment>
   <extracomment>Agriopis aurantiaria</extracomment>
   <translation>Agriopis aurantiaria</translation>
  </message>
  <message>
   <source>mottled beauty</source>
   <comment>term</comment>
   <extracomment>Alcis repandata</extracomment>
   <translation>Alcis repandata</translation>
  </message>
  <message>
   <source>March moth</source>
   <comment>term</comment>
   <extracomment>Alsophila aescularia</extracomment>
   <translation>Alsophila aescularia</translation>
  </message>
  <message>
   <source>lesser treble-bar</source>
   <comment>term</comment>
   <extracomment>Aplocera efformata</extracomment>
   <translation>Aplocera efformata</translation>
  </message>
  <message>
   <source>treble-bar</source>
   <comment>term</comment>
   <extracomment>Aplocera plagiata</extracomment>
   <translation>Aplocera plagiata</translation>
  </message>
  <message>
   <source>small brindled beauty</source>
   <comment>term</comment>
   <extracomment>Apocheima hispidaria</extracomment>
   <translation>Apocheima hispidaria</translation>
  </message>
  <message>
   <source>small white wave</source>
   <comment>term</comment>
   <extracomment>Asthena albulata</extracomment>
   <translation>Asthena albulata</translation>
  </message>
  <message>
   <source>peppered moth</source>
   <comment>term</comment>
   <extracomment>Biston betularia</extracomment>
   <translation>桦尺蛾</translation>
  </message>
  <message>
   <source>oak beauty</source>
   <comment>term</comment>
   <extracomment>Biston strataria</extracomment>
   <translation>Biston strataria</translation>
  </message>
  <message>
   <source>common wave</source>
   <comment>term</comment>
   <extracomment>Cabera exanthemata</extracomment>
   <translation>Cabera exanthemata</translation>
  </message>
  <message>
   <source>common white wave</source>
   <comment>term</comment>
   <extracomment>Cabera pusaria</extracomment>
   <translation>Cabera pusaria</translation>
  </message>
  <message>
   <source>yellow shell</source>
   <comment>term</comment>
   <extracomment>Camptogramma bilineata</extracomment>
   <translation>Camptogramma bilineata</translation>
  </message>
  <message>
   <source>streak moth</source>
   <comment>term</comment>
   <extracomment>Chesias legatella</extracomment>
   <translation>Chesias legatella</translation>
  </message>
  <message>
   <source>red-green carpet</source>
   <comment>term</comment>
   <extracomment>Chloroclysta siterata</extracomment>
   <translation>Chloroclysta siterata</translation>
  </message>
  <message>
   <source>green carpet</source>
   <comment>term</comment>
   <extracomment>Colostygia pectinataria</extracomment>
   <translation>Colostygia pectinataria</translation>
  </message>
  <message>
   <source>purple bar</source>
   <comment>term</comment>
   <extracomment>Cosmorhoe ocellata</extracomment>
   <translation>Cosmorhoe ocellata</translation>
  </message>
  <message>
   <source>clay triple-lines</source>
   <comment>term</comment>
   <extracomment>Cyclophora linearia</extracomment>
   <translation>Cyclophora linearia</translation>
  </message>
  <message>
   <source>maiden's blush</source>
   <comment>term</comment>
   <extracomment>Cyclophora punctaria</extracomment>
   <translation>Cyclophora punctaria</translation>
  </message>
  <message>
   <source>satin beauty</source>
   <comment>term</comment>
   <extracomment>Deileptenia ribeata</extracomment>
   <translation>Deileptenia ribeata</translation>
  </message>
  <message>
   <source>small phoenix</source>
   <comment>term</comment>
   <extracomment>Ecliptopera silaceata</extracomment>
   <translation>Ecliptopera silaceata</translation>
  </message>
  <message>
   <source>engrailed moth</source>
   <comment>term</comment>
   <extracomment>Ectropis crepuscularia</extracomment>
   <translation>Ectropis crepuscularia</translation>
  </message>
  <message>
   <source>dusky thorn</source>
   <comment>term</comment>
   <extracomment>Ennomos fuscantaria</extracomment>
   <translation>Ennomos fuscantaria</translation>
  </message>
  <message>
   <source>autumnal moth</source>
   <comment>term</comment>
   <extracomment>Epirrita autumnata</extracomment>
   <translation>Epirrita autumnata</translation>
  </message>
  <message>
   <source>pale November moth</source>
   <comment>term</comment>
   <extracomment>Epirrita christyi</extracomment>
   <translation>Epirrita christyi</translation>
  </message>
  <message>
   <source>November moth</source>
   <comment>term</comment>
   <extracomment>Epirrita dilutata</extracomment>
   <translation>Epirrita dilutata</translation>
  </message>
  <message>
   <source>mottled umber</source>
   <comment>term</comment>
   <extracomment>Erannis defoliaria</extracomment>
   <translation>Erannis defoliaria</translation>
  </message>
  <message>
   <source>brindled pug</source>
   <comment>term</comment>
   <extracomment>Eupithecia abbreviata</extracomment>
   <translation>Eupithecia abbreviata</translation>
  </message>
  <message>
   <source>tawny speckled pug</source>
   <comment>term</comment>
   <extracomment>Eupithecia icterata</extracomment>
   <translation>Eupithecia icterata</translation>
  </message>
  <message>
   <source>bordered pug</source>
   <comment>term</comment>
   <extracomment>Eupithecia succenturiata</extracomment>
   <translation>Eupithecia succenturiata</translation>
  </message>
  <message>
   <source>dwarf pug</source>
   <comment>term</comment>
   <extracomment>Eupithecia tantillaria</extracomment>
   <translation>Eupithecia tantillaria</translation>
  </message>
  <message>
   <source>netted carpet</source>
   <comment>term</comment>
   <extracomment>Eustroma reticulata</extracomment>
   <translation>Eustroma reticulata</translation>
  </message>
  <message>
   <source>large emerald</source>
   <comment>term</comment>
   <extracomment>Geometra papilionaria</extracomment>
   <translation>蝶青尺蛾</translation>
  </message>
  <message>
   <source>double-striped pug</source>
   <comment>term</comment>
   <extracomment>Gymnoscelis rufifasciata</extracomment>
   <translation>Gymnoscelis rufifasciata</translation>
  </message>
  <message>
   <source>common emerald</source>
   <comment>term</comment>
   <extracomment>Hemithea aestivaria</extracomment>
   <translation>Hemithea aestivaria</translation>
  </message>
  <message>
   <source>fern moth</source>
   <comment>term</comment>
   <extracomment>Horisme tersata</extracomment>
   <translation>Horisme tersata</translation>
  </message>
  <message>
   <source>May highflyer</source>
   <comment>term</comment>
   <extracomment>Hydriomena impluviata</extracomment>
   <translation>Hydriomena impluviata</translation>
  </message>
  <message>
   <source>barred red</source>
   <comment>term</comment>
   <extracomment>Hylaea fasciaria</extracomment>
   <translation>Hylaea fasciaria</translation>
  </message>
  <message>
   <source>pale oak beauty</source>
   <comment>term</comment>
   <extracomment>Hypomecis punctinalis</extracomment>
   <translation>Hypomecis punctinalis</translation>
  </message>
  <message>
   <source>riband wave</source>
   <comment>term</comment>
   <extracomment>Idaea aversata</extracomment>
   <translation>Idaea aversata</translation>
  </message>
  <message>
   <source>small fan-footed wave</source>
   <comment>term</comment>
   <extracomment>Idaea biselata</extracomment>
   <translation>Idaea biselata</translation>
  </message>
  <message>
   <source>single-dotted wave</source>
   <comment>term</comment>
   <extracomment>Idaea dimidiata</extracomment>
   <translation>Idaea dimidiata</translation>
  </message>
  <message>
   <source>small dusty wave</source>
   <comment>term</comment>
   <extracomment>Idaea seriata</extracomment>
   <translation>Idaea seriata</translation>
  </message>
  <message>
   <source>Devon carpet</source>
   <comment>term</comment>
   <extracomment>Lampropteryx otregiata</extracomment>
   <translation>Lampropteryx otregiata</translation>
  </message>
  <message>
   <source>water carpet</source>
   <comment>term</comment>
   <extracomment>Lampropteryx suffumata</extracomment>
   <translation>Lampropteryx suffumata</translation>
  </message>
  <message>
   <source>scorched carpet</source>
   <comment>term</comment>
   <extracomment>Ligdia adustata</extracomment>
   <translation>Ligdia adustata</translation>
  </message>
  <message>
   <source>clouded border</source>
   <comment>term</comment>
   <extracomment>Lomaspilis marginata</extracomment>
   <translation>Lomaspilis marginata</translation>
  </message>
  <message>
   <source>clouded silver</source>
   <comment>term</comment>
   <extracomment>Lomographa temerata</extracomment>
   <translation>Lomographa temerata</translation>
  </message>
  <message>
   <source>sharp-angled peacock</source>
   <comment>term</comment>
   <extracomment>Macaria alternata</extracomment>
   <translation>Macaria alternata</translation>
  </message>
  <message>
   <source>tawny-barred angle</source>
   <comment>term</comment>
   <extracomment>Macaria liturata</extracomment>
   <translation>Macaria liturata</translation>
  </message>
  <message>
   <source>peacock moth</source>
   <comment>term</comment>
   <extracomment>Macaria notata</extracomment>
   <translation>Macaria notata</translation>
  </message>
  <message>
   <source>pretty chalk carpet</source>
   <comment>term</comment>
   <extracomment>Melanthia procellata</extracomment>
   <translation>Melanthia procellata</translation>
  </message>
  <message>
   <source>winter moth</source>
   <comment>term</comment>
   <extracomment>Operophtera brumata</extracomment>
   <translation>冬尺蛾</translation>
  </message>
  <message>
   <source>brimstone moth</source>
   <comment>term</comment>
   <extracomment>Opisthograptis luteolata</extracomment>
   <translation>Opisthograptis luteolata</translation>
  </message>
  <message>
   <source>brindled white-spot</source>
   <comment>term</comment>
   <extracomment>Parectropis similaria</extracomment>
   <translation>Parectropis similaria</translation>
  </message>
  <message>
   <source>barberry carpet</source>
   <comment>term</comment>
   <extracomment>Pareulype berberata</extracomment>
   <translation>Pareulype berberata</translation>
  </message>
  <message>
   <source>willow beauty</source>
   <comment>term</comment>
   <extracomment>Peribatodes rhomboidaria</extracomment>
   <translation>Peribatodes rhomboidaria</translation>
  </message>
  <message>
   <source>small rivulet</source>
   <comment>term</comment>
   <extracomment>Perizoma alchemillata</extracomment>
   <translation>Perizoma alchemillata</translation>
  </message>
  <message>
   <source>brown silver-line</source>
   <comment>term</comment>
   <extracomment>Petrophora chlorosata</extracomment>
   <translation>Petrophora chlorosata</translation>
  </message>
  <message>
   <source>pale brindled beauty</source>
   <comment>term</comment>
   <extracomment>Phigalia pilosaria</extracomment>
   <translation>Phigalia pilosaria</translation>
  </message>
  <message>
   <source>banded pine carpet</source>
   <comment>term</comment>
   <extracomment>Pungeleria capreolaria</extracomment>
   <translation>Pungeleria capreolaria</translation>
  </message>
  <message>
   <source>sub-angled wave</source>
   <comment>term</comment>
   <extracomment>Scopula nigropunctata</extracomment>
   <translation>Scopula nigropunctata</translation>
  </message>
  <message>
   <source>spruce carpet</source>
   <comment>term</comment>
   <extracomment>Thera britannica</extracomment>
   <translation>Thera britannica</translation>
  </message>
  <message>
   <source>blood-vein</source>
   <comment>term</comment>
   <extracomment>Timandra comae</extracomment>
   <translation>Timandra comae</translation>
  </message>
  <message>
   <source>flame carpet</source>
   <comment>term</comment>
   <extracomment>Xanthorhoe designata</extracomment>
   <translation>Xanthorhoe designata</translation>
  </message>
  <message>
   <source>dark-barred twin-spot carpet</source>
   <comment>term</comment>
   <extracomment>Xanthorhoe ferrugata</extracomment>
   <translation>Xanthorhoe ferrugata</translation>
  </message>
  <message>
   <source>garden carpet</source>
   <comment>term</comment>
   <extracomment>Xanthorhoe fluctuata</extracomment>
   <translation>Xanthorhoe fluctuata</translation>
  </message>
  <message>
   <source>silver-ground carpet</source>
   <comment>term</comment>
   <extracomment>Xanthorhoe montanata</extracomment>
   <translation>Xanthorhoe montanata</translation>
  </message>
  <message>
   <source>garden tiger</source>
   <comment>term</comment>
   <extracomment>Arctia caja</extracomment>
   <translation>豹灯蛾</translation>
  </message>
  <message>
   <source>red-necked footman</source>
   <comment>term</comment>
   <extracomment>Atolmis rubricollis</extracomment>
   <translation>Atolmis rubricollis</translation>
  </message>
  <message>
   <source>four-dotted footman</source>
   <comment>term</comment>
   <extracomment>Cybosia mesomella</extracomment>
   <translation>Cybosia mesomella</translation>
  </message>
  <message>
   <source>scarce footman</source>
   <comment>term</comment>
   <extracomment>Eilema complana</extracomment>
   <translation>Eilema complana</translation>
  </message>
  <message>
   <source>buff footman</source>
   <comment>term</comment>
   <extracomment>Eilema depressa</extracomment>
   <translation>Eilema depressa</translation>
  </message>
  <message>
   <source>fall webworm</source>
   <comment>term</comment>
   <extracomment>Hyphantria cunea</extracomment>
   <translation>美国白蛾</translation>
  </message>
  <message>
   <source>buff ermine</source>
   <comment>term</comment>
   <extracomment>Spilarctia lutea</extracomment>
   <translation>Spilarctia lutea</translation>
  </message>
  <message>
   <source>white ermine</source>
   <comment>term</comment>
   <extracomment>Spilosoma lubricipeda</extracomment>
   <translation>Spilosoma lubricipeda</translation>
  </message>
  <message>
   <source>round-winged muslin</source>
   <comment>term</comment>
   <extracomment>Thumatha senex</extracomment>
   <translation>Thumatha senex</translation>
  </message>
  <message>
   <source>pale tussock</source>
   <comment>term</comment>
   <extracomment>Calliteara pudibunda</extracomment>
   <translation>丽毒蛾</translation>
  </message>
  <message>
   <source>spongy moth</source>
   <comment>term</comment>
   <extracomment>Lymantria dispar</extracomment>
   <translation>舞毒蛾</translation>
  </message>
  <message>
   <source>rosy spongy moth</source>
   <comment>term</comment>
   <extracomment>Lymantria mathura</extracomment>
   <translation>栎毒蛾</translation>
  </message>
  <message>
   <source>nun moth</source>
   <comment>term</comment>
   <extracomment>Lymantria monacha</extracomment>
   <translation>模毒蛾</translation>
  </message>
  <message>
   <source>red underwing</source>
   <comment>term</comment>
   <extracomment>Catocala nupta</extracomment>
   <translation>裳夜蛾</translation>
  </message>
  <message>
   <source>shaded fan-foot</source>
   <comment>term</comment>
   <extracomment>Herminia tarsicrinalis</extracomment>
   <translation>Herminia tarsicrinalis</translation>
  </message>
  <message>
   <source>fan-foot</source>
   <comment>term</comment>
   <extracomment>Herminia tarsipennalis</extracomment>
   <translation>Herminia tarsipennalis</translation>
  </message>
  <message>
   <source>straw dot</source>
   <comment>term</comment>
   <extracomment>Rivula sericealis</extracomment>
   <translation>Rivula sericealis</translation>
  </message>
  <message>
   <source>least black arches</source>
   <comment>term</comment>
   <extracomment>Nola confusalis</extracomment>
   <translation>Nola confusalis</translation>
  </message>
  <message>
   <source>oak nycteoline</source>
   <comment>term</comment>
   <extracomment>Nycteola revayana</extracomment>
   <translation>Nycteola revayana</translation>
  </message>
  <message>
   <source>green silver-lines</source>
   <comment>term</comment>
   <extracomment>Pseudoips prasinana</extracomment>
   <translation>Pseudoips prasinana</translation>
  </message>
  <message>
   <source>buff-tip</source>
   <comment>term</comment>
   <extracomment>Phalera bucephala</extracomment>
   <translation>圆掌舟蛾</translation>
  </message>
  <message>
   <source>lesser swallow prominent</source>
   <comment>term</comment>
   <extracomment>Pheosia gnoma</extracomment>
   <translation>Pheosia gnoma</translation>
  </message>
  <message>
   <source>pale prominent</source>
   <comment>term</comment>
   <extracomment>Pterostoma palpina</extracomment>
   <translation>Pterostoma palpina</translation>
  </message>
  <message>
   <source>coxcomb prominent</source>
   <comment>term</comment>
   <extracomment>Ptilodon capucina</extracomment>
   <translation>Ptilodon capucina</translation>
  </message>
  <message>
   <source>lobster moth</source>
   <comment>term</comment>
   <extracomment>Stauropus fagi</extracomment>
   <translation>苹蚁舟蛾</translation>
  </message>
  <message>
   <source>pine processionary</source>
   <comment>term</comment>
   <extracomment>Thaumetopoea pityocampa</extracomment>
   <translation>松异舟蛾</translation>
  </message>
  <message>
   <source>oak processionary</source>
   <comment>term</comment>
   <extracomment>Thaumetopoea processionea</extracomment>
   <translation>Thaumetopoea processionea</translation>
  </message>
  <message>
   <source>oak lutestring</source>
   <comment>term</comment>
   <extracomment>Cymatophorina diluta</extracomment>
   <translation>Cymatophorina diluta</translation>
  </message>
  <message>
   <source>buff arches</source>
   <comment>term</comment>
   <extracomment>Habrosyne pyritoides</extracomment>
   <translation>Habrosyne pyritoides</translation>
  </message>
  <message>
   <source>poplar lutestring</source>
   <comment>term</comment>
   <extracomment>Tethea or</extracomment>
   <translation>Tethea or</translation>
  </message>
  <message>
   <source>satin lutestring</source>
   <comment>term</comment>
   <extracomment>Tetheella fluctuosa</extracomment>
   <translation>Tetheella fluctuosa</translation>
  </message>
  <message>
   <source>peach blossom</source>
   <comment>term</comment>
   <extracomment>Thyatira batis</extracomment>
   <translation>波纹蛾</translation>
  </message>
  <message>
   <source>oak hook-tip</source>
   <comment>term</comment>
   <extracomment>Watsonalla binaria</extracomment>
   <translation>Watsonalla binaria</translation>
  </message>
  <message>
   <source>barred hook-tip</source>
   <comment>term</comment>
   <extracomment>Watsonalla cultraria</extracomment>
   <translation>Watsonalla cultraria</translation>
  </message>
  <message>
   <source>elephant hawk-moth</source>
   <comment>term</comment>
   <extracomment>Deilephila elpenor</extracomment>
   <translation>红天蛾</translation>
  </message>
  <message>
   <source>small elephant hawk-moth</source>
   <comment>term</comment>
   <extracomment>Deilephila porcellus</extracomment>
   <translation>Deilephila porcellus</translation>
  </message>
  <message>
   <source>poplar hawk-moth</source>
   <comment>term</comment>
   <extracomment>Laothoe populi</extracomment>
   <translation>Laothoe populi</translation>
  </message>
  <message>
   <source>tau emperor</source>
   <comment>term</comment>
   <extracomment>Aglia tau</extracomment>
   <translation>丁目大蚕蛾</translation>
  </message>
  <message>
   <source>festoon moth</source>
   <comment>term</comment>
   <extracomment>Apoda limacodes</extracomment>
   <translation>Apoda limacodes</translation>
  </message>
  <message>
   <source>orange swift</source>
   <comment>term</comment>
   <extracomment>Triodia sylvina</extracomment>
   <translation>Triodia sylvina</translation>
  </message>
  <message>
   <source>Siberian silk moth</source>
   <comment>term</comment>
   <extracomment>Dendrolimus sibiricus</extracomment>
   <translation>西伯利亚松毛虫</translation>
  </message>
  <message>
   <source>striped rice stem borer</source>
   <comment>term</comment>
   <extracomment>Chilo suppressalis</extracomment>
   <translation>二化螟</translation>
  </message>
  <message>
   <source>rice leaf roller</source>
   <comment>term</comment>
   <extracomment>Cnaphalocrocis medinalis</extracomment>
   <translation>稻纵卷叶螟</translation>
  </message>
  <message>
   <source>box tree moth</source>
   <comment>term</comment>
   <extracomment>Cydalima perspectalis</extracomment>
   <translation>黄杨绢野螟</translation>
  </message>
  <message>
   <source>cabbage webworm</source>
   <comment>term</comment>
   <extracomment>Hellula undalis</extracomment>
   <translation>菜螟</translation>
  </message>
  <message>
   <source>eggplant fruit and shoot borer</source>
   <comment>term</comment>
   <extracomment>Leucinodes orbonalis</extracomment>
   <translation>茄黄斑螟</translation>
  </message>
  <message>
   <source>tomato fruit borer</source>
   <comment>term</comment>
   <extracomment>Neoleucinodes elegantalis</extracomment>
   <translation>Neoleucinodes elegantalis</translation>
  </message>
  <message>
   <source>European corn borer</source>
   <comment>term</comment>
   <extracomment>Ostrinia nubilalis</extracomment>
   <translation>欧洲玉米螟</translation>
  </message>
  <message>
   <source>yellow rice stem borer</source>
   <comment>term</comment>
   <extracomment>Scirpophaga incertulas</extracomment>
   <translation>三化螟</translation>
  </message>
  <message>
   <source>pear fruit moth</source>
   <comment>term</comment>
   <extracomment>Acrobasis pyrivorella</extracomment>
   <translation>梨大食心虫</translation>
  </message>
  <message>
   <source>Mediterranean flour moth</source>
   <comment>term</comment>
   <extracomment>Ephestia kuehniella</extracomment>
   <translation>地中海粉螟</translation>
  </message>
  <message>
   <source>Indian meal moth</source>
   <comment>term</comment>
   <extracomment>Plodia interpunctella</extracomment>
   <translation>印度谷螟</translation>
  </message>
  <message>
   <source>western blackheaded budworm</source>
   <comment>term</comment>
   <extracomment>Acleris gloverana</extracomment>
   <translation>Acleris gloverana</translation>
  </message>
  <message>
   <source>yellowheaded fireworm</source>
   <comment>term</comment>
   <extracomment>Acleris minuta</extracomment>
   <translation>Acleris minuta</translation>
  </message>
  <message>
   <source>oak leaftier</source>
   <comment>term</comment>
   <extracomment>Acleris semipurpurana</extracomment>
   <translation>Acleris semipurpurana</translation>
  </message>
  <message>
   <source>eastern blackheaded budworm</source>
   <comment>term</comment>
   <extracomment>Acleris variana</extracomment>
   <translation>Acleris variana</translation>
  </message>
  <message>
   <source>large aspen tortrix</source>
   <comment>term</comment>
   <extracomment>Choristoneura conflictana</extracomment>
   <translation>Choristoneura conflictana</translation>
  </message>
  <message>
   <source>eastern spruce budworm</source>
   <comment>term</comment>
   <extracomment>Choristoneura fumiferana</extracomment>
   <translation>云杉色卷蛾</translation>
  </message>
  <message>
   <source>sugar pine tortrix</source>
   <comment>term</comment>
   <extracomment>Choristoneura lambertiana</extracomment>
   <translation>Choristoneura lambertiana</translation>
  </message>
  <message>
   <source>western spruce budworm</source>
   <comment>term</comment>
   <extracomment>Choristoneura occidentalis</extracomment>
   <translation>Choristoneura occidentalis</translation>
  </message>
  <message>
   <source>two-year-cycle budworm</source>
   <comment>term</comment>
   <extracomment>Choristoneura occidentalis biennis</extracomment>
   <translation>Choristoneura occidentalis biennis</translation>
  </message>
  <message>
   <source>spotted fireworm</source>
   <comment>term</comment>
   <extracomment>Choristoneura parallela</extracomment>
   <translation>Choristoneura parallela</translation>
  </message>
  <message>
   <source>jack pine budworm</source>
   <comment>term</comment>
   <extracomment>Choristoneura pinus</extracomment>
   <translation>Choristoneura pinus</translation>
  </message>
  <message>
   <source>Modoc budworm</source>
   <comment>term</comment>
   <extracomment>Choristoneura retiniana</extracomment>
   <translation>Choristoneura retiniana</translation>
  </message>
  <message>
   <source>obliquebanded leafroller</source>
   <comment>term</comment>
   <extracomment>Choristoneura rosaceana</extracomment>
   <translation>蔷薇斜条卷叶蛾</translation>
  </message>
  <message>
   <source>codling moth</source>
   <comment>term</comment>
   <extracomment>Cydia pomonella</extracomment>
   <translation>苹果蠹蛾</translation>
  </message>
  <message>
   <source>light brown apple moth</source>
   <comment>term</comment>
   <extracomment>Epiphyas postvittana</extracomment>
   <translation>苹淡褐卷蛾</translation>
  </message>
  <message>
   <source>Manchurian fruit moth</source>
   <comment>term</comment>
   <extracomment>Grapholita inopinata</extracomment>
   <translation>苹小食心虫</translation>
  </message>
  <message>
   <source>oriental fruit moth</source>
   <comment>term</comment>
   <extracomment>Grapholita molesta</extracomment>
   <translation>梨小食心虫</translation>
  </message>
  <message>
   <source>cherry fruitworm</source>
   <comment>term</comment>
   <extracomment>Grapholita packardi</extracomment>
   <translation>樱小卷蛾</translation>
  </message>
  <message>
   <source>lesser appleworm</source>
   <comment>term</comment>
   <extracomment>Grapholita prunivora</extracomment>
   <translation>杏小卷蛾</translation>
  </message>
  <message>
   <source>European grapevine moth</source>
   <comment>term</comment>
   <extracomment>Lobesia botrana</extracomment>
   <translation>葡萄花翅小卷蛾</translation>
  </message>
  <message>
   <source>false codling moth</source>
   <comment>term</comment>
   <extracomment>Thaumatotibia leucotreta</extracomment>
   <translation>苹果异形小卷蛾</translation>
  </message>
  <message>
   <source>peach fruit moth</source>
   <comment>term</comment>
   <extracomment>Carposina sasakii</extracomment>
   <translation>桃小食心虫</translation>
  </message>
  <message>
   <source>tomato pinworm</source>
   <comment>term</comment>
   <extracomment>Keiferia lycopersicella</extracomment>
   <translation>Keiferia lycopersicella</translation>
  </message>
  <message>
   <source>South American tomato moth</source>
   <comment>term</comment>
   <extracomment>Phthorimaea absoluta</extracomment>
   <translation>番茄潜叶蛾</translation>
  </message>
  <message>
   <source>potato tuber moth</source>
   <comment>term</comment>
   <extracomment>Phthorimaea operculella</extracomment>
   <translation>马铃薯块茎蛾</translation>
  </message>
  <message>
   <source>Guatemalan potato moth</source>
   <comment>term</comment>
   <extracomment>Tecia solanivora</extracomment>
   <translation>Tecia solanivora</translation>
  </message>
  <message>
   <source>diamondback moth</source>
   <comment>term</comment>
   <extracomment>Plutella xylostella</extracomment>
   <translation>小菜蛾</translation>
  </message>
  <message>
   <source>coffee leaf miner moth</source>
   <comment>term</comment>
   <extracomment>Leucoptera coffeella</extracomment>
   <translation>咖啡潜叶蛾</translation>
  </message>
  <message>
   <source>large white</source>
   <comment>term</comment>
   <extracomment>Pieris brassicae</extracomment>
   <translation>欧洲粉蝶</translation>
  </message>
  <message>
   <source>small white</source>
   <comment>term</comment>
   <extracomment>Pieris rapae</extracomment>
   <translation>菜粉蝶</translation>
  </message>
  <message>
   <source>harlequin ladybird</source>
   <comment>term</comment>
   <extracomment>Harmonia axyridis</extracomment>
   <translation>异色瓢虫</translation>
  </message>
  <message>
   <source>oriental beetle</source>
   <comment>term</comment>
   <extracomment>Exomala orientalis</extracomment>
   <translation>东方丽金龟</translation>
  </message>
  <message>
   <source>cockchafer</source>
   <comment>term</comment>
   <extracomment>Melolontha melolontha</extracomment>
   <translation>五月鳃金龟</translation>
  </message>
  <message>
   <source>coconut rhinoceros beetle</source>
   <comment>term</comment>
   <extracomment>Oryctes rhinoceros</extracomment>
   <translation>二疣犀甲</translation>
  </message>
  <message>
   <source>garden chafer</source>
   <comment>term</comment>
   <extracomment>Phyllopertha horticola</extracomment>
   <translation>庭园发丽金龟</translation>
  </message>
  <message>
   <source>Japanese beetle</source>
   <comment>term</comment>
   <extracomment>Popillia japonica</extracomment>
   <translation>日本金龟子</translation>
  </message>
  <message>
   <source>bronze birch borer</source>
   <comment>term</comment>
   <extracomment>Agrilus anxius</extracomment>
   <translation>Agrilus anxius</translation>
  </message>
  <message>
   <source>emerald ash borer</source>
   <comment>term</comment>
   <extracomment>Agrilus planipennis</extracomment>
   <translation>白蜡窄吉丁</translation>
  </message>
  <message>
   <source>citrus longhorn beetle</source>
   <comment>term</comment>
   <extracomment>Anoplophora chinensis</extracomment>
   <translation>星天牛</translation>
  </message>
  <message>
   <source>Asian longhorn beetle</source>
   <comment>term</comment>
   <extracomment>Anoplophora glabripennis</extracomment>
   <translation>光肩星天牛</translation>
  </message>
  <message>
   <source>apple stem borer</source>
   <comment>term</comment>
   <extracomment>Apriona cinerea</extracomment>
   <translation>Apriona cinerea</translation>
  </message>
  <message>
   <source>mulberry longhorn beetle</source>
   <comment>term</comment>
   <extracomment>Apriona germari</extracomment>
   <translation>桑天牛</translation>
  </message>
  <message>
   <source>red-necked longhorn beetle</source>
   <comment>term</comment>
   <extracomment>Aromia bungii</extracomment>
   <translation>桃红颈天牛</translation>
  </message>
  <message>
   <source>musk beetle</source>
   <comment>term</comment>
   <extracomment>Aromia moschata</extracomment>
   <translation>杨红颈天牛</translation>
  </message>
  <message>
   <source>house longhorn beetle</source>
   <comment>term</comment>
   <extracomment>Hylotrupes bajulus</extracomment>
   <translation>家天牛</translation>
  </message>
  <message>
   <source>oak longhorn beetle</source>
   <comment>term</comment>
   <extracomment>Massicus raddei</extracomment>
   <translation>栗山天牛</translation>
  </message>
  <message>
   <source>Japanese pine sawyer</source>
   <comment>term</comment>
   <extracomment>Monochamus alternatus</extracomment>
   <translation>松墨天牛</translation>
  </message>
  <message>
   <source>pine sawyer</source>
   <comment>term</comment>
   <extracomment>Monochamus galloprovincialis</extracomment>
   <translation>樟子松墨天牛</translation>
  </message>
  <message>
   <source>lemon tree borer</source>
   <comment>term</comment>
   <extracomment>Oemona hirta</extracomment>
   <translation>Oemona hirta</translation>
  </message>
  <message>
   <source>roundheaded apple tree borer</source>
   <comment>term</comment>
   <extracomment>Saperda candida</extracomment>
   <translation>Saperda candida</translation>
  </message>
  <message>
   <source>velvet longhorn beetle</source>
   <comment>term</comment>
   <extracomment>Trichoferus campestris</extracomment>
   <translation>家茸天牛</translation>
  </message>
  <message>
   <source>city longhorn beetle</source>
   <comment>term</comment>
   <extracomment>Trirachys sartus</extracomment>
   <translation>Trirachys sartus</translation>
  </message>
  <message>
   <source>cowpea seed beetle</source>
   <comment>term</comment>
   <extracomment>Callosobruchus maculatus</extracomment>
   <translation>四纹豆象</translation>
  </message>
  <message>
   <source>northern corn rootworm</source>
   <comment>term</comment>
   <extracomment>Diabrotica barberi</extracomment>
   <translation>Diabrotica barberi</translation>
  </message>
  <message>
   <source>spotted cucumber beetle</source>
   <comment>term</comment>
   <extracomment>Diabrotica undecimpunctata howardi</extracomment>
   <translation>Diabrotica undecimpunctata howardi</translation>
  </message>
  <message>
   <source>western spotted cucumber beetle</source>
   <comment>term</comment>
   <extracomment>Diabrotica undecimpunctata undecimpunctata</extracomment>
   <translation>Diabrotica undecimpunctata undecimpunctata</translation>
  </message>
  <message>
   <source>western corn rootworm</source>
   <comment>term</comment>
   <extracomment>Diabrotica virgifera virgifera</extracomment>
   <translation>玉米根萤叶甲</translation>
  </message>
  <message>
   <source>Mexican corn rootworm</source>
   <comment>term</comment>
   <extracomment>Diabrotica virgifera zeae</extracomment>
   <translation>Diabrotica virgifera zeae</translation>
  </message>
  <message>
   <source>Colorado potato beetle</source>
   <comment>term</comment>
   <extracomment>Leptinotarsa decemlineata</extracomment>
   <translation>马铃薯甲虫</translation>
  </message>
  <message>
   <source>khapra beetle</source>
   <comment>term</comment>
   <extracomment>Trogoderma granarium</extracomment>
   <translation>谷斑皮蠹</translation>
  </message>
  <message>
   <source>warehouse beetle</source>
   <comment>term</comment>
   <extracomment>Trogoderma variabile</extracomment>
   <translation>花斑皮蠹</translation>
  </message>
  <message>
   <source>larger grain borer</source>
   <comment>term</comment>
   <extracomment>Prostephanus truncatus</extracomment>
   <translation>大谷蠹</translation>
  </message>
  <message>
   <source>lesser grain borer</source>
   <comment>term</comment>
   <extracomment>Rhyzopertha dominica</extracomment>
   <translation>谷蠹</translation>
  </message>
  <message>
   <source>red flour beetle</source>
   <comment>term</comment>
   <extracomment>Tribolium castaneum</extracomment>
   <translation>赤拟谷盗</translation>
  </message>
  <message>
   <source>oak timberworm</source>
   <comment>term</comment>
   <extracomment>Arrhenodes minutus</extracomment>
   <translation>Arrhenodes minutus</translation>
  </message>
  <message>
   <source>sweet potato weevil</source>
   <comment>term</comment>
   <extracomment>Cylas formicarius</extracomment>
   <translation>甘薯小象甲</translation>
  </message>
  <message>
   <source>great spruce bark beetle</source>
   <comment>term</comment>
   <extracomment>Dendroctonus micans</extracomment>
   <translation>云杉大小蠹</translation>
  </message>
  <message>
   <source>mountain pine beetle</source>
   <comment>term</comment>
   <extracomment>Dendroctonus ponderosae</extracomment>
   <translation>山松大小蠹</translation>
  </message>
  <message>
   <source>tea shot-hole borer</source>
   <comment>term</comment>
   <extracomment>Euwallacea fornicatus</extracomment>
   <translation>茶材小蠹</translation>
  </message>
  <message>
   <source>coffee berry borer</source>
   <comment>term</comment>
   <extracomment>Hypothenemus hampei</extracomment>
   <translation>咖啡果小蠹</translation>
  </message>
  <message>
   <source>European spruce bark beetle</source>
   <comment>term</comment>
   <extracomment>Ips typographus</extracomment>
   <translation>云杉八齿小蠹</translation>
  </message>
  <message>
   <source>walnut twig beetle</source>
   <comment>term</comment>
   <extracomment>Pityophthorus juglandis</extracomment>
   <translation>Pityophthorus juglandis</translation>
  </message>
  <message>
   <source>four-eyed fir bark beetle</source>
   <comment>term</comment>
   <extracomment>Polygraphus proximus</extracomment>
   <translation>冷杉四眼小蠹</translation>
  </message>
  <message>
   <source>granulate ambrosia beetle</source>
   <comment>term</comment>
   <extracomment>Xylosandrus crassiusculus</extracomment>
   <translation>Xylosandrus crassiusculus</translation>
  </message>
  <message>
   <source>Japanese strawberry blossom weevil</source>
   <comment>term</comment>
   <extracomment>Anthonomus bisignifer</extracomment>
   <translation>Anthonomus bisignifer</translation>
  </message>
  <message>
   <source>pepper weevil</source>
   <comment>term</comment>
   <extracomment>Anthonomus eugenii</extracomment>
   <translation>Anthonomus eugenii</translation>
  </message>
  <message>
   <source>boll weevil</source>
   <comment>term</comment>
   <extracomment>Anthonomus grandis</extracomment>
   <translation>墨西哥棉铃象</translation>
  </message>
  <message>
   <source>apple curculio</source>
   <comment>term</comment>
   <extracomment>Anthonomus quadrigibbus</extracomment>
   <translation>苹果花象</translation>
  </message>
  <message>
   <source>strawberry bud weevil</source>
   <comment>term</comment>
   <extracomment>Anthonomus signatus</extracomment>
   <translation>Anthonomus signatus</translation>
  </message>
  <message>
   <source>whitefringed weevil</source>
   <comment>term</comment>
   <extracomment>Naupactus leucoloma</extracomment>
   <translation>白缘象甲</translation>
  </message>
  <message>
   <source>black vine weevil</source>
   <comment>term</comment>
   <extracomment>Otiorhynchus sulcatus</extracomment>
   <translation>葡萄黑耳喙象</translation>
  </message>
  <message>
   <source>Argentine stem weevil</source>
   <comment>term</comment>
   <extracomment>Listronotus bonariensis</extracomment>
   <translation>阿根廷茎象甲</translation>
  </message>
  <message>
   <source>mango seed weevil</source>
   <comment>term</comment>
   <extracomment>Sternochetus mangiferae</extracomment>
   <translation>芒果果核象甲</translation>
  </message>
  <message>
   <source>plum curculio</source>
   <comment>term</comment>
   <extracomment>Conotrachelus nenuphar</extracomment>
   <translation>Conotrachelus nenuphar</translation>
  </message>
  <message>
   <source>eastern pine weevil</source>
   <comment>term</comment>
   <extracomment>Pissodes nemorensis</extracomment>
   <translation>Pissodes nemorensis</translation>
  </message>
  <message>
   <source>white pine weevil</source>
   <comment>term</comment>
   <extracomment>Pissodes strobi</extracomment>
   <translation>白松木蠹象</translation>
  </message>
  <message>
   <source>lodgepole terminal weevil</source>
   <comment>term</comment>
   <extracomment>Pissodes terminalis</extracomment>
   <translation>Pissodes terminalis</translation>
  </message>
  <message>
   <source>red palm weevil</source>
   <comment>term</comment>
   <extracomment>Rhynchophorus ferrugineus</extracomment>
   <translation>红棕象甲</translation>
  </message>
  <message>
   <source>South American palm weevil</source>
   <comment>term</comment>
   <extracomment>Rhynchophorus palmarum</extracomment>
   <translation>棕榈象甲</translation>
  </message>
  <message>
   <source>granary weevil</source>
   <comment>term</comment>
   <extracomment>Sitophilus granarius</extracomment>
   <translation>谷象</translation>
  </message>
  <message>
   <source>rice weevil</source>
   <comment>term</comment>
   <extracomment>Sitophilus oryzae</extracomment>
   <translation>米象</translation>
  </message>
  <message>
   <source>maize weevil</source>
   <comment>term</comment>
   <extracomment>Sitophilus zeamais</extracomment>
   <translation>玉米象</translation>
  </message>
  <message>
   <source>spotted-wing drosophila</source>
   <comment>term</comment>
   <extracomment>Drosophila suzukii</extracomment>
   <translation>斑翅果蝇</translation>
  </message>
  <message>
   <source>juniper gall midge</source>
   <comment>term</comment>
   <extracomment>Aschistonyx eppoi</extracomment>
   <translation>Aschistonyx eppoi</translation>
  </message>
  <message>
   <source>citrus gall midge</source>
   <comment>term</comment>
   <extracomment>Prodiplosis longifila</extracomment>
   <translation>Prodiplosis longifila</translation>
  </message>
  <message>
   <source>pea leaf miner</source>
   <comment>term</comment>
   <extracomment>Liriomyza huidobrensis</extracomment>
   <translation>南美斑潜蝇</translation>
  </message>
  <message>
   <source>vegetable leaf miner</source>
   <comment>term</comment>
   <extracomment>Liriomyza sativae</extracomment>
   <translation>美洲斑潜蝇</translation>
  </message>
  <message>
   <source>American serpentine leaf miner</source>
   <comment>term</comment>
   <extracomment>Liriomyza trifolii</extracomment>
   <translation>三叶草斑潜蝇</translation>
  </message>
  <message>
   <source>chrysanthemum leaf miner</source>
   <comment>term</comment>
   <extracomment>Nemorimyza maculosa</extracomment>
   <translation>Nemorimyza maculosa</translation>
  </message>
  <message>
   <source>South American fruit fly</source>
   <comment>term</comment>
   <extracomment>Anastrepha fraterculus</extracomment>
   <translation>南美按实蝇</translation>
  </message>
  <message>
   <source>Mexican fruit fly</source>
   <comment>term</comment>
   <extracomment>Anastrepha ludens</extracomment>
   <translation>墨西哥按实蝇</translation>
  </message>
  <message>
   <source>West Indian fruit fly</source>
   <comment>term</comment>
   <extracomment>Anastrepha obliqua</extracomment>
   <translation>西印度按实蝇</translation>
  </message>
  <message>
   <source>Caribbean fruit fly</source>
   <comment>term</comment>
   <extracomment>Anastrepha suspensa</extracomment>
   <translation>加勒比按实蝇</translation>
  </message>
  <message>
   <source>carambola fruit fly</source>
   <comment>term</comment>
   <extracomment>Bactrocera carambolae</extracomment>
   <translation>杨桃实蝇</translation>
  </message>
  <message>
   <source>guava fruit fly</source>
   <comment>term</comment>
   <extracomment>Bactrocera correcta</extracomment>
   <translation>番石榴实蝇</translation>
  </message>
  <message>
   <source>oriental fruit fly</source>
   <comment>term</comment>
   <extracomment>Bactrocera dorsalis</extracomment>
   <translation>橘小实蝇</translation>
  </message>
  <message>
   <source>solanum fruit fly</source>
   <comment>term</comment>
   <extracomment>Bactrocera latifrons</extracomment>
   <translation>辣椒实蝇</translation>
  </message>
  <message>
   <source>olive fruit fly</source>
   <comment>term</comment>
   <extracomment>Bactrocera oleae</extracomment>
   <translation>橄榄实蝇</translation>
  </message>
  <message>
   <source>Fijian fruit fly</source>
   <comment>term</comment>
   <extracomment>Bactrocera passiflorae</extracomment>
   <translation>斐济实蝇</translation>
  </message>
  <message>
   <source>Queensland fruit fly</source>
   <comment>term</comment>
   <extracomment>Bactrocera tryoni</extracomment>
   <translation>昆士兰实蝇</translation>
  </message>
  <message>
   <source>breadfruit fly</source>
   <comment>term</comment>
   <extracomment>Bactrocera umbrosa</extracomment>
   <translation>面包果实蝇</translation>
  </message>
  <message>
   <source>Pacific fruit fly</source>
   <comment>term</comment>
   <extracomment>Bactrocera xanthodes</extracomment>
   <translation>Bactrocera xanthodes</translation>
  </message>
  <message>
   <source>peach fruit fly</source>
   <comment>term</comment>
   <extracomment>Bactrocera zonata</extracomment>
   <translation>桃实蝇</translation>
  </message>
  <message>
   <source>Mediterranean fruit fly</source>
   <comment>term</comment>
   <extracomment>Ceratitis capitata</extracomment>
   <translation>地中海实蝇</translation>
  </message>
  <message>
   <source>mango fruit fly</source>
   <comment>term</comment>
   <extracomment>Ceratitis cosyra</extracomment>
   <translation>芒果小条实蝇</translation>
  </message>
  <message>
   <source>Natal fruit fly</source>
   <comment>term</comment>
   <extracomment>Ceratitis rosa</extracomment>
   <translation>纳塔尔小条实蝇</translation>
  </message>
  <message>
   <source>lesser pumpkin fly</source>
   <comment>term</comment>
   <extracomment>Dacus ciliatus</extracomment>
   <translation>埃塞俄比亚寡鬃实蝇</translation>
  </message>
  <message>
   <source>mist flower gall fly</source>
   <comment>term</comment>
   <extracomment>Procecidochares alani</extracomment>
   <translation>Procecidochares alani</translation>
  </message>
  <message>
   <source>crofton weed gall fly</source>
   <comment>term</comment>
   <extracomment>Procecidochares utilis</extracomment>
   <translation>泽兰实蝇</translation>
  </message>
  <message>
   <source>rose-hip fly</source>
   <comment>term</comment>
   <extracomment>Rhagoletis alternata</extracomment>
   <translation>Rhagoletis alternata</translation>
  </message>
  <message>
   <source>sea buckthorn fly</source>
   <comment>term</comment>
   <extracomment>Rhagoletis batava</extracomment>
   <translation>沙棘绕实蝇</translation>
  </message>
  <message>
   <source>European cherry fruit fly</source>
   <comment>term</comment>
   <extracomment>Rhagoletis cerasi</extracomment>
   <translation>樱桃绕实蝇</translation>
  </message>
  <message>
   <source>eastern cherry fruit fly</source>
   <comment>term</comment>
   <extracomment>Rhagoletis cingulata</extracomment>
   <translation>Rhagoletis cingulata</translation>
  </message>
  <message>
   <source>walnut husk fly</source>
   <comment>term</comment>
   <extracomment>Rhagoletis completa</extracomment>
   <translation>核桃绕实蝇</translation>
  </message>
  <message>
   <source>blueberry maggot</source>
   <comment>term</comment>
   <extracomment>Rhagoletis mendax</extracomment>
   <translation>Rhagoletis mendax</translation>
  </message>
  <message>
   <source>apple maggot</source>
   <comment>term</comment>
   <extracomment>Rhagoletis pomonella</extracomment>
   <translation>苹果绕实蝇</translation>
  </message>
  <message>
   <source>thistle stem gall fly</source>
   <comment>term</comment>
   <extracomment>Urophora cardui</extracomment>
   <translation>Urophora cardui</translation>
  </message>
  <message>
   <source>nodding thistle gall fly</source>
   <comment>term</comment>
   <extracomment>Urophora solstitialis</extracomment>
   <translation>Urophora solstitialis</translation>
  </message>
  <message>
   <source>bull thistle gall fly</source>
   <comment>term</comment>
   <extracomment>Urophora stylata</extracomment>
   <translation>Urophora stylata</translation>
  </message>
  <message>
   <source>melon fly</source>
   <comment>term</comment>
   <extracomment>Zeugodacus cucurbitae</extracomment>
   <translation>瓜实蝇</translation>
  </message>
  <message>
   <source>brown marmorated stink bug</source>
   <comment>term</comment>
   <extracomment>Halyomorpha halys</extracomment>
   <translation>茶翅蝽</translation>
  </message>
  <message>
   <source>southern green stink bug</source>
   <comment>term</comment>
   <extracomment>Nezara viridula</extracomment>
   <translation>稻绿蝽</translation>
  </message>
  <message>
   <source>oak lace bug</source>
   <comment>term</comment>
   <extracomment>Corythucha arcuata</extracomment>
   <translation>Corythucha arcuata</translation>
  </message>
  <message>
   <source>glassy-winged sharpshooter</source>
   <comment>term</comment>
   <extracomment>Homalodisca vitripennis</extracomment>
   <translation>Homalodisca vitripennis</translation>
  </message>
  <message>
   <source>American grapevine leafhopper</source>
   <comment>term</comment>
   <extracomment>Scaphoideus titanus</extracomment>
   <translation>Scaphoideus titanus</translation>
  </message>
  <message>
   <source>meadow spittlebug</source>
   <comment>term</comment>
   <extracomment>Philaenus spumarius</extracomment>
   <translation>牧草长沫蝉</translation>
  </message>
  <message>
   <source>American palm cixiid</source>
   <comment>term</comment>
   <extracomment>Myndus crudus</extracomment>
   <translation>Myndus crudus</translation>
  </message>
  <message>
   <source>brown planthopper</source>
   <comment>term</comment>
   <extracomment>Nilaparvata lugens</extracomment>
   <translation>褐飞虱</translation>
  </message>
  <message>
   <source>spotted lanternfly</source>
   <comment>term</comment>
   <extracomment>Lycorma delicatula</extracomment>
   <translation>斑衣蜡蝉</translation>
  </message>
  <message>
   <source>cotton aphid</source>
   <comment>term</comment>
   <extracomment>Aphis gossypii</extracomment>
   <translation>棉蚜</translation>
  </message>
  <message>
   <source>green peach aphid</source>
   <comment>term</comment>
   <extracomment>Myzus persicae</extracomment>
   <translation>桃蚜</translation>
  </message>
  <message>
   <source>greenbug</source>
   <comment>term</comment>
   <extracomment>Schizaphis graminum</extracomment>
   <translation>麦二叉蚜</translation>
  </message>
  <message>
   <source>brown citrus aphid</source>
   <comment>term</comment>
   <extracomment>Toxoptera citricida</extracomment>
   <translation>褐色橘蚜</translation>
  </message>
  <message>
   <source>safflower aphid</source>
   <comment>term</comment>
   <extracomment>Uroleucon compositae</extracomment>
   <translation>Uroleucon compositae</translation>
  </message>
  <message>
   <source>grape phylloxera</source>
   <comment>term</comment>
   <extracomment>Daktulosphaira vitifoliae</extracomment>
   <translation>葡萄根瘤蚜</translation>
  </message>
  <message>
   <source>orange spiny whitefly</source>
   <comment>term</comment>
   <extracomment>Aleurocanthus spiniferus</extracomment>
   <translation>黑刺粉虱</translation>
  </message>
  <message>
   <source>citrus blackfly</source>
   <comment>term</comment>
   <extracomment>Aleurocanthus woglumi</extracomment>
   <translation>吴氏刺粉虱</translation>
  </message>
  <message>
   <source>tobacco whitefly</source>
   <comment>term</comment>
   <extracomment>Bemisia tabaci</extracomment>
   <translation>烟粉虱</translation>
  </message>
  <message>
   <source>glasshouse whitefly</source>
   <comment>term</comment>
   <extracomment>Trialeurodes vaporariorum</extracomment>
   <translation>温室白粉虱</translation>
  </message>
  <message>
   <source>Asian citrus psyllid</source>
   <comment>term</comment>
   <extracomment>Diaphorina citri</extracomment>
   <translation>亚洲柑橘木虱</translation>
  </message>
  <message>
   <source>potato psyllid</source>
   <comment>term</comment>
   <extracomment>Bactericera cockerelli</extracomment>
   <translation>马铃薯木虱</translation>
  </message>
  <message>
   <source>African citrus psyllid</source>
   <comment>term</comment>
   <extracomment>Trioza erytreae</extracomment>
   <translation>非洲柑橘木虱</translation>
  </message>
  <message>
   <source>San José scale</source>
   <comment>term</comment>
   <extracomment>Comstockaspis perniciosa</extracomment>
   <translation>梨圆蚧</translation>
  </message>
  <message>
   <source>Japanese maple scale</source>
   <comment>term</comment>
   <extracomment>Lopholeucaspis japonica</extracomment>
   <translation>日本长白盾蚧</translation>
  </message>
  <message>
   <source>citrus snow scale</source>
   <comment>term</comment>
   <extracomment>Unaspis citri</extracomment>
   <translation>Unaspis citri</translation>
  </message>
  <message>
   <source>pink hibiscus mealybug</source>
   <comment>term</comment>
   <extracomment>Maconellicoccus hirsutus</extracomment>
   <translation>木槿曼粉蚧</translation>
  </message>
  <message>
   <source>citrus mealybug</source>
   <comment>term</comment>
   <extracomment>Planococcus citri</extracomment>
   <translation>柑橘粉蚧</translation>
  </message>
  <message>
   <source>oriental tomato thrips</source>
   <comment>term</comment>
   <extracomment>Ceratothripoides claratris</extracomment>
   <translation>Ceratothripoides claratris</translation>
  </message>
  <message>
   <source>western flower thrips</source>
   <comment>term</comment>
   <extracomment>Frankliniella occidentalis</extracomment>
   <translation>西花蓟马</translation>
  </message>
  <message>
   <source>South African citrus thrips</source>
   <comment>term</comment>
   <extracomment>Scirtothrips aurantii</extracomment>
   <translation>Scirtothrips aurantii</translation>
  </message>
  <message>
   <source>California citrus thrips</source>
   <comment>term</comment>
   <extracomment>Scirtothrips citri</extracomment>
   <translation>Scirtothrips citri</translation>
  </message>
  <message>
   <source>chilli thrips</source>
   <comment>term</comment>
   <extracomment>Scirtothrips dorsalis</extracomment>
   <translation>茶黄蓟马</translation>
  </message>
  <message>
   <source>melon thrips</source>
   <comment>term</comment>
   <extracomment>Thrips palmi</extracomment>
   <translation>棕榈蓟马</translation>
  </message>
  <message>
   <source>onion thrips</source>
   <comment>term</comment>
   <extracomment>Thrips tabaci</extracomment>
   <translation>烟蓟马</translation>
  </message>
  <message>
   <source>western honey bee</source>
   <comment>term</comment>
   <extracomment>Apis mellifera</extracomment>
   <translation>西方蜜蜂</translation>
  </message>
  <message>
   <source>sirex woodwasp</source>
   <comment>term</comment>
   <extracomment>Sirex noctilio</extracomment>
   <translation>松树蜂</translation>
  </message>
  <message>
   <source>chestnut gall wasp</source>
   <comment>term</comment>
   <extracomment>Dryocosmus kuriphilus</extracomment>
   <translation>栗瘿蜂</translation>
  </message>
  <message>
   <source>red imported fire ant</source>
   <comment>term</comment>
   <extracomment>Solenopsis invicta</extracomment>
   <translation>红火蚁</translation>
  </message>
  <message>
   <source>little fire ant</source>
   <comment>term</comment>
   <extracomment>Wasmannia auropunctata</extracomment>
   <translation>小火蚁</translation>
  </message>
  <message>
   <source>European hornet</source>
   <comment>term</comment>
   <extracomment>Vespa crabro</extracomment>
   <translation>黄边胡蜂</translation>
  </message>
  <message>
   <source>northern giant hornet</source>
   <comment>term</comment>
   <extracomment>Vespa mandarinia</extracomment>
   <translation>金环胡蜂</translation>
  </message>
  <message>
   <source>yellow-legged hornet</source>
   <comment>term</comment>
   <extracomment>Vespa velutina</extracomment>
   <translation>黄脚胡蜂</translation>
  </message>
  <message>
   <source>desert locust</source>
   <comment>term</comment>
   <extracomment>Schistocerca gregaria</extracomment>
   <translation>沙漠蝗</translation>
  </message>
  <message>
   <source>fuchsia gall mite</source>
   <comment>term</comment>
   <extracomment>Aculops fuchsiae</extracomment>
   <translation>Aculops fuchsiae</translation>
  </message>
  <message>
   <source>Lewis spider mite</source>
   <comment>term</comment>
   <extracomment>Eotetranychus lewisi</extracomment>
   <translation>Eotetranychus lewisi</translation>
  </message>
  <message>
   <source>tomato red spider mite</source>
   <comment>term</comment>
   <extracomment>Tetranychus evansi</extracomment>
   <translation>伊氏叶螨</translation>
  </message>
  <message>
   <source>two-spotted spider mite</source>
   <comment>term</comment>
   <extracomment>Tetranychus urticae</extracomment>
   <translation>二斑叶螨</translation>
  </message>
  <message>
   <source>giant African snail</source>
   <comment>term</comment>
   <extracomment>Lissachatina fulica</extracomment>
   <translation>非洲大蜗牛</translation>
  </message>
  <message>
   <source>pine wood nematode</source>
   <comment>term</comment>
   <extracomment>Bursaphelenchus xylophilus</extracomment>
   <translation>松材线虫</translation>
  </message>
  <message>
   <source>white potato cyst nematode</source>
   <comment>term</comment>
   <extracomment>Globodera pallida</extracomment>
   <translation>马铃薯白线虫</translation>
  </message>
  <message>
   <source>golden potato cyst nematode</source>
   <comment>term</comment>
   <extracomment>Globodera rostochiensis</extracomment>
   <translation>马铃薯金线虫</translation>
  </message>
  <message>
   <source>black-grass</source>
   <comment>term</comment>
   <extracomment>Alopecurus myosuroides</extracomment>
   <translation>大穗看麦娘</translation>
  </message>
  <message>
   <source>loose silky-bent</source>
   <comment>term</comment>
   <extracomment>Apera spica-venti</extracomment>
   <translation>阿披拉草</translation>
  </message>
  <message>
   <source>common wheat</source>
   <comment>term</comment>
   <extracomment>Triticum aestivum</extracomment>
   <translation>普通小麦</translation>
  </message>
  <message>
   <source>common ragweed</source>
   <comment>term</comment>
   <extracomment>Ambrosia artemisiifolia</extracomment>
   <translation>豚草</translation>
  </message>
  <message>
   <source>Siam weed</source>
   <comment>term</comment>
   <extracomment>Chromolaena odorata</extracomment>
   <translation>飞机草</translation>
  </message>
  <message>
   <source>parthenium weed</source>
   <comment>term</comment>
   <extracomment>Parthenium hysterophorus</extracomment>
   <translation>银胶菊</translation>
  </message>
  <message>
   <source>scentless mayweed</source>
   <comment>term</comment>
   <extracomment>Tripleurospermum inodorum</extracomment>
   <translation>新疆三肋果</translation>
  </message>
  <message>
   <source>shepherd's purse</source>
   <comment>term</comment>
   <extracomment>Capsella bursa-pastoris</extracomment>
   <translation>荠</translation>
  </message>
  <message>
   <source>charlock</source>
   <comment>term</comment>
   <extracomment>Sinapis arvensis</extracomment>
   <translation>新疆白芥</translation>
  </message>
  <message>
   <source>Palmer amaranth</source>
   <comment>term</comment>
   <extracomment>Amaranthus palmeri</extracomment>
   <translation>长芒苋</translation>
  </message>
  <message>
   <source>sugar beet</source>
   <comment>term</comment>
   <extracomment>Beta vulgaris</extracomment>
   <translation>甜菜</translation>
  </message>
  <message>
   <source>fat hen</source>
   <comment>term</comment>
   <extracomment>Chenopodium album</extracomment>
   <translation>藜</translation>
  </message>
  <message>
   <source>common chickweed</source>
   <comment>term</comment>
   <extracomment>Stellaria media</extracomment>
   <translation>繁缕</translation>
  </message>
  <message>
   <source>Jerusalem thorn</source>
   <comment>term</comment>
   <extracomment>Parkinsonia aculeata</extracomment>
   <translation>扁轴木</translation>
  </message>
  <message>
   <source>prickly acacia</source>
   <comment>term</comment>
   <extracomment>Vachellia nilotica</extracomment>
   <translation>阿拉伯金合欢</translation>
  </message>
  <message>
   <source>rubber vine</source>
   <comment>term</comment>
   <extracomment>Cryptostegia grandiflora</extracomment>
   <translation>桉叶藤</translation>
  </message>
  <message>
   <source>cleavers</source>
   <comment>term</comment>
   <extracomment>Galium aparine</extracomment>
   <translation>原拉拉藤</translation>
  </message>
  <message>
   <source>small-flowered cranesbill</source>
   <comment>term</comment>
   <extracomment>Geranium pusillum</extracomment>
   <translation>Geranium pusillum</translation>
  </message>
  <message>
   <source>common lantana</source>
   <comment>term</comment>
   <extracomment>Lantana camara</extracomment>
   <translation>马缨丹</translation>
  </message>
  <message>
   <source>chinee apple</source>
   <comment>term</comment>
   <extracomment>Ziziphus mauritiana</extracomment>
   <translation>滇刺枣</translation>
  </message>
  <message>
   <source>apple black rot fungus</source>
   <comment>term</comment>
   <extracomment>Diplodia seriata</extracomment>
   <translation>苹果黑腐病菌</translation>
  </message>
  <message>
   <source>citrus black spot</source>
   <comment>term</comment>
   <extracomment>Phyllosticta citricarpa</extracomment>
   <translation>柑橘黑斑病菌</translation>
  </message>
  <message>
   <source>brown eye spot of coffee</source>
   <comment>term</comment>
   <extracomment>Cercospora coffeicola</extracomment>
   <translation>咖啡褐斑病菌</translation>
  </message>
  <message>
   <source>tomato leaf mould</source>
   <comment>term</comment>
   <extracomment>Fulvia fulva</extracomment>
   <translation>番茄叶霉病菌</translation>
  </message>
  <message>
   <source>angular leaf spot of bean</source>
   <comment>term</comment>
   <extracomment>Pseudocercospora griseola</extracomment>
   <translation>菜豆角斑病菌</translation>
  </message>
  <message>
   <source>Septoria leaf spot of tomato</source>
   <comment>term</comment>
   <extracomment>Septoria lycopersici</extracomment>
   <translation>番茄斑枯病菌</translation>
  </message>
  <message>
   <source>sweet orange scab</source>
   <comment>term</comment>
   <extracomment>Elsinoe australis</extracomment>
   <translation>甜橙疮痂病菌</translation>
  </message>
  <message>
   <source>sour orange scab</source>
   <comment>term</comment>
   <extracomment>Elsinoe fawcettii</extracomment>
   <translation>柑橘疮痂病菌</translation>
  </message>
  <message>
   <source>target spot</source>
   <comment>term</comment>
   <extracomment>Corynespora cassiicola</extracomment>
   <translation>多主棒孢</translation>
  </message>
  <message>
   <source>brown spot of rice</source>
   <comment>term</comment>
   <extracomment>Bipolaris oryzae</extracomment>
   <translation>水稻胡麻斑病菌</translation>
  </message>
  <message>
   <source>northern leaf blight of maize</source>
   <comment>term</comment>
   <extracomment>Exserohilum turcicum</extracomment>
   <translation>玉米大斑病菌</translation>
  </message>
  <message>
   <source>apple scab fungus</source>
   <comment>term</comment>
   <extracomment>Venturia inaequalis</extracomment>
   <translation>苹果黑星病菌</translation>
  </message>
  <message>
   <source>strawberry leaf scorch fungus</source>
   <comment>term</comment>
   <extracomment>Diplocarpon earlianum</extracomment>
   <translation>Diplocarpon earlianum</translation>
  </message>
  <message>
   <source>rice blast fungus</source>
   <comment>term</comment>
   <extracomment>Pyricularia oryzae</extracomment>
   <translation>稻瘟病菌</translation>
  </message>
  <message>
   <source>cedar apple rust</source>
   <comment>term</comment>
   <extracomment>Gymnosporangium juniperi-virginianae</extracomment>
   <translation>美洲苹果锈病菌</translation>
  </message>
  <message>
   <source>common rust of maize</source>
   <comment>term</comment>
   <extracomment>Puccinia sorghi</extracomment>
   <translation>玉米普通锈病菌</translation>
  </message>
  <message>
   <source>bean rust</source>
   <comment>term</comment>
   <extracomment>Uromyces appendiculatus</extracomment>
   <translation>菜豆锈病菌</translation>
  </message>
  <message>
   <source>coffee leaf rust</source>
   <comment>term</comment>
   <extracomment>Hemileia vastatrix</extracomment>
   <translation>咖啡锈病菌</translation>
  </message>
  <message>
   <source>late blight</source>
   <comment>term</comment>
   <extracomment>Phytophthora infestans</extracomment>
   <translation>致病疫霉</translation>
  </message>
  <message>
   <source>sudden oak death</source>
   <comment>term</comment>
   <extracomment>Phytophthora ramorum</extracomment>
   <translation>栎树猝死病菌</translation>
  </message>
  <message>
   <source>potato brown rot</source>
   <comment>term</comment>
   <extracomment>Ralstonia solanacearum</extracomment>
   <translation>青枯病菌</translation>
  </message>
  <message>
   <source>fire blight</source>
   <comment>term</comment>
   <extracomment>Erwinia amylovora</extracomment>
   <translation>梨火疫病菌</translation>
  </message>
  <message>
   <source>citrus canker</source>
   <comment>term</comment>
   <extracomment>Xanthomonas citri</extracomment>
   <translation>柑橘溃疡病菌</translation>
  </message>
  <message>
   <source>bacterial leaf blight of rice</source>
   <comment>term</comment>
   <extracomment>Xanthomonas oryzae pv. oryzae</extracomment>
   <translation>水稻白叶枯病菌</translation>
  </message>
  <message>
   <source>Pierce's disease</source>
   <comment>term</comment>
   <extracomment>Xylella fastidiosa</extracomment>
   <translation>木质部难养菌</translation>
  </message>
  <message>
   <source>tomato yellow leaf curl virus</source>
   <comment>term</comment>
   <extracomment>Begomovirus coheni</extracomment>
   <translation>番茄黄化曲叶病毒</translation>
  </message>
  <message>
   <source>tomato brown rugose fruit virus</source>
   <comment>term</comment>
   <extracomment>Tobamovirus fructirugosum</extracomment>
   <translation>番茄褐色皱果病毒</translation>
  </message>
  <message>
   <source>tomato mosaic virus</source>
   <comment>term</comment>
   <extracomment>Tobamovirus tomatotessellati</extracomment>
   <translation>番茄花叶病毒</translation>
  </message>
  <message>
   <source>bow-winged grasshopper</source>
   <comment>term</comment>
   <extracomment>Chorthippus biguttulus</extracomment>
   <translation>异色雏蝗</translation>
  </message>
  <message>
   <source>common field grasshopper</source>
   <comment>term</comment>
   <extracomment>Chorthippus brunneus</extracomment>
   <translation>褐色雏蝗</translation>
  </message>
  <message>
   <source>European field cricket</source>
   <comment>term</comment>
   <extracomment>Gryllus campestris</extracomment>
   <translation>田野蟋蟀</translation>
  </message>
  <message>
   <source>wood cricket</source>
   <comment>term</comment>
   <extracomment>Nemobius sylvestris</extracomment>
   <translation>Nemobius sylvestris</translation>
  </message>
  <message>
   <source>Italian tree cricket</source>
   <comment>term</comment>
   <extracomment>Oecanthus pellucens</extracomment>
   <translation>Oecanthus pellucens</translation>
  </message>
  <message>
   <source>dark bush-cricket</source>
   <comment>term</comment>
   <extracomment>Pholidoptera griseoaptera</extracomment>
   <translation>Pholidoptera griseoaptera</translation>
  </message>
  <message>
   <source>meadow grasshopper</source>
   <comment>term</comment>
   <extracomment>Pseudochorthippus parallelus</extracomment>
   <translation>Pseudochorthippus parallelus</translation>
  </message>
  <message>
   <source>Roesel's bush-cricket</source>
   <comment>term</comment>
   <extracomment>Roeseliana roeselii</extracomment>
   <translation>Roeseliana roeselii</translation>
  </message>
  <message>
   <source>great green bush-cricket</source>
   <comment>term</comment>
   <extracomment>Tettigonia viridissima</extracomment>
   <translation>Tettigonia viridissima</translation>
  </message>
 </context>
</TS>
