<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="en">
 <context>
  <name>BayesCanvas</name>
  <message>
   <source>A rule needs points in at least two classes.</source>
   <extracomment>analysis/analysis</extracomment>
   <translation>Uma regra precisa de pontos em pelo menos duas classes.</translation>
  </message>
  <message>
   <source>Every class that has points has a prior of 0: raise one of them.</source>
   <extracomment>analysis/analysis</extracomment>
   <translation>Todas as classes com pontos têm priori 0: aumente uma delas.</translation>
  </message>
  <message>
   <source>A test share of {share} sets aside no row that this model can use, so nothing is tested: raise it.</source>
   <extracomment>analysis/analysis</extracomment>
   <translation>Uma proporção de teste de {share} não separa nenhuma linha que este modelo possa usar, então nada é testado: aumente-a.</translation>
  </message>
  <message>
   <source>No points, and so no region: {names}.</source>
   <extracomment>analysis/analysis</extracomment>
   <translation>Sem pontos e, portanto, sem região: {names}.</translation>
  </message>
  <message>
   <source>No points, and so no region: {names}. The other priors are rescaled.</source>
   <extracomment>analysis/analysis</extracomment>
   <translation>Sem pontos e, portanto, sem região: {names}. As outras prioris são renormalizadas.</translation>
  </message>
  <message>
   <source>Rows left out because they lack one of these features: {count}.</source>
   <extracomment>analysis/analysis</extracomment>
   <translation>Linhas deixadas de fora por falta de uma destas variáveis: {count}.</translation>
  </message>
  <message>
   <source>Fisher's view needs two classes, with points that vary within them.</source>
   <extracomment>analysis/planes</extracomment>
   <translation>A vista de Fisher exige duas classes, com pontos que variem dentro delas.</translation>
  </message>
  <message>
   <source>This view needs at least three points that have all the features.</source>
   <extracomment>analysis/planes</extracomment>
   <translation>Esta vista exige pelo menos três pontos com todas as variáveis.</translation>
  </message>
  <message>
   <source>Item “{name}” is far from every class (Mahalanobis distance {distance} to the nearest). Its posteriors cannot be trusted; check its values and units.</source>
   <extracomment>analysis/predictions</extracomment>
   <translation>O item “{name}” está distante de todas as classes (distância de Mahalanobis {distance} até a mais próxima). Suas probabilidades a posteriori não são confiáveis; confira os valores e as unidades.</translation>
  </message>
  <message>
   <source>Items far from every class, by Mahalanobis distance d ({count} in all): {items}. Their posteriors cannot be trusted; check their values and units.</source>
   <extracomment>analysis/predictions</extracomment>
   <translation>Itens distantes de todas as classes, pela distância de Mahalanobis d ({count} no total): {items}. Suas probabilidades a posteriori não são confiáveis; confira os valores e as unidades.</translation>
  </message>
  <message>
   <source>A rule needs at least two classes.</source>
   <extracomment>analysis/probe</extracomment>
   <translation>Uma regra precisa de pelo menos duas classes.</translation>
  </message>
  <message>
   <source>Click one of the panels to see its rule.</source>
   <extracomment>analysis/probe</extracomment>
   <translation>Clique em um dos painéis para ver a regra dele.</translation>
  </message>
  <message>
   <source>The columns of X: {names}</source>
   <extracomment>analysis/python_script</extracomment>
   <translation>As colunas de X: {names}</translation>
  </message>
  <message>
   <source>There is no fitted model to copy. {reason}</source>
   <extracomment>analysis/python_script</extracomment>
   <translation>Não há modelo ajustado para copiar. {reason}</translation>
  </message>
  <message>
   <source>Sample size n</source>
   <extracomment>analysis/quantities</extracomment>
   <translation>Tamanho da amostra n</translation>
  </message>
  <message>
   <source>Points used n</source>
   <extracomment>analysis/quantities</extracomment>
   <translation>Pontos usados n</translation>
  </message>
  <message>
   <source>Cost ratio {first} : {second}</source>
   <extracomment>analysis/quantities</extracomment>
   <translation>Razão de custos {first} : {second}</translation>
  </message>
  <message>
   <source>Prior of {name}</source>
   <extracomment>analysis/quantities</extracomment>
   <translation>Priori de {name}</translation>
  </message>
  <message>
   <source>Cost of assigning {true} to {assigned}</source>
   <extracomment>analysis/quantities</extracomment>
   <translation>Custo de classificar {true} como {assigned}</translation>
  </message>
  <message>
   <source>Here n must be from 1 to {most}.</source>
   <extracomment>analysis/quantities</extracomment>
   <translation>Aqui n deve ir de 1 a {most}.</translation>
  </message>
  <message>
   <source>Apparent</source>
   <extracomment>analysis/scores</extracomment>
   <translation>Aparente</translation>
  </message>
  <message>
   <source>Leave-one-out</source>
   <extracomment>analysis/scores</extracomment>
   <translation>Leave-one-out</translation>
  </message>
  <message>
   <source>10-fold cross-validation</source>
   <extracomment>analysis/scores</extracomment>
   <translation>Valid. cruzada 10-fold</translation>
  </message>
  <message>
   <source>Test</source>
   <extracomment>analysis/scores</extracomment>
   <translation>Teste</translation>
  </message>
  <message>
   <source>True</source>
   <extracomment>analysis/scores</extracomment>
   <translation>Real</translation>
  </message>
  <message>
   <source>The test set has no rows of {names}, so its other priors are rescaled.</source>
   <extracomment>analysis/scores</extracomment>
   <translation>O conjunto de teste não tem linhas de {names}, por isso as outras prioris são renormalizadas nele.</translation>
  </message>
  <message>
   <source>Regions need a model of exactly two features.</source>
   <extracomment>bayescanvas/api</extracomment>
   <translation>As regiões exigem um modelo com exatamente duas variáveis.</translation>
  </message>
  <message>
   <source>A range of the view must run from a lower number to a higher one.</source>
   <extracomment>bayescanvas/api</extracomment>
   <translation>Um intervalo da vista deve ir de um número menor a um maior.</translation>
  </message>
  <message>
   <source>The size must be two whole numbers, of at most {limit} pixels in all.</source>
   <extracomment>bayescanvas/api</extracomment>
   <translation>O tamanho deve ser dado por dois números inteiros, com no máximo {limit} pixels ao todo.</translation>
  </message>
  <message>
   <source>The estimate must be “apparent” or “left_out”.</source>
   <extracomment>bayescanvas/api</extracomment>
   <translation>A estimativa deve ser “apparent” ou “left_out”.</translation>
  </message>
  <message>
   <source>Every point must have one value for each feature: {count}.</source>
   <extracomment>bayescanvas/api</extracomment>
   <translation>Cada ponto deve ter um valor para cada variável: {count}.</translation>
  </message>
  <message>
   <source>X is past the limit of {rows} rows, {features} features or {cells} cells.</source>
   <extracomment>bayescanvas/api</extracomment>
   <translation>X excede o limite de {rows} linhas, {features} variáveis ou {cells} células.</translation>
  </message>
  <message>
   <source>There is no setting “{name}”.</source>
   <extracomment>bayescanvas/api</extracomment>
   <translation>Não existe o parâmetro “{name}”.</translation>
  </message>
  <message>
   <source>X has none of the columns {names}, so its own are taken in order.</source>
   <extracomment>bayescanvas/api</extracomment>
   <translation>X não tem nenhuma das colunas {names}; por isso, as suas são tomadas na ordem em que estão.</translation>
  </message>
  <message>
   <source>X lacks these columns, which the model was fitted on: {names}.</source>
   <extracomment>bayescanvas/api</extracomment>
   <translation>Faltam em X estas colunas, com as quais o modelo foi ajustado: {names}.</translation>
  </message>
  <message>
   <source>The columns cannot be matched, because two are called “{name}”.</source>
   <extracomment>bayescanvas/api</extracomment>
   <translation>Não é possível associar as colunas, porque duas se chamam “{name}”.</translation>
  </message>
  <message>
   <source>The indicators must be lists of columns of X, with no column twice.</source>
   <extracomment>bayescanvas/api</extracomment>
   <translation>As indicadoras devem ser listas de colunas de X, sem repetir nenhuma coluna.</translation>
  </message>
  <message>
   <source>No row belongs to a class whose prior is above 0.</source>
   <extracomment>bayescanvas/api</extracomment>
   <translation>Nenhuma linha pertence a uma classe com priori maior que 0.</translation>
  </message>
  <message>
   <source>{name} must be a table of numbers, with rows of one length.</source>
   <extracomment>bayescanvas/api</extracomment>
   <translation>{name} deve ser uma tabela de números, com linhas de mesmo comprimento.</translation>
  </message>
  <message>
   <source>{name} holds a value that is missing or not within ±{limit}.</source>
   <extracomment>bayescanvas/api</extracomment>
   <translation>{name} contém um valor ausente ou fora de ±{limit}.</translation>
  </message>
  <message>
   <source>The labels must be all text or all numbers, with none missing.</source>
   <extracomment>bayescanvas/api</extracomment>
   <translation>Os rótulos devem ser todos texto ou todos números, sem faltar nenhum.</translation>
  </message>
  <message>
   <source>y must hold one label for each row of X: {count}.</source>
   <extracomment>bayescanvas/api</extracomment>
   <translation>y deve ter um rótulo para cada linha de X: {count}.</translation>
  </message>
  <message>
   <source>The classes must be a list that names each class once.</source>
   <extracomment>bayescanvas/api</extracomment>
   <translation>As classes devem ser uma lista que cite cada classe uma só vez.</translation>
  </message>
  <message>
   <source>There are more classes than the limit of {limit}.</source>
   <extracomment>bayescanvas/api</extracomment>
   <translation>O número de classes excede o limite de {limit}.</translation>
  </message>
  <message>
   <source>There is no class “{name}”; the classes are {names}.</source>
   <extracomment>bayescanvas/api</extracomment>
   <translation>Não existe a classe “{name}”; as classes são {names}.</translation>
  </message>
  <message>
   <source>The costs must map pairs of classes, true and assigned, to numbers.</source>
   <extracomment>bayescanvas/api</extracomment>
   <translation>Os custos devem associar um número a cada par de classes, a real e a alocada.</translation>
  </message>
  <message>
   <source>The priors must map each class to a number, or be “equal”.</source>
   <extracomment>bayescanvas/api</extracomment>
   <translation>As prioris devem associar um número a cada classe, ou ser “equal”.</translation>
  </message>
  <message>
   <source>“{text}” is not a number.</source>
   <extracomment>bayescanvas/api</extracomment>
   <translation>“{text}” não é um número.</translation>
  </message>
  <message>
   <source>--{option} needs --{other}.</source>
   <extracomment>cli/figures</extracomment>
   <translation>--{option} exige --{other}.</translation>
  </message>
  <message>
   <source>Only a PNG or an SVG can carry its scene.</source>
   <extracomment>cli/figures</extracomment>
   <translation>Só um PNG ou um SVG pode conter a sua cena.</translation>
  </message>
  <message>
   <source>--svg-text is for a file whose name ends in .svg.</source>
   <extracomment>cli/figures</extracomment>
   <translation>--svg-text serve para um arquivo cujo nome termina em .svg.</translation>
  </message>
  <message>
   <source>A live figure shows one canvas, so it takes no --panels, --sweep or --build-up.</source>
   <extracomment>cli/figures</extracomment>
   <translation>Uma figura interativa mostra um só quadro e não aceita --panels, --sweep nem --build-up.</translation>
  </message>
  <message>
   <source>--panels takes a name and its values, such as k=1,15,50 or method=lda,qda.</source>
   <extracomment>cli/figures</extracomment>
   <translation>--panels recebe um nome e os seus valores, como k=1,15,50 ou method=lda,qda.</translation>
  </message>
  <message>
   <source>Give one --panel-title for each panel: {count}.</source>
   <extracomment>cli/figures</extracomment>
   <translation>Dê um --panel-title para cada painel: {count}.</translation>
  </message>
  <message>
   <source>Panel “{title}”: {reason}</source>
   <extracomment>cli/figures</extracomment>
   <translation>Painel “{title}”: {reason}</translation>
  </message>
  <message>
   <source>The true ECM needs known populations: see --truth.</source>
   <extracomment>cli/figures</extracomment>
   <translation>O ECM real exige populações conhecidas: veja --truth.</translation>
  </message>
  <message>
   <source>The test ECM needs a test set: see --test and --holdout.</source>
   <extracomment>cli/figures</extracomment>
   <translation>O ECM de teste exige um conjunto de teste: veja --test e --holdout.</translation>
  </message>
  <message>
   <source>{name} is an input, and the figure would replace all that it holds. Give -o another name.</source>
   <extracomment>cli/figures</extracomment>
   <translation>{name} é um arquivo de entrada, e a figura substituiria todo o seu conteúdo. Dê outro nome a -o.</translation>
  </message>
  <message>
   <source>--sweep takes a name and its two ends, such as k=1:50 or ratio=0.1:10:log.</source>
   <extracomment>cli/figures</extracomment>
   <translation>--sweep recebe um nome e os dois extremos, como k=1:50 ou ratio=0.1:10:log.</translation>
  </message>
  <message>
   <source>--{option} has no effect on {method}.</source>
   <extracomment>cli/figures</extracomment>
   <translation>--{option} não tem efeito em {method}.</translation>
  </message>
  <message>
   <source>“{name}” cannot be varied; choose from {names}.</source>
   <extracomment>cli/figures</extracomment>
   <translation>“{name}” não pode variar; escolha entre {names}.</translation>
  </message>
  <message>
   <source>Reading…</source>
   <extracomment>cli/inputs</extracomment>
   <translation>Lendo…</translation>
  </message>
  <message>
   <source>{name} is an input, and the output would replace all that it holds. Give -o another name.</source>
   <extracomment>cli/inputs</extracomment>
   <translation>{name} é uma entrada, e a saída substituiria todo o seu conteúdo. Dê outro nome a -o.</translation>
  </message>
  <message>
   <source>{sentence} --view fisher uses them all.</source>
   <extracomment>cli/inputs</extracomment>
   <translation>{sentence} --view fisher usa todas.</translation>
  </message>
  <message>
   <source>There is no feature “{name}”; the features are {names}.</source>
   <extracomment>cli/inputs</extracomment>
   <translation>Não existe a variável “{name}”; as variáveis são {names}.</translation>
  </message>
  <message>
   <source>“{name}” can have its logarithm or its square root, not both.</source>
   <extracomment>cli/inputs</extracomment>
   <translation>“{name}” pode ter o logaritmo ou a raiz quadrada, mas não os dois.</translation>
  </message>
  <message>
   <source>“{name}” chooses the test set, and is a feature too.</source>
   <extracomment>cli/inputs</extracomment>
   <translation>“{name}” define o conjunto de teste e também é uma variável do modelo.</translation>
  </message>
  <message>
   <source>leave it out with --features.</source>
   <extracomment>cli/inputs</extracomment>
   <translation>deixe-a de fora com --features.</translation>
  </message>
  <message>
   <source>A scene has its classes already, so --class applies only to a table.</source>
   <extracomment>cli/inputs</extracomment>
   <translation>Uma cena já tem suas classes, por isso --class só se aplica a uma tabela.</translation>
  </message>
  <message>
   <source>A classifier needs at least one feature.</source>
   <extracomment>cli/inputs</extracomment>
   <translation>Um classificador precisa de pelo menos uma variável.</translation>
  </message>
  <message>
   <source>The scene given with --truth must have a population for every class.</source>
   <extracomment>cli/inputs</extracomment>
   <translation>A cena indicada em --truth deve ter uma população para cada classe.</translation>
  </message>
  <message>
   <source>The populations' number of features is {known}, but the table's is {count}.</source>
   <extracomment>cli/inputs</extracomment>
   <translation>O número de variáveis das populações é {known}, mas o da tabela é {count}.</translation>
  </message>
  <message>
   <source>Fitting…</source>
   <extracomment>cli/main</extracomment>
   <translation>Ajustando…</translation>
  </message>
  <message>
   <source>{name} is a scene, and inspect takes a table.</source>
   <extracomment>cli/main</extracomment>
   <translation>{name} é uma cena, e inspect recebe uma tabela.</translation>
  </message>
  <message>
   <source>Estimating the ECM…</source>
   <extracomment>cli/main</extracomment>
   <translation>Estimando o ECM…</translation>
  </message>
  <message>
   <source>Classifying…</source>
   <extracomment>cli/main</extracomment>
   <translation>Classificando…</translation>
  </message>
  <message>
   <source>Tuning…</source>
   <extracomment>cli/main</extracomment>
   <translation>Selecionando o hiperparâmetro…</translation>
  </message>
  <message>
   <source>The curve has a gap. {reason}</source>
   <extracomment>cli/main</extracomment>
   <translation>A curva tem uma lacuna. {reason}</translation>
  </message>
  <message>
   <source>{option} does not apply to a live figure (.html).</source>
   <extracomment>cli/main</extracomment>
   <translation>{option} não se aplica a uma figura interativa (.html).</translation>
  </message>
  <message>
   <source>Drawing…</source>
   <extracomment>cli/main</extracomment>
   <translation>Desenhando…</translation>
  </message>
  <message>
   <source>--slider is for a live figure, whose name ends in .html.</source>
   <extracomment>cli/main</extracomment>
   <translation>--slider é para uma figura interativa, cujo nome termina em .html.</translation>
  </message>
  <message>
   <source>Table: {name}</source>
   <extracomment>cli/output</extracomment>
   <translation>Tabela: {name}</translation>
  </message>
  <message>
   <source>Sheet: {name}</source>
   <extracomment>cli/output</extracomment>
   <translation>Planilha: {name}</translation>
  </message>
  <message>
   <source>Rows: {count}</source>
   <extracomment>cli/output</extracomment>
   <translation>Linhas: {count}</translation>
  </message>
  <message>
   <source>Rows dropped: {count}</source>
   <extracomment>cli/output</extracomment>
   <translation>Linhas descartadas: {count}</translation>
  </message>
  <message>
   <source>Class column: {name}</source>
   <extracomment>cli/output</extracomment>
   <translation>Coluna da classe: {name}</translation>
  </message>
  <message>
   <source>Class</source>
   <extracomment>cli/output</extracomment>
   <translation>Classe</translation>
  </message>
  <message>
   <source>Rows</source>
   <extracomment>cli/output</extracomment>
   <translation>Linhas</translation>
  </message>
  <message>
   <source>Feature</source>
   <extracomment>cli/output</extracomment>
   <translation>Variável</translation>
  </message>
  <message>
   <source>Mean</source>
   <extracomment>cli/output</extracomment>
   <translation>Média</translation>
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
   <translation>Coluna</translation>
  </message>
  <message>
   <source>Role</source>
   <extracomment>cli/output</extracomment>
   <translation>Papel</translation>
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
   <translation>Regra de Bayes</translation>
  </message>
  <message>
   <source>Features: {names}</source>
   <extracomment>cli/output</extracomment>
   <translation>Variáveis: {names}</translation>
  </message>
  <message>
   <source>Prior</source>
   <extracomment>cli/output</extracomment>
   <translation>Priori</translation>
  </message>
  <message>
   <source>Name</source>
   <extracomment>cli/output</extracomment>
   <translation>Nome</translation>
  </message>
  <message>
   <source>Assigned</source>
   <extracomment>cli/output</extracomment>
   <translation>Alocado a</translation>
  </message>
  <message>
   <source>Assigned by</source>
   <extracomment>cli/output</extracomment>
   <translation>Alocada por</translation>
  </message>
  <message>
   <source>Misclassified rows</source>
   <extracomment>cli/output</extracomment>
   <translation>Mal classificadas</translation>
  </message>
  <message>
   <source>Best: {name} = {value}</source>
   <extracomment>cli/output</extracomment>
   <translation>Melhor: {name} = {value}</translation>
  </message>
  <message>
   <source>Bayes floor: {ecm}</source>
   <extracomment>cli/output</extracomment>
   <translation>Risco de Bayes: {ecm}</translation>
  </message>
  <message>
   <source>{detail} (see --help).</source>
   <extracomment>cli/parser</extracomment>
   <translation>{detail} (veja --help).</translation>
  </message>
  <message>
   <source>Classification with costs and priors. With no command, it opens the window.</source>
   <extracomment>cli/parser</extracomment>
   <translation>Classificação com custos e probabilidades a priori. Sem comando, abre a janela.</translation>
  </message>
  <message>
   <source>show how a table is read</source>
   <extracomment>cli/parser</extracomment>
   <translation>mostra como uma tabela é lida</translation>
  </message>
  <message>
   <source>estimate the expected cost of misclassification</source>
   <extracomment>cli/parser</extracomment>
   <translation>estima o custo esperado de má classificação</translation>
  </message>
  <message>
   <source>classify new items, as CSV on standard output</source>
   <extracomment>cli/parser</extracomment>
   <translation>classifica novos itens, em CSV na saída padrão</translation>
  </message>
  <message>
   <source>trace the expected cost against the method's main setting</source>
   <extracomment>cli/parser</extracomment>
   <translation>traça o custo esperado em função do parâmetro principal do método</translation>
  </message>
  <message>
   <source>write a whole discriminant analysis, as text or into a file</source>
   <extracomment>cli/parser</extracomment>
   <translation>escrever uma análise discriminante completa, como texto ou em um arquivo</translation>
  </message>
  <message>
   <source>work an exercise out step by step, or write variants of it</source>
   <extracomment>cli/parser</extracomment>
   <translation>resolve um exercício passo a passo ou gera versões dele</translation>
  </message>
  <message>
   <source>draw the decision regions into a PNG, SVG, PDF or HTML file</source>
   <extracomment>cli/parser</extracomment>
   <translation>desenha as regiões de decisão em um arquivo PNG, SVG, PDF ou HTML</translation>
  </message>
  <message>
   <source>a table or a scene</source>
   <extracomment>cli/parser</extracomment>
   <translation>uma tabela ou uma cena</translation>
  </message>
  <message>
   <source>reading a table</source>
   <extracomment>cli/parser</extracomment>
   <translation>leitura de uma tabela</translation>
  </message>
  <message>
   <source>the model</source>
   <extracomment>cli/parser</extracomment>
   <translation>o modelo</translation>
  </message>
  <message>
   <source>write JSON</source>
   <extracomment>cli/parser</extracomment>
   <translation>escreve em JSON</translation>
  </message>
  <message>
   <source>a table of new items</source>
   <extracomment>cli/parser</extracomment>
   <translation>uma tabela de novos itens</translation>
  </message>
  <message>
   <source>a second table to test on</source>
   <extracomment>cli/parser</extracomment>
   <translation>uma segunda tabela, para teste</translation>
  </message>
  <message>
   <source>set this share of the rows aside to test on</source>
   <extracomment>cli/parser</extracomment>
   <translation>reserva esta proporção das linhas para teste</translation>
  </message>
  <message>
   <source>test on the rows that meet a condition, such as year&gt;=2005</source>
   <extracomment>cli/parser</extracomment>
   <translation>testar nas linhas que atendem a uma condição, como ano&gt;=2005</translation>
  </message>
  <message>
   <source>take populations, priors and costs from a scene</source>
   <extracomment>cli/parser</extracomment>
   <translation>usa as populações, as prioris e os custos de uma cena</translation>
  </message>
  <message>
   <source>a .docx, .html or .tex file</source>
   <extracomment>cli/parser</extracomment>
   <translation>um arquivo .docx, .html ou .tex</translation>
  </message>
  <message>
   <source>the item to classify; by default the scene's probe</source>
   <extracomment>cli/parser</extracomment>
   <translation>o item a classificar; por padrão, a sonda da cena</translation>
  </message>
  <message>
   <source>a .pdf or .tex file</source>
   <extracomment>cli/parser</extracomment>
   <translation>um arquivo .pdf ou .tex</translation>
  </message>
  <message>
   <source>write N variants' questions to -o, and a key beside it</source>
   <extracomment>cli/parser</extracomment>
   <translation>grava em -o as questões de N versões, e o gabarito ao lado</translation>
  </message>
  <message>
   <source>of that file; by default the window's</source>
   <extracomment>cli/parser</extracomment>
   <translation>desse arquivo; por padrão, o da janela</translation>
  </message>
  <message>
   <source>a .png, .svg or .pdf file, or .html for a live figure</source>
   <extracomment>cli/parser</extracomment>
   <translation>um arquivo .png, .svg ou .pdf, ou .html para uma figura interativa</translation>
  </message>
  <message>
   <source>a style for print</source>
   <extracomment>cli/parser</extracomment>
   <translation>um estilo para impressão</translation>
  </message>
  <message>
   <source>no background</source>
   <extracomment>cli/parser</extracomment>
   <translation>sem fundo</translation>
  </message>
  <message>
   <source>in an SVG, words as text that can be edited</source>
   <extracomment>cli/parser</extracomment>
   <translation>em um SVG, palavras como texto editável</translation>
  </message>
  <message>
   <source>in a live figure, a slider over a setting, such as k=1,15,50</source>
   <extracomment>cli/parser</extracomment>
   <translation>em uma figura interativa, um controle para um parâmetro, como k=1,15,50</translation>
  </message>
  <message>
   <source>put the scene, with its data, in a PNG or SVG</source>
   <extracomment>cli/parser</extracomment>
   <translation>põe a cena, com os seus dados, em um PNG ou SVG</translation>
  </message>
  <message>
   <source>panels and series</source>
   <extracomment>cli/parser</extracomment>
   <translation>painéis e séries</translation>
  </message>
  <message>
   <source>such as k=1,15,50 or method=lda,qda; alone, the scene's own panels</source>
   <extracomment>cli/parser</extracomment>
   <translation>como k=1,15,50 ou method=lda,qda; sem valor, os painéis da cena</translation>
  </message>
  <message>
   <source>a series of frames, such as k=1:50 or ratio=0.1:10:log</source>
   <extracomment>cli/parser</extracomment>
   <translation>uma série de imagens, como k=1:50 ou ratio=0.1:10:log</translation>
  </message>
  <message>
   <source>a series that adds one layer at a time</source>
   <extracomment>cli/parser</extracomment>
   <translation>uma série que acrescenta uma camada por vez</translation>
  </message>
  <message>
   <source>the number of frames of a sweep</source>
   <extracomment>cli/parser</extracomment>
   <translation>o número de imagens de uma varredura</translation>
  </message>
  <message>
   <source>one for each panel</source>
   <extracomment>cli/parser</extracomment>
   <translation>um para cada painel</translation>
  </message>
  <message>
   <source>mark the panels (a), (b), (c)</source>
   <extracomment>cli/parser</extracomment>
   <translation>marca os painéis com (a), (b), (c)</translation>
  </message>
  <message>
   <source>panels in a row</source>
   <extracomment>cli/parser</extracomment>
   <translation>painéis por linha</translation>
  </message>
  <message>
   <source>the ECM over each panel; repeatable</source>
   <extracomment>cli/parser</extracomment>
   <translation>o ECM acima de cada painel; pode ser repetido</translation>
  </message>
  <message>
   <source>a name, or a position from 1</source>
   <extracomment>cli/parser</extracomment>
   <translation>um nome, ou uma posição a partir de 1</translation>
  </message>
  <message>
   <source>names or positions</source>
   <extracomment>cli/parser</extracomment>
   <translation>nomes ou posições</translation>
  </message>
  <message>
   <source>the column that names the rows</source>
   <extracomment>cli/parser</extracomment>
   <translation>a coluna que dá nome às linhas</translation>
  </message>
  <message>
   <source>take a feature's natural logarithm; repeatable</source>
   <extracomment>cli/parser</extracomment>
   <translation>usar o logaritmo natural de uma variável; pode repetir</translation>
  </message>
  <message>
   <source>take a feature's square root; repeatable</source>
   <extracomment>cli/parser</extracomment>
   <translation>usar a raiz quadrada de uma variável; pode repetir</translation>
  </message>
  <message>
   <source>a workbook's sheet</source>
   <extracomment>cli/parser</extracomment>
   <translation>uma planilha da pasta de trabalho</translation>
  </message>
  <message>
   <source>the decimal mark, where it is ambiguous</source>
   <extracomment>cli/parser</extracomment>
   <translation>o separador decimal, quando for ambíguo</translation>
  </message>
  <message>
   <source>a code for a missing value, such as -999; may be repeated</source>
   <extracomment>cli/parser</extracomment>
   <translation>um código de valor ausente, como -999; pode ser repetido</translation>
  </message>
  <message>
   <source>keep labels apart that differ only in letter case</source>
   <extracomment>cli/parser</extracomment>
   <translation>distingue rótulos que só diferem em maiúsculas e minúsculas</translation>
  </message>
  <message>
   <source>drop rows with a word in a numeric column</source>
   <extracomment>cli/parser</extracomment>
   <translation>descarta linhas com texto em uma coluna numérica</translation>
  </message>
  <message>
   <source>the view, which decides the features of the model</source>
   <extracomment>cli/parser</extracomment>
   <translation>a vista, que define as variáveis do modelo</translation>
  </message>
  <message>
   <source>scale the features for knn and kde</source>
   <extracomment>cli/parser</extracomment>
   <translation>padroniza as variáveis para knn e kde</translation>
  </message>
  <message>
   <source>one for each class</source>
   <extracomment>cli/parser</extracomment>
   <translation>uma para cada classe</translation>
  </message>
  <message>
   <source>the same prior for every class</source>
   <extracomment>cli/parser</extracomment>
   <translation>a mesma priori para todas as classes</translation>
  </message>
  <message>
   <source>repeatable</source>
   <extracomment>cli/parser</extracomment>
   <translation>pode ser repetido</translation>
  </message>
  <message>
   <source>for splits, folds, forests and networks</source>
   <extracomment>cli/parser</extracomment>
   <translation>para divisões, validação cruzada, florestas e redes</translation>
  </message>
  <message>
   <source>Exporting {name}…</source>
   <extracomment>cli/report</extracomment>
   <translation>Exportando {name}…</translation>
  </message>
  <message>
   <source>--variants needs -o, to name the file of questions.</source>
   <extracomment>cli/solve</extracomment>
   <translation>--variants precisa de -o, com o nome do arquivo de questões.</translation>
  </message>
  <message>
   <source>This exercise gives the densities at its one item, so it takes no other.</source>
   <extracomment>cli/solve</extracomment>
   <translation>Este exercício dá as densidades no seu único item, e por isso não aceita outro.</translation>
  </message>
  <message>
   <source>There is no item to classify: give one with --item.</source>
   <extracomment>cli/solve</extracomment>
   <translation>Não há item a classificar: informe um com --item.</translation>
  </message>
  <message>
   <source>en-GB</source>
   <extracomment>core/language</extracomment>
   <translation>pt-BR</translation>
  </message>
  <message>
   <source>“{text}” is ambiguous: mark decimals with “{mark}”, and thousands with nothing.</source>
   <extracomment>core/typed_numbers</extracomment>
   <translation>“{text}” é ambíguo: separe os decimais com “{mark}” e não separe os milhares.</translation>
  </message>
  <message>
   <source>“{text}” must hold one number for each feature: {count}. Put spaces between them.</source>
   <extracomment>core/typed_numbers</extracomment>
   <translation>“{text}” deve ter um número para cada variável: {count}. Separe-os com espaços.</translation>
  </message>
  <message>
   <source>Figure</source>
   <extracomment>documents/blocks</extracomment>
   <translation>Figura</translation>
  </message>
  <message>
   <source>Table</source>
   <extracomment>documents/html</extracomment>
   <translation>Tabela</translation>
  </message>
  <message>
   <source>Cannot write {path}: the name must end in one of {ends}.</source>
   <extracomment>documents/saving</extracomment>
   <translation>Não é possível gravar {path}: o nome deve terminar em um destes: {ends}.</translation>
  </message>
  <message>
   <source>Cannot write {path}: {reason}.</source>
   <extracomment>io/atomic</extracomment>
   <translation>Não é possível gravar {path}: {reason}.</translation>
  </message>
  <message>
   <source>there is no such file or folder</source>
   <extracomment>io/atomic</extracomment>
   <translation>o arquivo ou a pasta não existe</translation>
  </message>
  <message>
   <source>it is a folder</source>
   <extracomment>io/atomic</extracomment>
   <translation>é uma pasta</translation>
  </message>
  <message>
   <source>permission is denied, or another program has it open</source>
   <extracomment>io/atomic</extracomment>
   <translation>a permissão foi negada, ou o arquivo está aberto em outro programa</translation>
  </message>
  <message>
   <source>the disk is full</source>
   <extracomment>io/atomic</extracomment>
   <translation>o disco está cheio</translation>
  </message>
  <message>
   <source>It is a picture that was not exported with its scene, or has since lost it.</source>
   <extracomment>io/embedded_scene</extracomment>
   <translation>É uma imagem que não foi exportada com a cena, ou que a perdeu depois.</translation>
  </message>
  <message>
   <source>Its scene unpacks to more than the limit of {limit} MB.</source>
   <extracomment>io/embedded_scene</extracomment>
   <translation>Descompactada, a cena excede o limite de {limit} MB.</translation>
  </message>
  <message>
   <source>The scene inside it is damaged.</source>
   <extracomment>io/embedded_scene</extracomment>
   <translation>A cena contida no arquivo está danificada.</translation>
  </message>
  <message>
   <source>A lesson must have from 1 to {limit} steps.</source>
   <extracomment>io/lesson_file</extracomment>
   <translation>Uma lição deve ter de 1 a {limit} passos.</translation>
  </message>
  <message>
   <source>Step {number}: {reason}</source>
   <extracomment>io/lesson_file</extracomment>
   <translation>Passo {number}: {reason}</translation>
  </message>
  <message>
   <source>There are more cells than the limit of {limit}.</source>
   <extracomment>io/lesson_file</extracomment>
   <translation>O número de células excede o limite de {limit}.</translation>
  </message>
  <message>
   <source>The first step has no previous one to start from.</source>
   <extracomment>io/lesson_file</extracomment>
   <translation>O primeiro passo não tem um anterior do qual partir.</translation>
  </message>
  <message>
   <source>Cannot read {path}: {reason}.</source>
   <extracomment>io/safety_copy</extracomment>
   <translation>Não é possível ler {path}: {reason}.</translation>
  </message>
  <message>
   <source>The row numbers and other columns must have one entry for each point.</source>
   <extracomment>io/scene_file</extracomment>
   <translation>Os números das linhas e as outras colunas devem ter um valor para cada ponto.</translation>
  </message>
  <message>
   <source>The points do not all have the same number of values.</source>
   <extracomment>io/scene_file</extracomment>
   <translation>Nem todos os pontos têm o mesmo número de valores.</translation>
  </message>
  <message>
   <source>Every point must belong to one of the classes.</source>
   <extracomment>io/scene_file</extracomment>
   <translation>Todo ponto deve pertencer a uma das classes.</translation>
  </message>
  <message>
   <source>It has no “format” field.</source>
   <extracomment>io/scene_file</extracomment>
   <translation>O arquivo não tem o campo “format”.</translation>
  </message>
  <message>
   <source>It has format {found}, and this version of Bayes Canvas reads up to format {known}.</source>
   <extracomment>io/scene_file</extracomment>
   <translation>O arquivo tem formato {found}, e esta versão do Bayes Canvas lê até o formato {known}.</translation>
  </message>
  <message>
   <source>It has format {found}, but formats are numbered from 1.</source>
   <extracomment>io/scene_file</extracomment>
   <translation>Ele tem o formato {found}, mas os formatos são numerados a partir de 1.</translation>
  </message>
  <message>
   <source>It has an unknown field, “{field}”, which may be misspelt or come from a newer version of Bayes Canvas.</source>
   <extracomment>io/scene_file</extracomment>
   <translation>Ele tem um campo desconhecido, “{field}”, que pode estar escrito errado ou vir de uma versão mais nova do Bayes Canvas.</translation>
  </message>
  <message>
   <source>It is damaged ({detail}).</source>
   <extracomment>io/scene_file</extracomment>
   <translation>O arquivo está danificado ({detail}).</translation>
  </message>
  <message>
   <source>“{field}” holds an unknown value, “{value}”, which may be misspelt or come from a newer version of Bayes Canvas.</source>
   <extracomment>io/scene_file</extracomment>
   <translation>“{field}” contém um valor desconhecido, “{value}”, que pode estar escrito errado ou vir de uma versão mais nova do Bayes Canvas.</translation>
  </message>
  <message>
   <source>It is larger than the limit of {limit} MB.</source>
   <extracomment>io/scene_file</extracomment>
   <translation>O arquivo excede o limite de {limit} MB.</translation>
  </message>
  <message>
   <source>Cannot open {path}: {reason}</source>
   <extracomment>io/scene_file</extracomment>
   <translation>Não é possível abrir {path}: {reason}</translation>
  </message>
  <message>
   <source>The file would be larger than the limit of {limit} MB.</source>
   <extracomment>io/scene_file</extracomment>
   <translation>O arquivo excederia o limite de {limit} MB.</translation>
  </message>
  <message>
   <source>Another window or program has changed “{name}” since it was opened or saved here. Replacing it loses those changes.</source>
   <extracomment>io/scene_file</extracomment>
   <translation>Outra janela ou outro programa alterou “{name}” depois de ser aberto ou salvo aqui. Se você o substituir, essas alterações serão perdidas.</translation>
  </message>
  <message>
   <source>Row {row} of “{table}” has the class “{label}”, which is none of: {names}.</source>
   <extracomment>io/second_table</extracomment>
   <translation>A linha {row} de “{table}” tem a classe “{label}”, que não é nenhuma destas: {names}.</translation>
  </message>
  <message>
   <source>Test rows that lack a feature of other views: {count}.</source>
   <extracomment>io/second_table</extracomment>
   <translation>Linhas de teste sem alguma variável de outras vistas: {count}.</translation>
  </message>
  <message>
   <source>“{table}” serves only views without these features, which it lacks: {names}.</source>
   <extracomment>io/second_table</extracomment>
   <translation>“{table}” só serve para vistas sem estas variáveis, que faltam na tabela: {names}.</translation>
  </message>
  <message>
   <source>“{table}” cannot be matched by name, so it needs exactly these columns in this order: {names}.</source>
   <extracomment>io/second_table</extracomment>
   <translation>Não é possível associar as colunas de “{table}” pelo nome, por isso ela precisa ter exatamente estas colunas, nesta ordem: {names}.</translation>
  </message>
  <message>
   <source>Pasted cells</source>
   <extracomment>io/table_import</extracomment>
   <translation>Células coladas</translation>
  </message>
  <message>
   <source>Text columns left out: {count}. See Data &gt; Choose the columns…</source>
   <extracomment>io/table_import</extracomment>
   <translation>Colunas de texto deixadas de fora: {count}. Veja Dados &gt; Escolher as colunas…</translation>
  </message>
  <message>
   <source>Feature “{name}” may be an identifier. Untick it in Data &gt; Choose the columns…</source>
   <extracomment>io/table_import</extracomment>
   <translation>A variável “{name}” pode ser um identificador. Desmarque-a em Dados &gt; Escolher as colunas…</translation>
  </message>
  <message>
   <source>“{table}” has only one column, and a class and a feature take two.</source>
   <extracomment>io/table_import</extracomment>
   <translation>“{table}” tem só uma coluna, e são precisas duas: uma classe e uma variável.</translation>
  </message>
  <message>
   <source>The ARFF file has no @data line below its attributes.</source>
   <extracomment>tables/arff</extracomment>
   <translation>O arquivo ARFF não tem a linha @data abaixo dos atributos.</translation>
  </message>
  <message>
   <source>Row {row} has the weight {weight}, and row weights are not supported.</source>
   <extracomment>tables/arff</extracomment>
   <translation>A linha {row} tem o peso {weight}, e o programa não aceita pesos nas linhas.</translation>
  </message>
  <message>
   <source>Row {row} is not a list of attribute numbers with their values.</source>
   <extracomment>tables/arff</extracomment>
   <translation>A linha {row} não é uma lista de números de atributos com seus valores.</translation>
  </message>
  <message>
   <source>Row {row}, column “{column}” holds “{cell}”, whose mark could set off decimals or thousands.</source>
   <extracomment>tables/columns</extracomment>
   <translation>A linha {row}, coluna “{column}”, contém “{cell}”, cujo separador pode ser decimal ou de milhar.</translation>
  </message>
  <message>
   <source>“NA” in quotes is read as a label, not as a missing value.</source>
   <extracomment>tables/columns</extracomment>
   <translation>“NA” entre aspas é lido como um rótulo, não como um valor ausente.</translation>
  </message>
  <message>
   <source>to read it as missing, give --missing NA.</source>
   <extracomment>tables/columns</extracomment>
   <translation>para lê-lo como ausente, use --missing NA.</translation>
  </message>
  <message>
   <source>choose the class column with --class.</source>
   <extracomment>tables/errors</extracomment>
   <translation>escolha a coluna da classe com --class.</translation>
  </message>
  <message>
   <source>Several columns could be the class: {names}.</source>
   <extracomment>tables/errors</extracomment>
   <translation>Várias colunas podem ser a classe: {names}.</translation>
  </message>
  <message>
   <source>choose the features with --features.</source>
   <extracomment>tables/errors</extracomment>
   <translation>escolha as variáveis com --features.</translation>
  </message>
  <message>
   <source>give the decimal mark with --decimal.</source>
   <extracomment>tables/errors</extracomment>
   <translation>informe o separador decimal com --decimal.</translation>
  </message>
  <message>
   <source>The table is past the limit of {limit} rows.</source>
   <extracomment>tables/errors</extracomment>
   <translation>A tabela excede o limite de {limit} linhas.</translation>
  </message>
  <message>
   <source>The table is past the limit of {limit} cells.</source>
   <extracomment>tables/errors</extracomment>
   <translation>A tabela excede o limite de {limit} células.</translation>
  </message>
  <message>
   <source>The table is far wider than the limit of {limit} features.</source>
   <extracomment>tables/errors</extracomment>
   <translation>A tabela excede em muito o limite de {limit} variáveis.</translation>
  </message>
  <message>
   <source>Points</source>
   <extracomment>tables/from_scene</extracomment>
   <translation>Pontos</translation>
  </message>
  <message>
   <source>The table is empty.</source>
   <extracomment>tables/from_scene</extracomment>
   <translation>A tabela está vazia.</translation>
  </message>
  <message>
   <source>Rows dropped earlier stay out: {count}. Import the file again to use them.</source>
   <extracomment>tables/from_scene</extracomment>
   <translation>Linhas descartadas antes continuam de fora: {count}. Importe o arquivo de novo para usá-las.</translation>
  </message>
  <message>
   <source>{name} is an R data file, which only R reads. There, save it as CSV with: {code}</source>
   <extracomment>tables/labelled</extracomment>
   <translation>{name} é um arquivo de dados do R, que só o R lê. No R, salve-o como CSV com: {code}</translation>
  </message>
  <message>
   <source>The SPSS or Stata file is damaged ({detail}).</source>
   <extracomment>tables/labelled</extracomment>
   <translation>O arquivo do SPSS ou do Stata está danificado ({detail}).</translation>
  </message>
  <message>
   <source>The header in row {row} does not fit the rows below it (names: {names}, cells: {cells}).</source>
   <extracomment>tables/layout</extracomment>
   <translation>O cabeçalho na linha {row} não corresponde às linhas abaixo dele (nomes: {names}, células: {cells}).</translation>
  </message>
  <message>
   <source>The SPSS or Stata file is damaged: its reader crashed.</source>
   <extracomment>tables/reading</extracomment>
   <translation>O arquivo do SPSS ou do Stata está danificado: o leitor falhou.</translation>
  </message>
  <message>
   <source>The decimal mark must be a point or a comma, not “{mark}”.</source>
   <extracomment>tables/reading</extracomment>
   <translation>O separador decimal deve ser ponto ou vírgula, não “{mark}”.</translation>
  </message>
  <message>
   <source>Rows skipped above the data as titles or units: {count}.</source>
   <extracomment>tables/reading</extracomment>
   <translation>Linhas ignoradas acima dos dados, como títulos ou unidades: {count}.</translation>
  </message>
  <message>
   <source>Rows from {row} on are skipped as totals or footnotes.</source>
   <extracomment>tables/reading</extracomment>
   <translation>Da linha {row} em diante, as linhas são ignoradas como totais ou notas de rodapé.</translation>
  </message>
  <message>
   <source>The table has a header but no rows of data.</source>
   <extracomment>tables/reading</extracomment>
   <translation>A tabela tem cabeçalho, mas nenhuma linha de dados.</translation>
  </message>
  <message>
   <source>Row {row} has more cells than the table has columns ({cells} against {columns}).</source>
   <extracomment>tables/reading</extracomment>
   <translation>A linha {row} tem mais células do que a tabela tem colunas ({cells} contra {columns}).</translation>
  </message>
  <message>
   <source>Identifier</source>
   <extracomment>tables/roles</extracomment>
   <translation>Identificador</translation>
  </message>
  <message>
   <source>Not used</source>
   <extracomment>tables/roles</extracomment>
   <translation>Não usada</translation>
  </message>
  <message>
   <source>Undecided</source>
   <extracomment>tables/roles</extracomment>
   <translation>A decidir</translation>
  </message>
  <message>
   <source>chosen by you</source>
   <extracomment>tables/roles</extracomment>
   <translation>escolhida por você</translation>
  </message>
  <message>
   <source>not among the chosen features</source>
   <extracomment>tables/roles</extracomment>
   <translation>não está entre as variáveis escolhidas</translation>
  </message>
  <message>
   <source>the file declares it the class</source>
   <extracomment>tables/roles</extracomment>
   <translation>o arquivo a declara como a classe</translation>
  </message>
  <message>
   <source>named as a class</source>
   <extracomment>tables/roles</extracomment>
   <translation>tem nome de classe</translation>
  </message>
  <message>
   <source>the only text column with few values</source>
   <extracomment>tables/roles</extracomment>
   <translation>a única coluna de texto com poucos valores</translation>
  </message>
  <message>
   <source>the only column of a few whole-number codes</source>
   <extracomment>tables/roles</extracomment>
   <translation>a única coluna com poucos códigos inteiros</translation>
  </message>
  <message>
   <source>could be the class</source>
   <extracomment>tables/roles</extracomment>
   <translation>pode ser a classe</translation>
  </message>
  <message>
   <source>holds numbers</source>
   <extracomment>tables/roles</extracomment>
   <translation>contém números</translation>
  </message>
  <message>
   <source>may be an identifier: whole numbers, all different</source>
   <extracomment>tables/roles</extracomment>
   <translation>pode ser um identificador: inteiros, todos diferentes</translation>
  </message>
  <message>
   <source>headed as an identifier</source>
   <extracomment>tables/roles</extracomment>
   <translation>tem cabeçalho de identificador</translation>
  </message>
  <message>
   <source>numbers the rows</source>
   <extracomment>tables/roles</extracomment>
   <translation>numera as linhas</translation>
  </message>
  <message>
   <source>numbers the rows within each class</source>
   <extracomment>tables/roles</extracomment>
   <translation>numera as linhas dentro de cada classe</translation>
  </message>
  <message>
   <source>repeats the class in other values</source>
   <extracomment>tables/roles</extracomment>
   <translation>repete a classe com outros valores</translation>
  </message>
  <message>
   <source>holds text, which is a feature only if chosen</source>
   <extracomment>tables/roles</extracomment>
   <translation>contém texto, que só é variável se for escolhido</translation>
  </message>
  <message>
   <source>has words beside its numbers</source>
   <extracomment>tables/roles</extracomment>
   <translation>tem palavras junto aos números</translation>
  </message>
  <message>
   <source>empty in most rows</source>
   <extracomment>tables/roles</extracomment>
   <translation>vazia na maioria das linhas</translation>
  </message>
  <message>
   <source>the file sets it aside</source>
   <extracomment>tables/roles</extracomment>
   <translation>o arquivo a deixa de lado</translation>
  </message>
  <message>
   <source>chosen by you, but: {reason}</source>
   <extracomment>tables/roles</extracomment>
   <translation>escolhida por você, mas {reason}</translation>
  </message>
  <message>
   <source>No column of “{table}” is clearly the class. These have too many or too rare values: {names}.</source>
   <extracomment>tables/roles</extracomment>
   <translation>Nenhuma coluna de “{table}” é claramente a classe. Estas têm valores demais ou raros demais: {names}.</translation>
  </message>
  <message>
   <source>No column of “{table}” is named as the class or has few values (at most {limit}, and at most half the rows).</source>
   <extracomment>tables/roles</extracomment>
   <translation>Nenhuma coluna de “{table}” tem nome de classe nem poucos valores (no máximo {limit}, e no máximo metade das linhas).</translation>
  </message>
  <message>
   <source>The table has no numeric column besides the class, its copies and identifiers.</source>
   <extracomment>tables/selection</extracomment>
   <translation>A tabela não tem coluna numérica além da classe, de suas cópias e dos identificadores.</translation>
  </message>
  <message>
   <source>No feature is chosen.</source>
   <extracomment>tables/selection</extracomment>
   <translation>Nenhuma variável foi escolhida.</translation>
  </message>
  <message>
   <source>Column “{name}” cannot be both the class and a feature.</source>
   <extracomment>tables/selection</extracomment>
   <translation>A coluna “{name}” não pode ser classe e variável ao mesmo tempo.</translation>
  </message>
  <message>
   <source>Most classes are numbers, but row {row} has “{cell}”.</source>
   <extracomment>tables/selection</extracomment>
   <translation>A maioria das classes é numérica, mas a linha {row} tem “{cell}”.</translation>
  </message>
  <message>
   <source>Two features would both be called “{name}”.</source>
   <extracomment>tables/selection</extracomment>
   <translation>Duas variáveis ficariam com o nome “{name}”.</translation>
  </message>
  <message>
   <source>Features that alone separate the classes perfectly: {names}. Check that they were not derived from the class.</source>
   <extracomment>tables/selection</extracomment>
   <translation>Variáveis que sozinhas separam perfeitamente as classes: {names}. Verifique se não foram derivadas da classe.</translation>
  </message>
  <message>
   <source>Feature “{name}” may give the class away: {reason}.</source>
   <extracomment>tables/selection</extracomment>
   <translation>A variável “{name}” pode revelar a classe: {reason}.</translation>
  </message>
  <message>
   <source>Feature “{name}” may be an identifier.</source>
   <extracomment>tables/selection</extracomment>
   <translation>A variável “{name}” pode ser um identificador.</translation>
  </message>
  <message>
   <source>Columns left out ({reason}): {names}.</source>
   <extracomment>tables/selection</extracomment>
   <translation>Colunas deixadas de fora ({reason}): {names}.</translation>
  </message>
  <message>
   <source>No row of “{table}” has a class and every feature.</source>
   <extracomment>tables/selection</extracomment>
   <translation>Nenhuma linha de “{table}” tem a classe e todas as variáveis.</translation>
  </message>
  <message>
   <source>Row {row}, column “{column}” holds “{cell}”, which is not a number.</source>
   <extracomment>tables/selection</extracomment>
   <translation>A linha {row}, coluna “{column}”, contém “{cell}”, que não é um número.</translation>
  </message>
  <message>
   <source>correct it, or leave such rows out with --drop-stray.</source>
   <extracomment>tables/selection</extracomment>
   <translation>corrija o valor, ou descarte essas linhas com --drop-stray.</translation>
  </message>
  <message>
   <source>Row {row}, column “{column}” holds “{cell}”, which is past the limit of ±{limit}.</source>
   <extracomment>tables/selection</extracomment>
   <translation>A linha {row}, coluna “{column}”, contém “{cell}”, que excede o limite de ±{limit}.</translation>
  </message>
  <message>
   <source>Column “{name}” has {count} different values, past the limit of {limit} classes.</source>
   <extracomment>tables/selection</extracomment>
   <translation>A coluna “{name}” tem {count} valores distintos, além do limite de {limit} classes.</translation>
  </message>
  <message>
   <source>The chosen text columns have the same value in every row.</source>
   <extracomment>tables/selection</extracomment>
   <translation>As colunas de texto escolhidas têm o mesmo valor em todas as linhas.</translation>
  </message>
  <message>
   <source>The columns give {count} features, past the limit of {limit}.</source>
   <extracomment>tables/selection</extracomment>
   <translation>As colunas geram {count} variáveis, além do limite de {limit}.</translation>
  </message>
  <message>
   <source>Rows dropped for lack of a class or a feature: {count} (at {rows}).</source>
   <extracomment>tables/selection</extracomment>
   <translation>Linhas descartadas por falta da classe ou de uma variável: {count} (em {rows}).</translation>
  </message>
  <message>
   <source>“{table}” has no column “{name}”, only: {names}.</source>
   <extracomment>tables/table</extracomment>
   <translation>“{table}” não tem a coluna “{name}”, apenas: {names}.</translation>
  </message>
  <message>
   <source>These labels are all read as “{label}”: {labels}.</source>
   <extracomment>tables/table</extracomment>
   <translation>Todos estes rótulos são lidos como “{label}”: {labels}.</translation>
  </message>
  <message>
   <source>keep them apart with --keep-case.</source>
   <extracomment>tables/table</extracomment>
   <translation>para distingui-los, use --keep-case.</translation>
  </message>
  <message>
   <source>The file is neither a workbook nor text in UTF-8, UTF-16 or Windows-1252.</source>
   <extracomment>tables/text</extracomment>
   <translation>O arquivo não é uma pasta de trabalho nem texto em UTF-8, UTF-16 ou Windows-1252.</translation>
  </message>
  <message>
   <source>Row {row} has a quotation mark that is never closed.</source>
   <extracomment>tables/text</extracomment>
   <translation>A linha {row} tem aspas que nunca são fechadas.</translation>
  </message>
  <message>
   <source>The workbook is empty.</source>
   <extracomment>tables/workbook</extracomment>
   <translation>A pasta de trabalho está vazia.</translation>
  </message>
  <message>
   <source>choose a sheet with --sheet.</source>
   <extracomment>tables/workbook</extracomment>
   <translation>escolha uma planilha com --sheet.</translation>
  </message>
  <message>
   <source>There is no sheet “{sheet}” with data, only: {names}.</source>
   <extracomment>tables/workbook</extracomment>
   <translation>Não há planilha “{sheet}” com dados, apenas: {names}.</translation>
  </message>
  <message>
   <source>Sheet “{sheet}” is read, out of: {names}.</source>
   <extracomment>tables/workbook</extracomment>
   <translation>Foi lida a planilha “{sheet}”, dentre: {names}.</translation>
  </message>
  <message>
   <source>The file is damaged, locked by a password, or not a workbook.</source>
   <extracomment>tables/workbook</extracomment>
   <translation>O arquivo está danificado, protegido por senha ou não é uma pasta de trabalho.</translation>
  </message>
  <message>
   <source>Unpacked, the workbook is past the limit of {limit} MB.</source>
   <extracomment>tables/workbook</extracomment>
   <translation>Descompactada, a pasta de trabalho excede o limite de {limit} MB.</translation>
  </message>
  <message>
   <source>A binary workbook (.xlsb) cannot be read until it is saved as .xlsx.</source>
   <extracomment>tables/workbook</extracomment>
   <translation>Uma pasta de trabalho binária (.xlsb) só pode ser lida depois de salva como .xlsx.</translation>
  </message>
  <message>
   <source>A sheet reaches row {row} and column {column}, past the limit of {rows} rows or {cells} cells.</source>
   <extracomment>tables/workbook</extracomment>
   <translation>Uma planilha chega à linha {row} e à coluna {column}, além do limite de {rows} linhas ou {cells} células.</translation>
  </message>
  <message>
   <source>Handout</source>
   <extracomment>lessons/handout</extracomment>
   <translation>Apostila</translation>
  </message>
  <message>
   <source>Step {number} of {count}</source>
   <extracomment>lessons/handout</extracomment>
   <translation>Passo {number} de {count}</translation>
  </message>
  <message>
   <source>Try it: {task}</source>
   <extracomment>lessons/handout</extracomment>
   <translation>Experimente: {task}</translation>
  </message>
  <message>
   <source>Probe</source>
   <extracomment>lessons/hiding</extracomment>
   <translation>Sonda</translation>
  </message>
  <message>
   <source>Known densities</source>
   <extracomment>lessons/hiding</extracomment>
   <translation>Densidades conhecidas</translation>
  </message>
  <message>
   <source>Fitted densities</source>
   <extracomment>lessons/hiding</extracomment>
   <translation>Densidades ajustadas</translation>
  </message>
  <message>
   <source>Right.</source>
   <extracomment>lessons/marking</extracomment>
   <translation>Correto.</translation>
  </message>
  <message>
   <source>Nearly: give more digits.</source>
   <extracomment>lessons/marking</extracomment>
   <translation>Quase: use mais algarismos.</translation>
  </message>
  <message>
   <source>That is not right. Try again.</source>
   <extracomment>lessons/marking</extracomment>
   <translation>Incorreto. Tente de novo.</translation>
  </message>
  <message>
   <source>Type the choices, one on each line.</source>
   <extracomment>lessons/marking</extracomment>
   <translation>Digite as alternativas, uma em cada linha.</translation>
  </message>
  <message>
   <source>Answer: {answer}</source>
   <extracomment>lessons/marking</extracomment>
   <translation>Resposta: {answer}</translation>
  </message>
  <message>
   <source>Goal: over {target}. Now: {value}.</source>
   <extracomment>lessons/marking</extracomment>
   <translation>Meta: acima de {target}. Agora: {value}.</translation>
  </message>
  <message>
   <source>Goal: under {target}. Now: {value}.</source>
   <extracomment>lessons/marking</extracomment>
   <translation>Meta: abaixo de {target}. Agora: {value}.</translation>
  </message>
  <message>
   <source>A question about a class needs an item: put the probe in the step's scene.</source>
   <extracomment>lessons/marking</extracomment>
   <translation>Uma pergunta sobre a classe precisa de um item: ponha a sonda na cena do passo.</translation>
  </message>
  <message>
   <source>Not right: that comes from transposing the costs. c(2|1) is the cost of assigning an item of class 1 to class 2.</source>
   <extracomment>lessons/marking</extracomment>
   <translation>Incorreto: isso resulta de transpor os custos. c(2|1) é o custo de alocar um item da classe 1 à classe 2.</translation>
  </message>
  <message>
   <source>Not right: that comes from ignoring the priors.</source>
   <extracomment>lessons/marking</extracomment>
   <translation>Incorreto: isso resulta de ignorar as prioris.</translation>
  </message>
  <message>
   <source>Not right: that comes from ignoring the costs.</source>
   <extracomment>lessons/marking</extracomment>
   <translation>Incorreto: isso resulta de ignorar os custos.</translation>
  </message>
  <message>
   <source>Not right: that comes from ignoring both the costs and the priors.</source>
   <extracomment>lessons/marking</extracomment>
   <translation>Incorreto: isso resulta de ignorar os custos e as prioris.</translation>
  </message>
  <message>
   <source>Not right: that comes from dividing by n. A sample covariance has the divisor n − 1, and the pooled one n − g, for g classes.</source>
   <extracomment>lessons/marking</extracomment>
   <translation>Incorreto: isso resulta de dividir por n. A covariância amostral tem divisor n − 1, e a combinada, n − g, com g classes.</translation>
  </message>
  <message>
   <source>Not right: the ratio is upside down. Check which class goes on top.</source>
   <extracomment>lessons/marking</extracomment>
   <translation>Incorreto: a razão está invertida. Verifique qual classe vai no numerador.</translation>
  </message>
  <message>
   <source>Not right: that is the distance, and the question asks for its square.</source>
   <extracomment>lessons/marking</extracomment>
   <translation>Incorreto: essa é a distância, e a pergunta pede o seu quadrado.</translation>
  </message>
  <message>
   <source>Not right: that is the square of the distance.</source>
   <extracomment>lessons/marking</extracomment>
   <translation>Incorreto: esse é o quadrado da distância.</translation>
  </message>
  <message>
   <source>Not right: that is the probability of the opposite event.</source>
   <extracomment>lessons/marking</extracomment>
   <translation>Incorreto: essa é a probabilidade do evento complementar.</translation>
  </message>
  <message>
   <source>This goal must be reached without changing: {parts}. Reset the step.</source>
   <extracomment>lessons/marking</extracomment>
   <translation>Esta meta deve ser atingida sem alterar: {parts}. Reinicie o passo.</translation>
  </message>
  <message>
   <source>You have reached the goal.</source>
   <extracomment>lessons/marking</extracomment>
   <translation>Você atingiu a meta.</translation>
  </message>
  <message>
   <source>Not there yet.</source>
   <extracomment>lessons/marking</extracomment>
   <translation>Ainda não.</translation>
  </message>
  <message>
   <source>Costs</source>
   <extracomment>lessons/marking</extracomment>
   <translation>Custos</translation>
  </message>
  <message>
   <source>Priors</source>
   <extracomment>lessons/marking</extracomment>
   <translation>Prioris</translation>
  </message>
  <message>
   <source>Populations</source>
   <extracomment>lessons/marking</extracomment>
   <translation>Populações</translation>
  </message>
  <message>
   <source>Left out</source>
   <extracomment>lessons/values</extracomment>
   <translation>Validação</translation>
  </message>
  <message>
   <source>Your rule</source>
   <extracomment>lessons/values</extracomment>
   <translation>Sua regra</translation>
  </message>
  <message>
   <source>Ignoring costs</source>
   <extracomment>lessons/values</extracomment>
   <translation>Ignorando custos</translation>
  </message>
  <message>
   <source>Boundary for equal costs</source>
   <extracomment>lessons/values</extracomment>
   <translation>Fronteira para custos iguais</translation>
  </message>
  <message>
   <source>True probability of a mistake</source>
   <extracomment>lessons/values</extracomment>
   <translation>Probabilidade real de erro</translation>
  </message>
  <message>
   <source>Euclidean distance</source>
   <extracomment>lessons/values</extracomment>
   <translation>Distância euclidiana</translation>
  </message>
  <message>
   <source>Mahalanobis distance</source>
   <extracomment>lessons/values</extracomment>
   <translation>Distância de Mahalanobis</translation>
  </message>
  <message>
   <source>Expected cost at the probe</source>
   <extracomment>lessons/values</extracomment>
   <translation>Custo esperado na sonda</translation>
  </message>
  <message>
   <source>ECM: {rule}</source>
   <extracomment>lessons/values</extracomment>
   <translation>ECM: {rule}</translation>
  </message>
  <message>
   <source>Error rate: {rule}</source>
   <extracomment>lessons/values</extracomment>
   <translation>Taxa de erro: {rule}</translation>
  </message>
  <message>
   <source>Ignoring x</source>
   <extracomment>lessons/values</extracomment>
   <translation>Ignorando x</translation>
  </message>
  <message>
   <source>Excess</source>
   <extracomment>lessons/values</extracomment>
   <translation>Excesso</translation>
  </message>
  <message>
   <source>Yours above the floor</source>
   <extracomment>lessons/values</extracomment>
   <translation>Seu excesso</translation>
  </message>
  <message>
   <source>Least possible error rate</source>
   <extracomment>lessons/values</extracomment>
   <translation>Menor taxa de erro possível</translation>
  </message>
  <message>
   <source>Left-out mistakes</source>
   <extracomment>lessons/values</extracomment>
   <translation>Erros de validação</translation>
  </message>
  <message>
   <source>{value}, class {number}</source>
   <extracomment>lessons/values</extracomment>
   <translation>{value}, classe {number}</translation>
  </message>
  <message>
   <source>Posterior probability</source>
   <extracomment>lessons/values</extracomment>
   <translation>Probabilidade a posteriori</translation>
  </message>
  <message>
   <source>The likelihood ratio</source>
   <extracomment>lessons/values</extracomment>
   <translation>A razão de verossimilhanças</translation>
  </message>
  <message>
   <source>The threshold from the costs and priors</source>
   <extracomment>lessons/values</extracomment>
   <translation>O limiar dado pelos custos e pelas probabilidades a priori</translation>
  </message>
  <message>
   <source>Cut of the Bayes rule</source>
   <extracomment>lessons/values</extracomment>
   <translation>Corte da regra de Bayes</translation>
  </message>
  <message>
   <source>Sum of the rule's terms</source>
   <extracomment>lessons/values</extracomment>
   <translation>Soma dos termos da regra</translation>
  </message>
  <message>
   <source>Cost ratio</source>
   <extracomment>lessons/values</extracomment>
   <translation>Razão de custos</translation>
  </message>
  <message>
   <source>The threshold's factor from the costs</source>
   <extracomment>lessons/values</extracomment>
   <translation>Fator dos custos no limiar</translation>
  </message>
  <message>
   <source>The threshold's factor from the priors</source>
   <extracomment>lessons/values</extracomment>
   <translation>Fator das probabilidades a priori no limiar</translation>
  </message>
  <message>
   <source>The rule's cost term</source>
   <extracomment>lessons/values</extracomment>
   <translation>Termo dos custos na regra</translation>
  </message>
  <message>
   <source>The rule's prior term</source>
   <extracomment>lessons/values</extracomment>
   <translation>Termo das probabilidades a priori na regra</translation>
  </message>
  <message>
   <source>The rule's covariance term</source>
   <extracomment>lessons/values</extracomment>
   <translation>Termo das covariâncias na regra</translation>
  </message>
  <message>
   <source>Left-out mistakes ignoring costs</source>
   <extracomment>lessons/values</extracomment>
   <translation>Erros de validação, ignorando os custos</translation>
  </message>
  <message>
   <source>Standard deviation of class 1 along its long axis</source>
   <extracomment>lessons/values</extracomment>
   <translation>Desvio padrão da classe 1 no seu eixo maior</translation>
  </message>
  <message>
   <source>Standard deviation of class 1 along its short axis</source>
   <extracomment>lessons/values</extracomment>
   <translation>Desvio padrão da classe 1 no seu eixo menor</translation>
  </message>
  <message>
   <source>Percentage of class 2 that is classified correctly</source>
   <extracomment>lessons/values</extracomment>
   <translation>Porcentagem da classe 2 classificada corretamente</translation>
  </message>
  <message>
   <source>Number of training rows</source>
   <extracomment>lessons/values</extracomment>
   <translation>Número de linhas de treino</translation>
  </message>
  <message>
   <source>k of k-NN</source>
   <extracomment>lessons/values</extracomment>
   <translation>k do k-NN</translation>
  </message>
  <message>
   <source>α of RDA</source>
   <extracomment>lessons/values</extracomment>
   <translation>α da RDA</translation>
  </message>
  <message>
   <source>True ECM of {method}</source>
   <extracomment>lessons/values</extracomment>
   <translation>ECM real de {method}</translation>
  </message>
  <message>
   <source>Agreement of QDA and LDA with squares, in per cent</source>
   <extracomment>lessons/values</extracomment>
   <translation>Concordância entre QDA e LDA com quadrados, em porcentagem</translation>
  </message>
  <message>
   <source>Disagreement of two resamples' fits, in per cent</source>
   <extracomment>lessons/values</extracomment>
   <translation>Discordância entre os ajustes de duas reamostras, em porcentagem</translation>
  </message>
  <message>
   <source>Mean ECM of the resamples</source>
   <extracomment>lessons/values</extracomment>
   <translation>ECM médio das reamostras</translation>
  </message>
  <message>
   <source>Bandwidth with the least density error</source>
   <extracomment>lessons/values</extracomment>
   <translation>Largura de banda com o menor erro na densidade</translation>
  </message>
  <message>
   <source>Bandwidth with the least ECM</source>
   <extracomment>lessons/values</extracomment>
   <translation>Largura de banda com o menor ECM</translation>
  </message>
  <message>
   <source>This scene has no value for the number that the question asks for.</source>
   <extracomment>lessons/values</extracomment>
   <translation>Esta cena não tem valor para o número que a pergunta pede.</translation>
  </message>
  <message>
   <source>Left out for being constant: {features}.</source>
   <extracomment>methods/failures</extracomment>
   <translation>Variáveis deixadas de fora por serem constantes: {features}.</translation>
  </message>
  <message>
   <source>Left out for being a combination of other features: {features}.</source>
   <extracomment>methods/failures</extracomment>
   <translation>Variáveis deixadas de fora por serem combinação de outras: {features}.</translation>
  </message>
  <message>
   <source>Every feature is constant, so this method has nothing to fit; add different rows, or try k-NN.</source>
   <extracomment>methods/failures</extracomment>
   <translation>Todas as variáveis são constantes, e este método não tem o que ajustar; adicione linhas diferentes ou tente k-NN.</translation>
  </message>
  <message>
   <source>With one row in each class there is no covariance to estimate; add rows, or try the nearest mean or k-NN.</source>
   <extracomment>methods/failures</extracomment>
   <translation>Com uma só linha por classe não há covariância a estimar; adicione linhas ou tente a média mais próxima ou k-NN.</translation>
  </message>
  <message>
   <source>The pooled covariance is singular because there are too few rows for so many features; add rows, or try the nearest mean or k-NN.</source>
   <extracomment>methods/failures</extracomment>
   <translation>A covariância combinada é singular porque há poucas linhas para tantas variáveis; adicione linhas ou tente a média mais próxima ou k-NN.</translation>
  </message>
  <message>
   <source>The pooled covariance is singular because no class varies in {features}; try the nearest mean or k-NN.</source>
   <extracomment>methods/failures</extracomment>
   <translation>A covariância combinada é singular porque nenhuma classe varia em {features}; tente a média mais próxima ou k-NN.</translation>
  </message>
  <message>
   <source>The pooled covariance is singular because a combination of features is constant within each class, as when the classes lie on parallel lines; try the nearest mean or k-NN.</source>
   <extracomment>methods/failures</extracomment>
   <translation>A covariância combinada é singular porque uma combinação das variáveis é constante dentro de cada classe, como quando as classes ficam em retas paralelas; tente a média mais próxima ou k-NN.</translation>
  </message>
  <message>
   <source>Class “{name}” needs at least {needed} rows for a covariance of its own and has {count}; add rows, or try RDA with α below 1.</source>
   <extracomment>methods/failures</extracomment>
   <translation>A classe “{name}” precisa de pelo menos {needed} linhas para ter covariância própria, e tem {count}; adicione linhas ou tente RDA com α menor que 1.</translation>
  </message>
  <message>
   <source>Class “{name}” has a singular covariance because it does not vary in {features}; try RDA with α below 1.</source>
   <extracomment>methods/failures</extracomment>
   <translation>A classe “{name}” tem covariância singular porque não varia em {features}; tente RDA com α menor que 1.</translation>
  </message>
  <message>
   <source>Class “{name}” has a singular covariance because its rows lie on one line or plane; try RDA with α below 1.</source>
   <extracomment>methods/failures</extracomment>
   <translation>A classe “{name}” tem covariância singular porque seus pontos ficam em uma só reta ou plano; tente RDA com α menor que 1.</translation>
  </message>
  <message>
   <source>No class ({names}) has the {needed} rows that a covariance of its own needs; add rows, or try RDA with α below 1.</source>
   <extracomment>methods/failures</extracomment>
   <translation>Nenhuma classe ({names}) tem as {needed} linhas necessárias para uma covariância própria; adicione linhas ou tente RDA com α menor que 1.</translation>
  </message>
  <message>
   <source>Every class ({names}) has a singular covariance, from too few rows or from features that within the class are constant or a combination of others; try RDA with α below 1.</source>
   <extracomment>methods/failures</extracomment>
   <translation>Todas as classes ({names}) têm covariância singular, por falta de linhas ou por variáveis que, dentro da classe, são constantes ou combinação de outras; tente RDA com α menor que 1.</translation>
  </message>
  <message>
   <source>The automatic bandwidth needs a class with two different rows; add rows, choose a bandwidth, or try k-NN.</source>
   <extracomment>methods/kernel</extracomment>
   <translation>A largura de banda automática exige uma classe com duas linhas diferentes; adicione linhas, escolha uma largura de banda ou tente k-NN.</translation>
  </message>
  <message>
   <source>Bandwidth h</source>
   <extracomment>methods/kernel</extracomment>
   <translation>Largura de banda h</translation>
  </message>
  <message>
   <source>Kernel density estimate</source>
   <extracomment>methods/kernel</extracomment>
   <translation>Estimador de densidade por núcleo</translation>
  </message>
  <message>
   <source>KDE</source>
   <extracomment>methods/kernel</extracomment>
   <translation>KDE</translation>
  </message>
  <message>
   <source>Assumes only smooth densities, and builds each from a normal kernel on every point.</source>
   <extracomment>methods/kernel</extracomment>
   <translation>Supõe apenas densidades suaves e constrói cada uma com um núcleo normal sobre cada ponto.</translation>
  </message>
  <message>
   <source>Squares and products would make {count} features, too many for this table; choose fewer features, or try RDA.</source>
   <extracomment>methods/linear</extracomment>
   <translation>Os quadrados e produtos dariam {count} variáveis, demais para esta tabela; escolha menos variáveis ou tente RDA.</translation>
  </message>
  <message>
   <source>Linear discriminant analysis</source>
   <extracomment>methods/linear</extracomment>
   <translation>Análise discriminante linear</translation>
  </message>
  <message>
   <source>LDA</source>
   <extracomment>methods/linear</extracomment>
   <translation>LDA</translation>
  </message>
  <message>
   <source>Assumes normal classes that share one covariance.</source>
   <extracomment>methods/linear</extracomment>
   <translation>Supõe classes normais com uma covariância comum.</translation>
  </message>
  <message>
   <source>LDA with squares and products</source>
   <extracomment>methods/linear</extracomment>
   <translation>LDA com quadrados e produtos</translation>
  </message>
  <message>
   <source>LDA + squares</source>
   <extracomment>methods/linear</extracomment>
   <translation>LDA + quadrados</translation>
  </message>
  <message>
   <source>Treats the features, their squares and their products as normal with one shared covariance.</source>
   <extracomment>methods/linear</extracomment>
   <translation>Trata as variáveis, seus quadrados e seus produtos como normais com uma covariância comum.</translation>
  </message>
  <message>
   <source>Perfect separation: a straight boundary has no point on its wrong side, so the slopes grow without limit and the posteriors are too sure. Set a penalty above 0.</source>
   <extracomment>methods/logistic</extracomment>
   <translation>Separação perfeita: uma fronteira linear não deixa nenhum ponto do lado errado, de modo que os coeficientes crescem sem limite e as probabilidades a posteriori ficam extremas demais. Use uma penalização maior que 0.</translation>
  </message>
  <message>
   <source>Penalty</source>
   <extracomment>methods/logistic</extracomment>
   <translation>Penalização</translation>
  </message>
  <message>
   <source>No penalty</source>
   <extracomment>methods/logistic</extracomment>
   <translation>Nenhuma</translation>
  </message>
  <message>
   <source>Logistic regression</source>
   <extracomment>methods/logistic</extracomment>
   <translation>Regressão logística</translation>
  </message>
  <message>
   <source>Logistic</source>
   <extracomment>methods/logistic</extracomment>
   <translation>Logística</translation>
  </message>
  <message>
   <source>Assumes that the log odds between classes are linear in the features.</source>
   <extracomment>methods/logistic</extracomment>
   <translation>Supõe que o logito entre as classes é linear nas variáveis.</translation>
  </message>
  <message>
   <source>Nearest mean</source>
   <extracomment>methods/means</extracomment>
   <translation>Média mais próxima</translation>
  </message>
  <message>
   <source>Picks the closest mean in a straight line, and ignores spread, priors and costs.</source>
   <extracomment>methods/means</extracomment>
   <translation>Escolhe a média mais próxima em linha reta e ignora dispersão, prioris e custos.</translation>
  </message>
  <message>
   <source>A class has no rows at some level of a text feature. That level's share is taken as {share}, not 0.</source>
   <extracomment>methods/naive_bayes</extracomment>
   <translation>Uma classe não tem linhas em algum nível de uma variável categórica. A proporção desse nível é tomada como {share}, e não 0.</translation>
  </message>
  <message>
   <source>Naive Bayes</source>
   <extracomment>methods/naive_bayes</extracomment>
   <translation>Naive Bayes</translation>
  </message>
  <message>
   <source>Assumes that within each class the features are independent, and the numeric ones normal.</source>
   <extracomment>methods/naive_bayes</extracomment>
   <translation>Supõe que, dentro de cada classe, as variáveis são independentes, e as numéricas, normais.</translation>
  </message>
  <message>
   <source>k takes in all {count} points, so the votes are the same everywhere: priors, costs and the nearest point decide, and leave-one-out misleads. Lower k.</source>
   <extracomment>methods/neighbours</extracomment>
   <translation>k abrange todos os {count} pontos, por isso os votos são iguais em toda parte: decidem as prioris, os custos e o ponto mais próximo, e o leave-one-out engana. Diminua k.</translation>
  </message>
  <message>
   <source>Neighbours k</source>
   <extracomment>methods/neighbours</extracomment>
   <translation>Vizinhos k</translation>
  </message>
  <message>
   <source>k nearest neighbours</source>
   <extracomment>methods/neighbours</extracomment>
   <translation>k vizinhos mais próximos</translation>
  </message>
  <message>
   <source>k-NN</source>
   <extracomment>methods/neighbours</extracomment>
   <translation>k-NN</translation>
  </message>
  <message>
   <source>Assumes only that each class's density changes little among the k nearest points.</source>
   <extracomment>methods/neighbours</extracomment>
   <translation>Supõe apenas que a densidade de cada classe muda pouco entre os k pontos mais próximos.</translation>
  </message>
  <message>
   <source>The evidence e is a class's votes over its number of points.</source>
   <extracomment>methods/neighbours</extracomment>
   <translation>A evidência e é o número de votos da classe dividido pelo seu número de pontos.</translation>
  </message>
  <message>
   <source>Hidden units</source>
   <extracomment>methods/neural_net</extracomment>
   <translation>Neurônios ocultos</translation>
  </message>
  <message>
   <source>Neural network</source>
   <extracomment>methods/neural_net</extracomment>
   <translation>Rede neural</translation>
  </message>
  <message>
   <source>Neural net</source>
   <extracomment>methods/neural_net</extracomment>
   <translation>Rede neural</translation>
  </message>
  <message>
   <source>Assumes smooth log odds, and builds them from one layer of S-shaped hidden units.</source>
   <extracomment>methods/neural_net</extracomment>
   <translation>Supõe que o logito é suave e o constrói com uma camada de neurônios ocultos em forma de S.</translation>
  </message>
  <message>
   <source>Least Mahalanobis distance</source>
   <extracomment>methods/quadratic</extracomment>
   <translation>Menor distância de Mahalanobis</translation>
  </message>
  <message>
   <source>Mahalanobis</source>
   <extracomment>methods/quadratic</extracomment>
   <translation>Mahalanobis</translation>
  </message>
  <message>
   <source>Picks the closest mean as measured by each class's own spread, and ignores priors and costs.</source>
   <extracomment>methods/quadratic</extracomment>
   <translation>Escolhe a média mais próxima segundo a dispersão de cada classe e ignora prioris e custos.</translation>
  </message>
  <message>
   <source>Quadratic discriminant analysis</source>
   <extracomment>methods/quadratic</extracomment>
   <translation>Análise discriminante quadrática</translation>
  </message>
  <message>
   <source>QDA</source>
   <extracomment>methods/quadratic</extracomment>
   <translation>QDA</translation>
  </message>
  <message>
   <source>Assumes normal classes, each with its own covariance.</source>
   <extracomment>methods/quadratic</extracomment>
   <translation>Supõe classes normais, cada uma com a sua covariância.</translation>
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
   <translation>Análise discriminante regularizada</translation>
  </message>
  <message>
   <source>RDA</source>
   <extracomment>methods/quadratic</extracomment>
   <translation>RDA</translation>
  </message>
  <message>
   <source>Assumes normal classes with covariances between the pooled one (α = 0) and their own (α = 1).</source>
   <extracomment>methods/quadratic</extracomment>
   <translation>Supõe classes normais com covariâncias entre a combinada (α = 0) e as próprias (α = 1).</translation>
  </message>
  <message>
   <source>There is no method “{name}”; choose from {names}.</source>
   <extracomment>methods/registry</extracomment>
   <translation>Não existe o método “{name}”; escolha entre {names}.</translation>
  </message>
  <message>
   <source>The setting “{name}” must be one of {options}, not “{value}”.</source>
   <extracomment>methods/registry</extracomment>
   <translation>O parâmetro “{name}” deve ser um destes: {options}; não “{value}”.</translation>
  </message>
  <message>
   <source>The setting “{name}” must be a whole number from {least} to {most}, not {value}.</source>
   <extracomment>methods/registry</extracomment>
   <translation>O parâmetro “{name}” deve ser um número inteiro de {least} a {most}, não {value}.</translation>
  </message>
  <message>
   <source>The setting “{name}” must be a number from {least} to {most}, not {value}.</source>
   <extracomment>methods/registry</extracomment>
   <translation>O parâmetro “{name}” deve ser um número de {least} a {most}, não {value}.</translation>
  </message>
  <message>
   <source>A classifier needs rows from at least two classes.</source>
   <extracomment>methods/registry</extracomment>
   <translation>Um classificador precisa de linhas de pelo menos duas classes.</translation>
  </message>
  <message>
   <source>Linear regression on indicators</source>
   <extracomment>methods/regression</extracomment>
   <translation>Regressão linear de indicadoras</translation>
  </message>
  <message>
   <source>Regression</source>
   <extracomment>methods/regression</extracomment>
   <translation>Regressão</translation>
  </message>
  <message>
   <source>Assumes that each class's probability is linear in the features, which can mask a class.</source>
   <extracomment>methods/regression</extracomment>
   <translation>Supõe que a probabilidade de cada classe é linear nas variáveis, o que pode mascarar uma classe.</translation>
  </message>
  <message>
   <source>The evidence e is the fitted value, cut at 0, over the class's share of rows.</source>
   <extracomment>methods/regression</extracomment>
   <translation>A evidência e é o valor ajustado, truncado em 0, dividido pela proporção de linhas da classe.</translation>
  </message>
  <message>
   <source>The SVM is fitted to {used} of the {count} rows.</source>
   <extracomment>methods/svm</extracomment>
   <translation>A SVM é ajustada a {used} das {count} linhas.</translation>
  </message>
  <message>
   <source>The SVM stopped before it converged. Lower C.</source>
   <extracomment>methods/svm</extracomment>
   <translation>A SVM parou antes de convergir. Diminua C.</translation>
  </message>
  <message>
   <source>Kernel</source>
   <extracomment>methods/svm</extracomment>
   <translation>Núcleo</translation>
  </message>
  <message>
   <source>Linear</source>
   <extracomment>methods/svm</extracomment>
   <translation>Linear</translation>
  </message>
  <message>
   <source>Radial (RBF)</source>
   <extracomment>methods/svm</extracomment>
   <translation>Radial (RBF)</translation>
  </message>
  <message>
   <source>Penalty C</source>
   <extracomment>methods/svm</extracomment>
   <translation>Penalização C</translation>
  </message>
  <message>
   <source>γ</source>
   <extracomment>methods/svm</extracomment>
   <translation>γ</translation>
  </message>
  <message>
   <source>Support vector machine</source>
   <extracomment>methods/svm</extracomment>
   <translation>Máquina de vetores de suporte</translation>
  </message>
  <message>
   <source>SVM</source>
   <extracomment>methods/svm</extracomment>
   <translation>SVM</translation>
  </message>
  <message>
   <source>Seeks the widest margin between the classes, and calibrates its scores into probabilities.</source>
   <extracomment>methods/svm</extracomment>
   <translation>Busca a margem mais larga entre as classes e calibra seus escores para obter probabilidades.</translation>
  </message>
  <message>
   <source>Decision tree</source>
   <extracomment>methods/trees</extracomment>
   <translation>Árvore de decisão</translation>
  </message>
  <message>
   <source>Tree</source>
   <extracomment>methods/trees</extracomment>
   <translation>Árvore</translation>
  </message>
  <message>
   <source>Assumes that the classes' probabilities are constant in boxes, cut one feature at a time.</source>
   <extracomment>methods/trees</extracomment>
   <translation>Supõe que as probabilidades das classes são constantes em caixas, cortadas uma variável por vez.</translation>
  </message>
  <message>
   <source>Depth</source>
   <extracomment>methods/trees</extracomment>
   <translation>Profundidade</translation>
  </message>
  <message>
   <source>Random forest</source>
   <extracomment>methods/trees</extracomment>
   <translation>Floresta aleatória</translation>
  </message>
  <message>
   <source>Forest</source>
   <extracomment>methods/trees</extracomment>
   <translation>Floresta</translation>
  </message>
  <message>
   <source>Assumes no shape, and averages deep trees that are each grown on a resample of the rows.</source>
   <extracomment>methods/trees</extracomment>
   <translation>Não supõe forma alguma e tira a média de árvores profundas, cada uma ajustada a uma reamostra das linhas.</translation>
  </message>
  <message>
   <source>Trees</source>
   <extracomment>methods/trees</extracomment>
   <translation>Árvores</translation>
  </message>
  <message>
   <source>No font on this computer has these characters, which appear as boxes: {characters}.</source>
   <extracomment>export/glyphs</extracomment>
   <translation>Nenhuma fonte deste computador tem estes caracteres, que aparecem como quadrados: {characters}.</translation>
  </message>
  <message>
   <source>Cannot export to {path}: the name must end in .png, .svg or .pdf.</source>
   <extracomment>export/saving</extracomment>
   <translation>Não é possível exportar para {path}: o nome deve terminar em .png, .svg ou .pdf.</translation>
  </message>
  <message>
   <source>Cannot export pages to {path}: the name must end in .pdf.</source>
   <extracomment>export/saving</extracomment>
   <translation>Não é possível exportar páginas para {path}: o nome deve terminar em .pdf.</translation>
  </message>
  <message>
   <source>There are no pages to export.</source>
   <extracomment>export/saving</extracomment>
   <translation>Não há páginas para exportar.</translation>
  </message>
  <message>
   <source>Slide, 16:9</source>
   <extracomment>export/sizes</extracomment>
   <translation>Slide, 16:9</translation>
  </message>
  <message>
   <source>Slide, 4:3</source>
   <extracomment>export/sizes</extracomment>
   <translation>Slide, 4:3</translation>
  </message>
  <message>
   <source>Paper column</source>
   <extracomment>export/sizes</extracomment>
   <translation>Coluna de artigo</translation>
  </message>
  <message>
   <source>A formula can have {limit} characters at most.</source>
   <extracomment>plot/formulas</extracomment>
   <translation>Uma fórmula pode ter no máximo {limit} caracteres.</translation>
  </message>
  <message>
   <source>The formulas' font lacks a character of “{formula}”.</source>
   <extracomment>plot/formulas</extracomment>
   <translation>Falta na fonte das fórmulas um caractere de “{formula}”.</translation>
  </message>
  <message>
   <source>Formulas do not know the command {command}.</source>
   <extracomment>plot/formulas</extracomment>
   <translation>As fórmulas não conhecem o comando {command}.</translation>
  </message>
  <message>
   <source>A dollar sign lacks its partner in “{formula}”.</source>
   <extracomment>plot/formulas</extracomment>
   <translation>Falta o par de um cifrão em “{formula}”.</translation>
  </message>
  <message>
   <source>A curly bracket lacks its partner in “{formula}”.</source>
   <extracomment>plot/formulas</extracomment>
   <translation>Falta o par de uma chave em “{formula}”.</translation>
  </message>
  <message>
   <source>“{formula}” needs the form {form}.</source>
   <extracomment>plot/formulas</extracomment>
   <translation>“{formula}” exige a forma {form}.</translation>
  </message>
  <message>
   <source>“{formula}” is incomplete, or is not a formula.</source>
   <extracomment>plot/formulas</extracomment>
   <translation>“{formula}” está incompleta, ou não é uma fórmula.</translation>
  </message>
  <message>
   <source>The ratio rule</source>
   <extracomment>scene/annotations</extracomment>
   <translation>A regra da razão</translation>
  </message>
  <message>
   <source>The distance rule</source>
   <extracomment>scene/annotations</extracomment>
   <translation>A regra das distâncias</translation>
  </message>
  <message>
   <source>The boundary's equation</source>
   <extracomment>scene/annotations</extracomment>
   <translation>A equação da fronteira</translation>
  </message>
  <message>
   <source>A sample size must be a whole number, and at least 2.</source>
   <extracomment>scene/checks</extracomment>
   <translation>O tamanho de uma amostra deve ser um número inteiro, no mínimo 2.</translation>
  </message>
  <message>
   <source>Two classes are both named “{name}”.</source>
   <extracomment>scene/checks</extracomment>
   <translation>Há duas classes com o nome “{name}”.</translation>
  </message>
  <message>
   <source>Two features are both named “{name}”.</source>
   <extracomment>scene/checks</extracomment>
   <translation>Há duas variáveis com o nome “{name}”.</translation>
  </message>
  <message>
   <source>Each transform must name a feature of its own.</source>
   <extracomment>scene/checks</extracomment>
   <translation>Cada transformação deve indicar uma variável própria.</translation>
  </message>
  <message>
   <source>The costs must have one row and one column for each class: {count} by {count}.</source>
   <extracomment>scene/checks</extracomment>
   <translation>Os custos devem ter uma linha e uma coluna para cada classe: {count} por {count}.</translation>
  </message>
  <message>
   <source>Assigning “{name}” to itself is no mistake, so its cost must be 0.</source>
   <extracomment>scene/checks</extracomment>
   <translation>Alocar “{name}” à própria classe não é erro, por isso o custo deve ser 0.</translation>
  </message>
  <message>
   <source>The cost of assigning “{true}” to “{assigned}” is {cost}, but a cost must be at most {limit}, and not negative.</source>
   <extracomment>scene/checks</extracomment>
   <translation>O custo de alocar “{true}” a “{assigned}” é {cost}, mas um custo deve ser no máximo {limit}, e não negativo.</translation>
  </message>
  <message>
   <source>Class “{name}” has no prior: give one for each class, or for none.</source>
   <extracomment>scene/checks</extracomment>
   <translation>A classe “{name}” não tem priori: informe uma para cada classe, ou para nenhuma.</translation>
  </message>
  <message>
   <source>The prior of “{name}” is {prior}, but a prior must be at most {limit}, and not negative.</source>
   <extracomment>scene/checks</extracomment>
   <translation>A probabilidade a priori de “{name}” é {prior}, mas deve ser no máximo {limit}, e não negativa.</translation>
  </message>
  <message>
   <source>The priors are all zero: one must be above 0.</source>
   <extracomment>scene/checks</extracomment>
   <translation>Todas as prioris são zero: alguma deve ser maior que 0.</translation>
  </message>
  <message>
   <source>Coins cannot be mixed with continuous populations.</source>
   <extracomment>scene/checks</extracomment>
   <translation>Não é possível misturar moedas com populações contínuas.</translation>
  </message>
  <message>
   <source>A population has more components than the limit of {limit}.</source>
   <extracomment>scene/checks</extracomment>
   <translation>Uma população tem mais componentes que o limite de {limit}.</translation>
  </message>
  <message>
   <source>Class “{name}”: {reason}</source>
   <extracomment>scene/checks</extracomment>
   <translation>Classe “{name}”: {reason}</translation>
  </message>
  <message>
   <source>The densities are all zero: one must be above 0.</source>
   <extracomment>scene/checks</extracomment>
   <translation>As densidades são todas nulas: uma deve ser maior que 0.</translation>
  </message>
  <message>
   <source>There are more rows than the limit of {limit}.</source>
   <extracomment>scene/checks</extracomment>
   <translation>O número de linhas excede o limite de {limit}.</translation>
  </message>
  <message>
   <source>Values must be within ±{limit}.</source>
   <extracomment>scene/checks</extracomment>
   <translation>Os valores devem estar dentro de ±{limit}.</translation>
  </message>
  <message>
   <source>The view's axes must be two different features.</source>
   <extracomment>scene/checks</extracomment>
   <translation>Os eixos da vista devem ser duas variáveis diferentes.</translation>
  </message>
  <message>
   <source>A slice must hold every feature at a value within ±{limit}.</source>
   <extracomment>scene/checks</extracomment>
   <translation>Uma fatia deve fixar cada variável em um valor dentro de ±{limit}.</translation>
  </message>
  <message>
   <source>“{field}” needs a Fisher view, and features in ascending order.</source>
   <extracomment>scene/checks</extracomment>
   <translation>“{field}” exige uma vista de Fisher e variáveis em ordem crescente.</translation>
  </message>
  <message>
   <source>The seed must be a whole number from 0 to {limit}.</source>
   <extracomment>scene/checks</extracomment>
   <translation>A semente deve ser um número inteiro de 0 a {limit}.</translation>
  </message>
  <message>
   <source>The test share must be from 0 to {limit}.</source>
   <extracomment>scene/checks</extracomment>
   <translation>A proporção de teste deve ir de 0 a {limit}.</translation>
  </message>
  <message>
   <source>“{field}” must name two different classes.</source>
   <extracomment>scene/checks</extracomment>
   <translation>“{field}” deve indicar duas classes diferentes.</translation>
  </message>
  <message>
   <source>The cuts must ascend, and have one more label than there are cuts.</source>
   <extracomment>scene/checks</extracomment>
   <translation>Os cortes devem estar em ordem crescente, com um rótulo a mais que o número de cortes.</translation>
  </message>
  <message>
   <source>There are more annotations than the limit of {limit}.</source>
   <extracomment>scene/checks</extracomment>
   <translation>O número de anotações excede o limite de {limit}.</translation>
  </message>
  <message>
   <source>An annotation can have {limit} characters at most.</source>
   <extracomment>scene/checks</extracomment>
   <translation>Uma anotação pode ter no máximo {limit} caracteres.</translation>
  </message>
  <message>
   <source>“{field}” must hold this many different indices: {count}.</source>
   <extracomment>scene/checks</extracomment>
   <translation>“{field}” deve conter este número de índices diferentes: {count}.</translation>
  </message>
  <message>
   <source>“{field}” must be from {least} to {most}, not {value}.</source>
   <extracomment>scene/checks</extracomment>
   <translation>“{field}” deve estar entre {least} e {most}, e não ser {value}.</translation>
  </message>
  <message>
   <source>A name cannot be blank.</source>
   <extracomment>scene/checks</extracomment>
   <translation>O nome não pode ficar em branco.</translation>
  </message>
  <message>
   <source>Column “{column}” holds text, such as “{cell}”, so it can be compared only with = or ≠.</source>
   <extracomment>scene/conditions</extracomment>
   <translation>A coluna “{column}” contém texto, como “{cell}”, e por isso só pode ser comparada com = ou ≠.</translation>
  </message>
  <message>
   <source>“{text}” is no condition: give a column, one of = != &lt; &lt;= &gt; &gt;=, and a value, as in year&gt;=2005.</source>
   <extracomment>scene/conditions</extracomment>
   <translation>“{text}” não é uma condição: informe uma coluna, um de = != &lt; &lt;= &gt; &gt;= e um valor, como em ano&gt;=2005.</translation>
  </message>
  <message>
   <source>There are more features than the limit of {limit}.</source>
   <extracomment>scene/defaults</extracomment>
   <translation>O número de variáveis excede o limite de {limit}.</translation>
  </message>
  <message>
   <source>The colour “{colour}” is not of the form #rrggbb.</source>
   <extracomment>scene/defaults</extracomment>
   <translation>A cor “{colour}” não está no formato #rrggbb.</translation>
  </message>
  <message>
   <source>The marker “{marker}” is none of these: {known}.</source>
   <extracomment>scene/defaults</extracomment>
   <translation>O marcador “{marker}” não é nenhum destes: {known}.</translation>
  </message>
  <message>
   <source>A scene needs at least two classes.</source>
   <extracomment>edits/__init__</extracomment>
   <translation>Uma cena precisa de pelo menos duas classes.</translation>
  </message>
  <message>
   <source>A prior must be from 0 to 1.</source>
   <extracomment>edits/__init__</extracomment>
   <translation>Uma priori deve ir de 0 a 1.</translation>
  </message>
  <message>
   <source>A cost ratio must be from {least} to {most}.</source>
   <extracomment>edits/__init__</extracomment>
   <translation>Uma razão de custos deve estar entre {least} e {most}.</translation>
  </message>
  <message>
   <source>No row has {condition}, so there is nothing to test on.</source>
   <extracomment>edits/columns</extracomment>
   <translation>Nenhuma linha tem {condition}, então não há dados de teste.</translation>
  </message>
  <message>
   <source>Every row has {condition}, so there is nothing to train on.</source>
   <extracomment>edits/columns</extracomment>
   <translation>Todas as linhas têm {condition}, então não sobram dados de treino.</translation>
  </message>
  <message>
   <source>“{name}” stands for text, which has no logarithm or square root.</source>
   <extracomment>edits/columns</extracomment>
   <translation>“{name}” representa texto, que não tem logaritmo nem raiz quadrada.</translation>
  </message>
  <message>
   <source>Test set</source>
   <extracomment>edits/columns</extracomment>
   <translation>Conjunto de teste</translation>
  </message>
  <message>
   <source>New items</source>
   <extracomment>edits/columns</extracomment>
   <translation>Novos itens</translation>
  </message>
  <message>
   <source>There is no column “{name}” to choose, only: {names}.</source>
   <extracomment>edits/columns</extracomment>
   <translation>Não há coluna “{name}” para escolher, apenas: {names}.</translation>
  </message>
  <message>
   <source>Every class needs points with all the features. These have none: {names}.</source>
   <extracomment>edits/initial_populations</extracomment>
   <translation>Toda classe precisa de pontos com todas as variáveis. Estas não têm nenhum: {names}.</translation>
  </message>
  <message>
   <source>The points of “{name}” do not vary in every direction, so they give no covariance.</source>
   <extracomment>edits/initial_populations</extracomment>
   <translation>Os pontos de “{name}” não variam em todas as direções, por isso não fornecem uma covariância.</translation>
  </message>
  <message>
   <source>Beat Bayes needs known populations: set them up in the Populations tab.</source>
   <extracomment>edits/manual_regions</extracomment>
   <translation>Vença Bayes exige populações conhecidas: defina-as na aba Populações.</translation>
  </message>
  <message>
   <source>Open one of the pairs to paint regions on it.</source>
   <extracomment>edits/manual_regions</extracomment>
   <translation>Abra um dos pares para pintar regiões nele.</translation>
  </message>
  <message>
   <source>Tails coin</source>
   <extracomment>edits/populations</extracomment>
   <translation>Pró-coroa</translation>
  </message>
  <message>
   <source>Heads coin</source>
   <extracomment>edits/populations</extracomment>
   <translation>Pró-cara</translation>
  </message>
  <message>
   <source>Number of heads</source>
   <extracomment>edits/populations</extracomment>
   <translation>Número de caras</translation>
  </message>
  <message>
   <source>A population needs at least one component.</source>
   <extracomment>edits/populations</extracomment>
   <translation>Uma população precisa de pelo menos um componente.</translation>
  </message>
  <message>
   <source>The size of a sample must be from 1 to {most}.</source>
   <extracomment>edits/populations</extracomment>
   <translation>O tamanho de uma amostra deve ir de 1 a {most}.</translation>
  </message>
  <message>
   <source>There are no known populations to draw from.</source>
   <extracomment>edits/populations</extracomment>
   <translation>Não há populações conhecidas das quais sortear.</translation>
  </message>
  <message>
   <source>The table's rows have replaced the points that you edited. Undo brings them back.</source>
   <extracomment>edits/reimport</extracomment>
   <translation>As linhas da tabela substituíram os pontos que você editou. Desfazer os traz de volta.</translation>
  </message>
  <message>
   <source>Test rows dropped because their class is gone: {count}.</source>
   <extracomment>edits/reimport</extracomment>
   <translation>Linhas de teste descartadas porque sua classe não existe mais: {count}.</translation>
  </message>
  <message>
   <source>The test set or the new items lack these features, so load them again: {names}.</source>
   <extracomment>edits/reimport</extracomment>
   <translation>Faltam estas variáveis no conjunto de teste ou nos itens novos; carregue-os de novo: {names}.</translation>
  </message>
  <message>
   <source>These points are simulated, with a fixed seed.</source>
   <extracomment>scene/examples</extracomment>
   <translation>Estes pontos são simulados, com semente fixa.</translation>
  </message>
  <message>
   <source>Sepal length (cm)</source>
   <extracomment>scene/examples</extracomment>
   <translation>Compr. da sépala (cm)</translation>
  </message>
  <message>
   <source>Sepal width (cm)</source>
   <extracomment>scene/examples</extracomment>
   <translation>Largura da sépala (cm)</translation>
  </message>
  <message>
   <source>Petal length (cm)</source>
   <extracomment>scene/examples</extracomment>
   <translation>Compr. da pétala (cm)</translation>
  </message>
  <message>
   <source>Petal width (cm)</source>
   <extracomment>scene/examples</extracomment>
   <translation>Largura da pétala (cm)</translation>
  </message>
  <message>
   <source>Cultivar {number}</source>
   <extracomment>scene/examples</extracomment>
   <translation>Cultivar {number}</translation>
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
   <translation>Íris</translation>
  </message>
  <message>
   <source>Iris flowers, published by R. A. Fisher (1936). From scikit-learn's copy.</source>
   <extracomment>scene/examples</extracomment>
   <translation>Flores de íris, dados publicados por R. A. Fisher (1936). Da cópia do scikit-learn.</translation>
  </message>
  <message>
   <source>Wine</source>
   <extracomment>scene/examples</extracomment>
   <translation>Vinhos</translation>
  </message>
  <message>
   <source>Italian wines, analysed by M. Forina and others. From scikit-learn's copy of the UCI data.</source>
   <extracomment>scene/examples</extracomment>
   <translation>Vinhos italianos, analisados por M. Forina e outros. Da cópia dos dados da UCI no scikit-learn.</translation>
  </message>
  <message>
   <source>Breast cancer</source>
   <extracomment>scene/examples</extracomment>
   <translation>Câncer de mama</translation>
  </message>
  <message>
   <source>Wisconsin breast cancer diagnoses, by W. H. Wolberg, W. N. Street and O. L. Mangasarian (1995). From scikit-learn's copy of the UCI data.</source>
   <extracomment>scene/examples</extracomment>
   <translation>Diagnósticos de câncer de mama de Wisconsin, por W. H. Wolberg, W. N. Street e O. L. Mangasarian (1995). Da cópia dos dados da UCI no scikit-learn.</translation>
  </message>
  <message>
   <source>Handwritten digits</source>
   <extracomment>scene/examples</extracomment>
   <translation>Dígitos manuscritos</translation>
  </message>
  <message>
   <source>Handwritten digits, by E. Alpaydin and C. Kaynak (1998). From scikit-learn's copy of the UCI data.</source>
   <extracomment>scene/examples</extracomment>
   <translation>Dígitos manuscritos, por E. Alpaydin e C. Kaynak (1998). Da cópia dos dados da UCI no scikit-learn.</translation>
  </message>
  <message>
   <source>Blobs</source>
   <extracomment>scene/examples</extracomment>
   <translation>Nuvens</translation>
  </message>
  <message>
   <source>Moons</source>
   <extracomment>scene/examples</extracomment>
   <translation>Luas</translation>
  </message>
  <message>
   <source>Rings</source>
   <extracomment>scene/examples</extracomment>
   <translation>Anéis</translation>
  </message>
  <message>
   <source>XOR</source>
   <extracomment>scene/examples</extracomment>
   <translation>XOR</translation>
  </message>
  <message>
   <source>Spirals</source>
   <extracomment>scene/examples</extracomment>
   <translation>Espirais</translation>
  </message>
  <message>
   <source>“{text}” is none of these: {known}.</source>
   <extracomment>scene/fields</extracomment>
   <translation>“{text}” não é nenhum destes: {known}.</translation>
  </message>
  <message>
   <source>Regions</source>
   <extracomment>scene/layers</extracomment>
   <translation>Regiões</translation>
  </message>
  <message>
   <source>Boundary</source>
   <extracomment>scene/layers</extracomment>
   <translation>Fronteira</translation>
  </message>
  <message>
   <source>Shading by posterior</source>
   <extracomment>scene/layers</extracomment>
   <translation>Sombreado pela posteriori</translation>
  </message>
  <message>
   <source>Means and Mahalanobis ellipses</source>
   <extracomment>scene/layers</extracomment>
   <translation>Médias e elipses de Mahalanobis</translation>
  </message>
  <message>
   <source>Density contours</source>
   <extracomment>scene/layers</extracomment>
   <translation>Curvas de nível da densidade</translation>
  </message>
  <message>
   <source>Features as arrows</source>
   <extracomment>scene/layers</extracomment>
   <translation>Variáveis como setas</translation>
  </message>
  <message>
   <source>Misclassified points</source>
   <extracomment>scene/layers</extracomment>
   <translation>Pontos mal classificados</translation>
  </message>
  <message>
   <source>Support vectors</source>
   <extracomment>scene/layers</extracomment>
   <translation>Vetores de suporte</translation>
  </message>
  <message>
   <source>Test points</source>
   <extracomment>scene/layers</extracomment>
   <translation>Pontos de teste</translation>
  </message>
  <message>
   <source>Tied votes</source>
   <extracomment>scene/layers</extracomment>
   <translation>Votos empatados</translation>
  </message>
  <message>
   <source>Boundaries of resamples</source>
   <extracomment>scene/layers</extracomment>
   <translation>Fronteiras das reamostras</translation>
  </message>
  <message>
   <source>Cost × prior × density</source>
   <extracomment>scene/layers</extracomment>
   <translation>Custo × priori × densidade</translation>
  </message>
  <message>
   <source>Errors as areas</source>
   <extracomment>scene/layers</extracomment>
   <translation>Erros como áreas</translation>
  </message>
  <message>
   <source>Single kernels or fitted lines</source>
   <extracomment>scene/layers</extracomment>
   <translation>Núcleos individuais ou retas ajustadas</translation>
  </message>
  <message>
   <source>Principal axes of the populations</source>
   <extracomment>scene/layers</extracomment>
   <translation>Eixos principais das populações</translation>
  </message>
  <message>
   <source>Bayes boundary</source>
   <extracomment>scene/layers</extracomment>
   <translation>Fronteira de Bayes</translation>
  </message>
  <message>
   <source>Disagreement with Bayes</source>
   <extracomment>scene/layers</extracomment>
   <translation>Discordância com Bayes</translation>
  </message>
  <message>
   <source>Signed cost h(x)</source>
   <extracomment>scene/layers</extracomment>
   <translation>Custo com sinal h(x)</translation>
  </message>
  <message>
   <source>A figure can have {limit} panels at most.</source>
   <extracomment>scene/panels</extracomment>
   <translation>Uma figura pode ter no máximo {limit} painéis.</translation>
  </message>
  <message>
   <source>A panel sets “{name}” twice over.</source>
   <extracomment>scene/panels</extracomment>
   <translation>Um painel define “{name}” duas vezes.</translation>
  </message>
  <message>
   <source>“{name}” must be true or false.</source>
   <extracomment>scene/panels</extracomment>
   <translation>“{name}” deve ser true ou false.</translation>
  </message>
  <message>
   <source>“{name}” cannot be varied in this scene.</source>
   <extracomment>scene/panels</extracomment>
   <translation>“{name}” não pode variar nesta cena.</translation>
  </message>
  <message>
   <source>“{text}” is not a whole number.</source>
   <extracomment>scene/panels</extracomment>
   <translation>“{text}” não é um número inteiro.</translation>
  </message>
  <message>
   <source>“{column}” is {value}, and a logarithm needs a value above 0.</source>
   <extracomment>scene/transforms</extracomment>
   <translation>“{column}” vale {value}, e o logaritmo exige um valor maior que 0.</translation>
  </message>
  <message>
   <source>“{column}” is {value}, and a square root needs 0 or more.</source>
   <extracomment>scene/transforms</extracomment>
   <translation>“{column}” vale {value}, e a raiz quadrada exige 0 ou mais.</translation>
  </message>
  <message>
   <source>{table}, row {row}: {reason}</source>
   <extracomment>scene/transforms</extracomment>
   <translation>{table}, linha {row}: {reason}</translation>
  </message>
  <message>
   <source>Bayes rule: the least possible</source>
   <extracomment>live/figure</extracomment>
   <translation>Regra de Bayes: o mínimo possível</translation>
  </message>
  <message>
   <source>{name} (no region in view)</source>
   <extracomment>live/figure</extracomment>
   <translation>{name} (sem região à vista)</translation>
  </message>
  <message>
   <source>A live figure shows one plane or line: choose another view than the pairs.</source>
   <extracomment>live/options</extracomment>
   <translation>Uma figura interativa mostra um só plano ou reta: escolha uma vista que não seja a de pares.</translation>
  </message>
  <message>
   <source>The method in use has no setting “{name}”.</source>
   <extracomment>live/options</extracomment>
   <translation>O método em uso não tem o parâmetro “{name}”.</translation>
  </message>
  <message>
   <source>Give from 2 to {most} values for the slider.</source>
   <extracomment>live/options</extracomment>
   <translation>Informe de 2 a {most} valores para o controle deslizante.</translation>
  </message>
  <message>
   <source>The boundary with terms off</source>
   <extracomment>live/options</extracomment>
   <translation>A fronteira com termos desligados</translation>
  </message>
  <message>
   <source>The live figure leaves out: {names}.</source>
   <extracomment>live/options</extracomment>
   <translation>A figura interativa deixa de fora: {names}.</translation>
  </message>
  <message>
   <source>The file holds the populations' densities and any new items drawn, but no training data.</source>
   <extracomment>live/options</extracomment>
   <translation>O arquivo contém as densidades das populações e os novos itens desenhados, mas nenhum dado de treino.</translation>
  </message>
  <message>
   <source>Anyone with the file can read the place and class of each point drawn, and each row's class and posteriors. It holds no row names, no row order and no other columns.</source>
   <extracomment>live/options</extracomment>
   <translation>Quem tiver o arquivo pode ler a posição e a classe de cada ponto desenhado, e a classe e as posterioris de cada linha. Ele não contém os nomes nem a ordem das linhas, nem outras colunas.</translation>
  </message>
  <message>
   <source>The training points are hidden, but the file holds each row's class and posteriors, and the regions can give the points' places away. It holds no row names, no row order and no other columns.</source>
   <extracomment>live/options</extracomment>
   <translation>Os pontos de treino estão ocultos, mas o arquivo contém a classe e as posterioris de cada linha, e as regiões podem revelar a posição dos pontos. Ele não contém os nomes nem a ordem das linhas, nem outras colunas.</translation>
  </message>
  <message>
   <source>This rule ignores costs and priors: the regions stay, and only the ECM follows them.</source>
   <extracomment>live/page</extracomment>
   <translation>Esta regra ignora custos e prioris: as regiões não mudam, e só o ECM os acompanha.</translation>
  </message>
  <message>
   <source>Expected cost of misclassification (ECM)</source>
   <extracomment>live/page</extracomment>
   <translation>Custo esperado de má classificação (ECM)</translation>
  </message>
  <message>
   <source>Confusion matrix</source>
   <extracomment>live/page</extracomment>
   <translation>Matriz de confusão</translation>
  </message>
  <message>
   <source>true ↓  assigned →</source>
   <extracomment>live/page</extracomment>
   <translation>real ↓  alocada →</translation>
  </message>
  <message>
   <source>Reset</source>
   <extracomment>live/page</extracomment>
   <translation>Restaurar</translation>
  </message>
  <message>
   <source>Tap the figure, or use the arrow keys on it, for the posteriors.</source>
   <extracomment>live/page</extracomment>
   <translation>Toque na figura, ou use as setas sobre ela, para ver as posterioris.</translation>
  </message>
  <message>
   <source>This figure needs JavaScript: open the file in a web browser.</source>
   <extracomment>live/page</extracomment>
   <translation>Esta figura precisa de JavaScript: abra o arquivo em um navegador.</translation>
  </message>
  <message>
   <source>Posterior</source>
   <extracomment>live/page</extracomment>
   <translation>Posteriori</translation>
  </message>
  <message>
   <source>Expected cost</source>
   <extracomment>live/page</extracomment>
   <translation>Custo esperado</translation>
  </message>
  <message>
   <source>Percentages are of the row.</source>
   <extracomment>live/page</extracomment>
   <translation>Porcentagens por linha.</translation>
  </message>
  <message>
   <source>Each cell is a chance, given the true class.</source>
   <extracomment>live/page</extracomment>
   <translation>Cada célula é uma probabilidade, dada a classe real.</translation>
  </message>
  <message>
   <source>Once a slider moves, its last digit is approximate.</source>
   <extracomment>live/page</extracomment>
   <translation>Depois de mover um controle, o último dígito é aproximado.</translation>
  </message>
  <message>
   <source>P(classified as {assigned} | {true}) = {value}</source>
   <extracomment>live/page</extracomment>
   <translation>P(classificar como {assigned} | {true}) = {value}</translation>
  </message>
  <message>
   <source>{true} taken for {assigned} costs {value}</source>
   <extracomment>live/page</extracomment>
   <translation>Classificar {true} como {assigned} custa {value}</translation>
  </message>
  <message>
   <source>A cost must be a number, and not negative.</source>
   <extracomment>live/page</extracomment>
   <translation>Um custo deve ser um número não negativo.</translation>
  </message>
  <message>
   <source>Mistake</source>
   <extracomment>live/page</extracomment>
   <translation>Erro</translation>
  </message>
  <message>
   <source>A series needs points or known populations.</source>
   <extracomment>slides/series</extracomment>
   <translation>Uma série precisa de pontos ou de populações conhecidas.</translation>
  </message>
  <message>
   <source>“{name}” cannot be swept in this scene.</source>
   <extracomment>slides/series</extracomment>
   <translation>Não é possível variar “{name}” nesta cena.</translation>
  </message>
  <message>
   <source>A sweep needs from 2 to {most} frames.</source>
   <extracomment>slides/series</extracomment>
   <translation>Uma varredura precisa de 2 a {most} imagens.</translation>
  </message>
  <message>
   <source>A sweep must run between two different numbers within ±{limit}.</source>
   <extracomment>slides/series</extracomment>
   <translation>Uma varredura deve ir entre dois números diferentes, dentro de ±{limit}.</translation>
  </message>
  <message>
   <source>On a log scale, both ends of the sweep must be above 0.</source>
   <extracomment>slides/series</extracomment>
   <translation>Em escala logarítmica, os dois extremos da varredura devem ser maiores que 0.</translation>
  </message>
  <message>
   <source>There is nothing to draw.</source>
   <extracomment>slides/slide</extracomment>
   <translation>Não há nada para desenhar.</translation>
  </message>
  <message>
   <source>A figure needs at least one panel.</source>
   <extracomment>compare/edits</extracomment>
   <translation>Uma figura precisa de pelo menos um painel.</translation>
  </message>
  <message>
   <source>The Bayes rule's true ECM is {value}.</source>
   <extracomment>compare/figure</extracomment>
   <translation>O ECM real da regra de Bayes é {value}.</translation>
  </message>
  <message>
   <source>Ranked by left-out ECM.</source>
   <extracomment>compare/figure</extracomment>
   <translation>Em ordem de ECM de validação.</translation>
  </message>
  <message>
   <source>Cannot be fitted</source>
   <extracomment>compare/figure</extracomment>
   <translation>Sem ajuste possível</translation>
  </message>
  <message>
   <source>Fitted boundary</source>
   <extracomment>compare/figure</extracomment>
   <translation>Fronteira ajustada</translation>
  </message>
  <message>
   <source>Left-out ECM</source>
   <extracomment>compare/text</extracomment>
   <translation>ECM de validação</translation>
  </message>
  <message>
   <source>Apparent ECM</source>
   <extracomment>compare/text</extracomment>
   <translation>ECM aparente</translation>
  </message>
  <message>
   <source>Test ECM</source>
   <extracomment>compare/text</extracomment>
   <translation>ECM de teste</translation>
  </message>
  <message>
   <source>True ECM</source>
   <extracomment>compare/text</extracomment>
   <translation>ECM real</translation>
  </message>
  <message>
   <source>standardised features</source>
   <extracomment>compare/text</extracomment>
   <translation>variáveis padronizadas</translation>
  </message>
  <message>
   <source>raw features</source>
   <extracomment>compare/text</extracomment>
   <translation>variáveis originais</translation>
  </message>
  <message>
   <source>10-fold CV ECM</source>
   <extracomment>compare/text</extracomment>
   <translation>ECM por VC 10-fold</translation>
  </message>
  <message>
   <source>Leave-one-out ECM</source>
   <extracomment>compare/text</extracomment>
   <translation>ECM leave-one-out</translation>
  </message>
  <message>
   <source>Panel</source>
   <extracomment>compare/text</extracomment>
   <translation>Painel</translation>
  </message>
  <message>
   <source>Bayes floor</source>
   <extracomment>compare/text</extracomment>
   <translation>Risco de Bayes</translation>
  </message>
  <message>
   <source>* 10-fold cross-validation in place of leave-one-out.</source>
   <extracomment>compare/text</extracomment>
   <translation>* Validação cruzada 10-fold no lugar de leave-one-out.</translation>
  </message>
  <message>
   <source>Cuts belong to a view on a line: choose one feature, or Fisher's axis.</source>
   <extracomment>cut/computation</extracomment>
   <translation>Os cortes só existem em uma vista sobre a reta: escolha uma só variável ou o eixo de Fisher.</translation>
  </message>
  <message>
   <source>This rule assigns one class everywhere, so it has no cut to move.</source>
   <extracomment>cut/computation</extracomment>
   <translation>Esta regra aloca tudo a uma só classe, por isso não há corte a mover.</translation>
  </message>
  <message>
   <source>Cut on {feature}</source>
   <extracomment>cut/figure</extracomment>
   <translation>Corte em {feature}</translation>
  </message>
  <message>
   <source>ECM</source>
   <extracomment>cut/figure</extracomment>
   <translation>ECM</translation>
  </message>
  <message>
   <source>{true} taken for {assigned}</source>
   <extracomment>cut/figure</extracomment>
   <translation>Classificar {true} como {assigned}</translation>
  </message>
  <message>
   <source>Best rule: ECM {value}</source>
   <extracomment>cut/figure</extracomment>
   <translation>Melhor regra: ECM {value}</translation>
  </message>
  <message>
   <source>Optimum at {cut}: {value}</source>
   <extracomment>cut/figure</extracomment>
   <translation>Ótimo em {cut}: {value}</translation>
  </message>
  <message>
   <source>Cut at {cut}: {value}</source>
   <extracomment>cut/figure</extracomment>
   <translation>Corte em {cut}: {value}</translation>
  </message>
  <message>
   <source>True ECM, from the known populations.</source>
   <extracomment>cut/figure</extracomment>
   <translation>ECM real, a partir das populações conhecidas.</translation>
  </message>
  <message>
   <source>Estimated from the fitted densities, since the true ones are not known.</source>
   <extracomment>cut/figure</extracomment>
   <translation>Estimado com as densidades ajustadas, pois as reais não são conhecidas.</translation>
  </message>
  <message>
   <source>Estimated from the training rows, which is optimistic: the method estimates no densities.</source>
   <extracomment>cut/figure</extracomment>
   <translation>Estimado nas linhas de treino, o que é otimista: o método não estima densidades.</translation>
  </message>
  <message>
   <source>Approximate: from {count} of the rows.</source>
   <extracomment>data/casewise</extracomment>
   <translation>Aproximado: com {count} das linhas.</translation>
  </message>
  <message>
   <source>class</source>
   <extracomment>data/table</extracomment>
   <translation>classe</translation>
  </message>
  <message>
   <source>predicted</source>
   <extracomment>data/table</extracomment>
   <translation>prevista</translation>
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
   <translation>Escore {number}</translation>
  </message>
  <message>
   <source>score_{number}</source>
   <extracomment>data/table</extracomment>
   <translation>escore_{number}</translation>
  </message>
  <message>
   <source>Training</source>
   <extracomment>data/table</extracomment>
   <translation>Treino</translation>
  </message>
  <message>
   <source>row</source>
   <extracomment>data/table</extracomment>
   <translation>linha</translation>
  </message>
  <message>
   <source>estimate</source>
   <extracomment>data/table</extracomment>
   <translation>estimativa</translation>
  </message>
  <message>
   <source>Features, by their correlations with the axes</source>
   <extracomment>discriminant/arrows</extracomment>
   <translation>Variáveis, por suas correlações com os eixos</translation>
  </message>
  <message>
   <source>At the 5% level, the classes' covariance matrices differ ({p}).</source>
   <extracomment>discriminant/assumptions</extracomment>
   <translation>Ao nível de 5%, as matrizes de covariância das classes diferem ({p}).</translation>
  </message>
  <message>
   <source>At the 5% level, there is no sign that the covariance matrices differ ({p}).</source>
   <extracomment>discriminant/assumptions</extracomment>
   <translation>Ao nível de 5%, não há evidência de que as matrizes de covariância difiram ({p}).</translation>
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
   <translation>Assimetria</translation>
  </message>
  <message>
   <source>Kurtosis</source>
   <extracomment>discriminant/assumptions</extracomment>
   <translation>Curtose</translation>
  </message>
  <message>
   <source>At the 5% level, multivariate normality is rejected in: {names}.</source>
   <extracomment>discriminant/assumptions</extracomment>
   <translation>Ao nível de 5%, a normalidade multivariada é rejeitada em: {names}.</translation>
  </message>
  <message>
   <source>At the 5% level, multivariate normality is not rejected in any class tested.</source>
   <extracomment>discriminant/assumptions</extracomment>
   <translation>Ao nível de 5%, a normalidade multivariada não é rejeitada em nenhuma classe testada.</translation>
  </message>
  <message>
   <source>Quantile of χ² with {df} degrees of freedom</source>
   <extracomment>discriminant/assumptions</extracomment>
   <translation>Quantil da χ² com {df} graus de liberdade</translation>
  </message>
  <message>
   <source>Mahalanobis d²</source>
   <extracomment>discriminant/assumptions</extracomment>
   <translation>d² de Mahalanobis</translation>
  </message>
  <message>
   <source>Normal classes follow the dashed line, with about 5% of their rows beyond the 95% point of χ²; here {share} are.</source>
   <extracomment>discriminant/assumptions</extracomment>
   <translation>Classes normais seguem a linha tracejada, com cerca de 5% das observações além do quantil de 95% da χ²; aqui são {share}.</translation>
  </message>
  <message>
   <source>Their left-out ECMs are within one standard error of each other.</source>
   <extracomment>discriminant/assumptions</extracomment>
   <translation>Seus ECMs de validação diferem em não mais que um erro padrão.</translation>
  </message>
  <message>
   <source>{name} has the lower left-out ECM.</source>
   <extracomment>discriminant/assumptions</extracomment>
   <translation>{name} tem o menor ECM de validação.</translation>
  </message>
  <message>
   <source>Method</source>
   <extracomment>discriminant/assumptions</extracomment>
   <translation>Método</translation>
  </message>
  <message>
   <source>Standard error</source>
   <extracomment>discriminant/assumptions</extracomment>
   <translation>Erro padrão</translation>
  </message>
  <message>
   <source>Rows wrong</source>
   <extracomment>discriminant/assumptions</extracomment>
   <translation>Linhas erradas</translation>
  </message>
  <message>
   <source>Equal covariances are not rejected, which favours LDA, as it has less to estimate.</source>
   <extracomment>discriminant/assumptions</extracomment>
   <translation>A igualdade das covariâncias não é rejeitada, o que favorece a LDA, que tem menos a estimar.</translation>
  </message>
  <message>
   <source>Box's M points to QDA, but it also reacts to classes that are not normal, as here, so go by the left-out ECM.</source>
   <extracomment>discriminant/assumptions</extracomment>
   <translation>O M de Box aponta para a QDA, mas também reage a classes não normais, como aqui; decida pelo ECM de validação.</translation>
  </message>
  <message>
   <source>The covariances differ and normality is not rejected, which favours QDA.</source>
   <extracomment>discriminant/assumptions</extracomment>
   <translation>As covariâncias diferem e a normalidade não é rejeitada, o que favorece a QDA.</translation>
  </message>
  <message>
   <source>The classes account for {share} of the variance of the first function: its canonical correlation, squared.</source>
   <extracomment>discriminant/canonical</extracomment>
   <translation>As classes explicam {share} da variância da primeira função: é o quadrado de sua correlação canônica.</translation>
  </message>
  <message>
   <source>Function</source>
   <extracomment>discriminant/canonical</extracomment>
   <translation>Função</translation>
  </message>
  <message>
   <source>Eigenvalue</source>
   <extracomment>discriminant/canonical</extracomment>
   <translation>Autovalor</translation>
  </message>
  <message>
   <source>% of variance</source>
   <extracomment>discriminant/canonical</extracomment>
   <translation>% da variância</translation>
  </message>
  <message>
   <source>Cumulative %</source>
   <extracomment>discriminant/canonical</extracomment>
   <translation>% acumulada</translation>
  </message>
  <message>
   <source>Canonical correlation</source>
   <extracomment>discriminant/canonical</extracomment>
   <translation>Correlação canônica</translation>
  </message>
  <message>
   <source>{first} to {last}</source>
   <extracomment>discriminant/canonical</extracomment>
   <translation>{first} a {last}</translation>
  </message>
  <message>
   <source>At the 5% level the class means differ, and it takes {count} of {total} functions to describe how.</source>
   <extracomment>discriminant/canonical</extracomment>
   <translation>Ao nível de 5%, as médias das classes diferem; funções necessárias para descrever como: {count} de {total}.</translation>
  </message>
  <message>
   <source>At the 5% level, the functions show no difference between the class means.</source>
   <extracomment>discriminant/canonical</extracomment>
   <translation>Ao nível de 5%, as funções não mostram diferença entre as médias das classes.</translation>
  </message>
  <message>
   <source>Functions tested</source>
   <extracomment>discriminant/canonical</extracomment>
   <translation>Funções testadas</translation>
  </message>
  <message>
   <source>Wilks' Λ</source>
   <extracomment>discriminant/canonical</extracomment>
   <translation>Λ de Wilks</translation>
  </message>
  <message>
   <source>Function {number}</source>
   <extracomment>discriminant/canonical</extracomment>
   <translation>Função {number}</translation>
  </message>
  <message>
   <source>A score is the constant plus each feature times its coefficient: one unit more of {feature} adds {amount} to the first.</source>
   <extracomment>discriminant/canonical</extracomment>
   <translation>Um escore é a constante mais cada variável vezes o seu coeficiente: uma unidade a mais de {feature} soma {amount} ao primeiro.</translation>
  </message>
  <message>
   <source>Constant</source>
   <extracomment>discriminant/canonical</extracomment>
   <translation>Constante</translation>
  </message>
  <message>
   <source>With every feature in units of its pooled standard deviation, {feature} weighs most in the first function.</source>
   <extracomment>discriminant/canonical</extracomment>
   <translation>Com cada variável em unidades do seu desvio padrão combinado, {feature} é a que mais pesa na primeira função.</translation>
  </message>
  <message>
   <source>Within the classes, the first function is most correlated with {feature} (r = {r}).</source>
   <extracomment>discriminant/canonical</extracomment>
   <translation>Dentro das classes, a primeira função é mais correlacionada com {feature} (r = {r}).</translation>
  </message>
  <message>
   <source>On the first function, {lowest} and {highest} are furthest apart: {distance} pooled standard deviations.</source>
   <extracomment>discriminant/canonical</extracomment>
   <translation>Na primeira função, {lowest} e {highest} são as classes mais afastadas: {distance} desvios padrão combinados.</translation>
  </message>
  <message>
   <source>A plane needs at least two features.</source>
   <extracomment>discriminant/canonical</extracomment>
   <translation>Um plano exige pelo menos duas variáveis.</translation>
  </message>
  <message>
   <source>Widest direction uncorrelated with it</source>
   <extracomment>discriminant/canonical</extracomment>
   <translation>Direção mais dispersa não correlacionada com ele</translation>
  </message>
  <message>
   <source>Large markers are the centroids, and each arrow shows a feature's correlations with the axes within the classes: {feature} follows the first most closely.</source>
   <extracomment>discriminant/canonical</extracomment>
   <translation>Os marcadores grandes são os centroides, e cada seta mostra as correlações de uma variável com os eixos dentro das classes: {feature} é a que mais acompanha o primeiro.</translation>
  </message>
  <message>
   <source>{shown} of the {count} rows are drawn.</source>
   <extracomment>discriminant/canonical</extracomment>
   <translation>São desenhadas {shown} das {count} linhas.</translation>
  </message>
  <message>
   <source>Signs are arbitrary: the decision regions are drawn on a mirror image of this plane.</source>
   <extracomment>discriminant/canonical</extracomment>
   <translation>Os sinais são arbitrários: as regiões de decisão são desenhadas em uma imagem espelhada deste plano.</translation>
  </message>
  <message>
   <source>Only the {count} longest arrows are drawn.</source>
   <extracomment>discriminant/canonical</extracomment>
   <translation>Só as {count} setas mais longas são desenhadas.</translation>
  </message>
  <message>
   <source>There are no rows to test on.</source>
   <extracomment>discriminant/classification</extracomment>
   <translation>Não há linhas para testar.</translation>
  </message>
  <message>
   <source>This is optimistic, because the rule was fitted to these same rows.</source>
   <extracomment>discriminant/classification</extracomment>
   <translation>Isto é otimista, porque a regra foi ajustada a estas mesmas linhas.</translation>
  </message>
  <message>
   <source>This is optimistic, because the features were selected on these same rows.</source>
   <extracomment>discriminant/classification</extracomment>
   <translation>Isto é otimista, porque as variáveis foram selecionadas nestas mesmas linhas.</translation>
  </message>
  <message>
   <source>The file's rows that are wrong: {numbers}.</source>
   <extracomment>discriminant/classification</extracomment>
   <translation>Linhas do arquivo mal classificadas: {numbers}.</translation>
  </message>
  <message>
   <source>{estimate} puts the expected cost of misclassification (ECM) at {ecm} for each item, against {baseline} for the best rule that ignores the features.</source>
   <extracomment>discriminant/classification</extracomment>
   <translation>{estimate}: o custo esperado de má classificação (ECM) é de {ecm} por item, contra {baseline} da melhor regra que ignora as variáveis.</translation>
  </message>
  <message>
   <source>The standard errors add one right and one wrong row to each class, so with few mistakes they exceed the binomial formula's.</source>
   <extracomment>discriminant/classification</extracomment>
   <translation>Os erros padrão somam um acerto e um erro a cada classe; por isso, com poucos erros, superam os da fórmula binomial.</translation>
  </message>
  <message>
   <source>Estimate</source>
   <extracomment>discriminant/classification</extracomment>
   <translation>Estimativa</translation>
  </message>
  <message>
   <source>True class</source>
   <extracomment>discriminant/classification</extracomment>
   <translation>Classe real</translation>
  </message>
  <message>
   <source>Taking each class against all other rows, {name} is the hardest to find: {share} of its rows are assigned to it.</source>
   <extracomment>discriminant/classification</extracomment>
   <translation>Tomando cada classe contra todas as outras linhas, {name} é a mais difícil de detectar: {share} de suas linhas são alocadas a ela.</translation>
  </message>
  <message>
   <source>{estimate}: sensitivity, specificity and AUC</source>
   <extracomment>discriminant/classification</extracomment>
   <translation>{estimate}: sensibilidade, especificidade e AUC</translation>
  </message>
  <message>
   <source>Sensitivity</source>
   <extracomment>discriminant/classification</extracomment>
   <translation>Sensibilidade</translation>
  </message>
  <message>
   <source>Specificity</source>
   <extracomment>discriminant/classification</extracomment>
   <translation>Especificidade</translation>
  </message>
  <message>
   <source>No row is misclassified.</source>
   <extracomment>discriminant/classification</extracomment>
   <translation>Nenhuma linha é mal classificada.</translation>
  </message>
  <message>
   <source>A covariance needs a class with at least two points.</source>
   <extracomment>discriminant/common</extracomment>
   <translation>Uma covariância exige uma classe com pelo menos dois pontos.</translation>
  </message>
  <message>
   <source>There are too few rows: {features} features in {classes} classes need at least {rows}.</source>
   <extracomment>discriminant/common</extracomment>
   <translation>Há poucas linhas: {features} variáveis em {classes} classes exigem pelo menos {rows}.</translation>
  </message>
  <message>
   <source>A feature, or a combination of features, does not vary within any class.</source>
   <extracomment>discriminant/common</extracomment>
   <translation>Uma variável, ou uma combinação de variáveis, não varia dentro de nenhuma classe.</translation>
  </message>
  <message>
   <source>The covariance of {name} is singular: in that class a feature is constant, or a combination of others.</source>
   <extracomment>discriminant/common</extracomment>
   <translation>A covariância de {name} é singular: nessa classe uma variável é constante, ou combinação de outras.</translation>
  </message>
  <message>
   <source>{name} has too few rows ({count}) for so many features.</source>
   <extracomment>discriminant/common</extracomment>
   <translation>{name} tem poucas linhas ({count}) para tantas variáveis.</translation>
  </message>
  <message>
   <source>Left out, as constant or a combination of other features: {names}.</source>
   <extracomment>discriminant/common</extracomment>
   <translation>Excluídas, por serem constantes ou combinação de outras variáveis: {names}.</translation>
  </message>
  <message>
   <source>The analysis uses {rows} rows, in {classes} classes given by “{column}”.</source>
   <extracomment>discriminant/description</extracomment>
   <translation>A análise usa {rows} linhas, em {classes} classes dadas por “{column}”.</translation>
  </message>
  <message>
   <source>Another {count} rows are kept apart as the test set.</source>
   <extracomment>discriminant/description</extracomment>
   <translation>Outras {count} linhas ficam à parte, como conjunto de teste.</translation>
  </message>
  <message>
   <source>No row of “{file}” was dropped on reading it.</source>
   <extracomment>discriminant/description</extracomment>
   <translation>Nenhuma linha de “{file}” foi descartada na leitura.</translation>
  </message>
  <message>
   <source>Rows of “{file}” dropped for lack of a class or a feature: {count} (at {numbers}).</source>
   <extracomment>discriminant/description</extracomment>
   <translation>Linhas de “{file}” descartadas por falta da classe ou de uma variável: {count} (em {numbers}).</translation>
  </message>
  <message>
   <source>An item x is assigned to the class j with the least expected cost, where p is the prior, f is the method's evidence and c(j | i) is the cost of assigning j to an item of class i:</source>
   <extracomment>discriminant/description</extracomment>
   <translation>Um item x é alocado à classe j de menor custo esperado, em que p é a probabilidade a priori, f é a evidência do método e c(j | i) é o custo de alocar a j um item da classe i:</translation>
  </message>
  <message>
   <source>Total</source>
   <extracomment>discriminant/description</extracomment>
   <translation>Total</translation>
  </message>
  <message>
   <source>The priors are the classes' shares of the training rows.</source>
   <extracomment>discriminant/description</extracomment>
   <translation>As probabilidades a priori são as proporções das classes nas linhas de treino.</translation>
  </message>
  <message>
   <source>The priors are equal, whatever the classes' shares of the rows.</source>
   <extracomment>discriminant/description</extracomment>
   <translation>As probabilidades a priori são iguais, quaisquer que sejam as proporções das classes.</translation>
  </message>
  <message>
   <source>The priors were given, and not estimated from the rows.</source>
   <extracomment>discriminant/description</extracomment>
   <translation>As probabilidades a priori foram dadas, e não estimadas das linhas.</translation>
  </message>
  <message>
   <source>Share</source>
   <extracomment>discriminant/description</extracomment>
   <translation>Proporção</translation>
  </message>
  <message>
   <source>Every mistake costs {cost}.</source>
   <extracomment>discriminant/description</extracomment>
   <translation>Todo erro custa {cost}.</translation>
  </message>
  <message>
   <source>The costliest mistake is to take {true} for {assigned}, at {cost}.</source>
   <extracomment>discriminant/description</extracomment>
   <translation>O erro mais caro é tomar {true} por {assigned}, que custa {cost}.</translation>
  </message>
  <message>
   <source>Only a part fits here; a copy holds all.</source>
   <extracomment>discriminant/figure</extracomment>
   <translation>Só uma parte cabe aqui; a cópia contém tudo.</translation>
  </message>
  <message>
   <source>These apply only to logistic regression with no penalty, on two classes.</source>
   <extracomment>discriminant/logistic</extracomment>
   <translation>Eles só se aplicam à regressão logística sem penalização, com duas classes.</translation>
  </message>
  <message>
   <source>The classes are perfectly separated, so the coefficients have no finite estimate.</source>
   <extracomment>discriminant/logistic</extracomment>
   <translation>As classes estão perfeitamente separadas, e por isso os coeficientes não têm estimativa finita.</translation>
  </message>
  <message>
   <source>The coefficients are not unique. {reason}</source>
   <extracomment>discriminant/logistic</extracomment>
   <translation>Os coeficientes não são únicos. {reason}</translation>
  </message>
  <message>
   <source>With the other features fixed, one unit more of {feature} multiplies the odds of {second} against {first} by {ratio} ({p}). The constant is for the classes' shares in the sample.</source>
   <extracomment>discriminant/logistic</extracomment>
   <translation>Fixadas as outras variáveis, uma unidade a mais de {feature} multiplica a chance (odds) de {second} contra {first} por {ratio} ({p}). A constante vale para as proporções das classes na amostra.</translation>
  </message>
  <message>
   <source>Coefficient</source>
   <extracomment>discriminant/logistic</extracomment>
   <translation>Coeficiente</translation>
  </message>
  <message>
   <source>Odds ratio</source>
   <extracomment>discriminant/logistic</extracomment>
   <translation>Razão de chances</translation>
  </message>
  <message>
   <source>Each colour marks where the rule assigns that class.</source>
   <extracomment>discriminant/pictures</extracomment>
   <translation>Cada cor marca onde a regra aloca àquela classe.</translation>
  </message>
  <message>
   <source>Left out, an item of {name} scores higher than one of the others with chance {area}, the area under the curve.</source>
   <extracomment>discriminant/pictures</extracomment>
   <translation>Na validação, um item de {name} tem escore maior que um dos outros com probabilidade {area}, a área sob a curva.</translation>
  </message>
  <message>
   <source>{title}, with {name} as the positive class</source>
   <extracomment>discriminant/pictures</extracomment>
   <translation>{title}, com {name} como classe positiva</translation>
  </message>
  <message>
   <source>Not shown: {titles}. {reason}</source>
   <extracomment>discriminant/report</extracomment>
   <translation>Não se mostra: {titles}. {reason}</translation>
  </message>
  <message>
   <source>Discriminant analysis of {name}</source>
   <extracomment>discriminant/report</extracomment>
   <translation>Análise discriminante de {name}</translation>
  </message>
  <message>
   <source>The method cannot be fitted in every fold. {reason}</source>
   <extracomment>discriminant/stepwise</extracomment>
   <translation>O método não pode ser ajustado em todos os folds. {reason}</translation>
  </message>
  <message>
   <source>Enters</source>
   <extracomment>discriminant/stepwise</extracomment>
   <translation>Entra</translation>
  </message>
  <message>
   <source>Is removed</source>
   <extracomment>discriminant/stepwise</extracomment>
   <translation>Sai</translation>
  </message>
  <message>
   <source>With F to enter {enter} and to remove {remove}, it keeps {count} of the {total} features: {names}.</source>
   <extracomment>discriminant/stepwise</extracomment>
   <translation>Com F de entrada {enter} e de remoção {remove}, a seleção mantém {count} das {total} variáveis: {names}.</translation>
  </message>
  <message>
   <source>No feature reaches the F to enter, {enter}, so none is kept.</source>
   <extracomment>discriminant/stepwise</extracomment>
   <translation>Nenhuma variável atinge o F de entrada, {enter}, e por isso nenhuma é mantida.</translation>
  </message>
  <message>
   <source>Step</source>
   <extracomment>discriminant/stepwise</extracomment>
   <translation>Passo</translation>
  </message>
  <message>
   <source>Action</source>
   <extracomment>discriminant/stepwise</extracomment>
   <translation>Ação</translation>
  </message>
  <message>
   <source>Partial F</source>
   <extracomment>discriminant/stepwise</extracomment>
   <translation>F parcial</translation>
  </message>
  <message>
   <source>Selection repeated in each of 10 folds</source>
   <extracomment>discriminant/stepwise</extracomment>
   <translation>Seleção repetida em cada um de 10 folds</translation>
  </message>
  <message>
   <source>honest estimate</source>
   <extracomment>discriminant/stepwise</extracomment>
   <translation>honesta</translation>
  </message>
  <message>
   <source>{estimate}, features selected once</source>
   <extracomment>discriminant/stepwise</extracomment>
   <translation>{estimate}, variáveis selecionadas uma vez</translation>
  </message>
  <message>
   <source>optimistic</source>
   <extracomment>discriminant/stepwise</extracomment>
   <translation>otimista</translation>
  </message>
  <message>
   <source>Report {ecm}, against {chance} by chance: the estimates marked optimistic reuse the rows that chose the features.</source>
   <extracomment>discriminant/stepwise</extracomment>
   <translation>Relate {ecm}, contra {chance} ao acaso: as estimativas marcadas como otimistas reutilizam as linhas que escolheram as variáveis.</translation>
  </message>
  <message>
   <source>The selection does no better than chance, within two standard errors.</source>
   <extracomment>discriminant/stepwise</extracomment>
   <translation>A seleção não supera o acaso, dentro de dois erros padrão.</translation>
  </message>
  <message>
   <source>Estimate, for {method}</source>
   <extracomment>discriminant/stepwise</extracomment>
   <translation>Estimativa, para {method}</translation>
  </message>
  <message>
   <source>Kind</source>
   <extracomment>discriminant/stepwise</extracomment>
   <translation>Tipo</translation>
  </message>
  <message>
   <source>chance</source>
   <extracomment>discriminant/stepwise</extracomment>
   <translation>acaso</translation>
  </message>
  <message>
   <source>Data</source>
   <extracomment>discriminant/topics</extracomment>
   <translation>Dados</translation>
  </message>
  <message>
   <source>Class means and standard deviations</source>
   <extracomment>discriminant/topics</extracomment>
   <translation>Médias e desvios padrão das classes</translation>
  </message>
  <message>
   <source>Tests of equal class means</source>
   <extracomment>discriminant/topics</extracomment>
   <translation>Testes de igualdade das médias das classes</translation>
  </message>
  <message>
   <source>Classes and priors</source>
   <extracomment>discriminant/topics</extracomment>
   <translation>Classes e probabilidades a priori</translation>
  </message>
  <message>
   <source>Costs: true class down, assigned class across</source>
   <extracomment>discriminant/topics</extracomment>
   <translation>Custos: classe real nas linhas, classe alocada nas colunas</translation>
  </message>
  <message>
   <source>Assumptions</source>
   <extracomment>discriminant/topics</extracomment>
   <translation>Pressupostos</translation>
  </message>
  <message>
   <source>Box's test of equal covariances</source>
   <extracomment>discriminant/topics</extracomment>
   <translation>Teste de Box de igualdade das covariâncias</translation>
  </message>
  <message>
   <source>Mardia's tests of normality</source>
   <extracomment>discriminant/topics</extracomment>
   <translation>Testes de normalidade de Mardia</translation>
  </message>
  <message>
   <source>χ² Q–Q plot</source>
   <extracomment>discriminant/topics</extracomment>
   <translation>Gráfico Q–Q da χ²</translation>
  </message>
  <message>
   <source>LDA against QDA</source>
   <extracomment>discriminant/topics</extracomment>
   <translation>LDA contra QDA</translation>
  </message>
  <message>
   <source>Canonical functions</source>
   <extracomment>discriminant/topics</extracomment>
   <translation>Funções canônicas</translation>
  </message>
  <message>
   <source>Eigenvalues and canonical correlations</source>
   <extracomment>discriminant/topics</extracomment>
   <translation>Autovalores e correlações canônicas</translation>
  </message>
  <message>
   <source>Wilks' Λ with Bartlett's test</source>
   <extracomment>discriminant/topics</extracomment>
   <translation>Λ de Wilks com o teste de Bartlett</translation>
  </message>
  <message>
   <source>Raw coefficients</source>
   <extracomment>discriminant/topics</extracomment>
   <translation>Coeficientes não padronizados</translation>
  </message>
  <message>
   <source>Standardised coefficients</source>
   <extracomment>discriminant/topics</extracomment>
   <translation>Coeficientes padronizados</translation>
  </message>
  <message>
   <source>Structure matrix</source>
   <extracomment>discriminant/topics</extracomment>
   <translation>Matriz de estrutura</translation>
  </message>
  <message>
   <source>Centroids</source>
   <extracomment>discriminant/topics</extracomment>
   <translation>Centroides</translation>
  </message>
  <message>
   <source>The features on Fisher's plane</source>
   <extracomment>discriminant/topics</extracomment>
   <translation>As variáveis no plano de Fisher</translation>
  </message>
  <message>
   <source>Stepwise selection</source>
   <extracomment>discriminant/topics</extracomment>
   <translation>Seleção stepwise</translation>
  </message>
  <message>
   <source>Stepwise selection by Wilks' Λ</source>
   <extracomment>discriminant/topics</extracomment>
   <translation>Seleção stepwise pelo Λ de Wilks</translation>
  </message>
  <message>
   <source>ECM after stepwise selection</source>
   <extracomment>discriminant/topics</extracomment>
   <translation>ECM após a seleção stepwise</translation>
  </message>
  <message>
   <source>Logistic coefficients</source>
   <extracomment>discriminant/topics</extracomment>
   <translation>Coeficientes logísticos</translation>
  </message>
  <message>
   <source>Classification</source>
   <extracomment>discriminant/topics</extracomment>
   <translation>Classificação</translation>
  </message>
  <message>
   <source>Decision regions</source>
   <extracomment>discriminant/topics</extracomment>
   <translation>Regiões de decisão</translation>
  </message>
  <message>
   <source>Estimates of the ECM</source>
   <extracomment>discriminant/topics</extracomment>
   <translation>Estimativas do ECM</translation>
  </message>
  <message>
   <source>Classification table, apparent</source>
   <extracomment>discriminant/topics</extracomment>
   <translation>Tabela de classificação, aparente</translation>
  </message>
  <message>
   <source>Classification table, left out</source>
   <extracomment>discriminant/topics</extracomment>
   <translation>Tabela de classificação, validação</translation>
  </message>
  <message>
   <source>Sensitivity, specificity and AUC, left out</source>
   <extracomment>discriminant/topics</extracomment>
   <translation>Sensibilidade, especificidade e AUC, validação</translation>
  </message>
  <message>
   <source>ROC curve</source>
   <extracomment>discriminant/topics</extracomment>
   <translation>Curva ROC</translation>
  </message>
  <message>
   <source>Classification table, test set</source>
   <extracomment>discriminant/topics</extracomment>
   <translation>Tabela de classificação, teste</translation>
  </message>
  <message>
   <source>Sensitivity, specificity and AUC, test set</source>
   <extracomment>discriminant/topics</extracomment>
   <translation>Sensibilidade, especificidade e AUC, teste</translation>
  </message>
  <message>
   <source>{name}: mean</source>
   <extracomment>discriminant/univariate</extracomment>
   <translation>{name}: média</translation>
  </message>
  <message>
   <source>{name}: SD</source>
   <extracomment>discriminant/univariate</extracomment>
   <translation>{name}: DP</translation>
  </message>
  <message>
   <source>For their spread, the classes differ most in {feature}: its mean runs from {low} in {lowest} to {high} in {highest}.</source>
   <extracomment>discriminant/univariate</extracomment>
   <translation>Medidas em desvios padrão, as médias das classes diferem mais em {feature}: vão de {low} em {lowest} a {high} em {highest}.</translation>
  </message>
  <message>
   <source>The classes' means are equal.</source>
   <extracomment>discriminant/univariate</extracomment>
   <translation>As médias das classes são iguais.</translation>
  </message>
  <message>
   <source>At the 5% level, the class means differ in {count} of {total} features; alone, {feature} separates best, as it has the least Λ.</source>
   <extracomment>discriminant/univariate</extracomment>
   <translation>Ao nível de 5%, as médias das classes diferem em {count} de {total} variáveis; sozinha, {feature} é a que melhor separa, pois tem o menor Λ.</translation>
  </message>
  <message>
   <source>At the 5% level, no feature alone shows a difference between the class means.</source>
   <extracomment>discriminant/univariate</extracomment>
   <translation>Ao nível de 5%, nenhuma variável sozinha mostra diferença entre as médias das classes.</translation>
  </message>
  <message>
   <source>Constant, and so not tested: {names}.</source>
   <extracomment>discriminant/univariate</extracomment>
   <translation>Constantes, e por isso não testadas: {names}.</translation>
  </message>
  <message>
   <source>{method}. {features}</source>
   <extracomment>items/figure</extracomment>
   <translation>{method}. {features}</translation>
  </message>
  <message>
   <source>This naive rule decides with equal priors and unit costs; its evidence e is exp(−d²/2).</source>
   <extracomment>items/figure</extracomment>
   <translation>Esta regra ingênua decide com prioris iguais e custos unitários; sua evidência e é exp(−d²/2).</translation>
  </message>
  <message>
   <source>All features are used.</source>
   <extracomment>items/figure</extracomment>
   <translation>Todas as variáveis são usadas.</translation>
  </message>
  <message>
   <source>Features used: only {names}.</source>
   <extracomment>items/figure</extracomment>
   <translation>Variáveis usadas: apenas {names}.</translation>
  </message>
  <message>
   <source>Cost of {name}</source>
   <extracomment>items/figure</extracomment>
   <translation>Custo de {name}</translation>
  </message>
  <message>
   <source>Items shown: {shown} of {count}.</source>
   <extracomment>items/figure</extracomment>
   <translation>Itens exibidos: {shown} de {count}.</translation>
  </message>
  <message>
   <source>Item</source>
   <extracomment>items/figure</extracomment>
   <translation>Item</translation>
  </message>
  <message>
   <source>item</source>
   <extracomment>items/figure</extracomment>
   <translation>item</translation>
  </message>
  <message>
   <source>cost_{name}</source>
   <extracomment>items/figure</extracomment>
   <translation>custo_{name}</translation>
  </message>
  <message>
   <source>Rule</source>
   <extracomment>studies/registry</extracomment>
   <translation>Regra</translation>
  </message>
  <message>
   <source>Solution</source>
   <extracomment>studies/registry</extracomment>
   <translation>Solução</translation>
  </message>
  <message>
   <source>Cut</source>
   <extracomment>studies/registry</extracomment>
   <translation>Corte</translation>
  </message>
  <message>
   <source>Tuning</source>
   <extracomment>studies/registry</extracomment>
   <translation>Hiperparâmetros</translation>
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
   <translation>Amostragem</translation>
  </message>
  <message>
   <source>Summary</source>
   <extracomment>studies/registry</extracomment>
   <translation>Resumo</translation>
  </message>
  <message>
   <source>Analysis</source>
   <extracomment>studies/registry</extracomment>
   <translation>Análise</translation>
  </message>
  <message>
   <source>“{name}” has no points: choose another positive class.</source>
   <extracomment>roc/computation</extracomment>
   <translation>“{name}” não tem pontos: escolha outra classe positiva.</translation>
  </message>
  <message>
   <source>Positive class</source>
   <extracomment>roc/figure</extracomment>
   <translation>Classe positiva</translation>
  </message>
  <message>
   <source>The class to detect. All the others count as negative.</source>
   <extracomment>roc/figure</extracomment>
   <translation>A classe a detectar. Todas as outras contam como negativas.</translation>
  </message>
  <message>
   <source>AUC of the Bayes rule</source>
   <extracomment>roc/figure</extracomment>
   <translation>AUC da regra de Bayes</translation>
  </message>
  <message>
   <source>Left-out</source>
   <extracomment>roc/figure</extracomment>
   <translation>Validação</translation>
  </message>
  <message>
   <source>Left-out AUC</source>
   <extracomment>roc/figure</extracomment>
   <translation>AUC de validação</translation>
  </message>
  <message>
   <source>True AUC</source>
   <extracomment>roc/figure</extracomment>
   <translation>AUC real</translation>
  </message>
  <message>
   <source>False positive rate</source>
   <extracomment>roc/figure</extracomment>
   <translation>1 − especificidade</translation>
  </message>
  <message>
   <source>True positive rate</source>
   <extracomment>roc/figure</extracomment>
   <translation>Sensibilidade</translation>
  </message>
  <message>
   <source>Equal cost, on average</source>
   <extracomment>roc/figure</extracomment>
   <translation>Mesmo custo, em média</translation>
  </message>
  <message>
   <source>Equal cost</source>
   <extracomment>roc/figure</extracomment>
   <translation>Mesmo custo</translation>
  </message>
  <message>
   <source>In use</source>
   <extracomment>roc/figure</extracomment>
   <translation>Em uso</translation>
  </message>
  <message>
   <source>{positive} against the rest</source>
   <extracomment>roc/figure</extracomment>
   <translation>{positive} contra as demais</translation>
  </message>
  <message>
   <source>{positive} against {negative}</source>
   <extracomment>roc/figure</extracomment>
   <translation>{positive} contra {negative}</translation>
  </message>
  <message>
   <source>Terms off: {terms}</source>
   <extracomment>rule/annotations</extracomment>
   <translation>Termos desligados: {terms}</translation>
  </message>
  <message>
   <source>Bayes</source>
   <extracomment>rule/annotations</extracomment>
   <translation>Bayes</translation>
  </message>
  <message>
   <source>{rule}, with these two classes alone: {first} beats {second} if</source>
   <extracomment>rule/annotations</extracomment>
   <translation>{rule}, só com estas duas classes: {first} vence {second} se</translation>
  </message>
  <message>
   <source>{rule}: {first} beats {second} if</source>
   <extracomment>rule/annotations</extracomment>
   <translation>{rule}: {first} vence {second} se</translation>
  </message>
  <message>
   <source>{rule}: assign {name} if</source>
   <extracomment>rule/annotations</extracomment>
   <translation>{rule}: alocar em {name} se</translation>
  </message>
  <message>
   <source>The evidence e is the model's probability over the class's share of rows.</source>
   <extracomment>rule/content</extracomment>
   <translation>A evidência e é a probabilidade do modelo dividida pela proporção de linhas da classe.</translation>
  </message>
  <message>
   <source>Assign {name} where</source>
   <extracomment>rule/content</extracomment>
   <translation>Alocar a {name} onde</translation>
  </message>
  <message>
   <source>{first} beats {second} where</source>
   <extracomment>rule/content</extracomment>
   <translation>{first} vence {second} onde</translation>
  </message>
  <message>
   <source>With these terms off, {statement}</source>
   <extracomment>rule/content</extracomment>
   <translation>Com estes termos desligados, {statement}</translation>
  </message>
  <message>
   <source>{rule}: {first} against {second}</source>
   <extracomment>rule/content</extracomment>
   <translation>{rule}: {first} contra {second}</translation>
  </message>
  <message>
   <source>{rule}: the item at {place} is assigned to {name}</source>
   <extracomment>rule/content</extracomment>
   <translation>{rule}: o item em {place} é alocado a {name}</translation>
  </message>
  <message>
   <source>Density</source>
   <extracomment>rule/content</extracomment>
   <translation>Densidade</translation>
  </message>
  <message>
   <source>Evidence</source>
   <extracomment>rule/content</extracomment>
   <translation>Evidência</translation>
  </message>
  <message>
   <source>Probability</source>
   <extracomment>rule/content</extracomment>
   <translation>Probabilidade</translation>
  </message>
  <message>
   <source>Euclidean</source>
   <extracomment>rule/content</extracomment>
   <translation>Euclidiana</translation>
  </message>
  <message>
   <source>Votes / points</source>
   <extracomment>rule/content</extracomment>
   <translation>Votos / pontos</translation>
  </message>
  <message>
   <source>Score</source>
   <extracomment>rule/content</extracomment>
   <translation>Escore</translation>
  </message>
  <message>
   <source>x is {across}.</source>
   <extracomment>rule/content</extracomment>
   <translation>x é {across}.</translation>
  </message>
  <message>
   <source>x is {across}, and y is {up}.</source>
   <extracomment>rule/content</extracomment>
   <translation>x é {across}, e y é {up}.</translation>
  </message>
  <message>
   <source>No rule for this pair, because the method has no fit for: {names}.</source>
   <extracomment>rule/content</extracomment>
   <translation>Não há regra para este par, pois o método não tem ajuste para: {names}.</translation>
  </message>
  <message>
   <source>With these zero costs or priors, no mistake between {first} and {second} costs anything.</source>
   <extracomment>rule/content</extracomment>
   <translation>Com estes custos ou prioris nulos, nenhum erro entre {first} e {second} tem custo.</translation>
  </message>
  <message>
   <source>A cost or prior of 0 leaves no boundary: {name} is never the dearer choice of the two.</source>
   <extracomment>rule/content</extracomment>
   <translation>Um custo ou uma priori igual a 0 elimina a fronteira: {name} nunca é a escolha mais cara das duas.</translation>
  </message>
  <message>
   <source>Terms that are off change the distance rule and its boundary, not the rule in use.</source>
   <extracomment>rule/content</extracomment>
   <translation>Os termos desligados mudam a regra das distâncias e sua fronteira, não a regra em uso.</translation>
  </message>
  <message>
   <source>d is the Euclidean distance over a common standard deviation of {deviation}.</source>
   <extracomment>rule/content</extracomment>
   <translation>d é a distância euclidiana dividida por um desvio padrão comum de {deviation}.</translation>
  </message>
  <message>
   <source>The greatest score, log(prior × density), wins; a third class may beat this pair.</source>
   <extracomment>rule/content</extracomment>
   <translation>Vence o maior escore, log(priori × densidade); uma terceira classe pode superar este par.</translation>
  </message>
  <message>
   <source>The greatest score, log(prior × evidence), wins; a third class may beat this pair.</source>
   <extracomment>rule/content</extracomment>
   <translation>Vence o maior escore, log(priori × evidência); uma terceira classe pode superar este par.</translation>
  </message>
  <message>
   <source>With these costs the least expected cost wins, not the greatest score, and the pair's rule is that of the two classes alone.</source>
   <extracomment>rule/content</extracomment>
   <translation>Com estes custos vence o menor custo esperado, não o maior escore, e a regra do par considera só as duas classes.</translation>
  </message>
  <message>
   <source>No class has both prior and evidence here, so priors and costs alone decide.</source>
   <extracomment>rule/content</extracomment>
   <translation>Nenhuma classe tem aqui priori e evidência ao mesmo tempo, por isso só as prioris e os custos decidem.</translation>
  </message>
  <message>
   <source>Neither of the pair has both prior and evidence here, so their ratio says nothing.</source>
   <extracomment>rule/content</extracomment>
   <translation>Nenhuma classe do par tem aqui priori e evidência ao mesmo tempo, por isso a razão entre elas nada informa.</translation>
  </message>
  <message>
   <source>Points that tie for the last place, and all vote: {count}.</source>
   <extracomment>rule/content</extracomment>
   <translation>Pontos empatados no último lugar (todos votam): {count}.</translation>
  </message>
  <message>
   <source>The least expected cost is tied, so the nearest point decides.</source>
   <extracomment>rule/content</extracomment>
   <translation>Há empate no menor custo esperado, por isso o ponto mais próximo decide.</translation>
  </message>
  <message>
   <source>The least expected cost is tied, so the earlier class is assigned.</source>
   <extracomment>rule/content</extracomment>
   <translation>Há empate no menor custo esperado, por isso aloca-se à classe que vem primeiro.</translation>
  </message>
  <message>
   <source>Every value of the item must be given, and be within ±{limit}.</source>
   <extracomment>rule/edits</extracomment>
   <translation>Todos os valores do item devem ser informados e estar entre ±{limit}.</translation>
  </message>
  <message>
   <source>There is no boundary</source>
   <extracomment>rule/equations</extracomment>
   <translation>Não há fronteira</translation>
  </message>
  <message>
   <source>The boundary is a line</source>
   <extracomment>rule/equations</extracomment>
   <translation>A fronteira é uma reta</translation>
  </message>
  <message>
   <source>The boundary is two parallel lines</source>
   <extracomment>rule/equations</extracomment>
   <translation>A fronteira é um par de retas paralelas</translation>
  </message>
  <message>
   <source>The boundary is two crossing lines</source>
   <extracomment>rule/equations</extracomment>
   <translation>A fronteira é um par de retas concorrentes</translation>
  </message>
  <message>
   <source>The boundary is an ellipse</source>
   <extracomment>rule/equations</extracomment>
   <translation>A fronteira é uma elipse</translation>
  </message>
  <message>
   <source>The boundary is a parabola</source>
   <extracomment>rule/equations</extracomment>
   <translation>A fronteira é uma parábola</translation>
  </message>
  <message>
   <source>The boundary is a hyperbola</source>
   <extracomment>rule/equations</extracomment>
   <translation>A fronteira é uma hipérbole</translation>
  </message>
  <message>
   <source>Distance</source>
   <extracomment>rule/equations</extracomment>
   <translation>Distância</translation>
  </message>
  <message>
   <source>Cost</source>
   <extracomment>rule/equations</extracomment>
   <translation>Custo</translation>
  </message>
  <message>
   <source>Covariance</source>
   <extracomment>rule/equations</extracomment>
   <translation>Covariância</translation>
  </message>
  <message>
   <source>The boundary is a circle of radius {radius} about {centre}</source>
   <extracomment>rule/equations</extracomment>
   <translation>A fronteira é uma circunferência de raio {radius} e centro {centre}</translation>
  </message>
  <message>
   <source>The cut is at {cut}</source>
   <extracomment>rule/equations</extracomment>
   <translation>O corte fica em {cut}</translation>
  </message>
  <message>
   <source>The cuts are at {first} and {second}</source>
   <extracomment>rule/equations</extracomment>
   <translation>Os cortes ficam em {first} e {second}</translation>
  </message>
  <message>
   <source>Density ratio</source>
   <extracomment>rule/equations</extracomment>
   <translation>Razão de densidades</translation>
  </message>
  <message>
   <source>Evidence ratio</source>
   <extracomment>rule/equations</extracomment>
   <translation>Razão de evidências</translation>
  </message>
  <message>
   <source>a tie</source>
   <extracomment>rule/equations</extracomment>
   <translation>empate</translation>
  </message>
  <message>
   <source>Inverse cost ratio</source>
   <extracomment>rule/equations</extracomment>
   <translation>Inverso da razão de custos</translation>
  </message>
  <message>
   <source>Prior ratio</source>
   <extracomment>rule/equations</extracomment>
   <translation>Razão de prioris</translation>
  </message>
  <message>
   <source>Threshold</source>
   <extracomment>rule/equations</extracomment>
   <translation>Limiar</translation>
  </message>
  <message>
   <source>{term} (off)</source>
   <extracomment>rule/equations</extracomment>
   <translation>{term} (desl.)</translation>
  </message>
  <message>
   <source>Sum</source>
   <extracomment>rule/equations</extracomment>
   <translation>Soma</translation>
  </message>
  <message>
   <source>Of the pair</source>
   <extracomment>rule/equations</extracomment>
   <translation>Do par</translation>
  </message>
  <message>
   <source>Assign</source>
   <extracomment>rule/equations</extracomment>
   <translation>Alocar a</translation>
  </message>
  <message>
   <source>Less likely classes not shown: {count}.</source>
   <extracomment>rule/figure</extracomment>
   <translation>Classes menos prováveis não exibidas: {count}.</translation>
  </message>
  <message>
   <source>{first} against {second}, terms off: {terms}</source>
   <extracomment>rule/layers</extracomment>
   <translation>{first} contra {second}, termos desligados: {terms}</translation>
  </message>
  <message>
   <source>Mahalanobis distance d</source>
   <extracomment>rule/layers</extracomment>
   <translation>Distância de Mahalanobis d</translation>
  </message>
  <message>
   <source>Euclidean distance (Mahalanobis distance d)</source>
   <extracomment>rule/layers</extracomment>
   <translation>Distância euclidiana (distância de Mahalanobis d)</translation>
  </message>
  <message>
   <source>Neighbourhood, k = {k}</source>
   <extracomment>rule/layers</extracomment>
   <translation>Vizinhança, k = {k}</translation>
  </message>
  <message>
   <source>Tied for the last place</source>
   <extracomment>rule/layers</extracomment>
   <translation>Empatados no último lugar</translation>
  </message>
  <message>
   <source>{votes} (a tie)</source>
   <extracomment>rule/layers</extracomment>
   <translation>{votes} (empate)</translation>
  </message>
  <message>
   <source>Kernel, at h and 2h</source>
   <extracomment>rule/layers</extracomment>
   <translation>Núcleo, em h e 2h</translation>
  </message>
  <message>
   <source>Coins have no density for the kernels to be compared with.</source>
   <extracomment>sampling/bandwidth</extracomment>
   <translation>Moedas não têm densidade com a qual comparar os núcleos.</translation>
  </message>
  <message>
   <source>This study takes samples of up to {count} points.</source>
   <extracomment>sampling/bandwidth</extracomment>
   <translation>Este estudo aceita amostras de até {count} pontos.</translation>
  </message>
  <message>
   <source>ISE</source>
   <extracomment>sampling/bandwidth</extracomment>
   <translation>ISE</translation>
  </message>
  <message>
   <source>Bayes floor: {value}</source>
   <extracomment>sampling/bandwidth</extracomment>
   <translation>Risco de Bayes: {value}</translation>
  </message>
  <message>
   <source>In use: h = {h}</source>
   <extracomment>sampling/bandwidth</extracomment>
   <translation>Em uso: h = {h}</translation>
  </message>
  <message>
   <source>Least ISE: h = {h}</source>
   <extracomment>sampling/bandwidth</extracomment>
   <translation>Menor ISE: h = {h}</translation>
  </message>
  <message>
   <source>Least ECM: h = {h}</source>
   <extracomment>sampling/bandwidth</extracomment>
   <translation>Menor ECM: h = {h}</translation>
  </message>
  <message>
   <source>KDE on the present sample, n = {size}.</source>
   <extracomment>sampling/bandwidth</extracomment>
   <translation>KDE na amostra atual, n = {size}.</translation>
  </message>
  <message>
   <source>KDE on a fresh sample, n = {size}.</source>
   <extracomment>sampling/bandwidth</extracomment>
   <translation>KDE em uma nova amostra, n = {size}.</translation>
  </message>
  <message>
   <source>ISE is the integrated squared error of a density, averaged over the classes.</source>
   <extracomment>sampling/bandwidth</extracomment>
   <translation>O ISE é o erro quadrático integrado de uma densidade, em média entre as classes.</translation>
  </message>
  <message>
   <source>Resamples</source>
   <extracomment>sampling/figure</extracomment>
   <translation>Reamostras</translation>
  </message>
  <message>
   <source>Learning curves</source>
   <extracomment>sampling/figure</extracomment>
   <translation>Curvas de aprendizado</translation>
  </message>
  <message>
   <source>Bandwidth of KDE</source>
   <extracomment>sampling/figure</extracomment>
   <translation>Largura de banda do KDE</translation>
  </message>
  <message>
   <source>Study</source>
   <extracomment>sampling/figure</extracomment>
   <translation>Estudo</translation>
  </message>
  <message>
   <source>Methods to compare</source>
   <extracomment>sampling/figure</extracomment>
   <translation>Métodos a comparar</translation>
  </message>
  <message>
   <source>The number of samples must be from 2 to {most}.</source>
   <extracomment>sampling/figure</extracomment>
   <translation>O número de amostras deve ir de 2 a {most}.</translation>
  </message>
  <message>
   <source>Choose at least one method.</source>
   <extracomment>sampling/learning_curves</extracomment>
   <translation>Escolha pelo menos um método.</translation>
  </message>
  <message>
   <source>k-NN, k ≈ √n</source>
   <extracomment>sampling/learning_curves</extracomment>
   <translation>k-NN, k ≈ √n</translation>
  </message>
  <message>
   <source>Mean true ECM</source>
   <extracomment>sampling/learning_curves</extracomment>
   <translation>ECM real médio</translation>
  </message>
  <message>
   <source>Means of {most} samples at the smallest n and {least} at the largest, ± one standard error.</source>
   <extracomment>sampling/learning_curves</extracomment>
   <translation>Médias de {most} amostras no menor n e de {least} no maior, ± um erro padrão.</translation>
  </message>
  <message>
   <source>This study needs known populations: set them in the Populations panel.</source>
   <extracomment>sampling/repeats</extracomment>
   <translation>Este estudo exige populações conhecidas: defina-as no painel Populações.</translation>
  </message>
  <message>
   <source>Fresh samples: {count}</source>
   <extracomment>sampling/resample_figure</extracomment>
   <translation>Novas amostras: {count}</translation>
  </message>
  <message>
   <source>Bootstrap samples: {count}</source>
   <extracomment>sampling/resample_figure</extracomment>
   <translation>Amostras bootstrap: {count}</translation>
  </message>
  <message>
   <source>{method} refitted to bootstrap samples of n = {size}, and judged on the rows that each missed.</source>
   <extracomment>sampling/resample_figure</extracomment>
   <translation>{method}: reajustes em amostras bootstrap de n = {size}, avaliados nas linhas que ficaram fora de cada uma.</translation>
  </message>
  <message>
   <source>{method} refitted to fresh samples of n = {size} from the populations.</source>
   <extracomment>sampling/resample_figure</extracomment>
   <translation>{method}: reajustes em novas amostras de n = {size} das populações.</translation>
  </message>
  <message>
   <source>Samples that gave no rule: {count}.</source>
   <extracomment>sampling/resample_figure</extracomment>
   <translation>Amostras que não geraram regra: {count}.</translation>
  </message>
  <message>
   <source>Out-of-bag ECM</source>
   <extracomment>sampling/resample_figure</extracomment>
   <translation>ECM out-of-bag</translation>
  </message>
  <message>
   <source>Samples</source>
   <extracomment>sampling/resample_figure</extracomment>
   <translation>Amostras</translation>
  </message>
  <message>
   <source>Mean {mean}, SD {deviation}</source>
   <extracomment>sampling/resample_figure</extracomment>
   <translation>Média {mean}, DP {deviation}</translation>
  </message>
  <message>
   <source>Ignoring x: {value}</source>
   <extracomment>sampling/resample_figure</extracomment>
   <translation>Ignorando x: {value}</translation>
  </message>
  <message>
   <source>Samples of this size are too small for {method}.</source>
   <extracomment>sampling/resamples</extracomment>
   <translation>Amostras deste tamanho são pequenas demais para {method}.</translation>
  </message>
  <message>
   <source>These are too extreme to write out, so each is divided by the greatest.</source>
   <extracomment>solution/decision</extracomment>
   <translation>Estes valores são extremos demais para escrever; por isso cada um é dividido pelo maior.</translation>
  </message>
  <message>
   <source>The posterior probabilities</source>
   <extracomment>solution/decision</extracomment>
   <translation>As probabilidades a posteriori</translation>
  </message>
  <message>
   <source>No class has both a prior and a density above 0 here, so the priors decide.</source>
   <extracomment>solution/decision</extracomment>
   <translation>Aqui nenhuma classe tem priori e densidade acima de 0; por isso decidem as probabilidades a priori.</translation>
  </message>
  <message>
   <source>The expected cost of assigning each class</source>
   <extracomment>solution/decision</extracomment>
   <translation>O custo esperado de alocar a cada classe</translation>
  </message>
  <message>
   <source>The class to assign</source>
   <extracomment>solution/decision</extracomment>
   <translation>A classe a alocar</translation>
  </message>
  <message>
   <source>{names} tie. The nearest row decides, and after that the order of the classes.</source>
   <extracomment>solution/decision</extracomment>
   <translation>{names} empatam. Decide a linha mais próxima e, depois, a ordem das classes.</translation>
  </message>
  <message>
   <source>{names} tie, and a tie goes to the earlier class.</source>
   <extracomment>solution/decision</extracomment>
   <translation>{names} empatam, e o empate fica com a primeira classe.</translation>
  </message>
  <message>
   <source>The distance to {name} is the least. This rule ignores priors and costs.</source>
   <extracomment>solution/decision</extracomment>
   <translation>A distância a {name} é a menor. Esta regra ignora probabilidades a priori e custos.</translation>
  </message>
  <message>
   <source>The expected cost of assigning {name} is the least.</source>
   <extracomment>solution/decision</extracomment>
   <translation>O custo esperado de alocar a {name} é o menor.</translation>
  </message>
  <message>
   <source>Assign the item to {name}.</source>
   <extracomment>solution/decision</extracomment>
   <translation>Aloque o item a {name}.</translation>
  </message>
  <message>
   <source>The apparent ECM</source>
   <extracomment>solution/decision</extracomment>
   <translation>O ECM aparente</translation>
  </message>
  <message>
   <source>The rule classifies its own rows, and P(j|i) is the share of class i that goes to class j.</source>
   <extracomment>solution/decision</extracomment>
   <translation>A regra classifica as próprias linhas, e P(j|i) é a proporção da classe i que vai para a classe j.</translation>
  </message>
  <message>
   <source>A random sample of the rows stands for all of them.</source>
   <extracomment>solution/decision</extracomment>
   <translation>Uma amostra aleatória das linhas representa todas elas.</translation>
  </message>
  <message>
   <source>This is optimistic. The left-out ECM is {ecm}.</source>
   <extracomment>solution/decision</extracomment>
   <translation>Esse valor é otimista. O ECM de validação é {ecm}.</translation>
  </message>
  <message>
   <source>The expected cost of misclassification</source>
   <extracomment>solution/decision</extracomment>
   <translation>O custo esperado de má classificação</translation>
  </message>
  <message>
   <source>The probabilities P(j|i) come from numerical integration, so the last digits are uncertain.</source>
   <extracomment>solution/decision</extracomment>
   <translation>As probabilidades P(j|i) vêm de integração numérica; por isso os últimos dígitos são incertos.</translation>
  </message>
  <message>
   <source>To pool the covariances, give each class's sample size.</source>
   <extracomment>solution/exercise</extracomment>
   <translation>Para combinar as covariâncias, informe o tamanho da amostra de cada classe.</translation>
  </message>
  <message>
   <source>Worked solution</source>
   <extracomment>solution/figure</extracomment>
   <translation>Solução passo a passo</translation>
  </message>
  <message>
   <source>The standard deviations of the features</source>
   <extracomment>solution/local</extracomment>
   <translation>Os desvios padrão das variáveis</translation>
  </message>
  <message>
   <source>Each feature is divided by its standard deviation over all rows.</source>
   <extracomment>solution/local</extracomment>
   <translation>Cada variável é dividida pelo seu desvio padrão em todas as linhas.</translation>
  </message>
  <message>
   <source>The nearest neighbours and their votes</source>
   <extracomment>solution/local</extracomment>
   <translation>Os vizinhos mais próximos e seus votos</translation>
  </message>
  <message>
   <source>Row</source>
   <extracomment>solution/local</extracomment>
   <translation>Linha</translation>
  </message>
  <message>
   <source>Votes</source>
   <extracomment>solution/local</extracomment>
   <translation>Votos</translation>
  </message>
  <message>
   <source>Neighbours shown: {shown} of {count}.</source>
   <extracomment>solution/local</extracomment>
   <translation>Vizinhos exibidos: {shown} de {count}.</translation>
  </message>
  <message>
   <source>All rows that tie with neighbour number {k} have a vote.</source>
   <extracomment>solution/local</extracomment>
   <translation>Votam todas as linhas empatadas com o vizinho número {k}.</translation>
  </message>
  <message>
   <source>The kernels and the densities at the item</source>
   <extracomment>solution/local</extracomment>
   <translation>Os núcleos e as densidades no item</translation>
  </message>
  <message>
   <source>Each row r has a normal kernel u. A class's density is the mean of its kernels over V.</source>
   <extracomment>solution/local</extracomment>
   <translation>Cada linha r tem um núcleo normal u. A densidade de uma classe é a média dos seus núcleos dividida por V.</translation>
  </message>
  <message>
   <source>The squared distances from the item to the rows</source>
   <extracomment>solution/local</extracomment>
   <translation>As distâncias do item às linhas, ao quadrado</translation>
  </message>
  <message>
   <source>Samples from normal populations gave these sizes, means and covariances:</source>
   <extracomment>solution/moments</extracomment>
   <translation>Amostras de populações normais deram estes tamanhos, médias e covariâncias:</translation>
  </message>
  <message>
   <source>The populations are normal, with these means and covariances:</source>
   <extracomment>solution/moments</extracomment>
   <translation>As populações são normais, com estas médias e covariâncias:</translation>
  </message>
  <message>
   <source>The sample means</source>
   <extracomment>solution/moments</extracomment>
   <translation>As médias amostrais</translation>
  </message>
  <message>
   <source>The sample covariance matrices</source>
   <extracomment>solution/moments</extracomment>
   <translation>As matrizes de covariância amostrais</translation>
  </message>
  <message>
   <source>The regularised covariance matrices</source>
   <extracomment>solution/moments</extracomment>
   <translation>As matrizes de covariância regularizadas</translation>
  </message>
  <message>
   <source>A class of one row uses the pooled matrix.</source>
   <extracomment>solution/moments</extracomment>
   <translation>Uma classe com uma só linha usa a matriz combinada.</translation>
  </message>
  <message>
   <source>The pooled covariance matrix</source>
   <extracomment>solution/moments</extracomment>
   <translation>A matriz de covariância combinada</translation>
  </message>
  <message>
   <source>Here n is the number of all rows, and g that of the classes.</source>
   <extracomment>solution/moments</extracomment>
   <translation>Aqui n é o número total de observações, e g o de classes.</translation>
  </message>
  <message>
   <source>The determinant and the inverse</source>
   <extracomment>solution/normal</extracomment>
   <translation>O determinante e a inversa</translation>
  </message>
  <message>
   <source>The coefficients and the midpoint</source>
   <extracomment>solution/normal</extracomment>
   <translation>Os coeficientes e o ponto médio</translation>
  </message>
  <message>
   <source>The rule assigns {first}, and not {second}, where the score y = a′x is at least:</source>
   <extracomment>solution/normal</extracomment>
   <translation>A regra aloca a {first}, e não a {second}, quando o escore y = a′x é pelo menos:</translation>
  </message>
  <message>
   <source>On the feature's own scale, the cut lies at:</source>
   <extracomment>solution/normal</extracomment>
   <translation>Na escala da própria variável, o corte fica em:</translation>
  </message>
  <message>
   <source>The item's score</source>
   <extracomment>solution/normal</extracomment>
   <translation>O escore do item</translation>
  </message>
  <message>
   <source>The coefficients of the quadratic rule</source>
   <extracomment>solution/normal</extracomment>
   <translation>Os coeficientes da regra quadrática</translation>
  </message>
  <message>
   <source>The coefficients of each class's linear score</source>
   <extracomment>solution/normal</extracomment>
   <translation>Os coeficientes do escore linear de cada classe</translation>
  </message>
  <message>
   <source>The item's score for each class</source>
   <extracomment>solution/normal</extracomment>
   <translation>O escore do item em cada classe</translation>
  </message>
  <message>
   <source>The scores leave out the costs. With equal costs the greatest score decides.</source>
   <extracomment>solution/normal</extracomment>
   <translation>Os escores não incluem os custos. Com custos iguais, decide o maior escore.</translation>
  </message>
  <message>
   <source>The item's squared Mahalanobis distances</source>
   <extracomment>solution/normal</extracomment>
   <translation>As distâncias de Mahalanobis do item, ao quadrado</translation>
  </message>
  <message>
   <source>The item's squared Euclidean distances</source>
   <extracomment>solution/normal</extracomment>
   <translation>As distâncias euclidianas do item, ao quadrado</translation>
  </message>
  <message>
   <source>The densities at the item</source>
   <extracomment>solution/normal</extracomment>
   <translation>As densidades no item</translation>
  </message>
  <message>
   <source>Δ² and the probabilities of error</source>
   <extracomment>solution/normal</extracomment>
   <translation>Δ² e as probabilidades de erro</translation>
  </message>
  <message>
   <source>These are plug-in estimates: they take the sample's values for the populations'.</source>
   <extracomment>solution/normal</extracomment>
   <translation>São estimativas plug-in: usam os valores amostrais no lugar dos populacionais.</translation>
  </message>
  <message>
   <source>Given</source>
   <extracomment>solution/solution</extracomment>
   <translation>Dados</translation>
  </message>
  <message>
   <source>The densities at the item:</source>
   <extracomment>solution/solution</extracomment>
   <translation>As densidades no item:</translation>
  </message>
  <message>
   <source>Distances are Euclidean, with the features standardised.</source>
   <extracomment>solution/solution</extracomment>
   <translation>As distâncias são euclidianas, com as variáveis padronizadas.</translation>
  </message>
  <message>
   <source>Distances are Euclidean, with the features as given.</source>
   <extracomment>solution/solution</extracomment>
   <translation>As distâncias são euclidianas, sem padronizar as variáveis.</translation>
  </message>
  <message>
   <source>The evidence at the item</source>
   <extracomment>solution/solution</extracomment>
   <translation>A evidência no item</translation>
  </message>
  <message>
   <source>The program computes each class's density at the item.</source>
   <extracomment>solution/solution</extracomment>
   <translation>O programa calcula a densidade de cada classe no item.</translation>
  </message>
  <message>
   <source>The program computes each class's evidence e, which takes the place of its density.</source>
   <extracomment>solution/solution</extracomment>
   <translation>O programa calcula a evidência e de cada classe, que faz o papel da sua densidade.</translation>
  </message>
  <message>
   <source>Results are rounded only for printing. An input shows more digits where its step needs them.</source>
   <extracomment>solution/solution</extracomment>
   <translation>Os resultados são arredondados só na exibição. Um valor aparece com mais dígitos quando o passo os exige.</translation>
  </message>
  <message>
   <source>Vectors and matrices with over {count} rows are not printed.</source>
   <extracomment>solution/solution</extracomment>
   <translation>Vetores e matrizes com mais de {count} linhas não são exibidos.</translation>
  </message>
  <message>
   <source>There is nothing to solve yet. Type an exercise, or add points of two classes.</source>
   <extracomment>solution/subject</extracomment>
   <translation>Ainda não há o que resolver. Digite um exercício ou adicione pontos de duas classes.</translation>
  </message>
  <message>
   <source>Classes: {names}.</source>
   <extracomment>solution/subject</extracomment>
   <translation>Classes: {names}.</translation>
  </message>
  <message>
   <source>Features: {names}.</source>
   <extracomment>solution/subject</extracomment>
   <translation>Variáveis: {names}.</translation>
  </message>
  <message>
   <source>Priors, and the cost c(j|i) of assigning an item of class i to class j:</source>
   <extracomment>solution/subject</extracomment>
   <translation>Probabilidades a priori e custo c(j|i) de alocar à classe j um item da classe i:</translation>
  </message>
  <message>
   <source>The item to classify:</source>
   <extracomment>solution/subject</extracomment>
   <translation>O item a classificar:</translation>
  </message>
  <message>
   <source>Variants need normal populations, rows of numbers or densities, with at most {classes} classes and {features} features.</source>
   <extracomment>solution/variants</extracomment>
   <translation>As versões exigem populações normais, linhas numéricas ou densidades, com no máximo {classes} classes e {features} variáveis.</translation>
  </message>
  <message>
   <source>{method} cannot be worked by hand. Choose another method.</source>
   <extracomment>solution/variants</extracomment>
   <translation>{method} não pode ser calculado à mão. Escolha outro método.</translation>
  </message>
  <message>
   <source>Variants need rows in every class, and these have none: {names}.</source>
   <extracomment>solution/variants</extracomment>
   <translation>As versões exigem linhas em todas as classes, e estas não têm nenhuma: {names}.</translation>
  </message>
  <message>
   <source>Only {count} different variants with a clear answer were found.</source>
   <extracomment>solution/variants</extracomment>
   <translation>Só foram encontradas {count} versões diferentes com resposta clara.</translation>
  </message>
  <message>
   <source>The number of variants must be from 1 to {most}.</source>
   <extracomment>solution/variants</extracomment>
   <translation>O número de versões deve ser de 1 a {most}.</translation>
  </message>
  <message>
   <source>Variant {number}</source>
   <extracomment>solution/variants</extracomment>
   <translation>Versão {number}</translation>
  </message>
  <message>
   <source>Variant</source>
   <extracomment>solution/variants</extracomment>
   <translation>Versão</translation>
  </message>
  <message>
   <source>The seed {seed} makes these same variants again.</source>
   <extracomment>solution/variants</extracomment>
   <translation>A semente {seed} gera de novo estas mesmas versões.</translation>
  </message>
  <message>
   <source>Questions</source>
   <extracomment>solution/variants</extracomment>
   <translation>Questões</translation>
  </message>
  <message>
   <source>Answer key</source>
   <extracomment>solution/variants</extracomment>
   <translation>Gabarito</translation>
  </message>
  <message>
   <source>Find, and show your working</source>
   <extracomment>solution/variants</extracomment>
   <translation>Determine, mostrando os cálculos</translation>
  </message>
  <message>
   <source>{name}-key</source>
   <extracomment>solution/variants</extracomment>
   <translation>{name}-gabarito</translation>
  </message>
  <message>
   <source>Counts, priors and means</source>
   <extracomment>summary/figure</extracomment>
   <translation>Tamanhos, prioris e médias</translation>
  </message>
  <message>
   <source>Pooled covariance</source>
   <extracomment>summary/figure</extracomment>
   <translation>Covariância combinada</translation>
  </message>
  <message>
   <source>LDA's score functions</source>
   <extracomment>summary/figure</extracomment>
   <translation>Funções discriminantes da LDA</translation>
  </message>
  <message>
   <source>Fisher's directions</source>
   <extracomment>summary/figure</extracomment>
   <translation>Direções de Fisher</translation>
  </message>
  <message>
   <source>Covariance of {name}</source>
   <extracomment>summary/figure</extracomment>
   <translation>Covariância de {name}</translation>
  </message>
  <message>
   <source>There are no points to summarise.</source>
   <extracomment>summary/figure</extracomment>
   <translation>Não há pontos para resumir.</translation>
  </message>
  <message>
   <source>Each feature's row holds its mean in each class, over the training rows.</source>
   <extracomment>summary/figure</extracomment>
   <translation>A linha de cada variável traz a sua média em cada classe, nos dados de treino.</translation>
  </message>
  <message>
   <source>Each has a pooled variance of 1, and is 0 at the mean of the training rows.</source>
   <extracomment>summary/figure</extracomment>
   <translation>Cada uma tem variância combinada 1 e vale 0 na média das linhas de treino.</translation>
  </message>
  <message>
   <source>The divisor is n − 1 = {divisor}.</source>
   <extracomment>summary/figure</extracomment>
   <translation>O divisor é n − 1 = {divisor}.</translation>
  </message>
  <message>
   <source>The divisor is n − K = {divisor}.</source>
   <extracomment>summary/figure</extracomment>
   <translation>O divisor é n − K = {divisor}.</translation>
  </message>
  <message>
   <source>Sample size</source>
   <extracomment>summary/figure</extracomment>
   <translation>Tamanho da amostra</translation>
  </message>
  <message>
   <source>There are no points, so these are the populations' own values.</source>
   <extracomment>summary/figure</extracomment>
   <translation>Não há pontos; estes são os valores das próprias populações.</translation>
  </message>
  <message>
   <source>Each has a pooled variance of 1, and is 0 at the mean of the populations.</source>
   <extracomment>summary/figure</extracomment>
   <translation>Cada uma tem variância combinada 1 e vale 0 na média das populações.</translation>
  </message>
  <message>
   <source>The populations' covariances, weighted by their priors.</source>
   <extracomment>summary/figure</extracomment>
   <translation>As covariâncias das populações, ponderadas pelas probabilidades a priori.</translation>
  </message>
  <message>
   <source>The constants include the log priors, but no costs. Posteriors are in proportion to exp(score).</source>
   <extracomment>summary/figure</extracomment>
   <translation>As constantes incluem o log das prioris, mas não os custos. As posterioris são proporcionais a exp(escore).</translation>
  </message>
  <message>
   <source>Direction {number}</source>
   <extracomment>summary/figure</extracomment>
   <translation>Direção {number}</translation>
  </message>
  <message>
   <source>Share of separation</source>
   <extracomment>summary/figure</extracomment>
   <translation>Proporção da separação</translation>
  </message>
  <message>
   <source>{method} has no setting to tune. These have one: {names}.</source>
   <extracomment>tuning/computation</extracomment>
   <translation>{method} não tem hiperparâmetro a selecionar. Estes têm: {names}.</translation>
  </message>
  <message>
   <source>Best: {value} (ECM {ecm})</source>
   <extracomment>tuning/figure</extracomment>
   <translation>Melhor: {value} (ECM {ecm})</translation>
  </message>
  <message>
   <source>Test minimum: {value} (ECM {ecm})</source>
   <extracomment>tuning/figure</extracomment>
   <translation>Mínimo no teste: {value} (ECM {ecm})</translation>
  </message>
  <message>
   <source>{estimate} ± 1 s.e.</source>
   <extracomment>tuning/figure</extracomment>
   <translation>{estimate} ± 1 EP</translation>
  </message>
  <message>
   <source>In use: {value}</source>
   <extracomment>tuning/figure</extracomment>
   <translation>Em uso: {value}</translation>
  </message>
  <message>
   <source>A component's weight must be above 0 and at most {limit}.</source>
   <extracomment>theory/components</extracomment>
   <translation>O peso de um componente deve ser maior que 0 e no máximo {limit}.</translation>
  </message>
  <message>
   <source>A coin needs a chance of heads from 0 to 1, and 1 to {most} tosses.</source>
   <extracomment>theory/components</extracomment>
   <translation>Uma moeda precisa de uma probabilidade de cara de 0 a 1, e de 1 a {most} lançamentos.</translation>
  </message>
  <message>
   <source>A mean and each side of its covariance must have one entry for each feature: {count}.</source>
   <extracomment>theory/components</extracomment>
   <translation>A média e cada lado da sua covariância devem ter um elemento para cada variável: {count}.</translation>
  </message>
  <message>
   <source>Means must be within ±{mean}, and covariances within ±{covariance}.</source>
   <extracomment>theory/components</extracomment>
   <translation>As médias devem estar dentro de ±{mean}, e as covariâncias dentro de ±{covariance}.</translation>
  </message>
  <message>
   <source>Student's t takes at most {limit} degrees of freedom.</source>
   <extracomment>theory/components</extracomment>
   <translation>A t de Student aceita no máximo {limit} graus de liberdade.</translation>
  </message>
  <message>
   <source>Student's t needs more than 2 degrees of freedom to have a covariance.</source>
   <extracomment>theory/components</extracomment>
   <translation>A t de Student precisa de mais de 2 graus de liberdade para ter covariância.</translation>
  </message>
  <message>
   <source>The size of the skew must be from {low} to {high}.</source>
   <extracomment>theory/components</extracomment>
   <translation>O valor absoluto da assimetria deve ir de {low} a {high}.</translation>
  </message>
  <message>
   <source>The covariance is not positive definite: every variance must be above 0.</source>
   <extracomment>theory/components</extracomment>
   <translation>A covariância não é positiva definida: toda variância deve ser maior que 0.</translation>
  </message>
  <message>
   <source>Every variance must be at least {limit}.</source>
   <extracomment>theory/components</extracomment>
   <translation>Toda variância deve ser de pelo menos {limit}.</translation>
  </message>
  <message>
   <source>The covariance is not symmetric.</source>
   <extracomment>theory/components</extracomment>
   <translation>A covariância não é simétrica.</translation>
  </message>
  <message>
   <source>The covariance is too close to singular: it implies a correlation of {value}.</source>
   <extracomment>theory/components</extracomment>
   <translation>A covariância é quase singular: implica uma correlação de {value}.</translation>
  </message>
  <message>
   <source>The covariance is not positive definite: it implies a correlation of {value}, which must lie strictly between −1 and 1.</source>
   <extracomment>theory/components</extracomment>
   <translation>A covariância não é positiva definida: ela implica uma correlação de {value}, que deveria ficar estritamente entre −1 e 1.</translation>
  </message>
  <message>
   <source>The covariance is not positive definite: a combination of the features has no positive variance.</source>
   <extracomment>theory/components</extracomment>
   <translation>A covariância não é positiva definida: uma combinação das variáveis não tem variância positiva.</translation>
  </message>
  <message>
   <source>The Bayes rule is not known for these features alone, because a population is uniform or skewed. A slice shows it.</source>
   <extracomment>theory/populations</extracomment>
   <translation>A regra de Bayes só com estas variáveis não é conhecida, porque uma população é uniforme ou assimétrica. Uma fatia a mostra.</translation>
  </message>
  <message>
   <source>Densities at one item give no regions to draw. See the Solution tab.</source>
   <extracomment>views/canvas</extracomment>
   <translation>Densidades em um só item não definem regiões. Veja a aba Solução.</translation>
  </message>
  <message>
   <source>Click to add points. Keys 1 to 9 pick the class, and the right button erases.</source>
   <extracomment>views/canvas</extracomment>
   <translation>Clique para adicionar pontos. As teclas 1 a 9 escolhem a classe, e o botão direito apaga.</translation>
  </message>
  <message>
   <source>Now pick another class, on the left or with its number key, and add some of its points.</source>
   <extracomment>views/canvas</extracomment>
   <translation>Agora escolha outra classe, à esquerda ou pela tecla do seu número, e adicione alguns pontos dela.</translation>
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
   <translation>Populações conhecidas</translation>
  </message>
  <message>
   <source>Equal priors.</source>
   <extracomment>views/captions</extracomment>
   <translation>Prioris iguais.</translation>
  </message>
  <message>
   <source>Priors from {least} to {most}.</source>
   <extracomment>views/captions</extracomment>
   <translation>Prioris de {least} a {most}.</translation>
  </message>
  <message>
   <source>Priors: {priors}.</source>
   <extracomment>views/captions</extracomment>
   <translation>Prioris: {priors}.</translation>
  </message>
  <message>
   <source>{true} taken for {assigned}, {cost}</source>
   <extracomment>views/captions</extracomment>
   <translation>classificar {true} como {assigned}, {cost}</translation>
  </message>
  <message>
   <source>Costs from {least} to {most}.</source>
   <extracomment>views/captions</extracomment>
   <translation>Custos de {least} a {most}.</translation>
  </message>
  <message>
   <source>Costs: {costs}.</source>
   <extracomment>views/captions</extracomment>
   <translation>Custos: {costs}.</translation>
  </message>
  <message>
   <source>Costs: {costs}; any other mistake, {cost}.</source>
   <extracomment>views/captions</extracomment>
   <translation>Custos: {costs}; qualquer outro erro, {cost}.</translation>
  </message>
  <message>
   <source>An item of {true} is assigned {assigned} with chance {chance}.</source>
   <extracomment>views/confusion</extracomment>
   <translation>Um item de {true} é alocado a {assigned} com probabilidade {chance}.</translation>
  </message>
  <message>
   <source>Rows of {true} assigned {assigned}: {count} of {total} ({percent}).</source>
   <extracomment>views/confusion</extracomment>
   <translation>Linhas de {true} alocadas a {assigned}: {count} de {total} ({percent}).</translation>
  </message>
  <message>
   <source>Share of the ECM: {percent}, or {cost}.</source>
   <extracomment>views/confusion</extracomment>
   <translation>Parcela do ECM: {percent}, ou {cost}.</translation>
  </message>
  <message>
   <source>Error under the priors</source>
   <extracomment>views/confusion</extracomment>
   <translation>Erro ponderado a priori</translation>
  </message>
  <message>
   <source>Share of rows wrong</source>
   <extracomment>views/confusion</extracomment>
   <translation>Proporção de erros</translation>
  </message>
  <message>
   <source>Error rate</source>
   <extracomment>views/confusion</extracomment>
   <translation>Taxa de erro</translation>
  </message>
  <message>
   <source>Error rate {error}.</source>
   <extracomment>views/confusion</extracomment>
   <translation>Taxa de erro {error}.</translation>
  </message>
  <message>
   <source>Wrong: {wrong} of {rows}. Error rate {error}.</source>
   <extracomment>views/confusion</extracomment>
   <translation>Erros: {wrong} em {rows}. Taxa de erro {error}.</translation>
  </message>
  <message>
   <source>Wrong: {wrong} of {rows}, a share of {share}. Error under the priors: {error}.</source>
   <extracomment>views/confusion</extracomment>
   <translation>Erros: {wrong} em {rows}, proporção de {share}. Erro ponderado a priori: {error}.</translation>
  </message>
  <message>
   <source>{true} taken for {assigned} makes {percent} of the ECM.</source>
   <extracomment>views/confusion</extracomment>
   <translation>{true} classificado como {assigned} gera {percent} do ECM.</translation>
  </message>
  <message>
   <source>{estimate}: true class down, assigned class across</source>
   <extracomment>views/confusion</extracomment>
   <translation>{estimate}: classe real nas linhas, classe alocada nas colunas</translation>
  </message>
  <message>
   <source>Fisher's first discriminant</source>
   <extracomment>views/labels</extracomment>
   <translation>Primeiro discriminante de Fisher</translation>
  </message>
  <message>
   <source>Fisher's second discriminant</source>
   <extracomment>views/labels</extracomment>
   <translation>Segundo discriminante de Fisher</translation>
  </message>
  <message>
   <source>First principal component</source>
   <extracomment>views/labels</extracomment>
   <translation>Primeiro componente principal</translation>
  </message>
  <message>
   <source>Second principal component</source>
   <extracomment>views/labels</extracomment>
   <translation>Segundo componente principal</translation>
  </message>
  <message>
   <source>The model on {used} of {count} features, selected stepwise, so its left-out ECM is optimistic.</source>
   <extracomment>views/labels</extracomment>
   <translation>O modelo com {used} de {count} variáveis, da seleção stepwise; por isso seu ECM de validação é otimista.</translation>
  </message>
  <message>
   <source>A model fitted on these two features alone, out of {count}.</source>
   <extracomment>views/labels</extracomment>
   <translation>Modelo ajustado só com estas duas variáveis, de um total de {count}.</translation>
  </message>
  <message>
   <source>A model fitted on this feature alone, out of {count}.</source>
   <extracomment>views/labels</extracomment>
   <translation>Modelo ajustado só com esta variável, de um total de {count}.</translation>
  </message>
  <message>
   <source>A slice through the model on all {count} features; the points lie off it.</source>
   <extracomment>views/labels</extracomment>
   <translation>Uma fatia do modelo com todas as {count} variáveis; os pontos ficam fora dela.</translation>
  </message>
  <message>
   <source>The model on all {count} features, on Fisher's plane through the mean.</source>
   <extracomment>views/labels</extracomment>
   <translation>O modelo com todas as {count} variáveis, no plano de Fisher que passa pela média.</translation>
  </message>
  <message>
   <source>The model on all {count} features, on the principal plane through the mean.</source>
   <extracomment>views/labels</extracomment>
   <translation>O modelo com todas as {count} variáveis, no plano principal que passa pela média.</translation>
  </message>
  <message>
   <source>The model on all {count} features, along Fisher's axis through the mean.</source>
   <extracomment>views/labels</extracomment>
   <translation>O modelo com todas as {count} variáveis, no eixo de Fisher que passa pela média.</translation>
  </message>
  <message>
   <source>Each panel is a model fitted on its two features alone.</source>
   <extracomment>views/labels</extracomment>
   <translation>Cada painel é um modelo ajustado só com as suas duas variáveis.</translation>
  </message>
  <message>
   <source>Only {used} of {count} features</source>
   <extracomment>views/labels</extracomment>
   <translation>Só {used} de {count} variáveis</translation>
  </message>
  <message>
   <source>They were selected on these rows, so left-out estimates and p-values are optimistic.</source>
   <extracomment>views/labels</extracomment>
   <translation>Elas foram selecionadas nestas linhas, e por isso as estimativas de validação e os valores-p são otimistas.</translation>
  </message>
  <message>
   <source>The model uses only {used} of the {count} features: {names}.</source>
   <extracomment>views/labels</extracomment>
   <translation>O modelo usa só {used} das {count} variáveis: {names}.</translation>
  </message>
  <message>
   <source>{feature} is the natural logarithm of {column}.</source>
   <extracomment>views/labels</extracomment>
   <translation>{feature} é o logaritmo natural de {column}.</translation>
  </message>
  <message>
   <source>{feature} is the square root of {column}.</source>
   <extracomment>views/labels</extracomment>
   <translation>{feature} é a raiz quadrada de {column}.</translation>
  </message>
  <message>
   <source>The test set is the rows with {condition}.</source>
   <extracomment>views/labels</extracomment>
   <translation>O conjunto de teste são as linhas com {condition}.</translation>
  </message>
  <message>
   <source>The other features are at their means.</source>
   <extracomment>views/labels</extracomment>
   <translation>As outras variáveis estão fixadas nas suas médias.</translation>
  </message>
  <message>
   <source>Held at {values}.</source>
   <extracomment>views/labels</extracomment>
   <translation>Valores fixados: {values}.</translation>
  </message>
  <message>
   <source>h(x) &lt; 0: {name} is cheaper</source>
   <extracomment>views/labels</extracomment>
   <translation>h(x) &lt; 0: {name} custa menos</translation>
  </message>
  <message>
   <source>h(x) &gt; 0: {name} is cheaper</source>
   <extracomment>views/labels</extracomment>
   <translation>h(x) &gt; 0: {name} custa menos</translation>
  </message>
  <message>
   <source>With equal costs</source>
   <extracomment>layers/model</extracomment>
   <translation>Com custos iguais</translation>
  </message>
  <message>
   <source>Mean, with distances 1 and 2</source>
   <extracomment>layers/model</extracomment>
   <translation>Média, com distâncias 1 e 2</translation>
  </message>
  <message>
   <source>{method} estimates no densities, so it has no contours.</source>
   <extracomment>layers/model</extracomment>
   <translation>{method} não estima densidades, por isso não tem curvas de nível.</translation>
  </message>
  <message>
   <source>Misclassified</source>
   <extracomment>layers/points</extracomment>
   <translation>Mal classificados</translation>
  </message>
  <message>
   <source>Support vectors: {count}</source>
   <extracomment>layers/points</extracomment>
   <translation>Vetores de suporte: {count}</translation>
  </message>
  <message>
   <source>The map of h(x) needs exactly two classes.</source>
   <extracomment>layers/populations</extracomment>
   <translation>O mapa de h(x) exige exatamente duas classes.</translation>
  </message>
  <message>
   <source>To see a rule disagree with Bayes, draw a sample or paint regions.</source>
   <extracomment>layers/populations</extracomment>
   <translation>Para ver uma regra discordar de Bayes, sorteie uma amostra ou pinte regiões.</translation>
  </message>
  <message>
   <source>Differs from Bayes</source>
   <extracomment>layers/populations</extracomment>
   <translation>Difere de Bayes</translation>
  </message>
  <message>
   <source>Fitted value</source>
   <extracomment>line/curves</extracomment>
   <translation>Valor ajustado</translation>
  </message>
  <message>
   <source>Distance to the mean</source>
   <extracomment>line/curves</extracomment>
   <translation>Distância à média</translation>
  </message>
  <message>
   <source>Cost × prior × probability</source>
   <extracomment>line/curves</extracomment>
   <translation>Custo × priori × probabilidade</translation>
  </message>
  <message>
   <source>Single kernels are drawn for classes of up to {count} points.</source>
   <extracomment>line/curves</extracomment>
   <translation>Os núcleos individuais são desenhados para classes de até {count} pontos.</translation>
  </message>
  <message>
   <source>Each curve is weighted by its class's dearest mistake and each area by its own cost, so the cuts need not lie where the curves cross.</source>
   <extracomment>line/curves</extracomment>
   <translation>Cada curva é ponderada pelo erro mais caro da sua classe, e cada área pelo seu próprio custo; por isso os cortes podem não ficar onde as curvas se cruzam.</translation>
  </message>
  <message>
   <source>{method} estimates no densities, so the curves are distances and no errors are shaded.</source>
   <extracomment>line/curves</extracomment>
   <translation>{method} não estima densidades, por isso as curvas são distâncias e nenhum erro é sombreado.</translation>
  </message>
  <message>
   <source>{method} estimates no densities, so the curves are its posteriors and no errors are shaded.</source>
   <extracomment>line/curves</extracomment>
   <translation>{method} não estima densidades, por isso as curvas são as suas posterioris e nenhum erro é sombreado.</translation>
  </message>
  <message>
   <source>Bayes on this axis</source>
   <extracomment>line/cuts</extracomment>
   <translation>Bayes neste eixo</translation>
  </message>
  <message>
   <source>Errors ({rule}, known densities): ECM {value}</source>
   <extracomment>line/errors</extracomment>
   <translation>Erros ({rule}, densidades conhecidas): ECM {value}</translation>
  </message>
  <message>
   <source>Errors ({rule}, fitted densities): ECM {value}</source>
   <extracomment>line/errors</extracomment>
   <translation>Erros ({rule}, densidades ajustadas): ECM {value}</translation>
  </message>
  <message>
   <source>The areas are the errors of cutting this one score. The full model uses other directions too, so its errors differ.</source>
   <extracomment>line/errors</extracomment>
   <translation>As áreas são os erros de um corte só neste escore. O modelo completo usa também outras direções, por isso os erros dele são outros.</translation>
  </message>
  <message>
   <source>Left-out ECM {ecm}</source>
   <extracomment>views/pairs</extracomment>
   <translation>ECM de validação {ecm}</translation>
  </message>
  <message>
   <source>First {shown} of {count} features</source>
   <extracomment>views/pairs</extracomment>
   <translation>Primeiras {shown} de {count} variáveis</translation>
  </message>
  <message>
   <source>Classes</source>
   <extracomment>views/pairs</extracomment>
   <translation>Classes</translation>
  </message>
  <message>
   <source>Row {number}</source>
   <extracomment>views/point_names</extracomment>
   <translation>Linha {number}</translation>
  </message>
  <message>
   <source>True cost of your own rule</source>
   <extracomment>views/score_text</extracomment>
   <translation>Custo real da sua regra</translation>
  </message>
  <message>
   <source>There is no rule to assess yet.</source>
   <extracomment>views/score_text</extracomment>
   <translation>Ainda não há regra para avaliar.</translation>
  </message>
  <message>
   <source>These figures are of the model on all {count} features.</source>
   <extracomment>views/score_text</extracomment>
   <translation>Estes números são do modelo com todas as {count} variáveis.</translation>
  </message>
  <message>
   <source>The headline is optimistic, as these rows chose the features: see the Analysis tab.</source>
   <extracomment>views/score_text</extracomment>
   <translation>O ECM em destaque é otimista, pois estas linhas escolheram as variáveis: veja a aba Análise.</translation>
  </message>
  <message>
   <source>Rough: a class has under {count} rows.</source>
   <extracomment>views/score_text</extracomment>
   <translation>Impreciso: há classe com menos de {count} linhas.</translation>
  </message>
  <message>
   <source>Rings mark the mistakes of your own rule.</source>
   <extracomment>views/score_text</extracomment>
   <translation>Os anéis marcam os erros da sua regra.</translation>
  </message>
  <message>
   <source>Rings mark the apparent mistakes, on the training rows.</source>
   <extracomment>views/score_text</extracomment>
   <translation>Os anéis marcam os erros aparentes, nas linhas de treino.</translation>
  </message>
  <message>
   <source>Rings mark the apparent mistakes, on the training rows: {count}.</source>
   <extracomment>views/score_text</extracomment>
   <translation>Os anéis marcam os erros aparentes, nas linhas de treino: {count}.</translation>
  </message>
  <message>
   <source>The chance of a mistake, whatever it costs.</source>
   <extracomment>views/score_text</extracomment>
   <translation>A probabilidade de um erro, seja qual for o custo.</translation>
  </message>
  <message>
   <source>Each class's share of mistakes, weighted by its prior, whatever they cost.</source>
   <extracomment>views/score_text</extracomment>
   <translation>A proporção de erros de cada classe, ponderada pela sua probabilidade a priori, sem considerar os custos.</translation>
  </message>
  <message>
   <source>The wrong rows divided by all the rows, whatever the priors.</source>
   <extracomment>views/score_text</extracomment>
   <translation>As linhas mal classificadas divididas pelo total de linhas, sem considerar as probabilidades a priori.</translation>
  </message>
  <message>
   <source>ECM of always answering {name}, whatever the measurements x</source>
   <extracomment>views/score_text</extracomment>
   <translation>ECM de responder sempre {name}, sem olhar as medidas x</translation>
  </message>
  <message>
   <source>No rule can cost less on these populations.</source>
   <extracomment>views/score_text</extracomment>
   <translation>Nenhuma regra pode custar menos nestas populações.</translation>
  </message>
  <message>
   <source>x stands for an item's measurements. Without them, the best that one can do is to give every item the same class. A useful rule costs less than this.</source>
   <extracomment>views/score_text</extracomment>
   <translation>x representa as medidas de um item. Sem elas, o melhor a fazer é dar a mesma classe a todos os itens. Uma regra útil custa menos que isso.</translation>
  </message>
  <message>
   <source>The fitted rule, integrated against the known populations.</source>
   <extracomment>views/score_text</extracomment>
   <translation>A regra ajustada, integrada sobre as populações conhecidas.</translation>
  </message>
  <message>
   <source>What your own rule costs more than the Bayes rule.</source>
   <extracomment>views/score_text</extracomment>
   <translation>Quanto a sua regra custa a mais que a regra de Bayes.</translation>
  </message>
  <message>
   <source>The ECM on the very rows that the rule was fitted to. It tends to be too low, since the rule has seen their answers.</source>
   <extracomment>views/score_text</extracomment>
   <translation>O ECM nas próprias linhas em que a regra foi ajustada. Tende a ser baixo demais, pois a regra já viu as respostas.</translation>
  </message>
  <message>
   <source>On rows that played no part in the fit.</source>
   <extracomment>views/score_text</extracomment>
   <translation>Em linhas que não participaram do ajuste.</translation>
  </message>
  <message>
   <source>ECM on the training rows: optimistic</source>
   <extracomment>views/score_text</extracomment>
   <translation>ECM nas linhas de treino: otimista</translation>
  </message>
  <message>
   <source>ECM on the populations</source>
   <extracomment>views/score_text</extracomment>
   <translation>ECM nas populações</translation>
  </message>
  <message>
   <source>Each row is classified by a fit that did not see it.</source>
   <extracomment>views/score_text</extracomment>
   <translation>Cada linha é classificada por um ajuste feito sem ela.</translation>
  </message>
  <message>
   <source>The true ECM less the Bayes floor.</source>
   <extracomment>views/score_text</extracomment>
   <translation>O ECM real menos o risco de Bayes.</translation>
  </message>
  <message>
   <source>The same under the populations' own priors, which the true ECM uses.</source>
   <extracomment>views/score_text</extracomment>
   <translation>O mesmo com as prioris das próprias populações, que o ECM real usa.</translation>
  </message>
  <message>
   <source>Ignoring x, true</source>
   <extracomment>views/score_text</extracomment>
   <translation>Ignorando x, real</translation>
  </message>
  <message>
   <source>The same rule deciding as if all mistakes cost the same, charged at your costs.</source>
   <extracomment>views/score_text</extracomment>
   <translation>A mesma regra decidindo como se todos os erros custassem o mesmo, avaliada com os seus custos.</translation>
  </message>
  <message>
   <source>ECM of deciding as if the costs were equal</source>
   <extracomment>views/score_text</extracomment>
   <translation>ECM de decidir como se os custos fossem iguais</translation>
  </message>
  <message>
   <source>The left-out ECM of the same method, fitted on all the features.</source>
   <extracomment>views/score_text</extracomment>
   <translation>O ECM de validação do mesmo método, ajustado com todas as variáveis.</translation>
  </message>
  <message>
   <source>With all {count} features</source>
   <extracomment>views/score_text</extracomment>
   <translation>Com as {count} variáveis</translation>
  </message>
  <message>
   <source>Small type</source>
   <extracomment>annotations/editor</extracomment>
   <translation>Letra pequena</translation>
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
   <translation>Letra muito grande</translation>
  </message>
  <message>
   <source>Annotation</source>
   <extracomment>annotations/editor</extracomment>
   <translation>Anotação</translation>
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
   <translation>Tamanho</translation>
  </message>
  <message>
   <source>Shift+Enter starts a new line.</source>
   <extracomment>annotations/editor</extracomment>
   <translation>Shift+Enter começa uma nova linha.</translation>
  </message>
  <message>
   <source>Type LaTeX, such as {example}. To mix in words, put the formula between $ signs.</source>
   <extracomment>annotations/editor</extracomment>
   <translation>Digite em LaTeX, como {example}. Para misturar palavras, ponha a fórmula entre sinais $.</translation>
  </message>
  <message>
   <source>Arrow</source>
   <extracomment>annotations/menu</extracomment>
   <translation>Seta</translation>
  </message>
  <message>
   <source>There are no regions to label yet. Add points or known populations first.</source>
   <extracomment>annotations/menu</extracomment>
   <translation>Ainda não há regiões para rotular. Adicione antes pontos ou populações conhecidas.</translation>
  </message>
  <message>
   <source>There are no error areas in view. They need known densities, or a method that estimates them.</source>
   <extracomment>annotations/menu</extracomment>
   <translation>Não há áreas de erro à vista. Elas exigem densidades conhecidas, ou um método que as estime.</translation>
  </message>
  <message>
   <source>This rule has no such equation. The Rule tab shows those that it has.</source>
   <extracomment>annotations/menu</extracomment>
   <translation>Esta regra não tem essa equação. A aba Regra mostra as que ela tem.</translation>
  </message>
  <message>
   <source>&amp;Annotate</source>
   <extracomment>annotations/menu</extracomment>
   <translation>A&amp;notar</translation>
  </message>
  <message>
   <source>Label the regions</source>
   <extracomment>annotations/menu</extracomment>
   <translation>Rotular as regiões</translation>
  </message>
  <message>
   <source>Name the error areas</source>
   <extracomment>annotations/menu</extracomment>
   <translation>Nomear as áreas de erro</translation>
  </message>
  <message>
   <source>Delete all annotations</source>
   <extracomment>annotations/menu</extracomment>
   <translation>Excluir todas as anotações</translation>
  </message>
  <message>
   <source>Annotating…</source>
   <extracomment>annotations/menu</extracomment>
   <translation>Anotando…</translation>
  </message>
  <message>
   <source>Add an annotation</source>
   <extracomment>annotations/menu</extracomment>
   <translation>Adicionar uma anotação</translation>
  </message>
  <message>
   <source>Click where it goes, or drag from there to what it should point at.</source>
   <extracomment>annotations/tools</extracomment>
   <translation>Clique onde vai ficar, ou arraste dali até o que a seta deve apontar.</translation>
  </message>
  <message>
   <source>Drag from the arrow's tail to its tip. For an arrow with words, use Text.</source>
   <extracomment>annotations/tools</extracomment>
   <translation>Arraste da cauda até a ponta da seta. Para uma seta com palavras, use Texto.</translation>
  </message>
  <message>
   <source>Move the annotation</source>
   <extracomment>annotations/tools</extracomment>
   <translation>Mover a anotação</translation>
  </message>
  <message>
   <source>Edit…</source>
   <extracomment>annotations/tools</extracomment>
   <translation>Editar…</translation>
  </message>
  <message>
   <source>Place automatically</source>
   <extracomment>annotations/tools</extracomment>
   <translation>Posicionar automaticamente</translation>
  </message>
  <message>
   <source>Remove the arrow</source>
   <extracomment>annotations/tools</extracomment>
   <translation>Remover a seta</translation>
  </message>
  <message>
   <source>Add an arrow</source>
   <extracomment>annotations/tools</extracomment>
   <translation>Adicionar uma seta</translation>
  </message>
  <message>
   <source>Delete the annotation</source>
   <extracomment>annotations/tools</extracomment>
   <translation>Excluir a anotação</translation>
  </message>
  <message>
   <source>Edit the annotation</source>
   <extracomment>annotations/tools</extracomment>
   <translation>Editar a anotação</translation>
  </message>
  <message>
   <source>Click to add points, or drag a cost or a prior on the left. The boundary follows.</source>
   <extracomment>app/application</extracomment>
   <translation>Clique para adicionar pontos, ou arraste um custo ou uma priori à esquerda. A fronteira acompanha.</translation>
  </message>
  <message>
   <source>Bayes Canvas closed before “{name}” was saved. Recover it?</source>
   <extracomment>app/application</extracomment>
   <translation>O Bayes Canvas foi fechado antes de salvar “{name}”. Deseja recuperar?</translation>
  </message>
  <message>
   <source>Untitled</source>
   <extracomment>app/application</extracomment>
   <translation>Sem título</translation>
  </message>
  <message>
   <source>Recovering…</source>
   <extracomment>app/application</extracomment>
   <translation>Recuperando…</translation>
  </message>
  <message>
   <source>Recover your work</source>
   <extracomment>app/application</extracomment>
   <translation>Recuperar o seu trabalho</translation>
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
   <translation>Depois</translation>
  </message>
  <message>
   <source>Quit</source>
   <extracomment>app/main_window</extracomment>
   <translation>Sair</translation>
  </message>
  <message>
   <source>Annotate</source>
   <extracomment>app/main_window</extracomment>
   <translation>Anotar</translation>
  </message>
  <message>
   <source>Layers</source>
   <extracomment>app/main_window</extracomment>
   <translation>Camadas</translation>
  </message>
  <message>
   <source>Fit view</source>
   <extracomment>app/main_window</extracomment>
   <translation>Enquadrar</translation>
  </message>
  <message>
   <source>Export</source>
   <extracomment>app/main_window</extracomment>
   <translation>Exportar</translation>
  </message>
  <message>
   <source>&amp;Data</source>
   <extracomment>menus/data</extracomment>
   <translation>&amp;Dados</translation>
  </message>
  <message>
   <source>Save the points as CSV…</source>
   <extracomment>menus/data</extracomment>
   <translation>Salvar os pontos como CSV…</translation>
  </message>
  <message>
   <source>Paste a table</source>
   <extracomment>menus/data</extracomment>
   <translation>Colar uma tabela</translation>
  </message>
  <message>
   <source>Import a table…</source>
   <extracomment>menus/data</extracomment>
   <translation>Importar uma tabela…</translation>
  </message>
  <message>
   <source>Choose the columns…</source>
   <extracomment>menus/data</extracomment>
   <translation>Escolher as colunas…</translation>
  </message>
  <message>
   <source>Logarithm or square root…</source>
   <extracomment>menus/data</extracomment>
   <translation>Logaritmo ou raiz quadrada…</translation>
  </message>
  <message>
   <source>Examples</source>
   <extracomment>menus/data</extracomment>
   <translation>Exemplos</translation>
  </message>
  <message>
   <source>Test set from a file…</source>
   <extracomment>menus/data</extracomment>
   <translation>Conjunto de teste de um arquivo…</translation>
  </message>
  <message>
   <source>Test set by a random split</source>
   <extracomment>menus/data</extracomment>
   <translation>Conjunto de teste por divisão aleatória</translation>
  </message>
  <message>
   <source>Test set by a column…</source>
   <extracomment>menus/data</extracomment>
   <translation>Conjunto de teste por uma coluna…</translation>
  </message>
  <message>
   <source>Remove the test set</source>
   <extracomment>menus/data</extracomment>
   <translation>Remover o conjunto de teste</translation>
  </message>
  <message>
   <source>New items from a file…</source>
   <extracomment>menus/data</extracomment>
   <translation>Novos itens de um arquivo…</translation>
  </message>
  <message>
   <source>Import a table</source>
   <extracomment>menus/data</extracomment>
   <translation>Importar uma tabela</translation>
  </message>
  <message>
   <source>Opening {name}…</source>
   <extracomment>menus/data</extracomment>
   <translation>Abrindo {name}…</translation>
  </message>
  <message>
   <source>{name} points</source>
   <extracomment>menus/data</extracomment>
   <translation>{name} pontos</translation>
  </message>
  <message>
   <source>Save the points</source>
   <extracomment>menus/data</extracomment>
   <translation>Salvar os pontos</translation>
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
   <translation>Arquivos exportados: de {first} a {last}.</translation>
  </message>
  <message>
   <source>Exported {name}.</source>
   <extracomment>menus/exporting</extracomment>
   <translation>Arquivo exportado: {name}.</translation>
  </message>
  <message>
   <source>Copying…</source>
   <extracomment>menus/exporting</extracomment>
   <translation>Copiando…</translation>
  </message>
  <message>
   <source>The figure is on the clipboard.</source>
   <extracomment>menus/exporting</extracomment>
   <translation>A figura está na área de transferência.</translation>
  </message>
  <message>
   <source>Too many rows to paste: save them for the script to read</source>
   <extracomment>menus/exporting</extracomment>
   <translation>Linhas demais para colar: salve-as para que o script as leia</translation>
  </message>
  <message>
   <source>NumPy arrays</source>
   <extracomment>menus/exporting</extracomment>
   <translation>Arrays do NumPy</translation>
  </message>
  <message>
   <source>The Python script is on the clipboard.</source>
   <extracomment>menus/exporting</extracomment>
   <translation>O script Python está na área de transferência.</translation>
  </message>
  <message>
   <source>&amp;Lessons</source>
   <extracomment>menus/lessons</extracomment>
   <translation>&amp;Lições</translation>
  </message>
  <message>
   <source>Gallery…</source>
   <extracomment>menus/lessons</extracomment>
   <translation>Galeria…</translation>
  </message>
  <message>
   <source>Open a lesson…</source>
   <extracomment>menus/lessons</extracomment>
   <translation>Abrir uma lição…</translation>
  </message>
  <message>
   <source>Save the lesson as a PDF handout…</source>
   <extracomment>menus/lessons</extracomment>
   <translation>Salvar a lição como apostila em PDF…</translation>
  </message>
  <message>
   <source>Edit a copy of this lesson…</source>
   <extracomment>menus/lessons</extracomment>
   <translation>Editar uma cópia desta lição…</translation>
  </message>
  <message>
   <source>Leave the lesson</source>
   <extracomment>menus/lessons</extracomment>
   <translation>Sair da lição</translation>
  </message>
  <message>
   <source>Add the present scene to your lesson</source>
   <extracomment>menus/lessons</extracomment>
   <translation>Adicionar a cena atual à sua lição</translation>
  </message>
  <message>
   <source>Your lesson…</source>
   <extracomment>menus/lessons</extracomment>
   <translation>Sua lição…</translation>
  </message>
  <message>
   <source>Presentation mode</source>
   <extracomment>menus/lessons</extracomment>
   <translation>Modo de apresentação</translation>
  </message>
  <message>
   <source>Lesson</source>
   <extracomment>menus/lessons</extracomment>
   <translation>Lição</translation>
  </message>
  <message>
   <source>step {number}</source>
   <extracomment>menus/lessons</extracomment>
   <translation>passo {number}</translation>
  </message>
  <message>
   <source>You have changed {steps}. Save keeps a copy of the lesson with your changes.</source>
   <extracomment>menus/lessons</extracomment>
   <translation>Você alterou: {steps}. Salvar guarda uma cópia da lição com as suas alterações.</translation>
  </message>
  <message>
   <source>Open a lesson</source>
   <extracomment>menus/lessons</extracomment>
   <translation>Abrir uma lição</translation>
  </message>
  <message>
   <source>Your lesson</source>
   <extracomment>menus/lessons</extracomment>
   <translation>Sua lição</translation>
  </message>
  <message>
   <source>Save the lesson</source>
   <extracomment>menus/lessons</extracomment>
   <translation>Salvar a lição</translation>
  </message>
  <message>
   <source>Save the handout</source>
   <extracomment>menus/lessons</extracomment>
   <translation>Salvar a apostila</translation>
  </message>
  <message>
   <source>Lessons</source>
   <extracomment>menus/lessons</extracomment>
   <translation>Lições</translation>
  </message>
  <message>
   <source>Export report</source>
   <extracomment>menus/report</extracomment>
   <translation>Exportar relatório</translation>
  </message>
  <message>
   <source>&amp;File</source>
   <extracomment>menus/standard</extracomment>
   <translation>&amp;Arquivo</translation>
  </message>
  <message>
   <source>New</source>
   <extracomment>menus/standard</extracomment>
   <translation>Novo</translation>
  </message>
  <message>
   <source>New, on a line</source>
   <extracomment>menus/standard</extracomment>
   <translation>Novo, sobre uma reta</translation>
  </message>
  <message>
   <source>New exercise…</source>
   <extracomment>menus/standard</extracomment>
   <translation>Novo exercício…</translation>
  </message>
  <message>
   <source>Open…</source>
   <extracomment>menus/standard</extracomment>
   <translation>Abrir…</translation>
  </message>
  <message>
   <source>Open recent</source>
   <extracomment>menus/standard</extracomment>
   <translation>Abrir recente</translation>
  </message>
  <message>
   <source>Save</source>
   <extracomment>menus/standard</extracomment>
   <translation>Salvar</translation>
  </message>
  <message>
   <source>Save as…</source>
   <extracomment>menus/standard</extracomment>
   <translation>Salvar como…</translation>
  </message>
  <message>
   <source>Exercise</source>
   <extracomment>menus/standard</extracomment>
   <translation>Exercício</translation>
  </message>
  <message>
   <source>&amp;Edit</source>
   <extracomment>menus/standard</extracomment>
   <translation>&amp;Editar</translation>
  </message>
  <message>
   <source>Undo</source>
   <extracomment>menus/standard</extracomment>
   <translation>Desfazer</translation>
  </message>
  <message>
   <source>Redo</source>
   <extracomment>menus/standard</extracomment>
   <translation>Refazer</translation>
  </message>
  <message>
   <source>Select all points</source>
   <extracomment>menus/standard</extracomment>
   <translation>Selecionar todos os pontos</translation>
  </message>
  <message>
   <source>Delete the selected points</source>
   <extracomment>menus/standard</extracomment>
   <translation>Excluir os pontos selecionados</translation>
  </message>
  <message>
   <source>Give the selected points to the active class</source>
   <extracomment>menus/standard</extracomment>
   <translation>Passar os pontos selecionados para a classe ativa</translation>
  </message>
  <message>
   <source>Delete all points</source>
   <extracomment>menus/standard</extracomment>
   <translation>Excluir todos os pontos</translation>
  </message>
  <message>
   <source>Undo: {step}</source>
   <extracomment>menus/standard</extracomment>
   <translation>Desfazer: {step}</translation>
  </message>
  <message>
   <source>Redo: {step}</source>
   <extracomment>menus/standard</extracomment>
   <translation>Refazer: {step}</translation>
  </message>
  <message>
   <source>Change the class</source>
   <extracomment>menus/standard</extracomment>
   <translation>Mudar a classe</translation>
  </message>
  <message>
   <source>&amp;Help</source>
   <extracomment>menus/standard</extracomment>
   <translation>Aj&amp;uda</translation>
  </message>
  <message>
   <source>The present method</source>
   <extracomment>menus/standard</extracomment>
   <translation>O método atual</translation>
  </message>
  <message>
   <source>The rule and the ECM</source>
   <extracomment>menus/standard</extracomment>
   <translation>A regra e o ECM</translation>
  </message>
  <message>
   <source>Mouse and keys</source>
   <extracomment>menus/standard</extracomment>
   <translation>Mouse e teclado</translation>
  </message>
  <message>
   <source>About Bayes Canvas</source>
   <extracomment>menus/standard</extracomment>
   <translation>Sobre o Bayes Canvas</translation>
  </message>
  <message>
   <source>&amp;View</source>
   <extracomment>menus/standard</extracomment>
   <translation>E&amp;xibir</translation>
  </message>
  <message>
   <source>Zoom in</source>
   <extracomment>menus/standard</extracomment>
   <translation>Ampliar</translation>
  </message>
  <message>
   <source>Zoom out</source>
   <extracomment>menus/standard</extracomment>
   <translation>Reduzir</translation>
  </message>
  <message>
   <source>Same scale on both axes</source>
   <extracomment>menus/standard</extracomment>
   <translation>Mesma escala nos dois eixos</translation>
  </message>
  <message>
   <source>Language</source>
   <extracomment>menus/standard</extracomment>
   <translation>Idioma</translation>
  </message>
  <message>
   <source>As the system</source>
   <extracomment>menus/standard</extracomment>
   <translation>O do sistema</translation>
  </message>
  <message>
   <source>Point</source>
   <extracomment>app/toolbar</extracomment>
   <translation>Ponto</translation>
  </message>
  <message>
   <source>Click to add a point.</source>
   <extracomment>app/toolbar</extracomment>
   <translation>Clique para adicionar um ponto.</translation>
  </message>
  <message>
   <source>Spray</source>
   <extracomment>app/toolbar</extracomment>
   <translation>Spray</translation>
  </message>
  <message>
   <source>Hold the button to spray points.</source>
   <extracomment>app/toolbar</extracomment>
   <translation>Segure o botão para borrifar pontos.</translation>
  </message>
  <message>
   <source>Blob</source>
   <extracomment>app/toolbar</extracomment>
   <translation>Nuvem</translation>
  </message>
  <message>
   <source>Click for a normal cloud; drag to stretch and turn it.</source>
   <extracomment>app/toolbar</extracomment>
   <translation>Clique para criar uma nuvem normal; arraste para esticá-la e girá-la.</translation>
  </message>
  <message>
   <source>Move</source>
   <extracomment>app/toolbar</extracomment>
   <translation>Mover</translation>
  </message>
  <message>
   <source>Drag a point, or draw a box to select several.</source>
   <extracomment>app/toolbar</extracomment>
   <translation>Arraste um ponto, ou trace um retângulo para selecionar vários.</translation>
  </message>
  <message>
   <source>Erase</source>
   <extracomment>app/toolbar</extracomment>
   <translation>Apagar</translation>
  </message>
  <message>
   <source>Rub points out. The right button erases with any tool.</source>
   <extracomment>app/toolbar</extracomment>
   <translation>Apague pontos. O botão direito apaga com qualquer ferramenta.</translation>
  </message>
  <message>
   <source>Place a new item, and see how the rule treats it.</source>
   <extracomment>app/toolbar</extracomment>
   <translation>Posicione um novo item e veja como a regra o trata.</translation>
  </message>
  <message>
   <source>Beat Bayes</source>
   <extracomment>app/toolbar</extracomment>
   <translation>Vença Bayes</translation>
  </message>
  <message>
   <source>Paint decision regions by hand, against the Bayes floor.</source>
   <extracomment>app/toolbar</extracomment>
   <translation>Pinte regiões de decisão à mão, contra o risco de Bayes.</translation>
  </message>
  <message>
   <source>Tools</source>
   <extracomment>app/toolbar</extracomment>
   <translation>Ferramentas</translation>
  </message>
  <message>
   <source>The size of the brush for Spray, Blob, Erase and Beat Bayes.</source>
   <extracomment>app/toolbar</extracomment>
   <translation>O tamanho do pincel de Spray, Nuvem, Apagar e Vença Bayes.</translation>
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
   <translation>Quadro</translation>
  </message>
  <message>
   <source>View</source>
   <extracomment>canvas/canvas</extracomment>
   <translation>Vista</translation>
  </message>
  <message>
   <source>A place in this view does not fix all the features, so points cannot be painted here.</source>
   <extracomment>canvas/canvas</extracomment>
   <translation>Uma posição nesta vista não determina todas as variáveis, por isso não é possível pintar pontos aqui.</translation>
  </message>
  <message>
   <source>Flatten the data to this view</source>
   <extracomment>canvas/canvas</extracomment>
   <translation>Projetar os dados nesta vista</translation>
  </message>
  <message>
   <source>Flattening…</source>
   <extracomment>canvas/canvas</extracomment>
   <translation>Projetando…</translation>
  </message>
  <message>
   <source>Dismiss</source>
   <extracomment>canvas/notices</extracomment>
   <translation>Dispensar</translation>
  </message>
  <message>
   <source>Use {method}</source>
   <extracomment>canvas/notices</extracomment>
   <translation>Usar {method}</translation>
  </message>
  <message>
   <source>Remove the probe</source>
   <extracomment>tools/handles</extracomment>
   <translation>Remover a sonda</translation>
  </message>
  <message>
   <source>Move the cut</source>
   <extracomment>tools/handles</extracomment>
   <translation>Mover o corte</translation>
  </message>
  <message>
   <source>Move a population</source>
   <extracomment>tools/handles</extracomment>
   <translation>Mover uma população</translation>
  </message>
  <message>
   <source>Reshape a population</source>
   <extracomment>tools/handles</extracomment>
   <translation>Mudar a forma de uma população</translation>
  </message>
  <message>
   <source>Move points</source>
   <extracomment>tools/move</extracomment>
   <translation>Mover pontos</translation>
  </message>
  <message>
   <source>Add points</source>
   <extracomment>tools/paint</extracomment>
   <translation>Adicionar pontos</translation>
  </message>
  <message>
   <source>Paint regions</source>
   <extracomment>tools/paint</extracomment>
   <translation>Pintar regiões</translation>
  </message>
  <message>
   <source>Means and covariances</source>
   <extracomment>exercises/dialog</extracomment>
   <translation>Médias e covariâncias</translation>
  </message>
  <message>
   <source>Rows of data</source>
   <extracomment>exercises/dialog</extracomment>
   <translation>Linhas de dados</translation>
  </message>
  <message>
   <source>Densities at one item</source>
   <extracomment>exercises/dialog</extracomment>
   <translation>Densidades em um item</translation>
  </message>
  <message>
   <source>One covariance matrix for all</source>
   <extracomment>exercises/dialog</extracomment>
   <translation>Uma matriz de covariância comum</translation>
  </message>
  <message>
   <source>One each: quadratic rule</source>
   <extracomment>exercises/dialog</extracomment>
   <translation>Uma por classe: regra quadrática</translation>
  </message>
  <message>
   <source>One each, pooled: linear rule</source>
   <extracomment>exercises/dialog</extracomment>
   <translation>Uma por classe, combinadas: regra linear</translation>
  </message>
  <message>
   <source>Standardise the features</source>
   <extracomment>exercises/dialog</extracomment>
   <translation>Padronizar as variáveis</translation>
  </message>
  <message>
   <source>Features</source>
   <extracomment>exercises/dialog</extracomment>
   <translation>Variáveis</translation>
  </message>
  <message>
   <source>Solve</source>
   <extracomment>exercises/dialog</extracomment>
   <translation>Resolver</translation>
  </message>
  <message>
   <source>Tab goes to the next box. Fractions such as 1/3 are accepted.</source>
   <extracomment>exercises/dialog</extracomment>
   <translation>Tab vai para o próximo campo. Frações como 1/3 são aceitas.</translation>
  </message>
  <message>
   <source>optional</source>
   <extracomment>exercises/dialog</extracomment>
   <translation>opcional</translation>
  </message>
  <message>
   <source>Item to classify</source>
   <extracomment>exercises/dialog</extracomment>
   <translation>Item a classificar</translation>
  </message>
  <message>
   <source>Auto</source>
   <extracomment>exercises/dialog</extracomment>
   <translation>Auto</translation>
  </message>
  <message>
   <source>One row a line, with spaces between its values</source>
   <extracomment>exercises/dialog</extracomment>
   <translation>Uma observação por linha, com espaços entre os valores</translation>
  </message>
  <message>
   <source>The cost of assigning an item of {true} to {assigned}</source>
   <extracomment>exercises/dialog</extracomment>
   <translation>O custo de alocar a {assigned} um item de {true}</translation>
  </message>
  <message>
   <source>Fill in the box “{name}”.</source>
   <extracomment>exercises/dialog</extracomment>
   <translation>Preencha o campo “{name}”.</translation>
  </message>
  <message>
   <source>A sheet for each student</source>
   <extracomment>exercises/variants_dialog</extracomment>
   <translation>Uma folha para cada estudante</translation>
  </message>
  <message>
   <source>Format</source>
   <extracomment>exercises/variants_dialog</extracomment>
   <translation>Formato</translation>
  </message>
  <message>
   <source>Variants</source>
   <extracomment>exercises/variants_dialog</extracomment>
   <translation>Versões</translation>
  </message>
  <message>
   <source>Seed</source>
   <extracomment>exercises/variants_dialog</extracomment>
   <translation>Semente</translation>
  </message>
  <message>
   <source>Each variant is this exercise with other numbers, fit for hand calculation. The key, with the worked solutions, is saved beside the questions.</source>
   <extracomment>exercises/variants_dialog</extracomment>
   <translation>Cada versão é este exercício com outros números, próprios para calcular à mão. O gabarito, com as soluções passo a passo, é salvo junto às questões.</translation>
  </message>
  <message>
   <source>Saved {questions}, and the key as {key}.</source>
   <extracomment>exercises/variants_dialog</extracomment>
   <translation>{questions} foi salvo, e o gabarito como {key}.</translation>
  </message>
  <message>
   <source>Saving {name}…</source>
   <extracomment>exercises/variants_dialog</extracomment>
   <translation>Salvando {name}…</translation>
  </message>
  <message>
   <source>The key would replace “{name}”.</source>
   <extracomment>exercises/variants_dialog</extracomment>
   <translation>O gabarito substituiria “{name}”.</translation>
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
   <translation>Salvar…</translation>
  </message>
  <message>
   <source>Close</source>
   <extracomment>export/dialog</extracomment>
   <translation>Fechar</translation>
  </message>
  <message>
   <source>Put the page in the preview on the clipboard.</source>
   <extracomment>export/dialog</extracomment>
   <translation>Copia a página da prévia para a área de transferência.</translation>
  </message>
  <message>
   <source>Files that would be replaced: {count}, starting with “{name}”. Replace them?</source>
   <extracomment>export/dialog</extracomment>
   <translation>Arquivos que seriam substituídos: {count}, a começar por “{name}”. Deseja substituí-los?</translation>
  </message>
  <message>
   <source>Title</source>
   <extracomment>export/dialog</extracomment>
   <translation>Título</translation>
  </message>
  <message>
   <source>Horizontal axis</source>
   <extracomment>export/dialog</extracomment>
   <translation>Eixo horizontal</translation>
  </message>
  <message>
   <source>Vertical axis</source>
   <extracomment>export/dialog</extracomment>
   <translation>Eixo vertical</translation>
  </message>
  <message>
   <source>Caption</source>
   <extracomment>export/dialog</extracomment>
   <translation>Descrição</translation>
  </message>
  <message>
   <source>Add the method, priors, costs and ECM to the caption</source>
   <extracomment>export/dialog</extracomment>
   <translation>Incluir método, prioris, custos e ECM na descrição</translation>
  </message>
  <message>
   <source>Show the legend</source>
   <extracomment>export/dialog</extracomment>
   <translation>Mostrar a legenda</translation>
  </message>
  <message>
   <source>Legend entry for {name}</source>
   <extracomment>export/dialog</extracomment>
   <translation>Texto da legenda para {name}</translation>
  </message>
  <message>
   <source>Legend</source>
   <extracomment>export/dialog</extracomment>
   <translation>Legenda</translation>
  </message>
  <message>
   <source>Set this as a formula, typed in LaTeX. To mix in words, put the formula between $ signs.</source>
   <extracomment>export/formula_switch</extracomment>
   <translation>Compor como fórmula, digitada em LaTeX. Para misturar palavras, ponha a fórmula entre sinais $.</translation>
  </message>
  <message>
   <source>A web page in one file, with sliders for the costs and priors. It needs no network.</source>
   <extracomment>export/live_form</extracomment>
   <translation>Uma página web em um só arquivo, com controles para os custos e as prioris. Funciona sem rede.</translation>
  </message>
  <message>
   <source>Slider for a setting</source>
   <extracomment>export/live_form</extracomment>
   <translation>Controle para um parâmetro</translation>
  </message>
  <message>
   <source>No slider for a setting</source>
   <extracomment>export/live_form</extracomment>
   <translation>Sem controle para parâmetro</translation>
  </message>
  <message>
   <source>The slider's values</source>
   <extracomment>export/live_form</extracomment>
   <translation>Valores do controle</translation>
  </message>
  <message>
   <source>Slider: {setting}</source>
   <extracomment>export/live_form</extracomment>
   <translation>Controle: {setting}</translation>
  </message>
  <message>
   <source>One figure</source>
   <extracomment>export/options</extracomment>
   <translation>Uma figura</translation>
  </message>
  <message>
   <source>The Compare tab's panels</source>
   <extracomment>export/options</extracomment>
   <translation>Painéis da aba Comparar</translation>
  </message>
  <message>
   <source>Build-up series</source>
   <extracomment>export/options</extracomment>
   <translation>Série passo a passo</translation>
  </message>
  <message>
   <source>Sweep</source>
   <extracomment>export/options</extracomment>
   <translation>Varredura</translation>
  </message>
  <message>
   <source>Live figure, for a browser</source>
   <extracomment>export/options</extracomment>
   <translation>Figura interativa, para o navegador</translation>
  </message>
  <message>
   <source>PDF pages</source>
   <extracomment>export/options</extracomment>
   <translation>Páginas em PDF</translation>
  </message>
  <message>
   <source>Numbered PNG files</source>
   <extracomment>export/options</extracomment>
   <translation>Arquivos PNG numerados</translation>
  </message>
  <message>
   <source>Numbered SVG files</source>
   <extracomment>export/options</extracomment>
   <translation>Arquivos SVG numerados</translation>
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
   <translation>Escala logarítmica</translation>
  </message>
  <message>
   <source>Step by equal factors instead of equal amounts.</source>
   <extracomment>export/options</extracomment>
   <translation>Avança por fatores iguais em vez de incrementos iguais.</translation>
  </message>
  <message>
   <source>From</source>
   <extracomment>export/options</extracomment>
   <translation>De</translation>
  </message>
  <message>
   <source>To</source>
   <extracomment>export/options</extracomment>
   <translation>Até</translation>
  </message>
  <message>
   <source>Frames</source>
   <extracomment>export/options</extracomment>
   <translation>Imagens</translation>
  </message>
  <message>
   <source>What to export</source>
   <extracomment>export/options</extracomment>
   <translation>O que exportar</translation>
  </message>
  <message>
   <source>Points, then ellipses, then regions, then any Bayes boundary.</source>
   <extracomment>export/options</extracomment>
   <translation>Pontos, depois elipses, depois regiões e, se houver, a fronteira de Bayes.</translation>
  </message>
  <message>
   <source>Print style, in greyscale</source>
   <extracomment>export/options</extracomment>
   <translation>Para impressão, em tons de cinza</translation>
  </message>
  <message>
   <source>Tells the classes apart by hatching, markers and dashes.</source>
   <extracomment>export/options</extracomment>
   <translation>Distingue as classes por hachuras, marcadores e tracejados.</translation>
  </message>
  <message>
   <source>Transparent background</source>
   <extracomment>export/options</extracomment>
   <translation>Fundo transparente</translation>
  </message>
  <message>
   <source>Keep the text editable</source>
   <extracomment>export/options</extracomment>
   <translation>Manter o texto editável</translation>
  </message>
  <message>
   <source>Words stay text, so their look depends on the reader's fonts. Formulas stay outlines.</source>
   <extracomment>export/options</extracomment>
   <translation>As palavras continuam sendo texto, e sua aparência depende das fontes do leitor. As fórmulas ficam como contornos.</translation>
  </message>
  <message>
   <source>Put the scene inside the file</source>
   <extracomment>export/options</extracomment>
   <translation>Incluir a cena no arquivo</translation>
  </message>
  <message>
   <source>Opening the figure brings the scene back. This includes all the data, with any row names and other columns: anyone who has the file has them too.</source>
   <extracomment>export/options</extracomment>
   <translation>Abrir a figura traz a cena de volta. Isso inclui todos os dados, com os nomes das linhas e as outras colunas: quem tiver o arquivo também os terá.</translation>
  </message>
  <message>
   <source>Format and size</source>
   <extracomment>export/options</extracomment>
   <translation>Formato e tamanho</translation>
  </message>
  <message>
   <source>Preview</source>
   <extracomment>export/preview</extracomment>
   <translation>Prévia</translation>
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
   <translation>Botão esquerdo</translation>
  </message>
  <message>
   <source>Uses the chosen tool. With any tool, it drags the probe, a cut or a population.</source>
   <extracomment>help/keys</extracomment>
   <translation>Usa a ferramenta escolhida. Com qualquer ferramenta, arrasta a sonda, um corte ou uma população.</translation>
  </message>
  <message>
   <source>Right button</source>
   <extracomment>help/keys</extracomment>
   <translation>Botão direito</translation>
  </message>
  <message>
   <source>Erases points.</source>
   <extracomment>help/keys</extracomment>
   <translation>Apaga pontos.</translation>
  </message>
  <message>
   <source>Wheel</source>
   <extracomment>help/keys</extracomment>
   <translation>Roda</translation>
  </message>
  <message>
   <source>Zooms about the pointer.</source>
   <extracomment>help/keys</extracomment>
   <translation>Amplia ou reduz em torno do cursor.</translation>
  </message>
  <message>
   <source>Middle button, or Space</source>
   <extracomment>help/keys</extracomment>
   <translation>Botão do meio ou Espaço</translation>
  </message>
  <message>
   <source>Drags the view.</source>
   <extracomment>help/keys</extracomment>
   <translation>Arrasta a vista.</translation>
  </message>
  <message>
   <source>Shift or {key}</source>
   <extracomment>help/keys</extracomment>
   <translation>Shift ou {key}</translation>
  </message>
  <message>
   <source>With the Move tool, adds to the selection.</source>
   <extracomment>help/keys</extracomment>
   <translation>Com a ferramenta Mover, acrescenta à seleção.</translation>
  </message>
  <message>
   <source>Drag off the axes</source>
   <extracomment>help/keys</extracomment>
   <translation>Arrastar para fora dos eixos</translation>
  </message>
  <message>
   <source>Removes the probe or an annotation.</source>
   <extracomment>help/keys</extracomment>
   <translation>Remove a sonda ou uma anotação.</translation>
  </message>
  <message>
   <source>Double click</source>
   <extracomment>help/keys</extracomment>
   <translation>Clique duplo</translation>
  </message>
  <message>
   <source>Edits an annotation. The right button opens its menu.</source>
   <extracomment>help/keys</extracomment>
   <translation>Edita uma anotação. O botão direito abre o menu dela.</translation>
  </message>
  <message>
   <source>Pick the class to paint</source>
   <extracomment>help/keys</extracomment>
   <translation>Escolher a classe a pintar</translation>
  </message>
  <message>
   <source>Open the gallery of lessons</source>
   <extracomment>help/keys</extracomment>
   <translation>Abrir a galeria de lições</translation>
  </message>
  <message>
   <source>Help on the present method</source>
   <extracomment>help/keys</extracomment>
   <translation>Ajuda sobre o método atual</translation>
  </message>
  <message>
   <source>Start presentation mode</source>
   <extracomment>help/keys</extracomment>
   <translation>Iniciar o modo de apresentação</translation>
  </message>
  <message>
   <source>Next step of the solution or the lesson</source>
   <extracomment>help/keys</extracomment>
   <translation>Próximo passo da solução ou da lição</translation>
  </message>
  <message>
   <source>Previous step of the solution or the lesson</source>
   <extracomment>help/keys</extracomment>
   <translation>Passo anterior da solução ou da lição</translation>
  </message>
  <message>
   <source>Leave presentation mode</source>
   <extracomment>help/keys</extracomment>
   <translation>Sair do modo de apresentação</translation>
  </message>
  <message>
   <source>Mouse</source>
   <extracomment>help/keys</extracomment>
   <translation>Mouse</translation>
  </message>
  <message>
   <source>Commands</source>
   <extracomment>help/keys</extracomment>
   <translation>Comandos</translation>
  </message>
  <message>
   <source>Presenting</source>
   <extracomment>help/keys</extracomment>
   <translation>Apresentação</translation>
  </message>
  <message>
   <source>It is the best rule only for round normal classes of one spread, with equal priors and costs.</source>
   <extracomment>help/methods</extracomment>
   <translation>Só é a melhor regra para classes normais esféricas, de mesma dispersão, com prioris e custos iguais.</translation>
  </message>
  <message>
   <source>m is a class's mean, and the least distance d wins. Two classes meet midway between their means.</source>
   <extracomment>help/methods</extracomment>
   <translation>m é a média da classe, e vence a menor distância d. Duas classes se encontram a meio caminho entre as suas médias.</translation>
  </message>
  <message>
   <source>It fails when features are correlated or in different units, since the feature with the largest numbers then decides. It also fails when one class is wider, rarer or dearer to miss than another.</source>
   <extracomment>help/methods</extracomment>
   <translation>Falha quando as variáveis são correlacionadas ou têm unidades diferentes, pois aí decide a variável com os maiores números. Também falha quando uma classe é mais dispersa ou mais rara que outra, ou quando errá-la custa mais.</translation>
  </message>
  <message>
   <source>A step counts for less in a direction in which the class varies a lot, so units do not matter.</source>
   <extracomment>help/methods</extracomment>
   <translation>Um passo conta menos na direção em que a classe varia muito, por isso as unidades não importam.</translation>
  </message>
  <message>
   <source>m is a class's mean and S its covariance. The least distance d wins.</source>
   <extracomment>help/methods</extracomment>
   <translation>m é a média da classe e S, a sua covariância. Vence a menor distância d.</translation>
  </message>
  <message>
   <source>It favours wide classes, because it lacks the determinant that QDA charges for spread. It misleads for skewed or two-humped classes, and each class needs more points than there are features.</source>
   <extracomment>help/methods</extracomment>
   <translation>Favorece as classes dispersas, pois não tem o determinante com que a QDA penaliza a dispersão. Engana-se com classes assimétricas ou bimodais, e cada classe precisa de mais pontos do que há variáveis.</translation>
  </message>
  <message>
   <source>The squared terms then cancel between any two classes, which leaves straight boundaries.</source>
   <extracomment>help/methods</extracomment>
   <translation>Os termos quadráticos então se cancelam entre quaisquer duas classes, e as fronteiras ficam retas.</translation>
  </message>
  <message>
   <source>m is a class's mean, and S pools the covariances of the K classes. Between two classes, costs and priors slide the boundary without turning it.</source>
   <extracomment>help/methods</extracomment>
   <translation>m é a média da classe, e S combina as covariâncias das K classes. Entre duas classes, os custos e as prioris deslocam a fronteira sem girá-la.</translation>
  </message>
  <message>
   <source>It fails when the classes differ in spread or shape, or when one surrounds another, and more data does not mend that. Outliers pull the means and S. With very many features S cannot be inverted.</source>
   <extracomment>help/methods</extracomment>
   <translation>Falha quando as classes diferem em dispersão ou forma, ou quando uma cerca a outra, e mais dados não resolvem. Valores atípicos puxam as médias e S. Com variáveis demais, S não pode ser invertida.</translation>
  </message>
  <message>
   <source>Two classes meet along a conic: an ellipse, a hyperbola, a parabola, or straight lines.</source>
   <extracomment>help/methods</extracomment>
   <translation>Duas classes se encontram ao longo de uma cônica: elipse, hipérbole, parábola ou retas.</translation>
  </message>
  <message>
   <source>m is a class's mean and S its own covariance. The determinant makes a wide class pay for its spread.</source>
   <extracomment>help/methods</extracomment>
   <translation>m é a média da classe e S, a sua própria covariância. O determinante faz a classe dispersa pagar pela sua dispersão.</translation>
  </message>
  <message>
   <source>Each class needs more points than there are features, and many more for a steady boundary; with few, LDA often does better. Far from the data the class that is widest in that direction wins.</source>
   <extracomment>help/methods</extracomment>
   <translation>Cada classe precisa de mais pontos do que há variáveis, e de muitos mais para uma fronteira estável; com poucos, a LDA costuma se sair melhor. Longe dos dados, vence a classe mais dispersa naquela direção.</translation>
  </message>
  <message>
   <source>It accepts some of LDA's bias in return for less of QDA's variance.</source>
   <extracomment>help/methods</extracomment>
   <translation>Aceita parte do viés da LDA em troca de menos variância que a da QDA.</translation>
  </message>
  <message>
   <source>Each class's covariance is blended with the pooled one, S. The Tuning tab finds the α with the least left-out ECM.</source>
   <extracomment>help/methods</extracomment>
   <translation>A covariância de cada classe é misturada com a combinada, S. A aba Hiperparâmetros encontra o α de menor ECM de validação.</translation>
  </message>
  <message>
   <source>No α helps when the classes are far from normal, or when even the pooled covariance cannot be inverted. The ECM at the best α is a little optimistic, because the same points chose it.</source>
   <extracomment>help/methods</extracomment>
   <translation>Nenhum α ajuda quando as classes estão longe da normalidade, ou quando nem a covariância combinada pode ser invertida. O ECM no melhor α é um pouco otimista, pois foram os mesmos pontos que o escolheram.</translation>
  </message>
  <message>
   <source>A straight boundary among these extra features is a conic among the original ones.</source>
   <extracomment>help/methods</extracomment>
   <translation>Uma fronteira reta nessas variáveis adicionais é uma cônica nas originais.</translation>
  </message>
  <message>
   <source>z is shown for two features. m is a class's mean of z, S is the pooled covariance of z, and C is the same for every class. The boundary is often close to QDA's.</source>
   <extracomment>help/methods</extracomment>
   <translation>z é mostrado para duas variáveis. m é a média de z na classe, S é a covariância combinada de z, e C é igual para todas as classes. A fronteira costuma ficar perto da obtida pela QDA.</translation>
  </message>
  <message>
   <source>A feature and its square cannot both be normal, so the posteriors are rough, and so is the response to costs. Squares magnify outliers, and the number of terms soon outgrows a small sample.</source>
   <extracomment>help/methods</extracomment>
   <translation>Uma variável e o seu quadrado não podem ser ambos normais, por isso as posterioris são imprecisas, assim como a resposta aos custos. Os quadrados amplificam valores atípicos, e o número de termos logo fica grande demais para uma amostra pequena.</translation>
  </message>
  <message>
   <source>It is QDA with every correlation set to 0, so its ellipses lie along the axes.</source>
   <extracomment>help/methods</extracomment>
   <translation>É a QDA com todas as correlações iguais a 0, por isso as suas elipses se alinham aos eixos.</translation>
  </message>
  <message>
   <source>m and s are the mean and standard deviation of feature j in class i. Few points suffice for them. For a text feature, the factor is the share of the class's points that have that level.</source>
   <extracomment>help/methods</extracomment>
   <translation>m e s são a média e o desvio padrão da variável j na classe i. Bastam poucos pontos para estimá-los. Para uma variável categórica, o fator é a proporção dos pontos da classe que têm aquele nível.</translation>
  </message>
  <message>
   <source>It counts correlated features as separate evidence, which makes its posteriors too sure and spoils its response to costs. It cannot tell apart classes that differ only in their correlations.</source>
   <extracomment>help/methods</extracomment>
   <translation>Conta variáveis correlacionadas como evidências separadas, o que torna as posterioris confiantes demais e prejudica a resposta aos custos. Não distingue classes que só diferem nas correlações.</translation>
  </message>
  <message>
   <source>For each class it fits least squares to a column that is 1 for that class and 0 for the others.</source>
   <extracomment>help/methods</extracomment>
   <translation>Para cada classe, ajusta por mínimos quadrados uma coluna que vale 1 nessa classe e 0 nas demais.</translation>
  </message>
  <message>
   <source>With priors from the data and equal costs, the greatest fitted value q wins. For two classes the boundary is parallel to LDA's.</source>
   <extracomment>help/methods</extracomment>
   <translation>Com prioris dos dados e custos iguais, vence o maior valor ajustado q. Com duas classes, a fronteira é paralela à da LDA.</translation>
  </message>
  <message>
   <source>A class that lies between two others gets an almost flat fit, and may never win: it is masked. Fitted values below 0 or above 1 are not probabilities, so unequal costs are handled poorly.</source>
   <extracomment>help/methods</extracomment>
   <translation>Uma classe situada entre outras duas recebe um ajuste quase horizontal e pode nunca vencer: fica mascarada. Valores ajustados abaixo de 0 ou acima de 1 não são probabilidades, por isso o método lida mal com custos desiguais.</translation>
  </message>
  <message>
   <source>The k nearest points vote, and so does any other that is exactly as near as the last of them.</source>
   <extracomment>help/methods</extracomment>
   <translation>Votam os k pontos mais próximos, e também qualquer outro que esteja exatamente à mesma distância que o último deles.</translation>
  </message>
  <message>
   <source>A class's votes are divided by its number of points. With priors from the data and equal costs, the majority wins. A tie goes to the class with the nearest point.</source>
   <extracomment>help/methods</extracomment>
   <translation>Os votos de uma classe são divididos pelo seu número de pontos. Com prioris dos dados e custos iguais, vence a maioria. No empate, vence a classe do ponto mais próximo.</translation>
  </message>
  <message>
   <source>A small k follows noise, and a large k blurs the boundary. Units matter unless the features are standardised, and with many features no point is near. A few votes cannot express a large cost ratio.</source>
   <extracomment>help/methods</extracomment>
   <translation>Um k pequeno segue o ruído, e um k grande borra a fronteira. As unidades importam se as variáveis não forem padronizadas, e com muitas variáveis nenhum ponto está perto. Poucos votos não conseguem expressar uma razão de custos grande.</translation>
  </message>
  <message>
   <source>The bandwidth h is each kernel's standard deviation, and sets how smooth the densities are.</source>
   <extracomment>help/methods</extracomment>
   <translation>A largura de banda h é o desvio padrão de cada núcleo e determina a suavidade das densidades.</translation>
  </message>
  <message>
   <source>The sum runs over the points of class i. The h that draws the densities best is seldom the h that classifies best.</source>
   <extracomment>help/methods</extracomment>
   <translation>A soma percorre os pontos da classe i. O h que melhor desenha as densidades raramente é o que melhor classifica.</translation>
  </message>
  <message>
   <source>A small h leaves an island round every point, and a large h smooths real differences away. One h must serve both crowded and sparse places, and many features need a great deal of data.</source>
   <extracomment>help/methods</extracomment>
   <translation>Um h pequeno deixa uma ilha em volta de cada ponto, e um h grande apaga diferenças reais. Um único h tem de servir a regiões densas e esparsas, e muitas variáveis exigem muitíssimos dados.</translation>
  </message>
  <message>
   <source>Its boundaries are straight like LDA's, but it fits the posteriors directly and needs no normality.</source>
   <extracomment>help/methods</extracomment>
   <translation>Suas fronteiras são retas, como as da LDA, mas ela ajusta as posterioris diretamente e dispensa a normalidade.</translation>
  </message>
  <message>
   <source>The probabilities q are fitted by maximum likelihood on standardised features. The penalty shrinks the slopes b towards 0. A penalty of 0 gives plain logistic regression.</source>
   <extracomment>help/methods</extracomment>
   <translation>As probabilidades q são ajustadas por máxima verossimilhança, com variáveis padronizadas. A penalização encolhe os coeficientes b em direção a 0. Com penalização 0, tem-se a regressão logística usual.</translation>
  </message>
  <message>
   <source>It cannot follow a curved boundary. When a line parts the classes perfectly, only the penalty keeps the slopes finite. A heavy penalty flattens the posteriors, so that priors and costs take over.</source>
   <extracomment>help/methods</extracomment>
   <translation>Não acompanha uma fronteira curva. Quando uma reta separa as classes perfeitamente, só a penalização mantém os coeficientes finitos. Uma penalização forte achata as posterioris, e as prioris e os custos passam a dominar.</translation>
  </message>
  <message>
   <source>Only the support vectors, which are ringed, shape the score s: they lie on the margin, inside it or on the wrong side. C is the penalty for crossing the margin, not a cost of misclassification.</source>
   <extracomment>help/methods</extracomment>
   <translation>Só os vetores de suporte, marcados com um círculo, determinam o escore s: eles ficam sobre a margem, dentro dela ou do lado errado. C é a penalização por violar a margem, e não um custo de má classificação.</translation>
  </message>
  <message>
   <source>The sum runs over the support vectors, in standardised features, and the kernel K is linear or radial. A and B are fitted to cross-validated scores, so the boundary need not lie at s = 0, even with equal costs. With more classes, each pair has its own machine.</source>
   <extracomment>help/methods</extracomment>
   <translation>A soma percorre os vetores de suporte, com as variáveis padronizadas, e o núcleo K é linear ou radial. A e B são ajustados a escores de validação cruzada, por isso a fronteira pode não ficar em s = 0, mesmo com custos iguais. Com mais classes, cada par tem sua própria máquina.</translation>
  </message>
  <message>
   <source>A large C or γ follows noise, and a small one blurs the boundary. The probabilities are rough with few points or a rare class, and so is the response to costs. Far from the data the radial kernel gives the same answer everywhere.</source>
   <extracomment>help/methods</extracomment>
   <translation>Um C ou γ grande segue o ruído, e um pequeno suaviza demais a fronteira. Com poucos pontos ou uma classe rara, as probabilidades são imprecisas, assim como a resposta aos custos. Longe dos dados, o núcleo radial dá a mesma resposta em toda parte.</translation>
  </message>
  <message>
   <source>Each cut is the one that most lowers the Gini impurity G, until the depth is used up.</source>
   <extracomment>help/methods</extracomment>
   <translation>Cada corte é o que mais reduz a impureza de Gini G, até esgotar a profundidade.</translation>
  </message>
  <message>
   <source>q is a class's share of the points in the box that holds x.</source>
   <extracomment>help/methods</extracomment>
   <translation>q é a proporção da classe entre os pontos da caixa que contém x.</translation>
  </message>
  <message>
   <source>A slanting boundary becomes a staircase, and moving a few points can change the whole tree. A deep tree learns noise, and in a box of one class only, costs and priors change nothing.</source>
   <extracomment>help/methods</extracomment>
   <translation>Uma fronteira inclinada vira uma escada, e mover uns poucos pontos pode mudar a árvore inteira. Uma árvore profunda aprende o ruído, e em uma caixa de uma só classe os custos e as prioris nada mudam.</translation>
  </message>
  <message>
   <source>Each cut may use only a random few of the features, so the trees differ and their noise averages out.</source>
   <extracomment>help/methods</extracomment>
   <translation>Cada corte só pode usar algumas variáveis sorteadas, de modo que as árvores diferem e o ruído delas se cancela na média.</translation>
  </message>
  <message>
   <source>q is a class's share of the box that holds x, averaged over the T trees. More trees make it steadier.</source>
   <extracomment>help/methods</extracomment>
   <translation>q é a proporção da classe na caixa que contém x, em média nas T árvores. Com mais árvores, fica mais estável.</translation>
  </message>
  <message>
   <source>Its apparent ECM is close to 0 and says nothing; trust cross-validation. Where classes overlap it leaves islands round single points, and where a simple model is right, that model does better.</source>
   <extracomment>help/methods</extracomment>
   <translation>O seu ECM aparente fica perto de 0 e nada informa; confie na validação cruzada. Onde as classes se sobrepõem, deixa ilhas em volta de pontos isolados; e, quando um modelo simples está correto, ele se sai melhor.</translation>
  </message>
  <message>
   <source>It is logistic regression on features u that it learns for itself.</source>
   <extracomment>help/methods</extracomment>
   <translation>É uma regressão logística em variáveis u que a própria rede aprende.</translation>
  </message>
  <message>
   <source>Each hidden unit is a soft step across one line. More units allow more bends in the boundary.</source>
   <extracomment>help/methods</extracomment>
   <translation>Cada neurônio oculto é um degrau suave através de uma reta. Mais neurônios permitem mais curvas na fronteira.</translation>
  </message>
  <message>
   <source>Too few units miss the shape, and too many can learn noise. The fit depends on its random start and may stop short of the best one. Far from the data it can be sure without reason.</source>
   <extracomment>help/methods</extracomment>
   <translation>Com poucos neurônios a forma se perde, e com muitos a rede pode aprender o ruído. O ajuste depende do início aleatório e pode parar antes do ótimo. Longe dos dados, ela pode ter certeza sem motivo.</translation>
  </message>
  <message>
   <source>What it assumes</source>
   <extracomment>help/methods</extracomment>
   <translation>O que supõe</translation>
  </message>
  <message>
   <source>Its formula</source>
   <extracomment>help/methods</extracomment>
   <translation>Fórmula</translation>
  </message>
  <message>
   <source>The Bayes rule then takes f as the class's density, and applies your priors and costs.</source>
   <extracomment>help/methods</extracomment>
   <translation>A regra de Bayes toma então f como a densidade da classe e aplica as prioris e os custos que você definiu.</translation>
  </message>
  <message>
   <source>When it fails</source>
   <extracomment>help/methods</extracomment>
   <translation>Quando falha</translation>
  </message>
  <message>
   <source>Each class has a prior p, which says how common it is, and a density f, which says where its items lie. The cost c(j|i) is paid for assigning j to an item that is truly i.</source>
   <extracomment>help/pages</extracomment>
   <translation>Cada classe tem uma probabilidade a priori p (ou só “priori”), que diz quão comum ela é, e uma densidade f, que diz onde ficam os seus itens. Paga-se o custo c(j|i) ao alocar a j um item que na verdade é de i.</translation>
  </message>
  <message>
   <source>Expected cost of misclassification</source>
   <extracomment>help/pages</extracomment>
   <translation>Custo esperado de má classificação</translation>
  </message>
  <message>
   <source>The ECM is what a rule pays for an item on average. With unit costs it is the error rate.</source>
   <extracomment>help/pages</extracomment>
   <translation>O ECM é o que uma regra paga por item, em média. Com custos unitários, é a taxa de erro.</translation>
  </message>
  <message>
   <source>P(j|i) is the chance that the rule assigns j to an item of class i.</source>
   <extracomment>help/pages</extracomment>
   <translation>P(j|i) é a probabilidade de a regra alocar a j um item da classe i.</translation>
  </message>
  <message>
   <source>No rule has a lower ECM than the one that works out the posteriors at x, and assigns the class j with the least expected cost.</source>
   <extracomment>help/pages</extracomment>
   <translation>Nenhuma regra tem ECM menor que a que calcula as probabilidades a posteriori em x e aloca à classe j de menor custo esperado.</translation>
  </message>
  <message>
   <source>With two classes, assign the first where the density ratio reaches a threshold: the prior ratio times the inverse of the slider's cost ratio, which is c(2|1)/c(1|2).</source>
   <extracomment>help/pages</extracomment>
   <translation>Com duas classes, aloque à primeira onde a razão de densidades atingir um limiar: a razão de prioris vezes o inverso da razão de custos do controle deslizante, que é c(2|1)/c(1|2).</translation>
  </message>
  <message>
   <source>For normal classes, taking logarithms turns this into a comparison of squared Mahalanobis distances, with one term each for the costs, the priors and the covariances. The Rule tab fills in the numbers.</source>
   <extracomment>help/pages</extracomment>
   <translation>Para classes normais, tomar logaritmos transforma isso em uma comparação de distâncias de Mahalanobis ao quadrado, com um termo para os custos, um para as prioris e um para as covariâncias. A aba Regra mostra os números.</translation>
  </message>
  <message>
   <source>A method fitted to data does not know the densities. It puts its own evidence in their place, and the same rule decides, so changing a cost or a prior never needs a new fit.</source>
   <extracomment>help/pages</extracomment>
   <translation>Um método ajustado a dados não conhece as densidades. Ele põe a sua própria evidência no lugar delas, e a mesma regra decide; por isso, mudar um custo ou uma priori nunca exige novo ajuste.</translation>
  </message>
  <message>
   <source>The apparent ECM scores a rule on the points that it was fitted to, and so flatters it. Leave-one-out and cross-validation score each point by a fit that did not see it. A test set is kept out of the fit altogether.</source>
   <extracomment>help/pages</extracomment>
   <translation>O ECM aparente avalia a regra nos pontos usados no ajuste e, por isso, é otimista. O leave-one-out e a validação cruzada avaliam cada ponto com um ajuste feito sem ele: é o ECM de validação. Um conjunto de teste fica totalmente fora do ajuste.</translation>
  </message>
  <message>
   <source>Where the populations are known, the true ECM is found by integration. It cannot fall below the Bayes floor, though an estimate can, by chance. A useful rule should beat the best one that ignores x.</source>
   <extracomment>help/pages</extracomment>
   <translation>Quando as populações são conhecidas, o ECM real é obtido por integração. Ele não pode ficar abaixo do risco de Bayes, embora uma estimativa possa, por acaso. Uma regra útil deve superar a melhor regra que ignora x.</translation>
  </message>
  <message>
   <source>Version {version}</source>
   <extracomment>help/pages</extracomment>
   <translation>Versão {version}</translation>
  </message>
  <message>
   <source>A canvas for teaching and learning classification with costs and priors. It works offline.</source>
   <extracomment>help/pages</extracomment>
   <translation>Um quadro para ensinar e aprender classificação com custos e probabilidades a priori. Funciona sem internet.</translation>
  </message>
  <message>
   <source>Libraries and their licences</source>
   <extracomment>help/pages</extracomment>
   <translation>Bibliotecas e suas licenças</translation>
  </message>
  <message>
   <source>Bayes Canvas help</source>
   <extracomment>help/window</extracomment>
   <translation>Ajuda do Bayes Canvas</translation>
  </message>
  <message>
   <source>Topics</source>
   <extracomment>help/window</extracomment>
   <translation>Tópicos</translation>
  </message>
  <message>
   <source>Help page</source>
   <extracomment>help/window</extracomment>
   <translation>Página de ajuda</translation>
  </message>
  <message>
   <source>“{name}” is a file that you opened. Replacing it loses all that it holds now.</source>
   <extracomment>io/file_choosers</extracomment>
   <translation>“{name}” é um arquivo que você abriu. Se você o substituir, todo o conteúdo atual será perdido.</translation>
  </message>
  <message>
   <source>All files</source>
   <extracomment>io/file_choosers</extracomment>
   <translation>Todos os arquivos</translation>
  </message>
  <message>
   <source>&amp;Look in:</source>
   <extracomment>io/file_choosers</extracomment>
   <translation>E&amp;xaminar:</translation>
  </message>
  <message>
   <source>Files of &amp;type:</source>
   <extracomment>io/file_choosers</extracomment>
   <translation>Arquivos do &amp;tipo:</translation>
  </message>
  <message>
   <source>Tables</source>
   <extracomment>io/file_choosers</extracomment>
   <translation>Tabelas</translation>
  </message>
  <message>
   <source>Rows now: {old}. Rows in the new file: {new}.</source>
   <extracomment>io/file_choosers</extracomment>
   <translation>Linhas agora: {old}. Linhas no novo arquivo: {new}.</translation>
  </message>
  <message>
   <source>The new file has no column named: {names}.</source>
   <extracomment>io/file_choosers</extracomment>
   <translation>O novo arquivo não tem coluna chamada: {names}.</translation>
  </message>
  <message>
   <source>Import {name}</source>
   <extracomment>io/import_dialog</extracomment>
   <translation>Importar {name}</translation>
  </message>
  <message>
   <source>Sheet</source>
   <extracomment>io/import_dialog</extracomment>
   <translation>Planilha</translation>
  </message>
  <message>
   <source>Class column</source>
   <extracomment>io/import_dialog</extracomment>
   <translation>Coluna da classe</translation>
  </message>
  <message>
   <source>Automatic</source>
   <extracomment>io/import_dialog</extracomment>
   <translation>Automático</translation>
  </message>
  <message>
   <source>Decimal point</source>
   <extracomment>io/import_dialog</extracomment>
   <translation>Ponto decimal</translation>
  </message>
  <message>
   <source>Decimal comma</source>
   <extracomment>io/import_dialog</extracomment>
   <translation>Vírgula decimal</translation>
  </message>
  <message>
   <source>Decimal mark</source>
   <extracomment>io/import_dialog</extracomment>
   <translation>Separador decimal</translation>
  </message>
  <message>
   <source>Choose…</source>
   <extracomment>io/import_dialog</extracomment>
   <translation>Escolher…</translation>
  </message>
  <message>
   <source>Row names</source>
   <extracomment>io/import_dialog</extracomment>
   <translation>Nomes das linhas</translation>
  </message>
  <message>
   <source>such as -99; 9999</source>
   <extracomment>io/import_dialog</extracomment>
   <translation>como -99; 9999</translation>
  </message>
  <message>
   <source>A cell equal to one of these is missing. Put semicolons between them.</source>
   <extracomment>io/import_dialog</extracomment>
   <translation>Uma célula igual a um destes é um valor ausente. Separe-os com ponto e vírgula.</translation>
  </message>
  <message>
   <source>Missing-value codes</source>
   <extracomment>io/import_dialog</extracomment>
   <translation>Códigos de valor ausente</translation>
  </message>
  <message>
   <source>Keep AA, Aa and aa apart</source>
   <extracomment>io/import_dialog</extracomment>
   <translation>Distinguir AA, Aa e aa</translation>
  </message>
  <message>
   <source>Otherwise labels that differ only in letter case are one.</source>
   <extracomment>io/import_dialog</extracomment>
   <translation>Caso contrário, rótulos que só diferem em maiúsculas e minúsculas contam como um só.</translation>
  </message>
  <message>
   <source>Drop rows with stray words</source>
   <extracomment>io/import_dialog</extracomment>
   <translation>Descartar linhas com texto indevido</translation>
  </message>
  <message>
   <source>Otherwise a word in a numeric column is an error.</source>
   <extracomment>io/import_dialog</extracomment>
   <translation>Caso contrário, texto em uma coluna numérica é um erro.</translation>
  </message>
  <message>
   <source>Row numbers only</source>
   <extracomment>io/import_dialog</extracomment>
   <translation>Só o número</translation>
  </message>
  <message>
   <source>Rows kept: {kept}. Rows dropped: {dropped}. Classes: {classes}. Features: {features}.</source>
   <extracomment>io/import_dialog</extracomment>
   <translation>Linhas mantidas: {kept}. Linhas descartadas: {dropped}. Classes: {classes}. Variáveis: {features}.</translation>
  </message>
  <message>
   <source>Every column but identifiers, copies of the class and notes</source>
   <extracomment>io/import_dialog</extracomment>
   <translation>Todas as colunas, exceto identificadores, cópias da classe e anotações</translation>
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
   <translation>Nenhuma</translation>
  </message>
  <message>
   <source>names the rows</source>
   <extracomment>io/import_dialog</extracomment>
   <translation>dá nome às linhas</translation>
  </message>
  <message>
   <source>Open</source>
   <extracomment>io/scene_files</extracomment>
   <translation>Abrir</translation>
  </message>
  <message>
   <source>Scenes, tables, lessons and figures</source>
   <extracomment>io/scene_files</extracomment>
   <translation>Cenas, tabelas, lições e figuras</translation>
  </message>
  <message>
   <source>A window shows one file at a time. Open the first, “{name}”?</source>
   <extracomment>io/scene_files</extracomment>
   <translation>Uma janela mostra um arquivo por vez. Abrir o primeiro, “{name}”?</translation>
  </message>
  <message>
   <source>Scenes</source>
   <extracomment>io/scene_files</extracomment>
   <translation>Cenas</translation>
  </message>
  <message>
   <source>Save the scene</source>
   <extracomment>io/scene_files</extracomment>
   <translation>Salvar a cena</translation>
  </message>
  <message>
   <source>There are no cells to paste: copy them in a spreadsheet first.</source>
   <extracomment>io/table_opener</extracomment>
   <translation>Não há células para colar: copie-as antes em uma planilha.</translation>
  </message>
  <message>
   <source>Choose the columns</source>
   <extracomment>io/table_opener</extracomment>
   <translation>Escolher as colunas</translation>
  </message>
  <message>
   <source>Test rows from “{table}”: {count}.</source>
   <extracomment>io/table_opener</extracomment>
   <translation>Linhas de teste de “{table}”: {count}.</translation>
  </message>
  <message>
   <source>There is not enough memory for that. Your work is as it was.</source>
   <extracomment>jobs/runner</extracomment>
   <translation>Não há memória suficiente para isso. O seu trabalho está intacto.</translation>
  </message>
  <message>
   <source>Something went wrong ({detail}). Your work is as it was, and can be saved.</source>
   <extracomment>jobs/runner</extracomment>
   <translation>Algo deu errado ({detail}). O seu trabalho está intacto e pode ser salvo.</translation>
  </message>
  <message>
   <source>That did not work</source>
   <extracomment>jobs/tasks</extracomment>
   <translation>Não deu certo</translation>
  </message>
  <message>
   <source>Sample</source>
   <extracomment>lessons/editor</extracomment>
   <translation>Amostra</translation>
  </message>
  <message>
   <source>Steps</source>
   <extracomment>lessons/editor</extracomment>
   <translation>Passos</translation>
  </message>
  <message>
   <source>Add the present scene</source>
   <extracomment>lessons/editor</extracomment>
   <translation>Adicionar a cena atual</translation>
  </message>
  <message>
   <source>Use the present scene for this step</source>
   <extracomment>lessons/editor</extracomment>
   <translation>Usar a cena atual neste passo</translation>
  </message>
  <message>
   <source>Move up</source>
   <extracomment>lessons/editor</extracomment>
   <translation>Mover para cima</translation>
  </message>
  <message>
   <source>Move down</source>
   <extracomment>lessons/editor</extracomment>
   <translation>Mover para baixo</translation>
  </message>
  <message>
   <source>Remove the step</source>
   <extracomment>lessons/editor</extracomment>
   <translation>Remover o passo</translation>
  </message>
  <message>
   <source>New lesson</source>
   <extracomment>lessons/editor</extracomment>
   <translation>Nova lição</translation>
  </message>
  <message>
   <source>Play from this step</source>
   <extracomment>lessons/editor</extracomment>
   <translation>Apresentar a partir deste passo</translation>
  </message>
  <message>
   <source>Question</source>
   <extracomment>lessons/editor</extracomment>
   <translation>Pergunta</translation>
  </message>
  <message>
   <source>To try</source>
   <extracomment>lessons/editor</extracomment>
   <translation>Tarefa</translation>
  </message>
  <message>
   <source>These become live numbers: {names}.</source>
   <extracomment>lessons/editor</extracomment>
   <translation>Estes campos viram números atualizados ao vivo: {names}.</translation>
  </message>
  <message>
   <source>Controls</source>
   <extracomment>lessons/editor</extracomment>
   <translation>Controles</translation>
  </message>
  <message>
   <source>The optimal Bayes classifier</source>
   <extracomment>lessons/gallery</extracomment>
   <translation>O classificador ótimo de Bayes</translation>
  </message>
  <message>
   <source>Classifiers from data</source>
   <extracomment>lessons/gallery</extracomment>
   <translation>Classificadores a partir de dados</translation>
  </message>
  <message>
   <source>The results show once the question is answered.</source>
   <extracomment>lessons/player</extracomment>
   <translation>Os resultados aparecem depois que a pergunta for respondida.</translation>
  </message>
  <message>
   <source>Previous step</source>
   <extracomment>lessons/player</extracomment>
   <translation>Passo anterior</translation>
  </message>
  <message>
   <source>Next step</source>
   <extracomment>lessons/player</extracomment>
   <translation>Próximo passo</translation>
  </message>
  <message>
   <source>Reset this step</source>
   <extracomment>lessons/player</extracomment>
   <translation>Reiniciar este passo</translation>
  </message>
  <message>
   <source>Your answer</source>
   <extracomment>lessons/question_box</extracomment>
   <translation>Sua resposta</translation>
  </message>
  <message>
   <source>Check</source>
   <extracomment>lessons/question_box</extracomment>
   <translation>Verificar</translation>
  </message>
  <message>
   <source>Your answer, within {tolerance}</source>
   <extracomment>lessons/question_box</extracomment>
   <translation>Sua resposta, com tolerância de {tolerance}</translation>
  </message>
  <message>
   <source>Hint</source>
   <extracomment>lessons/question_box</extracomment>
   <translation>Dica</translation>
  </message>
  <message>
   <source>Hint: {hint}</source>
   <extracomment>lessons/question_box</extracomment>
   <translation>Dica: {hint}</translation>
  </message>
  <message>
   <source>Give your answer first.</source>
   <extracomment>lessons/question_box</extracomment>
   <translation>Dê primeiro a sua resposta.</translation>
  </message>
  <message>
   <source>No question</source>
   <extracomment>lessons/question_form</extracomment>
   <translation>Sem pergunta</translation>
  </message>
  <message>
   <source>A number</source>
   <extracomment>lessons/question_form</extracomment>
   <translation>Um número</translation>
  </message>
  <message>
   <source>The probe's class</source>
   <extracomment>lessons/question_form</extracomment>
   <translation>A classe da sonda</translation>
  </message>
  <message>
   <source>A choice</source>
   <extracomment>lessons/question_form</extracomment>
   <translation>Uma alternativa</translation>
  </message>
  <message>
   <source>A goal on the canvas</source>
   <extracomment>lessons/question_form</extracomment>
   <translation>Uma meta no quadro</translation>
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
   <translation>Alternativa correta</translation>
  </message>
  <message>
   <source>Choose a value</source>
   <extracomment>lessons/question_form</extracomment>
   <translation>Escolha um valor</translation>
  </message>
  <message>
   <source>Goal</source>
   <extracomment>lessons/question_form</extracomment>
   <translation>Meta</translation>
  </message>
  <message>
   <source>Under</source>
   <extracomment>lessons/question_form</extracomment>
   <translation>Abaixo de</translation>
  </message>
  <message>
   <source>Over</source>
   <extracomment>lessons/question_form</extracomment>
   <translation>Acima de</translation>
  </message>
  <message>
   <source>Tolerance</source>
   <extracomment>lessons/question_form</extracomment>
   <translation>Tolerância</translation>
  </message>
  <message>
   <source>Such as 0.005, or 1% of the answer.</source>
   <extracomment>lessons/question_form</extracomment>
   <translation>Por exemplo, 0,005, ou 1% da resposta.</translation>
  </message>
  <message>
   <source>Hide the results until it is answered</source>
   <extracomment>lessons/question_form</extracomment>
   <translation>Ocultar os resultados até ser respondida</translation>
  </message>
  <message>
   <source>Choices</source>
   <extracomment>lessons/question_form</extracomment>
   <translation>Alternativas</translation>
  </message>
  <message>
   <source>The scene stays as it is until the question is answered.</source>
   <extracomment>lessons/session</extracomment>
   <translation>A cena fica como está até a pergunta ser respondida.</translation>
  </message>
  <message>
   <source>Start from nothing</source>
   <extracomment>panels/beat_bayes</extracomment>
   <translation>Começar do zero</translation>
  </message>
  <message>
   <source>Everything is assigned to the first class until you paint over it.</source>
   <extracomment>panels/beat_bayes</extracomment>
   <translation>Tudo é alocado à primeira classe até você pintar por cima.</translation>
  </message>
  <message>
   <source>Start from the Bayes regions</source>
   <extracomment>panels/beat_bayes</extracomment>
   <translation>Partir das regiões de Bayes</translation>
  </message>
  <message>
   <source>Change any patch of the best rule, and see what it costs.</source>
   <extracomment>panels/beat_bayes</extracomment>
   <translation>Mude qualquer trecho da melhor regra e veja quanto custa.</translation>
  </message>
  <message>
   <source>Start again</source>
   <extracomment>panels/beat_bayes</extracomment>
   <translation>Recomeçar</translation>
  </message>
  <message>
   <source>Remove all that you have painted.</source>
   <extracomment>panels/beat_bayes</extracomment>
   <translation>Remove tudo o que você pintou.</translation>
  </message>
  <message>
   <source>Stop</source>
   <extracomment>panels/beat_bayes</extracomment>
   <translation>Parar</translation>
  </message>
  <message>
   <source>Give up your own rule.</source>
   <extracomment>panels/beat_bayes</extracomment>
   <translation>Abandona a sua regra.</translation>
  </message>
  <message>
   <source>h(x) = c(1|2)·p₂·f₂(x) − c(2|1)·p₁·f₁(x). The Bayes rule assigns the first class where h ≤ 0, and changing any patch adds the integral of |h| over it to the ECM.</source>
   <extracomment>panels/beat_bayes</extracomment>
   <translation>h(x) = c(1|2)·p₂·f₂(x) − c(2|1)·p₁·f₁(x). A regra de Bayes aloca à primeira classe onde h ≤ 0, e mudar qualquer trecho acrescenta ao ECM a integral de |h| sobre ele.</translation>
  </message>
  <message>
   <source>Drag on the canvas to paint. Keys 1 to 9 pick the class.</source>
   <extracomment>panels/beat_bayes</extracomment>
   <translation>Arraste no quadro para pintar. As teclas 1 a 9 escolhem a classe.</translation>
  </message>
  <message>
   <source>Paint your own regions, and try to get under the Bayes floor.</source>
   <extracomment>panels/beat_bayes</extracomment>
   <translation>Pinte as suas regiões e tente ficar abaixo do risco de Bayes.</translation>
  </message>
  <message>
   <source>Add a class</source>
   <extracomment>panels/classes</extracomment>
   <translation>Adicionar classe</translation>
  </message>
  <message>
   <source>Class name</source>
   <extracomment>panels/classes</extracomment>
   <translation>Nome da classe</translation>
  </message>
  <message>
   <source>Number of points</source>
   <extracomment>panels/classes</extracomment>
   <translation>Número de pontos</translation>
  </message>
  <message>
   <source>Change the colour</source>
   <extracomment>panels/classes</extracomment>
   <translation>Mudar a cor</translation>
  </message>
  <message>
   <source>Remove the class</source>
   <extracomment>panels/classes</extracomment>
   <translation>Remover a classe</translation>
  </message>
  <message>
   <source>Paint {name}</source>
   <extracomment>panels/classes</extracomment>
   <translation>Pintar {name}</translation>
  </message>
  <message>
   <source>Cost ratio: missing {first} ÷ missing {second}</source>
   <extracomment>panels/costs_and_priors</extracomment>
   <translation>Razão de custos: errar {first} ÷ errar {second}</translation>
  </message>
  <message>
   <source>Estimated from the sample</source>
   <extracomment>panels/costs_and_priors</extracomment>
   <translation>Estimadas da amostra</translation>
  </message>
  <message>
   <source>From the data</source>
   <extracomment>panels/costs_and_priors</extracomment>
   <translation>Dos dados</translation>
  </message>
  <message>
   <source>Equal</source>
   <extracomment>panels/costs_and_priors</extracomment>
   <translation>Iguais</translation>
  </message>
  <message>
   <source>Typed</source>
   <extracomment>panels/costs_and_priors</extracomment>
   <translation>Digitadas</translation>
  </message>
  <message>
   <source>At the cursor</source>
   <extracomment>panels/cursor</extracomment>
   <translation>No cursor</translation>
  </message>
  <message>
   <source>Point at the canvas.</source>
   <extracomment>panels/cursor</extracomment>
   <translation>Aponte para o quadro.</translation>
  </message>
  <message>
   <source>Posteriors and expected costs</source>
   <extracomment>panels/cursor</extracomment>
   <translation>Posterioris e custos esperados</translation>
  </message>
  <message>
   <source>The standard error. From a sample, it allows for one more mistake in each class, so a large cost widens it even if no row paid that cost.</source>
   <extracomment>panels/ecm</extracomment>
   <translation>O erro padrão. Numa amostra, ele admite um erro a mais em cada classe; por isso um custo alto o aumenta, mesmo que nenhuma linha tenha pago esse custo.</translation>
  </message>
  <message>
   <source>This view's model leaves the other features out. Choose a view of all the features.</source>
   <extracomment>panels/ecm</extracomment>
   <translation>O modelo desta vista deixa as outras variáveis de fora. Escolha uma vista de todas as variáveis.</translation>
  </message>
  <message>
   <source>The expected cost of misclassification: what the rule costs for each item, on average.</source>
   <extracomment>panels/ecm</extracomment>
   <translation>O custo esperado de má classificação: quanto a regra custa por item, em média.</translation>
  </message>
  <message>
   <source>Expected cost (ECM)</source>
   <extracomment>panels/ecm</extracomment>
   <translation>Custo esperado (ECM)</translation>
  </message>
  <message>
   <source>Confusion</source>
   <extracomment>panels/ecm</extracomment>
   <translation>Confusão</translation>
  </message>
  <message>
   <source>Export the table</source>
   <extracomment>panels/ecm</extracomment>
   <translation>Exportar a tabela</translation>
  </message>
  <message>
   <source>Click to see these rows.</source>
   <extracomment>panels/ecm</extracomment>
   <translation>Clique para ver essas linhas.</translation>
  </message>
  <message>
   <source>Reddest cell: {sentence}</source>
   <extracomment>panels/ecm</extracomment>
   <translation>Célula mais vermelha: {sentence}</translation>
  </message>
  <message>
   <source>Divide each feature by its standard deviation, so that units do not matter.</source>
   <extracomment>panels/method</extracomment>
   <translation>Divide cada variável pelo seu desvio padrão, para que as unidades não importem.</translation>
  </message>
  <message>
   <source>Choose the value with the least left-out ECM under your costs.</source>
   <extracomment>panels/method</extracomment>
   <translation>Escolhe o valor de menor ECM de validação com os seus custos.</translation>
  </message>
  <message>
   <source>Best</source>
   <extracomment>panels/method</extracomment>
   <translation>Melhor</translation>
  </message>
  <message>
   <source>Component</source>
   <extracomment>panels/mixture_editor</extracomment>
   <translation>Componente</translation>
  </message>
  <message>
   <source>Add a component</source>
   <extracomment>panels/mixture_editor</extracomment>
   <translation>Adicionar componente</translation>
  </message>
  <message>
   <source>Remove the component</source>
   <extracomment>panels/mixture_editor</extracomment>
   <translation>Remover o componente</translation>
  </message>
  <message>
   <source>Equal covariances</source>
   <extracomment>panels/mixture_editor</extracomment>
   <translation>Covariâncias iguais</translation>
  </message>
  <message>
   <source>All components of all classes share one covariance.</source>
   <extracomment>panels/mixture_editor</extracomment>
   <translation>Todos os componentes de todas as classes têm a mesma covariância.</translation>
  </message>
  <message>
   <source>Loaded equally either way</source>
   <extracomment>panels/mixture_editor</extracomment>
   <translation>Viciadas por igual</translation>
  </message>
  <message>
   <source>One coin's chance of heads is the other's chance of tails.</source>
   <extracomment>panels/mixture_editor</extracomment>
   <translation>A probabilidade de cara de uma moeda é a probabilidade de coroa da outra.</translation>
  </message>
  <message>
   <source>One component</source>
   <extracomment>panels/mixture_editor</extracomment>
   <translation>Um componente</translation>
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
   <translation>Os pesos de uma classe são divididos pela sua soma.</translation>
  </message>
  <message>
   <source>The fewer, the heavier the tails. The covariance stays as it is.</source>
   <extracomment>panels/mixture_editor</extracomment>
   <translation>Quanto menos graus, mais pesadas as caudas. A covariância não muda.</translation>
  </message>
  <message>
   <source>The σ of the log-normal along the first feature. Below 0, the long tail is on the left.</source>
   <extracomment>panels/mixture_editor</extracomment>
   <translation>O σ da log-normal na primeira variável. Abaixo de 0, a cauda longa fica à esquerda.</translation>
  </message>
  <message>
   <source>Degrees of freedom</source>
   <extracomment>panels/mixture_editor</extracomment>
   <translation>Graus de liberdade</translation>
  </message>
  <message>
   <source>Skew</source>
   <extracomment>panels/mixture_editor</extracomment>
   <translation>Assimetria</translation>
  </message>
  <message>
   <source>Tosses</source>
   <extracomment>panels/mixture_editor</extracomment>
   <translation>Lançamentos</translation>
  </message>
  <message>
   <source>Chance of heads</source>
   <extracomment>panels/mixture_editor</extracomment>
   <translation>Prob. de cara</translation>
  </message>
  <message>
   <source>To reach the other features' entries, put them on the axes.</source>
   <extracomment>panels/mixture_editor</extracomment>
   <translation>Para editar os valores das outras variáveis, coloque-as nos eixos.</translation>
  </message>
  <message>
   <source>Variance</source>
   <extracomment>panels/mixture_editor</extracomment>
   <translation>Variância</translation>
  </message>
  <message>
   <source>Mean of {name}</source>
   <extracomment>panels/mixture_editor</extracomment>
   <translation>Média de {name}</translation>
  </message>
  <message>
   <source>Covariance of {first} and {second}</source>
   <extracomment>panels/mixture_editor</extracomment>
   <translation>Covariância de {first} e {second}</translation>
  </message>
  <message>
   <source>Variance of {name}</source>
   <extracomment>panels/mixture_editor</extracomment>
   <translation>Variância de {name}</translation>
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
   <translation>Assimétrica (log-normal)</translation>
  </message>
  <message>
   <source>New populations</source>
   <extracomment>panels/populations</extracomment>
   <translation>Novas populações</translation>
  </message>
  <message>
   <source>A normal population for each class, to drag and reshape.</source>
   <extracomment>panels/populations</extracomment>
   <translation>Uma população normal para cada classe, para arrastar e moldar.</translation>
  </message>
  <message>
   <source>From the points</source>
   <extracomment>panels/populations</extracomment>
   <translation>A partir dos pontos</translation>
  </message>
  <message>
   <source>Fit normal components to each class, and take them as true.</source>
   <extracomment>panels/populations</extracomment>
   <translation>Ajusta componentes normais a cada classe e os toma como reais.</translation>
  </message>
  <message>
   <source>A loaded coin</source>
   <extracomment>panels/populations</extracomment>
   <translation>Uma moeda viciada</translation>
  </message>
  <message>
   <source>Replace the scene with a coin that is loaded one way or the other. Undo brings it back.</source>
   <extracomment>panels/populations</extracomment>
   <translation>Troca a cena por uma moeda viciada para um lado ou para o outro. Desfazer traz a cena de volta.</translation>
  </message>
  <message>
   <source>Set the true density of each class. You then see the best possible boundary, and can hold any method, or your own regions, against it.</source>
   <extracomment>panels/populations</extracomment>
   <translation>Defina a densidade real de cada classe. Você verá a melhor fronteira possível e poderá comparar com ela qualquer método, ou as suas próprias regiões.</translation>
  </message>
  <message>
   <source>Fitting populations…</source>
   <extracomment>panels/populations</extracomment>
   <translation>Ajustando populações…</translation>
  </message>
  <message>
   <source>Remove the populations</source>
   <extracomment>panels/populations</extracomment>
   <translation>Remover as populações</translation>
  </message>
  <message>
   <source>The number of points in all. The priors choose each one's class.</source>
   <extracomment>panels/populations</extracomment>
   <translation>O número total de pontos. A classe de cada um é sorteada conforme as prioris.</translation>
  </message>
  <message>
   <source>Draw a sample</source>
   <extracomment>panels/populations</extracomment>
   <translation>Sortear amostra</translation>
  </message>
  <message>
   <source>Replace the points with new ones from the populations.</source>
   <extracomment>panels/populations</extracomment>
   <translation>Troca os pontos por outros, sorteados das populações.</translation>
  </message>
  <message>
   <source>Draw again</source>
   <extracomment>panels/populations</extracomment>
   <translation>Sortear de novo</translation>
  </message>
  <message>
   <source>Drawing a sample…</source>
   <extracomment>panels/populations</extracomment>
   <translation>Sorteando uma amostra…</translation>
  </message>
  <message>
   <source>Type the item's values, with spaces between them, to put the probe there.</source>
   <extracomment>panels/probe_box</extracomment>
   <translation>Digite os valores do item, separados por espaços, para pôr a sonda nele.</translation>
  </message>
  <message>
   <source>Type an item</source>
   <extracomment>panels/probe_box</extracomment>
   <translation>Digitar um item</translation>
  </message>
  <message>
   <source>Two features only</source>
   <extracomment>panels/view_bar</extracomment>
   <translation>Só duas variáveis</translation>
  </message>
  <message>
   <source>One feature only</source>
   <extracomment>panels/view_bar</extracomment>
   <translation>Só uma variável</translation>
  </message>
  <message>
   <source>Pairs, two at a time</source>
   <extracomment>panels/view_bar</extracomment>
   <translation>Pares, duas a duas</translation>
  </message>
  <message>
   <source>All features: slice</source>
   <extracomment>panels/view_bar</extracomment>
   <translation>Todas: fatia</translation>
  </message>
  <message>
   <source>All features: Fisher's plane</source>
   <extracomment>panels/view_bar</extracomment>
   <translation>Todas: plano de Fisher</translation>
  </message>
  <message>
   <source>All features: Fisher's axis</source>
   <extracomment>panels/view_bar</extracomment>
   <translation>Todas: eixo de Fisher</translation>
  </message>
  <message>
   <source>All features: principal plane</source>
   <extracomment>panels/view_bar</extracomment>
   <translation>Todas: plano principal</translation>
  </message>
  <message>
   <source>Both features</source>
   <extracomment>panels/view_bar</extracomment>
   <translation>As duas variáveis</translation>
  </message>
  <message>
   <source>Selected features</source>
   <extracomment>panels/view_bar</extracomment>
   <translation>Variáveis selecionadas</translation>
  </message>
  <message>
   <source>What the canvas shows, and which features its model uses.</source>
   <extracomment>panels/view_bar</extracomment>
   <translation>O que o quadro mostra e quais variáveis o modelo usa.</translation>
  </message>
  <message>
   <source>Move the slice: set the values of the features that are not shown.</source>
   <extracomment>panels/view_bar</extracomment>
   <translation>Mova a fatia: defina os valores das variáveis que não aparecem.</translation>
  </message>
  <message>
   <source>Held features…</source>
   <extracomment>panels/view_bar</extracomment>
   <translation>Variáveis fixas…</translation>
  </message>
  <message>
   <source>Use all features</source>
   <extracomment>panels/view_bar</extracomment>
   <translation>Usar todas as variáveis</translation>
  </message>
  <message>
   <source>Show the model on all features, on Fisher's plane</source>
   <extracomment>panels/view_bar</extracomment>
   <translation>Mostrar o modelo com todas as variáveis, no plano de Fisher</translation>
  </message>
  <message>
   <source>Reset to the means</source>
   <extracomment>panels/view_bar</extracomment>
   <translation>Voltar às médias</translation>
  </message>
  <message>
   <source>Hold {feature} at</source>
   <extracomment>panels/view_bar</extracomment>
   <translation>Fixar {feature} em</translation>
  </message>
  <message>
   <source>No safety copy is being kept. {reason}</source>
   <extracomment>state/autosave</extracomment>
   <translation>Nenhuma cópia de segurança está sendo mantida. {reason}</translation>
  </message>
  <message>
   <source>Natural logarithm</source>
   <extracomment>tabs/column_dialogs</extracomment>
   <translation>Logaritmo natural</translation>
  </message>
  <message>
   <source>Square root</source>
   <extracomment>tabs/column_dialogs</extracomment>
   <translation>Raiz quadrada</translation>
  </message>
  <message>
   <source>Original values</source>
   <extracomment>tabs/column_dialogs</extracomment>
   <translation>Valores originais</translation>
  </message>
  <message>
   <source>Test set by a column</source>
   <extracomment>tabs/column_dialogs</extracomment>
   <translation>Conjunto de teste por uma coluna</translation>
  </message>
  <message>
   <source>Comparison</source>
   <extracomment>tabs/column_dialogs</extracomment>
   <translation>Comparação</translation>
  </message>
  <message>
   <source>Test on the rows where</source>
   <extracomment>tabs/column_dialogs</extracomment>
   <translation>Testar nas linhas em que</translation>
  </message>
  <message>
   <source>Training rows: {training}. Test rows: {test}.</source>
   <extracomment>tabs/column_dialogs</extracomment>
   <translation>Linhas de treino: {training}. Linhas de teste: {test}.</translation>
  </message>
  <message>
   <source>Data &gt; Choose the columns… can leave it out.</source>
   <extracomment>tabs/column_dialogs</extracomment>
   <translation>Para tirá-la do modelo, use Dados &gt; Escolher as colunas…</translation>
  </message>
  <message>
   <source>Transform a feature</source>
   <extracomment>tabs/column_dialogs</extracomment>
   <translation>Transformar uma variável</translation>
  </message>
  <message>
   <source>The feature becomes {name}. Give test sets and new items in the original units.</source>
   <extracomment>tabs/column_dialogs</extracomment>
   <translation>A variável passa a ser {name}. Informe conjuntos de teste e novos itens nas unidades originais.</translation>
  </message>
  <message>
   <source>Letters (a), (b), (c)</source>
   <extracomment>tabs/compare</extracomment>
   <translation>Letras (a), (b), (c)</translation>
  </message>
  <message>
   <source>Order by left-out ECM</source>
   <extracomment>tabs/compare</extracomment>
   <translation>Ordenar pelo ECM de validação</translation>
  </message>
  <message>
   <source>Table beside the panels</source>
   <extracomment>tabs/compare</extracomment>
   <translation>Tabela ao lado dos painéis</translation>
  </message>
  <message>
   <source>What differs from one panel to the next.</source>
   <extracomment>tabs/compare</extracomment>
   <translation>O que muda de um painel para o outro.</translation>
  </message>
  <message>
   <source>Several things</source>
   <extracomment>tabs/compare</extracomment>
   <translation>Várias coisas</translation>
  </message>
  <message>
   <source>A panel for each value, in this order. Put spaces or semicolons between them.</source>
   <extracomment>tabs/compare</extracomment>
   <translation>Um painel para cada valor, nesta ordem. Separe-os com espaços ou ponto e vírgula.</translation>
  </message>
  <message>
   <source>Values</source>
   <extracomment>tabs/compare</extracomment>
   <translation>Valores</translation>
  </message>
  <message>
   <source>Panels</source>
   <extracomment>tabs/compare</extracomment>
   <translation>Painéis</translation>
  </message>
  <message>
   <source>Each panel's title, method and settings, and their order.</source>
   <extracomment>tabs/compare</extracomment>
   <translation>O título, o método e os parâmetros de cada painel, e a ordem deles.</translation>
  </message>
  <message>
   <source>Panels…</source>
   <extracomment>tabs/compare</extracomment>
   <translation>Painéis…</translation>
  </message>
  <message>
   <source>Show</source>
   <extracomment>tabs/compare</extracomment>
   <translation>Mostrar</translation>
  </message>
  <message>
   <source>Click a panel to use it.</source>
   <extracomment>tabs/compare</extracomment>
   <translation>Clique em um painel para usá-lo.</translation>
  </message>
  <message>
   <source>Each panel's ECM</source>
   <extracomment>tabs/compare</extracomment>
   <translation>ECM de cada painel</translation>
  </message>
  <message>
   <source>Which cut</source>
   <extracomment>tabs/cut</extracomment>
   <translation>Qual corte</translation>
  </message>
  <message>
   <source>Back to the optimum</source>
   <extracomment>tabs/cut</extracomment>
   <translation>Voltar ao ótimo</translation>
  </message>
  <message>
   <source>Put the cuts where the ECM is least.</source>
   <extracomment>tabs/cut</extracomment>
   <translation>Põe os cortes onde o ECM é mínimo.</translation>
  </message>
  <message>
   <source>Remove your rule</source>
   <extracomment>tabs/cut</extracomment>
   <translation>Remover a sua regra</translation>
  </message>
  <message>
   <source>Show the fitted rule or the Bayes rule again.</source>
   <extracomment>tabs/cut</extracomment>
   <translation>Volta a mostrar a regra ajustada ou a regra de Bayes.</translation>
  </message>
  <message>
   <source>Click or drag to move the cut.</source>
   <extracomment>tabs/cut</extracomment>
   <translation>Clique ou arraste para mover o corte.</translation>
  </message>
  <message>
   <source>Cut {index}, at {value}</source>
   <extracomment>tabs/cut</extracomment>
   <translation>Corte {index}, em {value}</translation>
  </message>
  <message>
   <source>Add a row</source>
   <extracomment>tabs/data</extracomment>
   <translation>Adicionar linha</translation>
  </message>
  <message>
   <source>Copy the selected rows</source>
   <extracomment>tabs/data</extracomment>
   <translation>Copiar as linhas selecionadas</translation>
  </message>
  <message>
   <source>Rename the feature</source>
   <extracomment>tabs/data</extracomment>
   <translation>Renomear a variável</translation>
  </message>
  <message>
   <source>Save the rows shown as CSV…</source>
   <extracomment>tabs/data</extracomment>
   <translation>Salvar as linhas mostradas como CSV…</translation>
  </message>
  <message>
   <source>All rows</source>
   <extracomment>tabs/data</extracomment>
   <translation>Todas as linhas</translation>
  </message>
  <message>
   <source>Test rows</source>
   <extracomment>tabs/data</extracomment>
   <translation>Linhas de teste</translation>
  </message>
  <message>
   <source>Selected rows</source>
   <extracomment>tabs/data</extracomment>
   <translation>Selecionadas</translation>
  </message>
  <message>
   <source>Rows to show</source>
   <extracomment>tabs/data</extracomment>
   <translation>Linhas a mostrar</translation>
  </message>
  <message>
   <source>Filter: a name, or year &gt;= 2005</source>
   <extracomment>tabs/data</extracomment>
   <translation>Filtro: um nome, ou ano &gt;= 2005</translation>
  </message>
  <message>
   <source>Filter</source>
   <extracomment>tabs/data</extracomment>
   <translation>Filtro</translation>
  </message>
  <message>
   <source>Words to look for, or a column, one of = != &lt; &lt;= &gt; &gt;=, and a value.</source>
   <extracomment>tabs/data</extracomment>
   <translation>Palavras a procurar, ou uma coluna, um de = != &lt; &lt;= &gt; &gt;= e um valor.</translation>
  </message>
  <message>
   <source>The estimate that assigns the training rows and gives their posteriors.</source>
   <extracomment>tabs/data</extracomment>
   <translation>A estimativa que aloca as linhas de treino e dá suas probabilidades a posteriori.</translation>
  </message>
  <message>
   <source>Any</source>
   <extracomment>tabs/data</extracomment>
   <translation>Qualquer</translation>
  </message>
  <message>
   <source>Shown: {shown} of {count}</source>
   <extracomment>tabs/data</extracomment>
   <translation>Mostradas: {shown} de {count}</translation>
  </message>
  <message>
   <source>Selected: {count}</source>
   <extracomment>tabs/data</extracomment>
   <translation>Selecionadas: {count}</translation>
  </message>
  <message>
   <source>Save the rows</source>
   <extracomment>tabs/data</extracomment>
   <translation>Salvar as linhas</translation>
  </message>
  <message>
   <source>Classified rows</source>
   <extracomment>tabs/data</extracomment>
   <translation>Linhas classificadas</translation>
  </message>
  <message>
   <source>Name the rows by this column</source>
   <extracomment>tabs/data</extracomment>
   <translation>Nomear as linhas por esta coluna</translation>
  </message>
  <message>
   <source>Test set by this column…</source>
   <extracomment>tabs/data</extracomment>
   <translation>Conjunto de teste por esta coluna…</translation>
  </message>
  <message>
   <source>The row's score on a canonical discriminant function of all the training rows.</source>
   <extracomment>tabs/data_model</extracomment>
   <translation>O escore da linha em uma função discriminante canônica de todas as linhas de treino.</translation>
  </message>
  <message>
   <source>Change a value</source>
   <extracomment>tabs/data_model</extracomment>
   <translation>Alterar um valor</translation>
  </message>
  <message>
   <source>Copy the table, for Word or Excel</source>
   <extracomment>tabs/discriminant</extracomment>
   <translation>Copiar a tabela, para o Word ou o Excel</translation>
  </message>
  <message>
   <source>Fit the model on the selected features alone</source>
   <extracomment>tabs/discriminant</extracomment>
   <translation>Ajustar o modelo só com as variáveis selecionadas</translation>
  </message>
  <message>
   <source>Apply selection</source>
   <extracomment>tabs/discriminant</extracomment>
   <translation>Aplicar a seleção</translation>
  </message>
  <message>
   <source>Draw the arrows on the canvas, where there is more room</source>
   <extracomment>tabs/discriminant</extracomment>
   <translation>Desenhar as setas no quadro, onde há mais espaço</translation>
  </message>
  <message>
   <source>Show on the canvas</source>
   <extracomment>tabs/discriminant</extracomment>
   <translation>Mostrar no quadro</translation>
  </message>
  <message>
   <source>Use logistic regression with no penalty</source>
   <extracomment>tabs/discriminant</extracomment>
   <translation>Usar regressão logística sem penalização</translation>
  </message>
  <message>
   <source>The table is on the clipboard.</source>
   <extracomment>tabs/discriminant</extracomment>
   <translation>A tabela está na área de transferência.</translation>
  </message>
  <message>
   <source>Tabs</source>
   <extracomment>tabs/drawer</extracomment>
   <translation>Abas</translation>
  </message>
  <message>
   <source>Click a tab to open it under the canvas, and again to close it.</source>
   <extracomment>tabs/drawer</extracomment>
   <translation>Clique em uma aba para abri-la sob o quadro, e de novo para fechá-la.</translation>
  </message>
  <message>
   <source>No test set</source>
   <extracomment>tabs/holdout_bar</extracomment>
   <translation>Sem conjunto de teste</translation>
  </message>
  <message>
   <source>Test on a random split</source>
   <extracomment>tabs/holdout_bar</extracomment>
   <translation>Testar com divisão aleatória</translation>
  </message>
  <message>
   <source>Test by a column…</source>
   <extracomment>tabs/holdout_bar</extracomment>
   <translation>Testar por uma coluna…</translation>
  </message>
  <message>
   <source>Test on a file…</source>
   <extracomment>tabs/holdout_bar</extracomment>
   <translation>Testar com um arquivo…</translation>
  </message>
  <message>
   <source>The share of each class that is set aside, as a decimal or a fraction</source>
   <extracomment>tabs/holdout_bar</extracomment>
   <translation>A parte de cada classe que fica reservada, em decimal ou fração</translation>
  </message>
  <message>
   <source>Test share</source>
   <extracomment>tabs/holdout_bar</extracomment>
   <translation>Proporção de teste</translation>
  </message>
  <message>
   <source>New split</source>
   <extracomment>tabs/holdout_bar</extracomment>
   <translation>Nova divisão</translation>
  </message>
  <message>
   <source>Test rows: {count}</source>
   <extracomment>tabs/holdout_bar</extracomment>
   <translation>Linhas de teste: {count}</translation>
  </message>
  <message>
   <source>Seed: {seed}</source>
   <extracomment>tabs/holdout_bar</extracomment>
   <translation>Semente: {seed}</translation>
  </message>
  <message>
   <source>Load a file…</source>
   <extracomment>tabs/items</extracomment>
   <translation>Carregar arquivo…</translation>
  </message>
  <message>
   <source>Send the item to the probe</source>
   <extracomment>tabs/items</extracomment>
   <translation>Enviar o item para a sonda</translation>
  </message>
  <message>
   <source>Remove the selected items</source>
   <extracomment>tabs/items</extracomment>
   <translation>Remover os itens selecionados</translation>
  </message>
  <message>
   <source>Remove all items</source>
   <extracomment>tabs/items</extracomment>
   <translation>Remover todos os itens</translation>
  </message>
  <message>
   <source>Save the answers as CSV…</source>
   <extracomment>tabs/items</extracomment>
   <translation>Salvar as respostas como CSV…</translation>
  </message>
  <message>
   <source>A cost is the expected cost of assigning that class.</source>
   <extracomment>tabs/items</extracomment>
   <translation>Cada custo é o custo esperado de alocar àquela classe.</translation>
  </message>
  <message>
   <source>Type an item, load a file, or click above and paste cells.</source>
   <extracomment>tabs/items</extracomment>
   <translation>Digite um item, carregue um arquivo, ou clique acima e cole células.</translation>
  </message>
  <message>
   <source>Save the answers</source>
   <extracomment>tabs/items</extracomment>
   <translation>Salvar as respostas</translation>
  </message>
  <message>
   <source>Add a copy of this panel</source>
   <extracomment>tabs/panel_editor</extracomment>
   <translation>Adicionar uma cópia deste painel</translation>
  </message>
  <message>
   <source>Remove this panel</source>
   <extracomment>tabs/panel_editor</extracomment>
   <translation>Remover este painel</translation>
  </message>
  <message>
   <source>Columns</source>
   <extracomment>tabs/panel_editor</extracomment>
   <translation>Colunas</translation>
  </message>
  <message>
   <source>As in the scene</source>
   <extracomment>tabs/panel_editor</extracomment>
   <translation>Como na cena</translation>
  </message>
  <message>
   <source>Cost or prior</source>
   <extracomment>tabs/panel_editor</extracomment>
   <translation>Custo ou priori</translation>
  </message>
  <message>
   <source>Its value</source>
   <extracomment>tabs/panel_editor</extracomment>
   <translation>Valor</translation>
  </message>
  <message>
   <source>Drag the point to set the costs.</source>
   <extracomment>tabs/roc</extracomment>
   <translation>Arraste o ponto para definir os custos.</translation>
  </message>
  <message>
   <source>This method ignores costs, so its point stays put.</source>
   <extracomment>tabs/roc</extracomment>
   <translation>Este método ignora os custos, por isso o ponto não se move.</translation>
  </message>
  <message>
   <source>{name} (far)</source>
   <extracomment>tabs/row_models</extracomment>
   <translation>{name} (distante)</translation>
  </message>
  <message>
   <source>(incomplete)</source>
   <extracomment>tabs/row_models</extracomment>
   <translation>(incompleto)</translation>
  </message>
  <message>
   <source>Rename the item</source>
   <extracomment>tabs/row_models</extracomment>
   <translation>Renomear o item</translation>
  </message>
  <message>
   <source>Switch off to measure by Euclidean distance in place of Mahalanobis distance.</source>
   <extracomment>tabs/rule</extracomment>
   <translation>Desligue para medir pela distância euclidiana em vez da distância de Mahalanobis.</translation>
  </message>
  <message>
   <source>Switch off to see the boundary for equal costs.</source>
   <extracomment>tabs/rule</extracomment>
   <translation>Desligue para ver a fronteira com custos iguais.</translation>
  </message>
  <message>
   <source>Switch off to see the boundary for equal priors.</source>
   <extracomment>tabs/rule</extracomment>
   <translation>Desligue para ver a fronteira com prioris iguais.</translation>
  </message>
  <message>
   <source>Switch off to see the boundary without the penalty on the wider class.</source>
   <extracomment>tabs/rule</extracomment>
   <translation>Desligue para ver a fronteira sem a penalização da classe mais dispersa.</translation>
  </message>
  <message>
   <source>Rule to explain</source>
   <extracomment>tabs/rule</extracomment>
   <translation>Regra a explicar</translation>
  </message>
  <message>
   <source>First class of the pair</source>
   <extracomment>tabs/rule</extracomment>
   <translation>Primeira classe do par</translation>
  </message>
  <message>
   <source>Second class of the pair</source>
   <extracomment>tabs/rule</extracomment>
   <translation>Segunda classe do par</translation>
  </message>
  <message>
   <source>Copy as LaTeX</source>
   <extracomment>tabs/rule</extracomment>
   <translation>Copiar como LaTeX</translation>
  </message>
  <message>
   <source>The rule is on the clipboard, as LaTeX.</source>
   <extracomment>tabs/rule</extracomment>
   <translation>A regra está na área de transferência, em LaTeX.</translation>
  </message>
  <message>
   <source>The rule with its numbers</source>
   <extracomment>tabs/rule</extracomment>
   <translation>A regra com os seus números</translation>
  </message>
  <message>
   <source>Place the probe on the canvas to put an item's numbers in.</source>
   <extracomment>tabs/rule</extracomment>
   <translation>Ponha a sonda no quadro para ver a conta com os números de um item.</translation>
  </message>
  <message>
   <source>Add to figure</source>
   <extracomment>tabs/rule</extracomment>
   <translation>Pôr na figura</translation>
  </message>
  <message>
   <source>Draw the boundaries of the resamples on the canvas too.</source>
   <extracomment>tabs/sampling</extracomment>
   <translation>Desenha as fronteiras das reamostras também no quadro.</translation>
  </message>
  <message>
   <source>On the canvas</source>
   <extracomment>tabs/sampling</extracomment>
   <translation>No quadro</translation>
  </message>
  <message>
   <source>Click or drag on the curve to set the value.</source>
   <extracomment>tabs/sampling</extracomment>
   <translation>Clique ou arraste na curva para definir o valor.</translation>
  </message>
  <message>
   <source>Exercise…</source>
   <extracomment>tabs/solution</extracomment>
   <translation>Exercício…</translation>
  </message>
  <message>
   <source>Type the exercise's numbers</source>
   <extracomment>tabs/solution</extracomment>
   <translation>Digitar os números do exercício</translation>
  </message>
  <message>
   <source>Step by step</source>
   <extracomment>tabs/solution</extracomment>
   <translation>Passo a passo</translation>
  </message>
  <message>
   <source>Reveal one step at a time</source>
   <extracomment>tabs/solution</extracomment>
   <translation>Revelar um passo de cada vez</translation>
  </message>
  <message>
   <source>Hide the last step</source>
   <extracomment>tabs/solution</extracomment>
   <translation>Ocultar o último passo</translation>
  </message>
  <message>
   <source>Reveal the next step</source>
   <extracomment>tabs/solution</extracomment>
   <translation>Revelar o próximo passo</translation>
  </message>
  <message>
   <source>The solution as {format}…</source>
   <extracomment>tabs/solution</extracomment>
   <translation>A solução em {format}…</translation>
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
   <translation>Copiar a tabela inteira com precisão total, para uma planilha</translation>
  </message>
  <message>
   <source>Save the changes to “{name}”?</source>
   <extracomment>widgets/message_boxes</extracomment>
   <translation>Salvar as alterações em “{name}”?</translation>
  </message>
  <message>
   <source>Unsaved changes</source>
   <extracomment>widgets/message_boxes</extracomment>
   <translation>Alterações não salvas</translation>
  </message>
  <message>
   <source>Choose another name…</source>
   <extracomment>widgets/message_boxes</extracomment>
   <translation>Escolher outro nome…</translation>
  </message>
  <message>
   <source>Replace</source>
   <extracomment>widgets/message_boxes</extracomment>
   <translation>Substituir</translation>
  </message>
  <message>
   <source>Replace the file?</source>
   <extracomment>widgets/message_boxes</extracomment>
   <translation>Substituir o arquivo?</translation>
  </message>
  <message>
   <source>Progress</source>
   <extracomment>widgets/progress</extracomment>
   <translation>Progresso</translation>
  </message>
  <message>
   <source>Cancel</source>
   <extracomment>widgets/progress</extracomment>
   <translation>Cancelar</translation>
  </message>
  <message>
   <source>A rule is a partition</source>
   <extracomment>lessons/01-partition</extracomment>
   <translation>Uma regra é uma partição</translation>
  </message>
  <message>
   <source>To classify is to divide the space of measurements into one region for each class.</source>
   <extracomment>lessons/01-partition</extracomment>
   <translation>Classificar é dividir o espaço das medidas em regiões, uma para cada classe.</translation>
  </message>
  <message>
   <source>Two populations, one sample</source>
   <extracomment>lessons/01-partition</extracomment>
   <translation>Duas populações, uma amostra</translation>
  </message>
  <message>
   <source>Two kinds of bird differ in wing and tail length. Each population has a mean, marked by a cross, and a spread, shown by its ellipses. In practice we see only a labelled sample, like these {n} simulated birds. The ECM panel scores a rule fitted to the points ({model}).</source>
   <extracomment>lessons/01-partition</extracomment>
   <translation>Duas espécies de ave diferem no comprimento da asa e da cauda. Cada população tem uma média, marcada com uma cruz, e uma dispersão, mostrada pelas elipses. Na prática só vemos uma amostra rotulada, como estas {n} aves simuladas. O painel do ECM avalia uma regra ajustada aos pontos ({model}).</translation>
  </message>
  <message>
   <source>Press Draw again a few times. The birds change, but the populations stay.</source>
   <extracomment>lessons/01-partition</extracomment>
   <translation>Clique em “Sortear de novo” algumas vezes. As aves mudam, mas as populações ficam.</translation>
  </message>
  <message>
   <source>wing (mm)</source>
   <extracomment>lessons/01-partition</extracomment>
   <translation>asa (mm)</translation>
  </message>
  <message>
   <source>tail (mm)</source>
   <extracomment>lessons/01-partition</extracomment>
   <translation>cauda (mm)</translation>
  </message>
  <message>
   <source>sparrow</source>
   <extracomment>lessons/01-partition</extracomment>
   <translation>pardal</translation>
  </message>
  <message>
   <source>finch</source>
   <extracomment>lessons/01-partition</extracomment>
   <translation>canário</translation>
  </message>
  <message>
   <source>A new bird to allocate</source>
   <extracomment>lessons/01-partition</extracomment>
   <translation>Uma nova ave para alocar</translation>
  </message>
  <message>
   <source>The ring, called the probe, is a new bird with no label. One simple rule gives it to the class whose sample mean is nearer. It is {ruler_1} mm from the sparrows' mean and {ruler_2} mm from the finches'. The rule in use ({model}) answers: {probe_class}.</source>
   <extracomment>lessons/01-partition</extracomment>
   <translation>O anel, chamado de sonda, é uma nova ave sem rótulo. Uma regra simples a aloca à classe de média amostral mais próxima. Ela está a {ruler_1} mm da média dos pardais e a {ruler_2} mm da dos canários. A regra em uso ({model}) responde: {probe_class}.</translation>
  </message>
  <message>
   <source>Drag the probe about, and find places where its colour changes.</source>
   <extracomment>lessons/01-partition</extracomment>
   <translation>Arraste a sonda e procure os lugares onde ela muda de cor.</translation>
  </message>
  <message>
   <source>Every answer at once</source>
   <extracomment>lessons/01-partition</extracomment>
   <translation>Todas as respostas de uma vez</translation>
  </message>
  <message>
   <source>Colour each place by the answer that the rule gives there. The plane falls into two regions, R₁ for sparrows and R₂ for finches, with no gap and no overlap. That partition is the rule. Ringed birds lie in the other class's region.</source>
   <extracomment>lessons/01-partition</extracomment>
   <translation>Pinte cada lugar com a resposta que a regra dá ali. O plano se divide em duas regiões, R₁ para pardais e R₂ para canários, sem lacunas nem sobreposição. Essa partição é a regra. As aves circuladas estão na região da outra classe.</translation>
  </message>
  <message>
   <source>Choose another method. The birds are the same, but the partition is not.</source>
   <extracomment>lessons/01-partition</extracomment>
   <translation>Escolha outro método. As aves são as mesmas, mas a partição não.</translation>
  </message>
  <message>
   <source>Any partition is a rule</source>
   <extracomment>lessons/01-partition</extracomment>
   <translation>Toda partição é uma regra</translation>
  </message>
  <message>
   <source>Regions painted by hand are a rule too. This one starts by calling every bird a sparrow, and is now wrong with probability {by_hand_error}. The populations overlap, so even the best partition is wrong with probability {least_error}. The next lessons find it.</source>
   <extracomment>lessons/01-partition</extracomment>
   <translation>Regiões pintadas à mão também são uma regra. Esta começa chamando toda ave de pardal, e agora erra com probabilidade {by_hand_error}. As populações se sobrepõem, por isso até a melhor partição erra com probabilidade {least_error}. As próximas lições vão encontrá-la.</translation>
  </message>
  <message>
   <source>Pick finch and paint its region. How low can you get the error rate?</source>
   <extracomment>lessons/01-partition</extracomment>
   <translation>Escolha canário e pinte a região dele. Até onde você consegue baixar a taxa de erro?</translation>
  </message>
  <message>
   <source>The sparrows' mean is (76, 56) and the finches' is (83, 61). A new bird has a wing of 77 mm and a tail of 63 mm. To which class does the nearest mean assign it?</source>
   <extracomment>lessons/01-partition</extracomment>
   <translation>A média dos pardais é (76; 56) e a dos canários é (83; 61). Uma nova ave tem asa de 77 mm e cauda de 63 mm. A que classe a regra da média mais próxima a aloca?</translation>
  </message>
  <message>
   <source>Use both features: add the squared differences from each mean.</source>
   <extracomment>lessons/01-partition</extracomment>
   <translation>Use as duas variáveis: some os quadrados das diferenças em relação a cada média.</translation>
  </message>
  <message>
   <source>The squared distances are 1 + 49 = 50 to the sparrows and 36 + 4 = 40 to the finches. The wing alone would have misled you.</source>
   <extracomment>lessons/01-partition</extracomment>
   <translation>As distâncias ao quadrado são 1 + 49 = 50 até os pardais e 36 + 4 = 40 até os canários. A asa, sozinha, teria enganado.</translation>
  </message>
  <message>
   <source>Statistical distance</source>
   <extracomment>lessons/02-statistical-distance</extracomment>
   <translation>Distância estatística</translation>
  </message>
  <message>
   <source>A ruler ignores how a class spreads; the Mahalanobis distance counts in standard deviations.</source>
   <extracomment>lessons/02-statistical-distance</extracomment>
   <translation>A régua ignora a dispersão da classe; a distância de Mahalanobis conta em desvios padrão.</translation>
  </message>
  <message>
   <source>Nearer by which measure?</source>
   <extracomment>lessons/02-statistical-distance</extracomment>
   <translation>Mais perto por qual medida?</translation>
  </message>
  <message>
   <source>By ruler, the probe is {ruler_1} from the mean of A and {ruler_2} from that of B. But these simulated classes spread mostly along one slant, where a long step is nothing unusual. The Mahalanobis distance d allows for that: it is {mahalanobis_1} from A and {mahalanobis_2} from B.</source>
   <extracomment>lessons/02-statistical-distance</extracomment>
   <translation>Pela régua, a sonda está a {ruler_1} da média de A e a {ruler_2} da de B. Mas estas classes simuladas se espalham sobretudo em uma direção inclinada, na qual um passo longo nada tem de incomum. A distância de Mahalanobis d leva isso em conta: é {mahalanobis_1} até A e {mahalanobis_2} até B.</translation>
  </message>
  <message>
   <source>Put the probe on A's mean. Step away along the slant, and then across it: d grows much faster across.</source>
   <extracomment>lessons/02-statistical-distance</extracomment>
   <translation>Ponha a sonda na média de A. Afaste-a ao longo da inclinação e depois na transversal: d cresce bem mais rápido na transversal.</translation>
  </message>
  <message>
   <source>The axes are principal components</source>
   <extracomment>lessons/02-statistical-distance</extracomment>
   <translation>Os eixos são componentes principais</translation>
  </message>
  <message>
   <source>Places at the same d form an ellipse:
d² = (x − μ)ᵀΣ⁻¹(x − μ)
Its axes are the principal components: the eigenvectors of Σ. For A, the standard deviations along them are {long_axis} and {short_axis}. Measure along each axis in its own standard deviation, and d is ordinary distance.</source>
   <extracomment>lessons/02-statistical-distance</extracomment>
   <translation>Os lugares de mesmo d formam uma elipse:
d² = (x − μ)ᵀΣ⁻¹(x − μ)
Seus eixos são os componentes principais: os autovetores de Σ. Para A, os desvios padrão ao longo deles são {long_axis} e {short_axis}. Medindo cada eixo no seu próprio desvio padrão, d vira a distância comum.</translation>
  </message>
  <message>
   <source>The squares mark the ends of the axes. Drag one to turn and stretch A's ellipse. When it is a circle, d is just a rescaled ruler.</source>
   <extracomment>lessons/02-statistical-distance</extracomment>
   <translation>Os quadrados marcam as pontas dos eixos. Arraste um para girar e esticar a elipse de A. Quando ela é um círculo, d é só a régua em outra escala.</translation>
  </message>
  <message>
   <source>The ruler's partition</source>
   <extracomment>lessons/02-statistical-distance</extracomment>
   <translation>A partição da régua</translation>
  </message>
  <message>
   <source>Assigning each item to the nearest mean cuts straight across the gap between the means, whatever the shape of the classes. It slices off the end of each cloud. The rule shown ({model}) is wrong with probability {true_error}.</source>
   <extracomment>lessons/02-statistical-distance</extracomment>
   <translation>Alocar cada item à média mais próxima faz um corte reto no meio do vão entre as médias, seja qual for a forma das classes. Ele corta fora a ponta de cada nuvem. A regra exibida ({model}) erra com probabilidade {true_error}.</translation>
  </message>
  <message>
   <source>Choose the least Mahalanobis distance as the method, and watch the ringed mistakes.</source>
   <extracomment>lessons/02-statistical-distance</extracomment>
   <translation>Escolha o método da menor distância de Mahalanobis e observe os erros circulados.</translation>
  </message>
  <message>
   <source>The statistical partition</source>
   <extracomment>lessons/02-statistical-distance</extracomment>
   <translation>A partição estatística</translation>
  </message>
  <message>
   <source>Assigning each item to the class with the least d lays the boundary along the clouds. Each class's mean and covariance are estimated from the sample. The rule shown ({model}) is wrong with probability {true_error}, where the best possible is {least_error}.</source>
   <extracomment>lessons/02-statistical-distance</extracomment>
   <translation>Alocar cada item à classe de menor d alinha a fronteira com as nuvens. A média e a covariância de cada classe são estimadas da amostra. A regra exibida ({model}) erra com probabilidade {true_error}, e a menor possível é {least_error}.</translation>
  </message>
  <message>
   <source>Draw again with a sample size of 20. Poorly estimated ellipses give a poorer boundary.</source>
   <extracomment>lessons/02-statistical-distance</extracomment>
   <translation>Sorteie de novo com uma amostra de tamanho 20. Elipses mal estimadas dão uma fronteira pior.</translation>
  </message>
  <message>
   <source>Class A has mean (0, 0), both variances 2 and covariance 1. What is the squared Mahalanobis distance d² from its mean to the probe at (2, −1)?</source>
   <extracomment>lessons/02-statistical-distance</extracomment>
   <translation>A classe A tem média (0; 0), ambas as variâncias iguais a 2 e covariância 1. Qual é a distância de Mahalanobis ao quadrado, d², da sua média até a sonda em (2; −1)?</translation>
  </message>
  <message>
   <source>Σ⁻¹ has 2/3 on its diagonal and −1/3 off it.</source>
   <extracomment>lessons/02-statistical-distance</extracomment>
   <translation>Σ⁻¹ tem 2/3 na diagonal e −1/3 fora dela.</translation>
  </message>
  <message>
   <source>d² = (2·4 + 2·2 + 2·1)/3 = 14/3. The step goes across the slant, so the covariance makes it longer.</source>
   <extracomment>lessons/02-statistical-distance</extracomment>
   <translation>d² = (2·4 + 2·2 + 2·1)/3 = 14/3. O deslocamento cruza a inclinação da nuvem, e por isso a covariância o alonga.</translation>
  </message>
  <message>
   <source>Distance or density?</source>
   <extracomment>lessons/03-distance-or-density</extracomment>
   <translation>Distância ou densidade?</translation>
  </message>
  <message>
   <source>Comparing densities is comparing distances only when the classes are normal.</source>
   <extracomment>lessons/03-distance-or-density</extracomment>
   <translation>Comparar densidades só equivale a comparar distâncias quando as classes são normais.</translation>
  </message>
  <message>
   <source>Normal classes: a constant apart</source>
   <extracomment>lessons/03-distance-or-density</extracomment>
   <translation>Classes normais: só uma constante a mais</translation>
  </message>
  <message>
   <source>A better question than “which is nearer?” is “which density is higher here?”. For normal classes the two are close kin: f₁ ≥ f₂ just where
d₁² ≤ d₂² + log(|Σ₂|/|Σ₁|)
For these simulated classes the constant is {covariance_term}. The dash-dotted boundary leaves it out.</source>
   <extracomment>lessons/03-distance-or-density</extracomment>
   <translation>Melhor do que “qual está mais perto?” é perguntar “qual densidade é maior aqui?”. Em classes normais, as duas perguntas são quase a mesma: f₁ ≥ f₂ exatamente onde
d₁² ≤ d₂² + log(|Σ₂|/|Σ₁|)
Nestas classes simuladas, a constante é {covariance_term}. A fronteira em traço e ponto a omite.</translation>
  </message>
  <message>
   <source>Drag B's squares until its ellipse is about as large as A's. The constant nears 0, and the two boundaries meet.</source>
   <extracomment>lessons/03-distance-or-density</extracomment>
   <translation>Arraste os quadrados de B até a elipse ficar mais ou menos do tamanho da de A. A constante se aproxima de 0, e as duas fronteiras se encontram.</translation>
  </message>
  <message>
   <source>Skewed classes</source>
   <extracomment>lessons/03-distance-or-density</extracomment>
   <translation>Classes assimétricas</translation>
  </message>
  <message>
   <source>A distance knows only a mean and a spread, so it cannot see that these densities rise steeply on the left and trail off to the right. The solid cut ({model}) has an expected cost of misclassification, or ECM, of {true}. The dashed cut, where the densities cross, costs {bayes}.</source>
   <extracomment>lessons/03-distance-or-density</extracomment>
   <translation>Uma distância só conhece média e dispersão, por isso não vê que estas densidades sobem abruptamente à esquerda e têm cauda longa à direita. O corte contínuo ({model}) tem custo esperado de má classificação, ou ECM, de {true}. O tracejado, onde as densidades se cruzam, custa {bayes}.</translation>
  </message>
  <message>
   <source>Choose QDA, which adds the constant to the distances. It still costs much more than the dashed cut.</source>
   <extracomment>lessons/03-distance-or-density</extracomment>
   <translation>Escolha a QDA, que soma a constante às distâncias. Ela ainda custa bem mais que o corte tracejado.</translation>
  </message>
  <message>
   <source>A class with two humps</source>
   <extracomment>lessons/03-distance-or-density</extracomment>
   <translation>Uma classe com dois picos</translation>
  </message>
  <message>
   <source>A has two humps, and its mean falls in the gap between them, where B lives. Distance from that mean says little about where A's items are. The solid boundary ({model}) costs {true}; the dashed one, from the density ratio, costs {bayes}.</source>
   <extracomment>lessons/03-distance-or-density</extracomment>
   <translation>A classe A tem dois picos, e a sua média cai no vale entre eles, onde está B. A distância a essa média diz pouco sobre onde ficam os itens de A. A fronteira contínua ({model}) custa {true}; a tracejada, da razão de densidades, custa {bayes}.</translation>
  </message>
  <message>
   <source>Try QDA, and then the kernel density estimate, which can follow both humps.</source>
   <extracomment>lessons/03-distance-or-density</extracomment>
   <translation>Experimente a QDA e depois o estimador de densidade por núcleo, que acompanha os dois picos.</translation>
  </message>
  <message>
   <source>Two normal classes have equal costs and priors, with Σ₁ = I for A and Σ₂ = 9I for B. At the probe, d² is 4 from A and 1 from B. Which class does the best rule assign?</source>
   <extracomment>lessons/03-distance-or-density</extracomment>
   <translation>Duas classes normais têm custos e prioris iguais, com Σ₁ = I para A e Σ₂ = 9I para B. Na sonda, d² é 4 em relação a A e 1 em relação a B. A que classe a melhor regra a aloca?</translation>
  </message>
  <message>
   <source>Compare d₁² with d₂² + log(|Σ₂|/|Σ₁|). There are two features.</source>
   <extracomment>lessons/03-distance-or-density</extracomment>
   <translation>Compare d₁² com d₂² + log(|Σ₂|/|Σ₁|). Há duas variáveis.</translation>
  </message>
  <message>
   <source>|Σ₂| = 81, and 4 is less than 1 + log 81 ≈ 5.39. B is nearer, but its density is spread so thinly that A's is higher.</source>
   <extracomment>lessons/03-distance-or-density</extracomment>
   <translation>|Σ₂| = 81, e 4 é menor que 1 + log 81 ≈ 5,39. B está mais perto, mas sua densidade é tão espalhada que a de A é maior.</translation>
  </message>
  <message>
   <source>Two kinds of error</source>
   <extracomment>lessons/04-two-errors</extracomment>
   <translation>Dois tipos de erro</translation>
  </message>
  <message>
   <source>Moving a cut trades one kind of mistake for the other.</source>
   <extracomment>lessons/04-two-errors</extracomment>
   <translation>Mover um corte troca um tipo de erro pelo outro.</translation>
  </message>
  <message>
   <source>Two shaded areas</source>
   <extracomment>lessons/04-two-errors</extracomment>
   <translation>Duas áreas sombreadas</translation>
  </message>
  <message>
   <source>A simulated factory rejects every part that vibrates more than the cut. A sound part (class 1) is rejected with probability P(2|1) = {missed_1}. A faulty one (class 2) is passed with probability P(1|2) = {missed_2}. Each error is an area under its own class's density.</source>
   <extracomment>lessons/04-two-errors</extracomment>
   <translation>Uma fábrica simulada rejeita toda peça que vibra acima do corte. Uma peça boa (classe 1) é rejeitada com probabilidade P(2|1) = {missed_1}. Uma defeituosa (classe 2) é aprovada com probabilidade P(1|2) = {missed_2}. Cada erro é uma área sob a densidade da própria classe.</translation>
  </message>
  <message>
   <source>Drag the cut by its diamond. One area shrinks only as the other grows.</source>
   <extracomment>lessons/04-two-errors</extracomment>
   <translation>Arraste o corte pelo losango. Uma área só diminui se a outra crescer.</translation>
  </message>
  <message>
   <source>vibration</source>
   <extracomment>lessons/04-two-errors</extracomment>
   <translation>vibração</translation>
  </message>
  <message>
   <source>sound</source>
   <extracomment>lessons/04-two-errors</extracomment>
   <translation>boa</translation>
  </message>
  <message>
   <source>faulty</source>
   <extracomment>lessons/04-two-errors</extracomment>
   <translation>defeituosa</translation>
  </message>
  <message>
   <source>The price of caution</source>
   <extracomment>lessons/04-two-errors</extracomment>
   <translation>O preço da cautela</translation>
  </message>
  <message>
   <source>Either error can be made as small as you like, at the other's expense. With this cut, a faulty part is passed with probability {missed_2}, and a sound one is rejected with probability {missed_1}. No move of the cut reduces both: that takes classes that overlap less.</source>
   <extracomment>lessons/04-two-errors</extracomment>
   <translation>Qualquer um dos erros pode ficar tão pequeno quanto se queira, à custa do outro. Com este corte, uma peça defeituosa é aprovada com probabilidade {missed_2}, e uma boa é rejeitada com probabilidade {missed_1}. Mover o corte nunca reduz os dois: isso exige classes menos sobrepostas.</translation>
  </message>
  <message>
   <source>Drag the cross of the faulty class to the right, then find a cut that makes both areas small.</source>
   <extracomment>lessons/04-two-errors</extracomment>
   <translation>Arraste a cruz da classe defeituosa para a direita e ache um corte que deixe as duas áreas pequenas.</translation>
  </message>
  <message>
   <source>One number for both</source>
   <extracomment>lessons/04-two-errors</extracomment>
   <translation>Um só número para os dois</translation>
  </message>
  <message>
   <source>Weigh each error by its class's prior p and by its cost c, and add:
c(2|1)·p₁·P(2|1) + c(1|2)·p₂·P(1|2)
This expected cost of misclassification, the ECM, is now {by_hand}. The least that any cut can cost is {bayes}. With equal costs and priors, that best cut is where the densities cross.</source>
   <extracomment>lessons/04-two-errors</extracomment>
   <translation>Pondere cada erro pela probabilidade a priori p da sua classe e pelo seu custo c, e some:
c(2|1)·p₁·P(2|1) + c(1|2)·p₂·P(1|2)
Este custo esperado de má classificação, o ECM, agora é {by_hand}. O mínimo que um corte pode custar é {bayes}. Com custos e prioris iguais, esse corte ótimo fica onde as densidades se cruzam.</translation>
  </message>
  <message>
   <source>Drag the cut in the lower plot to the bottom of the ECM curve, and see where it lands above.</source>
   <extracomment>lessons/04-two-errors</extracomment>
   <translation>No gráfico de baixo, arraste o corte até o mínimo da curva do ECM e veja onde ele cai no de cima.</translation>
  </message>
  <message>
   <source>Sound parts vibrate with mean 4 and faulty ones with mean 6, both normally with standard deviation 1. Parts over 5.5 are rejected. What is the probability that a faulty part is passed?</source>
   <extracomment>lessons/04-two-errors</extracomment>
   <translation>A vibração das peças boas tem média 4 e a das defeituosas, média 6, ambas normais com desvio padrão 1. As peças acima de 5,5 são rejeitadas. Qual é a probabilidade de uma peça defeituosa ser aprovada?</translation>
  </message>
  <message>
   <source>It is the area under the faulty parts' density to the left of the cut. Standardise the cut with their mean.</source>
   <extracomment>lessons/04-two-errors</extracomment>
   <translation>É a área sob a densidade das peças defeituosas, à esquerda do corte. Padronize o corte com a média delas.</translation>
  </message>
  <message>
   <source>P(1|2) = Φ((5.5 − 6)/1) = Φ(−0.5). No prior enters, since the part is known to be faulty.</source>
   <extracomment>lessons/04-two-errors</extracomment>
   <translation>P(1|2) = Φ((5,5 − 6)/1) = Φ(−0,5). Nenhuma priori entra, pois já se sabe que a peça é defeituosa.</translation>
  </message>
  <message>
   <source>Unequal costs</source>
   <extracomment>lessons/05-unequal-costs</extracomment>
   <translation>Custos desiguais</translation>
  </message>
  <message>
   <source>The boundary backs away from the dear mistake: more errors, at a lower cost.</source>
   <extracomment>lessons/05-unequal-costs</extracomment>
   <translation>A fronteira foge do erro caro: mais erros, a um custo menor.</translation>
  </message>
  <message>
   <source>Credit risk</source>
   <extracomment>lessons/05-unequal-costs</extracomment>
   <translation>Risco de crédito</translation>
  </message>
  <message>
   <source>A simulated bank loses far more by lending to someone who defaults than by refusing someone who repays. The dotted boundary treats the two mistakes alike. The dashed one heeds the costs: it enlarges the region of the class that is dearer to miss.</source>
   <extracomment>lessons/05-unequal-costs</extracomment>
   <translation>Um banco simulado perde muito mais ao emprestar a um mau pagador do que ao recusar um bom pagador. A fronteira pontilhada trata os dois erros por igual. A tracejada considera os custos: ela amplia a região da classe que custa mais caro errar.</translation>
  </message>
  <message>
   <source>Slide the cost ratio down to 1 and up to 100. The classes stay still; only the boundary moves.</source>
   <extracomment>lessons/05-unequal-costs</extracomment>
   <translation>Deslize a razão de custos até 1 e depois até 100. As classes ficam paradas; só a fronteira se move.</translation>
  </message>
  <message>
   <source>debt (% of income)</source>
   <extracomment>lessons/05-unequal-costs</extracomment>
   <translation>dívida (% da renda)</translation>
  </message>
  <message>
   <source>savings (% of income)</source>
   <extracomment>lessons/05-unequal-costs</extracomment>
   <translation>poupança (% da renda)</translation>
  </message>
  <message>
   <source>defaulter</source>
   <extracomment>lessons/05-unequal-costs</extracomment>
   <translation>mau pagador</translation>
  </message>
  <message>
   <source>good payer</source>
   <extracomment>lessons/05-unequal-costs</extracomment>
   <translation>bom pagador</translation>
  </message>
  <message>
   <source>More errors, less cost</source>
   <extracomment>lessons/05-unequal-costs</extracomment>
   <translation>Mais erros, menos custo</translation>
  </message>
  <message>
   <source>The old, dotted boundary follows the pale band where both classes are equally likely. It is wrong with probability {old_boundary_error}, and the new one with probability {bayes_error}. Yet at the present prices the old one has an ECM of {old_boundary}, and the new one of {bayes}. Many cheap mistakes replace a few dear ones.</source>
   <extracomment>lessons/05-unequal-costs</extracomment>
   <translation>A fronteira antiga, pontilhada, segue a faixa clara onde as duas classes são igualmente prováveis. Ela erra com probabilidade {old_boundary_error}, e a nova, com probabilidade {bayes_error}. Mas, aos custos atuais, a antiga tem ECM de {old_boundary}, e a nova, de {bayes}. Muitos erros baratos substituem uns poucos caros.</translation>
  </message>
  <message>
   <source>Raise the ratio to 20. The error rate climbs, and so does the saving over the old boundary.</source>
   <extracomment>lessons/05-unequal-costs</extracomment>
   <translation>Aumente a razão para 20. A taxa de erro sobe, e também a economia em relação à fronteira antiga.</translation>
  </message>
  <message>
   <source>Head-injury triage</source>
   <extracomment>lessons/05-unequal-costs</extracomment>
   <translation>Triagem de trauma craniano</translation>
  </message>
  <message>
   <source>A simulated score decides who gets a brain scan. A missed bleed is far worse than a needless scan, so the cut moves deep into the harmless cases. A bleed is missed with probability {missed_1}, and a harmless case is scanned with probability {missed_2}. The ECM is {bayes}, against {old_boundary} at the dotted cut.</source>
   <extracomment>lessons/05-unequal-costs</extracomment>
   <translation>Um escore simulado decide quem faz tomografia. Não detectar uma hemorragia é muito pior que um exame desnecessário, por isso o corte avança bastante sobre os casos leves. Uma hemorragia escapa com probabilidade {missed_1}, e um caso leve é examinado com probabilidade {missed_2}. O ECM é {bayes}, contra {old_boundary} no corte pontilhado.</translation>
  </message>
  <message>
   <source>Slide the cost ratio to 100. What share of the harmless cases is now scanned?</source>
   <extracomment>lessons/05-unequal-costs</extracomment>
   <translation>Deslize a razão de custos até 100. Que proporção dos casos leves passa a ser examinada?</translation>
  </message>
  <message>
   <source>risk score</source>
   <extracomment>lessons/05-unequal-costs</extracomment>
   <translation>escore de risco</translation>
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
   <translation>Mais provável não é mais barato</translation>
  </message>
  <message>
   <source>The probe is one patient, who has a bleed with probability {posterior_1}. The expected cost is {probe_cost_2} for sending the patient home, and {probe_cost_1} for a scan. The cheaper action wins, even when the other class is likelier. The rule assigns: {probe_class}.</source>
   <extracomment>lessons/05-unequal-costs</extracomment>
   <translation>A sonda é um paciente, que tem hemorragia com probabilidade {posterior_1}. O custo esperado é {probe_cost_2} se ele for para casa e {probe_cost_1} se fizer o exame. Vence a ação mais barata, mesmo que a outra classe seja mais provável. A regra aloca a: {probe_class}.</translation>
  </message>
  <message>
   <source>Drag the probe onto the cut. There the two expected costs are equal.</source>
   <extracomment>lessons/05-unequal-costs</extracomment>
   <translation>Arraste a sonda até o corte. Ali os dois custos esperados são iguais.</translation>
  </message>
  <message>
   <source>A bleed (class 1) has the prior 0.2. Missing one costs 10, and a needless scan costs 1. The best rule scans where f₁/f₂ is at least a threshold. What is that threshold?</source>
   <extracomment>lessons/05-unequal-costs</extracomment>
   <translation>Uma hemorragia (classe 1) tem priori 0,2. Deixar de detectá-la custa 10, e um exame desnecessário custa 1. A melhor regra pede o exame onde f₁/f₂ é maior ou igual a um limiar. Qual é esse limiar?</translation>
  </message>
  <message>
   <source>Scan where c(2|1)·p₁·f₁ ≥ c(1|2)·p₂·f₂, and solve for f₁/f₂.</source>
   <extracomment>lessons/05-unequal-costs</extracomment>
   <translation>Peça o exame onde c(2|1)·p₁·f₁ ≥ c(1|2)·p₂·f₂, e isole f₁/f₂.</translation>
  </message>
  <message>
   <source>The threshold is (1/10)·(0.8/0.2). It is under 1, so even some scores that are more typical of harmless cases get a scan.</source>
   <extracomment>lessons/05-unequal-costs</extracomment>
   <translation>O limiar é (1/10)·(0,8/0,2). Como é menor que 1, até alguns escores mais típicos de casos leves levam ao exame.</translation>
  </message>
  <message>
   <source>A rare class</source>
   <extracomment>lessons/06-rare-class</extracomment>
   <translation>Uma classe rara</translation>
  </message>
  <message>
   <source>The priors push the boundary towards the rare class, and a low error rate can mislead.</source>
   <extracomment>lessons/06-rare-class</extracomment>
   <translation>As prioris empurram a fronteira em direção à classe rara, e uma taxa de erro baixa pode enganar.</translation>
  </message>
  <message>
   <source>One in a hundred</source>
   <extracomment>lessons/06-rare-class</extracomment>
   <translation>Um em cem</translation>
  </message>
  <message>
   <source>The prior is a class's share of the population, before anything is measured. Here the priors are {prior_1} and {prior_2}. When one class is rare, strays of the common class outnumber it well past halfway, so the dashed best boundary is not in the middle. The ECM panel scores the solid one ({model}), fitted to these {n} simulated items.</source>
   <extracomment>lessons/06-rare-class</extracomment>
   <translation>A probabilidade a priori é a proporção da classe na população, antes de qualquer medida. Aqui as prioris são {prior_1} e {prior_2}. Quando uma classe é rara, os pontos extremos da comum a superam até bem depois do meio do caminho, por isso a melhor fronteira, tracejada, não fica no meio. O painel do ECM avalia a contínua ({model}), ajustada a estes {n} itens simulados.</translation>
  </message>
  <message>
   <source>Press Draw again, and count each class halfway between the two crosses.</source>
   <extracomment>lessons/06-rare-class</extracomment>
   <translation>Clique em “Sortear de novo” e conte os pontos de cada classe a meio caminho entre as duas cruzes.</translation>
  </message>
  <message>
   <source>common</source>
   <extracomment>lessons/06-rare-class</extracomment>
   <translation>comum</translation>
  </message>
  <message>
   <source>rare</source>
   <extracomment>lessons/06-rare-class</extracomment>
   <translation>rara</translation>
  </message>
  <message>
   <source>The point midway</source>
   <extracomment>lessons/06-rare-class</extracomment>
   <translation>O ponto médio</translation>
  </message>
  <message>
   <source>Midway between the means the two densities are equal, so the measurements favour neither class and the priors decide. At the probe, f₁/f₂ is {probe_ratio} and the posterior probability of the common class is {posterior_1}. The rule assigns: {probe_class}.</source>
   <extracomment>lessons/06-rare-class</extracomment>
   <translation>A meio caminho entre as médias, as duas densidades são iguais: as medidas não favorecem nenhuma classe, e as prioris decidem. Na sonda, f₁/f₂ é {probe_ratio}, e a probabilidade a posteriori da classe comum é {posterior_1}. A regra aloca a: {probe_class}.</translation>
  </message>
  <message>
   <source>Drag the probe onto the mean of the rare class. Even there the common class wins. Then make the priors equal.</source>
   <extracomment>lessons/06-rare-class</extracomment>
   <translation>Arraste a sonda até a média da classe rara. Até ali a classe comum vence. Depois, iguale as prioris.</translation>
  </message>
  <message>
   <source>A low error rate can mislead</source>
   <extracomment>lessons/06-rare-class</extracomment>
   <translation>Uma taxa de erro baixa pode enganar</translation>
  </message>
  <message>
   <source>When each mistake costs 1, the ECM is the error rate. The best rule's ECM is {bayes}, but always naming the one cheapest class, without measuring anything, gives {ignoring_x}. A small figure can hide a large failure: the best rule misses a rare item with probability {missed_2}.</source>
   <extracomment>lessons/06-rare-class</extracomment>
   <translation>Quando cada erro custa 1, o ECM é a taxa de erro. O ECM da melhor regra é {bayes}, mas indicar sempre a classe que sai mais barata, sem medir nada, dá {ignoring_x}. Um número pequeno pode esconder uma falha grande: a melhor regra deixa passar um item raro com probabilidade {missed_2}.</translation>
  </message>
  <message>
   <source>Raise the prior of the rare class to 0.2. The error rate goes up, though far fewer of its items are missed.</source>
   <extracomment>lessons/06-rare-class</extracomment>
   <translation>Aumente a priori da classe rara para 0,2. A taxa de erro sobe, embora uma fração bem menor dessa classe escape.</translation>
  </message>
  <message>
   <source>The rare class has the prior 0.01. At the probe its density is 20 times that of the common class. What is the posterior probability of the rare class?</source>
   <extracomment>lessons/06-rare-class</extracomment>
   <translation>A classe rara tem priori 0,01. Na sonda, sua densidade é 20 vezes a da classe comum. Qual é a probabilidade a posteriori da classe rara?</translation>
  </message>
  <message>
   <source>Multiply each density by its prior, and divide the rare class's product by the sum of both.</source>
   <extracomment>lessons/06-rare-class</extracomment>
   <translation>Multiplique cada densidade pela sua priori, e divida o produto da classe rara pela soma dos dois.</translation>
  </message>
  <message>
   <source>It is 0.01·20/(0.01·20 + 0.99·1). Even such strong evidence leaves the common class far likelier.</source>
   <extracomment>lessons/06-rare-class</extracomment>
   <translation>É 0,01·20/(0,01·20 + 0,99·1). Mesmo com evidência tão forte, a classe comum continua muito mais provável.</translation>
  </message>
  <message>
   <source>Costs and priors together</source>
   <extracomment>lessons/07-costs-and-priors</extracomment>
   <translation>Custos e prioris juntos</translation>
  </message>
  <message>
   <source>Costs and priors enter the best rule through a single threshold on the density ratio.</source>
   <extracomment>lessons/07-costs-and-priors</extracomment>
   <translation>Custos e prioris entram na melhor regra por um único limiar para a razão de densidades.</translation>
  </message>
  <message>
   <source>Rare, but dear to miss</source>
   <extracomment>lessons/07-costs-and-priors</extracomment>
   <translation>Rara, mas cara se escapar</translation>
  </message>
  <message>
   <source>Among simulated card payments, fraud has the prior p₁ = {prior_1}, and missing it costs {cost_ratio} times as much as a false alarm. Each curve is a density times its prior and the cost of missing it. The best rule takes the higher curve, so it cuts where they cross.</source>
   <extracomment>lessons/07-costs-and-priors</extracomment>
   <translation>Entre pagamentos simulados com cartão, a fraude tem priori p₁ = {prior_1}, e deixá-la passar custa {cost_ratio} vezes o que custa um alarme falso. Cada curva é a densidade de uma classe vezes a sua priori e o custo de errá-la. A melhor regra fica com a curva mais alta, por isso corta onde elas se cruzam.</translation>
  </message>
  <message>
   <source>Slide the cost ratio to 1, and the fraud curve all but vanishes. Then raise its prior to bring it back.</source>
   <extracomment>lessons/07-costs-and-priors</extracomment>
   <translation>Deslize a razão de custos até 1, e a curva da fraude quase some. Depois aumente a priori dela para trazê-la de volta.</translation>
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
   <translation>Um só limiar</translation>
  </message>
  <message>
   <source>Divide both curves by the weight of the first, and the rule compares f₁ with {threshold}·f₂. That threshold is the inverse of the cost ratio, c(1|2)/c(2|1) = {cost_factor}, times p₂/p₁ = {prior_factor}. At the probe, f₁/f₂ is {probe_ratio}, so the rule assigns: {probe_class}.</source>
   <extracomment>lessons/07-costs-and-priors</extracomment>
   <translation>Divida as duas curvas pelo peso da primeira, e a regra compara f₁ com {threshold}·f₂. Esse limiar é o inverso da razão de custos, c(1|2)/c(2|1) = {cost_factor}, vezes p₂/p₁ = {prior_factor}. Na sonda, f₁/f₂ é {probe_ratio}, logo a regra aloca a: {probe_class}.</translation>
  </message>
  <message>
   <source>Drag the probe to the right until the density ratio passes the threshold.</source>
   <extracomment>lessons/07-costs-and-priors</extracomment>
   <translation>Arraste a sonda para a direita até a razão de densidades passar do limiar.</translation>
  </message>
  <message>
   <source>Only the product matters</source>
   <extracomment>lessons/07-costs-and-priors</extracomment>
   <translation>Só o produto importa</translation>
  </message>
  <message>
   <source>This is another bank, where fraud has the prior {prior_1} and the cost ratio is {cost_ratio}. Its threshold, the inverse of that ratio times p₂/p₁, is {cost_factor} × {prior_factor} = {threshold}, and its cut is at {bayes_cut}. Any costs and priors with the same product give the same rule, though its ECM may differ.</source>
   <extracomment>lessons/07-costs-and-priors</extracomment>
   <translation>Este é outro banco, onde a fraude tem priori {prior_1} e a razão de custos é {cost_ratio}. O limiar, o inverso dessa razão vezes p₂/p₁, é {cost_factor} × {prior_factor} = {threshold}, e o corte fica em {bayes_cut}. Quaisquer custos e prioris com o mesmo produto dão a mesma regra, embora o ECM possa mudar.</translation>
  </message>
  <message>
   <source>Type 0.02 for the prior of fraud and 40 for the cost ratio. The cut returns to the same place.</source>
   <extracomment>lessons/07-costs-and-priors</extracomment>
   <translation>Digite 0,02 na priori da fraude e 40 na razão de custos. O corte volta ao mesmo lugar.</translation>
  </message>
  <message>
   <source>Fraud has the prior 0.02, and missing it costs 40 times as much as a false alarm. At the probe, the density of fraud is twice that of honest payments. Which class does the best rule assign?</source>
   <extracomment>lessons/07-costs-and-priors</extracomment>
   <translation>A fraude tem priori 0,02, e deixar de detectá-la custa 40 vezes o que custa um alarme falso. Na sonda, a densidade da fraude é o dobro da dos pagamentos legítimos. A que classe a melhor regra a aloca?</translation>
  </message>
  <message>
   <source>For each class, multiply its density by its prior and by the cost of missing it.</source>
   <extracomment>lessons/07-costs-and-priors</extracomment>
   <translation>Para cada classe, multiplique a densidade pela priori e pelo custo de deixar de detectá-la.</translation>
  </message>
  <message>
   <source>40·0.02·2 = 1.6 is more than 1·0.98·1. The payment is flagged, though it is fraud with a probability of only 4%.</source>
   <extracomment>lessons/07-costs-and-priors</extracomment>
   <translation>40·0,02·2 = 1,6 é maior que 1·0,98·1. O pagamento é sinalizado, embora a probabilidade de fraude seja de apenas 4%.</translation>
  </message>
  <message>
   <source>Change any patch of the optimal region, and the expected cost goes up.</source>
   <extracomment>lessons/08-beat-bayes</extracomment>
   <translation>Mude qualquer trecho da região ótima, e o custo esperado sobe.</translation>
  </message>
  <message>
   <source>The map of h(x)</source>
   <extracomment>lessons/08-beat-bayes</extracomment>
   <translation>O mapa de h(x)</translation>
  </message>
  <message>
   <source>With A as class 1, any rule's ECM is c(2|1)·p₁ plus the integral over A's region of
h(x) = c(1|2)·p₂·f₂(x) − c(2|1)·p₁·f₁(x)
To make that least, give A every place where h is negative, and no other. That is the Bayes rule, and on these simulated classes it costs {bayes}.</source>
   <extracomment>lessons/08-beat-bayes</extracomment>
   <translation>Sendo A a classe 1, o ECM de qualquer regra é c(2|1)·p₁ mais a integral, na região de A, de
h(x) = c(1|2)·p₂·f₂(x) − c(2|1)·p₁·f₁(x)
Para minimizá-lo, dê a A todos os lugares onde h é negativo, e só eles. Essa é a regra de Bayes, que nestas classes simuladas custa {bayes}.</translation>
  </message>
  <message>
   <source>Slide the cost ratio. The boundary follows the pale seam where h is 0.</source>
   <extracomment>lessons/08-beat-bayes</extracomment>
   <translation>Deslize a razão de custos. A fronteira acompanha a faixa clara onde h é 0.</translation>
  </message>
  <message>
   <source>Add a patch</source>
   <extracomment>lessons/08-beat-bayes</extracomment>
   <translation>Acrescente um trecho</translation>
  </message>
  <message>
   <source>A round patch where h is positive has been added to A's region. The ECM goes from {bayes} to {by_hand}. The rise, {above_floor}, is the integral of |h| over all that has changed class.</source>
   <extracomment>lessons/08-beat-bayes</extracomment>
   <translation>Um trecho redondo onde h é positivo foi acrescentado à região de A. O ECM vai de {bayes} para {by_hand}. O aumento, {above_floor}, é a integral de |h| sobre tudo o que mudou de classe.</translation>
  </message>
  <message>
   <source>Paint more patches for A. Deep colour costs much and pale colour little, but nothing lowers the ECM.</source>
   <extracomment>lessons/08-beat-bayes</extracomment>
   <translation>Pinte mais trechos para A. A cor forte custa muito e a clara, pouco, mas nada reduz o ECM.</translation>
  </message>
  <message>
   <source>Remove a patch</source>
   <extracomment>lessons/08-beat-bayes</extracomment>
   <translation>Retire um trecho</translation>
  </message>
  <message>
   <source>Taking a patch from A's region gives up places where h is negative, so the ECM rises again, by the integral of |h|: now {above_floor}. Every other rule differs from the Bayes rule by patches added or removed. So none can cost less, and that is the whole proof.</source>
   <extracomment>lessons/08-beat-bayes</extracomment>
   <translation>Retirar um trecho da região de A é abrir mão de lugares onde h é negativo, e o ECM sobe de novo, pela integral de |h|: agora {above_floor}. Qualquer outra regra difere da de Bayes por trechos acrescentados ou retirados. Logo nenhuma custa menos, e essa é toda a demonstração.</translation>
  </message>
  <message>
   <source>Pick A and paint the hole shut. The ECM falls back to the floor, and no further.</source>
   <extracomment>lessons/08-beat-bayes</extracomment>
   <translation>Escolha A e pinte até fechar o buraco. O ECM volta ao risco de Bayes, e não passa dele.</translation>
  </message>
  <message>
   <source>Now without the map</source>
   <extracomment>lessons/08-beat-bayes</extracomment>
   <translation>Agora sem o mapa</translation>
  </message>
  <message>
   <source>Only the populations are shown, and everything starts as A. Your rule costs {by_hand}, which is {above_floor} above the Bayes floor. Remember that missing A is the dearer mistake.</source>
   <extracomment>lessons/08-beat-bayes</extracomment>
   <translation>Só as populações aparecem, e tudo começa como A. A sua regra custa {by_hand}, ou seja, {above_floor} acima do risco de Bayes. Lembre-se de que errar um item de A custa mais caro.</translation>
  </message>
  <message>
   <source>Pick B and paint its region. Then turn on the signed cost to see where you lost.</source>
   <extracomment>lessons/08-beat-bayes</extracomment>
   <translation>Escolha B e pinte a região dessa classe. Depois ligue o custo com sinal para ver onde você perdeu.</translation>
  </message>
  <message>
   <source>The costs have changed: missing B now costs 4, and missing A costs 1. Pick B and paint its region until your rule is less than 0.1 above the Bayes floor.</source>
   <extracomment>lessons/08-beat-bayes</extracomment>
   <translation>Os custos mudaram: agora errar um item de B custa 4, e errar um de A custa 1. Escolha B e pinte sua região até que a sua regra fique menos de 0,1 acima do risco de Bayes.</translation>
  </message>
  <message>
   <source>B needs more than its half of the plane. Paint well past the midpoint, towards A's cross.</source>
   <extracomment>lessons/08-beat-bayes</extracomment>
   <translation>B precisa de mais que a sua metade do plano. Pinte bem além do ponto médio, em direção à cruz de A.</translation>
  </message>
  <message>
   <source>Give B every place where 4·f₂ exceeds f₁. To see them, turn on the layer of the signed cost.</source>
   <extracomment>lessons/08-beat-bayes</extracomment>
   <translation>Dê a B todos os lugares onde 4·f₂ supera f₁. Para vê-los, ative a camada do custo com sinal.</translation>
  </message>
  <message>
   <source>The rule, term by term</source>
   <extracomment>lessons/09-term-by-term</extracomment>
   <translation>A regra, termo a termo</translation>
  </message>
  <message>
   <source>For normal classes, the best rule is a comparison of squared distances plus three constants.</source>
   <extracomment>lessons/09-term-by-term</extracomment>
   <translation>Para classes normais, a melhor regra compara distâncias ao quadrado, mais três constantes.</translation>
  </message>
  <message>
   <source>The cost term</source>
   <extracomment>lessons/09-term-by-term</extracomment>
   <translation>O termo dos custos</translation>
  </message>
  <message>
   <source>For normal classes, like these simulated ones, the best rule assigns A where d₁² ≤ d₂² + three constants. The first is 2 log[c(2|1)/c(1|2)], now {cost_term}. A cost ratio of 100 gives A a head start of 2 log 100 in squared distance. The dotted line is the boundary without it.</source>
   <extracomment>lessons/09-term-by-term</extracomment>
   <translation>Para classes normais, como estas simuladas, a melhor regra aloca a A onde d₁² ≤ d₂² + três constantes. A primeira é 2 log[c(2|1)/c(1|2)], agora {cost_term}. Uma razão de custos de 100 dá a A uma vantagem de 2 log 100 na distância ao quadrado. A reta pontilhada é a fronteira sem esse termo.</translation>
  </message>
  <message>
   <source>Slide the ratio to 10. The term halves, and so does the gap between the lines.</source>
   <extracomment>lessons/09-term-by-term</extracomment>
   <translation>Deslize a razão até 10. O termo cai pela metade, e o vão entre as retas também.</translation>
  </message>
  <message>
   <source>The prior term</source>
   <extracomment>lessons/09-term-by-term</extracomment>
   <translation>O termo das prioris</translation>
  </message>
  <message>
   <source>The second constant is 2 log(p₁/p₂), now {prior_term}. A class that is 100 times as common gets the same head start, 2 log 100, as one that is 100 times as dear to miss. The boundary cannot tell the two reasons apart.</source>
   <extracomment>lessons/09-term-by-term</extracomment>
   <translation>A segunda constante é 2 log(p₁/p₂), agora {prior_term}. Uma classe 100 vezes mais comum ganha a mesma vantagem, 2 log 100, que uma classe cujo erro é 100 vezes mais caro. A fronteira não distingue um motivo do outro.</translation>
  </message>
  <message>
   <source>Slide the cost ratio to its lowest, so that B is 100 times as dear to miss. The two terms cancel.</source>
   <extracomment>lessons/09-term-by-term</extracomment>
   <translation>Deslize a razão de custos até o mínimo, para que errar B custe 100 vezes mais. Os dois termos se cancelam.</translation>
  </message>
  <message>
   <source>The covariance term</source>
   <extracomment>lessons/09-term-by-term</extracomment>
   <translation>O termo das covariâncias</translation>
  </message>
  <message>
   <source>The third constant is log(|Σ₂|/|Σ₁|), now {covariance_term}. A wide class is near to everything in its own standard deviations, but its density is thin. On a line, a tenfold standard deviation is a hundredfold variance, which adds log 100 in favour of the narrow class.</source>
   <extracomment>lessons/09-term-by-term</extracomment>
   <translation>A terceira constante é log(|Σ₂|/|Σ₁|), agora {covariance_term}. Uma classe dispersa está perto de tudo nos seus próprios desvios padrão, mas a sua densidade é baixa. Na reta, um desvio padrão dez vezes maior é uma variância cem vezes maior, o que soma log 100 a favor da classe concentrada.</translation>
  </message>
  <message>
   <source>Switch Covariance off in the tab. The dash-dotted cuts show that A would keep only a sliver.</source>
   <extracomment>lessons/09-term-by-term</extracomment>
   <translation>Desligue “Covariância” na aba. Os cortes em traço e ponto mostram que A ficaria só com uma faixa estreita.</translation>
  </message>
  <message>
   <source>All together</source>
   <extracomment>lessons/09-term-by-term</extracomment>
   <translation>Todos juntos</translation>
  </message>
  <message>
   <source>Here the cost term is {cost_term}, the prior term {prior_term} and the covariance term {covariance_term}. Those switched on add up to {term_sum}. With all three off, the rule is the least Mahalanobis distance; with Distance off too, d is measured by ruler and the rule is the nearest mean.</source>
   <extracomment>lessons/09-term-by-term</extracomment>
   <translation>Aqui o termo dos custos é {cost_term}, o das prioris é {prior_term} e o das covariâncias é {covariance_term}. Os que estão ligados somam {term_sum}. Com os três desligados, a regra é a da menor distância de Mahalanobis; desligando também “Distância”, d é medido com a régua, e a regra é a da média mais próxima.</translation>
  </message>
  <message>
   <source>Switch the terms on one at a time, and watch the dash-dotted boundary turn into the Bayes boundary.</source>
   <extracomment>lessons/09-term-by-term</extracomment>
   <translation>Ligue os termos um a um e veja a fronteira em traço e ponto virar a fronteira de Bayes.</translation>
  </message>
  <message>
   <source>A has the prior 0.2 and Σ₁ = I. B has the prior 0.8 and Σ₂ = 4I, in two features. Missing A costs 10, and missing B costs 1. The best rule assigns A where d₁² ≤ d₂² + a constant. What is the constant?</source>
   <extracomment>lessons/09-term-by-term</extracomment>
   <translation>A tem priori 0,2 e Σ₁ = I. B tem priori 0,8 e Σ₂ = 4I, com duas variáveis. Errar um item de A custa 10, e errar um de B custa 1. A melhor regra aloca a A onde d₁² ≤ d₂² + uma constante. Qual é a constante?</translation>
  </message>
  <message>
   <source>Add 2 log[c(2|1)/c(1|2)], 2 log(p₁/p₂) and log(|Σ₂|/|Σ₁|), with natural logarithms.</source>
   <extracomment>lessons/09-term-by-term</extracomment>
   <translation>Some 2 log[c(2|1)/c(1|2)], 2 log(p₁/p₂) e log(|Σ₂|/|Σ₁|), com logaritmos naturais.</translation>
  </message>
  <message>
   <source>The terms are 2 log 10, 2 log(1/4) and log 16. The last two cancel.</source>
   <extracomment>lessons/09-term-by-term</extracomment>
   <translation>Os termos são 2 log 10, 2 log(1/4) e log 16. Os dois últimos se cancelam.</translation>
  </message>
  <message>
   <source>Lines and conics</source>
   <extracomment>lessons/10-lines-and-conics</extracomment>
   <translation>Retas e cônicas</translation>
  </message>
  <message>
   <source>Two normal classes are parted by a line if their covariances are equal, and otherwise by a conic.</source>
   <extracomment>lessons/10-lines-and-conics</extracomment>
   <translation>Duas classes normais são separadas por uma reta se as covariâncias são iguais; senão, por uma cônica.</translation>
  </message>
  <message>
   <source>An ellipse</source>
   <extracomment>lessons/10-lines-and-conics</extracomment>
   <translation>Uma elipse</translation>
  </message>
  <message>
   <source>For two normal classes the boundary is d₁² − d₂² = a constant, an equation of the second degree: a conic. Its kind depends on Σ₁⁻¹ − Σ₂⁻¹. When one class is narrower in every direction, as A is in this simulation, its region is an ellipse and the other class surrounds it.</source>
   <extracomment>lessons/10-lines-and-conics</extracomment>
   <translation>Para duas classes normais, a fronteira é d₁² − d₂² = constante, uma equação do segundo grau: uma cônica. O tipo depende de Σ₁⁻¹ − Σ₂⁻¹. Quando uma classe é mais concentrada em todas as direções, como A nesta simulação, a sua região é uma elipse, e a outra classe a cerca.</translation>
  </message>
  <message>
   <source>Drag A's cross onto B's. Classes with the same mean can still be told apart by their spread.</source>
   <extracomment>lessons/10-lines-and-conics</extracomment>
   <translation>Arraste a cruz de A até a de B. Classes de mesma média ainda se distinguem pela dispersão.</translation>
  </message>
  <message>
   <source>A line</source>
   <extracomment>lessons/10-lines-and-conics</extracomment>
   <translation>Uma reta</translation>
  </message>
  <message>
   <source>When the covariances are equal, the squares in d₁² and d₂² cancel and the boundary is a straight line. This is the rule behind linear discriminant analysis. Costs and priors change only its constant, so they shift the line without turning it.</source>
   <extracomment>lessons/10-lines-and-conics</extracomment>
   <translation>Quando as covariâncias são iguais, os quadrados em d₁² e d₂² se cancelam, e a fronteira é uma reta. Essa é a regra por trás da análise discriminante linear. Custos e prioris só mudam a constante, por isso deslocam a reta sem girá-la.</translation>
  </message>
  <message>
   <source>Slide the cost ratio, then drag a square. The covariances are tied here, so the boundary stays straight.</source>
   <extracomment>lessons/10-lines-and-conics</extracomment>
   <translation>Deslize a razão de custos e depois arraste um quadrado. Aqui as covariâncias são mantidas iguais, por isso a fronteira continua reta.</translation>
  </message>
  <message>
   <source>A parabola</source>
   <extracomment>lessons/10-lines-and-conics</extracomment>
   <translation>Uma parábola</translation>
  </message>
  <message>
   <source>These classes start with the same variance along x1 and different variances along x2. The square of x1 cancels and that of x2 remains. Since the means differ along x1, the boundary is a parabola, which curves round the narrower class.</source>
   <extracomment>lessons/10-lines-and-conics</extracomment>
   <translation>Estas classes começam com a mesma variância em x1 e variâncias diferentes em x2. O quadrado de x1 se cancela, e o de x2 permanece. Como as médias diferem em x1, a fronteira é uma parábola, que contorna a classe mais concentrada.</translation>
  </message>
  <message>
   <source>Stretch an ellipse a little along x1. The parabola is a knife edge between ellipses and hyperbolas.</source>
   <extracomment>lessons/10-lines-and-conics</extracomment>
   <translation>Estique um pouco uma elipse na direção de x1. A parábola é o caso limite entre elipses e hipérboles.</translation>
  </message>
  <message>
   <source>A hyperbola</source>
   <extracomment>lessons/10-lines-and-conics</extracomment>
   <translation>Uma hipérbole</translation>
  </message>
  <message>
   <source>When each class is the wider one in some direction, the two squares have opposite signs and the boundary is a hyperbola. One class then has a region in two pieces. Far from both means, the class that is wider in that direction wins.</source>
   <extracomment>lessons/10-lines-and-conics</extracomment>
   <translation>Quando cada classe é a mais dispersa em alguma direção, os dois quadrados têm sinais opostos, e a fronteira é uma hipérbole. Uma das classes fica então com uma região em duas partes. Longe das duas médias, vence a classe mais dispersa naquela direção.</translation>
  </message>
  <message>
   <source>Raise the cost ratio slowly. The branches close in, and then open the other way.</source>
   <extracomment>lessons/10-lines-and-conics</extracomment>
   <translation>Aumente a razão de custos devagar. Os ramos se aproximam e depois se abrem na outra direção.</translation>
  </message>
  <message>
   <source>Two lines</source>
   <extracomment>lessons/10-lines-and-conics</extracomment>
   <translation>Duas retas</translation>
  </message>
  <message>
   <source>A conic can fall apart into two lines. With one mean, equal costs and priors, and ellipses that are the same but for a quarter turn, the lines cross at the mean. If the features are uncorrelated and the classes differ only in the spread of one, the two lines are parallel.</source>
   <extracomment>lessons/10-lines-and-conics</extracomment>
   <translation>Uma cônica pode degenerar em duas retas. Com a mesma média, custos e prioris iguais e elipses idênticas a menos de um giro de 90°, as retas se cruzam na média. Se as variáveis não são correlacionadas e as classes só diferem na dispersão de uma delas, as duas retas são paralelas.</translation>
  </message>
  <message>
   <source>Move the cost ratio away from 1. The crossing lines part into a hyperbola.</source>
   <extracomment>lessons/10-lines-and-conics</extracomment>
   <translation>Afaste a razão de custos de 1. As retas concorrentes se separam em uma hipérbole.</translation>
  </message>
  <message>
   <source>Two normal classes have uncorrelated features. A's variances are 1 and 4, and B's are 3 and 2. What shape is the best boundary?</source>
   <extracomment>lessons/10-lines-and-conics</extracomment>
   <translation>Duas classes normais têm variáveis não correlacionadas. As variâncias de A são 1 e 4, e as de B são 3 e 2. Qual é a forma da melhor fronteira?</translation>
  </message>
  <message>
   <source>Look at the signs on the diagonal of Σ₁⁻¹ − Σ₂⁻¹.</source>
   <extracomment>lessons/10-lines-and-conics</extracomment>
   <translation>Observe os sinais na diagonal de Σ₁⁻¹ − Σ₂⁻¹.</translation>
  </message>
  <message>
   <source>The squares have the coefficients 1 − 1/3 and 1/4 − 1/2, of opposite signs: each class is the wider one in some direction.</source>
   <extracomment>lessons/10-lines-and-conics</extracomment>
   <translation>Os quadrados têm coeficientes 1 − 1/3 e 1/4 − 1/2, de sinais opostos: cada classe é a mais larga em alguma direção.</translation>
  </message>
  <message>
   <source>The catch</source>
   <extracomment>lessons/11-the-catch</extracomment>
   <translation>A ressalva</translation>
  </message>
  <message>
   <source>The Bayes rule needs the true densities, and is best only for the costs and priors that it was given.</source>
   <extracomment>lessons/11-the-catch</extracomment>
   <translation>A regra de Bayes exige as densidades reais, e só é a melhor para os custos e as prioris que recebeu.</translation>
  </message>
  <message>
   <source>Nobody knows the densities</source>
   <extracomment>lessons/11-the-catch</extracomment>
   <translation>Ninguém conhece as densidades</translation>
  </message>
  <message>
   <source>The dashed Bayes boundary needs the true densities, which only a simulation has. The solid one ({model}) is fitted to {n} points, and decides differently in the grey areas: its true ECM is {true}, against a floor of {bayes}.</source>
   <extracomment>lessons/11-the-catch</extracomment>
   <translation>A fronteira de Bayes, tracejada, exige as densidades reais, que só uma simulação tem. A contínua ({model}) é ajustada a {n} pontos e decide de outro modo nas áreas cinza: seu ECM real é {true}, contra um risco de Bayes de {bayes}.</translation>
  </message>
  <message>
   <source>Press Draw again several times. The boundary jumps about. Its estimated ECM may dip under the floor, but the true one never does.</source>
   <extracomment>lessons/11-the-catch</extracomment>
   <translation>Clique em “Sortear de novo” várias vezes. A fronteira salta. O ECM estimado pode cair abaixo do risco de Bayes, mas o real nunca.</translation>
  </message>
  <message>
   <source>More data helps the right model</source>
   <extracomment>lessons/11-the-catch</extracomment>
   <translation>Mais dados ajudam o modelo certo</translation>
  </message>
  <message>
   <source>With {n} points, the rule ({model}) costs {excess} more than the floor. QDA closes in on the Bayes rule here because it assumes normal classes, and these really are normal. A model that cannot take the right shape keeps a gap, however large the sample.</source>
   <extracomment>lessons/11-the-catch</extracomment>
   <translation>Com {n} pontos, a regra ({model}) custa {excess} acima do risco de Bayes. Aqui a QDA se aproxima da regra de Bayes porque supõe classes normais, e estas são mesmo normais. Um modelo incapaz de assumir a forma certa nunca chega ao risco de Bayes, por maior que seja a amostra.</translation>
  </message>
  <message>
   <source>Choose LDA, which can draw only straight lines, and then draw a sample of 10000.</source>
   <extracomment>lessons/11-the-catch</extracomment>
   <translation>Escolha a LDA, que só traça retas, e sorteie uma amostra de 10000.</translation>
  </message>
  <message>
   <source>Best for its own costs only</source>
   <extracomment>lessons/11-the-catch</extracomment>
   <translation>Ótima só para os próprios custos</translation>
  </message>
  <message>
   <source>Your cut was the best one when missing A cost 10 times as much as missing B. The costs have since changed, and the cut has not. It now costs {by_hand}, where the dashed Bayes cut for the present costs and priors costs {bayes}. An optimal rule is only as good as the prices put into it.</source>
   <extracomment>lessons/11-the-catch</extracomment>
   <translation>O seu corte era o melhor quando errar A custava 10 vezes o custo de errar B. Os custos mudaram, e o corte não. Agora ele custa {by_hand}, enquanto o corte de Bayes (tracejado) para os custos e as prioris atuais custa {bayes}. Uma regra ótima só é tão boa quanto os custos que recebe.</translation>
  </message>
  <message>
   <source>Slide the cost ratio to 10, and the old cut is the best again. Then change the priors.</source>
   <extracomment>lessons/11-the-catch</extracomment>
   <translation>Deslize a razão de custos até 10, e o corte antigo volta a ser o melhor. Depois mude as prioris.</translation>
  </message>
  <message>
   <source>The prices have changed again: missing B now costs 3, and missing A costs 1. Drag the old cut until its ECM is under 0.26.</source>
   <extracomment>lessons/11-the-catch</extracomment>
   <translation>Os custos mudaram de novo: agora errar um item de B custa 3, e errar um de A custa 1. Arraste o corte antigo até que seu ECM fique abaixo de 0,26.</translation>
  </message>
  <message>
   <source>Enlarge the region of the class that is dearer to miss, past the place where the densities cross.</source>
   <extracomment>lessons/11-the-catch</extracomment>
   <translation>Amplie a região da classe cujo erro é mais caro, para além do ponto em que as densidades se cruzam.</translation>
  </message>
  <message>
   <source>The best cut is where f₁ = 3·f₂, at 1 − (log 3)/2 = {bayes_cut}. Its ECM is {bayes}.</source>
   <extracomment>lessons/11-the-catch</extracomment>
   <translation>O melhor corte fica onde f₁ = 3·f₂, em 1 − (log 3)/2 = {bayes_cut}. Seu ECM é {bayes}.</translation>
  </message>
  <message>
   <source>Bayes error</source>
   <extracomment>lessons/12-bayes-error</extracomment>
   <translation>Erro de Bayes</translation>
  </message>
  <message>
   <source>Where classes overlap, even the best rule errs, and no method gets under that floor.</source>
   <extracomment>lessons/12-bayes-error</extracomment>
   <translation>Onde as classes se sobrepõem, até a melhor regra erra, e nenhum método fica abaixo desse erro mínimo.</translation>
  </message>
  <message>
   <source>One toss of a loaded coin</source>
   <extracomment>lessons/12-bayes-error</extracomment>
   <translation>Um lançamento de moeda viciada</translation>
  </message>
  <message>
   <source>A coin shows heads with chance a or 1 − a, and either loading is equally likely. You see one toss and must name the coin. The best guess is the coin that favours what you saw, and it is wrong with chance min(a, 1 − a). The least possible error rate is called the Bayes error, and is now {least_error}.</source>
   <extracomment>lessons/12-bayes-error</extracomment>
   <translation>Uma moeda dá cara com probabilidade a ou 1 − a, e os dois vícios são igualmente prováveis. Você vê um lançamento e deve dizer qual é a moeda. O melhor palpite é a que favorece o que saiu, e ele erra com probabilidade min(a, 1 − a). A menor taxa de erro possível chama-se erro de Bayes, e agora é {least_error}.</translation>
  </message>
  <message>
   <source>Move the chance of heads towards one half, then towards 1, and watch the Bayes error.</source>
   <extracomment>lessons/12-bayes-error</extracomment>
   <translation>Leve a probabilidade de cara para perto de 0,5, depois de 1, e observe o erro de Bayes.</translation>
  </message>
  <message>
   <source>More tosses, a lower floor</source>
   <extracomment>lessons/12-bayes-error</extracomment>
   <translation>Mais lançamentos, menor erro de Bayes</translation>
  </message>
  <message>
   <source>No cleverer rule can beat the Bayes error, but more information can lower it. With several tosses, the best rule goes with the majority. The bars of the two coins overlap less, and the Bayes error is {least_error}.</source>
   <extracomment>lessons/12-bayes-error</extracomment>
   <translation>Nenhuma regra mais esperta vence o erro de Bayes, mas mais informação pode reduzi-lo. Com vários lançamentos, a melhor regra segue a maioria. As barras das duas moedas se sobrepõem menos, e o erro de Bayes é {least_error}.</translation>
  </message>
  <message>
   <source>Go to 10 tosses, then to 11. Why does the tenth toss gain nothing?</source>
   <extracomment>lessons/12-bayes-error</extracomment>
   <translation>Passe a 10 lançamentos e depois a 11. Por que o décimo lançamento não traz ganho algum?</translation>
  </message>
  <message>
   <source>A floor under every method</source>
   <extracomment>lessons/12-bayes-error</extracomment>
   <translation>Um limite para todos os métodos</translation>
  </message>
  <message>
   <source>These simulated classes overlap, so no rule has a true error below {least_error}. The ECM panel scores the solid boundary ({model}). An apparent or left-out error can dip under the floor, because it is only an estimate from one sample.</source>
   <extracomment>lessons/12-bayes-error</extracomment>
   <translation>Estas classes simuladas se sobrepõem, por isso nenhuma regra tem erro real abaixo de {least_error}. O painel do ECM avalia a fronteira contínua ({model}). O erro aparente ou de validação pode cair abaixo desse limite, pois é só uma estimativa feita com uma amostra.</translation>
  </message>
  <message>
   <source>Draw again a few times, and look in the table for a true ECM under the floor.</source>
   <extracomment>lessons/12-bayes-error</extracomment>
   <translation>Sorteie de novo algumas vezes e procure na tabela um ECM real abaixo do risco de Bayes.</translation>
  </message>
  <message>
   <source>No overlap, no error</source>
   <extracomment>lessons/12-bayes-error</extracomment>
   <translation>Sem sobreposição, sem erro</translation>
  </message>
  <message>
   <source>Each of these simulated classes is spread evenly inside its outer ellipse. While the ellipses are apart, a point's place gives its class away, and the best rule never errs. The Bayes error belongs to the problem, whatever the method, and here it is {least_error}. The ECM panel scores a rule fitted to the points ({model}).</source>
   <extracomment>lessons/12-bayes-error</extracomment>
   <translation>Cada uma destas classes simuladas se distribui uniformemente dentro da sua elipse externa. Enquanto as elipses estão separadas, a posição de um ponto revela a sua classe, e a melhor regra nunca erra. O erro de Bayes é do problema, seja qual for o método, e aqui vale {least_error}. O painel do ECM avalia uma regra ajustada aos pontos ({model}).</translation>
  </message>
  <message>
   <source>Drag one class by its cross until the ellipses overlap, and watch the floor rise.</source>
   <extracomment>lessons/12-bayes-error</extracomment>
   <translation>Arraste uma classe pela cruz até as elipses se sobreporem e veja o erro de Bayes subir.</translation>
  </message>
  <message>
   <source>A coin shows heads with chance 0.3 or 0.7, and either loading is equally likely. You see three tosses. What is the Bayes error?</source>
   <extracomment>lessons/12-bayes-error</extracomment>
   <translation>Uma moeda dá cara com probabilidade 0,3 ou 0,7, e os dois casos são igualmente prováveis. Você vê três lançamentos. Qual é o erro de Bayes?</translation>
  </message>
  <message>
   <source>The best rule follows the majority. How often does the coin with chance 0.3 show two or three heads?</source>
   <extracomment>lessons/12-bayes-error</extracomment>
   <translation>A melhor regra segue a maioria. Com que frequência a moeda de probabilidade 0,3 dá duas ou três caras?</translation>
  </message>
  <message>
   <source>The majority misleads with chance 3·0.3²·0.7 + 0.3³, and the same holds for the other coin.</source>
   <extracomment>lessons/12-bayes-error</extracomment>
   <translation>A maioria engana com probabilidade 3·0,3²·0,7 + 0,3³, e o mesmo vale para a outra moeda.</translation>
  </message>
  <message>
   <source>Linear discriminant analysis fits a mean to each class and one covariance to all, so its boundaries are straight.</source>
   <extracomment>lessons/13-lda</extracomment>
   <translation>A análise discriminante linear ajusta uma média por classe e uma só covariância, por isso as fronteiras são retas.</translation>
  </message>
  <message>
   <source>Three means, one covariance</source>
   <extracomment>lessons/13-lda</extracomment>
   <translation>Três médias, uma covariância</translation>
  </message>
  <message>
   <source>In practice the densities are unknown and must be estimated. LDA assumes that the classes are normal with one common covariance, and puts the estimates into the Bayes rule. For these simulated points, that gives the same ellipses round each mean, and three straight boundaries.</source>
   <extracomment>lessons/13-lda</extracomment>
   <translation>Na prática, as densidades são desconhecidas e precisam ser estimadas. A LDA supõe classes normais com uma covariância comum e substitui as estimativas na regra de Bayes. Nestes pontos simulados, isso dá as mesmas elipses em volta de cada média e três fronteiras retas.</translation>
  </message>
  <message>
   <source>Draw again a few times. The estimates move, but the three classes always share one shape.</source>
   <extracomment>lessons/13-lda</extracomment>
   <translation>Sorteie de novo algumas vezes. As estimativas mudam, mas as três classes têm sempre a mesma forma.</translation>
  </message>
  <message>
   <source>The covariance is pooled</source>
   <extracomment>lessons/13-lda</extracomment>
   <translation>A covariância é combinada</translation>
  </message>
  <message>
   <source>Each point is measured from its own class's mean. The squares and products of those deviations are added over all K classes and divided by n − K. So every point helps to shape every ellipse.</source>
   <extracomment>lessons/13-lda</extracomment>
   <translation>Cada ponto é medido a partir da média da própria classe. Os quadrados e produtos desses desvios são somados em todas as K classes e divididos por n − K. Assim, cada ponto ajuda a moldar todas as elipses.</translation>
  </message>
  <message>
   <source>Spray a long streak of points for one class, and watch the ellipses of all three stretch.</source>
   <extracomment>lessons/13-lda</extracomment>
   <translation>Com o spray, trace uma longa faixa de pontos de uma classe e veja as elipses das três se esticarem.</translation>
  </message>
  <message>
   <source>Why the boundaries are straight</source>
   <extracomment>lessons/13-lda</extracomment>
   <translation>Por que as fronteiras são retas</translation>
  </message>
  <message>
   <source>Each class's score is its log prior plus its log density, which is quadratic in x. With one covariance, the quadratic term is the same for every class and cancels. What is left is linear, so two scores are equal along a straight line.</source>
   <extracomment>lessons/13-lda</extracomment>
   <translation>O escore de cada classe é o log da priori mais o log da densidade, que é quadrático em x. Com uma só covariância, o termo quadrático é igual em todas as classes e se cancela. O que sobra é linear, por isso dois escores se igualam ao longo de uma reta.</translation>
  </message>
  <message>
   <source>Drag the probe across a boundary, and watch the highest score pass to another class.</source>
   <extracomment>lessons/13-lda</extracomment>
   <translation>Arraste a sonda através de uma fronteira e veja o maior escore passar para outra classe.</translation>
  </message>
  <message>
   <source>Close to the best</source>
   <extracomment>lessons/13-lda</extracomment>
   <translation>Perto do ótimo</translation>
  </message>
  <message>
   <source>These populations really are normal with one covariance, so LDA's assumption holds. The fitted boundaries lie near the dashed Bayes boundaries. The rule shown ({model}) has a true ECM of {true}, against a floor of {bayes}.</source>
   <extracomment>lessons/13-lda</extracomment>
   <translation>Estas populações são mesmo normais com uma só covariância, logo a suposição da LDA vale. As fronteiras ajustadas ficam perto das de Bayes, tracejadas. A regra exibida ({model}) tem ECM real de {true}, contra um risco de Bayes de {bayes}.</translation>
  </message>
  <message>
   <source>Set n to 15 and draw again a few times. Then do the same with 2000.</source>
   <extracomment>lessons/13-lda</extracomment>
   <translation>Use n = 15 e sorteie de novo algumas vezes. Depois faça o mesmo com 2000.</translation>
  </message>
  <message>
   <source>Class A has the values 1, 2 and 3. Class B has 5, 7, 9 and 11. What is the pooled variance that LDA gives to both?</source>
   <extracomment>lessons/13-lda</extracomment>
   <translation>A classe A tem os valores 1, 2 e 3. A classe B tem 5, 7, 9 e 11. Qual é a variância combinada que a LDA dá às duas?</translation>
  </message>
  <message>
   <source>Add the squared deviations from each class's own mean, and divide by n − K.</source>
   <extracomment>lessons/13-lda</extracomment>
   <translation>Some os quadrados dos desvios em relação à média de cada classe, e divida por n − K.</translation>
  </message>
  <message>
   <source>The means are 2 and 8, and the sums of squares 2 and 20. So the pooled variance is 22/(7 − 2).</source>
   <extracomment>lessons/13-lda</extracomment>
   <translation>As médias são 2 e 8, e as somas de quadrados, 2 e 20. Logo, a variância combinada é 22/(7 − 2).</translation>
  </message>
  <message>
   <source>Masking</source>
   <extracomment>lessons/14-masking</extracomment>
   <translation>Mascaramento</translation>
  </message>
  <message>
   <source>Linear regression on class indicators can overlook a class that lies between two others, and LDA does not.</source>
   <extracomment>lessons/14-masking</extracomment>
   <translation>A regressão linear de indicadoras pode ignorar uma classe situada entre outras duas; a LDA não.</translation>
  </message>
  <message>
   <source>The class that vanishes</source>
   <extracomment>lessons/14-masking</extracomment>
   <translation>A classe que desaparece</translation>
  </message>
  <message>
   <source>A tempting method codes each class as 1 against 0 for the rest, fits each code by least squares, and picks the highest fit. These three simulated classes are easy to tell apart, yet in that fit the outer two mask the middle one. The rule shown ({model}) finds {middle_found}% of new items of the middle class, and has three ECMs in the panel: {true} on new items (true), {apparent} on the fitted points (apparent), and {ecm} on points left out of the fit (the large figure).</source>
   <extracomment>lessons/14-masking</extracomment>
   <translation>Um método tentador codifica cada classe como 1, contra 0 para as demais, ajusta cada código por mínimos quadrados e escolhe o maior valor ajustado. Estas três classes simuladas são fáceis de distinguir, mas nesse ajuste as duas das pontas mascaram a do meio. A regra exibida ({model}) acerta {middle_found}% dos novos itens da classe do meio e tem três ECMs no painel: {true} em novos itens (real), {apparent} nos pontos de treino (aparente) e {ecm} em pontos deixados fora do ajuste (o número grande).</translation>
  </message>
  <message>
   <source>Draw again a few times. The middle class gets only a wedge, which misses most of its points.</source>
   <extracomment>lessons/14-masking</extracomment>
   <translation>Sorteie de novo algumas vezes. A classe do meio só recebe uma cunha, que deixa de fora a maioria dos seus pontos.</translation>
  </message>
  <message>
   <source>Low</source>
   <extracomment>lessons/14-masking</extracomment>
   <translation>Baixa</translation>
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
   <translation>Três retas mostram o porquê</translation>
  </message>
  <message>
   <source>With one simulated feature, the three fits are straight lines. One falls, one rises, and the middle class's is almost flat, since a line cannot rise and then fall. For equal, evenly spaced classes they cross at one point, so the flat line is never on top. The rule shown ({model}) finds {middle_found}% of new items of the middle class.</source>
   <extracomment>lessons/14-masking</extracomment>
   <translation>Com uma só variável simulada, os três ajustes são retas. Uma desce, outra sobe, e a da classe do meio é quase horizontal, pois uma reta não pode subir e depois descer. Com classes iguais e igualmente espaçadas, elas se cruzam em um só ponto, e a horizontal nunca fica por cima. A regra exibida ({model}) acerta {middle_found}% dos novos itens da classe do meio.</translation>
  </message>
  <message>
   <source>Raise the prior of the middle class. It needs that favour to win an interval.</source>
   <extracomment>lessons/14-masking</extracomment>
   <translation>Aumente a priori da classe do meio. Ela precisa dessa ajuda para ganhar um intervalo.</translation>
  </message>
  <message>
   <source>LDA finds it</source>
   <extracomment>lessons/14-masking</extracomment>
   <translation>A LDA a encontra</translation>
  </message>
  <message>
   <source>LDA fits a normal density to each class, and a density can peak in the middle. The same points now give three intervals. The rule shown ({model}) finds {middle_found}% of new items of the middle class, and its true ECM is {true}.</source>
   <extracomment>lessons/14-masking</extracomment>
   <translation>A LDA ajusta uma densidade normal a cada classe, e uma densidade pode ter o pico no meio. Os mesmos pontos agora dão três intervalos. A regra exibida ({model}) acerta {middle_found}% dos novos itens da classe do meio, e seu ECM real é {true}.</translation>
  </message>
  <message>
   <source>Switch between LDA and linear regression on indicators, and compare the true ECM.</source>
   <extracomment>lessons/14-masking</extracomment>
   <translation>Alterne entre a LDA e a regressão linear de indicadoras e compare o ECM real.</translation>
  </message>
  <message>
   <source>Back in the plane</source>
   <extracomment>lessons/14-masking</extracomment>
   <translation>De volta ao plano</translation>
  </message>
  <message>
   <source>Here are the first step's points again. LDA's boundaries are straight too, so masking is no fault of straight boundaries. It comes from fitting probabilities with straight lines. The rule shown ({model}) finds {middle_found}% of new items of the middle class.</source>
   <extracomment>lessons/14-masking</extracomment>
   <translation>Aqui estão de novo os pontos do primeiro passo. As fronteiras da LDA também são retas, logo o mascaramento não é culpa das fronteiras retas. Ele vem de ajustar probabilidades com retas. A regra exibida ({model}) acerta {middle_found}% dos novos itens da classe do meio.</translation>
  </message>
  <message>
   <source>Choose logistic regression, which makes the log odds linear instead. Is the middle class masked?</source>
   <extracomment>lessons/14-masking</extracomment>
   <translation>Escolha a regressão logística, em que o logito é que é linear. A classe do meio fica mascarada?</translation>
  </message>
  <message>
   <source>Three equally large classes are evenly spaced along a line, and regression on indicators masks the middle one. What cures that?</source>
   <extracomment>lessons/14-masking</extracomment>
   <translation>Três classes de mesmo tamanho estão igualmente espaçadas ao longo de uma reta, e a regressão de indicadoras mascara a do meio. O que resolve isso?</translation>
  </message>
  <message>
   <source>The middle class's fit must rise and then fall.</source>
   <extracomment>lessons/14-masking</extracomment>
   <translation>O ajuste da classe do meio precisa subir e depois descer.</translation>
  </message>
  <message>
   <source>A straight fit stays flat for the middle class, however many points there are and however far apart. A parabola can peak in the middle.</source>
   <extracomment>lessons/14-masking</extracomment>
   <translation>Um ajuste linear fica plano para a classe do meio, qualquer que seja o número de pontos ou a separação. Uma parábola pode ter o pico no meio.</translation>
  </message>
  <message>
   <source>A sample 100 times as large</source>
   <extracomment>lessons/14-masking</extracomment>
   <translation>Uma amostra 100 vezes maior</translation>
  </message>
  <message>
   <source>Adding the squares of the features</source>
   <extracomment>lessons/14-masking</extracomment>
   <translation>Acrescentar os quadrados das variáveis</translation>
  </message>
  <message>
   <source>Classes twice as far apart</source>
   <extracomment>lessons/14-masking</extracomment>
   <translation>Classes duas vezes mais afastadas</translation>
  </message>
  <message>
   <source>QDA, or LDA with squares</source>
   <extracomment>lessons/15-qda</extracomment>
   <translation>QDA, ou LDA com quadrados</translation>
  </message>
  <message>
   <source>Two routes to a curved boundary give much the same rule, and both need more data than a straight one.</source>
   <extracomment>lessons/15-qda</extracomment>
   <translation>Dois caminhos para uma fronteira curva dão quase a mesma regra, e ambos exigem mais dados que uma reta.</translation>
  </message>
  <message>
   <source>A covariance for each class</source>
   <extracomment>lessons/15-qda</extracomment>
   <translation>Uma covariância por classe</translation>
  </message>
  <message>
   <source>Quadratic discriminant analysis (QDA) gives each class its own covariance. The quadratic terms no longer cancel, so the boundary between these simulated classes can curve. QDA's true ECM is {qda_true}, and LDA's is {lda_true}.</source>
   <extracomment>lessons/15-qda</extracomment>
   <translation>A análise discriminante quadrática (QDA) dá a cada classe a sua própria covariância. Os termos quadráticos já não se cancelam, e a fronteira entre estas classes simuladas pode se curvar. O ECM real da QDA é {qda_true}, e o da LDA é {lda_true}.</translation>
  </message>
  <message>
   <source>Switch to LDA. The ellipses become alike and the boundary straightens.</source>
   <extracomment>lessons/15-qda</extracomment>
   <translation>Mude para a LDA. As elipses ficam iguais, e a fronteira fica reta.</translation>
  </message>
  <message>
   <source>Or give LDA the squares</source>
   <extracomment>lessons/15-qda</extracomment>
   <translation>Ou dê os quadrados à LDA</translation>
  </message>
  <message>
   <source>Add x₁², x₂² and x₁x₂ as three more features, and run LDA on all five. A flat boundary in five dimensions is a curve in the original two. Where the points lie it is close to QDA's, though not the same: the two rules agree on {squares_agreement}% of new items.</source>
   <extracomment>lessons/15-qda</extracomment>
   <translation>Acrescente x₁², x₂² e x₁x₂ como mais três variáveis e aplique a LDA às cinco. Uma fronteira plana em cinco dimensões é uma curva nas duas originais. Onde há pontos, ela fica perto da obtida pela QDA, sem ser igual: as duas regras concordam em {squares_agreement}% dos novos itens.</translation>
  </message>
  <message>
   <source>Click each small picture to adopt its method, and see where the curves differ.</source>
   <extracomment>lessons/15-qda</extracomment>
   <translation>Clique em cada miniatura para adotar o método dela e veja onde as curvas diferem.</translation>
  </message>
  <message>
   <source>Too few points for a curve</source>
   <extracomment>lessons/15-qda</extracomment>
   <translation>Poucos pontos para uma curva</translation>
  </message>
  <message>
   <source>These simulated classes have different covariances too, so QDA is the right model and LDA a wrong one. But a covariance from a handful of points is mostly noise. With {n} points, QDA's true ECM is {qda_true} and LDA's is {lda_true}.</source>
   <extracomment>lessons/15-qda</extracomment>
   <translation>Estas classes simuladas também têm covariâncias diferentes, logo a QDA é o modelo certo, e a LDA, um errado. Mas uma covariância estimada com um punhado de pontos é quase só ruído. Com {n} pontos, o ECM real da QDA é {qda_true}, e o da LDA é {lda_true}.</translation>
  </message>
  <message>
   <source>Draw again several times and count who wins. Then set n to 500 and count again.</source>
   <extracomment>lessons/15-qda</extracomment>
   <translation>Sorteie de novo várias vezes e conte quem vence. Depois use n = 500 e conte outra vez.</translation>
  </message>
  <message>
   <source>The curves cross</source>
   <extracomment>lessons/15-qda</extracomment>
   <translation>As curvas se cruzam</translation>
  </message>
  <message>
   <source>The chart averages the true ECM over many samples of each size. LDA has fewer numbers to estimate, and wins while n is small. QDA overtakes it once there are enough points, and only QDA goes on down to the floor.</source>
   <extracomment>lessons/15-qda</extracomment>
   <translation>O gráfico mostra a média do ECM real em muitas amostras de cada tamanho. A LDA tem menos parâmetros a estimar e vence enquanto n é pequeno. A QDA a ultrapassa quando há pontos suficientes, e só ela continua descendo até o risco de Bayes.</translation>
  </message>
  <message>
   <source>Read off the n at which the curves cross. Draw samples of that size, and see how much QDA's boundary still moves.</source>
   <extracomment>lessons/15-qda</extracomment>
   <translation>Leia o n em que as curvas se cruzam. Sorteie amostras desse tamanho e veja quanto a fronteira da QDA ainda se move.</translation>
  </message>
  <message>
   <source>Class A has mean 0 and variance 1, and class B has mean 5 and variance 16. Costs and priors are equal. To which class does QDA assign an item at −3?</source>
   <extracomment>lessons/15-qda</extracomment>
   <translation>A classe A tem média 0 e variância 1, e a classe B tem média 5 e variância 16. Os custos e as prioris são iguais. A que classe a QDA aloca um item em −3?</translation>
  </message>
  <message>
   <source>For each class, add the squared standardised distance and the log of the variance. The smaller sum wins.</source>
   <extracomment>lessons/15-qda</extracomment>
   <translation>Para cada classe, some o quadrado da distância padronizada e o log da variância. Vence a menor soma.</translation>
  </message>
  <message>
   <source>A has 9 + log 1 = 9, and B has 4 + log 16 ≈ 6.77. The wide class takes both tails, which LDA could never give it.</source>
   <extracomment>lessons/15-qda</extracomment>
   <translation>A tem 9 + log 1 = 9, e B tem 4 + log 16 ≈ 6,77. A classe larga fica com as duas caudas, o que a LDA nunca lhe daria.</translation>
  </message>
  <message>
   <source>Choosing α</source>
   <extracomment>lessons/16-choosing-alpha</extracomment>
   <translation>A escolha de α</translation>
  </message>
  <message>
   <source>Regularised discriminant analysis blends LDA with QDA, and with little data a blend can beat both.</source>
   <extracomment>lessons/16-choosing-alpha</extracomment>
   <translation>A análise discriminante regularizada mistura LDA e QDA, e com poucos dados a mistura pode vencer as duas.</translation>
  </message>
  <message>
   <source>Between pooled and separate</source>
   <extracomment>lessons/16-choosing-alpha</extracomment>
   <translation>Entre a combinada e as separadas</translation>
  </message>
  <message>
   <source>Regularised discriminant analysis gives class i the covariance α·Sᵢ + (1 − α)·S, a blend of its own and the pooled one. At α = 0 it is LDA, and at α = 1 it is QDA. The rule shown ({model}) is fitted to simulated points.</source>
   <extracomment>lessons/16-choosing-alpha</extracomment>
   <translation>A análise discriminante regularizada dá à classe i a covariância α·Sᵢ + (1 − α)·S, uma mistura da sua própria com a combinada. Com α = 0 é a LDA, e com α = 1 é a QDA. A regra exibida ({model}) foi ajustada a pontos simulados.</translation>
  </message>
  <message>
   <source>Slide α from 0 to 1. The ellipses pass from one shared shape to three of their own.</source>
   <extracomment>lessons/16-choosing-alpha</extracomment>
   <translation>Deslize α de 0 a 1. As elipses passam de uma forma comum a três formas próprias.</translation>
  </message>
  <message>
   <source>Neither end is best</source>
   <extracomment>lessons/16-choosing-alpha</extracomment>
   <translation>Nenhum extremo é o melhor</translation>
  </message>
  <message>
   <source>A pooled covariance is steady, but wrong for these classes. Separate ones are right on average, but noisy with only {n} points. The true ECM is {lda_true} at α = 0 and {qda_true} at α = 1. The rule shown ({model}) has a true ECM of {true}.</source>
   <extracomment>lessons/16-choosing-alpha</extracomment>
   <translation>A covariância combinada é estável, mas errada para estas classes. As separadas acertam em média, mas são ruidosas com apenas {n} pontos. O ECM real é {lda_true} com α = 0 e {qda_true} com α = 1. A regra exibida ({model}) tem ECM real de {true}.</translation>
  </message>
  <message>
   <source>Move α until the true ECM is least, and watch the grey disagreement with the Bayes rule change.</source>
   <extracomment>lessons/16-choosing-alpha</extracomment>
   <translation>Mova α até o ECM real ser mínimo e veja mudar a área cinza de discordância com a regra de Bayes.</translation>
  </message>
  <message>
   <source>Let the data choose</source>
   <extracomment>lessons/16-choosing-alpha</extracomment>
   <translation>Deixe os dados escolherem</translation>
  </message>
  <message>
   <source>With six features, each class has 21 variances and covariances to estimate, and the blend matters more. The canvas is a slice through these simulated data. In practice the true curve is hidden, so we choose α by the leave-one-out curve. The rule shown ({model}) has a true ECM of {true}.</source>
   <extracomment>lessons/16-choosing-alpha</extracomment>
   <translation>Com seis variáveis, cada classe tem 21 variâncias e covariâncias a estimar, e a mistura importa mais. O quadro é uma fatia destes dados simulados. Na prática a curva real é desconhecida, por isso escolhemos α pela curva do leave-one-out. A regra exibida ({model}) tem ECM real de {true}.</translation>
  </message>
  <message>
   <source>Press Best, and compare the true ECM there with its values at both ends.</source>
   <extracomment>lessons/16-choosing-alpha</extracomment>
   <translation>Clique em “Melhor” e compare o ECM real nesse ponto com os valores nos dois extremos.</translation>
  </message>
  <message>
   <source>More data, less pooling</source>
   <extracomment>lessons/16-choosing-alpha</extracomment>
   <translation>Mais dados, menos mistura</translation>
  </message>
  <message>
   <source>With {n} points, each class's own covariance is estimated well and has little to gain from the others. The least true ECM moves towards α = 1. The best α depends on the size of the sample as well as on the populations.</source>
   <extracomment>lessons/16-choosing-alpha</extracomment>
   <translation>Com {n} pontos, a covariância de cada classe é bem estimada e tem pouco a ganhar com as outras. O menor ECM real se desloca em direção a α = 1. O melhor α depende do tamanho da amostra, além das populações.</translation>
  </message>
  <message>
   <source>Set n to 30 and draw again a few times. Watch how far the best α jumps from sample to sample.</source>
   <extracomment>lessons/16-choosing-alpha</extracomment>
   <translation>Use n = 30 e sorteie de novo algumas vezes. Veja quanto o melhor α salta de uma amostra para outra.</translation>
  </message>
  <message>
   <source>Class A has the values 1, 2 and 3, and class B has 5, 8 and 11. What variance does RDA give to B at α = 0.25?</source>
   <extracomment>lessons/16-choosing-alpha</extracomment>
   <translation>A classe A tem os valores 1, 2 e 3, e a classe B tem 5, 8 e 11. Que variância a RDA dá a B com α = 0,25?</translation>
  </message>
  <message>
   <source>Find B's own variance and the pooled one. α is the weight of its own.</source>
   <extracomment>lessons/16-choosing-alpha</extracomment>
   <translation>Calcule a variância própria de B e a combinada. α é o peso da própria.</translation>
  </message>
  <message>
   <source>The classes' variances are 1 and 9, so the pooled one is 5. The blend is 0.25·9 + 0.75·5.</source>
   <extracomment>lessons/16-choosing-alpha</extracomment>
   <translation>As variâncias das classes são 1 e 9, logo a combinada é 5. A mistura é 0,25·9 + 0,75·5.</translation>
  </message>
  <message>
   <source>k neighbours</source>
   <extracomment>lessons/17-k-neighbours</extracomment>
   <translation>k vizinhos</translation>
  </message>
  <message>
   <source>The k nearest points vote: no model is needed, but k, ties and the units of measurement all matter.</source>
   <extracomment>lessons/17-k-neighbours</extracomment>
   <translation>Os k pontos mais próximos votam: não é preciso modelo, mas k, os empates e as unidades de medida importam.</translation>
  </message>
  <message>
   <source>Copy the nearest point</source>
   <extracomment>lessons/17-k-neighbours</extracomment>
   <translation>Copie o ponto mais próximo</translation>
  </message>
  <message>
   <source>The k-nearest-neighbour rule (k-NN) lets the k closest training points vote. With k = 1, every point of this simulated mixture rules a patch of its own, strays included. The rule shown ({model}) has an apparent error of {apparent_error} and a true error of {true_error}.</source>
   <extracomment>lessons/17-k-neighbours</extracomment>
   <translation>Na regra dos k vizinhos mais próximos (k-NN), votam os k pontos de treino mais próximos. Com k = 1, cada ponto desta mistura simulada domina um trecho só seu, até os pontos isolados. A regra exibida ({model}) tem erro aparente de {apparent_error} e erro real de {true_error}.</translation>
  </message>
  <message>
   <source>Set k to 7, then to 15. The islands vanish, and the true error falls though the apparent error is no longer 0.</source>
   <extracomment>lessons/17-k-neighbours</extracomment>
   <translation>Use k = 7 e depois 15. As ilhas somem, e o erro real cai, embora o aparente deixe de ser 0.</translation>
  </message>
  <message>
   <source>Seven neighbours vote</source>
   <extracomment>lessons/17-k-neighbours</extracomment>
   <translation>Sete vizinhos votam</translation>
  </message>
  <message>
   <source>In k-NN, the circle round the probe grows until it holds k points. Each class's share of them estimates its posterior probability there. With equal costs, and priors taken from the sample, the majority wins. The rule shown ({model}) assigns the probe to {probe_class}.</source>
   <extracomment>lessons/17-k-neighbours</extracomment>
   <translation>No k-NN, o círculo em volta da sonda cresce até conter k pontos. A proporção de cada classe entre eles estima a sua probabilidade a posteriori ali. Com custos iguais e prioris tiradas da amostra, vence a maioria. A regra exibida ({model}) aloca a sonda a {probe_class}.</translation>
  </message>
  <message>
   <source>Drag the probe from the crowd out to an empty corner. The circle must grow to find its voters.</source>
   <extracomment>lessons/17-k-neighbours</extracomment>
   <translation>Arraste a sonda do meio dos pontos até um canto vazio. O círculo precisa crescer para achar quem vote.</translation>
  </message>
  <message>
   <source>Fifteen are smoother</source>
   <extracomment>lessons/17-k-neighbours</extracomment>
   <translation>Com quinze, fica mais suave</translation>
  </message>
  <message>
   <source>More voters outvote the strays, and the boundary settles near the dashed Bayes boundary. But too many voters reach into other clusters, and blur the real pattern. The rule shown ({model}) has a true error of {true_error}, against a Bayes error of {least_error}.</source>
   <extracomment>lessons/17-k-neighbours</extracomment>
   <translation>Com mais votantes, os pontos isolados ficam em minoria, e a fronteira se acomoda perto da de Bayes, tracejada. Mas votantes demais alcançam outros grupos e borram o padrão real. A regra exibida ({model}) tem erro real de {true_error}, contra um erro de Bayes de {least_error}.</translation>
  </message>
  <message>
   <source>Raise k to 100, and watch the rule lose the clusters.</source>
   <extracomment>lessons/17-k-neighbours</extracomment>
   <translation>Aumente k para 100 e veja a regra perder os grupos.</translation>
  </message>
  <message>
   <source>A tied vote</source>
   <extracomment>lessons/17-k-neighbours</extracomment>
   <translation>Uma votação empatada</translation>
  </message>
  <message>
   <source>With an even k, two classes can draw level, as they do in the grey zones. Some rule must break the tie. Here it goes to the class of the nearest point.</source>
   <extracomment>lessons/17-k-neighbours</extracomment>
   <translation>Com k par, duas classes podem empatar, como nas zonas cinza. É preciso um critério de desempate. Aqui vence a classe do ponto mais próximo.</translation>
  </message>
  <message>
   <source>Drag the probe through a grey zone, and watch the votes. Then make k odd, and the zones vanish.</source>
   <extracomment>lessons/17-k-neighbours</extracomment>
   <translation>Arraste a sonda por uma zona cinza e observe os votos. Depois use um k ímpar, e as zonas somem.</translation>
  </message>
  <message>
   <source>Units change the neighbours</source>
   <extracomment>lessons/17-k-neighbours</extracomment>
   <translation>As unidades mudam os vizinhos</translation>
  </message>
  <message>
   <source>These are the same points, with the height in millimetres and the width still in metres. Distance is now almost all height, so the regions become stripes. Standardising divides each feature by its standard deviation, so that units no longer matter. The rule shown ({model}) has a true error of {true_error}.</source>
   <extracomment>lessons/17-k-neighbours</extracomment>
   <translation>São os mesmos pontos, com a altura em milímetros e a largura ainda em metros. Agora a distância é quase só altura, e as regiões viram faixas. Padronizar divide cada variável pelo seu desvio padrão, e as unidades deixam de importar. A regra exibida ({model}) tem erro real de {true_error}.</translation>
  </message>
  <message>
   <source>Tick “Standardise the features”, and watch the clusters come back.</source>
   <extracomment>lessons/17-k-neighbours</extracomment>
   <translation>Marque “Padronizar as variáveis” e veja os grupos voltarem.</translation>
  </message>
  <message>
   <source>Width (m)</source>
   <extracomment>lessons/17-k-neighbours</extracomment>
   <translation>Largura (m)</translation>
  </message>
  <message>
   <source>Height (mm)</source>
   <extracomment>lessons/17-k-neighbours</extracomment>
   <translation>Altura (mm)</translation>
  </message>
  <message>
   <source>The probe's three nearest neighbours vote, with priors taken from the sample. Missing B costs 3, and missing A costs 1. Which class does the rule assign?</source>
   <extracomment>lessons/17-k-neighbours</extracomment>
   <translation>Os três vizinhos mais próximos da sonda votam, com prioris tiradas da amostra. Errar um item de B custa 3, e errar um de A custa 1. A que classe a regra a aloca?</translation>
  </message>
  <message>
   <source>The shares of the votes estimate the posteriors. Find the expected cost of each answer.</source>
   <extracomment>lessons/17-k-neighbours</extracomment>
   <translation>As proporções de votos estimam as posterioris. Calcule o custo esperado de cada resposta.</translation>
  </message>
  <message>
   <source>A has two votes and B one. Assigning A has an expected cost of 3·1/3 = 1, and assigning B of 1·2/3. So the minority wins.</source>
   <extracomment>lessons/17-k-neighbours</extracomment>
   <translation>A tem dois votos e B tem um. Alocar a A tem custo esperado 3·1/3 = 1, e alocar a B, 1·2/3. Assim, a minoria vence.</translation>
  </message>
  <message>
   <source>Bias and variance</source>
   <extracomment>lessons/18-bias-and-variance</extracomment>
   <translation>Viés e variância</translation>
  </message>
  <message>
   <source>A rigid method makes the same mistake on every sample, and a flexible one makes new mistakes each time.</source>
   <extracomment>lessons/18-bias-and-variance</extracomment>
   <translation>Um método rígido comete o mesmo erro em toda amostra, e um flexível comete erros novos a cada vez.</translation>
  </message>
  <message>
   <source>LDA is steady and wrong</source>
   <extracomment>lessons/18-bias-and-variance</extracomment>
   <translation>A LDA é estável e erra</translation>
  </message>
  <message>
   <source>Each faint line is a fit to a fresh simulated sample. LDA's lines lie close together: its variance is low. But no line can follow the dashed Bayes boundary: its bias is high. Two fits of the rule shown ({model}) disagree on {refit_disagreement}% of new items, and the mean true ECM is {resample_mean}, against a floor of {bayes}.</source>
   <extracomment>lessons/18-bias-and-variance</extracomment>
   <translation>Cada linha clara é um ajuste a uma nova amostra simulada. As retas da LDA ficam próximas: a variância é baixa. Mas nenhuma reta acompanha a fronteira de Bayes, tracejada: o viés é alto. Dois ajustes da regra exibida ({model}) discordam em {refit_disagreement}% dos novos itens, e o ECM real médio é {resample_mean}, contra um risco de Bayes de {bayes}.</translation>
  </message>
  <message>
   <source>Set n to 2000 and draw again. The lines close up, but the cost stays far above the floor.</source>
   <extracomment>lessons/18-bias-and-variance</extracomment>
   <translation>Use n = 2000 e sorteie de novo. As retas se juntam, mas o custo continua bem acima do risco de Bayes.</translation>
  </message>
  <message>
   <source>1-NN is restless</source>
   <extracomment>lessons/18-bias-and-variance</extracomment>
   <translation>O 1-NN é instável</translation>
  </message>
  <message>
   <source>Here the nearest-neighbour rule is fitted to the same twenty samples. Its boundaries scatter round the right shape, so the bias is low. But each follows the accidents of its own sample. Two fits of the rule shown ({model}) disagree on {refit_disagreement}% of new items, and the mean true ECM is {resample_mean}.</source>
   <extracomment>lessons/18-bias-and-variance</extracomment>
   <translation>Aqui a regra do vizinho mais próximo é ajustada às mesmas vinte amostras. As fronteiras se espalham em torno da forma certa, logo o viés é baixo. Mas cada uma segue os acasos da sua amostra. Dois ajustes da regra exibida ({model}) discordam em {refit_disagreement}% dos novos itens, e o ECM real médio é {resample_mean}.</translation>
  </message>
  <message>
   <source>Draw again a few times, and see how much the solid boundary changes.</source>
   <extracomment>lessons/18-bias-and-variance</extracomment>
   <translation>Sorteie de novo algumas vezes e veja quanto a fronteira contínua muda.</translation>
  </message>
  <message>
   <source>k trades one for the other</source>
   <extracomment>lessons/18-bias-and-variance</extracomment>
   <translation>k troca um pelo outro</translation>
  </message>
  <message>
   <source>More voters average the accidents away, at the price of some blur. Two fits of the rule shown ({model}) disagree on {refit_disagreement}% of new items, and the mean true ECM is {resample_mean}. Each dot in the chart is the true ECM of one sample's fit.</source>
   <extracomment>lessons/18-bias-and-variance</extracomment>
   <translation>Mais votantes diluem os acasos, ao preço de borrar um pouco. Dois ajustes da regra exibida ({model}) discordam em {refit_disagreement}% dos novos itens, e o ECM real médio é {resample_mean}. Cada ponto do gráfico é o ECM real do ajuste a uma amostra.</translation>
  </message>
  <message>
   <source>Set k to 1, 15 and 99 in turn. Which brings the dots nearest to the floor?</source>
   <extracomment>lessons/18-bias-and-variance</extracomment>
   <translation>Use k = 1, depois 15, depois 99. Qual deixa os pontos mais perto do risco de Bayes?</translation>
  </message>
  <message>
   <source>The training error misleads</source>
   <extracomment>lessons/18-bias-and-variance</extracomment>
   <translation>O erro de treino engana</translation>
  </message>
  <message>
   <source>The apparent ECM is measured on the training points, so it favours k = 1, where each point votes for itself. The true ECM is U-shaped: variance raises it on the left, and bias on the right. Leave-one-out follows that shape from the sample alone.</source>
   <extracomment>lessons/18-bias-and-variance</extracomment>
   <translation>O ECM aparente é medido nos pontos de treino, por isso favorece k = 1, em que cada ponto vota em si mesmo. O ECM real tem forma de U: a variância o eleva à esquerda, e o viés, à direita. O leave-one-out acompanha essa forma usando só a amostra.</translation>
  </message>
  <message>
   <source>Click along the chart to set k, then press Best. How near does it come to the lowest true ECM?</source>
   <extracomment>lessons/18-bias-and-variance</extracomment>
   <translation>Clique ao longo do gráfico para definir k e depois clique em “Melhor”. Quão perto ele chega do menor ECM real?</translation>
  </message>
  <message>
   <source>Tune the rule until its true ECM is under 0.15.</source>
   <extracomment>lessons/18-bias-and-variance</extracomment>
   <translation>Ajuste a regra até que seu ECM real fique abaixo de 0,15.</translation>
  </message>
  <message>
   <source>With few voters the variance is high, and with very many the bias is. Try a k between the two.</source>
   <extracomment>lessons/18-bias-and-variance</extracomment>
   <translation>Com poucos votantes, a variância é alta; com muitos, o viés é que é. Tente um k intermediário.</translation>
  </message>
  <message>
   <source>A k near 15 averages away the accidents of the sample, and still follows the bend of the boundary.</source>
   <extracomment>lessons/18-bias-and-variance</extracomment>
   <translation>Um k perto de 15 dilui os acasos da amostra, e ainda acompanha a curva da fronteira.</translation>
  </message>
  <message>
   <source>Consistency</source>
   <extracomment>lessons/19-consistency</extracomment>
   <translation>Consistência</translation>
  </message>
  <message>
   <source>With ever more data some methods reach the Bayes error, while others stop short of it for good.</source>
   <extracomment>lessons/19-consistency</extracomment>
   <translation>Com cada vez mais dados, alguns métodos atingem o erro de Bayes, e outros nunca chegam lá.</translation>
  </message>
  <message>
   <source>A small sample</source>
   <extracomment>lessons/19-consistency</extracomment>
   <translation>Uma amostra pequena</translation>
  </message>
  <message>
   <source>A method is consistent if its true error tends to the Bayes error as n grows. For k-NN, k must grow without limit while k/n shrinks to 0, as it does with k near √n. With {n} simulated points, the rule shown ({model}) has a true error of {true_error}, against a Bayes error of {least_error}.</source>
   <extracomment>lessons/19-consistency</extracomment>
   <translation>Um método é consistente se o seu erro real tende ao erro de Bayes quando n cresce. No k-NN, k deve crescer sem limite enquanto k/n tende a 0, como ocorre com k perto de √n. Com {n} pontos simulados, a regra exibida ({model}) tem erro real de {true_error}, contra um erro de Bayes de {least_error}.</translation>
  </message>
  <message>
   <source>Draw again a few times. The grey places, where the rule differs from the Bayes rule, keep moving.</source>
   <extracomment>lessons/19-consistency</extracomment>
   <translation>Sorteie de novo algumas vezes. As áreas cinza, onde a regra difere da de Bayes, não param de mudar.</translation>
  </message>
  <message>
   <source>More points, more voters</source>
   <extracomment>lessons/19-consistency</extracomment>
   <translation>Mais pontos, mais votantes</translation>
  </message>
  <message>
   <source>Many voters make each vote reliable, and a small k/n keeps them close by. The grey shrinks to slivers and to places where points seldom fall. With {n} points, the rule shown ({model}) has a true error of {true_error}, against a Bayes error of {least_error}.</source>
   <extracomment>lessons/19-consistency</extracomment>
   <translation>Muitos votantes tornam cada votação confiável, e um k/n pequeno os mantém por perto. O cinza se reduz a faixas finas e a lugares onde raramente caem pontos. Com {n} pontos, a regra exibida ({model}) tem erro real de {true_error}, contra um erro de Bayes de {least_error}.</translation>
  </message>
  <message>
   <source>Set k to 1. Is a large sample enough by itself?</source>
   <extracomment>lessons/19-consistency</extracomment>
   <translation>Use k = 1. Uma amostra grande basta por si só?</translation>
  </message>
  <message>
   <source>One neighbour is never enough</source>
   <extracomment>lessons/19-consistency</extracomment>
   <translation>Um vizinho nunca basta</translation>
  </message>
  <message>
   <source>Where classes overlap, the nearest point often belongs to the less likely class, however large n is. For two classes with Bayes error e, the error of 1-NN tends to a limit between e and 2e(1 − e). The rule shown ({model}) has a true error of {true_error}, and e is {least_error}.</source>
   <extracomment>lessons/19-consistency</extracomment>
   <translation>Onde as classes se sobrepõem, o ponto mais próximo muitas vezes é da classe menos provável, por maior que seja n. Para duas classes com erro de Bayes e, o erro do 1-NN tende a um limite no intervalo de e a 2e(1 − e). A regra exibida ({model}) tem erro real de {true_error}, com e = {least_error}.</translation>
  </message>
  <message>
   <source>Set n to 5000 and draw again. The specks get finer, but the error hardly moves.</source>
   <extracomment>lessons/19-consistency</extracomment>
   <translation>Use n = 5000 e sorteie de novo. As manchas ficam menores, mas o erro quase não muda.</translation>
  </message>
  <message>
   <source>Who reaches the floor?</source>
   <extracomment>lessons/19-consistency</extracomment>
   <translation>Quem atinge o risco de Bayes?</translation>
  </message>
  <message>
   <source>The chart averages the true ECM over samples of each size. LDA levels off early, because no amount of data repairs a wrong model. The curve of 1-NN levels off too. Only k-NN with a growing k keeps closing in on the floor.</source>
   <extracomment>lessons/19-consistency</extracomment>
   <translation>O gráfico mostra a média do ECM real em amostras de cada tamanho. A LDA estaciona cedo, pois nenhuma quantidade de dados conserta um modelo errado. A curva do 1-NN também estaciona. Só o k-NN com k crescente continua se aproximando do risco de Bayes.</translation>
  </message>
  <message>
   <source>Add QDA and KDE under “Methods to compare”. Which of them heads for the floor?</source>
   <extracomment>lessons/19-consistency</extracomment>
   <translation>Acrescente QDA e KDE em “Métodos a comparar”. Qual deles ruma para o risco de Bayes?</translation>
  </message>
  <message>
   <source>Which way of choosing k makes k-NN consistent as n grows?</source>
   <extracomment>lessons/19-consistency</extracomment>
   <translation>Que forma de escolher k torna o k-NN consistente quando n cresce?</translation>
  </message>
  <message>
   <source>Two things must happen: one to k, and one to k/n.</source>
   <extracomment>lessons/19-consistency</extracomment>
   <translation>Duas coisas precisam acontecer: uma com k, e outra com k/n.</translation>
  </message>
  <message>
   <source>A fixed k keeps the vote noisy, and a fixed share of n keeps the neighbourhood wide. Only √n grows without limit while k/n shrinks to 0.</source>
   <extracomment>lessons/19-consistency</extracomment>
   <translation>Um k fixo mantém a votação ruidosa, e uma fração fixa de n mantém a vizinhança larga. Só √n cresce sem limite enquanto k/n tende a 0.</translation>
  </message>
  <message>
   <source>k = 15 at every n</source>
   <extracomment>lessons/19-consistency</extracomment>
   <translation>k = 15 para todo n</translation>
  </message>
  <message>
   <source>k near n/10</source>
   <extracomment>lessons/19-consistency</extracomment>
   <translation>k perto de n/10</translation>
  </message>
  <message>
   <source>k near √n</source>
   <extracomment>lessons/19-consistency</extracomment>
   <translation>k perto de √n</translation>
  </message>
  <message>
   <source>Kernels</source>
   <extracomment>lessons/20-kernels</extracomment>
   <translation>Núcleos</translation>
  </message>
  <message>
   <source>Bumps add up to densities and densities make a classifier, but the best density need not give the best rule.</source>
   <extracomment>lessons/20-kernels</extracomment>
   <translation>Núcleos somados dão densidades, e densidades dão um classificador, mas a melhor densidade nem sempre dá a melhor regra.</translation>
  </message>
  <message>
   <source>Bumps add up to a density</source>
   <extracomment>lessons/20-kernels</extracomment>
   <translation>Núcleos somados dão uma densidade</translation>
  </message>
  <message>
   <source>A kernel density estimate (KDE) puts a small normal bump on each of these simulated points. Each bump of a class has the same area, and together they have area 1. Their sum is the thick curve. The bandwidth h is the standard deviation of a bump. The ECM panel scores a rule fitted to the points ({model}).</source>
   <extracomment>lessons/20-kernels</extracomment>
   <translation>O estimador de densidade por núcleo (KDE) põe uma pequena curva normal, o núcleo, sobre cada um destes pontos simulados. Os núcleos de uma classe têm a mesma área e, juntos, têm área 1. A soma deles é a curva grossa. A largura de banda h é o desvio padrão de um núcleo. O painel do ECM avalia uma regra ajustada aos pontos ({model}).</translation>
  </message>
  <message>
   <source>Slide h down until every point has its own spike, then up until each class is one hill.</source>
   <extracomment>lessons/20-kernels</extracomment>
   <translation>Diminua h até cada ponto ter o seu pico; depois aumente até cada classe virar um só morro.</translation>
  </message>
  <message>
   <source>Densities make a classifier</source>
   <extracomment>lessons/20-kernels</extracomment>
   <translation>Densidades dão um classificador</translation>
  </message>
  <message>
   <source>Put the estimates into the Bayes rule in place of the unknown densities. Each curve is now multiplied by its class's prior and the cost of misclassifying it, and the higher curve wins. The cuts fall where the curves cross.</source>
   <extracomment>lessons/20-kernels</extracomment>
   <translation>Ponha as estimativas na regra de Bayes, no lugar das densidades desconhecidas. Cada curva agora é multiplicada pela priori da sua classe e pelo custo de classificá-la mal, e vence a curva mais alta. Os cortes ficam onde as curvas se cruzam.</translation>
  </message>
  <message>
   <source>Make missing A five times as costly. Its curve grows, and so does its region.</source>
   <extracomment>lessons/20-kernels</extracomment>
   <translation>Multiplique por cinco o custo de errar A. A curva dessa classe cresce, e a região dela também.</translation>
  </message>
  <message>
   <source>Bumps in the plane</source>
   <extracomment>lessons/20-kernels</extracomment>
   <translation>Núcleos no plano</translation>
  </message>
  <message>
   <source>With two features the bumps are round hills, and the contours show their sums. No shape is assumed, so the rule can follow every cluster of this simulated mixture. The rule shown ({model}) has a true ECM of {true}, against a floor of {bayes}.</source>
   <extracomment>lessons/20-kernels</extracomment>
   <translation>Com duas variáveis, os núcleos são morros redondos, e as curvas de nível mostram as suas somas. Nenhuma forma é suposta, por isso a regra acompanha cada grupo desta mistura simulada. A regra exibida ({model}) tem ECM real de {true}, contra um risco de Bayes de {bayes}.</translation>
  </message>
  <message>
   <source>Make h very small. The rule turns into the nearest-neighbour rule, islands and all.</source>
   <extracomment>lessons/20-kernels</extracomment>
   <translation>Deixe h bem pequeno. A regra vira a do vizinho mais próximo, com ilhas e tudo.</translation>
  </message>
  <message>
   <source>Best density, or best rule?</source>
   <extracomment>lessons/20-kernels</extracomment>
   <translation>Melhor densidade ou melhor regra?</translation>
  </message>
  <message>
   <source>The integrated squared error (ISE) judges the whole density, and needs a narrow kernel for these simulated spikes. The ECM depends only on which weighted curve is higher. Here the ISE is least at h = {least_ise_bandwidth}, and the true ECM at h = {least_ecm_bandwidth}.</source>
   <extracomment>lessons/20-kernels</extracomment>
   <translation>O erro quadrático integrado (ISE) avalia a densidade inteira e pede um núcleo estreito para estes picos simulados. O ECM só depende de qual curva ponderada é a mais alta. Aqui o ISE é mínimo em h = {least_ise_bandwidth}, e o ECM real, em h = {least_ecm_bandwidth}.</translation>
  </message>
  <message>
   <source>Click each minimum in the charts. The wider kernel flattens the spikes, yet makes the better rule.</source>
   <extracomment>lessons/20-kernels</extracomment>
   <translation>Clique em cada mínimo nos gráficos. O núcleo mais largo achata os picos, mas dá a melhor regra.</translation>
  </message>
  <message>
   <source>Class A has points at 0, 2 and 6. With normal kernels and h = 2, what is its estimated density at 2?</source>
   <extracomment>lessons/20-kernels</extracomment>
   <translation>A classe A tem pontos em 0, 2 e 6. Com núcleos normais e h = 2, qual é a sua densidade estimada em 2?</translation>
  </message>
  <message>
   <source>Add the standard normal density φ at each distance over h, and divide by n·h.</source>
   <extracomment>lessons/20-kernels</extracomment>
   <translation>Some a densidade normal padrão φ em cada distância dividida por h, e divida por n·h.</translation>
  </message>
  <message>
   <source>It is [φ(1) + φ(0) + φ(2)]/(3·2) = (0.242 + 0.399 + 0.054)/6.</source>
   <extracomment>lessons/20-kernels</extracomment>
   <translation>É [φ(1) + φ(0) + φ(2)]/(3·2) = (0,242 + 0,399 + 0,054)/6.</translation>
  </message>
  <message>
   <source>Is anything better?</source>
   <extracomment>lessons/21-anything-better</extracomment>
   <translation>Existe algo melhor?</translation>
  </message>
  <message>
   <source>Trees, forests and neural networks draw very different boundaries above the very same floor.</source>
   <extracomment>lessons/21-anything-better</extracomment>
   <translation>Árvores, florestas e redes neurais traçam fronteiras bem diferentes, mas nenhuma fica abaixo do risco de Bayes.</translation>
  </message>
  <message>
   <source>A tree cuts boxes</source>
   <extracomment>lessons/21-anything-better</extracomment>
   <translation>Uma árvore recorta caixas</translation>
  </message>
  <message>
   <source>A decision tree splits on one feature at a time, so its regions are made of boxes. On this simulated mixture they form a rough copy of the dashed Bayes boundary. The rule shown ({model}) has a true ECM of {true}, against a floor of {bayes}.</source>
   <extracomment>lessons/21-anything-better</extracomment>
   <translation>Uma árvore de decisão divide por uma variável de cada vez, por isso as suas regiões são feitas de caixas. Nesta mistura simulada, elas formam uma cópia grosseira da fronteira de Bayes, tracejada. A regra exibida ({model}) tem ECM real de {true}, contra um risco de Bayes de {bayes}.</translation>
  </message>
  <message>
   <source>Raise the depth to 20. The apparent ECM falls to 0, but what does the true one do?</source>
   <extracomment>lessons/21-anything-better</extracomment>
   <translation>Aumente a profundidade para 20. O ECM aparente cai a 0, mas o que acontece com o real?</translation>
  </message>
  <message>
   <source>A forest averages trees</source>
   <extracomment>lessons/21-anything-better</extracomment>
   <translation>Uma floresta é uma média de árvores</translation>
  </message>
  <message>
   <source>A random forest grows many deep trees, each on a resample of the points, and averages them. That removes much of a single deep tree's variance. A forest's apparent ECM flatters it. The rule shown ({model}) has an apparent ECM of {apparent} and a true ECM of {true}, against a floor of {bayes}.</source>
   <extracomment>lessons/21-anything-better</extracomment>
   <translation>Uma floresta aleatória ajusta muitas árvores profundas, cada uma a uma reamostra dos pontos, e tira a média delas. Isso elimina boa parte da variância de uma árvore profunda isolada. O ECM aparente de uma floresta é otimista. A regra exibida ({model}) tem ECM aparente de {apparent} e real de {true}, contra um risco de Bayes de {bayes}.</translation>
  </message>
  <message>
   <source>Go down to one tree, then up to 100. The gain is quick at first, and then dies away.</source>
   <extracomment>lessons/21-anything-better</extracomment>
   <translation>Desça até uma árvore e depois suba até 100. O ganho é rápido no início e depois se esgota.</translation>
  </message>
  <message>
   <source>A network bends smoothly</source>
   <extracomment>lessons/21-anything-better</extracomment>
   <translation>Uma rede faz curvas suaves</translation>
  </message>
  <message>
   <source>This neural network adds up S-shaped ramps, one for each hidden unit. More units allow more bends, to follow the pattern or the noise. The rule shown ({model}) has a true ECM of {true}, against a floor of {bayes}.</source>
   <extracomment>lessons/21-anything-better</extracomment>
   <translation>Esta rede neural soma rampas em forma de S, uma por neurônio oculto. Mais neurônios permitem mais curvas, para seguir o padrão ou o ruído. A regra exibida ({model}) tem ECM real de {true}, contra um risco de Bayes de {bayes}.</translation>
  </message>
  <message>
   <source>Set the hidden units to 1, 3 and 64 in turn. Which is too stiff, and which too free?</source>
   <extracomment>lessons/21-anything-better</extracomment>
   <translation>Use 1 neurônio oculto, depois 3, depois 64. Qual rede é rígida demais, e qual é flexível demais?</translation>
  </message>
  <message>
   <source>The same floor for all</source>
   <extracomment>lessons/21-anything-better</extracomment>
   <translation>O mesmo limite para todos</translation>
  </message>
  <message>
   <source>Every method is an attempt to copy the Bayes rule from a sample, so none can have a true ECM under {bayes}. Which comes nearest depends on the problem and on n. To go lower you need more informative features, not a cleverer method.</source>
   <extracomment>lessons/21-anything-better</extracomment>
   <translation>Todo método é uma tentativa de copiar a regra de Bayes a partir de uma amostra, logo nenhum pode ter ECM real abaixo de {bayes}. Qual chega mais perto depende do problema e de n. Para descer mais, é preciso ter variáveis mais informativas, não um método mais esperto.</translation>
  </message>
  <message>
   <source>Compare the true ECMs in the table. Does the tree, the forest or the network gain much over k-NN and KDE?</source>
   <extracomment>lessons/21-anything-better</extracomment>
   <translation>Compare os ECMs reais na tabela. A árvore, a floresta ou a rede ganha muito em relação ao k-NN e ao KDE?</translation>
  </message>
  <message>
   <source>The Bayes floor here is {bayes}, yet this rule ({model}) has an apparent ECM of {apparent}. What follows about its true ECM?</source>
   <extracomment>lessons/21-anything-better</extracomment>
   <translation>Aqui o risco de Bayes é {bayes}, mas esta regra ({model}) tem ECM aparente de {apparent}. O que se conclui sobre o seu ECM real?</translation>
  </message>
  <message>
   <source>The apparent ECM is measured on the points that the rule has already seen.</source>
   <extracomment>lessons/21-anything-better</extracomment>
   <translation>O ECM aparente é medido nos pontos que a regra já viu.</translation>
  </message>
  <message>
   <source>The rule has learnt its own points by heart. On new items it costs {true}, and no rule can cost less than the floor.</source>
   <extracomment>lessons/21-anything-better</extracomment>
   <translation>A regra decorou os próprios pontos. Em novos itens ela custa {true}, e nenhuma regra pode custar menos que o risco de Bayes.</translation>
  </message>
  <message>
   <source>It is at least the floor</source>
   <extracomment>lessons/21-anything-better</extracomment>
   <translation>É pelo menos o risco de Bayes</translation>
  </message>
  <message>
   <source>It is about the apparent ECM</source>
   <extracomment>lessons/21-anything-better</extracomment>
   <translation>É próximo do ECM aparente</translation>
  </message>
  <message>
   <source>It lies between the two</source>
   <extracomment>lessons/21-anything-better</extracomment>
   <translation>Fica entre os dois</translation>
  </message>
  <message>
   <source>Real data</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>Dados reais</translation>
  </message>
  <message>
   <source>Flowers, tumours and handwriting: with no known densities, left-out points must judge the rule.</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>Flores, tumores e manuscritos: sem densidades conhecidas, são os pontos deixados de fora que avaliam a regra.</translation>
  </message>
  <message>
   <source>Iris in Fisher's plane</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>Íris no plano de Fisher</translation>
  </message>
  <message>
   <source>These irises of three species were measured by E. Anderson and published by R. A. Fisher (1936). Fisher's plane is the view of the four measurements that best parts the class means. Real data have no known floor, so we leave out each flower in turn. Mistakes of the rule shown ({model}): {left_out_mistakes} of {n}.</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>Estas íris de três espécies foram medidas por E. Anderson, e os dados, publicados por R. A. Fisher (1936). O plano de Fisher é a vista das quatro medidas que melhor separa as médias das classes. Com dados reais o risco de Bayes é desconhecido, por isso deixamos de fora uma flor de cada vez. Erros da regra exibida ({model}): {left_out_mistakes} em {n}.</translation>
  </message>
  <message>
   <source>Above the canvas, choose “Two features only”. How many mistakes does LDA make with the sepals alone?</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>Acima do quadro, escolha “Só duas variáveis”. Quantos erros a LDA comete só com as sépalas?</translation>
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
   <translation>O custo de um falso negativo</translation>
  </message>
  <message>
   <source>These are the Wisconsin breast cancer data of Wolberg, Street and Mangasarian (1995). Suppose that missing a malignant tumour costs {cost_ratio} times as much as a false alarm. For the rule shown ({model}), heeding the costs takes the left-out misses from {misses_ignoring_costs} to {left_out_misses}, and the false alarms from {false_alarms_ignoring_costs} to {left_out_false_alarms}.</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>Estes são os dados de câncer de mama de Wisconsin, de Wolberg, Street e Mangasarian (1995). Suponha que deixar passar um tumor maligno (um falso negativo) custe {cost_ratio} vezes o que custa um alarme falso. Na validação da regra exibida ({model}), considerar os custos leva os falsos negativos de {misses_ignoring_costs} para {left_out_misses}, e os alarmes falsos de {false_alarms_ignoring_costs} para {left_out_false_alarms}.</translation>
  </message>
  <message>
   <source>Lower the cost of a miss to 1, and watch the boundary move back to the dotted one.</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>Reduza para 1 o custo de um falso negativo e veja a fronteira voltar à pontilhada.</translation>
  </message>
  <message>
   <source>mean radius</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>raio médio</translation>
  </message>
  <message>
   <source>mean texture</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>textura média</translation>
  </message>
  <message>
   <source>mean perimeter</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>perímetro médio</translation>
  </message>
  <message>
   <source>mean area</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>área média</translation>
  </message>
  <message>
   <source>mean smoothness</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>suavidade média</translation>
  </message>
  <message>
   <source>mean compactness</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>compacidade média</translation>
  </message>
  <message>
   <source>mean concavity</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>concavidade média</translation>
  </message>
  <message>
   <source>mean concave points</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pontos côncavos (média)</translation>
  </message>
  <message>
   <source>mean symmetry</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>simetria média</translation>
  </message>
  <message>
   <source>mean fractal dimension</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>dimensão fractal média</translation>
  </message>
  <message>
   <source>radius error</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>erro padrão do raio</translation>
  </message>
  <message>
   <source>texture error</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>erro padrão da textura</translation>
  </message>
  <message>
   <source>perimeter error</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>erro padrão do perímetro</translation>
  </message>
  <message>
   <source>area error</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>erro padrão da área</translation>
  </message>
  <message>
   <source>smoothness error</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>erro padrão da suavidade</translation>
  </message>
  <message>
   <source>compactness error</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>erro padrão da compacidade</translation>
  </message>
  <message>
   <source>concavity error</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>erro padrão da concavidade</translation>
  </message>
  <message>
   <source>concave points error</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>erro padrão dos pontos côncavos</translation>
  </message>
  <message>
   <source>symmetry error</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>erro padrão da simetria</translation>
  </message>
  <message>
   <source>fractal dimension error</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>erro padrão da dimensão fractal</translation>
  </message>
  <message>
   <source>worst radius</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pior raio</translation>
  </message>
  <message>
   <source>worst texture</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pior textura</translation>
  </message>
  <message>
   <source>worst perimeter</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pior perímetro</translation>
  </message>
  <message>
   <source>worst area</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pior área</translation>
  </message>
  <message>
   <source>worst smoothness</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pior suavidade</translation>
  </message>
  <message>
   <source>worst compactness</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pior compacidade</translation>
  </message>
  <message>
   <source>worst concavity</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pior concavidade</translation>
  </message>
  <message>
   <source>worst concave points</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pontos côncavos (pior)</translation>
  </message>
  <message>
   <source>worst symmetry</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pior simetria</translation>
  </message>
  <message>
   <source>worst fractal dimension</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pior dimensão fractal</translation>
  </message>
  <message>
   <source>All thirty features</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>Todas as trinta variáveis</translation>
  </message>
  <message>
   <source>The rule now uses all thirty measurements, and the canvas shows Fisher's axis. The ROC curve shows every trade between misses and false alarms that a cut can make, and the costs pick one. Left-out mistakes of the rule shown ({model}): misses, {left_out_misses}; false alarms, {left_out_false_alarms}.</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>Agora a regra usa as trinta medidas, e o quadro mostra o eixo de Fisher. A curva ROC mostra todas as trocas entre falsos negativos e alarmes falsos que um corte pode fazer, e os custos escolhem uma. Erros de validação da regra exibida ({model}): falsos negativos, {left_out_misses}; alarmes falsos, {left_out_false_alarms}.</translation>
  </message>
  <message>
   <source>Raise the cost of a miss to 100. How many more false alarms does each avoided miss take?</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>Aumente para 100 o custo de um falso negativo. Quantos alarmes falsos a mais custa cada falso negativo evitado?</translation>
  </message>
  <message>
   <source>Each point is a handwritten digit of 8 × 8 pixels, from the data of Alpaydin and Kaynak (1998). The ten classes overlap in Fisher's plane, but the rule works with all 64 features. Left-out mistakes of the rule in use ({model}): {left_out_mistakes} of {n}.</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>Cada ponto é um dígito manuscrito de 8 × 8 pixels, dos dados de Alpaydin e Kaynak (1998). As dez classes se sobrepõem no plano de Fisher, mas a regra usa todas as 64 variáveis. Erros de validação da regra em uso ({model}): {left_out_mistakes} em {n}.</translation>
  </message>
  <message>
   <source>Switch to the nearest mean, which keeps just one average image of each digit, and count the mistakes.</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>Mude para a média mais próxima, que guarda só uma imagem média de cada dígito, e conte os erros.</translation>
  </message>
  <message>
   <source>pixel_0_0</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pixel_0_0</translation>
  </message>
  <message>
   <source>pixel_0_1</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pixel_0_1</translation>
  </message>
  <message>
   <source>pixel_0_2</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pixel_0_2</translation>
  </message>
  <message>
   <source>pixel_0_3</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pixel_0_3</translation>
  </message>
  <message>
   <source>pixel_0_4</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pixel_0_4</translation>
  </message>
  <message>
   <source>pixel_0_5</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pixel_0_5</translation>
  </message>
  <message>
   <source>pixel_0_6</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pixel_0_6</translation>
  </message>
  <message>
   <source>pixel_0_7</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pixel_0_7</translation>
  </message>
  <message>
   <source>pixel_1_0</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pixel_1_0</translation>
  </message>
  <message>
   <source>pixel_1_1</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pixel_1_1</translation>
  </message>
  <message>
   <source>pixel_1_2</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pixel_1_2</translation>
  </message>
  <message>
   <source>pixel_1_3</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pixel_1_3</translation>
  </message>
  <message>
   <source>pixel_1_4</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pixel_1_4</translation>
  </message>
  <message>
   <source>pixel_1_5</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pixel_1_5</translation>
  </message>
  <message>
   <source>pixel_1_6</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pixel_1_6</translation>
  </message>
  <message>
   <source>pixel_1_7</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pixel_1_7</translation>
  </message>
  <message>
   <source>pixel_2_0</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pixel_2_0</translation>
  </message>
  <message>
   <source>pixel_2_1</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pixel_2_1</translation>
  </message>
  <message>
   <source>pixel_2_2</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pixel_2_2</translation>
  </message>
  <message>
   <source>pixel_2_3</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pixel_2_3</translation>
  </message>
  <message>
   <source>pixel_2_4</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pixel_2_4</translation>
  </message>
  <message>
   <source>pixel_2_5</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pixel_2_5</translation>
  </message>
  <message>
   <source>pixel_2_6</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pixel_2_6</translation>
  </message>
  <message>
   <source>pixel_2_7</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pixel_2_7</translation>
  </message>
  <message>
   <source>pixel_3_0</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pixel_3_0</translation>
  </message>
  <message>
   <source>pixel_3_1</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pixel_3_1</translation>
  </message>
  <message>
   <source>pixel_3_2</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pixel_3_2</translation>
  </message>
  <message>
   <source>pixel_3_3</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pixel_3_3</translation>
  </message>
  <message>
   <source>pixel_3_4</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pixel_3_4</translation>
  </message>
  <message>
   <source>pixel_3_5</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pixel_3_5</translation>
  </message>
  <message>
   <source>pixel_3_6</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pixel_3_6</translation>
  </message>
  <message>
   <source>pixel_3_7</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pixel_3_7</translation>
  </message>
  <message>
   <source>pixel_4_0</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pixel_4_0</translation>
  </message>
  <message>
   <source>pixel_4_1</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pixel_4_1</translation>
  </message>
  <message>
   <source>pixel_4_2</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pixel_4_2</translation>
  </message>
  <message>
   <source>pixel_4_3</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pixel_4_3</translation>
  </message>
  <message>
   <source>pixel_4_4</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pixel_4_4</translation>
  </message>
  <message>
   <source>pixel_4_5</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pixel_4_5</translation>
  </message>
  <message>
   <source>pixel_4_6</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pixel_4_6</translation>
  </message>
  <message>
   <source>pixel_4_7</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pixel_4_7</translation>
  </message>
  <message>
   <source>pixel_5_0</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pixel_5_0</translation>
  </message>
  <message>
   <source>pixel_5_1</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pixel_5_1</translation>
  </message>
  <message>
   <source>pixel_5_2</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pixel_5_2</translation>
  </message>
  <message>
   <source>pixel_5_3</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pixel_5_3</translation>
  </message>
  <message>
   <source>pixel_5_4</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pixel_5_4</translation>
  </message>
  <message>
   <source>pixel_5_5</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pixel_5_5</translation>
  </message>
  <message>
   <source>pixel_5_6</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pixel_5_6</translation>
  </message>
  <message>
   <source>pixel_5_7</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pixel_5_7</translation>
  </message>
  <message>
   <source>pixel_6_0</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pixel_6_0</translation>
  </message>
  <message>
   <source>pixel_6_1</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pixel_6_1</translation>
  </message>
  <message>
   <source>pixel_6_2</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pixel_6_2</translation>
  </message>
  <message>
   <source>pixel_6_3</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pixel_6_3</translation>
  </message>
  <message>
   <source>pixel_6_4</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pixel_6_4</translation>
  </message>
  <message>
   <source>pixel_6_5</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pixel_6_5</translation>
  </message>
  <message>
   <source>pixel_6_6</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pixel_6_6</translation>
  </message>
  <message>
   <source>pixel_6_7</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pixel_6_7</translation>
  </message>
  <message>
   <source>pixel_7_0</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pixel_7_0</translation>
  </message>
  <message>
   <source>pixel_7_1</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pixel_7_1</translation>
  </message>
  <message>
   <source>pixel_7_2</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pixel_7_2</translation>
  </message>
  <message>
   <source>pixel_7_3</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pixel_7_3</translation>
  </message>
  <message>
   <source>pixel_7_4</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pixel_7_4</translation>
  </message>
  <message>
   <source>pixel_7_5</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pixel_7_5</translation>
  </message>
  <message>
   <source>pixel_7_6</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pixel_7_6</translation>
  </message>
  <message>
   <source>pixel_7_7</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>pixel_7_7</translation>
  </message>
  <message>
   <source>Back to the tumours, with all thirty features. Set the costs so that fewer than 5 malignant tumours are missed when each is left out in turn.</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>De volta aos tumores, com todas as trinta variáveis. Defina os custos para que menos de 5 tumores malignos deixem de ser detectados no leave-one-out.</translation>
  </message>
  <message>
   <source>Make a miss dearer, and watch the first row of the confusion matrix.</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>Torne mais caro não detectar um tumor maligno, e observe a primeira linha da matriz de confusão.</translation>
  </message>
  <message>
   <source>A cost ratio of 20 is enough. The price is more false alarms, in the second row of the confusion matrix.</source>
   <extracomment>lessons/22-real-data</extracomment>
   <translation>Uma razão de custos de 20 basta. O preço são mais alarmes falsos, na segunda linha da matriz de confusão.</translation>
  </message>
 </context>
</TS>
