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
<context>
    <name>silt::PerformancePanel</name>
    <message numerus="yes">
        <source>%1 in %n keyframe(s)</source>
        <translation>
            <numerusform>%1 in %n keyframe</numerusform>
            <numerusform>%1 in %n keyframes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>silt::TimelineBar</name>
    <message numerus="yes">
        <source>%n goal(s) failed</source>
        <translation>
            <numerusform>%n goal failed</numerusform>
            <numerusform>%n goals failed</numerusform>
        </translation>
    </message>
</context>
</TS>
