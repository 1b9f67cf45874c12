<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.silt.Silt</id>
  <name>Silt</name>
  <summary>Design and simulate sand, liquids and fire</summary>
  <summary xml:lang="de">Sand, Flüssigkeiten und Feuer gestalten und simulieren</summary>
  <summary xml:lang="es">Diseña y simula arena, líquidos y fuego</summary>
  <summary xml:lang="zh-CN">设计并模拟沙、液体和火</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Silt is a level editor and simulation studio. Design a scene with tools, layers and undo. Play
      it, change it while it runs, rewind it, measure it and film it. It has three kinds of scene:
    </p>
    <ul>
      <li>2D cells, with pressure, heat, air and electricity</li>
      <li>3D terrain, which takes footprints and can be dug</li>
      <li>3D particle clouds, drawn as pixel art</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.silt.Silt.desktop</launchable>
  <provides>
    <binary>silt</binary>
    <binary>silt-cli</binary>
    <mediatype>application/x-silt</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
