<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Examples</name>
    <message>
        <source>Infection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shorten the illness, and see the curve flatten.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Oil and water</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Ctrl+E, and make the oil heavier than the water.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rock arch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pour sand on the arch, or tunnel through a leg.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hopper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin the curves, widen the hole, and run it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orbits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press I, and weaken the sun&apos;s pull.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the ball to cut a track of your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logic circuit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut a wire with the eraser, and mend it with copper.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hourglasses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See in the plots which of the three keeps an even pace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Torch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the flame as a sprite sheet from the File menu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sand, mud and snow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare what the same steps do to three grounds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steam boiler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase a hole in the pipe, and see where the steam goes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>U-tube and fountain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pour water into one arm, and press F8 for the pressure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dam break</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press F6 to see the particles under the surface.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spade and bucket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch the sand slide back into the hole that the spade leaves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Demolition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause, and drag the timeline back to the first blast.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forest fire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase a firebreak, or turn the wind in the Scene dock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fire and water</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the hose off the hearth before the fire is out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Footprints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag with the right button to look into the prints.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volcano</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press F6 to see the heat, and F5 to come back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Springs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint lava into the pool, or oil onto the torch.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Materials</name>
    <message>
        <source>Stand-ins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has the state and the colour of another program&apos;s material, and nothing more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unkeyed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pixel whose colour the key lacks. It stays put and keeps that colour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Debris</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brings down the masonry that it touches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cracked masonry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solids</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passes its cracks on, and then falls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Masonry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives way wherever debris touches it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Immune</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Healthy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dust</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Planet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sun</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Torch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sources</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Burns without end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spits lava and smoke.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives water without end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cold plate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Electrics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the condenser cold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the boiler topped up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Burner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spits lava and smoke, and swallows what falls back on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Machines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removes every powder, liquid and gas that touches it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cloner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeats the first powder, liquid or gas that touches it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fan, up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blows air upward, hard enough to float snow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fan, left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blows air to the left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fan, right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blows air to the right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Igniter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives a flame for each spark, and lights the fuel it touches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cooler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cools down to −60 °C while sparks pass through it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heater</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warms up to 800 °C while sparks pass through it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lamp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shines while sparks pass through it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat sensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acts as a battery while it is at 60 °C or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inverter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sparks to its right, unless sparks come in from its left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One-way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets sparks pass from left to right only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closed switch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets sparks pass sideways, until one from below opens it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open switch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stops sparks, until one from above closes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A moment of power: dab it beside a wire to send a pulse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Battery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sparks whatever conducts beside it, every fourth tick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best carrier of heat, and a wire that never rusts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Life</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the wind through, and go up in flames and flying embers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Living wood, which burns through sooner than timber.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unfolds into a tuft of leaves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tip of a growing tree. It climbs and forks, and ends in a bud.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sprouts into a tree on wet soil or mud.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thermite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explosives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Burns into molten metal that is hot enough to cut through plate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coal dust</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lies quietly, but a cloud of it goes up in a fireball.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fuse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Burns along at a steady pace, even under sand or water.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dynamite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stays where it is put, and breaks even rock and concrete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gunpowder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explodes at a touch of flame, even buried. Water spoils it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ember</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A glowing speck that falls, and lights what it lands on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue flame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A clean flame of 2400 °C that leaves no smoke.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A short-lived flame that lights whatever can burn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carbon dioxide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pools in hollows, and smothers fire.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Oxygen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes any flame far hotter: enough to melt metal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hydrogen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lightest gas. It burns to steam, and explodes with oxygen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Methane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gathers under ceilings, and goes up in a burst.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steam</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rises quickly, and condenses into water as it cools.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smoke</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drifts with the air and thins away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Molten glass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Liquids</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sags very slowly, and cools into glass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Molten metal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs like water at 1900 °C, and sets in the shape of its mould.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lava</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Creeps along at 1200 °C, sets things alight and cools into stone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Molten wax</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Burns like a candle, or sets when it cools.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Liquid nitrogen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Freezes what it touches, and boils away to nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mercury</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The heaviest liquid, and a wire that flows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wet cement. It fills a mould, and sets in about ten seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Oozes downhill, wets dry soil, and dries when heated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Honey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So thick that it creeps. It slowly dissolves in hot water.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eats through most things, and is used up. Glass and wax hold it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alcohol</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lightest liquid that burns, and it does so without smoke.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Oil</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floats on water, and keeps flowing as it burns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Salt water: sinks under fresh, carries sparks and rusts metal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Water</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finds its level, puts out fires, freezes and boils.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sodium</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Powders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A soft metal that explodes in water, giving off hydrogen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sawdust</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blows about, and burns in a moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mixes with water into a slurry that sets as concrete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rust</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What brine leaves of metal. It carries no sparks; hot coal turns it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So light that the least breeze carries it off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sticks together in sheer walls, and bakes into brick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wet soil</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds a steep bank and wakes seeds. More water makes it mud.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Soil</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Soaks up water, and then lets seeds sprout.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Salt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dissolves into brine, and thaws ice and snow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clings in steep drifts, blows about and soon thaws.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken glass. It slides flat, and melts sooner than sand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rubble</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken brick, which locks into very steep heaps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heavy lumps that pile steeply. Lava turns into it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Piles up in gentle slopes. Melts into glass at 1700 °C.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds back everything but moving air.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rubber</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stops sparks and most heat, but burns with thick smoke.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard to light, but then burns hot for a long time and leaves ash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wax</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Melts at 60 °C, runs a little and sets again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dry ice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns straight into carbon dioxide, and freezes water on the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts at −20 °C, chills what it touches and thaws slowly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds acid, and shatters at the slightest blast.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carries heat and sparks. Melts at 1538 °C, and rusts in brine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Concrete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What cement sets into. It takes a strong blast to break.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stands up to fire, but not to a blast.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bedrock. A strong blast makes rubble of it, and great heat lava.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wood</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stays in place, and burns slowly from its surface.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stays where it is put, and lets through no heat, air or blast.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never moves, so it can roof a tunnel or span an arch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packs down whole, and leaves sheer prints without a rim.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sticky. It rises in a steep lip around whatever treads in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crumbly earth, which packs down underfoot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coarse stones that lock together, and hardly pack down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wet sand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds a steeper slope than dry sand, and a crisper print.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dry and fine. It runs off into low cones.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>--size applies only to the built-in scenes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ms a tick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU ms a tick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time the built-in scenes, or your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kind whose built-in scenes to time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of the built-in scenes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many ticks to time. The default is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report the best of this many. The default is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to the table the share of a tick that each pass takes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ok</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NOT MET</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goals met: %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play scenes from the start, and tell whether they meet their goals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the results as JUnit XML too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where to stop. The default is the last tick that a goal names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>say where the result goes, with -o</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the report as JSON, and nothing else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The seed of all randomness.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another value, such as gravity=2 or sand.repose=40. It may be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many threads to use. The default is one a core.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether to use vector instructions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether to skip the parts that are at rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 does not apply to a scene of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a scene&apos;s saved state as a picture, a table, a map or a mesh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a scene holds at most %1 layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scene&apos;s run is left out, as it does not follow from the new design.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Importing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn a picture, a mesh or another program&apos;s file into a scene.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where to save the scene.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add it to this scene&apos;s design, as its top layer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kind of scene to make.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Describe a scene&apos;s saved state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: silt-cli VERB [options]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A SCENE is a .silt file, a scene.json, or a folder that holds one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“silt-cli VERB --help” lists a verb&apos;s options, and “silt-cli --version” gives the version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: silt-cli %1 [options]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no use for “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>say what to do</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no verb “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; see “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the built-in materials.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kind of scene that they belong to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Awake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 goes only with --record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--yaw and --pitch do not apply to a flat scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>say how far to run, with --ticks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Advance a scene from its saved state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many ticks to run. A second has 60.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the result, so that a later run can continue it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the time, the amounts and the probes of every tick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Film the run as .gif, .mp4, .webm or numbered .png files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the film begins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its pixels a cell, or in 3D its size as a multiple of 640x360.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its frames a second. The default is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far round it is seen from, in 3D.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far above it is seen from, in 3D.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>whole numbers, such as 1..5 or 3,8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I/N with I from 1 to N, such as 2/8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sweeping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run a scene over seeds and values, into one CSV table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values to try, such as gravity=0.5,1 or sand.repose=30..50:5. Repeat it to try every combination.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seeds to try with each, such as 1..5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long each run is. The default is the last tick that a goal names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a row this often, and not only at the end of a run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make only the Ith of N shares of the runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the table goes. The default is standard output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot write to standard output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A level editor and simulation studio for sand, liquids and fire.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw without OpenGL. There is no glow, but it is faster where there is no GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scene to open, or a file to import.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1×%2 cells is beyond the limits of %3 a side and the area of %4×%4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Air</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carves a hole in the layers below.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a scene holds at most %1 materials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a scene holds at most %1 reactions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a cloner cannot also have a lifetime, burn, light up or invert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a material with a lifetime cannot also light up or invert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its shortest time cannot be longer than its longest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a material that grows needs a lifetime, which says for how long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its change when cold has to come at a lower temperature than that when hot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at least one of the two must not be empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a reaction&apos;s lowest temperature cannot be above its highest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the id “%1” is already taken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing can inherit from empty space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the material would inherit from itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a library of materials: &quot;format&quot; must be &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a newer Silt saved it in version %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has neither &quot;materials&quot; nor &quot;reactions&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected three numbers for each span: row, first column and length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its materials have to be the first of the scene&apos;s, in the same order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is a link that leads out of the folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw each material in its colour from this JSON file or materials.xml, not as it looks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells: write a CSV grid with the materials&apos; numbers, not their ids.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 does not apply to this export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a cell scene exports to a .png, .tmx or .csv file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ids of materials, or %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--key matches colours exactly, so it does not go with --materials or --dither</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slumping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Falling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spreading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Match colours exactly, by a JSON file such as {&quot;#c2b280&quot;: &quot;sand&quot;}, or by a game&apos;s materials.xml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale the picture to this many cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use only these, separated by commas: ids of materials, or the presets crumble, burn and melt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the materials and reactions of this JSON file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mix materials to come nearer to the picture&apos;s colours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each cell the colour of its pixel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiled maps: this many cells across a tile. The default is one a pixel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiled maps: read tilesets from outside the map&apos;s folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether cells fall out of the world. The default is solid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 does not apply to this file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a cell scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a colour such as &quot;#c2b280&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the colour %1 appears twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Silt plays this level with its own physics, which is only a preview of the game&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the picture is %1×%2, but the scene is %3×%4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the layer&apos;s key lacks the colour %1 of the pixel at %2, %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a game&apos;s key has from 1 to %1 &lt;CellData&gt; elements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“wang_color” has to be a colour such as ff8e905d</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 share the key %3, which stands for the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1 has %2 fields, but another has %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blank rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>field %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has more than %1 different values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a material&apos;s number is from 1 to %1, or 0 for none, not “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no material “%1”; the nearest ids are: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it lies outside the map&apos;s folder, and is read only if you allow that (--outside)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is larger than the scene, so its edges are cut off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a scene holds at most %1 objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>signs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>markers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its edges wrap around, and here they are solid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its gravity is not the usual one, and here it points down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wall blocks: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Particles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>particles stacked on others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>speeds of particles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Silt lacks these elements, so each is a stand-in of its state and colour: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These elements are unknown, perhaps a mod&apos;s, so each is a fixed stand-in: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the save is damaged or cut short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it unpacks to more than the limit of %1 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is in an early format of The Powder Toy; save it again with that program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a save of The Powder Toy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is from a mod of The Powder Toy whose walls have another size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it needs more than the %1 materials that a scene can hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the compression “%1” is unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the tiles are damaged, or do not fill the layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is no tile&apos;s number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the encoding “%1” is unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has %1 tiles, but its size calls for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reference layers are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells&apos; own colours and temperatures are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is nested more than %1 levels deep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>image layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has more than %1 layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map is large, so a tile is only %1 cells across.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its tiles come to more than %1 million cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tiles of %1 that name no material</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tiles of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is larger than the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>objects of hidden layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>objects past the first %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a map of Tiled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the map is %1, and only an orthogonal one has the square grid of a scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its property “%1” has to be a number from %2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no material “%1”, so it has a stand-in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>properties past an object&apos;s first %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>objects of other shapes, or from templates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>boxes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has more than %1 tilesets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is missing, so its tiles are plain blocks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the tile %1 is in none of its tilesets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its tilesets are beyond the limit of %1 megapixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the map uses its tile %1, which lies outside its picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an object has at most %1 properties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key has no colour for %1, so it is drawn in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a picture is exported as a .png file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the key lacks some of its colours, and the scene has no room for another material</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has another size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a reference layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is left out: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>other colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the nearest colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture is larger than the scene, so its edges are cut off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no material to turn it into</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The key lacks the colour of %n pixel(s), such as %1. These stay fixed and keep their colours.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>it does not have one byte for each cell of the scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the cell at %1, %2 does not fit the scene&apos;s materials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a flying cell does not fit the scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the air does not fit the scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>particles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Liquids</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 kg, and %L2 m across.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Particles were held to the scene&apos;s top speed, first at tick %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Particles were too crowded to feel all that they touched, first at tick %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New particles were left out, first at tick %1, as a scene holds a million at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an interaction needs “among”, “between”, or “on” and “from”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is defined twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The surface is coarser than the scene asks for, which would have been too much work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a sheet of %1×%2 pixels is too large</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at most %1 pixels a side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clouds: play on, and write a sprite sheet or a numbered sequence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clouds: the time between those frames. The default is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clouds: surface or particles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clouds: of the picture, or of each sprite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames without a surface have no file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no surface at this tick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and any after it are left from an earlier export.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clouds export to a .png, .csv, .obj, .ply, .gltf or .glb file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its types have to be the first of the scene&apos;s, in the same order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kinetic energy (J)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it can become a scene of clouds, but not a layer of one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--size does not apply to clouds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key “%1” is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no shader %1, so it is cel-shaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no particle averaging, so the types that have it are drawn half as large again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it leaves no room inside the grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Container</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A count of %1 makes %2 particles, as in the original.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A list has %1 entries for %2 types. Extra ones are left out, and missing ones do nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot become type%1, which does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Localized forces reach %1 m, in place of a fixed box.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two forces of one law are joined, with the range of the last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fire&apos;s force draws in toward the fire, rather than the middle of the room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is one sphere, at its origin, rather than three at random.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only a collider can be a plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is too short for the scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>particle %1 is damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the scene has no such setting, material or object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>several things have that name; say which by its position in their list, as in objects.items.0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is set twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the scene has to keep its materials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot set %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--set takes NAME=VALUE, not “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--set would be undone by the changes of setting in this scene&apos;s run; stop the run, and save the scene without it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a saved run cannot go on through that change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no goals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The probe “%1” lies outside the world.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not decided by tick %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is no range such as 2..10 or 0.5..2:0.25 of at most %2 values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a sweep has at most %1 runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has an empty value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has more than %1 fields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a quotation mark is never closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one of its points is not a number, or is absurdly far away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has more than the limit of %1 million triangles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a mesh has to be an OBJ, STL, PLY or glTF file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the mesh cannot be read: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no triangles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the mesh is flat, and encloses nothing; give it a thickness</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The mesh was open, so %n hole(s) in it had to be covered.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>it is not a picture in a format that Silt reads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1×%2 pixels is beyond the limit of %3 megapixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the picture is damaged or cut short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot encode a picture: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the mesh is damaged or cut short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (line %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not valid XML: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has to be a number from %2 to %3, not “%4”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has to be a whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a Silt scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the archive is damaged or cut short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is missing from the archive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the archive unpacks to more than the limit of %1 GiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot pack the archive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it lies outside the scene&apos;s folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a link that leads out of the scene&apos;s folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot create the folder %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a scene is saved as a .silt file, a .json file or a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the folder to put it in does not exist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a Silt scene: &quot;format&quot; must be &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a newer Silt saved it in format version %1; this one reads up to version %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no kind of scene called “%1”; this Silt has: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The saved state of its run cannot be read, so it opens at its design: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the layers take more than the limit of %1 GiB of memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this kind of scene repeats no export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a probe needs a name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this kind of scene has no temperature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a flow is measured across a line, so “from” and “to” have to agree in just one coordinate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is measured in a region, so “from” and “to” have to differ in every coordinate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the scene has no probes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no probe “%1”; the scene has: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is less than “at_least”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a goal takes only one of “by”, “at” and “until”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a goal needs “at_least”, “at_most” or both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a goal needs just one of “probe”, “material” and “rest_by”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another probe is called “%1” too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1×%2 pixels is beyond the limit of %3 a side; choose a smaller scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a recording is a .gif, .mp4 or .webm file, or numbered .png files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A GIF plays at most %1 frames a second, so this has that many.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this run cannot be taken back before tick %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ffmpeg would not start: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ffmpeg failed, and did not say why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ffmpeg failed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MP4 and WebM need the program ffmpeg, which was not found; install it, or record a .gif or .png instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot write there: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>holds so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not yet decided</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>met at tick %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failed at tick %1: still moving at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failed at tick %1: there was nothing to measure at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failed at tick %1: it was %2, at %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failed at tick %1: it was %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot read it: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot write it: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mapped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>approximated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not valid JSON: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a list of length %1, but its length is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a colour such as &quot;#c2b280&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the key “%1” means nothing here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected %1, but found %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the key “%1” appears twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an object has more than %1 keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not valid JSON: a comment is never closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a size such as 640x360</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> or </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes %2, not “%3”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from tick %1 on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at all times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at tick %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from tick %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at some time between ticks %1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by tick %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Amount</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>°C</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At rest by tick %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The amount of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2 %3</source>
        <extracomment>Such as &quot;Basin is at least 500 by tick 900&quot;.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an id is a lower-case letter and up to 63 more letters, digits, - or _</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not text in UTF-8 or UTF-16 (line %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Foot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left Foot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scoop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bucket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Funnel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1×%2 columns is beyond the limit of %3 a side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 m is higher than the %2 m that columns of %3 m can be</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>m³</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an area goes from a lower x and z to a higher x and z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the top has to be above the bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no shape “%1”; the scene has: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each key has to be later than the one before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an object has either a position or keys, and each key has its own position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its key lacks material number %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has more than the limit of %1 spans</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a falling clod does not fit the scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the column at %1, %2 is damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The terrain is too large for one mesh, which has one column in %1 each way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the terrain is empty, so it has no surface</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terrain: the height that is white in a height map. The default is the highest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terrain: make the mesh from every Nth column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terrain: smooth, blocks or dots, for a picture rather than a height map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terrain: that picture&apos;s size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far round a picture is seen from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far above a picture is seen from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terrain: cut it open this far along Z, from 0 to 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whatever is higher than %1 m is cut off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>terrain exports to a .png, .csv, .obj, .gltf or .glb file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there already is a shape of that id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture is in colour, so its brightness is taken for height.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mesh has no underside, so it is filled down to its lowest point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mesh is wider than the scene, and is cut off at the edges.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mesh is only a few columns wide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the mesh is flat, or too thin to fill any column of %1 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volume (m³)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moving columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erosion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terrain: the width of a column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terrain: the height that white stands for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terrain: what it is made of. The default is rock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terrain: this many columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--cell and --size do not go with --onto, as that scene has its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A mesh keeps its own height, so --height does nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the graphics driver takes no more than %1 cells a side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is not enough graphics memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG by &amp;Key…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One colour a material, with the key beside it. It imports back exactly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG by a &amp;Game&apos;s Key…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the colours of a materials.xml, or of any other key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a Colour Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour keys (*.json *.xml)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG by &amp;Looks…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One pixel a cell, in the colours that you see.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Tiled Map…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tile a cell, with the layers and the objects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiled maps (*.tmx)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grid as &amp;CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The id of each cell&apos;s material.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture could not be imported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layers of this scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells across a tile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the size of a tile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Otherwise a pixel is a cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the look of tiles that name a material</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read tilesets from outside the map&apos;s folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level could not be imported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Libraries of materials (*.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My material</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Material</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The material could not be added.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The object “%1” uses it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removing the material…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The material could not be removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import Library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library could not be imported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The library is in, with %n new material(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The scene has all of that library already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library could not be exported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cells/tick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ticks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For at least</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For at most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaves behind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>   with chance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>And</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each tick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>   thrown at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Into</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latent heat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The change takes as much heat as this many degrees would.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lights what it touches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts fire out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Burns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flammability</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chance each tick of catching from a flame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Catches from heat alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs air</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Burns at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From just lit to burnt out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far it explodes when it has burnt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ends in a burst</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Electricity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes part in circuits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As a</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conductor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Battery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat sensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One-way conductor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inverter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open switch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closed switch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thrown, it is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sparks light it up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sparks heat or cool it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sparks light the fuel it touches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As a solid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breaks in a blast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strength</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of a blast&apos;s reach each cell uses up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blows air</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grows while it lives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaving</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chance of a step, each tick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Branching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uprightness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chance each tick of repeating what first touched it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chance each tick of removing what touches it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Category</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its shades or, if it has a lifetime, from young to old.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speckle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Movement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fixed solid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Powder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Liquid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets air through</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The slope of its heaps. At 90° it stands as a wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Windage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How easily the air carries it off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Density</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Water has 1000, and air 1.2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kg/m³</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Viscosity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Water has 1, and honey 10000.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mPa·s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mobility</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How readily it rises or sinks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conductivity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wood has 0.15, and iron 80. At 0 no heat passes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>W/(m·K)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Water has 4.2, and sand 1.3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MJ/(m³·K)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts at its own temperature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes of state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Melts or boils</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Freezes or condenses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has a lifetime</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Touches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first becomes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The second becomes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The temperature of the warmer of the two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added to both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resize Scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Size:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep in place:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resizing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scene could not be resized.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layers no longer follow their files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some objects now lie outside. The Inspector still has them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Reference Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Resize…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resize</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Crop to Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select something first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Reference &amp;Picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A layer to trace, which is never simulated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Tint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wind tool needs a run. For a steady wind, see the Scene dock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Materials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selection is empty on this layer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scene holds at most %1 objects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Emitter %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gate %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marker %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clipboard holds neither cells nor a picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Erase Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the selected cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fill Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;Nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Invert Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip &amp;Left to Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip &amp;Top to Bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate &amp;Clockwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate Anticlock&amp;wise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Scale…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New size, in percent:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Square Brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Filled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Otherwise an outline, as thick as the size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Larger Brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;maller Brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Density %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flow %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rainbow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colours go by place and, in a run, by time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a run, paint over what is there instead of filling only empty cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;nap to Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For lines, shapes, text, boxes, moves and stamps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift adds · the right button subtracts · Esc selects nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left button paints · right erases · Shift-click draws a line · middle picks or pans</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Spray</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scatters cells, and more the longer it stays · right erases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removes paint from this layer, or cells from the run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag · Shift keeps it level, upright or at 45° · Esc cancels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag · Shift makes a square · right erases · Esc cancels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ell&amp;ipse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag · Shift makes a circle · right erases · Esc cancels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Polygon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click each corner · double-click or Enter ends · Backspace takes one back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fills what is joined to the cell you click, as all layers show it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace &amp;Material</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paints over all of the material you click, or all that is selected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pic&amp;ker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chooses the material you click · so does a middle click, with any tool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type in the bar above, then click to write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ti&amp;nt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colours cells without changing them · right removes the colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Heat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warms the cells under the brush · right cools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Cool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cools the cells under the brush · right warms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Wind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a run, blows the way that you drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select Bo&amp;x</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lass&amp;o</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>W&amp;and</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select b&amp;y Material</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mo&amp;ve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the selected cells · Shift keeps to a straight way · the arrow keys nudge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to put it down · the Select menu flips, turns and scales it · Esc ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>drag an object to move it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Emitter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag out a source of the chosen material · %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Gate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag out a wall that opens at a tick · %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark a place for a game to read · %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No bare key destroys work. Use Edit ▸ Erase Selection, or Scene ▸ Remove Object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, burning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, sparking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 °C</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cells/tick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pressure %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Temperature (°C)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Air speed (cells a tick)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Air pressure, against the normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Head of liquid (cells)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the last tick had to step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asleep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the graphics driver cannot draw into a buffer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They play on from what you see, and leave the run alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ticks apart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is such a sequence already. To replace it, choose %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meshes (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name&apos;s ending chooses OBJ, PLY or glTF.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Sprite Sheet…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames on a transparent ground, from the angle that you see.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole room, from the angle that you see.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Su&amp;rface…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Se&amp;quence…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A numbered file for each frame: OBJ, PLY, glTF or CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Particles as &amp;CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The type, place and velocity of each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cloud has made its particles already. The change is for the next run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Box &amp;Cloud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Round Cloud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Emitter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Sphere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Co&amp;ntainer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose an object first, with Move Objects or in the Inspector.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Duplicate Object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove Object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fill the Cloud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it as many particles as fit. A liquid needs that to start calmly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>m/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most, as a liquid or a grain needs a free place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start tick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End tick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It turns with the object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most speed that is added at random.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>°/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps particles in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Friction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape and place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yaw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switched on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inverse square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attracts like gravity, or repels if it is below zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inverse fourth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same, but much stronger near than far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Updraught</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lifts, and draws in toward the source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swirl</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bends a path around the way that the sources move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cohesion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An even pull, which fades toward its range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change both ways</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interactions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each edit also copies this cell to the one across the diagonal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What each row undergoes from each column: ● a collision, ≈ a force, → a change of type. Liquids press on each other anyway.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How firmly it is pushed away. At 0 it passes through.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On touch becomes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No other type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>   range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only within a range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixel size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the screen&apos;s own pixels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Background</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Surface cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A smaller one gives a finer surface, which takes longer to make.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Surface level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lower one makes everything plumper.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Even out density</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Otherwise the surface swells where particles crowd.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Physics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open at the top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall friction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>m/s²</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds of the world in a second of play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Substeps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More make liquids and collisions stiffer, and take longer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Softening</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nearer than this, forces fade instead of growing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cel bands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Water</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawn radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of a lone particle&apos;s surface.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour follows speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fast colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kg</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collision radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Particles touch when they are nearer than the sum of theirs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It acts all the time, besides the scene&apos;s gravity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>N</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How quickly it loses its speed, as in thick air.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off other particles. At 1, no energy is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It never moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It keeps its volume against every liquid, and finds its level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then becomes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No bare key destroys work. Use Scene ▸ Remove Object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spray</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scene has at most %1 types.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scene needs at least one type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is gone, with its particles, clouds and emitters. Undo brings them back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New Type…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Duplicate Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With copies of its interactions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With its particles, clouds and emitters. This stops the run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (forgotten)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scene holds at most %1 layers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baked at tick %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strokes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (live)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer “%1” is locked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another layer is solo, which hides “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer “%1” is hidden.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer “%1” is only for reference.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer “%1” follows a file. Unlink it, or paint on another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a plot exports to a .png, .pdf or .csv file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms median, %2 ms 99th percentile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 MB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, pin %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A layer of “%1” follows a file outside the scene&apos;s folder. May Silt read it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” asks to be exported at each save. May Silt use these files, and write over any but a key?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlink from File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Performance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pane&amp;ls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the &amp;Next Panel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Palette</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawing with OpenGL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawing with OpenGL in software, at a reduced frame rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawing without OpenGL, and so without glow, textures or shadows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Licences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Silt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3 or later, with no warranty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the canvas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the tool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left button</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase, or turn a 3D view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right button</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a material</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Middle click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space+drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel a drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the pointer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press or let go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sheet of Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click here, and press it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;No Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Search:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New &amp;key:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 no longer has that key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Repeat the Last at Each Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Stop Exporting at Each Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open E&amp;xample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier steps were forgotten, to save memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty the current layer or, during a run, the world.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One &amp;Pixel a Cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;First Tutorial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sheet of &amp;Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Silt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language changes when you next start Silt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>La&amp;nguage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looping GIF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MP4 video</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WebM video</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbered PNG pictures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From tick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To tick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may be later than has been played.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs the program ffmpeg, which was not found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1×%2 pixels, for %3 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recording…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run could not be recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recordings (*.%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recorded to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run could not be baked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep Strokes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeping the strokes…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The strokes could not be kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewind Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For each open scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With less, going far back takes longer. No tick is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · right button orbits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold to heap up the chosen material · Shift digs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dig</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold to take ground away · Shift pours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Flatten</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brings the ground to the height at which you press</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Smooth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evens out bumps and steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build &amp;Rock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag up for a pillar or an arch · Shift keeps it level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carve a &amp;Tunnel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag into a slope · Shift goes up and down instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mo&amp;ve Objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag an object, an arrow or a ring · W A S D Q E move it, and with Shift turn it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place of the cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Cut Plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out the near part of the ground, to show the strata.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T&amp;urn the Cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strength %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subdi&amp;vision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the graphics driver cannot draw shadows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width (X)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length (Z)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Material</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map measures %L1 × %L2 m.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Terrain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Creating…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The terrain could not be made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file could not be imported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A layer of this scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height of white</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Stratum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stratum could not be added.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an Object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mesh could not be made an object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Nearer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tip Forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tip Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add &amp;Object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a &amp;File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Move Object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add &amp;Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pose that the object reaches a second later. Then move it there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Ke&amp;y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no room for another key there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a Key to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove a Key of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one of its keys first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dig</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the graphics driver refused a shader: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What Was Imported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Was</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>silt::Canvas</name>
    <message>
        <source>Canvas</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>silt::ColourStrip</name>
    <message>
        <source>Colour %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the last colour</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>silt::Document</name>
    <message>
        <source>The object layer is locked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The object layer is hidden.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The probes and goals of what was removed have gone with it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>silt::FileFlows</name>
    <message>
        <source>Silt scenes (*.silt *.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Silt scenes (*.silt)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON with its data beside it (*.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scene could not be saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is open in another tab. Close that first, or choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scene could not be exported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a 2D scene once first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scene repeats at most %1 exports.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export at Each Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each save now exports the design to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This scene repeats no export.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop Exporting at Each Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program has changed “%1”. Save over that?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scene could not be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scene was saved, but could not be exported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>silt::FileWatch</name>
    <message>
        <source>The scene&apos;s file is gone. Save to put it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program has changed “%1”, and so have you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reload, and Lose Mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keep Mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reloaded, as another program changed the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reloading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The linked picture could not be reloaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>silt::Gallery</name>
    <message>
        <source>Examples</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>silt::GoalForm</name>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without one, it goes by what it asks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At least</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upper limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By a tick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At a tick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At all times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From tick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only up to a tick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deadline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coming to rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The amount in the whole world</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>silt::KindControls</name>
    <message>
        <source>This kind of scene has nothing to show here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>silt::LayerList</name>
    <message>
        <source>Layers</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>silt::LayerModel</name>
    <message>
        <source>Unlock Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden, and not simulated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlocked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For reference, and not simulated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follows a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Objects</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>silt::LayersPanel</name>
    <message>
        <source>Move Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>D&amp;uplicate Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ra&amp;ise Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lo&amp;wer Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Merge Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both layers have to be visible and unlocked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;olo Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show and simulate only this one, or all of them again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use for Re&amp;ference, or Not</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A reference layer is drawn faintly, and never simulated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlin&amp;k from File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;name Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Show or Hide Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Lock or Unlock Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show or Hide O&amp;bjects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock or Unlock Ob&amp;jects</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>silt::LeftoverBar</name>
    <message>
        <source>&amp;Keep Strokes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put them in a new layer, where you drew them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>B&amp;ake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the whole world in a new layer, as it was when it stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave them out. Undo brings the run back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What you painted during the run is not in the design.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The objects stay where you left them, but their marks are not in the design.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>silt::LivePlot</name>
    <message>
        <source>Tick %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>silt::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;cene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Material</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>St&amp;udy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Main</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tool Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a Co&amp;mmand…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keys…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start Pa&amp;ge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run cannot go on.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>silt::ManualPage</name>
    <message>
        <source>Manual</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>silt::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>silt::PalettePanel</name>
    <message>
        <source>Search materials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>silt::PerformancePanel</name>
    <message>
        <source>Tick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the last 600, with the probes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the last 600 that were drawn while playing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Awake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of the world that the last tick had to step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>World</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One state of it, uncompressed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewinding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run ▸ Rewind Memory sets its limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time in each pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean (ms)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n keyframe(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Other</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>silt::PlotsPanel</name>
    <message>
        <source>Time (ms)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms budget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fit Plots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wheel zooms, with Ctrl upward; a drag pans, and a click goes to that tick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Logarithmic Scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pin This Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep its curves, dotted, under those of the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Unpin All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export Plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Amounts…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Probes…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Motion…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Times…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That plot is empty. Play the scene first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG pictures (*.png);;PDF documents (*.pdf);;Tables (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plot could not be exported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probes (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meshing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most %1 runs can be pinned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no run to pin. Play the scene first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run is now pin %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>silt::ProbeForm</name>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flow is what has crossed a line in the last second, and Passed what has in all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moving along</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What goes toward lower numbers counts against it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anything</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>silt::Recovery</name>
    <message>
        <source>Silt did not end normally. Recover the unsaved work on these scenes?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask &amp;Next Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Autosave failed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recovering…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scene could not be recovered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (recovered)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>silt::Runner</name>
    <message>
        <source>There is not enough memory to run this scene.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>silt::SceneTabs</name>
    <message>
        <source>Scenes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next Scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pre&amp;vious Scene</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>silt::Scrubber</name>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An edit at tick %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edits from tick %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to go to any tick that has been played. With Shift, drag out a loop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once the scene has played, drag here to rewind it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>silt::StartPage</name>
    <message>
        <source>Go to the editor (Esc)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scenes that you save or open will be listed here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>silt::StatusBar</name>
    <message>
        <source>Replaying %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawing without OpenGL: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Design: “%1” takes no paint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Design: painting “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playing: painting the run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused: painting the run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>silt::StudyList</name>
    <message>
        <source>Probes and goals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>met at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failed at %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>silt::StudyPanel</name>
    <message>
        <source>Change Probe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add &amp;Probe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much there is in a region.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean of a region.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How high a surface stands in a region.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What crosses a line in a second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What has crossed a line in all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add &amp;Goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About the chosen probe, if there is one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place Probe &amp;Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to Where It Was &amp;Decided</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to First &amp;Failure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove Probe or Goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Show Probes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measuring the past: tick %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A probe measures a region or a line, and is a curve in the plots. A goal says what a run should bring about.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scene has at most %1 probes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Probe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Probe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The probe is in place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag along the line on the canvas. Esc calls it off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag out the region on the canvas. Esc calls it off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scene has at most %1 goals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Probe and Its Goals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Probe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The goals about that probe have gone with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That goal has not been decided yet.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>silt::TimelineBar</name>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a tick to go to, earlier or later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playing on to tick %1. Go to End stops where it has got to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Record…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As a GIF, a video or numbered pictures.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewind &amp;Memory…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to St&amp;art</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step Bac&amp;k</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back by one tick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to &amp;End</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The latest tick that has been played.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L&amp;oop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play a range over and over. Drag its ends on the timeline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loop from &amp;Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loop &amp;up to Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goals met: %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n goal(s) failed</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>All goals met</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All goals met so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the first failure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the goals.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>silt::TransportBar</name>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;tep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Advance by one tick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Return to the design.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Bake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the world as it is now in a new layer, and stop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed: 1× is %1 ticks a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>¼×</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>½×</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1×</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2×</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>4×</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;lower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>silt::Workspace</name>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>silt::cells::CellEditor</name>
    <message>
        <source>Material</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stamps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New 2D Scene…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import Picture or Level…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures and levels (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>silt::cells::ImportDialog</name>
    <message>
        <source>&amp;Dither</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the picture&apos;s own &amp;colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave &amp;room for it to collapse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stay &amp;linked to the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose at least one material.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A layer of this scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mix materials to come nearer to the picture&apos;s colours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each cell behaves as its material, but keeps the colour of its pixel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the new scene larger than the picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer reloads whenever another program saves the picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None: take the nearest colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A JSON file, or a game&apos;s materials.xml, that says which exact colour stands for which material.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a colour key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a Colour Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour keys (*.json *.xml)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import &amp;as:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Size:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Materials:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour &amp;key:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>silt::cells::ImportPreview</name>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>silt::cells::InspectorPanel</name>
    <message>
        <source>Object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove &amp;Object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the object that the Inspector shows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Material</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most, as a new cell needs an empty place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cells/tick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0 is right and 90 up. It needs a speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start tick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End tick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opens at tick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Properties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a game to read. Empty it to remove the property.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>   value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The object has a property with that key already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit Objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>silt::cells::MaterialChooser</name>
    <message>
        <source>Your own choice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crumble: powders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Burn: fuel and fire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Melt: liquids</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Materials</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>silt::cells::MaterialPanel</name>
    <message>
        <source>&amp;Edit Material</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Duplicate…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An independent copy, with copies of its reactions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In&amp;herit…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A material that follows this one in all that you do not change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the scene and all its layers. This stops the run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import Library…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;xport Library…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whatever this scene has added to the built-in materials, or changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Basics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reactions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a material in the palette.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, inheriting from %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>silt::cells::NewSceneDialog</name>
    <message>
        <source>New Scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solid: everything stays in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open: cells fall out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Size:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edges:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>silt::cells::ReactionsPage</name>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reactions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (inherited)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comes from: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>silt::cells::ScenePanel</name>
    <message>
        <source>Gravity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As a multiple of the usual.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ambient</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The temperature of the air, and of new cells that have none of their own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>°C</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the right, or to the left if it is below zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cells/tick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells fall out through open edges.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same seed always gives the same run. Changing it stops this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A seed is a whole number from 0 to %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>silt::cells::SizeField</name>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cells</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>silt::cells::StampPanel</name>
    <message>
        <source>Search stamps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stamps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stamp is a part that you can place again in any scene. Select some cells, and click + to save them as one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Selection as Stam&amp;p…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete Stamp…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stamp could not be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select something first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Stamp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name of the new stamp, in up to %1 characters:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace the stamp “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stamp could not be saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the stamp “%1” for good?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>silt::cells::ViewOptions</name>
    <message>
        <source>View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the canvas shows (F5 to F9)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Materials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Temperature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Air</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pr&amp;essure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A&amp;wake Tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dim Other Layers</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>silt::clouds::CloudEditor</name>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Particles a tick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Surface</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Particles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the Look</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pi&amp;xelate or Not</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Scene panel has the size of a pixel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outli&amp;ne or Not</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit &amp;Interactions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interactions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Material</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Particle C&amp;louds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import &amp;Pixel Particle Palooza Scene…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Box Cloud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixel Particle Palooza scenes (*.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file could not be imported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mo&amp;ve Objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag an object, an arrow or a ring · Scene ▸ Add places one · right button orbits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Spray</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold to spray the chosen type · Shift erases · right button orbits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Erase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removes this layer&apos;s particles, or the run&apos;s, at any depth · right button orbits</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>silt::clouds::WorldForm</name>
    <message>
        <source>X</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>silt::terrain::MaterialPanel</name>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pebbles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lumps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crystals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Otherwise it never moves, like rock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angle of repose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The steepest slope at which it lies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compaction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of what an object presses down on that packs in, rather than being squeezed out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit Material</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new material that starts out like this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A terrain has at most %1 materials.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>silt::terrain::ObjectPanel</name>
    <message>
        <source>Object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the gizmo and the keyboard move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the object gets there. The later keys move along.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Y (up)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yaw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Laps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often it goes through its keys, each time from where it has got to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Material</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>l/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last tick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At tick %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>silt::terrain::TerrainEditor</name>
    <message>
        <source>Add &amp;Stratum…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cover the ground with a new layer of even thickness.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2 columns of %L3 m, which make %L4 × %L5 m.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Material</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2–%3 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New &amp;Terrain…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import &amp;Height Map or Mesh…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height maps and meshes (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Height Map…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A 16-bit PNG, in which the highest point is white.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heights as &amp;CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In metres, a line for each row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Surface as &amp;OBJ…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A closed mesh in metres, with its overhangs and colours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meshes (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Surface as &amp;glTF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same, in one .glb or .gltf file.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
