<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-silt">
    <comment>Silt scene</comment>
    <comment xml:lang="de">Silt-Szene</comment>
    <comment xml:lang="es">escena de Silt</comment>
    <comment xml:lang="zh_CN">Silt 场景</comment>
    <sub-class-of type="application/zip"/>
    <icon name="org.silt.Silt"/>
    <glob pattern="*.silt"/>
  </mime-type>
</mime-info>
