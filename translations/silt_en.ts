<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Tr</name>
    <message numerus="yes">
        <source>The key lacks the colour of %n pixel(s), such as %1. These stay fixed and keep their colours.</source>
        <translation>
            <numerusform>The key lacks the colour of %n pixel, %1. It stays fixed and keeps its colour.</numerusform>
            <numerusform>The key lacks the colours of %n pixels, such as %1. These stay fixed and keep their colours.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The library is in, with %n new material(s).</source>
        <translation>
            <numerusform>The library is in, with %n new material.</numerusform>
            <numerusform>The library is in, with %n new materials.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The mesh was open, so %n hole(s) in it had to be covered.</source>
        <translation>
            <numerusform>The mesh was open, so a hole in it had to be covered.</numerusform>
            <numerusform>The mesh was open, so %n holes in it had to be covered.</numerusform>
        </translation>
    </message>
</context>
</TS>
