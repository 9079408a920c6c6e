<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
 <context>
  <name>BayesCanvas</name>
  <message>
   <source>A rule needs points in at least two classes.</source>
   <extracomment>analysis/analysis</extracomment>
   <translation>Una regla necesita puntos en al menos dos clases.</translation>
  </message>
  <message>
   <source>Every class that has points has a prior of 0: raise one of them.</source>
   <extracomment>analysis/analysis</extracomment>
   <translation>Todas las clases con puntos tienen probabilidad a priori 0: aumente alguna.</translation>
  </message>
  <message>
   <source>A test share of {share} sets aside no row that this model can use, so nothing is tested: raise it.</source>
   <extracomment>analysis/analysis</extracomment>
   <translation>Una proporción de prueba de {share} no aparta ninguna fila que este modelo pueda usar, así que no se prueba nada: hay que aumentarla.</translation>
  </message>
  <message>
   <source>No points, and so no region: {names}.</source>
   <extracomment>analysis/analysis</extracomment>
   <translation>Sin puntos, y por eso sin región: {names}.</translation>
  </message>
  <message>
   <source>No points, and so no region: {names}. The other priors are rescaled.</source>
   <extracomment>analysis/analysis</extracomment>
   <translation>Sin puntos, y por eso sin región: {names}. Las demás probabilidades a priori se reescalan.</translation>
  </message>
  <message>
   <source>Rows left out because they lack one of these features: {count}.</source>
   <extracomment>analysis/analysis</extracomment>
   <translation>Filas omitidas porque les falta una de estas variables: {count}.</translation>
  </message>
  <message>
   <source>Fisher's view needs two classes, with points that vary within them.</source>
   <extracomment>analysis/planes</extracomment>
   <translation>La vista de Fisher requiere dos clases, con puntos que varíen dentro de ellas.</translation>
  </message>
  <message>
   <source>This view needs at least three points that have all the features.</source>
   <extracomment>analysis/planes</extracomment>
   <translation>Esta vista requiere al menos tres puntos que tengan todas las variables.</translation>
  </message>
  <message>
   <source>Item “{name}” is far from every class (Mahalanobis distance {distance} to the nearest). Its posteriors cannot be trusted; check its values and units.</source>
   <extracomment>analysis/predictions</extracomment>
   <translation>El caso «{name}» está lejos de todas las clases (distancia de Mahalanobis {distance} a la más cercana). Sus probabilidades a posteriori no son fiables; revise los valores y las unidades.</translation>
  </message>
  <message>
   <source>Items far from every class, by Mahalanobis distance d ({count} in all): {items}. Their posteriors cannot be trusted; check their values and units.</source>
   <extracomment>analysis/predictions</extracomment>
   <translation>Casos lejanos de todas las clases, según la distancia de Mahalanobis d ({count} en total): {items}. Sus probabilidades a posteriori no son fiables; revise los valores y las unidades.</translation>
  </message>
  <message>
   <source>A rule needs at least two classes.</source>
   <extracomment>analysis/probe</extracomment>
   <translation>Una regla necesita al menos dos clases.</translation>
  </message>
  <message>
   <source>Click one of the panels to see its rule.</source>
   <extracomment>analysis/probe</extracomment>
   <translation>Haga clic en uno de los paneles para ver su regla.</translation>
  </message>
  <message>
   <source>The columns of X: {names}</source>
   <extracomment>analysis/python_script</extracomment>
   <translation>Las columnas de X: {names}</translation>
  </message>
  <message>
   <source>There is no fitted model to copy. {reason}</source>
   <extracomment>analysis/python_script</extracomment>
   <translation>No hay ningún modelo ajustado que copiar. {reason}</translation>
  </message>
  <message>
   <source>Sample size n</source>
   <extracomment>analysis/quantities</extracomment>
   <translation>Tamaño muestral n</translation>
  </message>
  <message>
   <source>Points used n</source>
   <extracomment>analysis/quantities</extracomment>
   <translation>Puntos usados n</translation>
  </message>
  <message>
   <source>Cost ratio {first} : {second}</source>
   <extracomment>analysis/quantities</extracomment>
   <translation>Razón de costos {first} : {second}</translation>
  </message>
  <message>
   <source>Prior of {name}</source>
   <extracomment>analysis/quantities</extracomment>
   <translation>Prob. a priori de {name}</translation>
  </message>
  <message>
   <source>Cost of assigning {true} to {assigned}</source>
   <extracomment>analysis/quantities</extracomment>
   <translation>Costo de asignar {true} a {assigned}</translation>
  </message>
  <message>
   <source>Here n must be from 1 to {most}.</source>
   <extracomment>analysis/quantities</extracomment>
   <translation>Aquí n debe estar entre 1 y {most}.</translation>
  </message>
  <message>
   <source>Apparent</source>
   <extracomment>analysis/scores</extracomment>
   <translation>Aparente</translation>
  </message>
  <message>
   <source>Leave-one-out</source>
   <extracomment>analysis/scores</extracomment>
   <translation>Dejar uno fuera</translation>
  </message>
  <message>
   <source>10-fold cross-validation</source>
   <extracomment>analysis/scores</extracomment>
   <translation>Valid. cruzada 10-fold</translation>
  </message>
  <message>
   <source>Test</source>
   <extracomment>analysis/scores</extracomment>
   <translation>Prueba</translation>
  </message>
  <message>
   <source>True</source>
   <extracomment>analysis/scores</extracomment>
   <translation>Real</translation>
  </message>
  <message>
   <source>The test set has no rows of {names}, so its other priors are rescaled.</source>
   <extracomment>analysis/scores</extracomment>
   <translation>El conjunto de prueba no tiene filas de {names}, así que sus demás probabilidades a priori se reescalan.</translation>
  </message>
  <message>
   <source>Regions need a model of exactly two features.</source>
   <extracomment>bayescanvas/api</extracomment>
   <translation>Las regiones requieren un modelo de exactamente dos variables.</translation>
  </message>
  <message>
   <source>A range of the view must run from a lower number to a higher one.</source>
   <extracomment>bayescanvas/api</extracomment>
   <translation>Un intervalo de la vista debe ir de un número menor a uno mayor.</translation>
  </message>
  <message>
   <source>The size must be two whole numbers, of at most {limit} pixels in all.</source>
   <extracomment>bayescanvas/api</extracomment>
   <translation>El tamaño debe constar de dos números enteros, con un máximo de {limit} píxeles en total.</translation>
  </message>
  <message>
   <source>The estimate must be “apparent” or “left_out”.</source>
   <extracomment>bayescanvas/api</extracomment>
   <translation>La estimación debe ser «apparent» o «left_out».</translation>
  </message>
  <message>
   <source>Every point must have one value for each feature: {count}.</source>
   <extracomment>bayescanvas/api</extracomment>
   <translation>Cada punto debe tener un valor por variable: {count}.</translation>
  </message>
  <message>
   <source>X is past the limit of {rows} rows, {features} features or {cells} cells.</source>
   <extracomment>bayescanvas/api</extracomment>
   <translation>X supera el límite de {rows} filas, {features} variables o {cells} celdas.</translation>
  </message>
  <message>
   <source>There is no setting “{name}”.</source>
   <extracomment>bayescanvas/api</extracomment>
   <translation>No existe el parámetro «{name}».</translation>
  </message>
  <message>
   <source>X has none of the columns {names}, so its own are taken in order.</source>
   <extracomment>bayescanvas/api</extracomment>
   <translation>X no tiene ninguna de las columnas {names}, así que las suyas se toman en orden.</translation>
  </message>
  <message>
   <source>X lacks these columns, which the model was fitted on: {names}.</source>
   <extracomment>bayescanvas/api</extracomment>
   <translation>A X le faltan estas columnas, con las que se ajustó el modelo: {names}.</translation>
  </message>
  <message>
   <source>The columns cannot be matched, because two are called “{name}”.</source>
   <extracomment>bayescanvas/api</extracomment>
   <translation>No se pueden emparejar las columnas, porque dos se llaman «{name}».</translation>
  </message>
  <message>
   <source>The indicators must be lists of columns of X, with no column twice.</source>
   <extracomment>bayescanvas/api</extracomment>
   <translation>Las indicadoras deben ser listas de columnas de X, sin repetir ninguna columna.</translation>
  </message>
  <message>
   <source>No row belongs to a class whose prior is above 0.</source>
   <extracomment>bayescanvas/api</extracomment>
   <translation>Ninguna fila pertenece a una clase con probabilidad a priori mayor que 0.</translation>
  </message>
  <message>
   <source>{name} must be a table of numbers, with rows of one length.</source>
   <extracomment>bayescanvas/api</extracomment>
   <translation>{name} debe ser una tabla de números, con filas de igual longitud.</translation>
  </message>
  <message>
   <source>{name} holds a value that is missing or not within ±{limit}.</source>
   <extracomment>bayescanvas/api</extracomment>
   <translation>{name} contiene un valor ausente o fuera de ±{limit}.</translation>
  </message>
  <message>
   <source>The labels must be all text or all numbers, with none missing.</source>
   <extracomment>bayescanvas/api</extracomment>
   <translation>Las etiquetas deben ser todas texto o todas números, sin que falte ninguna.</translation>
  </message>
  <message>
   <source>y must hold one label for each row of X: {count}.</source>
   <extracomment>bayescanvas/api</extracomment>
   <translation>y debe contener una etiqueta por cada fila de X: {count}.</translation>
  </message>
  <message>
   <source>The classes must be a list that names each class once.</source>
   <extracomment>bayescanvas/api</extracomment>
   <translation>Las clases deben darse en una lista que nombre cada clase una sola vez.</translation>
  </message>
  <message>
   <source>There are more classes than the limit of {limit}.</source>
   <extracomment>bayescanvas/api</extracomment>
   <translation>El número de clases supera el límite de {limit}.</translation>
  </message>
  <message>
   <source>There is no class “{name}”; the classes are {names}.</source>
   <extracomment>bayescanvas/api</extracomment>
   <translation>No existe la clase «{name}»; las clases son {names}.</translation>
  </message>
  <message>
   <source>The costs must map pairs of classes, true and assigned, to numbers.</source>
   <extracomment>bayescanvas/api</extracomment>
   <translation>Los costos deben asociar un número a cada par de clases, real y asignada.</translation>
  </message>
  <message>
   <source>The priors must map each class to a number, or be “equal”.</source>
   <extracomment>bayescanvas/api</extracomment>
   <translation>Las probabilidades a priori deben asociar un número a cada clase, o ser «equal».</translation>
  </message>
  <message>
   <source>“{text}” is not a number.</source>
   <extracomment>bayescanvas/api</extracomment>
   <translation>«{text}» no es un número.</translation>
  </message>
  <message>
   <source>--{option} needs --{other}.</source>
   <extracomment>cli/figures</extracomment>
   <translation>--{option} requiere --{other}.</translation>
  </message>
  <message>
   <source>Only a PNG or an SVG can carry its scene.</source>
   <extracomment>cli/figures</extracomment>
   <translation>Solo un PNG o un SVG puede incluir su escena.</translation>
  </message>
  <message>
   <source>--svg-text is for a file whose name ends in .svg.</source>
   <extracomment>cli/figures</extracomment>
   <translation>--svg-text es para un archivo cuyo nombre termina en .svg.</translation>
  </message>
  <message>
   <source>A live figure shows one canvas, so it takes no --panels, --sweep or --build-up.</source>
   <extracomment>cli/figures</extracomment>
   <translation>Una figura interactiva muestra un solo lienzo y no admite --panels, --sweep ni --build-up.</translation>
  </message>
  <message>
   <source>--panels takes a name and its values, such as k=1,15,50 or method=lda,qda.</source>
   <extracomment>cli/figures</extracomment>
   <translation>--panels recibe un nombre y sus valores, como k=1,15,50 o method=lda,qda.</translation>
  </message>
  <message>
   <source>Give one --panel-title for each panel: {count}.</source>
   <extracomment>cli/figures</extracomment>
   <translation>Indique un --panel-title por cada panel: {count}.</translation>
  </message>
  <message>
   <source>Panel “{title}”: {reason}</source>
   <extracomment>cli/figures</extracomment>
   <translation>Panel «{title}»: {reason}</translation>
  </message>
  <message>
   <source>The true ECM needs known populations: see --truth.</source>
   <extracomment>cli/figures</extracomment>
   <translation>El ECM real requiere poblaciones conocidas: vea --truth.</translation>
  </message>
  <message>
   <source>The test ECM needs a test set: see --test and --holdout.</source>
   <extracomment>cli/figures</extracomment>
   <translation>El ECM de prueba requiere un conjunto de prueba: vea --test y --holdout.</translation>
  </message>
  <message>
   <source>{name} is an input, and the figure would replace all that it holds. Give -o another name.</source>
   <extracomment>cli/figures</extracomment>
   <translation>{name} es un archivo de entrada, y la figura reemplazaría todo su contenido. Indique otro nombre en -o.</translation>
  </message>
  <message>
   <source>--sweep takes a name and its two ends, such as k=1:50 or ratio=0.1:10:log.</source>
   <extracomment>cli/figures</extracomment>
   <translation>--sweep recibe un nombre y sus dos extremos, como k=1:50 o ratio=0.1:10:log.</translation>
  </message>
  <message>
   <source>--{option} has no effect on {method}.</source>
   <extracomment>cli/figures</extracomment>
   <translation>--{option} no tiene efecto en {method}.</translation>
  </message>
  <message>
   <source>“{name}” cannot be varied; choose from {names}.</source>
   <extracomment>cli/figures</extracomment>
   <translation>«{name}» no puede variar; elija entre {names}.</translation>
  </message>
  <message>
   <source>Reading…</source>
   <extracomment>cli/inputs</extracomment>
   <translation>Leyendo…</translation>
  </message>
  <message>
   <source>{name} is an input, and the output would replace all that it holds. Give -o another name.</source>
   <extracomment>cli/inputs</extracomment>
   <translation>{name} es una entrada, y la salida reemplazaría todo su contenido. Dé otro nombre a -o.</translation>
  </message>
  <message>
   <source>{sentence} --view fisher uses them all.</source>
   <extracomment>cli/inputs</extracomment>
   <translation>{sentence} --view fisher las usa todas.</translation>
  </message>
  <message>
   <source>There is no feature “{name}”; the features are {names}.</source>
   <extracomment>cli/inputs</extracomment>
   <translation>No existe la variable «{name}»; las variables son {names}.</translation>
  </message>
  <message>
   <source>“{name}” can have its logarithm or its square root, not both.</source>
   <extracomment>cli/inputs</extracomment>
   <translation>«{name}» puede llevar el logaritmo o la raíz cuadrada, pero no ambos.</translation>
  </message>
  <message>
   <source>“{name}” chooses the test set, and is a feature too.</source>
   <extracomment>cli/inputs</extracomment>
   <translation>«{name}» define el conjunto de prueba y también es una variable del modelo.</translation>
  </message>
  <message>
   <source>leave it out with --features.</source>
   <extracomment>cli/inputs</extracomment>
   <translation>omítala con --features.</translation>
  </message>
  <message>
   <source>A scene has its classes already, so --class applies only to a table.</source>
   <extracomment>cli/inputs</extracomment>
   <translation>Una escena ya tiene sus clases, así que --class solo se aplica a una tabla.</translation>
  </message>
  <message>
   <source>A classifier needs at least one feature.</source>
   <extracomment>cli/inputs</extracomment>
   <translation>Un clasificador necesita al menos una variable.</translation>
  </message>
  <message>
   <source>The scene given with --truth must have a population for every class.</source>
   <extracomment>cli/inputs</extracomment>
   <translation>La escena indicada con --truth debe tener una población para cada clase.</translation>
  </message>
  <message>
   <source>The populations' number of features is {known}, but the table's is {count}.</source>
   <extracomment>cli/inputs</extracomment>
   <translation>El número de variables de las poblaciones es {known}, pero el de la tabla es {count}.</translation>
  </message>
  <message>
   <source>Fitting…</source>
   <extracomment>cli/main</extracomment>
   <translation>Ajustando…</translation>
  </message>
  <message>
   <source>{name} is a scene, and inspect takes a table.</source>
   <extracomment>cli/main</extracomment>
   <translation>{name} es una escena, e inspect requiere una tabla.</translation>
  </message>
  <message>
   <source>Estimating the ECM…</source>
   <extracomment>cli/main</extracomment>
   <translation>Estimando el ECM…</translation>
  </message>
  <message>
   <source>Classifying…</source>
   <extracomment>cli/main</extracomment>
   <translation>Clasificando…</translation>
  </message>
  <message>
   <source>Tuning…</source>
   <extracomment>cli/main</extracomment>
   <translation>Seleccionando el hiperparámetro…</translation>
  </message>
  <message>
   <source>The curve has a gap. {reason}</source>
   <extracomment>cli/main</extracomment>
   <translation>La curva tiene un hueco. {reason}</translation>
  </message>
  <message>
   <source>{option} does not apply to a live figure (.html).</source>
   <extracomment>cli/main</extracomment>
   <translation>{option} no se aplica a una figura interactiva (.html).</translation>
  </message>
  <message>
   <source>Drawing…</source>
   <extracomment>cli/main</extracomment>
   <translation>Dibujando…</translation>
  </message>
  <message>
   <source>--slider is for a live figure, whose name ends in .html.</source>
   <extracomment>cli/main</extracomment>
   <translation>--slider es para una figura interactiva, cuyo nombre termina en .html.</translation>
  </message>
  <message>
   <source>Table: {name}</source>
   <extracomment>cli/output</extracomment>
   <translation>Tabla: {name}</translation>
  </message>
  <message>
   <source>Sheet: {name}</source>
   <extracomment>cli/output</extracomment>
   <translation>Hoja: {name}</translation>
  </message>
  <message>
   <source>Rows: {count}</source>
   <extracomment>cli/output</extracomment>
   <translation>Filas: {count}</translation>
  </message>
  <message>
   <source>Rows dropped: {count}</source>
   <extracomment>cli/output</extracomment>
   <translation>Filas descartadas: {count}</translation>
  </message>
  <message>
   <source>Class column: {name}</source>
   <extracomment>cli/output</extracomment>
   <translation>Columna de clase: {name}</translation>
  </message>
  <message>
   <source>Class</source>
   <extracomment>cli/output</extracomment>
   <translation>Clase</translation>
  </message>
  <message>
   <source>Rows</source>
   <extracomment>cli/output</extracomment>
   <translation>Filas</translation>
  </message>
  <message>
   <source>Feature</source>
   <extracomment>cli/output</extracomment>
   <translation>Variable</translation>
  </message>
  <message>
   <source>Mean</source>
   <extracomment>cli/output</extracomment>
   <translation>Media</translation>
  </message>
  <message>
   <source>Minimum</source>
   <extracomment>cli/output</extracomment>
   <translation>Mínimo</translation>
  </message>
  <message>
   <source>Maximum</source>
   <extracomment>cli/output</extracomment>
   <translation>Máximo</translation>
  </message>
  <message>
   <source>Column</source>
   <extracomment>cli/output</extracomment>
   <translation>Columna</translation>
  </message>
  <message>
   <source>Role</source>
   <extracomment>cli/output</extracomment>
   <translation>Función</translation>
  </message>
  <message>
   <source>Reason</source>
   <extracomment>cli/output</extracomment>
   <translation>Motivo</translation>
  </message>
  <message>
   <source>Method: {name}</source>
   <extracomment>cli/output</extracomment>
   <translation>Método: {name}</translation>
  </message>
  <message>
   <source>Bayes rule</source>
   <extracomment>cli/output</extracomment>
   <translation>Regla de Bayes</translation>
  </message>
  <message>
   <source>Features: {names}</source>
   <extracomment>cli/output</extracomment>
   <translation>Variables: {names}</translation>
  </message>
  <message>
   <source>Prior</source>
   <extracomment>cli/output</extracomment>
   <translation>A priori</translation>
  </message>
  <message>
   <source>Name</source>
   <extracomment>cli/output</extracomment>
   <translation>Nombre</translation>
  </message>
  <message>
   <source>Assigned</source>
   <extracomment>cli/output</extracomment>
   <translation>Asignada</translation>
  </message>
  <message>
   <source>Assigned by</source>
   <extracomment>cli/output</extracomment>
   <translation>Asignada por</translation>
  </message>
  <message>
   <source>Misclassified rows</source>
   <extracomment>cli/output</extracomment>
   <translation>Mal clasificadas</translation>
  </message>
  <message>
   <source>Best: {name} = {value}</source>
   <extracomment>cli/output</extracomment>
   <translation>Óptimo: {name} = {value}</translation>
  </message>
  <message>
   <source>Bayes floor: {ecm}</source>
   <extracomment>cli/output</extracomment>
   <translation>Riesgo de Bayes: {ecm}</translation>
  </message>
  <message>
   <source>{detail} (see --help).</source>
   <extracomment>cli/parser</extracomment>
   <translation>{detail} (véase --help).</translation>
  </message>
  <message>
   <source>Classification with costs and priors. With no command, it opens the window.</source>
   <extracomment>cli/parser</extracomment>
   <translation>Clasificación con costos y probabilidades a priori. Sin ningún comando, abre la ventana.</translation>
  </message>
  <message>
   <source>show how a table is read</source>
   <extracomment>cli/parser</extracomment>
   <translation>muestra cómo se lee una tabla</translation>
  </message>
  <message>
   <source>estimate the expected cost of misclassification</source>
   <extracomment>cli/parser</extracomment>
   <translation>estima el costo esperado de clasificación errónea</translation>
  </message>
  <message>
   <source>classify new items, as CSV on standard output</source>
   <extracomment>cli/parser</extracomment>
   <translation>clasifica casos nuevos, como CSV en la salida estándar</translation>
  </message>
  <message>
   <source>trace the expected cost against the method's main setting</source>
   <extracomment>cli/parser</extracomment>
   <translation>traza el costo esperado frente al parámetro principal del método</translation>
  </message>
  <message>
   <source>write a whole discriminant analysis, as text or into a file</source>
   <extracomment>cli/parser</extracomment>
   <translation>escribir un análisis discriminante completo, como texto o en un archivo</translation>
  </message>
  <message>
   <source>work an exercise out step by step, or write variants of it</source>
   <extracomment>cli/parser</extracomment>
   <translation>resuelve un ejercicio paso a paso o genera versiones de él</translation>
  </message>
  <message>
   <source>draw the decision regions into a PNG, SVG, PDF or HTML file</source>
   <extracomment>cli/parser</extracomment>
   <translation>dibuja las regiones de decisión en un archivo PNG, SVG, PDF o HTML</translation>
  </message>
  <message>
   <source>a table or a scene</source>
   <extracomment>cli/parser</extracomment>
   <translation>una tabla o una escena</translation>
  </message>
  <message>
   <source>reading a table</source>
   <extracomment>cli/parser</extracomment>
   <translation>lectura de una tabla</translation>
  </message>
  <message>
   <source>the model</source>
   <extracomment>cli/parser</extracomment>
   <translation>el modelo</translation>
  </message>
  <message>
   <source>write JSON</source>
   <extracomment>cli/parser</extracomment>
   <translation>escribe JSON</translation>
  </message>
  <message>
   <source>a table of new items</source>
   <extracomment>cli/parser</extracomment>
   <translation>una tabla de casos nuevos</translation>
  </message>
  <message>
   <source>a second table to test on</source>
   <extracomment>cli/parser</extracomment>
   <translation>una segunda tabla, como conjunto de prueba</translation>
  </message>
  <message>
   <source>set this share of the rows aside to test on</source>
   <extracomment>cli/parser</extracomment>
   <translation>reserva esta proporción de las filas para prueba</translation>
  </message>
  <message>
   <source>test on the rows that meet a condition, such as year&gt;=2005</source>
   <extracomment>cli/parser</extracomment>
   <translation>probar con las filas que cumplen una condición, como año&gt;=2005</translation>
  </message>
  <message>
   <source>take populations, priors and costs from a scene</source>
   <extracomment>cli/parser</extracomment>
   <translation>toma de una escena las poblaciones, las probabilidades a priori y los costos</translation>
  </message>
  <message>
   <source>a .docx, .html or .tex file</source>
   <extracomment>cli/parser</extracomment>
   <translation>un archivo .docx, .html o .tex</translation>
  </message>
  <message>
   <source>the item to classify; by default the scene's probe</source>
   <extracomment>cli/parser</extracomment>
   <translation>el caso a clasificar; por defecto, la sonda de la escena</translation>
  </message>
  <message>
   <source>a .pdf or .tex file</source>
   <extracomment>cli/parser</extracomment>
   <translation>un archivo .pdf o .tex</translation>
  </message>
  <message>
   <source>write N variants' questions to -o, and a key beside it</source>
   <extracomment>cli/parser</extracomment>
   <translation>escribe en -o los enunciados de N versiones, y el solucionario al lado</translation>
  </message>
  <message>
   <source>of that file; by default the window's</source>
   <extracomment>cli/parser</extracomment>
   <translation>de ese archivo; por defecto, el de la ventana</translation>
  </message>
  <message>
   <source>a .png, .svg or .pdf file, or .html for a live figure</source>
   <extracomment>cli/parser</extracomment>
   <translation>un archivo .png, .svg o .pdf, o .html para una figura interactiva</translation>
  </message>
  <message>
   <source>a style for print</source>
   <extracomment>cli/parser</extracomment>
   <translation>un estilo para imprimir</translation>
  </message>
  <message>
   <source>no background</source>
   <extracomment>cli/parser</extracomment>
   <translation>sin fondo</translation>
  </message>
  <message>
   <source>in an SVG, words as text that can be edited</source>
   <extracomment>cli/parser</extracomment>
   <translation>en un SVG, palabras como texto editable</translation>
  </message>
  <message>
   <source>in a live figure, a slider over a setting, such as k=1,15,50</source>
   <extracomment>cli/parser</extracomment>
   <translation>en una figura interactiva, un deslizador para un parámetro, como k=1,15,50</translation>
  </message>
  <message>
   <source>put the scene, with its data, in a PNG or SVG</source>
   <extracomment>cli/parser</extracomment>
   <translation>incluye la escena, con sus datos, en un PNG o SVG</translation>
  </message>
  <message>
   <source>panels and series</source>
   <extracomment>cli/parser</extracomment>
   <translation>paneles y series</translation>
  </message>
  <message>
   <source>such as k=1,15,50 or method=lda,qda; alone, the scene's own panels</source>
   <extracomment>cli/parser</extracomment>
   <translation>como k=1,15,50 o method=lda,qda; sin valor, los paneles de la escena</translation>
  </message>
  <message>
   <source>a series of frames, such as k=1:50 or ratio=0.1:10:log</source>
   <extracomment>cli/parser</extracomment>
   <translation>una serie de fotogramas, como k=1:50 o ratio=0.1:10:log</translation>
  </message>
  <message>
   <source>a series that adds one layer at a time</source>
   <extracomment>cli/parser</extracomment>
   <translation>una serie que añade una capa cada vez</translation>
  </message>
  <message>
   <source>the number of frames of a sweep</source>
   <extracomment>cli/parser</extracomment>
   <translation>el número de fotogramas de un barrido</translation>
  </message>
  <message>
   <source>one for each panel</source>
   <extracomment>cli/parser</extracomment>
   <translation>uno por cada panel</translation>
  </message>
  <message>
   <source>mark the panels (a), (b), (c)</source>
   <extracomment>cli/parser</extracomment>
   <translation>marca los paneles con (a), (b), (c)</translation>
  </message>
  <message>
   <source>panels in a row</source>
   <extracomment>cli/parser</extracomment>
   <translation>paneles por fila</translation>
  </message>
  <message>
   <source>the ECM over each panel; repeatable</source>
   <extracomment>cli/parser</extracomment>
   <translation>el ECM sobre cada panel; puede repetirse</translation>
  </message>
  <message>
   <source>a name, or a position from 1</source>
   <extracomment>cli/parser</extracomment>
   <translation>un nombre, o una posición a partir de 1</translation>
  </message>
  <message>
   <source>names or positions</source>
   <extracomment>cli/parser</extracomment>
   <translation>nombres o posiciones</translation>
  </message>
  <message>
   <source>the column that names the rows</source>
   <extracomment>cli/parser</extracomment>
   <translation>la columna que da nombre a las filas</translation>
  </message>
  <message>
   <source>take a feature's natural logarithm; repeatable</source>
   <extracomment>cli/parser</extracomment>
   <translation>usar el logaritmo natural de una variable; se puede repetir</translation>
  </message>
  <message>
   <source>take a feature's square root; repeatable</source>
   <extracomment>cli/parser</extracomment>
   <translation>usar la raíz cuadrada de una variable; se puede repetir</translation>
  </message>
  <message>
   <source>a workbook's sheet</source>
   <extracomment>cli/parser</extracomment>
   <translation>una hoja del libro</translation>
  </message>
  <message>
   <source>the decimal mark, where it is ambiguous</source>
   <extracomment>cli/parser</extracomment>
   <translation>el separador decimal, si es ambiguo</translation>
  </message>
  <message>
   <source>a code for a missing value, such as -999; may be repeated</source>
   <extracomment>cli/parser</extracomment>
   <translation>un código de valor ausente, como -999; se puede repetir</translation>
  </message>
  <message>
   <source>keep labels apart that differ only in letter case</source>
   <extracomment>cli/parser</extracomment>
   <translation>distingue las etiquetas que solo difieren en mayúsculas y minúsculas</translation>
  </message>
  <message>
   <source>drop rows with a word in a numeric column</source>
   <extracomment>cli/parser</extracomment>
   <translation>descarta las filas con una palabra en una columna numérica</translation>
  </message>
  <message>
   <source>the view, which decides the features of the model</source>
   <extracomment>cli/parser</extracomment>
   <translation>la vista, que determina las variables del modelo</translation>
  </message>
  <message>
   <source>scale the features for knn and kde</source>
   <extracomment>cli/parser</extracomment>
   <translation>estandariza las variables para knn y kde</translation>
  </message>
  <message>
   <source>one for each class</source>
   <extracomment>cli/parser</extracomment>
   <translation>una por clase</translation>
  </message>
  <message>
   <source>the same prior for every class</source>
   <extracomment>cli/parser</extracomment>
   <translation>la misma probabilidad a priori para todas las clases</translation>
  </message>
  <message>
   <source>repeatable</source>
   <extracomment>cli/parser</extracomment>
   <translation>se puede repetir</translation>
  </message>
  <message>
   <source>for splits, folds, forests and networks</source>
   <extracomment>cli/parser</extracomment>
   <translation>para particiones, validación cruzada, bosques y redes</translation>
  </message>
  <message>
   <source>Exporting {name}…</source>
   <extracomment>cli/report</extracomment>
   <translation>Exportando {name}…</translation>
  </message>
  <message>
   <source>--variants needs -o, to name the file of questions.</source>
   <extracomment>cli/solve</extracomment>
   <translation>--variants necesita -o, con el nombre del archivo de enunciados.</translation>
  </message>
  <message>
   <source>This exercise gives the densities at its one item, so it takes no other.</source>
   <extracomment>cli/solve</extracomment>
   <translation>Este ejercicio da las densidades en su único caso, así que no admite otro.</translation>
  </message>
  <message>
   <source>There is no item to classify: give one with --item.</source>
   <extracomment>cli/solve</extracomment>
   <translation>No hay caso que clasificar: indique uno con --item.</translation>
  </message>
  <message>
   <source>en-GB</source>
   <extracomment>core/language</extracomment>
   <translation>es-ES</translation>
  </message>
  <message>
   <source>“{text}” is ambiguous: mark decimals with “{mark}”, and thousands with nothing.</source>
   <extracomment>core/typed_numbers</extracomment>
   <translation>«{text}» es ambiguo: separe los decimales con «{mark}» y no separe los miles.</translation>
  </message>
  <message>
   <source>“{text}” must hold one number for each feature: {count}. Put spaces between them.</source>
   <extracomment>core/typed_numbers</extracomment>
   <translation>“{text}” debe tener un número por variable: {count}. Sepárelos con espacios.</translation>
  </message>
  <message>
   <source>Figure</source>
   <extracomment>documents/blocks</extracomment>
   <translation>Figura</translation>
  </message>
  <message>
   <source>Table</source>
   <extracomment>documents/html</extracomment>
   <translation>Tabla</translation>
  </message>
  <message>
   <source>Cannot write {path}: the name must end in one of {ends}.</source>
   <extracomment>documents/saving</extracomment>
   <translation>No se puede escribir {path}: el nombre debe terminar en uno de estos: {ends}.</translation>
  </message>
  <message>
   <source>Cannot write {path}: {reason}.</source>
   <extracomment>io/atomic</extracomment>
   <translation>No se puede escribir {path}: {reason}.</translation>
  </message>
  <message>
   <source>there is no such file or folder</source>
   <extracomment>io/atomic</extracomment>
   <translation>no existe ese archivo o carpeta</translation>
  </message>
  <message>
   <source>it is a folder</source>
   <extracomment>io/atomic</extracomment>
   <translation>es una carpeta</translation>
  </message>
  <message>
   <source>permission is denied, or another program has it open</source>
   <extracomment>io/atomic</extracomment>
   <translation>no hay permiso, u otro programa lo tiene abierto</translation>
  </message>
  <message>
   <source>the disk is full</source>
   <extracomment>io/atomic</extracomment>
   <translation>el disco está lleno</translation>
  </message>
  <message>
   <source>It is a picture that was not exported with its scene, or has since lost it.</source>
   <extracomment>io/embedded_scene</extracomment>
   <translation>Es una imagen que no se exportó con su escena, o que la perdió después.</translation>
  </message>
  <message>
   <source>Its scene unpacks to more than the limit of {limit} MB.</source>
   <extracomment>io/embedded_scene</extracomment>
   <translation>Descomprimida, su escena supera el límite de {limit} MB.</translation>
  </message>
  <message>
   <source>The scene inside it is damaged.</source>
   <extracomment>io/embedded_scene</extracomment>
   <translation>La escena que contiene está dañada.</translation>
  </message>
  <message>
   <source>A lesson must have from 1 to {limit} steps.</source>
   <extracomment>io/lesson_file</extracomment>
   <translation>Una lección debe tener de 1 a {limit} pasos.</translation>
  </message>
  <message>
   <source>Step {number}: {reason}</source>
   <extracomment>io/lesson_file</extracomment>
   <translation>Paso {number}: {reason}</translation>
  </message>
  <message>
   <source>There are more cells than the limit of {limit}.</source>
   <extracomment>io/lesson_file</extracomment>
   <translation>El número de celdas supera el límite de {limit}.</translation>
  </message>
  <message>
   <source>The first step has no previous one to start from.</source>
   <extracomment>io/lesson_file</extracomment>
   <translation>El primer paso no tiene uno anterior del que partir.</translation>
  </message>
  <message>
   <source>Cannot read {path}: {reason}.</source>
   <extracomment>io/safety_copy</extracomment>
   <translation>No se puede leer {path}: {reason}.</translation>
  </message>
  <message>
   <source>The row numbers and other columns must have one entry for each point.</source>
   <extracomment>io/scene_file</extracomment>
   <translation>Los números de fila y las demás columnas deben tener un valor por cada punto.</translation>
  </message>
  <message>
   <source>The points do not all have the same number of values.</source>
   <extracomment>io/scene_file</extracomment>
   <translation>No todos los puntos tienen el mismo número de valores.</translation>
  </message>
  <message>
   <source>Every point must belong to one of the classes.</source>
   <extracomment>io/scene_file</extracomment>
   <translation>Cada punto debe pertenecer a una de las clases.</translation>
  </message>
  <message>
   <source>It has no “format” field.</source>
   <extracomment>io/scene_file</extracomment>
   <translation>No tiene el campo «format».</translation>
  </message>
  <message>
   <source>It has format {found}, and this version of Bayes Canvas reads up to format {known}.</source>
   <extracomment>io/scene_file</extracomment>
   <translation>Tiene el formato {found}, y esta versión de Bayes Canvas lee hasta el formato {known}.</translation>
  </message>
  <message>
   <source>It has format {found}, but formats are numbered from 1.</source>
   <extracomment>io/scene_file</extracomment>
   <translation>Tiene el formato {found}, pero los formatos se numeran desde 1.</translation>
  </message>
  <message>
   <source>It has an unknown field, “{field}”, which may be misspelt or come from a newer version of Bayes Canvas.</source>
   <extracomment>io/scene_file</extracomment>
   <translation>Tiene un campo desconocido, «{field}», que puede estar mal escrito o venir de una versión más reciente de Bayes Canvas.</translation>
  </message>
  <message>
   <source>It is damaged ({detail}).</source>
   <extracomment>io/scene_file</extracomment>
   <translation>El archivo está dañado ({detail}).</translation>
  </message>
  <message>
   <source>“{field}” holds an unknown value, “{value}”, which may be misspelt or come from a newer version of Bayes Canvas.</source>
   <extracomment>io/scene_file</extracomment>
   <translation>«{field}» contiene un valor desconocido, «{value}», que puede estar mal escrito o venir de una versión más reciente de Bayes Canvas.</translation>
  </message>
  <message>
   <source>It is larger than the limit of {limit} MB.</source>
   <extracomment>io/scene_file</extracomment>
   <translation>Supera el límite de {limit} MB.</translation>
  </message>
  <message>
   <source>Cannot open {path}: {reason}</source>
   <extracomment>io/scene_file</extracomment>
   <translation>No se puede abrir {path}: {reason}</translation>
  </message>
  <message>
   <source>The file would be larger than the limit of {limit} MB.</source>
   <extracomment>io/scene_file</extracomment>
   <translation>El archivo superaría el límite de {limit} MB.</translation>
  </message>
  <message>
   <source>Another window or program has changed “{name}” since it was opened or saved here. Replacing it loses those changes.</source>
   <extracomment>io/scene_file</extracomment>
   <translation>Otra ventana u otro programa cambió «{name}» después de abrirlo o guardarlo aquí. Si se reemplaza, se pierden esos cambios.</translation>
  </message>
  <message>
   <source>Row {row} of “{table}” has the class “{label}”, which is none of: {names}.</source>
   <extracomment>io/second_table</extracomment>
   <translation>La fila {row} de «{table}» tiene la clase «{label}», que no es ninguna de estas: {names}.</translation>
  </message>
  <message>
   <source>Test rows that lack a feature of other views: {count}.</source>
   <extracomment>io/second_table</extracomment>
   <translation>Filas de prueba a las que falta una variable de otras vistas: {count}.</translation>
  </message>
  <message>
   <source>“{table}” serves only views without these features, which it lacks: {names}.</source>
   <extracomment>io/second_table</extracomment>
   <translation>«{table}» solo sirve para vistas sin estas variables, que le faltan: {names}.</translation>
  </message>
  <message>
   <source>“{table}” cannot be matched by name, so it needs exactly these columns in this order: {names}.</source>
   <extracomment>io/second_table</extracomment>
   <translation>Las columnas de «{table}» no se pueden emparejar por nombre, así que deben ser exactamente estas, en este orden: {names}.</translation>
  </message>
  <message>
   <source>Pasted cells</source>
   <extracomment>io/table_import</extracomment>
   <translation>Celdas pegadas</translation>
  </message>
  <message>
   <source>Text columns left out: {count}. See Data &gt; Choose the columns…</source>
   <extracomment>io/table_import</extracomment>
   <translation>Columnas de texto omitidas: {count}. Véase Datos &gt; Elegir las columnas…</translation>
  </message>
  <message>
   <source>Feature “{name}” may be an identifier. Untick it in Data &gt; Choose the columns…</source>
   <extracomment>io/table_import</extracomment>
   <translation>La variable «{name}» puede ser un identificador. Desmárquela en Datos &gt; Elegir las columnas…</translation>
  </message>
  <message>
   <source>“{table}” has only one column, and a class and a feature take two.</source>
   <extracomment>io/table_import</extracomment>
   <translation>«{table}» tiene una sola columna, y hacen falta dos: una clase y una variable.</translation>
  </message>
  <message>
   <source>The ARFF file has no @data line below its attributes.</source>
   <extracomment>tables/arff</extracomment>
   <translation>El archivo ARFF no tiene una línea @data debajo de sus atributos.</translation>
  </message>
  <message>
   <source>Row {row} has the weight {weight}, and row weights are not supported.</source>
   <extracomment>tables/arff</extracomment>
   <translation>La fila {row} tiene el peso {weight}, y el programa no admite pesos en las filas.</translation>
  </message>
  <message>
   <source>Row {row} is not a list of attribute numbers with their values.</source>
   <extracomment>tables/arff</extracomment>
   <translation>La fila {row} no es una lista de números de atributo con sus valores.</translation>
  </message>
  <message>
   <source>Row {row}, column “{column}” holds “{cell}”, whose mark could set off decimals or thousands.</source>
   <extracomment>tables/columns</extracomment>
   <translation>La fila {row}, columna «{column}», contiene «{cell}», cuyo separador puede ser de decimales o de miles.</translation>
  </message>
  <message>
   <source>“NA” in quotes is read as a label, not as a missing value.</source>
   <extracomment>tables/columns</extracomment>
   <translation>«NA» entre comillas se lee como una etiqueta, no como un valor ausente.</translation>
  </message>
  <message>
   <source>to read it as missing, give --missing NA.</source>
   <extracomment>tables/columns</extracomment>
   <translation>para leerlo como ausente, use --missing NA.</translation>
  </message>
  <message>
   <source>choose the class column with --class.</source>
   <extracomment>tables/errors</extracomment>
   <translation>elija la columna de clase con --class.</translation>
  </message>
  <message>
   <source>Several columns could be the class: {names}.</source>
   <extracomment>tables/errors</extracomment>
   <translation>Varias columnas podrían ser la clase: {names}.</translation>
  </message>
  <message>
   <source>choose the features with --features.</source>
   <extracomment>tables/errors</extracomment>
   <translation>elija las variables con --features.</translation>
  </message>
  <message>
   <source>give the decimal mark with --decimal.</source>
   <extracomment>tables/errors</extracomment>
   <translation>indique el separador decimal con --decimal.</translation>
  </message>
  <message>
   <source>The table is past the limit of {limit} rows.</source>
   <extracomment>tables/errors</extracomment>
   <translation>La tabla supera el límite de {limit} filas.</translation>
  </message>
  <message>
   <source>The table is past the limit of {limit} cells.</source>
   <extracomment>tables/errors</extracomment>
   <translation>La tabla supera el límite de {limit} celdas.</translation>
  </message>
  <message>
   <source>The table is far wider than the limit of {limit} features.</source>
   <extracomment>tables/errors</extracomment>
   <translation>La tabla supera con mucho el límite de {limit} variables.</translation>
  </message>
  <message>
   <source>Points</source>
   <extracomment>tables/from_scene</extracomment>
   <translation>Puntos</translation>
  </message>
  <message>
   <source>The table is empty.</source>
   <extracomment>tables/from_scene</extracomment>
   <translation>La tabla está vacía.</translation>
  </message>
  <message>
   <source>Rows dropped earlier stay out: {count}. Import the file again to use them.</source>
   <extracomment>tables/from_scene</extracomment>
   <translation>Las filas descartadas antes siguen fuera: {count}. Importe el archivo de nuevo para usarlas.</translation>
  </message>
  <message>
   <source>{name} is an R data file, which only R reads. There, save it as CSV with: {code}</source>
   <extracomment>tables/labelled</extracomment>
   <translation>{name} es un archivo de datos de R, que solo R lee. En R, guárdelo como CSV con: {code}</translation>
  </message>
  <message>
   <source>The SPSS or Stata file is damaged ({detail}).</source>
   <extracomment>tables/labelled</extracomment>
   <translation>El archivo de SPSS o de Stata está dañado ({detail}).</translation>
  </message>
  <message>
   <source>The header in row {row} does not fit the rows below it (names: {names}, cells: {cells}).</source>
   <extracomment>tables/layout</extracomment>
   <translation>El encabezado de la fila {row} no concuerda con las filas siguientes (nombres: {names}, celdas: {cells}).</translation>
  </message>
  <message>
   <source>The SPSS or Stata file is damaged: its reader crashed.</source>
   <extracomment>tables/reading</extracomment>
   <translation>El archivo de SPSS o de Stata está dañado: el lector falló.</translation>
  </message>
  <message>
   <source>The decimal mark must be a point or a comma, not “{mark}”.</source>
   <extracomment>tables/reading</extracomment>
   <translation>El separador decimal debe ser un punto o una coma, no «{mark}».</translation>
  </message>
  <message>
   <source>Rows skipped above the data as titles or units: {count}.</source>
   <extracomment>tables/reading</extracomment>
   <translation>Filas omitidas encima de los datos por ser títulos o unidades: {count}.</translation>
  </message>
  <message>
   <source>Rows from {row} on are skipped as totals or footnotes.</source>
   <extracomment>tables/reading</extracomment>
   <translation>Desde la fila {row}, las filas se omiten por ser totales o notas al pie.</translation>
  </message>
  <message>
   <source>The table has a header but no rows of data.</source>
   <extracomment>tables/reading</extracomment>
   <translation>La tabla tiene encabezado, pero no filas de datos.</translation>
  </message>
  <message>
   <source>Row {row} has more cells than the table has columns ({cells} against {columns}).</source>
   <extracomment>tables/reading</extracomment>
   <translation>La fila {row} tiene más celdas que columnas tiene la tabla ({cells} frente a {columns}).</translation>
  </message>
  <message>
   <source>Identifier</source>
   <extracomment>tables/roles</extracomment>
   <translation>Identificador</translation>
  </message>
  <message>
   <source>Not used</source>
   <extracomment>tables/roles</extracomment>
   <translation>No se usa</translation>
  </message>
  <message>
   <source>Undecided</source>
   <extracomment>tables/roles</extracomment>
   <translation>Por decidir</translation>
  </message>
  <message>
   <source>chosen by you</source>
   <extracomment>tables/roles</extracomment>
   <translation>elegida por usted</translation>
  </message>
  <message>
   <source>not among the chosen features</source>
   <extracomment>tables/roles</extracomment>
   <translation>no está entre las variables elegidas</translation>
  </message>
  <message>
   <source>the file declares it the class</source>
   <extracomment>tables/roles</extracomment>
   <translation>el archivo la declara como la clase</translation>
  </message>
  <message>
   <source>named as a class</source>
   <extracomment>tables/roles</extracomment>
   <translation>tiene nombre de clase</translation>
  </message>
  <message>
   <source>the only text column with few values</source>
   <extracomment>tables/roles</extracomment>
   <translation>la única columna de texto con pocos valores</translation>
  </message>
  <message>
   <source>the only column of a few whole-number codes</source>
   <extracomment>tables/roles</extracomment>
   <translation>la única columna con pocos códigos enteros</translation>
  </message>
  <message>
   <source>could be the class</source>
   <extracomment>tables/roles</extracomment>
   <translation>podría ser la clase</translation>
  </message>
  <message>
   <source>holds numbers</source>
   <extracomment>tables/roles</extracomment>
   <translation>contiene números</translation>
  </message>
  <message>
   <source>may be an identifier: whole numbers, all different</source>
   <extracomment>tables/roles</extracomment>
   <translation>puede ser un identificador: enteros, todos distintos</translation>
  </message>
  <message>
   <source>headed as an identifier</source>
   <extracomment>tables/roles</extracomment>
   <translation>tiene encabezado de identificador</translation>
  </message>
  <message>
   <source>numbers the rows</source>
   <extracomment>tables/roles</extracomment>
   <translation>numera las filas</translation>
  </message>
  <message>
   <source>numbers the rows within each class</source>
   <extracomment>tables/roles</extracomment>
   <translation>numera las filas dentro de cada clase</translation>
  </message>
  <message>
   <source>repeats the class in other values</source>
   <extracomment>tables/roles</extracomment>
   <translation>repite la clase con otros valores</translation>
  </message>
  <message>
   <source>holds text, which is a feature only if chosen</source>
   <extracomment>tables/roles</extracomment>
   <translation>contiene texto, que solo es variable si se elige</translation>
  </message>
  <message>
   <source>has words beside its numbers</source>
   <extracomment>tables/roles</extracomment>
   <translation>tiene palabras junto a los números</translation>
  </message>
  <message>
   <source>empty in most rows</source>
   <extracomment>tables/roles</extracomment>
   <translation>vacía en la mayoría de las filas</translation>
  </message>
  <message>
   <source>the file sets it aside</source>
   <extracomment>tables/roles</extracomment>
   <translation>el archivo la deja aparte</translation>
  </message>
  <message>
   <source>chosen by you, but: {reason}</source>
   <extracomment>tables/roles</extracomment>
   <translation>elegida por usted, pero {reason}</translation>
  </message>
  <message>
   <source>No column of “{table}” is clearly the class. These have too many or too rare values: {names}.</source>
   <extracomment>tables/roles</extracomment>
   <translation>Ninguna columna de «{table}» es claramente la clase. Estas tienen demasiados valores o valores muy raros: {names}.</translation>
  </message>
  <message>
   <source>No column of “{table}” is named as the class or has few values (at most {limit}, and at most half the rows).</source>
   <extracomment>tables/roles</extracomment>
   <translation>Ninguna columna de «{table}» tiene nombre de columna de clase ni pocos valores (como máximo {limit}, y como máximo la mitad de las filas).</translation>
  </message>
  <message>
   <source>The table has no numeric column besides the class, its copies and identifiers.</source>
   <extracomment>tables/selection</extracomment>
   <translation>La tabla no tiene columnas numéricas aparte de la clase, sus copias y los identificadores.</translation>
  </message>
  <message>
   <source>No feature is chosen.</source>
   <extracomment>tables/selection</extracomment>
   <translation>No se ha elegido ninguna variable.</translation>
  </message>
  <message>
   <source>Column “{name}” cannot be both the class and a feature.</source>
   <extracomment>tables/selection</extracomment>
   <translation>La columna «{name}» no puede ser a la vez la clase y una variable.</translation>
  </message>
  <message>
   <source>Most classes are numbers, but row {row} has “{cell}”.</source>
   <extracomment>tables/selection</extracomment>
   <translation>La mayoría de las clases son números, pero la fila {row} tiene «{cell}».</translation>
  </message>
  <message>
   <source>Two features would both be called “{name}”.</source>
   <extracomment>tables/selection</extracomment>
   <translation>Dos variables se llamarían «{name}».</translation>
  </message>
  <message>
   <source>Features that alone separate the classes perfectly: {names}. Check that they were not derived from the class.</source>
   <extracomment>tables/selection</extracomment>
   <translation>Variables que por sí solas separan perfectamente las clases: {names}. Compruebe que no se hayan derivado de la clase.</translation>
  </message>
  <message>
   <source>Feature “{name}” may give the class away: {reason}.</source>
   <extracomment>tables/selection</extracomment>
   <translation>La variable «{name}» puede revelar la clase: {reason}.</translation>
  </message>
  <message>
   <source>Feature “{name}” may be an identifier.</source>
   <extracomment>tables/selection</extracomment>
   <translation>La variable «{name}» puede ser un identificador.</translation>
  </message>
  <message>
   <source>Columns left out ({reason}): {names}.</source>
   <extracomment>tables/selection</extracomment>
   <translation>Columnas excluidas ({reason}): {names}.</translation>
  </message>
  <message>
   <source>No row of “{table}” has a class and every feature.</source>
   <extracomment>tables/selection</extracomment>
   <translation>Ninguna fila de «{table}» tiene una clase y todas las variables.</translation>
  </message>
  <message>
   <source>Row {row}, column “{column}” holds “{cell}”, which is not a number.</source>
   <extracomment>tables/selection</extracomment>
   <translation>La fila {row}, columna «{column}», contiene «{cell}», que no es un número.</translation>
  </message>
  <message>
   <source>correct it, or leave such rows out with --drop-stray.</source>
   <extracomment>tables/selection</extracomment>
   <translation>corríjalo, u omita esas filas con --drop-stray.</translation>
  </message>
  <message>
   <source>Row {row}, column “{column}” holds “{cell}”, which is past the limit of ±{limit}.</source>
   <extracomment>tables/selection</extracomment>
   <translation>La fila {row}, columna «{column}», contiene «{cell}», que supera el límite de ±{limit}.</translation>
  </message>
  <message>
   <source>Column “{name}” has {count} different values, past the limit of {limit} classes.</source>
   <extracomment>tables/selection</extracomment>
   <translation>La columna «{name}» tiene {count} valores distintos y supera el límite de {limit} clases.</translation>
  </message>
  <message>
   <source>The chosen text columns have the same value in every row.</source>
   <extracomment>tables/selection</extracomment>
   <translation>Las columnas de texto elegidas tienen el mismo valor en todas las filas.</translation>
  </message>
  <message>
   <source>The columns give {count} features, past the limit of {limit}.</source>
   <extracomment>tables/selection</extracomment>
   <translation>Las columnas dan {count} variables y superan el límite de {limit}.</translation>
  </message>
  <message>
   <source>Rows dropped for lack of a class or a feature: {count} (at {rows}).</source>
   <extracomment>tables/selection</extracomment>
   <translation>Filas descartadas por faltarles la clase o una variable: {count} (en {rows}).</translation>
  </message>
  <message>
   <source>“{table}” has no column “{name}”, only: {names}.</source>
   <extracomment>tables/table</extracomment>
   <translation>«{table}» no tiene la columna «{name}», solo: {names}.</translation>
  </message>
  <message>
   <source>These labels are all read as “{label}”: {labels}.</source>
   <extracomment>tables/table</extracomment>
   <translation>Todas estas etiquetas se leen como «{label}»: {labels}.</translation>
  </message>
  <message>
   <source>keep them apart with --keep-case.</source>
   <extracomment>tables/table</extracomment>
   <translation>distíngalas con --keep-case.</translation>
  </message>
  <message>
   <source>The file is neither a workbook nor text in UTF-8, UTF-16 or Windows-1252.</source>
   <extracomment>tables/text</extracomment>
   <translation>El archivo no es un libro de cálculo ni texto en UTF-8, UTF-16 o Windows-1252.</translation>
  </message>
  <message>
   <source>Row {row} has a quotation mark that is never closed.</source>
   <extracomment>tables/text</extracomment>
   <translation>La fila {row} tiene unas comillas que no se cierran.</translation>
  </message>
  <message>
   <source>The workbook is empty.</source>
   <extracomment>tables/workbook</extracomment>
   <translation>El libro está vacío.</translation>
  </message>
  <message>
   <source>choose a sheet with --sheet.</source>
   <extracomment>tables/workbook</extracomment>
   <translation>elija una hoja con --sheet.</translation>
  </message>
  <message>
   <source>There is no sheet “{sheet}” with data, only: {names}.</source>
   <extracomment>tables/workbook</extracomment>
   <translation>No hay ninguna hoja «{sheet}» con datos, solo: {names}.</translation>
  </message>
  <message>
   <source>Sheet “{sheet}” is read, out of: {names}.</source>
   <extracomment>tables/workbook</extracomment>
   <translation>Se lee la hoja «{sheet}», de entre estas: {names}.</translation>
  </message>
  <message>
   <source>The file is damaged, locked by a password, or not a workbook.</source>
   <extracomment>tables/workbook</extracomment>
   <translation>El archivo está dañado, está protegido con contraseña o no es un libro de cálculo.</translation>
  </message>
  <message>
   <source>Unpacked, the workbook is past the limit of {limit} MB.</source>
   <extracomment>tables/workbook</extracomment>
   <translation>Descomprimido, el libro supera el límite de {limit} MB.</translation>
  </message>
  <message>
   <source>A binary workbook (.xlsb) cannot be read until it is saved as .xlsx.</source>
   <extracomment>tables/workbook</extracomment>
   <translation>Un libro binario (.xlsb) no se puede leer hasta que se guarde como .xlsx.</translation>
  </message>
  <message>
   <source>A sheet reaches row {row} and column {column}, past the limit of {rows} rows or {cells} cells.</source>
   <extracomment>tables/workbook</extracomment>
   <translation>Una hoja llega a la fila {row} y la columna {column}, y supera el límite de {rows} filas o {cells} celdas.</translation>
  </message>
  <message>
   <source>Handout</source>
   <extracomment>lessons/handout</extracomment>
   <translation>Guía</translation>
  </message>
  <message>
   <source>Step {number} of {count}</source>
   <extracomment>lessons/handout</extracomment>
   <translation>Paso {number} de {count}</translation>
  </message>
  <message>
   <source>Try it: {task}</source>
   <extracomment>lessons/handout</extracomment>
   <translation>Actividad: {task}</translation>
  </message>
  <message>
   <source>Probe</source>
   <extracomment>lessons/hiding</extracomment>
   <translation>Sonda</translation>
  </message>
  <message>
   <source>Known densities</source>
   <extracomment>lessons/hiding</extracomment>
   <translation>Densidades conocidas</translation>
  </message>
  <message>
   <source>Fitted densities</source>
   <extracomment>lessons/hiding</extracomment>
   <translation>Densidades ajustadas</translation>
  </message>
  <message>
   <source>Right.</source>
   <extracomment>lessons/marking</extracomment>
   <translation>Correcto.</translation>
  </message>
  <message>
   <source>Nearly: give more digits.</source>
   <extracomment>lessons/marking</extracomment>
   <translation>Casi: use más cifras.</translation>
  </message>
  <message>
   <source>That is not right. Try again.</source>
   <extracomment>lessons/marking</extracomment>
   <translation>Incorrecto. Inténtelo de nuevo.</translation>
  </message>
  <message>
   <source>Type the choices, one on each line.</source>
   <extracomment>lessons/marking</extracomment>
   <translation>Escriba las opciones, una en cada línea.</translation>
  </message>
  <message>
   <source>Answer: {answer}</source>
   <extracomment>lessons/marking</extracomment>
   <translation>Respuesta: {answer}</translation>
  </message>
  <message>
   <source>Goal: over {target}. Now: {value}.</source>
   <extracomment>lessons/marking</extracomment>
   <translation>Meta: más de {target}. Ahora: {value}.</translation>
  </message>
  <message>
   <source>Goal: under {target}. Now: {value}.</source>
   <extracomment>lessons/marking</extracomment>
   <translation>Meta: menos de {target}. Ahora: {value}.</translation>
  </message>
  <message>
   <source>A question about a class needs an item: put the probe in the step's scene.</source>
   <extracomment>lessons/marking</extracomment>
   <translation>Una pregunta sobre la clase necesita un caso: ponga la sonda en la escena del paso.</translation>
  </message>
  <message>
   <source>Not right: that comes from transposing the costs. c(2|1) is the cost of assigning an item of class 1 to class 2.</source>
   <extracomment>lessons/marking</extracomment>
   <translation>Incorrecto: eso resulta de transponer los costos. c(2|1) es el costo de asignar un caso de la clase 1 a la clase 2.</translation>
  </message>
  <message>
   <source>Not right: that comes from ignoring the priors.</source>
   <extracomment>lessons/marking</extracomment>
   <translation>Incorrecto: eso resulta de ignorar las probabilidades a priori.</translation>
  </message>
  <message>
   <source>Not right: that comes from ignoring the costs.</source>
   <extracomment>lessons/marking</extracomment>
   <translation>Incorrecto: eso resulta de ignorar los costos.</translation>
  </message>
  <message>
   <source>Not right: that comes from ignoring both the costs and the priors.</source>
   <extracomment>lessons/marking</extracomment>
   <translation>Incorrecto: eso resulta de ignorar los costos y las probabilidades a priori.</translation>
  </message>
  <message>
   <source>Not right: that comes from dividing by n. A sample covariance has the divisor n − 1, and the pooled one n − g, for g classes.</source>
   <extracomment>lessons/marking</extracomment>
   <translation>Incorrecto: eso resulta de dividir entre n. La covarianza muestral tiene divisor n − 1, y la combinada, n − g, con g clases.</translation>
  </message>
  <message>
   <source>Not right: the ratio is upside down. Check which class goes on top.</source>
   <extracomment>lessons/marking</extracomment>
   <translation>Incorrecto: la razón está invertida. Compruebe qué clase va en el numerador.</translation>
  </message>
  <message>
   <source>Not right: that is the distance, and the question asks for its square.</source>
   <extracomment>lessons/marking</extracomment>
   <translation>Incorrecto: esa es la distancia, y se pide su cuadrado.</translation>
  </message>
  <message>
   <source>Not right: that is the square of the distance.</source>
   <extracomment>lessons/marking</extracomment>
   <translation>Incorrecto: ese es el cuadrado de la distancia.</translation>
  </message>
  <message>
   <source>Not right: that is the probability of the opposite event.</source>
   <extracomment>lessons/marking</extracomment>
   <translation>Incorrecto: esa es la probabilidad del suceso contrario.</translation>
  </message>
  <message>
   <source>This goal must be reached without changing: {parts}. Reset the step.</source>
   <extracomment>lessons/marking</extracomment>
   <translation>Esta meta debe alcanzarse sin cambiar: {parts}. Reinicie el paso.</translation>
  </message>
  <message>
   <source>You have reached the goal.</source>
   <extracomment>lessons/marking</extracomment>
   <translation>Ha alcanzado la meta.</translation>
  </message>
  <message>
   <source>Not there yet.</source>
   <extracomment>lessons/marking</extracomment>
   <translation>Todavía no.</translation>
  </message>
  <message>
   <source>Costs</source>
   <extracomment>lessons/marking</extracomment>
   <translation>Costos</translation>
  </message>
  <message>
   <source>Priors</source>
   <extracomment>lessons/marking</extracomment>
   <translation>Prob. a priori</translation>
  </message>
  <message>
   <source>Populations</source>
   <extracomment>lessons/marking</extracomment>
   <translation>Poblaciones</translation>
  </message>
  <message>
   <source>Left out</source>
   <extracomment>lessons/values</extracomment>
   <translation>Validación</translation>
  </message>
  <message>
   <source>Your rule</source>
   <extracomment>lessons/values</extracomment>
   <translation>Su regla</translation>
  </message>
  <message>
   <source>Ignoring costs</source>
   <extracomment>lessons/values</extracomment>
   <translation>Ignorando costos</translation>
  </message>
  <message>
   <source>Boundary for equal costs</source>
   <extracomment>lessons/values</extracomment>
   <translation>Frontera para costos iguales</translation>
  </message>
  <message>
   <source>True probability of a mistake</source>
   <extracomment>lessons/values</extracomment>
   <translation>Probabilidad real de error</translation>
  </message>
  <message>
   <source>Euclidean distance</source>
   <extracomment>lessons/values</extracomment>
   <translation>Distancia euclidiana</translation>
  </message>
  <message>
   <source>Mahalanobis distance</source>
   <extracomment>lessons/values</extracomment>
   <translation>Distancia de Mahalanobis</translation>
  </message>
  <message>
   <source>Expected cost at the probe</source>
   <extracomment>lessons/values</extracomment>
   <translation>Costo esperado en la sonda</translation>
  </message>
  <message>
   <source>ECM: {rule}</source>
   <extracomment>lessons/values</extracomment>
   <translation>ECM: {rule}</translation>
  </message>
  <message>
   <source>Error rate: {rule}</source>
   <extracomment>lessons/values</extracomment>
   <translation>Tasa de error: {rule}</translation>
  </message>
  <message>
   <source>Ignoring x</source>
   <extracomment>lessons/values</extracomment>
   <translation>Ignorando x</translation>
  </message>
  <message>
   <source>Excess</source>
   <extracomment>lessons/values</extracomment>
   <translation>Exceso</translation>
  </message>
  <message>
   <source>Yours above the floor</source>
   <extracomment>lessons/values</extracomment>
   <translation>Exceso de su regla</translation>
  </message>
  <message>
   <source>Least possible error rate</source>
   <extracomment>lessons/values</extracomment>
   <translation>Menor tasa de error posible</translation>
  </message>
  <message>
   <source>Left-out mistakes</source>
   <extracomment>lessons/values</extracomment>
   <translation>Errores de validación</translation>
  </message>
  <message>
   <source>{value}, class {number}</source>
   <extracomment>lessons/values</extracomment>
   <translation>{value}, clase {number}</translation>
  </message>
  <message>
   <source>Posterior probability</source>
   <extracomment>lessons/values</extracomment>
   <translation>Probabilidad a posteriori</translation>
  </message>
  <message>
   <source>The likelihood ratio</source>
   <extracomment>lessons/values</extracomment>
   <translation>La razón de verosimilitudes</translation>
  </message>
  <message>
   <source>The threshold from the costs and priors</source>
   <extracomment>lessons/values</extracomment>
   <translation>El umbral dado por los costos y las probabilidades a priori</translation>
  </message>
  <message>
   <source>Cut of the Bayes rule</source>
   <extracomment>lessons/values</extracomment>
   <translation>Corte de la regla de Bayes</translation>
  </message>
  <message>
   <source>Sum of the rule's terms</source>
   <extracomment>lessons/values</extracomment>
   <translation>Suma de los términos de la regla</translation>
  </message>
  <message>
   <source>Cost ratio</source>
   <extracomment>lessons/values</extracomment>
   <translation>Razón de costos</translation>
  </message>
  <message>
   <source>The threshold's factor from the costs</source>
   <extracomment>lessons/values</extracomment>
   <translation>Factor de los costos en el umbral</translation>
  </message>
  <message>
   <source>The threshold's factor from the priors</source>
   <extracomment>lessons/values</extracomment>
   <translation>Factor de las probabilidades a priori en el umbral</translation>
  </message>
  <message>
   <source>The rule's cost term</source>
   <extracomment>lessons/values</extracomment>
   <translation>Término de los costos en la regla</translation>
  </message>
  <message>
   <source>The rule's prior term</source>
   <extracomment>lessons/values</extracomment>
   <translation>Término de las probabilidades a priori en la regla</translation>
  </message>
  <message>
   <source>The rule's covariance term</source>
   <extracomment>lessons/values</extracomment>
   <translation>Término de las covarianzas en la regla</translation>
  </message>
  <message>
   <source>Left-out mistakes ignoring costs</source>
   <extracomment>lessons/values</extracomment>
   <translation>Errores de validación, ignorando los costos</translation>
  </message>
  <message>
   <source>Standard deviation of class 1 along its long axis</source>
   <extracomment>lessons/values</extracomment>
   <translation>Desviación estándar de la clase 1 en su eje mayor</translation>
  </message>
  <message>
   <source>Standard deviation of class 1 along its short axis</source>
   <extracomment>lessons/values</extracomment>
   <translation>Desviación estándar de la clase 1 en su eje menor</translation>
  </message>
  <message>
   <source>Percentage of class 2 that is classified correctly</source>
   <extracomment>lessons/values</extracomment>
   <translation>Porcentaje de la clase 2 clasificado correctamente</translation>
  </message>
  <message>
   <source>Number of training rows</source>
   <extracomment>lessons/values</extracomment>
   <translation>Número de filas de entrenamiento</translation>
  </message>
  <message>
   <source>k of k-NN</source>
   <extracomment>lessons/values</extracomment>
   <translation>k de k-NN</translation>
  </message>
  <message>
   <source>α of RDA</source>
   <extracomment>lessons/values</extracomment>
   <translation>α de RDA</translation>
  </message>
  <message>
   <source>True ECM of {method}</source>
   <extracomment>lessons/values</extracomment>
   <translation>ECM real de {method}</translation>
  </message>
  <message>
   <source>Agreement of QDA and LDA with squares, in per cent</source>
   <extracomment>lessons/values</extracomment>
   <translation>Concordancia entre QDA y LDA con cuadrados, en porcentaje</translation>
  </message>
  <message>
   <source>Disagreement of two resamples' fits, in per cent</source>
   <extracomment>lessons/values</extracomment>
   <translation>Discrepancia entre los ajustes de dos remuestras, en porcentaje</translation>
  </message>
  <message>
   <source>Mean ECM of the resamples</source>
   <extracomment>lessons/values</extracomment>
   <translation>ECM medio de las remuestras</translation>
  </message>
  <message>
   <source>Bandwidth with the least density error</source>
   <extracomment>lessons/values</extracomment>
   <translation>Ancho de banda con el menor error en la densidad</translation>
  </message>
  <message>
   <source>Bandwidth with the least ECM</source>
   <extracomment>lessons/values</extracomment>
   <translation>Ancho de banda con el menor ECM</translation>
  </message>
  <message>
   <source>This scene has no value for the number that the question asks for.</source>
   <extracomment>lessons/values</extracomment>
   <translation>Esta escena no tiene valor para el número que pide la pregunta.</translation>
  </message>
  <message>
   <source>Left out for being constant: {features}.</source>
   <extracomment>methods/failures</extracomment>
   <translation>Variables omitidas por ser constantes: {features}.</translation>
  </message>
  <message>
   <source>Left out for being a combination of other features: {features}.</source>
   <extracomment>methods/failures</extracomment>
   <translation>Variables omitidas por ser combinación de otras: {features}.</translation>
  </message>
  <message>
   <source>Every feature is constant, so this method has nothing to fit; add different rows, or try k-NN.</source>
   <extracomment>methods/failures</extracomment>
   <translation>Todas las variables son constantes, así que este método no tiene nada que ajustar; añada filas distintas o pruebe k-NN.</translation>
  </message>
  <message>
   <source>With one row in each class there is no covariance to estimate; add rows, or try the nearest mean or k-NN.</source>
   <extracomment>methods/failures</extracomment>
   <translation>Con una fila por clase no hay covarianza que estimar; añada filas, o pruebe la media más cercana o k-NN.</translation>
  </message>
  <message>
   <source>The pooled covariance is singular because there are too few rows for so many features; add rows, or try the nearest mean or k-NN.</source>
   <extracomment>methods/failures</extracomment>
   <translation>La covarianza combinada es singular porque hay muy pocas filas para tantas variables; añada filas, o pruebe la media más cercana o k-NN.</translation>
  </message>
  <message>
   <source>The pooled covariance is singular because no class varies in {features}; try the nearest mean or k-NN.</source>
   <extracomment>methods/failures</extracomment>
   <translation>La covarianza combinada es singular porque ninguna clase varía en {features}; pruebe la media más cercana o k-NN.</translation>
  </message>
  <message>
   <source>The pooled covariance is singular because a combination of features is constant within each class, as when the classes lie on parallel lines; try the nearest mean or k-NN.</source>
   <extracomment>methods/failures</extracomment>
   <translation>La covarianza combinada es singular porque una combinación de variables es constante dentro de cada clase, como cuando las clases están en rectas paralelas; pruebe la media más cercana o k-NN.</translation>
  </message>
  <message>
   <source>Class “{name}” needs at least {needed} rows for a covariance of its own and has {count}; add rows, or try RDA with α below 1.</source>
   <extracomment>methods/failures</extracomment>
   <translation>La clase «{name}» necesita al menos {needed} filas para una covarianza propia y tiene {count}; añada filas o pruebe RDA con α menor que 1.</translation>
  </message>
  <message>
   <source>Class “{name}” has a singular covariance because it does not vary in {features}; try RDA with α below 1.</source>
   <extracomment>methods/failures</extracomment>
   <translation>La clase «{name}» tiene covarianza singular porque no varía en {features}; pruebe RDA con α menor que 1.</translation>
  </message>
  <message>
   <source>Class “{name}” has a singular covariance because its rows lie on one line or plane; try RDA with α below 1.</source>
   <extracomment>methods/failures</extracomment>
   <translation>La clase «{name}» tiene covarianza singular porque sus filas están en una misma recta o plano; pruebe RDA con α menor que 1.</translation>
  </message>
  <message>
   <source>No class ({names}) has the {needed} rows that a covariance of its own needs; add rows, or try RDA with α below 1.</source>
   <extracomment>methods/failures</extracomment>
   <translation>Ninguna clase ({names}) tiene las {needed} filas que requiere una covarianza propia; añada filas o pruebe RDA con α menor que 1.</translation>
  </message>
  <message>
   <source>Every class ({names}) has a singular covariance, from too few rows or from features that within the class are constant or a combination of others; try RDA with α below 1.</source>
   <extracomment>methods/failures</extracomment>
   <translation>Todas las clases ({names}) tienen covarianza singular, por falta de filas o por variables que dentro de la clase son constantes o combinación de otras; pruebe RDA con α menor que 1.</translation>
  </message>
  <message>
   <source>The automatic bandwidth needs a class with two different rows; add rows, choose a bandwidth, or try k-NN.</source>
   <extracomment>methods/kernel</extracomment>
   <translation>El ancho de banda automático requiere una clase con dos filas distintas; añada filas, elija un ancho de banda o pruebe k-NN.</translation>
  </message>
  <message>
   <source>Bandwidth h</source>
   <extracomment>methods/kernel</extracomment>
   <translation>Ancho de banda h</translation>
  </message>
  <message>
   <source>Kernel density estimate</source>
   <extracomment>methods/kernel</extracomment>
   <translation>Estimación de densidad por núcleos</translation>
  </message>
  <message>
   <source>KDE</source>
   <extracomment>methods/kernel</extracomment>
   <translation>KDE</translation>
  </message>
  <message>
   <source>Assumes only smooth densities, and builds each from a normal kernel on every point.</source>
   <extracomment>methods/kernel</extracomment>
   <translation>Solo supone densidades suaves, y construye cada una con un núcleo normal en cada punto.</translation>
  </message>
  <message>
   <source>Squares and products would make {count} features, too many for this table; choose fewer features, or try RDA.</source>
   <extracomment>methods/linear</extracomment>
   <translation>Con los cuadrados y productos habría {count} variables, demasiadas para esta tabla; elija menos variables o pruebe RDA.</translation>
  </message>
  <message>
   <source>Linear discriminant analysis</source>
   <extracomment>methods/linear</extracomment>
   <translation>Análisis discriminante lineal</translation>
  </message>
  <message>
   <source>LDA</source>
   <extracomment>methods/linear</extracomment>
   <translation>LDA</translation>
  </message>
  <message>
   <source>Assumes normal classes that share one covariance.</source>
   <extracomment>methods/linear</extracomment>
   <translation>Supone clases normales con una covarianza común.</translation>
  </message>
  <message>
   <source>LDA with squares and products</source>
   <extracomment>methods/linear</extracomment>
   <translation>LDA con cuadrados y productos</translation>
  </message>
  <message>
   <source>LDA + squares</source>
   <extracomment>methods/linear</extracomment>
   <translation>LDA + cuadrados</translation>
  </message>
  <message>
   <source>Treats the features, their squares and their products as normal with one shared covariance.</source>
   <extracomment>methods/linear</extracomment>
   <translation>Trata las variables, sus cuadrados y sus productos como normales con una covarianza común.</translation>
  </message>
  <message>
   <source>Perfect separation: a straight boundary has no point on its wrong side, so the slopes grow without limit and the posteriors are too sure. Set a penalty above 0.</source>
   <extracomment>methods/logistic</extracomment>
   <translation>Separación perfecta: una frontera lineal no deja ningún punto del lado equivocado, así que los coeficientes crecen sin límite y las probabilidades a posteriori son demasiado extremas. Use una penalización mayor que 0.</translation>
  </message>
  <message>
   <source>Penalty</source>
   <extracomment>methods/logistic</extracomment>
   <translation>Penalización</translation>
  </message>
  <message>
   <source>No penalty</source>
   <extracomment>methods/logistic</extracomment>
   <translation>Ninguna</translation>
  </message>
  <message>
   <source>Logistic regression</source>
   <extracomment>methods/logistic</extracomment>
   <translation>Regresión logística</translation>
  </message>
  <message>
   <source>Logistic</source>
   <extracomment>methods/logistic</extracomment>
   <translation>Logística</translation>
  </message>
  <message>
   <source>Assumes that the log odds between classes are linear in the features.</source>
   <extracomment>methods/logistic</extracomment>
   <translation>Supone que los logits entre clases son lineales en las variables.</translation>
  </message>
  <message>
   <source>Nearest mean</source>
   <extracomment>methods/means</extracomment>
   <translation>Media más cercana</translation>
  </message>
  <message>
   <source>Picks the closest mean in a straight line, and ignores spread, priors and costs.</source>
   <extracomment>methods/means</extracomment>
   <translation>Elige la media más cercana en línea recta e ignora la dispersión, las probabilidades a priori y los costos.</translation>
  </message>
  <message>
   <source>A class has no rows at some level of a text feature. That level's share is taken as {share}, not 0.</source>
   <extracomment>methods/naive_bayes</extracomment>
   <translation>Una clase no tiene filas en algún nivel de una variable categórica. La proporción de ese nivel se toma como {share}, y no 0.</translation>
  </message>
  <message>
   <source>Naive Bayes</source>
   <extracomment>methods/naive_bayes</extracomment>
   <translation>Naive Bayes</translation>
  </message>
  <message>
   <source>Assumes that within each class the features are independent, and the numeric ones normal.</source>
   <extracomment>methods/naive_bayes</extracomment>
   <translation>Supone que dentro de cada clase las variables son independientes, y las numéricas, normales.</translation>
  </message>
  <message>
   <source>k takes in all {count} points, so the votes are the same everywhere: priors, costs and the nearest point decide, and leave-one-out misleads. Lower k.</source>
   <extracomment>methods/neighbours</extracomment>
   <translation>k abarca los {count} puntos, así que los votos son iguales en todas partes: deciden las probabilidades a priori, los costos y el punto más cercano, y la validación dejando uno fuera engaña. Reduzca k.</translation>
  </message>
  <message>
   <source>Neighbours k</source>
   <extracomment>methods/neighbours</extracomment>
   <translation>Vecinos k</translation>
  </message>
  <message>
   <source>k nearest neighbours</source>
   <extracomment>methods/neighbours</extracomment>
   <translation>k vecinos más cercanos</translation>
  </message>
  <message>
   <source>k-NN</source>
   <extracomment>methods/neighbours</extracomment>
   <translation>k-NN</translation>
  </message>
  <message>
   <source>Assumes only that each class's density changes little among the k nearest points.</source>
   <extracomment>methods/neighbours</extracomment>
   <translation>Solo supone que la densidad de cada clase cambia poco entre los k puntos más cercanos.</translation>
  </message>
  <message>
   <source>The evidence e is a class's votes over its number of points.</source>
   <extracomment>methods/neighbours</extracomment>
   <translation>La evidencia e son los votos de una clase divididos por su número de puntos.</translation>
  </message>
  <message>
   <source>Hidden units</source>
   <extracomment>methods/neural_net</extracomment>
   <translation>Neuronas ocultas</translation>
  </message>
  <message>
   <source>Neural network</source>
   <extracomment>methods/neural_net</extracomment>
   <translation>Red neuronal</translation>
  </message>
  <message>
   <source>Neural net</source>
   <extracomment>methods/neural_net</extracomment>
   <translation>Red neuronal</translation>
  </message>
  <message>
   <source>Assumes smooth log odds, and builds them from one layer of S-shaped hidden units.</source>
   <extracomment>methods/neural_net</extracomment>
   <translation>Supone logits suaves, y los construye con una capa de neuronas ocultas sigmoides.</translation>
  </message>
  <message>
   <source>Least Mahalanobis distance</source>
   <extracomment>methods/quadratic</extracomment>
   <translation>Mínima distancia de Mahalanobis</translation>
  </message>
  <message>
   <source>Mahalanobis</source>
   <extracomment>methods/quadratic</extracomment>
   <translation>Mahalanobis</translation>
  </message>
  <message>
   <source>Picks the closest mean as measured by each class's own spread, and ignores priors and costs.</source>
   <extracomment>methods/quadratic</extracomment>
   <translation>Elige la media más cercana según la dispersión de cada clase e ignora las probabilidades a priori y los costos.</translation>
  </message>
  <message>
   <source>Quadratic discriminant analysis</source>
   <extracomment>methods/quadratic</extracomment>
   <translation>Análisis discriminante cuadrático</translation>
  </message>
  <message>
   <source>QDA</source>
   <extracomment>methods/quadratic</extracomment>
   <translation>QDA</translation>
  </message>
  <message>
   <source>Assumes normal classes, each with its own covariance.</source>
   <extracomment>methods/quadratic</extracomment>
   <translation>Supone clases normales, cada una con su propia covarianza.</translation>
  </message>
  <message>
   <source>α</source>
   <extracomment>methods/quadratic</extracomment>
   <translation>α</translation>
  </message>
  <message>
   <source>α, from LDA (0) to QDA (1)</source>
   <extracomment>methods/quadratic</extracomment>
   <translation>α, de LDA (0) a QDA (1)</translation>
  </message>
  <message>
   <source>Regularised discriminant analysis</source>
   <extracomment>methods/quadratic</extracomment>
   <translation>Análisis discriminante regularizado</translation>
  </message>
  <message>
   <source>RDA</source>
   <extracomment>methods/quadratic</extracomment>
   <translation>RDA</translation>
  </message>
  <message>
   <source>Assumes normal classes with covariances between the pooled one (α = 0) and their own (α = 1).</source>
   <extracomment>methods/quadratic</extracomment>
   <translation>Supone clases normales con covarianzas entre la combinada (α = 0) y la propia (α = 1).</translation>
  </message>
  <message>
   <source>There is no method “{name}”; choose from {names}.</source>
   <extracomment>methods/registry</extracomment>
   <translation>No existe el método «{name}»; elija entre {names}.</translation>
  </message>
  <message>
   <source>The setting “{name}” must be one of {options}, not “{value}”.</source>
   <extracomment>methods/registry</extracomment>
   <translation>El parámetro «{name}» debe ser uno de estos: {options}; no «{value}».</translation>
  </message>
  <message>
   <source>The setting “{name}” must be a whole number from {least} to {most}, not {value}.</source>
   <extracomment>methods/registry</extracomment>
   <translation>El parámetro «{name}» debe ser un número entero de {least} a {most}, no {value}.</translation>
  </message>
  <message>
   <source>The setting “{name}” must be a number from {least} to {most}, not {value}.</source>
   <extracomment>methods/registry</extracomment>
   <translation>El parámetro «{name}» debe ser un número de {least} a {most}, no {value}.</translation>
  </message>
  <message>
   <source>A classifier needs rows from at least two classes.</source>
   <extracomment>methods/registry</extracomment>
   <translation>Un clasificador necesita filas de al menos dos clases.</translation>
  </message>
  <message>
   <source>Linear regression on indicators</source>
   <extracomment>methods/regression</extracomment>
   <translation>Regresión lineal de indicadoras</translation>
  </message>
  <message>
   <source>Regression</source>
   <extracomment>methods/regression</extracomment>
   <translation>Regresión</translation>
  </message>
  <message>
   <source>Assumes that each class's probability is linear in the features, which can mask a class.</source>
   <extracomment>methods/regression</extracomment>
   <translation>Supone que la probabilidad de cada clase es lineal en las variables, lo que puede enmascarar una clase.</translation>
  </message>
  <message>
   <source>The evidence e is the fitted value, cut at 0, over the class's share of rows.</source>
   <extracomment>methods/regression</extracomment>
   <translation>La evidencia e es el valor ajustado, truncado en 0, dividido por la proporción de filas de la clase.</translation>
  </message>
  <message>
   <source>The SVM is fitted to {used} of the {count} rows.</source>
   <extracomment>methods/svm</extracomment>
   <translation>La SVM se ajusta a {used} de las {count} filas.</translation>
  </message>
  <message>
   <source>The SVM stopped before it converged. Lower C.</source>
   <extracomment>methods/svm</extracomment>
   <translation>La SVM se detuvo antes de converger. Reduzca C.</translation>
  </message>
  <message>
   <source>Kernel</source>
   <extracomment>methods/svm</extracomment>
   <translation>Núcleo</translation>
  </message>
  <message>
   <source>Linear</source>
   <extracomment>methods/svm</extracomment>
   <translation>Lineal</translation>
  </message>
  <message>
   <source>Radial (RBF)</source>
   <extracomment>methods/svm</extracomment>
   <translation>Radial (RBF)</translation>
  </message>
  <message>
   <source>Penalty C</source>
   <extracomment>methods/svm</extracomment>
   <translation>Penalización C</translation>
  </message>
  <message>
   <source>γ</source>
   <extracomment>methods/svm</extracomment>
   <translation>γ</translation>
  </message>
  <message>
   <source>Support vector machine</source>
   <extracomment>methods/svm</extracomment>
   <translation>Máquina de vectores de soporte</translation>
  </message>
  <message>
   <source>SVM</source>
   <extracomment>methods/svm</extracomment>
   <translation>SVM</translation>
  </message>
  <message>
   <source>Seeks the widest margin between the classes, and calibrates its scores into probabilities.</source>
   <extracomment>methods/svm</extracomment>
   <translation>Busca el margen más ancho entre las clases, y calibra sus puntuaciones para obtener probabilidades.</translation>
  </message>
  <message>
   <source>Decision tree</source>
   <extracomment>methods/trees</extracomment>
   <translation>Árbol de decisión</translation>
  </message>
  <message>
   <source>Tree</source>
   <extracomment>methods/trees</extracomment>
   <translation>Árbol</translation>
  </message>
  <message>
   <source>Assumes that the classes' probabilities are constant in boxes, cut one feature at a time.</source>
   <extracomment>methods/trees</extracomment>
   <translation>Supone que las probabilidades de las clases son constantes en cajas, cortadas de variable en variable.</translation>
  </message>
  <message>
   <source>Depth</source>
   <extracomment>methods/trees</extracomment>
   <translation>Profundidad</translation>
  </message>
  <message>
   <source>Random forest</source>
   <extracomment>methods/trees</extracomment>
   <translation>Bosque aleatorio</translation>
  </message>
  <message>
   <source>Forest</source>
   <extracomment>methods/trees</extracomment>
   <translation>Bosque</translation>
  </message>
  <message>
   <source>Assumes no shape, and averages deep trees that are each grown on a resample of the rows.</source>
   <extracomment>methods/trees</extracomment>
   <translation>No supone ninguna forma: promedia árboles profundos, cada uno construido con una remuestra de las filas.</translation>
  </message>
  <message>
   <source>Trees</source>
   <extracomment>methods/trees</extracomment>
   <translation>Árboles</translation>
  </message>
  <message>
   <source>No font on this computer has these characters, which appear as boxes: {characters}.</source>
   <extracomment>export/glyphs</extracomment>
   <translation>Ninguna fuente de este equipo tiene estos caracteres, que aparecen como cuadros: {characters}.</translation>
  </message>
  <message>
   <source>Cannot export to {path}: the name must end in .png, .svg or .pdf.</source>
   <extracomment>export/saving</extracomment>
   <translation>No se puede exportar a {path}: el nombre debe terminar en .png, .svg o .pdf.</translation>
  </message>
  <message>
   <source>Cannot export pages to {path}: the name must end in .pdf.</source>
   <extracomment>export/saving</extracomment>
   <translation>No se pueden exportar páginas a {path}: el nombre debe terminar en .pdf.</translation>
  </message>
  <message>
   <source>There are no pages to export.</source>
   <extracomment>export/saving</extracomment>
   <translation>No hay páginas que exportar.</translation>
  </message>
  <message>
   <source>Slide, 16:9</source>
   <extracomment>export/sizes</extracomment>
   <translation>Diapositiva, 16:9</translation>
  </message>
  <message>
   <source>Slide, 4:3</source>
   <extracomment>export/sizes</extracomment>
   <translation>Diapositiva, 4:3</translation>
  </message>
  <message>
   <source>Paper column</source>
   <extracomment>export/sizes</extracomment>
   <translation>Columna de artículo</translation>
  </message>
  <message>
   <source>A formula can have {limit} characters at most.</source>
   <extracomment>plot/formulas</extracomment>
   <translation>Una fórmula puede tener como máximo {limit} caracteres.</translation>
  </message>
  <message>
   <source>The formulas' font lacks a character of “{formula}”.</source>
   <extracomment>plot/formulas</extracomment>
   <translation>A la fuente de las fórmulas le falta un carácter de «{formula}».</translation>
  </message>
  <message>
   <source>Formulas do not know the command {command}.</source>
   <extracomment>plot/formulas</extracomment>
   <translation>Las fórmulas no conocen el comando {command}.</translation>
  </message>
  <message>
   <source>A dollar sign lacks its partner in “{formula}”.</source>
   <extracomment>plot/formulas</extracomment>
   <translation>Falta la pareja de un signo de dólar en «{formula}».</translation>
  </message>
  <message>
   <source>A curly bracket lacks its partner in “{formula}”.</source>
   <extracomment>plot/formulas</extracomment>
   <translation>Falta la pareja de una llave en «{formula}».</translation>
  </message>
  <message>
   <source>“{formula}” needs the form {form}.</source>
   <extracomment>plot/formulas</extracomment>
   <translation>«{formula}» requiere la forma {form}.</translation>
  </message>
  <message>
   <source>“{formula}” is incomplete, or is not a formula.</source>
   <extracomment>plot/formulas</extracomment>
   <translation>«{formula}» está incompleta, o no es una fórmula.</translation>
  </message>
  <message>
   <source>The ratio rule</source>
   <extracomment>scene/annotations</extracomment>
   <translation>La regla de la razón</translation>
  </message>
  <message>
   <source>The distance rule</source>
   <extracomment>scene/annotations</extracomment>
   <translation>La regla de las distancias</translation>
  </message>
  <message>
   <source>The boundary's equation</source>
   <extracomment>scene/annotations</extracomment>
   <translation>La ecuación de la frontera</translation>
  </message>
  <message>
   <source>A sample size must be a whole number, and at least 2.</source>
   <extracomment>scene/checks</extracomment>
   <translation>El tamaño de una muestra debe ser un número entero, como mínimo 2.</translation>
  </message>
  <message>
   <source>Two classes are both named “{name}”.</source>
   <extracomment>scene/checks</extracomment>
   <translation>Dos clases se llaman «{name}».</translation>
  </message>
  <message>
   <source>Two features are both named “{name}”.</source>
   <extracomment>scene/checks</extracomment>
   <translation>Dos variables se llaman «{name}».</translation>
  </message>
  <message>
   <source>Each transform must name a feature of its own.</source>
   <extracomment>scene/checks</extracomment>
   <translation>Cada transformación debe indicar una variable propia.</translation>
  </message>
  <message>
   <source>The costs must have one row and one column for each class: {count} by {count}.</source>
   <extracomment>scene/checks</extracomment>
   <translation>Los costos deben tener una fila y una columna por clase: {count} por {count}.</translation>
  </message>
  <message>
   <source>Assigning “{name}” to itself is no mistake, so its cost must be 0.</source>
   <extracomment>scene/checks</extracomment>
   <translation>Asignar «{name}» a sí misma no es un error, así que su costo debe ser 0.</translation>
  </message>
  <message>
   <source>The cost of assigning “{true}” to “{assigned}” is {cost}, but a cost must be at most {limit}, and not negative.</source>
   <extracomment>scene/checks</extracomment>
   <translation>El costo de asignar «{true}» a «{assigned}» es {cost}, pero un costo debe ser como máximo {limit}, y no negativo.</translation>
  </message>
  <message>
   <source>Class “{name}” has no prior: give one for each class, or for none.</source>
   <extracomment>scene/checks</extracomment>
   <translation>La clase «{name}» no tiene probabilidad a priori: indíquela para todas las clases o para ninguna.</translation>
  </message>
  <message>
   <source>The prior of “{name}” is {prior}, but a prior must be at most {limit}, and not negative.</source>
   <extracomment>scene/checks</extracomment>
   <translation>La probabilidad a priori de «{name}» es {prior}, pero debe ser como máximo {limit}, y no negativa.</translation>
  </message>
  <message>
   <source>The priors are all zero: one must be above 0.</source>
   <extracomment>scene/checks</extracomment>
   <translation>Todas las probabilidades a priori son cero: alguna debe ser mayor que 0.</translation>
  </message>
  <message>
   <source>Coins cannot be mixed with continuous populations.</source>
   <extracomment>scene/checks</extracomment>
   <translation>Las monedas no se pueden mezclar con poblaciones continuas.</translation>
  </message>
  <message>
   <source>A population has more components than the limit of {limit}.</source>
   <extracomment>scene/checks</extracomment>
   <translation>Una población supera el límite de {limit} componentes.</translation>
  </message>
  <message>
   <source>Class “{name}”: {reason}</source>
   <extracomment>scene/checks</extracomment>
   <translation>Clase «{name}»: {reason}</translation>
  </message>
  <message>
   <source>The densities are all zero: one must be above 0.</source>
   <extracomment>scene/checks</extracomment>
   <translation>Las densidades son todas nulas: una debe ser mayor que 0.</translation>
  </message>
  <message>
   <source>There are more rows than the limit of {limit}.</source>
   <extracomment>scene/checks</extracomment>
   <translation>El número de filas supera el límite de {limit}.</translation>
  </message>
  <message>
   <source>Values must be within ±{limit}.</source>
   <extracomment>scene/checks</extracomment>
   <translation>Los valores deben estar dentro de ±{limit}.</translation>
  </message>
  <message>
   <source>The view's axes must be two different features.</source>
   <extracomment>scene/checks</extracomment>
   <translation>Los ejes de la vista deben ser dos variables distintas.</translation>
  </message>
  <message>
   <source>A slice must hold every feature at a value within ±{limit}.</source>
   <extracomment>scene/checks</extracomment>
   <translation>Una sección debe fijar cada variable en un valor dentro de ±{limit}.</translation>
  </message>
  <message>
   <source>“{field}” needs a Fisher view, and features in ascending order.</source>
   <extracomment>scene/checks</extracomment>
   <translation>“{field}” requiere una vista de Fisher y variables en orden ascendente.</translation>
  </message>
  <message>
   <source>The seed must be a whole number from 0 to {limit}.</source>
   <extracomment>scene/checks</extracomment>
   <translation>La semilla debe ser un número entero de 0 a {limit}.</translation>
  </message>
  <message>
   <source>The test share must be from 0 to {limit}.</source>
   <extracomment>scene/checks</extracomment>
   <translation>La proporción de prueba debe estar entre 0 y {limit}.</translation>
  </message>
  <message>
   <source>“{field}” must name two different classes.</source>
   <extracomment>scene/checks</extracomment>
   <translation>«{field}» debe indicar dos clases distintas.</translation>
  </message>
  <message>
   <source>The cuts must ascend, and have one more label than there are cuts.</source>
   <extracomment>scene/checks</extracomment>
   <translation>Los cortes deben ir en orden creciente, con una etiqueta más que el número de cortes.</translation>
  </message>
  <message>
   <source>There are more annotations than the limit of {limit}.</source>
   <extracomment>scene/checks</extracomment>
   <translation>El número de anotaciones supera el límite de {limit}.</translation>
  </message>
  <message>
   <source>An annotation can have {limit} characters at most.</source>
   <extracomment>scene/checks</extracomment>
   <translation>Una anotación puede tener como máximo {limit} caracteres.</translation>
  </message>
  <message>
   <source>“{field}” must hold this many different indices: {count}.</source>
   <extracomment>scene/checks</extracomment>
   <translation>«{field}» debe contener este número de índices distintos: {count}.</translation>
  </message>
  <message>
   <source>“{field}” must be from {least} to {most}, not {value}.</source>
   <extracomment>scene/checks</extracomment>
   <translation>«{field}» debe estar entre {least} y {most}, no ser {value}.</translation>
  </message>
  <message>
   <source>A name cannot be blank.</source>
   <extracomment>scene/checks</extracomment>
   <translation>Un nombre no puede quedar en blanco.</translation>
  </message>
  <message>
   <source>Column “{column}” holds text, such as “{cell}”, so it can be compared only with = or ≠.</source>
   <extracomment>scene/conditions</extracomment>
   <translation>La columna «{column}» contiene texto, como «{cell}», así que solo se puede comparar con = o ≠.</translation>
  </message>
  <message>
   <source>“{text}” is no condition: give a column, one of = != &lt; &lt;= &gt; &gt;=, and a value, as in year&gt;=2005.</source>
   <extracomment>scene/conditions</extracomment>
   <translation>«{text}» no es una condición: indique una columna, uno de = != &lt; &lt;= &gt; &gt;= y un valor, como en año&gt;=2005.</translation>
  </message>
  <message>
   <source>There are more features than the limit of {limit}.</source>
   <extracomment>scene/defaults</extracomment>
   <translation>El número de variables supera el límite de {limit}.</translation>
  </message>
  <message>
   <source>The colour “{colour}” is not of the form #rrggbb.</source>
   <extracomment>scene/defaults</extracomment>
   <translation>El color «{colour}» no tiene la forma #rrggbb.</translation>
  </message>
  <message>
   <source>The marker “{marker}” is none of these: {known}.</source>
   <extracomment>scene/defaults</extracomment>
   <translation>El marcador «{marker}» no es ninguno de estos: {known}.</translation>
  </message>
  <message>
   <source>A scene needs at least two classes.</source>
   <extracomment>edits/__init__</extracomment>
   <translation>Una escena necesita al menos dos clases.</translation>
  </message>
  <message>
   <source>A prior must be from 0 to 1.</source>
   <extracomment>edits/__init__</extracomment>
   <translation>Una probabilidad a priori debe estar entre 0 y 1.</translation>
  </message>
  <message>
   <source>A cost ratio must be from {least} to {most}.</source>
   <extracomment>edits/__init__</extracomment>
   <translation>Una razón de costos debe estar entre {least} y {most}.</translation>
  </message>
  <message>
   <source>No row has {condition}, so there is nothing to test on.</source>
   <extracomment>edits/columns</extracomment>
   <translation>Ninguna fila tiene {condition}, así que no hay datos de prueba.</translation>
  </message>
  <message>
   <source>Every row has {condition}, so there is nothing to train on.</source>
   <extracomment>edits/columns</extracomment>
   <translation>Todas las filas tienen {condition}, así que no quedan datos de entrenamiento.</translation>
  </message>
  <message>
   <source>“{name}” stands for text, which has no logarithm or square root.</source>
   <extracomment>edits/columns</extracomment>
   <translation>«{name}» representa texto, que no tiene logaritmo ni raíz cuadrada.</translation>
  </message>
  <message>
   <source>Test set</source>
   <extracomment>edits/columns</extracomment>
   <translation>Conjunto de prueba</translation>
  </message>
  <message>
   <source>New items</source>
   <extracomment>edits/columns</extracomment>
   <translation>Casos nuevos</translation>
  </message>
  <message>
   <source>There is no column “{name}” to choose, only: {names}.</source>
   <extracomment>edits/columns</extracomment>
   <translation>No hay ninguna columna «{name}» que elegir, solo: {names}.</translation>
  </message>
  <message>
   <source>Every class needs points with all the features. These have none: {names}.</source>
   <extracomment>edits/initial_populations</extracomment>
   <translation>Cada clase necesita puntos con todas las variables. Estas no tienen ninguno: {names}.</translation>
  </message>
  <message>
   <source>The points of “{name}” do not vary in every direction, so they give no covariance.</source>
   <extracomment>edits/initial_populations</extracomment>
   <translation>Los puntos de «{name}» no varían en todas las direcciones, así que no dan una covarianza.</translation>
  </message>
  <message>
   <source>Beat Bayes needs known populations: set them up in the Populations tab.</source>
   <extracomment>edits/manual_regions</extracomment>
   <translation>Vencer a Bayes requiere poblaciones conocidas: defínalas en la pestaña Poblaciones.</translation>
  </message>
  <message>
   <source>Open one of the pairs to paint regions on it.</source>
   <extracomment>edits/manual_regions</extracomment>
   <translation>Abra uno de los pares para pintar regiones en él.</translation>
  </message>
  <message>
   <source>Tails coin</source>
   <extracomment>edits/populations</extracomment>
   <translation>Moneda cruz</translation>
  </message>
  <message>
   <source>Heads coin</source>
   <extracomment>edits/populations</extracomment>
   <translation>Moneda cara</translation>
  </message>
  <message>
   <source>Number of heads</source>
   <extracomment>edits/populations</extracomment>
   <translation>Número de caras</translation>
  </message>
  <message>
   <source>A population needs at least one component.</source>
   <extracomment>edits/populations</extracomment>
   <translation>Una población necesita al menos un componente.</translation>
  </message>
  <message>
   <source>The size of a sample must be from 1 to {most}.</source>
   <extracomment>edits/populations</extracomment>
   <translation>El tamaño de una muestra debe estar entre 1 y {most}.</translation>
  </message>
  <message>
   <source>There are no known populations to draw from.</source>
   <extracomment>edits/populations</extracomment>
   <translation>No hay poblaciones conocidas de las que extraer una muestra.</translation>
  </message>
  <message>
   <source>The table's rows have replaced the points that you edited. Undo brings them back.</source>
   <extracomment>edits/reimport</extracomment>
   <translation>Las filas de la tabla reemplazaron los puntos editados. Deshacer los recupera.</translation>
  </message>
  <message>
   <source>Test rows dropped because their class is gone: {count}.</source>
   <extracomment>edits/reimport</extracomment>
   <translation>Filas de prueba descartadas porque su clase ya no existe: {count}.</translation>
  </message>
  <message>
   <source>The test set or the new items lack these features, so load them again: {names}.</source>
   <extracomment>edits/reimport</extracomment>
   <translation>Faltan estas variables en el conjunto de prueba o en los casos nuevos; hay que cargarlos de nuevo: {names}.</translation>
  </message>
  <message>
   <source>These points are simulated, with a fixed seed.</source>
   <extracomment>scene/examples</extracomment>
   <translation>Estos puntos son simulados, con una semilla fija.</translation>
  </message>
  <message>
   <source>Sepal length (cm)</source>
   <extracomment>scene/examples</extracomment>
   <translation>Largo del sépalo (cm)</translation>
  </message>
  <message>
   <source>Sepal width (cm)</source>
   <extracomment>scene/examples</extracomment>
   <translation>Ancho del sépalo (cm)</translation>
  </message>
  <message>
   <source>Petal length (cm)</source>
   <extracomment>scene/examples</extracomment>
   <translation>Largo del pétalo (cm)</translation>
  </message>
  <message>
   <source>Petal width (cm)</source>
   <extracomment>scene/examples</extracomment>
   <translation>Ancho del pétalo (cm)</translation>
  </message>
  <message>
   <source>Cultivar {number}</source>
   <extracomment>scene/examples</extracomment>
   <translation>Variedad {number}</translation>
  </message>
  <message>
   <source>Malignant</source>
   <extracomment>scene/examples</extracomment>
   <translation>Maligno</translation>
  </message>
  <message>
   <source>Benign</source>
   <extracomment>scene/examples</extracomment>
   <translation>Benigno</translation>
  </message>
  <message>
   <source>Iris</source>
   <extracomment>scene/examples</extracomment>
   <translation>Iris</translation>
  </message>
  <message>
   <source>Iris flowers, published by R. A. Fisher (1936). From scikit-learn's copy.</source>
   <extracomment>scene/examples</extracomment>
   <translation>Flores de iris, publicadas por R. A. Fisher (1936). De la copia de scikit-learn.</translation>
  </message>
  <message>
   <source>Wine</source>
   <extracomment>scene/examples</extracomment>
   <translation>Vinos</translation>
  </message>
  <message>
   <source>Italian wines, analysed by M. Forina and others. From scikit-learn's copy of the UCI data.</source>
   <extracomment>scene/examples</extracomment>
   <translation>Vinos italianos, analizados por M. Forina y otros. De la copia de scikit-learn de los datos de UCI.</translation>
  </message>
  <message>
   <source>Breast cancer</source>
   <extracomment>scene/examples</extracomment>
   <translation>Cáncer de mama</translation>
  </message>
  <message>
   <source>Wisconsin breast cancer diagnoses, by W. H. Wolberg, W. N. Street and O. L. Mangasarian (1995). From scikit-learn's copy of the UCI data.</source>
   <extracomment>scene/examples</extracomment>
   <translation>Diagnósticos de cáncer de mama de Wisconsin, de W. H. Wolberg, W. N. Street y O. L. Mangasarian (1995). De la copia de scikit-learn de los datos de UCI.</translation>
  </message>
  <message>
   <source>Handwritten digits</source>
   <extracomment>scene/examples</extracomment>
   <translation>Dígitos manuscritos</translation>
  </message>
  <message>
   <source>Handwritten digits, by E. Alpaydin and C. Kaynak (1998). From scikit-learn's copy of the UCI data.</source>
   <extracomment>scene/examples</extracomment>
   <translation>Dígitos manuscritos, de E. Alpaydin y C. Kaynak (1998). De la copia de scikit-learn de los datos de UCI.</translation>
  </message>
  <message>
   <source>Blobs</source>
   <extracomment>scene/examples</extracomment>
   <translation>Nubes</translation>
  </message>
  <message>
   <source>Moons</source>
   <extracomment>scene/examples</extracomment>
   <translation>Lunas</translation>
  </message>
  <message>
   <source>Rings</source>
   <extracomment>scene/examples</extracomment>
   <translation>Anillos</translation>
  </message>
  <message>
   <source>XOR</source>
   <extracomment>scene/examples</extracomment>
   <translation>XOR</translation>
  </message>
  <message>
   <source>Spirals</source>
   <extracomment>scene/examples</extracomment>
   <translation>Espirales</translation>
  </message>
  <message>
   <source>“{text}” is none of these: {known}.</source>
   <extracomment>scene/fields</extracomment>
   <translation>«{text}» no es ninguno de estos: {known}.</translation>
  </message>
  <message>
   <source>Regions</source>
   <extracomment>scene/layers</extracomment>
   <translation>Regiones</translation>
  </message>
  <message>
   <source>Boundary</source>
   <extracomment>scene/layers</extracomment>
   <translation>Frontera</translation>
  </message>
  <message>
   <source>Shading by posterior</source>
   <extracomment>scene/layers</extracomment>
   <translation>Sombreado por probabilidad a posteriori</translation>
  </message>
  <message>
   <source>Means and Mahalanobis ellipses</source>
   <extracomment>scene/layers</extracomment>
   <translation>Medias y elipses de Mahalanobis</translation>
  </message>
  <message>
   <source>Density contours</source>
   <extracomment>scene/layers</extracomment>
   <translation>Curvas de nivel de la densidad</translation>
  </message>
  <message>
   <source>Features as arrows</source>
   <extracomment>scene/layers</extracomment>
   <translation>Variables como flechas</translation>
  </message>
  <message>
   <source>Misclassified points</source>
   <extracomment>scene/layers</extracomment>
   <translation>Puntos mal clasificados</translation>
  </message>
  <message>
   <source>Support vectors</source>
   <extracomment>scene/layers</extracomment>
   <translation>Vectores de soporte</translation>
  </message>
  <message>
   <source>Test points</source>
   <extracomment>scene/layers</extracomment>
   <translation>Puntos de prueba</translation>
  </message>
  <message>
   <source>Tied votes</source>
   <extracomment>scene/layers</extracomment>
   <translation>Votos empatados</translation>
  </message>
  <message>
   <source>Boundaries of resamples</source>
   <extracomment>scene/layers</extracomment>
   <translation>Fronteras de las remuestras</translation>
  </message>
  <message>
   <source>Cost × prior × density</source>
   <extracomment>scene/layers</extracomment>
   <translation>Costo × a priori × densidad</translation>
  </message>
  <message>
   <source>Errors as areas</source>
   <extracomment>scene/layers</extracomment>
   <translation>Errores como áreas</translation>
  </message>
  <message>
   <source>Single kernels or fitted lines</source>
   <extracomment>scene/layers</extracomment>
   <translation>Núcleos individuales o rectas ajustadas</translation>
  </message>
  <message>
   <source>Principal axes of the populations</source>
   <extracomment>scene/layers</extracomment>
   <translation>Ejes principales de las poblaciones</translation>
  </message>
  <message>
   <source>Bayes boundary</source>
   <extracomment>scene/layers</extracomment>
   <translation>Frontera de Bayes</translation>
  </message>
  <message>
   <source>Disagreement with Bayes</source>
   <extracomment>scene/layers</extracomment>
   <translation>Desacuerdo con Bayes</translation>
  </message>
  <message>
   <source>Signed cost h(x)</source>
   <extracomment>scene/layers</extracomment>
   <translation>Costo con signo h(x)</translation>
  </message>
  <message>
   <source>A figure can have {limit} panels at most.</source>
   <extracomment>scene/panels</extracomment>
   <translation>Una figura puede tener como máximo {limit} paneles.</translation>
  </message>
  <message>
   <source>A panel sets “{name}” twice over.</source>
   <extracomment>scene/panels</extracomment>
   <translation>Un panel define «{name}» dos veces.</translation>
  </message>
  <message>
   <source>“{name}” must be true or false.</source>
   <extracomment>scene/panels</extracomment>
   <translation>«{name}» debe ser true o false.</translation>
  </message>
  <message>
   <source>“{name}” cannot be varied in this scene.</source>
   <extracomment>scene/panels</extracomment>
   <translation>«{name}» no puede variar en esta escena.</translation>
  </message>
  <message>
   <source>“{text}” is not a whole number.</source>
   <extracomment>scene/panels</extracomment>
   <translation>«{text}» no es un número entero.</translation>
  </message>
  <message>
   <source>“{column}” is {value}, and a logarithm needs a value above 0.</source>
   <extracomment>scene/transforms</extracomment>
   <translation>«{column}» vale {value}, y el logaritmo exige un valor mayor que 0.</translation>
  </message>
  <message>
   <source>“{column}” is {value}, and a square root needs 0 or more.</source>
   <extracomment>scene/transforms</extracomment>
   <translation>«{column}» vale {value}, y la raíz cuadrada exige 0 o más.</translation>
  </message>
  <message>
   <source>{table}, row {row}: {reason}</source>
   <extracomment>scene/transforms</extracomment>
   <translation>{table}, fila {row}: {reason}</translation>
  </message>
  <message>
   <source>Bayes rule: the least possible</source>
   <extracomment>live/figure</extracomment>
   <translation>Regla de Bayes: el mínimo posible</translation>
  </message>
  <message>
   <source>{name} (no region in view)</source>
   <extracomment>live/figure</extracomment>
   <translation>{name} (sin región a la vista)</translation>
  </message>
  <message>
   <source>A live figure shows one plane or line: choose another view than the pairs.</source>
   <extracomment>live/options</extracomment>
   <translation>Una figura interactiva muestra un solo plano o recta: elija una vista distinta de la de pares.</translation>
  </message>
  <message>
   <source>The method in use has no setting “{name}”.</source>
   <extracomment>live/options</extracomment>
   <translation>El método en uso no tiene el parámetro «{name}».</translation>
  </message>
  <message>
   <source>Give from 2 to {most} values for the slider.</source>
   <extracomment>live/options</extracomment>
   <translation>Indique de 2 a {most} valores para el deslizador.</translation>
  </message>
  <message>
   <source>The boundary with terms off</source>
   <extracomment>live/options</extracomment>
   <translation>La frontera con términos desactivados</translation>
  </message>
  <message>
   <source>The live figure leaves out: {names}.</source>
   <extracomment>live/options</extracomment>
   <translation>La figura interactiva deja fuera: {names}.</translation>
  </message>
  <message>
   <source>The file holds the populations' densities and any new items drawn, but no training data.</source>
   <extracomment>live/options</extracomment>
   <translation>El archivo contiene las densidades de las poblaciones y los casos nuevos dibujados, pero ningún dato de entrenamiento.</translation>
  </message>
  <message>
   <source>Anyone with the file can read the place and class of each point drawn, and each row's class and posteriors. It holds no row names, no row order and no other columns.</source>
   <extracomment>live/options</extracomment>
   <translation>Quien tenga el archivo puede leer la posición y la clase de cada punto dibujado, y la clase y las probabilidades a posteriori de cada fila. No contiene los nombres ni el orden de las filas, ni otras columnas.</translation>
  </message>
  <message>
   <source>The training points are hidden, but the file holds each row's class and posteriors, and the regions can give the points' places away. It holds no row names, no row order and no other columns.</source>
   <extracomment>live/options</extracomment>
   <translation>Los puntos de entrenamiento están ocultos, pero el archivo contiene la clase y las probabilidades a posteriori de cada fila, y las regiones pueden revelar la posición de los puntos. No contiene los nombres ni el orden de las filas, ni otras columnas.</translation>
  </message>
  <message>
   <source>This rule ignores costs and priors: the regions stay, and only the ECM follows them.</source>
   <extracomment>live/page</extracomment>
   <translation>Esta regla ignora los costos y las probabilidades a priori: las regiones no cambian, y solo el ECM los sigue.</translation>
  </message>
  <message>
   <source>Expected cost of misclassification (ECM)</source>
   <extracomment>live/page</extracomment>
   <translation>Costo esperado de clasificación errónea (ECM)</translation>
  </message>
  <message>
   <source>Confusion matrix</source>
   <extracomment>live/page</extracomment>
   <translation>Matriz de confusión</translation>
  </message>
  <message>
   <source>true ↓  assigned →</source>
   <extracomment>live/page</extracomment>
   <translation>real ↓  asignada →</translation>
  </message>
  <message>
   <source>Reset</source>
   <extracomment>live/page</extracomment>
   <translation>Restablecer</translation>
  </message>
  <message>
   <source>Tap the figure, or use the arrow keys on it, for the posteriors.</source>
   <extracomment>live/page</extracomment>
   <translation>Toque la figura, o use las flechas sobre ella, para ver las probabilidades a posteriori.</translation>
  </message>
  <message>
   <source>This figure needs JavaScript: open the file in a web browser.</source>
   <extracomment>live/page</extracomment>
   <translation>Esta figura necesita JavaScript: abra el archivo en un navegador.</translation>
  </message>
  <message>
   <source>Posterior</source>
   <extracomment>live/page</extracomment>
   <translation>A posteriori</translation>
  </message>
  <message>
   <source>Expected cost</source>
   <extracomment>live/page</extracomment>
   <translation>Costo esperado</translation>
  </message>
  <message>
   <source>Percentages are of the row.</source>
   <extracomment>live/page</extracomment>
   <translation>Porcentajes por fila.</translation>
  </message>
  <message>
   <source>Each cell is a chance, given the true class.</source>
   <extracomment>live/page</extracomment>
   <translation>Cada celda es una probabilidad, dada la clase real.</translation>
  </message>
  <message>
   <source>Once a slider moves, its last digit is approximate.</source>
   <extracomment>live/page</extracomment>
   <translation>Tras mover un deslizador, el último dígito es aproximado.</translation>
  </message>
  <message>
   <source>P(classified as {assigned} | {true}) = {value}</source>
   <extracomment>live/page</extracomment>
   <translation>P(clasificar como {assigned} | {true}) = {value}</translation>
  </message>
  <message>
   <source>{true} taken for {assigned} costs {value}</source>
   <extracomment>live/page</extracomment>
   <translation>Tomar {true} por {assigned} cuesta {value}</translation>
  </message>
  <message>
   <source>A cost must be a number, and not negative.</source>
   <extracomment>live/page</extracomment>
   <translation>Un costo debe ser un número no negativo.</translation>
  </message>
  <message>
   <source>Mistake</source>
   <extracomment>live/page</extracomment>
   <translation>Error</translation>
  </message>
  <message>
   <source>A series needs points or known populations.</source>
   <extracomment>slides/series</extracomment>
   <translation>Una serie necesita puntos o poblaciones conocidas.</translation>
  </message>
  <message>
   <source>“{name}” cannot be swept in this scene.</source>
   <extracomment>slides/series</extracomment>
   <translation>No se puede hacer un barrido de «{name}» en esta escena.</translation>
  </message>
  <message>
   <source>A sweep needs from 2 to {most} frames.</source>
   <extracomment>slides/series</extracomment>
   <translation>Un barrido necesita de 2 a {most} fotogramas.</translation>
  </message>
  <message>
   <source>A sweep must run between two different numbers within ±{limit}.</source>
   <extracomment>slides/series</extracomment>
   <translation>Un barrido debe ir entre dos números distintos, dentro de ±{limit}.</translation>
  </message>
  <message>
   <source>On a log scale, both ends of the sweep must be above 0.</source>
   <extracomment>slides/series</extracomment>
   <translation>En escala logarítmica, ambos extremos del barrido deben ser mayores que 0.</translation>
  </message>
  <message>
   <source>There is nothing to draw.</source>
   <extracomment>slides/slide</extracomment>
   <translation>No hay nada que dibujar.</translation>
  </message>
  <message>
   <source>A figure needs at least one panel.</source>
   <extracomment>compare/edits</extracomment>
   <translation>Una figura necesita al menos un panel.</translation>
  </message>
  <message>
   <source>The Bayes rule's true ECM is {value}.</source>
   <extracomment>compare/figure</extracomment>
   <translation>El ECM real de la regla de Bayes es {value}.</translation>
  </message>
  <message>
   <source>Ranked by left-out ECM.</source>
   <extracomment>compare/figure</extracomment>
   <translation>Ordenados por ECM de validación.</translation>
  </message>
  <message>
   <source>Cannot be fitted</source>
   <extracomment>compare/figure</extracomment>
   <translation>No se puede ajustar</translation>
  </message>
  <message>
   <source>Fitted boundary</source>
   <extracomment>compare/figure</extracomment>
   <translation>Frontera ajustada</translation>
  </message>
  <message>
   <source>Left-out ECM</source>
   <extracomment>compare/text</extracomment>
   <translation>ECM de validación</translation>
  </message>
  <message>
   <source>Apparent ECM</source>
   <extracomment>compare/text</extracomment>
   <translation>ECM aparente</translation>
  </message>
  <message>
   <source>Test ECM</source>
   <extracomment>compare/text</extracomment>
   <translation>ECM de prueba</translation>
  </message>
  <message>
   <source>True ECM</source>
   <extracomment>compare/text</extracomment>
   <translation>ECM real</translation>
  </message>
  <message>
   <source>standardised features</source>
   <extracomment>compare/text</extracomment>
   <translation>variables estandarizadas</translation>
  </message>
  <message>
   <source>raw features</source>
   <extracomment>compare/text</extracomment>
   <translation>variables originales</translation>
  </message>
  <message>
   <source>10-fold CV ECM</source>
   <extracomment>compare/text</extracomment>
   <translation>ECM por VC 10-fold</translation>
  </message>
  <message>
   <source>Leave-one-out ECM</source>
   <extracomment>compare/text</extracomment>
   <translation>ECM (dejar uno fuera)</translation>
  </message>
  <message>
   <source>Panel</source>
   <extracomment>compare/text</extracomment>
   <translation>Panel</translation>
  </message>
  <message>
   <source>Bayes floor</source>
   <extracomment>compare/text</extracomment>
   <translation>Riesgo de Bayes</translation>
  </message>
  <message>
   <source>* 10-fold cross-validation in place of leave-one-out.</source>
   <extracomment>compare/text</extracomment>
   <translation>* Validación cruzada 10-fold en lugar de dejar uno fuera.</translation>
  </message>
  <message>
   <source>Cuts belong to a view on a line: choose one feature, or Fisher's axis.</source>
   <extracomment>cut/computation</extracomment>
   <translation>Los cortes requieren una vista sobre una recta: elija una sola variable o el eje de Fisher.</translation>
  </message>
  <message>
   <source>This rule assigns one class everywhere, so it has no cut to move.</source>
   <extracomment>cut/computation</extracomment>
   <translation>Esta regla asigna la misma clase en todas partes, así que no tiene ningún corte que mover.</translation>
  </message>
  <message>
   <source>Cut on {feature}</source>
   <extracomment>cut/figure</extracomment>
   <translation>Corte en {feature}</translation>
  </message>
  <message>
   <source>ECM</source>
   <extracomment>cut/figure</extracomment>
   <translation>ECM</translation>
  </message>
  <message>
   <source>{true} taken for {assigned}</source>
   <extracomment>cut/figure</extracomment>
   <translation>Tomar {true} por {assigned}</translation>
  </message>
  <message>
   <source>Best rule: ECM {value}</source>
   <extracomment>cut/figure</extracomment>
   <translation>Mejor regla: ECM {value}</translation>
  </message>
  <message>
   <source>Optimum at {cut}: {value}</source>
   <extracomment>cut/figure</extracomment>
   <translation>Óptimo en {cut}: {value}</translation>
  </message>
  <message>
   <source>Cut at {cut}: {value}</source>
   <extracomment>cut/figure</extracomment>
   <translation>Corte en {cut}: {value}</translation>
  </message>
  <message>
   <source>True ECM, from the known populations.</source>
   <extracomment>cut/figure</extracomment>
   <translation>ECM real, según las poblaciones conocidas.</translation>
  </message>
  <message>
   <source>Estimated from the fitted densities, since the true ones are not known.</source>
   <extracomment>cut/figure</extracomment>
   <translation>Estimado con las densidades ajustadas, pues no se conocen las reales.</translation>
  </message>
  <message>
   <source>Estimated from the training rows, which is optimistic: the method estimates no densities.</source>
   <extracomment>cut/figure</extracomment>
   <translation>Estimado con las filas de entrenamiento, lo cual es optimista: el método no estima densidades.</translation>
  </message>
  <message>
   <source>Approximate: from {count} of the rows.</source>
   <extracomment>data/casewise</extracomment>
   <translation>Aproximado: con {count} de las filas.</translation>
  </message>
  <message>
   <source>class</source>
   <extracomment>data/table</extracomment>
   <translation>clase</translation>
  </message>
  <message>
   <source>predicted</source>
   <extracomment>data/table</extracomment>
   <translation>predicha</translation>
  </message>
  <message>
   <source>Set</source>
   <extracomment>data/table</extracomment>
   <translation>Conjunto</translation>
  </message>
  <message>
   <source>P({name} | x)</source>
   <extracomment>data/table</extracomment>
   <translation>P({name} | x)</translation>
  </message>
  <message>
   <source>Score {number}</source>
   <extracomment>data/table</extracomment>
   <translation>Puntuación {number}</translation>
  </message>
  <message>
   <source>score_{number}</source>
   <extracomment>data/table</extracomment>
   <translation>puntuación_{number}</translation>
  </message>
  <message>
   <source>Training</source>
   <extracomment>data/table</extracomment>
   <translation>Entrenamiento</translation>
  </message>
  <message>
   <source>row</source>
   <extracomment>data/table</extracomment>
   <translation>fila</translation>
  </message>
  <message>
   <source>estimate</source>
   <extracomment>data/table</extracomment>
   <translation>estimación</translation>
  </message>
  <message>
   <source>Features, by their correlations with the axes</source>
   <extracomment>discriminant/arrows</extracomment>
   <translation>Variables, por sus correlaciones con los ejes</translation>
  </message>
  <message>
   <source>At the 5% level, the classes' covariance matrices differ ({p}).</source>
   <extracomment>discriminant/assumptions</extracomment>
   <translation>Al nivel del 5%, las matrices de covarianzas de las clases difieren ({p}).</translation>
  </message>
  <message>
   <source>At the 5% level, there is no sign that the covariance matrices differ ({p}).</source>
   <extracomment>discriminant/assumptions</extracomment>
   <translation>Al nivel del 5%, no hay evidencia de que las matrices de covarianzas difieran ({p}).</translation>
  </message>
  <message>
   <source>Box's M</source>
   <extracomment>discriminant/assumptions</extracomment>
   <translation>M de Box</translation>
  </message>
  <message>
   <source>df</source>
   <extracomment>discriminant/assumptions</extracomment>
   <translation>gl</translation>
  </message>
  <message>
   <source>Skewness</source>
   <extracomment>discriminant/assumptions</extracomment>
   <translation>Asimetría</translation>
  </message>
  <message>
   <source>Kurtosis</source>
   <extracomment>discriminant/assumptions</extracomment>
   <translation>Curtosis</translation>
  </message>
  <message>
   <source>At the 5% level, multivariate normality is rejected in: {names}.</source>
   <extracomment>discriminant/assumptions</extracomment>
   <translation>Al nivel del 5%, se rechaza la normalidad multivariante en: {names}.</translation>
  </message>
  <message>
   <source>At the 5% level, multivariate normality is not rejected in any class tested.</source>
   <extracomment>discriminant/assumptions</extracomment>
   <translation>Al nivel del 5%, no se rechaza la normalidad multivariante en ninguna clase contrastada.</translation>
  </message>
  <message>
   <source>Quantile of χ² with {df} degrees of freedom</source>
   <extracomment>discriminant/assumptions</extracomment>
   <translation>Cuantil de la χ² con {df} grados de libertad</translation>
  </message>
  <message>
   <source>Mahalanobis d²</source>
   <extracomment>discriminant/assumptions</extracomment>
   <translation>d² de Mahalanobis</translation>
  </message>
  <message>
   <source>Normal classes follow the dashed line, with about 5% of their rows beyond the 95% point of χ²; here {share} are.</source>
   <extracomment>discriminant/assumptions</extracomment>
   <translation>Las clases normales siguen la línea discontinua, con cerca del 5% de sus filas más allá del cuantil del 95% de la χ²; aquí es el {share}.</translation>
  </message>
  <message>
   <source>Their left-out ECMs are within one standard error of each other.</source>
   <extracomment>discriminant/assumptions</extracomment>
   <translation>Sus ECM de validación difieren en no más de un error estándar.</translation>
  </message>
  <message>
   <source>{name} has the lower left-out ECM.</source>
   <extracomment>discriminant/assumptions</extracomment>
   <translation>{name} tiene el menor ECM de validación.</translation>
  </message>
  <message>
   <source>Method</source>
   <extracomment>discriminant/assumptions</extracomment>
   <translation>Método</translation>
  </message>
  <message>
   <source>Standard error</source>
   <extracomment>discriminant/assumptions</extracomment>
   <translation>Error estándar</translation>
  </message>
  <message>
   <source>Rows wrong</source>
   <extracomment>discriminant/assumptions</extracomment>
   <translation>Filas erróneas</translation>
  </message>
  <message>
   <source>Equal covariances are not rejected, which favours LDA, as it has less to estimate.</source>
   <extracomment>discriminant/assumptions</extracomment>
   <translation>No se rechaza la igualdad de covarianzas, lo que favorece al LDA, que tiene menos que estimar.</translation>
  </message>
  <message>
   <source>Box's M points to QDA, but it also reacts to classes that are not normal, as here, so go by the left-out ECM.</source>
   <extracomment>discriminant/assumptions</extracomment>
   <translation>La M de Box apunta al QDA, pero también reacciona ante clases no normales, como aquí; decida por el ECM de validación.</translation>
  </message>
  <message>
   <source>The covariances differ and normality is not rejected, which favours QDA.</source>
   <extracomment>discriminant/assumptions</extracomment>
   <translation>Las covarianzas difieren y no se rechaza la normalidad, lo que favorece al QDA.</translation>
  </message>
  <message>
   <source>The classes account for {share} of the variance of the first function: its canonical correlation, squared.</source>
   <extracomment>discriminant/canonical</extracomment>
   <translation>Las clases explican el {share} de la varianza de la primera función: es el cuadrado de su correlación canónica.</translation>
  </message>
  <message>
   <source>Function</source>
   <extracomment>discriminant/canonical</extracomment>
   <translation>Función</translation>
  </message>
  <message>
   <source>Eigenvalue</source>
   <extracomment>discriminant/canonical</extracomment>
   <translation>Autovalor</translation>
  </message>
  <message>
   <source>% of variance</source>
   <extracomment>discriminant/canonical</extracomment>
   <translation>% de varianza</translation>
  </message>
  <message>
   <source>Cumulative %</source>
   <extracomment>discriminant/canonical</extracomment>
   <translation>% acumulado</translation>
  </message>
  <message>
   <source>Canonical correlation</source>
   <extracomment>discriminant/canonical</extracomment>
   <translation>Correlación canónica</translation>
  </message>
  <message>
   <source>{first} to {last}</source>
   <extracomment>discriminant/canonical</extracomment>
   <translation>{first} a {last}</translation>
  </message>
  <message>
   <source>At the 5% level the class means differ, and it takes {count} of {total} functions to describe how.</source>
   <extracomment>discriminant/canonical</extracomment>
   <translation>Al nivel del 5%, las medias de las clases difieren; funciones necesarias para describir cómo: {count} de {total}.</translation>
  </message>
  <message>
   <source>At the 5% level, the functions show no difference between the class means.</source>
   <extracomment>discriminant/canonical</extracomment>
   <translation>Al nivel del 5%, las funciones no muestran diferencia entre las medias de las clases.</translation>
  </message>
  <message>
   <source>Functions tested</source>
   <extracomment>discriminant/canonical</extracomment>
   <translation>Funciones contrastadas</translation>
  </message>
  <message>
   <source>Wilks' Λ</source>
   <extracomment>discriminant/canonical</extracomment>
   <translation>Λ de Wilks</translation>
  </message>
  <message>
   <source>Function {number}</source>
   <extracomment>discriminant/canonical</extracomment>
   <translation>Función {number}</translation>
  </message>
  <message>
   <source>A score is the constant plus each feature times its coefficient: one unit more of {feature} adds {amount} to the first.</source>
   <extracomment>discriminant/canonical</extracomment>
   <translation>Una puntuación es la constante más cada variable por su coeficiente: una unidad más de {feature} suma {amount} a la primera.</translation>
  </message>
  <message>
   <source>Constant</source>
   <extracomment>discriminant/canonical</extracomment>
   <translation>Constante</translation>
  </message>
  <message>
   <source>With every feature in units of its pooled standard deviation, {feature} weighs most in the first function.</source>
   <extracomment>discriminant/canonical</extracomment>
   <translation>Con cada variable en unidades de su desviación estándar combinada, {feature} es la que más pesa en la primera función.</translation>
  </message>
  <message>
   <source>Within the classes, the first function is most correlated with {feature} (r = {r}).</source>
   <extracomment>discriminant/canonical</extracomment>
   <translation>Dentro de las clases, la primera función se correlaciona sobre todo con {feature} (r = {r}).</translation>
  </message>
  <message>
   <source>On the first function, {lowest} and {highest} are furthest apart: {distance} pooled standard deviations.</source>
   <extracomment>discriminant/canonical</extracomment>
   <translation>En la primera función, {lowest} y {highest} son las clases más alejadas: {distance} desviaciones estándar combinadas.</translation>
  </message>
  <message>
   <source>A plane needs at least two features.</source>
   <extracomment>discriminant/canonical</extracomment>
   <translation>Un plano requiere al menos dos variables.</translation>
  </message>
  <message>
   <source>Widest direction uncorrelated with it</source>
   <extracomment>discriminant/canonical</extracomment>
   <translation>Dirección no correlacionada de mayor dispersión</translation>
  </message>
  <message>
   <source>Large markers are the centroids, and each arrow shows a feature's correlations with the axes within the classes: {feature} follows the first most closely.</source>
   <extracomment>discriminant/canonical</extracomment>
   <translation>Los marcadores grandes son los centroides, y cada flecha muestra las correlaciones de una variable con los ejes dentro de las clases: {feature} es la que más sigue al primero.</translation>
  </message>
  <message>
   <source>{shown} of the {count} rows are drawn.</source>
   <extracomment>discriminant/canonical</extracomment>
   <translation>Se dibujan {shown} de las {count} filas.</translation>
  </message>
  <message>
   <source>Signs are arbitrary: the decision regions are drawn on a mirror image of this plane.</source>
   <extracomment>discriminant/canonical</extracomment>
   <translation>Los signos son arbitrarios: las regiones de decisión se dibujan en una imagen especular de este plano.</translation>
  </message>
  <message>
   <source>Only the {count} longest arrows are drawn.</source>
   <extracomment>discriminant/canonical</extracomment>
   <translation>Solo se dibujan las {count} flechas más largas.</translation>
  </message>
  <message>
   <source>There are no rows to test on.</source>
   <extracomment>discriminant/classification</extracomment>
   <translation>No hay filas de prueba.</translation>
  </message>
  <message>
   <source>This is optimistic, because the rule was fitted to these same rows.</source>
   <extracomment>discriminant/classification</extracomment>
   <translation>Esto es optimista, porque la regla se ajustó a estas mismas filas.</translation>
  </message>
  <message>
   <source>This is optimistic, because the features were selected on these same rows.</source>
   <extracomment>discriminant/classification</extracomment>
   <translation>Esto es optimista, porque las variables se seleccionaron con estas mismas filas.</translation>
  </message>
  <message>
   <source>The file's rows that are wrong: {numbers}.</source>
   <extracomment>discriminant/classification</extracomment>
   <translation>Filas del archivo mal clasificadas: {numbers}.</translation>
  </message>
  <message>
   <source>{estimate} puts the expected cost of misclassification (ECM) at {ecm} for each item, against {baseline} for the best rule that ignores the features.</source>
   <extracomment>discriminant/classification</extracomment>
   <translation>{estimate}: el costo esperado de clasificación errónea (ECM) es de {ecm} por caso, frente a {baseline} de la mejor regla que ignora las variables.</translation>
  </message>
  <message>
   <source>The standard errors add one right and one wrong row to each class, so with few mistakes they exceed the binomial formula's.</source>
   <extracomment>discriminant/classification</extracomment>
   <translation>Los errores estándar suman un acierto y un error a cada clase; por eso, con pocos errores, superan los de la fórmula binomial.</translation>
  </message>
  <message>
   <source>Estimate</source>
   <extracomment>discriminant/classification</extracomment>
   <translation>Estimación</translation>
  </message>
  <message>
   <source>True class</source>
   <extracomment>discriminant/classification</extracomment>
   <translation>Clase real</translation>
  </message>
  <message>
   <source>Taking each class against all other rows, {name} is the hardest to find: {share} of its rows are assigned to it.</source>
   <extracomment>discriminant/classification</extracomment>
   <translation>Tomando cada clase frente a todas las demás filas, {name} es la más difícil de detectar: se le asigna el {share} de sus filas.</translation>
  </message>
  <message>
   <source>{estimate}: sensitivity, specificity and AUC</source>
   <extracomment>discriminant/classification</extracomment>
   <translation>{estimate}: sensibilidad, especificidad y AUC</translation>
  </message>
  <message>
   <source>Sensitivity</source>
   <extracomment>discriminant/classification</extracomment>
   <translation>Sensibilidad</translation>
  </message>
  <message>
   <source>Specificity</source>
   <extracomment>discriminant/classification</extracomment>
   <translation>Especificidad</translation>
  </message>
  <message>
   <source>No row is misclassified.</source>
   <extracomment>discriminant/classification</extracomment>
   <translation>Ninguna fila queda mal clasificada.</translation>
  </message>
  <message>
   <source>A covariance needs a class with at least two points.</source>
   <extracomment>discriminant/common</extracomment>
   <translation>Una covarianza requiere una clase con al menos dos puntos.</translation>
  </message>
  <message>
   <source>There are too few rows: {features} features in {classes} classes need at least {rows}.</source>
   <extracomment>discriminant/common</extracomment>
   <translation>Hay muy pocas filas: {features} variables en {classes} clases requieren al menos {rows}.</translation>
  </message>
  <message>
   <source>A feature, or a combination of features, does not vary within any class.</source>
   <extracomment>discriminant/common</extracomment>
   <translation>Una variable, o una combinación de variables, no varía dentro de ninguna clase.</translation>
  </message>
  <message>
   <source>The covariance of {name} is singular: in that class a feature is constant, or a combination of others.</source>
   <extracomment>discriminant/common</extracomment>
   <translation>La covarianza de {name} es singular: en esa clase una variable es constante, o combinación de otras.</translation>
  </message>
  <message>
   <source>{name} has too few rows ({count}) for so many features.</source>
   <extracomment>discriminant/common</extracomment>
   <translation>{name} tiene muy pocas filas ({count}) para tantas variables.</translation>
  </message>
  <message>
   <source>Left out, as constant or a combination of other features: {names}.</source>
   <extracomment>discriminant/common</extracomment>
   <translation>Excluidas, por ser constantes o combinación de otras variables: {names}.</translation>
  </message>
  <message>
   <source>The analysis uses {rows} rows, in {classes} classes given by “{column}”.</source>
   <extracomment>discriminant/description</extracomment>
   <translation>El análisis usa {rows} filas, en {classes} clases dadas por “{column}”.</translation>
  </message>
  <message>
   <source>Another {count} rows are kept apart as the test set.</source>
   <extracomment>discriminant/description</extracomment>
   <translation>Otras {count} filas quedan aparte, como conjunto de prueba.</translation>
  </message>
  <message>
   <source>No row of “{file}” was dropped on reading it.</source>
   <extracomment>discriminant/description</extracomment>
   <translation>No se descartó ninguna fila de “{file}” al leerlo.</translation>
  </message>
  <message>
   <source>Rows of “{file}” dropped for lack of a class or a feature: {count} (at {numbers}).</source>
   <extracomment>discriminant/description</extracomment>
   <translation>Filas de “{file}” descartadas por falta de la clase o de una variable: {count} (en {numbers}).</translation>
  </message>
  <message>
   <source>An item x is assigned to the class j with the least expected cost, where p is the prior, f is the method's evidence and c(j | i) is the cost of assigning j to an item of class i:</source>
   <extracomment>discriminant/description</extracomment>
   <translation>Un caso x se asigna a la clase j de menor costo esperado, donde p es la probabilidad a priori, f es la evidencia del método y c(j | i) es el costo de asignar a j un caso de la clase i:</translation>
  </message>
  <message>
   <source>Total</source>
   <extracomment>discriminant/description</extracomment>
   <translation>Total</translation>
  </message>
  <message>
   <source>The priors are the classes' shares of the training rows.</source>
   <extracomment>discriminant/description</extracomment>
   <translation>Las probabilidades a priori son las proporciones de las clases en las filas de entrenamiento.</translation>
  </message>
  <message>
   <source>The priors are equal, whatever the classes' shares of the rows.</source>
   <extracomment>discriminant/description</extracomment>
   <translation>Las probabilidades a priori son iguales, sean cuales sean las proporciones de las clases.</translation>
  </message>
  <message>
   <source>The priors were given, and not estimated from the rows.</source>
   <extracomment>discriminant/description</extracomment>
   <translation>Las probabilidades a priori fueron dadas, y no estimadas de las filas.</translation>
  </message>
  <message>
   <source>Share</source>
   <extracomment>discriminant/description</extracomment>
   <translation>Proporción</translation>
  </message>
  <message>
   <source>Every mistake costs {cost}.</source>
   <extracomment>discriminant/description</extracomment>
   <translation>Todo error cuesta {cost}.</translation>
  </message>
  <message>
   <source>The costliest mistake is to take {true} for {assigned}, at {cost}.</source>
   <extracomment>discriminant/description</extracomment>
   <translation>El error más costoso es tomar {true} por {assigned}, que cuesta {cost}.</translation>
  </message>
  <message>
   <source>Only a part fits here; a copy holds all.</source>
   <extracomment>discriminant/figure</extracomment>
   <translation>Aquí solo cabe una parte; al copiar se incluye todo.</translation>
  </message>
  <message>
   <source>These apply only to logistic regression with no penalty, on two classes.</source>
   <extracomment>discriminant/logistic</extracomment>
   <translation>Solo se aplican a la regresión logística sin penalización, con dos clases.</translation>
  </message>
  <message>
   <source>The classes are perfectly separated, so the coefficients have no finite estimate.</source>
   <extracomment>discriminant/logistic</extracomment>
   <translation>Las clases están perfectamente separadas, así que los coeficientes no tienen estimación finita.</translation>
  </message>
  <message>
   <source>The coefficients are not unique. {reason}</source>
   <extracomment>discriminant/logistic</extracomment>
   <translation>Los coeficientes no son únicos. {reason}</translation>
  </message>
  <message>
   <source>With the other features fixed, one unit more of {feature} multiplies the odds of {second} against {first} by {ratio} ({p}). The constant is for the classes' shares in the sample.</source>
   <extracomment>discriminant/logistic</extracomment>
   <translation>Fijadas las demás variables, una unidad más de {feature} multiplica los odds de {second} frente a {first} por {ratio} ({p}). La constante vale para las proporciones de las clases en la muestra.</translation>
  </message>
  <message>
   <source>Coefficient</source>
   <extracomment>discriminant/logistic</extracomment>
   <translation>Coeficiente</translation>
  </message>
  <message>
   <source>Odds ratio</source>
   <extracomment>discriminant/logistic</extracomment>
   <translation>Razón de odds</translation>
  </message>
  <message>
   <source>Each colour marks where the rule assigns that class.</source>
   <extracomment>discriminant/pictures</extracomment>
   <translation>Cada color marca dónde la regla asigna esa clase.</translation>
  </message>
  <message>
   <source>Left out, an item of {name} scores higher than one of the others with chance {area}, the area under the curve.</source>
   <extracomment>discriminant/pictures</extracomment>
   <translation>En la validación, un caso de {name} puntúa más que uno de los otros con probabilidad {area}, el área bajo la curva.</translation>
  </message>
  <message>
   <source>{title}, with {name} as the positive class</source>
   <extracomment>discriminant/pictures</extracomment>
   <translation>{title}, con {name} como clase positiva</translation>
  </message>
  <message>
   <source>Not shown: {titles}. {reason}</source>
   <extracomment>discriminant/report</extracomment>
   <translation>No se muestra: {titles}. {reason}</translation>
  </message>
  <message>
   <source>Discriminant analysis of {name}</source>
   <extracomment>discriminant/report</extracomment>
   <translation>Análisis discriminante de {name}</translation>
  </message>
  <message>
   <source>The method cannot be fitted in every fold. {reason}</source>
   <extracomment>discriminant/stepwise</extracomment>
   <translation>El método no se puede ajustar en todos los folds. {reason}</translation>
  </message>
  <message>
   <source>Enters</source>
   <extracomment>discriminant/stepwise</extracomment>
   <translation>Entra</translation>
  </message>
  <message>
   <source>Is removed</source>
   <extracomment>discriminant/stepwise</extracomment>
   <translation>Sale</translation>
  </message>
  <message>
   <source>With F to enter {enter} and to remove {remove}, it keeps {count} of the {total} features: {names}.</source>
   <extracomment>discriminant/stepwise</extracomment>
   <translation>Con F de entrada {enter} y de salida {remove}, la selección conserva {count} de las {total} variables: {names}.</translation>
  </message>
  <message>
   <source>No feature reaches the F to enter, {enter}, so none is kept.</source>
   <extracomment>discriminant/stepwise</extracomment>
   <translation>Ninguna variable alcanza la F de entrada, {enter}, así que no se conserva ninguna.</translation>
  </message>
  <message>
   <source>Step</source>
   <extracomment>discriminant/stepwise</extracomment>
   <translation>Paso</translation>
  </message>
  <message>
   <source>Action</source>
   <extracomment>discriminant/stepwise</extracomment>
   <translation>Acción</translation>
  </message>
  <message>
   <source>Partial F</source>
   <extracomment>discriminant/stepwise</extracomment>
   <translation>F parcial</translation>
  </message>
  <message>
   <source>Selection repeated in each of 10 folds</source>
   <extracomment>discriminant/stepwise</extracomment>
   <translation>Selección repetida en cada uno de 10 folds</translation>
  </message>
  <message>
   <source>honest estimate</source>
   <extracomment>discriminant/stepwise</extracomment>
   <translation>honesta</translation>
  </message>
  <message>
   <source>{estimate}, features selected once</source>
   <extracomment>discriminant/stepwise</extracomment>
   <translation>{estimate}, variables seleccionadas una vez</translation>
  </message>
  <message>
   <source>optimistic</source>
   <extracomment>discriminant/stepwise</extracomment>
   <translation>optimista</translation>
  </message>
  <message>
   <source>Report {ecm}, against {chance} by chance: the estimates marked optimistic reuse the rows that chose the features.</source>
   <extracomment>discriminant/stepwise</extracomment>
   <translation>Informe {ecm}, frente a {chance} por azar: las estimaciones marcadas como optimistas reutilizan las filas que eligieron las variables.</translation>
  </message>
  <message>
   <source>The selection does no better than chance, within two standard errors.</source>
   <extracomment>discriminant/stepwise</extracomment>
   <translation>La selección no supera al azar, dentro de dos errores estándar.</translation>
  </message>
  <message>
   <source>Estimate, for {method}</source>
   <extracomment>discriminant/stepwise</extracomment>
   <translation>Estimación, para {method}</translation>
  </message>
  <message>
   <source>Kind</source>
   <extracomment>discriminant/stepwise</extracomment>
   <translation>Tipo</translation>
  </message>
  <message>
   <source>chance</source>
   <extracomment>discriminant/stepwise</extracomment>
   <translation>azar</translation>
  </message>
  <message>
   <source>Data</source>
   <extracomment>discriminant/topics</extracomment>
   <translation>Datos</translation>
  </message>
  <message>
   <source>Class means and standard deviations</source>
   <extracomment>discriminant/topics</extracomment>
   <translation>Medias y desviaciones estándar de las clases</translation>
  </message>
  <message>
   <source>Tests of equal class means</source>
   <extracomment>discriminant/topics</extracomment>
   <translation>Pruebas de igualdad de las medias de las clases</translation>
  </message>
  <message>
   <source>Classes and priors</source>
   <extracomment>discriminant/topics</extracomment>
   <translation>Clases y probabilidades a priori</translation>
  </message>
  <message>
   <source>Costs: true class down, assigned class across</source>
   <extracomment>discriminant/topics</extracomment>
   <translation>Costos: clase real en las filas, clase asignada en las columnas</translation>
  </message>
  <message>
   <source>Assumptions</source>
   <extracomment>discriminant/topics</extracomment>
   <translation>Supuestos</translation>
  </message>
  <message>
   <source>Box's test of equal covariances</source>
   <extracomment>discriminant/topics</extracomment>
   <translation>Prueba de Box de igualdad de covarianzas</translation>
  </message>
  <message>
   <source>Mardia's tests of normality</source>
   <extracomment>discriminant/topics</extracomment>
   <translation>Pruebas de normalidad de Mardia</translation>
  </message>
  <message>
   <source>χ² Q–Q plot</source>
   <extracomment>discriminant/topics</extracomment>
   <translation>Gráfico Q–Q de la χ²</translation>
  </message>
  <message>
   <source>LDA against QDA</source>
   <extracomment>discriminant/topics</extracomment>
   <translation>LDA frente a QDA</translation>
  </message>
  <message>
   <source>Canonical functions</source>
   <extracomment>discriminant/topics</extracomment>
   <translation>Funciones canónicas</translation>
  </message>
  <message>
   <source>Eigenvalues and canonical correlations</source>
   <extracomment>discriminant/topics</extracomment>
   <translation>Autovalores y correlaciones canónicas</translation>
  </message>
  <message>
   <source>Wilks' Λ with Bartlett's test</source>
   <extracomment>discriminant/topics</extracomment>
   <translation>Λ de Wilks con la prueba de Bartlett</translation>
  </message>
  <message>
   <source>Raw coefficients</source>
   <extracomment>discriminant/topics</extracomment>
   <translation>Coeficientes no estandarizados</translation>
  </message>
  <message>
   <source>Standardised coefficients</source>
   <extracomment>discriminant/topics</extracomment>
   <translation>Coeficientes estandarizados</translation>
  </message>
  <message>
   <source>Structure matrix</source>
   <extracomment>discriminant/topics</extracomment>
   <translation>Matriz de estructura</translation>
  </message>
  <message>
   <source>Centroids</source>
   <extracomment>discriminant/topics</extracomment>
   <translation>Centroides</translation>
  </message>
  <message>
   <source>The features on Fisher's plane</source>
   <extracomment>discriminant/topics</extracomment>
   <translation>Las variables en el plano de Fisher</translation>
  </message>
  <message>
   <source>Stepwise selection</source>
   <extracomment>discriminant/topics</extracomment>
   <translation>Selección por pasos</translation>
  </message>
  <message>
   <source>Stepwise selection by Wilks' Λ</source>
   <extracomment>discriminant/topics</extracomment>
   <translation>Selección por pasos con la Λ de Wilks</translation>
  </message>
  <message>
   <source>ECM after stepwise selection</source>
   <extracomment>discriminant/topics</extracomment>
   <translation>ECM tras la selección por pasos</translation>
  </message>
  <message>
   <source>Logistic coefficients</source>
   <extracomment>discriminant/topics</extracomment>
   <translation>Coeficientes logísticos</translation>
  </message>
  <message>
   <source>Classification</source>
   <extracomment>discriminant/topics</extracomment>
   <translation>Clasificación</translation>
  </message>
  <message>
   <source>Decision regions</source>
   <extracomment>discriminant/topics</extracomment>
   <translation>Regiones de decisión</translation>
  </message>
  <message>
   <source>Estimates of the ECM</source>
   <extracomment>discriminant/topics</extracomment>
   <translation>Estimaciones del ECM</translation>
  </message>
  <message>
   <source>Classification table, apparent</source>
   <extracomment>discriminant/topics</extracomment>
   <translation>Tabla de clasificación, aparente</translation>
  </message>
  <message>
   <source>Classification table, left out</source>
   <extracomment>discriminant/topics</extracomment>
   <translation>Tabla de clasificación, validación</translation>
  </message>
  <message>
   <source>Sensitivity, specificity and AUC, left out</source>
   <extracomment>discriminant/topics</extracomment>
   <translation>Sensibilidad, especificidad y AUC, validación</translation>
  </message>
  <message>
   <source>ROC curve</source>
   <extracomment>discriminant/topics</extracomment>
   <translation>Curva ROC</translation>
  </message>
  <message>
   <source>Classification table, test set</source>
   <extracomment>discriminant/topics</extracomment>
   <translation>Tabla de clasificación, prueba</translation>
  </message>
  <message>
   <source>Sensitivity, specificity and AUC, test set</source>
   <extracomment>discriminant/topics</extracomment>
   <translation>Sensibilidad, especificidad y AUC, prueba</translation>
  </message>
  <message>
   <source>{name}: mean</source>
   <extracomment>discriminant/univariate</extracomment>
   <translation>{name}: media</translation>
  </message>
  <message>
   <source>{name}: SD</source>
   <extracomment>discriminant/univariate</extracomment>
   <translation>{name}: DE</translation>
  </message>
  <message>
   <source>For their spread, the classes differ most in {feature}: its mean runs from {low} in {lowest} to {high} in {highest}.</source>
   <extracomment>discriminant/univariate</extracomment>
   <translation>Medidas en desviaciones estándar, las medias de las clases difieren más en {feature}: van de {low} en {lowest} a {high} en {highest}.</translation>
  </message>
  <message>
   <source>The classes' means are equal.</source>
   <extracomment>discriminant/univariate</extracomment>
   <translation>Las medias de las clases son iguales.</translation>
  </message>
  <message>
   <source>At the 5% level, the class means differ in {count} of {total} features; alone, {feature} separates best, as it has the least Λ.</source>
   <extracomment>discriminant/univariate</extracomment>
   <translation>Al nivel del 5%, las medias de las clases difieren en {count} de {total} variables; por sí sola, {feature} es la que mejor separa, pues tiene la menor Λ.</translation>
  </message>
  <message>
   <source>At the 5% level, no feature alone shows a difference between the class means.</source>
   <extracomment>discriminant/univariate</extracomment>
   <translation>Al nivel del 5%, ninguna variable por sí sola muestra diferencia entre las medias de las clases.</translation>
  </message>
  <message>
   <source>Constant, and so not tested: {names}.</source>
   <extracomment>discriminant/univariate</extracomment>
   <translation>Constantes, y por eso no contrastadas: {names}.</translation>
  </message>
  <message>
   <source>{method}. {features}</source>
   <extracomment>items/figure</extracomment>
   <translation>{method}. {features}</translation>
  </message>
  <message>
   <source>This naive rule decides with equal priors and unit costs; its evidence e is exp(−d²/2).</source>
   <extracomment>items/figure</extracomment>
   <translation>Esta regla ingenua decide con probabilidades a priori iguales y costos unitarios; su evidencia e es exp(−d²/2).</translation>
  </message>
  <message>
   <source>All features are used.</source>
   <extracomment>items/figure</extracomment>
   <translation>Se usan todas las variables.</translation>
  </message>
  <message>
   <source>Features used: only {names}.</source>
   <extracomment>items/figure</extracomment>
   <translation>Variables usadas: solo {names}.</translation>
  </message>
  <message>
   <source>Cost of {name}</source>
   <extracomment>items/figure</extracomment>
   <translation>Costo de {name}</translation>
  </message>
  <message>
   <source>Items shown: {shown} of {count}.</source>
   <extracomment>items/figure</extracomment>
   <translation>Casos mostrados: {shown} de {count}.</translation>
  </message>
  <message>
   <source>Item</source>
   <extracomment>items/figure</extracomment>
   <translation>Caso</translation>
  </message>
  <message>
   <source>item</source>
   <extracomment>items/figure</extracomment>
   <translation>caso</translation>
  </message>
  <message>
   <source>cost_{name}</source>
   <extracomment>items/figure</extracomment>
   <translation>costo_{name}</translation>
  </message>
  <message>
   <source>Rule</source>
   <extracomment>studies/registry</extracomment>
   <translation>Regla</translation>
  </message>
  <message>
   <source>Solution</source>
   <extracomment>studies/registry</extracomment>
   <translation>Solución</translation>
  </message>
  <message>
   <source>Cut</source>
   <extracomment>studies/registry</extracomment>
   <translation>Corte</translation>
  </message>
  <message>
   <source>Tuning</source>
   <extracomment>studies/registry</extracomment>
   <translation>Hiperparámetros</translation>
  </message>
  <message>
   <source>Compare</source>
   <extracomment>studies/registry</extracomment>
   <translation>Comparar</translation>
  </message>
  <message>
   <source>ROC</source>
   <extracomment>studies/registry</extracomment>
   <translation>ROC</translation>
  </message>
  <message>
   <source>Sampling</source>
   <extracomment>studies/registry</extracomment>
   <translation>Muestreo</translation>
  </message>
  <message>
   <source>Summary</source>
   <extracomment>studies/registry</extracomment>
   <translation>Resumen</translation>
  </message>
  <message>
   <source>Analysis</source>
   <extracomment>studies/registry</extracomment>
   <translation>Análisis</translation>
  </message>
  <message>
   <source>“{name}” has no points: choose another positive class.</source>
   <extracomment>roc/computation</extracomment>
   <translation>«{name}» no tiene puntos: elija otra clase positiva.</translation>
  </message>
  <message>
   <source>Positive class</source>
   <extracomment>roc/figure</extracomment>
   <translation>Clase positiva</translation>
  </message>
  <message>
   <source>The class to detect. All the others count as negative.</source>
   <extracomment>roc/figure</extracomment>
   <translation>La clase que se quiere detectar. Todas las demás cuentan como negativas.</translation>
  </message>
  <message>
   <source>AUC of the Bayes rule</source>
   <extracomment>roc/figure</extracomment>
   <translation>AUC de la regla de Bayes</translation>
  </message>
  <message>
   <source>Left-out</source>
   <extracomment>roc/figure</extracomment>
   <translation>Validación</translation>
  </message>
  <message>
   <source>Left-out AUC</source>
   <extracomment>roc/figure</extracomment>
   <translation>AUC de validación</translation>
  </message>
  <message>
   <source>True AUC</source>
   <extracomment>roc/figure</extracomment>
   <translation>AUC real</translation>
  </message>
  <message>
   <source>False positive rate</source>
   <extracomment>roc/figure</extracomment>
   <translation>1 − especificidad</translation>
  </message>
  <message>
   <source>True positive rate</source>
   <extracomment>roc/figure</extracomment>
   <translation>Sensibilidad</translation>
  </message>
  <message>
   <source>Equal cost, on average</source>
   <extracomment>roc/figure</extracomment>
   <translation>Igual costo, en promedio</translation>
  </message>
  <message>
   <source>Equal cost</source>
   <extracomment>roc/figure</extracomment>
   <translation>Igual costo</translation>
  </message>
  <message>
   <source>In use</source>
   <extracomment>roc/figure</extracomment>
   <translation>En uso</translation>
  </message>
  <message>
   <source>{positive} against the rest</source>
   <extracomment>roc/figure</extracomment>
   <translation>{positive} frente al resto</translation>
  </message>
  <message>
   <source>{positive} against {negative}</source>
   <extracomment>roc/figure</extracomment>
   <translation>{positive} frente a {negative}</translation>
  </message>
  <message>
   <source>Terms off: {terms}</source>
   <extracomment>rule/annotations</extracomment>
   <translation>Términos desactivados: {terms}</translation>
  </message>
  <message>
   <source>Bayes</source>
   <extracomment>rule/annotations</extracomment>
   <translation>Bayes</translation>
  </message>
  <message>
   <source>{rule}, with these two classes alone: {first} beats {second} if</source>
   <extracomment>rule/annotations</extracomment>
   <translation>{rule}, solo con estas dos clases: {first} vence a {second} si</translation>
  </message>
  <message>
   <source>{rule}: {first} beats {second} if</source>
   <extracomment>rule/annotations</extracomment>
   <translation>{rule}: {first} vence a {second} si</translation>
  </message>
  <message>
   <source>{rule}: assign {name} if</source>
   <extracomment>rule/annotations</extracomment>
   <translation>{rule}: asignar a {name} si</translation>
  </message>
  <message>
   <source>The evidence e is the model's probability over the class's share of rows.</source>
   <extracomment>rule/content</extracomment>
   <translation>La evidencia e es la probabilidad del modelo dividida por la proporción de filas de la clase.</translation>
  </message>
  <message>
   <source>Assign {name} where</source>
   <extracomment>rule/content</extracomment>
   <translation>Asignar a {name} si</translation>
  </message>
  <message>
   <source>{first} beats {second} where</source>
   <extracomment>rule/content</extracomment>
   <translation>{first} gana a {second} si</translation>
  </message>
  <message>
   <source>With these terms off, {statement}</source>
   <extracomment>rule/content</extracomment>
   <translation>Con estos términos desactivados, {statement}</translation>
  </message>
  <message>
   <source>{rule}: {first} against {second}</source>
   <extracomment>rule/content</extracomment>
   <translation>{rule}: {first} frente a {second}</translation>
  </message>
  <message>
   <source>{rule}: the item at {place} is assigned to {name}</source>
   <extracomment>rule/content</extracomment>
   <translation>{rule}: el caso en {place} se asigna a {name}</translation>
  </message>
  <message>
   <source>Density</source>
   <extracomment>rule/content</extracomment>
   <translation>Densidad</translation>
  </message>
  <message>
   <source>Evidence</source>
   <extracomment>rule/content</extracomment>
   <translation>Evidencia</translation>
  </message>
  <message>
   <source>Probability</source>
   <extracomment>rule/content</extracomment>
   <translation>Probabilidad</translation>
  </message>
  <message>
   <source>Euclidean</source>
   <extracomment>rule/content</extracomment>
   <translation>Euclidiana</translation>
  </message>
  <message>
   <source>Votes / points</source>
   <extracomment>rule/content</extracomment>
   <translation>Votos / puntos</translation>
  </message>
  <message>
   <source>Score</source>
   <extracomment>rule/content</extracomment>
   <translation>Puntuación</translation>
  </message>
  <message>
   <source>x is {across}.</source>
   <extracomment>rule/content</extracomment>
   <translation>x representa «{across}».</translation>
  </message>
  <message>
   <source>x is {across}, and y is {up}.</source>
   <extracomment>rule/content</extracomment>
   <translation>x representa «{across}»; y representa «{up}».</translation>
  </message>
  <message>
   <source>No rule for this pair, because the method has no fit for: {names}.</source>
   <extracomment>rule/content</extracomment>
   <translation>No hay regla para este par, porque el método no tiene ajuste para: {names}.</translation>
  </message>
  <message>
   <source>With these zero costs or priors, no mistake between {first} and {second} costs anything.</source>
   <extracomment>rule/content</extracomment>
   <translation>Con estos costos o probabilidades a priori nulos, ningún error entre {first} y {second} cuesta nada.</translation>
  </message>
  <message>
   <source>A cost or prior of 0 leaves no boundary: {name} is never the dearer choice of the two.</source>
   <extracomment>rule/content</extracomment>
   <translation>Un costo o una probabilidad a priori de 0 no deja frontera: {name} nunca es la opción más costosa de las dos.</translation>
  </message>
  <message>
   <source>Terms that are off change the distance rule and its boundary, not the rule in use.</source>
   <extracomment>rule/content</extracomment>
   <translation>Los términos desactivados cambian la regla de distancias y su frontera, no la regla en uso.</translation>
  </message>
  <message>
   <source>d is the Euclidean distance over a common standard deviation of {deviation}.</source>
   <extracomment>rule/content</extracomment>
   <translation>d es la distancia euclidiana dividida por una desviación estándar común de {deviation}.</translation>
  </message>
  <message>
   <source>The greatest score, log(prior × density), wins; a third class may beat this pair.</source>
   <extracomment>rule/content</extracomment>
   <translation>Gana la mayor puntuación, log(a priori × densidad); una tercera clase puede ganar a este par.</translation>
  </message>
  <message>
   <source>The greatest score, log(prior × evidence), wins; a third class may beat this pair.</source>
   <extracomment>rule/content</extracomment>
   <translation>Gana la mayor puntuación, log(a priori × evidencia); una tercera clase puede ganar a este par.</translation>
  </message>
  <message>
   <source>With these costs the least expected cost wins, not the greatest score, and the pair's rule is that of the two classes alone.</source>
   <extracomment>rule/content</extracomment>
   <translation>Con estos costos gana el menor costo esperado, no la mayor puntuación, y la regla del par es la de esas dos clases solas.</translation>
  </message>
  <message>
   <source>No class has both prior and evidence here, so priors and costs alone decide.</source>
   <extracomment>rule/content</extracomment>
   <translation>Aquí ninguna clase tiene a la vez probabilidad a priori y evidencia, así que solo deciden las probabilidades a priori y los costos.</translation>
  </message>
  <message>
   <source>Neither of the pair has both prior and evidence here, so their ratio says nothing.</source>
   <extracomment>rule/content</extracomment>
   <translation>Aquí ninguna de las dos tiene a la vez probabilidad a priori y evidencia, así que su razón no dice nada.</translation>
  </message>
  <message>
   <source>Points that tie for the last place, and all vote: {count}.</source>
   <extracomment>rule/content</extracomment>
   <translation>Puntos que empatan en el último lugar, y votan todos: {count}.</translation>
  </message>
  <message>
   <source>The least expected cost is tied, so the nearest point decides.</source>
   <extracomment>rule/content</extracomment>
   <translation>Hay empate en el menor costo esperado, así que decide el punto más cercano.</translation>
  </message>
  <message>
   <source>The least expected cost is tied, so the earlier class is assigned.</source>
   <extracomment>rule/content</extracomment>
   <translation>Hay empate en el menor costo esperado, así que se asigna la clase que aparece antes.</translation>
  </message>
  <message>
   <source>Every value of the item must be given, and be within ±{limit}.</source>
   <extracomment>rule/edits</extracomment>
   <translation>Deben darse todos los valores del caso, y estar entre ±{limit}.</translation>
  </message>
  <message>
   <source>There is no boundary</source>
   <extracomment>rule/equations</extracomment>
   <translation>No hay frontera</translation>
  </message>
  <message>
   <source>The boundary is a line</source>
   <extracomment>rule/equations</extracomment>
   <translation>La frontera es una recta</translation>
  </message>
  <message>
   <source>The boundary is two parallel lines</source>
   <extracomment>rule/equations</extracomment>
   <translation>La frontera es un par de rectas paralelas</translation>
  </message>
  <message>
   <source>The boundary is two crossing lines</source>
   <extracomment>rule/equations</extracomment>
   <translation>La frontera es un par de rectas secantes</translation>
  </message>
  <message>
   <source>The boundary is an ellipse</source>
   <extracomment>rule/equations</extracomment>
   <translation>La frontera es una elipse</translation>
  </message>
  <message>
   <source>The boundary is a parabola</source>
   <extracomment>rule/equations</extracomment>
   <translation>La frontera es una parábola</translation>
  </message>
  <message>
   <source>The boundary is a hyperbola</source>
   <extracomment>rule/equations</extracomment>
   <translation>La frontera es una hipérbola</translation>
  </message>
  <message>
   <source>Distance</source>
   <extracomment>rule/equations</extracomment>
   <translation>Distancia</translation>
  </message>
  <message>
   <source>Cost</source>
   <extracomment>rule/equations</extracomment>
   <translation>Costo</translation>
  </message>
  <message>
   <source>Covariance</source>
   <extracomment>rule/equations</extracomment>
   <translation>Covarianza</translation>
  </message>
  <message>
   <source>The boundary is a circle of radius {radius} about {centre}</source>
   <extracomment>rule/equations</extracomment>
   <translation>La frontera es una circunferencia de radio {radius} y centro {centre}</translation>
  </message>
  <message>
   <source>The cut is at {cut}</source>
   <extracomment>rule/equations</extracomment>
   <translation>El corte está en {cut}</translation>
  </message>
  <message>
   <source>The cuts are at {first} and {second}</source>
   <extracomment>rule/equations</extracomment>
   <translation>Los cortes están en {first} y {second}</translation>
  </message>
  <message>
   <source>Density ratio</source>
   <extracomment>rule/equations</extracomment>
   <translation>Razón de densidades</translation>
  </message>
  <message>
   <source>Evidence ratio</source>
   <extracomment>rule/equations</extracomment>
   <translation>Razón de evidencias</translation>
  </message>
  <message>
   <source>a tie</source>
   <extracomment>rule/equations</extracomment>
   <translation>empate</translation>
  </message>
  <message>
   <source>Inverse cost ratio</source>
   <extracomment>rule/equations</extracomment>
   <translation>Inverso de la razón de costos</translation>
  </message>
  <message>
   <source>Prior ratio</source>
   <extracomment>rule/equations</extracomment>
   <translation>Razón de prob. a priori</translation>
  </message>
  <message>
   <source>Threshold</source>
   <extracomment>rule/equations</extracomment>
   <translation>Umbral</translation>
  </message>
  <message>
   <source>{term} (off)</source>
   <extracomment>rule/equations</extracomment>
   <translation>{term} (desact.)</translation>
  </message>
  <message>
   <source>Sum</source>
   <extracomment>rule/equations</extracomment>
   <translation>Suma</translation>
  </message>
  <message>
   <source>Of the pair</source>
   <extracomment>rule/equations</extracomment>
   <translation>Del par</translation>
  </message>
  <message>
   <source>Assign</source>
   <extracomment>rule/equations</extracomment>
   <translation>Asignar a</translation>
  </message>
  <message>
   <source>Less likely classes not shown: {count}.</source>
   <extracomment>rule/figure</extracomment>
   <translation>Clases menos probables que no se muestran: {count}.</translation>
  </message>
  <message>
   <source>{first} against {second}, terms off: {terms}</source>
   <extracomment>rule/layers</extracomment>
   <translation>{first} frente a {second}, términos desactivados: {terms}</translation>
  </message>
  <message>
   <source>Mahalanobis distance d</source>
   <extracomment>rule/layers</extracomment>
   <translation>Distancia de Mahalanobis d</translation>
  </message>
  <message>
   <source>Euclidean distance (Mahalanobis distance d)</source>
   <extracomment>rule/layers</extracomment>
   <translation>Distancia euclidiana (distancia de Mahalanobis d)</translation>
  </message>
  <message>
   <source>Neighbourhood, k = {k}</source>
   <extracomment>rule/layers</extracomment>
   <translation>Vecindad, k = {k}</translation>
  </message>
  <message>
   <source>Tied for the last place</source>
   <extracomment>rule/layers</extracomment>
   <translation>Empate en el último lugar</translation>
  </message>
  <message>
   <source>{votes} (a tie)</source>
   <extracomment>rule/layers</extracomment>
   <translation>{votes} (empate)</translation>
  </message>
  <message>
   <source>Kernel, at h and 2h</source>
   <extracomment>rule/layers</extracomment>
   <translation>Núcleo, a h y 2h</translation>
  </message>
  <message>
   <source>Coins have no density for the kernels to be compared with.</source>
   <extracomment>sampling/bandwidth</extracomment>
   <translation>Las monedas no tienen una densidad con la que comparar los núcleos.</translation>
  </message>
  <message>
   <source>This study takes samples of up to {count} points.</source>
   <extracomment>sampling/bandwidth</extracomment>
   <translation>Este estudio admite muestras de hasta {count} puntos.</translation>
  </message>
  <message>
   <source>ISE</source>
   <extracomment>sampling/bandwidth</extracomment>
   <translation>ISE</translation>
  </message>
  <message>
   <source>Bayes floor: {value}</source>
   <extracomment>sampling/bandwidth</extracomment>
   <translation>Riesgo de Bayes: {value}</translation>
  </message>
  <message>
   <source>In use: h = {h}</source>
   <extracomment>sampling/bandwidth</extracomment>
   <translation>En uso: h = {h}</translation>
  </message>
  <message>
   <source>Least ISE: h = {h}</source>
   <extracomment>sampling/bandwidth</extracomment>
   <translation>ISE mínimo: h = {h}</translation>
  </message>
  <message>
   <source>Least ECM: h = {h}</source>
   <extracomment>sampling/bandwidth</extracomment>
   <translation>ECM mínimo: h = {h}</translation>
  </message>
  <message>
   <source>KDE on the present sample, n = {size}.</source>
   <extracomment>sampling/bandwidth</extracomment>
   <translation>KDE con la muestra actual, n = {size}.</translation>
  </message>
  <message>
   <source>KDE on a fresh sample, n = {size}.</source>
   <extracomment>sampling/bandwidth</extracomment>
   <translation>KDE con una muestra nueva, n = {size}.</translation>
  </message>
  <message>
   <source>ISE is the integrated squared error of a density, averaged over the classes.</source>
   <extracomment>sampling/bandwidth</extracomment>
   <translation>El ISE es el error cuadrático integrado de una densidad, promediado entre las clases.</translation>
  </message>
  <message>
   <source>Resamples</source>
   <extracomment>sampling/figure</extracomment>
   <translation>Remuestras</translation>
  </message>
  <message>
   <source>Learning curves</source>
   <extracomment>sampling/figure</extracomment>
   <translation>Curvas de aprendizaje</translation>
  </message>
  <message>
   <source>Bandwidth of KDE</source>
   <extracomment>sampling/figure</extracomment>
   <translation>Ancho de banda de KDE</translation>
  </message>
  <message>
   <source>Study</source>
   <extracomment>sampling/figure</extracomment>
   <translation>Estudio</translation>
  </message>
  <message>
   <source>Methods to compare</source>
   <extracomment>sampling/figure</extracomment>
   <translation>Métodos que se comparan</translation>
  </message>
  <message>
   <source>The number of samples must be from 2 to {most}.</source>
   <extracomment>sampling/figure</extracomment>
   <translation>El número de muestras debe estar entre 2 y {most}.</translation>
  </message>
  <message>
   <source>Choose at least one method.</source>
   <extracomment>sampling/learning_curves</extracomment>
   <translation>Elija al menos un método.</translation>
  </message>
  <message>
   <source>k-NN, k ≈ √n</source>
   <extracomment>sampling/learning_curves</extracomment>
   <translation>k-NN, k ≈ √n</translation>
  </message>
  <message>
   <source>Mean true ECM</source>
   <extracomment>sampling/learning_curves</extracomment>
   <translation>ECM real medio</translation>
  </message>
  <message>
   <source>Means of {most} samples at the smallest n and {least} at the largest, ± one standard error.</source>
   <extracomment>sampling/learning_curves</extracomment>
   <translation>Medias de {most} muestras con el menor n y de {least} con el mayor, ± un error estándar.</translation>
  </message>
  <message>
   <source>This study needs known populations: set them in the Populations panel.</source>
   <extracomment>sampling/repeats</extracomment>
   <translation>Este estudio requiere poblaciones conocidas: defínalas en el panel Poblaciones.</translation>
  </message>
  <message>
   <source>Fresh samples: {count}</source>
   <extracomment>sampling/resample_figure</extracomment>
   <translation>Muestras nuevas: {count}</translation>
  </message>
  <message>
   <source>Bootstrap samples: {count}</source>
   <extracomment>sampling/resample_figure</extracomment>
   <translation>Muestras bootstrap: {count}</translation>
  </message>
  <message>
   <source>{method} refitted to bootstrap samples of n = {size}, and judged on the rows that each missed.</source>
   <extracomment>sampling/resample_figure</extracomment>
   <translation>{method}: reajustes con muestras bootstrap de n = {size}, evaluados en las filas que cada una dejó fuera.</translation>
  </message>
  <message>
   <source>{method} refitted to fresh samples of n = {size} from the populations.</source>
   <extracomment>sampling/resample_figure</extracomment>
   <translation>{method}: reajustes con muestras nuevas de n = {size} de las poblaciones.</translation>
  </message>
  <message>
   <source>Samples that gave no rule: {count}.</source>
   <extracomment>sampling/resample_figure</extracomment>
   <translation>Muestras que no dieron una regla: {count}.</translation>
  </message>
  <message>
   <source>Out-of-bag ECM</source>
   <extracomment>sampling/resample_figure</extracomment>
   <translation>ECM out-of-bag</translation>
  </message>
  <message>
   <source>Samples</source>
   <extracomment>sampling/resample_figure</extracomment>
   <translation>Muestras</translation>
  </message>
  <message>
   <source>Mean {mean}, SD {deviation}</source>
   <extracomment>sampling/resample_figure</extracomment>
   <translation>Media {mean}, desv. est. {deviation}</translation>
  </message>
  <message>
   <source>Ignoring x: {value}</source>
   <extracomment>sampling/resample_figure</extracomment>
   <translation>Ignorando x: {value}</translation>
  </message>
  <message>
   <source>Samples of this size are too small for {method}.</source>
   <extracomment>sampling/resamples</extracomment>
   <translation>Las muestras de este tamaño son demasiado pequeñas para {method}.</translation>
  </message>
  <message>
   <source>These are too extreme to write out, so each is divided by the greatest.</source>
   <extracomment>solution/decision</extracomment>
   <translation>Estos valores son demasiado extremos para escribirlos, así que cada uno se divide por el mayor.</translation>
  </message>
  <message>
   <source>The posterior probabilities</source>
   <extracomment>solution/decision</extracomment>
   <translation>Las probabilidades a posteriori</translation>
  </message>
  <message>
   <source>No class has both a prior and a density above 0 here, so the priors decide.</source>
   <extracomment>solution/decision</extracomment>
   <translation>Aquí ninguna clase tiene probabilidad a priori y densidad mayores que 0, así que deciden las probabilidades a priori.</translation>
  </message>
  <message>
   <source>The expected cost of assigning each class</source>
   <extracomment>solution/decision</extracomment>
   <translation>El costo esperado de asignar a cada clase</translation>
  </message>
  <message>
   <source>The class to assign</source>
   <extracomment>solution/decision</extracomment>
   <translation>La clase que se asigna</translation>
  </message>
  <message>
   <source>{names} tie. The nearest row decides, and after that the order of the classes.</source>
   <extracomment>solution/decision</extracomment>
   <translation>{names} empatan. Decide la fila más cercana y, después, el orden de las clases.</translation>
  </message>
  <message>
   <source>{names} tie, and a tie goes to the earlier class.</source>
   <extracomment>solution/decision</extracomment>
   <translation>{names} empatan, y el empate es para la primera clase.</translation>
  </message>
  <message>
   <source>The distance to {name} is the least. This rule ignores priors and costs.</source>
   <extracomment>solution/decision</extracomment>
   <translation>La distancia a {name} es la menor. Esta regla ignora las probabilidades a priori y los costos.</translation>
  </message>
  <message>
   <source>The expected cost of assigning {name} is the least.</source>
   <extracomment>solution/decision</extracomment>
   <translation>El costo esperado de asignar a {name} es el menor.</translation>
  </message>
  <message>
   <source>Assign the item to {name}.</source>
   <extracomment>solution/decision</extracomment>
   <translation>Se asigna el caso a {name}.</translation>
  </message>
  <message>
   <source>The apparent ECM</source>
   <extracomment>solution/decision</extracomment>
   <translation>El ECM aparente</translation>
  </message>
  <message>
   <source>The rule classifies its own rows, and P(j|i) is the share of class i that goes to class j.</source>
   <extracomment>solution/decision</extracomment>
   <translation>La regla clasifica sus propias filas, y P(j|i) es la proporción de la clase i que va a la clase j.</translation>
  </message>
  <message>
   <source>A random sample of the rows stands for all of them.</source>
   <extracomment>solution/decision</extracomment>
   <translation>Una muestra aleatoria de las filas las representa a todas.</translation>
  </message>
  <message>
   <source>This is optimistic. The left-out ECM is {ecm}.</source>
   <extracomment>solution/decision</extracomment>
   <translation>Este valor es optimista. El ECM de validación es {ecm}.</translation>
  </message>
  <message>
   <source>The expected cost of misclassification</source>
   <extracomment>solution/decision</extracomment>
   <translation>El costo esperado de clasificación errónea</translation>
  </message>
  <message>
   <source>The probabilities P(j|i) come from numerical integration, so the last digits are uncertain.</source>
   <extracomment>solution/decision</extracomment>
   <translation>Las probabilidades P(j|i) provienen de una integración numérica, así que las últimas cifras son inciertas.</translation>
  </message>
  <message>
   <source>To pool the covariances, give each class's sample size.</source>
   <extracomment>solution/exercise</extracomment>
   <translation>Para combinar las covarianzas, indique el tamaño de la muestra de cada clase.</translation>
  </message>
  <message>
   <source>Worked solution</source>
   <extracomment>solution/figure</extracomment>
   <translation>Solución paso a paso</translation>
  </message>
  <message>
   <source>The standard deviations of the features</source>
   <extracomment>solution/local</extracomment>
   <translation>Las desviaciones estándar de las variables</translation>
  </message>
  <message>
   <source>Each feature is divided by its standard deviation over all rows.</source>
   <extracomment>solution/local</extracomment>
   <translation>Cada variable se divide por su desviación estándar en todas las filas.</translation>
  </message>
  <message>
   <source>The nearest neighbours and their votes</source>
   <extracomment>solution/local</extracomment>
   <translation>Los vecinos más cercanos y sus votos</translation>
  </message>
  <message>
   <source>Row</source>
   <extracomment>solution/local</extracomment>
   <translation>Fila</translation>
  </message>
  <message>
   <source>Votes</source>
   <extracomment>solution/local</extracomment>
   <translation>Votos</translation>
  </message>
  <message>
   <source>Neighbours shown: {shown} of {count}.</source>
   <extracomment>solution/local</extracomment>
   <translation>Vecinos mostrados: {shown} de {count}.</translation>
  </message>
  <message>
   <source>All rows that tie with neighbour number {k} have a vote.</source>
   <extracomment>solution/local</extracomment>
   <translation>Votan todas las filas empatadas con el vecino número {k}.</translation>
  </message>
  <message>
   <source>The kernels and the densities at the item</source>
   <extracomment>solution/local</extracomment>
   <translation>Los núcleos y las densidades en el caso</translation>
  </message>
  <message>
   <source>Each row r has a normal kernel u. A class's density is the mean of its kernels over V.</source>
   <extracomment>solution/local</extracomment>
   <translation>Cada fila r tiene un núcleo normal u. La densidad de una clase es la media de sus núcleos dividida por V.</translation>
  </message>
  <message>
   <source>The squared distances from the item to the rows</source>
   <extracomment>solution/local</extracomment>
   <translation>Las distancias del caso a las filas, al cuadrado</translation>
  </message>
  <message>
   <source>Samples from normal populations gave these sizes, means and covariances:</source>
   <extracomment>solution/moments</extracomment>
   <translation>Unas muestras de poblaciones normales dieron estos tamaños, medias y covarianzas:</translation>
  </message>
  <message>
   <source>The populations are normal, with these means and covariances:</source>
   <extracomment>solution/moments</extracomment>
   <translation>Las poblaciones son normales, con estas medias y covarianzas:</translation>
  </message>
  <message>
   <source>The sample means</source>
   <extracomment>solution/moments</extracomment>
   <translation>Las medias muestrales</translation>
  </message>
  <message>
   <source>The sample covariance matrices</source>
   <extracomment>solution/moments</extracomment>
   <translation>Las matrices de covarianza muestrales</translation>
  </message>
  <message>
   <source>The regularised covariance matrices</source>
   <extracomment>solution/moments</extracomment>
   <translation>Las matrices de covarianza regularizadas</translation>
  </message>
  <message>
   <source>A class of one row uses the pooled matrix.</source>
   <extracomment>solution/moments</extracomment>
   <translation>Una clase con una sola fila usa la matriz combinada.</translation>
  </message>
  <message>
   <source>The pooled covariance matrix</source>
   <extracomment>solution/moments</extracomment>
   <translation>La matriz de covarianza combinada</translation>
  </message>
  <message>
   <source>Here n is the number of all rows, and g that of the classes.</source>
   <extracomment>solution/moments</extracomment>
   <translation>Aquí n es el número total de observaciones, y g el de clases.</translation>
  </message>
  <message>
   <source>The determinant and the inverse</source>
   <extracomment>solution/normal</extracomment>
   <translation>El determinante y la inversa</translation>
  </message>
  <message>
   <source>The coefficients and the midpoint</source>
   <extracomment>solution/normal</extracomment>
   <translation>Los coeficientes y el punto medio</translation>
  </message>
  <message>
   <source>The rule assigns {first}, and not {second}, where the score y = a′x is at least:</source>
   <extracomment>solution/normal</extracomment>
   <translation>La regla asigna a {first}, y no a {second}, cuando la puntuación y = a′x es al menos:</translation>
  </message>
  <message>
   <source>On the feature's own scale, the cut lies at:</source>
   <extracomment>solution/normal</extracomment>
   <translation>En la escala de la propia variable, el corte está en:</translation>
  </message>
  <message>
   <source>The item's score</source>
   <extracomment>solution/normal</extracomment>
   <translation>La puntuación del caso</translation>
  </message>
  <message>
   <source>The coefficients of the quadratic rule</source>
   <extracomment>solution/normal</extracomment>
   <translation>Los coeficientes de la regla cuadrática</translation>
  </message>
  <message>
   <source>The coefficients of each class's linear score</source>
   <extracomment>solution/normal</extracomment>
   <translation>Los coeficientes de la puntuación lineal de cada clase</translation>
  </message>
  <message>
   <source>The item's score for each class</source>
   <extracomment>solution/normal</extracomment>
   <translation>La puntuación del caso en cada clase</translation>
  </message>
  <message>
   <source>The scores leave out the costs. With equal costs the greatest score decides.</source>
   <extracomment>solution/normal</extracomment>
   <translation>Las puntuaciones no incluyen los costos. Con costos iguales decide la mayor puntuación.</translation>
  </message>
  <message>
   <source>The item's squared Mahalanobis distances</source>
   <extracomment>solution/normal</extracomment>
   <translation>Las distancias de Mahalanobis del caso, al cuadrado</translation>
  </message>
  <message>
   <source>The item's squared Euclidean distances</source>
   <extracomment>solution/normal</extracomment>
   <translation>Las distancias euclidianas del caso, al cuadrado</translation>
  </message>
  <message>
   <source>The densities at the item</source>
   <extracomment>solution/normal</extracomment>
   <translation>Las densidades en el caso</translation>
  </message>
  <message>
   <source>Δ² and the probabilities of error</source>
   <extracomment>solution/normal</extracomment>
   <translation>Δ² y las probabilidades de error</translation>
  </message>
  <message>
   <source>These are plug-in estimates: they take the sample's values for the populations'.</source>
   <extracomment>solution/normal</extracomment>
   <translation>Son estimaciones por sustitución: usan los valores muestrales en lugar de los poblacionales.</translation>
  </message>
  <message>
   <source>Given</source>
   <extracomment>solution/solution</extracomment>
   <translation>Datos</translation>
  </message>
  <message>
   <source>The densities at the item:</source>
   <extracomment>solution/solution</extracomment>
   <translation>Las densidades en el caso:</translation>
  </message>
  <message>
   <source>Distances are Euclidean, with the features standardised.</source>
   <extracomment>solution/solution</extracomment>
   <translation>Las distancias son euclidianas, con las variables estandarizadas.</translation>
  </message>
  <message>
   <source>Distances are Euclidean, with the features as given.</source>
   <extracomment>solution/solution</extracomment>
   <translation>Las distancias son euclidianas, sin estandarizar las variables.</translation>
  </message>
  <message>
   <source>The evidence at the item</source>
   <extracomment>solution/solution</extracomment>
   <translation>La evidencia en el caso</translation>
  </message>
  <message>
   <source>The program computes each class's density at the item.</source>
   <extracomment>solution/solution</extracomment>
   <translation>El programa calcula la densidad de cada clase en el caso.</translation>
  </message>
  <message>
   <source>The program computes each class's evidence e, which takes the place of its density.</source>
   <extracomment>solution/solution</extracomment>
   <translation>El programa calcula la evidencia e de cada clase, que hace las veces de su densidad.</translation>
  </message>
  <message>
   <source>Results are rounded only for printing. An input shows more digits where its step needs them.</source>
   <extracomment>solution/solution</extracomment>
   <translation>Los resultados se redondean solo al mostrarlos. Un valor aparece con más cifras cuando el paso las necesita.</translation>
  </message>
  <message>
   <source>Vectors and matrices with over {count} rows are not printed.</source>
   <extracomment>solution/solution</extracomment>
   <translation>No se muestran los vectores y matrices de más de {count} filas.</translation>
  </message>
  <message>
   <source>There is nothing to solve yet. Type an exercise, or add points of two classes.</source>
   <extracomment>solution/subject</extracomment>
   <translation>Aún no hay nada que resolver. Escriba un ejercicio o añada puntos de dos clases.</translation>
  </message>
  <message>
   <source>Classes: {names}.</source>
   <extracomment>solution/subject</extracomment>
   <translation>Clases: {names}.</translation>
  </message>
  <message>
   <source>Features: {names}.</source>
   <extracomment>solution/subject</extracomment>
   <translation>Variables: {names}.</translation>
  </message>
  <message>
   <source>Priors, and the cost c(j|i) of assigning an item of class i to class j:</source>
   <extracomment>solution/subject</extracomment>
   <translation>Probabilidades a priori y costo c(j|i) de asignar a la clase j un caso de la clase i:</translation>
  </message>
  <message>
   <source>The item to classify:</source>
   <extracomment>solution/subject</extracomment>
   <translation>El caso a clasificar:</translation>
  </message>
  <message>
   <source>Variants need normal populations, rows of numbers or densities, with at most {classes} classes and {features} features.</source>
   <extracomment>solution/variants</extracomment>
   <translation>Las versiones requieren poblaciones normales, filas numéricas o densidades, con un máximo de {classes} clases y {features} variables.</translation>
  </message>
  <message>
   <source>{method} cannot be worked by hand. Choose another method.</source>
   <extracomment>solution/variants</extracomment>
   <translation>{method} no se puede calcular a mano. Elija otro método.</translation>
  </message>
  <message>
   <source>Variants need rows in every class, and these have none: {names}.</source>
   <extracomment>solution/variants</extracomment>
   <translation>Las versiones requieren filas en todas las clases, y estas no tienen ninguna: {names}.</translation>
  </message>
  <message>
   <source>Only {count} different variants with a clear answer were found.</source>
   <extracomment>solution/variants</extracomment>
   <translation>Solo se encontraron {count} versiones distintas con respuesta clara.</translation>
  </message>
  <message>
   <source>The number of variants must be from 1 to {most}.</source>
   <extracomment>solution/variants</extracomment>
   <translation>El número de versiones debe ser de 1 a {most}.</translation>
  </message>
  <message>
   <source>Variant {number}</source>
   <extracomment>solution/variants</extracomment>
   <translation>Versión {number}</translation>
  </message>
  <message>
   <source>Variant</source>
   <extracomment>solution/variants</extracomment>
   <translation>Versión</translation>
  </message>
  <message>
   <source>The seed {seed} makes these same variants again.</source>
   <extracomment>solution/variants</extracomment>
   <translation>La semilla {seed} vuelve a generar estas mismas versiones.</translation>
  </message>
  <message>
   <source>Questions</source>
   <extracomment>solution/variants</extracomment>
   <translation>Enunciados</translation>
  </message>
  <message>
   <source>Answer key</source>
   <extracomment>solution/variants</extracomment>
   <translation>Solucionario</translation>
  </message>
  <message>
   <source>Find, and show your working</source>
   <extracomment>solution/variants</extracomment>
   <translation>Determine, mostrando los cálculos</translation>
  </message>
  <message>
   <source>{name}-key</source>
   <extracomment>solution/variants</extracomment>
   <translation>{name}-solucionario</translation>
  </message>
  <message>
   <source>Counts, priors and means</source>
   <extracomment>summary/figure</extracomment>
   <translation>Tamaños, prob. a priori y medias</translation>
  </message>
  <message>
   <source>Pooled covariance</source>
   <extracomment>summary/figure</extracomment>
   <translation>Covarianza combinada</translation>
  </message>
  <message>
   <source>LDA's score functions</source>
   <extracomment>summary/figure</extracomment>
   <translation>Funciones discriminantes de LDA</translation>
  </message>
  <message>
   <source>Fisher's directions</source>
   <extracomment>summary/figure</extracomment>
   <translation>Direcciones de Fisher</translation>
  </message>
  <message>
   <source>Covariance of {name}</source>
   <extracomment>summary/figure</extracomment>
   <translation>Covarianza de {name}</translation>
  </message>
  <message>
   <source>There are no points to summarise.</source>
   <extracomment>summary/figure</extracomment>
   <translation>No hay puntos que resumir.</translation>
  </message>
  <message>
   <source>Each feature's row holds its mean in each class, over the training rows.</source>
   <extracomment>summary/figure</extracomment>
   <translation>La fila de cada variable contiene su media en cada clase, en las filas de entrenamiento.</translation>
  </message>
  <message>
   <source>Each has a pooled variance of 1, and is 0 at the mean of the training rows.</source>
   <extracomment>summary/figure</extracomment>
   <translation>Cada una tiene varianza combinada 1 y vale 0 en la media de las filas de entrenamiento.</translation>
  </message>
  <message>
   <source>The divisor is n − 1 = {divisor}.</source>
   <extracomment>summary/figure</extracomment>
   <translation>El divisor es n − 1 = {divisor}.</translation>
  </message>
  <message>
   <source>The divisor is n − K = {divisor}.</source>
   <extracomment>summary/figure</extracomment>
   <translation>El divisor es n − K = {divisor}.</translation>
  </message>
  <message>
   <source>Sample size</source>
   <extracomment>summary/figure</extracomment>
   <translation>Tamaño de la muestra</translation>
  </message>
  <message>
   <source>There are no points, so these are the populations' own values.</source>
   <extracomment>summary/figure</extracomment>
   <translation>No hay puntos; estos son los valores de las propias poblaciones.</translation>
  </message>
  <message>
   <source>Each has a pooled variance of 1, and is 0 at the mean of the populations.</source>
   <extracomment>summary/figure</extracomment>
   <translation>Cada una tiene varianza combinada 1 y vale 0 en la media de las poblaciones.</translation>
  </message>
  <message>
   <source>The populations' covariances, weighted by their priors.</source>
   <extracomment>summary/figure</extracomment>
   <translation>Las covarianzas de las poblaciones, ponderadas por sus probabilidades a priori.</translation>
  </message>
  <message>
   <source>The constants include the log priors, but no costs. Posteriors are in proportion to exp(score).</source>
   <extracomment>summary/figure</extracomment>
   <translation>Las constantes incluyen el logaritmo de las probabilidades a priori, pero no los costos. Las probabilidades a posteriori son proporcionales a exp(puntuación).</translation>
  </message>
  <message>
   <source>Direction {number}</source>
   <extracomment>summary/figure</extracomment>
   <translation>Dirección {number}</translation>
  </message>
  <message>
   <source>Share of separation</source>
   <extracomment>summary/figure</extracomment>
   <translation>Proporción de separación</translation>
  </message>
  <message>
   <source>{method} has no setting to tune. These have one: {names}.</source>
   <extracomment>tuning/computation</extracomment>
   <translation>{method} no tiene ningún hiperparámetro que seleccionar. Estos sí: {names}.</translation>
  </message>
  <message>
   <source>Best: {value} (ECM {ecm})</source>
   <extracomment>tuning/figure</extracomment>
   <translation>Óptimo: {value} (ECM {ecm})</translation>
  </message>
  <message>
   <source>Test minimum: {value} (ECM {ecm})</source>
   <extracomment>tuning/figure</extracomment>
   <translation>Mínimo en la prueba: {value} (ECM {ecm})</translation>
  </message>
  <message>
   <source>{estimate} ± 1 s.e.</source>
   <extracomment>tuning/figure</extracomment>
   <translation>{estimate} ± 1 e.e.</translation>
  </message>
  <message>
   <source>In use: {value}</source>
   <extracomment>tuning/figure</extracomment>
   <translation>En uso: {value}</translation>
  </message>
  <message>
   <source>A component's weight must be above 0 and at most {limit}.</source>
   <extracomment>theory/components</extracomment>
   <translation>El peso de un componente debe ser mayor que 0 y como máximo {limit}.</translation>
  </message>
  <message>
   <source>A coin needs a chance of heads from 0 to 1, and 1 to {most} tosses.</source>
   <extracomment>theory/components</extracomment>
   <translation>Una moneda necesita una probabilidad de cara entre 0 y 1, y de 1 a {most} lanzamientos.</translation>
  </message>
  <message>
   <source>A mean and each side of its covariance must have one entry for each feature: {count}.</source>
   <extracomment>theory/components</extracomment>
   <translation>Una media y cada lado de su covarianza deben tener un elemento por variable: {count}.</translation>
  </message>
  <message>
   <source>Means must be within ±{mean}, and covariances within ±{covariance}.</source>
   <extracomment>theory/components</extracomment>
   <translation>Las medias deben estar dentro de ±{mean}, y las covarianzas dentro de ±{covariance}.</translation>
  </message>
  <message>
   <source>Student's t takes at most {limit} degrees of freedom.</source>
   <extracomment>theory/components</extracomment>
   <translation>La t de Student admite como máximo {limit} grados de libertad.</translation>
  </message>
  <message>
   <source>Student's t needs more than 2 degrees of freedom to have a covariance.</source>
   <extracomment>theory/components</extracomment>
   <translation>La t de Student necesita más de 2 grados de libertad para tener covarianza.</translation>
  </message>
  <message>
   <source>The size of the skew must be from {low} to {high}.</source>
   <extracomment>theory/components</extracomment>
   <translation>La magnitud de la asimetría debe estar entre {low} y {high}.</translation>
  </message>
  <message>
   <source>The covariance is not positive definite: every variance must be above 0.</source>
   <extracomment>theory/components</extracomment>
   <translation>La covarianza no es definida positiva: todas las varianzas deben ser mayores que 0.</translation>
  </message>
  <message>
   <source>Every variance must be at least {limit}.</source>
   <extracomment>theory/components</extracomment>
   <translation>Toda varianza debe ser al menos {limit}.</translation>
  </message>
  <message>
   <source>The covariance is not symmetric.</source>
   <extracomment>theory/components</extracomment>
   <translation>La covarianza no es simétrica.</translation>
  </message>
  <message>
   <source>The covariance is too close to singular: it implies a correlation of {value}.</source>
   <extracomment>theory/components</extracomment>
   <translation>La covarianza es casi singular: implica una correlación de {value}.</translation>
  </message>
  <message>
   <source>The covariance is not positive definite: it implies a correlation of {value}, which must lie strictly between −1 and 1.</source>
   <extracomment>theory/components</extracomment>
   <translation>La covarianza no es definida positiva: implica una correlación de {value}, que debe estar estrictamente entre −1 y 1.</translation>
  </message>
  <message>
   <source>The covariance is not positive definite: a combination of the features has no positive variance.</source>
   <extracomment>theory/components</extracomment>
   <translation>La covarianza no es definida positiva: una combinación de las variables no tiene varianza positiva.</translation>
  </message>
  <message>
   <source>The Bayes rule is not known for these features alone, because a population is uniform or skewed. A slice shows it.</source>
   <extracomment>theory/populations</extracomment>
   <translation>No se conoce la regla de Bayes para estas variables solas, porque una población es uniforme o asimétrica. Una sección sí la muestra.</translation>
  </message>
  <message>
   <source>Densities at one item give no regions to draw. See the Solution tab.</source>
   <extracomment>views/canvas</extracomment>
   <translation>Las densidades en un solo caso no definen regiones. Vea la pestaña Solución.</translation>
  </message>
  <message>
   <source>Click to add points. Keys 1 to 9 pick the class, and the right button erases.</source>
   <extracomment>views/canvas</extracomment>
   <translation>Haga clic para añadir puntos. Las teclas 1 a 9 eligen la clase y el botón derecho borra.</translation>
  </message>
  <message>
   <source>Now pick another class, on the left or with its number key, and add some of its points.</source>
   <extracomment>views/canvas</extracomment>
   <translation>Ahora elija otra clase, a la izquierda o con su tecla numérica, y añada algunos puntos.</translation>
  </message>
  <message>
   <source>ECM {value} ({basis}), true ECM {true}</source>
   <extracomment>views/captions</extracomment>
   <translation>ECM {value} ({basis}), ECM real {true}</translation>
  </message>
  <message>
   <source>ECM {value} ({basis})</source>
   <extracomment>views/captions</extracomment>
   <translation>ECM {value} ({basis})</translation>
  </message>
  <message>
   <source>Known populations</source>
   <extracomment>views/captions</extracomment>
   <translation>Poblaciones conocidas</translation>
  </message>
  <message>
   <source>Equal priors.</source>
   <extracomment>views/captions</extracomment>
   <translation>Probabilidades a priori iguales.</translation>
  </message>
  <message>
   <source>Priors from {least} to {most}.</source>
   <extracomment>views/captions</extracomment>
   <translation>Probabilidades a priori de {least} a {most}.</translation>
  </message>
  <message>
   <source>Priors: {priors}.</source>
   <extracomment>views/captions</extracomment>
   <translation>Probabilidades a priori: {priors}.</translation>
  </message>
  <message>
   <source>{true} taken for {assigned}, {cost}</source>
   <extracomment>views/captions</extracomment>
   <translation>tomar {true} por {assigned}, {cost}</translation>
  </message>
  <message>
   <source>Costs from {least} to {most}.</source>
   <extracomment>views/captions</extracomment>
   <translation>Costos de {least} a {most}.</translation>
  </message>
  <message>
   <source>Costs: {costs}.</source>
   <extracomment>views/captions</extracomment>
   <translation>Costos: {costs}.</translation>
  </message>
  <message>
   <source>Costs: {costs}; any other mistake, {cost}.</source>
   <extracomment>views/captions</extracomment>
   <translation>Costos: {costs}; cualquier otro error, {cost}.</translation>
  </message>
  <message>
   <source>An item of {true} is assigned {assigned} with chance {chance}.</source>
   <extracomment>views/confusion</extracomment>
   <translation>Un caso de {true} se asigna a {assigned} con probabilidad {chance}.</translation>
  </message>
  <message>
   <source>Rows of {true} assigned {assigned}: {count} of {total} ({percent}).</source>
   <extracomment>views/confusion</extracomment>
   <translation>Filas de {true} asignadas a {assigned}: {count} de {total} ({percent}).</translation>
  </message>
  <message>
   <source>Share of the ECM: {percent}, or {cost}.</source>
   <extracomment>views/confusion</extracomment>
   <translation>Aporte al ECM: {percent}, es decir, {cost}.</translation>
  </message>
  <message>
   <source>Error under the priors</source>
   <extracomment>views/confusion</extracomment>
   <translation>Error ponderado a priori</translation>
  </message>
  <message>
   <source>Share of rows wrong</source>
   <extracomment>views/confusion</extracomment>
   <translation>Proporción de errores</translation>
  </message>
  <message>
   <source>Error rate</source>
   <extracomment>views/confusion</extracomment>
   <translation>Tasa de error</translation>
  </message>
  <message>
   <source>Error rate {error}.</source>
   <extracomment>views/confusion</extracomment>
   <translation>Tasa de error: {error}.</translation>
  </message>
  <message>
   <source>Wrong: {wrong} of {rows}. Error rate {error}.</source>
   <extracomment>views/confusion</extracomment>
   <translation>Errores: {wrong} de {rows}. Tasa de error: {error}.</translation>
  </message>
  <message>
   <source>Wrong: {wrong} of {rows}, a share of {share}. Error under the priors: {error}.</source>
   <extracomment>views/confusion</extracomment>
   <translation>Errores: {wrong} de {rows}, proporción de {share}. Error ponderado a priori: {error}.</translation>
  </message>
  <message>
   <source>{true} taken for {assigned} makes {percent} of the ECM.</source>
   <extracomment>views/confusion</extracomment>
   <translation>{true} clasificado como {assigned} aporta el {percent} del ECM.</translation>
  </message>
  <message>
   <source>{estimate}: true class down, assigned class across</source>
   <extracomment>views/confusion</extracomment>
   <translation>{estimate}: clase real en las filas, clase asignada en las columnas</translation>
  </message>
  <message>
   <source>Fisher's first discriminant</source>
   <extracomment>views/labels</extracomment>
   <translation>Primer discriminante de Fisher</translation>
  </message>
  <message>
   <source>Fisher's second discriminant</source>
   <extracomment>views/labels</extracomment>
   <translation>Segundo discriminante de Fisher</translation>
  </message>
  <message>
   <source>First principal component</source>
   <extracomment>views/labels</extracomment>
   <translation>Primera componente principal</translation>
  </message>
  <message>
   <source>Second principal component</source>
   <extracomment>views/labels</extracomment>
   <translation>Segunda componente principal</translation>
  </message>
  <message>
   <source>The model on {used} of {count} features, selected stepwise, so its left-out ECM is optimistic.</source>
   <extracomment>views/labels</extracomment>
   <translation>El modelo con {used} de {count} variables, de la selección por pasos; por eso su ECM de validación es optimista.</translation>
  </message>
  <message>
   <source>A model fitted on these two features alone, out of {count}.</source>
   <extracomment>views/labels</extracomment>
   <translation>Modelo ajustado solo con estas dos variables, de un total de {count}.</translation>
  </message>
  <message>
   <source>A model fitted on this feature alone, out of {count}.</source>
   <extracomment>views/labels</extracomment>
   <translation>Modelo ajustado solo con esta variable, de un total de {count}.</translation>
  </message>
  <message>
   <source>A slice through the model on all {count} features; the points lie off it.</source>
   <extracomment>views/labels</extracomment>
   <translation>Sección del modelo con las {count} variables; los puntos quedan fuera de ella.</translation>
  </message>
  <message>
   <source>The model on all {count} features, on Fisher's plane through the mean.</source>
   <extracomment>views/labels</extracomment>
   <translation>El modelo con las {count} variables, en el plano de Fisher que pasa por la media.</translation>
  </message>
  <message>
   <source>The model on all {count} features, on the principal plane through the mean.</source>
   <extracomment>views/labels</extracomment>
   <translation>El modelo con las {count} variables, en el plano principal que pasa por la media.</translation>
  </message>
  <message>
   <source>The model on all {count} features, along Fisher's axis through the mean.</source>
   <extracomment>views/labels</extracomment>
   <translation>El modelo con las {count} variables, sobre el eje de Fisher que pasa por la media.</translation>
  </message>
  <message>
   <source>Each panel is a model fitted on its two features alone.</source>
   <extracomment>views/labels</extracomment>
   <translation>Cada panel es un modelo ajustado solo con sus dos variables.</translation>
  </message>
  <message>
   <source>Only {used} of {count} features</source>
   <extracomment>views/labels</extracomment>
   <translation>Solo {used} de {count} variables</translation>
  </message>
  <message>
   <source>They were selected on these rows, so left-out estimates and p-values are optimistic.</source>
   <extracomment>views/labels</extracomment>
   <translation>Se seleccionaron con estas filas, así que las estimaciones de validación y los valores p son optimistas.</translation>
  </message>
  <message>
   <source>The model uses only {used} of the {count} features: {names}.</source>
   <extracomment>views/labels</extracomment>
   <translation>El modelo usa solo {used} de las {count} variables: {names}.</translation>
  </message>
  <message>
   <source>{feature} is the natural logarithm of {column}.</source>
   <extracomment>views/labels</extracomment>
   <translation>{feature} es el logaritmo natural de {column}.</translation>
  </message>
  <message>
   <source>{feature} is the square root of {column}.</source>
   <extracomment>views/labels</extracomment>
   <translation>{feature} es la raíz cuadrada de {column}.</translation>
  </message>
  <message>
   <source>The test set is the rows with {condition}.</source>
   <extracomment>views/labels</extracomment>
   <translation>El conjunto de prueba son las filas con {condition}.</translation>
  </message>
  <message>
   <source>The other features are at their means.</source>
   <extracomment>views/labels</extracomment>
   <translation>Las demás variables están fijas en sus medias.</translation>
  </message>
  <message>
   <source>Held at {values}.</source>
   <extracomment>views/labels</extracomment>
   <translation>Valores fijos: {values}.</translation>
  </message>
  <message>
   <source>h(x) &lt; 0: {name} is cheaper</source>
   <extracomment>views/labels</extracomment>
   <translation>h(x) &lt; 0: {name} cuesta menos</translation>
  </message>
  <message>
   <source>h(x) &gt; 0: {name} is cheaper</source>
   <extracomment>views/labels</extracomment>
   <translation>h(x) &gt; 0: {name} cuesta menos</translation>
  </message>
  <message>
   <source>With equal costs</source>
   <extracomment>layers/model</extracomment>
   <translation>Con costos iguales</translation>
  </message>
  <message>
   <source>Mean, with distances 1 and 2</source>
   <extracomment>layers/model</extracomment>
   <translation>Media, con distancias 1 y 2</translation>
  </message>
  <message>
   <source>{method} estimates no densities, so it has no contours.</source>
   <extracomment>layers/model</extracomment>
   <translation>{method} no estima densidades, así que no tiene curvas de nivel.</translation>
  </message>
  <message>
   <source>Misclassified</source>
   <extracomment>layers/points</extracomment>
   <translation>Mal clasificados</translation>
  </message>
  <message>
   <source>Support vectors: {count}</source>
   <extracomment>layers/points</extracomment>
   <translation>Vectores de soporte: {count}</translation>
  </message>
  <message>
   <source>The map of h(x) needs exactly two classes.</source>
   <extracomment>layers/populations</extracomment>
   <translation>El mapa de h(x) requiere exactamente dos clases.</translation>
  </message>
  <message>
   <source>To see a rule disagree with Bayes, draw a sample or paint regions.</source>
   <extracomment>layers/populations</extracomment>
   <translation>Para ver dónde una regla difiere de Bayes, extraiga una muestra o pinte regiones.</translation>
  </message>
  <message>
   <source>Differs from Bayes</source>
   <extracomment>layers/populations</extracomment>
   <translation>Difiere de Bayes</translation>
  </message>
  <message>
   <source>Fitted value</source>
   <extracomment>line/curves</extracomment>
   <translation>Valor ajustado</translation>
  </message>
  <message>
   <source>Distance to the mean</source>
   <extracomment>line/curves</extracomment>
   <translation>Distancia a la media</translation>
  </message>
  <message>
   <source>Cost × prior × probability</source>
   <extracomment>line/curves</extracomment>
   <translation>Costo × a priori × probabilidad</translation>
  </message>
  <message>
   <source>Single kernels are drawn for classes of up to {count} points.</source>
   <extracomment>line/curves</extracomment>
   <translation>Los núcleos individuales se dibujan para clases de hasta {count} puntos.</translation>
  </message>
  <message>
   <source>Each curve is weighted by its class's dearest mistake and each area by its own cost, so the cuts need not lie where the curves cross.</source>
   <extracomment>line/curves</extracomment>
   <translation>Cada curva se pondera por el error más costoso de su clase y cada área por su propio costo, así que los cortes pueden no estar donde se cruzan las curvas.</translation>
  </message>
  <message>
   <source>{method} estimates no densities, so the curves are distances and no errors are shaded.</source>
   <extracomment>line/curves</extracomment>
   <translation>{method} no estima densidades: las curvas son distancias y no se sombrean los errores.</translation>
  </message>
  <message>
   <source>{method} estimates no densities, so the curves are its posteriors and no errors are shaded.</source>
   <extracomment>line/curves</extracomment>
   <translation>{method} no estima densidades: las curvas son sus probabilidades a posteriori y no se sombrean los errores.</translation>
  </message>
  <message>
   <source>Bayes on this axis</source>
   <extracomment>line/cuts</extracomment>
   <translation>Bayes en este eje</translation>
  </message>
  <message>
   <source>Errors ({rule}, known densities): ECM {value}</source>
   <extracomment>line/errors</extracomment>
   <translation>Errores ({rule}, densidades conocidas): ECM {value}</translation>
  </message>
  <message>
   <source>Errors ({rule}, fitted densities): ECM {value}</source>
   <extracomment>line/errors</extracomment>
   <translation>Errores ({rule}, densidades ajustadas): ECM {value}</translation>
  </message>
  <message>
   <source>The areas are the errors of cutting this one score. The full model uses other directions too, so its errors differ.</source>
   <extracomment>line/errors</extracomment>
   <translation>Las áreas son los errores de cortar esta única puntuación. El modelo completo usa también otras direcciones, así que sus errores son distintos.</translation>
  </message>
  <message>
   <source>Left-out ECM {ecm}</source>
   <extracomment>views/pairs</extracomment>
   <translation>ECM de validación {ecm}</translation>
  </message>
  <message>
   <source>First {shown} of {count} features</source>
   <extracomment>views/pairs</extracomment>
   <translation>Primeras {shown} de {count} variables</translation>
  </message>
  <message>
   <source>Classes</source>
   <extracomment>views/pairs</extracomment>
   <translation>Clases</translation>
  </message>
  <message>
   <source>Row {number}</source>
   <extracomment>views/point_names</extracomment>
   <translation>Fila {number}</translation>
  </message>
  <message>
   <source>True cost of your own rule</source>
   <extracomment>views/score_text</extracomment>
   <translation>Costo real de su propia regla</translation>
  </message>
  <message>
   <source>There is no rule to assess yet.</source>
   <extracomment>views/score_text</extracomment>
   <translation>Aún no hay ninguna regla que evaluar.</translation>
  </message>
  <message>
   <source>These figures are of the model on all {count} features.</source>
   <extracomment>views/score_text</extracomment>
   <translation>Estas cifras son del modelo con las {count} variables.</translation>
  </message>
  <message>
   <source>The headline is optimistic, as these rows chose the features: see the Analysis tab.</source>
   <extracomment>views/score_text</extracomment>
   <translation>El ECM destacado es optimista, pues estas filas eligieron las variables: vea la pestaña Análisis.</translation>
  </message>
  <message>
   <source>Rough: a class has under {count} rows.</source>
   <extracomment>views/score_text</extracomment>
   <translation>Poco preciso: una clase tiene menos de {count} filas.</translation>
  </message>
  <message>
   <source>Rings mark the mistakes of your own rule.</source>
   <extracomment>views/score_text</extracomment>
   <translation>Los anillos marcan los errores de su regla.</translation>
  </message>
  <message>
   <source>Rings mark the apparent mistakes, on the training rows.</source>
   <extracomment>views/score_text</extracomment>
   <translation>Los anillos marcan los errores aparentes, en el entrenamiento.</translation>
  </message>
  <message>
   <source>Rings mark the apparent mistakes, on the training rows: {count}.</source>
   <extracomment>views/score_text</extracomment>
   <translation>Los anillos marcan los errores aparentes, en el entrenamiento: {count}.</translation>
  </message>
  <message>
   <source>The chance of a mistake, whatever it costs.</source>
   <extracomment>views/score_text</extracomment>
   <translation>La probabilidad de un error, cueste lo que cueste.</translation>
  </message>
  <message>
   <source>Each class's share of mistakes, weighted by its prior, whatever they cost.</source>
   <extracomment>views/score_text</extracomment>
   <translation>La proporción de errores de cada clase, ponderada por su probabilidad a priori, sin considerar los costos.</translation>
  </message>
  <message>
   <source>The wrong rows divided by all the rows, whatever the priors.</source>
   <extracomment>views/score_text</extracomment>
   <translation>Las filas mal clasificadas divididas por el total de filas, sin considerar las probabilidades a priori.</translation>
  </message>
  <message>
   <source>ECM of always answering {name}, whatever the measurements x</source>
   <extracomment>views/score_text</extracomment>
   <translation>ECM de responder siempre {name}, sin mirar las medidas x</translation>
  </message>
  <message>
   <source>No rule can cost less on these populations.</source>
   <extracomment>views/score_text</extracomment>
   <translation>Ninguna regla puede costar menos con estas poblaciones.</translation>
  </message>
  <message>
   <source>x stands for an item's measurements. Without them, the best that one can do is to give every item the same class. A useful rule costs less than this.</source>
   <extracomment>views/score_text</extracomment>
   <translation>x representa las medidas de un caso. Sin ellas, lo mejor es dar la misma clase a todos los casos. Una regla útil cuesta menos que esto.</translation>
  </message>
  <message>
   <source>The fitted rule, integrated against the known populations.</source>
   <extracomment>views/score_text</extracomment>
   <translation>La regla ajustada, integrada sobre las poblaciones conocidas.</translation>
  </message>
  <message>
   <source>What your own rule costs more than the Bayes rule.</source>
   <extracomment>views/score_text</extracomment>
   <translation>Cuánto más cuesta su propia regla que la regla de Bayes.</translation>
  </message>
  <message>
   <source>The ECM on the very rows that the rule was fitted to. It tends to be too low, since the rule has seen their answers.</source>
   <extracomment>views/score_text</extracomment>
   <translation>El ECM en las mismas filas con que se ajustó la regla. Tiende a ser demasiado bajo, pues la regla ya vio las respuestas.</translation>
  </message>
  <message>
   <source>On rows that played no part in the fit.</source>
   <extracomment>views/score_text</extracomment>
   <translation>En filas que no intervinieron en el ajuste.</translation>
  </message>
  <message>
   <source>ECM on the training rows: optimistic</source>
   <extracomment>views/score_text</extracomment>
   <translation>ECM en el entrenamiento: optimista</translation>
  </message>
  <message>
   <source>ECM on the populations</source>
   <extracomment>views/score_text</extracomment>
   <translation>ECM en las poblaciones</translation>
  </message>
  <message>
   <source>Each row is classified by a fit that did not see it.</source>
   <extracomment>views/score_text</extracomment>
   <translation>Cada fila se clasifica con un ajuste que no la vio.</translation>
  </message>
  <message>
   <source>The true ECM less the Bayes floor.</source>
   <extracomment>views/score_text</extracomment>
   <translation>El ECM real menos el riesgo de Bayes.</translation>
  </message>
  <message>
   <source>The same under the populations' own priors, which the true ECM uses.</source>
   <extracomment>views/score_text</extracomment>
   <translation>Lo mismo con las probabilidades a priori de las propias poblaciones, que usa el ECM real.</translation>
  </message>
  <message>
   <source>Ignoring x, true</source>
   <extracomment>views/score_text</extracomment>
   <translation>Ignorando x, real</translation>
  </message>
  <message>
   <source>The same rule deciding as if all mistakes cost the same, charged at your costs.</source>
   <extracomment>views/score_text</extracomment>
   <translation>La misma regla, decidiendo como si todos los errores costaran lo mismo, evaluada con sus costos.</translation>
  </message>
  <message>
   <source>ECM of deciding as if the costs were equal</source>
   <extracomment>views/score_text</extracomment>
   <translation>ECM de decidir como si los costos fueran iguales</translation>
  </message>
  <message>
   <source>The left-out ECM of the same method, fitted on all the features.</source>
   <extracomment>views/score_text</extracomment>
   <translation>El ECM de validación del mismo método, ajustado con todas las variables.</translation>
  </message>
  <message>
   <source>With all {count} features</source>
   <extracomment>views/score_text</extracomment>
   <translation>Con las {count} variables</translation>
  </message>
  <message>
   <source>Small type</source>
   <extracomment>annotations/editor</extracomment>
   <translation>Letra pequeña</translation>
  </message>
  <message>
   <source>Normal type</source>
   <extracomment>annotations/editor</extracomment>
   <translation>Letra normal</translation>
  </message>
  <message>
   <source>Large type</source>
   <extracomment>annotations/editor</extracomment>
   <translation>Letra grande</translation>
  </message>
  <message>
   <source>Very large type</source>
   <extracomment>annotations/editor</extracomment>
   <translation>Letra muy grande</translation>
  </message>
  <message>
   <source>Annotation</source>
   <extracomment>annotations/editor</extracomment>
   <translation>Anotación</translation>
  </message>
  <message>
   <source>Text</source>
   <extracomment>annotations/editor</extracomment>
   <translation>Texto</translation>
  </message>
  <message>
   <source>Formula</source>
   <extracomment>annotations/editor</extracomment>
   <translation>Fórmula</translation>
  </message>
  <message>
   <source>Size</source>
   <extracomment>annotations/editor</extracomment>
   <translation>Tamaño</translation>
  </message>
  <message>
   <source>Shift+Enter starts a new line.</source>
   <extracomment>annotations/editor</extracomment>
   <translation>Mayús+Intro empieza una línea nueva.</translation>
  </message>
  <message>
   <source>Type LaTeX, such as {example}. To mix in words, put the formula between $ signs.</source>
   <extracomment>annotations/editor</extracomment>
   <translation>Escriba en LaTeX, como {example}. Para mezclar palabras, ponga la fórmula entre signos $.</translation>
  </message>
  <message>
   <source>Arrow</source>
   <extracomment>annotations/menu</extracomment>
   <translation>Flecha</translation>
  </message>
  <message>
   <source>There are no regions to label yet. Add points or known populations first.</source>
   <extracomment>annotations/menu</extracomment>
   <translation>Aún no hay regiones que rotular. Añada antes puntos o poblaciones conocidas.</translation>
  </message>
  <message>
   <source>There are no error areas in view. They need known densities, or a method that estimates them.</source>
   <extracomment>annotations/menu</extracomment>
   <translation>No hay áreas de error a la vista. Requieren densidades conocidas, o un método que las estime.</translation>
  </message>
  <message>
   <source>This rule has no such equation. The Rule tab shows those that it has.</source>
   <extracomment>annotations/menu</extracomment>
   <translation>Esta regla no tiene esa ecuación. La pestaña Regla muestra las que tiene.</translation>
  </message>
  <message>
   <source>&amp;Annotate</source>
   <extracomment>annotations/menu</extracomment>
   <translation>A&amp;notar</translation>
  </message>
  <message>
   <source>Label the regions</source>
   <extracomment>annotations/menu</extracomment>
   <translation>Rotular las regiones</translation>
  </message>
  <message>
   <source>Name the error areas</source>
   <extracomment>annotations/menu</extracomment>
   <translation>Nombrar las áreas de error</translation>
  </message>
  <message>
   <source>Delete all annotations</source>
   <extracomment>annotations/menu</extracomment>
   <translation>Eliminar todas las anotaciones</translation>
  </message>
  <message>
   <source>Annotating…</source>
   <extracomment>annotations/menu</extracomment>
   <translation>Anotando…</translation>
  </message>
  <message>
   <source>Add an annotation</source>
   <extracomment>annotations/menu</extracomment>
   <translation>Añadir una anotación</translation>
  </message>
  <message>
   <source>Click where it goes, or drag from there to what it should point at.</source>
   <extracomment>annotations/tools</extracomment>
   <translation>Haga clic donde va, o arrastre desde allí hasta lo que debe señalar.</translation>
  </message>
  <message>
   <source>Drag from the arrow's tail to its tip. For an arrow with words, use Text.</source>
   <extracomment>annotations/tools</extracomment>
   <translation>Arrastre de la cola a la punta de la flecha. Para una flecha con palabras, use Texto.</translation>
  </message>
  <message>
   <source>Move the annotation</source>
   <extracomment>annotations/tools</extracomment>
   <translation>Mover la anotación</translation>
  </message>
  <message>
   <source>Edit…</source>
   <extracomment>annotations/tools</extracomment>
   <translation>Editar…</translation>
  </message>
  <message>
   <source>Place automatically</source>
   <extracomment>annotations/tools</extracomment>
   <translation>Colocar automáticamente</translation>
  </message>
  <message>
   <source>Remove the arrow</source>
   <extracomment>annotations/tools</extracomment>
   <translation>Quitar la flecha</translation>
  </message>
  <message>
   <source>Add an arrow</source>
   <extracomment>annotations/tools</extracomment>
   <translation>Añadir una flecha</translation>
  </message>
  <message>
   <source>Delete the annotation</source>
   <extracomment>annotations/tools</extracomment>
   <translation>Eliminar la anotación</translation>
  </message>
  <message>
   <source>Edit the annotation</source>
   <extracomment>annotations/tools</extracomment>
   <translation>Editar la anotación</translation>
  </message>
  <message>
   <source>Click to add points, or drag a cost or a prior on the left. The boundary follows.</source>
   <extracomment>app/application</extracomment>
   <translation>Haga clic para añadir puntos, o arrastre un costo o una probabilidad a priori a la izquierda. La frontera responde.</translation>
  </message>
  <message>
   <source>Bayes Canvas closed before “{name}” was saved. Recover it?</source>
   <extracomment>app/application</extracomment>
   <translation>Bayes Canvas se cerró antes de guardar «{name}». ¿Desea recuperar ese trabajo?</translation>
  </message>
  <message>
   <source>Untitled</source>
   <extracomment>app/application</extracomment>
   <translation>Sin título</translation>
  </message>
  <message>
   <source>Recovering…</source>
   <extracomment>app/application</extracomment>
   <translation>Recuperando…</translation>
  </message>
  <message>
   <source>Recover your work</source>
   <extracomment>app/application</extracomment>
   <translation>Recuperar el trabajo</translation>
  </message>
  <message>
   <source>Recover</source>
   <extracomment>app/application</extracomment>
   <translation>Recuperar</translation>
  </message>
  <message>
   <source>Discard</source>
   <extracomment>app/application</extracomment>
   <translation>Descartar</translation>
  </message>
  <message>
   <source>Later</source>
   <extracomment>app/application</extracomment>
   <translation>Más tarde</translation>
  </message>
  <message>
   <source>Quit</source>
   <extracomment>app/main_window</extracomment>
   <translation>Salir</translation>
  </message>
  <message>
   <source>Annotate</source>
   <extracomment>app/main_window</extracomment>
   <translation>Anotar</translation>
  </message>
  <message>
   <source>Layers</source>
   <extracomment>app/main_window</extracomment>
   <translation>Capas</translation>
  </message>
  <message>
   <source>Fit view</source>
   <extracomment>app/main_window</extracomment>
   <translation>Encuadrar</translation>
  </message>
  <message>
   <source>Export</source>
   <extracomment>app/main_window</extracomment>
   <translation>Exportar</translation>
  </message>
  <message>
   <source>&amp;Data</source>
   <extracomment>menus/data</extracomment>
   <translation>&amp;Datos</translation>
  </message>
  <message>
   <source>Save the points as CSV…</source>
   <extracomment>menus/data</extracomment>
   <translation>Guardar los puntos como CSV…</translation>
  </message>
  <message>
   <source>Paste a table</source>
   <extracomment>menus/data</extracomment>
   <translation>Pegar una tabla</translation>
  </message>
  <message>
   <source>Import a table…</source>
   <extracomment>menus/data</extracomment>
   <translation>Importar una tabla…</translation>
  </message>
  <message>
   <source>Choose the columns…</source>
   <extracomment>menus/data</extracomment>
   <translation>Elegir las columnas…</translation>
  </message>
  <message>
   <source>Logarithm or square root…</source>
   <extracomment>menus/data</extracomment>
   <translation>Logaritmo o raíz cuadrada…</translation>
  </message>
  <message>
   <source>Examples</source>
   <extracomment>menus/data</extracomment>
   <translation>Ejemplos</translation>
  </message>
  <message>
   <source>Test set from a file…</source>
   <extracomment>menus/data</extracomment>
   <translation>Conjunto de prueba desde un archivo…</translation>
  </message>
  <message>
   <source>Test set by a random split</source>
   <extracomment>menus/data</extracomment>
   <translation>Conjunto de prueba por partición aleatoria</translation>
  </message>
  <message>
   <source>Test set by a column…</source>
   <extracomment>menus/data</extracomment>
   <translation>Conjunto de prueba según una columna…</translation>
  </message>
  <message>
   <source>Remove the test set</source>
   <extracomment>menus/data</extracomment>
   <translation>Quitar el conjunto de prueba</translation>
  </message>
  <message>
   <source>New items from a file…</source>
   <extracomment>menus/data</extracomment>
   <translation>Casos nuevos desde un archivo…</translation>
  </message>
  <message>
   <source>Import a table</source>
   <extracomment>menus/data</extracomment>
   <translation>Importar una tabla</translation>
  </message>
  <message>
   <source>Opening {name}…</source>
   <extracomment>menus/data</extracomment>
   <translation>Abriendo {name}…</translation>
  </message>
  <message>
   <source>{name} points</source>
   <extracomment>menus/data</extracomment>
   <translation>{name} puntos</translation>
  </message>
  <message>
   <source>Save the points</source>
   <extracomment>menus/data</extracomment>
   <translation>Guardar los puntos</translation>
  </message>
  <message>
   <source>Export figure…</source>
   <extracomment>menus/exporting</extracomment>
   <translation>Exportar figura…</translation>
  </message>
  <message>
   <source>Copy figure</source>
   <extracomment>menus/exporting</extracomment>
   <translation>Copiar figura</translation>
  </message>
  <message>
   <source>Copy as Python</source>
   <extracomment>menus/exporting</extracomment>
   <translation>Copiar como Python</translation>
  </message>
  <message>
   <source>Exported {first} to {last}.</source>
   <extracomment>menus/exporting</extracomment>
   <translation>Se exportó de {first} a {last}.</translation>
  </message>
  <message>
   <source>Exported {name}.</source>
   <extracomment>menus/exporting</extracomment>
   <translation>Se exportó {name}.</translation>
  </message>
  <message>
   <source>Copying…</source>
   <extracomment>menus/exporting</extracomment>
   <translation>Copiando…</translation>
  </message>
  <message>
   <source>The figure is on the clipboard.</source>
   <extracomment>menus/exporting</extracomment>
   <translation>La figura está en el portapapeles.</translation>
  </message>
  <message>
   <source>Too many rows to paste: save them for the script to read</source>
   <extracomment>menus/exporting</extracomment>
   <translation>Demasiadas filas para pegar: guárdelas para que el script las lea</translation>
  </message>
  <message>
   <source>NumPy arrays</source>
   <extracomment>menus/exporting</extracomment>
   <translation>Arrays de NumPy</translation>
  </message>
  <message>
   <source>The Python script is on the clipboard.</source>
   <extracomment>menus/exporting</extracomment>
   <translation>El script de Python está en el portapapeles.</translation>
  </message>
  <message>
   <source>&amp;Lessons</source>
   <extracomment>menus/lessons</extracomment>
   <translation>&amp;Lecciones</translation>
  </message>
  <message>
   <source>Gallery…</source>
   <extracomment>menus/lessons</extracomment>
   <translation>Galería…</translation>
  </message>
  <message>
   <source>Open a lesson…</source>
   <extracomment>menus/lessons</extracomment>
   <translation>Abrir una lección…</translation>
  </message>
  <message>
   <source>Save the lesson as a PDF handout…</source>
   <extracomment>menus/lessons</extracomment>
   <translation>Guardar la lección como guía en PDF…</translation>
  </message>
  <message>
   <source>Edit a copy of this lesson…</source>
   <extracomment>menus/lessons</extracomment>
   <translation>Editar una copia de esta lección…</translation>
  </message>
  <message>
   <source>Leave the lesson</source>
   <extracomment>menus/lessons</extracomment>
   <translation>Salir de la lección</translation>
  </message>
  <message>
   <source>Add the present scene to your lesson</source>
   <extracomment>menus/lessons</extracomment>
   <translation>Añadir la escena actual a su lección</translation>
  </message>
  <message>
   <source>Your lesson…</source>
   <extracomment>menus/lessons</extracomment>
   <translation>Su lección…</translation>
  </message>
  <message>
   <source>Presentation mode</source>
   <extracomment>menus/lessons</extracomment>
   <translation>Modo de presentación</translation>
  </message>
  <message>
   <source>Lesson</source>
   <extracomment>menus/lessons</extracomment>
   <translation>Lección</translation>
  </message>
  <message>
   <source>step {number}</source>
   <extracomment>menus/lessons</extracomment>
   <translation>paso {number}</translation>
  </message>
  <message>
   <source>You have changed {steps}. Save keeps a copy of the lesson with your changes.</source>
   <extracomment>menus/lessons</extracomment>
   <translation>Ha modificado: {steps}. Guardar conserva una copia de la lección con sus cambios.</translation>
  </message>
  <message>
   <source>Open a lesson</source>
   <extracomment>menus/lessons</extracomment>
   <translation>Abrir una lección</translation>
  </message>
  <message>
   <source>Your lesson</source>
   <extracomment>menus/lessons</extracomment>
   <translation>Su lección</translation>
  </message>
  <message>
   <source>Save the lesson</source>
   <extracomment>menus/lessons</extracomment>
   <translation>Guardar la lección</translation>
  </message>
  <message>
   <source>Save the handout</source>
   <extracomment>menus/lessons</extracomment>
   <translation>Guardar la guía</translation>
  </message>
  <message>
   <source>Lessons</source>
   <extracomment>menus/lessons</extracomment>
   <translation>Lecciones</translation>
  </message>
  <message>
   <source>Export report</source>
   <extracomment>menus/report</extracomment>
   <translation>Exportar informe</translation>
  </message>
  <message>
   <source>&amp;File</source>
   <extracomment>menus/standard</extracomment>
   <translation>&amp;Archivo</translation>
  </message>
  <message>
   <source>New</source>
   <extracomment>menus/standard</extracomment>
   <translation>Nuevo</translation>
  </message>
  <message>
   <source>New, on a line</source>
   <extracomment>menus/standard</extracomment>
   <translation>Nuevo, sobre una recta</translation>
  </message>
  <message>
   <source>New exercise…</source>
   <extracomment>menus/standard</extracomment>
   <translation>Nuevo ejercicio…</translation>
  </message>
  <message>
   <source>Open…</source>
   <extracomment>menus/standard</extracomment>
   <translation>Abrir…</translation>
  </message>
  <message>
   <source>Open recent</source>
   <extracomment>menus/standard</extracomment>
   <translation>Abrir reciente</translation>
  </message>
  <message>
   <source>Save</source>
   <extracomment>menus/standard</extracomment>
   <translation>Guardar</translation>
  </message>
  <message>
   <source>Save as…</source>
   <extracomment>menus/standard</extracomment>
   <translation>Guardar como…</translation>
  </message>
  <message>
   <source>Exercise</source>
   <extracomment>menus/standard</extracomment>
   <translation>Ejercicio</translation>
  </message>
  <message>
   <source>&amp;Edit</source>
   <extracomment>menus/standard</extracomment>
   <translation>&amp;Editar</translation>
  </message>
  <message>
   <source>Undo</source>
   <extracomment>menus/standard</extracomment>
   <translation>Deshacer</translation>
  </message>
  <message>
   <source>Redo</source>
   <extracomment>menus/standard</extracomment>
   <translation>Rehacer</translation>
  </message>
  <message>
   <source>Select all points</source>
   <extracomment>menus/standard</extracomment>
   <translation>Seleccionar todos los puntos</translation>
  </message>
  <message>
   <source>Delete the selected points</source>
   <extracomment>menus/standard</extracomment>
   <translation>Eliminar los puntos seleccionados</translation>
  </message>
  <message>
   <source>Give the selected points to the active class</source>
   <extracomment>menus/standard</extracomment>
   <translation>Pasar los puntos seleccionados a la clase activa</translation>
  </message>
  <message>
   <source>Delete all points</source>
   <extracomment>menus/standard</extracomment>
   <translation>Eliminar todos los puntos</translation>
  </message>
  <message>
   <source>Undo: {step}</source>
   <extracomment>menus/standard</extracomment>
   <translation>Deshacer: {step}</translation>
  </message>
  <message>
   <source>Redo: {step}</source>
   <extracomment>menus/standard</extracomment>
   <translation>Rehacer: {step}</translation>
  </message>
  <message>
   <source>Change the class</source>
   <extracomment>menus/standard</extracomment>
   <translation>Cambiar la clase</translation>
  </message>
  <message>
   <source>&amp;Help</source>
   <extracomment>menus/standard</extracomment>
   <translation>A&amp;yuda</translation>
  </message>
  <message>
   <source>The present method</source>
   <extracomment>menus/standard</extracomment>
   <translation>El método actual</translation>
  </message>
  <message>
   <source>The rule and the ECM</source>
   <extracomment>menus/standard</extracomment>
   <translation>La regla y el ECM</translation>
  </message>
  <message>
   <source>Mouse and keys</source>
   <extracomment>menus/standard</extracomment>
   <translation>Ratón y teclado</translation>
  </message>
  <message>
   <source>About Bayes Canvas</source>
   <extracomment>menus/standard</extracomment>
   <translation>Acerca de Bayes Canvas</translation>
  </message>
  <message>
   <source>&amp;View</source>
   <extracomment>menus/standard</extracomment>
   <translation>&amp;Ver</translation>
  </message>
  <message>
   <source>Zoom in</source>
   <extracomment>menus/standard</extracomment>
   <translation>Acercar</translation>
  </message>
  <message>
   <source>Zoom out</source>
   <extracomment>menus/standard</extracomment>
   <translation>Alejar</translation>
  </message>
  <message>
   <source>Same scale on both axes</source>
   <extracomment>menus/standard</extracomment>
   <translation>Misma escala en ambos ejes</translation>
  </message>
  <message>
   <source>Language</source>
   <extracomment>menus/standard</extracomment>
   <translation>Idioma</translation>
  </message>
  <message>
   <source>As the system</source>
   <extracomment>menus/standard</extracomment>
   <translation>El del sistema</translation>
  </message>
  <message>
   <source>Point</source>
   <extracomment>app/toolbar</extracomment>
   <translation>Punto</translation>
  </message>
  <message>
   <source>Click to add a point.</source>
   <extracomment>app/toolbar</extracomment>
   <translation>Haga clic para añadir un punto.</translation>
  </message>
  <message>
   <source>Spray</source>
   <extracomment>app/toolbar</extracomment>
   <translation>Rociar</translation>
  </message>
  <message>
   <source>Hold the button to spray points.</source>
   <extracomment>app/toolbar</extracomment>
   <translation>Mantenga presionado el botón para rociar puntos.</translation>
  </message>
  <message>
   <source>Blob</source>
   <extracomment>app/toolbar</extracomment>
   <translation>Nube</translation>
  </message>
  <message>
   <source>Click for a normal cloud; drag to stretch and turn it.</source>
   <extracomment>app/toolbar</extracomment>
   <translation>Haga clic para crear una nube normal; arrastre para estirarla y girarla.</translation>
  </message>
  <message>
   <source>Move</source>
   <extracomment>app/toolbar</extracomment>
   <translation>Mover</translation>
  </message>
  <message>
   <source>Drag a point, or draw a box to select several.</source>
   <extracomment>app/toolbar</extracomment>
   <translation>Arrastre un punto, o trace un recuadro para seleccionar varios.</translation>
  </message>
  <message>
   <source>Erase</source>
   <extracomment>app/toolbar</extracomment>
   <translation>Borrar</translation>
  </message>
  <message>
   <source>Rub points out. The right button erases with any tool.</source>
   <extracomment>app/toolbar</extracomment>
   <translation>Borre puntos. El botón derecho borra con cualquier herramienta.</translation>
  </message>
  <message>
   <source>Place a new item, and see how the rule treats it.</source>
   <extracomment>app/toolbar</extracomment>
   <translation>Coloque un caso nuevo y vea cómo lo trata la regla.</translation>
  </message>
  <message>
   <source>Beat Bayes</source>
   <extracomment>app/toolbar</extracomment>
   <translation>Vencer a Bayes</translation>
  </message>
  <message>
   <source>Paint decision regions by hand, against the Bayes floor.</source>
   <extracomment>app/toolbar</extracomment>
   <translation>Pinte regiones de decisión a mano y compárelas con el riesgo de Bayes.</translation>
  </message>
  <message>
   <source>Tools</source>
   <extracomment>app/toolbar</extracomment>
   <translation>Herramientas</translation>
  </message>
  <message>
   <source>The size of the brush for Spray, Blob, Erase and Beat Bayes.</source>
   <extracomment>app/toolbar</extracomment>
   <translation>El tamaño del pincel de Rociar, Nube, Borrar y Vencer a Bayes.</translation>
  </message>
  <message>
   <source>Brush size</source>
   <extracomment>app/toolbar</extracomment>
   <translation>Pincel</translation>
  </message>
  <message>
   <source>Model</source>
   <extracomment>app/workspace</extracomment>
   <translation>Modelo</translation>
  </message>
  <message>
   <source>Canvas</source>
   <extracomment>canvas/canvas</extracomment>
   <translation>Lienzo</translation>
  </message>
  <message>
   <source>View</source>
   <extracomment>canvas/canvas</extracomment>
   <translation>Vista</translation>
  </message>
  <message>
   <source>A place in this view does not fix all the features, so points cannot be painted here.</source>
   <extracomment>canvas/canvas</extracomment>
   <translation>Un lugar de esta vista no fija todas las variables, así que aquí no se pueden pintar puntos.</translation>
  </message>
  <message>
   <source>Flatten the data to this view</source>
   <extracomment>canvas/canvas</extracomment>
   <translation>Reducir los datos a esta vista</translation>
  </message>
  <message>
   <source>Flattening…</source>
   <extracomment>canvas/canvas</extracomment>
   <translation>Reduciendo…</translation>
  </message>
  <message>
   <source>Dismiss</source>
   <extracomment>canvas/notices</extracomment>
   <translation>Cerrar el aviso</translation>
  </message>
  <message>
   <source>Use {method}</source>
   <extracomment>canvas/notices</extracomment>
   <translation>Usar {method}</translation>
  </message>
  <message>
   <source>Remove the probe</source>
   <extracomment>tools/handles</extracomment>
   <translation>Quitar la sonda</translation>
  </message>
  <message>
   <source>Move the cut</source>
   <extracomment>tools/handles</extracomment>
   <translation>Mover el corte</translation>
  </message>
  <message>
   <source>Move a population</source>
   <extracomment>tools/handles</extracomment>
   <translation>Mover una población</translation>
  </message>
  <message>
   <source>Reshape a population</source>
   <extracomment>tools/handles</extracomment>
   <translation>Deformar una población</translation>
  </message>
  <message>
   <source>Move points</source>
   <extracomment>tools/move</extracomment>
   <translation>Mover puntos</translation>
  </message>
  <message>
   <source>Add points</source>
   <extracomment>tools/paint</extracomment>
   <translation>Añadir puntos</translation>
  </message>
  <message>
   <source>Paint regions</source>
   <extracomment>tools/paint</extracomment>
   <translation>Pintar regiones</translation>
  </message>
  <message>
   <source>Means and covariances</source>
   <extracomment>exercises/dialog</extracomment>
   <translation>Medias y covarianzas</translation>
  </message>
  <message>
   <source>Rows of data</source>
   <extracomment>exercises/dialog</extracomment>
   <translation>Filas de datos</translation>
  </message>
  <message>
   <source>Densities at one item</source>
   <extracomment>exercises/dialog</extracomment>
   <translation>Densidades en un caso</translation>
  </message>
  <message>
   <source>One covariance matrix for all</source>
   <extracomment>exercises/dialog</extracomment>
   <translation>Una matriz de covarianza común</translation>
  </message>
  <message>
   <source>One each: quadratic rule</source>
   <extracomment>exercises/dialog</extracomment>
   <translation>Una por clase: regla cuadrática</translation>
  </message>
  <message>
   <source>One each, pooled: linear rule</source>
   <extracomment>exercises/dialog</extracomment>
   <translation>Una por clase, combinadas: regla lineal</translation>
  </message>
  <message>
   <source>Standardise the features</source>
   <extracomment>exercises/dialog</extracomment>
   <translation>Estandarizar las variables</translation>
  </message>
  <message>
   <source>Features</source>
   <extracomment>exercises/dialog</extracomment>
   <translation>Variables</translation>
  </message>
  <message>
   <source>Solve</source>
   <extracomment>exercises/dialog</extracomment>
   <translation>Resolver</translation>
  </message>
  <message>
   <source>Tab goes to the next box. Fractions such as 1/3 are accepted.</source>
   <extracomment>exercises/dialog</extracomment>
   <translation>Tab pasa al campo siguiente. Se aceptan fracciones como 1/3.</translation>
  </message>
  <message>
   <source>optional</source>
   <extracomment>exercises/dialog</extracomment>
   <translation>opcional</translation>
  </message>
  <message>
   <source>Item to classify</source>
   <extracomment>exercises/dialog</extracomment>
   <translation>Caso a clasificar</translation>
  </message>
  <message>
   <source>Auto</source>
   <extracomment>exercises/dialog</extracomment>
   <translation>Auto</translation>
  </message>
  <message>
   <source>One row a line, with spaces between its values</source>
   <extracomment>exercises/dialog</extracomment>
   <translation>Una observación por línea, con espacios entre los valores</translation>
  </message>
  <message>
   <source>The cost of assigning an item of {true} to {assigned}</source>
   <extracomment>exercises/dialog</extracomment>
   <translation>El costo de asignar a {assigned} un caso de {true}</translation>
  </message>
  <message>
   <source>Fill in the box “{name}”.</source>
   <extracomment>exercises/dialog</extracomment>
   <translation>Complete el campo “{name}”.</translation>
  </message>
  <message>
   <source>A sheet for each student</source>
   <extracomment>exercises/variants_dialog</extracomment>
   <translation>Una hoja para cada estudiante</translation>
  </message>
  <message>
   <source>Format</source>
   <extracomment>exercises/variants_dialog</extracomment>
   <translation>Formato</translation>
  </message>
  <message>
   <source>Variants</source>
   <extracomment>exercises/variants_dialog</extracomment>
   <translation>Versiones</translation>
  </message>
  <message>
   <source>Seed</source>
   <extracomment>exercises/variants_dialog</extracomment>
   <translation>Semilla</translation>
  </message>
  <message>
   <source>Each variant is this exercise with other numbers, fit for hand calculation. The key, with the worked solutions, is saved beside the questions.</source>
   <extracomment>exercises/variants_dialog</extracomment>
   <translation>Cada versión es este ejercicio con otros números, aptos para calcular a mano. El solucionario, con las soluciones paso a paso, se guarda junto a los enunciados.</translation>
  </message>
  <message>
   <source>Saved {questions}, and the key as {key}.</source>
   <extracomment>exercises/variants_dialog</extracomment>
   <translation>Se guardó {questions}, y el solucionario como {key}.</translation>
  </message>
  <message>
   <source>Saving {name}…</source>
   <extracomment>exercises/variants_dialog</extracomment>
   <translation>Guardando {name}…</translation>
  </message>
  <message>
   <source>The key would replace “{name}”.</source>
   <extracomment>exercises/variants_dialog</extracomment>
   <translation>El solucionario reemplazaría “{name}”.</translation>
  </message>
  <message>
   <source>Export figure</source>
   <extracomment>export/dialog</extracomment>
   <translation>Exportar figura</translation>
  </message>
  <message>
   <source>Copy</source>
   <extracomment>export/dialog</extracomment>
   <translation>Copiar</translation>
  </message>
  <message>
   <source>Save…</source>
   <extracomment>export/dialog</extracomment>
   <translation>Guardar…</translation>
  </message>
  <message>
   <source>Close</source>
   <extracomment>export/dialog</extracomment>
   <translation>Cerrar</translation>
  </message>
  <message>
   <source>Put the page in the preview on the clipboard.</source>
   <extracomment>export/dialog</extracomment>
   <translation>Copia al portapapeles la página de la vista previa.</translation>
  </message>
  <message>
   <source>Files that would be replaced: {count}, starting with “{name}”. Replace them?</source>
   <extracomment>export/dialog</extracomment>
   <translation>Archivos que se reemplazarían: {count}, empezando por «{name}». ¿Reemplazarlos?</translation>
  </message>
  <message>
   <source>Title</source>
   <extracomment>export/dialog</extracomment>
   <translation>Título</translation>
  </message>
  <message>
   <source>Horizontal axis</source>
   <extracomment>export/dialog</extracomment>
   <translation>Eje horizontal</translation>
  </message>
  <message>
   <source>Vertical axis</source>
   <extracomment>export/dialog</extracomment>
   <translation>Eje vertical</translation>
  </message>
  <message>
   <source>Caption</source>
   <extracomment>export/dialog</extracomment>
   <translation>Pie de figura</translation>
  </message>
  <message>
   <source>Add the method, priors, costs and ECM to the caption</source>
   <extracomment>export/dialog</extracomment>
   <translation>Añadir al pie el método, las probabilidades a priori, los costos y el ECM</translation>
  </message>
  <message>
   <source>Show the legend</source>
   <extracomment>export/dialog</extracomment>
   <translation>Mostrar la leyenda</translation>
  </message>
  <message>
   <source>Legend entry for {name}</source>
   <extracomment>export/dialog</extracomment>
   <translation>Texto de la leyenda para {name}</translation>
  </message>
  <message>
   <source>Legend</source>
   <extracomment>export/dialog</extracomment>
   <translation>Leyenda</translation>
  </message>
  <message>
   <source>Set this as a formula, typed in LaTeX. To mix in words, put the formula between $ signs.</source>
   <extracomment>export/formula_switch</extracomment>
   <translation>Componer como fórmula, escrita en LaTeX. Para mezclar palabras, ponga la fórmula entre signos $.</translation>
  </message>
  <message>
   <source>A web page in one file, with sliders for the costs and priors. It needs no network.</source>
   <extracomment>export/live_form</extracomment>
   <translation>Una página web en un solo archivo, con deslizadores para los costos y las probabilidades a priori. Funciona sin red.</translation>
  </message>
  <message>
   <source>Slider for a setting</source>
   <extracomment>export/live_form</extracomment>
   <translation>Deslizador para un parámetro</translation>
  </message>
  <message>
   <source>No slider for a setting</source>
   <extracomment>export/live_form</extracomment>
   <translation>Sin deslizador para parámetros</translation>
  </message>
  <message>
   <source>The slider's values</source>
   <extracomment>export/live_form</extracomment>
   <translation>Valores del deslizador</translation>
  </message>
  <message>
   <source>Slider: {setting}</source>
   <extracomment>export/live_form</extracomment>
   <translation>Deslizador: {setting}</translation>
  </message>
  <message>
   <source>One figure</source>
   <extracomment>export/options</extracomment>
   <translation>Una figura</translation>
  </message>
  <message>
   <source>The Compare tab's panels</source>
   <extracomment>export/options</extracomment>
   <translation>Paneles de la pestaña Comparar</translation>
  </message>
  <message>
   <source>Build-up series</source>
   <extracomment>export/options</extracomment>
   <translation>Serie paso a paso</translation>
  </message>
  <message>
   <source>Sweep</source>
   <extracomment>export/options</extracomment>
   <translation>Barrido</translation>
  </message>
  <message>
   <source>Live figure, for a browser</source>
   <extracomment>export/options</extracomment>
   <translation>Figura interactiva, para el navegador</translation>
  </message>
  <message>
   <source>PDF pages</source>
   <extracomment>export/options</extracomment>
   <translation>Páginas PDF</translation>
  </message>
  <message>
   <source>Numbered PNG files</source>
   <extracomment>export/options</extracomment>
   <translation>Archivos PNG numerados</translation>
  </message>
  <message>
   <source>Numbered SVG files</source>
   <extracomment>export/options</extracomment>
   <translation>Archivos SVG numerados</translation>
  </message>
  <message>
   <source>Animated GIF</source>
   <extracomment>export/options</extracomment>
   <translation>GIF animado</translation>
  </message>
  <message>
   <source>Vary</source>
   <extracomment>export/options</extracomment>
   <translation>Variar</translation>
  </message>
  <message>
   <source>Log scale</source>
   <extracomment>export/options</extracomment>
   <translation>Escala log.</translation>
  </message>
  <message>
   <source>Step by equal factors instead of equal amounts.</source>
   <extracomment>export/options</extracomment>
   <translation>Avanza por factores iguales en lugar de cantidades iguales.</translation>
  </message>
  <message>
   <source>From</source>
   <extracomment>export/options</extracomment>
   <translation>Desde</translation>
  </message>
  <message>
   <source>To</source>
   <extracomment>export/options</extracomment>
   <translation>Hasta</translation>
  </message>
  <message>
   <source>Frames</source>
   <extracomment>export/options</extracomment>
   <translation>Fotogramas</translation>
  </message>
  <message>
   <source>What to export</source>
   <extracomment>export/options</extracomment>
   <translation>Qué exportar</translation>
  </message>
  <message>
   <source>Points, then ellipses, then regions, then any Bayes boundary.</source>
   <extracomment>export/options</extracomment>
   <translation>Puntos, luego elipses, luego regiones y, si la hay, la frontera de Bayes.</translation>
  </message>
  <message>
   <source>Print style, in greyscale</source>
   <extracomment>export/options</extracomment>
   <translation>Para imprimir, en escala de grises</translation>
  </message>
  <message>
   <source>Tells the classes apart by hatching, markers and dashes.</source>
   <extracomment>export/options</extracomment>
   <translation>Distingue las clases con tramas, marcadores y trazos.</translation>
  </message>
  <message>
   <source>Transparent background</source>
   <extracomment>export/options</extracomment>
   <translation>Fondo transparente</translation>
  </message>
  <message>
   <source>Keep the text editable</source>
   <extracomment>export/options</extracomment>
   <translation>Mantener el texto editable</translation>
  </message>
  <message>
   <source>Words stay text, so their look depends on the reader's fonts. Formulas stay outlines.</source>
   <extracomment>export/options</extracomment>
   <translation>Las palabras siguen siendo texto, y su aspecto depende de las fuentes del lector. Las fórmulas quedan como contornos.</translation>
  </message>
  <message>
   <source>Put the scene inside the file</source>
   <extracomment>export/options</extracomment>
   <translation>Incluir la escena en el archivo</translation>
  </message>
  <message>
   <source>Opening the figure brings the scene back. This includes all the data, with any row names and other columns: anyone who has the file has them too.</source>
   <extracomment>export/options</extracomment>
   <translation>Al abrir la figura se recupera la escena. Esto incluye todos los datos, con los nombres de las filas y las demás columnas: quien tenga el archivo también los tendrá.</translation>
  </message>
  <message>
   <source>Format and size</source>
   <extracomment>export/options</extracomment>
   <translation>Formato y tamaño</translation>
  </message>
  <message>
   <source>Preview</source>
   <extracomment>export/preview</extracomment>
   <translation>Vista previa</translation>
  </message>
  <message>
   <source>Page</source>
   <extracomment>export/preview</extracomment>
   <translation>Página</translation>
  </message>
  <message>
   <source>Page {page} of {count}</source>
   <extracomment>export/preview</extracomment>
   <translation>Página {page} de {count}</translation>
  </message>
  <message>
   <source>Left button</source>
   <extracomment>help/keys</extracomment>
   <translation>Botón izquierdo</translation>
  </message>
  <message>
   <source>Uses the chosen tool. With any tool, it drags the probe, a cut or a population.</source>
   <extracomment>help/keys</extracomment>
   <translation>Usa la herramienta elegida. Con cualquiera de ellas, arrastra la sonda, un corte o una población.</translation>
  </message>
  <message>
   <source>Right button</source>
   <extracomment>help/keys</extracomment>
   <translation>Botón derecho</translation>
  </message>
  <message>
   <source>Erases points.</source>
   <extracomment>help/keys</extracomment>
   <translation>Borra puntos.</translation>
  </message>
  <message>
   <source>Wheel</source>
   <extracomment>help/keys</extracomment>
   <translation>Rueda</translation>
  </message>
  <message>
   <source>Zooms about the pointer.</source>
   <extracomment>help/keys</extracomment>
   <translation>Acerca o aleja en torno al puntero.</translation>
  </message>
  <message>
   <source>Middle button, or Space</source>
   <extracomment>help/keys</extracomment>
   <translation>Botón central o Espacio</translation>
  </message>
  <message>
   <source>Drags the view.</source>
   <extracomment>help/keys</extracomment>
   <translation>Arrastra la vista.</translation>
  </message>
  <message>
   <source>Shift or {key}</source>
   <extracomment>help/keys</extracomment>
   <translation>Mayús o {key}</translation>
  </message>
  <message>
   <source>With the Move tool, adds to the selection.</source>
   <extracomment>help/keys</extracomment>
   <translation>Con la herramienta Mover, añade a la selección.</translation>
  </message>
  <message>
   <source>Drag off the axes</source>
   <extracomment>help/keys</extracomment>
   <translation>Arrastrar fuera de los ejes</translation>
  </message>
  <message>
   <source>Removes the probe or an annotation.</source>
   <extracomment>help/keys</extracomment>
   <translation>Quita la sonda o una anotación.</translation>
  </message>
  <message>
   <source>Double click</source>
   <extracomment>help/keys</extracomment>
   <translation>Doble clic</translation>
  </message>
  <message>
   <source>Edits an annotation. The right button opens its menu.</source>
   <extracomment>help/keys</extracomment>
   <translation>Edita una anotación. El botón derecho abre su menú.</translation>
  </message>
  <message>
   <source>Pick the class to paint</source>
   <extracomment>help/keys</extracomment>
   <translation>Elegir la clase que se pinta</translation>
  </message>
  <message>
   <source>Open the gallery of lessons</source>
   <extracomment>help/keys</extracomment>
   <translation>Abrir la galería de lecciones</translation>
  </message>
  <message>
   <source>Help on the present method</source>
   <extracomment>help/keys</extracomment>
   <translation>Ayuda sobre el método actual</translation>
  </message>
  <message>
   <source>Start presentation mode</source>
   <extracomment>help/keys</extracomment>
   <translation>Iniciar el modo de presentación</translation>
  </message>
  <message>
   <source>Next step of the solution or the lesson</source>
   <extracomment>help/keys</extracomment>
   <translation>Paso siguiente de la solución o de la lección</translation>
  </message>
  <message>
   <source>Previous step of the solution or the lesson</source>
   <extracomment>help/keys</extracomment>
   <translation>Paso anterior de la solución o de la lección</translation>
  </message>
  <message>
   <source>Leave presentation mode</source>
   <extracomment>help/keys</extracomment>
   <translation>Salir del modo de presentación</translation>
  </message>
  <message>
   <source>Mouse</source>
   <extracomment>help/keys</extracomment>
   <translation>Ratón</translation>
  </message>
  <message>
   <source>Commands</source>
   <extracomment>help/keys</extracomment>
   <translation>Comandos</translation>
  </message>
  <message>
   <source>Presenting</source>
   <extracomment>help/keys</extracomment>
   <translation>Presentación</translation>
  </message>
  <message>
   <source>It is the best rule only for round normal classes of one spread, with equal priors and costs.</source>
   <extracomment>help/methods</extracomment>
   <translation>Solo es la mejor regla para clases normales esféricas de igual dispersión, con probabilidades a priori y costos iguales.</translation>
  </message>
  <message>
   <source>m is a class's mean, and the least distance d wins. Two classes meet midway between their means.</source>
   <extracomment>help/methods</extracomment>
   <translation>m es la media de una clase, y gana la menor distancia d. Dos clases se encuentran a medio camino entre sus medias.</translation>
  </message>
  <message>
   <source>It fails when features are correlated or in different units, since the feature with the largest numbers then decides. It also fails when one class is wider, rarer or dearer to miss than another.</source>
   <extracomment>help/methods</extracomment>
   <translation>Falla cuando las variables están correlacionadas o tienen unidades distintas, pues entonces decide la variable con los números más grandes. También falla cuando una clase es más dispersa, más rara o más costosa de pasar por alto que otra.</translation>
  </message>
  <message>
   <source>A step counts for less in a direction in which the class varies a lot, so units do not matter.</source>
   <extracomment>help/methods</extracomment>
   <translation>Un paso cuenta menos en una dirección en la que la clase varía mucho, así que las unidades no importan.</translation>
  </message>
  <message>
   <source>m is a class's mean and S its covariance. The least distance d wins.</source>
   <extracomment>help/methods</extracomment>
   <translation>m es la media de una clase y S su covarianza. Gana la menor distancia d.</translation>
  </message>
  <message>
   <source>It favours wide classes, because it lacks the determinant that QDA charges for spread. It misleads for skewed or two-humped classes, and each class needs more points than there are features.</source>
   <extracomment>help/methods</extracomment>
   <translation>Favorece a las clases dispersas, porque le falta el determinante con que QDA penaliza la dispersión. Engaña con clases asimétricas o bimodales, y cada clase necesita más puntos que variables.</translation>
  </message>
  <message>
   <source>The squared terms then cancel between any two classes, which leaves straight boundaries.</source>
   <extracomment>help/methods</extracomment>
   <translation>Así, los términos cuadráticos se cancelan entre dos clases cualesquiera, y las fronteras son rectas.</translation>
  </message>
  <message>
   <source>m is a class's mean, and S pools the covariances of the K classes. Between two classes, costs and priors slide the boundary without turning it.</source>
   <extracomment>help/methods</extracomment>
   <translation>m es la media de una clase, y S combina las covarianzas de las K clases. Entre dos clases, los costos y las probabilidades a priori desplazan la frontera sin girarla.</translation>
  </message>
  <message>
   <source>It fails when the classes differ in spread or shape, or when one surrounds another, and more data does not mend that. Outliers pull the means and S. With very many features S cannot be inverted.</source>
   <extracomment>help/methods</extracomment>
   <translation>Falla cuando las clases difieren en dispersión o forma, o cuando una rodea a otra, y eso no se arregla con más datos. Los valores atípicos arrastran las medias y S. Con muchísimas variables, S no se puede invertir.</translation>
  </message>
  <message>
   <source>Two classes meet along a conic: an ellipse, a hyperbola, a parabola, or straight lines.</source>
   <extracomment>help/methods</extracomment>
   <translation>Dos clases se encuentran a lo largo de una cónica: una elipse, una hipérbola, una parábola o rectas.</translation>
  </message>
  <message>
   <source>m is a class's mean and S its own covariance. The determinant makes a wide class pay for its spread.</source>
   <extracomment>help/methods</extracomment>
   <translation>m es la media de una clase y S su propia covarianza. El determinante hace que una clase dispersa pague por su dispersión.</translation>
  </message>
  <message>
   <source>Each class needs more points than there are features, and many more for a steady boundary; with few, LDA often does better. Far from the data the class that is widest in that direction wins.</source>
   <extracomment>help/methods</extracomment>
   <translation>Cada clase necesita más puntos que variables, y muchos más para que la frontera sea estable; con pocos, LDA suele funcionar mejor. Lejos de los datos gana la clase más dispersa en esa dirección.</translation>
  </message>
  <message>
   <source>It accepts some of LDA's bias in return for less of QDA's variance.</source>
   <extracomment>help/methods</extracomment>
   <translation>Acepta parte del sesgo de LDA a cambio de reducir la varianza de QDA.</translation>
  </message>
  <message>
   <source>Each class's covariance is blended with the pooled one, S. The Tuning tab finds the α with the least left-out ECM.</source>
   <extracomment>help/methods</extracomment>
   <translation>La covarianza de cada clase se mezcla con la combinada, S. La pestaña Hiperparámetros encuentra el α con el menor ECM de validación.</translation>
  </message>
  <message>
   <source>No α helps when the classes are far from normal, or when even the pooled covariance cannot be inverted. The ECM at the best α is a little optimistic, because the same points chose it.</source>
   <extracomment>help/methods</extracomment>
   <translation>Ningún α ayuda cuando las clases distan mucho de ser normales, o cuando ni siquiera la covarianza combinada se puede invertir. El ECM con el mejor α es algo optimista, porque este se eligió con los mismos puntos.</translation>
  </message>
  <message>
   <source>A straight boundary among these extra features is a conic among the original ones.</source>
   <extracomment>help/methods</extracomment>
   <translation>Una frontera recta en estas variables adicionales es una cónica en las originales.</translation>
  </message>
  <message>
   <source>z is shown for two features. m is a class's mean of z, S is the pooled covariance of z, and C is the same for every class. The boundary is often close to QDA's.</source>
   <extracomment>help/methods</extracomment>
   <translation>Se muestra z para dos variables. m es la media de z en una clase, S es la covarianza combinada de z y C es igual para todas las clases. La frontera suele parecerse a la de QDA.</translation>
  </message>
  <message>
   <source>A feature and its square cannot both be normal, so the posteriors are rough, and so is the response to costs. Squares magnify outliers, and the number of terms soon outgrows a small sample.</source>
   <extracomment>help/methods</extracomment>
   <translation>Una variable y su cuadrado no pueden ser ambos normales, así que las probabilidades a posteriori son poco precisas, y también la respuesta a los costos. Los cuadrados magnifican los valores atípicos, y el número de términos pronto es excesivo para una muestra pequeña.</translation>
  </message>
  <message>
   <source>It is QDA with every correlation set to 0, so its ellipses lie along the axes.</source>
   <extracomment>help/methods</extracomment>
   <translation>Es QDA con todas las correlaciones fijadas en 0, así que sus elipses se alinean con los ejes.</translation>
  </message>
  <message>
   <source>m and s are the mean and standard deviation of feature j in class i. Few points suffice for them. For a text feature, the factor is the share of the class's points that have that level.</source>
   <extracomment>help/methods</extracomment>
   <translation>m y s son la media y la desviación estándar de la variable j en la clase i. Bastan pocos puntos para estimarlas. Para una variable categórica, el factor es la proporción de los puntos de la clase que tienen ese nivel.</translation>
  </message>
  <message>
   <source>It counts correlated features as separate evidence, which makes its posteriors too sure and spoils its response to costs. It cannot tell apart classes that differ only in their correlations.</source>
   <extracomment>help/methods</extracomment>
   <translation>Cuenta las variables correlacionadas como evidencias separadas, lo que hace demasiado extremas sus probabilidades a posteriori y estropea su respuesta a los costos. No distingue clases que solo difieren en sus correlaciones.</translation>
  </message>
  <message>
   <source>For each class it fits least squares to a column that is 1 for that class and 0 for the others.</source>
   <extracomment>help/methods</extracomment>
   <translation>Para cada clase ajusta por mínimos cuadrados una columna que vale 1 en esa clase y 0 en las demás.</translation>
  </message>
  <message>
   <source>With priors from the data and equal costs, the greatest fitted value q wins. For two classes the boundary is parallel to LDA's.</source>
   <extracomment>help/methods</extracomment>
   <translation>Con probabilidades a priori según los datos y costos iguales, gana el mayor valor ajustado q. Con dos clases, la frontera es paralela a la de LDA.</translation>
  </message>
  <message>
   <source>A class that lies between two others gets an almost flat fit, and may never win: it is masked. Fitted values below 0 or above 1 are not probabilities, so unequal costs are handled poorly.</source>
   <extracomment>help/methods</extracomment>
   <translation>Una clase situada entre otras dos recibe un ajuste casi plano y puede no ganar nunca: queda enmascarada. Los valores ajustados menores que 0 o mayores que 1 no son probabilidades, así que maneja mal los costos desiguales.</translation>
  </message>
  <message>
   <source>The k nearest points vote, and so does any other that is exactly as near as the last of them.</source>
   <extracomment>help/methods</extracomment>
   <translation>Votan los k puntos más cercanos, y también cualquier otro que esté exactamente tan cerca como el último de ellos.</translation>
  </message>
  <message>
   <source>A class's votes are divided by its number of points. With priors from the data and equal costs, the majority wins. A tie goes to the class with the nearest point.</source>
   <extracomment>help/methods</extracomment>
   <translation>Los votos de una clase se dividen por su número de puntos. Con probabilidades a priori según los datos y costos iguales, gana la mayoría. En un empate gana la clase con el punto más cercano.</translation>
  </message>
  <message>
   <source>A small k follows noise, and a large k blurs the boundary. Units matter unless the features are standardised, and with many features no point is near. A few votes cannot express a large cost ratio.</source>
   <extracomment>help/methods</extracomment>
   <translation>Un k pequeño sigue el ruido, y un k grande difumina la frontera. Las unidades importan, salvo que se estandaricen las variables, y con muchas variables ningún punto está cerca. Unos pocos votos no pueden expresar una razón de costos grande.</translation>
  </message>
  <message>
   <source>The bandwidth h is each kernel's standard deviation, and sets how smooth the densities are.</source>
   <extracomment>help/methods</extracomment>
   <translation>El ancho de banda h es la desviación estándar de cada núcleo, y determina la suavidad de las densidades.</translation>
  </message>
  <message>
   <source>The sum runs over the points of class i. The h that draws the densities best is seldom the h that classifies best.</source>
   <extracomment>help/methods</extracomment>
   <translation>La suma recorre los puntos de la clase i. El h que mejor dibuja las densidades rara vez es el que mejor clasifica.</translation>
  </message>
  <message>
   <source>A small h leaves an island round every point, and a large h smooths real differences away. One h must serve both crowded and sparse places, and many features need a great deal of data.</source>
   <extracomment>help/methods</extracomment>
   <translation>Un h pequeño deja una isla alrededor de cada punto, y un h grande borra diferencias reales. Un mismo h debe servir para zonas densas y despobladas, y con muchas variables hacen falta muchísimos datos.</translation>
  </message>
  <message>
   <source>Its boundaries are straight like LDA's, but it fits the posteriors directly and needs no normality.</source>
   <extracomment>help/methods</extracomment>
   <translation>Sus fronteras son rectas, como las de LDA, pero ajusta directamente las probabilidades a posteriori y no requiere normalidad.</translation>
  </message>
  <message>
   <source>The probabilities q are fitted by maximum likelihood on standardised features. The penalty shrinks the slopes b towards 0. A penalty of 0 gives plain logistic regression.</source>
   <extracomment>help/methods</extracomment>
   <translation>Las probabilidades q se ajustan por máxima verosimilitud con las variables estandarizadas. La penalización contrae las pendientes b hacia 0. Con penalización 0 se obtiene la regresión logística usual.</translation>
  </message>
  <message>
   <source>It cannot follow a curved boundary. When a line parts the classes perfectly, only the penalty keeps the slopes finite. A heavy penalty flattens the posteriors, so that priors and costs take over.</source>
   <extracomment>help/methods</extracomment>
   <translation>No puede seguir una frontera curva. Cuando una recta separa perfectamente las clases, solo la penalización mantiene finitas las pendientes. Una penalización fuerte aplana las probabilidades a posteriori, y entonces mandan las probabilidades a priori y los costos.</translation>
  </message>
  <message>
   <source>Only the support vectors, which are ringed, shape the score s: they lie on the margin, inside it or on the wrong side. C is the penalty for crossing the margin, not a cost of misclassification.</source>
   <extracomment>help/methods</extracomment>
   <translation>Solo los vectores de soporte, marcados con un círculo, determinan la puntuación s: están sobre el margen, dentro de él o del lado equivocado. C es la penalización por violar el margen, no un costo de clasificación errónea.</translation>
  </message>
  <message>
   <source>The sum runs over the support vectors, in standardised features, and the kernel K is linear or radial. A and B are fitted to cross-validated scores, so the boundary need not lie at s = 0, even with equal costs. With more classes, each pair has its own machine.</source>
   <extracomment>help/methods</extracomment>
   <translation>La suma recorre los vectores de soporte, con las variables estandarizadas, y el núcleo K es lineal o radial. A y B se ajustan a puntuaciones de validación cruzada, así que la frontera puede no estar en s = 0, aun con costos iguales. Con más clases, cada par tiene su propia máquina.</translation>
  </message>
  <message>
   <source>A large C or γ follows noise, and a small one blurs the boundary. The probabilities are rough with few points or a rare class, and so is the response to costs. Far from the data the radial kernel gives the same answer everywhere.</source>
   <extracomment>help/methods</extracomment>
   <translation>Un C o γ grande sigue el ruido, y uno pequeño suaviza demasiado la frontera. Con pocos puntos o una clase rara, las probabilidades son imprecisas, y también la respuesta a los costos. Lejos de los datos, el núcleo radial da la misma respuesta en todas partes.</translation>
  </message>
  <message>
   <source>Each cut is the one that most lowers the Gini impurity G, until the depth is used up.</source>
   <extracomment>help/methods</extracomment>
   <translation>Cada corte es el que más reduce la impureza de Gini G, hasta agotar la profundidad.</translation>
  </message>
  <message>
   <source>q is a class's share of the points in the box that holds x.</source>
   <extracomment>help/methods</extracomment>
   <translation>q es la proporción de puntos de una clase en la caja que contiene a x.</translation>
  </message>
  <message>
   <source>A slanting boundary becomes a staircase, and moving a few points can change the whole tree. A deep tree learns noise, and in a box of one class only, costs and priors change nothing.</source>
   <extracomment>help/methods</extracomment>
   <translation>Una frontera oblicua se convierte en una escalera, y mover unos pocos puntos puede cambiar todo el árbol. Un árbol profundo aprende el ruido, y en una caja de una sola clase los costos y las probabilidades a priori no cambian nada.</translation>
  </message>
  <message>
   <source>Each cut may use only a random few of the features, so the trees differ and their noise averages out.</source>
   <extracomment>help/methods</extracomment>
   <translation>Cada corte solo puede usar unas pocas variables elegidas al azar, así que los árboles difieren y su ruido se compensa.</translation>
  </message>
  <message>
   <source>q is a class's share of the box that holds x, averaged over the T trees. More trees make it steadier.</source>
   <extracomment>help/methods</extracomment>
   <translation>q es la proporción de una clase en la caja que contiene a x, promediada entre los T árboles. Con más árboles es más estable.</translation>
  </message>
  <message>
   <source>Its apparent ECM is close to 0 and says nothing; trust cross-validation. Where classes overlap it leaves islands round single points, and where a simple model is right, that model does better.</source>
   <extracomment>help/methods</extracomment>
   <translation>Su ECM aparente es casi 0 y no dice nada; confíe en la validación cruzada. Donde las clases se superponen deja islas alrededor de puntos aislados, y cuando un modelo simple es correcto, ese modelo funciona mejor.</translation>
  </message>
  <message>
   <source>It is logistic regression on features u that it learns for itself.</source>
   <extracomment>help/methods</extracomment>
   <translation>Es una regresión logística sobre variables u que la propia red aprende.</translation>
  </message>
  <message>
   <source>Each hidden unit is a soft step across one line. More units allow more bends in the boundary.</source>
   <extracomment>help/methods</extracomment>
   <translation>Cada neurona oculta es un escalón suave a través de una recta. Más neuronas permiten más curvas en la frontera.</translation>
  </message>
  <message>
   <source>Too few units miss the shape, and too many can learn noise. The fit depends on its random start and may stop short of the best one. Far from the data it can be sure without reason.</source>
   <extracomment>help/methods</extracomment>
   <translation>Con muy pocas neuronas no capta la forma, y con demasiadas puede aprender el ruido. El ajuste depende de su inicio aleatorio y puede detenerse antes de llegar al mejor. Lejos de los datos puede mostrarse segura sin motivo.</translation>
  </message>
  <message>
   <source>What it assumes</source>
   <extracomment>help/methods</extracomment>
   <translation>Qué supone</translation>
  </message>
  <message>
   <source>Its formula</source>
   <extracomment>help/methods</extracomment>
   <translation>Su fórmula</translation>
  </message>
  <message>
   <source>The Bayes rule then takes f as the class's density, and applies your priors and costs.</source>
   <extracomment>help/methods</extracomment>
   <translation>La regla de Bayes toma entonces f como densidad de la clase y aplica las probabilidades a priori y los costos que usted indique.</translation>
  </message>
  <message>
   <source>When it fails</source>
   <extracomment>help/methods</extracomment>
   <translation>Cuándo falla</translation>
  </message>
  <message>
   <source>Each class has a prior p, which says how common it is, and a density f, which says where its items lie. The cost c(j|i) is paid for assigning j to an item that is truly i.</source>
   <extracomment>help/pages</extracomment>
   <translation>Cada clase tiene una probabilidad a priori p, que indica su frecuencia, y una densidad f, que indica dónde están sus casos. El costo c(j|i) se paga por asignar a j un caso que en realidad es de i.</translation>
  </message>
  <message>
   <source>Expected cost of misclassification</source>
   <extracomment>help/pages</extracomment>
   <translation>Costo esperado de clasificación errónea</translation>
  </message>
  <message>
   <source>The ECM is what a rule pays for an item on average. With unit costs it is the error rate.</source>
   <extracomment>help/pages</extracomment>
   <translation>El ECM (por sus siglas en inglés; no es el error cuadrático medio) es lo que una regla paga en promedio por cada caso. Con costos unitarios es la tasa de error.</translation>
  </message>
  <message>
   <source>P(j|i) is the chance that the rule assigns j to an item of class i.</source>
   <extracomment>help/pages</extracomment>
   <translation>P(j|i) es la probabilidad de que la regla asigne a j un caso de la clase i.</translation>
  </message>
  <message>
   <source>No rule has a lower ECM than the one that works out the posteriors at x, and assigns the class j with the least expected cost.</source>
   <extracomment>help/pages</extracomment>
   <translation>Ninguna regla tiene menor ECM que la que calcula las probabilidades a posteriori en x y asigna la clase j de menor costo esperado.</translation>
  </message>
  <message>
   <source>With two classes, assign the first where the density ratio reaches a threshold: the prior ratio times the inverse of the slider's cost ratio, which is c(2|1)/c(1|2).</source>
   <extracomment>help/pages</extracomment>
   <translation>Con dos clases, se asigna la primera donde la razón de densidades alcanza un umbral: la razón de probabilidades a priori por el inverso de la razón de costos del control deslizante, que es c(2|1)/c(1|2).</translation>
  </message>
  <message>
   <source>For normal classes, taking logarithms turns this into a comparison of squared Mahalanobis distances, with one term each for the costs, the priors and the covariances. The Rule tab fills in the numbers.</source>
   <extracomment>help/pages</extracomment>
   <translation>Con clases normales, al tomar logaritmos esto se convierte en una comparación de distancias de Mahalanobis al cuadrado, con un término para los costos, otro para las probabilidades a priori y otro para las covarianzas. La pestaña Regla pone los números.</translation>
  </message>
  <message>
   <source>A method fitted to data does not know the densities. It puts its own evidence in their place, and the same rule decides, so changing a cost or a prior never needs a new fit.</source>
   <extracomment>help/pages</extracomment>
   <translation>Un método ajustado a datos no conoce las densidades. Pone en su lugar su propia evidencia y decide la misma regla, así que cambiar un costo o una probabilidad a priori nunca exige un nuevo ajuste.</translation>
  </message>
  <message>
   <source>The apparent ECM scores a rule on the points that it was fitted to, and so flatters it. Leave-one-out and cross-validation score each point by a fit that did not see it. A test set is kept out of the fit altogether.</source>
   <extracomment>help/pages</extracomment>
   <translation>El ECM aparente evalúa una regla en los puntos con que se ajustó, y por eso la favorece. Dejar uno fuera y la validación cruzada evalúan cada punto con un ajuste que no lo vio, y dan el ECM de validación. Un conjunto de prueba queda por completo fuera del ajuste.</translation>
  </message>
  <message>
   <source>Where the populations are known, the true ECM is found by integration. It cannot fall below the Bayes floor, though an estimate can, by chance. A useful rule should beat the best one that ignores x.</source>
   <extracomment>help/pages</extracomment>
   <translation>Cuando se conocen las poblaciones, el ECM real se obtiene por integración. No puede bajar del riesgo de Bayes, aunque una estimación sí, por azar. Una regla útil debe superar a la mejor de las que ignoran x.</translation>
  </message>
  <message>
   <source>Version {version}</source>
   <extracomment>help/pages</extracomment>
   <translation>Versión {version}</translation>
  </message>
  <message>
   <source>A canvas for teaching and learning classification with costs and priors. It works offline.</source>
   <extracomment>help/pages</extracomment>
   <translation>Un lienzo para enseñar y aprender clasificación con costos y probabilidades a priori. Funciona sin conexión.</translation>
  </message>
  <message>
   <source>Libraries and their licences</source>
   <extracomment>help/pages</extracomment>
   <translation>Bibliotecas y sus licencias</translation>
  </message>
  <message>
   <source>Bayes Canvas help</source>
   <extracomment>help/window</extracomment>
   <translation>Ayuda de Bayes Canvas</translation>
  </message>
  <message>
   <source>Topics</source>
   <extracomment>help/window</extracomment>
   <translation>Temas</translation>
  </message>
  <message>
   <source>Help page</source>
   <extracomment>help/window</extracomment>
   <translation>Página de ayuda</translation>
  </message>
  <message>
   <source>“{name}” is a file that you opened. Replacing it loses all that it holds now.</source>
   <extracomment>io/file_choosers</extracomment>
   <translation>«{name}» es un archivo que se abrió aquí. Si se reemplaza, se pierde todo su contenido actual.</translation>
  </message>
  <message>
   <source>All files</source>
   <extracomment>io/file_choosers</extracomment>
   <translation>Todos los archivos</translation>
  </message>
  <message>
   <source>&amp;Look in:</source>
   <extracomment>io/file_choosers</extracomment>
   <translation>&amp;Mirar en:</translation>
  </message>
  <message>
   <source>Files of &amp;type:</source>
   <extracomment>io/file_choosers</extracomment>
   <translation>Archivos de &amp;tipo:</translation>
  </message>
  <message>
   <source>Tables</source>
   <extracomment>io/file_choosers</extracomment>
   <translation>Tablas</translation>
  </message>
  <message>
   <source>Rows now: {old}. Rows in the new file: {new}.</source>
   <extracomment>io/file_choosers</extracomment>
   <translation>Filas ahora: {old}. Filas en el archivo nuevo: {new}.</translation>
  </message>
  <message>
   <source>The new file has no column named: {names}.</source>
   <extracomment>io/file_choosers</extracomment>
   <translation>El archivo nuevo no tiene ninguna columna llamada: {names}.</translation>
  </message>
  <message>
   <source>Import {name}</source>
   <extracomment>io/import_dialog</extracomment>
   <translation>Importar {name}</translation>
  </message>
  <message>
   <source>Sheet</source>
   <extracomment>io/import_dialog</extracomment>
   <translation>Hoja</translation>
  </message>
  <message>
   <source>Class column</source>
   <extracomment>io/import_dialog</extracomment>
   <translation>Columna de clase</translation>
  </message>
  <message>
   <source>Automatic</source>
   <extracomment>io/import_dialog</extracomment>
   <translation>Automático</translation>
  </message>
  <message>
   <source>Decimal point</source>
   <extracomment>io/import_dialog</extracomment>
   <translation>Punto decimal</translation>
  </message>
  <message>
   <source>Decimal comma</source>
   <extracomment>io/import_dialog</extracomment>
   <translation>Coma decimal</translation>
  </message>
  <message>
   <source>Decimal mark</source>
   <extracomment>io/import_dialog</extracomment>
   <translation>Separador decimal</translation>
  </message>
  <message>
   <source>Choose…</source>
   <extracomment>io/import_dialog</extracomment>
   <translation>Elegir…</translation>
  </message>
  <message>
   <source>Row names</source>
   <extracomment>io/import_dialog</extracomment>
   <translation>Nombres de las filas</translation>
  </message>
  <message>
   <source>such as -99; 9999</source>
   <extracomment>io/import_dialog</extracomment>
   <translation>como -99; 9999</translation>
  </message>
  <message>
   <source>A cell equal to one of these is missing. Put semicolons between them.</source>
   <extracomment>io/import_dialog</extracomment>
   <translation>Una celda igual a uno de estos es un valor ausente. Sepárelos con punto y coma.</translation>
  </message>
  <message>
   <source>Missing-value codes</source>
   <extracomment>io/import_dialog</extracomment>
   <translation>Códigos de valor ausente</translation>
  </message>
  <message>
   <source>Keep AA, Aa and aa apart</source>
   <extracomment>io/import_dialog</extracomment>
   <translation>Distinguir AA, Aa y aa</translation>
  </message>
  <message>
   <source>Otherwise labels that differ only in letter case are one.</source>
   <extracomment>io/import_dialog</extracomment>
   <translation>Si no, las etiquetas que solo difieren en mayúsculas y minúsculas son la misma.</translation>
  </message>
  <message>
   <source>Drop rows with stray words</source>
   <extracomment>io/import_dialog</extracomment>
   <translation>Descartar filas con palabras sueltas</translation>
  </message>
  <message>
   <source>Otherwise a word in a numeric column is an error.</source>
   <extracomment>io/import_dialog</extracomment>
   <translation>Si no, una palabra en una columna numérica es un error.</translation>
  </message>
  <message>
   <source>Row numbers only</source>
   <extracomment>io/import_dialog</extracomment>
   <translation>Solo el número</translation>
  </message>
  <message>
   <source>Rows kept: {kept}. Rows dropped: {dropped}. Classes: {classes}. Features: {features}.</source>
   <extracomment>io/import_dialog</extracomment>
   <translation>Filas conservadas: {kept}. Filas descartadas: {dropped}. Clases: {classes}. Variables: {features}.</translation>
  </message>
  <message>
   <source>Every column but identifiers, copies of the class and notes</source>
   <extracomment>io/import_dialog</extracomment>
   <translation>Todas las columnas, salvo identificadores, copias de la clase y notas</translation>
  </message>
  <message>
   <source>All</source>
   <extracomment>io/import_dialog</extracomment>
   <translation>Todas</translation>
  </message>
  <message>
   <source>Numeric</source>
   <extracomment>io/import_dialog</extracomment>
   <translation>Numéricas</translation>
  </message>
  <message>
   <source>None</source>
   <extracomment>io/import_dialog</extracomment>
   <translation>Ninguna</translation>
  </message>
  <message>
   <source>names the rows</source>
   <extracomment>io/import_dialog</extracomment>
   <translation>da nombre a las filas</translation>
  </message>
  <message>
   <source>Open</source>
   <extracomment>io/scene_files</extracomment>
   <translation>Abrir</translation>
  </message>
  <message>
   <source>Scenes, tables, lessons and figures</source>
   <extracomment>io/scene_files</extracomment>
   <translation>Escenas, tablas, lecciones y figuras</translation>
  </message>
  <message>
   <source>A window shows one file at a time. Open the first, “{name}”?</source>
   <extracomment>io/scene_files</extracomment>
   <translation>Una ventana muestra un archivo a la vez. ¿Abrir el primero, «{name}»?</translation>
  </message>
  <message>
   <source>Scenes</source>
   <extracomment>io/scene_files</extracomment>
   <translation>Escenas</translation>
  </message>
  <message>
   <source>Save the scene</source>
   <extracomment>io/scene_files</extracomment>
   <translation>Guardar la escena</translation>
  </message>
  <message>
   <source>There are no cells to paste: copy them in a spreadsheet first.</source>
   <extracomment>io/table_opener</extracomment>
   <translation>No hay celdas que pegar: cópielas antes en una hoja de cálculo.</translation>
  </message>
  <message>
   <source>Choose the columns</source>
   <extracomment>io/table_opener</extracomment>
   <translation>Elegir las columnas</translation>
  </message>
  <message>
   <source>Test rows from “{table}”: {count}.</source>
   <extracomment>io/table_opener</extracomment>
   <translation>Filas de prueba de «{table}»: {count}.</translation>
  </message>
  <message>
   <source>There is not enough memory for that. Your work is as it was.</source>
   <extracomment>jobs/runner</extracomment>
   <translation>No hay memoria suficiente para eso. Su trabajo sigue intacto.</translation>
  </message>
  <message>
   <source>Something went wrong ({detail}). Your work is as it was, and can be saved.</source>
   <extracomment>jobs/runner</extracomment>
   <translation>Algo salió mal ({detail}). Su trabajo sigue intacto y se puede guardar.</translation>
  </message>
  <message>
   <source>That did not work</source>
   <extracomment>jobs/tasks</extracomment>
   <translation>No se pudo completar</translation>
  </message>
  <message>
   <source>Sample</source>
   <extracomment>lessons/editor</extracomment>
   <translation>Muestra</translation>
  </message>
  <message>
   <source>Steps</source>
   <extracomment>lessons/editor</extracomment>
   <translation>Pasos</translation>
  </message>
  <message>
   <source>Add the present scene</source>
   <extracomment>lessons/editor</extracomment>
   <translation>Añadir la escena actual</translation>
  </message>
  <message>
   <source>Use the present scene for this step</source>
   <extracomment>lessons/editor</extracomment>
   <translation>Usar la escena actual en este paso</translation>
  </message>
  <message>
   <source>Move up</source>
   <extracomment>lessons/editor</extracomment>
   <translation>Subir</translation>
  </message>
  <message>
   <source>Move down</source>
   <extracomment>lessons/editor</extracomment>
   <translation>Bajar</translation>
  </message>
  <message>
   <source>Remove the step</source>
   <extracomment>lessons/editor</extracomment>
   <translation>Quitar el paso</translation>
  </message>
  <message>
   <source>New lesson</source>
   <extracomment>lessons/editor</extracomment>
   <translation>Nueva lección</translation>
  </message>
  <message>
   <source>Play from this step</source>
   <extracomment>lessons/editor</extracomment>
   <translation>Reproducir desde este paso</translation>
  </message>
  <message>
   <source>Question</source>
   <extracomment>lessons/editor</extracomment>
   <translation>Pregunta</translation>
  </message>
  <message>
   <source>To try</source>
   <extracomment>lessons/editor</extracomment>
   <translation>Actividad</translation>
  </message>
  <message>
   <source>These become live numbers: {names}.</source>
   <extracomment>lessons/editor</extracomment>
   <translation>Estos se sustituyen por los valores del momento: {names}.</translation>
  </message>
  <message>
   <source>Controls</source>
   <extracomment>lessons/editor</extracomment>
   <translation>Controles</translation>
  </message>
  <message>
   <source>The optimal Bayes classifier</source>
   <extracomment>lessons/gallery</extracomment>
   <translation>El clasificador óptimo de Bayes</translation>
  </message>
  <message>
   <source>Classifiers from data</source>
   <extracomment>lessons/gallery</extracomment>
   <translation>Clasificadores a partir de datos</translation>
  </message>
  <message>
   <source>The results show once the question is answered.</source>
   <extracomment>lessons/player</extracomment>
   <translation>Los resultados aparecen cuando se responda la pregunta.</translation>
  </message>
  <message>
   <source>Previous step</source>
   <extracomment>lessons/player</extracomment>
   <translation>Paso anterior</translation>
  </message>
  <message>
   <source>Next step</source>
   <extracomment>lessons/player</extracomment>
   <translation>Paso siguiente</translation>
  </message>
  <message>
   <source>Reset this step</source>
   <extracomment>lessons/player</extracomment>
   <translation>Reiniciar este paso</translation>
  </message>
  <message>
   <source>Your answer</source>
   <extracomment>lessons/question_box</extracomment>
   <translation>Su respuesta</translation>
  </message>
  <message>
   <source>Check</source>
   <extracomment>lessons/question_box</extracomment>
   <translation>Comprobar</translation>
  </message>
  <message>
   <source>Your answer, within {tolerance}</source>
   <extracomment>lessons/question_box</extracomment>
   <translation>Su respuesta, con tolerancia de {tolerance}</translation>
  </message>
  <message>
   <source>Hint</source>
   <extracomment>lessons/question_box</extracomment>
   <translation>Pista</translation>
  </message>
  <message>
   <source>Hint: {hint}</source>
   <extracomment>lessons/question_box</extracomment>
   <translation>Pista: {hint}</translation>
  </message>
  <message>
   <source>Give your answer first.</source>
   <extracomment>lessons/question_box</extracomment>
   <translation>Dé primero su respuesta.</translation>
  </message>
  <message>
   <source>No question</source>
   <extracomment>lessons/question_form</extracomment>
   <translation>Sin pregunta</translation>
  </message>
  <message>
   <source>A number</source>
   <extracomment>lessons/question_form</extracomment>
   <translation>Un número</translation>
  </message>
  <message>
   <source>The probe's class</source>
   <extracomment>lessons/question_form</extracomment>
   <translation>La clase de la sonda</translation>
  </message>
  <message>
   <source>A choice</source>
   <extracomment>lessons/question_form</extracomment>
   <translation>Una opción</translation>
  </message>
  <message>
   <source>A goal on the canvas</source>
   <extracomment>lessons/question_form</extracomment>
   <translation>Una meta en el lienzo</translation>
  </message>
  <message>
   <source>Ask for</source>
   <extracomment>lessons/question_form</extracomment>
   <translation>Pedir</translation>
  </message>
  <message>
   <source>Value</source>
   <extracomment>lessons/question_form</extracomment>
   <translation>Valor</translation>
  </message>
  <message>
   <source>Right choice</source>
   <extracomment>lessons/question_form</extracomment>
   <translation>Opción correcta</translation>
  </message>
  <message>
   <source>Choose a value</source>
   <extracomment>lessons/question_form</extracomment>
   <translation>Elija un valor</translation>
  </message>
  <message>
   <source>Goal</source>
   <extracomment>lessons/question_form</extracomment>
   <translation>Meta</translation>
  </message>
  <message>
   <source>Under</source>
   <extracomment>lessons/question_form</extracomment>
   <translation>Menos de</translation>
  </message>
  <message>
   <source>Over</source>
   <extracomment>lessons/question_form</extracomment>
   <translation>Más de</translation>
  </message>
  <message>
   <source>Tolerance</source>
   <extracomment>lessons/question_form</extracomment>
   <translation>Tolerancia</translation>
  </message>
  <message>
   <source>Such as 0.005, or 1% of the answer.</source>
   <extracomment>lessons/question_form</extracomment>
   <translation>Por ejemplo, 0,005, o el 1% de la respuesta.</translation>
  </message>
  <message>
   <source>Hide the results until it is answered</source>
   <extracomment>lessons/question_form</extracomment>
   <translation>Ocultar los resultados hasta que se responda</translation>
  </message>
  <message>
   <source>Choices</source>
   <extracomment>lessons/question_form</extracomment>
   <translation>Opciones</translation>
  </message>
  <message>
   <source>The scene stays as it is until the question is answered.</source>
   <extracomment>lessons/session</extracomment>
   <translation>La escena queda como está hasta que se responda la pregunta.</translation>
  </message>
  <message>
   <source>Start from nothing</source>
   <extracomment>panels/beat_bayes</extracomment>
   <translation>Partir de cero</translation>
  </message>
  <message>
   <source>Everything is assigned to the first class until you paint over it.</source>
   <extracomment>panels/beat_bayes</extracomment>
   <translation>Todo se asigna a la primera clase hasta que usted pinte encima.</translation>
  </message>
  <message>
   <source>Start from the Bayes regions</source>
   <extracomment>panels/beat_bayes</extracomment>
   <translation>Partir de las regiones de Bayes</translation>
  </message>
  <message>
   <source>Change any patch of the best rule, and see what it costs.</source>
   <extracomment>panels/beat_bayes</extracomment>
   <translation>Cambie cualquier zona de la mejor regla y vea cuánto cuesta.</translation>
  </message>
  <message>
   <source>Start again</source>
   <extracomment>panels/beat_bayes</extracomment>
   <translation>Reiniciar</translation>
  </message>
  <message>
   <source>Remove all that you have painted.</source>
   <extracomment>panels/beat_bayes</extracomment>
   <translation>Quita todo lo pintado.</translation>
  </message>
  <message>
   <source>Stop</source>
   <extracomment>panels/beat_bayes</extracomment>
   <translation>Terminar</translation>
  </message>
  <message>
   <source>Give up your own rule.</source>
   <extracomment>panels/beat_bayes</extracomment>
   <translation>Descarta su propia regla.</translation>
  </message>
  <message>
   <source>h(x) = c(1|2)·p₂·f₂(x) − c(2|1)·p₁·f₁(x). The Bayes rule assigns the first class where h ≤ 0, and changing any patch adds the integral of |h| over it to the ECM.</source>
   <extracomment>panels/beat_bayes</extracomment>
   <translation>h(x) = c(1|2)·p₂·f₂(x) − c(2|1)·p₁·f₁(x). La regla de Bayes asigna la primera clase donde h ≤ 0, y cambiar cualquier zona suma al ECM la integral de |h| sobre ella.</translation>
  </message>
  <message>
   <source>Drag on the canvas to paint. Keys 1 to 9 pick the class.</source>
   <extracomment>panels/beat_bayes</extracomment>
   <translation>Arrastre en el lienzo para pintar. Las teclas 1 a 9 eligen la clase.</translation>
  </message>
  <message>
   <source>Paint your own regions, and try to get under the Bayes floor.</source>
   <extracomment>panels/beat_bayes</extracomment>
   <translation>Pinte sus propias regiones e intente bajar del riesgo de Bayes.</translation>
  </message>
  <message>
   <source>Add a class</source>
   <extracomment>panels/classes</extracomment>
   <translation>Añadir una clase</translation>
  </message>
  <message>
   <source>Class name</source>
   <extracomment>panels/classes</extracomment>
   <translation>Nombre de la clase</translation>
  </message>
  <message>
   <source>Number of points</source>
   <extracomment>panels/classes</extracomment>
   <translation>Número de puntos</translation>
  </message>
  <message>
   <source>Change the colour</source>
   <extracomment>panels/classes</extracomment>
   <translation>Cambiar el color</translation>
  </message>
  <message>
   <source>Remove the class</source>
   <extracomment>panels/classes</extracomment>
   <translation>Quitar la clase</translation>
  </message>
  <message>
   <source>Paint {name}</source>
   <extracomment>panels/classes</extracomment>
   <translation>Pintar {name}</translation>
  </message>
  <message>
   <source>Cost ratio: missing {first} ÷ missing {second}</source>
   <extracomment>panels/costs_and_priors</extracomment>
   <translation>Razón de costos: error en {first} ÷ error en {second}</translation>
  </message>
  <message>
   <source>Estimated from the sample</source>
   <extracomment>panels/costs_and_priors</extracomment>
   <translation>Según la muestra</translation>
  </message>
  <message>
   <source>From the data</source>
   <extracomment>panels/costs_and_priors</extracomment>
   <translation>Según los datos</translation>
  </message>
  <message>
   <source>Equal</source>
   <extracomment>panels/costs_and_priors</extracomment>
   <translation>Iguales</translation>
  </message>
  <message>
   <source>Typed</source>
   <extracomment>panels/costs_and_priors</extracomment>
   <translation>Manuales</translation>
  </message>
  <message>
   <source>At the cursor</source>
   <extracomment>panels/cursor</extracomment>
   <translation>En el cursor</translation>
  </message>
  <message>
   <source>Point at the canvas.</source>
   <extracomment>panels/cursor</extracomment>
   <translation>Apunte al lienzo.</translation>
  </message>
  <message>
   <source>Posteriors and expected costs</source>
   <extracomment>panels/cursor</extracomment>
   <translation>Probabilidades a posteriori y costos esperados</translation>
  </message>
  <message>
   <source>The standard error. From a sample, it allows for one more mistake in each class, so a large cost widens it even if no row paid that cost.</source>
   <extracomment>panels/ecm</extracomment>
   <translation>El error estándar. En una muestra, admite un error más en cada clase; por eso un costo alto lo aumenta, aunque ninguna fila haya pagado ese costo.</translation>
  </message>
  <message>
   <source>This view's model leaves the other features out. Choose a view of all the features.</source>
   <extracomment>panels/ecm</extracomment>
   <translation>El modelo de esta vista deja fuera las demás variables. Elija una vista de todas las variables.</translation>
  </message>
  <message>
   <source>The expected cost of misclassification: what the rule costs for each item, on average.</source>
   <extracomment>panels/ecm</extracomment>
   <translation>El costo esperado de clasificación errónea (ECM, por sus siglas en inglés): lo que la regla cuesta por caso, en promedio.</translation>
  </message>
  <message>
   <source>Expected cost (ECM)</source>
   <extracomment>panels/ecm</extracomment>
   <translation>Costo esperado (ECM)</translation>
  </message>
  <message>
   <source>Confusion</source>
   <extracomment>panels/ecm</extracomment>
   <translation>Confusión</translation>
  </message>
  <message>
   <source>Export the table</source>
   <extracomment>panels/ecm</extracomment>
   <translation>Exportar la tabla</translation>
  </message>
  <message>
   <source>Click to see these rows.</source>
   <extracomment>panels/ecm</extracomment>
   <translation>Haga clic para ver estas filas.</translation>
  </message>
  <message>
   <source>Reddest cell: {sentence}</source>
   <extracomment>panels/ecm</extracomment>
   <translation>Celda más roja: {sentence}</translation>
  </message>
  <message>
   <source>Divide each feature by its standard deviation, so that units do not matter.</source>
   <extracomment>panels/method</extracomment>
   <translation>Divide cada variable por su desviación estándar, para que las unidades no importen.</translation>
  </message>
  <message>
   <source>Choose the value with the least left-out ECM under your costs.</source>
   <extracomment>panels/method</extracomment>
   <translation>Elige el valor con el menor ECM de validación según los costos actuales.</translation>
  </message>
  <message>
   <source>Best</source>
   <extracomment>panels/method</extracomment>
   <translation>Óptimo</translation>
  </message>
  <message>
   <source>Component</source>
   <extracomment>panels/mixture_editor</extracomment>
   <translation>Componente</translation>
  </message>
  <message>
   <source>Add a component</source>
   <extracomment>panels/mixture_editor</extracomment>
   <translation>Añadir un componente</translation>
  </message>
  <message>
   <source>Remove the component</source>
   <extracomment>panels/mixture_editor</extracomment>
   <translation>Quitar el componente</translation>
  </message>
  <message>
   <source>Equal covariances</source>
   <extracomment>panels/mixture_editor</extracomment>
   <translation>Covarianzas iguales</translation>
  </message>
  <message>
   <source>All components of all classes share one covariance.</source>
   <extracomment>panels/mixture_editor</extracomment>
   <translation>Todos los componentes de todas las clases comparten una covarianza.</translation>
  </message>
  <message>
   <source>Loaded equally either way</source>
   <extracomment>panels/mixture_editor</extracomment>
   <translation>Cargadas simétricamente</translation>
  </message>
  <message>
   <source>One coin's chance of heads is the other's chance of tails.</source>
   <extracomment>panels/mixture_editor</extracomment>
   <translation>La probabilidad de cara de una moneda es la de cruz de la otra.</translation>
  </message>
  <message>
   <source>One component</source>
   <extracomment>panels/mixture_editor</extracomment>
   <translation>Un componente</translation>
  </message>
  <message>
   <source>Component {number}: {share}%</source>
   <extracomment>panels/mixture_editor</extracomment>
   <translation>Componente {number}: {share}%</translation>
  </message>
  <message>
   <source>Weight</source>
   <extracomment>panels/mixture_editor</extracomment>
   <translation>Peso</translation>
  </message>
  <message>
   <source>A class's weights are divided by their sum.</source>
   <extracomment>panels/mixture_editor</extracomment>
   <translation>Los pesos de una clase se dividen por su suma.</translation>
  </message>
  <message>
   <source>The fewer, the heavier the tails. The covariance stays as it is.</source>
   <extracomment>panels/mixture_editor</extracomment>
   <translation>Cuantos menos, más pesadas son las colas. La covarianza no cambia.</translation>
  </message>
  <message>
   <source>The σ of the log-normal along the first feature. Below 0, the long tail is on the left.</source>
   <extracomment>panels/mixture_editor</extracomment>
   <translation>La σ de la lognormal en la primera variable. Si es menor que 0, la cola larga queda a la izquierda.</translation>
  </message>
  <message>
   <source>Degrees of freedom</source>
   <extracomment>panels/mixture_editor</extracomment>
   <translation>Grados de libertad</translation>
  </message>
  <message>
   <source>Skew</source>
   <extracomment>panels/mixture_editor</extracomment>
   <translation>Asimetría</translation>
  </message>
  <message>
   <source>Tosses</source>
   <extracomment>panels/mixture_editor</extracomment>
   <translation>Lanzamientos</translation>
  </message>
  <message>
   <source>Chance of heads</source>
   <extracomment>panels/mixture_editor</extracomment>
   <translation>Prob. de cara</translation>
  </message>
  <message>
   <source>To reach the other features' entries, put them on the axes.</source>
   <extracomment>panels/mixture_editor</extracomment>
   <translation>Para editar los valores de las otras variables, póngalas en los ejes.</translation>
  </message>
  <message>
   <source>Variance</source>
   <extracomment>panels/mixture_editor</extracomment>
   <translation>Varianza</translation>
  </message>
  <message>
   <source>Mean of {name}</source>
   <extracomment>panels/mixture_editor</extracomment>
   <translation>Media de {name}</translation>
  </message>
  <message>
   <source>Covariance of {first} and {second}</source>
   <extracomment>panels/mixture_editor</extracomment>
   <translation>Covarianza de {first} y {second}</translation>
  </message>
  <message>
   <source>Variance of {name}</source>
   <extracomment>panels/mixture_editor</extracomment>
   <translation>Varianza de {name}</translation>
  </message>
  <message>
   <source>Normal</source>
   <extracomment>panels/mixture_editor</extracomment>
   <translation>Normal</translation>
  </message>
  <message>
   <source>Student t</source>
   <extracomment>panels/mixture_editor</extracomment>
   <translation>t de Student</translation>
  </message>
  <message>
   <source>Uniform</source>
   <extracomment>panels/mixture_editor</extracomment>
   <translation>Uniforme</translation>
  </message>
  <message>
   <source>Skewed (log-normal)</source>
   <extracomment>panels/mixture_editor</extracomment>
   <translation>Asimétrica (lognormal)</translation>
  </message>
  <message>
   <source>New populations</source>
   <extracomment>panels/populations</extracomment>
   <translation>Poblaciones nuevas</translation>
  </message>
  <message>
   <source>A normal population for each class, to drag and reshape.</source>
   <extracomment>panels/populations</extracomment>
   <translation>Una población normal por clase, que se puede arrastrar y deformar.</translation>
  </message>
  <message>
   <source>From the points</source>
   <extracomment>panels/populations</extracomment>
   <translation>A partir de los puntos</translation>
  </message>
  <message>
   <source>Fit normal components to each class, and take them as true.</source>
   <extracomment>panels/populations</extracomment>
   <translation>Ajusta componentes normales a cada clase y los toma como reales.</translation>
  </message>
  <message>
   <source>A loaded coin</source>
   <extracomment>panels/populations</extracomment>
   <translation>Una moneda cargada</translation>
  </message>
  <message>
   <source>Replace the scene with a coin that is loaded one way or the other. Undo brings it back.</source>
   <extracomment>panels/populations</extracomment>
   <translation>Reemplaza la escena por una moneda cargada hacia un lado o hacia el otro. Deshacer la recupera.</translation>
  </message>
  <message>
   <source>Set the true density of each class. You then see the best possible boundary, and can hold any method, or your own regions, against it.</source>
   <extracomment>panels/populations</extracomment>
   <translation>Defina la densidad real de cada clase. Verá la mejor frontera posible y podrá comparar con ella cualquier método o sus propias regiones.</translation>
  </message>
  <message>
   <source>Fitting populations…</source>
   <extracomment>panels/populations</extracomment>
   <translation>Ajustando poblaciones…</translation>
  </message>
  <message>
   <source>Remove the populations</source>
   <extracomment>panels/populations</extracomment>
   <translation>Quitar las poblaciones</translation>
  </message>
  <message>
   <source>The number of points in all. The priors choose each one's class.</source>
   <extracomment>panels/populations</extracomment>
   <translation>El número total de puntos. La clase de cada uno se sortea con las probabilidades a priori.</translation>
  </message>
  <message>
   <source>Draw a sample</source>
   <extracomment>panels/populations</extracomment>
   <translation>Extraer muestra</translation>
  </message>
  <message>
   <source>Replace the points with new ones from the populations.</source>
   <extracomment>panels/populations</extracomment>
   <translation>Reemplaza los puntos por otros nuevos de las poblaciones.</translation>
  </message>
  <message>
   <source>Draw again</source>
   <extracomment>panels/populations</extracomment>
   <translation>Extraer otra</translation>
  </message>
  <message>
   <source>Drawing a sample…</source>
   <extracomment>panels/populations</extracomment>
   <translation>Extrayendo una muestra…</translation>
  </message>
  <message>
   <source>Type the item's values, with spaces between them, to put the probe there.</source>
   <extracomment>panels/probe_box</extracomment>
   <translation>Escriba los valores del caso, separados por espacios, para poner la sonda en él.</translation>
  </message>
  <message>
   <source>Type an item</source>
   <extracomment>panels/probe_box</extracomment>
   <translation>Escribir un caso</translation>
  </message>
  <message>
   <source>Two features only</source>
   <extracomment>panels/view_bar</extracomment>
   <translation>Solo dos variables</translation>
  </message>
  <message>
   <source>One feature only</source>
   <extracomment>panels/view_bar</extracomment>
   <translation>Solo una variable</translation>
  </message>
  <message>
   <source>Pairs, two at a time</source>
   <extracomment>panels/view_bar</extracomment>
   <translation>Pares de variables</translation>
  </message>
  <message>
   <source>All features: slice</source>
   <extracomment>panels/view_bar</extracomment>
   <translation>Todas: sección</translation>
  </message>
  <message>
   <source>All features: Fisher's plane</source>
   <extracomment>panels/view_bar</extracomment>
   <translation>Todas: plano de Fisher</translation>
  </message>
  <message>
   <source>All features: Fisher's axis</source>
   <extracomment>panels/view_bar</extracomment>
   <translation>Todas: eje de Fisher</translation>
  </message>
  <message>
   <source>All features: principal plane</source>
   <extracomment>panels/view_bar</extracomment>
   <translation>Todas: plano principal</translation>
  </message>
  <message>
   <source>Both features</source>
   <extracomment>panels/view_bar</extracomment>
   <translation>Ambas variables</translation>
  </message>
  <message>
   <source>Selected features</source>
   <extracomment>panels/view_bar</extracomment>
   <translation>Variables seleccionadas</translation>
  </message>
  <message>
   <source>What the canvas shows, and which features its model uses.</source>
   <extracomment>panels/view_bar</extracomment>
   <translation>Qué muestra el lienzo y qué variables usa su modelo.</translation>
  </message>
  <message>
   <source>Move the slice: set the values of the features that are not shown.</source>
   <extracomment>panels/view_bar</extracomment>
   <translation>Mueva la sección: fije los valores de las variables que no se muestran.</translation>
  </message>
  <message>
   <source>Held features…</source>
   <extracomment>panels/view_bar</extracomment>
   <translation>Variables fijas…</translation>
  </message>
  <message>
   <source>Use all features</source>
   <extracomment>panels/view_bar</extracomment>
   <translation>Usar todas las variables</translation>
  </message>
  <message>
   <source>Show the model on all features, on Fisher's plane</source>
   <extracomment>panels/view_bar</extracomment>
   <translation>Mostrar el modelo con todas las variables, en el plano de Fisher</translation>
  </message>
  <message>
   <source>Reset to the means</source>
   <extracomment>panels/view_bar</extracomment>
   <translation>Volver a las medias</translation>
  </message>
  <message>
   <source>Hold {feature} at</source>
   <extracomment>panels/view_bar</extracomment>
   <translation>Fijar {feature} en</translation>
  </message>
  <message>
   <source>No safety copy is being kept. {reason}</source>
   <extracomment>state/autosave</extracomment>
   <translation>No se está guardando ninguna copia de seguridad. {reason}</translation>
  </message>
  <message>
   <source>Natural logarithm</source>
   <extracomment>tabs/column_dialogs</extracomment>
   <translation>Logaritmo natural</translation>
  </message>
  <message>
   <source>Square root</source>
   <extracomment>tabs/column_dialogs</extracomment>
   <translation>Raíz cuadrada</translation>
  </message>
  <message>
   <source>Original values</source>
   <extracomment>tabs/column_dialogs</extracomment>
   <translation>Valores originales</translation>
  </message>
  <message>
   <source>Test set by a column</source>
   <extracomment>tabs/column_dialogs</extracomment>
   <translation>Conjunto de prueba según una columna</translation>
  </message>
  <message>
   <source>Comparison</source>
   <extracomment>tabs/column_dialogs</extracomment>
   <translation>Comparación</translation>
  </message>
  <message>
   <source>Test on the rows where</source>
   <extracomment>tabs/column_dialogs</extracomment>
   <translation>Probar con las filas en las que</translation>
  </message>
  <message>
   <source>Training rows: {training}. Test rows: {test}.</source>
   <extracomment>tabs/column_dialogs</extracomment>
   <translation>Filas de entrenamiento: {training}. Filas de prueba: {test}.</translation>
  </message>
  <message>
   <source>Data &gt; Choose the columns… can leave it out.</source>
   <extracomment>tabs/column_dialogs</extracomment>
   <translation>Para quitarla del modelo, use Datos &gt; Elegir las columnas…</translation>
  </message>
  <message>
   <source>Transform a feature</source>
   <extracomment>tabs/column_dialogs</extracomment>
   <translation>Transformar una variable</translation>
  </message>
  <message>
   <source>The feature becomes {name}. Give test sets and new items in the original units.</source>
   <extracomment>tabs/column_dialogs</extracomment>
   <translation>La variable pasa a ser {name}. Indique los conjuntos de prueba y los casos nuevos en las unidades originales.</translation>
  </message>
  <message>
   <source>Letters (a), (b), (c)</source>
   <extracomment>tabs/compare</extracomment>
   <translation>Letras (a), (b), (c)</translation>
  </message>
  <message>
   <source>Order by left-out ECM</source>
   <extracomment>tabs/compare</extracomment>
   <translation>Ordenar por el ECM de validación</translation>
  </message>
  <message>
   <source>Table beside the panels</source>
   <extracomment>tabs/compare</extracomment>
   <translation>Tabla junto a los paneles</translation>
  </message>
  <message>
   <source>What differs from one panel to the next.</source>
   <extracomment>tabs/compare</extracomment>
   <translation>Lo que cambia de un panel a otro.</translation>
  </message>
  <message>
   <source>Several things</source>
   <extracomment>tabs/compare</extracomment>
   <translation>Varias cosas</translation>
  </message>
  <message>
   <source>A panel for each value, in this order. Put spaces or semicolons between them.</source>
   <extracomment>tabs/compare</extracomment>
   <translation>Un panel por cada valor, en este orden. Sepárelos con espacios o punto y coma.</translation>
  </message>
  <message>
   <source>Values</source>
   <extracomment>tabs/compare</extracomment>
   <translation>Valores</translation>
  </message>
  <message>
   <source>Panels</source>
   <extracomment>tabs/compare</extracomment>
   <translation>Paneles</translation>
  </message>
  <message>
   <source>Each panel's title, method and settings, and their order.</source>
   <extracomment>tabs/compare</extracomment>
   <translation>El título, el método y los parámetros de cada panel, y su orden.</translation>
  </message>
  <message>
   <source>Panels…</source>
   <extracomment>tabs/compare</extracomment>
   <translation>Paneles…</translation>
  </message>
  <message>
   <source>Show</source>
   <extracomment>tabs/compare</extracomment>
   <translation>Mostrar</translation>
  </message>
  <message>
   <source>Click a panel to use it.</source>
   <extracomment>tabs/compare</extracomment>
   <translation>Haga clic en un panel para usarlo.</translation>
  </message>
  <message>
   <source>Each panel's ECM</source>
   <extracomment>tabs/compare</extracomment>
   <translation>ECM de cada panel</translation>
  </message>
  <message>
   <source>Which cut</source>
   <extracomment>tabs/cut</extracomment>
   <translation>Qué corte</translation>
  </message>
  <message>
   <source>Back to the optimum</source>
   <extracomment>tabs/cut</extracomment>
   <translation>Volver al óptimo</translation>
  </message>
  <message>
   <source>Put the cuts where the ECM is least.</source>
   <extracomment>tabs/cut</extracomment>
   <translation>Pone los cortes donde el ECM es mínimo.</translation>
  </message>
  <message>
   <source>Remove your rule</source>
   <extracomment>tabs/cut</extracomment>
   <translation>Quitar su regla</translation>
  </message>
  <message>
   <source>Show the fitted rule or the Bayes rule again.</source>
   <extracomment>tabs/cut</extracomment>
   <translation>Vuelve a mostrar la regla ajustada o la regla de Bayes.</translation>
  </message>
  <message>
   <source>Click or drag to move the cut.</source>
   <extracomment>tabs/cut</extracomment>
   <translation>Haga clic o arrastre para mover el corte.</translation>
  </message>
  <message>
   <source>Cut {index}, at {value}</source>
   <extracomment>tabs/cut</extracomment>
   <translation>Corte {index}, en {value}</translation>
  </message>
  <message>
   <source>Add a row</source>
   <extracomment>tabs/data</extracomment>
   <translation>Añadir una fila</translation>
  </message>
  <message>
   <source>Copy the selected rows</source>
   <extracomment>tabs/data</extracomment>
   <translation>Copiar las filas seleccionadas</translation>
  </message>
  <message>
   <source>Rename the feature</source>
   <extracomment>tabs/data</extracomment>
   <translation>Renombrar la variable</translation>
  </message>
  <message>
   <source>Save the rows shown as CSV…</source>
   <extracomment>tabs/data</extracomment>
   <translation>Guardar las filas mostradas como CSV…</translation>
  </message>
  <message>
   <source>All rows</source>
   <extracomment>tabs/data</extracomment>
   <translation>Todas las filas</translation>
  </message>
  <message>
   <source>Test rows</source>
   <extracomment>tabs/data</extracomment>
   <translation>Filas de prueba</translation>
  </message>
  <message>
   <source>Selected rows</source>
   <extracomment>tabs/data</extracomment>
   <translation>Seleccionadas</translation>
  </message>
  <message>
   <source>Rows to show</source>
   <extracomment>tabs/data</extracomment>
   <translation>Filas que se muestran</translation>
  </message>
  <message>
   <source>Filter: a name, or year &gt;= 2005</source>
   <extracomment>tabs/data</extracomment>
   <translation>Filtro: un nombre, o año &gt;= 2005</translation>
  </message>
  <message>
   <source>Filter</source>
   <extracomment>tabs/data</extracomment>
   <translation>Filtro</translation>
  </message>
  <message>
   <source>Words to look for, or a column, one of = != &lt; &lt;= &gt; &gt;=, and a value.</source>
   <extracomment>tabs/data</extracomment>
   <translation>Palabras que buscar, o una columna, uno de = != &lt; &lt;= &gt; &gt;= y un valor.</translation>
  </message>
  <message>
   <source>The estimate that assigns the training rows and gives their posteriors.</source>
   <extracomment>tabs/data</extracomment>
   <translation>La estimación que asigna las filas de entrenamiento y da sus probabilidades a posteriori.</translation>
  </message>
  <message>
   <source>Any</source>
   <extracomment>tabs/data</extracomment>
   <translation>Cualquiera</translation>
  </message>
  <message>
   <source>Shown: {shown} of {count}</source>
   <extracomment>tabs/data</extracomment>
   <translation>Mostradas: {shown} de {count}</translation>
  </message>
  <message>
   <source>Selected: {count}</source>
   <extracomment>tabs/data</extracomment>
   <translation>Seleccionadas: {count}</translation>
  </message>
  <message>
   <source>Save the rows</source>
   <extracomment>tabs/data</extracomment>
   <translation>Guardar las filas</translation>
  </message>
  <message>
   <source>Classified rows</source>
   <extracomment>tabs/data</extracomment>
   <translation>Filas clasificadas</translation>
  </message>
  <message>
   <source>Name the rows by this column</source>
   <extracomment>tabs/data</extracomment>
   <translation>Nombrar las filas con esta columna</translation>
  </message>
  <message>
   <source>Test set by this column…</source>
   <extracomment>tabs/data</extracomment>
   <translation>Conjunto de prueba según esta columna…</translation>
  </message>
  <message>
   <source>The row's score on a canonical discriminant function of all the training rows.</source>
   <extracomment>tabs/data_model</extracomment>
   <translation>La puntuación de la fila en una función discriminante canónica de todas las filas de entrenamiento.</translation>
  </message>
  <message>
   <source>Change a value</source>
   <extracomment>tabs/data_model</extracomment>
   <translation>Cambiar un valor</translation>
  </message>
  <message>
   <source>Copy the table, for Word or Excel</source>
   <extracomment>tabs/discriminant</extracomment>
   <translation>Copiar la tabla, para Word o Excel</translation>
  </message>
  <message>
   <source>Fit the model on the selected features alone</source>
   <extracomment>tabs/discriminant</extracomment>
   <translation>Ajustar el modelo solo con las variables seleccionadas</translation>
  </message>
  <message>
   <source>Apply selection</source>
   <extracomment>tabs/discriminant</extracomment>
   <translation>Aplicar la selección</translation>
  </message>
  <message>
   <source>Draw the arrows on the canvas, where there is more room</source>
   <extracomment>tabs/discriminant</extracomment>
   <translation>Dibujar las flechas en el lienzo, donde hay más espacio</translation>
  </message>
  <message>
   <source>Show on the canvas</source>
   <extracomment>tabs/discriminant</extracomment>
   <translation>Mostrar en el lienzo</translation>
  </message>
  <message>
   <source>Use logistic regression with no penalty</source>
   <extracomment>tabs/discriminant</extracomment>
   <translation>Usar regresión logística sin penalización</translation>
  </message>
  <message>
   <source>The table is on the clipboard.</source>
   <extracomment>tabs/discriminant</extracomment>
   <translation>La tabla está en el portapapeles.</translation>
  </message>
  <message>
   <source>Tabs</source>
   <extracomment>tabs/drawer</extracomment>
   <translation>Pestañas</translation>
  </message>
  <message>
   <source>Click a tab to open it under the canvas, and again to close it.</source>
   <extracomment>tabs/drawer</extracomment>
   <translation>Haga clic en una pestaña para abrirla bajo el lienzo, y otra vez para cerrarla.</translation>
  </message>
  <message>
   <source>No test set</source>
   <extracomment>tabs/holdout_bar</extracomment>
   <translation>Sin conjunto de prueba</translation>
  </message>
  <message>
   <source>Test on a random split</source>
   <extracomment>tabs/holdout_bar</extracomment>
   <translation>Prueba: partición aleatoria</translation>
  </message>
  <message>
   <source>Test by a column…</source>
   <extracomment>tabs/holdout_bar</extracomment>
   <translation>Probar según una columna…</translation>
  </message>
  <message>
   <source>Test on a file…</source>
   <extracomment>tabs/holdout_bar</extracomment>
   <translation>Prueba: un archivo…</translation>
  </message>
  <message>
   <source>The share of each class that is set aside, as a decimal or a fraction</source>
   <extracomment>tabs/holdout_bar</extracomment>
   <translation>La proporción de cada clase que se reserva, como decimal o fracción</translation>
  </message>
  <message>
   <source>Test share</source>
   <extracomment>tabs/holdout_bar</extracomment>
   <translation>Proporción de prueba</translation>
  </message>
  <message>
   <source>New split</source>
   <extracomment>tabs/holdout_bar</extracomment>
   <translation>Otra partición</translation>
  </message>
  <message>
   <source>Test rows: {count}</source>
   <extracomment>tabs/holdout_bar</extracomment>
   <translation>Filas de prueba: {count}</translation>
  </message>
  <message>
   <source>Seed: {seed}</source>
   <extracomment>tabs/holdout_bar</extracomment>
   <translation>Semilla: {seed}</translation>
  </message>
  <message>
   <source>Load a file…</source>
   <extracomment>tabs/items</extracomment>
   <translation>Cargar un archivo…</translation>
  </message>
  <message>
   <source>Send the item to the probe</source>
   <extracomment>tabs/items</extracomment>
   <translation>Enviar el caso a la sonda</translation>
  </message>
  <message>
   <source>Remove the selected items</source>
   <extracomment>tabs/items</extracomment>
   <translation>Quitar los casos seleccionados</translation>
  </message>
  <message>
   <source>Remove all items</source>
   <extracomment>tabs/items</extracomment>
   <translation>Quitar todos los casos</translation>
  </message>
  <message>
   <source>Save the answers as CSV…</source>
   <extracomment>tabs/items</extracomment>
   <translation>Guardar los resultados como CSV…</translation>
  </message>
  <message>
   <source>A cost is the expected cost of assigning that class.</source>
   <extracomment>tabs/items</extracomment>
   <translation>Cada costo es el costo esperado de asignar esa clase.</translation>
  </message>
  <message>
   <source>Type an item, load a file, or click above and paste cells.</source>
   <extracomment>tabs/items</extracomment>
   <translation>Escriba un caso, cargue un archivo, o haga clic arriba y pegue celdas.</translation>
  </message>
  <message>
   <source>Save the answers</source>
   <extracomment>tabs/items</extracomment>
   <translation>Guardar los resultados</translation>
  </message>
  <message>
   <source>Add a copy of this panel</source>
   <extracomment>tabs/panel_editor</extracomment>
   <translation>Añadir una copia de este panel</translation>
  </message>
  <message>
   <source>Remove this panel</source>
   <extracomment>tabs/panel_editor</extracomment>
   <translation>Quitar este panel</translation>
  </message>
  <message>
   <source>Columns</source>
   <extracomment>tabs/panel_editor</extracomment>
   <translation>Columnas</translation>
  </message>
  <message>
   <source>As in the scene</source>
   <extracomment>tabs/panel_editor</extracomment>
   <translation>Como en la escena</translation>
  </message>
  <message>
   <source>Cost or prior</source>
   <extracomment>tabs/panel_editor</extracomment>
   <translation>Costo o prob. a priori</translation>
  </message>
  <message>
   <source>Its value</source>
   <extracomment>tabs/panel_editor</extracomment>
   <translation>Valor</translation>
  </message>
  <message>
   <source>Drag the point to set the costs.</source>
   <extracomment>tabs/roc</extracomment>
   <translation>Arrastre el punto para fijar los costos.</translation>
  </message>
  <message>
   <source>This method ignores costs, so its point stays put.</source>
   <extracomment>tabs/roc</extracomment>
   <translation>Este método ignora los costos, así que su punto no se mueve.</translation>
  </message>
  <message>
   <source>{name} (far)</source>
   <extracomment>tabs/row_models</extracomment>
   <translation>{name} (lejano)</translation>
  </message>
  <message>
   <source>(incomplete)</source>
   <extracomment>tabs/row_models</extracomment>
   <translation>(incompleto)</translation>
  </message>
  <message>
   <source>Rename the item</source>
   <extracomment>tabs/row_models</extracomment>
   <translation>Renombrar el caso</translation>
  </message>
  <message>
   <source>Switch off to measure by Euclidean distance in place of Mahalanobis distance.</source>
   <extracomment>tabs/rule</extracomment>
   <translation>Desactívelo para medir con la distancia euclidiana en lugar de la de Mahalanobis.</translation>
  </message>
  <message>
   <source>Switch off to see the boundary for equal costs.</source>
   <extracomment>tabs/rule</extracomment>
   <translation>Desactívelo para ver la frontera con costos iguales.</translation>
  </message>
  <message>
   <source>Switch off to see the boundary for equal priors.</source>
   <extracomment>tabs/rule</extracomment>
   <translation>Desactívelo para ver la frontera con probabilidades a priori iguales.</translation>
  </message>
  <message>
   <source>Switch off to see the boundary without the penalty on the wider class.</source>
   <extracomment>tabs/rule</extracomment>
   <translation>Desactívelo para ver la frontera sin la penalización a la clase más dispersa.</translation>
  </message>
  <message>
   <source>Rule to explain</source>
   <extracomment>tabs/rule</extracomment>
   <translation>Regla que se explica</translation>
  </message>
  <message>
   <source>First class of the pair</source>
   <extracomment>tabs/rule</extracomment>
   <translation>Primera clase del par</translation>
  </message>
  <message>
   <source>Second class of the pair</source>
   <extracomment>tabs/rule</extracomment>
   <translation>Segunda clase del par</translation>
  </message>
  <message>
   <source>Copy as LaTeX</source>
   <extracomment>tabs/rule</extracomment>
   <translation>Copiar como LaTeX</translation>
  </message>
  <message>
   <source>The rule is on the clipboard, as LaTeX.</source>
   <extracomment>tabs/rule</extracomment>
   <translation>La regla está en el portapapeles, como LaTeX.</translation>
  </message>
  <message>
   <source>The rule with its numbers</source>
   <extracomment>tabs/rule</extracomment>
   <translation>La regla con sus números</translation>
  </message>
  <message>
   <source>Place the probe on the canvas to put an item's numbers in.</source>
   <extracomment>tabs/rule</extracomment>
   <translation>Coloque la sonda en el lienzo para ver los números de un caso.</translation>
  </message>
  <message>
   <source>Add to figure</source>
   <extracomment>tabs/rule</extracomment>
   <translation>Poner en la figura</translation>
  </message>
  <message>
   <source>Draw the boundaries of the resamples on the canvas too.</source>
   <extracomment>tabs/sampling</extracomment>
   <translation>Dibuja también en el lienzo las fronteras de las remuestras.</translation>
  </message>
  <message>
   <source>On the canvas</source>
   <extracomment>tabs/sampling</extracomment>
   <translation>En el lienzo</translation>
  </message>
  <message>
   <source>Click or drag on the curve to set the value.</source>
   <extracomment>tabs/sampling</extracomment>
   <translation>Haga clic o arrastre en la curva para fijar el valor.</translation>
  </message>
  <message>
   <source>Exercise…</source>
   <extracomment>tabs/solution</extracomment>
   <translation>Ejercicio…</translation>
  </message>
  <message>
   <source>Type the exercise's numbers</source>
   <extracomment>tabs/solution</extracomment>
   <translation>Escribir los números del ejercicio</translation>
  </message>
  <message>
   <source>Step by step</source>
   <extracomment>tabs/solution</extracomment>
   <translation>Paso a paso</translation>
  </message>
  <message>
   <source>Reveal one step at a time</source>
   <extracomment>tabs/solution</extracomment>
   <translation>Mostrar un paso a la vez</translation>
  </message>
  <message>
   <source>Hide the last step</source>
   <extracomment>tabs/solution</extracomment>
   <translation>Ocultar el último paso</translation>
  </message>
  <message>
   <source>Reveal the next step</source>
   <extracomment>tabs/solution</extracomment>
   <translation>Mostrar el paso siguiente</translation>
  </message>
  <message>
   <source>The solution as {format}…</source>
   <extracomment>tabs/solution</extracomment>
   <translation>La solución en {format}…</translation>
  </message>
  <message>
   <source>Export this figure</source>
   <extracomment>tabs/study_tab</extracomment>
   <translation>Exportar esta figura</translation>
  </message>
  <message>
   <source>Cancelled.</source>
   <extracomment>tabs/study_tab</extracomment>
   <translation>Cancelado.</translation>
  </message>
  <message>
   <source>Copy the whole table at full precision, for a spreadsheet</source>
   <extracomment>tabs/summary</extracomment>
   <translation>Copiar toda la tabla con precisión completa, para una hoja de cálculo</translation>
  </message>
  <message>
   <source>Save the changes to “{name}”?</source>
   <extracomment>widgets/message_boxes</extracomment>
   <translation>¿Guardar los cambios de «{name}»?</translation>
  </message>
  <message>
   <source>Unsaved changes</source>
   <extracomment>widgets/message_boxes</extracomment>
   <translation>Cambios sin guardar</translation>
  </message>
  <message>
   <source>Choose another name…</source>
   <extracomment>widgets/message_boxes</extracomment>
   <translation>Elegir otro nombre…</translation>
  </message>
  <message>
   <source>Replace</source>
   <extracomment>widgets/message_boxes</extracomment>
   <translation>Reemplazar</translation>
  </message>
  <message>
   <source>Replace the file?</source>
   <extracomment>widgets/message_boxes</extracomment>
   <translation>¿Reemplazar el archivo?</translation>
  </message>
  <message>
   <source>Progress</source>
   <extracomment>widgets/progress</extracomment>
   <translation>Progreso</translation>
  </message>
  <message>
   <source>Cancel</source>
   <extracomment>widgets/progress</extracomment>
   <translation>Cancelar</translation>
  </message>
  <message>
   <source>A rule is a partition</source>
   <extracomment>lessons/01-partition</extracomment>
   <translation>Una regla es una partición</translation>
  </message>
  <message>
   <source>To classify is to divide the space of measurements into one region for each class.</source>
   <extracomment>lessons/01-partition</extracomment>
   <translation>Clasificar es dividir el espacio de las mediciones en una región por clase.</translation>
  </message>
  <message>
   <source>Two populations, one sample</source>
   <extracomment>lessons/01-partition</extracomment>
   <translation>Dos poblaciones, una muestra</translation>
  </message>
  <message>
   <source>Two kinds of bird differ in wing and tail length. Each population has a mean, marked by a cross, and a spread, shown by its ellipses. In practice we see only a labelled sample, like these {n} simulated birds. The ECM panel scores a rule fitted to the points ({model}).</source>
   <extracomment>lessons/01-partition</extracomment>
   <translation>Dos especies de aves difieren en el largo del ala y de la cola. Cada población tiene una media, marcada con una cruz, y una dispersión, indicada por sus elipses. En la práctica solo vemos una muestra etiquetada, como estas {n} aves simuladas. El panel del ECM evalúa una regla ajustada a los puntos ({model}).</translation>
  </message>
  <message>
   <source>Press Draw again a few times. The birds change, but the populations stay.</source>
   <extracomment>lessons/01-partition</extracomment>
   <translation>Presione «Extraer otra» varias veces. Las aves cambian, pero las poblaciones no.</translation>
  </message>
  <message>
   <source>wing (mm)</source>
   <extracomment>lessons/01-partition</extracomment>
   <translation>ala (mm)</translation>
  </message>
  <message>
   <source>tail (mm)</source>
   <extracomment>lessons/01-partition</extracomment>
   <translation>cola (mm)</translation>
  </message>
  <message>
   <source>sparrow</source>
   <extracomment>lessons/01-partition</extracomment>
   <translation>gorrión</translation>
  </message>
  <message>
   <source>finch</source>
   <extracomment>lessons/01-partition</extracomment>
   <translation>pinzón</translation>
  </message>
  <message>
   <source>A new bird to allocate</source>
   <extracomment>lessons/01-partition</extracomment>
   <translation>Un ave nueva por clasificar</translation>
  </message>
  <message>
   <source>The ring, called the probe, is a new bird with no label. One simple rule gives it to the class whose sample mean is nearer. It is {ruler_1} mm from the sparrows' mean and {ruler_2} mm from the finches'. The rule in use ({model}) answers: {probe_class}.</source>
   <extracomment>lessons/01-partition</extracomment>
   <translation>El anillo, llamado sonda, es un ave nueva sin etiqueta. Una regla sencilla la asigna a la clase cuya media muestral está más cerca. Está a {ruler_1} mm de la media de los gorriones y a {ruler_2} mm de la de los pinzones. La regla en uso ({model}) responde: {probe_class}.</translation>
  </message>
  <message>
   <source>Drag the probe about, and find places where its colour changes.</source>
   <extracomment>lessons/01-partition</extracomment>
   <translation>Arrastre la sonda y busque los lugares donde cambia de color.</translation>
  </message>
  <message>
   <source>Every answer at once</source>
   <extracomment>lessons/01-partition</extracomment>
   <translation>Todas las respuestas a la vez</translation>
  </message>
  <message>
   <source>Colour each place by the answer that the rule gives there. The plane falls into two regions, R₁ for sparrows and R₂ for finches, with no gap and no overlap. That partition is the rule. Ringed birds lie in the other class's region.</source>
   <extracomment>lessons/01-partition</extracomment>
   <translation>Coloreemos cada lugar según la respuesta que da allí la regla. El plano queda dividido en dos regiones, R₁ para los gorriones y R₂ para los pinzones, sin huecos ni superposición. Esa partición es la regla. Las aves marcadas con un círculo están en la región de la otra clase.</translation>
  </message>
  <message>
   <source>Choose another method. The birds are the same, but the partition is not.</source>
   <extracomment>lessons/01-partition</extracomment>
   <translation>Elija otro método. Las aves son las mismas, pero la partición no.</translation>
  </message>
  <message>
   <source>Any partition is a rule</source>
   <extracomment>lessons/01-partition</extracomment>
   <translation>Toda partición es una regla</translation>
  </message>
  <message>
   <source>Regions painted by hand are a rule too. This one starts by calling every bird a sparrow, and is now wrong with probability {by_hand_error}. The populations overlap, so even the best partition is wrong with probability {least_error}. The next lessons find it.</source>
   <extracomment>lessons/01-partition</extracomment>
   <translation>Unas regiones pintadas a mano también son una regla. Esta empieza llamando gorrión a toda ave, y ahora se equivoca con probabilidad {by_hand_error}. Las poblaciones se superponen, así que hasta la mejor partición se equivoca con probabilidad {least_error}. Las próximas lecciones la encuentran.</translation>
  </message>
  <message>
   <source>Pick finch and paint its region. How low can you get the error rate?</source>
   <extracomment>lessons/01-partition</extracomment>
   <translation>Elija «pinzón» y pinte su región. ¿Hasta dónde puede bajar la tasa de error?</translation>
  </message>
  <message>
   <source>The sparrows' mean is (76, 56) and the finches' is (83, 61). A new bird has a wing of 77 mm and a tail of 63 mm. To which class does the nearest mean assign it?</source>
   <extracomment>lessons/01-partition</extracomment>
   <translation>La media de los gorriones es (76; 56) y la de los pinzones es (83; 61). Un ave nueva tiene un ala de 77 mm y una cola de 63 mm. ¿A qué clase la asigna la regla de la media más cercana?</translation>
  </message>
  <message>
   <source>Use both features: add the squared differences from each mean.</source>
   <extracomment>lessons/01-partition</extracomment>
   <translation>Use las dos variables: sume los cuadrados de las diferencias respecto a cada media.</translation>
  </message>
  <message>
   <source>The squared distances are 1 + 49 = 50 to the sparrows and 36 + 4 = 40 to the finches. The wing alone would have misled you.</source>
   <extracomment>lessons/01-partition</extracomment>
   <translation>Las distancias al cuadrado son 1 + 49 = 50 a los gorriones y 36 + 4 = 40 a los pinzones. El ala, por sí sola, habría engañado.</translation>
  </message>
  <message>
   <source>Statistical distance</source>
   <extracomment>lessons/02-statistical-distance</extracomment>
   <translation>Distancia estadística</translation>
  </message>
  <message>
   <source>A ruler ignores how a class spreads; the Mahalanobis distance counts in standard deviations.</source>
   <extracomment>lessons/02-statistical-distance</extracomment>
   <translation>La distancia euclidiana ignora la dispersión de una clase; la de Mahalanobis cuenta en desviaciones estándar.</translation>
  </message>
  <message>
   <source>Nearer by which measure?</source>
   <extracomment>lessons/02-statistical-distance</extracomment>
   <translation>¿Más cerca según qué medida?</translation>
  </message>
  <message>
   <source>By ruler, the probe is {ruler_1} from the mean of A and {ruler_2} from that of B. But these simulated classes spread mostly along one slant, where a long step is nothing unusual. The Mahalanobis distance d allows for that: it is {mahalanobis_1} from A and {mahalanobis_2} from B.</source>
   <extracomment>lessons/02-statistical-distance</extracomment>
   <translation>En distancia euclidiana, la sonda está a {ruler_1} de la media de A y a {ruler_2} de la de B. Pero estas clases simuladas se dispersan sobre todo en una dirección oblicua, en la que un paso largo no es nada raro. La distancia de Mahalanobis d lo tiene en cuenta: es {mahalanobis_1} hasta A y {mahalanobis_2} hasta B.</translation>
  </message>
  <message>
   <source>Put the probe on A's mean. Step away along the slant, and then across it: d grows much faster across.</source>
   <extracomment>lessons/02-statistical-distance</extracomment>
   <translation>Ponga la sonda en la media de A. Aléjela a lo largo de la dirección oblicua y luego en perpendicular: así d crece mucho más rápido.</translation>
  </message>
  <message>
   <source>The axes are principal components</source>
   <extracomment>lessons/02-statistical-distance</extracomment>
   <translation>Los ejes son componentes principales</translation>
  </message>
  <message>
   <source>Places at the same d form an ellipse:
d² = (x − μ)ᵀΣ⁻¹(x − μ)
Its axes are the principal components: the eigenvectors of Σ. For A, the standard deviations along them are {long_axis} and {short_axis}. Measure along each axis in its own standard deviation, and d is ordinary distance.</source>
   <extracomment>lessons/02-statistical-distance</extracomment>
   <translation>Los lugares con igual d forman una elipse:
d² = (x − μ)ᵀΣ⁻¹(x − μ)
Sus ejes son las componentes principales: los vectores propios de Σ. Para A, las desviaciones estándar en esos ejes son {long_axis} y {short_axis}. Si cada eje se mide en su propia desviación estándar, d es la distancia ordinaria.</translation>
  </message>
  <message>
   <source>The squares mark the ends of the axes. Drag one to turn and stretch A's ellipse. When it is a circle, d is just a rescaled ruler.</source>
   <extracomment>lessons/02-statistical-distance</extracomment>
   <translation>Los cuadrados marcan los extremos de los ejes. Arrastre uno para girar y estirar la elipse de A. Cuando es una circunferencia, d es solo la distancia euclidiana a otra escala.</translation>
  </message>
  <message>
   <source>The ruler's partition</source>
   <extracomment>lessons/02-statistical-distance</extracomment>
   <translation>La partición euclidiana</translation>
  </message>
  <message>
   <source>Assigning each item to the nearest mean cuts straight across the gap between the means, whatever the shape of the classes. It slices off the end of each cloud. The rule shown ({model}) is wrong with probability {true_error}.</source>
   <extracomment>lessons/02-statistical-distance</extracomment>
   <translation>Asignar cada caso a la media más cercana corta en perpendicular el segmento entre las medias, sea cual sea la forma de las clases. Así recorta un extremo de cada nube. La regla mostrada ({model}) se equivoca con probabilidad {true_error}.</translation>
  </message>
  <message>
   <source>Choose the least Mahalanobis distance as the method, and watch the ringed mistakes.</source>
   <extracomment>lessons/02-statistical-distance</extracomment>
   <translation>Elija el método «Mínima distancia de Mahalanobis» y observe los errores marcados con un círculo.</translation>
  </message>
  <message>
   <source>The statistical partition</source>
   <extracomment>lessons/02-statistical-distance</extracomment>
   <translation>La partición estadística</translation>
  </message>
  <message>
   <source>Assigning each item to the class with the least d lays the boundary along the clouds. Each class's mean and covariance are estimated from the sample. The rule shown ({model}) is wrong with probability {true_error}, where the best possible is {least_error}.</source>
   <extracomment>lessons/02-statistical-distance</extracomment>
   <translation>Asignar cada caso a la clase de menor d alinea la frontera con las nubes. La media y la covarianza de cada clase se estiman con la muestra. La regla mostrada ({model}) se equivoca con probabilidad {true_error}, y la mínima posible es {least_error}.</translation>
  </message>
  <message>
   <source>Draw again with a sample size of 20. Poorly estimated ellipses give a poorer boundary.</source>
   <extracomment>lessons/02-statistical-distance</extracomment>
   <translation>Extraiga otra muestra, de tamaño 20. Unas elipses mal estimadas dan una frontera peor.</translation>
  </message>
  <message>
   <source>Class A has mean (0, 0), both variances 2 and covariance 1. What is the squared Mahalanobis distance d² from its mean to the probe at (2, −1)?</source>
   <extracomment>lessons/02-statistical-distance</extracomment>
   <translation>La clase A tiene media (0; 0), ambas varianzas iguales a 2 y covarianza 1. ¿Cuál es la distancia de Mahalanobis al cuadrado, d², de su media a la sonda en (2; −1)?</translation>
  </message>
  <message>
   <source>Σ⁻¹ has 2/3 on its diagonal and −1/3 off it.</source>
   <extracomment>lessons/02-statistical-distance</extracomment>
   <translation>Σ⁻¹ tiene 2/3 en la diagonal y −1/3 fuera de ella.</translation>
  </message>
  <message>
   <source>d² = (2·4 + 2·2 + 2·1)/3 = 14/3. The step goes across the slant, so the covariance makes it longer.</source>
   <extracomment>lessons/02-statistical-distance</extracomment>
   <translation>d² = (2·4 + 2·2 + 2·1)/3 = 14/3. El desplazamiento cruza la inclinación de la nube, y por eso la covarianza lo alarga.</translation>
  </message>
  <message>
   <source>Distance or density?</source>
   <extracomment>lessons/03-distance-or-density</extracomment>
   <translation>¿Distancia o densidad?</translation>
  </message>
  <message>
   <source>Comparing densities is comparing distances only when the classes are normal.</source>
   <extracomment>lessons/03-distance-or-density</extracomment>
   <translation>Comparar densidades equivale a comparar distancias solo si las clases son normales.</translation>
  </message>
  <message>
   <source>Normal classes: a constant apart</source>
   <extracomment>lessons/03-distance-or-density</extracomment>
   <translation>Clases normales: solo falta una constante</translation>
  </message>
  <message>
   <source>A better question than “which is nearer?” is “which density is higher here?”. For normal classes the two are close kin: f₁ ≥ f₂ just where
d₁² ≤ d₂² + log(|Σ₂|/|Σ₁|)
For these simulated classes the constant is {covariance_term}. The dash-dotted boundary leaves it out.</source>
   <extracomment>lessons/03-distance-or-density</extracomment>
   <translation>Mejor que «¿cuál está más cerca?» es preguntar «¿qué densidad es mayor aquí?». Con clases normales, ambas preguntas son casi la misma: f₁ ≥ f₂ justo donde
d₁² ≤ d₂² + log(|Σ₂|/|Σ₁|)
Para estas clases simuladas, la constante es {covariance_term}. La frontera de puntos y rayas la omite.</translation>
  </message>
  <message>
   <source>Drag B's squares until its ellipse is about as large as A's. The constant nears 0, and the two boundaries meet.</source>
   <extracomment>lessons/03-distance-or-density</extracomment>
   <translation>Arrastre los cuadrados de B hasta que su elipse sea más o menos tan grande como la de A. La constante se acerca a 0 y las dos fronteras se juntan.</translation>
  </message>
  <message>
   <source>Skewed classes</source>
   <extracomment>lessons/03-distance-or-density</extracomment>
   <translation>Clases asimétricas</translation>
  </message>
  <message>
   <source>A distance knows only a mean and a spread, so it cannot see that these densities rise steeply on the left and trail off to the right. The solid cut ({model}) has an expected cost of misclassification, or ECM, of {true}. The dashed cut, where the densities cross, costs {bayes}.</source>
   <extracomment>lessons/03-distance-or-density</extracomment>
   <translation>Una distancia solo conoce una media y una dispersión, así que no ve que estas densidades suben bruscamente a la izquierda y tienen una cola larga a la derecha. El corte continuo ({model}) tiene un costo esperado de clasificación errónea, o ECM, de {true}. El corte discontinuo, donde se cruzan las densidades, cuesta {bayes}.</translation>
  </message>
  <message>
   <source>Choose QDA, which adds the constant to the distances. It still costs much more than the dashed cut.</source>
   <extracomment>lessons/03-distance-or-density</extracomment>
   <translation>Elija QDA, que suma la constante a las distancias. Aun así cuesta mucho más que el corte discontinuo.</translation>
  </message>
  <message>
   <source>A class with two humps</source>
   <extracomment>lessons/03-distance-or-density</extracomment>
   <translation>Una clase con dos modas</translation>
  </message>
  <message>
   <source>A has two humps, and its mean falls in the gap between them, where B lives. Distance from that mean says little about where A's items are. The solid boundary ({model}) costs {true}; the dashed one, from the density ratio, costs {bayes}.</source>
   <extracomment>lessons/03-distance-or-density</extracomment>
   <translation>A tiene dos modas, y su media cae en el hueco entre ellas, donde está B. La distancia a esa media dice poco sobre dónde están los casos de A. La frontera continua ({model}) cuesta {true}; la discontinua, de la razón de densidades, cuesta {bayes}.</translation>
  </message>
  <message>
   <source>Try QDA, and then the kernel density estimate, which can follow both humps.</source>
   <extracomment>lessons/03-distance-or-density</extracomment>
   <translation>Pruebe QDA y luego la estimación de densidad por núcleos, que puede seguir ambas modas.</translation>
  </message>
  <message>
   <source>Two normal classes have equal costs and priors, with Σ₁ = I for A and Σ₂ = 9I for B. At the probe, d² is 4 from A and 1 from B. Which class does the best rule assign?</source>
   <extracomment>lessons/03-distance-or-density</extracomment>
   <translation>Dos clases normales tienen costos y probabilidades a priori iguales, con Σ₁ = I para A y Σ₂ = 9I para B. En la sonda, d² es 4 respecto a A y 1 respecto a B. ¿Qué clase asigna la mejor regla?</translation>
  </message>
  <message>
   <source>Compare d₁² with d₂² + log(|Σ₂|/|Σ₁|). There are two features.</source>
   <extracomment>lessons/03-distance-or-density</extracomment>
   <translation>Compare d₁² con d₂² + log(|Σ₂|/|Σ₁|). Hay dos variables.</translation>
  </message>
  <message>
   <source>|Σ₂| = 81, and 4 is less than 1 + log 81 ≈ 5.39. B is nearer, but its density is spread so thinly that A's is higher.</source>
   <extracomment>lessons/03-distance-or-density</extracomment>
   <translation>|Σ₂| = 81, y 4 es menor que 1 + log 81 ≈ 5,39. B está más cerca, pero su densidad está tan dispersa que la de A es mayor.</translation>
  </message>
  <message>
   <source>Two kinds of error</source>
   <extracomment>lessons/04-two-errors</extracomment>
   <translation>Dos tipos de error</translation>
  </message>
  <message>
   <source>Moving a cut trades one kind of mistake for the other.</source>
   <extracomment>lessons/04-two-errors</extracomment>
   <translation>Al mover un corte se cambia un tipo de error por el otro.</translation>
  </message>
  <message>
   <source>Two shaded areas</source>
   <extracomment>lessons/04-two-errors</extracomment>
   <translation>Dos áreas sombreadas</translation>
  </message>
  <message>
   <source>A simulated factory rejects every part that vibrates more than the cut. A sound part (class 1) is rejected with probability P(2|1) = {missed_1}. A faulty one (class 2) is passed with probability P(1|2) = {missed_2}. Each error is an area under its own class's density.</source>
   <extracomment>lessons/04-two-errors</extracomment>
   <translation>Una fábrica simulada rechaza toda pieza cuya vibración supera el corte. Una pieza buena (clase 1) se rechaza con probabilidad P(2|1) = {missed_1}. Una defectuosa (clase 2) se acepta con probabilidad P(1|2) = {missed_2}. Cada error es un área bajo la densidad de su clase.</translation>
  </message>
  <message>
   <source>Drag the cut by its diamond. One area shrinks only as the other grows.</source>
   <extracomment>lessons/04-two-errors</extracomment>
   <translation>Arrastre el corte por su rombo. Un área solo disminuye si la otra crece.</translation>
  </message>
  <message>
   <source>vibration</source>
   <extracomment>lessons/04-two-errors</extracomment>
   <translation>vibración</translation>
  </message>
  <message>
   <source>sound</source>
   <extracomment>lessons/04-two-errors</extracomment>
   <translation>buena</translation>
  </message>
  <message>
   <source>faulty</source>
   <extracomment>lessons/04-two-errors</extracomment>
   <translation>defectuosa</translation>
  </message>
  <message>
   <source>The price of caution</source>
   <extracomment>lessons/04-two-errors</extracomment>
   <translation>El precio de la cautela</translation>
  </message>
  <message>
   <source>Either error can be made as small as you like, at the other's expense. With this cut, a faulty part is passed with probability {missed_2}, and a sound one is rejected with probability {missed_1}. No move of the cut reduces both: that takes classes that overlap less.</source>
   <extracomment>lessons/04-two-errors</extracomment>
   <translation>Cada error puede hacerse tan pequeño como se quiera, a expensas del otro. Con este corte, una pieza defectuosa se acepta con probabilidad {missed_2}, y una buena se rechaza con probabilidad {missed_1}. Mover el corte nunca reduce ambos: para eso, las clases tendrían que superponerse menos.</translation>
  </message>
  <message>
   <source>Drag the cross of the faulty class to the right, then find a cut that makes both areas small.</source>
   <extracomment>lessons/04-two-errors</extracomment>
   <translation>Arrastre hacia la derecha la cruz de la clase defectuosa y busque un corte que haga pequeñas ambas áreas.</translation>
  </message>
  <message>
   <source>One number for both</source>
   <extracomment>lessons/04-two-errors</extracomment>
   <translation>Un solo número para ambos</translation>
  </message>
  <message>
   <source>Weigh each error by its class's prior p and by its cost c, and add:
c(2|1)·p₁·P(2|1) + c(1|2)·p₂·P(1|2)
This expected cost of misclassification, the ECM, is now {by_hand}. The least that any cut can cost is {bayes}. With equal costs and priors, that best cut is where the densities cross.</source>
   <extracomment>lessons/04-two-errors</extracomment>
   <translation>Pondere cada error por la probabilidad a priori p de su clase y por su costo c, y sume:
c(2|1)·p₁·P(2|1) + c(1|2)·p₂·P(1|2)
Este costo esperado de clasificación errónea, el ECM, es ahora {by_hand}. Lo mínimo que puede costar un corte es {bayes}. Con costos y probabilidades a priori iguales, ese corte óptimo está donde se cruzan las densidades.</translation>
  </message>
  <message>
   <source>Drag the cut in the lower plot to the bottom of the ECM curve, and see where it lands above.</source>
   <extracomment>lessons/04-two-errors</extracomment>
   <translation>En el gráfico inferior, arrastre el corte hasta el mínimo de la curva del ECM y vea dónde queda arriba.</translation>
  </message>
  <message>
   <source>Sound parts vibrate with mean 4 and faulty ones with mean 6, both normally with standard deviation 1. Parts over 5.5 are rejected. What is the probability that a faulty part is passed?</source>
   <extracomment>lessons/04-two-errors</extracomment>
   <translation>La vibración de las piezas buenas tiene media 4 y la de las defectuosas, media 6, ambas normales con desviación estándar 1. Se rechazan las piezas por encima de 5,5. ¿Cuál es la probabilidad de que se acepte una pieza defectuosa?</translation>
  </message>
  <message>
   <source>It is the area under the faulty parts' density to the left of the cut. Standardise the cut with their mean.</source>
   <extracomment>lessons/04-two-errors</extracomment>
   <translation>Es el área bajo la densidad de las piezas defectuosas, a la izquierda del corte. Estandarice el corte con su media.</translation>
  </message>
  <message>
   <source>P(1|2) = Φ((5.5 − 6)/1) = Φ(−0.5). No prior enters, since the part is known to be faulty.</source>
   <extracomment>lessons/04-two-errors</extracomment>
   <translation>P(1|2) = Φ((5,5 − 6)/1) = Φ(−0,5). No interviene ninguna probabilidad a priori, pues se sabe que la pieza es defectuosa.</translation>
  </message>
  <message>
   <source>Unequal costs</source>
   <extracomment>lessons/05-unequal-costs</extracomment>
   <translation>Costos desiguales</translation>
  </message>
  <message>
   <source>The boundary backs away from the dear mistake: more errors, at a lower cost.</source>
   <extracomment>lessons/05-unequal-costs</extracomment>
   <translation>La frontera se desplaza para evitar el error costoso: más errores, a menor costo.</translation>
  </message>
  <message>
   <source>Credit risk</source>
   <extracomment>lessons/05-unequal-costs</extracomment>
   <translation>Riesgo de crédito</translation>
  </message>
  <message>
   <source>A simulated bank loses far more by lending to someone who defaults than by refusing someone who repays. The dotted boundary treats the two mistakes alike. The dashed one heeds the costs: it enlarges the region of the class that is dearer to miss.</source>
   <extracomment>lessons/05-unequal-costs</extracomment>
   <translation>Un banco simulado pierde mucho más si presta a quien no paga que si rechaza a quien sí paga. La frontera punteada trata igual ambos errores. La discontinua atiende a los costos: amplía la región de la clase que más cuesta pasar por alto.</translation>
  </message>
  <message>
   <source>Slide the cost ratio down to 1 and up to 100. The classes stay still; only the boundary moves.</source>
   <extracomment>lessons/05-unequal-costs</extracomment>
   <translation>Baje la razón de costos a 1 y súbala a 100. Las clases quedan quietas; solo se mueve la frontera.</translation>
  </message>
  <message>
   <source>debt (% of income)</source>
   <extracomment>lessons/05-unequal-costs</extracomment>
   <translation>deuda (% del ingreso)</translation>
  </message>
  <message>
   <source>savings (% of income)</source>
   <extracomment>lessons/05-unequal-costs</extracomment>
   <translation>ahorro (% del ingreso)</translation>
  </message>
  <message>
   <source>defaulter</source>
   <extracomment>lessons/05-unequal-costs</extracomment>
   <translation>moroso</translation>
  </message>
  <message>
   <source>good payer</source>
   <extracomment>lessons/05-unequal-costs</extracomment>
   <translation>solvente</translation>
  </message>
  <message>
   <source>More errors, less cost</source>
   <extracomment>lessons/05-unequal-costs</extracomment>
   <translation>Más errores, menos costo</translation>
  </message>
  <message>
   <source>The old, dotted boundary follows the pale band where both classes are equally likely. It is wrong with probability {old_boundary_error}, and the new one with probability {bayes_error}. Yet at the present prices the old one has an ECM of {old_boundary}, and the new one of {bayes}. Many cheap mistakes replace a few dear ones.</source>
   <extracomment>lessons/05-unequal-costs</extracomment>
   <translation>La frontera anterior, punteada, sigue la franja pálida donde ambas clases son igual de probables. Se equivoca con probabilidad {old_boundary_error}, y la nueva, con probabilidad {bayes_error}. Pero con los costos actuales, la anterior tiene un ECM de {old_boundary}, y la nueva, de {bayes}. Muchos errores baratos sustituyen a unos pocos caros.</translation>
  </message>
  <message>
   <source>Raise the ratio to 20. The error rate climbs, and so does the saving over the old boundary.</source>
   <extracomment>lessons/05-unequal-costs</extracomment>
   <translation>Suba la razón a 20. La tasa de error crece, y también el ahorro respecto a la frontera anterior.</translation>
  </message>
  <message>
   <source>Head-injury triage</source>
   <extracomment>lessons/05-unequal-costs</extracomment>
   <translation>Triaje de traumatismos craneales</translation>
  </message>
  <message>
   <source>A simulated score decides who gets a brain scan. A missed bleed is far worse than a needless scan, so the cut moves deep into the harmless cases. A bleed is missed with probability {missed_1}, and a harmless case is scanned with probability {missed_2}. The ECM is {bayes}, against {old_boundary} at the dotted cut.</source>
   <extracomment>lessons/05-unequal-costs</extracomment>
   <translation>Una puntuación simulada decide a quién se le hace una tomografía. No detectar una hemorragia es mucho peor que una tomografía innecesaria, así que el corte se adentra en los casos leves. Una hemorragia se pasa por alto con probabilidad {missed_1}, y un caso leve se examina con probabilidad {missed_2}. El ECM es {bayes}, frente a {old_boundary} en el corte punteado.</translation>
  </message>
  <message>
   <source>Slide the cost ratio to 100. What share of the harmless cases is now scanned?</source>
   <extracomment>lessons/05-unequal-costs</extracomment>
   <translation>Lleve la razón de costos a 100. ¿Qué proporción de los casos leves se examina ahora?</translation>
  </message>
  <message>
   <source>risk score</source>
   <extracomment>lessons/05-unequal-costs</extracomment>
   <translation>puntuación de riesgo</translation>
  </message>
  <message>
   <source>bleed</source>
   <extracomment>lessons/05-unequal-costs</extracomment>
   <translation>hemorragia</translation>
  </message>
  <message>
   <source>harmless</source>
   <extracomment>lessons/05-unequal-costs</extracomment>
   <translation>leve</translation>
  </message>
  <message>
   <source>Likelier is not cheaper</source>
   <extracomment>lessons/05-unequal-costs</extracomment>
   <translation>Más probable no es más barato</translation>
  </message>
  <message>
   <source>The probe is one patient, who has a bleed with probability {posterior_1}. The expected cost is {probe_cost_2} for sending the patient home, and {probe_cost_1} for a scan. The cheaper action wins, even when the other class is likelier. The rule assigns: {probe_class}.</source>
   <extracomment>lessons/05-unequal-costs</extracomment>
   <translation>La sonda es un paciente, que tiene una hemorragia con probabilidad {posterior_1}. El costo esperado de enviarlo a casa es {probe_cost_2}, y el de hacerle la tomografía, {probe_cost_1}. Gana la acción menos costosa, aunque la otra clase sea más probable. La regla asigna: {probe_class}.</translation>
  </message>
  <message>
   <source>Drag the probe onto the cut. There the two expected costs are equal.</source>
   <extracomment>lessons/05-unequal-costs</extracomment>
   <translation>Arrastre la sonda hasta el corte. Allí los dos costos esperados son iguales.</translation>
  </message>
  <message>
   <source>A bleed (class 1) has the prior 0.2. Missing one costs 10, and a needless scan costs 1. The best rule scans where f₁/f₂ is at least a threshold. What is that threshold?</source>
   <extracomment>lessons/05-unequal-costs</extracomment>
   <translation>Una hemorragia (clase 1) tiene probabilidad a priori 0,2. No detectarla cuesta 10, y un examen innecesario cuesta 1. La mejor regla pide el examen donde f₁/f₂ es mayor o igual que un umbral. ¿Cuál es ese umbral?</translation>
  </message>
  <message>
   <source>Scan where c(2|1)·p₁·f₁ ≥ c(1|2)·p₂·f₂, and solve for f₁/f₂.</source>
   <extracomment>lessons/05-unequal-costs</extracomment>
   <translation>Pida el examen donde c(2|1)·p₁·f₁ ≥ c(1|2)·p₂·f₂, y despeje f₁/f₂.</translation>
  </message>
  <message>
   <source>The threshold is (1/10)·(0.8/0.2). It is under 1, so even some scores that are more typical of harmless cases get a scan.</source>
   <extracomment>lessons/05-unequal-costs</extracomment>
   <translation>El umbral es (1/10)·(0,8/0,2). Como es menor que 1, incluso algunas puntuaciones más típicas de casos leves llevan al examen.</translation>
  </message>
  <message>
   <source>A rare class</source>
   <extracomment>lessons/06-rare-class</extracomment>
   <translation>Una clase rara</translation>
  </message>
  <message>
   <source>The priors push the boundary towards the rare class, and a low error rate can mislead.</source>
   <extracomment>lessons/06-rare-class</extracomment>
   <translation>Las probabilidades a priori empujan la frontera hacia la clase rara, y una tasa de error baja puede engañar.</translation>
  </message>
  <message>
   <source>One in a hundred</source>
   <extracomment>lessons/06-rare-class</extracomment>
   <translation>Uno de cada cien</translation>
  </message>
  <message>
   <source>The prior is a class's share of the population, before anything is measured. Here the priors are {prior_1} and {prior_2}. When one class is rare, strays of the common class outnumber it well past halfway, so the dashed best boundary is not in the middle. The ECM panel scores the solid one ({model}), fitted to these {n} simulated items.</source>
   <extracomment>lessons/06-rare-class</extracomment>
   <translation>La probabilidad a priori es la proporción de una clase en la población, antes de medir nada. Aquí valen {prior_1} y {prior_2}. Cuando una clase es rara, los casos extremos de la común la superan en número hasta bien pasado el punto medio, así que la mejor frontera, discontinua, no está en la mitad. El panel del ECM evalúa la continua ({model}), ajustada a estos {n} casos simulados.</translation>
  </message>
  <message>
   <source>Press Draw again, and count each class halfway between the two crosses.</source>
   <extracomment>lessons/06-rare-class</extracomment>
   <translation>Presione «Extraer otra» y cuente los casos de cada clase a medio camino entre las dos cruces.</translation>
  </message>
  <message>
   <source>common</source>
   <extracomment>lessons/06-rare-class</extracomment>
   <translation>común</translation>
  </message>
  <message>
   <source>rare</source>
   <extracomment>lessons/06-rare-class</extracomment>
   <translation>rara</translation>
  </message>
  <message>
   <source>The point midway</source>
   <extracomment>lessons/06-rare-class</extracomment>
   <translation>El punto medio</translation>
  </message>
  <message>
   <source>Midway between the means the two densities are equal, so the measurements favour neither class and the priors decide. At the probe, f₁/f₂ is {probe_ratio} and the posterior probability of the common class is {posterior_1}. The rule assigns: {probe_class}.</source>
   <extracomment>lessons/06-rare-class</extracomment>
   <translation>A medio camino entre las medias, las dos densidades son iguales: las mediciones no favorecen a ninguna clase y deciden las probabilidades a priori. En la sonda, f₁/f₂ es {probe_ratio} y la probabilidad a posteriori de la clase común es {posterior_1}. La regla asigna: {probe_class}.</translation>
  </message>
  <message>
   <source>Drag the probe onto the mean of the rare class. Even there the common class wins. Then make the priors equal.</source>
   <extracomment>lessons/06-rare-class</extracomment>
   <translation>Arrastre la sonda hasta la media de la clase rara. Incluso allí gana la común. Luego iguale las probabilidades a priori.</translation>
  </message>
  <message>
   <source>A low error rate can mislead</source>
   <extracomment>lessons/06-rare-class</extracomment>
   <translation>Una tasa de error baja puede engañar</translation>
  </message>
  <message>
   <source>When each mistake costs 1, the ECM is the error rate. The best rule's ECM is {bayes}, but always naming the one cheapest class, without measuring anything, gives {ignoring_x}. A small figure can hide a large failure: the best rule misses a rare item with probability {missed_2}.</source>
   <extracomment>lessons/06-rare-class</extracomment>
   <translation>Si cada error cuesta 1, el ECM es la tasa de error. El ECM de la mejor regla es {bayes}, pero elegir siempre la clase menos costosa, sin medir nada, da {ignoring_x}. Una cifra pequeña puede ocultar un gran fracaso: la mejor regla pasa por alto un caso de la clase rara con probabilidad {missed_2}.</translation>
  </message>
  <message>
   <source>Raise the prior of the rare class to 0.2. The error rate goes up, though far fewer of its items are missed.</source>
   <extracomment>lessons/06-rare-class</extracomment>
   <translation>Suba a 1/5 la probabilidad a priori de la clase rara. La tasa de error aumenta, aunque se pasan por alto muchos menos de sus casos.</translation>
  </message>
  <message>
   <source>The rare class has the prior 0.01. At the probe its density is 20 times that of the common class. What is the posterior probability of the rare class?</source>
   <extracomment>lessons/06-rare-class</extracomment>
   <translation>La clase rara tiene probabilidad a priori 0,01. En la sonda, su densidad es 20 veces la de la clase común. ¿Cuál es la probabilidad a posteriori de la clase rara?</translation>
  </message>
  <message>
   <source>Multiply each density by its prior, and divide the rare class's product by the sum of both.</source>
   <extracomment>lessons/06-rare-class</extracomment>
   <translation>Multiplique cada densidad por su probabilidad a priori, y divida el producto de la clase rara entre la suma de ambos.</translation>
  </message>
  <message>
   <source>It is 0.01·20/(0.01·20 + 0.99·1). Even such strong evidence leaves the common class far likelier.</source>
   <extracomment>lessons/06-rare-class</extracomment>
   <translation>Es 0,01·20/(0,01·20 + 0,99·1). Aun con una evidencia tan fuerte, la clase común sigue siendo mucho más probable.</translation>
  </message>
  <message>
   <source>Costs and priors together</source>
   <extracomment>lessons/07-costs-and-priors</extracomment>
   <translation>Costos y probabilidades a priori</translation>
  </message>
  <message>
   <source>Costs and priors enter the best rule through a single threshold on the density ratio.</source>
   <extracomment>lessons/07-costs-and-priors</extracomment>
   <translation>Los costos y las probabilidades a priori entran en la mejor regla mediante un único umbral para la razón de densidades.</translation>
  </message>
  <message>
   <source>Rare, but dear to miss</source>
   <extracomment>lessons/07-costs-and-priors</extracomment>
   <translation>Raro, pero caro si se escapa</translation>
  </message>
  <message>
   <source>Among simulated card payments, fraud has the prior p₁ = {prior_1}, and missing it costs {cost_ratio} times as much as a false alarm. Each curve is a density times its prior and the cost of missing it. The best rule takes the higher curve, so it cuts where they cross.</source>
   <extracomment>lessons/07-costs-and-priors</extracomment>
   <translation>Entre unos pagos con tarjeta simulados, el fraude tiene probabilidad a priori p₁ = {prior_1}, y no detectarlo cuesta {cost_ratio} veces lo que una falsa alarma. Cada curva es una densidad por su probabilidad a priori y por el costo de no detectar esa clase. La mejor regla elige la curva más alta, así que corta donde se cruzan.</translation>
  </message>
  <message>
   <source>Slide the cost ratio to 1, and the fraud curve all but vanishes. Then raise its prior to bring it back.</source>
   <extracomment>lessons/07-costs-and-priors</extracomment>
   <translation>Lleve la razón de costos a 1, y la curva del fraude casi desaparece. Luego suba su probabilidad a priori para recuperarla.</translation>
  </message>
  <message>
   <source>fraud</source>
   <extracomment>lessons/07-costs-and-priors</extracomment>
   <translation>fraude</translation>
  </message>
  <message>
   <source>honest</source>
   <extracomment>lessons/07-costs-and-priors</extracomment>
   <translation>legítimo</translation>
  </message>
  <message>
   <source>One threshold</source>
   <extracomment>lessons/07-costs-and-priors</extracomment>
   <translation>Un solo umbral</translation>
  </message>
  <message>
   <source>Divide both curves by the weight of the first, and the rule compares f₁ with {threshold}·f₂. That threshold is the inverse of the cost ratio, c(1|2)/c(2|1) = {cost_factor}, times p₂/p₁ = {prior_factor}. At the probe, f₁/f₂ is {probe_ratio}, so the rule assigns: {probe_class}.</source>
   <extracomment>lessons/07-costs-and-priors</extracomment>
   <translation>Al dividir ambas curvas por el peso de la primera, la regla compara f₁ con {threshold}·f₂. Ese umbral es el inverso de la razón de costos, c(1|2)/c(2|1) = {cost_factor}, por p₂/p₁ = {prior_factor}. En la sonda, f₁/f₂ es {probe_ratio}, así que la regla asigna: {probe_class}.</translation>
  </message>
  <message>
   <source>Drag the probe to the right until the density ratio passes the threshold.</source>
   <extracomment>lessons/07-costs-and-priors</extracomment>
   <translation>Arrastre la sonda hacia la derecha hasta que la razón de densidades supere el umbral.</translation>
  </message>
  <message>
   <source>Only the product matters</source>
   <extracomment>lessons/07-costs-and-priors</extracomment>
   <translation>Solo importa el producto</translation>
  </message>
  <message>
   <source>This is another bank, where fraud has the prior {prior_1} and the cost ratio is {cost_ratio}. Its threshold, the inverse of that ratio times p₂/p₁, is {cost_factor} × {prior_factor} = {threshold}, and its cut is at {bayes_cut}. Any costs and priors with the same product give the same rule, though its ECM may differ.</source>
   <extracomment>lessons/07-costs-and-priors</extracomment>
   <translation>Este es otro banco, donde el fraude tiene probabilidad a priori {prior_1} y la razón de costos es {cost_ratio}. Su umbral, el inverso de esa razón por p₂/p₁, es {cost_factor} × {prior_factor} = {threshold}, y su corte está en {bayes_cut}. Todos los costos y probabilidades a priori con el mismo producto dan la misma regla, aunque su ECM puede cambiar.</translation>
  </message>
  <message>
   <source>Type 0.02 for the prior of fraud and 40 for the cost ratio. The cut returns to the same place.</source>
   <extracomment>lessons/07-costs-and-priors</extracomment>
   <translation>Escriba 1/50 como probabilidad a priori del fraude y 40 como razón de costos. El corte vuelve al mismo lugar.</translation>
  </message>
  <message>
   <source>Fraud has the prior 0.02, and missing it costs 40 times as much as a false alarm. At the probe, the density of fraud is twice that of honest payments. Which class does the best rule assign?</source>
   <extracomment>lessons/07-costs-and-priors</extracomment>
   <translation>El fraude tiene probabilidad a priori 0,02, y no detectarlo cuesta 40 veces lo que una falsa alarma. En la sonda, la densidad del fraude es el doble de la de los pagos legítimos. ¿Qué clase asigna la mejor regla?</translation>
  </message>
  <message>
   <source>For each class, multiply its density by its prior and by the cost of missing it.</source>
   <extracomment>lessons/07-costs-and-priors</extracomment>
   <translation>Para cada clase, multiplique la densidad por la probabilidad a priori y por el costo de no detectarla.</translation>
  </message>
  <message>
   <source>40·0.02·2 = 1.6 is more than 1·0.98·1. The payment is flagged, though it is fraud with a probability of only 4%.</source>
   <extracomment>lessons/07-costs-and-priors</extracomment>
   <translation>40·0,02·2 = 1,6 es mayor que 1·0,98·1. El pago se señala, aunque la probabilidad de fraude sea solo del 4%.</translation>
  </message>
  <message>
   <source>Change any patch of the optimal region, and the expected cost goes up.</source>
   <extracomment>lessons/08-beat-bayes</extracomment>
   <translation>Cambie cualquier zona de la región óptima y el costo esperado sube.</translation>
  </message>
  <message>
   <source>The map of h(x)</source>
   <extracomment>lessons/08-beat-bayes</extracomment>
   <translation>El mapa de h(x)</translation>
  </message>
  <message>
   <source>With A as class 1, any rule's ECM is c(2|1)·p₁ plus the integral over A's region of
h(x) = c(1|2)·p₂·f₂(x) − c(2|1)·p₁·f₁(x)
To make that least, give A every place where h is negative, and no other. That is the Bayes rule, and on these simulated classes it costs {bayes}.</source>
   <extracomment>lessons/08-beat-bayes</extracomment>
   <translation>Si tomamos A como clase 1, el ECM de cualquier regla es c(2|1)·p₁ más la integral, sobre la región de A, de
h(x) = c(1|2)·p₂·f₂(x) − c(2|1)·p₁·f₁(x)
Para minimizarlo, hay que dar a A todos los lugares donde h es negativa, y ninguno más. Esa es la regla de Bayes, y con estas clases simuladas cuesta {bayes}.</translation>
  </message>
  <message>
   <source>Slide the cost ratio. The boundary follows the pale seam where h is 0.</source>
   <extracomment>lessons/08-beat-bayes</extracomment>
   <translation>Mueva la razón de costos. La frontera sigue la franja pálida donde h es 0.</translation>
  </message>
  <message>
   <source>Add a patch</source>
   <extracomment>lessons/08-beat-bayes</extracomment>
   <translation>Añadir una zona</translation>
  </message>
  <message>
   <source>A round patch where h is positive has been added to A's region. The ECM goes from {bayes} to {by_hand}. The rise, {above_floor}, is the integral of |h| over all that has changed class.</source>
   <extracomment>lessons/08-beat-bayes</extracomment>
   <translation>Se ha añadido a la región de A una zona redonda donde h es positiva. El ECM pasa de {bayes} a {by_hand}. El aumento, {above_floor}, es la integral de |h| sobre todo lo que cambió de clase.</translation>
  </message>
  <message>
   <source>Paint more patches for A. Deep colour costs much and pale colour little, but nothing lowers the ECM.</source>
   <extracomment>lessons/08-beat-bayes</extracomment>
   <translation>Pinte más zonas para A. El color intenso cuesta mucho y el pálido poco, pero nada baja el ECM.</translation>
  </message>
  <message>
   <source>Remove a patch</source>
   <extracomment>lessons/08-beat-bayes</extracomment>
   <translation>Quitar una zona</translation>
  </message>
  <message>
   <source>Taking a patch from A's region gives up places where h is negative, so the ECM rises again, by the integral of |h|: now {above_floor}. Every other rule differs from the Bayes rule by patches added or removed. So none can cost less, and that is the whole proof.</source>
   <extracomment>lessons/08-beat-bayes</extracomment>
   <translation>Al quitar una zona de la región de A se ceden lugares donde h es negativa, así que el ECM vuelve a subir, en la integral de |h|: ahora {above_floor}. Cualquier otra regla difiere de la de Bayes en zonas añadidas o quitadas. Por tanto, ninguna puede costar menos, y esa es toda la demostración.</translation>
  </message>
  <message>
   <source>Pick A and paint the hole shut. The ECM falls back to the floor, and no further.</source>
   <extracomment>lessons/08-beat-bayes</extracomment>
   <translation>Elija A y pinte hasta tapar el hueco. El ECM vuelve al riesgo de Bayes, y no baja más.</translation>
  </message>
  <message>
   <source>Now without the map</source>
   <extracomment>lessons/08-beat-bayes</extracomment>
   <translation>Ahora sin el mapa</translation>
  </message>
  <message>
   <source>Only the populations are shown, and everything starts as A. Your rule costs {by_hand}, which is {above_floor} above the Bayes floor. Remember that missing A is the dearer mistake.</source>
   <extracomment>lessons/08-beat-bayes</extracomment>
   <translation>Solo se muestran las poblaciones, y al principio todo es A. Su regla cuesta {by_hand}, es decir, {above_floor} más que el riesgo de Bayes. Recuerde que no detectar A es el error más costoso.</translation>
  </message>
  <message>
   <source>Pick B and paint its region. Then turn on the signed cost to see where you lost.</source>
   <extracomment>lessons/08-beat-bayes</extracomment>
   <translation>Elija B y pinte su región. Luego active «Costo con signo h(x)» para ver dónde perdió.</translation>
  </message>
  <message>
   <source>The costs have changed: missing B now costs 4, and missing A costs 1. Pick B and paint its region until your rule is less than 0.1 above the Bayes floor.</source>
   <extracomment>lessons/08-beat-bayes</extracomment>
   <translation>Los costos han cambiado: ahora fallar un caso de B cuesta 4, y fallar uno de A cuesta 1. Elija B y pinte su región hasta que su regla quede menos de 0,1 por encima del riesgo de Bayes.</translation>
  </message>
  <message>
   <source>B needs more than its half of the plane. Paint well past the midpoint, towards A's cross.</source>
   <extracomment>lessons/08-beat-bayes</extracomment>
   <translation>B necesita más que su mitad del plano. Pinte bastante más allá del punto medio, hacia la cruz de A.</translation>
  </message>
  <message>
   <source>Give B every place where 4·f₂ exceeds f₁. To see them, turn on the layer of the signed cost.</source>
   <extracomment>lessons/08-beat-bayes</extracomment>
   <translation>Dé a B todos los lugares donde 4·f₂ supera a f₁. Para verlos, active la capa del costo con signo.</translation>
  </message>
  <message>
   <source>The rule, term by term</source>
   <extracomment>lessons/09-term-by-term</extracomment>
   <translation>La regla, término a término</translation>
  </message>
  <message>
   <source>For normal classes, the best rule is a comparison of squared distances plus three constants.</source>
   <extracomment>lessons/09-term-by-term</extracomment>
   <translation>Con clases normales, la mejor regla compara distancias al cuadrado más tres constantes.</translation>
  </message>
  <message>
   <source>The cost term</source>
   <extracomment>lessons/09-term-by-term</extracomment>
   <translation>El término de los costos</translation>
  </message>
  <message>
   <source>For normal classes, like these simulated ones, the best rule assigns A where d₁² ≤ d₂² + three constants. The first is 2 log[c(2|1)/c(1|2)], now {cost_term}. A cost ratio of 100 gives A a head start of 2 log 100 in squared distance. The dotted line is the boundary without it.</source>
   <extracomment>lessons/09-term-by-term</extracomment>
   <translation>Con clases normales, como estas simuladas, la mejor regla asigna A donde d₁² ≤ d₂² + tres constantes. La primera es 2 log[c(2|1)/c(1|2)], ahora {cost_term}. Una razón de costos de 100 da a A una ventaja de 2 log 100 en distancia al cuadrado. La línea punteada es la frontera sin este término.</translation>
  </message>
  <message>
   <source>Slide the ratio to 10. The term halves, and so does the gap between the lines.</source>
   <extracomment>lessons/09-term-by-term</extracomment>
   <translation>Lleve la razón a 10. El término se reduce a la mitad, y también la separación entre las rectas.</translation>
  </message>
  <message>
   <source>The prior term</source>
   <extracomment>lessons/09-term-by-term</extracomment>
   <translation>El término de las prob. a priori</translation>
  </message>
  <message>
   <source>The second constant is 2 log(p₁/p₂), now {prior_term}. A class that is 100 times as common gets the same head start, 2 log 100, as one that is 100 times as dear to miss. The boundary cannot tell the two reasons apart.</source>
   <extracomment>lessons/09-term-by-term</extracomment>
   <translation>La segunda constante es 2 log(p₁/p₂), ahora {prior_term}. Una clase 100 veces más común recibe la misma ventaja, 2 log 100, que una cuyo error cuesta 100 veces más. La frontera no distingue entre los dos motivos.</translation>
  </message>
  <message>
   <source>Slide the cost ratio to its lowest, so that B is 100 times as dear to miss. The two terms cancel.</source>
   <extracomment>lessons/09-term-by-term</extracomment>
   <translation>Lleve la razón de costos al mínimo, para que no detectar B cueste 100 veces más. Los dos términos se cancelan.</translation>
  </message>
  <message>
   <source>The covariance term</source>
   <extracomment>lessons/09-term-by-term</extracomment>
   <translation>El término de las covarianzas</translation>
  </message>
  <message>
   <source>The third constant is log(|Σ₂|/|Σ₁|), now {covariance_term}. A wide class is near to everything in its own standard deviations, but its density is thin. On a line, a tenfold standard deviation is a hundredfold variance, which adds log 100 in favour of the narrow class.</source>
   <extracomment>lessons/09-term-by-term</extracomment>
   <translation>La tercera constante es log(|Σ₂|/|Σ₁|), ahora {covariance_term}. Una clase dispersa está cerca de todo, medida en sus propias desviaciones estándar, pero su densidad es baja. En una recta, una desviación estándar diez veces mayor es una varianza cien veces mayor, lo que suma log 100 a favor de la clase concentrada.</translation>
  </message>
  <message>
   <source>Switch Covariance off in the tab. The dash-dotted cuts show that A would keep only a sliver.</source>
   <extracomment>lessons/09-term-by-term</extracomment>
   <translation>Desactive «Covarianza» en la pestaña. Los cortes de puntos y rayas muestran que A solo conservaría una franja estrecha.</translation>
  </message>
  <message>
   <source>All together</source>
   <extracomment>lessons/09-term-by-term</extracomment>
   <translation>Todos juntos</translation>
  </message>
  <message>
   <source>Here the cost term is {cost_term}, the prior term {prior_term} and the covariance term {covariance_term}. Those switched on add up to {term_sum}. With all three off, the rule is the least Mahalanobis distance; with Distance off too, d is measured by ruler and the rule is the nearest mean.</source>
   <extracomment>lessons/09-term-by-term</extracomment>
   <translation>Aquí el término de los costos es {cost_term}; el término a priori, {prior_term}; y el de las covarianzas, {covariance_term}. Los activados suman {term_sum}. Sin ninguno de los tres, la regla es la mínima distancia de Mahalanobis; si también se desactiva «Distancia», d es euclidiana y la regla es la media más cercana.</translation>
  </message>
  <message>
   <source>Switch the terms on one at a time, and watch the dash-dotted boundary turn into the Bayes boundary.</source>
   <extracomment>lessons/09-term-by-term</extracomment>
   <translation>Active los términos uno a uno y vea cómo la frontera de puntos y rayas se convierte en la de Bayes.</translation>
  </message>
  <message>
   <source>A has the prior 0.2 and Σ₁ = I. B has the prior 0.8 and Σ₂ = 4I, in two features. Missing A costs 10, and missing B costs 1. The best rule assigns A where d₁² ≤ d₂² + a constant. What is the constant?</source>
   <extracomment>lessons/09-term-by-term</extracomment>
   <translation>A tiene probabilidad a priori 0,2 y Σ₁ = I. B tiene 0,8 y Σ₂ = 4I, con dos variables. Fallar un caso de A cuesta 10, y fallar uno de B cuesta 1. La mejor regla asigna A donde d₁² ≤ d₂² + una constante. ¿Cuál es la constante?</translation>
  </message>
  <message>
   <source>Add 2 log[c(2|1)/c(1|2)], 2 log(p₁/p₂) and log(|Σ₂|/|Σ₁|), with natural logarithms.</source>
   <extracomment>lessons/09-term-by-term</extracomment>
   <translation>Sume 2 log[c(2|1)/c(1|2)], 2 log(p₁/p₂) y log(|Σ₂|/|Σ₁|), con logaritmos naturales.</translation>
  </message>
  <message>
   <source>The terms are 2 log 10, 2 log(1/4) and log 16. The last two cancel.</source>
   <extracomment>lessons/09-term-by-term</extracomment>
   <translation>Los términos son 2 log 10, 2 log(1/4) y log 16. Los dos últimos se cancelan.</translation>
  </message>
  <message>
   <source>Lines and conics</source>
   <extracomment>lessons/10-lines-and-conics</extracomment>
   <translation>Rectas y cónicas</translation>
  </message>
  <message>
   <source>Two normal classes are parted by a line if their covariances are equal, and otherwise by a conic.</source>
   <extracomment>lessons/10-lines-and-conics</extracomment>
   <translation>A dos clases normales las separa una recta si sus covarianzas son iguales; si no, una cónica.</translation>
  </message>
  <message>
   <source>An ellipse</source>
   <extracomment>lessons/10-lines-and-conics</extracomment>
   <translation>Una elipse</translation>
  </message>
  <message>
   <source>For two normal classes the boundary is d₁² − d₂² = a constant, an equation of the second degree: a conic. Its kind depends on Σ₁⁻¹ − Σ₂⁻¹. When one class is narrower in every direction, as A is in this simulation, its region is an ellipse and the other class surrounds it.</source>
   <extracomment>lessons/10-lines-and-conics</extracomment>
   <translation>Con dos clases normales, la frontera es d₁² − d₂² = constante, una ecuación de segundo grado: una cónica. Su tipo depende de Σ₁⁻¹ − Σ₂⁻¹. Si una clase es menos dispersa en todas las direcciones, como A en esta simulación, su región es una elipse y la otra clase la rodea.</translation>
  </message>
  <message>
   <source>Drag A's cross onto B's. Classes with the same mean can still be told apart by their spread.</source>
   <extracomment>lessons/10-lines-and-conics</extracomment>
   <translation>Arrastre la cruz de A hasta la de B. Dos clases con la misma media aún se distinguen por su dispersión.</translation>
  </message>
  <message>
   <source>A line</source>
   <extracomment>lessons/10-lines-and-conics</extracomment>
   <translation>Una recta</translation>
  </message>
  <message>
   <source>When the covariances are equal, the squares in d₁² and d₂² cancel and the boundary is a straight line. This is the rule behind linear discriminant analysis. Costs and priors change only its constant, so they shift the line without turning it.</source>
   <extracomment>lessons/10-lines-and-conics</extracomment>
   <translation>Si las covarianzas son iguales, los cuadrados de d₁² y d₂² se cancelan y la frontera es una recta. Esta es la regla en que se basa el análisis discriminante lineal. Los costos y las probabilidades a priori solo cambian su constante, así que desplazan la recta sin girarla.</translation>
  </message>
  <message>
   <source>Slide the cost ratio, then drag a square. The covariances are tied here, so the boundary stays straight.</source>
   <extracomment>lessons/10-lines-and-conics</extracomment>
   <translation>Mueva la razón de costos y luego arrastre un cuadrado. Aquí las covarianzas se mantienen iguales, así que la frontera sigue recta.</translation>
  </message>
  <message>
   <source>A parabola</source>
   <extracomment>lessons/10-lines-and-conics</extracomment>
   <translation>Una parábola</translation>
  </message>
  <message>
   <source>These classes start with the same variance along x1 and different variances along x2. The square of x1 cancels and that of x2 remains. Since the means differ along x1, the boundary is a parabola, which curves round the narrower class.</source>
   <extracomment>lessons/10-lines-and-conics</extracomment>
   <translation>Estas clases empiezan con igual varianza en x1 y varianzas distintas en x2. El cuadrado de x1 se cancela y el de x2 queda. Como las medias difieren en x1, la frontera es una parábola, que se curva alrededor de la clase menos dispersa.</translation>
  </message>
  <message>
   <source>Stretch an ellipse a little along x1. The parabola is a knife edge between ellipses and hyperbolas.</source>
   <extracomment>lessons/10-lines-and-conics</extracomment>
   <translation>Estire un poco una elipse a lo largo de x1. La parábola es el caso límite entre elipses e hipérbolas.</translation>
  </message>
  <message>
   <source>A hyperbola</source>
   <extracomment>lessons/10-lines-and-conics</extracomment>
   <translation>Una hipérbola</translation>
  </message>
  <message>
   <source>When each class is the wider one in some direction, the two squares have opposite signs and the boundary is a hyperbola. One class then has a region in two pieces. Far from both means, the class that is wider in that direction wins.</source>
   <extracomment>lessons/10-lines-and-conics</extracomment>
   <translation>Si cada clase es la más dispersa en alguna dirección, los dos cuadrados tienen signos opuestos y la frontera es una hipérbola. La región de una de las clases tiene entonces dos partes. Lejos de ambas medias gana la clase más dispersa en esa dirección.</translation>
  </message>
  <message>
   <source>Raise the cost ratio slowly. The branches close in, and then open the other way.</source>
   <extracomment>lessons/10-lines-and-conics</extracomment>
   <translation>Suba despacio la razón de costos. Las ramas se acercan y luego se abren en la otra dirección.</translation>
  </message>
  <message>
   <source>Two lines</source>
   <extracomment>lessons/10-lines-and-conics</extracomment>
   <translation>Dos rectas</translation>
  </message>
  <message>
   <source>A conic can fall apart into two lines. With one mean, equal costs and priors, and ellipses that are the same but for a quarter turn, the lines cross at the mean. If the features are uncorrelated and the classes differ only in the spread of one, the two lines are parallel.</source>
   <extracomment>lessons/10-lines-and-conics</extracomment>
   <translation>Una cónica puede degenerar en dos rectas. Con una misma media, costos y probabilidades a priori iguales y elipses idénticas salvo por un cuarto de vuelta, las rectas se cruzan en la media. Si las variables no están correlacionadas y las clases solo difieren en la dispersión de una, las dos rectas son paralelas.</translation>
  </message>
  <message>
   <source>Move the cost ratio away from 1. The crossing lines part into a hyperbola.</source>
   <extracomment>lessons/10-lines-and-conics</extracomment>
   <translation>Aleje de 1 la razón de costos. Las rectas secantes se separan y forman una hipérbola.</translation>
  </message>
  <message>
   <source>Two normal classes have uncorrelated features. A's variances are 1 and 4, and B's are 3 and 2. What shape is the best boundary?</source>
   <extracomment>lessons/10-lines-and-conics</extracomment>
   <translation>Dos clases normales tienen variables no correlacionadas. Las varianzas de A son 1 y 4, y las de B son 3 y 2. ¿Qué forma tiene la mejor frontera?</translation>
  </message>
  <message>
   <source>Look at the signs on the diagonal of Σ₁⁻¹ − Σ₂⁻¹.</source>
   <extracomment>lessons/10-lines-and-conics</extracomment>
   <translation>Observe los signos en la diagonal de Σ₁⁻¹ − Σ₂⁻¹.</translation>
  </message>
  <message>
   <source>The squares have the coefficients 1 − 1/3 and 1/4 − 1/2, of opposite signs: each class is the wider one in some direction.</source>
   <extracomment>lessons/10-lines-and-conics</extracomment>
   <translation>Los cuadrados tienen coeficientes 1 − 1/3 y 1/4 − 1/2, de signos opuestos: cada clase es la más ancha en alguna dirección.</translation>
  </message>
  <message>
   <source>The catch</source>
   <extracomment>lessons/11-the-catch</extracomment>
   <translation>El inconveniente</translation>
  </message>
  <message>
   <source>The Bayes rule needs the true densities, and is best only for the costs and priors that it was given.</source>
   <extracomment>lessons/11-the-catch</extracomment>
   <translation>La regla de Bayes necesita las densidades reales, y solo es óptima para los costos y las probabilidades a priori que se le dieron.</translation>
  </message>
  <message>
   <source>Nobody knows the densities</source>
   <extracomment>lessons/11-the-catch</extracomment>
   <translation>Nadie conoce las densidades</translation>
  </message>
  <message>
   <source>The dashed Bayes boundary needs the true densities, which only a simulation has. The solid one ({model}) is fitted to {n} points, and decides differently in the grey areas: its true ECM is {true}, against a floor of {bayes}.</source>
   <extracomment>lessons/11-the-catch</extracomment>
   <translation>La frontera de Bayes, discontinua, necesita las densidades reales, que solo se tienen en una simulación. La continua ({model}) se ajusta a {n} puntos, y decide de otro modo en las zonas grises: su ECM real es {true}, frente a un riesgo de Bayes de {bayes}.</translation>
  </message>
  <message>
   <source>Press Draw again several times. The boundary jumps about. Its estimated ECM may dip under the floor, but the true one never does.</source>
   <extracomment>lessons/11-the-catch</extracomment>
   <translation>Presione «Extraer otra» varias veces. La frontera va dando saltos. Su ECM estimado puede bajar del riesgo de Bayes, pero el real nunca.</translation>
  </message>
  <message>
   <source>More data helps the right model</source>
   <extracomment>lessons/11-the-catch</extracomment>
   <translation>Más datos ayudan al modelo correcto</translation>
  </message>
  <message>
   <source>With {n} points, the rule ({model}) costs {excess} more than the floor. QDA closes in on the Bayes rule here because it assumes normal classes, and these really are normal. A model that cannot take the right shape keeps a gap, however large the sample.</source>
   <extracomment>lessons/11-the-catch</extracomment>
   <translation>Con {n} puntos, la regla ({model}) cuesta {excess} más que el riesgo de Bayes. Aquí QDA se acerca a la regla de Bayes porque supone clases normales, y estas realmente lo son. Un modelo que no puede adoptar la forma correcta mantiene un exceso, por grande que sea la muestra.</translation>
  </message>
  <message>
   <source>Choose LDA, which can draw only straight lines, and then draw a sample of 10000.</source>
   <extracomment>lessons/11-the-catch</extracomment>
   <translation>Elija LDA, que solo puede trazar rectas, y luego extraiga una muestra de 10000.</translation>
  </message>
  <message>
   <source>Best for its own costs only</source>
   <extracomment>lessons/11-the-catch</extracomment>
   <translation>Óptima solo para sus costos</translation>
  </message>
  <message>
   <source>Your cut was the best one when missing A cost 10 times as much as missing B. The costs have since changed, and the cut has not. It now costs {by_hand}, where the dashed Bayes cut for the present costs and priors costs {bayes}. An optimal rule is only as good as the prices put into it.</source>
   <extracomment>lessons/11-the-catch</extracomment>
   <translation>Su corte era el mejor cuando no detectar A costaba 10 veces más que no detectar B. Los costos han cambiado, y el corte no. Ahora cuesta {by_hand}, mientras que el corte de Bayes (discontinuo) para los costos y probabilidades a priori actuales cuesta {bayes}. Una regla óptima solo es tan buena como los costos que se le dan.</translation>
  </message>
  <message>
   <source>Slide the cost ratio to 10, and the old cut is the best again. Then change the priors.</source>
   <extracomment>lessons/11-the-catch</extracomment>
   <translation>Lleve la razón de costos a 10, y el corte anterior vuelve a ser el mejor. Luego cambie las probabilidades a priori.</translation>
  </message>
  <message>
   <source>The prices have changed again: missing B now costs 3, and missing A costs 1. Drag the old cut until its ECM is under 0.26.</source>
   <extracomment>lessons/11-the-catch</extracomment>
   <translation>Los costos han vuelto a cambiar: ahora fallar un caso de B cuesta 3, y fallar uno de A cuesta 1. Arrastre el corte antiguo hasta que su ECM quede por debajo de 0,26.</translation>
  </message>
  <message>
   <source>Enlarge the region of the class that is dearer to miss, past the place where the densities cross.</source>
   <extracomment>lessons/11-the-catch</extracomment>
   <translation>Amplíe la región de la clase cuyo error es más caro, más allá del punto donde se cruzan las densidades.</translation>
  </message>
  <message>
   <source>The best cut is where f₁ = 3·f₂, at 1 − (log 3)/2 = {bayes_cut}. Its ECM is {bayes}.</source>
   <extracomment>lessons/11-the-catch</extracomment>
   <translation>El mejor corte está donde f₁ = 3·f₂, en 1 − (log 3)/2 = {bayes_cut}. Su ECM es {bayes}.</translation>
  </message>
  <message>
   <source>Bayes error</source>
   <extracomment>lessons/12-bayes-error</extracomment>
   <translation>Error de Bayes</translation>
  </message>
  <message>
   <source>Where classes overlap, even the best rule errs, and no method gets under that floor.</source>
   <extracomment>lessons/12-bayes-error</extracomment>
   <translation>Donde las clases se superponen, hasta la mejor regla se equivoca, y ningún método baja de ese error mínimo.</translation>
  </message>
  <message>
   <source>One toss of a loaded coin</source>
   <extracomment>lessons/12-bayes-error</extracomment>
   <translation>Un lanzamiento de una moneda cargada</translation>
  </message>
  <message>
   <source>A coin shows heads with chance a or 1 − a, and either loading is equally likely. You see one toss and must name the coin. The best guess is the coin that favours what you saw, and it is wrong with chance min(a, 1 − a). The least possible error rate is called the Bayes error, and is now {least_error}.</source>
   <extracomment>lessons/12-bayes-error</extracomment>
   <translation>Una moneda da cara con probabilidad a o bien 1 − a, y ambas opciones son igual de probables. Usted ve un lanzamiento y debe decir qué moneda es. Lo mejor es elegir la que favorece lo que vio, y así se equivoca con probabilidad min(a, 1 − a). La menor tasa de error posible se llama error de Bayes, y ahora es {least_error}.</translation>
  </message>
  <message>
   <source>Move the chance of heads towards one half, then towards 1, and watch the Bayes error.</source>
   <extracomment>lessons/12-bayes-error</extracomment>
   <translation>Acerque la probabilidad de cara a un medio, luego a 1, y observe el error de Bayes.</translation>
  </message>
  <message>
   <source>More tosses, a lower floor</source>
   <extracomment>lessons/12-bayes-error</extracomment>
   <translation>Más lanzamientos, menor error de Bayes</translation>
  </message>
  <message>
   <source>No cleverer rule can beat the Bayes error, but more information can lower it. With several tosses, the best rule goes with the majority. The bars of the two coins overlap less, and the Bayes error is {least_error}.</source>
   <extracomment>lessons/12-bayes-error</extracomment>
   <translation>Ninguna regla, por ingeniosa que sea, baja del error de Bayes, pero más información sí puede reducirlo. Con varios lanzamientos, la mejor regla sigue a la mayoría. Las barras de las dos monedas se superponen menos, y el error de Bayes es {least_error}.</translation>
  </message>
  <message>
   <source>Go to 10 tosses, then to 11. Why does the tenth toss gain nothing?</source>
   <extracomment>lessons/12-bayes-error</extracomment>
   <translation>Pase a 10 lanzamientos y luego a 11. ¿Por qué el décimo no aporta nada?</translation>
  </message>
  <message>
   <source>A floor under every method</source>
   <extracomment>lessons/12-bayes-error</extracomment>
   <translation>Un límite para todos los métodos</translation>
  </message>
  <message>
   <source>These simulated classes overlap, so no rule has a true error below {least_error}. The ECM panel scores the solid boundary ({model}). An apparent or left-out error can dip under the floor, because it is only an estimate from one sample.</source>
   <extracomment>lessons/12-bayes-error</extracomment>
   <translation>Estas clases simuladas se superponen, así que ninguna regla tiene un error real menor que {least_error}. El panel del ECM evalúa la frontera continua ({model}). Un error aparente o de validación sí puede quedar bajo ese límite, porque es solo una estimación a partir de una muestra.</translation>
  </message>
  <message>
   <source>Draw again a few times, and look in the table for a true ECM under the floor.</source>
   <extracomment>lessons/12-bayes-error</extracomment>
   <translation>Extraiga otra muestra varias veces y busque en la tabla un ECM real por debajo del riesgo de Bayes.</translation>
  </message>
  <message>
   <source>No overlap, no error</source>
   <extracomment>lessons/12-bayes-error</extracomment>
   <translation>Sin superposición no hay error</translation>
  </message>
  <message>
   <source>Each of these simulated classes is spread evenly inside its outer ellipse. While the ellipses are apart, a point's place gives its class away, and the best rule never errs. The Bayes error belongs to the problem, whatever the method, and here it is {least_error}. The ECM panel scores a rule fitted to the points ({model}).</source>
   <extracomment>lessons/12-bayes-error</extracomment>
   <translation>Cada una de estas clases simuladas es uniforme dentro de su elipse exterior. Mientras las elipses estén separadas, la posición de un punto revela su clase y la mejor regla nunca se equivoca. El error de Bayes es propio del problema, sea cual sea el método, y aquí es {least_error}. El panel del ECM evalúa una regla ajustada a los puntos ({model}).</translation>
  </message>
  <message>
   <source>Drag one class by its cross until the ellipses overlap, and watch the floor rise.</source>
   <extracomment>lessons/12-bayes-error</extracomment>
   <translation>Arrastre una clase por su cruz hasta que las elipses se superpongan, y vea cómo sube el error de Bayes.</translation>
  </message>
  <message>
   <source>A coin shows heads with chance 0.3 or 0.7, and either loading is equally likely. You see three tosses. What is the Bayes error?</source>
   <extracomment>lessons/12-bayes-error</extracomment>
   <translation>Una moneda da cara con probabilidad 0,3 o 0,7, y ambos casos son igualmente probables. Usted ve tres lanzamientos. ¿Cuál es el error de Bayes?</translation>
  </message>
  <message>
   <source>The best rule follows the majority. How often does the coin with chance 0.3 show two or three heads?</source>
   <extracomment>lessons/12-bayes-error</extracomment>
   <translation>La mejor regla sigue a la mayoría. ¿Con qué frecuencia da dos o tres caras la moneda de probabilidad 0,3?</translation>
  </message>
  <message>
   <source>The majority misleads with chance 3·0.3²·0.7 + 0.3³, and the same holds for the other coin.</source>
   <extracomment>lessons/12-bayes-error</extracomment>
   <translation>La mayoría engaña con probabilidad 3·0,3²·0,7 + 0,3³, y lo mismo vale para la otra moneda.</translation>
  </message>
  <message>
   <source>Linear discriminant analysis fits a mean to each class and one covariance to all, so its boundaries are straight.</source>
   <extracomment>lessons/13-lda</extracomment>
   <translation>El análisis discriminante lineal ajusta una media por clase y una covarianza para todas, así que sus fronteras son rectas.</translation>
  </message>
  <message>
   <source>Three means, one covariance</source>
   <extracomment>lessons/13-lda</extracomment>
   <translation>Tres medias, una covarianza</translation>
  </message>
  <message>
   <source>In practice the densities are unknown and must be estimated. LDA assumes that the classes are normal with one common covariance, and puts the estimates into the Bayes rule. For these simulated points, that gives the same ellipses round each mean, and three straight boundaries.</source>
   <extracomment>lessons/13-lda</extracomment>
   <translation>En la práctica, las densidades se desconocen y hay que estimarlas. LDA supone que las clases son normales con una covarianza común, y sustituye las estimaciones en la regla de Bayes. Con estos puntos simulados resultan las mismas elipses alrededor de cada media y tres fronteras rectas.</translation>
  </message>
  <message>
   <source>Draw again a few times. The estimates move, but the three classes always share one shape.</source>
   <extracomment>lessons/13-lda</extracomment>
   <translation>Extraiga otra muestra varias veces. Las estimaciones cambian, pero las tres clases siempre tienen la misma forma.</translation>
  </message>
  <message>
   <source>The covariance is pooled</source>
   <extracomment>lessons/13-lda</extracomment>
   <translation>La covarianza es combinada</translation>
  </message>
  <message>
   <source>Each point is measured from its own class's mean. The squares and products of those deviations are added over all K classes and divided by n − K. So every point helps to shape every ellipse.</source>
   <extracomment>lessons/13-lda</extracomment>
   <translation>Cada punto se mide desde la media de su propia clase. Los cuadrados y productos de esas desviaciones se suman en las K clases y se dividen por n − K. Así, cada punto contribuye a la forma de todas las elipses.</translation>
  </message>
  <message>
   <source>Spray a long streak of points for one class, and watch the ellipses of all three stretch.</source>
   <extracomment>lessons/13-lda</extracomment>
   <translation>Rocíe una franja larga de puntos de una clase y vea cómo se estiran las elipses de las tres.</translation>
  </message>
  <message>
   <source>Why the boundaries are straight</source>
   <extracomment>lessons/13-lda</extracomment>
   <translation>Por qué las fronteras son rectas</translation>
  </message>
  <message>
   <source>Each class's score is its log prior plus its log density, which is quadratic in x. With one covariance, the quadratic term is the same for every class and cancels. What is left is linear, so two scores are equal along a straight line.</source>
   <extracomment>lessons/13-lda</extracomment>
   <translation>La puntuación de cada clase es el logaritmo de su probabilidad a priori más el de su densidad, que es cuadrático en x. Con una sola covarianza, el término cuadrático es igual en todas las clases y se cancela. Lo que queda es lineal, así que dos puntuaciones se igualan a lo largo de una recta.</translation>
  </message>
  <message>
   <source>Drag the probe across a boundary, and watch the highest score pass to another class.</source>
   <extracomment>lessons/13-lda</extracomment>
   <translation>Cruce una frontera con la sonda y vea cómo la mayor puntuación pasa a otra clase.</translation>
  </message>
  <message>
   <source>Close to the best</source>
   <extracomment>lessons/13-lda</extracomment>
   <translation>Cerca del óptimo</translation>
  </message>
  <message>
   <source>These populations really are normal with one covariance, so LDA's assumption holds. The fitted boundaries lie near the dashed Bayes boundaries. The rule shown ({model}) has a true ECM of {true}, against a floor of {bayes}.</source>
   <extracomment>lessons/13-lda</extracomment>
   <translation>Estas poblaciones son realmente normales con una covarianza común, así que se cumple el supuesto de LDA. Las fronteras ajustadas quedan cerca de las de Bayes, discontinuas. La regla mostrada ({model}) tiene un ECM real de {true}, frente a un riesgo de Bayes de {bayes}.</translation>
  </message>
  <message>
   <source>Set n to 15 and draw again a few times. Then do the same with 2000.</source>
   <extracomment>lessons/13-lda</extracomment>
   <translation>Fije n en 15 y extraiga otra muestra varias veces. Luego haga lo mismo con 2000.</translation>
  </message>
  <message>
   <source>Class A has the values 1, 2 and 3. Class B has 5, 7, 9 and 11. What is the pooled variance that LDA gives to both?</source>
   <extracomment>lessons/13-lda</extracomment>
   <translation>La clase A tiene los valores 1, 2 y 3. La clase B tiene 5, 7, 9 y 11. ¿Cuál es la varianza combinada que LDA da a ambas?</translation>
  </message>
  <message>
   <source>Add the squared deviations from each class's own mean, and divide by n − K.</source>
   <extracomment>lessons/13-lda</extracomment>
   <translation>Sume los cuadrados de las desviaciones respecto a la media de cada clase, y divida entre n − K.</translation>
  </message>
  <message>
   <source>The means are 2 and 8, and the sums of squares 2 and 20. So the pooled variance is 22/(7 − 2).</source>
   <extracomment>lessons/13-lda</extracomment>
   <translation>Las medias son 2 y 8, y las sumas de cuadrados, 2 y 20. Así, la varianza combinada es 22/(7 − 2).</translation>
  </message>
  <message>
   <source>Masking</source>
   <extracomment>lessons/14-masking</extracomment>
   <translation>Enmascaramiento</translation>
  </message>
  <message>
   <source>Linear regression on class indicators can overlook a class that lies between two others, and LDA does not.</source>
   <extracomment>lessons/14-masking</extracomment>
   <translation>La regresión lineal de indicadoras puede pasar por alto una clase situada entre otras dos; LDA no.</translation>
  </message>
  <message>
   <source>The class that vanishes</source>
   <extracomment>lessons/14-masking</extracomment>
   <translation>La clase que desaparece</translation>
  </message>
  <message>
   <source>A tempting method codes each class as 1 against 0 for the rest, fits each code by least squares, and picks the highest fit. These three simulated classes are easy to tell apart, yet in that fit the outer two mask the middle one. The rule shown ({model}) finds {middle_found}% of new items of the middle class, and has three ECMs in the panel: {true} on new items (true), {apparent} on the fitted points (apparent), and {ecm} on points left out of the fit (the large figure).</source>
   <extracomment>lessons/14-masking</extracomment>
   <translation>Un método tentador codifica cada clase con 1 y las demás con 0, ajusta cada indicadora por mínimos cuadrados y elige el mayor valor ajustado. Estas tres clases simuladas son fáciles de distinguir, pero en ese ajuste las dos de los extremos enmascaran a la central. La regla mostrada ({model}) acierta el {middle_found}% de los casos nuevos de la clase central y tiene tres ECM en el panel: {true} en casos nuevos (real), {apparent} en los puntos de entrenamiento (aparente) y {ecm} en puntos dejados fuera del ajuste (la cifra grande).</translation>
  </message>
  <message>
   <source>Draw again a few times. The middle class gets only a wedge, which misses most of its points.</source>
   <extracomment>lessons/14-masking</extracomment>
   <translation>Extraiga otra muestra varias veces. La clase central solo recibe una cuña, que deja fuera la mayoría de sus puntos.</translation>
  </message>
  <message>
   <source>Low</source>
   <extracomment>lessons/14-masking</extracomment>
   <translation>Baja</translation>
  </message>
  <message>
   <source>Middle</source>
   <extracomment>lessons/14-masking</extracomment>
   <translation>Central</translation>
  </message>
  <message>
   <source>High</source>
   <extracomment>lessons/14-masking</extracomment>
   <translation>Alta</translation>
  </message>
  <message>
   <source>Three lines show why</source>
   <extracomment>lessons/14-masking</extracomment>
   <translation>Tres rectas lo explican</translation>
  </message>
  <message>
   <source>With one simulated feature, the three fits are straight lines. One falls, one rises, and the middle class's is almost flat, since a line cannot rise and then fall. For equal, evenly spaced classes they cross at one point, so the flat line is never on top. The rule shown ({model}) finds {middle_found}% of new items of the middle class.</source>
   <extracomment>lessons/14-masking</extracomment>
   <translation>Con una sola variable simulada, los tres ajustes son rectas. Una baja, otra sube y la de la clase central es casi horizontal, pues una recta no puede subir y luego bajar. Con clases iguales y equiespaciadas se cruzan en un mismo punto, así que la horizontal nunca queda arriba. La regla mostrada ({model}) acierta el {middle_found}% de los casos nuevos de la clase central.</translation>
  </message>
  <message>
   <source>Raise the prior of the middle class. It needs that favour to win an interval.</source>
   <extracomment>lessons/14-masking</extracomment>
   <translation>Suba la probabilidad a priori de la clase central. Necesita esa ventaja para ganar un intervalo.</translation>
  </message>
  <message>
   <source>LDA finds it</source>
   <extracomment>lessons/14-masking</extracomment>
   <translation>LDA la encuentra</translation>
  </message>
  <message>
   <source>LDA fits a normal density to each class, and a density can peak in the middle. The same points now give three intervals. The rule shown ({model}) finds {middle_found}% of new items of the middle class, and its true ECM is {true}.</source>
   <extracomment>lessons/14-masking</extracomment>
   <translation>LDA ajusta una densidad normal a cada clase, y una densidad sí puede tener su máximo en el centro. Los mismos puntos dan ahora tres intervalos. La regla mostrada ({model}) acierta el {middle_found}% de los casos nuevos de la clase central, y su ECM real es {true}.</translation>
  </message>
  <message>
   <source>Switch between LDA and linear regression on indicators, and compare the true ECM.</source>
   <extracomment>lessons/14-masking</extracomment>
   <translation>Alterne entre LDA y la regresión lineal de indicadoras, y compare el ECM real.</translation>
  </message>
  <message>
   <source>Back in the plane</source>
   <extracomment>lessons/14-masking</extracomment>
   <translation>De vuelta al plano</translation>
  </message>
  <message>
   <source>Here are the first step's points again. LDA's boundaries are straight too, so masking is no fault of straight boundaries. It comes from fitting probabilities with straight lines. The rule shown ({model}) finds {middle_found}% of new items of the middle class.</source>
   <extracomment>lessons/14-masking</extracomment>
   <translation>Aquí están de nuevo los puntos del primer paso. Las fronteras de LDA también son rectas, así que el enmascaramiento no se debe a eso, sino a ajustar probabilidades con rectas. La regla mostrada ({model}) acierta el {middle_found}% de los casos nuevos de la clase central.</translation>
  </message>
  <message>
   <source>Choose logistic regression, which makes the log odds linear instead. Is the middle class masked?</source>
   <extracomment>lessons/14-masking</extracomment>
   <translation>Elija la regresión logística, en la que lo lineal son los logits. ¿Queda enmascarada la clase central?</translation>
  </message>
  <message>
   <source>Three equally large classes are evenly spaced along a line, and regression on indicators masks the middle one. What cures that?</source>
   <extracomment>lessons/14-masking</extracomment>
   <translation>Tres clases del mismo tamaño están equiespaciadas a lo largo de una recta, y la regresión de indicadoras enmascara la del medio. ¿Qué lo soluciona?</translation>
  </message>
  <message>
   <source>The middle class's fit must rise and then fall.</source>
   <extracomment>lessons/14-masking</extracomment>
   <translation>El ajuste de la clase del medio debe subir y luego bajar.</translation>
  </message>
  <message>
   <source>A straight fit stays flat for the middle class, however many points there are and however far apart. A parabola can peak in the middle.</source>
   <extracomment>lessons/14-masking</extracomment>
   <translation>Un ajuste lineal queda plano para la clase del medio, sea cual sea el número de puntos o la separación. Una parábola puede tener el pico en el medio.</translation>
  </message>
  <message>
   <source>A sample 100 times as large</source>
   <extracomment>lessons/14-masking</extracomment>
   <translation>Una muestra 100 veces mayor</translation>
  </message>
  <message>
   <source>Adding the squares of the features</source>
   <extracomment>lessons/14-masking</extracomment>
   <translation>Añadir los cuadrados de las variables</translation>
  </message>
  <message>
   <source>Classes twice as far apart</source>
   <extracomment>lessons/14-masking</extracomment>
   <translation>Clases dos veces más separadas</translation>
  </message>
  <message>
   <source>QDA, or LDA with squares</source>
   <extracomment>lessons/15-qda</extracomment>
   <translation>QDA, o LDA con cuadrados</translation>
  </message>
  <message>
   <source>Two routes to a curved boundary give much the same rule, and both need more data than a straight one.</source>
   <extracomment>lessons/15-qda</extracomment>
   <translation>Dos caminos hacia una frontera curva dan casi la misma regla, y ambos necesitan más datos que una frontera recta.</translation>
  </message>
  <message>
   <source>A covariance for each class</source>
   <extracomment>lessons/15-qda</extracomment>
   <translation>Una covarianza por clase</translation>
  </message>
  <message>
   <source>Quadratic discriminant analysis (QDA) gives each class its own covariance. The quadratic terms no longer cancel, so the boundary between these simulated classes can curve. QDA's true ECM is {qda_true}, and LDA's is {lda_true}.</source>
   <extracomment>lessons/15-qda</extracomment>
   <translation>El análisis discriminante cuadrático (QDA) da a cada clase su propia covarianza. Los términos cuadráticos ya no se cancelan, así que la frontera entre estas clases simuladas puede curvarse. El ECM real de QDA es {qda_true}, y el de LDA, {lda_true}.</translation>
  </message>
  <message>
   <source>Switch to LDA. The ellipses become alike and the boundary straightens.</source>
   <extracomment>lessons/15-qda</extracomment>
   <translation>Cambie a LDA. Las elipses se igualan y la frontera se endereza.</translation>
  </message>
  <message>
   <source>Or give LDA the squares</source>
   <extracomment>lessons/15-qda</extracomment>
   <translation>O darle los cuadrados a LDA</translation>
  </message>
  <message>
   <source>Add x₁², x₂² and x₁x₂ as three more features, and run LDA on all five. A flat boundary in five dimensions is a curve in the original two. Where the points lie it is close to QDA's, though not the same: the two rules agree on {squares_agreement}% of new items.</source>
   <extracomment>lessons/15-qda</extracomment>
   <translation>Añada x₁², x₂² y x₁x₂ como tres variables más, y aplique LDA a las cinco. Una frontera plana en cinco dimensiones es una curva en las dos originales. Donde están los puntos se parece a la de QDA, aunque no es la misma: las dos reglas coinciden en el {squares_agreement}% de los casos nuevos.</translation>
  </message>
  <message>
   <source>Click each small picture to adopt its method, and see where the curves differ.</source>
   <extracomment>lessons/15-qda</extracomment>
   <translation>Haga clic en cada miniatura para usar su método, y vea dónde difieren las curvas.</translation>
  </message>
  <message>
   <source>Too few points for a curve</source>
   <extracomment>lessons/15-qda</extracomment>
   <translation>Muy pocos puntos para una curva</translation>
  </message>
  <message>
   <source>These simulated classes have different covariances too, so QDA is the right model and LDA a wrong one. But a covariance from a handful of points is mostly noise. With {n} points, QDA's true ECM is {qda_true} and LDA's is {lda_true}.</source>
   <extracomment>lessons/15-qda</extracomment>
   <translation>Estas clases simuladas también tienen covarianzas distintas, así que QDA es el modelo correcto y LDA no. Pero una covarianza estimada con un puñado de puntos es sobre todo ruido. Con {n} puntos, el ECM real de QDA es {qda_true}, y el de LDA, {lda_true}.</translation>
  </message>
  <message>
   <source>Draw again several times and count who wins. Then set n to 500 and count again.</source>
   <extracomment>lessons/15-qda</extracomment>
   <translation>Extraiga otra muestra varias veces y cuente quién gana. Luego fije n en 500 y vuelva a contar.</translation>
  </message>
  <message>
   <source>The curves cross</source>
   <extracomment>lessons/15-qda</extracomment>
   <translation>Las curvas se cruzan</translation>
  </message>
  <message>
   <source>The chart averages the true ECM over many samples of each size. LDA has fewer numbers to estimate, and wins while n is small. QDA overtakes it once there are enough points, and only QDA goes on down to the floor.</source>
   <extracomment>lessons/15-qda</extracomment>
   <translation>El gráfico promedia el ECM real de muchas muestras de cada tamaño. LDA tiene menos parámetros que estimar, y gana mientras n es pequeño. QDA lo supera cuando hay suficientes puntos, y solo QDA sigue bajando hasta el riesgo de Bayes.</translation>
  </message>
  <message>
   <source>Read off the n at which the curves cross. Draw samples of that size, and see how much QDA's boundary still moves.</source>
   <extracomment>lessons/15-qda</extracomment>
   <translation>Busque el n en que se cruzan las curvas. Extraiga muestras de ese tamaño y vea cuánto se mueve todavía la frontera de QDA.</translation>
  </message>
  <message>
   <source>Class A has mean 0 and variance 1, and class B has mean 5 and variance 16. Costs and priors are equal. To which class does QDA assign an item at −3?</source>
   <extracomment>lessons/15-qda</extracomment>
   <translation>La clase A tiene media 0 y varianza 1, y la clase B tiene media 5 y varianza 16. Los costos y las probabilidades a priori son iguales. ¿A qué clase asigna QDA un caso en −3?</translation>
  </message>
  <message>
   <source>For each class, add the squared standardised distance and the log of the variance. The smaller sum wins.</source>
   <extracomment>lessons/15-qda</extracomment>
   <translation>Para cada clase, sume el cuadrado de la distancia estandarizada y el log de la varianza. Gana la suma menor.</translation>
  </message>
  <message>
   <source>A has 9 + log 1 = 9, and B has 4 + log 16 ≈ 6.77. The wide class takes both tails, which LDA could never give it.</source>
   <extracomment>lessons/15-qda</extracomment>
   <translation>A tiene 9 + log 1 = 9, y B tiene 4 + log 16 ≈ 6,77. La clase ancha se queda con las dos colas, algo que LDA nunca le daría.</translation>
  </message>
  <message>
   <source>Choosing α</source>
   <extracomment>lessons/16-choosing-alpha</extracomment>
   <translation>Cómo elegir α</translation>
  </message>
  <message>
   <source>Regularised discriminant analysis blends LDA with QDA, and with little data a blend can beat both.</source>
   <extracomment>lessons/16-choosing-alpha</extracomment>
   <translation>El análisis discriminante regularizado mezcla LDA con QDA y, con pocos datos, la mezcla puede superar a ambos.</translation>
  </message>
  <message>
   <source>Between pooled and separate</source>
   <extracomment>lessons/16-choosing-alpha</extracomment>
   <translation>Entre la combinada y las propias</translation>
  </message>
  <message>
   <source>Regularised discriminant analysis gives class i the covariance α·Sᵢ + (1 − α)·S, a blend of its own and the pooled one. At α = 0 it is LDA, and at α = 1 it is QDA. The rule shown ({model}) is fitted to simulated points.</source>
   <extracomment>lessons/16-choosing-alpha</extracomment>
   <translation>El análisis discriminante regularizado da a la clase i la covarianza α·Sᵢ + (1 − α)·S, una mezcla de la propia y la combinada. Con α = 0 es LDA, y con α = 1 es QDA. La regla mostrada ({model}) se ajustó a puntos simulados.</translation>
  </message>
  <message>
   <source>Slide α from 0 to 1. The ellipses pass from one shared shape to three of their own.</source>
   <extracomment>lessons/16-choosing-alpha</extracomment>
   <translation>Lleve α de 0 a 1. Las elipses pasan de una forma común a tres formas propias.</translation>
  </message>
  <message>
   <source>Neither end is best</source>
   <extracomment>lessons/16-choosing-alpha</extracomment>
   <translation>Ningún extremo es el mejor</translation>
  </message>
  <message>
   <source>A pooled covariance is steady, but wrong for these classes. Separate ones are right on average, but noisy with only {n} points. The true ECM is {lda_true} at α = 0 and {qda_true} at α = 1. The rule shown ({model}) has a true ECM of {true}.</source>
   <extracomment>lessons/16-choosing-alpha</extracomment>
   <translation>La covarianza combinada es estable, pero incorrecta para estas clases. Las propias aciertan en promedio, pero son ruidosas con solo {n} puntos. El ECM real es {lda_true} con α = 0 y {qda_true} con α = 1. La regla mostrada ({model}) tiene un ECM real de {true}.</translation>
  </message>
  <message>
   <source>Move α until the true ECM is least, and watch the grey disagreement with the Bayes rule change.</source>
   <extracomment>lessons/16-choosing-alpha</extracomment>
   <translation>Mueva α hasta que el ECM real sea mínimo, y vea cómo cambia la zona gris de desacuerdo con la regla de Bayes.</translation>
  </message>
  <message>
   <source>Let the data choose</source>
   <extracomment>lessons/16-choosing-alpha</extracomment>
   <translation>Que elijan los datos</translation>
  </message>
  <message>
   <source>With six features, each class has 21 variances and covariances to estimate, and the blend matters more. The canvas is a slice through these simulated data. In practice the true curve is hidden, so we choose α by the leave-one-out curve. The rule shown ({model}) has a true ECM of {true}.</source>
   <extracomment>lessons/16-choosing-alpha</extracomment>
   <translation>Con seis variables, cada clase tiene 21 varianzas y covarianzas que estimar, y la mezcla importa más. El lienzo es una sección de estos datos simulados. En la práctica no se conoce la curva real, así que elegimos α con la curva de dejar uno fuera. La regla mostrada ({model}) tiene un ECM real de {true}.</translation>
  </message>
  <message>
   <source>Press Best, and compare the true ECM there with its values at both ends.</source>
   <extracomment>lessons/16-choosing-alpha</extracomment>
   <translation>Presione «Óptimo» y compare el ECM real en ese punto con sus valores en ambos extremos.</translation>
  </message>
  <message>
   <source>More data, less pooling</source>
   <extracomment>lessons/16-choosing-alpha</extracomment>
   <translation>Más datos, menos mezcla</translation>
  </message>
  <message>
   <source>With {n} points, each class's own covariance is estimated well and has little to gain from the others. The least true ECM moves towards α = 1. The best α depends on the size of the sample as well as on the populations.</source>
   <extracomment>lessons/16-choosing-alpha</extracomment>
   <translation>Con {n} puntos, la covarianza de cada clase se estima bien y tiene poco que ganar de las demás. El mínimo del ECM real se desplaza hacia α = 1. El mejor α depende del tamaño de la muestra, además de las poblaciones.</translation>
  </message>
  <message>
   <source>Set n to 30 and draw again a few times. Watch how far the best α jumps from sample to sample.</source>
   <extracomment>lessons/16-choosing-alpha</extracomment>
   <translation>Fije n en 30 y extraiga otra muestra varias veces. Vea cuánto salta el mejor α de una muestra a otra.</translation>
  </message>
  <message>
   <source>Class A has the values 1, 2 and 3, and class B has 5, 8 and 11. What variance does RDA give to B at α = 0.25?</source>
   <extracomment>lessons/16-choosing-alpha</extracomment>
   <translation>La clase A tiene los valores 1, 2 y 3, y la clase B tiene 5, 8 y 11. ¿Qué varianza da RDA a B con α = 0,25?</translation>
  </message>
  <message>
   <source>Find B's own variance and the pooled one. α is the weight of its own.</source>
   <extracomment>lessons/16-choosing-alpha</extracomment>
   <translation>Calcule la varianza propia de B y la combinada. α es el peso de la propia.</translation>
  </message>
  <message>
   <source>The classes' variances are 1 and 9, so the pooled one is 5. The blend is 0.25·9 + 0.75·5.</source>
   <extracomment>lessons/16-choosing-alpha</extracomment>
   <translation>Las varianzas de las clases son 1 y 9, así que la combinada es 5. La mezcla es 0,25·9 + 0,75·5.</translation>
  </message>
  <message>
   <source>k neighbours</source>
   <extracomment>lessons/17-k-neighbours</extracomment>
   <translation>k vecinos</translation>
  </message>
  <message>
   <source>The k nearest points vote: no model is needed, but k, ties and the units of measurement all matter.</source>
   <extracomment>lessons/17-k-neighbours</extracomment>
   <translation>Votan los k puntos más cercanos: no hace falta un modelo, pero importan k, los empates y las unidades de medida.</translation>
  </message>
  <message>
   <source>Copy the nearest point</source>
   <extracomment>lessons/17-k-neighbours</extracomment>
   <translation>Copiar al punto más cercano</translation>
  </message>
  <message>
   <source>The k-nearest-neighbour rule (k-NN) lets the k closest training points vote. With k = 1, every point of this simulated mixture rules a patch of its own, strays included. The rule shown ({model}) has an apparent error of {apparent_error} and a true error of {true_error}.</source>
   <extracomment>lessons/17-k-neighbours</extracomment>
   <translation>En la regla de los k vecinos más cercanos (k-NN) votan los k puntos de entrenamiento más próximos. Con k = 1, cada punto de esta mezcla simulada domina su propia zona, incluso los aislados. La regla mostrada ({model}) tiene un error aparente de {apparent_error} y un error real de {true_error}.</translation>
  </message>
  <message>
   <source>Set k to 7, then to 15. The islands vanish, and the true error falls though the apparent error is no longer 0.</source>
   <extracomment>lessons/17-k-neighbours</extracomment>
   <translation>Fije k en 7 y luego en 15. Las islas desaparecen y el error real baja, aunque el error aparente ya no es 0.</translation>
  </message>
  <message>
   <source>Seven neighbours vote</source>
   <extracomment>lessons/17-k-neighbours</extracomment>
   <translation>Votan siete vecinos</translation>
  </message>
  <message>
   <source>In k-NN, the circle round the probe grows until it holds k points. Each class's share of them estimates its posterior probability there. With equal costs, and priors taken from the sample, the majority wins. The rule shown ({model}) assigns the probe to {probe_class}.</source>
   <extracomment>lessons/17-k-neighbours</extracomment>
   <translation>En k-NN, el círculo que rodea la sonda crece hasta contener k puntos. La proporción de cada clase entre ellos estima su probabilidad a posteriori en ese lugar. Con costos iguales y probabilidades a priori según la muestra, gana la mayoría. La regla mostrada ({model}) asigna la sonda a {probe_class}.</translation>
  </message>
  <message>
   <source>Drag the probe from the crowd out to an empty corner. The circle must grow to find its voters.</source>
   <extracomment>lessons/17-k-neighbours</extracomment>
   <translation>Arrastre la sonda desde una zona densa hasta una esquina vacía. El círculo tiene que crecer para hallar a sus votantes.</translation>
  </message>
  <message>
   <source>Fifteen are smoother</source>
   <extracomment>lessons/17-k-neighbours</extracomment>
   <translation>Con quince es más suave</translation>
  </message>
  <message>
   <source>More voters outvote the strays, and the boundary settles near the dashed Bayes boundary. But too many voters reach into other clusters, and blur the real pattern. The rule shown ({model}) has a true error of {true_error}, against a Bayes error of {least_error}.</source>
   <extracomment>lessons/17-k-neighbours</extracomment>
   <translation>Con más votantes, los puntos aislados quedan en minoría y la frontera se asienta cerca de la de Bayes, discontinua. Pero demasiados votantes alcanzan otros grupos y difuminan el patrón real. La regla mostrada ({model}) tiene un error real de {true_error}, frente a un error de Bayes de {least_error}.</translation>
  </message>
  <message>
   <source>Raise k to 100, and watch the rule lose the clusters.</source>
   <extracomment>lessons/17-k-neighbours</extracomment>
   <translation>Suba k a 100 y vea cómo la regla pierde los grupos.</translation>
  </message>
  <message>
   <source>A tied vote</source>
   <extracomment>lessons/17-k-neighbours</extracomment>
   <translation>Una votación empatada</translation>
  </message>
  <message>
   <source>With an even k, two classes can draw level, as they do in the grey zones. Some rule must break the tie. Here it goes to the class of the nearest point.</source>
   <extracomment>lessons/17-k-neighbours</extracomment>
   <translation>Con k par, dos clases pueden empatar, como ocurre en las zonas grises. Hace falta un criterio de desempate. Aquí gana la clase del punto más cercano.</translation>
  </message>
  <message>
   <source>Drag the probe through a grey zone, and watch the votes. Then make k odd, and the zones vanish.</source>
   <extracomment>lessons/17-k-neighbours</extracomment>
   <translation>Arrastre la sonda por una zona gris y observe los votos. Luego elija un k impar, y las zonas desaparecen.</translation>
  </message>
  <message>
   <source>Units change the neighbours</source>
   <extracomment>lessons/17-k-neighbours</extracomment>
   <translation>Las unidades cambian los vecinos</translation>
  </message>
  <message>
   <source>These are the same points, with the height in millimetres and the width still in metres. Distance is now almost all height, so the regions become stripes. Standardising divides each feature by its standard deviation, so that units no longer matter. The rule shown ({model}) has a true error of {true_error}.</source>
   <extracomment>lessons/17-k-neighbours</extracomment>
   <translation>Son los mismos puntos, con la altura en milímetros y el ancho todavía en metros. Ahora la distancia es casi toda altura, así que las regiones se vuelven franjas. Estandarizar es dividir cada variable por su desviación estándar, para que las unidades dejen de importar. La regla mostrada ({model}) tiene un error real de {true_error}.</translation>
  </message>
  <message>
   <source>Tick “Standardise the features”, and watch the clusters come back.</source>
   <extracomment>lessons/17-k-neighbours</extracomment>
   <translation>Marque «Estandarizar las variables» y vea cómo reaparecen los grupos.</translation>
  </message>
  <message>
   <source>Width (m)</source>
   <extracomment>lessons/17-k-neighbours</extracomment>
   <translation>Ancho (m)</translation>
  </message>
  <message>
   <source>Height (mm)</source>
   <extracomment>lessons/17-k-neighbours</extracomment>
   <translation>Altura (mm)</translation>
  </message>
  <message>
   <source>The probe's three nearest neighbours vote, with priors taken from the sample. Missing B costs 3, and missing A costs 1. Which class does the rule assign?</source>
   <extracomment>lessons/17-k-neighbours</extracomment>
   <translation>Votan los tres vecinos más cercanos a la sonda, con probabilidades a priori tomadas de la muestra. Fallar un caso de B cuesta 3, y fallar uno de A cuesta 1. ¿Qué clase asigna la regla?</translation>
  </message>
  <message>
   <source>The shares of the votes estimate the posteriors. Find the expected cost of each answer.</source>
   <extracomment>lessons/17-k-neighbours</extracomment>
   <translation>Las proporciones de votos estiman las probabilidades a posteriori. Calcule el costo esperado de cada respuesta.</translation>
  </message>
  <message>
   <source>A has two votes and B one. Assigning A has an expected cost of 3·1/3 = 1, and assigning B of 1·2/3. So the minority wins.</source>
   <extracomment>lessons/17-k-neighbours</extracomment>
   <translation>A tiene dos votos y B tiene uno. Asignar A tiene un costo esperado de 3·1/3 = 1, y asignar B, de 1·2/3. Así, gana la minoría.</translation>
  </message>
  <message>
   <source>Bias and variance</source>
   <extracomment>lessons/18-bias-and-variance</extracomment>
   <translation>Sesgo y varianza</translation>
  </message>
  <message>
   <source>A rigid method makes the same mistake on every sample, and a flexible one makes new mistakes each time.</source>
   <extracomment>lessons/18-bias-and-variance</extracomment>
   <translation>Un método rígido comete el mismo error con cada muestra, y uno flexible comete errores nuevos cada vez.</translation>
  </message>
  <message>
   <source>LDA is steady and wrong</source>
   <extracomment>lessons/18-bias-and-variance</extracomment>
   <translation>LDA es estable, pero se equivoca</translation>
  </message>
  <message>
   <source>Each faint line is a fit to a fresh simulated sample. LDA's lines lie close together: its variance is low. But no line can follow the dashed Bayes boundary: its bias is high. Two fits of the rule shown ({model}) disagree on {refit_disagreement}% of new items, and the mean true ECM is {resample_mean}, against a floor of {bayes}.</source>
   <extracomment>lessons/18-bias-and-variance</extracomment>
   <translation>Cada línea tenue es un ajuste a una nueva muestra simulada. Las rectas de LDA quedan juntas: la varianza es baja. Pero ninguna recta puede seguir la frontera de Bayes, discontinua: el sesgo es alto. Dos ajustes de la regla mostrada ({model}) discrepan en el {refit_disagreement}% de los casos nuevos, y el ECM real medio es {resample_mean}, frente a un riesgo de Bayes de {bayes}.</translation>
  </message>
  <message>
   <source>Set n to 2000 and draw again. The lines close up, but the cost stays far above the floor.</source>
   <extracomment>lessons/18-bias-and-variance</extracomment>
   <translation>Fije n en 2000 y extraiga otra muestra. Las rectas se juntan, pero el costo sigue muy por encima del riesgo de Bayes.</translation>
  </message>
  <message>
   <source>1-NN is restless</source>
   <extracomment>lessons/18-bias-and-variance</extracomment>
   <translation>1-NN es inestable</translation>
  </message>
  <message>
   <source>Here the nearest-neighbour rule is fitted to the same twenty samples. Its boundaries scatter round the right shape, so the bias is low. But each follows the accidents of its own sample. Two fits of the rule shown ({model}) disagree on {refit_disagreement}% of new items, and the mean true ECM is {resample_mean}.</source>
   <extracomment>lessons/18-bias-and-variance</extracomment>
   <translation>Aquí se ajusta la regla del vecino más cercano a las mismas veinte muestras. Sus fronteras se dispersan en torno a la forma correcta, así que el sesgo es bajo. Pero cada una sigue los azares de su muestra. Dos ajustes de la regla mostrada ({model}) discrepan en el {refit_disagreement}% de los casos nuevos, y el ECM real medio es {resample_mean}.</translation>
  </message>
  <message>
   <source>Draw again a few times, and see how much the solid boundary changes.</source>
   <extracomment>lessons/18-bias-and-variance</extracomment>
   <translation>Extraiga otra muestra varias veces y vea cuánto cambia la frontera continua.</translation>
  </message>
  <message>
   <source>k trades one for the other</source>
   <extracomment>lessons/18-bias-and-variance</extracomment>
   <translation>k cambia varianza por sesgo</translation>
  </message>
  <message>
   <source>More voters average the accidents away, at the price of some blur. Two fits of the rule shown ({model}) disagree on {refit_disagreement}% of new items, and the mean true ECM is {resample_mean}. Each dot in the chart is the true ECM of one sample's fit.</source>
   <extracomment>lessons/18-bias-and-variance</extracomment>
   <translation>Con más votantes los azares se compensan, a costa de perder algo de detalle. Dos ajustes de la regla mostrada ({model}) discrepan en el {refit_disagreement}% de los casos nuevos, y el ECM real medio es {resample_mean}. Cada punto del gráfico es el ECM real del ajuste a una muestra.</translation>
  </message>
  <message>
   <source>Set k to 1, 15 and 99 in turn. Which brings the dots nearest to the floor?</source>
   <extracomment>lessons/18-bias-and-variance</extracomment>
   <translation>Fije k en 1, luego en 15 y en 99. ¿Cuál acerca más los puntos al riesgo de Bayes?</translation>
  </message>
  <message>
   <source>The training error misleads</source>
   <extracomment>lessons/18-bias-and-variance</extracomment>
   <translation>El error de entrenamiento engaña</translation>
  </message>
  <message>
   <source>The apparent ECM is measured on the training points, so it favours k = 1, where each point votes for itself. The true ECM is U-shaped: variance raises it on the left, and bias on the right. Leave-one-out follows that shape from the sample alone.</source>
   <extracomment>lessons/18-bias-and-variance</extracomment>
   <translation>El ECM aparente se mide en los puntos de entrenamiento, así que favorece k = 1, donde cada punto vota por sí mismo. El ECM real tiene forma de U: lo eleva la varianza a la izquierda y el sesgo a la derecha. Dejar uno fuera reproduce esa forma usando solo la muestra.</translation>
  </message>
  <message>
   <source>Click along the chart to set k, then press Best. How near does it come to the lowest true ECM?</source>
   <extracomment>lessons/18-bias-and-variance</extracomment>
   <translation>Haga clic a lo largo del gráfico para fijar k y luego presione «Óptimo». ¿Cuánto se acerca al menor ECM real?</translation>
  </message>
  <message>
   <source>Tune the rule until its true ECM is under 0.15.</source>
   <extracomment>lessons/18-bias-and-variance</extracomment>
   <translation>Ajuste la regla hasta que su ECM real quede por debajo de 0,15.</translation>
  </message>
  <message>
   <source>With few voters the variance is high, and with very many the bias is. Try a k between the two.</source>
   <extracomment>lessons/18-bias-and-variance</extracomment>
   <translation>Con pocos votantes la varianza es alta; con muchos, lo es el sesgo. Pruebe un k intermedio.</translation>
  </message>
  <message>
   <source>A k near 15 averages away the accidents of the sample, and still follows the bend of the boundary.</source>
   <extracomment>lessons/18-bias-and-variance</extracomment>
   <translation>Un k cercano a 15 diluye los azares de la muestra, y aún sigue la curva de la frontera.</translation>
  </message>
  <message>
   <source>Consistency</source>
   <extracomment>lessons/19-consistency</extracomment>
   <translation>Consistencia</translation>
  </message>
  <message>
   <source>With ever more data some methods reach the Bayes error, while others stop short of it for good.</source>
   <extracomment>lessons/19-consistency</extracomment>
   <translation>Con cada vez más datos, algunos métodos alcanzan el error de Bayes y otros nunca llegan a él.</translation>
  </message>
  <message>
   <source>A small sample</source>
   <extracomment>lessons/19-consistency</extracomment>
   <translation>Una muestra pequeña</translation>
  </message>
  <message>
   <source>A method is consistent if its true error tends to the Bayes error as n grows. For k-NN, k must grow without limit while k/n shrinks to 0, as it does with k near √n. With {n} simulated points, the rule shown ({model}) has a true error of {true_error}, against a Bayes error of {least_error}.</source>
   <extracomment>lessons/19-consistency</extracomment>
   <translation>Un método es consistente si su error real tiende al error de Bayes al crecer n. En k-NN, k debe crecer sin límite mientras k/n tiende a 0, como ocurre con k cerca de √n. Con {n} puntos simulados, la regla mostrada ({model}) tiene un error real de {true_error}, frente a un error de Bayes de {least_error}.</translation>
  </message>
  <message>
   <source>Draw again a few times. The grey places, where the rule differs from the Bayes rule, keep moving.</source>
   <extracomment>lessons/19-consistency</extracomment>
   <translation>Extraiga otra muestra varias veces. Las zonas grises, donde la regla difiere de la de Bayes, no dejan de moverse.</translation>
  </message>
  <message>
   <source>More points, more voters</source>
   <extracomment>lessons/19-consistency</extracomment>
   <translation>Más puntos, más votantes</translation>
  </message>
  <message>
   <source>Many voters make each vote reliable, and a small k/n keeps them close by. The grey shrinks to slivers and to places where points seldom fall. With {n} points, the rule shown ({model}) has a true error of {true_error}, against a Bayes error of {least_error}.</source>
   <extracomment>lessons/19-consistency</extracomment>
   <translation>Con muchos votantes, cada votación es fiable, y un k/n pequeño los mantiene cerca. El gris se reduce a franjas estrechas y a lugares donde rara vez caen puntos. Con {n} puntos, la regla mostrada ({model}) tiene un error real de {true_error}, frente a un error de Bayes de {least_error}.</translation>
  </message>
  <message>
   <source>Set k to 1. Is a large sample enough by itself?</source>
   <extracomment>lessons/19-consistency</extracomment>
   <translation>Fije k en 1. ¿Basta con una muestra grande?</translation>
  </message>
  <message>
   <source>One neighbour is never enough</source>
   <extracomment>lessons/19-consistency</extracomment>
   <translation>Un vecino nunca basta</translation>
  </message>
  <message>
   <source>Where classes overlap, the nearest point often belongs to the less likely class, however large n is. For two classes with Bayes error e, the error of 1-NN tends to a limit between e and 2e(1 − e). The rule shown ({model}) has a true error of {true_error}, and e is {least_error}.</source>
   <extracomment>lessons/19-consistency</extracomment>
   <translation>Donde las clases se superponen, el punto más cercano es a menudo de la clase menos probable, por grande que sea n. Con dos clases y error de Bayes e, el error de 1-NN tiende a un límite entre e y 2e(1 − e). La regla mostrada ({model}) tiene un error real de {true_error}, y e vale {least_error}.</translation>
  </message>
  <message>
   <source>Set n to 5000 and draw again. The specks get finer, but the error hardly moves.</source>
   <extracomment>lessons/19-consistency</extracomment>
   <translation>Fije n en 5000 y extraiga otra muestra. Las manchas se hacen más finas, pero el error apenas cambia.</translation>
  </message>
  <message>
   <source>Who reaches the floor?</source>
   <extracomment>lessons/19-consistency</extracomment>
   <translation>¿Quién alcanza el riesgo de Bayes?</translation>
  </message>
  <message>
   <source>The chart averages the true ECM over samples of each size. LDA levels off early, because no amount of data repairs a wrong model. The curve of 1-NN levels off too. Only k-NN with a growing k keeps closing in on the floor.</source>
   <extracomment>lessons/19-consistency</extracomment>
   <translation>El gráfico promedia el ECM real de varias muestras de cada tamaño. LDA se estanca pronto, porque ninguna cantidad de datos arregla un modelo incorrecto. La curva de 1-NN también se estanca. Solo k-NN con k creciente sigue acercándose al riesgo de Bayes.</translation>
  </message>
  <message>
   <source>Add QDA and KDE under “Methods to compare”. Which of them heads for the floor?</source>
   <extracomment>lessons/19-consistency</extracomment>
   <translation>Añada QDA y KDE en «Métodos que se comparan». ¿Cuál de ellos tiende al riesgo de Bayes?</translation>
  </message>
  <message>
   <source>Which way of choosing k makes k-NN consistent as n grows?</source>
   <extracomment>lessons/19-consistency</extracomment>
   <translation>¿Qué forma de elegir k hace que k-NN sea consistente cuando n crece?</translation>
  </message>
  <message>
   <source>Two things must happen: one to k, and one to k/n.</source>
   <extracomment>lessons/19-consistency</extracomment>
   <translation>Deben ocurrir dos cosas: una con k, y otra con k/n.</translation>
  </message>
  <message>
   <source>A fixed k keeps the vote noisy, and a fixed share of n keeps the neighbourhood wide. Only √n grows without limit while k/n shrinks to 0.</source>
   <extracomment>lessons/19-consistency</extracomment>
   <translation>Un k fijo mantiene ruidosa la votación, y una fracción fija de n mantiene amplia la vecindad. Solo √n crece sin límite mientras k/n tiende a 0.</translation>
  </message>
  <message>
   <source>k = 15 at every n</source>
   <extracomment>lessons/19-consistency</extracomment>
   <translation>k = 15 para todo n</translation>
  </message>
  <message>
   <source>k near n/10</source>
   <extracomment>lessons/19-consistency</extracomment>
   <translation>k cerca de n/10</translation>
  </message>
  <message>
   <source>k near √n</source>
   <extracomment>lessons/19-consistency</extracomment>
   <translation>k cerca de √n</translation>
  </message>
  <message>
   <source>Kernels</source>
   <extracomment>lessons/20-kernels</extracomment>
   <translation>Núcleos</translation>
  </message>
  <message>
   <source>Bumps add up to densities and densities make a classifier, but the best density need not give the best rule.</source>
   <extracomment>lessons/20-kernels</extracomment>
   <translation>Las campanas suman densidades y las densidades forman un clasificador, pero la mejor densidad no siempre da la mejor regla.</translation>
  </message>
  <message>
   <source>Bumps add up to a density</source>
   <extracomment>lessons/20-kernels</extracomment>
   <translation>Las campanas suman una densidad</translation>
  </message>
  <message>
   <source>A kernel density estimate (KDE) puts a small normal bump on each of these simulated points. Each bump of a class has the same area, and together they have area 1. Their sum is the thick curve. The bandwidth h is the standard deviation of a bump. The ECM panel scores a rule fitted to the points ({model}).</source>
   <extracomment>lessons/20-kernels</extracomment>
   <translation>La estimación de densidad por núcleos (KDE) pone una pequeña campana normal en cada uno de estos puntos simulados. Todas las campanas de una clase tienen igual área, y juntas tienen área 1. Su suma es la curva gruesa. El ancho de banda h es la desviación estándar de una campana. El panel del ECM evalúa una regla ajustada a los puntos ({model}).</translation>
  </message>
  <message>
   <source>Slide h down until every point has its own spike, then up until each class is one hill.</source>
   <extracomment>lessons/20-kernels</extracomment>
   <translation>Baje h hasta que cada punto tenga su propio pico, y luego súbalo hasta que cada clase sea una sola colina.</translation>
  </message>
  <message>
   <source>Densities make a classifier</source>
   <extracomment>lessons/20-kernels</extracomment>
   <translation>Las densidades forman un clasificador</translation>
  </message>
  <message>
   <source>Put the estimates into the Bayes rule in place of the unknown densities. Each curve is now multiplied by its class's prior and the cost of misclassifying it, and the higher curve wins. The cuts fall where the curves cross.</source>
   <extracomment>lessons/20-kernels</extracomment>
   <translation>Ponga las estimaciones en la regla de Bayes en lugar de las densidades desconocidas. Ahora cada curva se multiplica por la probabilidad a priori de su clase y por el costo de clasificarla mal, y gana la curva más alta. Los cortes caen donde se cruzan las curvas.</translation>
  </message>
  <message>
   <source>Make missing A five times as costly. Its curve grows, and so does its region.</source>
   <extracomment>lessons/20-kernels</extracomment>
   <translation>Haga que no detectar A cueste cinco veces más. Su curva crece, y también su región.</translation>
  </message>
  <message>
   <source>Bumps in the plane</source>
   <extracomment>lessons/20-kernels</extracomment>
   <translation>Campanas en el plano</translation>
  </message>
  <message>
   <source>With two features the bumps are round hills, and the contours show their sums. No shape is assumed, so the rule can follow every cluster of this simulated mixture. The rule shown ({model}) has a true ECM of {true}, against a floor of {bayes}.</source>
   <extracomment>lessons/20-kernels</extracomment>
   <translation>Con dos variables, las campanas son colinas redondas, y las curvas de nivel muestran sus sumas. No se supone ninguna forma, así que la regla puede seguir cada grupo de esta mezcla simulada. La regla mostrada ({model}) tiene un ECM real de {true}, frente a un riesgo de Bayes de {bayes}.</translation>
  </message>
  <message>
   <source>Make h very small. The rule turns into the nearest-neighbour rule, islands and all.</source>
   <extracomment>lessons/20-kernels</extracomment>
   <translation>Haga h muy pequeño. La regla se convierte en la del vecino más cercano, con islas y todo.</translation>
  </message>
  <message>
   <source>Best density, or best rule?</source>
   <extracomment>lessons/20-kernels</extracomment>
   <translation>¿La mejor densidad o la mejor regla?</translation>
  </message>
  <message>
   <source>The integrated squared error (ISE) judges the whole density, and needs a narrow kernel for these simulated spikes. The ECM depends only on which weighted curve is higher. Here the ISE is least at h = {least_ise_bandwidth}, and the true ECM at h = {least_ecm_bandwidth}.</source>
   <extracomment>lessons/20-kernels</extracomment>
   <translation>El error cuadrático integrado (ISE) evalúa toda la densidad, y pide un núcleo estrecho para estos picos simulados. El ECM solo depende de qué curva ponderada es más alta. Aquí el ISE es mínimo en h = {least_ise_bandwidth}, y el ECM real, en h = {least_ecm_bandwidth}.</translation>
  </message>
  <message>
   <source>Click each minimum in the charts. The wider kernel flattens the spikes, yet makes the better rule.</source>
   <extracomment>lessons/20-kernels</extracomment>
   <translation>Haga clic en el mínimo de cada gráfico. El núcleo más ancho aplana los picos, pero da la mejor regla.</translation>
  </message>
  <message>
   <source>Class A has points at 0, 2 and 6. With normal kernels and h = 2, what is its estimated density at 2?</source>
   <extracomment>lessons/20-kernels</extracomment>
   <translation>La clase A tiene puntos en 0, 2 y 6. Con núcleos normales y h = 2, ¿cuál es su densidad estimada en 2?</translation>
  </message>
  <message>
   <source>Add the standard normal density φ at each distance over h, and divide by n·h.</source>
   <extracomment>lessons/20-kernels</extracomment>
   <translation>Sume la densidad normal estándar φ en cada distancia dividida entre h, y divida entre n·h.</translation>
  </message>
  <message>
   <source>It is [φ(1) + φ(0) + φ(2)]/(3·2) = (0.242 + 0.399 + 0.054)/6.</source>
   <extracomment>lessons/20-kernels</extracomment>
   <translation>Es [φ(1) + φ(0) + φ(2)]/(3·2) = (0,242 + 0,399 + 0,054)/6.</translation>
  </message>
  <message>
   <source>Is anything better?</source>
   <extracomment>lessons/21-anything-better</extracomment>
   <translation>¿Hay algo mejor?</translation>
  </message>
  <message>
   <source>Trees, forests and neural networks draw very different boundaries above the very same floor.</source>
   <extracomment>lessons/21-anything-better</extracomment>
   <translation>Árboles, bosques y redes neuronales trazan fronteras muy distintas, pero ninguno baja del riesgo de Bayes.</translation>
  </message>
  <message>
   <source>A tree cuts boxes</source>
   <extracomment>lessons/21-anything-better</extracomment>
   <translation>Un árbol corta cajas</translation>
  </message>
  <message>
   <source>A decision tree splits on one feature at a time, so its regions are made of boxes. On this simulated mixture they form a rough copy of the dashed Bayes boundary. The rule shown ({model}) has a true ECM of {true}, against a floor of {bayes}.</source>
   <extracomment>lessons/21-anything-better</extracomment>
   <translation>Un árbol de decisión divide según una variable cada vez, así que sus regiones están hechas de cajas. En esta mezcla simulada forman una copia tosca de la frontera de Bayes, discontinua. La regla mostrada ({model}) tiene un ECM real de {true}, frente a un riesgo de Bayes de {bayes}.</translation>
  </message>
  <message>
   <source>Raise the depth to 20. The apparent ECM falls to 0, but what does the true one do?</source>
   <extracomment>lessons/21-anything-better</extracomment>
   <translation>Suba la profundidad a 20. El ECM aparente cae a 0, pero ¿qué pasa con el real?</translation>
  </message>
  <message>
   <source>A forest averages trees</source>
   <extracomment>lessons/21-anything-better</extracomment>
   <translation>Un bosque promedia árboles</translation>
  </message>
  <message>
   <source>A random forest grows many deep trees, each on a resample of the points, and averages them. That removes much of a single deep tree's variance. A forest's apparent ECM flatters it. The rule shown ({model}) has an apparent ECM of {apparent} and a true ECM of {true}, against a floor of {bayes}.</source>
   <extracomment>lessons/21-anything-better</extracomment>
   <translation>Un bosque aleatorio construye muchos árboles profundos, cada uno con una remuestra de los puntos, y los promedia. Así elimina gran parte de la varianza de un solo árbol profundo. El ECM aparente de un bosque es optimista. La regla mostrada ({model}) tiene un ECM aparente de {apparent} y uno real de {true}, frente a un riesgo de Bayes de {bayes}.</translation>
  </message>
  <message>
   <source>Go down to one tree, then up to 100. The gain is quick at first, and then dies away.</source>
   <extracomment>lessons/21-anything-better</extracomment>
   <translation>Baje a un árbol y luego suba a 100. La mejora es rápida al principio y después se agota.</translation>
  </message>
  <message>
   <source>A network bends smoothly</source>
   <extracomment>lessons/21-anything-better</extracomment>
   <translation>Una red se curva con suavidad</translation>
  </message>
  <message>
   <source>This neural network adds up S-shaped ramps, one for each hidden unit. More units allow more bends, to follow the pattern or the noise. The rule shown ({model}) has a true ECM of {true}, against a floor of {bayes}.</source>
   <extracomment>lessons/21-anything-better</extracomment>
   <translation>Esta red neuronal suma rampas en forma de S, una por neurona oculta. Más neuronas permiten más curvas, para seguir el patrón o el ruido. La regla mostrada ({model}) tiene un ECM real de {true}, frente a un riesgo de Bayes de {bayes}.</translation>
  </message>
  <message>
   <source>Set the hidden units to 1, 3 and 64 in turn. Which is too stiff, and which too free?</source>
   <extracomment>lessons/21-anything-better</extracomment>
   <translation>Fije las neuronas ocultas en 1, luego en 3 y en 64. ¿Qué red es demasiado rígida y cuál demasiado flexible?</translation>
  </message>
  <message>
   <source>The same floor for all</source>
   <extracomment>lessons/21-anything-better</extracomment>
   <translation>El mismo límite para todos</translation>
  </message>
  <message>
   <source>Every method is an attempt to copy the Bayes rule from a sample, so none can have a true ECM under {bayes}. Which comes nearest depends on the problem and on n. To go lower you need more informative features, not a cleverer method.</source>
   <extracomment>lessons/21-anything-better</extracomment>
   <translation>Todo método intenta copiar la regla de Bayes a partir de una muestra, así que ninguno puede tener un ECM real menor que {bayes}. Cuál se acerca más depende del problema y de n. Para bajar de ahí hacen falta variables más informativas, no un método más ingenioso.</translation>
  </message>
  <message>
   <source>Compare the true ECMs in the table. Does the tree, the forest or the network gain much over k-NN and KDE?</source>
   <extracomment>lessons/21-anything-better</extracomment>
   <translation>Compare los ECM reales de la tabla. ¿El árbol, el bosque o la red mejoran mucho a k-NN y KDE?</translation>
  </message>
  <message>
   <source>The Bayes floor here is {bayes}, yet this rule ({model}) has an apparent ECM of {apparent}. What follows about its true ECM?</source>
   <extracomment>lessons/21-anything-better</extracomment>
   <translation>Aquí el riesgo de Bayes es {bayes}, pero esta regla ({model}) tiene un ECM aparente de {apparent}. ¿Qué se concluye sobre su ECM real?</translation>
  </message>
  <message>
   <source>The apparent ECM is measured on the points that the rule has already seen.</source>
   <extracomment>lessons/21-anything-better</extracomment>
   <translation>El ECM aparente se mide en los puntos que la regla ya ha visto.</translation>
  </message>
  <message>
   <source>The rule has learnt its own points by heart. On new items it costs {true}, and no rule can cost less than the floor.</source>
   <extracomment>lessons/21-anything-better</extracomment>
   <translation>La regla ha memorizado sus propios puntos. En casos nuevos cuesta {true}, y ninguna regla puede costar menos que el riesgo de Bayes.</translation>
  </message>
  <message>
   <source>It is at least the floor</source>
   <extracomment>lessons/21-anything-better</extracomment>
   <translation>Es al menos el riesgo de Bayes</translation>
  </message>
  <message>
   <source>It is about the apparent ECM</source>
   <extracomment>lessons/21-anything-better</extracomment>
   <translation>Es cercano al ECM aparente</translation>
  </message>
  <message>
   <source>It lies between the two</source>
   <extracomment>lessons/21-anything-better</extracomment>
   <translation>Queda entre los dos</translation>
  </message>
  <message>
   <source>Real data</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>Datos reales</translation>
  </message>
  <message>
   <source>Flowers, tumours and handwriting: with no known densities, left-out points must judge the rule.</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>Flores, tumores y escritura a mano: sin densidades conocidas, la regla se evalúa con puntos dejados fuera.</translation>
  </message>
  <message>
   <source>Iris in Fisher's plane</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>Iris en el plano de Fisher</translation>
  </message>
  <message>
   <source>These irises of three species were measured by E. Anderson and published by R. A. Fisher (1936). Fisher's plane is the view of the four measurements that best parts the class means. Real data have no known floor, so we leave out each flower in turn. Mistakes of the rule shown ({model}): {left_out_mistakes} of {n}.</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>Estos iris de tres especies fueron medidos por E. Anderson y publicados por R. A. Fisher (1936). El plano de Fisher es la vista de las cuatro medidas que mejor separa las medias de las clases. Con datos reales no se conoce el riesgo de Bayes, así que dejamos fuera una flor cada vez. Errores de la regla mostrada ({model}): {left_out_mistakes} de {n}.</translation>
  </message>
  <message>
   <source>Above the canvas, choose “Two features only”. How many mistakes does LDA make with the sepals alone?</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>Encima del lienzo, elija «Solo dos variables». ¿Cuántos errores comete LDA solo con los sépalos?</translation>
  </message>
  <message>
   <source>setosa</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>setosa</translation>
  </message>
  <message>
   <source>versicolor</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>versicolor</translation>
  </message>
  <message>
   <source>virginica</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>virginica</translation>
  </message>
  <message>
   <source>The cost of a miss</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>El costo de un falso negativo</translation>
  </message>
  <message>
   <source>These are the Wisconsin breast cancer data of Wolberg, Street and Mangasarian (1995). Suppose that missing a malignant tumour costs {cost_ratio} times as much as a false alarm. For the rule shown ({model}), heeding the costs takes the left-out misses from {misses_ignoring_costs} to {left_out_misses}, and the false alarms from {false_alarms_ignoring_costs} to {left_out_false_alarms}.</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>Son los datos de cáncer de mama de Wisconsin, de Wolberg, Street y Mangasarian (1995). Suponga que no detectar un tumor maligno cuesta {cost_ratio} veces lo que una falsa alarma. Con la regla mostrada ({model}), al atender a los costos, los falsos negativos en validación pasan de {misses_ignoring_costs} a {left_out_misses}, y las falsas alarmas, de {false_alarms_ignoring_costs} a {left_out_false_alarms}.</translation>
  </message>
  <message>
   <source>Lower the cost of a miss to 1, and watch the boundary move back to the dotted one.</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>Baje a 1 el costo de un falso negativo y vea cómo la frontera vuelve a la línea punteada.</translation>
  </message>
  <message>
   <source>mean radius</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>radio medio</translation>
  </message>
  <message>
   <source>mean texture</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>textura media</translation>
  </message>
  <message>
   <source>mean perimeter</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>perímetro medio</translation>
  </message>
  <message>
   <source>mean area</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>área media</translation>
  </message>
  <message>
   <source>mean smoothness</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>suavidad media</translation>
  </message>
  <message>
   <source>mean compactness</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>compacidad media</translation>
  </message>
  <message>
   <source>mean concavity</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>concavidad media</translation>
  </message>
  <message>
   <source>mean concave points</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>puntos cóncavos medios</translation>
  </message>
  <message>
   <source>mean symmetry</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>simetría media</translation>
  </message>
  <message>
   <source>mean fractal dimension</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>dimensión fractal media</translation>
  </message>
  <message>
   <source>radius error</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>error estándar del radio</translation>
  </message>
  <message>
   <source>texture error</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>error estándar de la textura</translation>
  </message>
  <message>
   <source>perimeter error</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>error estándar del perímetro</translation>
  </message>
  <message>
   <source>area error</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>error estándar del área</translation>
  </message>
  <message>
   <source>smoothness error</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>error estándar de la suavidad</translation>
  </message>
  <message>
   <source>compactness error</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>error estándar de la compacidad</translation>
  </message>
  <message>
   <source>concavity error</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>error estándar de la concavidad</translation>
  </message>
  <message>
   <source>concave points error</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>error estándar de los puntos cóncavos</translation>
  </message>
  <message>
   <source>symmetry error</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>error estándar de la simetría</translation>
  </message>
  <message>
   <source>fractal dimension error</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>error estándar de la dimensión fractal</translation>
  </message>
  <message>
   <source>worst radius</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>peor radio</translation>
  </message>
  <message>
   <source>worst texture</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>peor textura</translation>
  </message>
  <message>
   <source>worst perimeter</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>peor perímetro</translation>
  </message>
  <message>
   <source>worst area</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>peor área</translation>
  </message>
  <message>
   <source>worst smoothness</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>peor suavidad</translation>
  </message>
  <message>
   <source>worst compactness</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>peor compacidad</translation>
  </message>
  <message>
   <source>worst concavity</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>peor concavidad</translation>
  </message>
  <message>
   <source>worst concave points</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>peores puntos cóncavos</translation>
  </message>
  <message>
   <source>worst symmetry</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>peor simetría</translation>
  </message>
  <message>
   <source>worst fractal dimension</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>peor dimensión fractal</translation>
  </message>
  <message>
   <source>All thirty features</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>Las treinta variables</translation>
  </message>
  <message>
   <source>The rule now uses all thirty measurements, and the canvas shows Fisher's axis. The ROC curve shows every trade between misses and false alarms that a cut can make, and the costs pick one. Left-out mistakes of the rule shown ({model}): misses, {left_out_misses}; false alarms, {left_out_false_alarms}.</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>Ahora la regla usa las treinta medidas, y el lienzo muestra el eje de Fisher. La curva ROC muestra todos los compromisos entre falsos negativos y falsas alarmas que permite un corte, y los costos eligen uno. Errores de validación de la regla mostrada ({model}): falsos negativos, {left_out_misses}; falsas alarmas, {left_out_false_alarms}.</translation>
  </message>
  <message>
   <source>Raise the cost of a miss to 100. How many more false alarms does each avoided miss take?</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>Suba a 100 el costo de un falso negativo. ¿Cuántas falsas alarmas más cuesta cada falso negativo evitado?</translation>
  </message>
  <message>
   <source>Each point is a handwritten digit of 8 × 8 pixels, from the data of Alpaydin and Kaynak (1998). The ten classes overlap in Fisher's plane, but the rule works with all 64 features. Left-out mistakes of the rule in use ({model}): {left_out_mistakes} of {n}.</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>Cada punto es un dígito manuscrito de 8 × 8 píxeles, de los datos de Alpaydin y Kaynak (1998). Las diez clases se superponen en el plano de Fisher, pero la regla usa las 64 variables. Errores de validación de la regla en uso ({model}): {left_out_mistakes} de {n}.</translation>
  </message>
  <message>
   <source>Switch to the nearest mean, which keeps just one average image of each digit, and count the mistakes.</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>Cambie a «Media más cercana», que solo guarda una imagen promedio de cada dígito, y cuente los errores.</translation>
  </message>
  <message>
   <source>pixel_0_0</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>píxel_0_0</translation>
  </message>
  <message>
   <source>pixel_0_1</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>píxel_0_1</translation>
  </message>
  <message>
   <source>pixel_0_2</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>píxel_0_2</translation>
  </message>
  <message>
   <source>pixel_0_3</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>píxel_0_3</translation>
  </message>
  <message>
   <source>pixel_0_4</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>píxel_0_4</translation>
  </message>
  <message>
   <source>pixel_0_5</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>píxel_0_5</translation>
  </message>
  <message>
   <source>pixel_0_6</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>píxel_0_6</translation>
  </message>
  <message>
   <source>pixel_0_7</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>píxel_0_7</translation>
  </message>
  <message>
   <source>pixel_1_0</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>píxel_1_0</translation>
  </message>
  <message>
   <source>pixel_1_1</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>píxel_1_1</translation>
  </message>
  <message>
   <source>pixel_1_2</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>píxel_1_2</translation>
  </message>
  <message>
   <source>pixel_1_3</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>píxel_1_3</translation>
  </message>
  <message>
   <source>pixel_1_4</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>píxel_1_4</translation>
  </message>
  <message>
   <source>pixel_1_5</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>píxel_1_5</translation>
  </message>
  <message>
   <source>pixel_1_6</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>píxel_1_6</translation>
  </message>
  <message>
   <source>pixel_1_7</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>píxel_1_7</translation>
  </message>
  <message>
   <source>pixel_2_0</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>píxel_2_0</translation>
  </message>
  <message>
   <source>pixel_2_1</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>píxel_2_1</translation>
  </message>
  <message>
   <source>pixel_2_2</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>píxel_2_2</translation>
  </message>
  <message>
   <source>pixel_2_3</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>píxel_2_3</translation>
  </message>
  <message>
   <source>pixel_2_4</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>píxel_2_4</translation>
  </message>
  <message>
   <source>pixel_2_5</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>píxel_2_5</translation>
  </message>
  <message>
   <source>pixel_2_6</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>píxel_2_6</translation>
  </message>
  <message>
   <source>pixel_2_7</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>píxel_2_7</translation>
  </message>
  <message>
   <source>pixel_3_0</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>píxel_3_0</translation>
  </message>
  <message>
   <source>pixel_3_1</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>píxel_3_1</translation>
  </message>
  <message>
   <source>pixel_3_2</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>píxel_3_2</translation>
  </message>
  <message>
   <source>pixel_3_3</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>píxel_3_3</translation>
  </message>
  <message>
   <source>pixel_3_4</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>píxel_3_4</translation>
  </message>
  <message>
   <source>pixel_3_5</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>píxel_3_5</translation>
  </message>
  <message>
   <source>pixel_3_6</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>píxel_3_6</translation>
  </message>
  <message>
   <source>pixel_3_7</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>píxel_3_7</translation>
  </message>
  <message>
   <source>pixel_4_0</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>píxel_4_0</translation>
  </message>
  <message>
   <source>pixel_4_1</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>píxel_4_1</translation>
  </message>
  <message>
   <source>pixel_4_2</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>píxel_4_2</translation>
  </message>
  <message>
   <source>pixel_4_3</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>píxel_4_3</translation>
  </message>
  <message>
   <source>pixel_4_4</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>píxel_4_4</translation>
  </message>
  <message>
   <source>pixel_4_5</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>píxel_4_5</translation>
  </message>
  <message>
   <source>pixel_4_6</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>píxel_4_6</translation>
  </message>
  <message>
   <source>pixel_4_7</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>píxel_4_7</translation>
  </message>
  <message>
   <source>pixel_5_0</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>píxel_5_0</translation>
  </message>
  <message>
   <source>pixel_5_1</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>píxel_5_1</translation>
  </message>
  <message>
   <source>pixel_5_2</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>píxel_5_2</translation>
  </message>
  <message>
   <source>pixel_5_3</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>píxel_5_3</translation>
  </message>
  <message>
   <source>pixel_5_4</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>píxel_5_4</translation>
  </message>
  <message>
   <source>pixel_5_5</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>píxel_5_5</translation>
  </message>
  <message>
   <source>pixel_5_6</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>píxel_5_6</translation>
  </message>
  <message>
   <source>pixel_5_7</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>píxel_5_7</translation>
  </message>
  <message>
   <source>pixel_6_0</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>píxel_6_0</translation>
  </message>
  <message>
   <source>pixel_6_1</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>píxel_6_1</translation>
  </message>
  <message>
   <source>pixel_6_2</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>píxel_6_2</translation>
  </message>
  <message>
   <source>pixel_6_3</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>píxel_6_3</translation>
  </message>
  <message>
   <source>pixel_6_4</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>píxel_6_4</translation>
  </message>
  <message>
   <source>pixel_6_5</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>píxel_6_5</translation>
  </message>
  <message>
   <source>pixel_6_6</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>píxel_6_6</translation>
  </message>
  <message>
   <source>pixel_6_7</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>píxel_6_7</translation>
  </message>
  <message>
   <source>pixel_7_0</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>píxel_7_0</translation>
  </message>
  <message>
   <source>pixel_7_1</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>píxel_7_1</translation>
  </message>
  <message>
   <source>pixel_7_2</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>píxel_7_2</translation>
  </message>
  <message>
   <source>pixel_7_3</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>píxel_7_3</translation>
  </message>
  <message>
   <source>pixel_7_4</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>píxel_7_4</translation>
  </message>
  <message>
   <source>pixel_7_5</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>píxel_7_5</translation>
  </message>
  <message>
   <source>pixel_7_6</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>píxel_7_6</translation>
  </message>
  <message>
   <source>pixel_7_7</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>píxel_7_7</translation>
  </message>
  <message>
   <source>Back to the tumours, with all thirty features. Set the costs so that fewer than 5 malignant tumours are missed when each is left out in turn.</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>De vuelta a los tumores, con las treinta variables. Fije los costos para que queden sin detectar menos de 5 tumores malignos al dejar uno fuera.</translation>
  </message>
  <message>
   <source>Make a miss dearer, and watch the first row of the confusion matrix.</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>Haga más caro no detectar un tumor maligno, y observe la primera fila de la matriz de confusión.</translation>
  </message>
  <message>
   <source>A cost ratio of 20 is enough. The price is more false alarms, in the second row of the confusion matrix.</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>Basta una razón de costos de 20. El precio son más falsas alarmas, en la segunda fila de la matriz de confusión.</translation>
  </message>
 </context>
</TS>
