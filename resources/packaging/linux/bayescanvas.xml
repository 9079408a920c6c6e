<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-bayescanvas-scene">
    <comment>Bayes Canvas scene</comment>
    <comment xml:lang="es">Escena de Bayes Canvas</comment>
    <comment xml:lang="pt_BR">Cena do Bayes Canvas</comment>
    <sub-class-of type="application/json"/>
    <icon name="bayescanvas"/>
    <glob pattern="*.bayes"/>
  </mime-type>
  <mime-type type="application/x-bayescanvas-lesson">
    <comment>Bayes Canvas lesson</comment>
    <comment xml:lang="es">Lección de Bayes Canvas</comment>
    <comment xml:lang="pt_BR">Lição do Bayes Canvas</comment>
    <sub-class-of type="text/plain"/>
    <icon name="bayescanvas"/>
    <glob pattern="*.bayeslesson"/>
  </mime-type>
</mime-info>
