<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
 <context>
  <name>domain/box_trial.py</name>
  <message>
   <source>{name}: {recognised:,} of {examples:,} boxes were told from {others:,} other boxes, each when left out. The model names only boxes as clear as those.</source>
   <translation>{name}: se distinguieron {recognised:,} de {examples:,} recuadros de otros {others:,}, dejando fuera uno cada vez. El modelo solo nombra los recuadros igual de claros.</translation>
  </message>
  <message>
   <source>{name}: only repeats of the boxes that you rejected will leave the count. To learn more, it needs {fewest} rejected boxes and {needed} accepted insects from the same traps. It has {examples:,} and {others:,}.</source>
   <translation>{name}: solo saldrán del recuento las repeticiones de los recuadros que usted rechazó. Para aprender más, necesita {fewest} recuadros rechazados y {needed} insectos aceptados de las mismas trampas. Tiene {examples:,} y {others:,}.</translation>
  </message>
  <message>
   <source>{name}: very small boxes will not get this name yet. That needs {fewest} boxes of it and {needed} other accepted boxes from the same traps. It has {examples:,} and {others:,}.</source>
   <translation>{name}: los recuadros muy pequeños aún no recibirán este nombre. Hacen falta {fewest} recuadros suyos y otros {needed} aceptados de las mismas trampas. Hay {examples:,} y {others:,}.</translation>
  </message>
 </context>
 <context>
  <name>domain/counts.py</name>
  <message>
   <source>The finder takes it for {name}, which is or may be listed.</source>
   <translation>El detector lo toma por {name}, que figura o puede figurar en la lista.</translation>
  </message>
  <message>
   <source>This goes by the names of its regions. What has no region was not checked.</source>
   <translation>Se rige por los nombres de sus regiones. Lo que no tiene región no se revisó.</translation>
  </message>
  <message>
   <source>Marked at two stations, and counted once: {count:,}.</source>
   <translation>Marcados en dos estaciones y contados una vez: {count:,}.</translation>
  </message>
  <message>
   <source>Insect, not named</source>
   <translation>Insecto sin nombre</translation>
  </message>
  <message>
   <source>The finder's guess: {labels}</source>
   <translation>Conjetura del detector: {labels}</translation>
  </message>
  <message>
   <source>{length} by {width} mm</source>
   <translation>{length} × {width} mm</translation>
  </message>
  <message>
   <source>{length} by {width} mm, {area} mm²</source>
   <translation>{length} × {width} mm, {area} mm²</translation>
  </message>
 </context>
 <context>
  <name>domain/descriptions.py</name>
  <message>
   <source>Model-written. No specialist has checked it.</source>
   <translation>Redactada por un modelo. Ningún especialista la ha revisado.</translation>
  </message>
  <message>
   <source>Edited by {author} on {date}.</source>
   <translation>Editada por {author} el {date}.</translation>
  </message>
  <message>
   <source>A description can have at most {limit:,} characters. Shorten it.</source>
   <translation>Una descripción admite como máximo {limit:,} caracteres. Acórtela.</translation>
  </message>
  <message>
   <source>Only English words can be matched. Describe it in English.</source>
   <translation>Solo se pueden comparar palabras en inglés. Escriba la descripción en inglés.</translation>
  </message>
 </context>
 <context>
  <name>domain/merging.py</name>
  <message>
   <source>Bundled by {author} on {time}.</source>
   <translation>Empaquetado por {author} el {time}.</translation>
  </message>
  <message>
   <source>Files to copy</source>
   <translation>Archivos por copiar</translation>
  </message>
  <message>
   <source>Finds that become disputed, for an expert to settle: {count:,}.</source>
   <translation>Hallazgos que quedan en disputa, para que los resuelva un experto: {count:,}.</translation>
  </message>
  <message>
   <source>{field} was changed at both stations. The history of edits keeps both values.</source>
   <translation>{field} se cambió en ambas estaciones. El historial de cambios conserva los dos valores.</translation>
  </message>
  <message>
   <source>Several cases have the reference {old}. One becomes {new}.</source>
   <translation>Varios casos tienen la referencia {old}. Uno pasa a ser {new}.</translation>
  </message>
  <message>
   <source>Records that one station undid, but stay for the other's work: {count:,}.</source>
   <translation>Registros que una estación deshizo, pero que se conservan por el trabajo de la otra: {count:,}.</translation>
  </message>
  <message>
   <source>The model “{title}” joins the list. It is not used until it is activated.</source>
   <translation>El modelo «{title}» se añade a la lista. No se usa hasta que se active.</translation>
  </message>
  <message>
   <source>The sender uses the watch list “{name}”. It is kept, but not put in force.</source>
   <translation>El remitente usa la lista de vigilancia «{name}». Se conserva, pero no se pone en vigor.</translation>
  </message>
  <message>
   <source>{name} was lost or damaged at the sender's. Its record comes without it.</source>
   <translation>{name} se perdió o se dañó en la estación remitente. Su registro llega sin el archivo.</translation>
  </message>
  <message>
   <source>New cases</source>
   <translation>Casos nuevos</translation>
  </message>
  <message>
   <source>Photos</source>
   <translation>Fotos</translation>
  </message>
  <message>
   <source>Recordings</source>
   <translation>Grabaciones</translation>
  </message>
  <message>
   <source>Logger exports</source>
   <translation>Archivos de registrador</translation>
  </message>
  <message>
   <source>Regions</source>
   <translation>Regiones</translation>
  </message>
  <message>
   <source>Counts, scales and damage</source>
   <translation>Recuentos, escalas y daños</translation>
  </message>
  <message>
   <source>Typed readings</source>
   <translation>Lecturas manuales</translation>
  </message>
  <message>
   <source>Determinations</source>
   <translation>Determinaciones</translation>
  </message>
  <message>
   <source>Models' suggestions</source>
   <translation>Sugerencias de modelos</translation>
  </message>
  <message>
   <source>New taxa</source>
   <translation>Taxones nuevos</translation>
  </message>
  <message>
   <source>Descriptions of taxa</source>
   <translation>Descripciones de taxones</translation>
  </message>
  <message>
   <source>Issued reports</source>
   <translation>Informes emitidos</translation>
  </message>
  <message>
   <source>Watch lists</source>
   <translation>Listas de vigilancia</translation>
  </message>
  <message>
   <source>Records here that are edited</source>
   <translation>Registros locales que se editan</translation>
  </message>
  <message>
   <source>Records here that are withdrawn</source>
   <translation>Registros locales que se retiran</translation>
  </message>
  <message>
   <source>Steps here that are undone</source>
   <translation>Pasos locales que se deshacen</translation>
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
   <translation>«{name}» no está en la taxonomía.</translation>
  </message>
  <message>
   <source>{message} The closest names are: {names}.</source>
   <translation>{message} Los nombres más parecidos son: {names}.</translation>
  </message>
  <message>
   <source>A name can have at most {limit} characters. Shorten it.</source>
   <translation>Un nombre admite como máximo {limit} caracteres. Acórtelo.</translation>
  </message>
  <message>
   <source>A taxon needs a name. Type one.</source>
   <translation>El taxón necesita un nombre. Escriba uno.</translation>
  </message>
  <message>
   <source>“{name}” could be {choices}. Give the full scientific name.</source>
   <translation>«{name}» podría ser {choices}. Indique el nombre científico completo.</translation>
  </message>
  <message>
   <source>“{name}” is a label that takes no life stage or part. Use it as it is.</source>
   <translation>«{name}» es una etiqueta que no admite estado de desarrollo ni parte. Úsela tal cual.</translation>
  </message>
 </context>
 <context>
  <name>domain/outlines.py</name>
  <message>
   <source>A polygon needs at least three different corners.</source>
   <translation>Un polígono necesita al menos tres vértices distintos.</translation>
  </message>
  <message>
   <source>“{value}” is not a position on a photo.</source>
   <translation>«{value}» no es una posición en una foto.</translation>
  </message>
 </context>
 <context>
  <name>domain/proof.py</name>
  <message>
   <source>All your examples</source>
   <translation>Todos sus ejemplos</translation>
  </message>
  <message>
   <source>All bundled labels</source>
   <translation>Todas las etiquetas incluidas</translation>
  </message>
  <message>
   <source>Bundled: {name}</source>
   <translation>Incluida: {name}</translation>
  </message>
  <message>
   <source>Better</source>
   <translation>Mejor</translation>
  </message>
  <message>
   <source>No clear change</source>
   <translation>Sin cambio claro</translation>
  </message>
  <message>
   <source>Worse</source>
   <translation>Peor</translation>
  </message>
  <message>
   <source>Too few examples to tell</source>
   <translation>Pocos ejemplos para saberlo</translation>
  </message>
 </context>
 <context>
  <name>domain/readings_text.py</name>
  <message>
   <source>Temperature</source>
   <translation>Temperatura</translation>
  </message>
  <message>
   <source>Humidity</source>
   <translation>Humedad</translation>
  </message>
  <message>
   <source>Light</source>
   <translation>Luz</translation>
  </message>
  <message>
   <source>{time} fast</source>
   <translation>adelantado {time}</translation>
  </message>
  <message>
   <source>{time} slow</source>
   <translation>atrasado {time}</translation>
  </message>
  <message>
   <source>set to {zone}</source>
   <translation>ajustado a {zone}</translation>
  </message>
  <message>
   <source>typed</source>
   <translation>manual</translation>
  </message>
  <message>
   <source>typed for the whole case</source>
   <translation>manual, para todo el caso</translation>
  </message>
  <message>
   <source>{log}, at the same time</source>
   <translation>{log}, a la misma hora</translation>
  </message>
  <message>
   <source>{log}, {time} later</source>
   <translation>{log}, {time} después</translation>
  </message>
  <message>
   <source>{log}, {time} earlier</source>
   <translation>{log}, {time} antes</translation>
  </message>
  <message>
   <source>{source}, if both clocks are in one time zone</source>
   <translation>{source}, si ambos relojes están en la misma zona horaria</translation>
  </message>
  <message>
   <source>{start} to {end}</source>
   <translation>{start} – {end}</translation>
  </message>
  <message>
   <source>{count:,}, every {step}</source>
   <translation>{count:,}, cada {step}</translation>
  </message>
  <message>
   <source>Period</source>
   <translation>Período</translation>
  </message>
  <message>
   <source>Readings</source>
   <translation>Lecturas</translation>
  </message>
  <message>
   <source>minimum {least} ({least_time}), maximum {most} ({most_time}), mean {mean}</source>
   <translation>mínimo {least} ({least_time}), máximo {most} ({most_time}), media {mean}</translation>
  </message>
  <message>
   <source>Gaps</source>
   <translation>Lagunas</translation>
  </message>
  <message>
   <source>Above {limit}</source>
   <translation>Por encima de {limit}</translation>
  </message>
  <message>
   <source>Below {limit}</source>
   <translation>Por debajo de {limit}</translation>
  </message>
  <message>
   <source>none</source>
   <translation>ninguna</translation>
  </message>
  <message>
   <source>{time} from {start}</source>
   <translation>{time} desde {start}</translation>
  </message>
  <message>
   <source>{count:,}, {time} in all. Longest: {longest}</source>
   <translation>{count:,}, {time} en total. Más largas: {longest}</translation>
  </message>
  <message>
   <source>never</source>
   <translation>nunca</translation>
  </message>
  <message>
   <source>{time} in all, and longest for {longest} from {start}</source>
   <translation>{time} en total; el período más largo, {longest} desde {start}</translation>
  </message>
  <message>
   <source>{longest} from {start}</source>
   <translation>{longest} desde {start}</translation>
  </message>
 </context>
 <context>
  <name>domain/readings_typed.py</name>
  <message>
   <source>“{value}” is not a number.</source>
   <translation>«{value}» no es un número.</translation>
  </message>
  <message>
   <source>it is not measured in {unit}.</source>
   <translation>no se mide en {unit}.</translation>
  </message>
  <message>
   <source>“{value}” could be {small:g} or {large:.0f}. Type one of those.</source>
   <translation>«{value}» podría ser {small:g} o {large:.0f}. Escriba uno de los dos.</translation>
  </message>
  <message>
   <source>it must be between {least} and {most}.</source>
   <translation>debe estar entre {least} y {most}.</translation>
  </message>
  <message>
   <source>“{value}” is not a time zone. Give its offset from UTC, such as +02:00 or -5.</source>
   <translation>«{value}» no es una zona horaria. Indique su diferencia con UTC, como +02:00 o -5.</translation>
  </message>
  <message>
   <source>“{value}” is not a length of time. Write it like 1 h 5 min, or -90 s.</source>
   <translation>«{value}» no es una duración. Escríbala como 1 h 5 min o -90 s.</translation>
  </message>
 </context>
 <context>
  <name>domain/records_fields.py</name>
  <message>
   <source>keep it under {limit:,} characters.</source>
   <translation>use menos de {limit:,} caracteres.</translation>
  </message>
  <message>
   <source>“{value}” is not a whole number of units.</source>
   <translation>«{value}» no es un número entero de unidades.</translation>
  </message>
  <message>
   <source>“{value}” is not a date. Write it as year-month-day.</source>
   <translation>«{value}» no es una fecha. Escríbala como año-mes-día.</translation>
  </message>
  <message>
   <source>“{value}” is not one of {choices}.</source>
   <translation>«{value}» no es ninguno de estos valores: {choices}.</translation>
  </message>
 </context>
 <context>
  <name>domain/records_rules.py</name>
  <message>
   <source>It was determined as unknown.</source>
   <translation>Se determinó como desconocido.</translation>
  </message>
 </context>
 <context>
  <name>domain/records_text.py</name>
  <message>
   <source>Inspector</source>
   <translation>Inspector</translation>
  </message>
  <message>
   <source>Expert</source>
   <translation>Experto</translation>
  </message>
  <message>
   <source>Routine</source>
   <translation>Normal</translation>
  </message>
  <message>
   <source>Urgent</source>
   <translation>Urgente</translation>
  </message>
  <message>
   <source>Cargo</source>
   <translation>Carga</translation>
  </message>
  <message>
   <source>Baggage</source>
   <translation>Equipaje</translation>
  </message>
  <message>
   <source>Mail</source>
   <translation>Correo</translation>
  </message>
  <message>
   <source>Field survey</source>
   <translation>Prospección de campo</translation>
  </message>
  <message>
   <source>Photo</source>
   <translation>Foto</translation>
  </message>
  <message>
   <source>Recording</source>
   <translation>Grabación</translation>
  </message>
  <message>
   <source>Microscope</source>
   <translation>Microscopio</translation>
  </message>
  <message>
   <source>Molecular</source>
   <translation>Molecular</translation>
  </message>
  <message>
   <source>Alive</source>
   <translation>Vivo</translation>
  </message>
  <message>
   <source>Dead</source>
   <translation>Muerto</translation>
  </message>
  <message>
   <source>Unreviewed</source>
   <translation>Sin revisar</translation>
  </message>
  <message>
   <source>Tentative</source>
   <translation>Provisional</translation>
  </message>
  <message>
   <source>Confirmed</source>
   <translation>Confirmado</translation>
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
   <translation>{seconds:.2f} s a {rate:,} Hz, canales: {channels}</translation>
  </message>
  <message>
   <source>{width} by {height} pixels</source>
   <translation>{width} × {height} píxeles</translation>
  </message>
  <message>
   <source>{start:.2f} to {end:.2f} s</source>
   <translation>{start:.2f}–{end:.2f} s</translation>
  </message>
  <message>
   <source>{time}, {low:.0f} to {high:.0f} Hz</source>
   <translation>{time}, {low:.0f}–{high:.0f} Hz</translation>
  </message>
  <message>
   <source>{time}, above {low:.0f} Hz</source>
   <translation>{time}, más de {low:.0f} Hz</translation>
  </message>
  <message>
   <source>In {duration}: {impulses:.1f} impulses and {bursts:.1f} bursts a minute.</source>
   <translation>En {duration}: {impulses:.1f} impulsos y {bursts:.1f} ráfagas por minuto.</translation>
  </message>
  <message>
   <source>No activity heard in {duration}</source>
   <translation>No se oyó actividad en {duration}</translation>
  </message>
  <message>
   <source>Unknown</source>
   <translation>Desconocido</translation>
  </message>
  <message>
   <source>Reference</source>
   <translation>Referencia</translation>
  </message>
  <message>
   <source>Date</source>
   <translation>Fecha</translation>
  </message>
  <message>
   <source>Place</source>
   <translation>Lugar</translation>
  </message>
  <message>
   <source>Priority</source>
   <translation>Prioridad</translation>
  </message>
  <message>
   <source>Pathway</source>
   <translation>Vía</translation>
  </message>
  <message>
   <source>Commodity or host</source>
   <translation>Producto/hospedante</translation>
  </message>
  <message>
   <source>Origin</source>
   <translation>Origen</translation>
  </message>
  <message>
   <source>Consignment number</source>
   <translation>N.º de envío</translation>
  </message>
  <message>
   <source>Certificate number</source>
   <translation>N.º de certificado</translation>
  </message>
  <message>
   <source>Lot size</source>
   <translation>Tamaño del lote</translation>
  </message>
  <message>
   <source>Sample size</source>
   <translation>Tamaño de muestra</translation>
  </message>
  <message>
   <source>Notes</source>
   <translation>Notas</translation>
  </message>
  <message>
   <source>Action taken</source>
   <translation>Acción tomada</translation>
  </message>
  <message>
   <source>Life stage</source>
   <translation>Estado de desarrollo</translation>
  </message>
  <message>
   <source>Alive or dead</source>
   <translation>Vivo o muerto</translation>
  </message>
  <message>
   <source>Count</source>
   <translation>Recuento</translation>
  </message>
  <message>
   <source>Specimen number</source>
   <translation>N.º de espécimen</translation>
  </message>
  <message>
   <source>Referred to a laboratory</source>
   <translation>Remitido a un laboratorio</translation>
  </message>
  <message>
   <source>Left out of teaching</source>
   <translation>Excluido de la enseñanza</translation>
  </message>
 </context>
 <context>
  <name>domain/sampling.py</name>
  <message>
   <source>The lot size must be from 1 to {limit:,} units.</source>
   <translation>El tamaño del lote debe ser de 1 a {limit:,} unidades.</translation>
  </message>
  <message>
   <source>The detection level must be from 0.001% to 100%.</source>
   <translation>El nivel de detección debe ser del 0,001% al 100%.</translation>
  </message>
  <message>
   <source>The confidence must be over 0% and at most 100%.</source>
   <translation>El nivel de confianza debe ser mayor que 0% y como máximo 100%.</translation>
  </message>
  <message>
   <source>The efficacy must be over 0% and at most 100%.</source>
   <translation>La eficacia debe ser mayor que 0% y como máximo 100%.</translation>
  </message>
 </context>
 <context>
  <name>domain/shortages.py</name>
  <message>
   <source>There is not enough memory. Close other programs, or take fewer files at once.</source>
   <translation>No hay memoria suficiente. Cierre otros programas o tome menos archivos a la vez.</translation>
  </message>
  <message>
   <source>The disk is full. Free some space, then try again.</source>
   <translation>El disco está lleno. Libere espacio y vuelva a intentarlo.</translation>
  </message>
 </context>
 <context>
  <name>domain/specimens.py</name>
  <message>
   <source>Readings are not used. That takes confirmed finds with readings from {needed} separate cases, and two labels with five each. Cases so far: {groups:,}.</source>
   <translation>No se usan las lecturas. Hacen falta hallazgos confirmados con lecturas de {needed} casos distintos, y dos etiquetas con cinco cada una. Casos hasta ahora: {groups:,}.</translation>
  </message>
  <message>
   <source>Readings are used: {after:,} of {finds:,} held-out finds were right with them, and {before:,} without.</source>
   <translation>Se usan las lecturas: con ellas se acertaron {after:,} de {finds:,} hallazgos reservados, y sin ellas, {before:,}.</translation>
  </message>
  <message>
   <source>Readings are not used, as they gave no clear gain: {after:,} of {finds:,} held-out finds were right with them, and {before:,} without.</source>
   <translation>No se usan las lecturas, pues no dieron una mejora clara: con ellas se acertaron {after:,} de {finds:,} hallazgos reservados, y sin ellas, {before:,}.</translation>
  </message>
  <message>
   <source>unknown to the model</source>
   <translation>desconocido para el modelo</translation>
  </message>
  <message>
   <source>{name}, uncertain</source>
   <translation>{name}, incierto</translation>
  </message>
  <message>
   <source>Much like another part, so it adds little.</source>
   <translation>Se parece mucho a otra parte, así que aporta poco.</translation>
  </message>
  <message>
   <source>Not counted: the model cannot name it.</source>
   <translation>No cuenta: el modelo no puede nombrarla.</translation>
  </message>
  <message>
   <source>Not counted: its quality is too poor.</source>
   <translation>No cuenta: su calidad es insuficiente.</translation>
  </message>
  <message>
   <source>Not counted: nothing was recognised in it.</source>
   <translation>No cuenta: no se reconoció nada en ella.</translation>
  </message>
  <message>
   <source>Conflicts with the rest.</source>
   <translation>Contradice a las demás.</translation>
  </message>
  <message>
   <source>The parts conflict. If they are different pests, keep them as separate finds.</source>
   <translation>Las partes se contradicen. Si son plagas distintas, manténgalas como hallazgos separados.</translation>
  </message>
  <message>
   <source>Readings did not count: this model has not learned from any.</source>
   <translation>Las lecturas no contaron: este modelo no ha aprendido de ninguna.</translation>
  </message>
  <message>
   <source>Readings counted: {reading}.</source>
   <translation>Lecturas que contaron: {reading}.</translation>
  </message>
  <message>
   <source>They cannot rule out a listed pest.</source>
   <translation>No permiten descartar una plaga de la lista.</translation>
  </message>
  <message>
   <source>Readings did not count: there is no {missing}.</source>
   <translation>Las lecturas no contaron: no hay datos de {missing}.</translation>
  </message>
  <message>
   <source> or </source>
   <translation> o </translation>
  </message>
  <message>
   <source>Readings did not count: they are outside what the model has seen ({ranges}).</source>
   <translation>Las lecturas no contaron: están fuera de lo que el modelo ha visto ({ranges}).</translation>
  </message>
 </context>
 <context>
  <name>domain/taxonomy.py</name>
  <message>
   <source>egg</source>
   <translation>huevo</translation>
  </message>
  <message>
   <source>egg mass</source>
   <translation>masa de huevos</translation>
  </message>
  <message>
   <source>larva</source>
   <translation>larva</translation>
  </message>
  <message>
   <source>nymph</source>
   <translation>ninfa</translation>
  </message>
  <message>
   <source>pupa</source>
   <translation>pupa</translation>
  </message>
  <message>
   <source>adult</source>
   <translation>adulto</translation>
  </message>
  <message>
   <source>seedling</source>
   <translation>plántula</translation>
  </message>
  <message>
   <source>detached wing</source>
   <translation>ala suelta</translation>
  </message>
  <message>
   <source>leaf</source>
   <translation>hoja</translation>
  </message>
  <message>
   <source>fruit</source>
   <translation>fruto</translation>
  </message>
  <message>
   <source>damage</source>
   <translation>daño</translation>
  </message>
  <message>
   <source>“{name}” is not in the taxonomy. Pick a known name, or add this one.</source>
   <translation>«{name}» no está en la taxonomía. Elija un nombre conocido o añada este.</translation>
  </message>
  <message>
   <source>No activity heard</source>
   <translation>No se oyó actividad</translation>
  </message>
  <message>
   <source>Not an insect</source>
   <translation>No es un insecto</translation>
  </message>
  <message>
   <source>No known symptom recognised</source>
   <translation>Ningún síntoma conocido detectado</translation>
  </message>
  <message>
   <source>Nothing recognised</source>
   <translation>No se reconoció nada</translation>
  </message>
  <message>
   <source>Another taxon is already called “{name}”. Merge the two instead.</source>
   <translation>Ya hay otro taxón llamado «{name}». Fusione los dos.</translation>
  </message>
  <message>
   <source>{target} is a member of {source}. Merge them the other way round.</source>
   <translation>{target} pertenece a {source}. Fusiónelos en el sentido contrario.</translation>
  </message>
 </context>
 <context>
  <name>domain/text.py</name>
  <message>
   <source>Model-translated from English. No person has checked the translation.</source>
   <translation>Traducido del inglés por un modelo. Ninguna persona ha revisado la traducción.</translation>
  </message>
 </context>
 <context>
  <name>domain/watch.py</name>
  <message>
   <source>On the watch list</source>
   <translation>En la lista de vigilancia</translation>
  </message>
  <message>
   <source>May be on the watch list</source>
   <translation>Puede estar en la lista de vigilancia</translation>
  </message>
  <message>
   <source>Cannot tell if it is on the watch list</source>
   <translation>No se sabe si está en la lista de vigilancia</translation>
  </message>
  <message>
   <source>Not covered by the watch list</source>
   <translation>Fuera del alcance de la lista de vigilancia</translation>
  </message>
  <message>
   <source>Not on the loaded watch list</source>
   <translation>No figura en la lista de vigilancia cargada</translation>
  </message>
  <message>
   <source>“{name}” is not in this station's taxonomy, so the list can't be checked.</source>
   <translation>«{name}» no está en la taxonomía de esta estación, así que no se puede cotejar con la lista.</translation>
  </message>
  <message>
   <source>No organism was named, so there is nothing to look up. One may be present.</source>
   <translation>No se nombró ningún organismo, así que no hay nada que consultar. Puede haber alguno presente.</translation>
  </message>
  <message>
   <source>The model cannot name this. It may be a listed pest: ask an expert.</source>
   <translation>El modelo no puede nombrarlo. Puede ser una plaga de la lista: consulte a un experto.</translation>
  </message>
  <message>
   <source>It could be {name} ({probability}). {reason}</source>
   <translation>Podría ser {name} ({probability}). {reason}</translation>
  </message>
  <message>
   <source>The model is not sure of any group, so it cannot rule out a listed pest.</source>
   <translation>El modelo no está seguro de ningún grupo, así que no puede descartar una plaga de la lista.</translation>
  </message>
 </context>
 <context>
  <name>domain/watch_coverage.py</name>
  <message>
   <source>Of the {total} entries on the watch list, the model can name {named} and some members of {partly}, and only in the stages and views that it was shown. It cannot name the other {missed}, and may take them for something else.</source>
   <translation>De las {total} entradas de la lista de vigilancia, el modelo puede nombrar {named} y algunos miembros de otras {partly}, y solo en los estados y vistas que se le mostraron. No puede nombrar las {missed} restantes, y puede confundirlas con otra cosa.</translation>
  </message>
  <message>
   <source>Can name it</source>
   <translation>Puede nombrarla</translation>
  </message>
  <message>
   <source>Some members</source>
   <translation>Algunos miembros</translation>
  </message>
  <message>
   <source>Its group only</source>
   <translation>Solo su grupo</translation>
  </message>
  <message>
   <source>Not recognised</source>
   <translation>No la reconoce</translation>
  </message>
  <message>
   <source>at best as {group}</source>
   <translation>a lo sumo como {group}</translation>
  </message>
  <message>
   <source>at best as {group}: {views}</source>
   <translation>a lo sumo como {group}: {views}</translation>
  </message>
  <message>
   <source>never shown to the model</source>
   <translation>nunca se mostró al modelo</translation>
  </message>
  <message>
   <source>whole specimen</source>
   <translation>espécimen entero</translation>
  </message>
  <message>
   <source>{views} only</source>
   <translation>solo {views}</translation>
  </message>
  <message>
   <source>{host} {part}</source>
   <translation>{part} de {host}</translation>
  </message>
  <message>
   <source>symptoms ({where})</source>
   <translation>síntomas ({where})</translation>
  </message>
  <message>
   <source>symptoms</source>
   <translation>síntomas</translation>
  </message>
 </context>
 <context>
  <name>domain/watch_list.py</name>
  <message>
   <source>{name} except {exceptions}</source>
   <translation>{name} excepto {exceptions}</translation>
  </message>
  <message>
   <source>all organisms</source>
   <translation>todos los organismos</translation>
  </message>
  <message>
   <source>{names} and {last}</source>
   <translation>{names} y {last}</translation>
  </message>
 </context>
 <context>
  <name>domain/watch_match.py</name>
  <message>
   <source>{name} is listed with a condition: “{qualifier}”.</source>
   <translation>{name} figura en la lista con una condición: «{qualifier}».</translation>
  </message>
  <message>
   <source>The list has {entry}. Name it more exactly to be sure.</source>
   <translation>La lista incluye {entry}. Precise más el nombre para estar seguro.</translation>
  </message>
  <message>
   <source>The list has {entry}.</source>
   <translation>La lista incluye {entry}.</translation>
  </message>
  <message>
   <source>The list makes an exception of it: {entry}.</source>
   <translation>La lista lo exceptúa: {entry}.</translation>
  </message>
  <message>
   <source>The list covers only {scope}. Other rules may apply to this.</source>
   <translation>La lista solo abarca {scope}. Pueden aplicársele otras normas.</translation>
  </message>
  <message>
   <source>The list has EPPO codes that are not known here: {examples}.</source>
   <translation>La lista tiene códigos EPPO que aquí no se conocen: {examples}.</translation>
  </message>
  <message>
   <source>{name} is not on “{list}”.</source>
   <translation>{name} no figura en «{list}».</translation>
  </message>
  <message>
   <source>{group} has listed members: {examples}.</source>
   <translation>{group} tiene miembros en la lista: {examples}.</translation>
  </message>
  <message>
   <source>The list has {entry}, which may mean {name}.</source>
   <translation>La lista incluye {entry}, que puede referirse a {name}.</translation>
  </message>
  <message>
   <source>{name} has no place in the taxonomy. Give its family to check the list.</source>
   <translation>{name} no está ubicado en la taxonomía. Indique su familia para cotejarlo con la lista.</translation>
  </message>
  <message>
   <source>The list has names that could belong to {group}: {examples}.</source>
   <translation>La lista tiene nombres que podrían pertenecer a {group}: {examples}.</translation>
  </message>
  <message>
   <source>{name} is placed only in {group}, which has listed groups: {examples}.</source>
   <translation>{name} solo está ubicado en {group}, que tiene grupos en la lista: {examples}.</translation>
  </message>
  <message>
   <source>{names} and {count} more</source>
   <translation>{names} y {count} más</translation>
  </message>
 </context>
 <context>
  <name>exchange/annotations/archives.py</name>
  <message>
   <source>it holds over {limit:,} files. Unzip it yourself.</source>
   <translation>contiene más de {limit:,} archivos. Descomprímalo usted mismo.</translation>
  </message>
  <message>
   <source>it unpacks to {size:,} MB, which is too much. Unzip it yourself.</source>
   <translation>descomprimido ocupa {size:,} MB, que es demasiado. Descomprímalo usted.</translation>
  </message>
  <message>
   <source>it could not be unzipped ({detail}). Unzip it yourself, or copy it again.</source>
   <translation>no se pudo descomprimir ({detail}). Descomprímalo usted o cópielo de nuevo.</translation>
  </message>
 </context>
 <context>
  <name>exchange/annotations/coco.py</name>
  <message>
   <source>category {number}</source>
   <translation>categoría {number}</translation>
  </message>
  <message>
   <source>image {number}</source>
   <translation>imagen {number}</translation>
  </message>
  <message>
   <source>two photos have the id {id}, so their regions can't be told apart.</source>
   <translation>dos fotos tienen el id {id}, así que no se pueden distinguir sus regiones.</translation>
  </message>
  <message>
   <source>annotation {number}</source>
   <translation>anotación {number}</translation>
  </message>
  <message>
   <source>no photo has the id {id}.</source>
   <translation>ninguna foto tiene el id {id}.</translation>
  </message>
  <message>
   <source>panoptic masks are not read. Convert them to instances.</source>
   <translation>no se leen las máscaras panópticas. Conviértalas en instancias.</translation>
  </message>
  <message>
   <source>Outlines that enclose nothing gave way to their boxes: {files}.</source>
   <translation>Los contornos que no encierran nada se sustituyeron por sus recuadros: {files}.</translation>
  </message>
  <message>
   <source>Keypoints were not read: {files}.</source>
   <translation>No se leyeron los puntos clave: {files}.</translation>
  </message>
  <message>
   <source>it has neither a box of four numbers nor an outline.</source>
   <translation>no tiene un recuadro de cuatro números ni un contorno.</translation>
  </message>
  <message>
   <source>its mask is {0} by {1} pixels, and its photo {2} by {3}.</source>
   <translation>su máscara mide {0} × {1} píxeles, y su foto, {2} × {3}.</translation>
  </message>
 </context>
 <context>
  <name>exchange/annotations/coco_runs.py</name>
  <message>
   <source>its mask's runs are garbled.</source>
   <translation>las secuencias de su máscara son ilegibles.</translation>
  </message>
 </context>
 <context>
  <name>exchange/annotations/cvat.py</name>
  <message>
   <source>its tracks of a video are not read. Export it as “CVAT for images”.</source>
   <translation>no se leen sus pistas de vídeo. Expórtelo como «CVAT for images».</translation>
  </message>
  <message>
   <source>Tags of whole photos were not read: {files}.</source>
   <translation>No se leyeron las etiquetas de fotos enteras: {files}.</translation>
  </message>
  <message>
   <source>{photo}, shape {number}</source>
   <translation>{photo}, forma {number}</translation>
  </message>
  <message>
   <source>Attributes of shapes were not read: {files}.</source>
   <translation>No se leyeron los atributos de las formas: {files}.</translation>
  </message>
  <message>
   <source>Lines became thin masks: {files}.</source>
   <translation>Las líneas se convirtieron en máscaras finas: {files}.</translation>
  </message>
  <message>
   <source>a “{kind}” is not a shape that can be read.</source>
   <translation>«{kind}» no es una forma que se pueda leer.</translation>
  </message>
  <message>
   <source>its points are not written as x,y;x,y.</source>
   <translation>sus puntos no están escritos como x,y;x,y.</translation>
  </message>
 </context>
 <context>
  <name>exchange/annotations/dataset.py</name>
  <message>
   <source>and {count} more</source>
   <translation>y {count} más</translation>
  </message>
 </context>
 <context>
  <name>exchange/annotations/fields.py</name>
  <message>
   <source>it is not a JSON object.</source>
   <translation>no es un objeto JSON.</translation>
  </message>
  <message>
   <source>its “{field}” is missing or of the wrong kind.</source>
   <translation>su campo «{field}» falta o es de un tipo incorrecto.</translation>
  </message>
 </context>
 <context>
  <name>exchange/annotations/files.py</name>
  <message>
   <source>it is over the limit of {limit} MB. Export it in parts.</source>
   <translation>supera el límite de {limit} MB. Expórtelo por partes.</translation>
  </message>
  <message>
   <source>annotation files have no DOCTYPE. Remove that line.</source>
   <translation>los archivos de anotaciones no llevan DOCTYPE. Quite esa línea.</translation>
  </message>
  <message>
   <source>it is not valid {language} ({detail}). Export it again, as UTF-8.</source>
   <translation>no es {language} válido ({detail}). Expórtelo de nuevo en UTF-8.</translation>
  </message>
  <message>
   <source>this is not UTF-8 text. Save it as UTF-8.</source>
   <translation>no es texto UTF-8. Guárdelo como UTF-8.</translation>
  </message>
 </context>
 <context>
  <name>exchange/annotations/labelme.py</name>
  <message>
   <source>the photo inside it is garbled. Put it beside it.</source>
   <translation>la foto que contiene es ilegible. Póngala junto al archivo.</translation>
  </message>
  <message>
   <source>the photo inside it could not be unpacked ({reason}). Free some space.</source>
   <translation>no se pudo extraer la foto que contiene ({reason}). Libere espacio.</translation>
  </message>
  <message>
   <source>shape {number}</source>
   <translation>forma {number}</translation>
  </message>
  <message>
   <source>a “{kind}” with {count} points is not a shape that can be read.</source>
   <translation>«{kind}» con {count} puntos no es una forma que se pueda leer.</translation>
  </message>
  <message>
   <source>its mask is larger than its photo.</source>
   <translation>su máscara es mayor que su foto.</translation>
  </message>
  <message>
   <source>its mask is not a PNG picture.</source>
   <translation>su máscara no es una imagen PNG.</translation>
  </message>
 </context>
 <context>
  <name>exchange/annotations/reading.py</name>
  <message>
   <source>{path} holds no COCO, YOLO, Pascal VOC, LabelMe or CVAT annotations.</source>
   <translation>{path} no contiene anotaciones COCO, YOLO, Pascal VOC, LabelMe ni CVAT.</translation>
  </message>
  <message>
   <source>it holds no {format} annotations. Choose the format {others}.</source>
   <translation>no contiene anotaciones {format}. Elija el formato {others}.</translation>
  </message>
  <message>
   <source>it holds no {format} annotations. Give the folder that they are in.</source>
   <translation>no contiene anotaciones {format}. Indique la carpeta donde están.</translation>
  </message>
  <message>
   <source>{source} has several photos of this name. Restore their folders.</source>
   <translation>{source} tiene varias fotos con este nombre. Restaure sus carpetas.</translation>
  </message>
  <message>
   <source>{source} could mean several photos of this name. Import each folder alone.</source>
   <translation>{source} podría referirse a varias fotos con este nombre. Importe cada carpeta por separado.</translation>
  </message>
  <message>
   <source>{source} names this photo, but it is missing. Give its folder too.</source>
   <translation>{source} menciona esta foto, pero falta. Indique también su carpeta.</translation>
  </message>
  <message>
   <source>it is {0} by {1} pixels, but {source} was drawn on {2} by {3}. Supply the photo that was annotated.</source>
   <translation>mide {0} × {1} píxeles, pero {source} se dibujó sobre {2} × {3}. Aporte la foto que se anotó.</translation>
  </message>
  <message>
   <source>Regions that were drawn before EXIF rotation were turned upright: {files}.</source>
   <translation>Se enderezaron las regiones dibujadas antes de la rotación EXIF: {files}.</translation>
  </message>
  <message>
   <source>Check these EXIF-rotated photos, taken to be drawn on upright: {files}.</source>
   <translation>Revise estas fotos con rotación EXIF; se supuso que se anotaron ya derechas: {files}.</translation>
  </message>
  <message>
   <source>These were annotated at another size, so regions were scaled: {files}.</source>
   <translation>Estas se anotaron a otro tamaño, así que se escalaron sus regiones: {files}.</translation>
  </message>
 </context>
 <context>
  <name>exchange/annotations/records.py</name>
  <message>
   <source>Photos that no annotation names were not added: {files}.</source>
   <translation>No se añadieron las fotos que ninguna anotación menciona: {files}.</translation>
  </message>
  <message>
   <source>Photos with no annotation file got no regions: {files}.</source>
   <translation>Las fotos sin archivo de anotaciones quedaron sin regiones: {files}.</translation>
  </message>
  <message>
   <source>Leaf and damage masks are not exported: {files}.</source>
   <translation>Las máscaras de hoja y de daño no se exportan: {files}.</translation>
  </message>
  <message>
   <source>This format holds only photos. Left out: {files}.</source>
   <translation>Este formato solo admite fotos. Se omitieron: {files}.</translation>
  </message>
  <message>
   <source>This format can't hold the name of a whole photo: {files}.</source>
   <translation>Este formato no admite el nombre de una foto entera: {files}.</translation>
  </message>
  <message>
   <source>A model's regions that nobody accepted were left out: {files}.</source>
   <translation>Se omitieron las regiones de un modelo que nadie aceptó: {files}.</translation>
  </message>
  <message>
   <source>Regions marked as false alarms were left out: {files}.</source>
   <translation>Se omitieron las regiones marcadas como falsas alarmas: {files}.</translation>
  </message>
  <message>
   <source>Disputed regions have the name that stands: {files}.</source>
   <translation>Las regiones en disputa llevan el nombre vigente: {files}.</translation>
  </message>
  <message>
   <source>Regions with a tentative name were written unnamed: {files}.</source>
   <translation>Las regiones con nombre provisional se escribieron sin nombre: {files}.</translation>
  </message>
 </context>
 <context>
  <name>exchange/annotations/shapes.py</name>
  <message>
   <source>a number is missing.</source>
   <translation>falta un número.</translation>
  </message>
  <message>
   <source>“{value:.40}” is not a number.</source>
   <translation>«{value:.40}» no es un número.</translation>
  </message>
  <message>
   <source>its last point has only one number.</source>
   <translation>su último punto tiene un solo número.</translation>
  </message>
  <message>
   <source>its box has no width or no height.</source>
   <translation>su recuadro no tiene ancho o no tiene alto.</translation>
  </message>
  <message>
   <source>it covers no pixel of the photo.</source>
   <translation>no cubre ningún píxel de la foto.</translation>
  </message>
  <message>
   <source>its mask can't be {width} by {height} pixels.</source>
   <translation>su máscara no puede medir {width} × {height} píxeles.</translation>
  </message>
  <message>
   <source>its mask's runs don't add up to its size.</source>
   <translation>las secuencias de su máscara no suman su tamaño.</translation>
  </message>
 </context>
 <context>
  <name>exchange/annotations/sources.py</name>
  <message>
   <source>These files are not in this format, and were skipped: {files}.</source>
   <translation>Estos archivos no están en este formato y se omitieron: {files}.</translation>
  </message>
 </context>
 <context>
  <name>exchange/annotations/voc.py</name>
  <message>
   <source>Pictures of masks were not read: {files}.</source>
   <translation>No se leyeron las imágenes de máscaras: {files}.</translation>
  </message>
  <message>
   <source>object {number}</source>
   <translation>objeto {number}</translation>
  </message>
  <message>
   <source>Boxes of an object's parts were not read: {files}.</source>
   <translation>No se leyeron los recuadros de las partes de un objeto: {files}.</translation>
  </message>
  <message>
   <source>it has no bndbox.</source>
   <translation>no tiene bndbox.</translation>
  </message>
 </context>
 <context>
  <name>exchange/annotations/writing.py</name>
  <message>
   <source>This format has no points, so boxes stand for them: {files}.</source>
   <translation>Este formato no admite puntos, así que se usan recuadros: {files}.</translation>
  </message>
  <message>
   <source>This format has no masks, so their outlines were traced: {files}.</source>
   <translation>Este formato no admite máscaras, así que se trazaron sus contornos: {files}.</translation>
  </message>
  <message>
   <source>This format has no polygons or masks, so boxes stand for them: {files}.</source>
   <translation>Este formato no admite polígonos ni máscaras, así que se usan recuadros: {files}.</translation>
  </message>
  <message>
   <source>These have no regions, so training tools take them as empty: {files}.</source>
   <translation>Estas no tienen regiones, así que las herramientas de entrenamiento las toman por vacías: {files}.</translation>
  </message>
  <message>
   <source>So that all tools agree, these are upright copies of “originals”: {files}.</source>
   <translation>Para que todas las herramientas coincidan, estas son copias enderezadas de «originals»: {files}.</translation>
  </message>
 </context>
 <context>
  <name>exchange/annotations/yolo.py</name>
  <message>
   <source>line {number}</source>
   <translation>línea {number}</translation>
  </message>
  <message>
   <source>it must start with a class's number.</source>
   <translation>debe empezar por el número de una clase.</translation>
  </message>
  <message>
   <source>No data.yaml, obj.names or classes.txt names these classes: {files}.</source>
   <translation>Ningún data.yaml, obj.names ni classes.txt da nombre a estas clases: {files}.</translation>
  </message>
  <message>
   <source>a box needs a class and four numbers.</source>
   <translation>un recuadro necesita una clase y cuatro números.</translation>
  </message>
  <message>
   <source>its numbers must be fractions of the photo's size, not pixels.</source>
   <translation>sus números deben ser fracciones del tamaño de la foto, no píxeles.</translation>
  </message>
  <message>
   <source>Some regions have outlines, so all of {files} are segments. Darknet has boxes.</source>
   <translation>Algunas regiones tienen contorno, así que todo en {files} son segmentos. Darknet usa recuadros.</translation>
  </message>
 </context>
 <context>
  <name>exchange/annotations/yolo_classes.py</name>
  <message>
   <source>{files} name the classes differently. Give the right one as the path.</source>
   <translation>{files} dan nombres distintos a las clases. Indique el correcto como ruta.</translation>
  </message>
  <message>
   <source>its “names” must be a list, or a name for each number.</source>
   <translation>su campo «names» debe ser una lista, o un nombre para cada número.</translation>
  </message>
 </context>
 <context>
  <name>exchange/audacity.py</name>
  <message>
   <source>it has more than a start, an end and a name.</source>
   <translation>tiene algo más que un inicio, un final y un nombre.</translation>
  </message>
  <message>
   <source>it is no Audacity label file: each line needs a start, an end and a name.</source>
   <translation>no es un archivo de etiquetas de Audacity: cada línea necesita un inicio, un final y un nombre.</translation>
  </message>
 </context>
 <context>
  <name>exchange/bundle_events.py</name>
  <message>
   <source>An issued report</source>
   <translation>Un informe emitido</translation>
  </message>
 </context>
 <context>
  <name>exchange/bundle_format.py</name>
  <message>
   <source>The bundle “{name}” can't be used: {cause}</source>
   <translation>No se puede usar el paquete «{name}»: {cause}</translation>
  </message>
  <message>
   <source>it holds a record that is malformed or does not fit ({where}). Get a new copy.</source>
   <translation>contiene un registro mal formado o que no encaja ({where}). Obtenga otra copia.</translation>
  </message>
 </context>
 <context>
  <name>exchange/bundle_reading.py</name>
  <message>
   <source>it is a folder. Choose the bundle's file.</source>
   <translation>es una carpeta. Elija el archivo del paquete.</translation>
  </message>
  <message>
   <source>it holds a path that leaves its folder ({name}). Don't trust this file.</source>
   <translation>contiene una ruta que sale de su carpeta ({name}). No confíe en este archivo.</translation>
  </message>
  <message>
   <source>it was altered or damaged after it was written. Get a new copy.</source>
   <translation>se alteró o se dañó después de crearse. Obtenga otra copia.</translation>
  </message>
  <message>
   <source>line {number} of {part}</source>
   <translation>línea {number} de {part}</translation>
  </message>
  <message>
   <source>one record</source>
   <translation>un registro</translation>
  </message>
  <message>
   <source>it was made by a newer Pestloupe (format {found}; this one reads up to {known}). Update this one.</source>
   <translation>se creó con un Pestloupe más reciente (formato {found}; este lee hasta el {known}). Actualice este.</translation>
  </message>
  <message>
   <source>it is not a Pestloupe bundle. A model's file is added under Models.</source>
   <translation>no es un paquete de Pestloupe. El archivo de un modelo se añade en Modelos.</translation>
  </message>
  <message>
   <source>it holds {name}, which is no part of a bundle. Don't trust this file.</source>
   <translation>contiene {name}, que no forma parte de un paquete. No confíe en este archivo.</translation>
  </message>
  <message>
   <source>it lacks {name}. Get a new copy.</source>
   <translation>le falta {name}. Obtenga otra copia.</translation>
  </message>
  <message>
   <source>{part} was altered or damaged after the bundle was written. Get a new copy.</source>
   <translation>{part} se alteró o se dañó después de crear el paquete. Obtenga otra copia.</translation>
  </message>
  <message>
   <source>{part} unpacks past its stated size. Don't trust this file.</source>
   <translation>{part} supera su tamaño declarado al descomprimirse. No confíe en este archivo.</translation>
  </message>
  <message>
   <source>{part} is larger than {limit:,} MB, which is the most that a bundle takes.</source>
   <translation>{part} supera los {limit:,} MB, que es el máximo que admite un paquete.</translation>
  </message>
  <message>
   <source>the file is cut off or damaged. Copy it again from where it was written.</source>
   <translation>el archivo está incompleto o dañado. Cópielo de nuevo desde donde se creó.</translation>
  </message>
 </context>
 <context>
  <name>exchange/bundle_writing.py</name>
  <message>
   <source>The bundle needs {size:,} MB, and the disk of {folder} has {free:,} MB free. Free some space, or bundle fewer cases at a time.</source>
   <translation>El paquete necesita {size:,} MB y el disco de {folder} tiene {free:,} MB libres. Libere espacio o empaquete menos casos a la vez.</translation>
  </message>
  <message>
   <source>The bundle was not kept, because it did not read back whole: {cause}</source>
   <translation>El paquete no se conservó porque no se pudo releer íntegro: {cause}</translation>
  </message>
  <message>
   <source>The bundle needs {size:,} MB, and the disk of {folder} takes no file that large. A FAT32 stick takes 4 GB at most. Use one formatted as exFAT, or bundle fewer cases at a time.</source>
   <translation>El paquete necesita {size:,} MB y el disco de {folder} no admite archivos tan grandes. Una memoria USB con FAT32 admite 4 GB como máximo. Use una con formato exFAT o empaquete menos casos a la vez.</translation>
  </message>
 </context>
 <context>
  <name>exchange/csv_outlines.py</name>
  <message>
   <source>it has changed since the export. Copy it again, or delete it to keep boxes.</source>
   <translation>ha cambiado desde la exportación. Cópielo de nuevo, o elimínelo para quedarse con los recuadros.</translation>
  </message>
 </context>
 <context>
  <name>exchange/csv_reading.py</name>
  <message>
   <source>Files in {folder} that no row names were not added: {count}.</source>
   <translation>No se añadieron los archivos de {folder} que ninguna fila menciona: {count}.</translation>
  </message>
  <message>
   <source>no table with a column “file” was found. It gives each file's path or name.</source>
   <translation>no se encontró ninguna tabla con la columna «file», que indica la ruta o el nombre de cada archivo.</translation>
  </message>
  <message>
   <source>{file} has no column “file”, so it was skipped.</source>
   <translation>{file} no tiene la columna «file», así que se omitió.</translation>
  </message>
  <message>
   <source>A model's regions that nobody accepted were left out: {count}.</source>
   <translation>Se omitieron las regiones de un modelo que nadie aceptó: {count}.</translation>
  </message>
  <message>
   <source>{file}: these columns were not read: {columns}.</source>
   <translation>{file}: no se leyeron estas columnas: {columns}.</translation>
  </message>
  <message>
   <source>it has more cells than the header. Put its text in quotes.</source>
   <translation>tiene más celdas que el encabezado. Ponga su texto entre comillas.</translation>
  </message>
  <message>
   <source>it names no file.</source>
   <translation>no menciona ningún archivo.</translation>
  </message>
  <message>
   <source>{field} differs from an earlier row of case {case}. Make them agree.</source>
   <translation>{field} difiere de una fila anterior del caso {case}. Haga que coincidan.</translation>
  </message>
  <message>
   <source>several files are called “{file}”. Give its path from the table's folder.</source>
   <translation>varios archivos se llaman «{file}». Indique su ruta desde la carpeta de la tabla.</translation>
  </message>
  <message>
   <source>“{file}” is not in the table's folder or under it. Put it there.</source>
   <translation>«{file}» no está en la carpeta de la tabla ni en sus subcarpetas. Póngalo allí.</translation>
  </message>
  <message>
   <source>it needs a name, and a rank such as species or none.</source>
   <translation>necesita un nombre y un rango, como species, o ninguno.</translation>
  </message>
 </context>
 <context>
  <name>exchange/csv_rows.py</name>
  <message>
   <source>a region needs all of x0, y0, x1 and y1.</source>
   <translation>una región necesita x0, y0, x1 e y1.</translation>
  </message>
  <message>
   <source>{column}: “{value}” is not one of {choices}.</source>
   <translation>{column}: «{value}» no es ninguno de estos valores: {choices}.</translation>
  </message>
 </context>
 <context>
  <name>exchange/darwin_core.py</name>
  <message>
   <source>Finds named as healthy or as background are no occurrences: {count} left out.</source>
   <translation>Los hallazgos nombrados como sanos o como fondo no son registros de presencia. Omitidos: {count}.</translation>
  </message>
  <message>
   <source>Plant quarantine station</source>
   <translation>Estación de cuarentena vegetal</translation>
  </message>
  <message>
   <source>{count} finds from inspections and surveys. A find in a consignment is an interception, and does not show that the organism is established at the locality.</source>
   <translation>{count} hallazgos de inspecciones y prospecciones. Un hallazgo en un envío es una intercepción y no demuestra que el organismo esté establecido en la localidad.</translation>
  </message>
  <message>
   <source>Plant quarantine finds</source>
   <translation>Hallazgos de cuarentena vegetal</translation>
  </message>
 </context>
 <context>
  <name>exchange/folders.py</name>
  <message>
   <source>Files that lie beside the label folders were added with no name: {count}.</source>
   <translation>Los archivos situados junto a las carpetas de etiquetas se añadieron sin nombre: {count}.</translation>
  </message>
  <message>
   <source>Files with no confirmed name are in “{folder}”: {count}.</source>
   <translation>Los archivos sin nombre confirmado están en «{folder}»: {count}.</translation>
  </message>
  <message>
   <source>Files that people disagree on are under the name that stands: {count}.</source>
   <translation>Los archivos sobre los que hay desacuerdo están bajo el nombre vigente: {count}.</translation>
  </message>
  <message>
   <source>Folders can't hold regions, so {count} were left out. CSV keeps them.</source>
   <translation>Las carpetas no admiten regiones. Omitidas: {count}. CSV las conserva.</translation>
  </message>
 </context>
 <context>
  <name>exchange/formats.py</name>
  <message>
   <source>Plain files</source>
   <translation>Archivos sueltos</translation>
  </message>
  <message>
   <source>Photos and recordings with no names.</source>
   <translation>Fotos y grabaciones sin nombres.</translation>
  </message>
  <message>
   <source>A folder for each label</source>
   <translation>Una carpeta por etiqueta</translation>
  </message>
  <message>
   <source>Original files in folders, each named for a confirmed label.</source>
   <translation>Archivos originales en carpetas, cada una con el nombre de una etiqueta confirmada.</translation>
  </message>
  <message>
   <source>Table (CSV)</source>
   <translation>Tabla (CSV)</translation>
  </message>
  <message>
   <source>A row for each find, with its case and name, and the original files.</source>
   <translation>Una fila por hallazgo, con su caso y su nombre, y los archivos originales.</translation>
  </message>
  <message>
   <source>Photos, and one JSON file of boxes, polygons and masks.</source>
   <translation>Fotos y un archivo JSON de recuadros, polígonos y máscaras.</translation>
  </message>
  <message>
   <source>Photos, each with a text file of boxes or outlines, as Ultralytics keeps them.</source>
   <translation>Fotos, cada una con un archivo de texto de recuadros o contornos, al modo de Ultralytics.</translation>
  </message>
  <message>
   <source>Photos, each with a text file of boxes, and obj.names.</source>
   <translation>Fotos, cada una con un archivo de texto de recuadros, y obj.names.</translation>
  </message>
  <message>
   <source>Photos, each with an XML file of boxes.</source>
   <translation>Fotos, cada una con un archivo XML de recuadros.</translation>
  </message>
  <message>
   <source>Photos, each with a JSON file of boxes, polygons, masks and points.</source>
   <translation>Fotos, cada una con un archivo JSON de recuadros, polígonos, máscaras y puntos.</translation>
  </message>
  <message>
   <source>Photos, and one XML file of boxes, polygons, masks and points.</source>
   <translation>Fotos y un archivo XML de recuadros, polígonos, máscaras y puntos.</translation>
  </message>
  <message>
   <source>Raven selection tables</source>
   <translation>Tablas de selección de Raven</translation>
  </message>
  <message>
   <source>Recordings, each with a table of its spans and their confirmed names.</source>
   <translation>Grabaciones, cada una con una tabla de sus tramos y sus nombres confirmados.</translation>
  </message>
  <message>
   <source>Audacity labels</source>
   <translation>Etiquetas de Audacity</translation>
  </message>
  <message>
   <source>Recordings, each with a label track of its spans and their confirmed names.</source>
   <translation>Grabaciones, cada una con una pista de etiquetas de sus tramos y sus nombres confirmados.</translation>
  </message>
  <message>
   <source>Darwin Core Archive</source>
   <translation>Archivo Darwin Core</translation>
  </message>
  <message>
   <source>Occurrences for biodiversity databases, with the original files.</source>
   <translation>Registros de presencia para bases de datos de biodiversidad, con los archivos originales.</translation>
  </message>
  <message>
   <source>“{name}” is not a format that can be imported. Choose from: {choices}.</source>
   <translation>«{name}» no es un formato que se pueda importar. Elija entre: {choices}.</translation>
  </message>
  <message>
   <source>“{name}” is not a format that can be exported. Choose from: {choices}.</source>
   <translation>«{name}» no es un formato que se pueda exportar. Elija entre: {choices}.</translation>
  </message>
 </context>
 <context>
  <name>exchange/pack_files.py</name>
  <message>
   <source>it needs {size} MB, and the disk of {folder} is too full. Free some space.</source>
   <translation>necesita {size} MB y el disco de {folder} está demasiado lleno. Libere espacio.</translation>
  </message>
  <message>
   <source>it is a folder. Choose the file that Save wrote.</source>
   <translation>es una carpeta. Elija el archivo creado con Guardar.</translation>
  </message>
  <message>
   <source>the file is cut off or damaged. Copy it again from where it was saved.</source>
   <translation>el archivo está incompleto o dañado. Cópielo de nuevo desde donde se guardó.</translation>
  </message>
  <message>
   <source>it holds {name}, which is no part of the model. Get a new copy.</source>
   <translation>contiene {name}, que no forma parte del modelo. Obtenga otra copia.</translation>
  </message>
  <message>
   <source>{part} was altered after the model was saved. Get a new copy.</source>
   <translation>{part} se alteró después de guardar el modelo. Obtenga otra copia.</translation>
  </message>
  <message>
   <source>it is not a Pestloupe model. Choose a file that Save wrote.</source>
   <translation>no es un modelo de Pestloupe. Elija un archivo creado con Guardar.</translation>
  </message>
 </context>
 <context>
  <name>exchange/raven.py</name>
  <message>
   <source>{file} has no column “Annotation” or “Species”, so its spans have no names.</source>
   <translation>{file} no tiene la columna «Annotation» ni «Species», así que sus tramos no tienen nombre.</translation>
  </message>
  <message>
   <source>it has more cells than the header. Save it with tabs.</source>
   <translation>tiene más celdas que el encabezado. Guárdela con tabulaciones.</translation>
  </message>
  <message>
   <source>it is no Raven table: it needs the columns “Begin Time (s)” and “End Time (s)”.</source>
   <translation>no es una tabla de Raven: necesita las columnas «Begin Time (s)» y «End Time (s)».</translation>
  </message>
 </context>
 <context>
  <name>exchange/report_case.py</name>
  <message>
   <source>Case</source>
   <translation>Caso</translation>
  </message>
  <message>
   <source>Finds</source>
   <translation>Hallazgos</translation>
  </message>
  <message>
   <source>Finds that were withdrawn, and are not shown: {count}.</source>
   <translation>Hallazgos retirados, que no se muestran: {count}.</translation>
  </message>
  <message>
   <source>Signatures</source>
   <translation>Firmas</translation>
  </message>
  <message>
   <source>Issue {issue} of this report, made with Pestloupe by {user} on {time}</source>
   <translation>Emisión {issue} de este informe, elaborada con Pestloupe por {user} el {time}</translation>
  </message>
  <message>
   <source>Inspection report</source>
   <translation>Informe de inspección</translation>
  </message>
  <message>
   <source>PRELIMINARY</source>
   <translation>PRELIMINAR</translation>
  </message>
  <message>
   <source>NAMES CONFIRMED</source>
   <translation>NOMBRES CONFIRMADOS</translation>
  </message>
  <message>
   <source>Page {page} of {pages}</source>
   <translation>Página {page} de {pages}</translation>
  </message>
  <message>
   <source>No find has been recorded in this case, and no expert has confirmed it.</source>
   <translation>No se ha registrado ningún hallazgo en este caso, y ningún experto lo ha confirmado.</translation>
  </message>
  <message>
   <source>Finds that still await an expert's confirmation: {count} of {total}. Their names may change.</source>
   <translation>Hallazgos pendientes de confirmación por un experto: {count} de {total}. Sus nombres pueden cambiar.</translation>
  </message>
  <message>
   <source>An expert has confirmed the determination of every find.</source>
   <translation>Un experto ha confirmado la determinación de cada hallazgo.</translation>
  </message>
  <message>
   <source>Finds on the watch list: {count} of {total}.</source>
   <translation>Hallazgos en la lista de vigilancia: {count} de {total}.</translation>
  </message>
  <message>
   <source>Finds that may be on the watch list: {count} of {total}.</source>
   <translation>Hallazgos que pueden estar en la lista de vigilancia: {count} de {total}.</translation>
  </message>
  <message>
   <source>Finds not checked against the list: {count} of {total}.</source>
   <translation>Hallazgos no cotejados con la lista: {count} de {total}.</translation>
  </message>
  <message>
   <source>This report covers only the finds below, and says nothing of the rest of the goods. A name that is not on the loaded watch list may still be regulated.</source>
   <translation>Este informe abarca solo los hallazgos siguientes y no dice nada del resto de la mercancía. Un nombre que no figure en la lista de vigilancia cargada puede, aun así, estar reglamentado.</translation>
  </message>
  <message>
   <source>suggested by the model</source>
   <translation>sugerido por el modelo</translation>
  </message>
  <message>
   <source>List</source>
   <translation>Lista</translation>
  </message>
  <message>
   <source>Source</source>
   <translation>Fuente</translation>
  </message>
  <message>
   <source>Not stated</source>
   <translation>No consta</translation>
  </message>
  <message>
   <source>Scope</source>
   <translation>Alcance</translation>
  </message>
  <message>
   <source>The watch list</source>
   <translation>La lista de vigilancia</translation>
  </message>
  <message>
   <source>Active model: {title}, version {version}.</source>
   <translation>Modelo activo: {title}, versión {version}.</translation>
  </message>
  <message>
   <source>A model only suggests. A person determines.</source>
   <translation>Un modelo solo sugiere. Una persona determina.</translation>
  </message>
  <message>
   <source>The model, and what it cannot recognise</source>
   <translation>El modelo y lo que no puede reconocer</translation>
  </message>
  <message>
   <source>Entry on the list</source>
   <translation>Entrada de la lista</translation>
  </message>
  <message>
   <source>What the model can name</source>
   <translation>Lo que el modelo puede nombrar</translation>
  </message>
  <message>
   <source>It cannot name: {names}.</source>
   <translation>No puede nombrar: {names}.</translation>
  </message>
  <message>
   <source>Original file and its SHA-256</source>
   <translation>Archivo original y su SHA-256</translation>
  </message>
  <message>
   <source>Taken</source>
   <translation>Captura</translation>
  </message>
  <message>
   <source>Files</source>
   <translation>Archivos</translation>
  </message>
  <message>
   <source>{extent}, {size:,} bytes. Added by {user} on {time}.</source>
   <translation>{extent}, {size:,} bytes. Añadido por {user} el {time}.</translation>
  </message>
  <message>
   <source>Time not recorded</source>
   <translation>Hora no registrada</translation>
  </message>
  <message>
   <source>Signing attests the determinations and the details above.</source>
   <translation>La firma da fe de las determinaciones y de los datos anteriores.</translation>
  </message>
  <message>
   <source>Inspector's name</source>
   <translation>Nombre del inspector</translation>
  </message>
  <message>
   <source>Signature</source>
   <translation>Firma</translation>
  </message>
  <message>
   <source>Expert's name</source>
   <translation>Nombre del experto</translation>
  </message>
 </context>
 <context>
  <name>exchange/report_counts.py</name>
  <message>
   <source>Count on find {number}: {total:,}</source>
   <translation>Recuento del hallazgo {number}: {total:,}</translation>
  </message>
  <message>
   <source>Count on all {photos:,} counted photos: {total:,}</source>
   <translation>Recuento en las {photos:,} fotos contadas: {total:,}</translation>
  </message>
  <message>
   <source>Counted by the model, and not yet accepted: {count:,}.</source>
   <translation>Contados por el modelo y aún sin aceptar: {count:,}.</translation>
  </message>
  <message>
   <source>An insect that is on two photos counts twice.</source>
   <translation>Un insecto que aparece en dos fotos cuenta dos veces.</translation>
  </message>
  <message>
   <source>Damage on find {number}</source>
   <translation>Daño en el hallazgo {number}</translation>
  </message>
  <message>
   <source>Checked by {user}.</source>
   <translation>Revisado por {user}.</translation>
  </message>
  <message>
   <source>A suggestion of the model {model}. Nobody has checked it.</source>
   <translation>Sugerencia del modelo {model}. Nadie la ha revisado.</translation>
  </message>
  <message>
   <source>No leaf was found, so there is no damaged share.</source>
   <translation>No se encontró ninguna hoja, así que no hay proporción dañada.</translation>
  </message>
  <message>
   <source>{percent:.1f}% of the leaf is damaged.</source>
   <translation>El {percent:.1f}% de la hoja está dañado.</translation>
  </message>
  <message>
   <source>Name</source>
   <translation>Nombre</translation>
  </message>
  <message>
   <source>Named by a person</source>
   <translation>Según una persona</translation>
  </message>
  <message>
   <source>Named by the model</source>
   <translation>Según el modelo</translation>
  </message>
  <message>
   <source>Length, mm</source>
   <translation>Longitud, mm</translation>
  </message>
  <message>
   <source>Watch list</source>
   <translation>Lista de vigilancia</translation>
  </message>
  <message>
   <source>By the model's suggestion only</source>
   <translation>Solo por sugerencia del modelo</translation>
  </message>
  <message>
   <source>Not counted, since a person rejected them: {count:,}.</source>
   <translation>No contados porque una persona los rechazó: {count:,}.</translation>
  </message>
  <message>
   <source>Not counted, as false alarms it was taught: {count:,}.</source>
   <translation>No contados por ser falsas alarmas que se le enseñaron: {count:,}.</translation>
  </message>
  <message>
   <source>The finder was {model}, at a threshold of {threshold:.0%}. It can miss insects, and what it missed was not checked against the watch list.</source>
   <translation>El detector fue {model}, con un umbral del {threshold:.0%}. Puede pasar insectos por alto, y lo que no detectó no se cotejó con la lista de vigilancia.</translation>
  </message>
  <message>
   <source>Lengths are the median and the range of the regions' longer sides, at {scale:.4g} mm a pixel. A box takes in legs and wings.</source>
   <translation>Las longitudes son la mediana y el intervalo del lado mayor de las regiones, a {scale:.4g} mm por píxel. Un recuadro abarca patas y alas.</translation>
  </message>
 </context>
 <context>
  <name>exchange/report_finds.py</name>
  <message>
   <source>No.</source>
   <translation>N.º</translation>
  </message>
  <message>
   <source>Standing</source>
   <translation>Situación</translation>
  </message>
  <message>
   <source>Specimen</source>
   <translation>Espécimen</translation>
  </message>
  <message>
   <source>Find {number}: </source>
   <translation>Hallazgo {number}: </translation>
  </message>
  <message>
   <source>Time</source>
   <translation>Fecha y hora</translation>
  </message>
  <message>
   <source>By</source>
   <translation>Autor</translation>
  </message>
  <message>
   <source>History of determinations</source>
   <translation>Historial de determinaciones</translation>
  </message>
  <message>
   <source>uncertain</source>
   <translation>incierto</translation>
  </message>
  <message>
   <source> ({probability}), uncertain within that group</source>
   <translation> ({probability}), incierto dentro de ese grupo</translation>
  </message>
  <message>
   <source>Named by its regions</source>
   <translation>Nombrado por sus regiones</translation>
  </message>
  <message>
   <source>Not determined</source>
   <translation>Sin determinar</translation>
  </message>
  <message>
   <source>Suggestion: </source>
   <translation>Sugerencia: </translation>
  </message>
  <message>
   <source>Disputed</source>
   <translation>En disputa</translation>
  </message>
  <message>
   <source>Among its regions:</source>
   <translation>Entre sus regiones:</translation>
  </message>
  <message>
   <source>Counted: {total:,}</source>
   <translation>Contados: {total:,}</translation>
  </message>
  <message>
   <source>Counted: {total:,}, with {proposed:,} not yet accepted</source>
   <translation>Contados: {total:,}, con {proposed:,} aún sin aceptar</translation>
  </message>
  <message>
   <source>Suggestion: {damage}</source>
   <translation>Sugerencia: {damage}</translation>
  </message>
  <message>
   <source>Yes</source>
   <translation>Sí</translation>
  </message>
  <message>
   <source>EPPO code</source>
   <translation>Código EPPO</translation>
  </message>
  <message>
   <source>Size</source>
   <translation>Tamaño</translation>
  </message>
  <message>
   <source>Box</source>
   <translation>Recuadro</translation>
  </message>
  <message>
   <source>The model's, not yet accepted</source>
   <translation>Del modelo, aún sin aceptar</translation>
  </message>
  <message>
   <source>Basis: {basis}</source>
   <translation>Base: {basis}</translation>
  </message>
  <message>
   <source>Stands</source>
   <translation>Vigente</translation>
  </message>
  <message>
   <source>Superseded</source>
   <translation>Sustituida</translation>
  </message>
  <message>
   <source>The evidence is of poor quality.</source>
   <translation>La evidencia es de mala calidad.</translation>
  </message>
  <message>
   <source>Model</source>
   <translation>Modelo</translation>
  </message>
  <message>
   <source>Suggestion only</source>
   <translation>Solo sugerencia</translation>
  </message>
 </context>
 <context>
  <name>exchange/report_pdf.py</name>
  <message>
   <source>This computer has no font for {count} of the characters that were typed. They are printed as their Unicode numbers, such as {example}.</source>
   <translation>Este equipo no tiene fuente para {count} de los caracteres escritos. Se imprimen con su número Unicode, como {example}.</translation>
  </message>
  <message>
   <source>Install a font for them and issue the report again.</source>
   <translation>Instale una fuente que los incluya y emita de nuevo el informe.</translation>
  </message>
  <message>
   <source>The report could not be typeset: {cause}</source>
   <translation>No se pudo componer el informe: {cause}</translation>
  </message>
 </context>
 <context>
  <name>exchange/report_readings.py</name>
  <message>
   <source>Typed for the whole case: {reading}.</source>
   <translation>Lectura manual para todo el caso: {reading}.</translation>
  </message>
  <message>
   <source>File</source>
   <translation>Archivo</translation>
  </message>
  <message>
   <source>Reading</source>
   <translation>Lectura</translation>
  </message>
  <message>
   <source>From</source>
   <comment>source of a reading</comment>
   <translation>Procedencia</translation>
  </message>
  <message>
   <source>Finds with no reading: {numbers}.</source>
   <translation>Hallazgos sin lectura: {numbers}.</translation>
  </message>
  <message>
   <source>Its clock</source>
   <translation>Su reloj</translation>
  </message>
  <message>
   <source>Log: {name}</source>
   <translation>Registro: {name}</translation>
  </message>
 </context>
 <context>
  <name>exchange/report_specimens.py</name>
  <message>
   <source>One diagnosis for finds {numbers}</source>
   <translation>Un diagnóstico para los hallazgos {numbers}</translation>
  </message>
  <message>
   <source>Find {numbers} with its readings</source>
   <translation>Hallazgo {numbers} con sus lecturas</translation>
  </message>
  <message>
   <source>Without them: {result}</source>
   <translation>Sin ellas: {result}</translation>
  </message>
  <message>
   <source>Part</source>
   <translation>Parte</translation>
  </message>
  <message>
   <source>Alone</source>
   <translation>Por sí sola</translation>
  </message>
  <message>
   <source>Without it</source>
   <translation>Sin ella</translation>
  </message>
 </context>
 <context>
  <name>exchange/span_cells.py</name>
  <message>
   <source>a span needs a start and an end, in seconds.</source>
   <translation>un tramo necesita un inicio y un final, en segundos.</translation>
  </message>
  <message>
   <source>the span ends before it starts. Swap its edges.</source>
   <translation>el tramo termina antes de empezar. Intercambie sus extremos.</translation>
  </message>
  <message>
   <source>“{value}” could have decimals or thousands. Write it with a decimal point.</source>
   <translation>«{value}» podría llevar decimales o miles. Escríbalo con punto decimal.</translation>
  </message>
 </context>
 <context>
  <name>exchange/span_files.py</name>
  <message>
   <source>Recordings for which no span was found were added without any: {count}.</source>
   <translation>Se añadieron sin tramos las grabaciones para las que no se encontró ninguno: {count}.</translation>
  </message>
  <message>
   <source>Skipped {file}: {why}</source>
   <translation>Se omitió {file}: {why}</translation>
  </message>
  <message>
   <source>This format holds only recordings. Finds in photos were left out: {count}.</source>
   <translation>Este formato solo admite grabaciones. Se omitieron los hallazgos en fotos: {count}.</translation>
  </message>
  <message>
   <source>{place}: it lies outside the recording's {seconds:g} s and {top:g} Hz.</source>
   <translation>{place}: queda fuera de los {seconds:g} s y {top:g} Hz de la grabación.</translation>
  </message>
  <message>
   <source>{file}: labels of one instant became spans of {seconds} s: {count}.</source>
   <translation>{file}: las etiquetas de un solo instante pasaron a ser tramos de {seconds} s: {count}.</translation>
  </message>
  <message>
   <source>it could belong to several recordings. Begin its name with the whole name of one.</source>
   <translation>podría pertenecer a varias grabaciones. Empiece su nombre por el nombre completo de una.</translation>
  </message>
  <message>
   <source>its recording “{name}” was not found. Put both in one folder, under one name.</source>
   <translation>no se encontró su grabación «{name}». Ponga ambos en una carpeta, con el mismo nombre.</translation>
  </message>
 </context>
 <context>
  <name>exchange/watch_list_table.py</name>
  <message>
   <source>a watch list can have at most {limit:,} rows.</source>
   <translation>una lista de vigilancia admite como máximo {limit:,} filas.</translation>
  </message>
  <message>
   <source>No column of pest names was found here, so nothing was read from it.</source>
   <translation>Aquí no se encontró ninguna columna de nombres de plagas, así que no se leyó nada.</translation>
  </message>
  <message>
   <source>This lies above the header, so it was not read.</source>
   <translation>Está por encima del encabezado, así que no se leyó.</translation>
  </message>
  <message>
   <source>{place} has a cell of over {limit:,} characters. Give one pest a row.</source>
   <translation>{place} tiene una celda de más de {limit:,} caracteres. Ponga una plaga por fila.</translation>
  </message>
  <message>
   <source>no pests were found. Put them in a column headed “name” or “EPPO code”.</source>
   <translation>no se encontraron plagas. Póngalas en una columna titulada «name» o «EPPO code».</translation>
  </message>
  <message>
   <source>This row names no pest, so it was left out.</source>
   <translation>Esta fila no nombra ninguna plaga, así que se omitió.</translation>
  </message>
  <message>
   <source>The EPPO code {name} is not known here. Add the pest's name beside it: until then any organism without a known code may be it.</source>
   <translation>Aquí no se conoce el código EPPO {name}. Añada al lado el nombre de la plaga: hasta entonces, cualquier organismo sin código conocido puede ser esa plaga.</translation>
  </message>
  <message>
   <source>{name} is not in the taxonomy. It is kept, makes {group} “maybe”, and will match once it is added. Check its spelling.</source>
   <translation>{name} no está en la taxonomía. Se conserva, hace que {group} figure como «puede estar» y coincidirá cuando se añada. Revise su ortografía.</translation>
  </message>
  <message>
   <source>{name} is not in the taxonomy. It is kept, and will match once it is added. Check its spelling, or give its family.</source>
   <translation>{name} no está en la taxonomía. Se conserva y coincidirá cuando se añada. Revise su ortografía o indique su familia.</translation>
  </message>
  <message>
   <source>This row points at {taxa}. All of them count as listed.</source>
   <translation>Esta fila remite a {taxa}. Todos cuentan como incluidos en la lista.</translation>
  </message>
  <message>
   <source>{name} is not in the taxonomy, so its code was used, which is {taxon}.</source>
   <translation>{name} no está en la taxonomía, así que se usó su código, que corresponde a {taxon}.</translation>
  </message>
  <message>
   <source>“{qualifier}” is a condition, so {name} will read “maybe”.</source>
   <translation>«{qualifier}» es una condición, así que {name} figurará como «puede estar».</translation>
  </message>
  <message>
   <source>The exception {name} is not in the taxonomy. Check its spelling.</source>
   <translation>La excepción {name} no está en la taxonomía. Revise su ortografía.</translation>
  </message>
 </context>
 <context>
  <name>gui/about.py</name>
  <message>
   <source>Plant quarantine diagnosis that works offline. The model suggests; a person determines.</source>
   <translation>Diagnóstico para cuarentena vegetal que funciona sin conexión. El modelo sugiere; una persona determina.</translation>
  </message>
  <message>
   <source>The manual's page on installing lists the licences of the parts that others made.</source>
   <translation>La página de instalación del manual enumera las licencias de los componentes de terceros.</translation>
  </message>
  <message>
   <source>About Pestloupe</source>
   <translation>Acerca de Pestloupe</translation>
  </message>
  <message>
   <source>Workspace</source>
   <translation>Espacio de trabajo</translation>
  </message>
  <message>
   <source>Licence</source>
   <translation>Licencia</translation>
  </message>
 </context>
 <context>
  <name>gui/adding.py</name>
  <message>
   <source>Add photos or recordings</source>
   <translation>Añadir fotos o grabaciones</translation>
  </message>
  <message>
   <source>Photos and recordings</source>
   <translation>Fotos y grabaciones</translation>
  </message>
  <message>
   <source>All files</source>
   <translation>Todos los archivos</translation>
  </message>
  <message>
   <source>Add a folder</source>
   <translation>Añadir una carpeta</translation>
  </message>
 </context>
 <context>
  <name>gui/app.py</name>
  <message>
   <source>Settings…</source>
   <translation>Ajustes…</translation>
  </message>
 </context>
 <context>
  <name>gui/descriptions.py</name>
  <message>
   <source>Description</source>
   <translation>Descripción</translation>
  </message>
  <message>
   <source>Go back to an earlier text</source>
   <translation>Volver a un texto anterior</translation>
  </message>
  <message>
   <source>Write in English what an inspector sees: colour, size, shape, where on which host, and the damage. Your text is kept when you leave it, and Undo takes it back.</source>
   <translation>Escriba en inglés lo que ve un inspector: color, tamaño, forma, en qué hospedante y en qué parte, y el daño. El texto se guarda al salir de él, y Deshacer lo anula.</translation>
  </message>
  <message>
   <source>History</source>
   <translation>Historial</translation>
  </message>
  <message>
   <source>Edited by you.</source>
   <translation>Editada por usted.</translation>
  </message>
  <message>
   <source>Choose a name</source>
   <translation>Elegir un nombre</translation>
  </message>
  <message>
   <source>It has no description yet.</source>
   <translation>Aún no tiene descripción.</translation>
  </message>
 </context>
 <context>
  <name>gui/inspect/candidate_row.py</name>
  <message>
   <source>Click for its Grad-CAM. Double-click or press {number} to use this name.</source>
   <translation>Haga clic para ver su Grad-CAM. Haga doble clic o pulse {number} para usar este nombre.</translation>
  </message>
  <message>
   <source>Its description fits the notes</source>
   <translation>Su descripción concuerda con las notas</translation>
  </message>
 </context>
 <context>
  <name>gui/inspect/case_form.py</name>
  <message>
   <source>Work out a sample size…</source>
   <translation>Calcular la muestra…</translation>
  </message>
 </context>
 <context>
  <name>gui/inspect/cases_panel.py</name>
  <message>
   <source>Cases</source>
   <translation>Casos</translation>
  </message>
  <message>
   <source>Filter cases</source>
   <translation>Filtrar casos</translation>
  </message>
  <message>
   <source>New</source>
   <translation>Nuevo</translation>
  </message>
  <message>
   <source>Add</source>
   <translation>Añadir</translation>
  </message>
  <message>
   <source>Record</source>
   <translation>Grabar</translation>
  </message>
  <message>
   <source>Report</source>
   <translation>Informe</translation>
  </message>
  <message>
   <source>No case matches.</source>
   <translation>Ningún caso coincide.</translation>
  </message>
  <message>
   <source>No cases yet.</source>
   <translation>Aún no hay casos.</translation>
  </message>
  <message numerus="yes">
   <source>{count:,} find</source>
   <translation>
    <numerusform>{count:,} hallazgo</numerusform>
    <numerusform>{count:,} hallazgos</numerusform>
   </translation>
   <extra-po-msgid_plural>{count:,} finds</extra-po-msgid_plural>
  </message>
  <message>
   <source>{count:,} to name</source>
   <translation>{count:,} por nombrar</translation>
  </message>
  <message>
   <source>confirmed</source>
   <translation>confirmado</translation>
  </message>
  <message>
   <source>tentative</source>
   <translation>provisional</translation>
  </message>
 </context>
 <context>
  <name>gui/inspect/command_table.py</name>
  <message>
   <source>Accept the name shown</source>
   <translation>Aceptar el nombre mostrado</translation>
  </message>
  <message>
   <source>Give another name…</source>
   <translation>Dar otro nombre…</translation>
  </message>
  <message>
   <source>Mark as unknown</source>
   <translation>Marcar como desconocido</translation>
  </message>
  <message>
   <source>Use candidate {number}</source>
   <translation>Usar el candidato {number}</translation>
  </message>
  <message>
   <source>Previous photo or find</source>
   <translation>Foto o hallazgo anterior</translation>
  </message>
  <message>
   <source>Next photo or find</source>
   <translation>Foto o hallazgo siguiente</translation>
  </message>
  <message>
   <source>Next find that waits</source>
   <translation>Siguiente hallazgo pendiente</translation>
  </message>
  <message>
   <source>Newer case</source>
   <translation>Caso más reciente</translation>
  </message>
  <message>
   <source>Older case</source>
   <translation>Caso más antiguo</translation>
  </message>
  <message>
   <source>Back to the whole</source>
   <translation>Volver al archivo entero</translation>
  </message>
  <message>
   <source>Edit the find's details</source>
   <translation>Editar los datos del hallazgo</translation>
  </message>
  <message>
   <source>Describe what you see</source>
   <translation>Describir lo que ve</translation>
  </message>
  <message>
   <source>Edit the case's details</source>
   <translation>Editar los datos del caso</translation>
  </message>
  <message>
   <source>Diagnosis or history</source>
   <translation>Diagnóstico o historial</translation>
  </message>
  <message>
   <source>Remove the region or file</source>
   <translation>Quitar la región o el archivo</translation>
  </message>
  <message>
   <source>Withdraw the case</source>
   <translation>Retirar el caso</translation>
  </message>
  <message>
   <source>Bring back what was removed…</source>
   <translation>Recuperar lo quitado…</translation>
  </message>
  <message>
   <source>New case</source>
   <translation>Nuevo caso</translation>
  </message>
  <message>
   <source>Grad-CAM</source>
   <translation>Grad-CAM</translation>
  </message>
  <message>
   <source>Grad-CAM of the next candidate</source>
   <translation>Grad-CAM del siguiente candidato</translation>
  </message>
  <message>
   <source>Second opinion</source>
   <translation>Segunda opinión</translation>
  </message>
  <message>
   <source>Fainter Grad-CAM</source>
   <translation>Grad-CAM más tenue</translation>
  </message>
  <message>
   <source>Stronger Grad-CAM</source>
   <translation>Grad-CAM más intenso</translation>
  </message>
  <message>
   <source>Zoom in</source>
   <translation>Acercar</translation>
  </message>
  <message>
   <source>Zoom out</source>
   <translation>Alejar</translation>
  </message>
  <message>
   <source>Show all of it</source>
   <translation>Ajustar a la vista</translation>
  </message>
  <message>
   <source>Zoom to the region or to full size</source>
   <translation>Ampliar a la región o a tamaño real</translation>
  </message>
  <message>
   <source>Pan left</source>
   <translation>Desplazar a la izquierda</translation>
  </message>
  <message>
   <source>Pan right</source>
   <translation>Desplazar a la derecha</translation>
  </message>
  <message>
   <source>Pan up</source>
   <translation>Desplazar hacia arriba</translation>
  </message>
  <message>
   <source>Pan down</source>
   <translation>Desplazar hacia abajo</translation>
  </message>
 </context>
 <context>
  <name>gui/inspect/cursor.py</name>
  <message>
   <source>{name}, {span}</source>
   <translation>{name}, {span}</translation>
  </message>
  <message>
   <source>Region of {name}</source>
   <translation>Región de {name}</translation>
  </message>
  <message>
   <source>No find in this case is waiting for you.</source>
   <translation>No tiene hallazgos pendientes en este caso.</translation>
  </message>
 </context>
 <context>
  <name>gui/inspect/diagnosis_panel.py</name>
  <message>
   <source>Determination</source>
   <translation>Determinación</translation>
  </message>
  <message>
   <source>The model suggests</source>
   <translation>El modelo sugiere</translation>
  </message>
  <message>
   <source>Show the nearest labels anyway</source>
   <translation>Ver aun así las etiquetas más cercanas</translation>
  </message>
  <message>
   <source>Nearest labels. None of them fits.</source>
   <translation>Etiquetas más cercanas. Ninguna encaja.</translation>
  </message>
  <message>
   <source>The model or a person disagrees. An expert's name settles it.</source>
   <translation>El modelo o una persona discrepa. Lo resuelve el nombre que dé un experto.</translation>
  </message>
  <message>
   <source>Diagnosing…</source>
   <translation>Diagnosticando…</translation>
  </message>
  <message>
   <source>The model can name only {named} of the list's {total} entries.</source>
   <translation>El modelo solo puede nombrar {named} de las {total} entradas de la lista.</translation>
  </message>
  <message>
   <source>The model can name none of the list's {total} entries.</source>
   <translation>El modelo no puede nombrar ninguna de las {total} entradas de la lista.</translation>
  </message>
  <message>
   <source>Try again</source>
   <translation>Reintentar</translation>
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
   <translation>Hallazgos del caso</translation>
  </message>
 </context>
 <context>
  <name>gui/inspect/find_form.py</name>
  <message>
   <source>Position</source>
   <translation>Posición</translation>
  </message>
  <message>
   <source>Added</source>
   <translation>Añadido</translation>
  </message>
  <message>
   <source>From the file</source>
   <translation>Datos del archivo</translation>
  </message>
  <message>
   <source>Not recorded</source>
   <translation>Sin registrar</translation>
  </message>
  <message>
   <source>{width} by {height} px</source>
   <translation>{width} × {height} px</translation>
  </message>
  <message>
   <source>{length}, {rate:g} kHz, {channels} channels</source>
   <translation>{length}, {rate:g} kHz, {channels} canales</translation>
  </message>
  <message>
   <source>{length}, {rate:g} kHz, mono</source>
   <translation>{length}, {rate:g} kHz, mono</translation>
  </message>
 </context>
 <context>
  <name>gui/inspect/headline.py</name>
  <message>
   <source>This does not show that the goods are free of pests.</source>
   <translation>Esto no demuestra que la mercancía esté libre de plagas.</translation>
  </message>
  <message>
   <source>The model cannot name this</source>
   <translation>El modelo no puede nombrarlo</translation>
  </message>
  <message>
   <source>Sure of this group, but not of which member.</source>
   <translation>Seguro del grupo, pero no de qué miembro es.</translation>
  </message>
  <message>
   <source>Scores only rank the labels that the model knows. This may be none of them.</source>
   <translation>Las puntuaciones solo ordenan las etiquetas que el modelo conoce. Puede no ser ninguna de ellas.</translation>
  </message>
  <message>
   <source>Compare the candidates, or give a name yourself.</source>
   <translation>Compare los candidatos o dé usted un nombre.</translation>
  </message>
  <message>
   <source>No sure answer</source>
   <translation>Sin respuesta segura</translation>
  </message>
  <message>
   <source>It is unlike anything that it knows. Name it yourself, or ask an expert.</source>
   <translation>No se parece a nada que conozca. Nómbrelo usted o consulte a un experto.</translation>
  </message>
  <message>
   <source>It is unlike any sound that it knows. Select the clearest part, and press B.</source>
   <translation>No se parece a ningún sonido que conozca. Seleccione la parte más clara y pulse B.</translation>
  </message>
  <message>
   <source>It is unlike anything that it knows. If the subject is small, drag a box round it.</source>
   <translation>No se parece a nada que conozca. Si el objeto es pequeño, trace un recuadro a su alrededor.</translation>
  </message>
  <message>
   <source>No organism named</source>
   <translation>Ningún organismo nombrado</translation>
  </message>
 </context>
 <context>
  <name>gui/inspect/history_panel.py</name>
  <message>
   <source>A new name never erases an earlier one.</source>
   <translation>Un nombre nuevo nunca borra uno anterior.</translation>
  </message>
  <message>
   <source>Suggestion</source>
   <translation>Sugerencia</translation>
  </message>
  <message>
   <source>Determination that stands</source>
   <translation>Determinación vigente</translation>
  </message>
  <message>
   <source>Other determination</source>
   <translation>Otra determinación</translation>
  </message>
 </context>
 <context>
  <name>gui/inspect/importing.py</name>
  <message>
   <source>It was stopped before the rest.</source>
   <translation>Se detuvo antes de añadir el resto.</translation>
  </message>
  <message>
   <source>Adding files</source>
   <translation>Añadiendo archivos</translation>
  </message>
  <message>
   <source>Import the annotations…</source>
   <translation>Importar las anotaciones…</translation>
  </message>
  <message>
   <source>Loggers' exports were there too: {files}.</source>
   <translation>También había exportaciones de registradores: {files}.</translation>
  </message>
  <message>
   <source>Add to the case</source>
   <translation>Añadir al caso</translation>
  </message>
  <message numerus="yes">
   <source>Added {count:,} file.</source>
   <translation>
    <numerusform>Se añadió {count:,} archivo.</numerusform>
    <numerusform>Se añadieron {count:,} archivos.</numerusform>
   </translation>
   <extra-po-msgid_plural>Added {count:,} files.</extra-po-msgid_plural>
  </message>
  <message>
   <source>{count:,} could not be added.</source>
   <translation>No se pudieron añadir: {count:,}.</translation>
  </message>
  <message>
   <source>{count:,} had been added before.</source>
   <translation>Ya añadidos antes: {count:,}.</translation>
  </message>
  <message>
   <source>…and {count:,} more.</source>
   <translation>…y {count:,} más.</translation>
  </message>
  <message>
   <source>No photos or recordings were found there.</source>
   <translation>No se encontraron fotos ni grabaciones allí.</translation>
  </message>
 </context>
 <context>
  <name>gui/inspect/naming.py</name>
  <message>
   <source>There is no name to accept. Press R to give one, or U for unknown.</source>
   <translation>No hay ningún nombre que aceptar. Pulse R para dar uno, o U si es desconocido.</translation>
  </message>
  <message>
   <source>This name is saved already.</source>
   <translation>Este nombre ya está guardado.</translation>
  </message>
  <message>
   <source>Optional</source>
   <translation>Opcional</translation>
  </message>
  <message>
   <source>Name for {find}</source>
   <translation>Nombre para {find}</translation>
  </message>
  <message>
   <source>Name for {count:,} regions</source>
   <translation>Nombre para {count:,} regiones</translation>
  </message>
  <message>
   <source>Basis</source>
   <translation>Base</translation>
  </message>
  <message>
   <source>That key is for one find. Press R to name the selected regions.</source>
   <translation>Esa tecla es para un solo hallazgo. Pulse R para nombrar las regiones seleccionadas.</translation>
  </message>
  <message>
   <source>Nothing was saved. Look at what is shown now, and press again.</source>
   <translation>No se guardó nada. Mire lo que se muestra ahora y pulse de nuevo.</translation>
  </message>
  <message>
   <source>The selection is now a span, with its own diagnosis.</source>
   <translation>La selección es ahora un tramo, con su propio diagnóstico.</translation>
  </message>
  <message>
   <source>Name a span</source>
   <translation>Nombrar un tramo</translation>
  </message>
  <message>
   <source>Saved: {name} ({status})</source>
   <translation>Guardado: {name} ({status})</translation>
  </message>
  <message>
   <source>Not saved. {cause}</source>
   <translation>No se guardó. {cause}</translation>
  </message>
  <message>
   <source>None of them has a name from the model. Press R to give one.</source>
   <translation>Ninguna tiene un nombre del modelo. Pulse R para dar uno.</translation>
  </message>
  <message>
   <source>Name regions</source>
   <translation>Nombrar regiones</translation>
  </message>
  <message>
   <source>Regions named: {count:,}.</source>
   <translation>Regiones nombradas: {count:,}.</translation>
  </message>
 </context>
 <context>
  <name>gui/inspect/sample_size.py</name>
  <message>
   <source>Put in the case</source>
   <translation>Anotar en el caso</translation>
  </message>
  <message>
   <source>Level of infestation to detect</source>
   <translation>Nivel de infestación por detectar</translation>
  </message>
  <message>
   <source>Confidence</source>
   <translation>Nivel de confianza</translation>
  </message>
  <message>
   <source>Chance of noticing an infested unit</source>
   <translation>Probabilidad de detectar una unidad infestada</translation>
  </message>
  <message>
   <source>Inspect {units:,} of {lot:,}</source>
   <translation>Inspeccione {units:,} de {lot:,}</translation>
  </message>
  <message>
   <source>Units drawn at random, by the hypergeometric method of ISPM 31.</source>
   <translation>Unidades tomadas al azar, según el método hipergeométrico de la NIMF 31.</translation>
  </message>
 </context>
 <context>
  <name>gui/inspect/screen.py</name>
  <message>
   <source>Removed: {name}. Undo brings it back.</source>
   <translation>Se quitó {name}. Deshacer lo recupera.</translation>
  </message>
 </context>
 <context>
  <name>gui/inspect/second_opinion.py</name>
  <message>
   <source>Hide the second opinion</source>
   <translation>Ocultar la segunda opinión</translation>
  </message>
  <message>
   <source>Show a second opinion</source>
   <translation>Ver una segunda opinión</translation>
  </message>
  <message>
   <source>The models disagree: {model} identifies it as {name}. Check before accepting.</source>
   <translation>Los modelos discrepan: {model} lo identifica como {name}. Compruébelo antes de aceptar.</translation>
  </message>
 </context>
 <context>
  <name>gui/inspect/side_panel.py</name>
  <message>
   <source>Panels</source>
   <translation>Paneles</translation>
  </message>
  <message>
   <source>Diagnosis</source>
   <translation>Diagnóstico</translation>
  </message>
  <message>
   <source>Find</source>
   <translation>Hallazgo</translation>
  </message>
  <message>
   <source>Confirm</source>
   <translation>Confirmar</translation>
  </message>
  <message>
   <source>Basis of the determination</source>
   <translation>Base de la determinación</translation>
  </message>
  <message>
   <source>Other…</source>
   <translation>Otro…</translation>
  </message>
  <message numerus="yes">
   <source>Accept the model's name for {count:,} region</source>
   <translation>
    <numerusform>Aceptar el nombre del modelo en {count:,} región</numerusform>
    <numerusform>Aceptar los nombres del modelo en {count:,} regiones</numerusform>
   </translation>
   <extra-po-msgid_plural>Accept the model's names for {count:,} regions</extra-po-msgid_plural>
  </message>
  <message>
   <source>No name to accept</source>
   <translation>Ningún nombre que aceptar</translation>
  </message>
  <message>
   <source>Saved: {name}</source>
   <translation>Guardado: {name}</translation>
  </message>
  <message>
   <source>Confirm: {name}</source>
   <translation>Confirmar: {name}</translation>
  </message>
  <message>
   <source>Accept: {name}</source>
   <translation>Aceptar: {name}</translation>
  </message>
 </context>
 <context>
  <name>gui/inspect/similar_finds.py</name>
  <message>
   <source>Most similar confirmed finds</source>
   <translation>Hallazgos confirmados más parecidos</translation>
  </message>
  <message>
   <source>Nearest confirmed finds. They may be unrelated.</source>
   <translation>Hallazgos confirmados más cercanos. Pueden no tener relación.</translation>
  </message>
 </context>
 <context>
  <name>gui/inspect/stage.py</name>
  <message>
   <source>Opacity of Grad-CAM</source>
   <translation>Opacidad de Grad-CAM</translation>
  </message>
  <message>
   <source>Drop photos, recordings or a folder here</source>
   <translation>Suelte aquí fotos, grabaciones o una carpeta</translation>
  </message>
  <message>
   <source>An insect, a weed or a sick leaf, as JPEG, PNG, TIFF, BMP, WebP or HEIC.
Or its sound, as WAV, FLAC, MP3, Ogg, Opus or M4A.</source>
   <translation>Un insecto, una maleza o una hoja enferma, en JPEG, PNG, TIFF, BMP, WebP o HEIC.
O su sonido, en WAV, FLAC, MP3, Ogg, Opus o M4A.</translation>
  </message>
  <message>
   <source>Add files…</source>
   <translation>Añadir archivos…</translation>
  </message>
  <message>
   <source>Folder…</source>
   <translation>Carpeta…</translation>
  </message>
  <message>
   <source>Span</source>
   <translation>Tramo</translation>
  </message>
  <message>
   <source>{number:,} of {count:,}</source>
   <translation>{number:,} de {count:,}</translation>
  </message>
  <message>
   <source>{name}?</source>
   <translation>¿{name}?</translation>
  </message>
 </context>
 <context>
  <name>gui/inspect/withdrawn.py</name>
  <message>
   <source>No case is withdrawn, and nothing was removed from this one.</source>
   <translation>No hay casos retirados, y de este no se quitó nada.</translation>
  </message>
  <message>
   <source>Case {reference}</source>
   <translation>Caso {reference}</translation>
  </message>
  <message>
   <source>Bring back what was removed</source>
   <translation>Recuperar lo quitado</translation>
  </message>
  <message>
   <source>Bring it back</source>
   <translation>Recuperar</translation>
  </message>
  <message>
   <source>What to bring back</source>
   <translation>Qué recuperar</translation>
  </message>
  <message>
   <source>What was removed from the open case, and every withdrawn case:</source>
   <translation>Lo que se quitó del caso abierto y todos los casos retirados:</translation>
  </message>
 </context>
 <context>
  <name>gui/inspect/words_card.py</name>
  <message>
   <source>What you see, in English</source>
   <translation>Lo que ve, en inglés</translation>
  </message>
  <message>
   <source>Search all taxa by these words…</source>
   <translation>Buscar taxones con estas palabras…</translation>
  </message>
  <message>
   <source>These words fit: {names}.</source>
   <translation>Estas palabras concuerdan con: {names}.</translation>
  </message>
  <message>
   <source>A hint from descriptions that are mostly model-written. It rules nothing out.</source>
   <translation>Es un indicio basado en descripciones redactadas en su mayoría por un modelo. No descarta nada.</translation>
  </message>
  <message>
   <source>Only the first {limit:,} characters were read.</source>
   <translation>Solo se leyeron los primeros {limit:,} caracteres.</translation>
  </message>
  <message>
   <source>No candidate's description stands out for these words.</source>
   <translation>Con estas palabras no destaca la descripción de ningún candidato.</translation>
  </message>
 </context>
 <context>
  <name>gui/jobs/bundling.py</name>
  <message>
   <source>Pestloupe bundles</source>
   <translation>Paquetes de Pestloupe</translation>
  </message>
  <message>
   <source>Bundle work</source>
   <translation>Empaquetar el trabajo</translation>
  </message>
  <message>
   <source>Write the bundle</source>
   <translation>Crear el paquete</translation>
  </message>
  <message>
   <source>Bundling</source>
   <translation>Empaquetando</translation>
  </message>
  <message>
   <source>Everything in the workspace</source>
   <translation>Todo el espacio de trabajo</translation>
  </message>
  <message>
   <source>Chosen cases</source>
   <translation>Los casos elegidos</translation>
  </message>
  <message>
   <source>The cases of some dates</source>
   <translation>Los casos de ciertas fechas</translation>
  </message>
  <message>
   <source>The cases that somebody worked on since a day</source>
   <translation>Los casos en que se trabajó desde una fecha</translation>
  </message>
  <message>
   <source>The taught models that are active</source>
   <translation>Los modelos enseñados que están activos</translation>
  </message>
  <message>
   <source>Every taught model</source>
   <translation>Todos los modelos enseñados</translation>
  </message>
  <message>
   <source>No models</source>
   <translation>Ningún modelo</translation>
  </message>
  <message>
   <source>Browse…</source>
   <translation>Examinar…</translation>
  </message>
  <message>
   <source>Work</source>
   <translation>Trabajo</translation>
  </message>
  <message>
   <source>First date</source>
   <translation>Fecha inicial</translation>
  </message>
  <message>
   <source>Last date</source>
   <translation>Fecha final</translation>
  </message>
  <message>
   <source>Since</source>
   <translation>Desde</translation>
  </message>
  <message>
   <source>Models</source>
   <translation>Modelos</translation>
  </message>
  <message>
   <source>One file for another station to merge, with the evidence and all that was said of it. Everything also stays here, so a lost stick loses nothing. The file is not encrypted.</source>
   <translation>Un solo archivo para fusionarlo en otra estación, con la evidencia y todo lo anotado sobre ella. Todo queda también aquí, así que si se extravía la memoria USB no se pierde nada. El archivo no está cifrado.</translation>
  </message>
  <message>
   <source>{name} exists already.</source>
   <translation>{name} ya existe.</translation>
  </message>
  <message>
   <source>Replace it</source>
   <translation>Reemplazar</translation>
  </message>
  <message>
   <source>Open the folder</source>
   <translation>Abrir la carpeta</translation>
  </message>
  <message>
   <source>Tick at least one case. Space ticks the current one.</source>
   <translation>Marque al menos un caso. Espacio marca el actual.</translation>
  </message>
 </context>
 <context>
  <name>gui/jobs/comparing.py</name>
  <message>
   <source>The active model is tried against “{version}” on this station's examples. Nothing changes until you activate the new one.</source>
   <translation>El modelo activo se compara con «{version}» sobre los ejemplos de esta estación. Nada cambia hasta que usted active el nuevo.</translation>
  </message>
  <message>
   <source>Compare the models</source>
   <translation>Comparar los modelos</translation>
  </message>
  <message>
   <source>No active model was taught on an older bundled one.</source>
   <translation>Ningún modelo activo se enseñó sobre un modelo incluido anterior.</translation>
  </message>
  <message>
   <source>{bundled} is taught again from this station's stored examples, and tried against the active model. Nothing changes until you activate it, and you can roll back.</source>
   <translation>Se enseña de nuevo a {bundled} con los ejemplos guardados en esta estación, y se compara con el modelo activo. Nada cambia hasta que usted lo active, y puede revertirlo.</translation>
  </message>
  <message>
   <source>Carry lessons over</source>
   <translation>Trasladar lo enseñado</translation>
  </message>
  <message>
   <source>Activate</source>
   <translation>Activar</translation>
  </message>
  <message>
   <source>Right when held out</source>
   <translation>Aciertos en ejemplos reservados</translation>
  </message>
  <message>
   <source>Active model</source>
   <translation>Modelo activo</translation>
  </message>
  <message>
   <source>New model</source>
   <translation>Modelo nuevo</translation>
  </message>
  <message>
   <source>Change</source>
   <translation>Cambio</translation>
  </message>
  <message>
   <source>Old against new</source>
   <translation>Anterior frente a nuevo</translation>
  </message>
  <message>
   <source>Progress</source>
   <translation>Progreso</translation>
  </message>
  <message>
   <source>Comparing the models</source>
   <translation>Comparando los modelos</translation>
  </message>
  <message>
   <source>The new model is worse than the active one:</source>
   <translation>El modelo nuevo es peor que el activo:</translation>
  </message>
  <message>
   <source>Examples</source>
   <translation>Ejemplos</translation>
  </message>
  <message>
   <source>The new model is better on your examples.</source>
   <translation>El modelo nuevo es mejor con sus ejemplos.</translation>
  </message>
  <message>
   <source>The new model is about as good as the active one on your examples.</source>
   <translation>El modelo nuevo es más o menos igual que el activo con sus ejemplos.</translation>
  </message>
  <message>
   <source>There are too few examples to tell whether the new model is better.</source>
   <translation>Hay muy pocos ejemplos para saber si el modelo nuevo es mejor.</translation>
  </message>
  <message>
   <source>Activate all the same…</source>
   <translation>Activar de todos modos…</translation>
  </message>
  <message>
   <source>“{title}” is active. Your finds are being diagnosed with it.</source>
   <translation>«{title}» está activo. Sus hallazgos se están diagnosticando con él.</translation>
  </message>
  <message>
   <source>“{title}” is active.</source>
   <translation>«{title}» está activo.</translation>
  </message>
 </context>
 <context>
  <name>gui/jobs/edit_history.py</name>
  <message>
   <source>Open a case first.</source>
   <translation>Abra primero un caso.</translation>
  </message>
  <message>
   <source>History of edits</source>
   <translation>Historial de cambios</translation>
  </message>
  <message>
   <source>Every value that an edited field of case {reference} has had, here or at another station. To bring an earlier one back, enter it again.</source>
   <translation>Todos los valores que ha tenido cada campo editado del caso {reference}, aquí o en otra estación. Para recuperar uno anterior, escríbalo de nuevo.</translation>
  </message>
  <message>
   <source>No field of case {reference} or of its finds has been edited.</source>
   <translation>No se ha editado ningún campo del caso {reference} ni de sus hallazgos.</translation>
  </message>
 </context>
 <context>
  <name>gui/jobs/exporting.py</name>
  <message>
   <source>Export</source>
   <translation>Exportar</translation>
  </message>
  <message>
   <source>Exporting</source>
   <translation>Exportando</translation>
  </message>
  <message>
   <source>Use tentative names even where the format cannot mark them</source>
   <translation>Usar nombres provisionales aunque el formato no pueda señalarlos</translation>
  </message>
  <message>
   <source>The export is a new folder that holds the original files too.</source>
   <translation>La exportación es una carpeta nueva que incluye también los archivos originales.</translation>
  </message>
  <message>
   <source>Format</source>
   <translation>Formato</translation>
  </message>
  <message>
   <source>New folder</source>
   <translation>Carpeta nueva</translation>
  </message>
 </context>
 <context>
  <name>gui/jobs/importing.py</name>
  <message>
   <source>Import</source>
   <translation>Importar</translation>
  </message>
  <message>
   <source>Importing</source>
   <translation>Importando</translation>
  </message>
  <message>
   <source>File…</source>
   <translation>Archivo…</translation>
  </message>
  <message>
   <source>The files are copied into the workspace and left as they are. Those that are here already are skipped, and one Undo takes the import back.</source>
   <translation>Los archivos se copian al espacio de trabajo y no se modifican. Los que ya están aquí se omiten, y basta un Deshacer para anular la importación.</translation>
  </message>
  <message>
   <source>From</source>
   <translation>Desde</translation>
  </message>
  <message>
   <source>Show them</source>
   <translation>Mostrarlos</translation>
  </message>
  <message>
   <source>Imported</source>
   <translation>Importados</translation>
  </message>
 </context>
 <context>
  <name>gui/jobs/job_dialog.py</name>
  <message>
   <source>Go on in the background</source>
   <translation>Seguir en segundo plano</translation>
  </message>
  <message>
   <source>Stopped: {job}</source>
   <translation>Se detuvo: {job}</translation>
  </message>
  <message>
   <source>And {count:,} more.</source>
   <translation>Y {count:,} más.</translation>
  </message>
  <message>
   <source>No program on this computer would open {path}.</source>
   <translation>Ningún programa de este equipo pudo abrir {path}.</translation>
  </message>
 </context>
 <context>
  <name>gui/jobs/merging.py</name>
  <message>
   <source>Merge a bundle</source>
   <translation>Fusionar un paquete</translation>
  </message>
  <message>
   <source>Preview</source>
   <translation>Vista previa</translation>
  </message>
  <message>
   <source>Merging</source>
   <translation>Fusionando</translation>
  </message>
  <message>
   <source>Take its models too</source>
   <translation>Incluir también sus modelos</translation>
  </message>
  <message>
   <source>You see what will come in before anything changes. A merge takes all of the bundle or none, and Undo does not take it back.</source>
   <translation>Verá lo que va a entrar antes de que nada cambie. Una fusión incorpora todo el paquete o nada, y no se puede deshacer.</translation>
  </message>
  <message>
   <source>Nothing in {name} was new.</source>
   <translation>No había nada nuevo en {name}.</translation>
  </message>
  <message>
   <source>Merged {name}.</source>
   <translation>Se fusionó {name}.</translation>
  </message>
  <message>
   <source>Nothing in it is new here.</source>
   <translation>No contiene nada nuevo para esta estación.</translation>
  </message>
  <message>
   <source>Worth knowing before you merge:</source>
   <translation>Conviene saber antes de fusionar:</translation>
  </message>
  <message>
   <source>Put the watch list “{name}” in force here</source>
   <translation>Poner en vigor aquí la lista de vigilancia «{name}»</translation>
  </message>
  <message>
   <source>Merge</source>
   <translation>Fusionar</translation>
  </message>
  <message>
   <source>Disputed after the merge</source>
   <translation>En disputa tras la fusión</translation>
  </message>
  <message>
   <source>Show the disputes</source>
   <translation>Ver las disputas</translation>
  </message>
 </context>
 <context>
  <name>gui/jobs/path_field.py</name>
  <message>
   <source>Choose a file or folder first.</source>
   <translation>Elija primero un archivo o una carpeta.</translation>
  </message>
  <message>
   <source>Choose a folder</source>
   <translation>Elegir una carpeta</translation>
  </message>
  <message>
   <source>Choose a file</source>
   <translation>Elegir un archivo</translation>
  </message>
  <message>
   <source>Choose where the new folder goes</source>
   <translation>Elegir dónde crear la carpeta nueva</translation>
  </message>
 </context>
 <context>
  <name>gui/jobs/report.py</name>
  <message>
   <source>Open a case or a find first. The report is on its case.</source>
   <translation>Abra primero un caso o un hallazgo. El informe trata de su caso.</translation>
  </message>
  <message>
   <source>Report on case {reference}</source>
   <translation>Informe del caso {reference}</translation>
  </message>
  <message>
   <source>Issue the report</source>
   <translation>Emitir el informe</translation>
  </message>
  <message>
   <source>Writing the report</source>
   <translation>Generando el informe</translation>
  </message>
  <message>
   <source>Save as</source>
   <translation>Guardar como</translation>
  </message>
  <message>
   <source>Issued before</source>
   <translation>Ya emitidos</translation>
  </message>
  <message>
   <source>Open</source>
   <translation>Abrir</translation>
  </message>
  <message>
   <source>A PDF of case {reference}, with its photos, every determination and a line to sign. The workspace keeps a copy of each report.</source>
   <translation>Un PDF del caso {reference}, con sus fotos, todas las determinaciones y una línea para firmar. El espacio de trabajo conserva una copia de cada informe.</translation>
  </message>
  <message>
   <source>A preliminary report is saved as {path}.</source>
   <translation>Se guardó un informe preliminar como {path}.</translation>
  </message>
  <message>
   <source>The report is saved as {path}.</source>
   <translation>El informe se guardó como {path}.</translation>
  </message>
  <message>
   <source>Open the report</source>
   <translation>Abrir el informe</translation>
  </message>
  <message>
   <source>It will be marked preliminary, since the case has no finds.</source>
   <translation>Se marcará como preliminar, pues el caso no tiene hallazgos.</translation>
  </message>
  <message>
   <source>It will be marked preliminary. Finds that await an expert: {n} of {total}.</source>
   <translation>Se marcará como preliminar. Hallazgos pendientes de un experto: {n} de {total}.</translation>
  </message>
  <message>
   <source>An expert has confirmed every find, so it will not be marked preliminary.</source>
   <translation>Un experto ha confirmado cada hallazgo, así que no se marcará como preliminar.</translation>
  </message>
  <message>
   <source>Issue {number}, preliminary</source>
   <translation>Emisión {number}, preliminar</translation>
  </message>
  <message>
   <source>Issue {number}</source>
   <translation>Emisión {number}</translation>
  </message>
  <message>
   <source>PDF</source>
   <translation>PDF</translation>
  </message>
  <message>
   <source>Save the report</source>
   <translation>Guardar el informe</translation>
  </message>
 </context>
 <context>
  <name>gui/jobs/safety.py</name>
  <message>
   <source>The workspace is not whole. Problems: {count:,}.</source>
   <translation>El espacio de trabajo no está íntegro. Problemas: {count:,}.</translation>
  </message>
  <message>
   <source>Restore a backup…</source>
   <translation>Restaurar una copia de seguridad…</translation>
  </message>
  <message>
   <source>The workspace is whole. Checked: the database and {count:,} stored files.</source>
   <translation>El espacio de trabajo está íntegro. Se comprobaron la base de datos y {count:,} archivos guardados.</translation>
  </message>
  <message>
   <source>Checking the workspace</source>
   <translation>Comprobando el espacio de trabajo</translation>
  </message>
  <message>
   <source>Back up the workspace</source>
   <translation>Copia de seguridad del espacio de trabajo</translation>
  </message>
  <message>
   <source>Back up</source>
   <translation>Crear la copia</translation>
  </message>
  <message>
   <source>Backing up</source>
   <translation>Creando la copia de seguridad</translation>
  </message>
  <message>
   <source>Copies the records, evidence, reports and taught models, and checks each file. A backup on another drive also survives the loss of this one.</source>
   <translation>Copia los registros, la evidencia, los informes y los modelos enseñados, y comprueba cada archivo. Una copia en otra unidad sobrevive además a la pérdida de esta.</translation>
  </message>
  <message>
   <source>Backed up to {folder}, but some files were not whole.</source>
   <translation>Se creó la copia en {folder}, pero algunos archivos no estaban íntegros.</translation>
  </message>
  <message>
   <source>Backed up the database and {count:,} files to {folder}.</source>
   <translation>Se copiaron la base de datos y {count:,} archivos en {folder}.</translation>
  </message>
  <message>
   <source>Restore a backup</source>
   <translation>Restaurar una copia de seguridad</translation>
  </message>
  <message>
   <source>Restore</source>
   <translation>Restaurar</translation>
  </message>
  <message>
   <source>Restoring</source>
   <translation>Restaurando</translation>
  </message>
  <message>
   <source>The backup becomes a workspace in a new folder. The one that is open now is left as it is, so no later work is lost.</source>
   <translation>La copia se convierte en un espacio de trabajo en una carpeta nueva. El que está abierto no se modifica, así que no se pierde el trabajo posterior.</translation>
  </message>
  <message>
   <source>Backup</source>
   <translation>Copia de seguridad</translation>
  </message>
  <message>
   <source>Restored to {folder}, but some files were not whole.</source>
   <translation>Se restauró en {folder}, pero algunos archivos no estaban íntegros.</translation>
  </message>
  <message>
   <source>Restored the database and {count:,} files to {folder}.</source>
   <translation>Se restauraron la base de datos y {count:,} archivos en {folder}.</translation>
  </message>
  <message>
   <source>To start with it every time, choose it as the workspace in Settings.</source>
   <translation>Para abrirlo siempre al inicio, elíjalo como espacio de trabajo en Ajustes.</translation>
  </message>
  <message>
   <source>Open it</source>
   <translation>Abrirlo</translation>
  </message>
 </context>
 <context>
  <name>gui/keys_help.py</name>
  <message>
   <source>Keys</source>
   <translation>Teclas</translation>
  </message>
  <message>
   <source>Letter keys rest while you type in a field. Esc leaves the field.</source>
   <translation>Los atajos de letras no actúan mientras escribe en un campo. Esc sale del campo.</translation>
  </message>
 </context>
 <context>
  <name>gui/launch_view.py</name>
  <message>
   <source>Opening the workspace…</source>
   <translation>Abriendo el espacio de trabajo…</translation>
  </message>
  <message>
   <source>The workspace could not be opened.</source>
   <translation>No se pudo abrir el espacio de trabajo.</translation>
  </message>
 </context>
 <context>
  <name>gui/main_window.py</name>
  <message>
   <source>Still running: {job}.</source>
   <translation>Aún en curso: {job}.</translation>
  </message>
  <message>
   <source>Stop it and quit</source>
   <translation>Detener y salir</translation>
  </message>
  <message>
   <source>Full screen</source>
   <translation>Pantalla completa</translation>
  </message>
  <message>
   <source>Search</source>
   <translation>Buscar</translation>
  </message>
  <message>
   <source>Your name and role…</source>
   <translation>Su nombre y función…</translation>
  </message>
  <message>
   <source>Quit</source>
   <translation>Salir</translation>
  </message>
  <message>
   <source>Sound</source>
   <translation>Sonido</translation>
  </message>
  <message>
   <source>On every screen</source>
   <translation>En todas las pantallas</translation>
  </message>
 </context>
 <context>
  <name>gui/manual.py</name>
  <message>
   <source>Manual</source>
   <translation>Manual</translation>
  </message>
  <message>
   <source>Search the manual</source>
   <translation>Buscar en el manual</translation>
  </message>
  <message>
   <source>Pages</source>
   <translation>Páginas</translation>
  </message>
  <message>
   <source>Page of the manual</source>
   <translation>Página del manual</translation>
  </message>
  <message>
   <source>Back</source>
   <translation>Atrás</translation>
  </message>
  <message>
   <source>The manual is in English only.</source>
   <translation>El manual solo está en inglés.</translation>
  </message>
  <message>
   <source>{name} is not part of the manual.</source>
   <translation>{name} no forma parte del manual.</translation>
  </message>
 </context>
 <context>
  <name>gui/menus.py</name>
  <message>
   <source>Menus</source>
   <translation>Menús</translation>
  </message>
  <message>
   <source>&amp;File</source>
   <translation>&amp;Archivo</translation>
  </message>
  <message>
   <source>&amp;Edit</source>
   <translation>&amp;Edición</translation>
  </message>
  <message>
   <source>&amp;View</source>
   <translation>&amp;Ver</translation>
  </message>
  <message>
   <source>&amp;Regions</source>
   <translation>&amp;Regiones</translation>
  </message>
  <message>
   <source>&amp;Sound</source>
   <translation>&amp;Sonido</translation>
  </message>
  <message>
   <source>&amp;Help</source>
   <translation>Ay&amp;uda</translation>
  </message>
 </context>
 <context>
  <name>gui/models/card_view.py</name>
  <message>
   <source>Model card</source>
   <translation>Ficha del modelo</translation>
  </message>
  <message>
   <source>The rest is too long to show. `pestloupe models card` prints it all.</source>
   <translation>El resto es demasiado largo para mostrarlo. `pestloupe models card` lo imprime entero.</translation>
  </message>
  <message>
   <source>image</source>
   <translation>imagen</translation>
  </message>
 </context>
 <context>
  <name>gui/models/file_dialogs.py</name>
  <message>
   <source>Save a model</source>
   <translation>Guardar un modelo</translation>
  </message>
  <message>
   <source>Save</source>
   <translation>Guardar</translation>
  </message>
  <message>
   <source>Saving the model</source>
   <translation>Guardando el modelo</translation>
  </message>
  <message>
   <source>“{title}” goes into one file that another station can add. It holds the model and its names, and none of your evidence or cases.</source>
   <translation>«{title}» se guarda en un solo archivo que otra estación puede añadir. Contiene el modelo y sus nombres, y nada de su evidencia ni de sus casos.</translation>
  </message>
  <message>
   <source>Saved {path}</source>
   <translation>Se guardó {path}</translation>
  </message>
  <message>
   <source>Add a model</source>
   <translation>Añadir un modelo</translation>
  </message>
  <message>
   <source>Checking the model</source>
   <translation>Comprobando el modelo</translation>
  </message>
  <message>
   <source>The file is checked before anything changes, and nothing in it is run. The model joins the list, and is not used until you activate it.</source>
   <translation>El archivo se comprueba antes de que nada cambie, y no se ejecuta nada de su contenido. El modelo se añade a la lista y no se usa hasta que usted lo active.</translation>
  </message>
  <message>
   <source>Added “{title}”.</source>
   <translation>Se añadió «{title}».</translation>
  </message>
  <message>
   <source>“{title}” is here already.</source>
   <translation>«{title}» ya está aquí.</translation>
  </message>
  <message>
   <source>Pestloupe models</source>
   <translation>Modelos de Pestloupe</translation>
  </message>
 </context>
 <context>
  <name>gui/models/insisting.py</name>
  <message>
   <source>Activate this model?</source>
   <translation>¿Activar este modelo?</translation>
  </message>
  <message>
   <source>Activate all the same</source>
   <translation>Activar de todos modos</translation>
  </message>
  <message>
   <source>I understand, and want this model</source>
   <translation>Lo entiendo y quiero este modelo</translation>
  </message>
  <message>
   <source>You can roll back on the Models screen at any time.</source>
   <translation>Puede revertirlo cuando quiera en la pantalla Modelos.</translation>
  </message>
 </context>
 <context>
  <name>gui/models/screen.py</name>
  <message>
   <source>Labels</source>
   <translation>Etiquetas</translation>
  </message>
  <message>
   <source>Photos learned from</source>
   <translation>Fotos de entrenamiento</translation>
  </message>
  <message>
   <source>Rough: from few examples.</source>
   <translation>Aproximado: con pocos ejemplos.</translation>
  </message>
  <message>
   <source>Roll back</source>
   <translation>Revertir</translation>
  </message>
  <message>
   <source>Save to a file…</source>
   <translation>Guardar en archivo…</translation>
  </message>
  <message>
   <source>Add from a file…</source>
   <translation>Añadir de archivo…</translation>
  </message>
  <message>
   <source>Train a network…</source>
   <translation>Entrenar una red…</translation>
  </message>
  <message>
   <source>Model cards are in English only.</source>
   <translation>Las fichas de los modelos solo están en inglés.</translation>
  </message>
  <message>
   <source>This model's card can't be read.</source>
   <translation>No se puede leer la ficha de este modelo.</translation>
  </message>
  <message>
   <source>Grew from {title}</source>
   <translation>Derivado de {title}</translation>
  </message>
  <message>
   <source>Version {version}</source>
   <translation>Versión {version}</translation>
  </message>
  <message>
   <source>Go back to {title}</source>
   <translation>Volver a {title}</translation>
  </message>
  <message>
   <source>“{title}” can't recognise these labels, which the active model knows:</source>
   <translation>«{title}» no puede reconocer estas etiquetas, que el modelo activo sí conoce:</translation>
  </message>
 </context>
 <context>
  <name>gui/models/version_list.py</name>
  <message>
   <source>Finding insects</source>
   <translation>Detección</translation>
  </message>
  <message>
   <source>Leaf damage</source>
   <translation>Daño foliar</translation>
  </message>
  <message>
   <source>Active, but damaged</source>
   <translation>Activo, pero dañado</translation>
  </message>
  <message>
   <source>Damaged</source>
   <translation>Dañado</translation>
  </message>
  <message>
   <source>Active</source>
   <translation>Activo</translation>
  </message>
  <message>
   <source>Came with Pestloupe</source>
   <translation>Incluido en Pestloupe</translation>
  </message>
  <message>
   <source>{labels:,} labels · {examples:,} examples</source>
   <translation>Etiquetas: {labels:,} · Ejemplos: {examples:,}</translation>
  </message>
  <message numerus="yes">
   <source>{count:,} photo</source>
   <translation>
    <numerusform>{count:,} foto</numerusform>
    <numerusform>{count:,} fotos</numerusform>
   </translation>
   <extra-po-msgid_plural>{count:,} photos</extra-po-msgid_plural>
  </message>
 </context>
 <context>
  <name>gui/operations.py</name>
  <message>
   <source>Unexpected error ({kind}): {cause}</source>
   <translation>Error inesperado ({kind}): {cause}</translation>
  </message>
 </context>
 <context>
  <name>gui/readings/clock_dialog.py</name>
  <message>
   <source>Correct a clock</source>
   <translation>Corregir un reloj</translation>
  </message>
  <message>
   <source>Correct</source>
   <translation>Corregir</translation>
  </message>
  <message>
   <source>Such as 1 h 5 min, or -90 s if it ran slow</source>
   <translation>P. ej., 1 h 5 min, o -90 s si iba atrasado</translation>
  </message>
  <message>
   <source>Not stated. Such as +02:00</source>
   <translation>No consta. P. ej., +02:00</translation>
  </message>
  <message>
   <source>The file says</source>
   <translation>El archivo indica</translation>
  </message>
  <message>
   <source>The clock ran fast by</source>
   <translation>Adelanto del reloj</translation>
  </message>
  <message>
   <source>Its time zone</source>
   <translation>Su zona horaria</translation>
  </message>
  <message>
   <source>So the time was</source>
   <translation>Hora corregida</translation>
  </message>
 </context>
 <context>
  <name>gui/readings/log_adding.py</name>
  <message>
   <source>Add a log</source>
   <translation>Añadir un registro</translation>
  </message>
  <message>
   <source>Tables</source>
   <translation>Tablas</translation>
  </message>
  <message>
   <source>Reading a log</source>
   <translation>Leyendo un registro</translation>
  </message>
  <message>
   <source>Adding a log</source>
   <translation>Añadiendo un registro</translation>
  </message>
 </context>
 <context>
  <name>gui/readings/page.py</name>
  <message>
   <source>Unit of temperature</source>
   <translation>Unidad de temperatura</translation>
  </message>
  <message>
   <source>Correct its clock…</source>
   <translation>Corregir su reloj…</translation>
  </message>
  <message>
   <source>The reading of this find</source>
   <translation>Lectura de este hallazgo</translation>
  </message>
  <message>
   <source>Logs</source>
   <translation>Registros</translation>
  </message>
  <message>
   <source>Typed</source>
   <translation>Manual</translation>
  </message>
  <message>
   <source>This file</source>
   <translation>Este archivo</translation>
  </message>
  <message>
   <source>Whole case</source>
   <translation>Todo el caso</translation>
  </message>
  <message>
   <source>None yet. Type one below, or add a logger's export.</source>
   <translation>Aún no hay. Escriba una abajo o añada el archivo de un registrador.</translation>
  </message>
  <message>
   <source>Reading the log…</source>
   <translation>Leyendo el registro…</translation>
  </message>
  <message>
   <source>Its clock was {clock}.</source>
   <translation>Su reloj estaba {clock}.</translation>
  </message>
  <message>
   <source>Plot</source>
   <translation>Gráfico</translation>
  </message>
  <message>
   <source>Remove the log</source>
   <translation>Quitar el registro</translation>
  </message>
  <message>
   <source>The same for the case's other photos</source>
   <translation>Igual para las demás fotos del caso</translation>
  </message>
  <message>
   <source>The same for the case's other recordings</source>
   <translation>Igual para las demás grabaciones del caso</translation>
  </message>
 </context>
 <context>
  <name>gui/readings/parts.py</name>
  <message>
   <source>Mark as one specimen with the previous find</source>
   <translation>Unir al hallazgo anterior como un espécimen</translation>
  </message>
  <message>
   <source>All the case's files are one specimen</source>
   <translation>Todos los archivos del caso son un espécimen</translation>
  </message>
  <message>
   <source>Separate from its specimen</source>
   <translation>Separar de su espécimen</translation>
  </message>
  <message>
   <source>Accept the specimen's name</source>
   <translation>Aceptar el nombre del espécimen</translation>
  </message>
  <message>
   <source>Type a reading</source>
   <translation>Escribir una lectura</translation>
  </message>
  <message>
   <source>Plot the log</source>
   <translation>Gráfico del registro</translation>
  </message>
  <message>
   <source>Add a log…</source>
   <translation>Añadir un registro…</translation>
  </message>
  <message>
   <source>This case has no log. Drop a logger's export here.</source>
   <translation>Este caso no tiene registro ambiental. Suelte aquí el archivo de un registrador.</translation>
  </message>
  <message>
   <source>Counted in the diagnosis</source>
   <translation>Cuenta en el diagnóstico</translation>
  </message>
  <message>
   <source>Not used by this model</source>
   <translation>Este modelo no la usa</translation>
  </message>
  <message>
   <source>Diagnosed without readings</source>
   <translation>Diagnosticado sin lecturas</translation>
  </message>
  <message>
   <source>Not used: outside what the model has seen</source>
   <translation>No se usa: fuera de lo que el modelo ha visto</translation>
  </message>
 </context>
 <context>
  <name>gui/readings/plot.py</name>
  <message>
   <source>Plot of the log</source>
   <translation>Gráfico del registro</translation>
  </message>
 </context>
 <context>
  <name>gui/readings/plot_dialog.py</name>
  <message>
   <source>Log</source>
   <translation>Registro ambiental</translation>
  </message>
  <message>
   <source>Drag to pan, and scroll to zoom. Circles are photos and recordings.</source>
   <translation>Arrastre para desplazarse y use la rueda para ampliar. Los círculos son fotos y grabaciones.</translation>
  </message>
  <message>
   <source>Count the time above and below</source>
   <translation>Contar el tiempo por encima y por debajo de</translation>
  </message>
  <message>
   <source>Show all</source>
   <translation>Ver todo</translation>
  </message>
  <message>
   <source>{count:,} of the case's files, which have no time or one outside this log</source>
   <translation>{count:,} de los archivos del caso, sin hora o con una hora fuera de este registro</translation>
  </message>
  <message>
   <source>Not marked</source>
   <translation>Sin marcar</translation>
  </message>
 </context>
 <context>
  <name>gui/readings/preview_dialog.py</name>
  <message>
   <source>Add to a new case</source>
   <translation>Añadir a un caso nuevo</translation>
  </message>
  <message>
   <source>The file can be read in more than one way</source>
   <translation>El archivo se puede leer de varias maneras</translation>
  </message>
  <message>
   <source>Answer on the left to see its readings.</source>
   <translation>Responda a la izquierda para ver sus lecturas.</translation>
  </message>
  <message>
   <source>{quantity} is read from “{column}”.</source>
   <translation>{quantity}: se lee de «{column}».</translation>
  </message>
 </context>
 <context>
  <name>gui/readings/specimen.py</name>
  <message>
   <source>Marked as specimen {number}.</source>
   <translation>Marcado como espécimen {number}.</translation>
  </message>
  <message>
   <source>Separated from specimen {number}.</source>
   <translation>Separado del espécimen {number}.</translation>
  </message>
  <message>
   <source>This find is not part of a specimen. Press M to join it to one.</source>
   <translation>Este hallazgo no forma parte de un espécimen. Pulse M para unirlo a uno.</translation>
  </message>
  <message>
   <source>Finds that were given the specimen's name: {count}.</source>
   <translation>Hallazgos que recibieron el nombre del espécimen: {count}.</translation>
  </message>
 </context>
 <context>
  <name>gui/readings/specimen_panel.py</name>
  <message>
   <source>Accept for all</source>
   <translation>Aceptar para todos</translation>
  </message>
  <message>
   <source>Separate this find</source>
   <translation>Separar este hallazgo</translation>
  </message>
  <message>
   <source>Mark as one specimen with the next find</source>
   <translation>Unir al hallazgo siguiente como un espécimen</translation>
  </message>
  <message>
   <source>One specimen, {count} parts</source>
   <translation>Un espécimen, {count} partes</translation>
  </message>
  <message>
   <source>With its readings</source>
   <translation>Con sus lecturas</translation>
  </message>
  <message>
   <source>Accept this</source>
   <translation>Aceptar este</translation>
  </message>
  <message>
   <source>The specimen: {state}. {reason}</source>
   <translation>El espécimen: {state}. {reason}</translation>
  </message>
  <message>
   <source>Alone: {result}</source>
   <translation>Por sí sola: {result}</translation>
  </message>
  <message>
   <source>Without it: {result}</source>
   <translation>Sin ella: {result}</translation>
  </message>
  <message>
   <source>With them: {result}</source>
   <translation>Con ellas: {result}</translation>
  </message>
 </context>
 <context>
  <name>gui/readings/strip.py</name>
  <message>
   <source>No reading matches</source>
   <translation>Ninguna lectura coincide</translation>
  </message>
  <message>
   <source>No reading</source>
   <translation>Sin lectura</translation>
  </message>
 </context>
 <context>
  <name>gui/regions/bars.py</name>
  <message>
   <source>Accept</source>
   <translation>Aceptar</translation>
  </message>
  <message>
   <source>Paint a region</source>
   <translation>Pintar una región</translation>
  </message>
  <message>
   <source>Paint the damage</source>
   <translation>Pintar el daño</translation>
  </message>
  <message>
   <source>Paint the leaf</source>
   <translation>Pintar la hoja</translation>
  </message>
  <message>
   <source>What the brush and the eraser work on</source>
   <translation>Sobre qué actúan el pincel y el borrador</translation>
  </message>
  <message>
   <source>Size of the brush</source>
   <translation>Tamaño del pincel</translation>
  </message>
  <message>
   <source>Name for the insects that are clicked</source>
   <translation>Nombre para los insectos marcados con un clic</translation>
  </message>
  <message>
   <source>Brightness</source>
   <translation>Brillo</translation>
  </message>
  <message>
   <source>Contrast</source>
   <translation>Contraste</translation>
  </message>
  <message>
   <source>Reset</source>
   <translation>Restablecer</translation>
  </message>
  <message>
   <source>For viewing only</source>
   <translation>Solo para ver</translation>
  </message>
 </context>
 <context>
  <name>gui/regions/command_table.py</name>
  <message>
   <source>Find insects</source>
   <translation>Detectar insectos</translation>
  </message>
  <message>
   <source>Find insects in all photos of the case</source>
   <translation>Detectar insectos en todas las fotos del caso</translation>
  </message>
  <message>
   <source>Measure damage</source>
   <translation>Medir el daño</translation>
  </message>
  <message>
   <source>Measure damage in all photos of the case</source>
   <translation>Medir el daño en todas las fotos del caso</translation>
  </message>
  <message>
   <source>Select</source>
   <translation>Seleccionar</translation>
  </message>
  <message>
   <source>Polygon</source>
   <translation>Polígono</translation>
  </message>
  <message>
   <source>Outline with a click</source>
   <translation>Contornear con un clic</translation>
  </message>
  <message>
   <source>Count by clicking</source>
   <translation>Contar con clics</translation>
  </message>
  <message>
   <source>Brush</source>
   <translation>Pincel</translation>
  </message>
  <message>
   <source>Eraser</source>
   <translation>Borrador</translation>
  </message>
  <message>
   <source>Set a scale</source>
   <translation>Fijar una escala</translation>
  </message>
  <message>
   <source>Smaller brush</source>
   <translation>Pincel más fino</translation>
  </message>
  <message>
   <source>Larger brush</source>
   <translation>Pincel más grueso</translation>
  </message>
  <message>
   <source>Next region</source>
   <translation>Región siguiente</translation>
  </message>
  <message>
   <source>Previous region</source>
   <translation>Región anterior</translation>
  </message>
  <message>
   <source>Select all regions</source>
   <translation>Seleccionar todas las regiones</translation>
  </message>
  <message>
   <source>Accept the region</source>
   <translation>Aceptar la región</translation>
  </message>
  <message>
   <source>Accept all suggested regions</source>
   <translation>Aceptar todas las regiones sugeridas</translation>
  </message>
  <message>
   <source>The finder's heat map</source>
   <translation>Mapa de calor del detector</translation>
  </message>
  <message>
   <source>Names on the photo</source>
   <translation>Nombres sobre la foto</translation>
  </message>
  <message>
   <source>Hide the regions</source>
   <translation>Ocultar las regiones</translation>
  </message>
  <message>
   <source>Brightness and contrast</source>
   <translation>Brillo y contraste</translation>
  </message>
 </context>
 <context>
  <name>gui/regions/count_card.py</name>
  <message>
   <source>Suggested</source>
   <translation>Sugerido</translation>
  </message>
  <message>
   <source>Checked</source>
   <translation>Revisado</translation>
  </message>
  <message>
   <source>Named by a person: {person:,}. By the model: {model:,}.</source>
   <translation>Nombrados por una persona: {person:,}. Por el modelo: {model:,}.</translation>
  </message>
  <message>
   <source>Click to select them all.</source>
   <translation>Haga clic para seleccionarlos todos.</translation>
  </message>
  <message>
   <source>Check those that need attention</source>
   <translation>Revisar los que requieren atención</translation>
  </message>
  <message>
   <source>Threshold of the finder. Lower it to find more, and more false alarms.</source>
   <translation>Umbral del detector. Bájelo para detectar más, con más falsas alarmas.</translation>
  </message>
  <message>
   <source>Back to the finder's own threshold</source>
   <translation>Volver al umbral propio del detector</translation>
  </message>
  <message>
   <source>Threshold</source>
   <translation>Umbral</translation>
  </message>
  <message>
   <source>Accept all</source>
   <translation>Aceptar todos</translation>
  </message>
  <message>
   <source>Check each</source>
   <translation>Uno por uno</translation>
  </message>
  <message>
   <source>Clear the scale</source>
   <translation>Quitar la escala</translation>
  </message>
  <message>
   <source>No insects found</source>
   <translation>No se detectaron insectos</translation>
  </message>
  <message numerus="yes">
   <source>Check the {count:,} that is or may be listed</source>
   <translation>
    <numerusform>Revisar {count:,} que está o puede estar en la lista</numerusform>
    <numerusform>Revisar {count:,} que están o pueden estar en la lista</numerusform>
   </translation>
   <extra-po-msgid_plural>Check the {count:,} that are or may be listed</extra-po-msgid_plural>
  </message>
  <message>
   <source>The photo spans {length}</source>
   <translation>La foto abarca {length}</translation>
  </message>
  <message>
   <source>The finder can miss some. Look the photo over.</source>
   <translation>El detector puede pasar algunos por alto. Revise la foto.</translation>
  </message>
  <message>
   <source>Not yet accepted: {count:,}.</source>
   <translation>Aún sin aceptar: {count:,}.</translation>
  </message>
  <message>
   <source>Not insects: {count:,}.</source>
   <translation>No son insectos: {count:,}.</translation>
  </message>
  <message>
   <source>Left out as taught false alarms: {count:,}.</source>
   <translation>Excluidos como falsas alarmas enseñadas: {count:,}.</translation>
  </message>
 </context>
 <context>
  <name>gui/regions/damage_card.py</name>
  <message>
   <source>Damage</source>
   <translation>Daño</translation>
  </message>
  <message>
   <source>Clear</source>
   <translation>Borrar</translation>
  </message>
  <message>
   <source>No leaf found</source>
   <translation>No se encontró ninguna hoja</translation>
  </message>
  <message>
   <source>Photograph one leaf so that it fills the frame, or paint it yourself.</source>
   <translation>Fotografíe una hoja de modo que llene el encuadre, o píntela usted.</translation>
  </message>
  <message>
   <source>{percent:.1f}% of the leaf</source>
   <translation>{percent:.1f}% de la hoja</translation>
  </message>
  <message>
   <source>The leaf is outlined in green, and its damage is hatched.</source>
   <translation>La hoja tiene el contorno verde, y su daño aparece rayado.</translation>
  </message>
  <message>
   <source>Checked by {name}.</source>
   <translation>Revisado por {name}.</translation>
  </message>
 </context>
 <context>
  <name>gui/regions/editing.py</name>
  <message>
   <source>Regions accepted: {count:,}.</source>
   <translation>Regiones aceptadas: {count:,}.</translation>
  </message>
  <message>
   <source>Marked as not an insect: {count:,}.</source>
   <translation>Marcadas como «no es un insecto»: {count:,}.</translation>
  </message>
  <message>
   <source>Regions removed: {count:,}. Undo brings them back.</source>
   <translation>Regiones quitadas: {count:,}. Deshacer las recupera.</translation>
  </message>
  <message>
   <source>This photo has no suggested regions.</source>
   <translation>Esta foto no tiene regiones sugeridas.</translation>
  </message>
  <message>
   <source>The damage is accepted.</source>
   <translation>Se aceptó el daño.</translation>
  </message>
  <message>
   <source>The damage is cleared. Undo brings it back.</source>
   <translation>Se borró el daño. Deshacer lo recupera.</translation>
  </message>
  <message>
   <source>Select a region first: click it, or press Down.</source>
   <translation>Seleccione primero una región: haga clic en ella o pulse la flecha abajo.</translation>
  </message>
  <message>
   <source>Count an insect</source>
   <translation>Contar un insecto</translation>
  </message>
  <message>
   <source>Draw a region</source>
   <translation>Dibujar una región</translation>
  </message>
  <message>
   <source>The eraser works on a painted region or a polygon.</source>
   <translation>El borrador actúa sobre una región pintada o un polígono.</translation>
  </message>
  <message>
   <source>Nothing stands out there. Click nearer its middle, or press P.</source>
   <translation>Ahí no destaca nada. Haga clic más cerca de su centro o pulse P.</translation>
  </message>
 </context>
 <context>
  <name>gui/regions/finder_heat.py</name>
  <message>
   <source>Making the finder's heat map</source>
   <translation>Creando el mapa de calor del detector</translation>
  </message>
 </context>
 <context>
  <name>gui/regions/parts.py</name>
  <message>
   <source>A person has checked these masks, so they stay. Clear them to measure anew.</source>
   <translation>Una persona revisó estas máscaras, así que se conservan. Bórrelas para medir de nuevo.</translation>
  </message>
  <message>
   <source>That was the last region.</source>
   <translation>Esa era la última región.</translation>
  </message>
  <message>
   <source>That is the first one.</source>
   <translation>Esa es la primera.</translation>
  </message>
  <message>
   <source>This photo has no regions.</source>
   <translation>Esta foto no tiene regiones.</translation>
  </message>
  <message>
   <source>Count as</source>
   <translation>Contar como</translation>
  </message>
  <message>
   <source>Count as a taxon…</source>
   <translation>Contar como un taxón…</translation>
  </message>
  <message>
   <source>Counting as {name}</source>
   <translation>Contando como {name}</translation>
  </message>
  <message>
   <source>{count:,} selected. R names them.</source>
   <translation>Seleccionadas: {count:,}. R las nombra.</translation>
  </message>
  <message>
   <source>{job}… Esc stops it.</source>
   <translation>{job}… Esc lo detiene.</translation>
  </message>
  <message>
   <source>Click a region to select it. Draw a box round any that were missed.</source>
   <translation>Haga clic en una región para seleccionarla. Enmarque los insectos que falten.</translation>
  </message>
  <message>
   <source>Correct the masks with the brush and the eraser.</source>
   <translation>Corrija las máscaras con el pincel y el borrador.</translation>
  </message>
  <message>
   <source>Drag a box round a small insect to diagnose only that.</source>
   <translation>Enmarque un insecto pequeño para diagnosticarlo por separado.</translation>
  </message>
  <message>
   <source>This holds for {count:,} of the {total:,} regions on the photo.</source>
   <translation>Esto vale para {count:,} de las {total:,} regiones de la foto.</translation>
  </message>
 </context>
 <context>
  <name>gui/regions/running.py</name>
  <message>
   <source>Measuring damage</source>
   <translation>Midiendo el daño</translation>
  </message>
  <message>
   <source>Photos that did not look like cards, and are not counted: {count:,}.</source>
   <translation>Fotos que no parecían trampas y no se contaron: {count:,}.</translation>
  </message>
  <message>
   <source>Count them too</source>
   <translation>Contarlas también</translation>
  </message>
  <message>
   <source>Looking for sticky cards</source>
   <translation>Buscando trampas adhesivas</translation>
  </message>
  <message>
   <source>{job}: {count:,} of the photos failed.</source>
   <translation>{job}: falló en {count:,} de las fotos.</translation>
  </message>
  <message>
   <source>{job}: finished for {count:,} photos.</source>
   <translation>{job}: terminado. Fotos: {count:,}.</translation>
  </message>
 </context>
 <context>
  <name>gui/regions/scale_dialog.py</name>
  <message>
   <source>Set the scale</source>
   <translation>Fijar la escala</translation>
  </message>
  <message>
   <source>Length between the two points</source>
   <translation>Longitud entre los dos puntos</translation>
  </message>
  <message>
   <source>millimetres</source>
   <translation>milímetros</translation>
  </message>
  <message>
   <source>centimetres</source>
   <translation>centímetros</translation>
  </message>
  <message>
   <source>inches</source>
   <translation>pulgadas</translation>
  </message>
  <message>
   <source>Unit</source>
   <translation>Unidad</translation>
  </message>
  <message>
   <source>The case's other photos were taken from the same distance</source>
   <translation>Las demás fotos del caso se tomaron a la misma distancia</translation>
  </message>
  <message>
   <source>How long is the line? It spans {pixels:,.0f} pixels.</source>
   <translation>¿Cuánto mide la línea? Abarca {pixels:,.0f} píxeles.</translation>
  </message>
 </context>
 <context>
  <name>gui/regions/tools.py</name>
  <message>
   <source>Click or drag round regions. Ctrl adds more.</source>
   <translation>Haga clic o rodee regiones. Ctrl añade más.</translation>
  </message>
  <message>
   <source>Drag a box. The right button pans.</source>
   <translation>Trace un recuadro. El botón derecho desplaza.</translation>
  </message>
  <message>
   <source>Click each corner. Enter closes it.</source>
   <translation>Haga clic en cada vértice. Intro lo cierra.</translation>
  </message>
  <message>
   <source>Drag to paint.</source>
   <translation>Arrastre para pintar.</translation>
  </message>
  <message>
   <source>Drag to erase.</source>
   <translation>Arrastre para borrar.</translation>
  </message>
  <message>
   <source>Click each insect.</source>
   <translation>Haga clic en cada insecto.</translation>
  </message>
  <message>
   <source>Click an object to outline it.</source>
   <translation>Haga clic en un objeto para contornearlo.</translation>
  </message>
  <message>
   <source>Click both ends of a known length.</source>
   <translation>Marque los extremos de una longitud conocida.</translation>
  </message>
 </context>
 <context>
  <name>gui/regions/wording.py</name>
  <message numerus="yes">
   <source>{count:,} insect</source>
   <translation>
    <numerusform>{count:,} insecto</numerusform>
    <numerusform>{count:,} insectos</numerusform>
   </translation>
   <extra-po-msgid_plural>{count:,} insects</extra-po-msgid_plural>
  </message>
  <message>
   <source>Not named</source>
   <translation>Sin nombre</translation>
  </message>
  <message>
   <source>suggested, {score}</source>
   <translation>sugerido, {score}</translation>
  </message>
 </context>
 <context>
  <name>gui/review/browser.py</name>
  <message>
   <source>None of these finds waits for you.</source>
   <translation>Ninguno de estos hallazgos está pendiente de usted.</translation>
  </message>
  <message>
   <source>Changed by Undo or Redo</source>
   <translation>Cambiado por Deshacer o Rehacer</translation>
  </message>
 </context>
 <context>
  <name>gui/review/command_table.py</name>
  <message>
   <source>Use the name at {number}</source>
   <translation>Usar el nombre {number}</translation>
  </message>
  <message>
   <source>Repeat the last name</source>
   <translation>Repetir el último nombre</translation>
  </message>
  <message>
   <source>Use the example's name</source>
   <translation>Usar el nombre del ejemplo</translation>
  </message>
  <message>
   <source>Change the basis</source>
   <translation>Cambiar la base</translation>
  </message>
  <message>
   <source>Previous find</source>
   <translation>Hallazgo anterior</translation>
  </message>
  <message>
   <source>Next find</source>
   <translation>Hallazgo siguiente</translation>
  </message>
  <message>
   <source>Select or deselect</source>
   <translation>Seleccionar o deseleccionar</translation>
  </message>
  <message>
   <source>Select the group or page</source>
   <translation>Seleccionar el grupo o la página</translation>
  </message>
  <message>
   <source>Select all</source>
   <translation>Seleccionar todo</translation>
  </message>
  <message>
   <source>Clear the selection</source>
   <translation>Anular la selección</translation>
  </message>
  <message>
   <source>Large comparison</source>
   <translation>Comparación ampliada</translation>
  </message>
  <message>
   <source>Play the recording</source>
   <translation>Reproducir la grabación</translation>
  </message>
  <message>
   <source>Play the example</source>
   <translation>Reproducir el ejemplo</translation>
  </message>
  <message>
   <source>Next example</source>
   <translation>Ejemplo siguiente</translation>
  </message>
  <message>
   <source>Examples of the next name</source>
   <translation>Ejemplos del nombre siguiente</translation>
  </message>
  <message>
   <source>Scroll to the history</source>
   <translation>Ir al historial</translation>
  </message>
  <message>
   <source>Open in Inspect</source>
   <translation>Abrir en Inspeccionar</translation>
  </message>
  <message>
   <source>Go to the filters</source>
   <translation>Ir a los filtros</translation>
  </message>
  <message>
   <source>Filter by taxon…</source>
   <translation>Filtrar por taxón…</translation>
  </message>
  <message>
   <source>Clear the filters</source>
   <translation>Borrar los filtros</translation>
  </message>
  <message>
   <source>Change the order</source>
   <translation>Cambiar el orden</translation>
  </message>
  <message>
   <source>Lay out afresh</source>
   <translation>Actualizar la cuadrícula</translation>
  </message>
  <message>
   <source>Larger</source>
   <translation>Más grande</translation>
  </message>
  <message>
   <source>Smaller</source>
   <translation>Más pequeño</translation>
  </message>
  <message>
   <source>Rename a taxon…</source>
   <translation>Renombrar un taxón…</translation>
  </message>
  <message>
   <source>Merge two taxa…</source>
   <translation>Fusionar dos taxones…</translation>
  </message>
  <message>
   <source>Place a taxon under another…</source>
   <translation>Ubicar un taxón dentro de otro…</translation>
  </message>
  <message>
   <source>Withdraw</source>
   <translation>Retirar</translation>
  </message>
 </context>
 <context>
  <name>gui/review/comparison.py</name>
  <message>
   <source>This find</source>
   <translation>Este hallazgo</translation>
  </message>
  <message>
   <source>Confirmed example</source>
   <translation>Ejemplo confirmado</translation>
  </message>
  <message>
   <source>No similar find has been confirmed yet.</source>
   <translation>Aún no se ha confirmado ningún hallazgo parecido.</translation>
  </message>
  <message>
   <source>No confirmed example of {name} yet.</source>
   <translation>Aún no hay ejemplos confirmados de {name}.</translation>
  </message>
  <message>
   <source>Confirmed, {number} of {count}</source>
   <translation>Confirmado, {number} de {count}</translation>
  </message>
  <message>
   <source>Nearest, {number} of {count}</source>
   <translation>Más cercano, {number} de {count}</translation>
  </message>
 </context>
 <context>
  <name>gui/review/detail.py</name>
  <message>
   <source>You work as an inspector, so your names are tentative.</source>
   <translation>Trabaja como inspector, así que los nombres que dé son provisionales.</translation>
  </message>
  <message>
   <source>{finds} selected</source>
   <translation>Selección: {finds}</translation>
  </message>
  <message>
   <source>A key names them all. Esc clears the selection.</source>
   <translation>Una tecla los nombra todos. Esc anula la selección.</translation>
  </message>
  <message>
   <source>Withdrawn</source>
   <translation>Retirado</translation>
  </message>
  <message>
   <source>F5 takes it off the grid.</source>
   <translation>F5 lo quita de la cuadrícula.</translation>
  </message>
  <message>
   <source>Confirm each as named</source>
   <translation>Confirmar cada uno con su nombre</translation>
  </message>
  <message>
   <source>Accept each as named</source>
   <translation>Aceptar cada uno con su nombre</translation>
  </message>
 </context>
 <context>
  <name>gui/review/filters.py</name>
  <message>
   <source>Name, case, file, note</source>
   <translation>Nombre, caso, nota…</translation>
  </message>
  <message>
   <source>Words</source>
   <translation>Palabras</translation>
  </message>
  <message>
   <source>Any origin</source>
   <translation>Cualquier origen</translation>
  </message>
  <message>
   <source>Any taxon</source>
   <translation>Cualquier taxón</translation>
  </message>
  <message>
   <source>Choose a taxon…</source>
   <translation>Elegir un taxón…</translation>
  </message>
  <message>
   <source>To</source>
   <translation>Hasta</translation>
  </message>
  <message>
   <source>Taxon</source>
   <translation>Taxón</translation>
  </message>
  <message>
   <source>Status</source>
   <translation>Estado</translation>
  </message>
  <message>
   <source>Watch state</source>
   <translation>Estado de vigilancia</translation>
  </message>
  <message>
   <source>Files or regions</source>
   <translation>Archivos o regiones</translation>
  </message>
  <message>
   <source>Date of the case</source>
   <translation>Fecha del caso</translation>
  </message>
  <message>
   <source>Filters</source>
   <translation>Filtros</translation>
  </message>
  <message>
   <source>Show a taxon and its members</source>
   <translation>Mostrar un taxón y sus miembros</translation>
  </message>
  <message>
   <source>Show its finds</source>
   <translation>Ver sus hallazgos</translation>
  </message>
  <message>
   <source>Any status</source>
   <translation>Cualquier estado</translation>
  </message>
  <message>
   <source>Any watch state</source>
   <translation>Vigilancia: todos</translation>
  </message>
  <message>
   <source>Listed, or may be</source>
   <translation>En la lista, o puede estarlo</translation>
  </message>
  <message>
   <source>Files and regions</source>
   <translation>Archivos y regiones</translation>
  </message>
  <message>
   <source>Whole files</source>
   <translation>Archivos enteros</translation>
  </message>
  <message>
   <source>Boxes not yet accepted</source>
   <translation>Recuadros sin aceptar</translation>
  </message>
  <message>
   <source>Any date</source>
   <translation>Cualquier fecha</translation>
  </message>
  <message>
   <source>Today</source>
   <translation>Hoy</translation>
  </message>
  <message>
   <source>Last 7 days</source>
   <translation>Últimos 7 días</translation>
  </message>
  <message>
   <source>Last 30 days</source>
   <translation>Últimos 30 días</translation>
  </message>
  <message>
   <source>Last 365 days</source>
   <translation>Últimos 365 días</translation>
  </message>
  <message>
   <source>Between two dates</source>
   <translation>Entre dos fechas</translation>
  </message>
 </context>
 <context>
  <name>gui/review/history.py</name>
  <message>
   <source>Suggested by {model} · {time}</source>
   <translation>Sugerido por {model} · {time}</translation>
  </message>
 </context>
 <context>
  <name>gui/review/offers.py</name>
  <message>
   <source>Candidates, averaged over the selection</source>
   <translation>Candidatos, promedio de la selección</translation>
  </message>
  <message>
   <source>The model's candidates</source>
   <translation>Candidatos del modelo</translation>
  </message>
  <message>
   <source>Likelier name</source>
   <translation>Nombre más probable</translation>
  </message>
  <message>
   <source>Also named as</source>
   <translation>También nombrado como</translation>
  </message>
  <message>
   <source>Double-click or press {number} to use this name.</source>
   <translation>Haga doble clic o pulse {number} para usar este nombre.</translation>
  </message>
  <message>
   <source>Not diagnosed yet</source>
   <translation>Aún sin diagnosticar</translation>
  </message>
  <message>
   <source>That is too many to list. Enter accepts each find's own name, where it has one.</source>
   <translation>Son demasiados para enumerarlos. Intro acepta el nombre de cada hallazgo que lo tenga.</translation>
  </message>
  <message>
   <source>other names ({count:,})</source>
   <translation>otros nombres ({count:,})</translation>
  </message>
  <message>
   <source>Enter accepts: {names}.</source>
   <translation>Intro acepta: {names}.</translation>
  </message>
  <message>
   <source>With no name to accept: {count:,}.</source>
   <translation>Sin nombre que aceptar: {count:,}.</translation>
  </message>
 </context>
 <context>
  <name>gui/review/queues.py</name>
  <message>
   <source>Space or Shift+arrows selects several. F1 lists the keys.</source>
   <translation>Espacio o Mayús+flechas selecciona varios. F1 muestra las teclas.</translation>
  </message>
  <message>
   <source>To review</source>
   <translation>Por revisar</translation>
  </message>
  <message>
   <source>Nothing waits for you</source>
   <translation>No tiene nada pendiente</translation>
  </message>
  <message>
   <source>New finds come here until they are named.</source>
   <translation>Los hallazgos nuevos quedan aquí hasta que se nombran.</translation>
  </message>
  <message>
   <source>Disagreements</source>
   <translation>Desacuerdos</translation>
  </message>
  <message>
   <source>People disagree, or a person and a sure model do. An expert's name settles it.</source>
   <translation>Discrepan varias personas, o una persona y un modelo seguro. Lo resuelve el nombre que dé un experto.</translation>
  </message>
  <message>
   <source>No disagreements</source>
   <translation>No hay desacuerdos</translation>
  </message>
  <message>
   <source>A find comes here when two people, or an inspector and a sure model, differ.</source>
   <translation>Un hallazgo llega aquí cuando discrepan dos personas, o un inspector y un modelo seguro.</translation>
  </message>
  <message>
   <source>All finds</source>
   <translation>Todos los hallazgos</translation>
  </message>
  <message>
   <source>No finds yet</source>
   <translation>Aún no hay hallazgos</translation>
  </message>
  <message>
   <source>Drop photos on the window, or import folders that are already named.</source>
   <translation>Suelte fotos en la ventana o importe carpetas que ya tengan nombre.</translation>
  </message>
  <message>
   <source>Probably wrong</source>
   <translation>Probables errores</translation>
  </message>
  <message>
   <source>6 takes the likelier name. Enter keeps the name that it has.</source>
   <translation>6 toma el nombre más probable. Intro mantiene el que tiene.</translation>
  </message>
  <message>
   <source>No name looks wrong</source>
   <translation>Ningún nombre parece erróneo</translation>
  </message>
  <message>
   <source>A named find comes here when it looks more like the examples of another name.</source>
   <translation>Un hallazgo con nombre llega aquí cuando se parece más a los ejemplos de otro nombre.</translation>
  </message>
  <message>
   <source>Similar unknowns</source>
   <translation>Desconocidos afines</translation>
  </message>
  <message>
   <source>Shift+Space selects a group, Space drops a stray, and R names the rest.</source>
   <translation>Mayús+Espacio selecciona un grupo, Espacio quita el que sobre y R nombra el resto.</translation>
  </message>
  <message>
   <source>No groups of unknowns</source>
   <translation>No hay grupos de desconocidos</translation>
  </message>
  <message>
   <source>Finds that the model cannot name are grouped here when several look alike.</source>
   <translation>Los hallazgos que el modelo no puede nombrar se agrupan aquí cuando varios se parecen.</translation>
  </message>
  <message>
   <source>Label next</source>
   <translation>Por etiquetar</translation>
  </message>
  <message>
   <source>Naming these should teach the model most. F5 picks the next ones.</source>
   <translation>Nombrar estos es lo que más debería enseñar al modelo. F5 elige los siguientes.</translation>
  </message>
  <message>
   <source>Nothing to label</source>
   <translation>Nada que etiquetar</translation>
  </message>
  <message>
   <source>Once there are diagnosed finds without a name, the most telling come here.</source>
   <translation>Cuando haya hallazgos diagnosticados sin nombre, los más informativos llegarán aquí.</translation>
  </message>
  <message>
   <source>Models disagree</source>
   <translation>Modelos discrepan</translation>
  </message>
  <message>
   <source>The second opinion identifies these as something else. F5 asks it about more.</source>
   <translation>La segunda opinión los identifica como otra cosa. F5 le consulta más hallazgos.</translation>
  </message>
  <message>
   <source>The models do not disagree</source>
   <translation>Los modelos no discrepan</translation>
  </message>
  <message>
   <source>An unconfirmed find comes here when two models identify it differently.</source>
   <translation>Un hallazgo sin confirmar llega aquí cuando dos modelos lo identifican de forma distinta.</translation>
  </message>
 </context>
 <context>
  <name>gui/review/screen.py</name>
  <message>
   <source>Queues</source>
   <translation>Colas</translation>
  </message>
  <message>
   <source>Help from the model</source>
   <translation>Ayuda del modelo</translation>
  </message>
  <message>
   <source>No confirmed example is shown.</source>
   <translation>No se muestra ningún ejemplo confirmado.</translation>
  </message>
  <message>
   <source>The {finds} selected</source>
   <translation>Selección: {finds}</translation>
  </message>
  <message>
   <source>The {finds} shown</source>
   <translation>A la vista: {finds}</translation>
  </message>
  <message>
   <source>Looking through the finds…</source>
   <translation>Examinando los hallazgos…</translation>
  </message>
  <message>
   <source>This could not be listed</source>
   <translation>No se pudo mostrar la lista</translation>
  </message>
  <message>
   <source>Loosen the filters, or look in another queue.</source>
   <translation>Amplíe los filtros o busque en otra cola.</translation>
  </message>
  <message>
   <source>No find matches</source>
   <translation>Ningún hallazgo coincide</translation>
  </message>
  <message>
   <source>Import…</source>
   <translation>Importar…</translation>
  </message>
  <message>
   <source>Show all finds</source>
   <translation>Ver todos los hallazgos</translation>
  </message>
  <message>
   <source>These finds are no longer here</source>
   <translation>Estos hallazgos ya no están aquí</translation>
  </message>
 </context>
 <context>
  <name>gui/review/taxon_dialogs.py</name>
  <message>
   <source>Rename a taxon</source>
   <translation>Renombrar un taxón</translation>
  </message>
  <message>
   <source>Rename</source>
   <translation>Renombrar</translation>
  </message>
  <message>
   <source>New name</source>
   <translation>Nombre nuevo</translation>
  </message>
  <message>
   <source>Every find of {name} shows the new name. The old one stays as a synonym.</source>
   <translation>Todos los hallazgos de {name} mostrarán el nombre nuevo. El anterior queda como sinónimo.</translation>
  </message>
  <message>
   <source>Renamed {old} to {new}.</source>
   <translation>{old} se llama ahora {new}.</translation>
  </message>
  <message>
   <source>Pick a different taxon on each side.</source>
   <translation>Elija un taxón distinto en cada lado.</translation>
  </message>
  <message>
   <source>Merge two taxa</source>
   <translation>Fusionar dos taxones</translation>
  </message>
  <message>
   <source>The name that goes</source>
   <translation>Nombre que desaparece</translation>
  </message>
  <message>
   <source>The name that stays</source>
   <translation>Nombre que queda</translation>
  </message>
  <message>
   <source>Finds of {name} change from “{before}” to “{after}”.</source>
   <translation>Los hallazgos de {name} pasan de «{before}» a «{after}».</translation>
  </message>
  <message>
   <source>{source} ({finds}) will count as {target}. Undo separates them again.</source>
   <translation>{source} ({finds}) contará como {target}. Deshacer los separa de nuevo.</translation>
  </message>
  <message>
   <source>Merged {source} into {target}.</source>
   <translation>{source} se fusionó en {target}.</translation>
  </message>
  <message>
   <source>Place a taxon</source>
   <translation>Ubicar un taxón</translation>
  </message>
  <message>
   <source>Place</source>
   <comment>verb</comment>
   <translation>Ubicar</translation>
  </message>
  <message>
   <source>A taxon that this station added</source>
   <translation>Taxón añadido en esta estación</translation>
  </message>
  <message>
   <source>Its genus, family or order</source>
   <translation>Su género, familia u orden</translation>
  </message>
  <message>
   <source>Filters and the watch list will take {name} as a member of {parent}.</source>
   <translation>Los filtros y la lista de vigilancia tratarán {name} como miembro de {parent}.</translation>
  </message>
  <message>
   <source>Placed {name} under {parent}.</source>
   <translation>{name} se ubicó dentro de {parent}.</translation>
  </message>
 </context>
 <context>
  <name>gui/review/tiles.py</name>
  <message>
   <source>Likelier: {name}</source>
   <translation>Más probable: {name}</translation>
  </message>
  <message>
   <source>The finder's guess</source>
   <translation>Conjetura del detector</translation>
  </message>
  <message>
   <source>Insect</source>
   <translation>Insecto</translation>
  </message>
  <message>
   <source>Box not yet accepted</source>
   <translation>Recuadro sin aceptar</translation>
  </message>
  <message>
   <source>No suggestion</source>
   <translation>Sin sugerencia</translation>
  </message>
  <message>
   <source>Suggested, {score}</source>
   <translation>Sugerido, {score}</translation>
  </message>
 </context>
 <context>
  <name>gui/review/toolbar.py</name>
  <message>
   <source>Least certain first</source>
   <translation>Más dudosos primero</translation>
  </message>
  <message>
   <source>Watch list first</source>
   <translation>Vigilancia primero</translation>
  </message>
  <message>
   <source>Similar together</source>
   <translation>Parecidos juntos</translation>
  </message>
  <message>
   <source>Newest first</source>
   <translation>Recientes primero</translation>
  </message>
  <message>
   <source>Oldest first</source>
   <translation>Antiguos primero</translation>
  </message>
  <message>
   <source>Order</source>
   <comment>sorting</comment>
   <translation>Orden</translation>
  </message>
  <message>
   <source>{finds} · F5 brings in changes</source>
   <translation>{finds} · F5 muestra los cambios</translation>
  </message>
  <message>
   <source>Named in this sitting</source>
   <translation>Nombrados en esta sesión</translation>
  </message>
  <message>
   <source>Repeat {name}</source>
   <translation>Repetir {name}</translation>
  </message>
  <message>
   <source>All done. F5 lays out what is left.</source>
   <translation>Terminado. F5 muestra lo que queda.</translation>
  </message>
  <message>
   <source>N goes to the next find that waits.</source>
   <translation>N va al siguiente hallazgo pendiente.</translation>
  </message>
  <message>
   <source>{done:,} of {total:,} done</source>
   <translation>Hechos: {done:,} de {total:,}</translation>
  </message>
 </context>
 <context>
  <name>gui/review/verdicts.py</name>
  <message numerus="yes">
   <source>1 find</source>
   <translation>
    <numerusform>1 hallazgo</numerusform>
    <numerusform>{count:,} hallazgos</numerusform>
   </translation>
   <extra-po-msgid_plural>{count:,} finds</extra-po-msgid_plural>
  </message>
  <message>
   <source>each with its own name</source>
   <translation>cada uno con su nombre</translation>
  </message>
  <message>
   <source>“Not an insect” is for regions of photos, at most {limit} at once.</source>
   <translation>«No es un insecto» es para regiones de fotos, {limit} como máximo a la vez.</translation>
  </message>
  <message>
   <source>There is no name to repeat yet.</source>
   <translation>Aún no hay ningún nombre que repetir.</translation>
  </message>
  <message>
   <source>Withdrawn: {finds}. Undo brings them back.</source>
   <translation>Se retiró: {finds}. Deshacer lo recupera.</translation>
  </message>
  <message>
   <source>Withdraw {finds}?</source>
   <translation>¿Retirar {finds}?</translation>
  </message>
  <message>
   <source>Saved {finds}: {name} (basis: {basis})</source>
   <translation>Guardado ({finds}): {name} (base: {basis})</translation>
  </message>
  <message>
   <source>Name {finds}: {name}?</source>
   <translation>¿Nombrar {finds}: {name}?</translation>
  </message>
  <message>
   <source>Many finds at once</source>
   <translation>Muchos hallazgos a la vez</translation>
  </message>
  <message>
   <source>Go ahead</source>
   <translation>Continuar</translation>
  </message>
  <message>
   <source>One Undo takes it all back.</source>
   <translation>Basta un Deshacer para anularlo todo.</translation>
  </message>
  <message>
   <source>Not saved: {finds} with no name to accept, or whose name changed just now.</source>
   <translation>Sin guardar: {finds} sin nombre que aceptar o cuyo nombre acaba de cambiar.</translation>
  </message>
  <message>
   <source>Not saved: {find}. {cause}</source>
   <translation>Sin guardar: {find}. {cause}</translation>
  </message>
  <message>
   <source>Saving {finds}…</source>
   <translation>Guardando {finds}…</translation>
  </message>
 </context>
 <context>
  <name>gui/screens.py</name>
  <message>
   <source>Inspect</source>
   <translation>Inspeccionar</translation>
  </message>
  <message>
   <source>&amp;Inspect</source>
   <translation>&amp;Inspeccionar</translation>
  </message>
  <message>
   <source>Review</source>
   <translation>Revisar</translation>
  </message>
  <message>
   <source>&amp;Review</source>
   <translation>&amp;Revisar</translation>
  </message>
  <message>
   <source>Teach</source>
   <translation>Enseñar</translation>
  </message>
  <message>
   <source>&amp;Teach</source>
   <translation>E&amp;nseñar</translation>
  </message>
  <message>
   <source>&amp;Models</source>
   <translation>&amp;Modelos</translation>
  </message>
  <message>
   <source>&amp;Watch list</source>
   <translation>&amp;Lista de vigilancia</translation>
  </message>
 </context>
 <context>
  <name>gui/services.py</name>
  <message>
   <source>Carry lessons over…</source>
   <translation>Trasladar lo enseñado…</translation>
  </message>
  <message numerus="yes">
   <source>1 correction queued</source>
   <translation>
    <numerusform>1 corrección en cola</numerusform>
    <numerusform>{count:,} correcciones en cola</numerusform>
   </translation>
   <extra-po-msgid_plural>{count:,} corrections queued</extra-po-msgid_plural>
  </message>
  <message>
   <source>Diagnosing</source>
   <translation>Diagnosticando</translation>
  </message>
  <message>
   <source>Diagnosis has stopped. {cause}</source>
   <translation>El diagnóstico se ha detenido. {cause}</translation>
  </message>
 </context>
 <context>
  <name>gui/settings/dialog.py</name>
  <message>
   <source>Settings</source>
   <translation>Ajustes</translation>
  </message>
  <message>
   <source>The system's language</source>
   <translation>Idioma del sistema</translation>
  </message>
  <message>
   <source>Celsius (°C)</source>
   <translation>Celsius (°C)</translation>
  </message>
  <message>
   <source>Fahrenheit (°F)</source>
   <translation>Fahrenheit (°F)</translation>
  </message>
  <message>
   <source>Millimetres (mm)</source>
   <translation>Milímetros (mm)</translation>
  </message>
  <message>
   <source>Inches (in)</source>
   <translation>Pulgadas (in)</translation>
  </message>
  <message>
   <source>Choose…</source>
   <translation>Elegir…</translation>
  </message>
  <message>
   <source>Automatic</source>
   <translation>Automático</translation>
  </message>
  <message>
   <source>Your name</source>
   <translation>Su nombre</translation>
  </message>
  <message>
   <source>Your role</source>
   <translation>Su función</translation>
  </message>
  <message>
   <source>Units change only what is shown. Records keep °C and millimetres.</source>
   <translation>Las unidades solo cambian lo que se muestra. Los datos se guardan en °C y milímetros.</translation>
  </message>
  <message>
   <source>Choosing another workspace moves no records: each keeps its own.</source>
   <translation>Elegir otro espacio de trabajo no mueve ningún dato: cada uno conserva los suyos.</translation>
  </message>
  <message>
   <source>Language</source>
   <translation>Idioma</translation>
  </message>
  <message>
   <source>Theme</source>
   <translation>Tema</translation>
  </message>
  <message>
   <source>Length</source>
   <translation>Longitud</translation>
  </message>
  <message>
   <source>Processor threads</source>
   <translation>Hilos del procesador</translation>
  </message>
  <message>
   <source>Saved. A change of language or workspace takes effect at the next start.</source>
   <translation>Guardado. Un cambio de idioma o de espacio de trabajo se aplica en el próximo inicio.</translation>
  </message>
  <message>
   <source>Restart now</source>
   <translation>Reiniciar ahora</translation>
  </message>
 </context>
 <context>
  <name>gui/sound/analysis.py</name>
  <message>
   <source>Analyse the selection</source>
   <translation>Analizar la selección</translation>
  </message>
  <message>
   <source>Only the first {seconds:.1f} s are shown. A lower band allows more.</source>
   <translation>Solo se muestran los primeros {seconds:.1f} s. Una banda más baja permite más.</translation>
  </message>
  <message>
   <source>Working it out…</source>
   <translation>Calculando…</translation>
  </message>
  <message>
   <source>Sharp in time at high frequencies, and in pitch at low ones.</source>
   <translation>Precisa en el tiempo a frecuencias altas, y en el tono a las bajas.</translation>
  </message>
  <message>
   <source>A window that narrows as the frequency rises, on an even axis.</source>
   <translation>Una ventana que se estrecha al subir la frecuencia, sobre un eje uniforme.</translation>
  </message>
  <message>
   <source>The sharpest view of one sound. Between two sounds it shows a third that is not there.</source>
   <translation>La vista más nítida de un solo sonido. Entre dos sonidos muestra un tercero que no existe.</translation>
  </message>
 </context>
 <context>
  <name>gui/sound/canvas.py</name>
  <message>
   <source>Waveform and spectrogram</source>
   <translation>Forma de onda y espectrograma</translation>
  </message>
 </context>
 <context>
  <name>gui/sound/command_table.py</name>
  <message>
   <source>Record…</source>
   <translation>Grabar…</translation>
  </message>
  <message>
   <source>Play or pause</source>
   <translation>Reproducir o pausar</translation>
  </message>
  <message>
   <source>Back to the start</source>
   <translation>Volver al inicio</translation>
  </message>
  <message>
   <source>Band-pass</source>
   <translation>Paso banda</translation>
  </message>
  <message>
   <source>Amplify</source>
   <translation>Amplificar</translation>
  </message>
  <message>
   <source>Select the next stretch</source>
   <translation>Seleccionar el fragmento siguiente</translation>
  </message>
  <message>
   <source>Select the previous stretch</source>
   <translation>Seleccionar el fragmento anterior</translation>
  </message>
  <message>
   <source>Linear, mel or PLMS</source>
   <translation>Lineal, mel o PLMS</translation>
  </message>
  <message>
   <source>Analyse the selection…</source>
   <translation>Analizar la selección…</translation>
  </message>
  <message>
   <source>Next channel</source>
   <translation>Canal siguiente</translation>
  </message>
  <message>
   <source>Less contrast</source>
   <translation>Menos contraste</translation>
  </message>
  <message>
   <source>More contrast</source>
   <translation>Más contraste</translation>
  </message>
  <message>
   <source>Import Raven or Audacity spans…</source>
   <translation>Importar tramos de Raven o Audacity…</translation>
  </message>
  <message>
   <source>Export the spans…</source>
   <translation>Exportar los tramos…</translation>
  </message>
 </context>
 <context>
  <name>gui/sound/controls.py</name>
  <message>
   <source>Kind of spectrogram</source>
   <translation>Tipo de espectrograma</translation>
  </message>
  <message>
   <source>Name it…</source>
   <translation>Nombrar…</translation>
  </message>
  <message>
   <source>Analyse…</source>
   <translation>Analizar…</translation>
  </message>
  <message>
   <source>Channel</source>
   <translation>Canal</translation>
  </message>
  <message>
   <source>Channel {number}</source>
   <translation>Canal {number}</translation>
  </message>
  <message>
   <source>Mix</source>
   <translation>Mezcla</translation>
  </message>
 </context>
 <context>
  <name>gui/sound/findings.py</name>
  <message>
   <source>No impulses</source>
   <translation>Sin impulsos</translation>
  </message>
  <message>
   <source>Silence</source>
   <translation>Silencio</translation>
  </message>
 </context>
 <context>
  <name>gui/sound/live.py</name>
  <message>
   <source>Level</source>
   <translation>Nivel</translation>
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
   <translation>Posición en la grabación</translation>
  </message>
  <message>
   <source>No timeline</source>
   <translation>Sin línea de tiempo</translation>
  </message>
  <message>
   <source>Listening…</source>
   <translation>Escuchando…</translation>
  </message>
  <message>
   <source>Also heard at {time}: {name}, which is on the watch list.</source>
   <translation>También se oyó en {time}: {name}, que está en la lista de vigilancia.</translation>
  </message>
  <message>
   <source>Also heard at {time}: {name}, which may be on the watch list.</source>
   <translation>También se oyó en {time}: {name}, que puede estar en la lista de vigilancia.</translation>
  </message>
  <message>
   <source>Select it</source>
   <translation>Seleccionarlo</translation>
  </message>
  <message>
   <source>A rough view, until all is read: {share:.0%}</source>
   <translation>Vista aproximada hasta leerlo todo: {share:.0%}</translation>
  </message>
  <message>
   <source>Selected: {extent}</source>
   <translation>Selección: {extent}</translation>
  </message>
  <message>
   <source>Span: {extent}</source>
   <translation>Tramo: {extent}</translation>
  </message>
  <message>
   <source>{length} at {rate}. Drag to select a part.</source>
   <translation>{length} a {rate}. Arrastre para seleccionar una parte.</translation>
  </message>
 </context>
 <context>
  <name>gui/sound/recorder.py</name>
  <message>
   <source>Saving the recording</source>
   <translation>Guardando la grabación</translation>
  </message>
  <message>
   <source>Recorded: {name}.</source>
   <translation>Grabado: {name}.</translation>
  </message>
  <message>
   <source>{name} was cut short or not yet saved. It is now in case {reference}.</source>
   <translation>{name} se interrumpió o aún no se había guardado. Ahora está en el caso {reference}.</translation>
  </message>
 </context>
 <context>
  <name>gui/sound/recorder_dialog.py</name>
  <message>
   <source>Record into case {reference}</source>
   <translation>Grabar en el caso {reference}</translation>
  </message>
  <message>
   <source>Record into a new case</source>
   <translation>Grabar en un caso nuevo</translation>
  </message>
  <message>
   <source>Start recording</source>
   <translation>Empezar a grabar</translation>
  </message>
  <message>
   <source>Microphone</source>
   <translation>Micrófono</translation>
  </message>
  <message>
   <source>Sample rate</source>
   <translation>Frecuencia de muestreo</translation>
  </message>
  <message>
   <source>Sample rate. Sound above half of it is not recorded.</source>
   <translation>Frecuencia de muestreo. No se graba el sonido por encima de su mitad.</translation>
  </message>
  <message>
   <source>Look for microphones</source>
   <translation>Buscar micrófonos</translation>
  </message>
  <message>
   <source>Look again</source>
   <translation>Buscar de nuevo</translation>
  </message>
  <message>
   <source>Nothing to record from</source>
   <translation>No hay con qué grabar</translation>
  </message>
  <message>
   <source>Looking for microphones…</source>
   <translation>Buscando micrófonos…</translation>
  </message>
  <message>
   <source>Opening the microphone…</source>
   <translation>Abriendo el micrófono…</translation>
  </message>
  <message>
   <source>Stop and save</source>
   <translation>Detener y guardar</translation>
  </message>
  <message>
   <source>Too loud: the sound is clipped. Lower the gain, or move further away.</source>
   <translation>Demasiado fuerte: el sonido se satura. Baje la ganancia o aléjese.</translation>
  </message>
  <message>
   <source>The microphone is silent. Check its switch, its cable and its gain.</source>
   <translation>El micrófono no capta nada. Revise su interruptor, su cable y su ganancia.</translation>
  </message>
  <message>
   <source>Recording straight to the disk. Space stops and saves.</source>
   <translation>Grabando directamente en el disco. Espacio detiene y guarda.</translation>
  </message>
  <message>
   <source>Nothing is kept yet. Check the level, then press Space.</source>
   <translation>Aún no se guarda nada. Compruebe el nivel y pulse Espacio.</translation>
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
   <translation>{times}, más de {low}</translation>
  </message>
 </context>
 <context>
  <name>gui/sound/slot.py</name>
  <message>
   <source>Opening the recording…</source>
   <translation>Abriendo la grabación…</translation>
  </message>
 </context>
 <context>
  <name>gui/sound/span_files.py</name>
  <message>
   <source>Raven tables and Audacity labels</source>
   <translation>Tablas de Raven y etiquetas de Audacity</translation>
  </message>
  <message>
   <source>Import spans into {name}</source>
   <translation>Importar tramos en {name}</translation>
  </message>
  <message>
   <source>Spans imported from {name}: {count:,}</source>
   <translation>Tramos importados de {name}: {count:,}</translation>
  </message>
  <message>
   <source>Raven selection table</source>
   <translation>Tabla de selección de Raven</translation>
  </message>
  <message>
   <source>Export the spans of {name}</source>
   <translation>Exportar los tramos de {name}</translation>
  </message>
  <message>
   <source>Spans written to {name}: {count:,}.</source>
   <translation>Tramos escritos en {name}: {count:,}.</translation>
  </message>
  <message>
   <source>Tentative names left out, since an import would confirm them: {count:,}.</source>
   <translation>Nombres provisionales omitidos, pues una importación los confirmaría: {count:,}.</translation>
  </message>
  <message>
   <source>Include them</source>
   <translation>Incluirlos</translation>
  </message>
 </context>
 <context>
  <name>gui/status_bar.py</name>
  <message>
   <source>Stop</source>
   <translation>Detener</translation>
  </message>
  <message>
   <source>{job}: {share:.0%}</source>
   <translation>{job}: {share:.0%}</translation>
  </message>
  <message>
   <source>{job}: {done:,} of {total:,}</source>
   <translation>{job}: {done:,} de {total:,}</translation>
  </message>
 </context>
 <context>
  <name>gui/teach/confusion.py</name>
  <message>
   <source>{label}, named rightly: {count:,} of {total:,}</source>
   <translation>{label}, aciertos: {count:,} de {total:,}</translation>
  </message>
  <message>
   <source>{label}, taken for {answer}: {count:,} of {total:,}</source>
   <translation>{label}, confundido con {answer}: {count:,} de {total:,}</translation>
  </message>
  <message>
   <source>Confusion matrix</source>
   <translation>Matriz de confusión</translation>
  </message>
  <message>
   <source>Held-out examples</source>
   <translation>Ejemplos reservados</translation>
  </message>
  <message>
   <source>Open in Review</source>
   <translation>Abrir en Revisar</translation>
  </message>
 </context>
 <context>
  <name>gui/teach/label_list.py</name>
  <message>
   <source>{count:,} ready</source>
   <translation>listos: {count:,}</translation>
  </message>
  <message>
   <source>{count:,} waiting</source>
   <translation>en espera: {count:,}</translation>
  </message>
  <message>
   <source>{count:,} left out</source>
   <translation>excluidos: {count:,}</translation>
  </message>
  <message>
   <source>Waits for an expert</source>
   <translation>Espera a un experto</translation>
  </message>
  <message>
   <source>Left out</source>
   <translation>Se excluye</translation>
  </message>
  <message>
   <source>One specimen only</source>
   <translation>Un solo espécimen</translation>
  </message>
  <message>
   <source>Needs more examples</source>
   <translation>Faltan ejemplos</translation>
  </message>
  <message>
   <source>{count:,} not yet taught</source>
   <translation>{count:,} sin enseñar</translation>
  </message>
  <message>
   <source>Taught</source>
   <translation>Enseñada</translation>
  </message>
  <message>
   <source>Labels in the queue</source>
   <translation>Etiquetas en cola</translation>
  </message>
 </context>
 <context>
  <name>gui/teach/proof_page.py</name>
  <message>
   <source>Your labels</source>
   <translation>Sus etiquetas</translation>
  </message>
  <message>
   <source>Label</source>
   <translation>Etiqueta</translation>
  </message>
  <message>
   <source>Bundled labels</source>
   <translation>Etiquetas incluidas</translation>
  </message>
  <message>
   <source>Parts of the proof</source>
   <translation>Partes de la prueba</translation>
  </message>
  <message>
   <source>How often each model named a specimen that it was not taught from. The true rate is likely (95%) to lie in the range in brackets.</source>
   <translation>Con qué frecuencia acertó cada modelo con especímenes que no se le enseñaron. Es probable (95%) que la tasa real esté en el intervalo entre paréntesis.</translation>
  </message>
  <message>
   <source>Each row is the name that people gave, and each column the new model's answer. Click a number to see those examples.</source>
   <translation>Cada fila es el nombre que dieron las personas, y cada columna, la respuesta del modelo nuevo. Haga clic en un número para ver esos ejemplos.</translation>
  </message>
  <message>
   <source>The labels that came with Pestloupe, tried on examples that the model carries. Those that lost right answers are listed.</source>
   <translation>Las etiquetas incluidas en Pestloupe, probadas con ejemplos que lleva el modelo. Se muestran las que perdieron aciertos.</translation>
  </message>
  <message>
   <source>Examples that could not be read, and were passed over: {count:,}.</source>
   <translation>Ejemplos que no se pudieron leer y se omitieron: {count:,}.</translation>
  </message>
  <message>
   <source>Taught at another station, whose files are not here: {count:,}.</source>
   <translation>Enseñados en otra estación, cuyos archivos no están aquí: {count:,}.</translation>
  </message>
  <message>
   <source>In these ways the new model is worse than the active one. Look for wrong names or leave a label out, and teach again.</source>
   <translation>En estos aspectos el modelo nuevo es peor que el activo. Busque nombres erróneos o excluya una etiqueta, y enseñe de nuevo.</translation>
  </message>
  <message>
   <source>{count:,} labels</source>
   <translation>{count:,} etiquetas</translation>
  </message>
  <message>
   <source>It adds {names}.</source>
   <translation>Añade {names}.</translation>
  </message>
  <message>
   <source>It missed most examples of {names}: add more, or check those.</source>
   <translation>Falló en la mayoría de los ejemplos de {names}: añada más o revíselos.</translation>
  </message>
  <message>
   <source>The bundled labels still hold.</source>
   <translation>Las etiquetas incluidas se mantienen.</translation>
  </message>
  <message>
   <source>Not tried</source>
   <translation>Sin probar</translation>
  </message>
  <message>
   <source>It takes two specimens of a label.</source>
   <translation>Hacen falta dos especímenes de una etiqueta.</translation>
  </message>
  <message>
   <source>{outcome}: {new:,} of {total:,} right, and {old:,} before.</source>
   <translation>{outcome}: {new:,} de {total:,} correctos; antes, {old:,}.</translation>
  </message>
  <message>
   <source>Labels: {count:,}, of which new: {new:,}.</source>
   <translation>Etiquetas: {count:,}; de ellas, nuevas: {new:,}.</translation>
  </message>
  <message>
   <source>Fine-tuning helped, and was kept.</source>
   <translation>El ajuste fino ayudó y se conservó.</translation>
  </message>
  <message>
   <source>Accuracy on your examples</source>
   <translation>Exactitud en sus ejemplos</translation>
  </message>
  <message>
   <source>Accuracy on the bundled labels</source>
   <translation>Exactitud en las etiquetas incluidas</translation>
  </message>
  <message>
   <source>Examples taught</source>
   <translation>Ejemplos enseñados</translation>
  </message>
  <message>
   <source>Does not know it</source>
   <translation>No la conoce</translation>
  </message>
  <message>
   <source>One specimen: none to try it on</source>
   <translation>Un espécimen: sin otro para probar</translation>
  </message>
  <message>
   <source>{count:,} of {total:,} right: {value} ({low} to {high})</source>
   <translation>{count:,} de {total:,} aciertos: {value} ({low}–{high})</translation>
  </message>
 </context>
 <context>
  <name>gui/teach/queue_page.py</name>
  <message>
   <source>This station has no expert</source>
   <translation>Esta estación no tiene experto</translation>
  </message>
  <message>
   <source>Leave out the selection, or put it back</source>
   <translation>Excluir o reincorporar la selección</translation>
  </message>
  <message>
   <source>Leave out the label, or put it back</source>
   <translation>Excluir o reincorporar la etiqueta</translation>
  </message>
  <message>
   <source>Open the label in Review</source>
   <translation>Abrir la etiqueta en Revisar</translation>
  </message>
  <message>
   <source>Leave out</source>
   <translation>Excluir</translation>
  </message>
  <message>
   <source>Leave out the whole label</source>
   <translation>Excluir toda la etiqueta</translation>
  </message>
  <message>
   <source>Then inspectors' names are taught too.</source>
   <translation>Así se enseñan también los nombres que dan los inspectores.</translation>
  </message>
  <message>
   <source>Nothing to teach yet</source>
   <translation>Aún no hay nada que enseñar</translation>
  </message>
  <message>
   <source>Every find that you confirm or correct joins the queue by itself.
Five specimens are enough to teach a new pest.</source>
   <translation>Cada hallazgo que confirme o corrija entra por sí solo en la cola.
Bastan cinco especímenes para enseñar una plaga nueva.</translation>
  </message>
  <message>
   <source>Review finds</source>
   <translation>Revisar hallazgos</translation>
  </message>
  <message>
   <source>Put back</source>
   <translation>Reincorporar</translation>
  </message>
  <message>
   <source>Put back the whole label</source>
   <translation>Reincorporar toda la etiqueta</translation>
  </message>
  <message>
   <source>Examples ready: {count:,}</source>
   <translation>Ejemplos listos: {count:,}</translation>
  </message>
  <message>
   <source>Specimens: {count:,}</source>
   <translation>Especímenes: {count:,}</translation>
  </message>
  <message>
   <source>Not yet taught: {count:,}</source>
   <translation>Sin enseñar: {count:,}</translation>
  </message>
  <message>
   <source>Waiting for an expert: {count:,}. They are taught once the name is settled.</source>
   <translation>En espera de un experto: {count:,}. Se enseñan cuando se resuelve el nombre.</translation>
  </message>
  <message>
   <source>Waiting for an expert</source>
   <translation>En espera de un experto</translation>
  </message>
  <message>
   <source>Review them</source>
   <translation>Revisarlos</translation>
  </message>
 </context>
 <context>
  <name>gui/teach/screen.py</name>
  <message>
   <source>Stop teaching</source>
   <translation>Detener la enseñanza</translation>
  </message>
  <message>
   <source>Discard the new model</source>
   <translation>Descartar el modelo nuevo</translation>
  </message>
  <message>
   <source>Photos or recordings</source>
   <translation>Fotos o grabaciones</translation>
  </message>
  <message>
   <source>What to teach</source>
   <translation>Qué enseñar</translation>
  </message>
  <message>
   <source>Discard</source>
   <translation>Descartar</translation>
  </message>
  <message>
   <source>Reading the queue…</source>
   <translation>Leyendo la cola…</translation>
  </message>
  <message>
   <source>“{title}” stays active until you activate the new one.</source>
   <translation>«{title}» sigue activo hasta que usted active el nuevo.</translation>
  </message>
  <message>
   <source>A first result is ready</source>
   <translation>Hay un primer resultado</translation>
  </message>
  <message>
   <source>You can activate it now. Fine-tuning goes on, and is kept only if it helps.</source>
   <translation>Ya puede activarlo. El ajuste fino continúa y solo se conserva si ayuda.</translation>
  </message>
  <message>
   <source>The new model needs a second look</source>
   <translation>Conviene revisar el modelo nuevo</translation>
  </message>
  <message>
   <source>A new model is ready</source>
   <translation>Hay un modelo nuevo listo</translation>
  </message>
  <message>
   <source>Teaching…</source>
   <translation>Enseñando…</translation>
  </message>
  <message>
   <source>1 example to teach</source>
   <translation>1 ejemplo por enseñar</translation>
  </message>
  <message>
   <source>{count:,} examples to teach</source>
   <translation>{count:,} ejemplos por enseñar</translation>
  </message>
  <message>
   <source>No new examples</source>
   <translation>No hay ejemplos nuevos</translation>
  </message>
  <message>
   <source>Active model: {title}</source>
   <translation>Modelo activo: {title}</translation>
  </message>
  <message>
   <source>New labels: {count:,}</source>
   <translation>Etiquetas nuevas: {count:,}</translation>
  </message>
  <message>
   <source>Waiting for an expert: {count:,}</source>
   <translation>En espera de un experto: {count:,}</translation>
  </message>
  <message>
   <source>Teaching</source>
   <translation>Enseñando</translation>
  </message>
  <message>
   <source>See the models</source>
   <translation>Ver los modelos</translation>
  </message>
  <message>
   <source>Teach again</source>
   <translation>Enseñar de nuevo</translation>
  </message>
 </context>
 <context>
  <name>gui/theme.py</name>
  <message>
   <source>Follow the system's theme</source>
   <translation>Seguir el tema del sistema</translation>
  </message>
  <message>
   <source>Light theme</source>
   <translation>Tema claro</translation>
  </message>
  <message>
   <source>Dark theme</source>
   <translation>Tema oscuro</translation>
  </message>
 </context>
 <context>
  <name>gui/top_bar.py</name>
  <message>
   <source>Screens</source>
   <translation>Pantallas</translation>
  </message>
  <message>
   <source>Search finds</source>
   <translation>Buscar hallazgos</translation>
  </message>
  <message>
   <source>Your name and role</source>
   <translation>Su nombre y función</translation>
  </message>
 </context>
 <context>
  <name>gui/training/curves.py</name>
  <message>
   <source>Curves of the training</source>
   <translation>Curvas del entrenamiento</translation>
  </message>
  <message>
   <source>Loss</source>
   <translation>Pérdida</translation>
  </message>
  <message>
   <source>Held out</source>
   <translation>Ejemplos reservados</translation>
  </message>
  <message>
   <source>Epoch</source>
   <translation>Época</translation>
  </message>
 </context>
 <context>
  <name>gui/training/dialog.py</name>
  <message>
   <source>Train a network</source>
   <translation>Entrenar una red</translation>
  </message>
  <message>
   <source>Train</source>
   <translation>Entrenar</translation>
  </message>
  <message>
   <source>Training makes a new model that knows only the labels of its examples, and may take hours. To add a few labels to the active model in seconds, use Teach.</source>
   <translation>El entrenamiento crea un modelo nuevo que solo conoce las etiquetas de sus ejemplos, y puede tardar horas. Para añadir unas pocas etiquetas al modelo activo en segundos, use Enseñar.</translation>
  </message>
  <message>
   <source>Stopped. Train goes on from the last checkpoint.</source>
   <translation>Detenido. Entrenar continúa desde el último punto de control.</translation>
  </message>
  <message>
   <source>Reading the examples…</source>
   <translation>Leyendo los ejemplos…</translation>
  </message>
  <message>
   <source>Cancel</source>
   <translation>Cancelar</translation>
  </message>
  <message>
   <source>Epoch {epoch:,} of {epochs:,}. Time left in this stage: {left}</source>
   <translation>Época {epoch:,} de {epochs:,}. Tiempo restante de esta etapa: {left}</translation>
  </message>
  <message>
   <source>This stage is done. Preparing the next…</source>
   <translation>Etapa terminada. Preparando la siguiente…</translation>
  </message>
  <message>
   <source>The new model is saved, and not active yet.</source>
   <translation>El modelo nuevo está guardado, pero aún no está activo.</translation>
  </message>
  <message>
   <source>The last layer is fitted again at the end, so the curve may differ.</source>
   <translation>Al final se vuelve a ajustar la última capa, por lo que la curva puede diferir.</translation>
  </message>
  <message>
   <source>It is worse than the active model.</source>
   <translation>Es peor que el modelo activo.</translation>
  </message>
  <message>
   <source>Some files were left out.</source>
   <translation>Se omitieron algunos archivos.</translation>
  </message>
  <message>
   <source>Close</source>
   <translation>Cerrar</translation>
  </message>
  <message>
   <source>{measure}: {old} with the active model, {new} with the new one. Examples: {count:,}.</source>
   <translation>{measure}: {old} con el modelo activo, {new} con el nuevo. Ejemplos: {count:,}.</translation>
  </message>
 </context>
 <context>
  <name>gui/training/process.py</name>
  <message>
   <source>Training ended early, perhaps for lack of memory. Start it again to go on.</source>
   <translation>El entrenamiento terminó antes de tiempo, quizá por falta de memoria. Inícielo de nuevo para continuar.</translation>
  </message>
 </context>
 <context>
  <name>gui/training/setup.py</name>
  <message>
   <source>Names photos. The one to try first.</source>
   <translation>Nombra fotos. Es la primera que conviene probar.</translation>
  </message>
  <message>
   <source>Names photos, from few labels. It first learns from photos without any.</source>
   <translation>Nombra fotos con pocas etiquetas. Primero aprende de fotos sin etiquetar.</translation>
  </message>
  <message>
   <source>Names recordings.</source>
   <translation>Nombra grabaciones.</translation>
  </message>
  <message>
   <source>Vision and sensors</source>
   <translation>Visión y sensores</translation>
  </message>
  <message>
   <source>Names photos, with the help of their temperature, humidity and light.</source>
   <translation>Nombra fotos con ayuda de su temperatura, humedad y luz.</translation>
  </message>
  <message>
   <source>Boxes and names insects. It learns from accepted boxes.</source>
   <translation>Enmarca y nombra insectos. Aprende de los recuadros aceptados.</translation>
  </message>
  <message>
   <source>This workspace's finds</source>
   <translation>Los hallazgos de este espacio de trabajo</translation>
  </message>
  <message>
   <source>A folder of labels or annotations</source>
   <translation>Una carpeta de etiquetas o anotaciones</translation>
  </message>
  <message>
   <source>Default</source>
   <translation>Predeterminados</translation>
  </message>
  <message>
   <source>The paper's, for a GPU</source>
   <translation>Los del artículo, para una GPU</translation>
  </message>
  <message>
   <source>As the settings say</source>
   <translation>Según los ajustes</translation>
  </message>
  <message>
   <source>Show every setting</source>
   <translation>Mostrar todos los ajustes</translation>
  </message>
  <message>
   <source>Network</source>
   <translation>Red</translation>
  </message>
  <message>
   <source>Learn from</source>
   <translation>Aprender de</translation>
  </message>
  <message>
   <source>Folder</source>
   <translation>Carpeta</translation>
  </message>
  <message>
   <source>Epochs</source>
   <translation>Épocas</translation>
  </message>
  <message>
   <source>There is no folder {folder}. Check the path.</source>
   <translation>No existe la carpeta {folder}. Revise la ruta.</translation>
  </message>
 </context>
 <context>
  <name>gui/undoing.py</name>
  <message>
   <source>Undone: {step}</source>
   <translation>Deshecho: {step}</translation>
  </message>
  <message>
   <source>There is nothing to undo.</source>
   <translation>No hay nada que deshacer.</translation>
  </message>
  <message>
   <source>Redone: {step}</source>
   <translation>Rehecho: {step}</translation>
  </message>
  <message>
   <source>There is nothing to redo.</source>
   <translation>No hay nada que rehacer.</translation>
  </message>
  <message>
   <source>Undo: {step}</source>
   <translation>Deshacer: {step}</translation>
  </message>
  <message>
   <source>Undo</source>
   <translation>Deshacer</translation>
  </message>
  <message>
   <source>Redo: {step}</source>
   <translation>Rehacer: {step}</translation>
  </message>
  <message>
   <source>Redo</source>
   <translation>Rehacer</translation>
  </message>
 </context>
 <context>
  <name>gui/unexpected.py</name>
  <message>
   <source>Something went wrong</source>
   <translation>Algo salió mal</translation>
  </message>
  <message>
   <source>Details of the error</source>
   <translation>Detalles del error</translation>
  </message>
  <message>
   <source>Pestloupe met an error that it did not expect. What was saved is safe, and you can go on working. Check the last thing that you did, which may not have finished.</source>
   <translation>Pestloupe encontró un error inesperado. Lo guardado está a salvo y puede seguir trabajando. Compruebe lo último que hizo, pues quizá no se completó.</translation>
  </message>
  <message>
   <source>To report it, copy these details, or send the log: {path}</source>
   <translation>Para notificarlo, copie estos detalles o envíe el registro de errores: {path}</translation>
  </message>
  <message>
   <source>Copy the details</source>
   <translation>Copiar los detalles</translation>
  </message>
  <message>
   <source>Open the log's folder</source>
   <translation>Abrir la carpeta del registro de errores</translation>
  </message>
  <message>
   <source>No log is being kept. {cause}</source>
   <translation>No se está guardando el registro de errores. {cause}</translation>
  </message>
 </context>
 <context>
  <name>gui/user_prompt.py</name>
  <message>
   <source>Use this name</source>
   <translation>Usar este nombre</translation>
  </message>
  <message>
   <source>Not now</source>
   <translation>Ahora no</translation>
  </message>
  <message>
   <source>Who signs this work? An expert confirms names; an inspector proposes them.</source>
   <translation>¿Quién firma este trabajo? Un experto confirma los nombres; un inspector los propone.</translation>
  </message>
 </context>
 <context>
  <name>gui/watch/load_dialog.py</name>
  <message>
   <source>Load a watch list</source>
   <translation>Cargar una lista de vigilancia</translation>
  </message>
  <message>
   <source>Read the list</source>
   <translation>Leer la lista</translation>
  </message>
  <message>
   <source>CSV or xlsx, with a column of names or EPPO codes</source>
   <translation>CSV o xlsx, con una columna de nombres o códigos EPPO</translation>
  </message>
  <message>
   <source>The file's name, if left empty</source>
   <translation>Si se deja vacío, el nombre del archivo</translation>
  </message>
  <message>
   <source>The regulation or authority that it comes from</source>
   <translation>La reglamentación o autoridad de la que procede</translation>
  </message>
  <message>
   <source>The date of the list's text</source>
   <translation>La fecha del texto de la lista</translation>
  </message>
  <message>
   <source>Such as: Insecta, Acari. If left empty, the groups that it names</source>
   <translation>P. ej., Insecta, Acari. Si se deja vacío, los grupos que nombra</translation>
  </message>
  <message>
   <source>Where</source>
   <translation>Dónde</translation>
  </message>
  <message>
   <source>As typed</source>
   <translation>Texto original</translation>
  </message>
  <message>
   <source>What came of it</source>
   <translation>Resultado</translation>
  </message>
  <message>
   <source>Rows to check</source>
   <translation>Filas por revisar</translation>
  </message>
  <message>
   <source>Entries: {entries:,}. Rows that matched nothing: {unmatched:,}.</source>
   <translation>Entradas: {entries:,}. Filas sin coincidencia: {unmatched:,}.</translation>
  </message>
  <message>
   <source>It speaks for: {scope}. It takes the place of “{name}”.</source>
   <translation>Abarca: {scope}. Sustituye a «{name}».</translation>
  </message>
  <message>
   <source>Put it in force</source>
   <translation>Poner en vigor</translation>
  </message>
 </context>
 <context>
  <name>gui/watch/screen.py</name>
  <message>
   <source>Name or EPPO code</source>
   <translation>Nombre o código EPPO</translation>
  </message>
  <message>
   <source>Load a list…</source>
   <translation>Cargar una lista…</translation>
  </message>
  <message>
   <source>Put this list in force</source>
   <translation>Poner en vigor esta lista</translation>
  </message>
  <message>
   <source>Look for an entry</source>
   <translation>Buscar una entrada</translation>
  </message>
  <message>
   <source>In force</source>
   <translation>En vigor</translation>
  </message>
  <message>
   <source>What the model can do</source>
   <translation>Lo que puede hacer el modelo</translation>
  </message>
  <message>
   <source>Entry</source>
   <translation>Entrada</translation>
  </message>
  <message>
   <source>The model</source>
   <translation>El modelo</translation>
  </message>
  <message>
   <source>Stages and views</source>
   <translation>Estados y vistas</translation>
  </message>
  <message>
   <source>Entries</source>
   <translation>Entradas</translation>
  </message>
  <message>
   <source>None stated</source>
   <translation>No consta</translation>
  </message>
  <message>
   <source>Working out what the model can recognise…</source>
   <translation>Calculando lo que el modelo puede reconocer…</translation>
  </message>
  <message>
   <source>not in the taxonomy, so check its spelling; {views}</source>
   <translation>no está en la taxonomía, revise su ortografía; {views}</translation>
  </message>
  <message>
   <source>“{name}” is in force. Every find has been checked against it.</source>
   <translation>«{name}» está en vigor. Todos los hallazgos se han cotejado con ella.</translation>
  </message>
  <message>
   <source>Checking every find against the list…</source>
   <translation>Cotejando todos los hallazgos con la lista…</translation>
  </message>
  <message>
   <source>All entries</source>
   <translation>Todas las entradas</translation>
  </message>
  <message>
   <source>Matched nothing</source>
   <translation>Sin coincidencia</translation>
  </message>
  <message>
   <source>Entries: {count:,}</source>
   <translation>Entradas: {count:,}</translation>
  </message>
 </context>
 <context>
  <name>gui/widgets/badges.py</name>
  <message>
   <source>Region</source>
   <translation>Región</translation>
  </message>
  <message>
   <source>Identified</source>
   <translation>Identificado</translation>
  </message>
  <message>
   <source>Uncertain</source>
   <translation>Incierto</translation>
  </message>
 </context>
 <context>
  <name>gui/widgets/banner.py</name>
  <message>
   <source>Details of the message</source>
   <translation>Detalles del mensaje</translation>
  </message>
  <message>
   <source>Remedy</source>
   <translation>Solución</translation>
  </message>
  <message>
   <source>Dismiss</source>
   <translation>Cerrar el aviso</translation>
  </message>
 </context>
 <context>
  <name>gui/widgets/description_note.py</name>
  <message>
   <source>Edit this description…</source>
   <translation>Editar esta descripción…</translation>
  </message>
 </context>
 <context>
  <name>gui/widgets/name_list.py</name>
  <message>
   <source>Matching names</source>
   <translation>Nombres coincidentes</translation>
  </message>
  <message>
   <source>Search by description ({key})</source>
   <translation>Buscar por descripción ({key})</translation>
  </message>
  <message>
   <source>Scientific name, common name or EPPO code</source>
   <translation>Nombre científico, nombre común o código EPPO</translation>
  </message>
  <message>
   <source>No description is like these words. Try others, in English.</source>
   <translation>Ninguna descripción se parece a estas palabras. Pruebe con otras, en inglés.</translation>
  </message>
  <message>
   <source>Add “{name}”…</source>
   <translation>Añadir «{name}»…</translation>
  </message>
  <message>
   <source>A new taxon, or a new stage of a known one</source>
   <translation>Un taxón nuevo, o un estado nuevo de uno conocido</translation>
  </message>
  <message>
   <source>English only. Descriptions are model-written, unless edited.</source>
   <translation>Solo en inglés. Descripciones de un modelo, salvo las editadas.</translation>
  </message>
 </context>
 <context>
  <name>gui/widgets/name_picker.py</name>
  <message>
   <source>Add and use</source>
   <translation>Añadir y usar</translation>
  </message>
  <message>
   <source>Check that it is not one of these: {names}.</source>
   <translation>Compruebe que no sea uno de estos: {names}.</translation>
  </message>
  <message>
   <source>None (an informal name)</source>
   <translation>Ninguno (nombre informal)</translation>
  </message>
  <message>
   <source>Its genus, family or order, for the watch list</source>
   <translation>Su género, familia u orden, para la lista de vigilancia</translation>
  </message>
  <message>
   <source>Member of</source>
   <translation>Pertenece a</translation>
  </message>
  <message>
   <source>Common name</source>
   <translation>Nombre común</translation>
  </message>
  <message>
   <source>Rank</source>
   <translation>Rango</translation>
  </message>
  <message>
   <source>New taxon: {name}</source>
   <translation>Taxón nuevo: {name}</translation>
  </message>
  <message>
   <source>{parent} is not above that rank. Choose a higher group or a lower rank.</source>
   <translation>{parent} no está por encima de ese rango. Elija un grupo superior o un rango inferior.</translation>
  </message>
  <message>
   <source>That group is not known. Pick one, or empty the field.</source>
   <translation>No se conoce ese grupo. Elija uno o vacíe el campo.</translation>
  </message>
  <message>
   <source>Subspecies</source>
   <translation>Subespecie</translation>
  </message>
  <message>
   <source>Species</source>
   <translation>Especie</translation>
  </message>
  <message>
   <source>Genus</source>
   <translation>Género</translation>
  </message>
  <message>
   <source>Subfamily</source>
   <translation>Subfamilia</translation>
  </message>
  <message>
   <source>Family</source>
   <translation>Familia</translation>
  </message>
  <message>
   <source>Superfamily</source>
   <translation>Superfamilia</translation>
  </message>
  <message>
   <source>Order</source>
   <translation>Orden</translation>
  </message>
  <message>
   <source>Class</source>
   <translation>Clase</translation>
  </message>
 </context>
 <context>
  <name>gui/window_commands.py</name>
  <message>
   <source>Add photos or recordings…</source>
   <translation>Añadir fotos o grabaciones…</translation>
  </message>
  <message>
   <source>Add a folder…</source>
   <translation>Añadir una carpeta…</translation>
  </message>
  <message>
   <source>Report…</source>
   <translation>Informe…</translation>
  </message>
  <message>
   <source>Export…</source>
   <translation>Exportar…</translation>
  </message>
  <message>
   <source>Bundle work…</source>
   <translation>Empaquetar el trabajo…</translation>
  </message>
  <message>
   <source>Merge a bundle…</source>
   <translation>Fusionar un paquete…</translation>
  </message>
  <message>
   <source>Check the workspace</source>
   <translation>Comprobar el espacio de trabajo</translation>
  </message>
  <message>
   <source>Back up…</source>
   <translation>Crear una copia de seguridad…</translation>
  </message>
  <message>
   <source>History of edits…</source>
   <translation>Historial de cambios…</translation>
  </message>
  <message>
   <source>Descriptions of taxa…</source>
   <translation>Descripciones de taxones…</translation>
  </message>
 </context>
 <context>
  <name>inference/encoder.py</name>
  <message>
   <source>The encoder “{name}” is not part of this installation. Install it again.</source>
   <translation>El codificador «{name}» no forma parte de esta instalación. Instálela de nuevo.</translation>
  </message>
 </context>
 <context>
  <name>inference/looks.py</name>
  <message>
   <source>a box is for photos, and a span for recordings.</source>
   <translation>los recuadros son para fotos, y los tramos, para grabaciones.</translation>
  </message>
 </context>
 <context>
  <name>inference/model.py</name>
  <message>
   <source>this release has no task “{task}”. Update Pestloupe.</source>
   <translation>esta versión no tiene la tarea «{task}». Actualice Pestloupe.</translation>
  </message>
 </context>
 <context>
  <name>inference/pack.py</name>
  <message>
   <source>The model “{name}” can't be used: {cause}</source>
   <translation>No se puede usar el modelo «{name}»: {cause}</translation>
  </message>
  <message>
   <source>{part} is missing or damaged. Get a new copy, or activate another model.</source>
   <translation>{part} falta o está dañado. Obtenga otra copia o active otro modelo.</translation>
  </message>
  <message>
   <source>it was made by a newer Pestloupe. Update this one.</source>
   <translation>se creó con un Pestloupe más reciente. Actualice este.</translation>
  </message>
 </context>
 <context>
  <name>inference/pack_checks.py</name>
  <message>
   <source>its features</source>
   <translation>sus características</translation>
  </message>
  <message>
   <source>its answers are not numbers. Get a new copy.</source>
   <translation>sus respuestas no son números. Obtenga otra copia.</translation>
  </message>
  <message>
   <source>{part} holds values that are not numbers. Get a new copy.</source>
   <translation>{part} contiene valores que no son números. Obtenga otra copia.</translation>
  </message>
  <message>
   <source>{part} may unpack to more than {limit} MB, which is the most that a model takes.</source>
   <translation>{part} puede superar los {limit} MB al descomprimirse, que es el máximo que admite un modelo.</translation>
  </message>
  <message>
   <source>the arrays of {part} don't fit its manifest. Get a new copy.</source>
   <translation>las matrices de {part} no concuerdan con su manifiesto. Obtenga otra copia.</translation>
  </message>
 </context>
 <context>
  <name>learning/proving.py</name>
  <message>
   <source>The bundled label {name}</source>
   <translation>La etiqueta incluida {name}</translation>
  </message>
  <message>
   <source>Your examples of {name}</source>
   <translation>Sus ejemplos de {name}</translation>
  </message>
  <message>
   <source>{what}: right answers fall from {old:,} to {new:,} of {total:,}.</source>
   <translation>{what}: los aciertos bajan de {old:,} a {new:,} sobre {total:,}.</translation>
  </message>
 </context>
 <context>
  <name>media/audio_devices.py</name>
  <message>
   <source>Recording and playing need the PortAudio library, which is not installed. Install it (on Debian or Ubuntu: apt install libportaudio2) and try again.</source>
   <translation>Para grabar y reproducir hace falta la biblioteca PortAudio, que no está instalada. Instálela (en Debian o Ubuntu: apt install libportaudio2) e inténtelo de nuevo.</translation>
  </message>
  <message>
   <source>No microphone was found. Plug one in, and check that this program may use it.</source>
   <translation>No se encontró ningún micrófono. Conecte uno y compruebe que este programa tenga permiso para usarlo.</translation>
  </message>
  <message>
   <source>{name} is not connected, or another program is using it.</source>
   <translation>{name} no está conectado, u otro programa lo está usando.</translation>
  </message>
 </context>
 <context>
  <name>media/files.py</name>
  <message>
   <source>this folder could not be opened. Name a file, or check its permissions.</source>
   <translation>no se pudo abrir esta carpeta. Indique un archivo o revise sus permisos.</translation>
  </message>
  <message>
   <source>this folder holds no photo or recording. Name a file, or another folder.</source>
   <translation>esta carpeta no contiene fotos ni grabaciones. Indique un archivo u otra carpeta.</translation>
  </message>
  <message>
   <source>not an ordinary file.</source>
   <translation>no es un archivo normal.</translation>
  </message>
  <message>
   <source>the file is empty. Copy it again from where it was made.</source>
   <translation>el archivo está vacío. Cópielo de nuevo desde donde se creó.</translation>
  </message>
  <message>
   <source>no such file or folder. Check the path.</source>
   <translation>no existe ese archivo o carpeta. Revise la ruta.</translation>
  </message>
  <message>
   <source>the file could not be read ({reason}).</source>
   <translation>no se pudo leer el archivo ({reason}).</translation>
  </message>
 </context>
 <context>
  <name>media/logger_answers.py</name>
  <message>
   <source>Several sheets have readings. Which one?</source>
   <translation>Varias hojas tienen lecturas. ¿Cuál desea usar?</translation>
  </message>
  <message>
   <source>its columns of readings hold no usable value.</source>
   <translation>sus columnas de lecturas no tienen ningún valor utilizable.</translation>
  </message>
  <message>
   <source>“{answer}” does not settle --{topic}. Give one of: {options}.</source>
   <translation>«{answer}» no resuelve --{topic}. Indique uno de estos valores: {options}.</translation>
  </message>
  <message>
   <source>its dates repeat and have no time of day. Export it again with the times.</source>
   <translation>sus fechas se repiten y no llevan hora. Expórtelo de nuevo con las horas.</translation>
  </message>
  <message>
   <source>--date-order must be dmy, mdy or ymd.</source>
   <translation>--date-order debe ser dmy, mdy o ymd.</translation>
  </message>
  <message>
   <source>Its first time is “{time}”. Which day is that?</source>
   <translation>Su primera fecha es «{time}». ¿Qué día es ese?</translation>
  </message>
  <message>
   <source>at {place} the dates change their form and jump, as when a spreadsheet has swapped some days and months. Use the logger's own export.</source>
   <translation>en {place} las fechas cambian de forma y dan un salto, como cuando una hoja de cálculo ha intercambiado días y meses. Use la exportación original del registrador.</translation>
  </message>
  <message>
   <source>{place} has no offset from UTC, though other times do. Add it.</source>
   <translation>{place} no indica la diferencia con UTC, aunque otras horas sí. Añádala.</translation>
  </message>
  <message>
   <source>It names its time zone, “{name}”, but gives no offset from UTC.</source>
   <translation>Menciona su zona horaria, «{name}», pero no indica la diferencia con UTC.</translation>
  </message>
  <message>
   <source>It has {count} temperature probes. Which one?</source>
   <translation>Tiene {count} sondas de temperatura. ¿Cuál desea usar?</translation>
  </message>
  <message>
   <source>It has {count} humidity probes. Which one?</source>
   <translation>Tiene {count} sondas de humedad. ¿Cuál desea usar?</translation>
  </message>
  <message>
   <source>It has {count} light probes. Which one?</source>
   <translation>Tiene {count} sondas de luz. ¿Cuál desea usar?</translation>
  </message>
  <message>
   <source>“{column}” has {count:,} cells such as “{word}”, read as missing.</source>
   <translation>Celdas de «{column}» como «{word}», leídas como datos ausentes: {count:,}.</translation>
  </message>
  <message>
   <source>“{column}” states no unit. Which is it?</source>
   <translation>«{column}» no indica la unidad. ¿Cuál es?</translation>
  </message>
  <message>
   <source>“{column}” goes no higher than {most:g}. How much is that?</source>
   <translation>«{column}» no pasa de {most:g}. ¿A cuánto equivale?</translation>
  </message>
  <message>
   <source>“{column}” has {count:,} impossible values, such as {value:g} at {place}. Check its unit and its decimal mark.</source>
   <translation>«{column}» tiene {count:,} valores imposibles, como {value:g} en {place}. Revise su unidad y su separador decimal.</translation>
  </message>
  <message>
   <source>“{column}” has impossible values, read as missing: {count:,}, such as {value:g} at {place}.</source>
   <translation>«{column}» tiene valores imposibles, leídos como datos ausentes: {count:,}, como {value:g} en {place}.</translation>
  </message>
  <message>
   <source>Places where its times are out of order, as when a clock is put back: {count:,}.</source>
   <translation>Puntos donde las horas están desordenadas, como al atrasar un reloj: {count:,}.</translation>
  </message>
  <message>
   <source>Rows with the same time as the row before, all kept: {count:,}.</source>
   <translation>Filas con la misma hora que la anterior, todas conservadas: {count:,}.</translation>
  </message>
  <message>
   <source>day first</source>
   <translation>día primero</translation>
  </message>
  <message>
   <source>month first</source>
   <translation>mes primero</translation>
  </message>
  <message>
   <source>year first</source>
   <translation>año primero</translation>
  </message>
  <message>
   <source>{place} has the date {date}, which is impossible in the order {order}.</source>
   <translation>{place} tiene la fecha {date}, que es imposible en el orden {order}.</translation>
  </message>
  <message>
   <source>{place} has the date {date}, which does not fit the others. Correct it.</source>
   <translation>{place} tiene la fecha {date}, que no concuerda con las demás. Corríjala.</translation>
  </message>
  <message>
   <source>{column}: {least:.5g} to {most:.5g}</source>
   <translation>{column}: de {least:.5g} a {most:.5g}</translation>
  </message>
 </context>
 <context>
  <name>media/logger_sheets.py</name>
  <message>
   <source>{place} has “{value}” under “{column}”, which is not a number. Correct it, or export the log again.</source>
   <translation>{place} tiene «{value}» en «{column}», que no es un número. Corríjalo o exporte de nuevo el registro.</translation>
  </message>
  <message>
   <source>{place} has “{value}” under “{column}”, whose mark could be for decimals or for thousands. Save the column with one decimal.</source>
   <translation>{place} tiene «{value}» en «{column}», cuyo separador podría ser de decimales o de miles. Guarde la columna con un decimal.</translation>
  </message>
  <message>
   <source>“{column}” names a scale and holds only whole numbers, which may be tenths. Convert the column, and head it with the plain unit.</source>
   <translation>«{column}» menciona una escala y solo tiene números enteros, que podrían ser décimas. Convierta la columna y ponga en su encabezado la unidad sin escala.</translation>
  </message>
  <message>
   <source>has more cells than the header, as when commas mark both decimals and columns. Export it with a decimal point, or with semicolons.</source>
   <translation>tiene más celdas que el encabezado, como cuando la coma separa tanto decimales como columnas. Expórtelo con punto decimal, o con punto y coma.</translation>
  </message>
  <message>
   <source>has a reading but no time. Fill it in, or delete the row.</source>
   <translation>tiene una lectura pero no la hora. Complétela o elimine la fila.</translation>
  </message>
  <message>
   <source>has “{value}”, which is not a date and time. Correct it, or delete the row.</source>
   <translation>tiene «{value}», que no es una fecha con hora. Corríjalo o elimine la fila.</translation>
  </message>
  <message>
   <source>starts a table with other columns or units. Save each in a file of its own.</source>
   <translation>inicia una tabla con otras columnas o unidades. Guarde cada una en su propio archivo.</translation>
  </message>
  <message>
   <source>From {place} on, rows with no time were left out.</source>
   <translation>A partir de {place} se omitieron las filas sin hora.</translation>
  </message>
  <message>
   <source>its rows come from several sensors, under “{column}”. Export each by itself.</source>
   <translation>sus filas proceden de varios sensores, según «{column}». Exporte cada uno por separado.</translation>
  </message>
 </context>
 <context>
  <name>media/loggers.py</name>
  <message>
   <source>no readings were found. A log needs a column of dates and times, and a column headed with temperature, humidity or illuminance and its unit.</source>
   <translation>no se encontraron lecturas. Un registro necesita una columna de fechas y horas, y otra cuyo encabezado indique temperatura, humedad o iluminancia y su unidad.</translation>
  </message>
  <message>
   <source>the log has over {limit:,} rows. Export a shorter period.</source>
   <translation>el registro tiene más de {limit:,} filas. Exporte un período más corto.</translation>
  </message>
 </context>
 <context>
  <name>media/microphone.py</name>
  <message>
   <source>{name} could not be opened ({reason}). Close any other program that is using it, or choose another microphone.</source>
   <translation>No se pudo abrir {name} ({reason}). Cierre cualquier otro programa que lo use o elija otro micrófono.</translation>
  </message>
  <message>
   <source>{name} stopped sending sound. Check that it is plugged in.</source>
   <translation>{name} dejó de enviar sonido. Compruebe que esté conectado.</translation>
  </message>
 </context>
 <context>
  <name>media/photo_colours.py</name>
  <message>
   <source>a dark 16-bit TIFF with compressed colour planes can't be read. Save it interleaved, or without compression.</source>
   <translation>no se puede leer un TIFF oscuro de 16 bits con planos de color comprimidos. Guárdelo intercalado o sin compresión.</translation>
  </message>
 </context>
 <context>
  <name>media/photo_formats.py</name>
  <message>
   <source>the {format} file is cut off, damaged or of an unsupported kind ({detail}). Copy it again from where it was made.</source>
   <translation>el archivo {format} está incompleto o dañado, o es de un tipo no admitido ({detail}). Cópielo de nuevo desde donde se creó.</translation>
  </message>
  <message>
   <source>there is not enough memory to open it. Save a smaller copy.</source>
   <translation>no hay memoria suficiente para abrirla. Guarde una copia más pequeña.</translation>
  </message>
  <message>
   <source>not a photo that can be read. Save it as JPEG, PNG, TIFF, BMP, WebP or HEIC.</source>
   <translation>no es una foto que se pueda leer. Guárdela como JPEG, PNG, TIFF, BMP, WebP o HEIC.</translation>
  </message>
  <message>
   <source>{width} by {height} pixels is over the limit of {limit} megapixels. Crop it or save a smaller copy.</source>
   <translation>{width} × {height} píxeles supera el límite de {limit} megapíxeles. Recórtela o guarde una copia más pequeña.</translation>
  </message>
  <message>
   <source>only the preview of this camera raw file can be read. Save it as JPEG or TIFF.</source>
   <translation>de este archivo RAW solo se puede leer la vista previa. Guárdelo como JPEG o TIFF.</translation>
  </message>
 </context>
 <context>
  <name>media/photos.py</name>
  <message>
   <source>the box covers no part of the photo. Draw it again.</source>
   <translation>el recuadro no cubre ninguna parte de la foto. Trácelo de nuevo.</translation>
  </message>
 </context>
 <context>
  <name>media/sounds.py</name>
  <message>
   <source>it lasts {seconds:.2f} s, and the span covers no part of it.</source>
   <translation>dura {seconds:.2f} s, y el tramo no cubre ninguna parte.</translation>
  </message>
 </context>
 <context>
  <name>media/sounds_ffmpeg.py</name>
  <message>
   <source>it has no sound track</source>
   <translation>no tiene pista de sonido</translation>
  </message>
  <message>
   <source>this is a video. Save a frame of it as a photo, or its sound as a WAV.</source>
   <translation>es un vídeo. Guarde un fotograma como foto, o su sonido como WAV.</translation>
  </message>
  <message>
   <source>it has no samples</source>
   <translation>no tiene muestras</translation>
  </message>
  <message>
   <source>it stops in the middle of a page</source>
   <translation>se corta en mitad de una página</translation>
  </message>
  <message>
   <source>its rate or channels change part of the way. Split it into parts.</source>
   <translation>su frecuencia de muestreo o sus canales cambian a medio camino. Divídala en partes.</translation>
  </message>
 </context>
 <context>
  <name>media/sounds_info.py</name>
  <message>
   <source>its header states {channels} channels at {rate} Hz. Pestloupe reads up to {most} channels, at {lowest} to {highest} Hz.</source>
   <translation>su cabecera indica {channels} canales a {rate} Hz. Pestloupe lee hasta {most} canales, de {lowest} a {highest} Hz.</translation>
  </message>
  <message>
   <source>the recording holds no sound. Record it again.</source>
   <translation>la grabación no contiene sonido. Grabe de nuevo.</translation>
  </message>
  <message>
   <source>it lasts {hours:.1f} hours, and the limit is {limit}. Split it into parts.</source>
   <translation>dura {hours:.1f} horas y el límite es de {limit}. Divídala en partes.</translation>
  </message>
  <message>
   <source>the recording is cut off or damaged: {seconds:.2f} s of its {stated:.2f} s can be read. Copy it again from where it was made.</source>
   <translation>la grabación está incompleta o dañada: se pueden leer {seconds:.2f} s de sus {stated:.2f} s. Cópiela de nuevo desde donde se creó.</translation>
  </message>
  <message>
   <source>the recording is cut off, damaged or of an unsupported kind ({detail}). Copy it again from where it was made.</source>
   <translation>la grabación está incompleta o dañada, o es de un tipo no admitido ({detail}). Cópiela de nuevo desde donde se creó.</translation>
  </message>
 </context>
 <context>
  <name>media/sounds_wav.py</name>
  <message>
   <source>it has no sample format</source>
   <translation>no indica el formato de las muestras</translation>
  </message>
  <message>
   <source>it holds several recordings joined end to end. Save them as one, or apart.</source>
   <translation>contiene varias grabaciones unidas una tras otra. Guárdelas como una sola o por separado.</translation>
  </message>
 </context>
 <context>
  <name>media/speaker.py</name>
  <message>
   <source>No speaker was found. Plug in headphones or a speaker.</source>
   <translation>No se encontró ningún altavoz. Conecte auriculares o un altavoz.</translation>
  </message>
  <message>
   <source>The sound could not be played ({reason}). Check the speaker.</source>
   <translation>No se pudo reproducir el sonido ({reason}). Revise el altavoz.</translation>
  </message>
 </context>
 <context>
  <name>media/tables.py</name>
  <message>
   <source>sheet “{sheet}”, row {line}</source>
   <translation>hoja «{sheet}», fila {line}</translation>
  </message>
  <message>
   <source>line {line}</source>
   <translation>línea {line}</translation>
  </message>
  <message>
   <source>the table has over {limit:,} lines. Split it into several files.</source>
   <translation>la tabla tiene más de {limit:,} líneas. Divídala en varios archivos.</translation>
  </message>
  <message>
   <source>the table is over {limit} MB. Split it into several files.</source>
   <translation>la tabla supera los {limit} MB. Divídala en varios archivos.</translation>
  </message>
  <message>
   <source>this is not UTF-8 text. Save it as “CSV UTF-8” or as xlsx.</source>
   <translation>no es texto UTF-8. Guárdelo como «CSV UTF-8» o como xlsx.</translation>
  </message>
  <message>
   <source>line {line} has a quotation mark out of place. Remove it, or close it.</source>
   <translation>la línea {line} tiene unas comillas fuera de lugar. Quítelas o ciérrelas.</translation>
  </message>
  <message>
   <source>it has a line of over {length:,} characters or {columns:,} columns, so it is no table. Check that it is the right file.</source>
   <translation>tiene una línea de más de {length:,} caracteres o {columns:,} columnas, así que no es una tabla. Compruebe que es el archivo correcto.</translation>
  </message>
 </context>
 <context>
  <name>media/tables_values.py</name>
  <message>
   <source>“{value}” is not a whole number. Write it with digits only.</source>
   <translation>«{value}» no es un número entero. Escríbalo solo con cifras.</translation>
  </message>
  <message>
   <source>“{value}” is neither yes nor no.</source>
   <translation>«{value}» no es ni sí ni no.</translation>
  </message>
  <message>
   <source>“{value}” could be day first or month first. Write it as year-month-day.</source>
   <translation>«{value}» podría empezar por el día o por el mes. Escríbalo como año-mes-día.</translation>
  </message>
 </context>
 <context>
  <name>media/tables_workbook.py</name>
  <message>
   <source>the workbook is damaged or has a password. Save it again as xlsx or CSV.</source>
   <translation>el libro está dañado o tiene contraseña. Guárdelo de nuevo como xlsx o CSV.</translation>
  </message>
  <message>
   <source>the workbook is too large. Copy the table alone to a new file, or save as CSV.</source>
   <translation>el libro es demasiado grande. Copie solo la tabla a un archivo nuevo o guárdela como CSV.</translation>
  </message>
 </context>
 <context>
  <name>store/backups.py</name>
  <message>
   <source>{folder} has no workspace or backup. Name the folder that holds {name}.</source>
   <translation>{folder} no contiene un espacio de trabajo ni una copia de seguridad. Indique la carpeta que contiene {name}.</translation>
  </message>
  <message>
   <source>{folder} is in use, and is never overwritten. Name a new folder.</source>
   <translation>{folder} está en uso y nunca se sobrescribe. Indique una carpeta nueva.</translation>
  </message>
  <message>
   <source>{folder} is inside the folder to be copied. Name one elsewhere.</source>
   <translation>{folder} está dentro de la carpeta que se va a copiar. Indique una en otro lugar.</translation>
  </message>
  <message>
   <source>{folder} is a whole drive. Name a new folder on it.</source>
   <translation>{folder} es una unidad entera. Indique una carpeta nueva dentro de ella.</translation>
  </message>
  <message>
   <source>{path} is damaged, so nothing was copied. Use an earlier backup.</source>
   <translation>{path} está dañado, así que no se copió nada. Use una copia de seguridad anterior.</translation>
  </message>
 </context>
 <context>
  <name>store/database.py</name>
  <message>
   <source>{folder} holds stored files, but its database {name} is missing or empty. Put it back, or restore a backup to a new folder.</source>
   <translation>{folder} contiene archivos guardados, pero su base de datos {name} falta o está vacía. Repóngala o restaure una copia de seguridad en una carpeta nueva.</translation>
  </message>
  <message>
   <source>{folder} was saved by a newer Pestloupe (format {found}; this one reads up to {known}). Update Pestloupe to open it. Nothing was changed.</source>
   <translation>{folder} se guardó con un Pestloupe más reciente (formato {found}; este lee hasta el {known}). Actualice Pestloupe para abrirlo. No se cambió nada.</translation>
  </message>
 </context>
 <context>
  <name>store/errors.py</name>
  <message>
   <source>The database in {folder} is damaged ({reason}). Keep that folder, and restore a backup to a new one.</source>
   <translation>La base de datos de {folder} está dañada ({reason}). Conserve esa carpeta y restaure una copia de seguridad en otra nueva.</translation>
  </message>
  <message>
   <source>Another program is keeping {folder} busy. Let it finish, then try again.</source>
   <translation>Otro programa tiene ocupada la carpeta {folder}. Espere a que termine e inténtelo de nuevo.</translation>
  </message>
  <message>
   <source>{folder} can't be a folder, because a file is in the way. Choose another.</source>
   <translation>{folder} no puede ser una carpeta porque hay un archivo en su lugar. Elija otra.</translation>
  </message>
  <message>
   <source>The disk that holds {folder} is full. Free some space, then try again.</source>
   <translation>El disco que contiene {folder} está lleno. Libere espacio e inténtelo de nuevo.</translation>
  </message>
  <message>
   <source>{folder} is read-only, or not yours to use. Change its permissions, or copy it to a place where you can write.</source>
   <translation>{folder} es de solo lectura, o usted no tiene permiso para usarla. Cambie sus permisos o cópiela a un lugar donde pueda escribir.</translation>
  </message>
  <message>
   <source>The disk that holds {folder} failed ({reason}). Check that it is connected and has free space, then try again.</source>
   <translation>Falló el disco que contiene {folder} ({reason}). Compruebe que esté conectado y tenga espacio libre, e inténtelo de nuevo.</translation>
  </message>
 </context>
 <context>
  <name>store/files.py</name>
  <message>
   <source>the workspace's copy is missing or damaged. Add the original again, or check the workspace to see which file to copy from a backup.</source>
   <translation>la copia del espacio de trabajo falta o está dañada. Vuelva a añadir el original, o compruebe el espacio de trabajo para ver qué archivo copiar de una copia de seguridad.</translation>
  </message>
 </context>
 <context>
  <name>store/settings.py</name>
  <message>
   <source>The settings in {path} are damaged, so the choice of workspace is not known. Your records are untouched. Choose the workspace again in Settings, or with: pestloupe settings</source>
   <translation>Los ajustes de {path} están dañados, así que no se sabe qué espacio de trabajo se eligió. Sus datos están intactos. Elíjalo de nuevo en Ajustes o con: pestloupe settings</translation>
  </message>
 </context>
 <context>
  <name>store/undo.py</name>
  <message>
   <source>This step can't be undone, because other work now rests on it, such as an issued report or a change from another window. Withdraw the item instead.</source>
   <translation>Este paso no se puede deshacer porque otro trabajo depende ya de él, como un informe emitido o un cambio hecho en otra ventana. En su lugar, retire el elemento.</translation>
  </message>
  <message>
   <source>This step can't be redone, because another window has undone what it belongs to.</source>
   <translation>Este paso no se puede rehacer porque otra ventana ha deshecho aquello a lo que pertenece.</translation>
  </message>
 </context>
 <context>
  <name>store/verifying.py</name>
  <message>
   <source>it holds a hash that is not one</source>
   <translation>contiene un hash no válido</translation>
  </message>
  <message>
   <source>{name} is damaged ({reason}). Restore a backup to a new folder.</source>
   <translation>{name} está dañado ({reason}). Restaure una copia de seguridad en una carpeta nueva.</translation>
  </message>
  <message>
   <source>the table {table} differs from the change log</source>
   <translation>la tabla {table} difiere del registro de cambios</translation>
  </message>
  <message>
   <source>the table {table} refers to missing {parent}</source>
   <translation>la tabla {table} remite a datos de {parent} que faltan</translation>
  </message>
  <message>
   <source>its bytes have changed</source>
   <translation>sus bytes han cambiado</translation>
  </message>
  <message>
   <source>it is missing</source>
   <translation>falta</translation>
  </message>
  <message>
   <source>{name} is not whole: {reason}. Copy {path} from a backup, or add the original again.</source>
   <translation>{name} no está íntegro: {reason}. Copie {path} de una copia de seguridad o añada de nuevo el original.</translation>
  </message>
 </context>
 <context>
  <name>training/classifier/backbones.py</name>
  <message>
   <source>{name} doesn't give the feature maps that this recipe needs. Choose a convolutional network, such as resnet18 or efficientnet_b0.</source>
   <translation>{name} no produce los mapas de características que necesita esta receta. Elija una red convolucional, como resnet18 o efficientnet_b0.</translation>
  </message>
 </context>
 <context>
  <name>training/classifier/labelled.py</name>
  <message>
   <source>Training needs examples of at least two labels. Confirm more finds, or give --data a folder that holds a folder for each label.</source>
   <translation>El entrenamiento necesita ejemplos de al menos dos etiquetas. Confirme más hallazgos o indique en --data una carpeta que contenga una carpeta por etiqueta.</translation>
  </message>
  <message>
   <source>There are too few specimens to hold any out and check the model on. Add more of each label, or use Teach, which needs only a few.</source>
   <translation>Hay muy pocos especímenes para reservar algunos y comprobar el modelo con ellos. Añada más de cada etiqueta o use Enseñar, que solo necesita unos pocos.</translation>
  </message>
  <message>
   <source>Classes that name no taxon were left out: {names}.</source>
   <translation>Se omitieron las clases que no nombran ningún taxón: {names}.</translation>
  </message>
 </context>
 <context>
  <name>training/cropclr/recipe.py</name>
  <message>
   <source>There are no photos in {folder}.</source>
   <translation>No hay fotos en {folder}.</translation>
  </message>
 </context>
 <context>
  <name>training/detection/data.py</name>
  <message>
   <source>Training a finder needs several photos with every insect boxed, so that some can be held out. Accept or draw more boxes, or give --data an annotation export.</source>
   <translation>Para entrenar un detector hacen falta varias fotos con todos los insectos enmarcados, de modo que se puedan reservar algunas. Acepte o trace más recuadros, o indique en --data una exportación de anotaciones.</translation>
  </message>
 </context>
 <context>
  <name>training/export.py</name>
  <message>
   <source>The exported network answers differently from the trained one.</source>
   <translation>La red exportada responde de forma distinta a la entrenada.</translation>
  </message>
 </context>
 <context>
  <name>training/loop.py</name>
  <message>
   <source>Training diverged. Try again with a lower learning rate.</source>
   <translation>El entrenamiento divergió. Inténtelo de nuevo con una tasa de aprendizaje menor.</translation>
  </message>
 </context>
 <context>
  <name>training/plms/recordings.py</name>
  <message>
   <source>it is silent, so nothing can be learned from it.</source>
   <translation>está en silencio, así que no se puede aprender nada de ella.</translation>
  </message>
 </context>
 <context>
  <name>training/plms/start.py</name>
  <message>
   <source>{path} does not hold pre-trained weights of this network. Make them with “python -m pestloupe.training.plms pretrain”.</source>
   <translation>{path} no contiene pesos preentrenados de esta red. Genérelos con «python -m pestloupe.training.plms pretrain».</translation>
  </message>
 </context>
 <context>
  <name>training/pretrained.py</name>
  <message>
   <source>timm has no network “{name}”.</source>
   <translation>timm no tiene la red «{name}».</translation>
  </message>
  <message>
   <source>The pretrained weights of {name} could not be downloaded. Connect once, or train without them: --set pretrained=false</source>
   <translation>No se pudieron descargar los pesos preentrenados de {name}. Conéctese una vez o entrene sin ellos: --set pretrained=false</translation>
  </message>
 </context>
 <context>
  <name>training/recipe.py</name>
  <message>
   <source>{recipe} has no setting “{name}”. --show-settings lists them.</source>
   <translation>{recipe} no tiene el ajuste «{name}». --show-settings los enumera.</translation>
  </message>
  <message>
   <source>{recipe} can't take this value of “{name}”: {cause}</source>
   <translation>{recipe} no admite este valor de «{name}»: {cause}</translation>
  </message>
 </context>
 <context>
  <name>training/segmentation/labels.py</name>
  <message>
   <source>a mask has one value for each pixel: 0 backdrop, 1 leaf or 2 damage.</source>
   <translation>una máscara tiene un valor por píxel: 0 fondo, 1 hoja o 2 daño.</translation>
  </message>
 </context>
 <context>
  <name>training/segmentation/masked.py</name>
  <message>
   <source>its mask is not the size of the upright photo.</source>
   <translation>su máscara no tiene el tamaño de la foto enderezada.</translation>
  </message>
 </context>
 <context>
  <name>training/segmentation/result.py</name>
  <message>
   <source>Training a damage model needs several photos with the leaf and its damage marked. Check the damage in more cases, or give --data a folder with a NAME.mask.png beside each photo.</source>
   <translation>Para entrenar un modelo de daño hacen falta varias fotos con la hoja y su daño marcados. Revise el daño en más casos o indique en --data una carpeta con un NAME.mask.png junto a cada foto.</translation>
  </message>
 </context>
 <context>
  <name>training/trainer.py</name>
  <message>
   <source>This same training is running already.</source>
   <translation>Este mismo entrenamiento ya está en curso.</translation>
  </message>
 </context>
 <context>
  <name>training/vision_sensor/examples.py</name>
  <message>
   <source>There are too few cases to hold whole ones out, so the figure with readings is too high.</source>
   <translation>Hay muy pocos casos para reservar casos enteros, así que la cifra con lecturas es demasiado alta.</translation>
  </message>
 </context>
 <context>
  <name>training/vision_sensor/readings_table.py</name>
  <message>
   <source>“{other}” beside it is a table of readings too. Remove one of them.</source>
   <translation>«{other}», a su lado, también es una tabla de lecturas. Quite una de las dos.</translation>
  </message>
  <message>
   <source>no column is headed “file”. Add one that names each photo.</source>
   <translation>ninguna columna se titula «file». Añada una que nombre cada foto.</translation>
  </message>
  <message>
   <source>several photos are called “{name}”. Put its folder before the name.</source>
   <translation>varias fotos se llaman «{name}». Anteponga su carpeta al nombre.</translation>
  </message>
  <message>
   <source>“{name}” has other readings in an earlier row. Keep one row.</source>
   <translation>«{name}» tiene otras lecturas en una fila anterior. Deje una sola fila.</translation>
  </message>
  <message>
   <source>no row names a photo of the data folder. Write names like “aphid/1.jpg”.</source>
   <translation>ninguna fila nombra una foto de la carpeta de datos. Escriba nombres como «aphid/1.jpg».</translation>
  </message>
  <message>
   <source>Rows of {table} that name no labelled photo were left out: {count}.</source>
   <translation>Se omitieron las filas de {table} que no nombran ninguna foto etiquetada: {count}.</translation>
  </message>
  <message>
   <source>the column “{heading}” needs its unit in its heading, such as ({unit}).</source>
   <translation>la columna «{heading}» necesita su unidad en el encabezado, como ({unit}).</translation>
  </message>
  <message>
   <source>two columns give “{quantity}”. Keep one of them.</source>
   <translation>dos columnas indican «{quantity}». Deje una sola.</translation>
  </message>
  <message>
   <source>no column gives temperature, humidity or illuminance. Add one of them.</source>
   <translation>ninguna columna indica temperatura, humedad o iluminancia. Añada una.</translation>
  </message>
  <message>
   <source>it has more cells than the header. Put a decimal comma inside quotes.</source>
   <translation>tiene más celdas que el encabezado. Ponga entre comillas los números con coma decimal.</translation>
  </message>
 </context>
 <context>
  <name>training/vision_sensor/recipe.py</name>
  <message>
   <source>Too few photos have readings that differ, so this model uses none.</source>
   <translation>Muy pocas fotos tienen lecturas distintas, así que este modelo no usa ninguna.</translation>
  </message>
 </context>
 <context>
  <name>workflows/background_diagnosis.py</name>
  <message>
   <source>Diagnosis stopped on an unexpected error. Restart Pestloupe.</source>
   <translation>El diagnóstico se detuvo por un error inesperado. Reinicie Pestloupe.</translation>
  </message>
 </context>
 <context>
  <name>workflows/boxed_photos.py</name>
  <message>
   <source>no annotation file says what is on it.</source>
   <translation>ningún archivo de anotaciones indica lo que hay en ella.</translation>
  </message>
  <message>
   <source>some of the finder's boxes are neither accepted nor rejected.</source>
   <translation>algunos recuadros del detector no están aceptados ni rechazados.</translation>
  </message>
 </context>
 <context>
  <name>workflows/bundling.py</name>
  <message>
   <source>Wrote {path} ({size}) and read it back. Cases: {cases:,}. Files: {files:,}. Models: {models:,}.</source>
   <translation>Se creó y se releyó {path} ({size}). Casos: {cases:,}. Archivos: {files:,}. Modelos: {models:,}.</translation>
  </message>
  <message>
   <source>There is no workspace in {folder} yet. Check the path.</source>
   <translation>Aún no hay un espacio de trabajo en {folder}. Revise la ruta.</translation>
  </message>
  <message>
   <source>There is no case to bundle. Check the cases and dates.</source>
   <translation>No hay ningún caso que empaquetar. Revise los casos y las fechas.</translation>
  </message>
 </context>
 <context>
  <name>workflows/carrying_over.py</name>
  <message>
   <source>Lessons that can't be carried over, because their files are damaged or at another station: {count:,}. Merge a bundle of their cases first.</source>
   <translation>Ejemplos enseñados que no se pueden trasladar porque sus archivos están dañados o en otra estación: {count:,}. Fusione primero un paquete con sus casos.</translation>
  </message>
 </context>
 <context>
  <name>workflows/cases.py</name>
  <message>
   <source>Edit case</source>
   <translation>Editar el caso</translation>
  </message>
  <message>
   <source>Withdraw case</source>
   <translation>Retirar el caso</translation>
  </message>
  <message>
   <source>Reinstate case</source>
   <translation>Recuperar el caso</translation>
  </message>
  <message>
   <source>This case no longer exists. If it was undone, Redo brings it back.</source>
   <translation>Este caso ya no existe. Si se deshizo, Rehacer lo recupera.</translation>
  </message>
  <message>
   <source>“{reference}” fits several cases, such as {matches}. Give one in full.</source>
   <translation>«{reference}» coincide con varios casos, como {matches}. Indique una referencia completa.</translation>
  </message>
  <message>
   <source>No case has the reference “{reference}”. List them with: pestloupe cases</source>
   <translation>Ningún caso tiene la referencia «{reference}». Véalos con: pestloupe cases</translation>
  </message>
  <message>
   <source>the sample can't be larger than the lot.</source>
   <translation>la muestra no puede ser mayor que el lote.</translation>
  </message>
  <message>
   <source>each case needs one of its own.</source>
   <translation>cada caso necesita una propia.</translation>
  </message>
 </context>
 <context>
  <name>workflows/comparing.py</name>
  <message>
   <source>The active model has changed since. Compare them again.</source>
   <translation>El modelo activo ha cambiado desde entonces. Compárelos de nuevo.</translation>
  </message>
  <message>
   <source>The new model is worse than the active one, so it was not activated.</source>
   <translation>El modelo nuevo es peor que el activo, así que no se activó.</translation>
  </message>
  <message>
   <source>The new model grew from one that isn't here, so only examples that it was not taught from count.</source>
   <translation>El modelo nuevo deriva de uno que no está aquí, así que solo cuentan los ejemplos que no se le enseñaron.</translation>
  </message>
  <message>
   <source>If the new model's network was trained on these examples, that flatters it.</source>
   <translation>Si la red del modelo nuevo se entrenó con estos ejemplos, el resultado lo favorece.</translation>
  </message>
  <message>
   <source>The old model grew from one that isn't here, so it is scored on examples that it was taught from. That flatters it.</source>
   <translation>El modelo anterior deriva de uno que no está aquí, así que se evalúa con ejemplos que se le enseñaron. Eso lo favorece.</translation>
  </message>
  <message>
   <source>This station has no confirmed examples to try the two models on.</source>
   <translation>Esta estación no tiene ejemplos confirmados con los que probar los dos modelos.</translation>
  </message>
  <message>
   <source>It lacks labels that the active model knows ({count:,}), such as {names}.</source>
   <translation>Le faltan etiquetas que el modelo activo conoce ({count:,}), como {names}.</translation>
  </message>
  <message>
   <source>Regions that were accepted as a model drew them flatter that model.</source>
   <translation>Las regiones aceptadas tal como las dibujó un modelo favorecen a ese modelo.</translation>
  </message>
 </context>
 <context>
  <name>workflows/composing.py</name>
  <message>
   <source>{folder} already holds something. Give a new or empty folder.</source>
   <translation>{folder} ya contiene algo. Indique una carpeta nueva o vacía.</translation>
  </message>
  <message>
   <source>No insect could be cut out. Give an export with boxes or outlines.</source>
   <translation>No se pudo recortar ningún insecto. Indique una exportación con recuadros o contornos.</translation>
  </message>
  <message>
   <source>None of the backgrounds is a photo that can be read.</source>
   <translation>Ninguno de los fondos es una foto que se pueda leer.</translation>
  </message>
 </context>
 <context>
  <name>workflows/count_files.py</name>
  <message>
   <source>The threshold is a probability, from {least} to 1.</source>
   <translation>El umbral es una probabilidad, de {least} a 1.</translation>
  </message>
 </context>
 <context>
  <name>workflows/counts.py</name>
  <message>
   <source>The two points are too close. Mark a longer known length.</source>
   <translation>Los dos puntos están demasiado cerca. Marque una longitud conocida mayor.</translation>
  </message>
  <message>
   <source>Give the length in millimetres, from {least} to {most:,}.</source>
   <translation>Indique la longitud en milímetros, de {least} a {most:,}.</translation>
  </message>
 </context>
 <context>
  <name>workflows/damage.py</name>
  <message>
   <source>No leaf was found. Photograph one leaf so that it fills much of the frame.</source>
   <translation>No se encontró ninguna hoja. Fotografíe una hoja de modo que ocupe gran parte del encuadre.</translation>
  </message>
  <message>
   <source>{percent:.1f}% of the leaf is damaged ({low:.1f}% to {high:.1f}%).</source>
   <translation>El {percent:.1f}% de la hoja está dañado (del {low:.1f}% al {high:.1f}%).</translation>
  </message>
 </context>
 <context>
  <name>workflows/damage_proof.py</name>
  <message>
   <source>It draws leaves less well: mIoU falls from {old:.2f} to {new:.2f}.</source>
   <translation>Delimita peor las hojas: el mIoU baja de {old:.2f} a {new:.2f}.</translation>
  </message>
  <message>
   <source>It draws lesions less well: mIoU falls from {old:.2f} to {new:.2f}.</source>
   <translation>Delimita peor las lesiones: el mIoU baja de {old:.2f} a {new:.2f}.</translation>
  </message>
 </context>
 <context>
  <name>workflows/descriptions.py</name>
  <message>
   <source>Edit a description</source>
   <translation>Editar una descripción</translation>
  </message>
 </context>
 <context>
  <name>workflows/determine.py</name>
  <message>
   <source>Determine</source>
   <translation>Determinar</translation>
  </message>
 </context>
 <context>
  <name>workflows/diagnose.py</name>
  <message>
   <source>This model has no label “{label}”.</source>
   <translation>Este modelo no tiene la etiqueta «{label}».</translation>
  </message>
  <message>
   <source>Too blurred for a verdict. Steady the camera and focus on the subject.</source>
   <translation>Demasiado borrosa para un veredicto. Estabilice la cámara y enfoque el objeto.</translation>
  </message>
  <message>
   <source>Too dark for a verdict. Add light, or use the flash.</source>
   <translation>Demasiado oscura para un veredicto. Añada luz o use el flash.</translation>
  </message>
  <message>
   <source>Too pale for a verdict. Shade the subject or lower the exposure.</source>
   <translation>Demasiado clara para un veredicto. Dé sombra al objeto o baje la exposición.</translation>
  </message>
  <message>
   <source>Too few pixels for a verdict. Move closer, or use a magnifier.</source>
   <translation>Muy pocos píxeles para un veredicto. Acérquese o use una lupa.</translation>
  </message>
  <message>
   <source>The recording is silent. Check the microphone, its cable and its gain.</source>
   <translation>La grabación está en silencio. Revise el micrófono, su cable y su ganancia.</translation>
  </message>
  <message>
   <source>Too distorted for a verdict. Lower the gain, or move further away.</source>
   <translation>Demasiado distorsionada para un veredicto. Baje la ganancia o aléjese.</translation>
  </message>
  <message>
   <source>Too short for a verdict. Record or select a second or more.</source>
   <translation>Demasiado corta para un veredicto. Grabe o seleccione un segundo o más.</translation>
  </message>
  <message>
   <source>Heard only for moments. Listen to those seconds, or record again.</source>
   <translation>Solo se oyó por momentos. Escuche esos segundos o grabe de nuevo.</translation>
  </message>
  <message>
   <source>More than one kind of insect sound was heard. Diagnose each span alone.</source>
   <translation>Se oyó más de un tipo de sonido de insecto. Diagnostique cada tramo por separado.</translation>
  </message>
 </context>
 <context>
  <name>workflows/diagnose_files.py</name>
  <message>
   <source>There are no photos or recordings in {folder}.</source>
   <translation>No hay fotos ni grabaciones en {folder}.</translation>
  </message>
  <message>
   <source>its overlay can't be written to {folder}: {reason}.</source>
   <translation>no se puede escribir su superposición en {folder}: {reason}.</translation>
  </message>
 </context>
 <context>
  <name>workflows/edit_history.py</name>
  <message>
   <source>Replaced</source>
   <translation>Sustituido</translation>
  </message>
  <message>
   <source>Record</source>
   <comment>noun</comment>
   <translation>Registro</translation>
  </message>
  <message>
   <source>Field</source>
   <translation>Campo</translation>
  </message>
  <message>
   <source>Author</source>
   <translation>Autor</translation>
  </message>
  <message>
   <source>State</source>
   <translation>Estado</translation>
  </message>
  <message>
   <source>Value</source>
   <translation>Valor</translation>
  </message>
  <message>
   <source>a region of {name}</source>
   <translation>una región de {name}</translation>
  </message>
  <message>
   <source>Clock or log settings</source>
   <translation>Ajustes del reloj o del registro</translation>
  </message>
  <message>
   <source>Bounds</source>
   <translation>Límites</translation>
  </message>
  <message>
   <source>Outline</source>
   <translation>Contorno</translation>
  </message>
  <message>
   <source>Clock ahead, in seconds</source>
   <translation>Adelanto del reloj, en segundos</translation>
  </message>
  <message>
   <source>Offset from UTC, in minutes</source>
   <translation>Diferencia con UTC, en minutos</translation>
  </message>
  <message>
   <source>Temperature limit, in °C</source>
   <translation>Límite de temperatura, en °C</translation>
  </message>
  <message>
   <source>How the log is read</source>
   <translation>Cómo se lee el registro</translation>
  </message>
  <message>
   <source>Scale</source>
   <translation>Escala</translation>
  </message>
  <message>
   <source>Scale of the case</source>
   <translation>Escala del caso</translation>
  </message>
  <message>
   <source>No</source>
   <translation>No</translation>
  </message>
  <message>
   <source>{millimetres:g} mm over {pixels:,.0f} pixels</source>
   <translation>{millimetres:g} mm en {pixels:,.0f} píxeles</translation>
  </message>
  <message>
   <source>No leaf</source>
   <translation>Sin hoja</translation>
  </message>
  <message>
   <source>A polygon. Corners: {count:,}</source>
   <translation>Un polígono. Vértices: {count:,}</translation>
  </message>
  <message>
   <source>A point</source>
   <translation>Un punto</translation>
  </message>
  <message>
   <source>A mask. Pixels: {count:,}</source>
   <translation>Una máscara. Píxeles: {count:,}</translation>
  </message>
 </context>
 <context>
  <name>workflows/evaluate.py</name>
  <message>
   <source>There is nothing to score on. Give a folder that holds a folder for each label, or confirm finds that this model was not taught from.</source>
   <translation>No hay nada con qué evaluar. Indique una carpeta que contenga una carpeta por etiqueta, o confirme hallazgos que no se hayan enseñado a este modelo.</translation>
  </message>
 </context>
 <context>
  <name>workflows/evidence.py</name>
  <message>
   <source>{name} is also in case {reference}. It is stored once.</source>
   <translation>{name} también está en el caso {reference}. Se guarda una sola vez.</translation>
  </message>
  <message>
   <source>{name} is already in case {reference}, so it was not added again.</source>
   <translation>{name} ya está en el caso {reference}, así que no se añadió de nuevo.</translation>
  </message>
  <message>
   <source>Add files</source>
   <translation>Añadir archivos</translation>
  </message>
  <message>
   <source>the file changed while it was copied. Add it again.</source>
   <translation>el archivo cambió mientras se copiaba. Añádalo de nuevo.</translation>
  </message>
  <message>
   <source>Adding the files was undone.</source>
   <translation>Se deshizo la adición de los archivos.</translation>
  </message>
  <message>
   <source>its case was withdrawn or undone. Add it to another.</source>
   <translation>su caso se retiró o se deshizo. Añádalo a otro.</translation>
  </message>
 </context>
 <context>
  <name>workflows/examples.py</name>
  <message>
   <source>Leave out of teaching</source>
   <translation>Excluir de la enseñanza</translation>
  </message>
  <message>
   <source>Include in teaching</source>
   <translation>Incluir en la enseñanza</translation>
  </message>
 </context>
 <context>
  <name>workflows/expert_help.py</name>
  <message>
   <source>Keep the name</source>
   <translation>Mantener el nombre</translation>
  </message>
 </context>
 <context>
  <name>workflows/exporting.py</name>
  <message>
   <source>Exported to {folder}. Finds: {finds}. Files: {files}.</source>
   <translation>Se exportó a {folder}. Hallazgos: {finds}. Archivos: {files}.</translation>
  </message>
  <message>
   <source>Could not write to {folder} ({reason}). Free space, or choose another folder.</source>
   <translation>No se pudo escribir en {folder} ({reason}). Libere espacio o elija otra carpeta.</translation>
  </message>
  <message>
   <source>{folder} is inside the workspace. Export to a folder outside it.</source>
   <translation>{folder} está dentro del espacio de trabajo. Exporte a una carpeta fuera de él.</translation>
  </message>
  <message>
   <source>{folder} is not an empty folder. Give a new one, so that nothing is mixed.</source>
   <translation>{folder} no es una carpeta vacía. Indique una nueva para que nada se mezcle.</translation>
  </message>
 </context>
 <context>
  <name>workflows/finder_proof.py</name>
  <message>
   <source>It finds insects less well: AP50 falls from {old:.2f} to {new:.2f}.</source>
   <translation>Detecta peor los insectos: el AP50 baja de {old:.2f} a {new:.2f}.</translation>
  </message>
  <message>
   <source>It names insects less well: AP50 falls from {old:.2f} to {new:.2f}.</source>
   <translation>Nombra peor los insectos: el AP50 baja de {old:.2f} a {new:.2f}.</translation>
  </message>
 </context>
 <context>
  <name>workflows/finds.py</name>
  <message>
   <source>This find no longer exists. If it was undone, Redo brings it back.</source>
   <translation>Este hallazgo ya no existe. Si se deshizo, Rehacer lo recupera.</translation>
  </message>
  <message>
   <source>A recording takes at most {limit:,} spans. Keep the surest, or cut it up.</source>
   <translation>Una grabación admite como máximo {limit:,} tramos. Conserve los más seguros o divídala.</translation>
  </message>
  <message>
   <source>Move a region</source>
   <translation>Mover una región</translation>
  </message>
  <message>
   <source>Only a region can be moved. Draw one first.</source>
   <translation>Solo se puede mover una región. Dibuje una primero.</translation>
  </message>
  <message>
   <source>Edit details</source>
   <translation>Editar los datos</translation>
  </message>
  <message>
   <source>Reinstate</source>
   <translation>Recuperar</translation>
  </message>
  <message>
   <source>A photo's region is a box, and a recording's is a span of time.</source>
   <translation>La región de una foto es un recuadro, y la de una grabación, un tramo de tiempo.</translation>
  </message>
  <message>
   <source>The span covers no part of the recording, which is {seconds:g} s long.</source>
   <translation>El tramo no cubre ninguna parte de la grabación, que dura {seconds:g} s.</translation>
  </message>
  <message>
   <source>The box covers no part of the photo. Draw it again.</source>
   <translation>El recuadro no cubre ninguna parte de la foto. Trácelo de nuevo.</translation>
  </message>
 </context>
 <context>
  <name>workflows/importing.py</name>
  <message>
   <source>Added: {added}. Already there: {known}. Failed: {failed}.</source>
   <translation>Añadidos: {added}. Ya estaban: {known}. Con error: {failed}.</translation>
  </message>
  <message>
   <source>{summary} New regions: {count}.</source>
   <translation>{summary} Regiones nuevas: {count}.</translation>
  </message>
  <message>
   <source>{path} holds nothing to import.</source>
   <translation>{path} no contiene nada que importar.</translation>
  </message>
  <message>
   <source>The annotations there were not read. To add them, import as {formats}.</source>
   <translation>No se leyeron las anotaciones que hay allí. Para añadirlas, importe como {formats}.</translation>
  </message>
  <message>
   <source>Loggers' exports inside a folder were not added: {files}. Add each as a file.</source>
   <translation>No se añadieron los registros que hay dentro de una carpeta: {files}. Añada cada uno como archivo.</translation>
  </message>
  <message>
   <source>it has changed since the export. Copy it again, or clear its sha256.</source>
   <translation>ha cambiado desde la exportación. Cópielo de nuevo o borre su sha256.</translation>
  </message>
  <message>
   <source>Regions that were deleted here stay deleted: {count}.</source>
   <translation>Las regiones eliminadas aquí siguen eliminadas: {count}.</translation>
  </message>
  <message>
   <source>Regions that were here with another shape keep their own: {count}.</source>
   <translation>Las regiones que ya estaban aquí con otra forma conservan la suya: {count}.</translation>
  </message>
  <message>
   <source>Cases and finds that were here with other details keep their own: {count}.</source>
   <translation>Los casos y hallazgos que ya estaban aquí con otros datos conservan los suyos: {count}.</translation>
  </message>
  <message>
   <source>Finds that were here under another name now wait for an expert: {count}.</source>
   <translation>Los hallazgos que ya estaban aquí con otro nombre esperan ahora a un experto: {count}.</translation>
  </message>
 </context>
 <context>
  <name>workflows/importing_names.py</name>
  <message>
   <source>its label and name differ ({names}). Clear one of them.</source>
   <translation>su etiqueta y su nombre difieren ({names}). Borre uno de los dos.</translation>
  </message>
  <message>
   <source>These classes name no taxon, so they gave their regions no name: {classes}.</source>
   <translation>Estas clases no nombran ningún taxón, así que sus regiones quedaron sin nombre: {classes}.</translation>
  </message>
  <message>
   <source>New names in the taxonomy: {names}. Merge any that are misspelt.</source>
   <translation>Nombres nuevos en la taxonomía: {names}. Fusione los que estén mal escritos.</translation>
  </message>
  <message>
   <source>These read “may be on the watch list” until given a family: {names}.</source>
   <translation>Estos figuran como «puede estar en la lista de vigilancia» hasta que se les asigne una familia: {names}.</translation>
  </message>
 </context>
 <context>
  <name>workflows/languages.py</name>
  <message>
   <source>There is no translation for “{name}”. Choose one of: {codes}.</source>
   <translation>No hay traducción para «{name}». Elija entre: {codes}.</translation>
  </message>
 </context>
 <context>
  <name>workflows/logs.py</name>
  <message>
   <source>{question} Add {options}.</source>
   <translation>{question} Añada {options}.</translation>
  </message>
  <message>
   <source>the log is ambiguous.</source>
   <translation>el registro es ambiguo.</translation>
  </message>
  <message>
   <source>{name} was added to case {reference}.</source>
   <translation>{name} se añadió al caso {reference}.</translation>
  </message>
  <message>
   <source>This case was withdrawn. To bring it back: pestloupe reinstate</source>
   <translation>Este caso se retiró. Para recuperarlo: pestloupe reinstate</translation>
  </message>
  <message>
   <source>To answer, drop it on the window, or use: pestloupe conditions log</source>
   <translation>Para responder, suéltelo en la ventana o use: pestloupe conditions log</translation>
  </message>
  <message>
   <source>This log no longer exists. If it was undone, Redo brings it back.</source>
   <translation>Este registro ya no existe. Si se deshizo, Rehacer lo recupera.</translation>
  </message>
  <message>
   <source>Withdraw a log</source>
   <translation>Retirar un registro</translation>
  </message>
  <message>
   <source>Set a temperature limit</source>
   <translation>Fijar un límite de temperatura</translation>
  </message>
  <message>
   <source>{name}, probe {number}</source>
   <translation>{name}, sonda {number}</translation>
  </message>
  <message>
   <source>This file is no longer there. If it was undone, Redo brings it back.</source>
   <translation>Este archivo ya no está. Si se deshizo, Rehacer lo recupera.</translation>
  </message>
 </context>
 <context>
  <name>workflows/merging.py</name>
  <message>
   <source>it has changed since its preview. Merge again.</source>
   <translation>ha cambiado desde su vista previa. Fusione de nuevo.</translation>
  </message>
  <message>
   <source>it needs {size}, and the disk of {folder} has {free} free. Free some space.</source>
   <translation>necesita {size} y el disco de {folder} tiene {free} libres. Libere espacio.</translation>
  </message>
  <message>
   <source>it holds another version.</source>
   <translation>contiene otra versión.</translation>
  </message>
  <message>
   <source>{cause} Or merge without its models.</source>
   <translation>{cause} O fusione sin sus modelos.</translation>
  </message>
 </context>
 <context>
  <name>workflows/merging_summary.py</name>
  <message>
   <source>“{field}” of {record}</source>
   <translation>«{field}» de {record}</translation>
  </message>
  <message>
   <source>The description of {name} was changed at both stations. Its history keeps both.</source>
   <translation>La descripción de {name} se cambió en ambas estaciones. Su historial conserva las dos.</translation>
  </message>
  <message>
   <source>The taxon {old} is merged into {new}.</source>
   <translation>El taxón {old} se fusiona en {new}.</translation>
  </message>
  <message>
   <source>The taxon {old} is renamed {new}.</source>
   <translation>El taxón {old} pasa a llamarse {new}.</translation>
  </message>
 </context>
 <context>
  <name>workflows/models.py</name>
  <message>
   <source>Accuracy</source>
   <translation>Exactitud</translation>
  </message>
  <message>
   <source>Macro F1</source>
   <translation>F1 macro</translation>
  </message>
  <message>
   <source>Accuracy on unseen examples</source>
   <translation>Exactitud en ejemplos no vistos</translation>
  </message>
  <message>
   <source>Accuracy on bundled labels</source>
   <translation>Exactitud en etiquetas incluidas</translation>
  </message>
  <message>
   <source>mIoU of backdrop, leaf and damage</source>
   <translation>mIoU de fondo, hoja y daño</translation>
  </message>
  <message>
   <source>mIoU of lesions and the rest</source>
   <translation>mIoU de lesiones y resto</translation>
  </message>
  <message>
   <source>Error of the damaged share</source>
   <translation>Error de la proporción dañada</translation>
  </message>
  <message>
   <source>AP50 with names</source>
   <translation>AP50 con nombres</translation>
  </message>
  <message>
   <source>Precision</source>
   <translation>Precisión</translation>
  </message>
  <message>
   <source>Recall</source>
   <translation>Exhaustividad</translation>
  </message>
  <message>
   <source>Error of the count</source>
   <translation>Error del recuento</translation>
  </message>
  <message>
   <source>{names} and {count:,} more</source>
   <translation>{names} y {count:,} más</translation>
  </message>
  <message>
   <source>“{title}” can't recognise labels that the active model knows: {names}.</source>
   <translation>«{title}» no puede reconocer etiquetas que el modelo activo sí conoce: {names}.</translation>
  </message>
  <message>
   <source>When it was trained, “{title}” did worse than “{old}”. Its card has the figures.</source>
   <translation>Al entrenarse, «{title}» rindió peor que «{old}». Las cifras están en su ficha.</translation>
  </message>
  <message>
   <source>There is no earlier model to go back to.</source>
   <translation>No hay un modelo anterior al que volver.</translation>
  </message>
  <message>
   <source>its folder was renamed. Call it “{version}” again.</source>
   <translation>se cambió el nombre de su carpeta. Vuelva a llamarla «{version}».</translation>
  </message>
  <message>
   <source>Activate a model</source>
   <translation>Activar un modelo</translation>
  </message>
 </context>
 <context>
  <name>workflows/models_files.py</name>
  <message>
   <source>{path} exists. Choose another name.</source>
   <translation>{path} ya existe. Elija otro nombre.</translation>
  </message>
  <message>
   <source>a different model here has its version, “{version}”. Teach it again there.</source>
   <translation>aquí hay un modelo distinto con su misma versión, «{version}». Enséñelo de nuevo allí.</translation>
  </message>
  <message>
   <source>it belongs to the installation. Install Pestloupe again.</source>
   <translation>pertenece a la instalación. Instale Pestloupe de nuevo.</translation>
  </message>
  <message>
   <source>it claims the features of “{title}”, but works out others.</source>
   <translation>declara las características de «{title}», pero calcula otras.</translation>
  </message>
 </context>
 <context>
  <name>workflows/models_names.py</name>
  <message>
   <source>it does not say what “{label}” stands for. Update Pestloupe, or get a new copy.</source>
   <translation>no indica qué representa «{label}». Actualice Pestloupe u obtenga otra copia.</translation>
  </message>
 </context>
 <context>
  <name>workflows/outgrown.py</name>
  <message>
   <source>This release brings a newer model, {bundled}. The active one, {active}, was taught on an older one, and stays in use until its lessons are carried over.</source>
   <translation>Esta versión trae un modelo más reciente, {bundled}. El activo, {active}, se enseñó sobre uno anterior y sigue en uso hasta que se traslade lo enseñado.</translation>
  </message>
 </context>
 <context>
  <name>workflows/packs.py</name>
  <message>
   <source>There is no model “{version}” here. Activate one from the list of models.</source>
   <translation>Aquí no está el modelo «{version}». Active uno de la lista de modelos.</translation>
  </message>
 </context>
 <context>
  <name>workflows/placing.py</name>
  <message>
   <source>{name} comes with the program, and its place can't be changed.</source>
   <translation>{name} viene con el programa y no se puede cambiar su ubicación.</translation>
  </message>
  <message>
   <source>{parent} can't hold {name}. Choose a higher taxon.</source>
   <translation>{parent} no puede contener a {name}. Elija un taxón superior.</translation>
  </message>
 </context>
 <context>
  <name>workflows/readings.py</name>
  <message>
   <source>Its file states no time, so it can't be matched to a log.</source>
   <translation>Su archivo no indica la hora, así que no se puede asociar a un registro.</translation>
  </message>
  <message>
   <source>No log has a reading within {reach} of {time}, when it was taken.</source>
   <translation>Ningún registro tiene una lectura a {reach} o menos del momento de la captura ({time}).</translation>
  </message>
 </context>
 <context>
  <name>workflows/recording.py</name>
  <message>
   <source>A recording can last at most {hours} hours.</source>
   <translation>Una grabación puede durar como máximo {hours} horas.</translation>
  </message>
  <message>
   <source>The recording ended early. {cause}</source>
   <translation>La grabación terminó antes de tiempo. {cause}</translation>
  </message>
  <message>
   <source>The sound was clipped in places.</source>
   <translation>El sonido se saturó en algunos puntos.</translation>
  </message>
  <message>
   <source>The microphone gave only silence.</source>
   <translation>El micrófono solo captó silencio.</translation>
  </message>
  <message>
   <source>{places} and {count:,} more places</source>
   <translation>{places} y {count:,} puntos más</translation>
  </message>
  <message>
   <source>Some frames were dropped near {places}.</source>
   <translation>Se perdieron algunas muestras cerca de {places}.</translation>
  </message>
  <message>
   <source>About {frames:,.0f} frames ({seconds:.1f} s) were dropped near {places}.</source>
   <translation>Se perdieron unas {frames:,.0f} muestras ({seconds:.1f} s) cerca de {places}.</translation>
  </message>
 </context>
 <context>
  <name>workflows/regions.py</name>
  <message>
   <source>A photo holds at most {limit:,} regions. Photograph it in parts.</source>
   <translation>Una foto admite como máximo {limit:,} regiones. Fotografíe por partes.</translation>
  </message>
  <message>
   <source>Resize a region</source>
   <translation>Redimensionar una región</translation>
  </message>
  <message>
   <source>Reshape a region</source>
   <translation>Cambiar la forma de una región</translation>
  </message>
  <message>
   <source>Erase</source>
   <translation>Borrar</translation>
  </message>
  <message>
   <source>Paint</source>
   <translation>Pintar</translation>
  </message>
  <message>
   <source>Delete regions</source>
   <translation>Eliminar regiones</translation>
  </message>
  <message>
   <source>Accept regions</source>
   <translation>Aceptar regiones</translation>
  </message>
  <message>
   <source>This is for photos, and {name} is none.</source>
   <translation>Esto es para fotos, y {name} no lo es.</translation>
  </message>
  <message>
   <source>This is for regions of a photo. Draw or select one first.</source>
   <translation>Esto es para regiones de una foto. Dibuje o seleccione una primero.</translation>
  </message>
  <message>
   <source>Nothing of the mask would be left at that size.</source>
   <translation>A ese tamaño no quedaría nada de la máscara.</translation>
  </message>
  <message>
   <source>The region covers no part of the photo. Draw it again.</source>
   <translation>La región no cubre ninguna parte de la foto. Dibújela de nuevo.</translation>
  </message>
 </context>
 <context>
  <name>workflows/regions_damage.py</name>
  <message>
   <source>Correct the damage</source>
   <translation>Corregir el daño</translation>
  </message>
  <message>
   <source>Accept the damage</source>
   <translation>Aceptar el daño</translation>
  </message>
  <message>
   <source>Measure the damage first.</source>
   <translation>Mida primero el daño.</translation>
  </message>
  <message>
   <source>Clear the damage</source>
   <translation>Borrar el daño</translation>
  </message>
 </context>
 <context>
  <name>workflows/regions_proposals.py</name>
  <message>
   <source>A threshold is a probability, from 0 to 1.</source>
   <translation>Un umbral es una probabilidad, de 0 a 1.</translation>
  </message>
  <message>
   <source>Change the threshold</source>
   <translation>Cambiar el umbral</translation>
  </message>
  <message>
   <source>Find the insects first. The threshold chooses among them.</source>
   <translation>Detecte primero los insectos. El umbral elige entre ellos.</translation>
  </message>
 </context>
 <context>
  <name>workflows/report.py</name>
  <message>
   <source>Case {reference} was withdrawn. To bring it back: pestloupe reinstate</source>
   <translation>El caso {reference} se retiró. Para recuperarlo: pestloupe reinstate</translation>
  </message>
  <message>
   <source>{path} exists already. Choose another name, or replace it with --force.</source>
   <translation>{path} ya existe. Elija otro nombre o reemplácelo con --force.</translation>
  </message>
 </context>
 <context>
  <name>workflows/report_counts.py</name>
  <message>
   <source>{name}. Solid boxes were drawn or accepted by a person, and dashed ones are the model's. Thick red ones are on the watch list.</source>
   <translation>{name}. Los recuadros continuos los trazó o aceptó una persona, y los discontinuos son del modelo. Los rojos gruesos están en la lista de vigilancia.</translation>
  </message>
  <message>
   <source>The damage is tinted, and what lies outside a leaf is darkened.</source>
   <translation>El daño aparece coloreado, y lo que queda fuera de la hoja, oscurecido.</translation>
  </message>
 </context>
 <context>
  <name>workflows/report_pictures.py</name>
  <message>
   <source>The stored copy of {name} no longer matches its hash, so it is not shown.</source>
   <translation>La copia guardada de {name} ya no coincide con su hash, así que no se muestra.</translation>
  </message>
  <message>
   <source>The stored copy of {name} is missing or unreadable, so it is not shown.</source>
   <translation>La copia guardada de {name} falta o es ilegible, así que no se muestra.</translation>
  </message>
  <message>
   <source>Grad-CAM: where the model looked for its best candidate, {name}. Brighter counts more.</source>
   <translation>Grad-CAM: dónde se fijó el modelo para su mejor candidato, {name}. Lo más brillante pesa más.</translation>
  </message>
  <message>
   <source>Region of {name}: {width} by {height} pixels, from x {x}, y {y}</source>
   <translation>Región de {name}: {width} × {height} píxeles, desde x {x}, y {y}</translation>
  </message>
  <message>
   <source>Spectrogram of {name}, {span}. {activity}</source>
   <translation>Espectrograma de {name}, {span}. {activity}</translation>
  </message>
 </context>
 <context>
  <name>workflows/review.py</name>
  <message>
   <source>Group {number}  ·  {count:,} alike</source>
   <translation>Grupo {number}  ·  {count:,} parecidos</translation>
  </message>
 </context>
 <context>
  <name>workflows/safety.py</name>
  <message>
   <source>The active model “{name}” is missing. Add it again, or activate another.</source>
   <translation>Falta el modelo activo «{name}». Añádalo de nuevo o active otro.</translation>
  </message>
 </context>
 <context>
  <name>workflows/sensor_diagnosis.py</name>
  <message>
   <source>Without readings</source>
   <translation>Sin lecturas</translation>
  </message>
 </context>
 <context>
  <name>workflows/settings.py</name>
  <message>
   <source>The workspace {folder} is not there. Connect its disk, or choose another workspace in Settings, or with: pestloupe settings</source>
   <translation>No se encuentra el espacio de trabajo {folder}. Conecte su disco, o elija otro en Ajustes o con: pestloupe settings</translation>
  </message>
  <message>
   <source>Threads must be from 1 to {cores} on this computer, or 0 for automatic.</source>
   <translation>En este equipo, los hilos deben ser de 1 a {cores}, o 0 para automático.</translation>
  </message>
  <message>
   <source>{folder} is inside the program, which an upgrade replaces. Choose another.</source>
   <translation>{folder} está dentro del programa, que se reemplaza al actualizar. Elija otra carpeta.</translation>
  </message>
  <message>
   <source>{folder} holds other files. Choose a workspace, or an empty folder.</source>
   <translation>{folder} contiene otros archivos. Elija un espacio de trabajo o una carpeta vacía.</translation>
  </message>
 </context>
 <context>
  <name>workflows/sound_view.py</name>
  <message>
   <source>Linear</source>
   <translation>Lineal</translation>
  </message>
  <message>
   <source>Mel</source>
   <translation>Mel</translation>
  </message>
  <message>
   <source>PLMS</source>
   <translation>PLMS</translation>
  </message>
  <message>
   <source>Wavelet</source>
   <translation>Ondícula</translation>
  </message>
  <message>
   <source>S-transform</source>
   <translation>Transformada S</translation>
  </message>
  <message>
   <source>Wigner-Ville</source>
   <translation>Wigner-Ville</translation>
  </message>
  <message>
   <source>Select at most {seconds:.1f} s, or a lower band, for this view.</source>
   <translation>Para esta vista, seleccione como máximo {seconds:.1f} s o una banda más baja.</translation>
  </message>
  <message>
   <source>The selection is too small for this view. Draw it again.</source>
   <translation>La selección es demasiado pequeña para esta vista. Trácela de nuevo.</translation>
  </message>
 </context>
 <context>
  <name>workflows/span_tables.py</name>
  <message>
   <source>it is neither a Raven table nor an Audacity label file.</source>
   <translation>no es una tabla de Raven ni un archivo de etiquetas de Audacity.</translation>
  </message>
  <message>
   <source>it covers several recordings. Import their folder as Raven.</source>
   <translation>abarca varias grabaciones. Importe su carpeta como Raven.</translation>
  </message>
  <message>
   <source>Import spans</source>
   <translation>Importar tramos</translation>
  </message>
 </context>
 <context>
  <name>workflows/specimen_diagnosis.py</name>
  <message>
   <source>It could not be diagnosed.</source>
   <translation>No se pudo diagnosticar.</translation>
  </message>
 </context>
 <context>
  <name>workflows/specimens.py</name>
  <message>
   <source>Mark as one specimen</source>
   <translation>Marcar como un espécimen</translation>
  </message>
  <message>
   <source>One specimen takes two or more finds of the same case.</source>
   <translation>Un espécimen requiere dos o más hallazgos del mismo caso.</translation>
  </message>
  <message>
   <source>These finds have the specimen numbers {numbers}. Clear one of them first.</source>
   <translation>Estos hallazgos tienen los números de espécimen {numbers}. Borre primero uno de ellos.</translation>
  </message>
  <message>
   <source>Accept for the specimen</source>
   <translation>Aceptar para el espécimen</translation>
  </message>
  <message>
   <source>One diagnosis takes at most {limit} finds, and this specimen has {count:,}.</source>
   <translation>Un diagnóstico admite como máximo {limit} hallazgos, y este espécimen tiene {count:,}.</translation>
  </message>
 </context>
 <context>
  <name>workflows/station.py</name>
  <message>
   <source>Type your name, in at most {limit} characters. It signs your work.</source>
   <translation>Escriba su nombre, con {limit} caracteres como máximo. Con él se firma su trabajo.</translation>
  </message>
  <message>
   <source>Change a setting</source>
   <translation>Cambiar un ajuste</translation>
  </message>
 </context>
 <context>
  <name>workflows/takes.py</name>
  <message>
   <source>The recording is safe in {folder}, but not in a case yet. {cause} It will be added when Pestloupe next starts.</source>
   <translation>La grabación está a salvo en {folder}, pero aún no está en un caso. {cause} Se añadirá en el próximo inicio de Pestloupe.</translation>
  </message>
 </context>
 <context>
  <name>workflows/taxa.py</name>
  <message>
   <source>Add a name</source>
   <translation>Añadir un nombre</translation>
  </message>
  <message>
   <source>Merge taxa</source>
   <translation>Fusionar taxones</translation>
  </message>
 </context>
 <context>
  <name>workflows/teach.py</name>
  <message>
   <source>“{title}” grew from a model that isn't here. Activate another, then teach.</source>
   <translation>«{title}» deriva de un modelo que no está aquí. Active otro y luego enseñe.</translation>
  </message>
  <message>
   <source>A name or the active model has changed since this was taught. Teach again.</source>
   <translation>Un nombre o el modelo activo ha cambiado desde esta enseñanza. Enseñe de nuevo.</translation>
  </message>
  <message>
   <source>This release has replaced the model that “{title}” grew from. Carry its lessons over first, in the File menu or with: pestloupe models carry-over --activate</source>
   <translation>Esta versión ha sustituido el modelo del que deriva «{title}». Traslade primero lo enseñado, en el menú Archivo o con: pestloupe models carry-over --activate</translation>
  </message>
  <message>
   <source>Nothing to teach yet. Names that wait for an expert: {count:,}. A station with no expert can teach from its inspectors' names.</source>
   <translation>Aún no hay nada que enseñar. Nombres en espera de un experto: {count:,}. Una estación sin experto puede enseñar con los nombres que dan sus inspectores.</translation>
  </message>
  <message>
   <source>Nothing to teach yet. Confirm or correct some finds first.</source>
   <translation>Aún no hay nada que enseñar. Confirme o corrija primero algunos hallazgos.</translation>
  </message>
 </context>
 <context>
  <name>workflows/teach_pack.py</name>
  <message>
   <source>Taught by {author} from {count:,} examples, on top of {base}, whose card gives the sources, licences and limits. Each figure counts right top labels on examples that were held out by specimen, with a 95% interval. Old is {old}.</source>
   <translation>Enseñado por {author} con {count:,} ejemplos, sobre {base}, cuya ficha indica las fuentes, las licencias y los límites. Cada cifra cuenta los aciertos de la primera etiqueta en ejemplos reservados por espécimen, con un intervalo del 95%. El anterior es {old}.</translation>
  </message>
  <message>
   <source>Old</source>
   <translation>Anterior</translation>
  </message>
 </context>
 <context>
  <name>workflows/teach_queue.py</name>
  <message>
   <source>All from one specimen. Add others, or it may learn only this one.</source>
   <translation>Todos son de un mismo espécimen. Añada otros, o quizá aprenda solo este.</translation>
  </message>
  <message>
   <source>Needs more examples: {count} more specimens would make it reliable.</source>
   <translation>Faltan ejemplos. Especímenes adicionales para que sea fiable: {count}.</translation>
  </message>
 </context>
 <context>
  <name>workflows/training_extra.py</name>
  <message>
   <source>This installer leaves out training, which needs PyTorch. Train on a computer that has Pestloupe from its source, and add the saved model here.</source>
   <translation>Este instalador no incluye el entrenamiento, que necesita PyTorch. Entrene en un equipo con Pestloupe instalado desde el código fuente y añada aquí el modelo guardado.</translation>
  </message>
  <message>
   <source>Training needs PyTorch, which is several gigabytes. To install it, run this in Pestloupe's source folder: {command}</source>
   <translation>El entrenamiento necesita PyTorch, que ocupa varios gigabytes. Para instalarlo, ejecute esto en la carpeta del código fuente de Pestloupe: {command}</translation>
  </message>
 </context>
 <context>
  <name>workflows/watch_list_files.py</name>
  <message>
   <source>Several lists are called “{name}”. Give an id from: pestloupe watch list</source>
   <translation>Varias listas se llaman «{name}». Indique un id de: pestloupe watch list</translation>
  </message>
  <message>
   <source>No kept list is called “{name}”. See them with: pestloupe watch list</source>
   <translation>Ninguna lista guardada se llama «{name}». Véalas con: pestloupe watch list</translation>
  </message>
 </context>
 <context>
  <name>workflows/watch_lists.py</name>
  <message>
   <source>Change the watch list</source>
   <translation>Cambiar la lista de vigilancia</translation>
  </message>
 </context>
 <context>
  <name>starter watch list</name>
  <message>
   <source>EU quarantine insects and mites (starter list)</source>
   <comment>term</comment>
   <translation>Insectos y ácaros cuarentenarios de la UE (lista inicial)</translation>
  </message>
  <message>
   <source>Regulation (EU) 2019/2072, Annex II, parts A and B. Model-compiled: check it against the regulation.</source>
   <comment>term</comment>
   <translation>Reglamento (UE) 2019/2072, anexo II, partes A y B. Recopilada por un modelo: cotéjela con el reglamento.</translation>
  </message>
  <message>
   <source>It names none of the 49 vectors of Xylella fastidiosa (Cicadomorpha), none of the 11 Margarodidae and only 11 of the 75 Tephritidae, so other members of those groups read “may be on the watch list”. It has no later amendments, protected-zone pests, emergency measures, pathogens, nematodes, molluscs or plants. Absence from it proves nothing.</source>
   <comment>term</comment>
   <translation>No nombra ninguno de los 49 vectores de Xylella fastidiosa (Cicadomorpha), ninguno de los 11 Margarodidae y solo 11 de los 75 Tephritidae, así que los demás miembros de esos grupos figuran como «puede estar en la lista de vigilancia». No incluye modificaciones posteriores, plagas de zonas protegidas, medidas de emergencia, patógenos, nematodos, moluscos ni plantas. No figurar en ella no demuestra nada.</translation>
  </message>
  <message>
   <source>non-European populations that carry viruses</source>
   <comment>term</comment>
   <translation>poblaciones no europeas portadoras de virus</translation>
  </message>
  <message>
   <source>only 49 vectors of Xylella fastidiosa are meant, and this list lacks their names</source>
   <comment>term</comment>
   <translation>se refiere solo a 49 vectores de Xylella fastidiosa, y esta lista no incluye sus nombres</translation>
  </message>
  <message>
   <source>only 11 species are meant, and this list lacks their names</source>
   <comment>term</comment>
   <translation>se refiere solo a 11 especies, y esta lista no incluye sus nombres</translation>
  </message>
  <message>
   <source>populations from outside Europe</source>
   <comment>term</comment>
   <translation>poblaciones de fuera de Europa</translation>
  </message>
  <message>
   <source>species from outside Europe</source>
   <comment>term</comment>
   <translation>especies de fuera de Europa</translation>
  </message>
  <message>
   <source>75 taxa are meant, and this list names only 11 of them</source>
   <comment>term</comment>
   <translation>se refiere a 75 taxones, y esta lista nombra solo 11 de ellos</translation>
  </message>
 </context>
 <context>
  <name>labels</name>
  <message>
   <source>Amphipyra pyramidea or berbera</source>
   <comment>term</comment>
   <extracomment>Amphipyra</extracomment>
   <translation>Amphipyra pyramidea o berbera</translation>
  </message>
  <message>
   <source>Aplocera plagiata or efformata</source>
   <comment>term</comment>
   <extracomment>Aplocera</extracomment>
   <translation>Aplocera plagiata o efformata</translation>
  </message>
  <message>
   <source>Apple black rot</source>
   <comment>term</comment>
   <extracomment>Diplodia seriata</extracomment>
   <translation>Podredumbre negra del manzano</translation>
  </message>
  <message>
   <source>apple</source>
   <comment>term</comment>
   <translation>manzano</translation>
  </message>
  <message>
   <source>leaf</source>
   <comment>term</comment>
   <translation>hoja</translation>
  </message>
  <message>
   <source>Cedar apple rust on apple</source>
   <comment>term</comment>
   <extracomment>Gymnosporangium juniperi-virginianae</extracomment>
   <translation>Roya del manzano y del cedro, en manzano</translation>
  </message>
  <message>
   <source>apple leaf</source>
   <comment>term</comment>
   <translation>hoja de manzano</translation>
  </message>
  <message>
   <source>Apple scab</source>
   <comment>term</comment>
   <extracomment>Venturia inaequalis</extracomment>
   <translation>Sarna del manzano</translation>
  </message>
  <message>
   <source>Armyworm, larva</source>
   <comment>term</comment>
   <extracomment>Noctuidae</extracomment>
   <translation>Gusano soldado, larva</translation>
  </message>
  <message>
   <source>Armyworm, moth</source>
   <comment>term</comment>
   <extracomment>Noctuidae</extracomment>
   <translation>Gusano soldado, polilla</translation>
  </message>
  <message>
   <source>wing</source>
   <comment>term</comment>
   <translation>ala</translation>
  </message>
  <message>
   <source>Bean angular leaf spot</source>
   <comment>term</comment>
   <extracomment>Pseudocercospora griseola</extracomment>
   <translation>Mancha angular del frijol</translation>
  </message>
  <message>
   <source>bean</source>
   <comment>term</comment>
   <translation>frijol</translation>
  </message>
  <message>
   <source>Bean rust on leaves</source>
   <comment>term</comment>
   <extracomment>Uromyces appendiculatus</extracomment>
   <translation>Roya del frijol en hojas</translation>
  </message>
  <message>
   <source>bean leaf</source>
   <comment>term</comment>
   <translation>hoja de frijol</translation>
  </message>
  <message>
   <source>Black gram anthracnose</source>
   <comment>term</comment>
   <extracomment>Colletotrichum</extracomment>
   <translation>Antracnosis del frijol urd</translation>
  </message>
  <message>
   <source>black gram</source>
   <comment>term</comment>
   <translation>frijol urd</translation>
  </message>
  <message>
   <source>black gram leaf</source>
   <comment>term</comment>
   <translation>hoja de frijol urd</translation>
  </message>
  <message>
   <source>Black gram leaf crinkle</source>
   <comment>term</comment>
   <extracomment>Viruses</extracomment>
   <translation>Arrugamiento foliar del frijol urd</translation>
  </message>
  <message>
   <source>Black gram powdery mildew</source>
   <comment>term</comment>
   <extracomment>Erysiphaceae</extracomment>
   <translation>Oídio del frijol urd</translation>
  </message>
  <message>
   <source>Black gram yellow mosaic</source>
   <comment>term</comment>
   <extracomment>Begomovirus</extracomment>
   <translation>Mosaico amarillo del frijol urd</translation>
  </message>
  <message>
   <source>Bug vibration call</source>
   <comment>term</comment>
   <extracomment>Heteroptera</extracomment>
   <translation>Llamada vibratoria de chinche</translation>
  </message>
  <message>
   <source>song</source>
   <comment>term</comment>
   <translation>canto</translation>
  </message>
  <message>
   <source>Citrus black spot on fruit</source>
   <comment>term</comment>
   <extracomment>Phyllosticta citricarpa</extracomment>
   <translation>Mancha negra de los cítricos en fruto</translation>
  </message>
  <message>
   <source>citrus</source>
   <comment>term</comment>
   <translation>cítrico</translation>
  </message>
  <message>
   <source>fruit</source>
   <comment>term</comment>
   <translation>fruto</translation>
  </message>
  <message>
   <source>Citrus canker on fruit</source>
   <comment>term</comment>
   <extracomment>Xanthomonas citri</extracomment>
   <translation>Cancro de los cítricos en fruto</translation>
  </message>
  <message>
   <source>Citrus greening (huanglongbing) on fruit</source>
   <comment>term</comment>
   <extracomment>Liberibacter</extracomment>
   <translation>Huanglongbing (HLB) de los cítricos en fruto</translation>
  </message>
  <message>
   <source>citrus fruit</source>
   <comment>term</comment>
   <translation>fruto de cítrico</translation>
  </message>
  <message>
   <source>Citrus scab on fruit</source>
   <comment>term</comment>
   <extracomment>Elsinoe</extracomment>
   <translation>Sarna de los cítricos en fruto</translation>
  </message>
  <message>
   <source>Citrus black spot on leaves</source>
   <comment>term</comment>
   <extracomment>Phyllosticta citricarpa</extracomment>
   <translation>Mancha negra de los cítricos en hojas</translation>
  </message>
  <message>
   <source>Citrus canker on leaves</source>
   <comment>term</comment>
   <extracomment>Xanthomonas citri</extracomment>
   <translation>Cancro de los cítricos en hojas</translation>
  </message>
  <message>
   <source>Citrus greening (huanglongbing) on leaves</source>
   <comment>term</comment>
   <extracomment>Liberibacter</extracomment>
   <translation>Huanglongbing (HLB) de los cítricos en hojas</translation>
  </message>
  <message>
   <source>citrus leaf</source>
   <comment>term</comment>
   <translation>hoja de cítrico</translation>
  </message>
  <message>
   <source>Coffee Cercospora leaf spot</source>
   <comment>term</comment>
   <extracomment>Cercospora coffeicola</extracomment>
   <translation>Mancha de hierro del cafeto (Cercospora)</translation>
  </message>
  <message>
   <source>coffee</source>
   <comment>term</comment>
   <translation>cafeto</translation>
  </message>
  <message>
   <source>coffee leaf</source>
   <comment>term</comment>
   <translation>hoja de cafeto</translation>
  </message>
  <message>
   <source>Coffee leaf miner damage</source>
   <comment>term</comment>
   <extracomment>Leucoptera coffeella</extracomment>
   <translation>Daño del minador de la hoja del cafeto</translation>
  </message>
  <message>
   <source>Coffee Phoma leaf spot</source>
   <comment>term</comment>
   <extracomment>Didymellaceae</extracomment>
   <translation>Mancha foliar por Phoma del cafeto</translation>
  </message>
  <message>
   <source>Coffee rust</source>
   <comment>term</comment>
   <extracomment>Hemileia vastatrix</extracomment>
   <translation>Roya del cafeto</translation>
  </message>
  <message>
   <source>Maize grey leaf spot</source>
   <comment>term</comment>
   <extracomment>Cercospora</extracomment>
   <translation>Mancha gris del maíz</translation>
  </message>
  <message>
   <source>maize</source>
   <comment>term</comment>
   <translation>maíz</translation>
  </message>
  <message>
   <source>Maize common rust</source>
   <comment>term</comment>
   <extracomment>Puccinia sorghi</extracomment>
   <translation>Roya común del maíz</translation>
  </message>
  <message>
   <source>maize leaf</source>
   <comment>term</comment>
   <translation>hoja de maíz</translation>
  </message>
  <message>
   <source>Maize northern leaf blight</source>
   <comment>term</comment>
   <extracomment>Exserohilum turcicum</extracomment>
   <translation>Tizón foliar norteño del maíz</translation>
  </message>
  <message>
   <source>Epirrita autumnata, dilutata or christyi</source>
   <comment>term</comment>
   <extracomment>Epirrita</extracomment>
   <translation>Epirrita autumnata, dilutata o christyi</translation>
  </message>
  <message>
   <source>Hidden feeding</source>
   <comment>term</comment>
   <extracomment>Insecta</extracomment>
   <translation>Alimentación oculta</translation>
  </message>
  <message>
   <source>feeding sounds</source>
   <comment>term</comment>
   <translation>sonidos de alimentación</translation>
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
   <translation>Noctua janthina o janthe</translation>
  </message>
  <message>
   <source>labelled “not a pest”</source>
   <comment>term</comment>
   <translation>etiquetado como «no es plaga»</translation>
  </message>
  <message>
   <source>Oligia latruncula, strigilis or versicolor</source>
   <comment>term</comment>
   <extracomment>Oligia</extracomment>
   <translation>Oligia latruncula, strigilis o versicolor</translation>
  </message>
  <message>
   <source>Citrus greening (huanglongbing) on orange leaves</source>
   <comment>term</comment>
   <extracomment>Liberibacter</extracomment>
   <translation>Huanglongbing (HLB) en hojas de naranjo</translation>
  </message>
  <message>
   <source>orange</source>
   <comment>term</comment>
   <translation>naranjo</translation>
  </message>
  <message>
   <source>other vegetation</source>
   <comment>term</comment>
   <translation>otra vegetación</translation>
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
   <translation>Tizón bacteriano del arroz</translation>
  </message>
  <message>
   <source>rice</source>
   <comment>term</comment>
   <translation>arroz</translation>
  </message>
  <message>
   <source>Rice blast</source>
   <comment>term</comment>
   <extracomment>Pyricularia oryzae</extracomment>
   <translation>Piricularia del arroz</translation>
  </message>
  <message>
   <source>Rice brown spot</source>
   <comment>term</comment>
   <extracomment>Bipolaris oryzae</extracomment>
   <translation>Mancha parda del arroz</translation>
  </message>
  <message>
   <source>Rice leaf folder</source>
   <comment>term</comment>
   <extracomment>Cnaphalocrocis</extracomment>
   <translation>Enrollador de la hoja del arroz</translation>
  </message>
  <message>
   <source>Rice stem borer</source>
   <comment>term</comment>
   <extracomment>Lepidoptera</extracomment>
   <translation>Barrenador del tallo del arroz</translation>
  </message>
  <message>
   <source>Slug</source>
   <comment>term</comment>
   <extracomment>Gastropoda</extracomment>
   <translation>Babosa</translation>
  </message>
  <message>
   <source>Snail</source>
   <comment>term</comment>
   <extracomment>Gastropoda</extracomment>
   <translation>Caracol</translation>
  </message>
  <message>
   <source>strawberry leaf</source>
   <comment>term</comment>
   <translation>hoja de fresa</translation>
  </message>
  <message>
   <source>strawberry</source>
   <comment>term</comment>
   <translation>fresa</translation>
  </message>
  <message>
   <source>Strawberry leaf scorch</source>
   <comment>term</comment>
   <extracomment>Diplocarpon earlianum</extracomment>
   <translation>Quemadura de la hoja de la fresa</translation>
  </message>
  <message>
   <source>Thera variata or britannica</source>
   <comment>term</comment>
   <extracomment>Thera</extracomment>
   <translation>Thera variata o britannica</translation>
  </message>
  <message>
   <source>Tomato bacterial spot</source>
   <comment>term</comment>
   <extracomment>Xanthomonas</extracomment>
   <translation>Mancha bacteriana del tomate</translation>
  </message>
  <message>
   <source>tomato</source>
   <comment>term</comment>
   <translation>tomate</translation>
  </message>
  <message>
   <source>Tomato early blight</source>
   <comment>term</comment>
   <extracomment>Alternaria</extracomment>
   <translation>Tizón temprano del tomate</translation>
  </message>
  <message>
   <source>tomato leaf</source>
   <comment>term</comment>
   <translation>hoja de tomate</translation>
  </message>
  <message>
   <source>Tomato late blight</source>
   <comment>term</comment>
   <extracomment>Phytophthora infestans</extracomment>
   <translation>Tizón tardío del tomate</translation>
  </message>
  <message>
   <source>Leaf miner damage on tomato</source>
   <comment>term</comment>
   <extracomment>Insecta</extracomment>
   <translation>Daño de minador en tomate</translation>
  </message>
  <message>
   <source>Leaf mould on tomato</source>
   <comment>term</comment>
   <extracomment>Fulvia fulva</extracomment>
   <translation>Moho de la hoja en tomate</translation>
  </message>
  <message>
   <source>Tomato Septoria leaf spot</source>
   <comment>term</comment>
   <extracomment>Septoria lycopersici</extracomment>
   <translation>Septoriosis del tomate</translation>
  </message>
  <message>
   <source>Two-spotted spider mite damage on tomato</source>
   <comment>term</comment>
   <extracomment>Tetranychus urticae</extracomment>
   <translation>Daño de araña roja de dos manchas en tomate</translation>
  </message>
  <message>
   <source>Tomato target spot</source>
   <comment>term</comment>
   <extracomment>Corynespora cassiicola</extracomment>
   <translation>Mancha anillada del tomate</translation>
  </message>
  <message>
   <source>Tomato mosaic</source>
   <comment>term</comment>
   <extracomment>Tobamovirus tomatotessellati</extracomment>
   <translation>Mosaico del tomate</translation>
  </message>
  <message>
   <source>Tomato yellow leaf curl</source>
   <comment>term</comment>
   <extracomment>Begomovirus coheni</extracomment>
   <translation>Rizado amarillo del tomate</translation>
  </message>
  <message>
   <source>Wingbeat</source>
   <comment>term</comment>
   <extracomment>Insecta</extracomment>
   <translation>Aleteo</translation>
  </message>
  <message>
   <source>flight sounds</source>
   <comment>term</comment>
   <translation>sonidos de vuelo</translation>
  </message>
 </context>
 <context>
  <name>common names of groups</name>
  <message>
   <source>animals</source>
   <comment>term</comment>
   <extracomment>Animalia</extracomment>
   <translation>animales</translation>
  </message>
  <message>
   <source>arthropods</source>
   <comment>term</comment>
   <extracomment>Arthropoda</extracomment>
   <translation>artrópodos</translation>
  </message>
  <message>
   <source>insects</source>
   <comment>term</comment>
   <extracomment>Insecta</extracomment>
   <translation>insectos</translation>
  </message>
  <message>
   <source>moths and butterflies</source>
   <comment>term</comment>
   <extracomment>Lepidoptera</extracomment>
   <translation>polillas y mariposas</translation>
  </message>
  <message>
   <source>owlet moths</source>
   <comment>term</comment>
   <extracomment>Noctuidae</extracomment>
   <translation>noctuidos</translation>
  </message>
  <message>
   <source>bollworms</source>
   <comment>term</comment>
   <extracomment>Helicoverpa</extracomment>
   <translation>gusanos belloteros</translation>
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
   <translation>geométridos</translation>
  </message>
  <message>
   <source>tiger, tussock and underwing moths</source>
   <comment>term</comment>
   <extracomment>Erebidae</extracomment>
   <translation>erébidos</translation>
  </message>
  <message>
   <source>tiger moths and footmen</source>
   <comment>term</comment>
   <extracomment>Arctiinae</extracomment>
   <translation>polillas tigre y afines</translation>
  </message>
  <message>
   <source>tussock moths</source>
   <comment>term</comment>
   <extracomment>Lymantriinae</extracomment>
   <translation>limantrinos</translation>
  </message>
  <message>
   <source>fruit-piercing moths</source>
   <comment>term</comment>
   <extracomment>Eudocima</extracomment>
   <translation>polillas perforadoras de frutos</translation>
  </message>
  <message>
   <source>litter moths</source>
   <comment>term</comment>
   <extracomment>Herminiinae</extracomment>
   <translation>Herminiinae</translation>
  </message>
  <message>
   <source>tuft moths</source>
   <comment>term</comment>
   <extracomment>Nolidae</extracomment>
   <translation>nólidos</translation>
  </message>
  <message>
   <source>prominent moths</source>
   <comment>term</comment>
   <extracomment>Notodontidae</extracomment>
   <translation>notodóntidos</translation>
  </message>
  <message>
   <source>hook-tips and lutestrings</source>
   <comment>term</comment>
   <extracomment>Drepanidae</extracomment>
   <translation>drepánidos</translation>
  </message>
  <message>
   <source>hawk-moths</source>
   <comment>term</comment>
   <extracomment>Sphingidae</extracomment>
   <translation>esfinges</translation>
  </message>
  <message>
   <source>emperor moths</source>
   <comment>term</comment>
   <extracomment>Saturniidae</extracomment>
   <translation>satúrnidos</translation>
  </message>
  <message>
   <source>slug moths</source>
   <comment>term</comment>
   <extracomment>Limacodidae</extracomment>
   <translation>limacódidos</translation>
  </message>
  <message>
   <source>swift moths</source>
   <comment>term</comment>
   <extracomment>Hepialidae</extracomment>
   <translation>hepiálidos</translation>
  </message>
  <message>
   <source>lappet moths</source>
   <comment>term</comment>
   <extracomment>Lasiocampidae</extracomment>
   <translation>lasiocámpidos</translation>
  </message>
  <message>
   <source>grass moths</source>
   <comment>term</comment>
   <extracomment>Crambidae</extracomment>
   <translation>crámbidos</translation>
  </message>
  <message>
   <source>eggplant borers</source>
   <comment>term</comment>
   <extracomment>Leucinodes</extracomment>
   <translation>barrenadores de la berenjena</translation>
  </message>
  <message>
   <source>snout moths</source>
   <comment>term</comment>
   <extracomment>Pyralidae</extracomment>
   <translation>pirálidos</translation>
  </message>
  <message>
   <source>leafroller moths</source>
   <comment>term</comment>
   <extracomment>Tortricidae</extracomment>
   <translation>tortrícidos</translation>
  </message>
  <message>
   <source>fruitworm moths</source>
   <comment>term</comment>
   <extracomment>Carposinidae</extracomment>
   <translation>carposínidos</translation>
  </message>
  <message>
   <source>twirler moths</source>
   <comment>term</comment>
   <extracomment>Gelechiidae</extracomment>
   <translation>geléquidos</translation>
  </message>
  <message>
   <source>diamondback moths</source>
   <comment>term</comment>
   <extracomment>Plutella</extracomment>
   <translation>polillas dorso de diamante</translation>
  </message>
  <message>
   <source>butterflies</source>
   <comment>term</comment>
   <extracomment>Papilionoidea</extracomment>
   <translation>mariposas</translation>
  </message>
  <message>
   <source>whites and yellows</source>
   <comment>term</comment>
   <extracomment>Pieridae</extracomment>
   <translation>piéridos</translation>
  </message>
  <message>
   <source>cabbage whites</source>
   <comment>term</comment>
   <extracomment>Pieris</extracomment>
   <translation>mariposas de la col</translation>
  </message>
  <message>
   <source>beetles</source>
   <comment>term</comment>
   <extracomment>Coleoptera</extracomment>
   <translation>escarabajos</translation>
  </message>
  <message>
   <source>ladybirds</source>
   <comment>term</comment>
   <extracomment>Coccinellidae</extracomment>
   <translation>mariquitas</translation>
  </message>
  <message>
   <source>blister beetles</source>
   <comment>term</comment>
   <extracomment>Meloidae</extracomment>
   <translation>meloidos</translation>
  </message>
  <message>
   <source>chafers and scarabs</source>
   <comment>term</comment>
   <extracomment>Scarabaeidae</extracomment>
   <translation>escarabeidos</translation>
  </message>
  <message>
   <source>jewel beetles</source>
   <comment>term</comment>
   <extracomment>Buprestidae</extracomment>
   <translation>bupréstidos</translation>
  </message>
  <message>
   <source>longhorn beetles</source>
   <comment>term</comment>
   <extracomment>Cerambycidae</extracomment>
   <translation>escarabajos longicornios</translation>
  </message>
  <message>
   <source>sawyer beetles</source>
   <comment>term</comment>
   <extracomment>Monochamus</extracomment>
   <translation>Monochamus</translation>
  </message>
  <message>
   <source>leaf beetles</source>
   <comment>term</comment>
   <extracomment>Chrysomelidae</extracomment>
   <translation>crisomélidos</translation>
  </message>
  <message>
   <source>potato flea beetles</source>
   <comment>term</comment>
   <extracomment>Epitrix</extracomment>
   <translation>pulguillas de la papa</translation>
  </message>
  <message>
   <source>skin beetles</source>
   <comment>term</comment>
   <extracomment>Dermestidae</extracomment>
   <translation>derméstidos</translation>
  </message>
  <message>
   <source>powderpost beetles</source>
   <comment>term</comment>
   <extracomment>Bostrichidae</extracomment>
   <translation>bostríquidos</translation>
  </message>
  <message>
   <source>darkling beetles</source>
   <comment>term</comment>
   <extracomment>Tenebrionidae</extracomment>
   <translation>tenebriónidos</translation>
  </message>
  <message>
   <source>ground beetles</source>
   <comment>term</comment>
   <extracomment>Carabidae</extracomment>
   <translation>carábidos</translation>
  </message>
  <message>
   <source>click beetles</source>
   <comment>term</comment>
   <extracomment>Elateridae</extracomment>
   <translation>elatéridos</translation>
  </message>
  <message>
   <source>sap beetles</source>
   <comment>term</comment>
   <extracomment>Nitidulidae</extracomment>
   <translation>nitidúlidos</translation>
  </message>
  <message>
   <source>rove beetles</source>
   <comment>term</comment>
   <extracomment>Staphylinidae</extracomment>
   <translation>estafilínidos</translation>
  </message>
  <message>
   <source>weevils</source>
   <comment>term</comment>
   <extracomment>Curculionoidea</extracomment>
   <translation>gorgojos y picudos</translation>
  </message>
  <message>
   <source>straight-snouted weevils</source>
   <comment>term</comment>
   <extracomment>Brentidae</extracomment>
   <translation>bréntidos</translation>
  </message>
  <message>
   <source>true weevils</source>
   <comment>term</comment>
   <extracomment>Curculionidae</extracomment>
   <translation>curculiónidos</translation>
  </message>
  <message>
   <source>bark and ambrosia beetles</source>
   <comment>term</comment>
   <extracomment>Scolytinae</extracomment>
   <translation>escarabajos descortezadores y de ambrosía</translation>
  </message>
  <message>
   <source>broad-nosed weevils</source>
   <comment>term</comment>
   <extracomment>Entiminae</extracomment>
   <translation>gorgojos de rostro corto</translation>
  </message>
  <message>
   <source>ash weevils</source>
   <comment>term</comment>
   <extracomment>Myllocerus</extracomment>
   <translation>Myllocerus</translation>
  </message>
  <message>
   <source>Andean potato weevils</source>
   <comment>term</comment>
   <extracomment>Premnotrypes</extracomment>
   <translation>gorgojos de los Andes</translation>
  </message>
  <message>
   <source>palm and grain weevils</source>
   <comment>term</comment>
   <extracomment>Dryophthorinae</extracomment>
   <translation>picudos de las palmas y gorgojos de los granos</translation>
  </message>
  <message>
   <source>flies</source>
   <comment>term</comment>
   <extracomment>Diptera</extracomment>
   <translation>moscas</translation>
  </message>
  <message>
   <source>mosquitoes</source>
   <comment>term</comment>
   <extracomment>Culicidae</extracomment>
   <translation>mosquitos</translation>
  </message>
  <message>
   <source>fungus gnats</source>
   <comment>term</comment>
   <extracomment>Sciaridae</extracomment>
   <translation>esciáridos</translation>
  </message>
  <message>
   <source>hoverflies</source>
   <comment>term</comment>
   <extracomment>Syrphidae</extracomment>
   <translation>sírfidos</translation>
  </message>
  <message>
   <source>vinegar flies</source>
   <comment>term</comment>
   <extracomment>Drosophilidae</extracomment>
   <translation>moscas del vinagre</translation>
  </message>
  <message>
   <source>gall midges</source>
   <comment>term</comment>
   <extracomment>Cecidomyiidae</extracomment>
   <translation>mosquitos de las agallas</translation>
  </message>
  <message>
   <source>leaf-miner flies</source>
   <comment>term</comment>
   <extracomment>Agromyzidae</extracomment>
   <translation>moscas minadoras</translation>
  </message>
  <message>
   <source>fruit flies</source>
   <comment>term</comment>
   <extracomment>Tephritidae</extracomment>
   <translation>moscas de la fruta</translation>
  </message>
  <message>
   <source>true bugs, hoppers, aphids and scales</source>
   <comment>term</comment>
   <extracomment>Hemiptera</extracomment>
   <translation>chinches, chicharritas, pulgones y cochinillas</translation>
  </message>
  <message>
   <source>true bugs</source>
   <comment>term</comment>
   <extracomment>Heteroptera</extracomment>
   <translation>chinches</translation>
  </message>
  <message>
   <source>stink bugs</source>
   <comment>term</comment>
   <extracomment>Pentatomidae</extracomment>
   <translation>chinches hediondas</translation>
  </message>
  <message>
   <source>plant bugs</source>
   <comment>term</comment>
   <extracomment>Miridae</extracomment>
   <translation>míridos</translation>
  </message>
  <message>
   <source>lace bugs</source>
   <comment>term</comment>
   <extracomment>Tingidae</extracomment>
   <translation>chinches de encaje</translation>
  </message>
  <message>
   <source>hoppers and cicadas</source>
   <comment>term</comment>
   <extracomment>Auchenorrhyncha</extracomment>
   <translation>chicharritas y cigarras</translation>
  </message>
  <message>
   <source>leafhoppers, spittlebugs and cicadas</source>
   <comment>term</comment>
   <extracomment>Cicadomorpha</extracomment>
   <translation>chicharritas, salivazos y cigarras</translation>
  </message>
  <message>
   <source>leafhoppers</source>
   <comment>term</comment>
   <extracomment>Cicadellidae</extracomment>
   <translation>chicharritas</translation>
  </message>
  <message>
   <source>green rice leafhoppers</source>
   <comment>term</comment>
   <extracomment>Nephotettix</extracomment>
   <translation>chicharritas verdes del arroz</translation>
  </message>
  <message>
   <source>spittlebugs</source>
   <comment>term</comment>
   <extracomment>Aphrophoridae</extracomment>
   <translation>cigarrillas espumadoras</translation>
  </message>
  <message>
   <source>froghoppers</source>
   <comment>term</comment>
   <extracomment>Cercopidae</extracomment>
   <translation>salivazos</translation>
  </message>
  <message>
   <source>cicadas</source>
   <comment>term</comment>
   <extracomment>Cicadidae</extracomment>
   <translation>cigarras</translation>
  </message>
  <message>
   <source>treehoppers</source>
   <comment>term</comment>
   <extracomment>Membracidae</extracomment>
   <translation>membrácidos</translation>
  </message>
  <message>
   <source>planthoppers</source>
   <comment>term</comment>
   <extracomment>Fulgoromorpha</extracomment>
   <translation>fulgoromorfos</translation>
  </message>
  <message>
   <source>delphacid planthoppers</source>
   <comment>term</comment>
   <extracomment>Delphacidae</extracomment>
   <translation>delfácidos</translation>
  </message>
  <message>
   <source>lanternflies</source>
   <comment>term</comment>
   <extracomment>Fulgoridae</extracomment>
   <translation>fulgóridos</translation>
  </message>
  <message>
   <source>aphids, whiteflies, psyllids and scales</source>
   <comment>term</comment>
   <extracomment>Sternorrhyncha</extracomment>
   <translation>pulgones, moscas blancas, psílidos y cochinillas</translation>
  </message>
  <message>
   <source>aphids</source>
   <comment>term</comment>
   <extracomment>Aphididae</extracomment>
   <translation>pulgones</translation>
  </message>
  <message>
   <source>phylloxerans</source>
   <comment>term</comment>
   <extracomment>Phylloxeridae</extracomment>
   <translation>filoxeras</translation>
  </message>
  <message>
   <source>whiteflies</source>
   <comment>term</comment>
   <extracomment>Aleyrodidae</extracomment>
   <translation>moscas blancas</translation>
  </message>
  <message>
   <source>psyllids</source>
   <comment>term</comment>
   <extracomment>Psylloidea</extracomment>
   <translation>psílidos</translation>
  </message>
  <message>
   <source>scale insects</source>
   <comment>term</comment>
   <extracomment>Coccoidea</extracomment>
   <translation>cochinillas y escamas</translation>
  </message>
  <message>
   <source>soft scales</source>
   <comment>term</comment>
   <extracomment>Coccidae</extracomment>
   <translation>escamas blandas</translation>
  </message>
  <message>
   <source>armoured scales</source>
   <comment>term</comment>
   <extracomment>Diaspididae</extracomment>
   <translation>escamas armadas</translation>
  </message>
  <message>
   <source>ground pearls</source>
   <comment>term</comment>
   <extracomment>Margarodidae</extracomment>
   <translation>perlas de tierra</translation>
  </message>
  <message>
   <source>mealybugs</source>
   <comment>term</comment>
   <extracomment>Pseudococcidae</extracomment>
   <translation>cochinillas harinosas</translation>
  </message>
  <message>
   <source>root mealybugs</source>
   <comment>term</comment>
   <extracomment>Rhizoecinae</extracomment>
   <translation>cochinillas de la raíz</translation>
  </message>
  <message>
   <source>thrips and allies</source>
   <comment>term</comment>
   <extracomment>Thysanoptera</extracomment>
   <translation>trips y afines</translation>
  </message>
  <message>
   <source>tube-tailed thrips</source>
   <comment>term</comment>
   <extracomment>Phlaeothripidae</extracomment>
   <translation>fleotrípidos</translation>
  </message>
  <message>
   <source>common thrips</source>
   <comment>term</comment>
   <extracomment>Thripidae</extracomment>
   <translation>trípidos</translation>
  </message>
  <message>
   <source>ants, bees, wasps and sawflies</source>
   <comment>term</comment>
   <extracomment>Hymenoptera</extracomment>
   <translation>hormigas, abejas, avispas y moscas de sierra</translation>
  </message>
  <message>
   <source>bees</source>
   <comment>term</comment>
   <extracomment>Anthophila</extracomment>
   <translation>abejas</translation>
  </message>
  <message>
   <source>sawflies</source>
   <comment>term</comment>
   <extracomment>Symphyta</extracomment>
   <translation>moscas de sierra</translation>
  </message>
  <message>
   <source>woodwasps</source>
   <comment>term</comment>
   <extracomment>Siricidae</extracomment>
   <translation>avispas de la madera</translation>
  </message>
  <message>
   <source>gall wasps</source>
   <comment>term</comment>
   <extracomment>Cynipidae</extracomment>
   <translation>avispas de las agallas</translation>
  </message>
  <message>
   <source>ants</source>
   <comment>term</comment>
   <extracomment>Formicidae</extracomment>
   <translation>hormigas</translation>
  </message>
  <message>
   <source>wasps</source>
   <comment>term</comment>
   <extracomment>Vespidae</extracomment>
   <translation>avispas</translation>
  </message>
  <message>
   <source>hornets</source>
   <comment>term</comment>
   <extracomment>Vespa</extracomment>
   <translation>avispones</translation>
  </message>
  <message>
   <source>grasshoppers and crickets</source>
   <comment>term</comment>
   <extracomment>Orthoptera</extracomment>
   <translation>saltamontes y grillos</translation>
  </message>
  <message>
   <source>grasshoppers</source>
   <comment>term</comment>
   <extracomment>Caelifera</extracomment>
   <translation>saltamontes</translation>
  </message>
  <message>
   <source>locusts and short-horned grasshoppers</source>
   <comment>term</comment>
   <extracomment>Acrididae</extracomment>
   <translation>langostas y saltamontes de antenas cortas</translation>
  </message>
  <message>
   <source>crickets and bush-crickets</source>
   <comment>term</comment>
   <extracomment>Ensifera</extracomment>
   <translation>grillos y saltamontes de antenas largas</translation>
  </message>
  <message>
   <source>mole crickets</source>
   <comment>term</comment>
   <extracomment>Gryllotalpidae</extracomment>
   <translation>grillos topo</translation>
  </message>
  <message>
   <source>cockroaches and termites</source>
   <comment>term</comment>
   <extracomment>Blattodea</extracomment>
   <translation>cucarachas y termitas</translation>
  </message>
  <message>
   <source>earwigs</source>
   <comment>term</comment>
   <extracomment>Dermaptera</extracomment>
   <translation>tijeretas</translation>
  </message>
  <message>
   <source>dragonflies and damselflies</source>
   <comment>term</comment>
   <extracomment>Odonata</extracomment>
   <translation>libélulas y caballitos del diablo</translation>
  </message>
  <message>
   <source>booklice and lice</source>
   <comment>term</comment>
   <extracomment>Psocodea</extracomment>
   <translation>psocópteros y piojos</translation>
  </message>
  <message>
   <source>arachnids</source>
   <comment>term</comment>
   <extracomment>Arachnida</extracomment>
   <translation>arácnidos</translation>
  </message>
  <message>
   <source>spiders</source>
   <comment>term</comment>
   <extracomment>Araneae</extracomment>
   <translation>arañas</translation>
  </message>
  <message>
   <source>mites</source>
   <comment>term</comment>
   <extracomment>Acari</extracomment>
   <translation>ácaros</translation>
  </message>
  <message>
   <source>gall mites</source>
   <comment>term</comment>
   <extracomment>Eriophyidae</extracomment>
   <translation>eriófidos</translation>
  </message>
  <message>
   <source>flat mites</source>
   <comment>term</comment>
   <extracomment>Tenuipalpidae</extracomment>
   <translation>ácaros planos</translation>
  </message>
  <message>
   <source>spider mites</source>
   <comment>term</comment>
   <extracomment>Tetranychidae</extracomment>
   <translation>arañas rojas</translation>
  </message>
  <message>
   <source>molluscs</source>
   <comment>term</comment>
   <extracomment>Mollusca</extracomment>
   <translation>moluscos</translation>
  </message>
  <message>
   <source>slugs and snails</source>
   <comment>term</comment>
   <extracomment>Gastropoda</extracomment>
   <translation>babosas y caracoles</translation>
  </message>
  <message>
   <source>land snails and slugs</source>
   <comment>term</comment>
   <extracomment>Stylommatophora</extracomment>
   <translation>caracoles y babosas terrestres</translation>
  </message>
  <message>
   <source>apple snails</source>
   <comment>term</comment>
   <extracomment>Pomacea</extracomment>
   <translation>caracoles manzana</translation>
  </message>
  <message>
   <source>nematodes</source>
   <comment>term</comment>
   <extracomment>Nematoda</extracomment>
   <translation>nematodos</translation>
  </message>
  <message>
   <source>cyst nematodes</source>
   <comment>term</comment>
   <extracomment>Heteroderidae</extracomment>
   <translation>nematodos del quiste</translation>
  </message>
  <message>
   <source>root-knot nematodes</source>
   <comment>term</comment>
   <extracomment>Meloidogyne</extracomment>
   <translation>nematodos agalladores</translation>
  </message>
  <message>
   <source>plants</source>
   <comment>term</comment>
   <extracomment>Plantae</extracomment>
   <translation>plantas</translation>
  </message>
  <message>
   <source>vascular plants</source>
   <comment>term</comment>
   <extracomment>Tracheophyta</extracomment>
   <translation>plantas vasculares</translation>
  </message>
  <message>
   <source>monocots</source>
   <comment>term</comment>
   <extracomment>Liliopsida</extracomment>
   <translation>monocotiledóneas</translation>
  </message>
  <message>
   <source>grasses</source>
   <comment>term</comment>
   <extracomment>Poaceae</extracomment>
   <translation>gramíneas</translation>
  </message>
  <message>
   <source>dicots</source>
   <comment>term</comment>
   <extracomment>Magnoliopsida</extracomment>
   <translation>dicotiledóneas</translation>
  </message>
  <message>
   <source>daisy family</source>
   <comment>term</comment>
   <extracomment>Asteraceae</extracomment>
   <translation>compuestas</translation>
  </message>
  <message>
   <source>parthenium weeds</source>
   <comment>term</comment>
   <extracomment>Parthenium</extracomment>
   <translation>Parthenium</translation>
  </message>
  <message>
   <source>cabbage family</source>
   <comment>term</comment>
   <extracomment>Brassicaceae</extracomment>
   <translation>crucíferas</translation>
  </message>
  <message>
   <source>amaranth family</source>
   <comment>term</comment>
   <extracomment>Amaranthaceae</extracomment>
   <translation>amarantáceas</translation>
  </message>
  <message>
   <source>pink family</source>
   <comment>term</comment>
   <extracomment>Caryophyllaceae</extracomment>
   <translation>cariofiláceas</translation>
  </message>
  <message>
   <source>legumes</source>
   <comment>term</comment>
   <extracomment>Fabaceae</extracomment>
   <translation>leguminosas</translation>
  </message>
  <message>
   <source>palo verdes</source>
   <comment>term</comment>
   <extracomment>Parkinsonia</extracomment>
   <translation>palos verdes</translation>
  </message>
  <message>
   <source>dogbane family</source>
   <comment>term</comment>
   <extracomment>Apocynaceae</extracomment>
   <translation>apocináceas</translation>
  </message>
  <message>
   <source>bedstraw family</source>
   <comment>term</comment>
   <extracomment>Rubiaceae</extracomment>
   <translation>rubiáceas</translation>
  </message>
  <message>
   <source>cranesbill family</source>
   <comment>term</comment>
   <extracomment>Geraniaceae</extracomment>
   <translation>geraniáceas</translation>
  </message>
  <message>
   <source>broomrape family</source>
   <comment>term</comment>
   <extracomment>Orobanchaceae</extracomment>
   <translation>orobancáceas</translation>
  </message>
  <message>
   <source>witchweeds</source>
   <comment>term</comment>
   <extracomment>Striga</extracomment>
   <translation>hierbas bruja</translation>
  </message>
  <message>
   <source>verbena family</source>
   <comment>term</comment>
   <extracomment>Verbenaceae</extracomment>
   <translation>verbenáceas</translation>
  </message>
  <message>
   <source>lantanas</source>
   <comment>term</comment>
   <extracomment>Lantana</extracomment>
   <translation>lantanas</translation>
  </message>
  <message>
   <source>snake weed</source>
   <comment>term</comment>
   <extracomment>Stachytarpheta</extracomment>
   <translation>Stachytarpheta</translation>
  </message>
  <message>
   <source>buckthorn family</source>
   <comment>term</comment>
   <extracomment>Rhamnaceae</extracomment>
   <translation>ramnáceas</translation>
  </message>
  <message>
   <source>fungi</source>
   <comment>term</comment>
   <extracomment>Fungi</extracomment>
   <translation>hongos</translation>
  </message>
  <message>
   <source>sac fungi</source>
   <comment>term</comment>
   <extracomment>Ascomycota</extracomment>
   <translation>ascomicetos</translation>
  </message>
  <message>
   <source>powdery mildews</source>
   <comment>term</comment>
   <extracomment>Erysiphaceae</extracomment>
   <translation>oídios</translation>
  </message>
  <message>
   <source>anthracnose fungi</source>
   <comment>term</comment>
   <extracomment>Colletotrichum</extracomment>
   <translation>hongos de la antracnosis</translation>
  </message>
  <message>
   <source>rust fungi</source>
   <comment>term</comment>
   <extracomment>Pucciniales</extracomment>
   <translation>royas</translation>
  </message>
  <message>
   <source>water moulds and allies</source>
   <comment>term</comment>
   <extracomment>Chromista</extracomment>
   <translation>oomicetos y afines</translation>
  </message>
  <message>
   <source>water moulds</source>
   <comment>term</comment>
   <extracomment>Oomycota</extracomment>
   <translation>oomicetos</translation>
  </message>
  <message>
   <source>bacteria</source>
   <comment>term</comment>
   <extracomment>Bacteria</extracomment>
   <translation>bacterias</translation>
  </message>
  <message>
   <source>huanglongbing and related bacteria</source>
   <comment>term</comment>
   <extracomment>Liberibacter</extracomment>
   <translation>bacterias del huanglongbing y afines</translation>
  </message>
  <message>
   <source>viruses</source>
   <comment>term</comment>
   <extracomment>Viruses</extracomment>
   <translation>virus</translation>
  </message>
  <message>
   <source>crickets</source>
   <comment>term</comment>
   <extracomment>Gryllidae</extracomment>
   <translation>grillos</translation>
  </message>
  <message>
   <source>bush-crickets</source>
   <comment>term</comment>
   <extracomment>Tettigoniidae</extracomment>
   <translation>tetigónidos</translation>
  </message>
  <message>
   <source>sword-tail and ground crickets</source>
   <comment>term</comment>
   <extracomment>Trigonidiidae</extracomment>
   <translation>trigonídidos</translation>
  </message>
  <message>
   <source>tree crickets</source>
   <comment>term</comment>
   <extracomment>Oecanthidae</extracomment>
   <translation>grillos de árbol</translation>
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
   <translation>Agrotis exclamationis</translation>
  </message>
  <message>
   <source>black cutworm</source>
   <comment>term</comment>
   <extracomment>Agrotis ipsilon</extracomment>
   <translation>gusano cortador grasiento</translation>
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
   <translation>gusano gris</translation>
  </message>
  <message>
   <source>copper underwing</source>
   <comment>term</comment>
   <extracomment>Amphipyra pyramidea</extracomment>
   <translation>Amphipyra pyramidea</translation>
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
   <translation>plusia gamma</translation>
  </message>
  <message>
   <source>flame moth</source>
   <comment>term</comment>
   <extracomment>Axylia putris</extracomment>
   <translation>Axylia putris</translation>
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
   <translation>Chrysodeixis eriosoma</translation>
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
   <translation>Helicoverpa armigera</translation>
  </message>
  <message>
   <source>corn earworm</source>
   <comment>term</comment>
   <extracomment>Helicoverpa zea</extracomment>
   <translation>gusano elotero</translation>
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
   <translation>noctua de la col</translation>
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
   <translation>gusano soldado oriental</translation>
  </message>
  <message>
   <source>true armyworm</source>
   <comment>term</comment>
   <extracomment>Mythimna unipuncta</extracomment>
   <translation>gusano soldado verdadero</translation>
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
   <translation>Noctua pronuba</translation>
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
   <translation>gusano soldado sureño</translation>
  </message>
  <message>
   <source>beet armyworm</source>
   <comment>term</comment>
   <extracomment>Spodoptera exigua</extracomment>
   <translation>rosquilla verde</translation>
  </message>
  <message>
   <source>fall armyworm</source>
   <comment>term</comment>
   <extracomment>Spodoptera frugiperda</extracomment>
   <translation>gusano cogollero</translation>
  </message>
  <message>
   <source>African cotton leafworm</source>
   <comment>term</comment>
   <extracomment>Spodoptera littoralis</extracomment>
   <translation>rosquilla negra</translation>
  </message>
  <message>
   <source>taro caterpillar</source>
   <comment>term</comment>
   <extracomment>Spodoptera litura</extracomment>
   <translation>gusano oriental de la hoja</translation>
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
   <translation>Trachea atriplicis</translation>
  </message>
  <message>
   <source>cabbage looper</source>
   <comment>term</comment>
   <extracomment>Trichoplusia ni</extracomment>
   <translation>falso medidor de la col</translation>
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
   <translation>Xestia c-nigrum</translation>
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
   <translation>polilla del abedul</translation>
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
   <translation>Geometra papilionaria</translation>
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
   <translation>falena invernal</translation>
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
   <translation>gitana</translation>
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
   <translation>Hyphantria cunea</translation>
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
   <translation>Calliteara pudibunda</translation>
  </message>
  <message>
   <source>spongy moth</source>
   <comment>term</comment>
   <extracomment>Lymantria dispar</extracomment>
   <translation>lagarta peluda</translation>
  </message>
  <message>
   <source>rosy spongy moth</source>
   <comment>term</comment>
   <extracomment>Lymantria mathura</extracomment>
   <translation>Lymantria mathura</translation>
  </message>
  <message>
   <source>nun moth</source>
   <comment>term</comment>
   <extracomment>Lymantria monacha</extracomment>
   <translation>mariposa monja</translation>
  </message>
  <message>
   <source>red underwing</source>
   <comment>term</comment>
   <extracomment>Catocala nupta</extracomment>
   <translation>Catocala nupta</translation>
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
   <translation>pájaro luna</translation>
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
   <translation>Stauropus fagi</translation>
  </message>
  <message>
   <source>pine processionary</source>
   <comment>term</comment>
   <extracomment>Thaumetopoea pityocampa</extracomment>
   <translation>procesionaria del pino</translation>
  </message>
  <message>
   <source>oak processionary</source>
   <comment>term</comment>
   <extracomment>Thaumetopoea processionea</extracomment>
   <translation>procesionaria del roble</translation>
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
   <translation>Thyatira batis</translation>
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
   <translation>esfinge morada</translation>
  </message>
  <message>
   <source>small elephant hawk-moth</source>
   <comment>term</comment>
   <extracomment>Deilephila porcellus</extracomment>
   <translation>esfinge morada menor</translation>
  </message>
  <message>
   <source>poplar hawk-moth</source>
   <comment>term</comment>
   <extracomment>Laothoe populi</extracomment>
   <translation>esfinge del chopo</translation>
  </message>
  <message>
   <source>tau emperor</source>
   <comment>term</comment>
   <extracomment>Aglia tau</extracomment>
   <translation>cuatrotés</translation>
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
   <translation>Dendrolimus sibiricus</translation>
  </message>
  <message>
   <source>striped rice stem borer</source>
   <comment>term</comment>
   <extracomment>Chilo suppressalis</extracomment>
   <translation>barrenador del arroz</translation>
  </message>
  <message>
   <source>rice leaf roller</source>
   <comment>term</comment>
   <extracomment>Cnaphalocrocis medinalis</extracomment>
   <translation>enrollador de la hoja del arroz</translation>
  </message>
  <message>
   <source>box tree moth</source>
   <comment>term</comment>
   <extracomment>Cydalima perspectalis</extracomment>
   <translation>polilla del boj</translation>
  </message>
  <message>
   <source>cabbage webworm</source>
   <comment>term</comment>
   <extracomment>Hellula undalis</extracomment>
   <translation>Hellula undalis</translation>
  </message>
  <message>
   <source>eggplant fruit and shoot borer</source>
   <comment>term</comment>
   <extracomment>Leucinodes orbonalis</extracomment>
   <translation>barrenador del fruto de la berenjena</translation>
  </message>
  <message>
   <source>tomato fruit borer</source>
   <comment>term</comment>
   <extracomment>Neoleucinodes elegantalis</extracomment>
   <translation>perforador del fruto del tomate</translation>
  </message>
  <message>
   <source>European corn borer</source>
   <comment>term</comment>
   <extracomment>Ostrinia nubilalis</extracomment>
   <translation>barrenador europeo del maíz</translation>
  </message>
  <message>
   <source>yellow rice stem borer</source>
   <comment>term</comment>
   <extracomment>Scirpophaga incertulas</extracomment>
   <translation>barrenador amarillo del arroz</translation>
  </message>
  <message>
   <source>pear fruit moth</source>
   <comment>term</comment>
   <extracomment>Acrobasis pyrivorella</extracomment>
   <translation>Acrobasis pyrivorella</translation>
  </message>
  <message>
   <source>Mediterranean flour moth</source>
   <comment>term</comment>
   <extracomment>Ephestia kuehniella</extracomment>
   <translation>polilla mediterránea de la harina</translation>
  </message>
  <message>
   <source>Indian meal moth</source>
   <comment>term</comment>
   <extracomment>Plodia interpunctella</extracomment>
   <translation>polilla india de la harina</translation>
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
   <translation>Choristoneura fumiferana</translation>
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
   <translation>Choristoneura rosaceana</translation>
  </message>
  <message>
   <source>codling moth</source>
   <comment>term</comment>
   <extracomment>Cydia pomonella</extracomment>
   <translation>carpocapsa</translation>
  </message>
  <message>
   <source>light brown apple moth</source>
   <comment>term</comment>
   <extracomment>Epiphyas postvittana</extracomment>
   <translation>polilla marrón de la manzana</translation>
  </message>
  <message>
   <source>Manchurian fruit moth</source>
   <comment>term</comment>
   <extracomment>Grapholita inopinata</extracomment>
   <translation>Grapholita inopinata</translation>
  </message>
  <message>
   <source>oriental fruit moth</source>
   <comment>term</comment>
   <extracomment>Grapholita molesta</extracomment>
   <translation>polilla oriental de la fruta</translation>
  </message>
  <message>
   <source>cherry fruitworm</source>
   <comment>term</comment>
   <extracomment>Grapholita packardi</extracomment>
   <translation>Grapholita packardi</translation>
  </message>
  <message>
   <source>lesser appleworm</source>
   <comment>term</comment>
   <extracomment>Grapholita prunivora</extracomment>
   <translation>Grapholita prunivora</translation>
  </message>
  <message>
   <source>European grapevine moth</source>
   <comment>term</comment>
   <extracomment>Lobesia botrana</extracomment>
   <translation>polilla del racimo de la vid</translation>
  </message>
  <message>
   <source>false codling moth</source>
   <comment>term</comment>
   <extracomment>Thaumatotibia leucotreta</extracomment>
   <translation>falsa polilla de la manzana</translation>
  </message>
  <message>
   <source>peach fruit moth</source>
   <comment>term</comment>
   <extracomment>Carposina sasakii</extracomment>
   <translation>Carposina sasakii</translation>
  </message>
  <message>
   <source>tomato pinworm</source>
   <comment>term</comment>
   <extracomment>Keiferia lycopersicella</extracomment>
   <translation>gusano alfiler del tomate</translation>
  </message>
  <message>
   <source>South American tomato moth</source>
   <comment>term</comment>
   <extracomment>Phthorimaea absoluta</extracomment>
   <translation>polilla del tomate</translation>
  </message>
  <message>
   <source>potato tuber moth</source>
   <comment>term</comment>
   <extracomment>Phthorimaea operculella</extracomment>
   <translation>polilla de la papa</translation>
  </message>
  <message>
   <source>Guatemalan potato moth</source>
   <comment>term</comment>
   <extracomment>Tecia solanivora</extracomment>
   <translation>polilla guatemalteca de la papa</translation>
  </message>
  <message>
   <source>diamondback moth</source>
   <comment>term</comment>
   <extracomment>Plutella xylostella</extracomment>
   <translation>polilla dorso de diamante</translation>
  </message>
  <message>
   <source>coffee leaf miner moth</source>
   <comment>term</comment>
   <extracomment>Leucoptera coffeella</extracomment>
   <translation>minador de la hoja del cafeto</translation>
  </message>
  <message>
   <source>large white</source>
   <comment>term</comment>
   <extracomment>Pieris brassicae</extracomment>
   <translation>mariposa de la col</translation>
  </message>
  <message>
   <source>small white</source>
   <comment>term</comment>
   <extracomment>Pieris rapae</extracomment>
   <translation>blanquita de la col</translation>
  </message>
  <message>
   <source>harlequin ladybird</source>
   <comment>term</comment>
   <extracomment>Harmonia axyridis</extracomment>
   <translation>mariquita asiática</translation>
  </message>
  <message>
   <source>oriental beetle</source>
   <comment>term</comment>
   <extracomment>Exomala orientalis</extracomment>
   <translation>escarabajo oriental</translation>
  </message>
  <message>
   <source>cockchafer</source>
   <comment>term</comment>
   <extracomment>Melolontha melolontha</extracomment>
   <translation>escarabajo sanjuanero</translation>
  </message>
  <message>
   <source>coconut rhinoceros beetle</source>
   <comment>term</comment>
   <extracomment>Oryctes rhinoceros</extracomment>
   <translation>escarabajo rinoceronte del cocotero</translation>
  </message>
  <message>
   <source>garden chafer</source>
   <comment>term</comment>
   <extracomment>Phyllopertha horticola</extracomment>
   <translation>Phyllopertha horticola</translation>
  </message>
  <message>
   <source>Japanese beetle</source>
   <comment>term</comment>
   <extracomment>Popillia japonica</extracomment>
   <translation>escarabajo japonés</translation>
  </message>
  <message>
   <source>bronze birch borer</source>
   <comment>term</comment>
   <extracomment>Agrilus anxius</extracomment>
   <translation>barrenador bronceado del abedul</translation>
  </message>
  <message>
   <source>emerald ash borer</source>
   <comment>term</comment>
   <extracomment>Agrilus planipennis</extracomment>
   <translation>barrenador esmeralda del fresno</translation>
  </message>
  <message>
   <source>citrus longhorn beetle</source>
   <comment>term</comment>
   <extracomment>Anoplophora chinensis</extracomment>
   <translation>longicornio de los cítricos</translation>
  </message>
  <message>
   <source>Asian longhorn beetle</source>
   <comment>term</comment>
   <extracomment>Anoplophora glabripennis</extracomment>
   <translation>escarabajo asiático de cuernos largos</translation>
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
   <translation>Apriona germari</translation>
  </message>
  <message>
   <source>red-necked longhorn beetle</source>
   <comment>term</comment>
   <extracomment>Aromia bungii</extracomment>
   <translation>longicornio de cuello rojo</translation>
  </message>
  <message>
   <source>musk beetle</source>
   <comment>term</comment>
   <extracomment>Aromia moschata</extracomment>
   <translation>escarabajo almizclero</translation>
  </message>
  <message>
   <source>house longhorn beetle</source>
   <comment>term</comment>
   <extracomment>Hylotrupes bajulus</extracomment>
   <translation>carcoma grande</translation>
  </message>
  <message>
   <source>oak longhorn beetle</source>
   <comment>term</comment>
   <extracomment>Massicus raddei</extracomment>
   <translation>Massicus raddei</translation>
  </message>
  <message>
   <source>Japanese pine sawyer</source>
   <comment>term</comment>
   <extracomment>Monochamus alternatus</extracomment>
   <translation>Monochamus alternatus</translation>
  </message>
  <message>
   <source>pine sawyer</source>
   <comment>term</comment>
   <extracomment>Monochamus galloprovincialis</extracomment>
   <translation>Monochamus galloprovincialis</translation>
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
   <translation>Trichoferus campestris</translation>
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
   <translation>gorgojo del caupí</translation>
  </message>
  <message>
   <source>northern corn rootworm</source>
   <comment>term</comment>
   <extracomment>Diabrotica barberi</extracomment>
   <translation>gusano norteño de la raíz del maíz</translation>
  </message>
  <message>
   <source>spotted cucumber beetle</source>
   <comment>term</comment>
   <extracomment>Diabrotica undecimpunctata howardi</extracomment>
   <translation>escarabajo manchado del pepino</translation>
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
   <translation>gusano occidental de la raíz del maíz</translation>
  </message>
  <message>
   <source>Mexican corn rootworm</source>
   <comment>term</comment>
   <extracomment>Diabrotica virgifera zeae</extracomment>
   <translation>gusano mexicano de la raíz del maíz</translation>
  </message>
  <message>
   <source>Colorado potato beetle</source>
   <comment>term</comment>
   <extracomment>Leptinotarsa decemlineata</extracomment>
   <translation>escarabajo de la papa</translation>
  </message>
  <message>
   <source>khapra beetle</source>
   <comment>term</comment>
   <extracomment>Trogoderma granarium</extracomment>
   <translation>gorgojo khapra</translation>
  </message>
  <message>
   <source>warehouse beetle</source>
   <comment>term</comment>
   <extracomment>Trogoderma variabile</extracomment>
   <translation>Trogoderma variabile</translation>
  </message>
  <message>
   <source>larger grain borer</source>
   <comment>term</comment>
   <extracomment>Prostephanus truncatus</extracomment>
   <translation>barrenador mayor de los granos</translation>
  </message>
  <message>
   <source>lesser grain borer</source>
   <comment>term</comment>
   <extracomment>Rhyzopertha dominica</extracomment>
   <translation>barrenador menor de los granos</translation>
  </message>
  <message>
   <source>red flour beetle</source>
   <comment>term</comment>
   <extracomment>Tribolium castaneum</extracomment>
   <translation>gorgojo castaño de la harina</translation>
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
   <translation>picudo del camote</translation>
  </message>
  <message>
   <source>great spruce bark beetle</source>
   <comment>term</comment>
   <extracomment>Dendroctonus micans</extracomment>
   <translation>Dendroctonus micans</translation>
  </message>
  <message>
   <source>mountain pine beetle</source>
   <comment>term</comment>
   <extracomment>Dendroctonus ponderosae</extracomment>
   <translation>escarabajo del pino de montaña</translation>
  </message>
  <message>
   <source>tea shot-hole borer</source>
   <comment>term</comment>
   <extracomment>Euwallacea fornicatus</extracomment>
   <translation>Euwallacea fornicatus</translation>
  </message>
  <message>
   <source>coffee berry borer</source>
   <comment>term</comment>
   <extracomment>Hypothenemus hampei</extracomment>
   <translation>broca del café</translation>
  </message>
  <message>
   <source>European spruce bark beetle</source>
   <comment>term</comment>
   <extracomment>Ips typographus</extracomment>
   <translation>escarabajo tipógrafo</translation>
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
   <translation>Polygraphus proximus</translation>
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
   <translation>picudo del chile</translation>
  </message>
  <message>
   <source>boll weevil</source>
   <comment>term</comment>
   <extracomment>Anthonomus grandis</extracomment>
   <translation>picudo del algodonero</translation>
  </message>
  <message>
   <source>apple curculio</source>
   <comment>term</comment>
   <extracomment>Anthonomus quadrigibbus</extracomment>
   <translation>Anthonomus quadrigibbus</translation>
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
   <translation>Naupactus leucoloma</translation>
  </message>
  <message>
   <source>black vine weevil</source>
   <comment>term</comment>
   <extracomment>Otiorhynchus sulcatus</extracomment>
   <translation>gorgojo negro de la vid</translation>
  </message>
  <message>
   <source>Argentine stem weevil</source>
   <comment>term</comment>
   <extracomment>Listronotus bonariensis</extracomment>
   <translation>gorgojo argentino del tallo</translation>
  </message>
  <message>
   <source>mango seed weevil</source>
   <comment>term</comment>
   <extracomment>Sternochetus mangiferae</extracomment>
   <translation>gorgojo de la semilla del mango</translation>
  </message>
  <message>
   <source>plum curculio</source>
   <comment>term</comment>
   <extracomment>Conotrachelus nenuphar</extracomment>
   <translation>picudo del ciruelo</translation>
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
   <translation>Pissodes strobi</translation>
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
   <translation>picudo rojo de las palmeras</translation>
  </message>
  <message>
   <source>South American palm weevil</source>
   <comment>term</comment>
   <extracomment>Rhynchophorus palmarum</extracomment>
   <translation>picudo negro de las palmas</translation>
  </message>
  <message>
   <source>granary weevil</source>
   <comment>term</comment>
   <extracomment>Sitophilus granarius</extracomment>
   <translation>gorgojo del trigo</translation>
  </message>
  <message>
   <source>rice weevil</source>
   <comment>term</comment>
   <extracomment>Sitophilus oryzae</extracomment>
   <translation>gorgojo del arroz</translation>
  </message>
  <message>
   <source>maize weevil</source>
   <comment>term</comment>
   <extracomment>Sitophilus zeamais</extracomment>
   <translation>gorgojo del maíz</translation>
  </message>
  <message>
   <source>spotted-wing drosophila</source>
   <comment>term</comment>
   <extracomment>Drosophila suzukii</extracomment>
   <translation>drosófila de alas manchadas</translation>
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
   <translation>mosquilla de los brotes</translation>
  </message>
  <message>
   <source>pea leaf miner</source>
   <comment>term</comment>
   <extracomment>Liriomyza huidobrensis</extracomment>
   <translation>mosca minadora sudamericana</translation>
  </message>
  <message>
   <source>vegetable leaf miner</source>
   <comment>term</comment>
   <extracomment>Liriomyza sativae</extracomment>
   <translation>minador de las hortalizas</translation>
  </message>
  <message>
   <source>American serpentine leaf miner</source>
   <comment>term</comment>
   <extracomment>Liriomyza trifolii</extracomment>
   <translation>minador americano</translation>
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
   <translation>mosca sudamericana de la fruta</translation>
  </message>
  <message>
   <source>Mexican fruit fly</source>
   <comment>term</comment>
   <extracomment>Anastrepha ludens</extracomment>
   <translation>mosca mexicana de la fruta</translation>
  </message>
  <message>
   <source>West Indian fruit fly</source>
   <comment>term</comment>
   <extracomment>Anastrepha obliqua</extracomment>
   <translation>mosca de las Indias Occidentales</translation>
  </message>
  <message>
   <source>Caribbean fruit fly</source>
   <comment>term</comment>
   <extracomment>Anastrepha suspensa</extracomment>
   <translation>mosca del Caribe</translation>
  </message>
  <message>
   <source>carambola fruit fly</source>
   <comment>term</comment>
   <extracomment>Bactrocera carambolae</extracomment>
   <translation>mosca de la carambola</translation>
  </message>
  <message>
   <source>guava fruit fly</source>
   <comment>term</comment>
   <extracomment>Bactrocera correcta</extracomment>
   <translation>Bactrocera correcta</translation>
  </message>
  <message>
   <source>oriental fruit fly</source>
   <comment>term</comment>
   <extracomment>Bactrocera dorsalis</extracomment>
   <translation>mosca oriental de la fruta</translation>
  </message>
  <message>
   <source>solanum fruit fly</source>
   <comment>term</comment>
   <extracomment>Bactrocera latifrons</extracomment>
   <translation>Bactrocera latifrons</translation>
  </message>
  <message>
   <source>olive fruit fly</source>
   <comment>term</comment>
   <extracomment>Bactrocera oleae</extracomment>
   <translation>mosca del olivo</translation>
  </message>
  <message>
   <source>Fijian fruit fly</source>
   <comment>term</comment>
   <extracomment>Bactrocera passiflorae</extracomment>
   <translation>Bactrocera passiflorae</translation>
  </message>
  <message>
   <source>Queensland fruit fly</source>
   <comment>term</comment>
   <extracomment>Bactrocera tryoni</extracomment>
   <translation>mosca de la fruta de Queensland</translation>
  </message>
  <message>
   <source>breadfruit fly</source>
   <comment>term</comment>
   <extracomment>Bactrocera umbrosa</extracomment>
   <translation>Bactrocera umbrosa</translation>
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
   <translation>mosca del melocotón</translation>
  </message>
  <message>
   <source>Mediterranean fruit fly</source>
   <comment>term</comment>
   <extracomment>Ceratitis capitata</extracomment>
   <translation>mosca del Mediterráneo</translation>
  </message>
  <message>
   <source>mango fruit fly</source>
   <comment>term</comment>
   <extracomment>Ceratitis cosyra</extracomment>
   <translation>mosca del mango</translation>
  </message>
  <message>
   <source>Natal fruit fly</source>
   <comment>term</comment>
   <extracomment>Ceratitis rosa</extracomment>
   <translation>mosca de la fruta de Natal</translation>
  </message>
  <message>
   <source>lesser pumpkin fly</source>
   <comment>term</comment>
   <extracomment>Dacus ciliatus</extracomment>
   <translation>Dacus ciliatus</translation>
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
   <translation>Procecidochares utilis</translation>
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
   <translation>Rhagoletis batava</translation>
  </message>
  <message>
   <source>European cherry fruit fly</source>
   <comment>term</comment>
   <extracomment>Rhagoletis cerasi</extracomment>
   <translation>mosca de la cereza</translation>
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
   <translation>mosca de la nuez</translation>
  </message>
  <message>
   <source>blueberry maggot</source>
   <comment>term</comment>
   <extracomment>Rhagoletis mendax</extracomment>
   <translation>mosca del arándano</translation>
  </message>
  <message>
   <source>apple maggot</source>
   <comment>term</comment>
   <extracomment>Rhagoletis pomonella</extracomment>
   <translation>mosca de la manzana</translation>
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
   <translation>mosca del melón</translation>
  </message>
  <message>
   <source>brown marmorated stink bug</source>
   <comment>term</comment>
   <extracomment>Halyomorpha halys</extracomment>
   <translation>chinche marrón marmoleada</translation>
  </message>
  <message>
   <source>southern green stink bug</source>
   <comment>term</comment>
   <extracomment>Nezara viridula</extracomment>
   <translation>chinche verde</translation>
  </message>
  <message>
   <source>oak lace bug</source>
   <comment>term</comment>
   <extracomment>Corythucha arcuata</extracomment>
   <translation>chinche de encaje del roble</translation>
  </message>
  <message>
   <source>glassy-winged sharpshooter</source>
   <comment>term</comment>
   <extracomment>Homalodisca vitripennis</extracomment>
   <translation>chicharrita de alas cristalinas</translation>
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
   <translation>cigarrilla espumadora</translation>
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
   <translation>chicharrita parda del arroz</translation>
  </message>
  <message>
   <source>spotted lanternfly</source>
   <comment>term</comment>
   <extracomment>Lycorma delicatula</extracomment>
   <translation>mosca linterna manchada</translation>
  </message>
  <message>
   <source>cotton aphid</source>
   <comment>term</comment>
   <extracomment>Aphis gossypii</extracomment>
   <translation>pulgón del algodón</translation>
  </message>
  <message>
   <source>green peach aphid</source>
   <comment>term</comment>
   <extracomment>Myzus persicae</extracomment>
   <translation>pulgón verde del melocotonero</translation>
  </message>
  <message>
   <source>greenbug</source>
   <comment>term</comment>
   <extracomment>Schizaphis graminum</extracomment>
   <translation>pulgón verde de los cereales</translation>
  </message>
  <message>
   <source>brown citrus aphid</source>
   <comment>term</comment>
   <extracomment>Toxoptera citricida</extracomment>
   <translation>pulgón pardo de los cítricos</translation>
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
   <translation>filoxera de la vid</translation>
  </message>
  <message>
   <source>orange spiny whitefly</source>
   <comment>term</comment>
   <extracomment>Aleurocanthus spiniferus</extracomment>
   <translation>mosca blanca espinosa de los cítricos</translation>
  </message>
  <message>
   <source>citrus blackfly</source>
   <comment>term</comment>
   <extracomment>Aleurocanthus woglumi</extracomment>
   <translation>mosca prieta de los cítricos</translation>
  </message>
  <message>
   <source>tobacco whitefly</source>
   <comment>term</comment>
   <extracomment>Bemisia tabaci</extracomment>
   <translation>mosca blanca del tabaco</translation>
  </message>
  <message>
   <source>glasshouse whitefly</source>
   <comment>term</comment>
   <extracomment>Trialeurodes vaporariorum</extracomment>
   <translation>mosca blanca de los invernaderos</translation>
  </message>
  <message>
   <source>Asian citrus psyllid</source>
   <comment>term</comment>
   <extracomment>Diaphorina citri</extracomment>
   <translation>psílido asiático de los cítricos</translation>
  </message>
  <message>
   <source>potato psyllid</source>
   <comment>term</comment>
   <extracomment>Bactericera cockerelli</extracomment>
   <translation>psílido de la papa</translation>
  </message>
  <message>
   <source>African citrus psyllid</source>
   <comment>term</comment>
   <extracomment>Trioza erytreae</extracomment>
   <translation>psílido africano de los cítricos</translation>
  </message>
  <message>
   <source>San José scale</source>
   <comment>term</comment>
   <extracomment>Comstockaspis perniciosa</extracomment>
   <translation>piojo de San José</translation>
  </message>
  <message>
   <source>Japanese maple scale</source>
   <comment>term</comment>
   <extracomment>Lopholeucaspis japonica</extracomment>
   <translation>Lopholeucaspis japonica</translation>
  </message>
  <message>
   <source>citrus snow scale</source>
   <comment>term</comment>
   <extracomment>Unaspis citri</extracomment>
   <translation>escama de nieve de los cítricos</translation>
  </message>
  <message>
   <source>pink hibiscus mealybug</source>
   <comment>term</comment>
   <extracomment>Maconellicoccus hirsutus</extracomment>
   <translation>cochinilla rosada del hibisco</translation>
  </message>
  <message>
   <source>citrus mealybug</source>
   <comment>term</comment>
   <extracomment>Planococcus citri</extracomment>
   <translation>cochinilla harinosa de los cítricos</translation>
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
   <translation>trips occidental de las flores</translation>
  </message>
  <message>
   <source>South African citrus thrips</source>
   <comment>term</comment>
   <extracomment>Scirtothrips aurantii</extracomment>
   <translation>trips sudafricano de los cítricos</translation>
  </message>
  <message>
   <source>California citrus thrips</source>
   <comment>term</comment>
   <extracomment>Scirtothrips citri</extracomment>
   <translation>trips californiano de los cítricos</translation>
  </message>
  <message>
   <source>chilli thrips</source>
   <comment>term</comment>
   <extracomment>Scirtothrips dorsalis</extracomment>
   <translation>trips del chile</translation>
  </message>
  <message>
   <source>melon thrips</source>
   <comment>term</comment>
   <extracomment>Thrips palmi</extracomment>
   <translation>trips del melón</translation>
  </message>
  <message>
   <source>onion thrips</source>
   <comment>term</comment>
   <extracomment>Thrips tabaci</extracomment>
   <translation>trips de la cebolla</translation>
  </message>
  <message>
   <source>western honey bee</source>
   <comment>term</comment>
   <extracomment>Apis mellifera</extracomment>
   <translation>abeja melífera</translation>
  </message>
  <message>
   <source>sirex woodwasp</source>
   <comment>term</comment>
   <extracomment>Sirex noctilio</extracomment>
   <translation>avispa de la madera del pino</translation>
  </message>
  <message>
   <source>chestnut gall wasp</source>
   <comment>term</comment>
   <extracomment>Dryocosmus kuriphilus</extracomment>
   <translation>avispilla del castaño</translation>
  </message>
  <message>
   <source>red imported fire ant</source>
   <comment>term</comment>
   <extracomment>Solenopsis invicta</extracomment>
   <translation>hormiga roja de fuego</translation>
  </message>
  <message>
   <source>little fire ant</source>
   <comment>term</comment>
   <extracomment>Wasmannia auropunctata</extracomment>
   <translation>pequeña hormiga de fuego</translation>
  </message>
  <message>
   <source>European hornet</source>
   <comment>term</comment>
   <extracomment>Vespa crabro</extracomment>
   <translation>avispón europeo</translation>
  </message>
  <message>
   <source>northern giant hornet</source>
   <comment>term</comment>
   <extracomment>Vespa mandarinia</extracomment>
   <translation>avispón gigante asiático</translation>
  </message>
  <message>
   <source>yellow-legged hornet</source>
   <comment>term</comment>
   <extracomment>Vespa velutina</extracomment>
   <translation>avispa asiática</translation>
  </message>
  <message>
   <source>desert locust</source>
   <comment>term</comment>
   <extracomment>Schistocerca gregaria</extracomment>
   <translation>langosta del desierto</translation>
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
   <translation>araña roja del tomate</translation>
  </message>
  <message>
   <source>two-spotted spider mite</source>
   <comment>term</comment>
   <extracomment>Tetranychus urticae</extracomment>
   <translation>araña roja de dos manchas</translation>
  </message>
  <message>
   <source>giant African snail</source>
   <comment>term</comment>
   <extracomment>Lissachatina fulica</extracomment>
   <translation>caracol gigante africano</translation>
  </message>
  <message>
   <source>pine wood nematode</source>
   <comment>term</comment>
   <extracomment>Bursaphelenchus xylophilus</extracomment>
   <translation>nematodo de la madera del pino</translation>
  </message>
  <message>
   <source>white potato cyst nematode</source>
   <comment>term</comment>
   <extracomment>Globodera pallida</extracomment>
   <translation>nematodo blanco del quiste de la papa</translation>
  </message>
  <message>
   <source>golden potato cyst nematode</source>
   <comment>term</comment>
   <extracomment>Globodera rostochiensis</extracomment>
   <translation>nematodo dorado de la papa</translation>
  </message>
  <message>
   <source>black-grass</source>
   <comment>term</comment>
   <extracomment>Alopecurus myosuroides</extracomment>
   <translation>cola de zorra</translation>
  </message>
  <message>
   <source>loose silky-bent</source>
   <comment>term</comment>
   <extracomment>Apera spica-venti</extracomment>
   <translation>Apera spica-venti</translation>
  </message>
  <message>
   <source>common wheat</source>
   <comment>term</comment>
   <extracomment>Triticum aestivum</extracomment>
   <translation>trigo común</translation>
  </message>
  <message>
   <source>common ragweed</source>
   <comment>term</comment>
   <extracomment>Ambrosia artemisiifolia</extracomment>
   <translation>ambrosía común</translation>
  </message>
  <message>
   <source>Siam weed</source>
   <comment>term</comment>
   <extracomment>Chromolaena odorata</extracomment>
   <translation>Chromolaena odorata</translation>
  </message>
  <message>
   <source>parthenium weed</source>
   <comment>term</comment>
   <extracomment>Parthenium hysterophorus</extracomment>
   <translation>falsa altamisa</translation>
  </message>
  <message>
   <source>scentless mayweed</source>
   <comment>term</comment>
   <extracomment>Tripleurospermum inodorum</extracomment>
   <translation>manzanilla inodora</translation>
  </message>
  <message>
   <source>shepherd's purse</source>
   <comment>term</comment>
   <extracomment>Capsella bursa-pastoris</extracomment>
   <translation>bolsa de pastor</translation>
  </message>
  <message>
   <source>charlock</source>
   <comment>term</comment>
   <extracomment>Sinapis arvensis</extracomment>
   <translation>mostaza silvestre</translation>
  </message>
  <message>
   <source>Palmer amaranth</source>
   <comment>term</comment>
   <extracomment>Amaranthus palmeri</extracomment>
   <translation>amaranto de Palmer</translation>
  </message>
  <message>
   <source>sugar beet</source>
   <comment>term</comment>
   <extracomment>Beta vulgaris</extracomment>
   <translation>remolacha azucarera</translation>
  </message>
  <message>
   <source>fat hen</source>
   <comment>term</comment>
   <extracomment>Chenopodium album</extracomment>
   <translation>cenizo</translation>
  </message>
  <message>
   <source>common chickweed</source>
   <comment>term</comment>
   <extracomment>Stellaria media</extracomment>
   <translation>pamplina</translation>
  </message>
  <message>
   <source>Jerusalem thorn</source>
   <comment>term</comment>
   <extracomment>Parkinsonia aculeata</extracomment>
   <translation>cina-cina</translation>
  </message>
  <message>
   <source>prickly acacia</source>
   <comment>term</comment>
   <extracomment>Vachellia nilotica</extracomment>
   <translation>Vachellia nilotica</translation>
  </message>
  <message>
   <source>rubber vine</source>
   <comment>term</comment>
   <extracomment>Cryptostegia grandiflora</extracomment>
   <translation>Cryptostegia grandiflora</translation>
  </message>
  <message>
   <source>cleavers</source>
   <comment>term</comment>
   <extracomment>Galium aparine</extracomment>
   <translation>amor de hortelano</translation>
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
   <translation>lantana</translation>
  </message>
  <message>
   <source>chinee apple</source>
   <comment>term</comment>
   <extracomment>Ziziphus mauritiana</extracomment>
   <translation>azufaifo de la India</translation>
  </message>
  <message>
   <source>apple black rot fungus</source>
   <comment>term</comment>
   <extracomment>Diplodia seriata</extracomment>
   <translation>hongo de la podredumbre negra del manzano</translation>
  </message>
  <message>
   <source>citrus black spot</source>
   <comment>term</comment>
   <extracomment>Phyllosticta citricarpa</extracomment>
   <translation>mancha negra de los cítricos</translation>
  </message>
  <message>
   <source>brown eye spot of coffee</source>
   <comment>term</comment>
   <extracomment>Cercospora coffeicola</extracomment>
   <translation>mancha de hierro del cafeto</translation>
  </message>
  <message>
   <source>tomato leaf mould</source>
   <comment>term</comment>
   <extracomment>Fulvia fulva</extracomment>
   <translation>moho de la hoja del tomate</translation>
  </message>
  <message>
   <source>angular leaf spot of bean</source>
   <comment>term</comment>
   <extracomment>Pseudocercospora griseola</extracomment>
   <translation>mancha angular del frijol</translation>
  </message>
  <message>
   <source>Septoria leaf spot of tomato</source>
   <comment>term</comment>
   <extracomment>Septoria lycopersici</extracomment>
   <translation>septoriosis del tomate</translation>
  </message>
  <message>
   <source>sweet orange scab</source>
   <comment>term</comment>
   <extracomment>Elsinoe australis</extracomment>
   <translation>sarna del naranjo dulce</translation>
  </message>
  <message>
   <source>sour orange scab</source>
   <comment>term</comment>
   <extracomment>Elsinoe fawcettii</extracomment>
   <translation>sarna del naranjo agrio</translation>
  </message>
  <message>
   <source>target spot</source>
   <comment>term</comment>
   <extracomment>Corynespora cassiicola</extracomment>
   <translation>mancha anillada</translation>
  </message>
  <message>
   <source>brown spot of rice</source>
   <comment>term</comment>
   <extracomment>Bipolaris oryzae</extracomment>
   <translation>mancha parda del arroz</translation>
  </message>
  <message>
   <source>northern leaf blight of maize</source>
   <comment>term</comment>
   <extracomment>Exserohilum turcicum</extracomment>
   <translation>tizón foliar norteño del maíz</translation>
  </message>
  <message>
   <source>apple scab fungus</source>
   <comment>term</comment>
   <extracomment>Venturia inaequalis</extracomment>
   <translation>hongo de la sarna del manzano</translation>
  </message>
  <message>
   <source>strawberry leaf scorch fungus</source>
   <comment>term</comment>
   <extracomment>Diplocarpon earlianum</extracomment>
   <translation>hongo de la quemadura de la hoja de la fresa</translation>
  </message>
  <message>
   <source>rice blast fungus</source>
   <comment>term</comment>
   <extracomment>Pyricularia oryzae</extracomment>
   <translation>hongo de la piricularia del arroz</translation>
  </message>
  <message>
   <source>cedar apple rust</source>
   <comment>term</comment>
   <extracomment>Gymnosporangium juniperi-virginianae</extracomment>
   <translation>roya del manzano y del cedro</translation>
  </message>
  <message>
   <source>common rust of maize</source>
   <comment>term</comment>
   <extracomment>Puccinia sorghi</extracomment>
   <translation>roya común del maíz</translation>
  </message>
  <message>
   <source>bean rust</source>
   <comment>term</comment>
   <extracomment>Uromyces appendiculatus</extracomment>
   <translation>roya del frijol</translation>
  </message>
  <message>
   <source>coffee leaf rust</source>
   <comment>term</comment>
   <extracomment>Hemileia vastatrix</extracomment>
   <translation>roya del cafeto</translation>
  </message>
  <message>
   <source>late blight</source>
   <comment>term</comment>
   <extracomment>Phytophthora infestans</extracomment>
   <translation>tizón tardío</translation>
  </message>
  <message>
   <source>sudden oak death</source>
   <comment>term</comment>
   <extracomment>Phytophthora ramorum</extracomment>
   <translation>muerte súbita del roble</translation>
  </message>
  <message>
   <source>potato brown rot</source>
   <comment>term</comment>
   <extracomment>Ralstonia solanacearum</extracomment>
   <translation>podredumbre parda de la papa</translation>
  </message>
  <message>
   <source>fire blight</source>
   <comment>term</comment>
   <extracomment>Erwinia amylovora</extracomment>
   <translation>fuego bacteriano</translation>
  </message>
  <message>
   <source>citrus canker</source>
   <comment>term</comment>
   <extracomment>Xanthomonas citri</extracomment>
   <translation>cancro de los cítricos</translation>
  </message>
  <message>
   <source>bacterial leaf blight of rice</source>
   <comment>term</comment>
   <extracomment>Xanthomonas oryzae pv. oryzae</extracomment>
   <translation>tizón bacteriano del arroz</translation>
  </message>
  <message>
   <source>Pierce's disease</source>
   <comment>term</comment>
   <extracomment>Xylella fastidiosa</extracomment>
   <translation>enfermedad de Pierce</translation>
  </message>
  <message>
   <source>tomato yellow leaf curl virus</source>
   <comment>term</comment>
   <extracomment>Begomovirus coheni</extracomment>
   <translation>virus del rizado amarillo del tomate</translation>
  </message>
  <message>
   <source>tomato brown rugose fruit virus</source>
   <comment>term</comment>
   <extracomment>Tobamovirus fructirugosum</extracomment>
   <translation>virus rugoso del tomate</translation>
  </message>
  <message>
   <source>tomato mosaic virus</source>
   <comment>term</comment>
   <extracomment>Tobamovirus tomatotessellati</extracomment>
   <translation>virus del mosaico del tomate</translation>
  </message>
  <message>
   <source>bow-winged grasshopper</source>
   <comment>term</comment>
   <extracomment>Chorthippus biguttulus</extracomment>
   <translation>Chorthippus biguttulus</translation>
  </message>
  <message>
   <source>common field grasshopper</source>
   <comment>term</comment>
   <extracomment>Chorthippus brunneus</extracomment>
   <translation>Chorthippus brunneus</translation>
  </message>
  <message>
   <source>European field cricket</source>
   <comment>term</comment>
   <extracomment>Gryllus campestris</extracomment>
   <translation>grillo campestre</translation>
  </message>
  <message>
   <source>wood cricket</source>
   <comment>term</comment>
   <extracomment>Nemobius sylvestris</extracomment>
   <translation>grillo de bosque</translation>
  </message>
  <message>
   <source>Italian tree cricket</source>
   <comment>term</comment>
   <extracomment>Oecanthus pellucens</extracomment>
   <translation>grillo italiano</translation>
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
   <translation>saltamontes verde común</translation>
  </message>
 </context>
</TS>
