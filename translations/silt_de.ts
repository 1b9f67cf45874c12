<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>Examples</name>
    <message>
        <source>Infection</source>
        <translation>Ansteckung</translation>
    </message>
    <message>
        <source>Oil and water</source>
        <translation>Öl und Wasser</translation>
    </message>
    <message>
        <source>Rock arch</source>
        <translation>Felsbogen</translation>
    </message>
    <message>
        <source>Hopper</source>
        <translation>Trichter</translation>
    </message>
    <message>
        <source>Orbits</source>
        <translation>Umlaufbahnen</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>Spuren</translation>
    </message>
    <message>
        <source>Logic circuit</source>
        <translation>Logikschaltung</translation>
    </message>
    <message>
        <source>Cut a wire with the eraser, and mend it with copper.</source>
        <translation>Einen Draht mit dem Radierer trennen und mit Kupfer flicken.</translation>
    </message>
    <message>
        <source>Hourglasses</source>
        <translation>Sanduhren</translation>
    </message>
    <message>
        <source>See in the plots which of the three keeps an even pace.</source>
        <translation>Die Diagramme zeigen, welche der drei gleichmäßig läuft.</translation>
    </message>
    <message>
        <source>Torch</source>
        <translation>Fackel</translation>
    </message>
    <message>
        <source>Sand, mud and snow</source>
        <translation>Sand, Schlamm und Schnee</translation>
    </message>
    <message>
        <source>Compare what the same steps do to three grounds.</source>
        <translation>Vergleichen, was dieselben Schritte in drei Böden bewirken.</translation>
    </message>
    <message>
        <source>Steam boiler</source>
        <translation>Dampfkessel</translation>
    </message>
    <message>
        <source>Erase a hole in the pipe, and see where the steam goes.</source>
        <translation>Ein Loch ins Rohr radieren und sehen, wohin der Dampf zieht.</translation>
    </message>
    <message>
        <source>U-tube and fountain</source>
        <translation>U-Rohr und Fontäne</translation>
    </message>
    <message>
        <source>Pour water into one arm, and press F8 for the pressure.</source>
        <translation>Wasser in einen Schenkel gießen; F8 zeigt den Druck.</translation>
    </message>
    <message>
        <source>Dam break</source>
        <translation>Dammbruch</translation>
    </message>
    <message>
        <source>Press F6 to see the particles under the surface.</source>
        <translation>F6 zeigt die Partikel unter der Oberfläche.</translation>
    </message>
    <message>
        <source>Spade and bucket</source>
        <translation>Spaten und Eimer</translation>
    </message>
    <message>
        <source>Watch the sand slide back into the hole that the spade leaves.</source>
        <translation>Zusehen, wie der Sand ins Loch des Spatens zurückrutscht.</translation>
    </message>
    <message>
        <source>Demolition</source>
        <translation>Sprengung</translation>
    </message>
    <message>
        <source>Pause, and drag the timeline back to the first blast.</source>
        <translation>Pausieren und die Zeitleiste zur ersten Explosion zurückziehen.</translation>
    </message>
    <message>
        <source>Forest fire</source>
        <translation>Waldbrand</translation>
    </message>
    <message>
        <source>Fire and water</source>
        <translation>Feuer und Wasser</translation>
    </message>
    <message>
        <source>Footprints</source>
        <translation>Fußabdrücke</translation>
    </message>
    <message>
        <source>Drag with the right button to look into the prints.</source>
        <translation>Mit der rechten Maustaste ziehen, um in die Abdrücke zu sehen.</translation>
    </message>
    <message>
        <source>Volcano</source>
        <translation>Vulkan</translation>
    </message>
    <message>
        <source>Press F6 to see the heat, and F5 to come back.</source>
        <translation>F6 zeigt die Hitze, F5 führt zurück.</translation>
    </message>
    <message>
        <source>Springs</source>
        <translation>Quellen</translation>
    </message>
    <message>
        <source>In the Material dock (Ctrl+E), shorten the life of Ill, and see its curve flatten.</source>
        <translation>Im Panel „Material“ (Strg+E) die Krankheit verkürzen: Die Kurve flacht ab.</translation>
    </message>
    <message>
        <source>In the Material dock (Ctrl+E), give Oil more mass than Water.</source>
        <translation>Im Panel „Material“ (Strg+E) dem Öl mehr Masse geben als dem Wasser.</translation>
    </message>
    <message>
        <source>Press P to pour sand on the arch, or T to tunnel through a leg.</source>
        <translation>Mit P Sand auf den Bogen schütten oder mit T einen Tunnel graben.</translation>
    </message>
    <message>
        <source>Pin the curves, widen the Plug in the Inspector, and play it again.</source>
        <translation>Kurven anheften, „Plug“ im Inspektor verbreitern und neu abspielen.</translation>
    </message>
    <message>
        <source>Press I, and weaken the pull on Dust from Sun.</source>
        <translation>I drücken und die Anziehung der Sonne auf den Staub abschwächen.</translation>
    </message>
    <message>
        <source>Press V, and drag the ball to shift its track.</source>
        <translation>V drücken und die Kugel ziehen, um ihre Spur zu verschieben.</translation>
    </message>
    <message>
        <source>Pause when the water hits, and drag with the right button to look around.</source>
        <translation>Pausieren, wenn das Wasser trifft, und mit der rechten Maustaste umsehen.</translation>
    </message>
    <message>
        <source>Steam cannon</source>
        <translation>Dampfkanone</translation>
    </message>
    <message>
        <source>Diving bell</source>
        <translation>Taucherglocke</translation>
    </message>
    <message>
        <source>The deeper air is squeezed more. Erase a hole, and let it out.</source>
        <translation>Die tiefere Luft wird stärker gepresst. Ein Loch radieren und sie herauslassen.</translation>
    </message>
    <message>
        <source>Siphon</source>
        <translation>Saugheber</translation>
    </message>
    <message>
        <source>Erase a hole in the top of the bend, and the flow stops.</source>
        <translation>Oben ein Loch in den Bogen radieren, und der Fluss reißt ab.</translation>
    </message>
    <message>
        <source>Wave tank</source>
        <translation>Wellenbecken</translation>
    </message>
    <message>
        <source>Cart on hills</source>
        <translation>Wagen im Hügelland</translation>
    </message>
    <message>
        <source>Speed up both motors in the Inspector, and see how much sand arrives.</source>
        <translation>Beide Motoren im Inspektor schneller stellen und sehen, wie viel Sand ankommt.</translation>
    </message>
    <message>
        <source>Catapult</source>
        <translation>Katapult</translation>
    </message>
    <message>
        <source>Rope bridge</source>
        <translation>Hängebrücke</translation>
    </message>
    <message>
        <source>Pour water on the planks before the fire eats through one.</source>
        <translation>Wasser auf die Bretter gießen, bevor das Feuer eines durchfrisst.</translation>
    </message>
    <message>
        <source>Boat in waves</source>
        <translation>Boot in den Wellen</translation>
    </message>
    <message>
        <source>Water wheel</source>
        <translation>Wasserrad</translation>
    </message>
    <message>
        <source>Paint metal onto the load, and find what the wheel can lift.</source>
        <translation>Metall an die Last malen und herausfinden, was das Rad heben kann.</translation>
    </message>
    <message>
        <source>Lava cave</source>
        <translation>Lavahöhle</translation>
    </message>
    <message>
        <source>Draw a wall by the torch to cast a shadow, and press F12 to turn the light off.</source>
        <translation>Eine Wand neben der Fackel wirft Schatten, und F12 schaltet das Licht aus.</translation>
    </message>
    <message>
        <source>Fair shares</source>
        <translation>Gerechte Anteile</translation>
    </message>
    <message>
        <source>Split one stream of sand among three bins.</source>
        <translation>Einen Sandstrom auf drei Behälter verteilen.</translation>
    </message>
    <message>
        <source>Burning bridge</source>
        <translation>Brennende Brücke</translation>
    </message>
    <message>
        <source>Find fire, and burn the timber that holds up the bridge.</source>
        <translation>Feuer finden und das Holz verbrennen, das die Brücke hält.</translation>
    </message>
    <message>
        <source>Firebreak</source>
        <translation>Brandschneise</translation>
    </message>
    <message>
        <source>Keep the fire from the chapel with a little water, sand and erasing.</source>
        <translation>Das Feuer mit etwas Wasser, Sand und Radieren von der Kapelle fernhalten.</translation>
    </message>
    <message>
        <source>Steam lift</source>
        <translation>Dampfaufzug</translation>
    </message>
    <message>
        <source>Fill the boiler, light it, shut the hatch, and ride the piston.</source>
        <translation>Den Kessel füllen, anheizen, die Luke schließen und auf dem Kolben fahren.</translation>
    </message>
    <message>
        <source>Save the village</source>
        <translation>Rettet das Dorf</translation>
    </message>
    <message>
        <source>Lava crossing</source>
        <translation>Über die Lava</translation>
    </message>
    <message>
        <source>Ice, a water tower and a hose: turn four lakes of lava into a path.</source>
        <translation>Eis, ein Wasserturm und ein Schlauch: aus vier Lavaseen einen Weg machen.</translation>
    </message>
    <message>
        <source>The flooded mine</source>
        <translation>Die geflutete Mine</translation>
    </message>
    <message>
        <source>Your first level: run, jump, climb, and let the water lift you.</source>
        <translation>Das erste Level: laufen, springen, klettern und sich vom Wasser heben lassen.</translation>
    </message>
    <message>
        <source>Under the lake</source>
        <translation>Unter dem See</translation>
    </message>
    <message>
        <source>Ride a diving bell further than one breath lasts.</source>
        <translation>Mit einer Taucherglocke weiter kommen, als ein Atemzug reicht.</translation>
    </message>
    <message>
        <source>Hold back the lava with a few bricks and a little digging.</source>
        <translation>Die Lava mit ein paar Ziegeln und etwas Graben aufhalten.</translation>
    </message>
    <message>
        <source>Five levels as a project</source>
        <translation>Fünf Level als Projekt</translation>
    </message>
    <message>
        <source>Get your own copy of a game whose levels share their prefabs.</source>
        <translation>Eine eigene Kopie eines Spiels, dessen Level ihre Prefabs teilen.</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Garten</translation>
    </message>
    <message>
        <source>Flowers seed themselves while it rains. Try a roof.</source>
        <translation>Blumen säen sich aus, solange es regnet. Versuchen Sie ein Dach.</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>Relays count the pulses of a clock in binary.</source>
        <translation>Relais zählen die Takte einer Uhr binär.</translation>
    </message>
    <message>
        <source>Still</source>
        <translation>Destille</translation>
    </message>
    <message>
        <source>Alcohol boils first. Stop the heat before the water follows.</source>
        <translation>Alkohol siedet zuerst. Stoppen Sie die Hitze, bevor das Wasser folgt.</translation>
    </message>
    <message>
        <source>Reactor</source>
        <translation>Reaktor</translation>
    </message>
    <message>
        <source>Laser and prisms</source>
        <translation>Laser und Prismen</translation>
    </message>
    <message>
        <source>Draw a mirror or some glass into a beam.</source>
        <translation>Zeichnen Sie einen Spiegel oder Glas in einen Strahl.</translation>
    </message>
    <message>
        <source>Rain-cut hillside</source>
        <translation>Vom Regen zerfurchter Hang</translation>
    </message>
    <message>
        <source>Press N, and hold the rain over one spur.</source>
        <translation>Drücke N und halte den Regen über einen Sporn.</translation>
    </message>
    <message>
        <source>Dunes under wind</source>
        <translation>Dünen im Wind</translation>
    </message>
    <message>
        <source>Turn the wind in the Scene panel while it plays.</source>
        <translation>Drehe den Wind im Szenenfeld, während es läuft.</translation>
    </message>
    <message>
        <source>Boot tread</source>
        <translation>Stiefelprofil</translation>
    </message>
    <message>
        <source>Splash</source>
        <translation>Spritzer</translation>
    </message>
    <message>
        <source>Magic swirl</source>
        <translation>Zauberwirbel</translation>
    </message>
    <message>
        <source>Press Shift+F7, and turn the sprite&apos;s camera.</source>
        <translation>Drücke Umschalt+F7 und drehe die Kamera des Sprites.</translation>
    </message>
    <message>
        <source>Explosion</source>
        <translation>Explosion</translation>
    </message>
    <message>
        <source>A loop in eight colours. Export it as a sprite sheet from the File menu.</source>
        <translation>Eine Schleife in acht Farben. Exportiere sie im Menü Datei als Sprite-Bogen.</translation>
    </message>
    <message>
        <source>Stop, change the upper limit of the Pivot in the Inspector, and play again.</source>
        <translation>Stoppen, im Inspektor die obere Grenze von „Pivot“ ändern und erneut abspielen.</translation>
    </message>
    <message>
        <source>The hull is of metal. Erase a hole in it, and the piece that breaks off sinks.</source>
        <translation>Der Rumpf ist aus Metall. Ein Loch hineinradieren, und das abgebrochene Stück sinkt.</translation>
    </message>
    <message>
        <source>Stop, draw a breakwater up from the seabed, and play again.</source>
        <translation>Stoppen, vom Meeresgrund aus einen Wellenbrecher zeichnen und erneut abspielen.</translation>
    </message>
    <message>
        <source>Cut the wire to the control rods, and the water boils away.</source>
        <translation>Den Draht zu den Steuerstäben trennen, und das Wasser verkocht.</translation>
    </message>
    <message>
        <source>Press E and erase a very wide firebreak, or turn the wind in the Scene dock.</source>
        <translation>Mit E eine sehr breite Schneise radieren oder im Panel „Szene“ den Wind drehen.</translation>
    </message>
    <message>
        <source>Choose Lava, and hold the brush above the pool.</source>
        <translation>Lava wählen und den Pinsel über das Becken halten.</translation>
    </message>
    <message>
        <source>See the force of each step in the plots. Export the surface, and choose the run and a normal map.</source>
        <translation>Die Kraft jedes Schritts steht in den Diagrammen. Die Oberfläche exportieren und dabei den Lauf und eine Normalenkarte wählen.</translation>
    </message>
    <message>
        <source>Stop, choose Crown in the Inspector, give it more outward speed, and play again.</source>
        <translation>Stoppen, im Inspektor „Crown“ wählen, mehr Tempo nach außen geben und erneut abspielen.</translation>
    </message>
    <message>
        <source>Stop, double-click the stops of the fire&apos;s Colours in the Material dock (Ctrl+E), and play again.</source>
        <translation>Stoppen, im Panel „Material“ (Strg+E) die Stützpunkte der Farben des Feuers doppelklicken und erneut abspielen.</translation>
    </message>
    <message>
        <source>Stop, widen the clay plug with a filled rectangle, and the cannon fires later.</source>
        <translation>Stoppen, den Tonpfropfen mit einem gefüllten Rechteck verbreitern, und die Kanone feuert später.</translation>
    </message>
</context>
<context>
    <name>Materials</name>
    <message>
        <source>Stand-ins</source>
        <translation>Platzhalter</translation>
    </message>
    <message>
        <source>Has the state and the colour of another program&apos;s material, and nothing more.</source>
        <translation>Hat nur den Zustand und die Farbe eines Materials aus einem anderen Programm.</translation>
    </message>
    <message>
        <source>Unkeyed</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Sonstiges</translation>
    </message>
    <message>
        <source>A pixel whose colour the key lacks. It stays put and keeps that colour.</source>
        <translation>Ein Pixel, dessen Farbe im Schlüssel fehlt. Es bleibt, wo es ist, und behält diese Farbe.</translation>
    </message>
    <message>
        <source>Debris</source>
        <translation>Trümmer</translation>
    </message>
    <message>
        <source>Solids</source>
        <translation>Festkörper</translation>
    </message>
    <message>
        <source>Masonry</source>
        <translation>Mauerwerk</translation>
    </message>
    <message>
        <source>Immune</source>
        <translation>Immun</translation>
    </message>
    <message>
        <source>Ill</source>
        <translation>Krank</translation>
    </message>
    <message>
        <source>Healthy</source>
        <translation>Gesund</translation>
    </message>
    <message>
        <source>Ash</source>
        <translation>Asche</translation>
    </message>
    <message>
        <source>Dust</source>
        <translation>Staub</translation>
    </message>
    <message>
        <source>Planet</source>
        <translation>Planet</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sonne</translation>
    </message>
    <message>
        <source>Torch</source>
        <translation>Fackel</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Quellen</translation>
    </message>
    <message>
        <source>Burns without end.</source>
        <translation>Brennt ohne Ende.</translation>
    </message>
    <message>
        <source>Vent</source>
        <translation>Schlot</translation>
    </message>
    <message>
        <source>Spits lava and smoke.</source>
        <translation>Speit Lava und Rauch.</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Gives water without end.</source>
        <translation>Gibt Wasser ohne Ende.</translation>
    </message>
    <message>
        <source>Cold plate</source>
        <translation>Kühlplatte</translation>
    </message>
    <message>
        <source>Electrics</source>
        <translation>Elektrik</translation>
    </message>
    <message>
        <source>Keeps the condenser cold.</source>
        <translation>Hält den Kondensator kalt.</translation>
    </message>
    <message>
        <source>Feed</source>
        <translation>Zulauf</translation>
    </message>
    <message>
        <source>Keeps the boiler topped up.</source>
        <translation>Füllt den Kessel laufend nach.</translation>
    </message>
    <message>
        <source>Burner</source>
        <translation>Brenner</translation>
    </message>
    <message>
        <source>Spits lava and smoke, and swallows what falls back on it.</source>
        <translation>Speit Lava und Rauch und schluckt, was zurückfällt.</translation>
    </message>
    <message>
        <source>Drain</source>
        <translation>Abfluss</translation>
    </message>
    <message>
        <source>Machines</source>
        <translation>Maschinen</translation>
    </message>
    <message>
        <source>Removes every powder, liquid and gas that touches it.</source>
        <translation>Entfernt bei Berührung alle Pulver, Flüssigkeiten und Gase.</translation>
    </message>
    <message>
        <source>Cloner</source>
        <translation>Kloner</translation>
    </message>
    <message>
        <source>Repeats the first powder, liquid or gas that touches it.</source>
        <translation>Vervielfältigt, was ihn zuerst berührt: Pulver, Flüssigkeit oder Gas.</translation>
    </message>
    <message>
        <source>Fan, up</source>
        <translation>Lüfter, hoch</translation>
    </message>
    <message>
        <source>Blows air upward, hard enough to float snow.</source>
        <translation>Bläst Luft nach oben, stark genug, dass Schnee schwebt.</translation>
    </message>
    <message>
        <source>Fan, left</source>
        <translation>Lüfter, links</translation>
    </message>
    <message>
        <source>Blows air to the left.</source>
        <translation>Bläst Luft nach links.</translation>
    </message>
    <message>
        <source>Fan, right</source>
        <translation>Lüfter, rechts</translation>
    </message>
    <message>
        <source>Blows air to the right.</source>
        <translation>Bläst Luft nach rechts.</translation>
    </message>
    <message>
        <source>Igniter</source>
        <translation>Zünder</translation>
    </message>
    <message>
        <source>Gives a flame for each spark, and lights the fuel it touches.</source>
        <translation>Gibt bei jedem Funken eine Flamme ab und entzündet angrenzenden Brennstoff.</translation>
    </message>
    <message>
        <source>Cooler</source>
        <translation>Kühler</translation>
    </message>
    <message>
        <source>Cools down to −60 °C while sparks pass through it.</source>
        <translation>Kühlt bis auf −60 °C ab, solange Funken hindurchlaufen.</translation>
    </message>
    <message>
        <source>Heater</source>
        <translation>Heizung</translation>
    </message>
    <message>
        <source>Warms up to 800 °C while sparks pass through it.</source>
        <translation>Heizt bis auf 800 °C auf, solange Funken hindurchlaufen.</translation>
    </message>
    <message>
        <source>Lamp</source>
        <translation>Lampe</translation>
    </message>
    <message>
        <source>Shines while sparks pass through it.</source>
        <translation>Leuchtet, solange Funken hindurchlaufen.</translation>
    </message>
    <message>
        <source>Heat sensor</source>
        <translation>Wärmesensor</translation>
    </message>
    <message>
        <source>Acts as a battery while it is at 60 °C or more.</source>
        <translation>Wirkt ab 60 °C wie eine Batterie.</translation>
    </message>
    <message>
        <source>Inverter</source>
        <translation>Inverter</translation>
    </message>
    <message>
        <source>Sparks to its right, unless sparks come in from its left.</source>
        <translation>Gibt nach rechts Funken ab, solange von links keine kommen.</translation>
    </message>
    <message>
        <source>One-way</source>
        <translation>Diode</translation>
    </message>
    <message>
        <source>Lets sparks pass from left to right only.</source>
        <translation>Lässt Funken nur von links nach rechts durch.</translation>
    </message>
    <message>
        <source>Closed switch</source>
        <translation>Schalter, ein</translation>
    </message>
    <message>
        <source>Lets sparks pass sideways, until one from below opens it.</source>
        <translation>Lässt Funken seitwärts durch, bis einer von unten ihn öffnet.</translation>
    </message>
    <message>
        <source>Open switch</source>
        <translation>Schalter, aus</translation>
    </message>
    <message>
        <source>Stops sparks, until one from above closes it.</source>
        <translation>Sperrt Funken, bis einer von oben ihn schließt.</translation>
    </message>
    <message>
        <source>Spark</source>
        <translation>Funke</translation>
    </message>
    <message>
        <source>A moment of power: dab it beside a wire to send a pulse.</source>
        <translation>Ein kurzer Stromstoß: Neben einen Draht getupft, sendet er einen Impuls.</translation>
    </message>
    <message>
        <source>Battery</source>
        <translation>Batterie</translation>
    </message>
    <message>
        <source>Sparks whatever conducts beside it, every fourth tick.</source>
        <translation>Gibt jeden vierten Tick einen Funken an angrenzende Leiter ab.</translation>
    </message>
    <message>
        <source>Copper</source>
        <translation>Kupfer</translation>
    </message>
    <message>
        <source>The best carrier of heat, and a wire that never rusts.</source>
        <translation>Der beste Wärmeleiter und ein Draht, der nie rostet.</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Laub</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>Leben</translation>
    </message>
    <message>
        <source>Let the wind through, and go up in flames and flying embers.</source>
        <translation>Lässt den Wind durch und geht in Flammen und fliegender Glut auf.</translation>
    </message>
    <message>
        <source>Stem</source>
        <translation>Stamm</translation>
    </message>
    <message>
        <source>Living wood, which burns through sooner than timber.</source>
        <translation>Lebendes Holz, das schneller durchbrennt als Bauholz.</translation>
    </message>
    <message>
        <source>Bud</source>
        <translation>Knospe</translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation>Trieb</translation>
    </message>
    <message>
        <source>The tip of a growing tree. It climbs and forks, and ends in a bud.</source>
        <translation>Die Spitze eines wachsenden Baums. Sie steigt, verzweigt sich und endet in einer Knospe.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Samen</translation>
    </message>
    <message>
        <source>Thermite</source>
        <translation>Thermit</translation>
    </message>
    <message>
        <source>Explosives</source>
        <translation>Sprengstoffe</translation>
    </message>
    <message>
        <source>Burns into molten metal that is hot enough to cut through plate.</source>
        <translation>Verbrennt zu flüssigem Metall, das heiß genug ist, um Platten zu durchtrennen.</translation>
    </message>
    <message>
        <source>Coal dust</source>
        <translation>Kohlenstaub</translation>
    </message>
    <message>
        <source>Lies quietly, but a cloud of it goes up in a fireball.</source>
        <translation>Liegt ruhig da, doch als Wolke geht er in einem Feuerball auf.</translation>
    </message>
    <message>
        <source>Fuse</source>
        <translation>Zündschnur</translation>
    </message>
    <message>
        <source>Burns along at a steady pace, even under sand or water.</source>
        <translation>Brennt gleichmäßig ab, selbst unter Sand oder Wasser.</translation>
    </message>
    <message>
        <source>Dynamite</source>
        <translation>Dynamit</translation>
    </message>
    <message>
        <source>A solid charge that breaks even rock and concrete.</source>
        <translation>Eine feste Ladung; sprengt sogar Fels und Beton.</translation>
    </message>
    <message>
        <source>Gunpowder</source>
        <translation>Schießpulver</translation>
    </message>
    <message>
        <source>Explodes at a touch of flame, even buried. Water spoils it.</source>
        <translation>Explodiert bei der kleinsten Flamme, auch vergraben. Wasser verdirbt es.</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>Glut</translation>
    </message>
    <message>
        <source>Flames</source>
        <translation>Flammen</translation>
    </message>
    <message>
        <source>A glowing speck that falls, and lights what it lands on.</source>
        <translation>Ein glühendes Teilchen, das fällt und entzündet, worauf es landet.</translation>
    </message>
    <message>
        <source>Blue flame</source>
        <translation>Blaue Flamme</translation>
    </message>
    <message>
        <source>A clean flame of 2400 °C that leaves no smoke.</source>
        <translation>Eine saubere, rauchlose Flamme von 2400 °C.</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Feuer</translation>
    </message>
    <message>
        <source>A short-lived flame that lights whatever can burn.</source>
        <translation>Eine kurzlebige Flamme, die alles Brennbare entzündet.</translation>
    </message>
    <message>
        <source>Carbon dioxide</source>
        <translation>Kohlendioxid</translation>
    </message>
    <message>
        <source>Gases</source>
        <translation>Gase</translation>
    </message>
    <message>
        <source>Pools in hollows, and smothers fire.</source>
        <translation>Sammelt sich in Senken und erstickt Feuer.</translation>
    </message>
    <message>
        <source>Oxygen</source>
        <translation>Sauerstoff</translation>
    </message>
    <message>
        <source>Makes any flame far hotter: enough to melt metal.</source>
        <translation>Macht jede Flamme viel heißer – genug, um Metall zu schmelzen.</translation>
    </message>
    <message>
        <source>Hydrogen</source>
        <translation>Wasserstoff</translation>
    </message>
    <message>
        <source>The lightest gas. It burns to steam, and explodes with oxygen.</source>
        <translation>Das leichteste Gas. Es verbrennt zu Dampf und explodiert mit Sauerstoff.</translation>
    </message>
    <message>
        <source>Methane</source>
        <translation>Methan</translation>
    </message>
    <message>
        <source>Gathers under ceilings, and goes up in a burst.</source>
        <translation>Sammelt sich unter Decken und verpufft.</translation>
    </message>
    <message>
        <source>Steam</source>
        <translation>Dampf</translation>
    </message>
    <message>
        <source>Rises quickly, and condenses into water as it cools.</source>
        <translation>Steigt schnell auf und kondensiert beim Abkühlen zu Wasser.</translation>
    </message>
    <message>
        <source>Smoke</source>
        <translation>Rauch</translation>
    </message>
    <message>
        <source>Drifts with the air and thins away.</source>
        <translation>Treibt mit der Luft und verzieht sich.</translation>
    </message>
    <message>
        <source>Molten glass</source>
        <translation>Glasschmelze</translation>
    </message>
    <message>
        <source>Liquids</source>
        <translation>Flüssigkeiten</translation>
    </message>
    <message>
        <source>Sags very slowly, and cools into glass.</source>
        <translation>Zerfließt sehr langsam und erstarrt zu Glas.</translation>
    </message>
    <message>
        <source>Molten metal</source>
        <translation>Flüssigmetall</translation>
    </message>
    <message>
        <source>Runs like water at 1900 °C, and sets in the shape of its mould.</source>
        <translation>Fließt bei 1900 °C wie Wasser und erstarrt in seiner Gussform.</translation>
    </message>
    <message>
        <source>Lava</source>
        <translation>Lava</translation>
    </message>
    <message>
        <source>Creeps along at 1200 °C, sets things alight and cools into stone.</source>
        <translation>Kriecht mit 1200 °C dahin, setzt Dinge in Brand und erstarrt zu Stein.</translation>
    </message>
    <message>
        <source>Molten wax</source>
        <translation>Flüssigwachs</translation>
    </message>
    <message>
        <source>Burns like a candle, or sets when it cools.</source>
        <translation>Brennt wie eine Kerze oder erstarrt beim Abkühlen.</translation>
    </message>
    <message>
        <source>Liquid nitrogen</source>
        <translation>Flüssiges N₂</translation>
    </message>
    <message>
        <source>Freezes what it touches, and boils away to nothing.</source>
        <translation>Flüssiger Stickstoff. Vereist, was er berührt, und verdampft restlos.</translation>
    </message>
    <message>
        <source>Mercury</source>
        <translation>Quecksilber</translation>
    </message>
    <message>
        <source>The heaviest liquid, and a wire that flows.</source>
        <translation>Die schwerste Flüssigkeit und ein Draht, der fließt.</translation>
    </message>
    <message>
        <source>Slurry</source>
        <translation>Zementbrei</translation>
    </message>
    <message>
        <source>Wet cement. It fills a mould, and sets in about ten seconds.</source>
        <translation>Nasser Zement. Er füllt eine Form und bindet in etwa zehn Sekunden ab.</translation>
    </message>
    <message>
        <source>Mud</source>
        <translation>Schlamm</translation>
    </message>
    <message>
        <source>Oozes downhill, wets dry soil, and dries when heated.</source>
        <translation>Sickert bergab, befeuchtet trockene Erde und trocknet bei Hitze.</translation>
    </message>
    <message>
        <source>Honey</source>
        <translation>Honig</translation>
    </message>
    <message>
        <source>Acid</source>
        <translation>Säure</translation>
    </message>
    <message>
        <source>Eats through most things, and is used up. Glass and wax hold it.</source>
        <translation>Zerfrisst fast alles und verbraucht sich dabei. Glas und Wachs halten ihr stand.</translation>
    </message>
    <message>
        <source>Alcohol</source>
        <translation>Alkohol</translation>
    </message>
    <message>
        <source>Oil</source>
        <translation>Öl</translation>
    </message>
    <message>
        <source>Floats on water, and keeps flowing as it burns.</source>
        <translation>Schwimmt auf Wasser und fließt auch brennend weiter.</translation>
    </message>
    <message>
        <source>Brine</source>
        <translation>Sole</translation>
    </message>
    <message>
        <source>Salt water: sinks under fresh, carries sparks and rusts metal.</source>
        <translation>Salzwasser: sinkt unter Süßwasser, leitet Funken und lässt Metall rosten.</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Finds its level, puts out fires, freezes and boils.</source>
        <translation>Gleicht seinen Pegel aus, löscht Feuer, gefriert und siedet.</translation>
    </message>
    <message>
        <source>Sodium</source>
        <translation>Natrium</translation>
    </message>
    <message>
        <source>Powders</source>
        <translation>Pulver</translation>
    </message>
    <message>
        <source>A soft metal that explodes in water, giving off hydrogen.</source>
        <translation>Ein weiches Metall, das in Wasser explodiert und Wasserstoff freisetzt.</translation>
    </message>
    <message>
        <source>Sawdust</source>
        <translation>Sägemehl</translation>
    </message>
    <message>
        <source>Blows about, and burns in a moment.</source>
        <translation>Verweht leicht und verbrennt im Nu.</translation>
    </message>
    <message>
        <source>Cement</source>
        <translation>Zement</translation>
    </message>
    <message>
        <source>Mixes with water into a slurry that sets as concrete.</source>
        <translation>Ergibt mit Wasser einen Brei, der zu Beton abbindet.</translation>
    </message>
    <message>
        <source>Rust</source>
        <translation>Rost</translation>
    </message>
    <message>
        <source>What brine leaves of metal. It carries no sparks; hot coal turns it back.</source>
        <translation>Was Sole von Metall übrig lässt. Leitet keine Funken; heiße Kohle wandelt ihn zurück.</translation>
    </message>
    <message>
        <source>So light that the least breeze carries it off.</source>
        <translation>So leicht, dass der leiseste Hauch sie fortträgt.</translation>
    </message>
    <message>
        <source>Clay</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Sticks together in sheer walls, and bakes into brick.</source>
        <translation>Haftet zu senkrechten Wänden zusammen und wird zu Ziegel gebrannt.</translation>
    </message>
    <message>
        <source>Wet soil</source>
        <translation>Nasse Erde</translation>
    </message>
    <message>
        <source>Holds a steep bank and wakes seeds. More water makes it mud.</source>
        <translation>Hält steile Böschungen und weckt Samen. Mehr Wasser macht sie zu Schlamm.</translation>
    </message>
    <message>
        <source>Soil</source>
        <translation>Erde</translation>
    </message>
    <message>
        <source>Soaks up water, and then lets seeds sprout.</source>
        <translation>Saugt Wasser auf und lässt dann Samen keimen.</translation>
    </message>
    <message>
        <source>Salt</source>
        <translation>Salz</translation>
    </message>
    <message>
        <source>Dissolves into brine, and thaws ice and snow.</source>
        <translation>Löst sich zu Sole und taut Eis und Schnee.</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Schnee</translation>
    </message>
    <message>
        <source>Clings in steep drifts, blows about and soon thaws.</source>
        <translation>Türmt sich zu steilen Wehen, verweht leicht und taut bald.</translation>
    </message>
    <message>
        <source>Shards</source>
        <translation>Scherben</translation>
    </message>
    <message>
        <source>Broken glass. It slides flat, and melts sooner than sand.</source>
        <translation>Zerbrochenes Glas. Es rutscht flach auseinander und schmilzt eher als Sand.</translation>
    </message>
    <message>
        <source>Rubble</source>
        <translation>Schutt</translation>
    </message>
    <message>
        <source>Broken brick, which locks into very steep heaps.</source>
        <translation>Ziegelbruch, der sich zu sehr steilen Haufen verkeilt.</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Stein</translation>
    </message>
    <message>
        <source>Heavy lumps that pile steeply. Lava turns into it.</source>
        <translation>Schwere Brocken, die sich steil auftürmen. Entsteht aus Lava.</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Sand</translation>
    </message>
    <message>
        <source>Piles up in gentle slopes. Melts into glass at 1700 °C.</source>
        <translation>Häuft sich zu sanften Hängen. Schmilzt bei 1700 °C zu Glas.</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>Gitter</translation>
    </message>
    <message>
        <source>Holds back everything but moving air.</source>
        <translation>Hält alles zurück außer bewegter Luft.</translation>
    </message>
    <message>
        <source>Rubber</source>
        <translation>Gummi</translation>
    </message>
    <message>
        <source>Stops sparks and most heat, but burns with thick smoke.</source>
        <translation>Sperrt Funken und fast alle Wärme, brennt aber mit dichtem Rauch.</translation>
    </message>
    <message>
        <source>Coal</source>
        <translation>Kohle</translation>
    </message>
    <message>
        <source>Hard to light, but then burns hot for a long time and leaves ash.</source>
        <translation>Schwer zu entzünden, brennt dann aber lange und heiß und hinterlässt Asche.</translation>
    </message>
    <message>
        <source>Wax</source>
        <translation>Wachs</translation>
    </message>
    <message>
        <source>Melts at 60 °C, runs a little and sets again.</source>
        <translation>Schmilzt bei 60 °C, fließt ein wenig und erstarrt wieder.</translation>
    </message>
    <message>
        <source>Dry ice</source>
        <translation>Trockeneis</translation>
    </message>
    <message>
        <source>Turns straight into carbon dioxide, and freezes water on the way.</source>
        <translation>Wird direkt zu Kohlendioxid und lässt dabei Wasser gefrieren.</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Eis</translation>
    </message>
    <message>
        <source>Starts at −20 °C, chills what it touches and thaws slowly.</source>
        <translation>Beginnt bei −20 °C, kühlt, was es berührt, und taut langsam.</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>Glas</translation>
    </message>
    <message>
        <source>Holds acid, and shatters at the slightest blast.</source>
        <translation>Hält Säure stand und zerspringt bei der kleinsten Explosion.</translation>
    </message>
    <message>
        <source>Metal</source>
        <translation>Metall</translation>
    </message>
    <message>
        <source>Carries heat and sparks. Melts at 1538 °C, and rusts in brine.</source>
        <translation>Leitet Wärme und Funken. Schmilzt bei 1538 °C und rostet in Sole.</translation>
    </message>
    <message>
        <source>Concrete</source>
        <translation>Beton</translation>
    </message>
    <message>
        <source>What cement sets into. It takes a strong blast to break.</source>
        <translation>Abgebundener Zement. Nur eine starke Explosion bricht ihn.</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>Ziegel</translation>
    </message>
    <message>
        <source>Stands up to fire, but not to a blast.</source>
        <translation>Hält Feuer stand, aber keiner Explosion.</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Fels</translation>
    </message>
    <message>
        <source>Bedrock. A strong blast makes rubble of it, and great heat lava.</source>
        <translation>Grundgestein. Eine starke Explosion macht daraus Schutt, große Hitze Lava.</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Holz</translation>
    </message>
    <message>
        <source>Floats, and burns slowly from its surface.</source>
        <translation>Schwimmt und brennt langsam von außen ab.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Stays where it is put, and lets through no heat, air or blast.</source>
        <translation>Bleibt, wo sie ist, und lässt weder Wärme noch Luft noch Explosionen durch.</translation>
    </message>
    <message>
        <source>Never moves, so it can roof a tunnel or span an arch.</source>
        <translation>Bewegt sich nie und kann daher Tunnel überdachen oder Bögen spannen.</translation>
    </message>
    <message>
        <source>Packs down whole, and leaves sheer prints without a rim.</source>
        <translation>Verdichtet sich ganz und zeigt steile Abdrücke ohne Rand.</translation>
    </message>
    <message>
        <source>Sticky. It rises in a steep lip around whatever treads in it.</source>
        <translation>Klebrig. Quillt als steiler Wulst um alles auf, was hineintritt.</translation>
    </message>
    <message>
        <source>Crumbly earth, which packs down underfoot.</source>
        <translation>Krümeliger Boden, der sich unter Tritten verdichtet.</translation>
    </message>
    <message>
        <source>Gravel</source>
        <translation>Kies</translation>
    </message>
    <message>
        <source>Coarse stones that lock together, and hardly pack down.</source>
        <translation>Grobe Steine, die sich verkeilen und kaum verdichten.</translation>
    </message>
    <message>
        <source>Wet sand</source>
        <translation>Nasser Sand</translation>
    </message>
    <message>
        <source>Holds a steeper slope than dry sand, and a crisper print.</source>
        <translation>Hält steilere Hänge und schärfere Abdrücke als trockener Sand.</translation>
    </message>
    <message>
        <source>Dry and fine. It runs off into low cones.</source>
        <translation>Trocken und fein. Rieselt zu flachen Kegeln.</translation>
    </message>
    <message>
        <source>Fan</source>
        <translation>Ventilator</translation>
    </message>
    <message>
        <source>What masonry breaks into.</source>
        <translation>Wozu Mauerwerk zerbricht.</translation>
    </message>
    <message>
        <source>Cracks in a fall.</source>
        <translation>Zerbricht bei einem Sturz.</translation>
    </message>
    <message>
        <source>Sailcloth</source>
        <translation>Segeltuch</translation>
    </message>
    <message>
        <source>Light, and quick to burn.</source>
        <translation>Leicht, und brennt schnell.</translation>
    </message>
    <message>
        <source>Basalt</source>
        <translation>Basalt</translation>
    </message>
    <message>
        <source>Fresh crust, which thickens for a moment.</source>
        <translation>Frische Kruste, die kurz noch dicker wird.</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Schiefer</translation>
    </message>
    <message>
        <source>Dry pine</source>
        <translation>Trockene Kiefer</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Anstrich</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Erdreich</translation>
    </message>
    <message>
        <source>Turf</source>
        <translation>Grasnarbe</translation>
    </message>
    <message>
        <source>Brass</source>
        <translation>Messing</translation>
    </message>
    <message>
        <source>Iron</source>
        <translation>Eisen</translation>
    </message>
    <message>
        <source>Flagstone</source>
        <translation>Steinplatte</translation>
    </message>
    <message>
        <source>Crag</source>
        <translation>Klippe</translation>
    </message>
    <message>
        <source>Lava crust</source>
        <translation>Lavakruste</translation>
    </message>
    <message>
        <source>Quenched lava, which stays where it forms and is cool enough to walk on.</source>
        <translation>Abgeschreckte Lava, die bleibt, wo sie entsteht, und kühl genug zum Begehen ist.</translation>
    </message>
    <message>
        <source>Lasting lava</source>
        <translation>Dauerlava</translation>
    </message>
    <message>
        <source>Never cools by itself. Water, brine, ice and snow give it a crust to walk on.</source>
        <translation>Kühlt nie von selbst ab. Wasser, Sole, Eis und Schnee geben ihr eine begehbare Kruste.</translation>
    </message>
    <message>
        <source>Follows the element of this name in The Powder Toy.</source>
        <translation>Folgt dem gleichnamigen Element in The Powder Toy.</translation>
    </message>
    <message>
        <source>Core sensor</source>
        <translation>Kernsensor</translation>
    </message>
    <message>
        <source>Rod drive</source>
        <translation>Stabantrieb</translation>
    </message>
    <message>
        <source>Hotplate</source>
        <translation>Heizplatte</translation>
    </message>
    <message>
        <source>Rubber balls</source>
        <translation>Gummibälle</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Baustoffe</translation>
    </message>
    <message>
        <source>Bounce off whatever they fall on.</source>
        <translation>Prallen von allem ab, worauf sie fallen.</translation>
    </message>
    <message>
        <source>Trampoline</source>
        <translation>Trampolin</translation>
    </message>
    <message>
        <source>Throws falling grains and drops back up.</source>
        <translation>Wirft fallende Körner und Tropfen wieder hoch.</translation>
    </message>
    <message>
        <source>Glue</source>
        <translation>Leim</translation>
    </message>
    <message>
        <source>Holds every grain that touches it.</source>
        <translation>Hält jedes Korn fest, das ihn berührt.</translation>
    </message>
    <message>
        <source>Wet sponge</source>
        <translation>Nasser Schwamm</translation>
    </message>
    <message>
        <source>Does not burn, and gives its water back as steam.</source>
        <translation>Brennt nicht und gibt sein Wasser als Dampf zurück.</translation>
    </message>
    <message>
        <source>Sponge</source>
        <translation>Schwamm</translation>
    </message>
    <message>
        <source>Soaks up water, and passes it on inward.</source>
        <translation>Saugt Wasser auf und gibt es nach innen weiter.</translation>
    </message>
    <message>
        <source>Asphalt</source>
        <translation>Asphalt</translation>
    </message>
    <message>
        <source>Grips well, and softens into tar at 150 °C.</source>
        <translation>Griffig; erweicht bei 150 °C zu Teer.</translation>
    </message>
    <message>
        <source>Molten plastic</source>
        <translation>Plastikschmelze</translation>
    </message>
    <message>
        <source>Sags into a mould, or burns with black smoke.</source>
        <translation>Sackt in eine Form oder brennt mit schwarzem Rauch.</translation>
    </message>
    <message>
        <source>Plastic</source>
        <translation>Plastik</translation>
    </message>
    <message>
        <source>Floats, holds acid, and melts at 130 °C.</source>
        <translation>Schwimmt, hält Säure und schmilzt bei 130 °C.</translation>
    </message>
    <message>
        <source>Insulation</source>
        <translation>Dämmstoff</translation>
    </message>
    <message>
        <source>Light, and lets no heat through, but a flame destroys it.</source>
        <translation>Leicht und lässt keine Wärme durch, doch eine Flamme zerstört ihn.</translation>
    </message>
    <message>
        <source>Ceramic</source>
        <translation>Keramik</translation>
    </message>
    <message>
        <source>Holds acid and molten steel, but cracks in a blast.</source>
        <translation>Hält Säure und flüssigen Stahl, zerspringt aber bei einer Explosion.</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Nebel</translation>
    </message>
    <message>
        <source>Chemicals</source>
        <translation>Chemikalien</translation>
    </message>
    <message>
        <source>Hangs low, and settles as water or, in frost, as snow.</source>
        <translation>Hängt tief und schlägt sich als Wasser nieder, bei Frost als Schnee.</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>Neon</translation>
    </message>
    <message>
        <source>A gas that carries sparks, and glows red with them.</source>
        <translation>Ein Gas, das Funken leitet und dabei rot leuchtet.</translation>
    </message>
    <message>
        <source>Helium</source>
        <translation>Helium</translation>
    </message>
    <message>
        <source>Rises as fast as hydrogen, but does not burn.</source>
        <translation>Steigt so schnell wie Wasserstoff, brennt aber nicht.</translation>
    </message>
    <message>
        <source>Foam</source>
        <translation>Schaum</translation>
    </message>
    <message>
        <source>Floats on any fuel and smothers it, until it collapses.</source>
        <translation>Schwimmt auf jedem Brennstoff und erstickt ihn, bis er zerfällt.</translation>
    </message>
    <message>
        <source>Soap</source>
        <translation>Seife</translation>
    </message>
    <message>
        <source>Lathers in water, and washes oil away.</source>
        <translation>Schäumt in Wasser und wäscht Öl weg.</translation>
    </message>
    <message>
        <source>Soda water</source>
        <translation>Sprudel</translation>
    </message>
    <message>
        <source>Water with carbon dioxide in it, which warmth drives out.</source>
        <translation>Wasser mit Kohlendioxid, das Wärme austreibt.</translation>
    </message>
    <message>
        <source>Chlorine</source>
        <translation>Chlor</translation>
    </message>
    <message>
        <source>A heavy poison gas that burns sodium to salt.</source>
        <translation>Ein schweres Giftgas, das Natrium zu Salz verbrennt.</translation>
    </message>
    <message>
        <source>Acid fumes</source>
        <translation>Säuredampf</translation>
    </message>
    <message>
        <source>Wither leaves and rust metal. Water turns them into acid.</source>
        <translation>Lässt Laub welken und Metall rosten. Wasser macht ihn zu Säure.</translation>
    </message>
    <message>
        <source>Baking soda</source>
        <translation>Natron</translation>
    </message>
    <message>
        <source>Puts out fires, and gives carbon dioxide with any acid.</source>
        <translation>Löscht Feuer und gibt mit jeder Säure Kohlendioxid.</translation>
    </message>
    <message>
        <source>Vinegar</source>
        <translation>Essig</translation>
    </message>
    <message>
        <source>A mild acid that takes rust off, and foams with baking soda.</source>
        <translation>Eine milde Säure, die Rost löst und mit Natron schäumt.</translation>
    </message>
    <message>
        <source>Lye</source>
        <translation>Lauge</translation>
    </message>
    <message>
        <source>Turns acid into brine, oil into soap, and aluminium into hydrogen.</source>
        <translation>Macht Säure zu Sole, Öl zu Seife und Aluminium zu Wasserstoff.</translation>
    </message>
    <message>
        <source>Omelette</source>
        <translation>Omelett</translation>
    </message>
    <message>
        <source>Foods</source>
        <translation>Lebensmittel</translation>
    </message>
    <message>
        <source>Cooked egg, which no cooling undoes. It chars at 220 °C.</source>
        <translation>Gegartes Ei, das kein Abkühlen zurückverwandelt. Verkohlt bei 220 °C.</translation>
    </message>
    <message>
        <source>Egg</source>
        <translation>Ei</translation>
    </message>
    <message>
        <source>A liquid that sets when it is heated.</source>
        <translation>Eine Flüssigkeit, die beim Erhitzen stockt.</translation>
    </message>
    <message>
        <source>Cheese</source>
        <translation>Käse</translation>
    </message>
    <message>
        <source>Soft curds that stand steep, and that fungus spreads over.</source>
        <translation>Weicher Bruch, der steil steht und über den sich Pilz ausbreitet.</translation>
    </message>
    <message>
        <source>Milk</source>
        <translation>Milch</translation>
    </message>
    <message>
        <source>Curdles into cheese with vinegar.</source>
        <translation>Gerinnt mit Essig zu Käse.</translation>
    </message>
    <message>
        <source>Popcorn</source>
        <translation>Popcorn</translation>
    </message>
    <message>
        <source>Twice the bulk of its corn, and so light that it floats on oil.</source>
        <translation>Doppelt so groß wie sein Mais und so leicht, dass es auf Öl schwimmt.</translation>
    </message>
    <message>
        <source>Corn</source>
        <translation>Mais</translation>
    </message>
    <message>
        <source>Pops at 180 °C.</source>
        <translation>Platzt bei 180 °C auf.</translation>
    </message>
    <message>
        <source>Melted butter</source>
        <translation>Flüssige Butter</translation>
    </message>
    <message>
        <source>Floats on water, and sets again below 28 °C.</source>
        <translation>Schwimmt auf Wasser und wird unter 28 °C wieder fest.</translation>
    </message>
    <message>
        <source>Butter</source>
        <translation>Butter</translation>
    </message>
    <message>
        <source>Slippery, and it melts at 33 °C.</source>
        <translation>Rutschig; schmilzt bei 33 °C.</translation>
    </message>
    <message>
        <source>Yeast</source>
        <translation>Hefe</translation>
    </message>
    <message>
        <source>Ferments sugar into alcohol and carbon dioxide, and dies at 60 °C.</source>
        <translation>Vergärt Zucker zu Alkohol und Kohlendioxid und stirbt bei 60 °C.</translation>
    </message>
    <message>
        <source>Bread</source>
        <translation>Brot</translation>
    </message>
    <message>
        <source>Floats, and chars at 260 °C.</source>
        <translation>Schwimmt und verkohlt bei 260 °C.</translation>
    </message>
    <message>
        <source>Dough</source>
        <translation>Teig</translation>
    </message>
    <message>
        <source>Oozes, and bakes into bread at 150 °C.</source>
        <translation>Quillt und backt bei 150 °C zu Brot.</translation>
    </message>
    <message>
        <source>Flour</source>
        <translation>Mehl</translation>
    </message>
    <message>
        <source>Makes dough with water. A cloud of it explodes.</source>
        <translation>Gibt mit Wasser Teig. Eine Wolke davon explodiert.</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>Bombe</translation>
    </message>
    <message>
        <source>Falls, and explodes when it lands on rock, brick, wood, sand or metal.</source>
        <translation>Fällt und explodiert auf Fels, Ziegel, Holz, Sand oder Metall.</translation>
    </message>
    <message>
        <source>Starburst</source>
        <translation>Sternregen</translation>
    </message>
    <message>
        <source>Scatters embers all around at once.</source>
        <translation>Streut auf einmal Glut in alle Richtungen.</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Leuchtstern</translation>
    </message>
    <message>
        <source>Flies for a moment, and then bursts into embers.</source>
        <translation>Fliegt einen Moment und zerplatzt dann zu Glut.</translation>
    </message>
    <message>
        <source>Firework</source>
        <translation>Feuerwerk</translation>
    </message>
    <message>
        <source>Throws stars high when it is lit.</source>
        <translation>Wirft angezündet Leuchtsterne hoch.</translation>
    </message>
    <message>
        <source>Flash powder</source>
        <translation>Blitzpulver</translation>
    </message>
    <message>
        <source>Goes up in a burst of light, and breaks nothing.</source>
        <translation>Verpufft in einem Lichtblitz und zerstört nichts.</translation>
    </message>
    <message>
        <source>Quick fuse</source>
        <translation>Schnelle Lunte</translation>
    </message>
    <message>
        <source>A fuse that burns a cell every tick.</source>
        <translation>Eine Lunte, die in jedem Tick eine Zelle weit brennt.</translation>
    </message>
    <message>
        <source>Detonation</source>
        <translation>Detonation</translation>
    </message>
    <message>
        <source>Explodes at once, wherever it is put.</source>
        <translation>Explodiert sofort, wohin man sie auch setzt.</translation>
    </message>
    <message>
        <source>Plastic explosive</source>
        <translation>Plastiksprengstoff</translation>
    </message>
    <message>
        <source>Ignores fire, and explodes at a spark.</source>
        <translation>Kümmert sich nicht um Feuer und explodiert bei einem Funken.</translation>
    </message>
    <message>
        <source>Nitroglycerin</source>
        <translation>Nitroglyzerin</translation>
    </message>
    <message>
        <source>A liquid that explodes at 60 °C. Clay tames it into dynamite.</source>
        <translation>Eine Flüssigkeit, die bei 60 °C explodiert. Ton zähmt sie zu Dynamit.</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Fuels</source>
        <translation>Brennstoffe</translation>
    </message>
    <message>
        <source>Burns in a flash, and falls apart in water.</source>
        <translation>Brennt im Nu und zerfällt in Wasser.</translation>
    </message>
    <message>
        <source>Wick</source>
        <translation>Docht</translation>
    </message>
    <message>
        <source>Lights easily, and lasts only while wax feeds it.</source>
        <translation>Fängt leicht Feuer und hält nur, solange Wachs ihn speist.</translation>
    </message>
    <message>
        <source>Liquid oxygen</source>
        <translation>Flüssigsauerstoff</translation>
    </message>
    <message>
        <source>Boils into oxygen, and makes a bomb of charcoal.</source>
        <translation>Siedet zu Sauerstoff und macht aus Holzkohle eine Bombe.</translation>
    </message>
    <message>
        <source>Liquid propane</source>
        <translation>Flüssigpropan</translation>
    </message>
    <message>
        <source>Chills what it touches as it boils into propane.</source>
        <translation>Kühlt, was es berührt, während es zu Propan siedet.</translation>
    </message>
    <message>
        <source>Propane</source>
        <translation>Propan</translation>
    </message>
    <message>
        <source>A fuel gas that pools in hollows, and is a liquid below −42 °C.</source>
        <translation>Ein Brenngas, das sich in Senken sammelt und unter −42 °C flüssig ist.</translation>
    </message>
    <message>
        <source>Peat</source>
        <translation>Torf</translation>
    </message>
    <message>
        <source>Smoulders on underground.</source>
        <translation>Schwelt unter der Erde weiter.</translation>
    </message>
    <message>
        <source>Charcoal</source>
        <translation>Holzkohle</translation>
    </message>
    <message>
        <source>Glows for long with hardly a flame.</source>
        <translation>Glüht lange, fast ohne Flamme.</translation>
    </message>
    <message>
        <source>Fire gel</source>
        <translation>Brandgel</translation>
    </message>
    <message>
        <source>A thick fuel that water cannot put out.</source>
        <translation>Ein zäher Brennstoff, den Wasser nicht löscht.</translation>
    </message>
    <message>
        <source>Tar</source>
        <translation>Teer</translation>
    </message>
    <message>
        <source>Creeps, sinks in water, and burns long with thick smoke.</source>
        <translation>Kriecht, sinkt in Wasser und brennt lange mit dichtem Rauch.</translation>
    </message>
    <message>
        <source>Diesel</source>
        <translation>Diesel</translation>
    </message>
    <message>
        <source>Hard to light with a flame, but it lights itself at 210 °C.</source>
        <translation>Mit einer Flamme schwer zu zünden, entzündet sich aber bei 210 °C selbst.</translation>
    </message>
    <message>
        <source>Petrol vapour</source>
        <translation>Benzindampf</translation>
    </message>
    <message>
        <source>Creeps along the floor, and explodes.</source>
        <translation>Kriecht am Boden entlang und explodiert.</translation>
    </message>
    <message>
        <source>Petrol</source>
        <translation>Benzin</translation>
    </message>
    <message>
        <source>Boils at 60 °C, and catches fire at once.</source>
        <translation>Siedet bei 60 °C und fängt sofort Feuer.</translation>
    </message>
    <message>
        <source>Phosphor</source>
        <translation>Leuchtstoff</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>Turns electrons and gamma rays into light.</source>
        <translation>Wandelt Elektronen und Gammastrahlen in Licht um.</translation>
    </message>
    <message>
        <source>Solar cell</source>
        <translation>Solarzelle</translation>
    </message>
    <message>
        <source>Gives a spark for the light that falls on it.</source>
        <translation>Gibt für einfallendes Licht einen Funken.</translation>
    </message>
    <message>
        <source>Colour filter</source>
        <translation>Farbfilter</translation>
    </message>
    <message>
        <source>Passes only light of its own colour. Tint it to choose another.</source>
        <translation>Lässt nur Licht der eigenen Farbe durch. Tönen wählt eine andere.</translation>
    </message>
    <message>
        <source>Prism glass</source>
        <translation>Prismenglas</translation>
    </message>
    <message>
        <source>Spreads white light into its colours.</source>
        <translation>Fächert weißes Licht in seine Farben auf.</translation>
    </message>
    <message>
        <source>Half mirror</source>
        <translation>Halbspiegel</translation>
    </message>
    <message>
        <source>Reflects half of the light, and passes the rest.</source>
        <translation>Spiegelt die Hälfte des Lichts und lässt den Rest durch.</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegel</translation>
    </message>
    <message>
        <source>Reflects all light, at whatever slant it is drawn.</source>
        <translation>Spiegelt alles Licht, in jeder gezeichneten Neigung.</translation>
    </message>
    <message>
        <source>Spotlight</source>
        <translation>Scheinwerfer</translation>
    </message>
    <message>
        <source>Sends a beam of white light to the right, without power.</source>
        <translation>Sendet ohne Strom einen weißen Lichtstrahl nach rechts.</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>Laser</translation>
    </message>
    <message>
        <source>Sends laser light to the right while sparks reach it.</source>
        <translation>Sendet Laserlicht nach rechts, solange Funken ihn erreichen.</translation>
    </message>
    <message>
        <source>Laser light</source>
        <translation>Laserlicht</translation>
    </message>
    <message>
        <source>Rays of one red, hot enough to light wood.</source>
        <translation>Strahlen eines einzigen Rots, heiß genug für Holz.</translation>
    </message>
    <message>
        <source>White light</source>
        <translation>Weißes Licht</translation>
    </message>
    <message>
        <source>Rays of all colours, which warm what absorbs them.</source>
        <translation>Strahlen aller Farben, die wärmen, was sie schluckt.</translation>
    </message>
    <message>
        <source>Copier</source>
        <translation>Kopierer</translation>
    </message>
    <message>
        <source>When sparked, repeats the row of cells in front of it further on.</source>
        <translation>Wiederholt bei einem Funken die Zellreihe vor sich weiter hinten.</translation>
    </message>
    <message>
        <source>Printer</source>
        <translation>Drucker</translation>
    </message>
    <message>
        <source>Writes a line of bricks away from a spark beside it. One from P-type silicon erases.</source>
        <translation>Schreibt eine Ziegelreihe von einem Funken daneben weg. Einer aus P-Silizium löscht.</translation>
    </message>
    <message>
        <source>Beam gun</source>
        <translation>Strahlkanone</translation>
    </message>
    <message>
        <source>Fires a beam away from a spark beside it, and sparks the conductor that it hits.</source>
        <translation>Feuert einen Strahl von einem Funken daneben weg und gibt dem getroffenen Leiter einen Funken.</translation>
    </message>
    <message>
        <source>Beam</source>
        <translation>Strahl</translation>
    </message>
    <message>
        <source>A solid line of light that fades in half a second.</source>
        <translation>Eine feste Linie aus Licht, die in einer halben Sekunde verblasst.</translation>
    </message>
    <message>
        <source>Powered fan</source>
        <translation>Elektrolüfter</translation>
    </message>
    <message>
        <source>Blows air to the right while sparks reach it.</source>
        <translation>Bläst Luft nach rechts, solange Funken ihn erreichen.</translation>
    </message>
    <message>
        <source>Powered drain</source>
        <translation>Elektroabfluss</translation>
    </message>
    <message>
        <source>A drain that is open only while sparks reach it.</source>
        <translation>Ein Abfluss, der nur offen ist, solange Funken ihn erreichen.</translation>
    </message>
    <message>
        <source>Powered cloner</source>
        <translation>Elektrokloner</translation>
    </message>
    <message>
        <source>A cloner that works only while sparks reach it.</source>
        <translation>Ein Kloner, der nur arbeitet, solange Funken ihn erreichen.</translation>
    </message>
    <message>
        <source>Converter</source>
        <translation>Wandler</translation>
    </message>
    <message>
        <source>Turns all that touches it into what touched it first.</source>
        <translation>Macht alles, was ihn berührt, zu dem, was ihn zuerst berührte.</translation>
    </message>
    <message>
        <source>Piston arm</source>
        <translation>Kolbenstange</translation>
    </message>
    <message>
        <source>What a piston pushes out, and draws in again without power.</source>
        <translation>Was ein Kolben ausfährt und ohne Strom wieder einzieht.</translation>
    </message>
    <message>
        <source>Piston, up</source>
        <translation>Kolben, auf</translation>
    </message>
    <message>
        <source>Lifts what lies on it while sparks reach it.</source>
        <translation>Hebt, was auf ihm liegt, solange Funken ihn erreichen.</translation>
    </message>
    <message>
        <source>Piston</source>
        <translation>Kolben</translation>
    </message>
    <message>
        <source>Pushes its arm to the right while sparks reach it.</source>
        <translation>Fährt seine Stange nach rechts aus, solange Funken ihn erreichen.</translation>
    </message>
    <message>
        <source>Outlet</source>
        <translation>Auslass</translation>
    </message>
    <message>
        <source>Gives out what its pipe brings.</source>
        <translation>Gibt aus, was sein Rohr bringt.</translation>
    </message>
    <message>
        <source>Pump</source>
        <translation>Pumpe</translation>
    </message>
    <message>
        <source>A fast intake that works while sparks reach it.</source>
        <translation>Ein schneller Einlass, der arbeitet, solange Funken ihn erreichen.</translation>
    </message>
    <message>
        <source>Intake</source>
        <translation>Einlass</translation>
    </message>
    <message>
        <source>Slowly sends what touches it along a pipe, even uphill.</source>
        <translation>Schickt langsam durch ein Rohr, was ihn berührt, auch bergauf.</translation>
    </message>
    <message>
        <source>Pipe</source>
        <translation>Rohr</translation>
    </message>
    <message>
        <source>Joins an intake or a pump to an outlet.</source>
        <translation>Verbindet einen Einlass oder eine Pumpe mit einem Auslass.</translation>
    </message>
    <message>
        <source>Portal exit</source>
        <translation>Portalausgang</translation>
    </message>
    <message>
        <source>Gives out what a portal entrance has taken.</source>
        <translation>Gibt aus, was ein Portaleingang aufgenommen hat.</translation>
    </message>
    <message>
        <source>Portal entrance</source>
        <translation>Portaleingang</translation>
    </message>
    <message>
        <source>Sends what touches it to the portal exits with the same tint.</source>
        <translation>Schickt, was ihn berührt, zu den Portalausgängen gleicher Tönung.</translation>
    </message>
    <message>
        <source>Electromagnet</source>
        <translation>Elektromagnet</translation>
    </message>
    <message>
        <source>Pulls iron filings while sparks reach it.</source>
        <translation>Zieht Eisenspäne an, solange Funken ihn erreichen.</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>Magnet</translation>
    </message>
    <message>
        <source>Pulls iron filings, and holds them.</source>
        <translation>Zieht Eisenspäne an und hält sie fest.</translation>
    </message>
    <message>
        <source>Antenna</source>
        <translation>Antenne</translation>
    </message>
    <message>
        <source>Passes sparks to every antenna with the same tint.</source>
        <translation>Gibt Funken an jede Antenne gleicher Tönung weiter.</translation>
    </message>
    <message>
        <source>Pressure sensor</source>
        <translation>Drucksensor</translation>
    </message>
    <message>
        <source>Sparks while the air beside it is at 1.2 atmospheres or more.</source>
        <translation>Funkt, solange die Luft daneben mindestens 1,2 Atmosphären hat.</translation>
    </message>
    <message>
        <source>Touch sensor</source>
        <translation>Tastsensor</translation>
    </message>
    <message>
        <source>Sparks while a powder or a liquid touches it.</source>
        <translation>Funkt, solange ein Pulver oder eine Flüssigkeit ihn berührt.</translation>
    </message>
    <message>
        <source>Hot thermistor</source>
        <translation>Heißer Thermistor</translation>
    </message>
    <message>
        <source>Passes sparks until it has cooled to 95 °C.</source>
        <translation>Leitet Funken, bis er auf 95 °C abgekühlt ist.</translation>
    </message>
    <message>
        <source>Thermistor</source>
        <translation>Thermistor</translation>
    </message>
    <message>
        <source>Stops sparks below 100 °C.</source>
        <translation>Sperrt Funken unter 100 °C.</translation>
    </message>
    <message>
        <source>Electrode</source>
        <translation>Elektrode</translation>
    </message>
    <message>
        <source>Its sparks jump a gap of one cell, unless insulation fills it.</source>
        <translation>Ihre Funken überspringen eine Zelle, sofern dort kein Dämmstoff liegt.</translation>
    </message>
    <message>
        <source>Delay line</source>
        <translation>Verzögerer</translation>
    </message>
    <message>
        <source>Holds a spark from P-type silicon for half a second, and gives it to N-type.</source>
        <translation>Hält einen Funken aus P-Silizium eine halbe Sekunde und gibt ihn an N-Silizium.</translation>
    </message>
    <message>
        <source>Instant wire</source>
        <translation>Sofortdraht</translation>
    </message>
    <message>
        <source>A spark fills all of it at once.</source>
        <translation>Ein Funke füllt ihn auf einmal ganz.</translation>
    </message>
    <message>
        <source>Insulated wire</source>
        <translation>Isolierter Draht</translation>
    </message>
    <message>
        <source>Trades sparks only with doped silicon, so that it can cross other wires.</source>
        <translation>Tauscht Funken nur mit dotiertem Silizium und kann so andere Drähte kreuzen.</translation>
    </message>
    <message>
        <source>Closed relay</source>
        <translation>Geschlossenes Relais</translation>
    </message>
    <message>
        <source>Passes sparks, until one from N-type silicon switches it off.</source>
        <translation>Leitet Funken, bis einer aus N-Silizium es ausschaltet.</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>Relais</translation>
    </message>
    <message>
        <source>Stops sparks, until one from P-type silicon switches it on.</source>
        <translation>Sperrt Funken, bis einer aus P-Silizium es einschaltet.</translation>
    </message>
    <message>
        <source>N-type silicon</source>
        <translation>N-Silizium</translation>
    </message>
    <message>
        <source>Takes sparks from P-type silicon, and switches relays off.</source>
        <translation>Nimmt Funken von P-Silizium an und schaltet Relais aus.</translation>
    </message>
    <message>
        <source>P-type silicon</source>
        <translation>P-Silizium</translation>
    </message>
    <message>
        <source>Takes no spark from N-type silicon, so the two make a diode.</source>
        <translation>Nimmt keinen Funken von N-Silizium an; beide bilden so eine Diode.</translation>
    </message>
    <message>
        <source>Silicon</source>
        <translation>Silizium</translation>
    </message>
    <message>
        <source>Conducts nothing, until hot boron or phosphor makes it P-type or N-type.</source>
        <translation>Leitet nicht, bis heißes Bor oder Leuchtstoff es zu P- oder N-Silizium macht.</translation>
    </message>
    <message>
        <source>Liquid gallium</source>
        <translation>Flüssiges Gallium</translation>
    </message>
    <message>
        <source>Metals</source>
        <translation>Metalle</translation>
    </message>
    <message>
        <source>A liquid wire that sets in a cool room, and ruins aluminium.</source>
        <translation>Ein flüssiger Draht, der im Kühlen erstarrt und Aluminium zerstört.</translation>
    </message>
    <message>
        <source>Gallium</source>
        <translation>Gallium</translation>
    </message>
    <message>
        <source>A metal that melts at 30 °C.</source>
        <translation>Ein Metall, das bei 30 °C schmilzt.</translation>
    </message>
    <message>
        <source>Liquid rubidium</source>
        <translation>Flüssiges Rubidium</translation>
    </message>
    <message>
        <source>Flows above 38 °C, and explodes in water.</source>
        <translation>Fließt über 38 °C und explodiert in Wasser.</translation>
    </message>
    <message>
        <source>Rubidium</source>
        <translation>Rubidium</translation>
    </message>
    <message>
        <source>A wire that explodes at the first drop of water.</source>
        <translation>Ein Draht, der beim ersten Tropfen Wasser explodiert.</translation>
    </message>
    <message>
        <source>Lithium</source>
        <translation>Lithium</translation>
    </message>
    <message>
        <source>Floats even on oil, and fizzes in water into lye and hydrogen.</source>
        <translation>Schwimmt sogar auf Öl und sprudelt in Wasser zu Lauge und Wasserstoff.</translation>
    </message>
    <message>
        <source>Magnesium</source>
        <translation>Magnesium</translation>
    </message>
    <message>
        <source>Burns with a blinding light, even under water.</source>
        <translation>Brennt gleißend hell, auch unter Wasser.</translation>
    </message>
    <message>
        <source>Platinum</source>
        <translation>Platin</translation>
    </message>
    <message>
        <source>A catalyst: it lights hydrogen and cleans smoke away.</source>
        <translation>Ein Katalysator: Es zündet Wasserstoff und beseitigt Rauch.</translation>
    </message>
    <message>
        <source>Tungsten</source>
        <translation>Wolfram</translation>
    </message>
    <message>
        <source>A filament that sparks heat to 2500 °C.</source>
        <translation>Ein Glühfaden, den Funken auf 2500 °C heizen.</translation>
    </message>
    <message>
        <source>Titanium</source>
        <translation>Titan</translation>
    </message>
    <message>
        <source>Light and unbreakable. It carries sparks, but little heat.</source>
        <translation>Leicht und unzerbrechlich. Leitet Funken, aber wenig Wärme.</translation>
    </message>
    <message>
        <source>Amalgam</source>
        <translation>Amalgam</translation>
    </message>
    <message>
        <source>A paste of gold and mercury, which heat parts again.</source>
        <translation>Eine Paste aus Gold und Quecksilber, die Hitze wieder trennt.</translation>
    </message>
    <message>
        <source>Molten gold</source>
        <translation>Goldschmelze</translation>
    </message>
    <message>
        <source>The heaviest of liquids. It sets at 1050 °C.</source>
        <translation>Die schwerste Flüssigkeit. Erstarrt bei 1050 °C.</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Gold</translation>
    </message>
    <message>
        <source>A heavy wire that acid leaves alone, but that mercury takes up.</source>
        <translation>Ein schwerer Draht, den Säure verschont, den aber Quecksilber aufnimmt.</translation>
    </message>
    <message>
        <source>Zinc</source>
        <translation>Zink</translation>
    </message>
    <message>
        <source>Gives sparks and hydrogen while acid eats it.</source>
        <translation>Gibt Funken und Wasserstoff, während Säure es frisst.</translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>Bronze</translation>
    </message>
    <message>
        <source>An alloy that slides easily, and that neither brine nor acid harms.</source>
        <translation>Eine Legierung, die leicht gleitet und der weder Sole noch Säure schadet.</translation>
    </message>
    <message>
        <source>Molten solder</source>
        <translation>Flüssiges Lot</translation>
    </message>
    <message>
        <source>Runs into a gap between two wires, and joins them.</source>
        <translation>Läuft in eine Lücke zwischen zwei Drähten und verbindet sie.</translation>
    </message>
    <message>
        <source>Solder</source>
        <translation>Lot</translation>
    </message>
    <message>
        <source>A wire that melts at 183 °C, and so serves as a thermal fuse.</source>
        <translation>Ein Draht, der bei 183 °C schmilzt und so als Thermosicherung dient.</translation>
    </message>
    <message>
        <source>Molten tin</source>
        <translation>Zinnschmelze</translation>
    </message>
    <message>
        <source>Makes bronze with copper, and solder with molten lead.</source>
        <translation>Gibt mit Kupfer Bronze und mit flüssigem Blei Lot.</translation>
    </message>
    <message>
        <source>Tin</source>
        <translation>Zinn</translation>
    </message>
    <message>
        <source>Melts at 232 °C, and crumbles to dust in deep cold.</source>
        <translation>Schmilzt bei 232 °C und zerfällt in großer Kälte zu Staub.</translation>
    </message>
    <message>
        <source>Molten lead</source>
        <translation>Bleischmelze</translation>
    </message>
    <message>
        <source>So heavy that stone floats on it. It sets at 320 °C.</source>
        <translation>So schwer, dass Stein darauf schwimmt. Erstarrt bei 320 °C.</translation>
    </message>
    <message>
        <source>Lead</source>
        <translation>Blei</translation>
    </message>
    <message>
        <source>Stops gamma rays, and melts at 327 °C.</source>
        <translation>Hält Gammastrahlen auf und schmilzt bei 327 °C.</translation>
    </message>
    <message>
        <source>Molten aluminium</source>
        <translation>Aluschmelze</translation>
    </message>
    <message>
        <source>Sets at 650 °C, and turns rust into thermite.</source>
        <translation>Erstarrt bei 650 °C und macht Rost zu Thermit.</translation>
    </message>
    <message>
        <source>Aluminium</source>
        <translation>Aluminium</translation>
    </message>
    <message>
        <source>A light wire that melts at 660 °C. Lye and mercury eat it.</source>
        <translation>Ein leichter Draht, der bei 660 °C schmilzt. Lauge und Quecksilber fressen ihn.</translation>
    </message>
    <message>
        <source>Iron filings</source>
        <translation>Eisenspäne</translation>
    </message>
    <message>
        <source>A powder that carries sparks, rusts in water and follows magnets.</source>
        <translation>Ein Pulver, das Funken leitet, in Wasser rostet und Magneten folgt.</translation>
    </message>
    <message>
        <source>Cast iron</source>
        <translation>Gusseisen</translation>
    </message>
    <message>
        <source>A brittle conductor, which a blast breaks into filings.</source>
        <translation>Ein spröder Leiter, den eine Explosion zu Spänen bricht.</translation>
    </message>
    <message>
        <source>Molten steel</source>
        <translation>Stahlschmelze</translation>
    </message>
    <message>
        <source>Sets as steel at 1420 °C.</source>
        <translation>Erstarrt bei 1420 °C zu Stahl.</translation>
    </message>
    <message>
        <source>Steel</source>
        <translation>Stahl</translation>
    </message>
    <message>
        <source>Made of molten metal and coal dust. It hardly rusts.</source>
        <translation>Entsteht aus flüssigem Metall und Kohlenstaub. Rostet kaum.</translation>
    </message>
    <message>
        <source>Minerals</source>
        <translation>Minerale</translation>
    </message>
    <message>
        <source>Drifts in any draught, and flares up in a flame.</source>
        <translation>Treibt in jedem Luftzug und flammt im Feuer auf.</translation>
    </message>
    <message>
        <source>Rock salt</source>
        <translation>Steinsalz</translation>
    </message>
    <message>
        <source>A rock that water wears down into salt.</source>
        <translation>Ein Gestein, das Wasser zu Salz abträgt.</translation>
    </message>
    <message>
        <source>Saltpetre</source>
        <translation>Salpeter</translation>
    </message>
    <message>
        <source>Makes gunpowder with charcoal, and gives off oxygen at 400 °C.</source>
        <translation>Gibt mit Holzkohle Schießpulver und bei 400 °C Sauerstoff.</translation>
    </message>
    <message>
        <source>Sulphur</source>
        <translation>Schwefel</translation>
    </message>
    <message>
        <source>Burns blue, into fumes of acid.</source>
        <translation>Verbrennt blau zu Säuredampf.</translation>
    </message>
    <message>
        <source>Graphite</source>
        <translation>Graphit</translation>
    </message>
    <message>
        <source>Carries sparks, and scatters neutrons back into a reactor.</source>
        <translation>Leitet Funken und streut Neutronen in einen Reaktor zurück.</translation>
    </message>
    <message>
        <source>Obsidian</source>
        <translation>Obsidian</translation>
    </message>
    <message>
        <source>A slippery volcanic glass, which a blast shatters.</source>
        <translation>Ein glattes Vulkanglas, das eine Explosion zersplittert.</translation>
    </message>
    <message>
        <source>Pumice</source>
        <translation>Bimsstein</translation>
    </message>
    <message>
        <source>A stone that floats.</source>
        <translation>Ein Stein, der schwimmt.</translation>
    </message>
    <message>
        <source>Lime</source>
        <translation>Kalk</translation>
    </message>
    <message>
        <source>Heats water, and turns back into limestone under carbon dioxide.</source>
        <translation>Erhitzt Wasser und wird unter Kohlendioxid wieder zu Kalkstein.</translation>
    </message>
    <message>
        <source>Limestone</source>
        <translation>Kalkstein</translation>
    </message>
    <message>
        <source>Fizzes in acid and vinegar. At 850 °C it burns to lime.</source>
        <translation>Sprudelt in Säure und Essig. Bei 850 °C brennt er zu Kalk.</translation>
    </message>
    <message>
        <source>Quartz</source>
        <translation>Quarz</translation>
    </message>
    <message>
        <source>A clear crystal that sparks beside air at two atmospheres.</source>
        <translation>Ein klarer Kristall, der neben Luft von zwei Atmosphären funkt.</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Diamant</translation>
    </message>
    <message>
        <source>Never moves or breaks, carries heat best of all, and bends light most.</source>
        <translation>Unbeweglich und unzerbrechlich, leitet Wärme am besten und bricht Licht am stärksten.</translation>
    </message>
    <message>
        <source>Warm ice</source>
        <translation>Warmes Eis</translation>
    </message>
    <message>
        <source>Exotic</source>
        <translation>Exotisches</translation>
    </message>
    <message>
        <source>Freezes any water that it touches, and melts only at 46 °C.</source>
        <translation>Gefriert jedes Wasser, das es berührt, und schmilzt erst bei 46 °C.</translation>
    </message>
    <message>
        <source>Virus</source>
        <translation>Virus</translation>
    </message>
    <message>
        <source>Turns water, wood, plants and sand into itself, and then dies. Soap kills it.</source>
        <translation>Macht Wasser, Holz, Pflanzen und Sand zu sich selbst und stirbt dann. Seife tötet es.</translation>
    </message>
    <message>
        <source>Antimatter</source>
        <translation>Antimaterie</translation>
    </message>
    <message>
        <source>Destroys water, sand, stone, wood and metal in a burst of gamma rays.</source>
        <translation>Vernichtet Wasser, Sand, Stein, Holz und Metall in einem Gammablitz.</translation>
    </message>
    <message>
        <source>Black hole</source>
        <translation>Schwarzes Loch</translation>
    </message>
    <message>
        <source>Pulls everything loose in, and swallows it.</source>
        <translation>Zieht alles Lose an und verschluckt es.</translation>
    </message>
    <message>
        <source>Repeller</source>
        <translation>Abstoßer</translation>
    </message>
    <message>
        <source>Pushes everything loose away.</source>
        <translation>Stößt alles Lose ab.</translation>
    </message>
    <message>
        <source>Attractor</source>
        <translation>Anzieher</translation>
    </message>
    <message>
        <source>Pulls everything loose toward itself, as a planet does.</source>
        <translation>Zieht alles Lose zu sich, wie ein Planet.</translation>
    </message>
    <message>
        <source>Cold flame</source>
        <translation>Kalte Flamme</translation>
    </message>
    <message>
        <source>Rises like fire, but freezes what it touches.</source>
        <translation>Steigt wie Feuer, gefriert aber, was sie berührt.</translation>
    </message>
    <message>
        <source>Plasma</source>
        <translation>Plasma</translation>
    </message>
    <message>
        <source>A flame of 3500 °C that carries sparks.</source>
        <translation>Eine Flamme von 3500 °C, die Funken leitet.</translation>
    </message>
    <message>
        <source>Corium</source>
        <translation>Corium</translation>
    </message>
    <message>
        <source>Nuclear</source>
        <translation>Kerntechnik</translation>
    </message>
    <message>
        <source>A melted core, which eats through concrete and cools into waste.</source>
        <translation>Ein geschmolzener Kern, der sich durch Beton frisst und zu Atommüll abkühlt.</translation>
    </message>
    <message>
        <source>Nuclear waste</source>
        <translation>Atommüll</translation>
    </message>
    <message>
        <source>Gives off gamma rays and warmth for minutes.</source>
        <translation>Gibt minutenlang Gammastrahlen und Wärme ab.</translation>
    </message>
    <message>
        <source>Heavy water</source>
        <translation>Schweres Wasser</translation>
    </message>
    <message>
        <source>Scatters neutrons, and fuses where plasma touches it.</source>
        <translation>Streut Neutronen und fusioniert, wo Plasma es berührt.</translation>
    </message>
    <message>
        <source>Boron</source>
        <translation>Bor</translation>
    </message>
    <message>
        <source>Swallows neutrons, and so makes control rods.</source>
        <translation>Schluckt Neutronen und taugt so für Steuerstäbe.</translation>
    </message>
    <message>
        <source>Neutron source</source>
        <translation>Neutronenquelle</translation>
    </message>
    <message>
        <source>Gives off a few neutrons all the time, to start a reactor.</source>
        <translation>Gibt ständig einige Neutronen ab, um einen Reaktor zu starten.</translation>
    </message>
    <message>
        <source>Polonium</source>
        <translation>Polonium</translation>
    </message>
    <message>
        <source>Keeps itself hot with alpha rays, and is half lead in ten seconds.</source>
        <translation>Hält sich mit Alphastrahlen heiß und ist in zehn Sekunden zur Hälfte Blei.</translation>
    </message>
    <message>
        <source>Plutonium</source>
        <translation>Plutonium</translation>
    </message>
    <message>
        <source>A heap of it explodes at the first neutron.</source>
        <translation>Ein Haufen davon explodiert beim ersten Neutron.</translation>
    </message>
    <message>
        <source>Uranium</source>
        <translation>Uran</translation>
    </message>
    <message>
        <source>Neutrons split it, for heat and more neutrons. It melts down at 1130 °C.</source>
        <translation>Neutronen spalten es, für Wärme und mehr Neutronen. Schmilzt bei 1130 °C.</translation>
    </message>
    <message>
        <source>Gamma ray</source>
        <translation>Gammastrahl</translation>
    </message>
    <message>
        <source>Gets through a wall of brick, but not one of lead.</source>
        <translation>Durchdringt eine Wand aus Ziegeln, aber keine aus Blei.</translation>
    </message>
    <message>
        <source>Electron</source>
        <translation>Elektron</translation>
    </message>
    <message>
        <source>Puts a spark into the metal or copper that it strikes.</source>
        <translation>Gibt dem Metall oder Kupfer, das es trifft, einen Funken.</translation>
    </message>
    <message>
        <source>Alpha ray</source>
        <translation>Alphastrahl</translation>
    </message>
    <message>
        <source>Stopped by a sheet of paper, which it heats.</source>
        <translation>Ein Blatt Papier hält ihn auf und wird dabei warm.</translation>
    </message>
    <message>
        <source>Proton</source>
        <translation>Proton</translation>
    </message>
    <message>
        <source>Flies far into matter, and leaves much heat where it stops.</source>
        <translation>Dringt tief in Materie ein und hinterlässt viel Wärme, wo es stoppt.</translation>
    </message>
    <message>
        <source>Neutron</source>
        <translation>Neutron</translation>
    </message>
    <message>
        <source>Passes through most matter, and splits uranium and plutonium.</source>
        <translation>Durchdringt fast alles und spaltet Uran und Plutonium.</translation>
    </message>
    <message>
        <source>Fungus</source>
        <translation>Pilz</translation>
    </message>
    <message>
        <source>Spreads through wood, bread and cheese, and rots to soil.</source>
        <translation>Breitet sich in Holz, Brot und Käse aus und verrottet zu Erde.</translation>
    </message>
    <message>
        <source>Algae</source>
        <translation>Algen</translation>
    </message>
    <message>
        <source>Floats, and in the light turns carbon dioxide into oxygen.</source>
        <translation>Schwimmen und machen im Licht Kohlendioxid zu Sauerstoff.</translation>
    </message>
    <message>
        <source>Moss</source>
        <translation>Moos</translation>
    </message>
    <message>
        <source>Grows into any water that it touches.</source>
        <translation>Wächst in jedes Wasser hinein, das es berührt.</translation>
    </message>
    <message>
        <source>Vine</source>
        <translation>Ranke</translation>
    </message>
    <message>
        <source>Wanders in all directions, and leaves moss behind.</source>
        <translation>Wandert in alle Richtungen und hinterlässt Moos.</translation>
    </message>
    <message>
        <source>Blossom</source>
        <translation>Blüte</translation>
    </message>
    <message>
        <source>Throws seeds until it wilts.</source>
        <translation>Wirft Samen, bis sie welkt.</translation>
    </message>
    <message>
        <source>Flower bud</source>
        <translation>Blütenknospe</translation>
    </message>
    <message>
        <source>Opens into a blossom.</source>
        <translation>Öffnet sich zur Blüte.</translation>
    </message>
    <message>
        <source>Stalk</source>
        <translation>Stängel</translation>
    </message>
    <message>
        <source>Holds a flower up for a season, and then dries to hay.</source>
        <translation>Trägt eine Blume eine Saison lang und trocknet dann zu Heu.</translation>
    </message>
    <message>
        <source>Flower shoot</source>
        <translation>Blumentrieb</translation>
    </message>
    <message>
        <source>Grows a stalk, and ends in a bud.</source>
        <translation>Treibt einen Stängel und endet in einer Knospe.</translation>
    </message>
    <message>
        <source>Flower seed</source>
        <translation>Blumensamen</translation>
    </message>
    <message>
        <source>Sprouts into a flower on wet soil in the light.</source>
        <translation>Keimt auf nasser Erde im Licht zu einer Blume.</translation>
    </message>
    <message>
        <source>Hay</source>
        <translation>Heu</translation>
    </message>
    <message>
        <source>Burns at a touch, or soon rots away.</source>
        <translation>Brennt bei Berührung oder verrottet bald.</translation>
    </message>
    <message>
        <source>Grass shoot</source>
        <translation>Grastrieb</translation>
    </message>
    <message>
        <source>Grows a short blade of grass.</source>
        <translation>Treibt einen kurzen Grashalm.</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>Gras</translation>
    </message>
    <message>
        <source>Sheds seed for half a minute, and then dries to hay.</source>
        <translation>Streut eine halbe Minute Samen und trocknet dann zu Heu.</translation>
    </message>
    <message>
        <source>Grass seed</source>
        <translation>Grassamen</translation>
    </message>
    <message>
        <source>Blows about, and sprouts on wet soil in the light.</source>
        <translation>Weht umher und keimt auf nasser Erde im Licht.</translation>
    </message>
    <message>
        <source>Caramel</source>
        <translation>Karamell</translation>
    </message>
    <message>
        <source>Burnt sugar, which oozes and burns with black smoke.</source>
        <translation>Gebrannter Zucker, der quillt und mit schwarzem Rauch brennt.</translation>
    </message>
    <message>
        <source>Syrup</source>
        <translation>Sirup</translation>
    </message>
    <message>
        <source>Water that holds up to its own bulk of sugar, and boils down to it.</source>
        <translation>Wasser, das bis zur eigenen Menge Zucker hält und dazu einkocht.</translation>
    </message>
    <message>
        <source>Sugar</source>
        <translation>Zucker</translation>
    </message>
    <message>
        <source>Dissolves into syrup, and melts into caramel at 160 °C.</source>
        <translation>Löst sich zu Sirup und schmilzt bei 160 °C zu Karamell.</translation>
    </message>
    <message>
        <source>Wet gunpowder</source>
        <translation>Nasses Pulver</translation>
    </message>
    <message>
        <source>Does not burn until heat has dried it.</source>
        <translation>Brennt erst, wenn Hitze es getrocknet hat.</translation>
    </message>
    <message>
        <source>Alcohol vapour</source>
        <translation>Alkoholdampf</translation>
    </message>
    <message>
        <source>Condenses below 74 °C, or burns with a blue flame.</source>
        <translation>Kondensiert unter 74 °C oder brennt mit blauer Flamme.</translation>
    </message>
    <message>
        <source>Unfolds into a tuft of leaves, and may drop a seed.</source>
        <translation>Entfaltet sich zu einem Laubbüschel und wirft vielleicht einen Samen ab.</translation>
    </message>
    <message>
        <source>Sprouts into a tree on wet soil or mud, if it has light.</source>
        <translation>Keimt mit Licht auf nasser Erde oder Schlamm zu einem Baum.</translation>
    </message>
    <message>
        <source>Feeds a wick, or sets when it cools.</source>
        <translation>Speist einen Docht oder erstarrt beim Abkühlen.</translation>
    </message>
    <message>
        <source>So thick that it creeps. Hot water thins it to syrup.</source>
        <translation>So zäh, dass er kriecht. Heißes Wasser verdünnt ihn zu Sirup.</translation>
    </message>
    <message>
        <source>Light, quick to boil, and it burns without smoke.</source>
        <translation>Leicht, siedet schnell und brennt ohne Rauch.</translation>
    </message>
    <message>
        <source>Salt water: it sinks, carries sparks, rusts metal, and boils down to its salt.</source>
        <translation>Salzwasser: Es sinkt, leitet Funken, lässt Metall rosten und kocht zu Salz ein.</translation>
    </message>
    <message>
        <source>Melts at 60 °C, and makes a candle of any wick.</source>
        <translation>Schmilzt bei 60 °C und macht aus jedem Docht eine Kerze.</translation>
    </message>
    <message>
        <source>Heavy steam</source>
        <translation>Schwerer Dampf</translation>
    </message>
    <message>
        <source>Condenses back into heavy water.</source>
        <translation>Kondensiert wieder zu schwerem Wasser.</translation>
    </message>
    <message>
        <source>Glint</source>
        <translation>Glitzern</translation>
    </message>
    <message>
        <source>Wisp</source>
        <translation>Schleier</translation>
    </message>
    <message>
        <source>Ripple</source>
        <translation>Kräuselung</translation>
    </message>
    <message>
        <source>Jet</source>
        <translation>Strahl</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Krone</translation>
    </message>
</context>
<context>
    <name>PlotsPanel</name>
    <message>
        <source>Level (%1)</source>
        <translation>Pegel (%1)</translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>--size applies only to the built-in scenes</source>
        <translation>--size gilt nur für die eingebauten Szenen</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>Zeitmessung</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>ms a tick</source>
        <translation>ms pro Tick</translation>
    </message>
    <message>
        <source>CPU ms a tick</source>
        <translation>CPU-ms pro Tick</translation>
    </message>
    <message>
        <source>Hash</source>
        <translation>Hash</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Durchgänge</translation>
    </message>
    <message>
        <source>Time the built-in scenes, or your own.</source>
        <translation>Die Rechenzeit der eingebauten oder eigener Szenen messen.</translation>
    </message>
    <message>
        <source>The kind whose built-in scenes to time.</source>
        <translation>Die Art, deren eingebaute Szenen gemessen werden.</translation>
    </message>
    <message>
        <source>The size of the built-in scenes.</source>
        <translation>Die Größe der eingebauten Szenen.</translation>
    </message>
    <message>
        <source>How many ticks to time. The default is %1.</source>
        <translation>Wie viele Ticks gemessen werden. Vorgabe: %1.</translation>
    </message>
    <message>
        <source>Report the best of this many. The default is %1.</source>
        <translation>Die beste aus so vielen Messungen melden. Vorgabe: %1.</translation>
    </message>
    <message>
        <source>Add to the table the share of a tick that each pass takes.</source>
        <translation>Die Tabelle um den Anteil jedes Durchgangs am Tick ergänzen.</translation>
    </message>
    <message>
        <source>ok</source>
        <translation>ok</translation>
    </message>
    <message>
        <source>NOT MET</source>
        <translation>NICHT ERFÜLLT</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Goals met: %1 of %2</source>
        <translation>Erfüllte Ziele: %1 von %2</translation>
    </message>
    <message>
        <source>Play scenes from the start, and tell whether they meet their goals.</source>
        <translation>Szenen von Anfang an abspielen und melden, ob sie ihre Ziele erfüllen.</translation>
    </message>
    <message>
        <source>Write the results as JUnit XML too.</source>
        <translation>Die Ergebnisse auch als JUnit-XML schreiben.</translation>
    </message>
    <message>
        <source>say where the result goes, with -o</source>
        <translation>bitte mit -o angeben, wohin das Ergebnis soll</translation>
    </message>
    <message>
        <source>Print the report as JSON, and nothing else.</source>
        <translation>Nur den Bericht ausgeben, als JSON.</translation>
    </message>
    <message>
        <source>The seed of all randomness.</source>
        <translation>Der Startwert für allen Zufall.</translation>
    </message>
    <message>
        <source>Another value, such as gravity=2 or sand.repose=40. It may be repeated.</source>
        <translation>Ein anderer Wert, etwa gravity=2 oder sand.repose=40. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>How many threads to use. The default is one a core.</source>
        <translation>Anzahl der Threads. Vorgabe: einer pro Kern.</translation>
    </message>
    <message>
        <source>Whether to use vector instructions.</source>
        <translation>Ob Vektorbefehle verwendet werden.</translation>
    </message>
    <message>
        <source>Whether to skip the parts that are at rest.</source>
        <translation>Ob ruhende Teile übersprungen werden.</translation>
    </message>
    <message>
        <source>--%1 does not apply to a scene of %2</source>
        <translation>--%1 gilt nicht für eine Szene der Art %2</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>Die zu schreibende Datei.</translation>
    </message>
    <message>
        <source>a scene holds at most %1 layers</source>
        <translation>eine Szene fasst höchstens %1 Ebenen</translation>
    </message>
    <message>
        <source>The scene&apos;s run is left out, as it does not follow from the new design.</source>
        <translation>Der Lauf der Szene entfällt, da er sich nicht aus dem neuen Entwurf ergibt.</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>Turn a picture, a mesh or another program&apos;s file into a scene.</source>
        <translation>Ein Bild, ein Mesh oder die Datei eines anderen Programms in eine Szene umwandeln.</translation>
    </message>
    <message>
        <source>Where to save the scene.</source>
        <translation>Wo die Szene gespeichert wird.</translation>
    </message>
    <message>
        <source>Add it to this scene&apos;s design, as its top layer.</source>
        <translation>Als oberste Ebene zum Entwurf dieser Szene hinzufügen.</translation>
    </message>
    <message>
        <source>The kind of scene to make.</source>
        <translation>Die Art der zu erstellenden Szene.</translation>
    </message>
    <message>
        <source>Describe a scene&apos;s saved state.</source>
        <translation>Den gespeicherten Zustand einer Szene beschreiben.</translation>
    </message>
    <message>
        <source>Usage: silt-cli VERB [options]</source>
        <translation>Aufruf: silt-cli BEFEHL [Optionen]</translation>
    </message>
    <message>
        <source>A SCENE is a .silt file, a scene.json, or a folder that holds one.</source>
        <translation>SCENE ist eine .silt-Datei, eine scene.json oder ein Ordner, der eine enthält.</translation>
    </message>
    <message>
        <source>“silt-cli VERB --help” lists a verb&apos;s options, and “silt-cli --version” gives the version.</source>
        <translation>„silt-cli BEFEHL --help“ listet die Optionen eines Befehls auf, „silt-cli --version“ nennt die Version.</translation>
    </message>
    <message>
        <source>Usage: silt-cli %1 [options]</source>
        <translation>Aufruf: silt-cli %1 [Optionen]</translation>
    </message>
    <message>
        <source>%1 needs %2</source>
        <translation>%1 braucht %2</translation>
    </message>
    <message>
        <source>%1 has no use for “%2”</source>
        <translation>%1 kann mit „%2“ nichts anfangen</translation>
    </message>
    <message>
        <source>say what to do</source>
        <translation>bitte einen Befehl angeben</translation>
    </message>
    <message>
        <source>there is no verb “%1”</source>
        <translation>es gibt keinen Befehl „%1“</translation>
    </message>
    <message>
        <source>%1; see “%2”</source>
        <translation>%1; siehe „%2“</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>abgebrochen</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>nicht genug Arbeitsspeicher</translation>
    </message>
    <message>
        <source>List the built-in materials.</source>
        <translation>Die eingebauten Materialien auflisten.</translation>
    </message>
    <message>
        <source>The kind of scene that they belong to.</source>
        <translation>Die Art der Szene, zu der sie gehören.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Tick</translation>
    </message>
    <message>
        <source>Awake</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importiert</translation>
    </message>
    <message>
        <source>--%1 goes only with --record</source>
        <translation>--%1 geht nur zusammen mit --record</translation>
    </message>
    <message>
        <source>--yaw and --pitch do not apply to a flat scene</source>
        <translation>--yaw und --pitch gelten nicht für eine 2D-Szene</translation>
    </message>
    <message>
        <source>say how far to run, with --ticks</source>
        <translation>bitte mit --ticks angeben, wie lang der Lauf sein soll</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Advance a scene from its saved state.</source>
        <translation>Eine Szene ab ihrem gespeicherten Zustand weiterlaufen lassen.</translation>
    </message>
    <message>
        <source>How many ticks to run. A second has 60.</source>
        <translation>Anzahl der Ticks. Eine Sekunde hat 60.</translation>
    </message>
    <message>
        <source>Save the result, so that a later run can continue it.</source>
        <translation>Das Ergebnis speichern, damit ein späterer Lauf es fortsetzen kann.</translation>
    </message>
    <message>
        <source>Write the time, the amounts and the probes of every tick.</source>
        <translation>Zeit, Mengen und Sondenwerte jedes Ticks schreiben.</translation>
    </message>
    <message>
        <source>Film the run as .gif, .mp4, .webm or numbered .png files.</source>
        <translation>Den Lauf als .gif, .mp4, .webm oder nummerierte .png-Dateien aufnehmen.</translation>
    </message>
    <message>
        <source>Where the film begins.</source>
        <translation>Wo die Aufnahme beginnt.</translation>
    </message>
    <message>
        <source>Its pixels a cell, or in 3D its size as a multiple of 640x360.</source>
        <translation>Ihre Pixel pro Zelle, in 3D ihre Größe als Vielfaches von 640x360.</translation>
    </message>
    <message>
        <source>Its frames a second. The default is %1.</source>
        <translation>Ihre Frames pro Sekunde. Vorgabe: %1.</translation>
    </message>
    <message>
        <source>How far round it is seen from, in 3D.</source>
        <translation>Der seitliche Blickwinkel, in 3D.</translation>
    </message>
    <message>
        <source>How far above it is seen from, in 3D.</source>
        <translation>Der Blickwinkel von oben, in 3D.</translation>
    </message>
    <message>
        <source>whole numbers, such as 1..5 or 3,8</source>
        <translation>ganze Zahlen wie 1..5 oder 3,8</translation>
    </message>
    <message>
        <source>I/N with I from 1 to N, such as 2/8</source>
        <translation>I/N mit I von 1 bis N, etwa 2/8</translation>
    </message>
    <message>
        <source>Sweeping</source>
        <translation>Versuchsreihe</translation>
    </message>
    <message>
        <source>Run a scene over seeds and values, into one CSV table.</source>
        <translation>Eine Szene mit mehreren Startwerten und Werten laufen lassen; ergibt eine CSV-Tabelle.</translation>
    </message>
    <message>
        <source>Values to try, such as gravity=0.5,1 or sand.repose=30..50:5. Repeat it to try every combination.</source>
        <translation>Zu testende Werte, etwa gravity=0.5,1 oder sand.repose=30..50:5. Bei mehrfacher Angabe wird jede Kombination getestet.</translation>
    </message>
    <message>
        <source>Seeds to try with each, such as 1..5.</source>
        <translation>Jeweils zu testende Startwerte, etwa 1..5.</translation>
    </message>
    <message>
        <source>How long each run is. The default is the last tick that a goal names.</source>
        <translation>Die Länge jedes Laufs. Vorgabe: der letzte Tick, den ein Ziel nennt.</translation>
    </message>
    <message>
        <source>Write a row this often, and not only at the end of a run.</source>
        <translation>In diesem Abstand eine Zeile schreiben, nicht nur am Ende eines Laufs.</translation>
    </message>
    <message>
        <source>Make only the Ith of N shares of the runs.</source>
        <translation>Nur den I-ten von N Teilen der Läufe ausführen.</translation>
    </message>
    <message>
        <source>Where the table goes. The default is standard output.</source>
        <translation>Wohin die Tabelle geht. Vorgabe: die Standardausgabe.</translation>
    </message>
    <message>
        <source>cannot write to standard output</source>
        <translation>Schreiben auf die Standardausgabe nicht möglich</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>A level editor and simulation studio for sand, liquids and fire.</source>
        <translation>Ein Leveleditor und Simulationsstudio für Sand, Flüssigkeiten und Feuer.</translation>
    </message>
    <message>
        <source>%1×%2 cells is beyond the limits of %3 a side and the area of %4×%4</source>
        <translation>%1×%2 Zellen überschreiten die Grenzen von %3 pro Seite und einer Fläche von %4×%4</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>Luft</translation>
    </message>
    <message>
        <source>Carves a hole in the layers below.</source>
        <translation>Schneidet ein Loch in die Ebenen darunter.</translation>
    </message>
    <message>
        <source>a scene holds at most %1 materials</source>
        <translation>eine Szene fasst höchstens %1 Materialien</translation>
    </message>
    <message>
        <source>a scene holds at most %1 reactions</source>
        <translation>eine Szene fasst höchstens %1 Reaktionen</translation>
    </message>
    <message>
        <source>its shortest time cannot be longer than its longest</source>
        <translation>die kürzeste Dauer darf nicht über der längsten liegen</translation>
    </message>
    <message>
        <source>a material that grows needs a lifetime, which says for how long</source>
        <translation>ein wachsendes Material braucht eine Lebensdauer, die angibt, wie lange es wächst</translation>
    </message>
    <message>
        <source>its change when cold has to come at a lower temperature than that when hot</source>
        <translation>der Übergang bei Kälte muss bei einer niedrigeren Temperatur liegen als der bei Hitze</translation>
    </message>
    <message>
        <source>at least one of the two must not be empty</source>
        <translation>mindestens eines der beiden darf nicht leer sein</translation>
    </message>
    <message>
        <source>a reaction&apos;s lowest temperature cannot be above its highest</source>
        <translation>die niedrigste Temperatur einer Reaktion darf nicht über ihrer höchsten liegen</translation>
    </message>
    <message>
        <source>the id “%1” is already taken</source>
        <translation>die ID „%1“ ist bereits vergeben</translation>
    </message>
    <message>
        <source>nothing can inherit from empty space</source>
        <translation>vom leeren Raum kann nichts erben</translation>
    </message>
    <message>
        <source>the material would inherit from itself</source>
        <translation>das Material würde von sich selbst erben</translation>
    </message>
    <message>
        <source>it is not a library of materials: &quot;format&quot; must be &quot;%1&quot;</source>
        <translation>keine Materialbibliothek: &quot;format&quot; muss &quot;%1&quot; sein</translation>
    </message>
    <message>
        <source>a newer Silt saved it in version %1</source>
        <translation>von einem neueren Silt in Version %1 gespeichert</translation>
    </message>
    <message>
        <source>it has neither &quot;materials&quot; nor &quot;reactions&quot;</source>
        <translation>enthält weder &quot;materials&quot; noch &quot;reactions&quot;</translation>
    </message>
    <message>
        <source>“%1” is missing</source>
        <translation>„%1“ fehlt</translation>
    </message>
    <message>
        <source>expected three numbers for each span: row, first column and length</source>
        <translation>drei Zahlen pro Abschnitt erwartet: Zeile, erste Spalte und Länge</translation>
    </message>
    <message>
        <source>its materials have to be the first of the scene&apos;s, in the same order</source>
        <translation>die Materialien müssen die ersten der Szene sein, in derselben Reihenfolge</translation>
    </message>
    <message>
        <source>Tick %1</source>
        <translation>Tick %1</translation>
    </message>
    <message>
        <source>it is a link that leads out of the folder</source>
        <translation>ist ein Link, der aus dem Ordner hinausführt</translation>
    </message>
    <message>
        <source>Draw each material in its colour from this JSON file or materials.xml, not as it looks.</source>
        <translation>Jedes Material in seiner Farbe aus dieser JSON-Datei oder materials.xml zeichnen statt nach seinem Aussehen.</translation>
    </message>
    <message>
        <source>Cells: write a CSV grid with the materials&apos; numbers, not their ids.</source>
        <translation>Zellen: ein CSV-Raster mit den Nummern der Materialien statt ihrer IDs schreiben.</translation>
    </message>
    <message>
        <source>--%1 does not apply to this export</source>
        <translation>--%1 gilt nicht für diesen Export</translation>
    </message>
    <message>
        <source>ids of materials, or %1</source>
        <translation>Material-IDs oder %1</translation>
    </message>
    <message>
        <source>--key matches colours exactly, so it does not go with --materials or --dither</source>
        <translation>--key ordnet Farben exakt zu und passt daher nicht zu --materials oder --dither</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Slumping</source>
        <translation>Absacken</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>Druck</translation>
    </message>
    <message>
        <source>Falling</source>
        <translation>Fallen</translation>
    </message>
    <message>
        <source>Spreading</source>
        <translation>Ausbreiten</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>Wärme</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>Drift</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Flight</source>
        <translation>Flug</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Match colours exactly, by a JSON file such as {&quot;#c2b280&quot;: &quot;sand&quot;}, or by a game&apos;s materials.xml.</source>
        <translation>Farben exakt zuordnen, nach einer JSON-Datei wie {&quot;#c2b280&quot;: &quot;sand&quot;} oder der materials.xml eines Spiels.</translation>
    </message>
    <message>
        <source>Scale the picture to this many cells.</source>
        <translation>Das Bild auf so viele Zellen skalieren.</translation>
    </message>
    <message>
        <source>Add the materials and reactions of this JSON file.</source>
        <translation>Die Materialien und Reaktionen dieser JSON-Datei hinzufügen.</translation>
    </message>
    <message>
        <source>Mix materials to come nearer to the picture&apos;s colours.</source>
        <translation>Materialien mischen, um den Farben des Bilds näher zu kommen.</translation>
    </message>
    <message>
        <source>Give each cell the colour of its pixel.</source>
        <translation>Jeder Zelle die Farbe ihres Pixels geben.</translation>
    </message>
    <message>
        <source>Whether cells fall out of the world. The default is solid.</source>
        <translation>Ob Zellen aus der Welt fallen. Vorgabe: solid.</translation>
    </message>
    <message>
        <source>--%1 does not apply to this file</source>
        <translation>--%1 gilt nicht für diese Datei</translation>
    </message>
    <message>
        <source>it is not a cell scene</source>
        <translation>keine Zellenszene</translation>
    </message>
    <message>
        <source>“%1” is not a colour such as &quot;#c2b280&quot;</source>
        <translation>„%1“ ist keine Farbe wie &quot;#c2b280&quot;</translation>
    </message>
    <message>
        <source>the colour %1 appears twice</source>
        <translation>die Farbe %1 kommt zweimal vor</translation>
    </message>
    <message>
        <source>Silt plays this level with its own physics, which is only a preview of the game&apos;s.</source>
        <translation>Silt spielt dieses Level mit eigener Physik ab, die nur eine Vorschau auf die des Spiels ist.</translation>
    </message>
    <message>
        <source>the picture is %1×%2, but the scene is %3×%4</source>
        <translation>das Bild misst %1×%2, die Szene aber %3×%4</translation>
    </message>
    <message>
        <source>the layer&apos;s key lacks the colour %1 of the pixel at %2, %3</source>
        <translation>im Schlüssel der Ebene fehlt die Farbe %1 des Pixels bei %2, %3</translation>
    </message>
    <message>
        <source>a game&apos;s key has from 1 to %1 &lt;CellData&gt; elements</source>
        <translation>der Schlüssel eines Spiels hat 1 bis %1 &lt;CellData&gt;-Elemente</translation>
    </message>
    <message>
        <source>“wang_color” has to be a colour such as ff8e905d</source>
        <translation>„wang_color“ muss eine Farbe wie ff8e905d sein</translation>
    </message>
    <message>
        <source>%1 and %2 share the key %3, which stands for the first.</source>
        <translation>%1 und %2 teilen sich den Schlüssel %3, der für Ersteres steht.</translation>
    </message>
    <message>
        <source>line %1 has %2 fields, but another has %3</source>
        <translation>Zeile %1 hat %2 Felder, eine andere aber %3</translation>
    </message>
    <message>
        <source>blank rows</source>
        <translation>leere Zeilen</translation>
    </message>
    <message>
        <source>it has no cells</source>
        <translation>enthält keine Zellen</translation>
    </message>
    <message>
        <source>field %1</source>
        <translation>Feld %1</translation>
    </message>
    <message>
        <source>it has more than %1 different values</source>
        <translation>enthält mehr als %1 verschiedene Werte</translation>
    </message>
    <message>
        <source>a material&apos;s number is from 1 to %1, or 0 for none, not “%2”</source>
        <translation>eine Materialnummer ist 1 bis %1 oder 0 für keines, nicht „%2“</translation>
    </message>
    <message>
        <source>there is no material “%1”; the nearest ids are: %2</source>
        <translation>es gibt kein Material „%1“; die ähnlichsten IDs sind: %2</translation>
    </message>
    <message>
        <source>it lies outside the map&apos;s folder, and is read only if you allow that (--outside)</source>
        <translation>liegt außerhalb des Kartenordners und wird nur mit Erlaubnis gelesen (--outside)</translation>
    </message>
    <message>
        <source>It is larger than the scene, so its edges are cut off.</source>
        <translation>Der Inhalt ist größer als die Szene, daher werden seine Ränder abgeschnitten.</translation>
    </message>
    <message>
        <source>a scene holds at most %1 objects</source>
        <translation>eine Szene fasst höchstens %1 Objekte</translation>
    </message>
    <message>
        <source>signs</source>
        <translation>Schilder</translation>
    </message>
    <message>
        <source>markers</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>Its edges wrap around, and here they are solid.</source>
        <translation>Die Ränder gehen im Original ineinander über; hier sind sie fest.</translation>
    </message>
    <message>
        <source>Its gravity is not the usual one, and here it points down.</source>
        <translation>Die Schwerkraft ist im Original nicht die übliche; hier zeigt sie nach unten.</translation>
    </message>
    <message>
        <source>wall blocks: %1</source>
        <translation>Wandblöcke: %1</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Wände</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>Partikel</translation>
    </message>
    <message>
        <source>particles stacked on others</source>
        <translation>übereinanderliegende Partikel</translation>
    </message>
    <message>
        <source>speeds of particles</source>
        <translation>Partikelgeschwindigkeiten</translation>
    </message>
    <message>
        <source>Silt lacks these elements, so each is a stand-in of its state and colour: %1.</source>
        <translation>Diese Elemente fehlen in Silt und werden zu Platzhaltern mit gleichem Zustand und gleicher Farbe: %1.</translation>
    </message>
    <message>
        <source>These elements are unknown, perhaps a mod&apos;s, so each is a fixed stand-in: %1.</source>
        <translation>Diese Elemente sind unbekannt, vielleicht aus einer Mod, und werden zu festen Platzhaltern: %1.</translation>
    </message>
    <message>
        <source>the save is damaged or cut short</source>
        <translation>der Spielstand ist beschädigt oder unvollständig</translation>
    </message>
    <message>
        <source>it unpacks to more than the limit of %1 MiB</source>
        <translation>überschreitet entpackt die Grenze von %1 MiB</translation>
    </message>
    <message>
        <source>it is in an early format of The Powder Toy; save it again with that program</source>
        <translation>liegt in einem frühen Format von The Powder Toy vor; bitte dort neu speichern</translation>
    </message>
    <message>
        <source>it is not a save of The Powder Toy</source>
        <translation>kein Spielstand von The Powder Toy</translation>
    </message>
    <message>
        <source>it is from a mod of The Powder Toy whose walls have another size</source>
        <translation>stammt aus einer Mod von The Powder Toy, deren Wände eine andere Größe haben</translation>
    </message>
    <message>
        <source>it needs more than the %1 materials that a scene can hold</source>
        <translation>braucht mehr als die %1 Materialien, die eine Szene fasst</translation>
    </message>
    <message>
        <source>the compression “%1” is unknown</source>
        <translation>die Kompression „%1“ ist unbekannt</translation>
    </message>
    <message>
        <source>the tiles are damaged, or do not fill the layer</source>
        <translation>die Kacheln sind beschädigt oder füllen die Ebene nicht aus</translation>
    </message>
    <message>
        <source>“%1” is no tile&apos;s number</source>
        <translation>„%1“ ist keine Kachelnummer</translation>
    </message>
    <message>
        <source>the encoding “%1” is unknown</source>
        <translation>die Kodierung „%1“ ist unbekannt</translation>
    </message>
    <message>
        <source>it has %1 tiles, but its size calls for %2</source>
        <translation>enthält %1 Kacheln, die Größe verlangt aber %2</translation>
    </message>
    <message>
        <source>Reference layers are left out.</source>
        <translation>Referenzebenen entfallen.</translation>
    </message>
    <message>
        <source>Cells&apos; own colours and temperatures are left out.</source>
        <translation>Eigene Farben und Temperaturen der Zellen entfallen.</translation>
    </message>
    <message>
        <source>it is nested more than %1 levels deep</source>
        <translation>ist mehr als %1 Stufen tief verschachtelt</translation>
    </message>
    <message>
        <source>image layers</source>
        <translation>Bildebenen</translation>
    </message>
    <message>
        <source>it has more than %1 layers</source>
        <translation>enthält mehr als %1 Ebenen</translation>
    </message>
    <message>
        <source>The map is large, so a tile is only %1 cells across.</source>
        <translation>Die Karte ist groß, daher ist eine Kachel nur %1 Zellen breit.</translation>
    </message>
    <message>
        <source>its tiles come to more than %1 million cells</source>
        <translation>die Kacheln ergeben mehr als %1 Millionen Zellen</translation>
    </message>
    <message>
        <source>tiles of %1 that name no material</source>
        <translation>Kacheln aus %1, die kein Material nennen</translation>
    </message>
    <message>
        <source>tiles of %1</source>
        <translation>Kacheln aus %1</translation>
    </message>
    <message>
        <source>objects past the first %1</source>
        <translation>Objekte nach den ersten %1</translation>
    </message>
    <message>
        <source>it is not a map of Tiled</source>
        <translation>keine Tiled-Karte</translation>
    </message>
    <message>
        <source>the map is %1, and only an orthogonal one has the square grid of a scene</source>
        <translation>die Karte ist vom Typ %1, doch nur eine orthogonale hat das quadratische Raster einer Szene</translation>
    </message>
    <message>
        <source>its property “%1” has to be a number from %2 to %3</source>
        <translation>die Eigenschaft „%1“ muss eine Zahl von %2 bis %3 sein</translation>
    </message>
    <message>
        <source>There is no material “%1”, so it has a stand-in.</source>
        <translation>Es gibt kein Material „%1“, daher wird ein Platzhalter verwendet.</translation>
    </message>
    <message>
        <source>properties past an object&apos;s first %1</source>
        <translation>Eigenschaften nach den ersten %1 eines Objekts</translation>
    </message>
    <message>
        <source>objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>boxes</source>
        <translation>Rechtecke</translation>
    </message>
    <message>
        <source>it has more than %1 tilesets</source>
        <translation>enthält mehr als %1 Kachelsätze</translation>
    </message>
    <message>
        <source>%1 is missing, so its tiles are plain blocks.</source>
        <translation>%1 fehlt, daher sind die Kacheln daraus schlichte Blöcke.</translation>
    </message>
    <message>
        <source>the tile %1 is in none of its tilesets</source>
        <translation>die Kachel %1 ist in keinem der Kachelsätze</translation>
    </message>
    <message>
        <source>an object has at most %1 properties</source>
        <translation>ein Objekt hat höchstens %1 Eigenschaften</translation>
    </message>
    <message>
        <source>The key has no colour for %1, so it is drawn in %2.</source>
        <translation>Der Schlüssel hat keine Farbe für %1, daher wird %2 verwendet.</translation>
    </message>
    <message>
        <source>a picture is exported as a .png file</source>
        <translation>ein Bild wird als .png-Datei exportiert</translation>
    </message>
    <message>
        <source>the key lacks some of its colours, and the scene has no room for another material</source>
        <translation>im Schlüssel fehlen einige der Farben, und die Szene hat keinen Platz für ein weiteres Material</translation>
    </message>
    <message>
        <source>it has another size</source>
        <translation>hat eine andere Größe</translation>
    </message>
    <message>
        <source>%1 is left out: %2.</source>
        <translation>%1 entfällt: %2.</translation>
    </message>
    <message>
        <source>other colours</source>
        <translation>andere Farben</translation>
    </message>
    <message>
        <source>the nearest colours</source>
        <translation>die ähnlichsten Farben</translation>
    </message>
    <message>
        <source>The picture is larger than the scene, so its edges are cut off.</source>
        <translation>Das Bild ist größer als die Szene, daher werden seine Ränder abgeschnitten.</translation>
    </message>
    <message>
        <source>there is no material to turn it into</source>
        <translation>es gibt kein Material für die Umwandlung</translation>
    </message>
    <message numerus="yes">
        <source>The key lacks the colour of %n pixel(s), such as %1. These stay fixed and keep their colours.</source>
        <translation>
            <numerusform>Im Schlüssel fehlt die Farbe von %n Pixel: %1. Es bleibt fest und behält seine Farbe.</numerusform>
            <numerusform>Im Schlüssel fehlt die Farbe von %n Pixeln, etwa %1. Sie bleiben fest und behalten ihre Farben.</numerusform>
        </translation>
    </message>
    <message>
        <source>it does not have one byte for each cell of the scene</source>
        <translation>enthält nicht genau ein Byte pro Zelle der Szene</translation>
    </message>
    <message>
        <source>the cell at %1, %2 does not fit the scene&apos;s materials</source>
        <translation>die Zelle bei %1, %2 passt nicht zu den Materialien der Szene</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>ist beschädigt</translation>
    </message>
    <message>
        <source>a flying cell does not fit the scene</source>
        <translation>eine fliegende Zelle passt nicht zur Szene</translation>
    </message>
    <message>
        <source>particles</source>
        <translation>Partikel</translation>
    </message>
    <message>
        <source>Liquids</source>
        <translation>Flüssigkeiten</translation>
    </message>
    <message>
        <source>%L1 kg, and %L2 m across.</source>
        <translation>%L1 kg, Durchmesser %L2 m.</translation>
    </message>
    <message>
        <source>Particles were held to the scene&apos;s top speed, first at tick %1.</source>
        <translation>Partikel wurden auf das Höchsttempo der Szene begrenzt, erstmals bei Tick %1.</translation>
    </message>
    <message>
        <source>Particles were too crowded to feel all that they touched, first at tick %1.</source>
        <translation>Partikel lagen zu dicht, um alle Berührungen zu spüren, erstmals bei Tick %1.</translation>
    </message>
    <message>
        <source>New particles were left out, first at tick %1, as a scene holds a million at most.</source>
        <translation>Neue Partikel sind entfallen, erstmals bei Tick %1, da eine Szene höchstens eine Million fasst.</translation>
    </message>
    <message>
        <source>an interaction needs “among”, “between”, or “on” and “from”</source>
        <translation>eine Wechselwirkung braucht „among“, „between“ oder „on“ und „from“</translation>
    </message>
    <message>
        <source>“%1” is defined twice</source>
        <translation>„%1“ ist doppelt definiert</translation>
    </message>
    <message>
        <source>The surface is coarser than the scene asks for, which would have been too much work.</source>
        <translation>Die Oberfläche ist gröber, als die Szene verlangt; der Aufwand wäre zu groß gewesen.</translation>
    </message>
    <message>
        <source>a sheet of %1×%2 pixels is too large</source>
        <translation>ein Spritesheet von %1×%2 Pixeln ist zu groß</translation>
    </message>
    <message>
        <source>at most %1 pixels a side</source>
        <translation>höchstens %1 Pixel pro Seite</translation>
    </message>
    <message>
        <source>Clouds: play on, and write a sprite sheet or a numbered sequence.</source>
        <translation>Wolken: weiter abspielen und ein Spritesheet oder eine nummerierte Sequenz schreiben.</translation>
    </message>
    <message>
        <source>Clouds: the time between those frames. The default is %1.</source>
        <translation>Wolken: die Zeit zwischen diesen Frames. Vorgabe: %1.</translation>
    </message>
    <message>
        <source>Clouds: surface or particles.</source>
        <translation>Wolken: surface (Oberfläche) oder particles (Partikel).</translation>
    </message>
    <message>
        <source>Clouds: of the picture, or of each sprite.</source>
        <translation>Wolken: Größe des Bilds oder jedes Sprites.</translation>
    </message>
    <message>
        <source>Frames without a surface have no file.</source>
        <translation>Frames ohne Oberfläche erhalten keine Datei.</translation>
    </message>
    <message>
        <source>there is no surface at this tick</source>
        <translation>bei diesem Tick gibt es keine Oberfläche</translation>
    </message>
    <message>
        <source>%1 and any after it are left from an earlier export.</source>
        <translation>%1 und etwaige folgende Dateien stammen aus einem früheren Export.</translation>
    </message>
    <message>
        <source>its types have to be the first of the scene&apos;s, in the same order</source>
        <translation>die Typen müssen die ersten der Szene sein, in derselben Reihenfolge</translation>
    </message>
    <message>
        <source>Kinetic energy (J)</source>
        <translation>Kinetische Energie (J)</translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation>Kontakte</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Kräfte</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Umwandlungen</translation>
    </message>
    <message>
        <source>it can become a scene of clouds, but not a layer of one</source>
        <translation>kann zu einer Wolkenszene werden, aber nicht zu einer Ebene darin</translation>
    </message>
    <message>
        <source>--size does not apply to clouds</source>
        <translation>--size gilt nicht für Wolken</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Ebene %1</translation>
    </message>
    <message>
        <source>The key “%1” is left out.</source>
        <translation>Der Schlüssel „%1“ entfällt.</translation>
    </message>
    <message>
        <source>There is no shader %1, so it is cel-shaded.</source>
        <translation>Es gibt keinen Shader %1, daher wird Cel-Shading verwendet.</translation>
    </message>
    <message>
        <source>it leaves no room inside the grid</source>
        <translation>lässt im Raster keinen Platz</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>Behälter</translation>
    </message>
    <message>
        <source>A count of %1 makes %2 particles, as in the original.</source>
        <translation>Eine Anzahl von %1 ergibt %2 Partikel, wie im Original.</translation>
    </message>
    <message>
        <source>A list has %1 entries for %2 types. Extra ones are left out, and missing ones do nothing.</source>
        <translation>Eine Liste hat %1 Einträge für %2 Typen. Überzählige entfallen, fehlende bewirken nichts.</translation>
    </message>
    <message>
        <source>It cannot become type%1, which does not exist.</source>
        <translation>Die Umwandlung in type%1 ist nicht möglich, da es diesen Typ nicht gibt.</translation>
    </message>
    <message>
        <source>Two forces of one law are joined, with the range of the last.</source>
        <translation>Zwei Kräfte desselben Gesetzes werden vereint, mit der Reichweite der letzten.</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>There is one sphere, at its origin, rather than three at random.</source>
        <translation>Es gibt eine Kugel, an ihrem Ursprung, statt drei an zufälligen Orten.</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Fläche</translation>
    </message>
    <message>
        <source>only a collider can be a plane</source>
        <translation>nur ein Hindernis kann eine Fläche sein</translation>
    </message>
    <message>
        <source>it is too short for the scene</source>
        <translation>ist zu kurz für die Szene</translation>
    </message>
    <message>
        <source>particle %1 is damaged</source>
        <translation>Partikel %1 ist beschädigt</translation>
    </message>
    <message>
        <source>the scene has no such setting, material or object</source>
        <translation>die Szene hat keine Einstellung, kein Material und kein Objekt dieses Namens</translation>
    </message>
    <message>
        <source>several things have that name; say which by its position in their list, as in objects.items.0</source>
        <translation>der Name ist mehrdeutig; bitte die Position in der Liste angeben, wie in objects.items.0</translation>
    </message>
    <message>
        <source>“%1” is set twice</source>
        <translation>„%1“ wird zweimal gesetzt</translation>
    </message>
    <message>
        <source>the scene has to keep its materials</source>
        <translation>die Szene muss ihre Materialien behalten</translation>
    </message>
    <message>
        <source>cannot set %1: %2</source>
        <translation>%1 lässt sich nicht setzen: %2</translation>
    </message>
    <message>
        <source>--set takes NAME=VALUE, not “%1”</source>
        <translation>--set erwartet NAME=VALUE, nicht „%1“</translation>
    </message>
    <message>
        <source>--set would be undone by the changes of setting in this scene&apos;s run; stop the run, and save the scene without it</source>
        <translation>--set würde durch die Einstellungsänderungen im Lauf dieser Szene aufgehoben; bitte den Lauf stoppen und die Szene ohne ihn speichern</translation>
    </message>
    <message>
        <source>a saved run cannot go on through that change</source>
        <translation>ein gespeicherter Lauf lässt sich mit dieser Änderung nicht fortsetzen</translation>
    </message>
    <message>
        <source>It has no goals.</source>
        <translation>Die Szene hat keine Ziele.</translation>
    </message>
    <message>
        <source>The probe “%1” lies outside the world.</source>
        <translation>Die Sonde „%1“ liegt außerhalb der Welt.</translation>
    </message>
    <message>
        <source>not decided by tick %1</source>
        <translation>bis Tick %1 nicht entschieden</translation>
    </message>
    <message>
        <source>“%1” is no range such as 2..10 or 0.5..2:0.25 of at most %2 values</source>
        <translation>„%1“ ist kein Bereich wie 2..10 oder 0.5..2:0.25 mit höchstens %2 Werten</translation>
    </message>
    <message>
        <source>a sweep has at most %1 runs</source>
        <translation>eine Versuchsreihe hat höchstens %1 Läufe</translation>
    </message>
    <message>
        <source>“%1” has an empty value</source>
        <translation>„%1“ hat einen leeren Wert</translation>
    </message>
    <message>
        <source>it has more than %1 fields</source>
        <translation>enthält mehr als %1 Felder</translation>
    </message>
    <message>
        <source>a quotation mark is never closed</source>
        <translation>ein Anführungszeichen wird nie geschlossen</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>one of its points is not a number, or is absurdly far away</source>
        <translation>einer der Punkte ist keine Zahl oder liegt unsinnig weit entfernt</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 million triangles</source>
        <translation>überschreitet die Grenze von %1 Millionen Dreiecken</translation>
    </message>
    <message>
        <source>a mesh has to be an OBJ, STL, PLY or glTF file</source>
        <translation>ein Mesh muss eine OBJ-, STL-, PLY- oder glTF-Datei sein</translation>
    </message>
    <message>
        <source>the mesh cannot be read: %1</source>
        <translation>das Mesh ist nicht lesbar: %1</translation>
    </message>
    <message>
        <source>it has no triangles</source>
        <translation>enthält keine Dreiecke</translation>
    </message>
    <message numerus="yes">
        <source>The mesh was open, so %n hole(s) in it had to be covered.</source>
        <translation>
            <numerusform>Das Mesh war offen, daher musste %n Loch geschlossen werden.</numerusform>
            <numerusform>Das Mesh war offen, daher mussten %n Löcher geschlossen werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1×%2 pixels is beyond the limit of %3 megapixels</source>
        <translation>%1×%2 Pixel überschreiten die Grenze von %3 Megapixeln</translation>
    </message>
    <message>
        <source>the picture is damaged or cut short</source>
        <translation>das Bild ist beschädigt oder unvollständig</translation>
    </message>
    <message>
        <source>cannot encode a picture: %1</source>
        <translation>ein Bild lässt sich nicht kodieren: %1</translation>
    </message>
    <message>
        <source>the mesh is damaged or cut short</source>
        <translation>das Mesh ist beschädigt oder unvollständig</translation>
    </message>
    <message>
        <source>%1 (line %2)</source>
        <translation>%1 (Zeile %2)</translation>
    </message>
    <message>
        <source>it is not valid XML: %1</source>
        <translation>kein gültiges XML: %1</translation>
    </message>
    <message>
        <source>“%1” has to be a number from %2 to %3, not “%4”</source>
        <translation>„%1“ muss eine Zahl von %2 bis %3 sein, nicht „%4“</translation>
    </message>
    <message>
        <source>“%1” has to be a whole number</source>
        <translation>„%1“ muss eine ganze Zahl sein</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>it is not a Silt scene</source>
        <translation>keine Silt-Szene</translation>
    </message>
    <message>
        <source>the archive is damaged or cut short</source>
        <translation>das Archiv ist beschädigt oder unvollständig</translation>
    </message>
    <message>
        <source>it is missing from the archive</source>
        <translation>fehlt im Archiv</translation>
    </message>
    <message>
        <source>the archive unpacks to more than the limit of %1 GiB</source>
        <translation>das Archiv überschreitet entpackt die Grenze von %1 GiB</translation>
    </message>
    <message>
        <source>cannot pack the archive</source>
        <translation>das Archiv lässt sich nicht packen</translation>
    </message>
    <message>
        <source>it lies outside the scene&apos;s folder</source>
        <translation>liegt außerhalb des Szenenordners</translation>
    </message>
    <message>
        <source>%1 is a link that leads out of the scene&apos;s folder</source>
        <translation>%1 ist ein Link, der aus dem Szenenordner hinausführt</translation>
    </message>
    <message>
        <source>a scene is saved as a .silt file, a .json file or a folder</source>
        <translation>eine Szene wird als .silt-Datei, .json-Datei oder Ordner gespeichert</translation>
    </message>
    <message>
        <source>the folder to put it in does not exist</source>
        <translation>der Zielordner existiert nicht</translation>
    </message>
    <message>
        <source>it is not a Silt scene: &quot;format&quot; must be &quot;%1&quot;</source>
        <translation>keine Silt-Szene: &quot;format&quot; muss &quot;%1&quot; sein</translation>
    </message>
    <message>
        <source>a newer Silt saved it in format version %1; this one reads up to version %2</source>
        <translation>von einem neueren Silt in Formatversion %1 gespeichert; dieses liest bis Version %2</translation>
    </message>
    <message>
        <source>there is no kind of scene called “%1”; this Silt has: %2</source>
        <translation>es gibt keine Szenenart „%1“; dieses Silt kennt: %2</translation>
    </message>
    <message>
        <source>The saved state of its run cannot be read, so it opens at its design: %1.</source>
        <translation>Der gespeicherte Zustand des Laufs ist nicht lesbar, daher wird der Entwurf geöffnet: %1.</translation>
    </message>
    <message>
        <source>the layers take more than the limit of %1 GiB of memory</source>
        <translation>die Ebenen überschreiten die Speichergrenze von %1 GiB</translation>
    </message>
    <message>
        <source>this kind of scene repeats no export</source>
        <translation>diese Art von Szene wiederholt keine Exporte</translation>
    </message>
    <message>
        <source>a probe needs a name</source>
        <translation>eine Sonde braucht einen Namen</translation>
    </message>
    <message>
        <source>this kind of scene has no temperature</source>
        <translation>diese Art von Szene hat keine Temperatur</translation>
    </message>
    <message>
        <source>a flow is measured across a line, so “from” and “to” have to agree in just one coordinate</source>
        <translation>ein Durchfluss wird an einer Linie gemessen, daher müssen „from“ und „to“ in genau einer Koordinate übereinstimmen</translation>
    </message>
    <message>
        <source>this is measured in a region, so “from” and “to” have to differ in every coordinate</source>
        <translation>dies wird in einem Bereich gemessen, daher müssen sich „from“ und „to“ in jeder Koordinate unterscheiden</translation>
    </message>
    <message>
        <source>the scene has no probes</source>
        <translation>die Szene hat keine Sonden</translation>
    </message>
    <message>
        <source>there is no probe “%1”; the scene has: %2</source>
        <translation>es gibt keine Sonde „%1“; die Szene hat: %2</translation>
    </message>
    <message>
        <source>it is less than “at_least”</source>
        <translation>ist kleiner als „at_least“</translation>
    </message>
    <message>
        <source>a goal takes only one of “by”, “at” and “until”</source>
        <translation>ein Ziel erlaubt nur eines von „by“, „at“ und „until“</translation>
    </message>
    <message>
        <source>a goal needs “at_least”, “at_most” or both</source>
        <translation>ein Ziel braucht „at_least“, „at_most“ oder beides</translation>
    </message>
    <message>
        <source>a goal needs just one of “probe”, “material” and “rest_by”</source>
        <translation>ein Ziel braucht genau eines von „probe“, „material“ und „rest_by“</translation>
    </message>
    <message>
        <source>another probe is called “%1” too</source>
        <translation>eine andere Sonde heißt ebenfalls „%1“</translation>
    </message>
    <message>
        <source>%1×%2 pixels is beyond the limit of %3 a side; choose a smaller scale</source>
        <translation>%1×%2 Pixel überschreiten die Grenze von %3 pro Seite; bitte eine kleinere Skalierung wählen</translation>
    </message>
    <message>
        <source>a recording is a .gif, .mp4 or .webm file, or numbered .png files</source>
        <translation>eine Aufnahme ist eine .gif-, .mp4- oder .webm-Datei oder eine Folge nummerierter .png-Dateien</translation>
    </message>
    <message>
        <source>A GIF plays at most %1 frames a second, so this has that many.</source>
        <translation>Ein GIF spielt höchstens %1 Frames pro Sekunde ab, daher hat dieses so viele.</translation>
    </message>
    <message>
        <source>this run cannot be taken back before tick %1</source>
        <translation>dieser Lauf lässt sich nicht vor Tick %1 zurückspulen</translation>
    </message>
    <message>
        <source>ffmpeg would not start: %1</source>
        <translation>ffmpeg ließ sich nicht starten: %1</translation>
    </message>
    <message>
        <source>ffmpeg failed, and did not say why</source>
        <translation>ffmpeg ist ohne Angabe eines Grundes fehlgeschlagen</translation>
    </message>
    <message>
        <source>ffmpeg failed: %1</source>
        <translation>ffmpeg ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>MP4 and WebM need the program ffmpeg, which was not found; install it, or record a .gif or .png instead</source>
        <translation>MP4 und WebM brauchen das Programm ffmpeg, das nicht gefunden wurde; bitte installieren oder als .gif oder .png aufnehmen</translation>
    </message>
    <message>
        <source>holds so far</source>
        <translation>bisher erfüllt</translation>
    </message>
    <message>
        <source>not yet decided</source>
        <translation>noch nicht entschieden</translation>
    </message>
    <message>
        <source>met at tick %1</source>
        <translation>bei Tick %1 erfüllt</translation>
    </message>
    <message>
        <source>failed at tick %1: still moving at %2</source>
        <translation>bei Tick %1 verfehlt: noch Bewegung bei %2</translation>
    </message>
    <message>
        <source>failed at tick %1: there was nothing to measure at %2</source>
        <translation>bei Tick %1 verfehlt: bei %2 gab es nichts zu messen</translation>
    </message>
    <message>
        <source>failed at tick %1: it was %2, at %3</source>
        <translation>bei Tick %1 verfehlt: der Wert war %2, bei %3</translation>
    </message>
    <message>
        <source>failed at tick %1: it was %2</source>
        <translation>bei Tick %1 verfehlt: der Wert war %2</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MiB</source>
        <translation>überschreitet die Grenze von %1 MiB</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>keine reguläre Datei</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>die Datei existiert nicht</translation>
    </message>
    <message>
        <source>cannot read it: %1</source>
        <translation>Lesen nicht möglich: %1</translation>
    </message>
    <message>
        <source>cannot write it: %1</source>
        <translation>Schreiben nicht möglich: %1</translation>
    </message>
    <message>
        <source>mapped</source>
        <translation>zugeordnet</translation>
    </message>
    <message>
        <source>approximated</source>
        <translation>angenähert</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>ausgelassen</translation>
    </message>
    <message>
        <source>it is not valid JSON: %1</source>
        <translation>kein gültiges JSON: %1</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>ein Objekt</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>eine Liste</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>expected a list of length %1, but its length is %2</source>
        <translation>eine Liste der Länge %1 erwartet, ihre Länge ist aber %2</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>Text in Anführungszeichen</translation>
    </message>
    <message>
        <source>a colour such as &quot;#c2b280&quot;</source>
        <translation>eine Farbe wie &quot;#c2b280&quot;</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>eine Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>eines von %1</translation>
    </message>
    <message>
        <source>the key “%1” means nothing here</source>
        <translation>der Schlüssel „%1“ hat hier keine Bedeutung</translation>
    </message>
    <message>
        <source>expected %1, but found %2</source>
        <translation>erwartet wurde %1, gefunden aber %2</translation>
    </message>
    <message>
        <source>the key “%1” appears twice</source>
        <translation>der Schlüssel „%1“ kommt zweimal vor</translation>
    </message>
    <message>
        <source>an object has more than %1 keys</source>
        <translation>ein Objekt hat mehr als %1 Schlüssel</translation>
    </message>
    <message>
        <source>it is not valid JSON: a comment is never closed</source>
        <translation>kein gültiges JSON: ein Kommentar wird nie geschlossen</translation>
    </message>
    <message>
        <source>a size such as 640x360</source>
        <translation>eine Größe wie 640x360</translation>
    </message>
    <message>
        <source> or </source>
        <translation> oder </translation>
    </message>
    <message>
        <source>--%1 takes %2, not “%3”</source>
        <translation>--%1 erwartet %2, nicht „%3“</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>zwischen %1 und %2</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>höchstens %1</translation>
    </message>
    <message>
        <source>from tick %1 on</source>
        <translation>ab Tick %1</translation>
    </message>
    <message>
        <source>at all times</source>
        <translation>jederzeit</translation>
    </message>
    <message>
        <source>at tick %1</source>
        <translation>bei Tick %1</translation>
    </message>
    <message>
        <source>from tick %1 to %2</source>
        <translation>von Tick %1 bis %2</translation>
    </message>
    <message>
        <source>at some time between ticks %1 and %2</source>
        <translation>irgendwann zwischen Tick %1 und %2</translation>
    </message>
    <message>
        <source>by tick %1</source>
        <translation>spätestens bei Tick %1</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Menge</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Pegel</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Durchfluss</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Gesamtfluss</translation>
    </message>
    <message>
        <source>°C</source>
        <translation>°C</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/s</translation>
    </message>
    <message>
        <source>At rest by tick %1</source>
        <translation>Spätestens bei Tick %1 in Ruhe</translation>
    </message>
    <message>
        <source>The amount of %1</source>
        <translation>Die Menge an %1</translation>
    </message>
    <message>
        <source>%1 is %2 %3</source>
        <extracomment>Such as &quot;Basin is at least 500 by tick 900&quot;.</extracomment>
        <translation>%1 ist %3 %2</translation>
    </message>
    <message>
        <source>an id is a lower-case letter and up to 63 more letters, digits, - or _</source>
        <translation>eine ID besteht aus einem Kleinbuchstaben und bis zu 63 weiteren Buchstaben, Ziffern, - oder _</translation>
    </message>
    <message>
        <source>it is not text in UTF-8 or UTF-16 (line %1)</source>
        <translation>kein Text in UTF-8 oder UTF-16 (Zeile %1)</translation>
    </message>
    <message>
        <source>Foot</source>
        <translation>Fuß</translation>
    </message>
    <message>
        <source>Left Foot</source>
        <translation>Linker Fuß</translation>
    </message>
    <message>
        <source>Spade</source>
        <translation>Spaten</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Rad</translation>
    </message>
    <message>
        <source>Blade</source>
        <translation>Planierschild</translation>
    </message>
    <message>
        <source>Scoop</source>
        <translation>Schaufel</translation>
    </message>
    <message>
        <source>Bucket</source>
        <translation>Eimer</translation>
    </message>
    <message>
        <source>Funnel</source>
        <translation>Trichter</translation>
    </message>
    <message>
        <source>%1×%2 columns is beyond the limit of %3 a side</source>
        <translation>%1×%2 Säulen überschreiten die Grenze von %3 pro Seite</translation>
    </message>
    <message>
        <source>%1 m is higher than the %2 m that columns of %3 m can be</source>
        <translation>%1 m ist höher als die %2 m, die Säulen von %3 m erreichen können</translation>
    </message>
    <message>
        <source>m³</source>
        <translation>m³</translation>
    </message>
    <message>
        <source>Loose</source>
        <translation>Locker</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Fest</translation>
    </message>
    <message>
        <source>an area goes from a lower x and z to a higher x and z</source>
        <translation>ein Bereich reicht von kleinerem x und z zu größerem x und z</translation>
    </message>
    <message>
        <source>the top has to be above the bottom</source>
        <translation>die Oberkante muss über der Unterkante liegen</translation>
    </message>
    <message>
        <source>there is no shape “%1”; the scene has: %2</source>
        <translation>es gibt keine Form „%1“; die Szene hat: %2</translation>
    </message>
    <message>
        <source>each key has to be later than the one before</source>
        <translation>jeder Wegpunkt muss später liegen als der vorige</translation>
    </message>
    <message>
        <source>an object has either a position or keys, and each key has its own position</source>
        <translation>ein Objekt hat entweder eine Position oder Wegpunkte, und jeder Wegpunkt hat seine eigene Position</translation>
    </message>
    <message>
        <source>its key lacks material number %1</source>
        <translation>im Schlüssel fehlt Material Nummer %1</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 spans</source>
        <translation>überschreitet die Grenze von %1 Abschnitten</translation>
    </message>
    <message>
        <source>a falling clod does not fit the scene</source>
        <translation>ein fallender Klumpen passt nicht zur Szene</translation>
    </message>
    <message>
        <source>the column at %1, %2 is damaged</source>
        <translation>die Säule bei %1, %2 ist beschädigt</translation>
    </message>
    <message>
        <source>The terrain is too large for one mesh, which has one column in %1 each way.</source>
        <translation>Das Gelände ist zu groß für ein Mesh; es enthält je Richtung nur eine von %1 Säulen.</translation>
    </message>
    <message>
        <source>the terrain is empty, so it has no surface</source>
        <translation>das Gelände ist leer und hat daher keine Oberfläche</translation>
    </message>
    <message>
        <source>Terrain: the height that is white in a height map. The default is the highest.</source>
        <translation>Gelände: die Höhe, die in einer Höhenkarte weiß ist. Vorgabe: die größte.</translation>
    </message>
    <message>
        <source>Terrain: make the mesh from every Nth column.</source>
        <translation>Gelände: das Mesh aus jeder N-ten Säule bilden.</translation>
    </message>
    <message>
        <source>Terrain: smooth, blocks or dots, for a picture rather than a height map.</source>
        <translation>Gelände: smooth (glatt), blocks (Blöcke) oder dots (Punkte), für ein Bild statt einer Höhenkarte.</translation>
    </message>
    <message>
        <source>How far round a picture is seen from.</source>
        <translation>Der seitliche Blickwinkel eines Bilds.</translation>
    </message>
    <message>
        <source>How far above a picture is seen from.</source>
        <translation>Der Blickwinkel eines Bilds von oben.</translation>
    </message>
    <message>
        <source>Terrain: cut it open this far along Z, from 0 to 1.</source>
        <translation>Gelände: an dieser Stelle entlang Z aufschneiden, von 0 bis 1.</translation>
    </message>
    <message>
        <source>Whatever is higher than %1 m is cut off.</source>
        <translation>Alles über %1 m wird abgeschnitten.</translation>
    </message>
    <message>
        <source>there already is a shape of that id</source>
        <translation>eine Form mit dieser ID gibt es bereits</translation>
    </message>
    <message>
        <source>The picture is in colour, so its brightness is taken for height.</source>
        <translation>Das Bild ist farbig, daher gilt seine Helligkeit als Höhe.</translation>
    </message>
    <message>
        <source>The mesh has no underside, so it is filled down to its lowest point.</source>
        <translation>Das Mesh hat keine Unterseite und wird daher bis zu seinem tiefsten Punkt gefüllt.</translation>
    </message>
    <message>
        <source>The mesh is wider than the scene, and is cut off at the edges.</source>
        <translation>Das Mesh ist breiter als die Szene und wird an den Rändern abgeschnitten.</translation>
    </message>
    <message>
        <source>The mesh is only a few columns wide.</source>
        <translation>Das Mesh ist nur wenige Säulen breit.</translation>
    </message>
    <message>
        <source>the mesh is flat, or too thin to fill any column of %1 m</source>
        <translation>das Mesh ist flach oder zu dünn, um eine Säule von %1 m zu füllen</translation>
    </message>
    <message>
        <source>Volume (m³)</source>
        <translation>Volumen (m³)</translation>
    </message>
    <message>
        <source>Moving columns</source>
        <translation>Bewegte Säulen</translation>
    </message>
    <message>
        <source>Erosion</source>
        <translation>Erosion</translation>
    </message>
    <message>
        <source>Terrain: the width of a column.</source>
        <translation>Gelände: die Breite einer Säule.</translation>
    </message>
    <message>
        <source>Terrain: what it is made of. The default is rock.</source>
        <translation>Gelände: woraus es besteht. Vorgabe: rock.</translation>
    </message>
    <message>
        <source>Terrain: this many columns.</source>
        <translation>Gelände: so viele Säulen.</translation>
    </message>
    <message>
        <source>--cell and --size do not go with --onto, as that scene has its own</source>
        <translation>--cell und --size passen nicht zu --onto, da jene Szene eigene Werte hat</translation>
    </message>
    <message>
        <source>A mesh keeps its own height, so --height does nothing.</source>
        <translation>Ein Mesh behält seine Höhe, daher bewirkt --height nichts.</translation>
    </message>
    <message>
        <source>there is not enough graphics memory</source>
        <translation>nicht genug Grafikspeicher</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG-Bilder (*.png)</translation>
    </message>
    <message>
        <source>PNG by &amp;Key…</source>
        <translation>PNG nach &amp;Farbschlüssel…</translation>
    </message>
    <message>
        <source>One colour a material, with the key beside it. It imports back exactly.</source>
        <translation>Eine Farbe pro Material, mit dem Schlüssel daneben. Lässt sich exakt wieder importieren.</translation>
    </message>
    <message>
        <source>PNG by a &amp;Game&apos;s Key…</source>
        <translation>PNG nach &amp;Schlüssel eines Spiels…</translation>
    </message>
    <message>
        <source>In the colours of a materials.xml, or of any other key.</source>
        <translation>In den Farben einer materials.xml oder eines anderen Schlüssels.</translation>
    </message>
    <message>
        <source>Choose a Colour Key</source>
        <translation>Farbschlüssel wählen</translation>
    </message>
    <message>
        <source>Colour keys (*.json *.xml)</source>
        <translation>Farbschlüssel (*.json *.xml)</translation>
    </message>
    <message>
        <source>PNG by &amp;Looks…</source>
        <translation>PNG nach &amp;Aussehen…</translation>
    </message>
    <message>
        <source>One pixel a cell, in the colours that you see.</source>
        <translation>Ein Pixel pro Zelle, in den angezeigten Farben.</translation>
    </message>
    <message>
        <source>&amp;Tiled Map…</source>
        <translation>&amp;Tiled-Karte…</translation>
    </message>
    <message>
        <source>Tiled maps (*.tmx)</source>
        <translation>Tiled-Karten (*.tmx)</translation>
    </message>
    <message>
        <source>Grid as &amp;CSV…</source>
        <translation>Raster als &amp;CSV…</translation>
    </message>
    <message>
        <source>The id of each cell&apos;s material.</source>
        <translation>Die Material-ID jeder Zelle.</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Tabellen (*.csv)</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Wird importiert…</translation>
    </message>
    <message>
        <source>The picture could not be imported.</source>
        <translation>Das Bild konnte nicht importiert werden.</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>A new scene</source>
        <translation>Neue Szene</translation>
    </message>
    <message>
        <source>Layers of this scene</source>
        <translation>Ebenen dieser Szene</translation>
    </message>
    <message>
        <source>Import as</source>
        <translation>Importieren als</translation>
    </message>
    <message>
        <source>Cells across a tile</source>
        <translation>Zellen pro Kachelbreite</translation>
    </message>
    <message>
        <source>Choose the size of a tile</source>
        <translation>Kachelgröße wählen</translation>
    </message>
    <message>
        <source>Otherwise a pixel is a cell.</source>
        <translation>Andernfalls ist ein Pixel eine Zelle.</translation>
    </message>
    <message>
        <source>Keep the look of tiles that name a material</source>
        <translation>Aussehen von Kacheln beibehalten, die ein Material nennen</translation>
    </message>
    <message>
        <source>Read tilesets from outside the map&apos;s folder</source>
        <translation>Kachelsätze außerhalb des Kartenordners lesen</translation>
    </message>
    <message>
        <source>The level could not be imported.</source>
        <translation>Das Level konnte nicht importiert werden.</translation>
    </message>
    <message>
        <source>Libraries of materials (*.json)</source>
        <translation>Materialbibliotheken (*.json)</translation>
    </message>
    <message>
        <source>My material</source>
        <translation>Mein Material</translation>
    </message>
    <message>
        <source>New Material</source>
        <translation>Neues Material</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>The material could not be added.</source>
        <translation>Das Material konnte nicht hinzugefügt werden.</translation>
    </message>
    <message>
        <source>The object “%1” uses it.</source>
        <translation>Das Objekt „%1“ verwendet es.</translation>
    </message>
    <message>
        <source>Removing the material…</source>
        <translation>Material wird entfernt…</translation>
    </message>
    <message>
        <source>The material could not be removed.</source>
        <translation>Das Material konnte nicht entfernt werden.</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Import Library</source>
        <translation>Bibliothek importieren</translation>
    </message>
    <message>
        <source>The library could not be imported.</source>
        <translation>Die Bibliothek konnte nicht importiert werden.</translation>
    </message>
    <message numerus="yes">
        <source>The library is in, with %n new material(s).</source>
        <translation>
            <numerusform>Die Bibliothek ist importiert, mit %n neuen Material.</numerusform>
            <numerusform>Die Bibliothek ist importiert, mit %n neuen Materialien.</numerusform>
        </translation>
    </message>
    <message>
        <source>The scene has all of that library already.</source>
        <translation>Die Szene enthält bereits alles aus dieser Bibliothek.</translation>
    </message>
    <message>
        <source>Export Library</source>
        <translation>Bibliothek exportieren</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Wird exportiert…</translation>
    </message>
    <message>
        <source>The library could not be exported.</source>
        <translation>Die Bibliothek konnte nicht exportiert werden.</translation>
    </message>
    <message>
        <source>cells/tick</source>
        <translation>Zellen/Tick</translation>
    </message>
    <message>
        <source>Toward</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>ticks</source>
        <translation>Ticks</translation>
    </message>
    <message>
        <source>For at least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>For at most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>Leaves behind</source>
        <translation>Hinterlässt</translation>
    </message>
    <message>
        <source>   with chance</source>
        <translation>   mit Chance</translation>
    </message>
    <message>
        <source>Gives off</source>
        <translation>Gibt ab</translation>
    </message>
    <message>
        <source>And</source>
        <translation>Und</translation>
    </message>
    <message>
        <source>Each tick.</source>
        <translation>Pro Tick.</translation>
    </message>
    <message>
        <source>   thrown at</source>
        <translation>   Wurftempo</translation>
    </message>
    <message>
        <source>At</source>
        <translation>Bei</translation>
    </message>
    <message>
        <source>Into</source>
        <translation>Zu</translation>
    </message>
    <message>
        <source>Latent heat</source>
        <translation>Latente Wärme</translation>
    </message>
    <message>
        <source>The change takes as much heat as this many degrees would.</source>
        <translation>Der Übergang braucht so viel Wärme, wie diese Zahl von Grad erfordern würde.</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Feuer</translation>
    </message>
    <message>
        <source>Lights what it touches</source>
        <translation>Entzündet bei Berührung</translation>
    </message>
    <message>
        <source>Puts fire out</source>
        <translation>Löscht Feuer</translation>
    </message>
    <message>
        <source>Burns</source>
        <translation>Brennt</translation>
    </message>
    <message>
        <source>Flammability</source>
        <translation>Brennbarkeit</translation>
    </message>
    <message>
        <source>The chance each tick of catching from a flame.</source>
        <translation>Die Chance pro Tick, an einer Flamme Feuer zu fangen.</translation>
    </message>
    <message>
        <source>Catches from heat alone</source>
        <translation>Entzündet sich durch Hitze</translation>
    </message>
    <message>
        <source>Needs air</source>
        <translation>Braucht Luft</translation>
    </message>
    <message>
        <source>Burns at</source>
        <translation>Brennt mit</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>From just lit to burnt out.</source>
        <translation>Von frisch entzündet bis ausgebrannt.</translation>
    </message>
    <message>
        <source>Blast</source>
        <translation>Explosion</translation>
    </message>
    <message>
        <source>How far it explodes when it has burnt.</source>
        <translation>Wie weit es nach dem Abbrennen explodiert.</translation>
    </message>
    <message>
        <source>Ends in a burst</source>
        <translation>Zerplatzt am Ende</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Electricity</source>
        <translation>Elektrizität</translation>
    </message>
    <message>
        <source>Takes part in circuits</source>
        <translation>Teil von Schaltungen</translation>
    </message>
    <message>
        <source>As a</source>
        <translation>Als</translation>
    </message>
    <message>
        <source>Conductor</source>
        <translation>Leiter</translation>
    </message>
    <message>
        <source>Battery</source>
        <translation>Batterie</translation>
    </message>
    <message>
        <source>Heat sensor</source>
        <translation>Wärmesensor</translation>
    </message>
    <message>
        <source>One-way conductor</source>
        <translation>Diode</translation>
    </message>
    <message>
        <source>Inverter</source>
        <translation>Inverter</translation>
    </message>
    <message>
        <source>Open switch</source>
        <translation>Offener Schalter</translation>
    </message>
    <message>
        <source>Closed switch</source>
        <translation>Geschl. Schalter</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Ab</translation>
    </message>
    <message>
        <source>Thrown, it is</source>
        <translation>Schaltet um zu</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Sparks light it up</source>
        <translation>Leuchtet bei Funken</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Auf</translation>
    </message>
    <message>
        <source>Sparks heat or cool it</source>
        <translation>Funken heizen oder kühlen es</translation>
    </message>
    <message>
        <source>Sparks light the fuel it touches</source>
        <translation>Funken zünden Brennstoff daneben</translation>
    </message>
    <message>
        <source>As a solid</source>
        <translation>Als Festkörper</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Festigkeit</translation>
    </message>
    <message>
        <source>How much of a blast&apos;s reach each cell uses up.</source>
        <translation>Wie viel von der Reichweite einer Explosion jede Zelle aufzehrt.</translation>
    </message>
    <message>
        <source>Blows air</source>
        <translation>Bläst Luft</translation>
    </message>
    <message>
        <source>Grows while it lives</source>
        <translation>Wächst, solange es lebt</translation>
    </message>
    <message>
        <source>Leaving</source>
        <translation>Hinterlässt</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>The chance of a step, each tick.</source>
        <translation>Die Chance auf einen Schritt, pro Tick.</translation>
    </message>
    <message>
        <source>Branching</source>
        <translation>Verzweigung</translation>
    </message>
    <message>
        <source>Uprightness</source>
        <translation>Höhendrang</translation>
    </message>
    <message>
        <source>Clones</source>
        <translation>Klont</translation>
    </message>
    <message>
        <source>The chance each tick of repeating what first touched it.</source>
        <translation>Die Chance pro Tick, das zuerst Berührte zu vervielfältigen.</translation>
    </message>
    <message>
        <source>Drains</source>
        <translation>Schluckt</translation>
    </message>
    <message>
        <source>The chance each tick of removing what touches it.</source>
        <translation>Die Chance pro Tick, zu entfernen, was es berührt.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Its shades or, if it has a lifetime, from young to old.</source>
        <translation>Seine Farbtöne oder, bei einer Lebensdauer, die Farben von jung bis alt.</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>Textur</translation>
    </message>
    <message>
        <source>Speckle</source>
        <translation>Sprenkel</translation>
    </message>
    <message>
        <source>Grain</source>
        <translation>Maserung</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>Ziegel</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>Leuchten</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Fixed solid</source>
        <translation>Festkörper</translation>
    </message>
    <message>
        <source>Powder</source>
        <translation>Pulver</translation>
    </message>
    <message>
        <source>Liquid</source>
        <translation>Flüssigkeit</translation>
    </message>
    <message>
        <source>Gas</source>
        <translation>Gas</translation>
    </message>
    <message>
        <source>Lets air through</source>
        <translation>Luftdurchlässig</translation>
    </message>
    <message>
        <source>Repose</source>
        <translation>Schüttwinkel</translation>
    </message>
    <message>
        <source>The slope of its heaps. At 90° it stands as a wall.</source>
        <translation>Die Neigung seiner Haufen. Bei 90° steht es als Wand.</translation>
    </message>
    <message>
        <source>Windage</source>
        <translation>Verwehung</translation>
    </message>
    <message>
        <source>How easily the air carries it off.</source>
        <translation>Wie leicht die Luft es fortträgt.</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Dichte</translation>
    </message>
    <message>
        <source>kg/m³</source>
        <translation>kg/m³</translation>
    </message>
    <message>
        <source>Viscosity</source>
        <translation>Viskosität</translation>
    </message>
    <message>
        <source>Water has 1, and honey 10000.</source>
        <translation>Wasser hat 1, Honig 10000.</translation>
    </message>
    <message>
        <source>mPa·s</source>
        <translation>mPa·s</translation>
    </message>
    <message>
        <source>Mobility</source>
        <translation>Beweglichkeit</translation>
    </message>
    <message>
        <source>How readily it rises or sinks.</source>
        <translation>Wie leicht es steigt oder sinkt.</translation>
    </message>
    <message>
        <source>Conductivity</source>
        <translation>Leitfähigkeit</translation>
    </message>
    <message>
        <source>Wood has 0.15, and iron 80. At 0 no heat passes.</source>
        <translation>Holz hat 0,15, Eisen 80. Bei 0 geht keine Wärme hindurch.</translation>
    </message>
    <message>
        <source>W/(m·K)</source>
        <translation>W/(m·K)</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>Kapazität</translation>
    </message>
    <message>
        <source>Water has 4.2, and sand 1.3.</source>
        <translation>Wasser hat 4,2, Sand 1,3.</translation>
    </message>
    <message>
        <source>MJ/(m³·K)</source>
        <translation>MJ/(m³·K)</translation>
    </message>
    <message>
        <source>Starts at its own temperature</source>
        <translation>Eigene Starttemperatur</translation>
    </message>
    <message>
        <source>Changes of state</source>
        <translation>Zustandsänderungen</translation>
    </message>
    <message>
        <source>Melts or boils</source>
        <translation>Schmilzt oder siedet</translation>
    </message>
    <message>
        <source>Freezes or condenses</source>
        <translation>Erstarrt oder kondensiert</translation>
    </message>
    <message>
        <source>Has a lifetime</source>
        <translation>Hat eine Lebensdauer</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wenn</translation>
    </message>
    <message>
        <source>Touches</source>
        <translation>Trifft auf</translation>
    </message>
    <message>
        <source>The first becomes</source>
        <translation>Erstes wird zu</translation>
    </message>
    <message>
        <source>The second becomes</source>
        <translation>Zweites wird zu</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>The temperature of the warmer of the two.</source>
        <translation>Die Temperatur des wärmeren der beiden.</translation>
    </message>
    <message>
        <source>Above</source>
        <translation>Über</translation>
    </message>
    <message>
        <source>Below</source>
        <translation>Unter</translation>
    </message>
    <message>
        <source>Added to both.</source>
        <translation>Wird beiden zugeführt.</translation>
    </message>
    <message>
        <source>Resize Scene</source>
        <translation>Szenengröße ändern</translation>
    </message>
    <message>
        <source>&amp;Size:</source>
        <translation>&amp;Größe:</translation>
    </message>
    <message>
        <source>Keep in place:</source>
        <translation>Verankern:</translation>
    </message>
    <message>
        <source>Resizing…</source>
        <translation>Größe wird geändert…</translation>
    </message>
    <message>
        <source>The scene could not be resized.</source>
        <translation>Die Größe der Szene konnte nicht geändert werden.</translation>
    </message>
    <message>
        <source>The layers no longer follow their files.</source>
        <translation>Die Ebenen sind nicht mehr mit ihren Dateien verknüpft.</translation>
    </message>
    <message>
        <source>Some objects now lie outside. The Inspector still has them.</source>
        <translation>Einige Objekte liegen nun außerhalb. Im Inspektor sind sie noch zu finden.</translation>
    </message>
    <message>
        <source>Add Reference Picture</source>
        <translation>Referenzbild hinzufügen</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>&amp;Resize…</source>
        <translation>&amp;Größe ändern…</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Größe ändern</translation>
    </message>
    <message>
        <source>&amp;Crop to Selection</source>
        <translation>Auf Auswahl &amp;zuschneiden</translation>
    </message>
    <message>
        <source>Select something first.</source>
        <translation>Zuerst etwas auswählen.</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>Zuschneiden</translation>
    </message>
    <message>
        <source>Add Reference &amp;Picture…</source>
        <translation>&amp;Referenzbild hinzufügen…</translation>
    </message>
    <message>
        <source>A layer to trace, which is never simulated.</source>
        <translation>Eine Ebene zum Abpausen, die nie simuliert wird.</translation>
    </message>
    <message>
        <source>Blow</source>
        <translation>Blasen</translation>
    </message>
    <message>
        <source>Cool</source>
        <translation>Kühlen</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Einfärben</translation>
    </message>
    <message>
        <source>Remove Tint</source>
        <translation>Färbung entfernen</translation>
    </message>
    <message>
        <source>The wind tool needs a run. For a steady wind, see the Scene dock.</source>
        <translation>Das Werkzeug „Wind“ braucht einen Lauf. Steten Wind gibt es im Panel „Szene“.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>Stempel</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Add Materials</source>
        <translation>Materialien hinzufügen</translation>
    </message>
    <message>
        <source>The selection is empty on this layer.</source>
        <translation>Die Auswahl ist auf dieser Ebene leer.</translation>
    </message>
    <message>
        <source>A scene holds at most %1 objects.</source>
        <translation>Eine Szene fasst höchstens %1 Objekte.</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1 verschieben</translation>
    </message>
    <message>
        <source>The clipboard holds neither cells nor a picture.</source>
        <translation>Die Zwischenablage enthält weder Zellen noch ein Bild.</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>&amp;Erase Selection</source>
        <translation>Auswahl &amp;löschen</translation>
    </message>
    <message>
        <source>Delete the selected cells.</source>
        <translation>Die ausgewählten Zellen löschen.</translation>
    </message>
    <message>
        <source>&amp;Fill Selection</source>
        <translation>Auswahl &amp;füllen</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>Select &amp;Nothing</source>
        <translation>&amp;Nichts auswählen</translation>
    </message>
    <message>
        <source>&amp;Invert Selection</source>
        <translation>Auswahl &amp;umkehren</translation>
    </message>
    <message>
        <source>Flip &amp;Left to Right</source>
        <translation>&amp;Horizontal spiegeln</translation>
    </message>
    <message>
        <source>Flip &amp;Top to Bottom</source>
        <translation>&amp;Vertikal spiegeln</translation>
    </message>
    <message>
        <source>Rotate &amp;Clockwise</source>
        <translation>Nach &amp;rechts drehen</translation>
    </message>
    <message>
        <source>Rotate Anticlock&amp;wise</source>
        <translation>Nach &amp;links drehen</translation>
    </message>
    <message>
        <source>&amp;Scale…</source>
        <translation>&amp;Skalieren…</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>New size, in percent:</source>
        <translation>Neue Größe in Prozent:</translation>
    </message>
    <message>
        <source>&amp;Square Brush</source>
        <translation>&amp;Quadratischer Pinsel</translation>
    </message>
    <message>
        <source>&amp;Filled</source>
        <translation>&amp;Gefüllt</translation>
    </message>
    <message>
        <source>Otherwise an outline, as thick as the size.</source>
        <translation>Andernfalls eine Kontur, so dick wie die Größe.</translation>
    </message>
    <message>
        <source>&amp;Larger Brush</source>
        <translation>Pinsel gr&amp;ößer</translation>
    </message>
    <message>
        <source>S&amp;maller Brush</source>
        <translation>Pinsel klei&amp;ner</translation>
    </message>
    <message>
        <source>Density %</source>
        <translation>Dichte %</translation>
    </message>
    <message>
        <source>Flow %</source>
        <translation>Fluss %</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>&amp;Rainbow</source>
        <translation>Regen&amp;bogen</translation>
    </message>
    <message>
        <source>Colours go by place and, in a run, by time.</source>
        <translation>Die Farben wechseln mit dem Ort, im Lauf auch mit der Zeit.</translation>
    </message>
    <message>
        <source>Re&amp;place</source>
        <translation>&amp;Übermalen</translation>
    </message>
    <message>
        <source>In a run, paint over what is there instead of filling only empty cells.</source>
        <translation>Im Lauf Vorhandenes übermalen, statt nur leere Zellen zu füllen.</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <translation>Symmetrie links/rechts</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <translation>Symmetrie oben/unten</translation>
    </message>
    <message>
        <source>Show &amp;Grid</source>
        <translation>&amp;Raster anzeigen</translation>
    </message>
    <message>
        <source>S&amp;nap to Grid</source>
        <translation>Am Raster a&amp;usrichten</translation>
    </message>
    <message>
        <source>For lines, shapes, text, boxes, moves and stamps.</source>
        <translation>Für Linien, Formen, Text, Rechtecke, Verschiebungen und Stempel.</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>Shift adds · the right button subtracts · Esc selects nothing</source>
        <translation>Umschalt fügt hinzu · Rechtsklick zieht ab · Esc hebt die Auswahl auf</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>&amp;Pinsel</translation>
    </message>
    <message>
        <source>Left button paints · right erases · Shift-click draws a line · middle picks or pans</source>
        <translation>Linke Taste malt · rechte radiert · Umschalt+Klick zieht eine Linie · mittlere nimmt auf oder schwenkt</translation>
    </message>
    <message>
        <source>&amp;Spray</source>
        <translation>&amp;Sprühdose</translation>
    </message>
    <message>
        <source>Scatters cells, and more the longer it stays · right erases</source>
        <translation>Streut Zellen, je länger, desto mehr · rechte Taste radiert</translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation>&amp;Radierer</translation>
    </message>
    <message>
        <source>Removes paint from this layer, or cells from the run</source>
        <translation>Entfernt Gemaltes von dieser Ebene oder Zellen aus dem Lauf</translation>
    </message>
    <message>
        <source>&amp;Line</source>
        <translation>&amp;Linie</translation>
    </message>
    <message>
        <source>Drag · Shift keeps it level, upright or at 45° · Esc cancels</source>
        <translation>Ziehen · mit Umschalt waagerecht, senkrecht oder 45° · Esc bricht ab</translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation>R&amp;echteck</translation>
    </message>
    <message>
        <source>Drag · Shift makes a square · right erases · Esc cancels</source>
        <translation>Ziehen · mit Umschalt ein Quadrat · rechte Taste radiert · Esc bricht ab</translation>
    </message>
    <message>
        <source>Ell&amp;ipse</source>
        <translation>Ell&amp;ipse</translation>
    </message>
    <message>
        <source>Drag · Shift makes a circle · right erases · Esc cancels</source>
        <translation>Ziehen · mit Umschalt ein Kreis · rechte Taste radiert · Esc bricht ab</translation>
    </message>
    <message>
        <source>&amp;Polygon</source>
        <translation>Pol&amp;ygon</translation>
    </message>
    <message>
        <source>Click each corner · double-click or Enter ends · Backspace takes one back</source>
        <translation>Jede Ecke anklicken · Doppelklick oder Eingabe beendet · Rücktaste nimmt eine zurück</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>&amp;Füllen</translation>
    </message>
    <message>
        <source>Fills what is joined to the cell you click, as all layers show it</source>
        <translation>Füllt, was mit der angeklickten Zelle zusammenhängt, wie alle Ebenen es zeigen</translation>
    </message>
    <message>
        <source>Replace &amp;Material</source>
        <translation>&amp;Material ersetzen</translation>
    </message>
    <message>
        <source>Paints over all of the material you click, or all that is selected</source>
        <translation>Übermalt das angeklickte Material überall oder in der ganzen Auswahl</translation>
    </message>
    <message>
        <source>Pic&amp;ker</source>
        <translation>Pipe&amp;tte</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>Te&amp;xt</translation>
    </message>
    <message>
        <source>Type in the bar above, then click to write</source>
        <translation>Oben in der Leiste eintippen, dann zum Schreiben klicken</translation>
    </message>
    <message>
        <source>Ti&amp;nt</source>
        <translation>Einf&amp;ärben</translation>
    </message>
    <message>
        <source>Colours cells without changing them · right removes the colour</source>
        <translation>Färbt Zellen, ohne sie zu verändern · rechte Taste entfernt die Farbe</translation>
    </message>
    <message>
        <source>&amp;Heat</source>
        <translation>&amp;Heizen</translation>
    </message>
    <message>
        <source>Warms the cells under the brush · right cools</source>
        <translation>Erwärmt die Zellen unter dem Pinsel · rechte Taste kühlt</translation>
    </message>
    <message>
        <source>&amp;Cool</source>
        <translation>&amp;Kühlen</translation>
    </message>
    <message>
        <source>Cools the cells under the brush · right warms</source>
        <translation>Kühlt die Zellen unter dem Pinsel · rechte Taste erwärmt</translation>
    </message>
    <message>
        <source>&amp;Wind</source>
        <translation>&amp;Wind</translation>
    </message>
    <message>
        <source>In a run, blows the way that you drag</source>
        <translation>Bläst im Lauf in die Richtung, in die gezogen wird</translation>
    </message>
    <message>
        <source>Select Bo&amp;x</source>
        <translation>Rechte&amp;ckauswahl</translation>
    </message>
    <message>
        <source>Lass&amp;o</source>
        <translation>Lass&amp;o</translation>
    </message>
    <message>
        <source>W&amp;and</source>
        <translation>&amp;Zauberstab</translation>
    </message>
    <message>
        <source>Select b&amp;y Material</source>
        <translation>Nach Material &amp;auswählen</translation>
    </message>
    <message>
        <source>Mo&amp;ve</source>
        <translation>&amp;Verschieben</translation>
    </message>
    <message>
        <source>Drag the selected cells · Shift keeps to a straight way · the arrow keys nudge</source>
        <translation>Die ausgewählten Zellen ziehen · mit Umschalt geradlinig · Pfeiltasten rücken schrittweise</translation>
    </message>
    <message>
        <source>Click to put it down · the Select menu flips, turns and scales it · Esc ends</source>
        <translation>Zum Absetzen klicken · das Menü „Auswahl“ spiegelt, dreht und skaliert · Esc beendet</translation>
    </message>
    <message>
        <source>drag an object to move it</source>
        <translation>Objekte zum Verschieben ziehen</translation>
    </message>
    <message>
        <source>Emitter</source>
        <translation>Emitter</translation>
    </message>
    <message>
        <source>Drag out a source of the chosen material · %1</source>
        <translation>Eine Quelle des gewählten Materials aufziehen · %1</translation>
    </message>
    <message>
        <source>&amp;Gate</source>
        <translation>Schle&amp;use</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>Mark a place for a game to read · %1</source>
        <translation>Eine Stelle markieren, die ein Spiel auslesen kann · %1</translation>
    </message>
    <message>
        <source>%1, burning</source>
        <translation>%1, brennend</translation>
    </message>
    <message>
        <source>%1, sparking</source>
        <translation>%1, unter Strom</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 für %2</translation>
    </message>
    <message>
        <source>%1 °C</source>
        <translation>%1 °C</translation>
    </message>
    <message>
        <source>%1 cells/tick</source>
        <translation>%1 Zellen/Tick</translation>
    </message>
    <message>
        <source>pressure %1</source>
        <translation>Druck %1</translation>
    </message>
    <message>
        <source>Temperature (°C)</source>
        <translation>Temperatur (°C)</translation>
    </message>
    <message>
        <source>Air speed (cells a tick)</source>
        <translation>Lufttempo (Zellen pro Tick)</translation>
    </message>
    <message>
        <source>Air pressure, against the normal</source>
        <translation>Luftdruck, relativ zum Normaldruck</translation>
    </message>
    <message>
        <source>Head of liquid (cells)</source>
        <translation>Flüssigkeitssäule (Zellen)</translation>
    </message>
    <message>
        <source>What the last tick had to step</source>
        <translation>Was der letzte Tick berechnen musste</translation>
    </message>
    <message>
        <source>Asleep</source>
        <translation>Ruhend</translation>
    </message>
    <message>
        <source>the graphics driver cannot draw into a buffer</source>
        <translation>der Grafiktreiber kann nicht in einen Puffer zeichnen</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>They play on from what you see, and leave the run alone.</source>
        <translation>Sie setzen beim angezeigten Stand an und lassen den Lauf unberührt.</translation>
    </message>
    <message>
        <source>Ticks apart</source>
        <translation>Abstand in Ticks</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>Pixel</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>There is such a sequence already. To replace it, choose %1.</source>
        <translation>Eine solche Sequenz gibt es bereits. Zum Ersetzen %1 wählen.</translation>
    </message>
    <message>
        <source>Meshes (%1)</source>
        <translation>Meshes (%1)</translation>
    </message>
    <message>
        <source>The name&apos;s ending chooses OBJ, PLY or glTF.</source>
        <translation>Die Dateiendung entscheidet zwischen OBJ, PLY und glTF.</translation>
    </message>
    <message>
        <source>&amp;Sprite Sheet…</source>
        <translation>&amp;Spritesheet…</translation>
    </message>
    <message>
        <source>&amp;Picture…</source>
        <translation>&amp;Bild…</translation>
    </message>
    <message>
        <source>The whole room, from the angle that you see.</source>
        <translation>Der ganze Raum, aus dem aktuellen Blickwinkel.</translation>
    </message>
    <message>
        <source>Su&amp;rface…</source>
        <translation>&amp;Oberfläche…</translation>
    </message>
    <message>
        <source>Se&amp;quence…</source>
        <translation>Se&amp;quenz…</translation>
    </message>
    <message>
        <source>A numbered file for each frame: OBJ, PLY, glTF or CSV.</source>
        <translation>Eine nummerierte Datei pro Frame: OBJ, PLY, glTF oder CSV.</translation>
    </message>
    <message>
        <source>Particles as &amp;CSV…</source>
        <translation>Partikel als &amp;CSV…</translation>
    </message>
    <message>
        <source>The type, place and velocity of each.</source>
        <translation>Typ, Ort und Geschwindigkeit jedes Partikels.</translation>
    </message>
    <message>
        <source>A cloud has made its particles already. The change is for the next run.</source>
        <translation>Eine Wolke hat ihre Partikel bereits erzeugt. Die Änderung gilt für den nächsten Lauf.</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>Box &amp;Cloud</source>
        <translation>Quader&amp;wolke</translation>
    </message>
    <message>
        <source>&amp;Round Cloud</source>
        <translation>&amp;Runde Wolke</translation>
    </message>
    <message>
        <source>&amp;Emitter</source>
        <translation>&amp;Emitter</translation>
    </message>
    <message>
        <source>&amp;Plane</source>
        <translation>&amp;Fläche</translation>
    </message>
    <message>
        <source>&amp;Sphere</source>
        <translation>&amp;Kugel</translation>
    </message>
    <message>
        <source>&amp;Box</source>
        <translation>&amp;Quader</translation>
    </message>
    <message>
        <source>Co&amp;ntainer</source>
        <translation>&amp;Behälter</translation>
    </message>
    <message>
        <source>Choose an object first, with Move Objects or in the Inspector.</source>
        <translation>Zuerst ein Objekt wählen, mit „Objekte verschieben“ oder im Inspektor.</translation>
    </message>
    <message>
        <source>&amp;Duplicate Object</source>
        <translation>Objekt &amp;duplizieren</translation>
    </message>
    <message>
        <source>&amp;Remove Object</source>
        <translation>Objekt &amp;entfernen</translation>
    </message>
    <message>
        <source>&amp;Fill the Cloud</source>
        <translation>Wolke &amp;füllen</translation>
    </message>
    <message>
        <source>Give it as many particles as fit. A liquid needs that to start calmly.</source>
        <translation>So viele Partikel, wie hineinpassen. Nur so startet eine Flüssigkeit ruhig.</translation>
    </message>
    <message>
        <source>Fill %1</source>
        <translation>%1 füllen</translation>
    </message>
    <message>
        <source>m/s</source>
        <translation>m/s</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Rate</translation>
    </message>
    <message>
        <source>At most, as a liquid or a grain needs a free place.</source>
        <translation>Höchstens, da Flüssigkeiten und Körner freien Platz brauchen.</translation>
    </message>
    <message>
        <source>/s</source>
        <translation>/s</translation>
    </message>
    <message>
        <source>Start tick</source>
        <translation>Start-Tick</translation>
    </message>
    <message>
        <source>End tick</source>
        <translation>End-Tick</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>Endet</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>It turns with the object.</source>
        <translation>Die Richtung dreht sich mit dem Objekt.</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>The most speed that is added at random.</source>
        <translation>Das höchste Tempo, das zufällig hinzukommt.</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Drall</translation>
    </message>
    <message>
        <source>°/s</source>
        <translation>°/s</translation>
    </message>
    <message>
        <source>Keeps particles in</source>
        <translation>Hält Partikel innen</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Reibung</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Elastizität</translation>
    </message>
    <message>
        <source>Shape and place</source>
        <translation>Form und Lage</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Quader</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Yaw</source>
        <translation>Gieren</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Nicken</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Rollen</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Switched on</source>
        <translation>Eingeschaltet</translation>
    </message>
    <message>
        <source>Inverse square</source>
        <translation>Kraft 1/r²</translation>
    </message>
    <message>
        <source>Attracts like gravity, or repels if it is below zero.</source>
        <translation>Zieht an wie die Schwerkraft oder stößt bei Werten unter null ab.</translation>
    </message>
    <message>
        <source>Inverse fourth</source>
        <translation>Kraft 1/r⁴</translation>
    </message>
    <message>
        <source>The same, but much stronger near than far.</source>
        <translation>Ebenso, aber in der Nähe viel stärker als in der Ferne.</translation>
    </message>
    <message>
        <source>Updraught</source>
        <translation>Aufwind</translation>
    </message>
    <message>
        <source>Lifts, and draws in toward the source.</source>
        <translation>Hebt an und zieht zur Quelle hin.</translation>
    </message>
    <message>
        <source>Swirl</source>
        <translation>Wirbel</translation>
    </message>
    <message>
        <source>Bends a path around the way that the sources move.</source>
        <translation>Krümmt die Bahn um die Bewegungsrichtung der Quellen.</translation>
    </message>
    <message>
        <source>Cohesion</source>
        <translation>Kohäsion</translation>
    </message>
    <message>
        <source>An even pull, which fades toward its range.</source>
        <translation>Ein gleichmäßiger Zug, der zum Ende der Reichweite hin abklingt.</translation>
    </message>
    <message>
        <source>Change both ways</source>
        <translation>Beide Richtungen ändern</translation>
    </message>
    <message>
        <source>Interactions</source>
        <translation>Wechselwirkungen</translation>
    </message>
    <message>
        <source>Each edit also copies this cell to the one across the diagonal.</source>
        <translation>Jede Änderung kopiert diese Zelle auch in ihr Gegenstück jenseits der Diagonale.</translation>
    </message>
    <message>
        <source>What each row undergoes from each column: ● a collision, ≈ a force, → a change of type. Liquids press on each other anyway.</source>
        <translation>Was jede Zeile von jeder Spalte erfährt: ● eine Kollision, ≈ eine Kraft, → einen Typwechsel. Flüssigkeiten drücken ohnehin aufeinander.</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>Kollision</translation>
    </message>
    <message>
        <source>How firmly it is pushed away. At 0 it passes through.</source>
        <translation>Wie stark es weggedrückt wird. Bei 0 geht es hindurch.</translation>
    </message>
    <message>
        <source>On touch becomes</source>
        <translation>Wird bei Kontakt</translation>
    </message>
    <message>
        <source>No other type</source>
        <translation>Kein anderer Typ</translation>
    </message>
    <message>
        <source>   range</source>
        <translation>   Reichweite</translation>
    </message>
    <message>
        <source>Only within a range</source>
        <translation>Begrenzte Reichweite</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1, durch %2</translation>
    </message>
    <message>
        <source>Pixel size</source>
        <translation>Pixelgröße</translation>
    </message>
    <message>
        <source>In the screen&apos;s own pixels.</source>
        <translation>In Bildschirmpixeln.</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Kontur</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>Surface cell</source>
        <translation>Oberflächenzelle</translation>
    </message>
    <message>
        <source>A smaller one gives a finer surface, which takes longer to make.</source>
        <translation>Eine kleinere ergibt eine feinere Oberfläche, deren Berechnung länger dauert.</translation>
    </message>
    <message>
        <source>Surface level</source>
        <translation>Schwellenwert</translation>
    </message>
    <message>
        <source>A lower one makes everything plumper.</source>
        <translation>Ein niedrigerer macht alles fülliger.</translation>
    </message>
    <message>
        <source>Even out density</source>
        <translation>Dichte ausgleichen</translation>
    </message>
    <message>
        <source>Otherwise the surface swells where particles crowd.</source>
        <translation>Andernfalls schwillt die Oberfläche an, wo sich Partikel drängen.</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>Physik</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Raum</translation>
    </message>
    <message>
        <source>All round</source>
        <translation>Ringsum</translation>
    </message>
    <message>
        <source>Open at the top</source>
        <translation>Oben offen</translation>
    </message>
    <message>
        <source>Wall friction</source>
        <translation>Wandreibung</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Schwerkraft</translation>
    </message>
    <message>
        <source>m/s²</source>
        <translation>m/s²</translation>
    </message>
    <message>
        <source>Seconds of the world in a second of play.</source>
        <translation>Sekunden in der Welt pro abgespielter Sekunde.</translation>
    </message>
    <message>
        <source>Substeps</source>
        <translation>Teilschritte</translation>
    </message>
    <message>
        <source>More make liquids and collisions stiffer, and take longer.</source>
        <translation>Mehr davon machen Flüssigkeiten und Kollisionen steifer und dauern länger.</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Höchsttempo</translation>
    </message>
    <message>
        <source>Softening</source>
        <translation>Abschwächung</translation>
    </message>
    <message>
        <source>Nearer than this, forces fade instead of growing.</source>
        <translation>Unter diesem Abstand klingen Kräfte ab, statt zu wachsen.</translation>
    </message>
    <message>
        <source>Cel bands</source>
        <translation>Cel-Shading</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Drawn radius</source>
        <translation>Sichtbarer Radius</translation>
    </message>
    <message>
        <source>Of a lone particle&apos;s surface.</source>
        <translation>Der Radius der Oberfläche eines einzelnen Partikels.</translation>
    </message>
    <message>
        <source>Colour follows speed</source>
        <translation>Farbe folgt dem Tempo</translation>
    </message>
    <message>
        <source>Fast colour</source>
        <translation>Tempofarbe</translation>
    </message>
    <message>
        <source>At speed</source>
        <translation>Bei Tempo</translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation>Verhalten</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>kg</source>
        <translation>kg</translation>
    </message>
    <message>
        <source>Collision radius</source>
        <translation>Kollisionsradius</translation>
    </message>
    <message>
        <source>Particles touch when they are nearer than the sum of theirs.</source>
        <translation>Partikel berühren sich, wenn ihr Abstand kleiner ist als die Summe ihrer Radien.</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Kraft</translation>
    </message>
    <message>
        <source>It acts all the time, besides the scene&apos;s gravity.</source>
        <translation>Sie wirkt ständig, zusätzlich zur Schwerkraft der Szene.</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Dämpfung</translation>
    </message>
    <message>
        <source>How quickly it loses its speed, as in thick air.</source>
        <translation>Wie schnell es an Tempo verliert, wie in dichter Luft.</translation>
    </message>
    <message>
        <source>Off other particles. At 1, no energy is lost.</source>
        <translation>Beim Abprall von anderen Partikeln. Bei 1 geht keine Energie verloren.</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Fixiert</translation>
    </message>
    <message>
        <source>It never moves.</source>
        <translation>Es bewegt sich nie.</translation>
    </message>
    <message>
        <source>It keeps its volume against every liquid, and finds its level.</source>
        <translation>Sie behält ihr Volumen gegenüber jeder Flüssigkeit und gleicht ihren Pegel aus.</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>Lebensdauer</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Then becomes</source>
        <translation>Wird dann zu</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Spray</source>
        <translation>Sprühen</translation>
    </message>
    <message>
        <source>A scene has at most %1 types.</source>
        <translation>Eine Szene hat höchstens %1 Typen.</translation>
    </message>
    <message>
        <source>Add a Type</source>
        <translation>Typ hinzufügen</translation>
    </message>
    <message>
        <source>A scene needs at least one type.</source>
        <translation>Eine Szene braucht mindestens einen Typ.</translation>
    </message>
    <message>
        <source>%1 is gone, with its particles, clouds and emitters. Undo brings them back.</source>
        <translation>%1 wurde samt Partikeln, Wolken und Emittern entfernt. „Rückgängig“ holt sie zurück.</translation>
    </message>
    <message>
        <source>&amp;New Type…</source>
        <translation>&amp;Neuer Typ…</translation>
    </message>
    <message>
        <source>New Type</source>
        <translation>Neuer Typ</translation>
    </message>
    <message>
        <source>My type</source>
        <translation>Mein Typ</translation>
    </message>
    <message>
        <source>&amp;Duplicate Type</source>
        <translation>Typ &amp;duplizieren</translation>
    </message>
    <message>
        <source>With copies of its interactions.</source>
        <translation>Mit Kopien seiner Wechselwirkungen.</translation>
    </message>
    <message>
        <source>&amp;Remove Type</source>
        <translation>Typ &amp;entfernen</translation>
    </message>
    <message>
        <source>With its particles, clouds and emitters. This stops the run.</source>
        <translation>Samt seinen Partikeln, Wolken und Emittern. Das stoppt den Lauf.</translation>
    </message>
    <message>
        <source>%1 (forgotten)</source>
        <translation>%1 (vergessen)</translation>
    </message>
    <message>
        <source>A scene holds at most %1 layers.</source>
        <translation>Eine Szene fasst höchstens %1 Ebenen.</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 (Kopie)</translation>
    </message>
    <message>
        <source>Baked at tick %1</source>
        <translation>Festgeschrieben bei Tick %1</translation>
    </message>
    <message>
        <source>Strokes</source>
        <translation>Striche</translation>
    </message>
    <message>
        <source>%1 (live)</source>
        <translation>%1 (live)</translation>
    </message>
    <message>
        <source>The layer “%1” is locked.</source>
        <translation>Die Ebene „%1“ ist gesperrt.</translation>
    </message>
    <message>
        <source>Another layer is solo, which hides “%1”.</source>
        <translation>Eine andere Ebene ist solo, daher ist „%1“ ausgeblendet.</translation>
    </message>
    <message>
        <source>The layer “%1” is hidden.</source>
        <translation>Die Ebene „%1“ ist ausgeblendet.</translation>
    </message>
    <message>
        <source>The layer “%1” is only for reference.</source>
        <translation>Die Ebene „%1“ dient nur als Referenz.</translation>
    </message>
    <message>
        <source>The layer “%1” follows a file. Unlink it, or paint on another.</source>
        <translation>Die Ebene „%1“ ist mit einer Datei verknüpft. Verknüpfung lösen oder auf einer anderen malen.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>a plot exports to a .png, .pdf or .csv file</source>
        <translation>ein Diagramm lässt sich als .png-, .pdf- oder .csv-Datei exportieren</translation>
    </message>
    <message>
        <source>%1 ms median, %2 ms 99th percentile</source>
        <translation>Median %1 ms, 99. Perzentil %2 ms</translation>
    </message>
    <message>
        <source>%1 MB</source>
        <translation>%1 MB</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1, pin %2</source>
        <translation>%1, Vergleich %2</translation>
    </message>
    <message>
        <source>Find a Command</source>
        <translation>Befehl suchen</translation>
    </message>
    <message>
        <source>A layer of “%1” follows a file outside the scene&apos;s folder. May Silt read it?</source>
        <translation>Eine Ebene von „%1“ ist mit einer Datei außerhalb des Szenenordners verknüpft. Darf Silt sie lesen?</translation>
    </message>
    <message>
        <source>Unlink from File</source>
        <translation>Verknüpfung lösen</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Performance</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>Pane&amp;ls</source>
        <translation>&amp;Panels</translation>
    </message>
    <message>
        <source>Go to the &amp;Next Panel</source>
        <translation>Zum &amp;nächsten Panel</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Studie</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>Drawing with OpenGL.</source>
        <translation>Darstellung mit OpenGL.</translation>
    </message>
    <message>
        <source>Drawing with OpenGL in software, at a reduced frame rate.</source>
        <translation>Darstellung mit Software-OpenGL, bei verringerter Bildrate.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Lizenzen</translation>
    </message>
    <message>
        <source>About Silt</source>
        <translation>Über Silt</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3 or later, with no warranty.</source>
        <translation>Freie Software unter der GNU General Public License, Version 3 oder neuer, ohne Gewährleistung.</translation>
    </message>
    <message>
        <source>On the canvas</source>
        <translation>Auf der Zeichenfläche</translation>
    </message>
    <message>
        <source>Use the tool</source>
        <translation>Werkzeug anwenden</translation>
    </message>
    <message>
        <source>Left button</source>
        <translation>Linke Maustaste</translation>
    </message>
    <message>
        <source>Erase, or turn a 3D view</source>
        <translation>Radieren oder 3D-Ansicht drehen</translation>
    </message>
    <message>
        <source>Right button</source>
        <translation>Rechte Maustaste</translation>
    </message>
    <message>
        <source>Pick a material</source>
        <translation>Material aufnehmen</translation>
    </message>
    <message>
        <source>Middle click</source>
        <translation>Mittelklick</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Schwenken</translation>
    </message>
    <message>
        <source>Space+drag</source>
        <translation>Leertaste+Ziehen</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoomen</translation>
    </message>
    <message>
        <source>Cancel a drag</source>
        <translation>Ziehen abbrechen</translation>
    </message>
    <message>
        <source>Move the pointer</source>
        <translation>Zeiger bewegen</translation>
    </message>
    <message>
        <source>Alt+arrows</source>
        <translation>Alt+Pfeiltasten</translation>
    </message>
    <message>
        <source>Press or let go</source>
        <translation>Drücken oder loslassen</translation>
    </message>
    <message>
        <source>Sheet of Keys</source>
        <translation>Tastenübersicht</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Handbuch durchsuchen</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Click here, and press it</source>
        <translation>Hier klicken und Taste drücken</translation>
    </message>
    <message>
        <source>&amp;No Key</source>
        <translation>&amp;Kein Kürzel</translation>
    </message>
    <message>
        <source>&amp;Search:</source>
        <translation>&amp;Suchen:</translation>
    </message>
    <message>
        <source>New &amp;key:</source>
        <translation>&amp;Neues Kürzel:</translation>
    </message>
    <message>
        <source>%1 no longer has that key.</source>
        <translation>„%1“ hat dieses Kürzel nicht mehr.</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>&amp;Liste leeren</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>&amp;Repeat the Last at Each Save</source>
        <translation>&amp;Letzten Export bei jedem Speichern wiederholen</translation>
    </message>
    <message>
        <source>&amp;Stop Exporting at Each Save</source>
        <translation>&amp;Nicht mehr beim Speichern exportieren</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open E&amp;xample</source>
        <translation>Be&amp;ispiel öffnen</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>Earlier steps were forgotten, to save memory.</source>
        <translation>Frühere Schritte wurden vergessen, um Speicher zu sparen.</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Rückgängig %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Wiederholen %1</translation>
    </message>
    <message>
        <source>&amp;Clear</source>
        <translation>Leere&amp;n</translation>
    </message>
    <message>
        <source>Empty the current layer or, during a run, the world.</source>
        <translation>Die aktuelle Ebene leeren oder, während eines Laufs, die Welt.</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>Ins &amp;Fenster einpassen</translation>
    </message>
    <message>
        <source>One &amp;Pixel a Cell</source>
        <translation>Ein Pixel pro &amp;Zelle</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;First Tutorial</source>
        <translation>&amp;Erstes Tutorial</translation>
    </message>
    <message>
        <source>Sheet of &amp;Keys</source>
        <translation>&amp;Tastenübersicht</translation>
    </message>
    <message>
        <source>&amp;About Silt</source>
        <translation>Über &amp;Silt</translation>
    </message>
    <message>
        <source>The language changes when you next start Silt.</source>
        <translation>Die Sprache wechselt beim nächsten Start von Silt.</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>Farbs&amp;chema</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>La&amp;nguage</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Aufnehmen</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Looping GIF</source>
        <translation>Endlos-GIF</translation>
    </message>
    <message>
        <source>MP4 video</source>
        <translation>MP4-Video</translation>
    </message>
    <message>
        <source>WebM video</source>
        <translation>WebM-Video</translation>
    </message>
    <message>
        <source>Numbered PNG pictures</source>
        <translation>Nummerierte PNG-Bilder</translation>
    </message>
    <message>
        <source>From tick</source>
        <translation>Von Tick</translation>
    </message>
    <message>
        <source>To tick</source>
        <translation>Bis Tick</translation>
    </message>
    <message>
        <source>It may be later than has been played.</source>
        <translation>Darf über das bisher Abgespielte hinausgehen.</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Frames pro Sekunde</translation>
    </message>
    <message>
        <source>This needs the program ffmpeg, which was not found.</source>
        <translation>Dafür ist das Programm ffmpeg nötig, das nicht gefunden wurde.</translation>
    </message>
    <message>
        <source>%1×%2 pixels, for %3 s</source>
        <translation>%1×%2 Pixel, %3 s lang</translation>
    </message>
    <message>
        <source>Recording…</source>
        <translation>Aufnahme läuft…</translation>
    </message>
    <message>
        <source>The run could not be recorded.</source>
        <translation>Der Lauf konnte nicht aufgenommen werden.</translation>
    </message>
    <message>
        <source>Recordings (*.%1)</source>
        <translation>Aufnahmen (*.%1)</translation>
    </message>
    <message>
        <source>Recorded to %1</source>
        <translation>Aufgenommen in %1</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Nicht genug Arbeitsspeicher.</translation>
    </message>
    <message>
        <source>Bake</source>
        <translation>Festschreiben</translation>
    </message>
    <message>
        <source>Baking…</source>
        <translation>Wird festgeschrieben…</translation>
    </message>
    <message>
        <source>The run could not be baked.</source>
        <translation>Der Lauf konnte nicht festgeschrieben werden.</translation>
    </message>
    <message>
        <source>Keep Strokes</source>
        <translation>Striche behalten</translation>
    </message>
    <message>
        <source>Keeping the strokes…</source>
        <translation>Striche werden übernommen…</translation>
    </message>
    <message>
        <source>The strokes could not be kept.</source>
        <translation>Die Striche konnten nicht übernommen werden.</translation>
    </message>
    <message>
        <source>Rewind Memory</source>
        <translation>Rückspulspeicher</translation>
    </message>
    <message>
        <source>For each open scene</source>
        <translation>Pro geöffneter Szene</translation>
    </message>
    <message>
        <source>MB</source>
        <translation>MB</translation>
    </message>
    <message>
        <source>With less, going far back takes longer. No tick is lost.</source>
        <translation>Mit weniger dauert weites Zurückspulen länger. Kein Tick geht verloren.</translation>
    </message>
    <message>
        <source>%1 · right button orbits</source>
        <translation>%1 · rechte Taste dreht die Ansicht</translation>
    </message>
    <message>
        <source>&amp;Pour</source>
        <translation>&amp;Schütten</translation>
    </message>
    <message>
        <source>Hold to heap up the chosen material · Shift digs</source>
        <translation>Gedrückt halten, um das gewählte Material aufzuhäufen · Umschalt gräbt</translation>
    </message>
    <message>
        <source>&amp;Dig</source>
        <translation>&amp;Graben</translation>
    </message>
    <message>
        <source>Hold to take ground away · Shift pours</source>
        <translation>Gedrückt halten, um Boden abzutragen · Umschalt schüttet</translation>
    </message>
    <message>
        <source>&amp;Flatten</source>
        <translation>&amp;Einebnen</translation>
    </message>
    <message>
        <source>Brings the ground to the height at which you press</source>
        <translation>Bringt den Boden auf die Höhe der angeklickten Stelle</translation>
    </message>
    <message>
        <source>&amp;Smooth</source>
        <translation>G&amp;lätten</translation>
    </message>
    <message>
        <source>Evens out bumps and steps</source>
        <translation>Gleicht Buckel und Stufen aus</translation>
    </message>
    <message>
        <source>Build &amp;Rock</source>
        <translation>&amp;Fels bauen</translation>
    </message>
    <message>
        <source>Drag up for a pillar or an arch · Shift keeps it level</source>
        <translation>Für Pfeiler oder Bögen nach oben ziehen · mit Umschalt waagerecht</translation>
    </message>
    <message>
        <source>Carve a &amp;Tunnel</source>
        <translation>&amp;Tunnel bohren</translation>
    </message>
    <message>
        <source>Drag into a slope · Shift goes up and down instead</source>
        <translation>In einen Hang ziehen · mit Umschalt stattdessen auf und ab</translation>
    </message>
    <message>
        <source>Mo&amp;ve Objects</source>
        <translation>Objekte &amp;verschieben</translation>
    </message>
    <message>
        <source>Drag an object, an arrow or a ring · W A S D Q E move it, and with Shift turn it</source>
        <translation>Objekt, Pfeil oder Ring ziehen · W A S D Q E verschieben es, mit Umschalt drehen sie es</translation>
    </message>
    <message>
        <source>Place of the cut</source>
        <translation>Lage des Schnitts</translation>
    </message>
    <message>
        <source>&amp;Cut Plane</source>
        <translation>Schn&amp;ittfläche</translation>
    </message>
    <message>
        <source>Leave out the near part of the ground, to show the strata.</source>
        <translation>Den vorderen Teil des Bodens weglassen, um die Schichten zu zeigen.</translation>
    </message>
    <message>
        <source>T&amp;urn the Cut</source>
        <translation>Schnitt &amp;drehen</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Strength %</source>
        <translation>Stärke %</translation>
    </message>
    <message>
        <source>&amp;Blocks</source>
        <translation>&amp;Blöcke</translation>
    </message>
    <message>
        <source>&amp;Dots</source>
        <translation>P&amp;unkte</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Subdi&amp;vision</source>
        <translation>Unter&amp;teilung</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>&amp;Keine</translation>
    </message>
    <message>
        <source>&amp;Once</source>
        <translation>&amp;Einmal</translation>
    </message>
    <message>
        <source>&amp;Twice</source>
        <translation>&amp;Zweimal</translation>
    </message>
    <message>
        <source>the graphics driver cannot draw shadows</source>
        <translation>der Grafiktreiber kann keine Schatten zeichnen</translation>
    </message>
    <message>
        <source>columns</source>
        <translation>Säulen</translation>
    </message>
    <message>
        <source>Width (X)</source>
        <translation>Breite (X)</translation>
    </message>
    <message>
        <source>Length (Z)</source>
        <translation>Länge (Z)</translation>
    </message>
    <message>
        <source>Column width</source>
        <translation>Säulenbreite</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>The map measures %L1 × %L2 m.</source>
        <translation>Die Karte misst %L1 × %L2 m.</translation>
    </message>
    <message>
        <source>New Terrain</source>
        <translation>Neues Gelände</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Dicke</translation>
    </message>
    <message>
        <source>Creating…</source>
        <translation>Wird erstellt…</translation>
    </message>
    <message>
        <source>The terrain could not be made.</source>
        <translation>Das Gelände konnte nicht erstellt werden.</translation>
    </message>
    <message>
        <source>The file could not be imported.</source>
        <translation>Die Datei konnte nicht importiert werden.</translation>
    </message>
    <message>
        <source>A layer of this scene</source>
        <translation>Ebene dieser Szene</translation>
    </message>
    <message>
        <source>Height of white</source>
        <translation>Höhe für Weiß</translation>
    </message>
    <message>
        <source>Add Stratum</source>
        <translation>Schicht hinzufügen</translation>
    </message>
    <message>
        <source>The stratum could not be added.</source>
        <translation>Die Schicht konnte nicht hinzugefügt werden.</translation>
    </message>
    <message>
        <source>Add an Object</source>
        <translation>Objekt hinzufügen</translation>
    </message>
    <message>
        <source>The mesh could not be made an object.</source>
        <translation>Aus dem Mesh konnte kein Objekt erstellt werden.</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>Nach &amp;links</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>Nach &amp;rechts</translation>
    </message>
    <message>
        <source>&amp;Away</source>
        <translation>Nach &amp;hinten</translation>
    </message>
    <message>
        <source>&amp;Nearer</source>
        <translation>Nach &amp;vorn</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>Nach &amp;unten</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>Nach &amp;oben</translation>
    </message>
    <message>
        <source>Turn Left</source>
        <translation>Nach links drehen</translation>
    </message>
    <message>
        <source>Turn Right</source>
        <translation>Nach rechts drehen</translation>
    </message>
    <message>
        <source>Tip Forward</source>
        <translation>Nach vorn kippen</translation>
    </message>
    <message>
        <source>Tip Back</source>
        <translation>Nach hinten kippen</translation>
    </message>
    <message>
        <source>Roll Left</source>
        <translation>Nach links rollen</translation>
    </message>
    <message>
        <source>Roll Right</source>
        <translation>Nach rechts rollen</translation>
    </message>
    <message>
        <source>Add &amp;Object</source>
        <translation>Objekt &amp;hinzufügen</translation>
    </message>
    <message>
        <source>From a &amp;File…</source>
        <translation>Aus &amp;Datei…</translation>
    </message>
    <message>
        <source>&amp;Move Object</source>
        <translation>Objekt &amp;bewegen</translation>
    </message>
    <message>
        <source>Add &amp;Key</source>
        <translation>&amp;Wegpunkt hinzufügen</translation>
    </message>
    <message>
        <source>A pose that the object reaches a second later. Then move it there.</source>
        <translation>Eine Pose, die das Objekt eine Sekunde später erreicht. Danach das Objekt dorthin verschieben.</translation>
    </message>
    <message>
        <source>Remove Ke&amp;y</source>
        <translation>Weg&amp;punkt entfernen</translation>
    </message>
    <message>
        <source>There is no room for another key there.</source>
        <translation>Dort ist kein Platz für einen weiteren Wegpunkt.</translation>
    </message>
    <message>
        <source>Add a Key to %1</source>
        <translation>Wegpunkt zu %1 hinzufügen</translation>
    </message>
    <message>
        <source>Remove a Key of %1</source>
        <translation>Wegpunkt von %1 entfernen</translation>
    </message>
    <message>
        <source>Choose one of its keys first.</source>
        <translation>Zuerst einen seiner Wegpunkte wählen.</translation>
    </message>
    <message>
        <source>Pour</source>
        <translation>Schütten</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Graben</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>Einebnen</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Glätten</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Bauen</translation>
    </message>
    <message>
        <source>Carve</source>
        <translation>Bohren</translation>
    </message>
    <message>
        <source>the graphics driver refused a shader: %1</source>
        <translation>der Grafiktreiber hat einen Shader abgelehnt: %1</translation>
    </message>
    <message>
        <source>What Was Imported</source>
        <translation>Importbericht</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>In der Datei</translation>
    </message>
    <message>
        <source>Was</source>
        <translation>Wurde</translation>
    </message>
    <message>
        <source>As</source>
        <translation>Als</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Heat</source>
        <comment>verb</comment>
        <translation>Heizen</translation>
    </message>
    <message>
        <source>Scale</source>
        <comment>verb</comment>
        <translation>Skalieren</translation>
    </message>
    <message>
        <source>None</source>
        <comment>walls</comment>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Mouse wheel</source>
        <translation>Mausrad</translation>
    </message>
    <message>
        <source>&amp;Smooth</source>
        <comment>surface</comment>
        <translation>Gl&amp;att</translation>
    </message>
    <message>
        <source>An object is edited here. Add one, or click one with Move Objects (V).</source>
        <translation>Hier wird ein Objekt bearbeitet. Eines hinzufügen oder mit „Objekte verschieben“ (V) anklicken.</translation>
    </message>
    <message>
        <source>Your edits will be listed here. Click one to go back to it.</source>
        <translation>Ihre Änderungen erscheinen hier. Ein Klick führt zu einem Schritt zurück.</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Keine Treffer.</translation>
    </message>
    <message>
        <source>Write the design, also of a scene that was saved in a run.</source>
        <translation>Den Entwurf schreiben, auch bei einer Szene, die in einem Lauf gespeichert wurde.</translation>
    </message>
    <message>
        <source>There were too many blasts at once, so some only pushed the air, first at tick %1.</source>
        <translation>Es gab zu viele Explosionen zugleich, daher schoben manche nur die Luft, zuerst bei Tick %1.</translation>
    </message>
    <message>
        <source>The same as “%1”, pointing another way.</source>
        <translation>Wie „%1“, nur in eine andere Richtung.</translation>
    </message>
    <message>
        <source>The tiles are in %1, as %2 is not Silt&apos;s to replace.</source>
        <translation>Die Kacheln stehen in %1, da Silt %2 nicht ersetzen darf.</translation>
    </message>
    <message>
        <source>Its air is switched off, wholly or in part, and here the air moves.</source>
        <translation>Seine Luft ist ganz oder teilweise abgeschaltet, hier aber bewegt sie sich.</translation>
    </message>
    <message>
        <source>links of signs</source>
        <translation>Links von Schildern</translation>
    </message>
    <message>
        <source>it has to be a list</source>
        <translation>muss eine Liste sein</translation>
    </message>
    <message>
        <source>its “type” has to be one of %1</source>
        <translation>„type“ muss eines von %1 sein</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>ist leer</translation>
    </message>
    <message>
        <source>it is neither XML nor JSON</source>
        <translation>ist weder XML noch JSON</translation>
    </message>
    <message>
        <source>%1 is missing, so its objects lack what it would give them.</source>
        <translation>%1 fehlt, daher fehlt seinen Objekten, was es ihnen gäbe.</translation>
    </message>
    <message>
        <source>an embedded picture</source>
        <translation>ein eingebettetes Bild</translation>
    </message>
    <message>
        <source>%1 is missing, so its tiles are plain blocks, and a layer of it is left out.</source>
        <translation>%1 fehlt, daher sind seine Kacheln schlichte Blöcke, und eine Ebene daraus entfällt.</translation>
    </message>
    <message>
        <source>it is not a tileset of Tiled</source>
        <translation>ist kein Kachelsatz von Tiled</translation>
    </message>
    <message>
        <source>it is not a template of Tiled</source>
        <translation>ist keine Vorlage von Tiled</translation>
    </message>
    <message>
        <source>the map&apos;s pictures are beyond the limit of %1 megapixels</source>
        <translation>die Bilder der Karte überschreiten die Grenze von %1 Megapixeln</translation>
    </message>
    <message>
        <source>“tintcolor” has to be a colour such as #ff8000</source>
        <translation>„tintcolor“ muss eine Farbe wie #ff8000 sein</translation>
    </message>
    <message>
        <source>properties of layers</source>
        <translation>Eigenschaften von Ebenen</translation>
    </message>
    <message>
        <source>parallax of layers</source>
        <translation>Parallaxe von Ebenen</translation>
    </message>
    <message>
        <source>blend modes of layers</source>
        <translation>Mischmodi von Ebenen</translation>
    </message>
    <message>
        <source>“%1” is no point</source>
        <translation>„%1“ ist kein Punkt</translation>
    </message>
    <message>
        <source>The layer “%1” is under half opaque, so it makes no wall. To keep all of it, give it the property “material”.</source>
        <translation>Die Ebene „%1“ ist weniger als halb deckend und ergibt daher keine Wand. Mit der Eigenschaft „material“ bleibt sie ganz erhalten.</translation>
    </message>
    <message>
        <source>other properties of tiles</source>
        <translation>weitere Eigenschaften von Kacheln</translation>
    </message>
    <message>
        <source>tiles that their tileset no longer has</source>
        <translation>Kacheln, die ihr Kachelsatz nicht mehr hat</translation>
    </message>
    <message>
        <source>The map uses tiles that the tileset %1 no longer has. They are left out.</source>
        <translation>Die Karte nutzt Kacheln, die der Kachelsatz %1 nicht mehr hat. Sie entfallen.</translation>
    </message>
    <message>
        <source>tiles and images that are blank, too faint or outside the map</source>
        <translation>Kacheln und Bilder, die leer, zu blass oder außerhalb der Karte sind</translation>
    </message>
    <message>
        <source>parts of tiles and images beyond the map&apos;s edge</source>
        <translation>Teile von Kacheln und Bildern jenseits des Kartenrands</translation>
    </message>
    <message>
        <source>pixels that are under half opaque</source>
        <translation>Pixel, die weniger als halb deckend sind</translation>
    </message>
    <message>
        <source>animations of tiles</source>
        <translation>Animationen von Kacheln</translation>
    </message>
    <message>
        <source>collision shapes of tiles</source>
        <translation>Kollisionsformen von Kacheln</translation>
    </message>
    <message>
        <source>it is a tileset or a template of Tiled; import a map that uses it</source>
        <translation>ist ein Kachelsatz oder eine Vorlage von Tiled; bitte eine Karte importieren, die sie nutzt</translation>
    </message>
    <message>
        <source>properties of the map</source>
        <translation>Eigenschaften der Karte</translation>
    </message>
    <message>
        <source>background colour</source>
        <translation>Hintergrundfarbe</translation>
    </message>
    <message>
        <source>image layers without a picture</source>
        <translation>Bildebenen ohne Bild</translation>
    </message>
    <message>
        <source>Probes and goals are left out.</source>
        <translation>Sonden und Ziele entfallen.</translation>
    </message>
    <message>
        <source>The map names the materials, but what the scene&apos;s own materials and reactions do is left out.</source>
        <translation>Die Karte nennt die Materialien, doch was die eigenen Materialien und Reaktionen der Szene tun, entfällt.</translation>
    </message>
    <message>
        <source>The run is written as one layer, without the design&apos;s layers and without speeds, flames and air.</source>
        <translation>Der Lauf wird als eine Ebene geschrieben, ohne die Ebenen des Entwurfs und ohne Geschwindigkeiten, Flammen und Luft.</translation>
    </message>
    <message>
        <source>The property “%1” of “%2” is written as “%3”, as its name is taken by a setting or another property.</source>
        <translation>Die Eigenschaft „%1“ von „%2“ wird als „%3“ geschrieben, da eine Einstellung oder eine andere Eigenschaft ihren Namen trägt.</translation>
    </message>
    <message>
        <source>objects whose template is missing</source>
        <translation>Objekte, deren Vorlage fehlt</translation>
    </message>
    <message>
        <source>objects of other shapes</source>
        <translation>Objekte anderer Formen</translation>
    </message>
    <message>
        <source>hidden objects</source>
        <translation>ausgeblendete Objekte</translation>
    </message>
    <message>
        <source>Some emitters or gates lie outside the map, where they do nothing.</source>
        <translation>Einige Emitter oder Tore liegen außerhalb der Karte, wo sie nichts tun.</translation>
    </message>
    <message>
        <source>Its map is in feet, so its heights are taken for feet too.</source>
        <translation>Die Karte ist in Fuß, daher gelten auch die Höhen als Fuß.</translation>
    </message>
    <message>
        <source>all of its heights are marked as no data</source>
        <translation>alle Höhen sind als „keine Daten“ markiert</translation>
    </message>
    <message>
        <source>its header needs “%1”, with a whole number from 1</source>
        <translation>der Kopf braucht „%1“ mit einer ganzen Zahl ab 1</translation>
    </message>
    <message>
        <source>its header needs “cellsize”, with a number above 0</source>
        <translation>der Kopf braucht „cellsize“ mit einer Zahl über 0</translation>
    </message>
    <message>
        <source>Its cell size of %1 is taken for degrees.</source>
        <translation>Die Zellgröße %1 gilt als Angabe in Grad.</translation>
    </message>
    <message>
        <source>its header promises %1×%2 heights, but %3 follow</source>
        <translation>der Kopf kündigt %1×%2 Höhen an, doch es folgen %3</translation>
    </message>
    <message>
        <source>its %1 bytes make no square of 16-bit heights; if it has another shape, give that to silt-cli import as --size</source>
        <translation>die %1 Bytes ergeben kein Quadrat aus 16-Bit-Höhen; eine andere Form bitte bei silt-cli import mit --size angeben</translation>
    </message>
    <message>
        <source>the height map is damaged or cut short</source>
        <translation>die Höhenkarte ist beschädigt oder abgeschnitten</translation>
    </message>
    <message>
        <source>its samples are not real numbers, and so no heights</source>
        <translation>die Werte sind keine reellen Zahlen und daher keine Höhen</translation>
    </message>
    <message>
        <source>Silt does not read heights of %1 bits; save them with 32</source>
        <translation>Silt liest keine Höhen mit %1 Bit; bitte mit 32 speichern</translation>
    </message>
    <message>
        <source>Of its %1 bands, the first is taken for height.</source>
        <translation>Von den %1 Bändern gilt das erste als Höhe.</translation>
    </message>
    <message>
        <source>Silt does not read TIFF compression %1; save it with Deflate</source>
        <translation>Silt liest die TIFF-Kompression %1 nicht; bitte mit Deflate speichern</translation>
    </message>
    <message>
        <source>it has no triangles, only points or lines</source>
        <translation>hat keine Dreiecke, nur Punkte oder Linien</translation>
    </message>
    <message>
        <source>a face has more than the limit of %1 corners</source>
        <translation>eine Fläche überschreitet die Grenze von %1 Ecken</translation>
    </message>
    <message>
        <source>a face names a point beyond the %1 that there are</source>
        <translation>eine Fläche nennt einen Punkt jenseits der %1 vorhandenen</translation>
    </message>
    <message>
        <source>the mesh is flat, or made of flat pieces, and encloses nothing; give it a thickness</source>
        <translation>das Mesh ist flach oder besteht aus flachen Teilen und umschließt nichts; es braucht eine Dicke</translation>
    </message>
    <message>
        <source>a face names point 0, but points count from 1</source>
        <translation>eine Fläche nennt Punkt 0, doch Punkte zählen ab 1</translation>
    </message>
    <message>
        <source>Silt does not read curved surfaces; export them as polygons</source>
        <translation>Silt liest keine gekrümmten Flächen; bitte als Polygone exportieren</translation>
    </message>
    <message>
        <source>Silt does not read the GLB of glTF 1; export it as glTF 2</source>
        <translation>Silt liest kein GLB von glTF 1; bitte als glTF 2 exportieren</translation>
    </message>
    <message>
        <source>Silt does not read the glTF extension %1; export it without that</source>
        <translation>Silt liest die glTF-Erweiterung %1 nicht; bitte ohne sie exportieren</translation>
    </message>
    <message>
        <source>it is not valid glTF: %1</source>
        <translation>ist kein gültiges glTF: %1</translation>
    </message>
    <message>
        <source>it lacks “asset”</source>
        <translation>„asset“ fehlt</translation>
    </message>
    <message>
        <source>the element “%1” lacks the property “%2”</source>
        <translation>dem Element „%1“ fehlt die Eigenschaft „%2“</translation>
    </message>
    <message>
        <source>a type of number</source>
        <translation>ein Zahlentyp</translation>
    </message>
    <message>
        <source>it does not begin with “ply”, as a PLY file does</source>
        <translation>beginnt nicht mit „ply“ wie eine PLY-Datei</translation>
    </message>
    <message>
        <source>it has more numbers than the header says</source>
        <translation>enthält mehr Zahlen, als der Kopf angibt</translation>
    </message>
    <message>
        <source>it holds heights rather than colours; import it as terrain</source>
        <translation>enthält Höhen statt Farben; bitte als Gelände importieren</translation>
    </message>
    <message>
        <source>it is not a picture in a format that Silt reads: PNG, JPEG, WebP, TIFF, BMP or GIF</source>
        <translation>ist kein Bild in einem Format, das Silt liest: PNG, JPEG, WebP, TIFF, BMP oder GIF</translation>
    </message>
    <message>
        <source>Silt does not read %1 files; save it as PNG</source>
        <translation>Silt liest keine %1-Dateien; bitte als PNG speichern</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>the comma in “%1” may mark decimals or thousands; write a point, or nothing</source>
        <translation>das Komma in „%1“ kann Dezimalstellen oder Tausender trennen; bitte einen Punkt oder nichts schreiben</translation>
    </message>
    <message>
        <source>it ends where %1 should follow</source>
        <translation>endet, wo %1 folgen sollte</translation>
    </message>
    <message>
        <source>expected %1, but found “%2”</source>
        <translation>%1 erwartet, aber „%2“ gefunden</translation>
    </message>
    <message>
        <source>the film</source>
        <translation>der Film</translation>
    </message>
    <message>
        <source>it is named for two outputs</source>
        <translation>ist für zwei Ausgaben angegeben</translation>
    </message>
    <message>
        <source>this output would replace it, but Silt did not write it; move it, or choose another name</source>
        <translation>diese Ausgabe würde die Datei ersetzen, doch Silt hat sie nicht geschrieben; bitte verschieben oder einen anderen Namen wählen</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>ist schreibgeschützt</translation>
    </message>
    <message>
        <source>it is a scene, and only a scene may replace it; choose another name</source>
        <translation>ist eine Szene, und nur eine Szene darf sie ersetzen; bitte einen anderen Namen wählen</translation>
    </message>
    <message>
        <source>it was read as an input, so it is not replaced; choose another name</source>
        <translation>wurde als Eingabe gelesen und wird daher nicht ersetzt; bitte einen anderen Namen wählen</translation>
    </message>
    <message>
        <source>it is part of a scene, so it is not replaced; choose another name</source>
        <translation>gehört zu einer Szene und wird daher nicht ersetzt; bitte einen anderen Namen wählen</translation>
    </message>
    <message>
        <source>An object was too large or too fast to keep up with its keys, first at tick %1.</source>
        <translation>Ein Objekt war zu groß oder zu schnell, um seinen Schlüsseln zu folgen, zuerst bei Tick %1.</translation>
    </message>
    <message>
        <source>Silt does not read %1 files; save heights as PNG, TIFF, ASC or R16, and a mesh as OBJ, STL, PLY or glTF</source>
        <translation>Silt liest keine %1-Dateien; bitte Höhen als PNG, TIFF, ASC oder R16 speichern und ein Mesh als OBJ, STL, PLY oder glTF</translation>
    </message>
    <message>
        <source>Heights count from its lowest point, which is at %1 m.</source>
        <translation>Die Höhen zählen ab dem tiefsten Punkt, der bei %1 m liegt.</translation>
    </message>
    <message>
        <source>A column is at most %1 m wide, so the map is narrower than in life.</source>
        <translation>Eine Säule ist höchstens %1 m breit, daher ist die Karte schmaler als in Wirklichkeit.</translation>
    </message>
    <message>
        <source>Terrain: the height of white, or of the highest elevation.</source>
        <translation>Gelände: die Höhe von Weiß oder der höchsten Erhebung.</translation>
    </message>
    <message>
        <source>Cannot paste: %1</source>
        <translation>Einfügen nicht möglich: %1</translation>
    </message>
    <message>
        <source>%1: about %2, not drawn</source>
        <translation>%1: etwa %2, nicht gezeichnet</translation>
    </message>
    <message>
        <source>“%1” asks to be exported at each save. May Silt write over these files? A key is only read, or added to.</source>
        <translation>„%1“ soll bei jedem Speichern exportiert werden. Darf Silt diese Dateien überschreiben? Ein Schlüssel wird nur gelesen oder ergänzt.</translation>
    </message>
    <message>
        <source>Notices</source>
        <translation>Lizenzhinweise</translation>
    </message>
    <message>
        <source>In a plot</source>
        <translation>In einem Diagramm</translation>
    </message>
    <message>
        <source>Zoom the ticks</source>
        <translation>Ticks zoomen</translation>
    </message>
    <message>
        <source>Zoom the values</source>
        <translation>Werte zoomen</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Go to the legend</source>
        <translation>Zur Legende</translation>
    </message>
    <message>
        <source>Switch a curve</source>
        <translation>Kurve umschalten</translation>
    </message>
    <message>
        <source>Show it alone</source>
        <translation>Allein zeigen</translation>
    </message>
    <message>
        <source>Highest point</source>
        <translation>Höchster Punkt</translation>
    </message>
    <message>
        <source>Its unit “%1” is no length that Silt knows.</source>
        <translation>Die Einheit „%1“ ist keine Länge, die Silt kennt.</translation>
    </message>
    <message>
        <source>closed room at %1 atm</source>
        <translation>geschlossener Raum mit %1 atm</translation>
    </message>
    <message>
        <source>%1% of its oxygen left</source>
        <translation>noch %1 % Sauerstoff</translation>
    </message>
    <message>
        <source>There were %1 bodies already, so more pieces did not become ones, first at tick %2.</source>
        <translation>Es gab bereits %1 Körper, daher wurden weitere Stücke nicht zu Körpern, erstmals bei Tick %2.</translation>
    </message>
    <message>
        <source>A loose piece stayed in place at tick %1, as a body has at most %2 cells, and %3 on a side.</source>
        <translation>Ein loses Stück blieb bei Tick %1 an seinem Platz, denn ein Körper hat höchstens %2 Zellen und %3 je Seite.</translation>
    </message>
    <message>
        <source>Water has 1000, and air 1.2. A fixed solid with 0 never falls.</source>
        <translation>Wasser hat 1000, Luft 1,2. Ein Festkörper mit 0 fällt nie.</translation>
    </message>
    <message>
        <source>Ice has 0.03, and rubber 1.2.</source>
        <translation>Eis hat 0,03, Gummi 1,2.</translation>
    </message>
    <message>
        <source>Breaks in a blast or a fall</source>
        <translation>Bricht bei Explosion oder Sturz</translation>
    </message>
    <message>
        <source>Bodies</source>
        <translation>Körper</translation>
    </message>
    <message>
        <source>Bodies at tick %1</source>
        <translation>Körper bei Tick %1</translation>
    </message>
    <message>
        <source>%1 kg</source>
        <translation>%1 kg</translation>
    </message>
    <message>
        <source>%1 m/s</source>
        <translation>%1 m/s</translation>
    </message>
    <message>
        <source>%1 turns/s</source>
        <translation>%1 U/s</translation>
    </message>
    <message>
        <source>Motor speed</source>
        <translation>Motortempo</translation>
    </message>
    <message>
        <source>Has a motor</source>
        <translation>Hat einen Motor</translation>
    </message>
    <message>
        <source>Motor strength</source>
        <translation>Motorkraft</translation>
    </message>
    <message>
        <source>Limit its strength</source>
        <translation>Seine Kraft begrenzen</translation>
    </message>
    <message>
        <source>Otherwise it can lift its body many times over.</source>
        <translation>Sonst hebt er ein Vielfaches seines Körpers.</translation>
    </message>
    <message>
        <source>Has limits</source>
        <translation>Hat Grenzen</translation>
    </message>
    <message>
        <source>They count from where it starts.</source>
        <translation>Sie zählen ab der Ausgangslage.</translation>
    </message>
    <message>
        <source>Lower limit</source>
        <translation>Untergrenze</translation>
    </message>
    <message>
        <source>Upper limit</source>
        <translation>Obergrenze</translation>
    </message>
    <message>
        <source>Has a length of its own</source>
        <translation>Hat eine eigene Länge</translation>
    </message>
    <message>
        <source>Otherwise it is as long as it was drawn.</source>
        <translation>Sonst gilt die gezeichnete Länge.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>Steifigkeit</translation>
    </message>
    <message>
        <source>N/m</source>
        <translation>N/m</translation>
    </message>
    <message>
        <source>At 0 it swings on, and at 1 it only just does not swing.</source>
        <translation>Bei 0 schwingt sie weiter, bei 1 gerade nicht mehr.</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>0 is right and 90 up.</source>
        <translation>0 ist rechts, 90 oben.</translation>
    </message>
    <message>
        <source>Positive is clockwise.</source>
        <translation>Positiv ist im Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>turns/s</source>
        <translation>U/s</translation>
    </message>
    <message>
        <source>N·m</source>
        <translation>N·m</translation>
    </message>
    <message>
        <source>Positive is the way of its arrow.</source>
        <translation>Positiv ist in Pfeilrichtung.</translation>
    </message>
    <message>
        <source>cells/s</source>
        <translation>Zellen/s</translation>
    </message>
    <message>
        <source>N</source>
        <comment>newtons</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>Breaks at</source>
        <translation>Bricht bei</translation>
    </message>
    <message>
        <source>A kilogram weighs about 10 N.</source>
        <translation>Ein Kilogramm wiegt etwa 10 N.</translation>
    </message>
    <message>
        <source>Can break</source>
        <translation>Kann brechen</translation>
    </message>
    <message>
        <source>It has broken in this run.</source>
        <translation>Die Verbindung ist in diesem Lauf gebrochen.</translation>
    </message>
    <message>
        <source>It holds nothing. It needs a solid on a loose layer, other than an anchor such as wall.</source>
        <translation>Die Verbindung hält nichts. Sie braucht einen Festkörper auf einer losen Ebene, und keinen Anker wie die Wand.</translation>
    </message>
    <message>
        <source>It does nothing, as both its ends are on the same body.</source>
        <translation>Die Verbindung bewirkt nichts, denn beide Enden liegen auf demselben Körper.</translation>
    </message>
    <message>
        <source>The grab tool needs a run. Press Play first.</source>
        <translation>Das Werkzeug „Greifen“ braucht einen Lauf. Zuerst „Abspielen“ drücken.</translation>
    </message>
    <message>
        <source>There is no body here. A solid becomes one on a loose layer, or when it is cut loose.</source>
        <translation>Hier ist kein Körper. Festes wird auf einer losen Ebene dazu, oder wenn es abgetrennt wird.</translation>
    </message>
    <message>
        <source>Grab</source>
        <translation>Greifen</translation>
    </message>
    <message>
        <source>Drag from one end to the other.</source>
        <translation>Von einem Ende zum anderen ziehen.</translation>
    </message>
    <message>
        <source>In a run, drags a body · let go while it moves to throw it</source>
        <translation>Zieht im Lauf einen Körper · zum Werfen in der Bewegung loslassen</translation>
    </message>
    <message>
        <source>drag a joint to move it</source>
        <translation>Verbindungen zum Verschieben ziehen</translation>
    </message>
    <message>
        <source>Hinge</source>
        <translation>Scharnier</translation>
    </message>
    <message>
        <source>Click to pin a body to what is behind it · %1</source>
        <translation>Ein Klick heftet einen Körper an das, was dahinter liegt · %1</translation>
    </message>
    <message>
        <source>Rope</source>
        <translation>Seil</translation>
    </message>
    <message>
        <source>Drag from a body to what it hangs on · %1</source>
        <translation>Von einem Körper zu seiner Aufhängung ziehen · %1</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Feder</translation>
    </message>
    <message>
        <source>Drag from a body to what it springs from · %1</source>
        <translation>Von einem Körper zum anderen Ende der Feder ziehen · %1</translation>
    </message>
    <message>
        <source>Slider</source>
        <translation>Schiene</translation>
    </message>
    <message>
        <source>Drag from a body the way that it is to slide · %1</source>
        <translation>Von einem Körper aus in die Gleitrichtung ziehen · %1</translation>
    </message>
    <message>
        <source>Solids, and what holds them</source>
        <translation>Festes und was es hält</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Anker</translation>
    </message>
    <message>
        <source>Fixed</source>
        <comment>a solid that is no body</comment>
        <translation>Fest</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Körper</translation>
    </message>
    <message>
        <source>Held at</source>
        <translation>Halt</translation>
    </message>
    <message>
        <source>Load at a contact (N)</source>
        <translation>Last an einem Kontakt (N)</translation>
    </message>
    <message>
        <source>body of %1</source>
        <translation>Körper von %1</translation>
    </message>
    <message>
        <source>Bodies are fixed where they are, and joints are left out.</source>
        <translation>Körper bleiben fest an ihrem Ort, und Gelenke entfallen.</translation>
    </message>
    <message>
        <source>Draw without OpenGL. Scenes in 2D look the same, and those in 3D plainer.</source>
        <translation>Ohne OpenGL zeichnen. 2D-Szenen sehen gleich aus, 3D-Szenen schlichter.</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>It repeats across the world, in place of the texture.</source>
        <translation>Es wiederholt sich über die ganze Welt, anstelle der Textur.</translation>
    </message>
    <message>
        <source>the rows of a pattern have the same length, from 1 to %1</source>
        <translation>die Zeilen eines Musters sind gleich lang, von 1 bis %1</translation>
    </message>
    <message>
        <source>a pattern has only the digits 0 to 9 and a to f</source>
        <translation>ein Muster hat nur die Ziffern 0 bis 9 und a bis f</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Fels</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Holz</translation>
    </message>
    <message>
        <source>Lumps</source>
        <translation>Klumpen</translation>
    </message>
    <message>
        <source>Cells: draw each cell in its plain colour, without light or backdrops.</source>
        <translation>Zellen: jede Zelle in ihrer reinen Farbe zeichnen, ohne Licht und Kulissen.</translation>
    </message>
    <message>
        <source>its property “%1” has to be a colour such as #ff8000</source>
        <translation>die Eigenschaft „%1“ muss eine Farbe wie #ff8000 sein</translation>
    </message>
    <message>
        <source>backdrops</source>
        <translation>Kulissen</translation>
    </message>
    <message>
        <source>Backdrops are left out.</source>
        <translation>Kulissen werden ausgelassen.</translation>
    </message>
    <message>
        <source>it is wholly transparent</source>
        <translation>es ist ganz durchsichtig</translation>
    </message>
    <message>
        <source>a backdrop</source>
        <translation>eine Kulisse</translation>
    </message>
    <message>
        <source>a backdrop cannot also be loose or a reference</source>
        <translation>eine Kulisse kann nicht zugleich lose oder eine Referenz sein</translation>
    </message>
    <message>
        <source>PNG by Looks, &amp;Unlit…</source>
        <translation>PNG nach Aussehen, &amp;ohne Licht…</translation>
    </message>
    <message>
        <source>The cells alone, without light, sky or backdrops.</source>
        <translation>Nur die Zellen, ohne Licht, Himmel und Kulissen.</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>Bild wählen</translation>
    </message>
    <message>
        <source>Give %1 a Picture</source>
        <translation>Bild für %1 setzen</translation>
    </message>
    <message>
        <source>The picture was scaled down to %1×%2.</source>
        <translation>Das Bild wurde auf %1×%2 verkleinert.</translation>
    </message>
    <message>
        <source>The picture&apos;s colours were reduced to %1.</source>
        <translation>Die Farben des Bildes wurden auf %1 verringert.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Remove the picture</source>
        <translation>Das Bild entfernen</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>Bilder (%1)</translation>
    </message>
    <message>
        <source>Add &amp;Backdrop Picture…</source>
        <translation>&amp;Kulissenbild hinzufügen…</translation>
    </message>
    <message>
        <source>Scenery behind the world or in front of it.</source>
        <translation>Eine Kulisse hinter oder vor der Welt.</translation>
    </message>
    <message>
        <source>Add Backdrop Picture</source>
        <translation>Kulissenbild hinzufügen</translation>
    </message>
    <message>
        <source>Behind the world</source>
        <translation>Hinter der Welt</translation>
    </message>
    <message>
        <source>In front of the world</source>
        <translation>Vor der Welt</translation>
    </message>
    <message>
        <source>Cover the scene</source>
        <translation>Die Szene ausfüllen</translation>
    </message>
    <message>
        <source>Fit inside the scene</source>
        <translation>In die Szene einpassen</translation>
    </message>
    <message>
        <source>Stretch to the scene</source>
        <translation>Auf die Szene dehnen</translation>
    </message>
    <message>
        <source>One pixel a cell</source>
        <translation>Ein Pixel pro Zelle</translation>
    </message>
    <message>
        <source>Repeat across the scene</source>
        <translation>Über die Szene wiederholen</translation>
    </message>
    <message>
        <source>The picture has %1×%2 pixels, and the scene %3×%4 cells.</source>
        <translation>Das Bild hat %1×%2 Pixel, die Szene %3×%4 Zellen.</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Schlicht</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Sunset</source>
        <translation>Sonnenuntergang</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Nacht</translation>
    </message>
    <message>
        <source>Cave</source>
        <translation>Höhle</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>Sets the sky and the daylight together.</source>
        <translation>Setzt Himmel und Tageslicht zusammen.</translation>
    </message>
    <message>
        <source>Light and sky</source>
        <translation>Licht und Himmel</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>Tageslicht</translation>
    </message>
    <message>
        <source>At 0, only lamps and what glows give light.</source>
        <translation>Bei 0 geben nur Lampen und Leuchtendes Licht.</translation>
    </message>
    <message>
        <source>Daylight colour</source>
        <translation>Lichtfarbe</translation>
    </message>
    <message>
        <source>Shadows</source>
        <translation>Schatten</translation>
    </message>
    <message>
        <source>At 0 daylight reaches everywhere, and at 1 only what the sky can see.</source>
        <translation>Bei 0 reicht das Tageslicht überallhin, bei 1 nur dorthin, wo der Himmel zu sehen ist.</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Himmel</translation>
    </message>
    <message>
        <source>Sky colours</source>
        <translation>Himmelsfarben</translation>
    </message>
    <message>
        <source>From the top to the bottom.</source>
        <translation>Von oben nach unten.</translation>
    </message>
    <message>
        <source>Tints</source>
        <translation>Einfärbungen</translation>
    </message>
    <message>
        <source>Whether a material&apos;s texture shows through a tint. Exact suits pictures.</source>
        <translation>Ob die Textur eines Materials durch eine Einfärbung scheint. „Genau“ passt zu Bildern.</translation>
    </message>
    <message>
        <source>Textured</source>
        <translation>Mit Textur</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Genau</translation>
    </message>
    <message>
        <source>Lamp</source>
        <translation>Lampe</translation>
    </message>
    <message>
        <source>Click to place a light, which shows best in little daylight · %1</source>
        <translation>Klicken setzt ein Licht, das bei wenig Tageslicht am besten wirkt · %1</translation>
    </message>
    <message>
        <source>Drawing without OpenGL. Scenes in 3D then have no textures or shadows.</source>
        <translation>Gezeichnet wird ohne OpenGL. 3D-Szenen haben dann weder Texturen noch Schatten.</translation>
    </message>
    <message>
        <source>there is no OpenGL context</source>
        <translation>es gibt keinen OpenGL-Kontext</translation>
    </message>
    <message>
        <source>The link to “%1” is broken, as several objects are called “%2”.</source>
        <translation>Die Verbindung zu „%1“ ist unterbrochen, da mehrere Objekte „%2“ heißen.</translation>
    </message>
    <message>
        <source>The link to “%1” is broken, as no object called “%2” gives a signal.</source>
        <translation>Die Verbindung zu „%1“ ist unterbrochen, da kein Objekt namens „%2“ ein Signal gibt.</translation>
    </message>
    <message>
        <source>“%1” never comes on, as there is no probe “%2”.</source>
        <translation>„%1“ geht nie an, da es keine Sonde „%2“ gibt.</translation>
    </message>
    <message>
        <source>“%1” never comes on, as there is no goal “%2”.</source>
        <translation>„%1“ geht nie an, da es kein Ziel „%2“ gibt.</translation>
    </message>
    <message>
        <source>“%1” takes no part, as “%2” is the player.</source>
        <translation>„%1“ spielt nicht mit, da „%2“ die Spielfigur ist.</translation>
    </message>
    <message>
        <source>Harm</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>a second</source>
        <translation>pro Sekunde</translation>
    </message>
    <message>
        <source>The health that its touch takes. The player has 100.</source>
        <translation>Die Gesundheit, die eine Berührung kostet. Die Spielfigur hat 100.</translation>
    </message>
    <message>
        <source>Cannot be breathed</source>
        <translation>Nicht atembar</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Werfen</translation>
    </message>
    <message>
        <source>The player</source>
        <translation>Die Spielfigur</translation>
    </message>
    <message>
        <source>A creature</source>
        <translation>Eine Kreatur</translation>
    </message>
    <message>
        <source>A body</source>
        <translation>Ein Körper</translation>
    </message>
    <message>
        <source>Anything</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Malen</translation>
    </message>
    <message>
        <source>Before the run</source>
        <translation>Vor dem Lauf</translation>
    </message>
    <message>
        <source>During the run</source>
        <translation>Während des Laufs</translation>
    </message>
    <message>
        <source>At any time</source>
        <translation>Jederzeit</translation>
    </message>
    <message>
        <source>What is left over</source>
        <translation>Was übrig bleibt</translation>
    </message>
    <message>
        <source>Jumps</source>
        <translation>Springt</translation>
    </message>
    <message>
        <source>How high, with the button held and the usual gravity.</source>
        <translation>Wie hoch, bei gehaltener Taste und üblicher Schwerkraft.</translation>
    </message>
    <message>
        <source>Steps up</source>
        <translation>Stufenhöhe</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Gesundheit</translation>
    </message>
    <message>
        <source>A pickup gives this much back.</source>
        <translation>Ein Fundstück gibt so viel zurück.</translation>
    </message>
    <message>
        <source>Breath</source>
        <translation>Atem</translation>
    </message>
    <message>
        <source>How long it lasts without air.</source>
        <translation>Wie lange es ohne Luft aushält.</translation>
    </message>
    <message>
        <source>What its touch takes from the player.</source>
        <translation>Was eine Berührung die Spielfigur kostet.</translation>
    </message>
    <message>
        <source>Stays near its start</source>
        <translation>Bleibt nahe am Start</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>Umkreis</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>Sprite</translation>
    </message>
    <message>
        <source>Set off by</source>
        <translation>Auslöser</translation>
    </message>
    <message>
        <source>Starts on</source>
        <translation>Anfangs an</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>Sonde</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Without a name, all the goals together.</source>
        <translation>Ohne Namen alle Ziele zusammen.</translation>
    </message>
    <message>
        <source>Has a lower limit</source>
        <translation>Hat eine Untergrenze</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>Has an upper limit</source>
        <translation>Hat eine Obergrenze</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Wiederholt sich</translation>
    </message>
    <message>
        <source>It is off and on for that long by turns.</source>
        <translation>Er ist abwechselnd so lange aus und an.</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>It stays on once its inputs have come on this often.</source>
        <translation>Er bleibt an, sobald seine Eingänge so oft angegangen sind.</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>Without a link to it, it is a sign that shows this as the player passes.</source>
        <translation>Ohne Verbindung ist es ein Schild, das dies zeigt, wenn die Spielfigur vorbeikommt.</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Werkzeug</translation>
    </message>
    <message>
        <source>Runs out</source>
        <translation>Geht zur Neige</translation>
    </message>
    <message>
        <source>Frames in a row</source>
        <translation>Bilder je Zeile</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Standing, running, jumping, swimming and climbing, as far as it has them.</source>
        <translation>Stehen, Laufen, Springen, Schwimmen und Klettern, soweit vorhanden.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>In sight</source>
        <translation>Sichtbar</translation>
    </message>
    <message>
        <source>rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>While the camera follows the player.</source>
        <translation>Während die Kamera der Spielfigur folgt.</translation>
    </message>
    <message>
        <source>Is a puzzle</source>
        <translation>Ist ein Rätsel</translation>
    </message>
    <message>
        <source>The solver acts</source>
        <translation>Eingriffe</translation>
    </message>
    <message>
        <source>Allows</source>
        <translation>Erlaubt</translation>
    </message>
    <message>
        <source>Scored by</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>Full score within</source>
        <translation>Volle Punkte bis</translation>
    </message>
    <message>
        <source>its property “%1” has to be one of: %2</source>
        <translation>seine Eigenschaft „%1“ muss einer dieser Werte sein: %2</translation>
    </message>
    <message>
        <source>it has fewer pixels than frames</source>
        <translation>es hat weniger Pixel als Bilder</translation>
    </message>
    <message>
        <source>a tool that paints, throws or sprays needs a material</source>
        <translation>ein Werkzeug, das malt, wirft oder sprüht, braucht ein Material</translation>
    </message>
    <message>
        <source>a player or a creature has at most %1 cells a side</source>
        <translation>eine Spielfigur oder Kreatur hat höchstens %1 Zellen je Seite</translation>
    </message>
    <message>
        <source>only a powder, a liquid or a gas can be thrown or sprayed</source>
        <translation>nur Pulver, Flüssigkeiten und Gase lassen sich werfen oder sprühen</translation>
    </message>
    <message>
        <source>a sprite sheet has at most %1×%1 pixels</source>
        <translation>ein Sprite-Sheet hat höchstens %1×%1 Pixel</translation>
    </message>
    <message>
        <source>The level is won</source>
        <translation>Das Level wird gewonnen</translation>
    </message>
    <message>
        <source>lost at tick %1</source>
        <translation>verloren bei Tick %1</translation>
    </message>
    <message>
        <source>won only with edits that no player can make</source>
        <translation>nur mit Eingriffen gewonnen, die im Spiel nicht möglich sind</translation>
    </message>
    <message>
        <source>won at tick %1</source>
        <translation>gewonnen bei Tick %1</translation>
    </message>
    <message>
        <source>a solution has only what a player can do</source>
        <translation>eine Lösung enthält nur, was im Spiel möglich ist</translation>
    </message>
    <message>
        <source>The puzzle allows it. Change that in the Scene dock first.</source>
        <translation>Das Rätsel erlaubt es. Das zuerst im Bereich „Szene“ ändern.</translation>
    </message>
    <message>
        <source>%1 cannot be fixed, as a tool of “%2” throws or sprays it.</source>
        <translation>%1 kann nicht fest sein, da ein Werkzeug von „%2“ es wirft oder sprüht.</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation>%1 (fehlt)</translation>
    </message>
    <message>
        <source>Go to this object</source>
        <translation>Zu diesem Objekt gehen</translation>
    </message>
    <message>
        <source>Remove the link</source>
        <translation>Die Verbindung entfernen</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingänge</translation>
    </message>
    <message>
        <source>New input</source>
        <translation>Neuer Eingang</translation>
    </message>
    <message>
        <source>Feeds</source>
        <translation>Steuert</translation>
    </message>
    <message>
        <source>All the goals</source>
        <translation>Alle Ziele</translation>
    </message>
    <message>
        <source>An object that gives a signal needs a name, as links go by it.</source>
        <translation>Ein Objekt, das ein Signal gibt, braucht einen Namen, da sich Verbindungen danach richten.</translation>
    </message>
    <message>
        <source>Another object that gives a signal is called “%1” already.</source>
        <translation>Ein anderes Objekt, das ein Signal gibt, heißt schon „%1“.</translation>
    </message>
    <message>
        <source>“%1” gives no signal, so no link can start at it.</source>
        <translation>„%1“ gibt kein Signal, daher kann dort keine Verbindung beginnen.</translation>
    </message>
    <message>
        <source>“%1” takes no signal, so no link can end at it.</source>
        <translation>„%1“ nimmt kein Signal an, daher kann dort keine Verbindung enden.</translation>
    </message>
    <message>
        <source>Several objects are called “%1”. Rename this one first.</source>
        <translation>Mehrere Objekte heißen „%1“. Zuerst dieses umbenennen.</translation>
    </message>
    <message>
        <source>“%1” is linked to “%2” already.</source>
        <translation>„%1“ ist schon mit „%2“ verbunden.</translation>
    </message>
    <message>
        <source>An object has at most %1 inputs.</source>
        <translation>Ein Objekt hat höchstens %1 Eingänge.</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>%1 duplizieren</translation>
    </message>
    <message>
        <source>“%1” is removed, and so are its links.</source>
        <translation>„%1“ wurde samt seinen Verbindungen entfernt.</translation>
    </message>
    <message>
        <source>Link %1 to %2</source>
        <translation>%1 mit %2 verbinden</translation>
    </message>
    <message>
        <source>Unlink %1 from %2</source>
        <translation>%1 von %2 trennen</translation>
    </message>
    <message>
        <source>Characters and items</source>
        <translation>Figuren und Gegenstände</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spielfigur</translation>
    </message>
    <message>
        <source>Runs, jumps and swims; its signal is on while it is dead</source>
        <translation>Läuft, springt und schwimmt; ihr Signal ist an, solange sie tot ist</translation>
    </message>
    <message>
        <source>Creature</source>
        <translation>Kreatur</translation>
    </message>
    <message>
        <source>Patrols and hurts the player; its signal comes on when it dies</source>
        <translation>Patrouilliert und verletzt die Spielfigur; ihr Signal geht an, wenn sie stirbt</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Leiter</translation>
    </message>
    <message>
        <source>The player climbs it</source>
        <translation>Die Spielfigur klettert daran</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>Kontrollpunkt</translation>
    </message>
    <message>
        <source>Once it is touched, the player comes back here</source>
        <translation>Nach einer Berührung kehrt die Spielfigur hierher zurück</translation>
    </message>
    <message>
        <source>Pickup</source>
        <translation>Fundstück</translation>
    </message>
    <message>
        <source>Gives health or tools; its signal comes on when it is taken</source>
        <translation>Gibt Gesundheit oder Werkzeuge; sein Signal geht beim Aufheben an</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Wins the level when the player enters; a link unlocks it</source>
        <translation>Wer ihn betritt, gewinnt das Level; eine Verbindung schließt ihn auf</translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation>Auslöser</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>On while the player, a creature or a body is inside</source>
        <translation>An, solange die Spielfigur, eine Kreatur oder ein Körper darin ist</translation>
    </message>
    <message>
        <source>Lever</source>
        <translation>Hebel</translation>
    </message>
    <message>
        <source>The player switches it on and off</source>
        <translation>Die Spielfigur schaltet ihn an und aus</translation>
    </message>
    <message>
        <source>Pressure plate</source>
        <translation>Druckplatte</translation>
    </message>
    <message>
        <source>On while something rests on it</source>
        <translation>An, solange etwas darauf liegt</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Kontakt</translation>
    </message>
    <message>
        <source>On when a spark reaches its cells</source>
        <translation>An, wenn ein Funke seine Zellen erreicht</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Zeitgeber</translation>
    </message>
    <message>
        <source>Comes on after a time, once or again and again</source>
        <translation>Geht nach einer Zeit an, einmal oder immer wieder</translation>
    </message>
    <message>
        <source>Probe trigger</source>
        <translation>Sondenauslöser</translation>
    </message>
    <message>
        <source>On while the value of a probe is within limits</source>
        <translation>An, solange der Wert einer Sonde in den Grenzen liegt</translation>
    </message>
    <message>
        <source>Goal trigger</source>
        <translation>Zielauslöser</translation>
    </message>
    <message>
        <source>On when a goal is met</source>
        <translation>An, wenn ein Ziel erreicht ist</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Logik</translation>
    </message>
    <message>
        <source>AND</source>
        <translation>UND</translation>
    </message>
    <message>
        <source>On while all its inputs are on</source>
        <translation>An, solange alle Eingänge an sind</translation>
    </message>
    <message>
        <source>OR</source>
        <translation>ODER</translation>
    </message>
    <message>
        <source>On while any of its inputs is on</source>
        <translation>An, solange irgendein Eingang an ist</translation>
    </message>
    <message>
        <source>NOT</source>
        <translation>NICHT</translation>
    </message>
    <message>
        <source>On while none of its inputs is on</source>
        <translation>An, solange kein Eingang an ist</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Verzögerung</translation>
    </message>
    <message>
        <source>Passes its input on after a time</source>
        <translation>Gibt den Eingang nach einer Zeit weiter</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>Comes on once its inputs have come on often enough</source>
        <translation>Geht an, sobald die Eingänge oft genug angegangen sind</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Aktionen</translation>
    </message>
    <message>
        <source>Fan</source>
        <translation>Ventilator</translation>
    </message>
    <message>
        <source>Blows air; a link switches it</source>
        <translation>Bläst Luft; eine Verbindung schaltet ihn</translation>
    </message>
    <message>
        <source>Sparker</source>
        <translation>Funkengeber</translation>
    </message>
    <message>
        <source>Sends a spark into the conductors in its box</source>
        <translation>Schickt einen Funken in die Leiter in seinem Rahmen</translation>
    </message>
    <message>
        <source>Explosion</source>
        <translation>Explosion</translation>
    </message>
    <message>
        <source>Goes off when its input comes on</source>
        <translation>Zündet, wenn der Eingang angeht</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Nachricht</translation>
    </message>
    <message>
        <source>Shows a line of text; without a link it is a sign</source>
        <translation>Zeigt eine Textzeile; ohne Verbindung ist sie ein Schild</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Wins the level when its input comes on</source>
        <translation>Das Level ist gewonnen, wenn der Eingang angeht</translation>
    </message>
    <message>
        <source>Lose</source>
        <translation>Niederlage</translation>
    </message>
    <message>
        <source>Loses the level when its input comes on</source>
        <translation>Das Level ist verloren, wenn der Eingang angeht</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Puzzle region</source>
        <translation>Rätselbereich</translation>
    </message>
    <message>
        <source>Where the solver of a puzzle may act</source>
        <translation>Wo man in einem Rätsel eingreifen darf</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Schleuse</translation>
    </message>
    <message>
        <source>Add a Tool</source>
        <translation>Werkzeug hinzufügen</translation>
    </message>
    <message>
        <source>Allow a Tool</source>
        <translation>Werkzeug erlauben</translation>
    </message>
    <message>
        <source>Remove the tool below</source>
        <translation>Das Werkzeug darunter entfernen</translation>
    </message>
    <message>
        <source>When it is played</source>
        <translation>Beim Spielen</translation>
    </message>
    <message>
        <source>Choose a Sprite Sheet</source>
        <translation>Sprite-Sheet wählen</translation>
    </message>
    <message>
        <source>Export the Sprite Sheet</source>
        <translation>Sprite-Sheet exportieren</translation>
    </message>
    <message>
        <source>The sprite sheet could not be exported.</source>
        <translation>Das Sprite-Sheet konnte nicht exportiert werden.</translation>
    </message>
    <message>
        <source>Use the Built-in Sprite</source>
        <translation>Eingebautes Sprite verwenden</translation>
    </message>
    <message>
        <source>Type of object</source>
        <translation>Objekttyp</translation>
    </message>
    <message>
        <source>Object to Place</source>
        <translation>Zu setzendes Objekt</translation>
    </message>
    <message>
        <source>Let go on the object that is to follow the signal.</source>
        <translation>Auf dem Objekt loslassen, das dem Signal folgen soll.</translation>
    </message>
    <message>
        <source>Place Object</source>
        <translation>Objekt setzen</translation>
    </message>
    <message>
        <source>Click or drag to place · drag any object to move it · right removes · Shift places on top</source>
        <translation>Klicken oder Ziehen setzt · Ziehen verschiebt jedes Objekt · rechts entfernt · Umschalt setzt obenauf</translation>
    </message>
    <message>
        <source>Link Objects</source>
        <translation>Objekte verbinden</translation>
    </message>
    <message>
        <source>Drag from a trigger to what it sets off · right-click an arrow to remove it</source>
        <translation>Vom Auslöser zu dem ziehen, was er auslöst · Rechtsklick entfernt einen Pfeil</translation>
    </message>
    <message>
        <source>Click where the player should start.</source>
        <translation>Klicken Sie dorthin, wo die Spielfigur starten soll.</translation>
    </message>
    <message>
        <source>&amp;Watch the Solution</source>
        <translation>Lösung &amp;ansehen</translation>
    </message>
    <message>
        <source>&amp;Keep Last Play as the Solution</source>
        <translation>Letztes Spiel als Lösung &amp;behalten</translation>
    </message>
    <message>
        <source>It has to be a win from the start of the level as it is now.</source>
        <translation>Es muss ein Sieg vom Start des Levels in seiner jetzigen Form sein.</translation>
    </message>
    <message>
        <source>&amp;Forget the Solution</source>
        <translation>Lösung &amp;verwerfen</translation>
    </message>
    <message>
        <source>Forget Solution</source>
        <translation>Lösung verwerfen</translation>
    </message>
    <message>
        <source>Open the &amp;Solution as a Run</source>
        <translation>&amp;Lösung als Lauf öffnen</translation>
    </message>
    <message>
        <source>Open Solution</source>
        <translation>Lösung öffnen</translation>
    </message>
    <message>
        <source>Open &amp;Last Play as a Run</source>
        <translation>Letztes &amp;Spiel als Lauf öffnen</translation>
    </message>
    <message>
        <source>Open Last Play</source>
        <translation>Letztes Spiel öffnen</translation>
    </message>
    <message>
        <source>Show Last Pla&amp;y</source>
        <translation>Letztes Spiel &amp;zeigen</translation>
    </message>
    <message>
        <source>Draw the path that was walked, and the places of deaths.</source>
        <translation>Zeigt den zurückgelegten Weg und die Orte der Tode.</translation>
    </message>
    <message>
        <source>Play Le&amp;vel</source>
        <translation>Le&amp;vel spielen</translation>
    </message>
    <message>
        <source>Fill the window with the level, and play it. Esc comes back.</source>
        <translation>Spielt das Level im ganzen Fenster. Esc führt zurück.</translation>
    </message>
    <message>
        <source>Play from &amp;Here</source>
        <translation>Ab &amp;hier spielen</translation>
    </message>
    <message>
        <source>Start with the player&apos;s feet at the pointer.</source>
        <translation>Startet mit den Füßen der Spielfigur am Zeiger.</translation>
    </message>
    <message>
        <source>Solutio&amp;n</source>
        <translation>Lösu&amp;ng</translation>
    </message>
    <message>
        <source>Ke&amp;ys for Playing…</source>
        <translation>Tasten zu&amp;m Spielen…</translation>
    </message>
    <message>
        <source>Runs back without a signal</source>
        <translation>Läuft ohne Signal zurück</translation>
    </message>
    <message>
        <source>Start on an object that gives a signal, such as a lever or a zone. The frame of a probe or a region is not one.</source>
        <translation>Auf einem Objekt beginnen, das ein Signal gibt, etwa einem Hebel oder einer Zone. Der Rahmen einer Sonde oder eines Rätselbereichs ist keines.</translation>
    </message>
    <message>
        <source>The level cannot be won, as none of its goals has an end.</source>
        <translation>Das Level lässt sich nicht gewinnen, da keines seiner Ziele ein Ende hat.</translation>
    </message>
    <message>
        <source>Check that the solution still wins.</source>
        <translation>Prüfen, ob die Lösung noch gewinnt.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Prüfen…</translation>
    </message>
    <message>
        <source>The solution could not be checked.</source>
        <translation>Die Lösung konnte nicht geprüft werden.</translation>
    </message>
    <message>
        <source>The solution still wins.</source>
        <translation>Die Lösung gewinnt weiterhin.</translation>
    </message>
    <message>
        <source>The solution fails. Watch it to see where.</source>
        <translation>Die Lösung scheitert. Beim Ansehen zeigt sich, wo.</translation>
    </message>
    <message>
        <source>&amp;Check the Solution</source>
        <translation>Lösung &amp;prüfen</translation>
    </message>
    <message>
        <source>the player died at (%1, %2) at tick %3</source>
        <translation>die Spielfigur starb bei (%1, %2) in Tick %3</translation>
    </message>
    <message>
        <source>the player was at (%1, %2) in the end</source>
        <translation>die Spielfigur war am Ende bei (%1, %2)</translation>
    </message>
    <message>
        <source>First screen, %1 × %2</source>
        <translation>Erster Bildschirm, %1 × %2</translation>
    </message>
    <message>
        <source>The solution fails. Its path is drawn over the level.</source>
        <translation>Die Lösung scheitert. Ihr Weg ist über das Level gezeichnet.</translation>
    </message>
    <message>
        <source>it holds no play of a level</source>
        <translation>sie enthält keine Partie eines Levels</translation>
    </message>
    <message>
        <source>it has no player and is no puzzle</source>
        <translation>sie hat keine Spielfigur und ist kein Rätsel</translation>
    </message>
    <message>
        <source>Check the play that is saved in this file, in place of the level&apos;s solution.</source>
        <translation>Die in dieser Datei gespeicherte Partie statt der Lösung des Levels prüfen.</translation>
    </message>
    <message>
        <source>Web page: the name of the game.</source>
        <translation>Webseite: der Name des Spiels.</translation>
    </message>
    <message>
        <source>Web page: give a palette and a brush, also in a level.</source>
        <translation>Webseite: Palette und Pinsel anbieten, auch in einem Level.</translation>
    </message>
    <message>
        <source>Web page: the materials that a sandbox offers, separated by commas.</source>
        <translation>Webseite: die Materialien, die ein Sandkasten anbietet, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>only a web page (.html) takes several scenes</source>
        <translation>nur eine Webseite (.html) nimmt mehrere Szenen auf</translation>
    </message>
    <message>
        <source>Write a scene as a picture, a table, a map, a mesh, a web page or a pack.</source>
        <translation>Eine Szene als Bild, Tabelle, Karte, Netz, Webseite oder Paket schreiben.</translation>
    </message>
    <message>
        <source>a cell scene exports to a .png, .tmx, .csv, .html or .siltpack file</source>
        <translation>eine Zellenszene wird als .png-, .tmx-, .csv-, .html- oder .siltpack-Datei exportiert</translation>
    </message>
    <message>
        <source>its play lasts longer than the %1 hours that are checked</source>
        <translation>ihre Partie dauert länger als die %1 Stunden, die geprüft werden</translation>
    </message>
    <message>
        <source>its cells and backdrops take more than the %1 MiB that a pack can hold</source>
        <translation>ihre Zellen und Kulissen brauchen mehr als die %1 MiB, die ein Paket fasst</translation>
    </message>
    <message>
        <source>only a scene of 2D cells can become a web page or a pack</source>
        <translation>nur eine Szene aus 2D-Zellen kann eine Webseite oder ein Paket werden</translation>
    </message>
    <message>
        <source>it cannot be packed: %1</source>
        <translation>sie lässt sich nicht packen: %1</translation>
    </message>
    <message>
        <source>a web page holds at most %1 levels</source>
        <translation>eine Webseite fasst höchstens %1 Level</translation>
    </message>
    <message>
        <source>Nothing to link</source>
        <translation>Nichts zu verbinden</translation>
    </message>
    <message>
        <source>Recent colour %1</source>
        <translation>Letzte Farbe %1</translation>
    </message>
    <message>
        <source>Choose a Colour…</source>
        <translation>Farbe wählen…</translation>
    </message>
    <message>
        <source>Paint in Colour</source>
        <translation>In Farbe malen</translation>
    </message>
    <message>
        <source>Choosing a material switches it off.</source>
        <translation>Die Wahl eines Materials schaltet es aus.</translation>
    </message>
    <message>
        <source>The colour to paint in. Choosing a material brings back its own.</source>
        <translation>Die Farbe, in der gemalt wird. Die Wahl eines Materials bringt dessen eigene zurück.</translation>
    </message>
    <message>
        <source>Paint Backdrops as Seen</source>
        <translation>Kulissen wie gesehen malen</translation>
    </message>
    <message>
        <source>A backdrop behind the world keeps its parallax while you paint on it.</source>
        <translation>Eine Kulisse hinter der Welt behält beim Malen ihre Parallaxe.</translation>
    </message>
    <message>
        <source>Takes the material and colour you click · so does a middle click, with any tool</source>
        <translation>Nimmt Material und Farbe der angeklickten Zelle · ein Mittelklick auch, mit jedem Werkzeug</translation>
    </message>
    <message>
        <source>Export a Web Page</source>
        <translation>Webseite exportieren</translation>
    </message>
    <message>
        <source>Name of the game</source>
        <translation>Name des Spiels</translation>
    </message>
    <message>
        <source>Without one, the page has the level&apos;s title.</source>
        <translation>Ohne Namen trägt die Seite den Titel des Levels.</translation>
    </message>
    <message>
        <source>Plays as</source>
        <translation>Spielbar als</translation>
    </message>
    <message>
        <source>A level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>A sandbox, with a palette and a brush</source>
        <translation>Sandkasten mit Palette und Pinsel</translation>
    </message>
    <message>
        <source>All the materials</source>
        <translation>Alle Materialien</translation>
    </message>
    <message>
        <source>Those that are in the world</source>
        <translation>Die in der Welt vorkommen</translation>
    </message>
    <message>
        <source>Then come</source>
        <translation>Danach folgen</translation>
    </message>
    <message>
        <source>Add a Level</source>
        <translation>Level hinzufügen</translation>
    </message>
    <message>
        <source>Silt scenes (*.silt *.json)</source>
        <translation>Silt-Szenen (*.silt *.json)</translation>
    </message>
    <message>
        <source>Add a Level…</source>
        <translation>Level hinzufügen…</translation>
    </message>
    <message>
        <source>Remove the Last</source>
        <translation>Letztes entfernen</translation>
    </message>
    <message>
        <source>One file that plays in a browser, with no server. Several levels get a menu.</source>
        <translation>Eine Datei, die ohne Server im Browser läuft. Mehrere Level bekommen ein Menü.</translation>
    </message>
    <message>
        <source>&amp;Web Page…</source>
        <translation>&amp;Webseite…</translation>
    </message>
    <message>
        <source>One file that anyone can play in a browser.</source>
        <translation>Eine Datei, die jeder im Browser spielen kann.</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Webseiten (*.html)</translation>
    </message>
    <message>
        <source>&amp;Pack for the C Library…</source>
        <translation>&amp;Paket für die C-Bibliothek…</translation>
    </message>
    <message>
        <source>The level with its physics, for a game that uses libsilt.</source>
        <translation>Das Level mit seiner Physik, für ein Spiel, das libsilt nutzt.</translation>
    </message>
    <message>
        <source>Packs (*.siltpack)</source>
        <translation>Pakete (*.siltpack)</translation>
    </message>
    <message>
        <source>a project is exported to an .html file, or without -o as its settings say</source>
        <translation>ein Projekt wird in eine .html-Datei exportiert, oder ohne -o nach seinen Einstellungen</translation>
    </message>
    <message>
        <source>Scenes to open, or files to import.</source>
        <translation>Szenen zum Öffnen oder Dateien zum Importieren.</translation>
    </message>
    <message>
        <source>A scene holds at most %1 types.</source>
        <translation>Eine Szene enthält höchstens %1 Typen.</translation>
    </message>
    <message>
        <source>a scene with a “palette” extends nothing</source>
        <translation>eine Szene mit einer „palette“ erweitert nichts</translation>
    </message>
    <message>
        <source>A field of “%1” has no name.</source>
        <translation>Ein Feld von „%1“ hat keinen Namen.</translation>
    </message>
    <message>
        <source>Names that begin with “silt.” are kept for Silt.</source>
        <translation>Namen, die mit „silt.“ beginnen, sind Silt vorbehalten.</translation>
    </message>
    <message>
        <source>“%1” has two fields called “%2”.</source>
        <translation>„%1“ hat zwei Felder namens „%2“.</translation>
    </message>
    <message>
        <source>The field “%1” of “%2” needs from 1 to %3 different choices, with no comma in any.</source>
        <translation>Das Feld „%1“ von „%2“ braucht 1 bis %3 verschiedene Optionen, jede ohne Komma.</translation>
    </message>
    <message>
        <source>A type has no name.</source>
        <translation>Ein Typ hat keinen Namen.</translation>
    </message>
    <message>
        <source>“%1” is the name of one of Silt’s own types.</source>
        <translation>„%1“ ist der Name eines von Silts eigenen Typen.</translation>
    </message>
    <message>
        <source>Two types are called “%1”.</source>
        <translation>Zwei Typen heißen „%1“.</translation>
    </message>
    <message>
        <source>Cells: write a Tiled map with a tile for each cell, even if the scene came from one.</source>
        <translation>Zellen: eine Tiled-Karte mit einer Kachel je Zelle schreiben, auch wenn die Szene aus einer Karte stammt.</translation>
    </message>
    <message>
        <source>--%1 does not apply to a backdrop</source>
        <translation>--%1 gilt nicht für eine Kulisse</translation>
    </message>
    <message>
        <source>Make a backdrop of the picture, or of each of its layers.</source>
        <translation>Aus dem Bild oder aus jeder seiner Ebenen eine Kulisse machen.</translation>
    </message>
    <message>
        <source>Tiled and LDtk: this many cells across a tile. The default is one a pixel.</source>
        <translation>Tiled und LDtk: so viele Zellen je Kachelbreite. Vorgabe ist eine je Pixel.</translation>
    </message>
    <message>
        <source>Tiled and LDtk: read tilesets from outside the file&apos;s folder.</source>
        <translation>Tiled und LDtk: Kachelsätze außerhalb des Ordners der Datei lesen.</translation>
    </message>
    <message>
        <source>LDtk: the level, by its name or its position from 1. The default is the first.</source>
        <translation>LDtk: das Level, nach Name oder Position ab 1. Vorgabe ist das erste.</translation>
    </message>
    <message>
        <source>Have the studio reload the layers whenever the file changes.</source>
        <translation>Das Studio lädt die Ebenen neu, sobald sich die Datei ändert.</translation>
    </message>
    <message>
        <source>it no longer has layers</source>
        <translation>sie hat keine Ebenen mehr</translation>
    </message>
    <message>
        <source>pictures of entities</source>
        <translation>Bilder von Entitäten</translation>
    </message>
    <message>
        <source>it is from before LDtk 0.8; save it with a newer one</source>
        <translation>sie stammt aus der Zeit vor LDtk 0.8; bitte mit einer neueren Version speichern</translation>
    </message>
    <message>
        <source>values that their layer no longer has</source>
        <translation>Werte, die ihre Ebene nicht mehr hat</translation>
    </message>
    <message>
        <source>tiles without a picture</source>
        <translation>Kacheln ohne Bild</translation>
    </message>
    <message>
        <source>fields of the level</source>
        <translation>Felder des Levels</translation>
    </message>
    <message>
        <source>the sky</source>
        <translation>der Himmel</translation>
    </message>
    <message>
        <source>background picture</source>
        <translation>Hintergrundbild</translation>
    </message>
    <message>
        <source>tints, and a backdrop</source>
        <translation>Einfärbungen und eine Kulisse</translation>
    </message>
    <message>
        <source>the level&apos;s file is missing</source>
        <translation>die Datei des Levels fehlt</translation>
    </message>
    <message>
        <source>other levels</source>
        <translation>andere Level</translation>
    </message>
    <message>
        <source>This is the first of its levels. Choose one with --level: %1.</source>
        <translation>Dies ist das erste seiner Level. Mit --level lässt sich eines wählen: %1.</translation>
    </message>
    <message>
        <source>it is one level of LDtk, without its definitions; import its project, and choose the level</source>
        <translation>es ist ein einzelnes LDtk-Level ohne seine Definitionen; bitte sein Projekt importieren und das Level wählen</translation>
    </message>
    <message>
        <source>it is not a project of LDtk</source>
        <translation>es ist kein LDtk-Projekt</translation>
    </message>
    <message>
        <source>the project has no levels</source>
        <translation>das Projekt hat keine Level</translation>
    </message>
    <message>
        <source>it has no level “%1”; the nearest are %2</source>
        <translation>es gibt darin kein Level „%1“; am ähnlichsten sind %2</translation>
    </message>
    <message>
        <source>the project has no definition with this uid</source>
        <translation>das Projekt hat keine Definition mit dieser uid</translation>
    </message>
    <message>
        <source>frames after the first</source>
        <translation>Einzelbilder nach dem ersten</translation>
    </message>
    <message>
        <source>slices</source>
        <translation>Slices</translation>
    </message>
    <message>
        <source>a tile of %1 has a property “silt.cells” that does not describe its cells</source>
        <translation>eine Kachel aus %1 hat eine Eigenschaft „silt.cells“, die ihre Zellen nicht beschreibt</translation>
    </message>
    <message>
        <source>the changed tiles come to more than %1 megapixels</source>
        <translation>die geänderten Kacheln ergeben mehr als %1 Megapixel</translation>
    </message>
    <message>
        <source>%1 is missing, so it is left out.</source>
        <translation>%1 fehlt und entfällt daher.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>The image layer “%1” keeps its own picture.</source>
        <translation>Die Bildebene „%1“ behält ihr eigenes Bild.</translation>
    </message>
    <message>
        <source>Cells&apos; own temperatures are left out.</source>
        <translation>Eigene Temperaturen der Zellen entfallen.</translation>
    </message>
    <message>
        <source>the scene&apos;s record of it is damaged</source>
        <translation>die Aufzeichnung der Szene darüber ist beschädigt</translation>
    </message>
    <message>
        <source>the points have to begin within %1 cells of the origin, and lie no further apart</source>
        <translation>die Punkte müssen höchstens %1 Zellen vom Ursprung beginnen und dürfen nicht weiter auseinanderliegen</translation>
    </message>
    <message>
        <source>the scene has no material “%1” for a rule to use</source>
        <translation>die Szene hat kein Material „%1“, das eine Regel verwenden könnte</translation>
    </message>
    <message>
        <source>“%1” is not among the field’s choices</source>
        <translation>„%1“ gehört nicht zu den Optionen des Felds</translation>
    </message>
    <message>
        <source>there is no type “%1”</source>
        <translation>es gibt keinen Typ „%1“</translation>
    </message>
    <message>
        <source>the object’s type has no such field</source>
        <translation>der Typ des Objekts hat kein solches Feld</translation>
    </message>
    <message>
        <source>it has a type of cel that Silt does not know; save it as PNG</source>
        <translation>sie enthält eine Art von Cel, die Silt nicht kennt; bitte als PNG speichern</translation>
    </message>
    <message>
        <source>a tileset of it lies in another file; save it with its tiles</source>
        <translation>einer ihrer Kachelsätze liegt in einer anderen Datei; bitte mit den Kacheln speichern</translation>
    </message>
    <message>
        <source>its layers are beyond the limit of %1 megapixels in all</source>
        <translation>ihre Ebenen überschreiten zusammen die Grenze von %1 Megapixeln</translation>
    </message>
    <message>
        <source>it is not a file of Aseprite</source>
        <translation>es ist keine Aseprite-Datei</translation>
    </message>
    <message>
        <source>groups go at most %1 deep</source>
        <translation>Gruppen reichen höchstens %1 Stufen tief</translation>
    </message>
    <message>
        <source>group %1 has to be listed in &quot;groups&quot;, before any group that is in it</source>
        <translation>Gruppe %1 muss in &quot;groups&quot; stehen, vor jeder Gruppe, die in ihr liegt</translation>
    </message>
    <message>
        <source>it is a project, and this takes one scene</source>
        <translation>es ist ein Projekt, und hier wird eine Szene gebraucht</translation>
    </message>
    <message>
        <source>it lies outside the project&apos;s folder</source>
        <translation>es liegt außerhalb des Projektordners</translation>
    </message>
    <message>
        <source>expected one of: %1</source>
        <translation>erwartet wird eines von: %1</translation>
    </message>
    <message>
        <source>it is not a Silt project: &quot;format&quot; must be &quot;%1&quot;</source>
        <translation>es ist kein Silt-Projekt: &quot;format&quot; muss &quot;%1&quot; sein</translation>
    </message>
    <message>
        <source>it is listed twice</source>
        <translation>es ist zweimal aufgeführt</translation>
    </message>
    <message>
        <source>it lies more than %1 folders below the project&apos;s</source>
        <translation>es liegt mehr als %1 Ordner unter dem des Projekts</translation>
    </message>
    <message>
        <source>it is in the project already</source>
        <translation>es ist schon im Projekt</translation>
    </message>
    <message>
        <source>a project holds at most %1 levels</source>
        <translation>ein Projekt fasst höchstens %1 Level</translation>
    </message>
    <message>
        <source>the opacity of a backdrop goes in &quot;backdrop&quot;</source>
        <translation>die Deckkraft einer Kulisse gehört in &quot;backdrop&quot;</translation>
    </message>
    <message>
        <source>%1 and %2 have the same name, so one&apos;s export would replace the other&apos;s</source>
        <translation>%1 und %2 heißen gleich, sodass ein Export den anderen ersetzen würde</translation>
    </message>
    <message>
        <source>it has no levels</source>
        <translation>es hat keine Level</translation>
    </message>
    <message>
        <source>its settings ask for no export</source>
        <translation>seine Einstellungen verlangen keinen Export</translation>
    </message>
    <message>
        <source>exports need a folder of their own, without the project or a level in it</source>
        <translation>Exporte brauchen einen eigenen Ordner, ohne das Projekt oder ein Level darin</translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation>der Ordner lässt sich nicht anlegen</translation>
    </message>
    <message>
        <source>Tiled Map, a Tile &amp;a Cell…</source>
        <translation>Tiled-Karte, eine &amp;Kachel je Zelle…</translation>
    </message>
    <message>
        <source>Without the tilesets of the map that the scene came from.</source>
        <translation>Ohne die Kachelsätze der Karte, aus der die Szene stammt.</translation>
    </message>
    <message>
        <source>With the layers and the objects. A map from Tiled keeps its own tiles.</source>
        <translation>Mit den Ebenen und Objekten. Eine Karte aus Tiled behält ihre eigenen Kacheln.</translation>
    </message>
    <message>
        <source>Click in the open, where the surface should be.</source>
        <translation>Klicken Sie ins Freie, wo die Oberfläche liegen soll.</translation>
    </message>
    <message>
        <source>The basin leaks: at this level it runs out to the scene&apos;s edge at %1, %2. Click lower, or Shift-click to fill all of that.</source>
        <translation>Das Becken ist undicht: Auf dieser Höhe läuft es bei %1, %2 zum Rand der Szene aus. Klicken Sie tiefer, oder mit Umschalt, um all das zu füllen.</translation>
    </message>
    <message>
        <source>The scene has no materials.</source>
        <translation>Die Szene hat keine Materialien.</translation>
    </message>
    <message>
        <source>&amp;Hills…</source>
        <translation>&amp;Hügel…</translation>
    </message>
    <message>
        <source>Rolling ground, with a cover of soil.</source>
        <translation>Welliges Gelände mit einer Decke aus Erde.</translation>
    </message>
    <message>
        <source>&amp;Caves…</source>
        <translation>Höh&amp;len…</translation>
    </message>
    <message>
        <source>Chambers and passages that are all joined.</source>
        <translation>Kammern und Gänge, die alle verbunden sind.</translation>
    </message>
    <message>
        <source>&amp;Strata…</source>
        <translation>&amp;Schichten…</translation>
    </message>
    <message>
        <source>Folded bands in the rock that is there.</source>
        <translation>Gefaltete Bänder im vorhandenen Fels.</translation>
    </message>
    <message>
        <source>&amp;Veins…</source>
        <translation>&amp;Adern…</translation>
    </message>
    <message>
        <source>Branching ore in the rock that is there.</source>
        <translation>Verzweigtes Erz im vorhandenen Fels.</translation>
    </message>
    <message>
        <source>Sc&amp;atter…</source>
        <translation>&amp;Verstreuen…</translation>
    </message>
    <message>
        <source>Pebbles, boulders or pockets.</source>
        <translation>Kiesel, Felsbrocken oder Einschlüsse.</translation>
    </message>
    <message>
        <source>&amp;Roughen Outline…</source>
        <translation>Umriss auf&amp;rauen…</translation>
    </message>
    <message>
        <source>S&amp;mooth Outline…</source>
        <translation>Umriss &amp;glätten…</translation>
    </message>
    <message>
        <source>Choose a rule layer in the Layers dock first.</source>
        <translation>Wählen Sie zuerst unter „Ebenen“ eine Regelebene.</translation>
    </message>
    <message>
        <source>Add &amp;Grass on Soil…</source>
        <translation>&amp;Gras auf Erde hinzufügen…</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>Gras</translation>
    </message>
    <message>
        <source>Add &amp;Moss by Water…</source>
        <translation>&amp;Moos am Wasser hinzufügen…</translation>
    </message>
    <message>
        <source>Moss</source>
        <translation>Moos</translation>
    </message>
    <message>
        <source>Add &amp;Stalactites…</source>
        <translation>&amp;Stalaktiten hinzufügen…</translation>
    </message>
    <message>
        <source>Stalactites</source>
        <translation>Stalaktiten</translation>
    </message>
    <message>
        <source>&amp;Add Rule Layer…</source>
        <translation>&amp;Regelebene hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Edit Rules…</source>
        <translation>Regeln &amp;bearbeiten…</translation>
    </message>
    <message>
        <source>Turn Rules into &amp;Paint</source>
        <translation>Regeln in Gemaltes &amp;umwandeln</translation>
    </message>
    <message>
        <source>Keeps the layer&apos;s cells as they are, to be edited by hand.</source>
        <translation>Behält die Zellen der Ebene, um sie von Hand zu bearbeiten.</translation>
    </message>
    <message>
        <source>Settling…</source>
        <translation>Setzt sich ab…</translation>
    </message>
    <message>
        <source>The scene could not be settled.</source>
        <translation>Die Szene konnte nicht zur Ruhe gebracht werden.</translation>
    </message>
    <message>
        <source>Everything is at rest already.</source>
        <translation>Alles ist schon in Ruhe.</translation>
    </message>
    <message>
        <source>Settle</source>
        <translation>Absetzen lassen</translation>
    </message>
    <message>
        <source>It came to rest after %1 ticks.</source>
        <translation>Nach %1 Ticks kam alles zur Ruhe.</translation>
    </message>
    <message>
        <source>Some of it still moves after %1 ticks. Settle again to go on.</source>
        <translation>Nach %1 Ticks bewegt sich noch etwas. Wiederholen Sie den Befehl, um fortzufahren.</translation>
    </message>
    <message>
        <source>&amp;Generate</source>
        <translation>Er&amp;zeugen</translation>
    </message>
    <message>
        <source>Rule &amp;Layers</source>
        <translation>Rege&amp;lebenen</translation>
    </message>
    <message>
        <source>Se&amp;ttle</source>
        <translation>Abse&amp;tzen lassen</translation>
    </message>
    <message>
        <source>Lets everything fall and flow until it rests, and keeps the result.</source>
        <translation>Lässt alles fallen und fließen, bis es ruht, und behält das Ergebnis.</translation>
    </message>
    <message>
        <source>There is no such solid here to work on. Paint some, or make hills first.</source>
        <translation>Hier gibt es keinen solchen Feststoff. Malen Sie welchen, oder erzeugen Sie zuerst Hügel.</translation>
    </message>
    <message>
        <source>This changes no outline of a solid on the current layer.</source>
        <translation>Das ändert keinen Umriss eines Feststoffs auf der aktuellen Ebene.</translation>
    </message>
    <message>
        <source>Fill the area first</source>
        <translation>Den Bereich zuerst füllen</translation>
    </message>
    <message>
        <source>Otherwise the caves are cut into the solid that is there.</source>
        <translation>Sonst werden die Höhlen in den vorhandenen Feststoff geschnitten.</translation>
    </message>
    <message>
        <source>Fill with</source>
        <translation>Füllen mit</translation>
    </message>
    <message>
        <source>Chamber size</source>
        <translation>Kammergröße</translation>
    </message>
    <message>
        <source>A player can walk through</source>
        <translation>Ein Spieler kann hindurchgehen</translation>
    </message>
    <message>
        <source>A player of 6×16 cells, with the usual jump, can get everywhere and back.</source>
        <translation>Ein Spieler von 6×16 Zellen kommt mit dem üblichen Sprung überall hin und zurück.</translation>
    </message>
    <message>
        <source>Covered with</source>
        <translation>Bedeckt mit</translation>
    </message>
    <message>
        <source>Steep slopes stay bare.</source>
        <translation>Steile Hänge bleiben kahl.</translation>
    </message>
    <message>
        <source>Depth of cover</source>
        <translation>Dicke der Decke</translation>
    </message>
    <message>
        <source>Ground level</source>
        <translation>Bodenhöhe</translation>
    </message>
    <message>
        <source>Height of hills</source>
        <translation>Höhe der Hügel</translation>
    </message>
    <message>
        <source>Width of hills</source>
        <translation>Breite der Hügel</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>Rauheit</translation>
    </message>
    <message>
        <source>These hills change nothing. Try another seed.</source>
        <translation>Diese Hügel ändern nichts. Versuchen Sie einen anderen Startwert.</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>In</translation>
    </message>
    <message>
        <source>Any solid</source>
        <translation>Jeder Feststoff</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Kontrast</translation>
    </message>
    <message>
        <source>The bands are tints, which change nothing in a run.</source>
        <translation>Die Bänder sind Tönungen, die in einem Lauf nichts ändern.</translation>
    </message>
    <message>
        <source>Seams of</source>
        <translation>Flöze aus</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>Folding</source>
        <translation>Faltung</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>On the ground</source>
        <translation>Auf dem Boden</translation>
    </message>
    <message>
        <source>Inside solids</source>
        <translation>In Feststoffen</translation>
    </message>
    <message>
        <source>In the open</source>
        <translation>Im Freien</translation>
    </message>
    <message>
        <source>No lump finds a place here. Choose another place, or a greater amount.</source>
        <translation>Hier findet kein Brocken Platz. Wählen Sie einen anderen Ort oder eine größere Menge.</translation>
    </message>
    <message>
        <source>Depth of bumps</source>
        <translation>Tiefe der Buckel</translation>
    </message>
    <message>
        <source>Width of bumps</source>
        <translation>Breite der Buckel</translation>
    </message>
    <message>
        <source>Whatever is thinner than this goes.</source>
        <translation>Was dünner ist, verschwindet.</translation>
    </message>
    <message>
        <source>The same seed gives the same result.</source>
        <translation>Derselbe Startwert ergibt dasselbe Ergebnis.</translation>
    </message>
    <message>
        <source>&amp;Another Seed</source>
        <translation>Anderer &amp;Startwert</translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation>Wird erzeugt…</translation>
    </message>
    <message>
        <source>The layer could not be changed.</source>
        <translation>Die Ebene konnte nicht geändert werden.</translation>
    </message>
    <message>
        <source>This works on the design. Stop the run first.</source>
        <translation>Das wirkt auf den Entwurf. Beenden Sie zuerst den Lauf.</translation>
    </message>
    <message>
        <source>Facing the sky</source>
        <translation>Unter freiem Himmel</translation>
    </message>
    <message>
        <source>Tops</source>
        <translation>Oberseiten</translation>
    </message>
    <message>
        <source>Undersides</source>
        <translation>Unterseiten</translation>
    </message>
    <message>
        <source>All sides</source>
        <translation>Alle Seiten</translation>
    </message>
    <message>
        <source>Coat</source>
        <translation>Überzug</translation>
    </message>
    <message>
        <source>Crust</source>
        <translation>Kruste</translation>
    </message>
    <message>
        <source>Blades</source>
        <translation>Halme</translation>
    </message>
    <message>
        <source>Spikes</source>
        <translation>Zapfen</translation>
    </message>
    <message>
        <source>A later rule paints over an earlier one.</source>
        <translation>Eine spätere Regel übermalt eine frühere.</translation>
    </message>
    <message>
        <source>Add Rule</source>
        <translation>Regel hinzufügen</translation>
    </message>
    <message>
        <source>Apply Earlier</source>
        <translation>Früher anwenden</translation>
    </message>
    <message>
        <source>Remove Rule</source>
        <translation>Regel entfernen</translation>
    </message>
    <message>
        <source>Grows on</source>
        <translation>Wächst auf</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Only near</source>
        <translation>Nur nahe bei</translation>
    </message>
    <message>
        <source>A coat goes into the solid. The others grow out of it.</source>
        <translation>Ein Überzug reicht in den Feststoff hinein. Die anderen wachsen aus ihm heraus.</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Made of</source>
        <translation>Besteht aus</translation>
    </message>
    <message>
        <source>What it grows on</source>
        <translation>Dem Untergrund</translation>
    </message>
    <message>
        <source>Has a colour of its own</source>
        <translation>Hat eine eigene Farbe</translation>
    </message>
    <message>
        <source>Edit Rules</source>
        <translation>Regeln bearbeiten</translation>
    </message>
    <message>
        <source>Add Rule Layer</source>
        <translation>Regelebene hinzufügen</translation>
    </message>
    <message>
        <source>Settled</source>
        <translation>Abgesetzt</translation>
    </message>
    <message>
        <source>Give liquids and gases the look of their tiles</source>
        <translation>Flüssigkeiten und Gasen das Aussehen ihrer Kacheln geben</translation>
    </message>
    <message>
        <source>Stay linked to the file</source>
        <translation>Mit der Datei verknüpft lassen</translation>
    </message>
    <message>
        <source>The layers reload whenever another program saves the file.</source>
        <translation>Die Ebenen werden neu geladen, sobald ein anderes Programm die Datei speichert.</translation>
    </message>
    <message>
        <source>No object</source>
        <translation>Kein Objekt</translation>
    </message>
    <message>
        <source>No type</source>
        <translation>Kein Typ</translation>
    </message>
    <message>
        <source>Own type</source>
        <translation>Eigener Typ</translation>
    </message>
    <message>
        <source>%1 Objects</source>
        <translation>%1 Objekte</translation>
    </message>
    <message>
        <source>Select some objects first.</source>
        <translation>Zuerst Objekte auswählen.</translation>
    </message>
    <message>
        <source>The objects are removed, and so are their links.</source>
        <translation>Die Objekte sind entfernt, ebenso ihre Verbindungen.</translation>
    </message>
    <message>
        <source>Arrange Objects</source>
        <translation>Objekte anordnen</translation>
    </message>
    <message>
        <source>Align %1</source>
        <translation>%1 ausrichten</translation>
    </message>
    <message>
        <source>Select at least %1 objects first.</source>
        <translation>Zuerst mindestens %1 Objekte auswählen.</translation>
    </message>
    <message>
        <source>Distribute %1</source>
        <translation>%1 verteilen</translation>
    </message>
    <message>
        <source>Align Left Edges</source>
        <translation>Linke Kanten ausrichten</translation>
    </message>
    <message>
        <source>Align Middles in a Column</source>
        <translation>Mitten in einer Spalte ausrichten</translation>
    </message>
    <message>
        <source>Align Right Edges</source>
        <translation>Rechte Kanten ausrichten</translation>
    </message>
    <message>
        <source>Align Top Edges</source>
        <translation>Obere Kanten ausrichten</translation>
    </message>
    <message>
        <source>Align Middles in a Row</source>
        <translation>Mitten in einer Reihe ausrichten</translation>
    </message>
    <message>
        <source>Align Bottom Edges</source>
        <translation>Untere Kanten ausrichten</translation>
    </message>
    <message>
        <source>Distribute Left to Right</source>
        <translation>Von links nach rechts verteilen</translation>
    </message>
    <message>
        <source>Distribute Top to Bottom</source>
        <translation>Von oben nach unten verteilen</translation>
    </message>
    <message>
        <source>Snap Objects to Grid</source>
        <translation>Objekte am Raster einrasten</translation>
    </message>
    <message>
        <source>Snap %1</source>
        <translation>%1 einrasten</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>An object that is referred to needs a name that no other has.</source>
        <translation>Ein Objekt, auf das verwiesen wird, braucht einen Namen, den kein anderes hat.</translation>
    </message>
    <message>
        <source>It has to have from %1 to %2 points.</source>
        <translation>Es muss %1 bis %2 Punkte haben.</translation>
    </message>
    <message>
        <source>Its points would lie too far out.</source>
        <translation>Seine Punkte lägen zu weit außen.</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Polygon</translation>
    </message>
    <message>
        <source>Own types</source>
        <translation>Eigene Typen</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>Switch</source>
        <comment>on or off</comment>
        <translation>Schalter</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>first, second</source>
        <translation>erste, zweite</translation>
    </message>
    <message>
        <source>Object Types</source>
        <translation>Objekttypen</translation>
    </message>
    <message>
        <source>New type</source>
        <translation>Neuer Typ</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Typen</translation>
    </message>
    <message>
        <source>A type is a sort of object that your game knows, such as a chest. Click + to add one.</source>
        <translation>Ein Typ ist eine Art von Objekt, die das Spiel kennt, etwa eine Truhe. Mit + wird einer hinzugefügt.</translation>
    </message>
    <message>
        <source>field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Each object of the type has a value for each field.</source>
        <translation>Jedes Objekt des Typs hat für jedes Feld einen Wert.</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Put commas between them.</source>
        <translation>Durch Kommas trennen.</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>It counts from the object’s upper left corner.</source>
        <translation>Er zählt ab der linken oberen Ecke des Objekts.</translation>
    </message>
    <message>
        <source>Objects that will lose their type and its values: %1</source>
        <translation>Objekte, die ihren Typ und dessen Werte verlieren: %1</translation>
    </message>
    <message>
        <source>Edit Object Types</source>
        <translation>Objekttypen bearbeiten</translation>
    </message>
    <message>
        <source>The selection is empty on all unlocked layers.</source>
        <translation>Die Auswahl ist auf allen entsperrten Ebenen leer.</translation>
    </message>
    <message>
        <source>A reference goes by name. Give that object a name of its own first.</source>
        <translation>Ein Verweis richtet sich nach dem Namen. Das Objekt braucht zuerst einen eigenen.</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1 bearbeiten</translation>
    </message>
    <message>
        <source>The objects are hidden.</source>
        <translation>Die Objekte sind ausgeblendet.</translation>
    </message>
    <message>
        <source>Select All Objects</source>
        <translation>Alle Objekte auswählen</translation>
    </message>
    <message>
        <source>All Layers</source>
        <translation>Alle Ebenen</translation>
    </message>
    <message>
        <source>A selection takes the cells of all visible, unlocked layers and the objects among them, and not only those of the current layer.</source>
        <translation>Eine Auswahl erfasst die Zellen aller sichtbaren, entsperrten Ebenen und die Objekte darin, nicht nur die der aktuellen Ebene.</translation>
    </message>
    <message>
        <source>Fill Basin</source>
        <translation>Becken füllen</translation>
    </message>
    <message>
        <source>Click where the surface should be · Shift fills up to the scene&apos;s edges too</source>
        <translation>Klicken, wo die Oberfläche liegen soll · Umschalt füllt auch bis zu den Rändern der Szene</translation>
    </message>
    <message>
        <source>Select Objects</source>
        <translation>Objekte auswählen</translation>
    </message>
    <message>
        <source>Click or drag a box · Shift adds · right subtracts · drag or the arrow keys move</source>
        <translation>Klicken oder Rahmen ziehen · Umschalt fügt hinzu · rechts zieht ab · Ziehen oder Pfeiltasten verschieben</translation>
    </message>
    <message>
        <source>Click each point · double-click or Enter ends · then drag a point, or right-click to remove it</source>
        <translation>Jeden Punkt anklicken · Doppelklick oder Eingabe beendet · dann Punkte ziehen oder per Rechtsklick entfernen</translation>
    </message>
    <message>
        <source>Polygon Object</source>
        <translation>Polygonobjekt</translation>
    </message>
    <message>
        <source>Groups go at most %1 deep.</source>
        <translation>Gruppen reichen höchstens %1 Stufen tief.</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Gruppe %1</translation>
    </message>
    <message>
        <source>The group “%1” is locked.</source>
        <translation>Die Gruppe „%1“ ist gesperrt.</translation>
    </message>
    <message>
        <source>The group “%1” is hidden.</source>
        <translation>Die Gruppe „%1“ ist ausgeblendet.</translation>
    </message>
    <message>
        <source>Rules make the layer “%1”. Paint on a layer under it.</source>
        <translation>Regeln erzeugen die Ebene „%1“. Malen Sie auf einer Ebene darunter.</translation>
    </message>
    <message>
        <source>the name of a project&apos;s file ends in %1</source>
        <translation>der Name einer Projektdatei endet auf %1</translation>
    </message>
    <message>
        <source>Project Settings</source>
        <translation>Projekteinstellungen</translation>
    </message>
    <message>
        <source>Export All writes</source>
        <translation>„Alles exportieren“ schreibt</translation>
    </message>
    <message>
        <source>One web page with all the levels</source>
        <translation>Eine Webseite mit allen Leveln</translation>
    </message>
    <message>
        <source>A pack of each level, for the C library</source>
        <translation>Ein Paket je Level, für die C-Bibliothek</translation>
    </message>
    <message>
        <source>A picture of each</source>
        <translation>Ein Bild je Level</translation>
    </message>
    <message>
        <source>A Tiled map of each</source>
        <translation>Eine Tiled-Karte je Level</translation>
    </message>
    <message>
        <source>A CSV grid of each</source>
        <translation>Ein CSV-Raster je Level</translation>
    </message>
    <message>
        <source>The files go into %1</source>
        <translation>Die Dateien kommen nach %1</translation>
    </message>
    <message>
        <source>Reference</source>
        <comment>to an object</comment>
        <translation>Verweis</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Verknüpfungen</translation>
    </message>
    <message>
        <source>Opens at tick</source>
        <translation>Öffnet bei Tick</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Helligkeit</translation>
    </message>
    <message>
        <source>Breaking load</source>
        <translation>Bruchlast</translation>
    </message>
    <message>
        <source>Motor</source>
        <translation>Motor</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>Running backward</source>
        <translation>Rückwärtslauf</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Springen</translation>
    </message>
    <message>
        <source>Highest step</source>
        <translation>Höchste Stufe</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>Senses</source>
        <translation>Erfasst</translation>
    </message>
    <message>
        <source>Probe or goal</source>
        <translation>Sonde oder Ziel</translation>
    </message>
    <message>
        <source>Ticks</source>
        <translation>Ticks</translation>
    </message>
    <message>
        <source>A copy of a prefab cannot be scaled. Detach it first.</source>
        <translation>Die Kopie eines Prefabs lässt sich nicht skalieren. Lösen Sie sie zuerst.</translation>
    </message>
    <message>
        <source>%1 (prefabs)</source>
        <translation>%1 (Prefabs)</translation>
    </message>
    <message>
        <source>%1 (detached)</source>
        <translation>%1 (gelöst)</translation>
    </message>
    <message>
        <source>another copy of a prefab has that number</source>
        <translation>eine andere Kopie eines Prefabs hat diese Nummer</translation>
    </message>
    <message>
        <source>The copies of “%1” stay as they were saved, as the project&apos;s prefab cannot be read: %2.</source>
        <translation>Die Kopien von „%1“ bleiben wie gespeichert, da das Prefab des Projekts nicht lesbar ist: %2.</translation>
    </message>
    <message>
        <source>a prefab needs a name that no other has</source>
        <translation>ein Prefab braucht einen Namen, den kein anderes hat</translation>
    </message>
    <message>
        <source>The prefab “%1” cannot be read: %2.</source>
        <translation>Das Prefab „%1“ ist nicht lesbar: %2.</translation>
    </message>
    <message>
        <source>the prefabs take more than the limit of %1 GiB of memory</source>
        <translation>die Prefabs brauchen mehr als die Grenze von %1 GiB Speicher</translation>
    </message>
    <message>
        <source>There is no prefab “%1”, so its copies are plain cells and objects now.</source>
        <translation>Es gibt kein Prefab „%1“, daher sind seine Kopien nun einfache Zellen und Objekte.</translation>
    </message>
    <message>
        <source>The copies of prefabs stay as they were saved.</source>
        <translation>Die Kopien von Prefabs bleiben wie gespeichert.</translation>
    </message>
    <message>
        <source>A scene holds at most %1 prefabs.</source>
        <translation>Eine Szene fasst höchstens %1 Prefabs.</translation>
    </message>
    <message>
        <source>A copy of a prefab on the layer “%1” has it.</source>
        <translation>Die Kopie eines Prefabs auf der Ebene „%1“ enthält es.</translation>
    </message>
    <message>
        <source>Prefab %1</source>
        <translation>Prefab %1</translation>
    </message>
    <message>
        <source>Revert %1</source>
        <translation>%1 zurücksetzen</translation>
    </message>
    <message>
        <source>Cells of the backdrop “%1”</source>
        <translation>Zellen des Hintergrunds „%1“</translation>
    </message>
    <message>
        <source>Cells of the layer “%1”</source>
        <translation>Zellen der Ebene „%1“</translation>
    </message>
    <message>
        <source>Select some cells or objects first, other than copies of prefabs.</source>
        <translation>Wählen Sie zuerst Zellen oder Objekte aus, die keine Kopien von Prefabs sind.</translation>
    </message>
    <message>
        <source>Make Prefab</source>
        <translation>Prefab erstellen</translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation>Prefab</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>&amp;Takes:</source>
        <translation>&amp;Enthält:</translation>
    </message>
    <message>
        <source>Another prefab has that name.</source>
        <translation>Ein anderes Prefab hat diesen Namen.</translation>
    </message>
    <message>
        <source>Select a copy of a prefab first.</source>
        <translation>Wählen Sie zuerst die Kopie eines Prefabs aus.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>The prefab could not be made.</source>
        <translation>Das Prefab konnte nicht erstellt werden.</translation>
    </message>
    <message>
        <source>Make Prefab %1</source>
        <translation>Prefab %1 erstellen</translation>
    </message>
    <message>
        <source>Import a Scene as a Prefab</source>
        <translation>Szene als Prefab importieren</translation>
    </message>
    <message>
        <source>Replace the prefab “%1” in all its copies?</source>
        <translation>Das Prefab „%1“ in allen seinen Kopien ersetzen?</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Wird geöffnet…</translation>
    </message>
    <message>
        <source>The prefab could not be opened.</source>
        <translation>Das Prefab konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Import Prefab %1</source>
        <translation>Prefab %1 importieren</translation>
    </message>
    <message>
        <source>Delete the project&apos;s prefab “%1” for good? Other levels keep their copies of it.</source>
        <translation>Das Prefab „%1“ des Projekts endgültig löschen? Andere Level behalten ihre Kopien davon.</translation>
    </message>
    <message>
        <source>The prefab could not be deleted.</source>
        <translation>Das Prefab konnte nicht gelöscht werden.</translation>
    </message>
    <message>
        <source>Delete Prefab %1</source>
        <translation>Prefab %1 löschen</translation>
    </message>
    <message>
        <source>Its copies are plain cells and objects now.</source>
        <translation>Seine Kopien sind nun einfache Zellen und Objekte.</translation>
    </message>
    <message>
        <source>Detach %1</source>
        <translation>%1 lösen</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>%1 platzieren</translation>
    </message>
    <message>
        <source>Prefabs make the layer “%1”. Edit the prefab, or detach the copy.</source>
        <translation>Die Ebene „%1“ entsteht aus Prefabs. Bearbeiten Sie das Prefab, oder lösen Sie die Kopie.</translation>
    </message>
    <message>
        <source>“%1” is not met: %2</source>
        <translation>„%1“ ist nicht erfüllt: %2</translation>
    </message>
    <message>
        <source>It opens as it was saved, as its project cannot be read: %1.</source>
        <translation>Es öffnet sich wie gespeichert, da sein Projekt nicht lesbar ist: %1.</translation>
    </message>
    <message>
        <source>Body that the joint holds</source>
        <translation>Körper, den die Verbindung hält</translation>
    </message>
    <message>
        <source>Body last pointed at</source>
        <translation>Körper zuletzt unter dem Zeiger</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>Öffnungen</translation>
    </message>
    <message>
        <source>No openings</source>
        <translation>Keine Öffnungen</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>Links und rechts</translation>
    </message>
    <message>
        <source>To the surface</source>
        <translation>Zur Oberfläche</translation>
    </message>
    <message>
        <source>Add a player and an exit</source>
        <translation>Spieler und Ausgang hinzufügen</translation>
    </message>
    <message>
        <source>They stand at the two ends of a long walk.</source>
        <translation>Sie stehen an den beiden Enden eines langen Weges.</translation>
    </message>
    <message>
        <source>No such cave fits into the fixed solid here. Select a larger area, fill it first, or choose other openings.</source>
        <translation>Eine solche Höhle passt hier nicht in den Festkörper. Wählen Sie einen größeren Bereich, füllen Sie ihn zuerst oder wählen Sie andere Öffnungen.</translation>
    </message>
    <message>
        <source>The object has a property with that key already.</source>
        <translation>Das Objekt hat bereits eine Eigenschaft mit diesem Schlüssel.</translation>
    </message>
    <message>
        <source>A player or a creature has at most %1 cells a side.</source>
        <translation>Eine Spielfigur oder Kreatur hat höchstens %1 Zellen je Seite.</translation>
    </message>
    <message>
        <source>The sheet has too few pixels for that many frames.</source>
        <translation>Das Sheet hat zu wenige Pixel für so viele Bilder.</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Other end’s X</source>
        <translation>X am Ende</translation>
    </message>
    <message>
        <source>Other end’s Y</source>
        <translation>Y am Ende</translation>
    </message>
    <message>
        <source>At most, as a new cell needs an empty place.</source>
        <translation>Höchstens, da eine neue Zelle freien Platz braucht.</translation>
    </message>
    <message>
        <source>0 is right and 90 up. It needs a speed.</source>
        <translation>0 ist rechts, 90 oben. Wirkt nur mit einem Tempo.</translation>
    </message>
    <message>
        <source>1 lights a room some 100 cells across.</source>
        <translation>1 erhellt einen Raum von etwa 100 Zellen Breite.</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>For a game to read. Empty it to remove the property.</source>
        <translation>Zum Auslesen durch ein Spiel. Leeren entfernt die Eigenschaft.</translation>
    </message>
    <message>
        <source>   value</source>
        <translation>   Wert</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 festlegen</translation>
    </message>
    <message>
        <source>Paste %1</source>
        <translation>%1 einfügen</translation>
    </message>
    <message>
        <source>Click in a passage, or drag out a wall, which opens at a tick or by a link · %1</source>
        <translation>In einen Gang klicken oder eine Wand aufziehen, die sich zu einem Tick oder per Verknüpfung öffnet · %1</translation>
    </message>
    <message>
        <source>%1 Layers</source>
        <translation>%1 Ebenen</translation>
    </message>
    <message>
        <source>it exists already; choose a name for a new folder</source>
        <translation>es existiert bereits; wählen Sie einen Namen für einen neuen Ordner</translation>
    </message>
    <message>
        <source>Above %1 °C → %2</source>
        <translation>Über %1 °C → %2</translation>
    </message>
    <message>
        <source>Below %1 °C → %2</source>
        <translation>Unter %1 °C → %2</translation>
    </message>
    <message>
        <source>Burnt → %1</source>
        <translation>Verbrannt → %1</translation>
    </message>
    <message>
        <source>In time → %1</source>
        <translation>Mit der Zeit → %1</translation>
    </message>
    <message>
        <source>Broken → %1</source>
        <translation>Zerbrochen → %1</translation>
    </message>
    <message>
        <source>Sparked → %1</source>
        <translation>Bei Funken → %1</translation>
    </message>
    <message>
        <source>This cycle ends with more or less than it began with:</source>
        <translation>Dieser Kreislauf endet mit mehr oder weniger, als er begann:</translation>
    </message>
    <message>
        <source>Insulator</source>
        <translation>Isolator</translation>
    </message>
    <message>
        <source>Touch sensor</source>
        <translation>Tastsensor</translation>
    </message>
    <message>
        <source>Pressure sensor</source>
        <translation>Drucksensor</translation>
    </message>
    <message>
        <source>Barrier</source>
        <translation>Sperre</translation>
    </message>
    <message>
        <source>Wireless link</source>
        <translation>Funkverbindung</translation>
    </message>
    <message>
        <source>atm</source>
        <translation>atm</translation>
    </message>
    <message>
        <source>Feels one material only</source>
        <translation>Fühlt nur ein Material</translation>
    </message>
    <message>
        <source>At 2, its sparks cross corners, and a gap without a barrier.</source>
        <translation>Bei 2 queren seine Funken Ecken und eine Lücke ohne Sperre.</translation>
    </message>
    <message>
        <source>A spark fills it at once</source>
        <translation>Ein Funke füllt es auf einmal</translation>
    </message>
    <message>
        <source>Takes sparks from one material only</source>
        <translation>Nimmt Funken nur von einem Material</translation>
    </message>
    <message>
        <source>Gives sparks to one material only</source>
        <translation>Gibt Funken nur an ein Material</translation>
    </message>
    <message>
        <source>Refuses one material&apos;s sparks</source>
        <translation>Lehnt Funken eines Materials ab</translation>
    </message>
    <message>
        <source>One material&apos;s sparks throw it</source>
        <translation>Funken eines Materials schalten es</translation>
    </message>
    <message>
        <source>a cloner cannot also have a lifetime, burn, light up, invert or delay</source>
        <translation>ein Kloner kann nicht zugleich eine Lebensdauer haben, brennen, leuchten, invertieren oder verzögern</translation>
    </message>
    <message>
        <source>a material with a lifetime cannot also light up, invert or delay</source>
        <translation>ein Material mit Lebensdauer kann nicht zugleich leuchten, invertieren oder verzögern</translation>
    </message>
    <message>
        <source>a solution cannot burn or have a picture</source>
        <translation>eine Lösung kann weder brennen noch ein Bild haben</translation>
    </message>
    <message>
        <source>Is light</source>
        <translation>Ist Licht</translation>
    </message>
    <message>
        <source>How far it gets through water, on average.</source>
        <translation>Wie weit es im Mittel durch Wasser kommt.</translation>
    </message>
    <message>
        <source>Added to the cell that absorbs it.</source>
        <translation>Geht an die Zelle, die es schluckt.</translation>
    </message>
    <message>
        <source>Lets light through</source>
        <translation>Lässt Licht durch</translation>
    </message>
    <message>
        <source>Refractive index</source>
        <translation>Brechungsindex</translation>
    </message>
    <message>
        <source>Dispersion</source>
        <translation>Dispersion</translation>
    </message>
    <message>
        <source>How much higher the index is for violet than for red.</source>
        <translation>Um wie viel der Index für Violett höher ist als für Rot.</translation>
    </message>
    <message>
        <source>Passes only its own colour</source>
        <translation>Lässt nur die eigene Farbe durch</translation>
    </message>
    <message>
        <source>Reflectance</source>
        <translation>Reflexionsgrad</translation>
    </message>
    <message>
        <source>The share of the light that its surface sends back.</source>
        <translation>Der Anteil des Lichts, den seine Oberfläche zurückwirft.</translation>
    </message>
    <message>
        <source>Scattering</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>The chance that a cell turns a particle aside.</source>
        <translation>Die Chance, dass eine Zelle ein Teilchen ablenkt.</translation>
    </message>
    <message>
        <source>Half-life</source>
        <translation>Halbwertszeit</translation>
    </message>
    <message>
        <source>Below zero it repels.</source>
        <translation>Unter null stößt es ab.</translation>
    </message>
    <message>
        <source>Acts on one material only</source>
        <translation>Wirkt nur auf ein Material</translation>
    </message>
    <message>
        <source>Needs a pipe</source>
        <translation>Braucht ein Rohr</translation>
    </message>
    <message>
        <source>Without a pipe, it leads to the exits that have its tint.</source>
        <translation>Ohne Rohr führt es zu den Ausgängen mit seiner Tönung.</translation>
    </message>
    <message>
        <source>Writes one material</source>
        <translation>Schreibt ein Material</translation>
    </message>
    <message>
        <source>Otherwise it copies the cells in front of it.</source>
        <translation>Sonst kopiert es die Zellen vor sich.</translation>
    </message>
    <message>
        <source>Has a length</source>
        <translation>Hat eine Länge</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Lücke</translation>
    </message>
    <message>
        <source>The cells that it leaves out first.</source>
        <translation>Die Zellen, die es zuerst auslässt.</translation>
    </message>
    <message>
        <source>Sparks what it hits</source>
        <translation>Gibt dem Getroffenen einen Funken</translation>
    </message>
    <message>
        <source>One material&apos;s sparks clear its way</source>
        <translation>Funken eines Materials räumen den Weg</translation>
    </message>
    <message>
        <source>Its arm is</source>
        <translation>Seine Stange ist</translation>
    </message>
    <message>
        <source>Stroke</source>
        <translation>Hub</translation>
    </message>
    <message>
        <source>The share of its speed that a grain or a drop keeps in a rebound.</source>
        <translation>Der Anteil der Geschwindigkeit, den ein Korn oder Tropfen beim Abprall behält.</translation>
    </message>
    <message>
        <source>Is a solution</source>
        <translation>Ist eine Lösung</translation>
    </message>
    <message>
        <source>Feeds a wick</source>
        <translation>Speist einen Docht</translation>
    </message>
    <message>
        <source>Works only while sparks reach it</source>
        <translation>Arbeitet nur, solange Funken ankommen</translation>
    </message>
    <message>
        <source>Is a ray</source>
        <translation>Ist ein Strahl</translation>
    </message>
    <message>
        <source>Acts on rays</source>
        <translation>Wirkt auf Strahlen</translation>
    </message>
    <message>
        <source>Decays</source>
        <translation>Zerfällt</translation>
    </message>
    <message>
        <source>Attracts or repels</source>
        <translation>Zieht an oder stößt ab</translation>
    </message>
    <message>
        <source>Clones one material only</source>
        <translation>Klont nur ein Material</translation>
    </message>
    <message>
        <source>Converts</source>
        <translation>Wandelt um</translation>
    </message>
    <message>
        <source>Its clones take the place of what touches it, unless that is an anchor.</source>
        <translation>Seine Klone ersetzen, was es berührt, außer einem Anker.</translation>
    </message>
    <message>
        <source>Grains stick to it</source>
        <translation>Körner haften daran</translation>
    </message>
    <message>
        <source>Passes on what touches it</source>
        <translation>Leitet weiter, was es berührt</translation>
    </message>
    <message>
        <source>Is a piston</source>
        <translation>Ist ein Kolben</translation>
    </message>
    <message>
        <source>Writes a line when sparked</source>
        <translation>Schreibt bei Funken eine Linie</translation>
    </message>
    <message>
        <source>   on one side only</source>
        <translation>   nur an einer Seite</translation>
    </message>
    <message>
        <source>A second cell that it gives, such as the steam of drying.</source>
        <translation>Eine zweite Zelle, die es abgibt, etwa der Dampf beim Trocknen.</translation>
    </message>
    <message>
        <source>Dissolved in</source>
        <translation>Gelöst in</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>Sättigung</translation>
    </message>
    <message>
        <source>How many cells of solute one of solvent can take up.</source>
        <translation>Wie viele Zellen des gelösten Stoffs eine des Lösungsmittels aufnimmt.</translation>
    </message>
    <message>
        <source>The chance each tick that a burning cell uses up a cell of it.</source>
        <translation>Die Chance je Tick, dass eine brennende Zelle eine Zelle davon verbraucht.</translation>
    </message>
    <message>
        <source>Needs light</source>
        <translation>Braucht Licht</translation>
    </message>
    <message>
        <source>The sky, or something that shines, has to be straight above.</source>
        <translation>Der Himmel oder etwas Leuchtendes muss senkrecht darüber sein.</translation>
    </message>
    <message>
        <source>Gives a spark</source>
        <translation>Gibt einen Funken</translation>
    </message>
    <message>
        <source>Machines</source>
        <translation>Maschinen</translation>
    </message>
    <message>
        <source>It has Newtonian gravity, and here only holes and gravity pumps attract.</source>
        <translation>Es hat Newtonsche Gravitation, und hier ziehen nur Löcher und Gravitationspumpen an.</translation>
    </message>
    <message>
        <source>Its heat is switched off, so here nothing melts, boils or freezes.</source>
        <translation>Seine Wärme ist abgeschaltet, also schmilzt, siedet und gefriert hier nichts.</translation>
    </message>
    <message>
        <source>settings of particles, for which the scene has no room</source>
        <translation>Einstellungen von Teilchen, für die die Szene keinen Platz hat</translation>
    </message>
    <message>
        <source>Rays and forces</source>
        <translation>Strahlen und Kräfte</translation>
    </message>
    <message>
        <source>%1, %2% saturated</source>
        <translation>%1, zu %2 % gesättigt</translation>
    </message>
    <message>
        <source>it is less than that of the stop before</source>
        <translation>der Wert ist kleiner als der des vorigen Stützpunkts</translation>
    </message>
    <message>
        <source>clouds export to a .png, .gif, .csv, .obj, .ply, .gltf or .glb file</source>
        <translation>Wolken werden in eine .png-, .gif-, .csv-, .obj-, .ply-, .gltf- oder .glb-Datei exportiert</translation>
    </message>
    <message>
        <source>the mesh has no size</source>
        <translation>das Netz hat keine Ausdehnung</translation>
    </message>
    <message>
        <source>Clouds: write a sprite sheet, as the scene has it set up.</source>
        <translation>Wolken: einen Sprite-Bogen schreiben, wie er in der Szene eingerichtet ist.</translation>
    </message>
    <message>
        <source>Clouds: play on to this tick before the first frame.</source>
        <translation>Wolken: vor dem ersten Bild bis zu diesem Tick weiterspielen.</translation>
    </message>
    <message>
        <source>Clouds: make the last frame lead into the first.</source>
        <translation>Wolken: das letzte Bild ins erste übergehen lassen.</translation>
    </message>
    <message>
        <source>Clouds: use at most that many colours, or a palette&apos;s.</source>
        <translation>Wolken: höchstens so viele Farben verwenden, oder die einer Palette.</translation>
    </message>
    <message>
        <source>Clouds: show the effect from that many sides.</source>
        <translation>Wolken: den Effekt von so vielen Seiten zeigen.</translation>
    </message>
    <message>
        <source>Clouds: draw a sprite without perspective.</source>
        <translation>Wolken: ein Sprite ohne Perspektive zeichnen.</translation>
    </message>
    <message>
        <source>Also write a normal map, as NAME-normals.png.</source>
        <translation>Auch eine Normalenkarte schreiben, als NAME-normals.png.</translation>
    </message>
    <message>
        <source>Clouds: also write NAME.json, as Aseprite does.</source>
        <translation>Wolken: auch NAME.json schreiben, wie Aseprite es tut.</translation>
    </message>
    <message>
        <source>“meshes” has none with the id “%1”</source>
        <translation>„meshes“ enthält keines mit der ID „%1“</translation>
    </message>
    <message>
        <source>a collider cannot be a ring</source>
        <translation>ein Hindernis kann kein Ring sein</translation>
    </message>
    <message>
        <source>only a collider can be a mesh</source>
        <translation>nur ein Hindernis kann ein Netz sein</translation>
    </message>
    <message>
        <source>the frames of a loop hold at most %L1 particles in all</source>
        <translation>die Bilder einer Schleife fassen zusammen höchstens %L1 Teilchen</translation>
    </message>
    <message>
        <source>a GIF is at most %1 pixels wide</source>
        <translation>ein GIF ist höchstens %1 Pixel breit</translation>
    </message>
    <message>
        <source>the frames of a GIF have to be at least 2 ticks apart</source>
        <translation>die Bilder eines GIF müssen mindestens 2 Ticks auseinanderliegen</translation>
    </message>
    <message>
        <source>line %1 is not a colour such as “ff8800” or “255 136 0”</source>
        <translation>Zeile %1 ist keine Farbe wie „ff8800“ oder „255 136 0“</translation>
    </message>
    <message>
        <source>a palette has from 1 to %1 colours</source>
        <translation>eine Palette hat 1 bis %1 Farben</translation>
    </message>
    <message>
        <source>only a terrain has a force on its objects</source>
        <translation>nur in einem Gelände wirkt eine Kraft auf die Objekte</translation>
    </message>
    <message>
        <source>Boot</source>
        <translation>Stiefel</translation>
    </message>
    <message>
        <source>Left Boot</source>
        <translation>Linker Stiefel</translation>
    </message>
    <message>
        <source>Rock or another object kept an object from its keys, first at tick %1.</source>
        <translation>Fels oder ein anderes Objekt hat ein Objekt von seinen Schlüsselbildern abgehalten, zuerst bei Tick %1.</translation>
    </message>
    <message>
        <source>Terrain: make a mesh of the top surface alone.</source>
        <translation>Gelände: ein Netz nur der Oberseite erstellen.</translation>
    </message>
    <message>
        <source>Terrain: reduce the mesh to at most that many.</source>
        <translation>Gelände: das Netz auf höchstens so viele reduzieren.</translation>
    </message>
    <message>
        <source>Terrain: also write the ground&apos;s colours, as NAME-texture.png.</source>
        <translation>Gelände: auch die Farben des Bodens schreiben, als NAME-texture.png.</translation>
    </message>
    <message>
        <source>Terrain: also write a mask for each material, as NAME-mask-ID.png.</source>
        <translation>Gelände: auch eine Maske für jedes Material schreiben, als NAME-mask-ID.png.</translation>
    </message>
    <message>
        <source>Terrain: of that picture, or of a height map.</source>
        <translation>Gelände: dieses Bildes oder einer Höhenkarte.</translation>
    </message>
    <message>
        <source>a layer has either saved columns or a landform</source>
        <translation>eine Ebene hat entweder gespeicherte Säulen oder eine Landform</translation>
    </message>
    <message>
        <source>terrain exports to a .png, .r16, .csv, .obj, .gltf or .glb file</source>
        <translation>Gelände wird in eine .png-, .r16-, .csv-, .obj-, .gltf- oder .glb-Datei exportiert</translation>
    </message>
    <message>
        <source>The scale is not written, as %1 is another file.</source>
        <translation>Der Maßstab wird nicht geschrieben, da %1 eine andere Datei ist.</translation>
    </message>
    <message>
        <source>The mesh could not be reduced below %1 triangles.</source>
        <translation>Das Netz ließ sich nicht unter %1 Dreiecke reduzieren.</translation>
    </message>
    <message>
        <source>Terrain: the height of the lowest point. --height is then that of the highest.</source>
        <translation>Gelände: die Höhe des tiefsten Punkts. --height ist dann die des höchsten.</translation>
    </message>
    <message>
        <source>Terrain: remove a height map&apos;s spikes and pits.</source>
        <translation>Gelände: Spitzen und Löcher einer Höhenkarte entfernen.</translation>
    </message>
    <message>
        <source>--lowest needs --height, for the highest point</source>
        <translation>--lowest braucht --height für den höchsten Punkt</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>Wetter</translation>
    </message>
    <message>
        <source>Sprite as &amp;GIF…</source>
        <translation>Sprite als &amp;GIF…</translation>
    </message>
    <message>
        <source>The same frames, as one animation.</source>
        <translation>Dieselben Bilder als eine Animation.</translation>
    </message>
    <message>
        <source>GIF animations (*.gif)</source>
        <translation>GIF-Animationen (*.gif)</translation>
    </message>
    <message>
        <source>Add a Mesh as a Collider</source>
        <translation>Ein Netz als Hindernis hinzufügen</translation>
    </message>
    <message>
        <source>B&amp;urst</source>
        <translation>A&amp;usbruch</translation>
    </message>
    <message>
        <source>&amp;Mesh from a File…</source>
        <translation>Netz aus einer &amp;Datei…</translation>
    </message>
    <message>
        <source>Bursts</source>
        <translation>Ausbrüche</translation>
    </message>
    <message>
        <source>Makes many at once, at its start tick.</source>
        <translation>Erzeugt zu seinem Start-Tick viele auf einmal.</translation>
    </message>
    <message>
        <source>Bursts again and again</source>
        <translation>Bricht immer wieder aus</translation>
    </message>
    <message>
        <source>Outward speed</source>
        <translation>Tempo nach außen</translation>
    </message>
    <message>
        <source>Away from the object&apos;s middle.</source>
        <translation>Weg von der Mitte des Objekts.</translation>
    </message>
    <message>
        <source>Speed spread</source>
        <translation>Tempostreuung</translation>
    </message>
    <message>
        <source>The share by which a particle may be faster or slower.</source>
        <translation>Der Anteil, um den ein Teilchen schneller oder langsamer sein kann.</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>Umlauf</translation>
    </message>
    <message>
        <source>It goes round the middle of the room, and leaves a trail.</source>
        <translation>Es umkreist die Raummitte und hinterlässt eine Spur.</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Ring</translation>
    </message>
    <message>
        <source>As many rows along each side</source>
        <translation>Gleich viele Reihen je Seite</translation>
    </message>
    <message>
        <source>Jitter</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>Scatter the rows</source>
        <translation>Reihen verstreuen</translation>
    </message>
    <message>
        <source>Plume</source>
        <translation>Säule</translation>
    </message>
    <message>
        <source>Lifts, and draws in toward the middle of the room.</source>
        <translation>Hebt an und zieht zur Raummitte.</translation>
    </message>
    <message>
        <source>Grains with more heap up more steeply.</source>
        <translation>Körner mit mehr davon häufen sich steiler.</translation>
    </message>
    <message>
        <source>Thin walls</source>
        <translation>Dünne Wände</translation>
    </message>
    <message>
        <source>They stop a particle&apos;s centre, from either side.</source>
        <translation>Sie halten die Mitte eines Teilchens auf, von beiden Seiten.</translation>
    </message>
    <message>
        <source>Average the contacts</source>
        <translation>Kontakte mitteln</translation>
    </message>
    <message>
        <source>A particle gets the mean of its pushes, whatever the masses.</source>
        <translation>Ein Teilchen erhält das Mittel seiner Stöße, unabhängig von den Massen.</translation>
    </message>
    <message>
        <source>Compartments</source>
        <translation>Kammern</translation>
    </message>
    <message>
        <source>Along each side. Contacts, and forces that have a range, stay within one.</source>
        <translation>Je Seite. Kontakte und Kräfte mit Reichweite bleiben innerhalb einer.</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>Leben</translation>
    </message>
    <message>
        <source>The share by which a life may be longer or shorter.</source>
        <translation>Der Anteil, um den ein Leben länger oder kürzer sein kann.</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>Übergang</translation>
    </message>
    <message>
        <source>The share of its life in which it turns into that, or shrinks away.</source>
        <translation>Der Anteil seines Lebens, in dem es dazu wird oder schrumpft.</translation>
    </message>
    <message>
        <source>From birth to the end of its life. A click adds a stop, and a right click removes one.</source>
        <translation>Von der Geburt bis zum Lebensende. Ein Klick fügt einen Stützpunkt hinzu, ein Rechtsklick entfernt ihn.</translation>
    </message>
    <message>
        <source>A double click chooses its colour.</source>
        <translation>Ein Doppelklick wählt seine Farbe.</translation>
    </message>
    <message>
        <source>Turbulence</source>
        <translation>Turbulenz</translation>
    </message>
    <message>
        <source>Eddies of the air stir it.</source>
        <translation>Luftwirbel rühren es auf.</translation>
    </message>
    <message>
        <source>Eddy size</source>
        <translation>Wirbelgröße</translation>
    </message>
    <message>
        <source>How often an eddy turns round.</source>
        <translation>Wie oft sich ein Wirbel umkehrt.</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Oberfläche</translation>
    </message>
    <message>
        <source>Colour follows height</source>
        <translation>Farbe folgt der Höhe</translation>
    </message>
    <message>
        <source>High colour</source>
        <translation>Farbe oben</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Von %1</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>Bis %1</translation>
    </message>
    <message>
        <source>Plumpness</source>
        <translation>Fülle</translation>
    </message>
    <message>
        <source>How much a particle adds to the surface.</source>
        <translation>Wie viel ein Teilchen zur Oberfläche beiträgt.</translation>
    </message>
    <message>
        <source>Particle averaging</source>
        <translation>Teilchenmittelung</translation>
    </message>
    <message>
        <source>Fills the gaps, by adding to the surface halfway between each two.</source>
        <translation>Füllt die Lücken, indem es mitten zwischen je zweien zur Oberfläche beiträgt.</translation>
    </message>
    <message>
        <source>Unlit</source>
        <translation>Unbeleuchtet</translation>
    </message>
    <message>
        <source>Size spread</source>
        <translation>Größenstreuung</translation>
    </message>
    <message>
        <source>The share by which a particle may be drawn larger or smaller.</source>
        <translation>Der Anteil, um den ein Teilchen größer oder kleiner gezeichnet werden kann.</translation>
    </message>
    <message>
        <source>Set Up the Sprite</source>
        <translation>Sprite einrichten</translation>
    </message>
    <message>
        <source>R&amp;ain</source>
        <translation>R&amp;egen</translation>
    </message>
    <message>
        <source>Hold over sand to blow it into dunes · the Scene panel has the direction</source>
        <translation>Über Sand halten, um Dünen zu wehen · die Richtung steht im Szenenfeld</translation>
    </message>
    <message>
        <source>Pictures beside it</source>
        <translation>Bilder daneben</translation>
    </message>
    <message>
        <source>Normal map</source>
        <translation>Normalenkarte</translation>
    </message>
    <message>
        <source>The ground&apos;s colours</source>
        <translation>Die Farben des Bodens</translation>
    </message>
    <message>
        <source>A mask for each material</source>
        <translation>Eine Maske je Material</translation>
    </message>
    <message>
        <source>Give the height of white</source>
        <translation>Höhe von Weiß angeben</translation>
    </message>
    <message>
        <source>Otherwise the highest point is white.</source>
        <translation>Sonst ist der höchste Punkt weiß.</translation>
    </message>
    <message>
        <source>Resample</source>
        <translation>Neu abtasten</translation>
    </message>
    <message>
        <source>Unity&apos;s terrains have a side of a power of two, plus one.</source>
        <translation>Unitys Gelände haben als Seite eine Zweierpotenz plus eins.</translation>
    </message>
    <message>
        <source>It spans %L1 × %L2 m. Black is 0 m, and white %L3 m.</source>
        <translation>Sie umfasst %L1 × %L2 m. Schwarz ist 0 m, Weiß %L3 m.</translation>
    </message>
    <message>
        <source>The top surface alone</source>
        <translation>Nur die Oberseite</translation>
    </message>
    <message>
        <source>Otherwise it is closed, with its overhangs and sides.</source>
        <translation>Sonst ist es geschlossen, mit Überhängen und Seiten.</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Dreiecke</translation>
    </message>
    <message>
        <source>Reduce it</source>
        <translation>Reduzieren</translation>
    </message>
    <message>
        <source>&amp;Height Map…</source>
        <translation>&amp;Höhenkarte…</translation>
    </message>
    <message>
        <source>Heights as &amp;R16…</source>
        <translation>Höhen als &amp;R16…</translation>
    </message>
    <message>
        <source>The same as bare numbers, which Unity calls RAW.</source>
        <translation>Dasselbe als bloße Zahlen, bei Unity RAW genannt.</translation>
    </message>
    <message>
        <source>Raw heights (*.r16)</source>
        <translation>Rohe Höhen (*.r16)</translation>
    </message>
    <message>
        <source>Heights as &amp;CSV…</source>
        <translation>Höhen als &amp;CSV…</translation>
    </message>
    <message>
        <source>In metres, a line for each row.</source>
        <translation>In Metern, eine Zeile pro Reihe.</translation>
    </message>
    <message>
        <source>Surface as &amp;OBJ…</source>
        <translation>Oberfläche als &amp;OBJ…</translation>
    </message>
    <message>
        <source>A mesh in metres, with colours and texture coordinates.</source>
        <translation>Ein Netz in Metern, mit Farben und Texturkoordinaten.</translation>
    </message>
    <message>
        <source>Surface as &amp;glTF…</source>
        <translation>Oberfläche als &amp;glTF…</translation>
    </message>
    <message>
        <source>The same, in one .glb or .gltf file.</source>
        <translation>Dasselbe in einer .glb- oder .gltf-Datei.</translation>
    </message>
    <message>
        <source>Level ground</source>
        <translation>Ebener Boden</translation>
    </message>
    <message>
        <source>Dunes</source>
        <translation>Dünen</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>Hügel</translation>
    </message>
    <message>
        <source>Canyon</source>
        <translation>Schlucht</translation>
    </message>
    <message>
        <source>Beach</source>
        <translation>Strand</translation>
    </message>
    <message>
        <source>Hillside</source>
        <translation>Hang</translation>
    </message>
    <message>
        <source>From its lowest to its highest ground.</source>
        <translation>Vom tiefsten bis zum höchsten Boden.</translation>
    </message>
    <message>
        <source>Width of a feature</source>
        <translation>Breite einer Form</translation>
    </message>
    <message>
        <source>Lowest point</source>
        <translation>Tiefster Punkt</translation>
    </message>
    <message>
        <source>Give its true range</source>
        <translation>Wahren Höhenbereich angeben</translation>
    </message>
    <message>
        <source>The heights of its lowest and its highest point.</source>
        <translation>Die Höhen des tiefsten und des höchsten Punkts.</translation>
    </message>
    <message>
        <source>Remove spikes</source>
        <translation>Spitzen entfernen</translation>
    </message>
    <message>
        <source>Samples that stand far above or below all around them.</source>
        <translation>Messwerte, die weit über oder unter allen ringsum liegen.</translation>
    </message>
    <message>
        <source>Spikes removed</source>
        <translation>Entfernte Spitzen</translation>
    </message>
    <message>
        <source>Its values</source>
        <translation>Ihre Werte</translation>
    </message>
    <message>
        <source>%L1 to %L2 of %L3</source>
        <translation>%L1 bis %L2 von %L3</translation>
    </message>
    <message>
        <source>Its ground</source>
        <translation>Ihr Boden</translation>
    </message>
    <message>
        <source>%L1 to %L2 m</source>
        <translation>%L1 bis %L2 m</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Ausgehen von</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>Regen</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Wind</translation>
    </message>
    <message>
        <source>the lowest point lies above the highest</source>
        <translation>der tiefste Punkt liegt über dem höchsten</translation>
    </message>
    <message>
        <source>Hold over a loose slope to cut channels into it · rock does not wash away</source>
        <translation>Über einen losen Hang halten, um Rinnen hineinzuschneiden · Fels wird nicht abgetragen</translation>
    </message>
    <message>
        <source>Where to stop. By default it runs until the goals are decided.</source>
        <translation>Wo gestoppt wird. Ohne Angabe läuft es, bis die Ziele entschieden sind.</translation>
    </message>
    <message>
        <source>Use only these, separated by commas: ids of materials, or the presets everything, crumble, burn and melt.</source>
        <translation>Nur diese verwenden, durch Kommas getrennt: Material-IDs oder die Voreinstellungen everything, crumble, burn und melt.</translation>
    </message>
    <message>
        <source>the palette names “%1”, but no level has that material</source>
        <translation>die Palette nennt „%1“, aber kein Level hat dieses Material</translation>
    </message>
    <message>
        <source>Frames on a transparent ground through the sprite&apos;s own camera and, if you like, a normal map.</source>
        <translation>Bilder auf transparentem Grund durch die eigene Kamera des Sprites und auf Wunsch eine Normalenkarte.</translation>
    </message>
    <message>
        <source>A 16-bit PNG with its scale and, if you like, a normal map and masks.</source>
        <translation>Ein 16-Bit-PNG mit seinem Maßstab und auf Wunsch einer Normalenkarte und Masken.</translation>
    </message>
    <message>
        <source>A type with colours over its life shows those instead.</source>
        <translation>Ein Typ mit Farben über sein Leben zeigt stattdessen diese.</translation>
    </message>
</context>
<context>
    <name>silt::BackdropControls</name>
    <message>
        <source>Parallax</source>
        <translation>Parallaxe</translation>
    </message>
    <message>
        <source>Glows</source>
        <translation>Leuchtet</translation>
    </message>
    <message>
        <source>It keeps its colours in any light.</source>
        <translation>Sie behält ihre Farben in jedem Licht.</translation>
    </message>
    <message>
        <source>Backdrop Be&amp;hind</source>
        <translation>Kulisse hin&amp;ten</translation>
    </message>
    <message>
        <source>Show this layer behind the world, and do not simulate it.</source>
        <translation>Diese Ebene hinter der Welt zeigen und nicht simulieren.</translation>
    </message>
    <message>
        <source>Backdrop in Fron&amp;t</source>
        <translation>Kulisse vor&amp;n</translation>
    </message>
    <message>
        <source>Show this layer in front of the world, and do not simulate it.</source>
        <translation>Diese Ebene vor der Welt zeigen und nicht simulieren.</translation>
    </message>
    <message>
        <source>Add Back&amp;drop</source>
        <translation>Kulisse hin&amp;zufügen</translation>
    </message>
    <message>
        <source>An empty layer behind the world, to paint scenery on.</source>
        <translation>Eine leere Ebene hinter der Welt, um eine Kulisse zu malen.</translation>
    </message>
    <message>
        <source>Put Layer in the World</source>
        <translation>Ebene in die Welt setzen</translation>
    </message>
    <message>
        <source>Add Backdrop</source>
        <translation>Kulisse hinzufügen</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>Kulisse</translation>
    </message>
    <message>
        <source>Edit Backdrop</source>
        <translation>Kulisse bearbeiten</translation>
    </message>
    <message>
        <source>Clings</source>
        <translation>Haftet</translation>
    </message>
    <message>
        <source>It shows only on solids and powders, and goes when they do.</source>
        <translation>Er erscheint nur auf Feststoffen und Pulvern und verschwindet mit ihnen.</translation>
    </message>
    <message>
        <source>How far it moves when the view pans: 0 not at all, and 1 with the world. It lies still while you paint, unless View ▸ Paint Backdrops as Seen is on.</source>
        <translation>Wie weit sie sich beim Verschieben der Ansicht bewegt: 0 gar nicht, 1 mit der Welt. Beim Malen liegt sie still, außer mit Ansicht ▸ Kulissen wie gesehen malen.</translation>
    </message>
</context>
<context>
    <name>silt::Canvas</name>
    <message>
        <source>Canvas</source>
        <translation>Zeichenfläche</translation>
    </message>
</context>
<context>
    <name>silt::Chart</name>
    <message>
        <source>Tick %1</source>
        <translation>Tick %1</translation>
    </message>
</context>
<context>
    <name>silt::ColourStrip</name>
    <message>
        <source>Colour %1</source>
        <translation>Farbe %1</translation>
    </message>
    <message>
        <source>Add a colour</source>
        <translation>Farbe hinzufügen</translation>
    </message>
    <message>
        <source>Remove the last colour</source>
        <translation>Letzte Farbe entfernen</translation>
    </message>
</context>
<context>
    <name>silt::Document</name>
    <message>
        <source>The object layer is locked.</source>
        <translation>Die Objektebene ist gesperrt.</translation>
    </message>
    <message>
        <source>The object layer is hidden.</source>
        <translation>Die Objektebene ist ausgeblendet.</translation>
    </message>
    <message>
        <source>The probes and goals of what was removed have gone with it.</source>
        <translation>Die zugehörigen Sonden und Ziele wurden mit entfernt.</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 verwenden</translation>
    </message>
</context>
<context>
    <name>silt::ExportFlows</name>
    <message>
        <source>Export %1</source>
        <translation>%1 exportieren</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Wird exportiert…</translation>
    </message>
    <message>
        <source>The scene could not be exported.</source>
        <translation>Die Szene konnte nicht exportiert werden.</translation>
    </message>
    <message>
        <source>Export a 2D scene once first.</source>
        <translation>Zuerst einmal eine 2D-Szene exportieren.</translation>
    </message>
    <message>
        <source>A scene repeats at most %1 exports.</source>
        <translation>Eine Szene wiederholt höchstens %1 Exporte.</translation>
    </message>
    <message>
        <source>Export at Each Save</source>
        <translation>Bei jedem Speichern exportieren</translation>
    </message>
    <message>
        <source>Each save now exports the design to %1</source>
        <translation>Jedes Speichern exportiert den Entwurf nun nach %1</translation>
    </message>
    <message>
        <source>This scene repeats no export.</source>
        <translation>Diese Szene wiederholt keinen Export.</translation>
    </message>
    <message>
        <source>Stop Exporting at Each Save</source>
        <translation>Nicht mehr beim Speichern exportieren</translation>
    </message>
    <message>
        <source>The scene was saved, but could not be exported.</source>
        <translation>Die Szene wurde gespeichert, konnte aber nicht exportiert werden.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>The design</source>
        <translation>Der Entwurf</translation>
    </message>
    <message>
        <source>The run at tick %1</source>
        <translation>Der Lauf bei Tick %1</translation>
    </message>
    <message>
        <source>The scene as it is before it plays.</source>
        <translation>Die Szene, wie sie vor dem Abspielen ist.</translation>
    </message>
    <message>
        <source>What the run has made of the scene.</source>
        <translation>Was der Lauf aus der Szene gemacht hat.</translation>
    </message>
    <message>
        <source>Export the Design: %1</source>
        <translation>Entwurf exportieren: %1</translation>
    </message>
    <message>
        <source>Export Tick %1: %2</source>
        <translation>Tick %1 exportieren: %2</translation>
    </message>
    <message>
        <source>Exported the design to %1</source>
        <translation>Entwurf nach %1 exportiert</translation>
    </message>
    <message>
        <source>Exported tick %1 to %2</source>
        <translation>Tick %1 nach %2 exportiert</translation>
    </message>
    <message>
        <source>Exported the design to %1.</source>
        <translation>Entwurf nach %1 exportiert.</translation>
    </message>
    <message>
        <source>This copy does not repeat the exports of the original.</source>
        <translation>Diese Kopie wiederholt die Exporte des Originals nicht.</translation>
    </message>
</context>
<context>
    <name>silt::FileFlows</name>
    <message>
        <source>Silt scenes (*.silt *.json)</source>
        <translation>Silt-Szenen (*.silt *.json)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Silt scenes (*.silt)</source>
        <translation>Silt-Szenen (*.silt)</translation>
    </message>
    <message>
        <source>JSON with its data beside it (*.json)</source>
        <translation>JSON mit Daten daneben (*.json)</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>The scene could not be saved.</source>
        <translation>Die Szene konnte nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>“%1” is open in another tab. Close that first, or choose another name.</source>
        <translation>„%1“ ist in einem anderen Tab geöffnet. Diesen zuerst schließen oder einen anderen Namen wählen.</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>Another program has changed “%1”. Save over that?</source>
        <translation>Ein anderes Programm hat „%1“ geändert. Überschreiben?</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Wird geöffnet…</translation>
    </message>
    <message>
        <source>The scene could not be opened.</source>
        <translation>Die Szene konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Import Layer</source>
        <translation>Ebene importieren</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>Scenes and files to import (%1)</source>
        <translation>Szenen und importierbare Dateien (%1)</translation>
    </message>
    <message>
        <source>Silt projects (*.siltproject)</source>
        <translation>Silt-Projekte (*.siltproject)</translation>
    </message>
    <message>
        <source>Go on with the other %1 files?</source>
        <translation>Mit den übrigen %1 Dateien fortfahren?</translation>
    </message>
    <message>
        <source>Name a New Folder for Your Copy</source>
        <translation>Neuen Ordner für Ihre Kopie benennen</translation>
    </message>
    <message>
        <source>Folders (*)</source>
        <translation>Ordner (*)</translation>
    </message>
    <message>
        <source>The project could not be copied.</source>
        <translation>Das Projekt konnte nicht kopiert werden.</translation>
    </message>
</context>
<context>
    <name>silt::FileWatch</name>
    <message>
        <source>The scene&apos;s file is gone. Save to put it back.</source>
        <translation>Die Datei der Szene ist verschwunden. Speichern legt sie neu an.</translation>
    </message>
    <message>
        <source>Another program has changed “%1”, and so have you.</source>
        <translation>„%1“ wurde sowohl von einem anderen Programm als auch hier geändert.</translation>
    </message>
    <message>
        <source>&amp;Reload, and Lose Mine</source>
        <translation>&amp;Neu laden, meine Änderungen verwerfen</translation>
    </message>
    <message>
        <source>&amp;Keep Mine</source>
        <translation>Meine &amp;behalten</translation>
    </message>
    <message>
        <source>Reloaded, as another program changed the file.</source>
        <translation>Neu geladen, da ein anderes Programm die Datei geändert hat.</translation>
    </message>
    <message>
        <source>Reloading…</source>
        <translation>Wird neu geladen…</translation>
    </message>
    <message>
        <source>The linked picture could not be reloaded.</source>
        <translation>Das verknüpfte Bild konnte nicht neu geladen werden.</translation>
    </message>
    <message>
        <source>Reload %1</source>
        <translation>%1 neu laden</translation>
    </message>
    <message>
        <source>The linked file could not be reloaded.</source>
        <translation>Die verknüpfte Datei konnte nicht neu geladen werden.</translation>
    </message>
</context>
<context>
    <name>silt::Gallery</name>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Simulations</source>
        <translation>Simulationen</translation>
    </message>
</context>
<context>
    <name>silt::GoalForm</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Without one, it goes by what it asks.</source>
        <translation>Ohne Namen heißt das Ziel nach seiner Bedingung.</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>Lower limit</source>
        <translation>Untergrenze</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>Upper limit</source>
        <translation>Obergrenze</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>By a tick</source>
        <translation>Spätestens bei Tick</translation>
    </message>
    <message>
        <source>At a tick</source>
        <translation>Genau bei Tick</translation>
    </message>
    <message>
        <source>At all times</source>
        <translation>Jederzeit</translation>
    </message>
    <message>
        <source>From tick</source>
        <translation>Von Tick</translation>
    </message>
    <message>
        <source>Only up to a tick</source>
        <translation>Nur bis zu einem Tick</translation>
    </message>
    <message>
        <source>Deadline</source>
        <translation>Frist</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Betrifft</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>Coming to rest</source>
        <translation>Zur Ruhe kommen</translation>
    </message>
    <message>
        <source>The amount in the whole world</source>
        <translation>Menge in der ganzen Welt</translation>
    </message>
</context>
<context>
    <name>silt::KindControls</name>
    <message>
        <source>This kind of scene has nothing to show here.</source>
        <translation>Für diese Art von Szene gibt es hier nichts anzuzeigen.</translation>
    </message>
</context>
<context>
    <name>silt::LayerList</name>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
</context>
<context>
    <name>silt::LayerModel</name>
    <message>
        <source>Visible</source>
        <translation>Sichtbar</translation>
    </message>
    <message>
        <source>Hidden, and not simulated</source>
        <translation>Ausgeblendet und nicht simuliert</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Unlocked</source>
        <translation>Entsperrt</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>Solo</translation>
    </message>
    <message>
        <source>For reference, and not simulated</source>
        <translation>Referenz, nicht simuliert</translation>
    </message>
    <message>
        <source>Follows a file</source>
        <translation>Mit einer Datei verknüpft</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Loose: its solids start as bodies</source>
        <translation>Lose: Festes darauf beginnt als Körper</translation>
    </message>
    <message>
        <source>A backdrop behind the world</source>
        <translation>Eine Kulisse hinter der Welt</translation>
    </message>
    <message>
        <source>A backdrop in front of the world</source>
        <translation>Eine Kulisse vor der Welt</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Einblenden</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Entsperren</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>Made by rules</source>
        <translation>Von Regeln erzeugt</translation>
    </message>
    <message>
        <source>A folded group</source>
        <translation>Eine eingeklappte Gruppe</translation>
    </message>
    <message>
        <source>A group</source>
        <translation>Eine Gruppe</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Made from the copies of prefabs</source>
        <translation>Aus den Kopien von Prefabs erzeugt</translation>
    </message>
</context>
<context>
    <name>silt::LayersPanel</name>
    <message>
        <source>Move Layer</source>
        <translation>Ebene verschieben</translation>
    </message>
    <message>
        <source>&amp;Add Layer</source>
        <translation>Ebene &amp;hinzufügen</translation>
    </message>
    <message>
        <source>D&amp;uplicate Layer</source>
        <translation>Ebene &amp;duplizieren</translation>
    </message>
    <message>
        <source>Ra&amp;ise Layer</source>
        <translation>Ebene &amp;anheben</translation>
    </message>
    <message>
        <source>Lo&amp;wer Layer</source>
        <translation>Ebene absen&amp;ken</translation>
    </message>
    <message>
        <source>&amp;Merge Down</source>
        <translation>Nach unten &amp;vereinen</translation>
    </message>
    <message>
        <source>&amp;Remove Layer</source>
        <translation>Ebene &amp;entfernen</translation>
    </message>
    <message>
        <source>S&amp;olo Layer</source>
        <translation>Ebene &amp;solo</translation>
    </message>
    <message>
        <source>Show and simulate only this one, or all of them again.</source>
        <translation>Nur diese anzeigen und simulieren oder wieder alle.</translation>
    </message>
    <message>
        <source>Use for Re&amp;ference, or Not</source>
        <translation>Als &amp;Referenz ein/aus</translation>
    </message>
    <message>
        <source>A reference layer is drawn faintly, and never simulated.</source>
        <translation>Eine Referenzebene wird blass gezeichnet und nie simuliert.</translation>
    </message>
    <message>
        <source>Unlin&amp;k from File</source>
        <translation>Verknüpfung &amp;lösen</translation>
    </message>
    <message>
        <source>Re&amp;name Layer</source>
        <translation>Ebene &amp;umbenennen</translation>
    </message>
    <message>
        <source>&amp;Show or Hide Layer</source>
        <translation>Ebene e&amp;in-/ausblenden</translation>
    </message>
    <message>
        <source>&amp;Lock or Unlock Layer</source>
        <translation>Ebene s&amp;perren/entsperren</translation>
    </message>
    <message>
        <source>Show or Hide O&amp;bjects</source>
        <translation>&amp;Objekte ein-/ausblenden</translation>
    </message>
    <message>
        <source>Lock or Unlock Ob&amp;jects</source>
        <translation>Ob&amp;jekte sperren/entsperren</translation>
    </message>
    <message>
        <source>Loos&amp;e</source>
        <translation>Lose E&amp;bene</translation>
    </message>
    <message>
        <source>Each piece of solid on this layer starts as a body, which falls and turns.</source>
        <translation>Jedes feste Stück auf dieser Ebene beginnt als Körper, der fällt und sich dreht.</translation>
    </message>
    <message>
        <source>Make Layer Fixed</source>
        <translation>Ebene fest machen</translation>
    </message>
    <message>
        <source>Make Layer Loose</source>
        <translation>Ebene lose machen</translation>
    </message>
    <message>
        <source>Both layers have to be visible and unlocked, and both or neither loose. Backdrops need the same settings.</source>
        <translation>Beide Ebenen müssen sichtbar und entsperrt sein, und beide lose oder keine. Kulissen brauchen dieselben Einstellungen.</translation>
    </message>
    <message>
        <source>&amp;Group</source>
        <translation>&amp;Gruppieren</translation>
    </message>
    <message>
        <source>Puts this layer or group into a new group. Drag others onto its row.</source>
        <translation>Legt diese Ebene oder Gruppe in eine neue Gruppe. Weitere lassen sich auf ihre Zeile ziehen.</translation>
    </message>
    <message>
        <source>Ungrou&amp;p</source>
        <translation>Gru&amp;ppe auflösen</translation>
    </message>
    <message>
        <source>Merge Group</source>
        <translation>Gruppe vereinen</translation>
    </message>
    <message>
        <source>Makes one layer of the group. Its layers have to be as for Merge Down.</source>
        <translation>Macht aus der Gruppe eine Ebene. Für ihre Ebenen gilt dasselbe wie bei „Nach unten vereinen“.</translation>
    </message>
    <message>
        <source>Fold or Unfold Group</source>
        <translation>Gruppe ein- oder ausklappen</translation>
    </message>
</context>
<context>
    <name>silt::LevelSurvey</name>
    <message>
        <source>No goals</source>
        <translation>Keine Ziele</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Durchgänge</translation>
    </message>
</context>
<context>
    <name>silt::LivePlot</name>
    <message>
        <source>Legend: %1</source>
        <translation>Legende: %1</translation>
    </message>
</context>
<context>
    <name>silt::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>A&amp;uswahl</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>S&amp;cene</source>
        <translation>&amp;Szene</translation>
    </message>
    <message>
        <source>&amp;Layer</source>
        <translation>&amp;Ebene</translation>
    </message>
    <message>
        <source>&amp;Material</source>
        <translation>&amp;Material</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Lauf</translation>
    </message>
    <message>
        <source>St&amp;udy</source>
        <translation>S&amp;tudie</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Main</source>
        <translation>Hauptleiste</translation>
    </message>
    <message>
        <source>Tool Options</source>
        <translation>Werkzeugoptionen</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>La&amp;yout zurücksetzen</translation>
    </message>
    <message>
        <source>Find a Co&amp;mmand…</source>
        <translation>&amp;Befehl suchen…</translation>
    </message>
    <message>
        <source>&amp;Keys…</source>
        <translation>&amp;Tastenkürzel…</translation>
    </message>
    <message>
        <source>Start Pa&amp;ge</source>
        <translation>St&amp;artseite</translation>
    </message>
    <message>
        <source>The run cannot go on.</source>
        <translation>Der Lauf kann nicht fortgesetzt werden.</translation>
    </message>
    <message>
        <source>&amp;Project</source>
        <translation>&amp;Projekt</translation>
    </message>
</context>
<context>
    <name>silt::ManualPage</name>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
</context>
<context>
    <name>silt::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>Übersicht</translation>
    </message>
</context>
<context>
    <name>silt::OpacityControl</name>
    <message>
        <source>A backdrop is always shown at this opacity. Any other layer is faded only while you edit the design.</source>
        <translation>Eine Kulisse hat immer diese Deckkraft. Jede andere Ebene verblasst nur, solange der Entwurf bearbeitet wird.</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>Set Opacity</source>
        <translation>Deckkraft ändern</translation>
    </message>
</context>
<context>
    <name>silt::PalettePanel</name>
    <message>
        <source>Search materials</source>
        <translation>Materialien suchen</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Keine Treffer.</translation>
    </message>
</context>
<context>
    <name>silt::PerformancePanel</name>
    <message>
        <source>Tick</source>
        <translation>Tick</translation>
    </message>
    <message>
        <source>Of the last 600, with the probes.</source>
        <translation>Über die letzten 600, mit den Sonden.</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>Of the last 600 that were drawn while playing.</source>
        <translation>Über die letzten 600, die beim Abspielen gezeichnet wurden.</translation>
    </message>
    <message>
        <source>Awake</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>The share of the world that the last tick had to step.</source>
        <translation>Der Anteil der Welt, den der letzte Tick berechnen musste.</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Welt</translation>
    </message>
    <message>
        <source>One state of it, uncompressed.</source>
        <translation>Ein Zustand der Welt, unkomprimiert.</translation>
    </message>
    <message>
        <source>Rewinding</source>
        <translation>Zurückspulen</translation>
    </message>
    <message>
        <source>Run ▸ Rewind Memory sets its limit.</source>
        <translation>Lauf ▸ Rückspulspeicher legt die Grenze fest.</translation>
    </message>
    <message>
        <source>Time in each pass</source>
        <translation>Zeit pro Durchgang</translation>
    </message>
    <message>
        <source>Mean (ms)</source>
        <translation>Mittel (ms)</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n keyframe(s)</source>
        <translation>
            <numerusform>%1 in %n Keyframe</numerusform>
            <numerusform>%1 in %n Keyframes</numerusform>
        </translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Sonstiges</translation>
    </message>
</context>
<context>
    <name>silt::PlotLegend</name>
    <message>
        <source>It hardly changes, so it is left out of the scale. Click to show it.</source>
        <translation>Sie ändert sich kaum und bleibt daher außerhalb der Skala. Klicken, um sie zu zeigen.</translation>
    </message>
    <message>
        <source>Click to switch it, or with Shift to show it alone.</source>
        <translation>Klicken schaltet sie um, mit Umschalt erscheint sie allein.</translation>
    </message>
</context>
<context>
    <name>silt::PlotsPanel</name>
    <message>
        <source>Time (ms)</source>
        <translation>Zeit (ms)</translation>
    </message>
    <message>
        <source>%1 ms budget</source>
        <translation>Budget %1 ms</translation>
    </message>
    <message>
        <source>&amp;Fit Plots</source>
        <translation>Diagramme e&amp;inpassen</translation>
    </message>
    <message>
        <source>&amp;Logarithmic Scale</source>
        <translation>&amp;Logarithmische Skala</translation>
    </message>
    <message>
        <source>&amp;Pin This Run</source>
        <translation>Diesen Lauf an&amp;heften</translation>
    </message>
    <message>
        <source>Keep its curves, dotted, under those of the next.</source>
        <translation>Seine Kurven gepunktet unter denen des nächsten behalten.</translation>
    </message>
    <message>
        <source>&amp;Unpin All</source>
        <translation>&amp;Alle Läufe lösen</translation>
    </message>
    <message>
        <source>&amp;Export Plot</source>
        <translation>Diagramm e&amp;xportieren</translation>
    </message>
    <message>
        <source>&amp;Amounts…</source>
        <translation>&amp;Mengen…</translation>
    </message>
    <message>
        <source>&amp;Probes…</source>
        <translation>&amp;Sonden…</translation>
    </message>
    <message>
        <source>&amp;Motion…</source>
        <translation>&amp;Bewegung…</translation>
    </message>
    <message>
        <source>&amp;Times…</source>
        <translation>&amp;Zeiten…</translation>
    </message>
    <message>
        <source>That plot is empty. Play the scene first.</source>
        <translation>Dieses Diagramm ist leer. Zuerst die Szene abspielen.</translation>
    </message>
    <message>
        <source>Export Plot</source>
        <translation>Diagramm exportieren</translation>
    </message>
    <message>
        <source>PNG pictures (*.png);;PDF documents (*.pdf);;Tables (*.csv)</source>
        <translation>PNG-Bilder (*.png);;PDF-Dokumente (*.pdf);;Tabellen (*.csv)</translation>
    </message>
    <message>
        <source>plot</source>
        <translation>diagramm</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exportiert nach %1</translation>
    </message>
    <message>
        <source>The plot could not be exported.</source>
        <translation>Das Diagramm konnte nicht exportiert werden.</translation>
    </message>
    <message>
        <source>Probes</source>
        <translation>Sonden</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Tick</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>Meshing</source>
        <translation>Mesh-Aufbau</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>At most %1 runs can be pinned.</source>
        <translation>Es lassen sich höchstens %1 Läufe anheften.</translation>
    </message>
    <message>
        <source>There is no run to pin. Play the scene first.</source>
        <translation>Es gibt keinen Lauf zum Anheften. Zuerst die Szene abspielen.</translation>
    </message>
    <message>
        <source>This run is now pin %1.</source>
        <translation>Dieser Lauf ist nun als Vergleich %1 angeheftet.</translation>
    </message>
    <message>
        <source>The wheel zooms the ticks, or with Ctrl the values. A drag pans, and a click goes to that tick.</source>
        <translation>Das Mausrad zoomt die Ticks, mit Strg die Werte. Ziehen verschiebt, ein Klick springt zu diesem Tick.</translation>
    </message>
    <message>
        <source>Play, to see how much there is
of each material.</source>
        <translation>Abspielen, um die Menge
jedes Materials zu sehen.</translation>
    </message>
    <message>
        <source>+ and − zoom, ↑ and ↓ scale, ← and → pan, 0 fits. Tab goes to the legend, where Space switches a curve and Enter shows it alone.</source>
        <translation>+ und − zoomen, ↑ und ↓ skalieren, ← und → verschieben, 0 passt ein. Tab führt zur Legende, wo die Leertaste eine Kurve umschaltet und Eingabe sie allein zeigt.</translation>
    </message>
    <message>
        <source>Go to the Ne&amp;xt Plot</source>
        <translation>Zum &amp;nächsten Diagramm</translation>
    </message>
    <message>
        <source>Zoom Plots &amp;In</source>
        <translation>Diagramme ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom Plots &amp;Out</source>
        <translation>Diagramme ver&amp;kleinern</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Bewegung</translation>
    </message>
</context>
<context>
    <name>silt::PrefabTabs</name>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>The prefab could not be saved.</source>
        <translation>Das Prefab konnte nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>Edit Prefab %1</source>
        <translation>Prefab %1 bearbeiten</translation>
    </message>
    <message>
        <source>The copies in “%1” are up to date. Save that scene to keep the prefab.</source>
        <translation>Die Kopien in „%1“ sind aktuell. Speichern Sie diese Szene, um das Prefab zu behalten.</translation>
    </message>
    <message>
        <source>Prefab %1</source>
        <translation>Prefab %1</translation>
    </message>
    <message>
        <source>Save the prefab to update its copies.</source>
        <translation>Speichern Sie das Prefab, um seine Kopien zu aktualisieren.</translation>
    </message>
</context>
<context>
    <name>silt::ProbeForm</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>Misst</translation>
    </message>
    <message>
        <source>Flow is what has crossed a line in the last second, and Passed what has in all.</source>
        <translation>Durchfluss ist, was in der letzten Sekunde eine Linie überquert hat, Gesamtfluss alles seit Beginn.</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>Moving along</source>
        <translation>Entlang</translation>
    </message>
    <message>
        <source>What goes toward lower numbers counts against it.</source>
        <translation>Was sich zu kleineren Werten hin bewegt, zählt negativ.</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Von %1</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>Bis %1</translation>
    </message>
    <message>
        <source>Anything</source>
        <translation>Alles</translation>
    </message>
</context>
<context>
    <name>silt::ProjectFlows</name>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>Neues Projekt</translation>
    </message>
    <message>
        <source>Silt projects (*.siltproject)</source>
        <translation>Silt-Projekte (*.siltproject)</translation>
    </message>
    <message>
        <source>The project could not be saved.</source>
        <translation>Das Projekt konnte nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>The project could not be opened. Its levels still open by themselves.</source>
        <translation>Das Projekt konnte nicht geöffnet werden. Seine Level lassen sich weiterhin einzeln öffnen.</translation>
    </message>
    <message>
        <source>Silt scenes (*.silt *.json)</source>
        <translation>Silt-Szenen (*.silt *.json)</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Wird geöffnet…</translation>
    </message>
    <message>
        <source>The scene could not be opened.</source>
        <translation>Die Szene konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Wird exportiert…</translation>
    </message>
    <message>
        <source>The project could not be exported.</source>
        <translation>Das Projekt konnte nicht exportiert werden.</translation>
    </message>
    <message>
        <source>Exported the project to %1</source>
        <translation>Projekt nach %1 exportiert</translation>
    </message>
    <message>
        <source>The project could not be changed.</source>
        <translation>Das Projekt konnte nicht geändert werden.</translation>
    </message>
    <message>
        <source>An export takes the levels as they are saved. Save the open ones first?</source>
        <translation>Ein Export nimmt die Level, wie sie gespeichert sind. Die offenen zuerst speichern?</translation>
    </message>
    <message>
        <source>The project has other materials, types or prefabs of the same names, which will replace these of the level: %1</source>
        <translation>Das Projekt hat andere Materialien, Typen oder Prefabs gleichen Namens, die diese des Levels ersetzen: %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>Add Levels</source>
        <translation>Level hinzufügen</translation>
    </message>
</context>
<context>
    <name>silt::ProjectPanel</name>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>A project is the levels of one game, which share their materials and stamps. Start one in the Project menu, and add scenes to it.</source>
        <translation>Ein Projekt umfasst die Level eines Spiels, die Materialien und Stempel teilen. Legen Sie im Menü „Projekt“ eines an, und fügen Sie Szenen hinzu.</translation>
    </message>
    <message>
        <source>&amp;New Project…</source>
        <translation>&amp;Neues Projekt…</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>&amp;Add This Scene</source>
        <translation>Diese Szene &amp;hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Remove from the Project</source>
        <translation>Aus dem Projekt ent&amp;fernen</translation>
    </message>
    <message>
        <source>Its files stay.</source>
        <translation>Seine Dateien bleiben.</translation>
    </message>
    <message>
        <source>Move Level &amp;Up</source>
        <translation>Level nach &amp;oben</translation>
    </message>
    <message>
        <source>Move Level &amp;Down</source>
        <translation>Level nach &amp;unten</translation>
    </message>
    <message>
        <source>Undo the Project&apos;s Last &amp;Change</source>
        <translation>Letzte Projektänderung &amp;rückgängig</translation>
    </message>
    <message>
        <source>&amp;Export All</source>
        <translation>&amp;Alles exportieren</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Prüfen…</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>%1 was exported, but failed its last check. %2</source>
        <translation>%1 wurde exportiert, hat aber die letzte Prüfung nicht bestanden. %2</translation>
    </message>
    <message>
        <source>Ne&amp;w Level…</source>
        <translation>Ne&amp;ues Level…</translation>
    </message>
    <message>
        <source>Add &amp;Levels…</source>
        <translation>&amp;Level hinzufügen…</translation>
    </message>
</context>
<context>
    <name>silt::QuickMaterials</name>
    <message>
        <source>Fa&amp;vourite and Recent</source>
        <translation>Fa&amp;voriten und letzte</translation>
    </message>
    <message>
        <source>&amp;Favourite</source>
        <translation>&amp;Favorit</translation>
    </message>
    <message>
        <source>Keeps the chosen material in this row, with a number key.</source>
        <translation>Behält das gewählte Material in dieser Reihe, mit einer Zifferntaste.</translation>
    </message>
    <message>
        <source>&amp;Previous Material</source>
        <translation>&amp;Voriges Material</translation>
    </message>
    <message>
        <source>Switches between the last two materials.</source>
        <translation>Wechselt zwischen den letzten beiden Materialien.</translation>
    </message>
    <message>
        <source>No favourites yet</source>
        <translation>Noch keine Favoriten</translation>
    </message>
    <message>
        <source>No recent materials yet</source>
        <translation>Noch keine letzten Materialien</translation>
    </message>
    <message>
        <source>Remove from &amp;Favourites</source>
        <translation>Aus den &amp;Favoriten entfernen</translation>
    </message>
    <message>
        <source>Add to &amp;Favourites</source>
        <translation>Zu den &amp;Favoriten hinzufügen</translation>
    </message>
    <message>
        <source>There is room for %1 favourites. Right-click one to remove it.</source>
        <translation>Es ist Platz für %1 Favoriten. Ein Rechtsklick entfernt einen.</translation>
    </message>
    <message>
        <source>Favourite %1</source>
        <translation>Favorit %1</translation>
    </message>
    <message>
        <source>Recent %1</source>
        <translation>Zuletzt %1</translation>
    </message>
</context>
<context>
    <name>silt::Recovery</name>
    <message>
        <source>Silt did not end normally. Recover the unsaved work on these scenes?</source>
        <translation>Silt wurde nicht normal beendet. Die ungespeicherte Arbeit an diesen Szenen wiederherstellen?</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>Ask &amp;Next Time</source>
        <translation>&amp;Nächstes Mal fragen</translation>
    </message>
    <message>
        <source>Autosave failed: %1</source>
        <translation>Automatisches Speichern fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>Recovering…</source>
        <translation>Wird wiederhergestellt…</translation>
    </message>
    <message>
        <source>The scene could not be recovered.</source>
        <translation>Die Szene konnte nicht wiederhergestellt werden.</translation>
    </message>
    <message>
        <source>%1 (recovered)</source>
        <translation>%1 (wiederhergestellt)</translation>
    </message>
</context>
<context>
    <name>silt::RunControl</name>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>This run starts at tick %1: its scene, or Silt, has changed since it was saved. Stop and play to start from the design.</source>
        <translation>Dieser Lauf beginnt bei Tick %1: Seine Szene oder Silt hat sich seit dem Speichern geändert. Beenden Sie ihn und spielen Sie neu ab, um beim Entwurf zu beginnen.</translation>
    </message>
</context>
<context>
    <name>silt::Runner</name>
    <message>
        <source>There is not enough memory to run this scene.</source>
        <translation>Für einen Lauf dieser Szene reicht der Arbeitsspeicher nicht.</translation>
    </message>
</context>
<context>
    <name>silt::SceneTabs</name>
    <message>
        <source>Scenes</source>
        <translation>Szenen</translation>
    </message>
    <message>
        <source>&amp;Next Scene</source>
        <translation>&amp;Nächste Szene</translation>
    </message>
    <message>
        <source>Pre&amp;vious Scene</source>
        <translation>&amp;Vorige Szene</translation>
    </message>
</context>
<context>
    <name>silt::Scrubber</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>An edit at tick %1</source>
        <translation>Eine Änderung bei Tick %1</translation>
    </message>
    <message>
        <source>Edits from tick %1 to %2</source>
        <translation>Änderungen von Tick %1 bis %2</translation>
    </message>
    <message>
        <source>Drag to go to any tick that has been played. With Shift, drag out a loop.</source>
        <translation>Ziehen führt zu jedem bereits abgespielten Tick. Mit Umschalt eine Schleife aufziehen.</translation>
    </message>
    <message>
        <source>Once the scene has played, drag here to rewind it.</source>
        <translation>Nach dem Abspielen hier ziehen, um die Szene zurückzuspulen.</translation>
    </message>
</context>
<context>
    <name>silt::Sharing</name>
    <message>
        <source>Take the Project&apos;s Changes</source>
        <translation>Änderungen des Projekts übernehmen</translation>
    </message>
    <message>
        <source>Every level of the project now has these changes.</source>
        <translation>Jedes Level des Projekts hat nun diese Änderungen.</translation>
    </message>
    <message>
        <source>The level was saved, but its project could not be given its changes.</source>
        <translation>Das Level wurde gespeichert, doch seine Änderungen ließen sich nicht ins Projekt übernehmen.</translation>
    </message>
    <message>
        <source>The project has another version of the prefab “%1”. Replace that in every level?</source>
        <translation>Das Projekt hat eine andere Fassung des Prefabs „%1“. Diese in jedem Level ersetzen?</translation>
    </message>
</context>
<context>
    <name>silt::StartPage</name>
    <message>
        <source>Go to the editor (Esc)</source>
        <translation>Zum Editor (Esc)</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Letzte Dateien</translation>
    </message>
    <message>
        <source>The scenes that you save or open will be listed here.</source>
        <translation>Gespeicherte und geöffnete Szenen erscheinen hier.</translation>
    </message>
</context>
<context>
    <name>silt::StatusBar</name>
    <message>
        <source>Replaying %1 of %2</source>
        <translation>Nachberechnung: %1 von %2</translation>
    </message>
    <message>
        <source>Drawing without OpenGL: %1</source>
        <translation>Darstellung ohne OpenGL: %1</translation>
    </message>
    <message>
        <source>Design: “%1” takes no paint</source>
        <translation>Entwurf: „%1“ ist nicht bemalbar</translation>
    </message>
    <message>
        <source>Design: painting “%1”</source>
        <translation>Entwurf: Malen auf „%1“</translation>
    </message>
    <message>
        <source>Playing: painting the run</source>
        <translation>Läuft: Malen im Lauf</translation>
    </message>
    <message>
        <source>Paused: painting the run</source>
        <translation>Pausiert: Malen im Lauf</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Tick %1</source>
        <translation>Tick %1</translation>
    </message>
</context>
<context>
    <name>silt::StoppedRunBar</name>
    <message>
        <source>&amp;Keep Strokes</source>
        <translation>St&amp;riche behalten</translation>
    </message>
    <message>
        <source>Put them in a new layer, where you drew them.</source>
        <translation>In eine neue Ebene legen, dorthin, wo sie gezeichnet wurden.</translation>
    </message>
    <message>
        <source>B&amp;ake</source>
        <translation>&amp;Festschreiben</translation>
    </message>
    <message>
        <source>Put the whole world in a new layer, as it was when it stopped.</source>
        <translation>Die ganze Welt in eine neue Ebene legen, wie sie beim Stopp war.</translation>
    </message>
    <message>
        <source>Leave them out. Undo brings the run back.</source>
        <translation>Weglassen. „Rückgängig“ holt den Lauf zurück.</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>What you painted during the run is not in the design.</source>
        <translation>Was während des Laufs gemalt wurde, ist nicht im Entwurf.</translation>
    </message>
    <message>
        <source>The objects stay where you left them, but their marks are not in the design.</source>
        <translation>Die Objekte bleiben, wo sie zuletzt waren, doch ihre Spuren sind nicht im Entwurf.</translation>
    </message>
</context>
<context>
    <name>silt::StudyList</name>
    <message>
        <source>Probes and goals</source>
        <translation>Sonden und Ziele</translation>
    </message>
    <message>
        <source>met at %1</source>
        <translation>erfüllt bei %1</translation>
    </message>
    <message>
        <source>failed at %1</source>
        <translation>verfehlt bei %1</translation>
    </message>
</context>
<context>
    <name>silt::StudyPanel</name>
    <message>
        <source>Change Probe</source>
        <translation>Sonde ändern</translation>
    </message>
    <message>
        <source>Change Goal</source>
        <translation>Ziel ändern</translation>
    </message>
    <message>
        <source>Add &amp;Probe</source>
        <translation>&amp;Sonde hinzufügen</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>Sonde</translation>
    </message>
    <message>
        <source>How much there is in a region.</source>
        <translation>Wie viel sich in einem Bereich befindet.</translation>
    </message>
    <message>
        <source>The mean of a region.</source>
        <translation>Der Mittelwert eines Bereichs.</translation>
    </message>
    <message>
        <source>How high a surface stands in a region.</source>
        <translation>Wie hoch eine Oberfläche in einem Bereich steht.</translation>
    </message>
    <message>
        <source>What crosses a line in a second.</source>
        <translation>Was eine Linie pro Sekunde überquert.</translation>
    </message>
    <message>
        <source>What has crossed a line in all.</source>
        <translation>Was eine Linie insgesamt überquert hat.</translation>
    </message>
    <message>
        <source>Add &amp;Goal</source>
        <translation>&amp;Ziel hinzufügen</translation>
    </message>
    <message>
        <source>About the chosen probe, if there is one.</source>
        <translation>Für die gewählte Sonde, falls es eine gibt.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Place Probe &amp;Again</source>
        <translation>Sonde &amp;neu platzieren</translation>
    </message>
    <message>
        <source>Go to Where It Was &amp;Decided</source>
        <translation>Zur Stelle der En&amp;tscheidung</translation>
    </message>
    <message>
        <source>Go to First &amp;Failure</source>
        <translation>Zum ersten &amp;Fehlschlag</translation>
    </message>
    <message>
        <source>&amp;Remove Probe or Goal</source>
        <translation>Sonde oder Ziel &amp;entfernen</translation>
    </message>
    <message>
        <source>&amp;Show Probes</source>
        <translation>S&amp;onden anzeigen</translation>
    </message>
    <message>
        <source>This run: %1.</source>
        <translation>Dieser Lauf: %1.</translation>
    </message>
    <message>
        <source>Measuring the past: tick %1 of %2</source>
        <translation>Nachträgliche Messung: Tick %1 von %2</translation>
    </message>
    <message>
        <source>A probe measures a region or a line, and is a curve in the plots. A goal says what a run should bring about.</source>
        <translation>Eine Sonde misst einen Bereich oder eine Linie und erscheint als Kurve in den Diagrammen. Ein Ziel legt fest, was ein Lauf erreichen soll.</translation>
    </message>
    <message>
        <source>A scene has at most %1 probes.</source>
        <translation>Eine Szene hat höchstens %1 Sonden.</translation>
    </message>
    <message>
        <source>Move Probe</source>
        <translation>Sonde verschieben</translation>
    </message>
    <message>
        <source>Add Probe</source>
        <translation>Sonde hinzufügen</translation>
    </message>
    <message>
        <source>The probe is in place.</source>
        <translation>Die Sonde ist platziert.</translation>
    </message>
    <message>
        <source>Drag along the line on the canvas. Esc calls it off.</source>
        <translation>Die Linie auf der Zeichenfläche ziehen. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Drag out the region on the canvas. Esc calls it off.</source>
        <translation>Den Bereich auf der Zeichenfläche aufziehen. Esc bricht ab.</translation>
    </message>
    <message>
        <source>A scene has at most %1 goals.</source>
        <translation>Eine Szene hat höchstens %1 Ziele.</translation>
    </message>
    <message>
        <source>Add Goal</source>
        <translation>Ziel hinzufügen</translation>
    </message>
    <message>
        <source>Remove Goal</source>
        <translation>Ziel entfernen</translation>
    </message>
    <message>
        <source>Remove Probe and Its Goals</source>
        <translation>Sonde samt Zielen entfernen</translation>
    </message>
    <message>
        <source>Remove Probe</source>
        <translation>Sonde entfernen</translation>
    </message>
    <message>
        <source>The goals about that probe have gone with it.</source>
        <translation>Die Ziele dieser Sonde wurden mit entfernt.</translation>
    </message>
    <message>
        <source>That goal has not been decided yet.</source>
        <translation>Dieses Ziel ist noch nicht entschieden.</translation>
    </message>
    <message>
        <source>What the ground puts on the objects in a region.</source>
        <translation>Was der Boden auf die Objekte in einem Bereich ausübt.</translation>
    </message>
</context>
<context>
    <name>silt::TimelineBar</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Tick</translation>
    </message>
    <message>
        <source>Type a tick to go to, earlier or later.</source>
        <translation>Einen früheren oder späteren Tick eingeben, um dorthin zu springen.</translation>
    </message>
    <message>
        <source>Playing on to tick %1. Go to End stops where it has got to.</source>
        <translation>Es wird bis Tick %1 weitergerechnet. „Zum Ende“ hält an der erreichten Stelle an.</translation>
    </message>
    <message>
        <source>&amp;Record…</source>
        <translation>Auf&amp;nehmen…</translation>
    </message>
    <message>
        <source>As a GIF, a video or numbered pictures.</source>
        <translation>Als GIF, Video oder nummerierte Bilder.</translation>
    </message>
    <message>
        <source>Rewind &amp;Memory…</source>
        <translation>&amp;Rückspulspeicher…</translation>
    </message>
    <message>
        <source>Go to St&amp;art</source>
        <translation>Zu&amp;m Anfang</translation>
    </message>
    <message>
        <source>Step Bac&amp;k</source>
        <translation>Schritt &amp;zurück</translation>
    </message>
    <message>
        <source>Go back by one tick.</source>
        <translation>Einen Tick zurückgehen.</translation>
    </message>
    <message>
        <source>Go to &amp;End</source>
        <translation>Zum &amp;Ende</translation>
    </message>
    <message>
        <source>The latest tick that has been played.</source>
        <translation>Der letzte bisher abgespielte Tick.</translation>
    </message>
    <message>
        <source>L&amp;oop</source>
        <translation>Schle&amp;ife</translation>
    </message>
    <message>
        <source>Play a range over and over. Drag its ends on the timeline.</source>
        <translation>Einen Bereich immer wieder abspielen. Seine Enden lassen sich auf der Zeitleiste ziehen.</translation>
    </message>
    <message>
        <source>Loop from &amp;Here</source>
        <translation>Schleife &amp;ab hier</translation>
    </message>
    <message>
        <source>Loop &amp;up to Here</source>
        <translation>Schleife &amp;bis hier</translation>
    </message>
    <message>
        <source>Goals met: %1 of %2</source>
        <translation>Erfüllte Ziele: %1 von %2</translation>
    </message>
    <message numerus="yes">
        <source>%n goal(s) failed</source>
        <translation>
            <numerusform>%n Ziel verfehlt</numerusform>
            <numerusform>%n Ziele verfehlt</numerusform>
        </translation>
    </message>
    <message>
        <source>All goals met</source>
        <translation>Alle Ziele erfüllt</translation>
    </message>
    <message>
        <source>All goals met so far</source>
        <translation>Bisher alle Ziele erfüllt</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>Go to the first failure.</source>
        <translation>Zum ersten Fehlschlag springen.</translation>
    </message>
    <message>
        <source>Show the goals.</source>
        <translation>Die Ziele anzeigen.</translation>
    </message>
</context>
<context>
    <name>silt::TransportBar</name>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>Abspielen oder Pause</translation>
    </message>
    <message>
        <source>S&amp;tep</source>
        <translation>Schri&amp;tt</translation>
    </message>
    <message>
        <source>Advance by one tick.</source>
        <translation>Einen Tick weitergehen.</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Stopp</translation>
    </message>
    <message>
        <source>Return to the design.</source>
        <translation>Zum Entwurf zurückkehren.</translation>
    </message>
    <message>
        <source>&amp;Bake</source>
        <translation>&amp;Festschreiben</translation>
    </message>
    <message>
        <source>Put the world as it is now in a new layer, and stop.</source>
        <translation>Die Welt im jetzigen Zustand in eine neue Ebene legen und stoppen.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Speed: 1× is %1 ticks a second</source>
        <translation>Tempo: 1× sind %1 Ticks pro Sekunde</translation>
    </message>
    <message>
        <source>¼×</source>
        <translation>¼×</translation>
    </message>
    <message>
        <source>½×</source>
        <translation>½×</translation>
    </message>
    <message>
        <source>1×</source>
        <translation>1×</translation>
    </message>
    <message>
        <source>2×</source>
        <translation>2×</translation>
    </message>
    <message>
        <source>4×</source>
        <translation>4×</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation>Unbegrenzt</translation>
    </message>
    <message>
        <source>S&amp;lower</source>
        <translation>&amp;Langsamer</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>S&amp;chneller</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>Abs&amp;pielen</translation>
    </message>
</context>
<context>
    <name>silt::Workspace</name>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Untitled %1</source>
        <translation>Unbenannt %1</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Ebene %1</translation>
    </message>
</context>
<context>
    <name>silt::cells::CanvasPilot</name>
    <message>
        <source>You steer the player: %1 move, %2 jumps, %3 uses a lever, %4 the tool, and %5 takes the next.</source>
        <translation>Sie steuern die Spielfigur: %1 bewegen, %2 springt, %3 bedient einen Hebel, %4 das Werkzeug, und %5 nimmt das nächste.</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Steuern</translation>
    </message>
</context>
<context>
    <name>silt::cells::CellEditor</name>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>Stamps</source>
        <translation>Stempel</translation>
    </message>
    <message>
        <source>&amp;New 2D Scene…</source>
        <translation>&amp;Neue 2D-Szene…</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Ebene %1</translation>
    </message>
    <message>
        <source>&amp;Import Picture or Level…</source>
        <translation>Bild oder &amp;Level importieren…</translation>
    </message>
    <message>
        <source>Pictures and levels (%1)</source>
        <translation>Bilder und Levels (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Object Types…</source>
        <translation>Objekttypen…</translation>
    </message>
    <message>
        <source>Define types of your own, with fields for your game to read.</source>
        <translation>Eigene Typen festlegen, mit Feldern, die das Spiel liest.</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Prefabs</source>
        <translation>Prefabs</translation>
    </message>
</context>
<context>
    <name>silt::cells::CopyBox</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>A copy of the prefab “%1”.</source>
        <translation>Eine Kopie des Prefabs „%1“.</translation>
    </message>
    <message>
        <source>Part of a copy of the prefab “%1”.</source>
        <translation>Teil einer Kopie des Prefabs „%1“.</translation>
    </message>
    <message>
        <source>Removed here: %1</source>
        <translation>Hier entfernt: %1</translation>
    </message>
    <message>
        <source>Overrides: %1</source>
        <translation>Überschreibt: %1</translation>
    </message>
    <message>
        <source>Take the prefab&apos;s value</source>
        <translation>Wert des Prefabs übernehmen</translation>
    </message>
</context>
<context>
    <name>silt::cells::GameMenu</name>
    <message>
        <source>Back to the Editor (Esc)</source>
        <translation>Zurück zum Editor (Esc)</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>%1 / click</source>
        <translation>%1 / Klick</translation>
    </message>
    <message>
        <source>Choose a brush</source>
        <translation>Pinsel wählen</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>Pinselgröße</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>Change the Keys…</source>
        <translation>Tasten ändern…</translation>
    </message>
    <message>
        <source>Level complete</source>
        <translation>Level geschafft</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>Tode</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Watch Again</source>
        <translation>Noch einmal ansehen</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Noch einmal spielen</translation>
    </message>
    <message>
        <source>Replace the Solution</source>
        <translation>Lösung ersetzen</translation>
    </message>
    <message>
        <source>Keep as the Solution</source>
        <translation>Als Lösung behalten</translation>
    </message>
    <message>
        <source>Kept as the solution</source>
        <translation>Als Lösung übernommen</translation>
    </message>
    <message>
        <source>You died</source>
        <translation>Gestorben</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Diesmal nicht</translation>
    </message>
    <message>
        <source>Rewind (%1)</source>
        <translation>Zurückspulen (%1)</translation>
    </message>
    <message>
        <source>Restart (%1)</source>
        <translation>Neu starten (%1)</translation>
    </message>
    <message>
        <source>Not met: %1</source>
        <translation>Nicht erfüllt: %1</translation>
    </message>
</context>
<context>
    <name>silt::cells::Hud</name>
    <message>
        <source>%1: pull</source>
        <translation>%1: ziehen</translation>
    </message>
    <message>
        <source>Click to pull</source>
        <translation>Zum Ziehen klicken</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>Erhitzen</translation>
    </message>
    <message>
        <source>Cool</source>
        <translation>Kühlen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Graben</translation>
    </message>
    <message>
        <source>Throw: %1</source>
        <translation>Werfen: %1</translation>
    </message>
    <message>
        <source>Spray: %1</source>
        <translation>Sprühen: %1</translation>
    </message>
    <message>
        <source>Rewinding</source>
        <translation>Zurückspulen</translation>
    </message>
    <message>
        <source>Move to go on</source>
        <translation>Zum Weiterspielen bewegen</translation>
    </message>
    <message>
        <source>Watching the solution · %1: faster · Esc: leave</source>
        <translation>Die Lösung läuft · %1: schneller · Esc: verlassen</translation>
    </message>
    <message>
        <source>Faster · %1: normal speed</source>
        <translation>Schneller · %1: normales Tempo</translation>
    </message>
    <message>
        <source>Hold %1 to rewind</source>
        <translation>Zum Zurückspulen %1 halten</translation>
    </message>
    <message>
        <source>%1: pause and see the keys · Esc: leave</source>
        <translation>%1: Pause und Tasten · Esc: verlassen</translation>
    </message>
    <message>
        <source>Collected: %1 of %2</source>
        <translation>Gesammelt: %1 von %2</translation>
    </message>
    <message>
        <source>%1, at most %2</source>
        <translation>%1, höchstens %2</translation>
    </message>
    <message>
        <source>hold for %1</source>
        <translation>noch %1 halten</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>noch %1</translation>
    </message>
</context>
<context>
    <name>silt::cells::HudPainter</name>
    <message>
        <source>Health</source>
        <translation>Gesundheit</translation>
    </message>
    <message>
        <source>Breath</source>
        <translation>Atem</translation>
    </message>
</context>
<context>
    <name>silt::cells::ImportDialog</name>
    <message>
        <source>&amp;Dither</source>
        <translation>&amp;Dithering</translation>
    </message>
    <message>
        <source>Keep the picture&apos;s own &amp;colours</source>
        <translation>&amp;Originalfarben des Bilds behalten</translation>
    </message>
    <message>
        <source>Leave &amp;room for it to collapse</source>
        <translation>&amp;Platz zum Einstürzen lassen</translation>
    </message>
    <message>
        <source>Stay &amp;linked to the file</source>
        <translation>Mit der Datei &amp;verknüpft lassen</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Choose at least one material.</source>
        <translation>Mindestens ein Material wählen.</translation>
    </message>
    <message>
        <source>A new scene</source>
        <translation>Neue Szene</translation>
    </message>
    <message>
        <source>A layer of this scene</source>
        <translation>Ebene dieser Szene</translation>
    </message>
    <message>
        <source>Mix materials to come nearer to the picture&apos;s colours.</source>
        <translation>Materialien mischen, um den Farben des Bilds näher zu kommen.</translation>
    </message>
    <message>
        <source>Each cell behaves as its material, but keeps the colour of its pixel.</source>
        <translation>Jede Zelle verhält sich wie ihr Material, behält aber die Farbe ihres Pixels.</translation>
    </message>
    <message>
        <source>Make the new scene larger than the picture.</source>
        <translation>Die neue Szene größer machen als das Bild.</translation>
    </message>
    <message>
        <source>None: take the nearest colour</source>
        <translation>Keiner: ähnlichste Farbe nehmen</translation>
    </message>
    <message>
        <source>A JSON file, or a game&apos;s materials.xml, that says which exact colour stands for which material.</source>
        <translation>Eine JSON-Datei oder die materials.xml eines Spiels, die angibt, welche exakte Farbe für welches Material steht.</translation>
    </message>
    <message>
        <source>Choose a colour key</source>
        <translation>Farbschlüssel wählen</translation>
    </message>
    <message>
        <source>Choose a Colour Key</source>
        <translation>Farbschlüssel wählen</translation>
    </message>
    <message>
        <source>Colour keys (*.json *.xml)</source>
        <translation>Farbschlüssel (*.json *.xml)</translation>
    </message>
    <message>
        <source>Import &amp;as:</source>
        <translation>&amp;Importieren als:</translation>
    </message>
    <message>
        <source>&amp;Size:</source>
        <translation>&amp;Größe:</translation>
    </message>
    <message>
        <source>&amp;Materials:</source>
        <translation>&amp;Materialien:</translation>
    </message>
    <message>
        <source>Colour &amp;key:</source>
        <translation>&amp;Farbschlüssel:</translation>
    </message>
    <message>
        <source>As a &amp;backdrop, which is only seen</source>
        <translation>Als &amp;Kulisse, die nur zu sehen ist</translation>
    </message>
    <message>
        <source>The layers reload whenever another program saves the file.</source>
        <translation>Die Ebenen werden neu geladen, sobald ein anderes Programm die Datei speichert.</translation>
    </message>
</context>
<context>
    <name>silt::cells::ImportPreview</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
</context>
<context>
    <name>silt::cells::InspectorPanel</name>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Remove &amp;Object</source>
        <translation>Objekt &amp;entfernen</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keines</translation>
    </message>
    <message>
        <source>Objects are edited here. Place one with its tool, or choose one above. Point at a body for its mass and speed.</source>
        <translation>Hier werden Objekte bearbeitet. Eines mit seinem Werkzeug setzen oder oben wählen. Auf einen Körper zeigen, um Masse und Tempo zu sehen.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Duplicate Object</source>
        <translation>Objekt duplizieren</translation>
    </message>
    <message>
        <source>%1 objects of different types are selected.</source>
        <translation>%1 Objekte verschiedener Typen sind ausgewählt.</translation>
    </message>
    <message>
        <source>%1 objects are selected. The values are those of “%2”, and a change goes to all.</source>
        <translation>%1 Objekte sind ausgewählt. Die Werte sind die von „%2“, und eine Änderung gilt für alle.</translation>
    </message>
    <message>
        <source>Copy the selected objects, with their links.</source>
        <translation>Die ausgewählten Objekte samt Verbindungen kopieren.</translation>
    </message>
    <message>
        <source>Delete the selected objects. So does the Delete key.</source>
        <translation>Die ausgewählten Objekte löschen. Das tut auch die Entf-Taste.</translation>
    </message>
    <message>
        <source>Set Properties</source>
        <translation>Eigenschaften setzen</translation>
    </message>
</context>
<context>
    <name>silt::cells::MaterialChooser</name>
    <message>
        <source>Your own choice</source>
        <translation>Eigene Auswahl</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>Crumble: powders</source>
        <translation>Zerbröseln: Pulver</translation>
    </message>
    <message>
        <source>Burn: fuel and fire</source>
        <translation>Verbrennen: Brennstoff und Feuer</translation>
    </message>
    <message>
        <source>Melt: liquids</source>
        <translation>Schmelzen: Flüssigkeiten</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>Materialien</translation>
    </message>
</context>
<context>
    <name>silt::cells::MaterialPanel</name>
    <message>
        <source>&amp;Edit Material</source>
        <translation>Material &amp;bearbeiten</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Neu…</translation>
    </message>
    <message>
        <source>&amp;Duplicate…</source>
        <translation>&amp;Duplizieren…</translation>
    </message>
    <message>
        <source>An independent copy, with copies of its reactions.</source>
        <translation>Eine unabhängige Kopie, mit Kopien der Reaktionen.</translation>
    </message>
    <message>
        <source>In&amp;herit…</source>
        <translation>&amp;Ableiten…</translation>
    </message>
    <message>
        <source>A material that follows this one in all that you do not change.</source>
        <translation>Ein Material, das von diesem alles erbt, was nicht geändert wird.</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>From the scene and all its layers. This stops the run.</source>
        <translation>Aus der Szene und all ihren Ebenen. Das stoppt den Lauf.</translation>
    </message>
    <message>
        <source>&amp;Import Library…</source>
        <translation>Bibliothek &amp;importieren…</translation>
    </message>
    <message>
        <source>E&amp;xport Library…</source>
        <translation>Bibliothek e&amp;xportieren…</translation>
    </message>
    <message>
        <source>Whatever this scene has added to the built-in materials, or changed.</source>
        <translation>Alles, was diese Szene an den eingebauten Materialien ergänzt oder geändert hat.</translation>
    </message>
    <message>
        <source>Basics</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>Wärme</translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation>Verhalten</translation>
    </message>
    <message>
        <source>Reactions</source>
        <translation>Reaktionen</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Choose a material in the palette.</source>
        <translation>Ein Material in der Palette wählen.</translation>
    </message>
    <message>
        <source>%1, inheriting from %2</source>
        <translation>%1, erbt von %2</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1 bearbeiten</translation>
    </message>
</context>
<context>
    <name>silt::cells::NewSceneDialog</name>
    <message>
        <source>New Scene</source>
        <translation>Neue Szene</translation>
    </message>
    <message>
        <source>Solid: everything stays in</source>
        <translation>Fest: Alles bleibt drin</translation>
    </message>
    <message>
        <source>Open: cells fall out</source>
        <translation>Offen: Zellen fallen hinaus</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>&amp;Size:</source>
        <translation>&amp;Größe:</translation>
    </message>
    <message>
        <source>&amp;Edges:</source>
        <translation>&amp;Ränder:</translation>
    </message>
</context>
<context>
    <name>silt::cells::ObjectList</name>
    <message>
        <source>Name, type or key=value</source>
        <translation>Name, Typ oder Schlüssel=Wert</translation>
    </message>
    <message>
        <source>Search objects</source>
        <translation>Objekte suchen</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>The scene’s objects will be listed here.</source>
        <translation>Hier erscheinen die Objekte der Szene.</translation>
    </message>
    <message>
        <source>Go to the Selected Objects</source>
        <translation>Zu den ausgewählten Objekten gehen</translation>
    </message>
</context>
<context>
    <name>silt::cells::PlayKeys</name>
    <message>
        <source>Run left</source>
        <translation>Nach links</translation>
    </message>
    <message>
        <source>Run right</source>
        <translation>Nach rechts</translation>
    </message>
    <message>
        <source>Climb or swim up</source>
        <translation>Aufwärts</translation>
    </message>
    <message>
        <source>Climb or swim down</source>
        <translation>Abwärts</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Springen</translation>
    </message>
    <message>
        <source>Use a lever</source>
        <translation>Hebel bedienen</translation>
    </message>
    <message>
        <source>Use the tool</source>
        <translation>Werkzeug benutzen</translation>
    </message>
    <message>
        <source>Next tool</source>
        <translation>Nächstes Werkzeug</translation>
    </message>
    <message>
        <source>Rewind (hold)</source>
        <translation>Zurück (halten)</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Schneller</translation>
    </message>
</context>
<context>
    <name>silt::cells::PlayKeysDialog</name>
    <message>
        <source>Keys for Playing</source>
        <translation>Tasten zum Spielen</translation>
    </message>
    <message>
        <source>Choose a key, and press the one to take its place. Delete leaves the place empty.</source>
        <translation>Wählen Sie eine Taste und drücken Sie die, die sie ersetzen soll. Entf lässt den Platz leer.</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>Taste drücken…</translation>
    </message>
</context>
<context>
    <name>silt::cells::PlayMode</name>
    <message>
        <source>Keep Solution</source>
        <translation>Lösung behalten</translation>
    </message>
    <message>
        <source>There is nothing to play yet. Place a player, make the scene a puzzle, or use Play from Here.</source>
        <translation>Es gibt noch nichts zu spielen. Setzen Sie eine Spielfigur, machen Sie die Szene zum Rätsel oder wählen Sie „Ab hier spielen“.</translation>
    </message>
    <message>
        <source>The run cannot go on.</source>
        <translation>Der Lauf kann nicht fortgesetzt werden.</translation>
    </message>
</context>
<context>
    <name>silt::cells::PlayScreen</name>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
</context>
<context>
    <name>silt::cells::PrefabPanel</name>
    <message>
        <source>Prefabs</source>
        <translation>Prefabs</translation>
    </message>
    <message>
        <source>Search prefabs</source>
        <translation>Prefabs suchen</translation>
    </message>
    <message>
        <source>A prefab is a part whose copies all follow when you edit it. Select some cells and objects, and click + to make one.</source>
        <translation>Ein Prefab ist ein Bauteil, dessen Kopien jeder Bearbeitung folgen. Wählen Sie Zellen und Objekte aus, und klicken Sie auf +, um eines zu erstellen.</translation>
    </message>
    <message>
        <source>Make Prefab…</source>
        <translation>Prefab erstellen…</translation>
    </message>
    <message>
        <source>Turn the selected cells and objects into a part that you can place many times.</source>
        <translation>Macht aus den ausgewählten Zellen und Objekten ein Bauteil, das Sie oft platzieren können.</translation>
    </message>
    <message>
        <source>Place Prefab</source>
        <translation>Prefab platzieren</translation>
    </message>
    <message>
        <source>Put a copy of the prefab on the pointer.</source>
        <translation>Hängt eine Kopie des Prefabs an den Zeiger.</translation>
    </message>
    <message>
        <source>Edit Prefab</source>
        <translation>Prefab bearbeiten</translation>
    </message>
    <message>
        <source>Open the prefab in a tab. Saving it there updates every copy.</source>
        <translation>Öffnet das Prefab in einem Tab. Speichern dort aktualisiert jede Kopie.</translation>
    </message>
    <message>
        <source>Import a Scene as a Prefab…</source>
        <translation>Szene als Prefab importieren…</translation>
    </message>
    <message>
        <source>Delete Prefab</source>
        <translation>Prefab löschen</translation>
    </message>
    <message>
        <source>Its copies in this scene become plain cells and objects.</source>
        <translation>Seine Kopien in dieser Szene werden zu einfachen Zellen und Objekten.</translation>
    </message>
    <message>
        <source>Revert Copy</source>
        <translation>Kopie zurücksetzen</translation>
    </message>
    <message>
        <source>Take back every override of the selected copies.</source>
        <translation>Nimmt jede Überschreibung der ausgewählten Kopien zurück.</translation>
    </message>
    <message>
        <source>Detach Copy</source>
        <translation>Kopie lösen</translation>
    </message>
    <message>
        <source>Make plain cells and objects of the selected copies.</source>
        <translation>Macht aus den ausgewählten Kopien einfache Zellen und Objekte.</translation>
    </message>
    <message>
        <source>Revert All</source>
        <translation>Alles zurücksetzen</translation>
    </message>
    <message>
        <source>Detach</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Shared by the project</source>
        <translation>Im Projekt geteilt</translation>
    </message>
    <message>
        <source>Only in this scene</source>
        <translation>Nur in dieser Szene</translation>
    </message>
    <message>
        <source>There is no prefab yet. Select something, and make one of it.</source>
        <translation>Es gibt noch kein Prefab. Wählen Sie etwas aus, und machen Sie eines daraus.</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Wird geöffnet…</translation>
    </message>
    <message>
        <source>The prefab could not be opened.</source>
        <translation>Das Prefab konnte nicht geöffnet werden.</translation>
    </message>
</context>
<context>
    <name>silt::cells::PuzzleBar</name>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Schneller</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>The cells that are left. Key: %1</source>
        <translation>Die verbleibenden Zellen. Taste: %1</translation>
    </message>
    <message>
        <source>Brush size %1</source>
        <translation>Pinselgröße %1</translation>
    </message>
</context>
<context>
    <name>silt::cells::ReactionsPage</name>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Reactions</source>
        <translation>Reaktionen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>%1 (inherited)</source>
        <translation>%1 (geerbt)</translation>
    </message>
    <message>
        <source>Comes from: %1.</source>
        <translation>Entsteht aus: %1.</translation>
    </message>
</context>
<context>
    <name>silt::cells::ScenePanel</name>
    <message>
        <source>Gravity</source>
        <translation>Schwerkraft</translation>
    </message>
    <message>
        <source>As a multiple of the usual.</source>
        <translation>Als Vielfaches der üblichen.</translation>
    </message>
    <message>
        <source>Ambient</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>The temperature of the air, and of new cells that have none of their own.</source>
        <translation>Die Temperatur der Luft und neuer Zellen, die keine eigene haben.</translation>
    </message>
    <message>
        <source>°C</source>
        <translation>°C</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Wind</translation>
    </message>
    <message>
        <source>To the right, or to the left if it is below zero.</source>
        <translation>Nach rechts, bei Werten unter null nach links.</translation>
    </message>
    <message>
        <source>cells/tick</source>
        <translation>Zellen/Tick</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Ränder</translation>
    </message>
    <message>
        <source>Cells fall out through open edges.</source>
        <translation>Durch offene Ränder fallen Zellen hinaus.</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Fest</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>The same seed always gives the same run. Changing it stops this one.</source>
        <translation>Derselbe Startwert ergibt stets denselben Lauf. Eine Änderung stoppt den aktuellen.</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 festlegen</translation>
    </message>
    <message>
        <source>A seed is a whole number from 0 to %1.</source>
        <translation>Ein Startwert ist eine ganze Zahl von 0 bis %1.</translation>
    </message>
    <message>
        <source>It pulls</source>
        <translation>Sie zieht</translation>
    </message>
    <message>
        <source>Liquids have waves and pressure only while gravity pulls down.</source>
        <translation>Flüssigkeiten haben Wellen und Druck nur, solange die Schwerkraft nach unten zieht.</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Not at all</source>
        <translation>Gar nicht</translation>
    </message>
    <message>
        <source>The air insulates</source>
        <translation>Die Luft isoliert</translation>
    </message>
    <message>
        <source>Heat then passes only between cells that touch, so ice and lava last.</source>
        <translation>Wärme fließt dann nur zwischen Zellen, die sich berühren, sodass Eis und Lava bleiben.</translation>
    </message>
    <message>
        <source>Cut solids stay</source>
        <translation>Abgetrenntes bleibt</translation>
    </message>
    <message>
        <source>A piece that loses its support then hangs in the air. Loose layers still move.</source>
        <translation>Ein Stück ohne Halt hängt dann in der Luft. Lose Ebenen bewegen sich weiter.</translation>
    </message>
</context>
<context>
    <name>silt::cells::SizeField</name>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>Zellen</translation>
    </message>
</context>
<context>
    <name>silt::cells::StampPanel</name>
    <message>
        <source>Search stamps</source>
        <translation>Stempel suchen</translation>
    </message>
    <message>
        <source>Stamps</source>
        <translation>Stempel</translation>
    </message>
    <message>
        <source>A stamp is a part that you can place again in any scene. Select some cells, and click + to save them as one.</source>
        <translation>Ein Stempel ist ein Bauteil, das sich in jeder Szene wieder einsetzen lässt. Zellen auswählen und auf + klicken, um sie als Stempel zu speichern.</translation>
    </message>
    <message>
        <source>Save Selection as Stam&amp;p…</source>
        <translation>Auswahl als S&amp;tempel speichern…</translation>
    </message>
    <message>
        <source>&amp;Delete Stamp…</source>
        <translation>Stem&amp;pel löschen…</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Wird geöffnet…</translation>
    </message>
    <message>
        <source>The stamp could not be opened.</source>
        <translation>Der Stempel konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Select something first.</source>
        <translation>Zuerst etwas auswählen.</translation>
    </message>
    <message>
        <source>New Stamp</source>
        <translation>Neuer Stempel</translation>
    </message>
    <message>
        <source>Name of the new stamp, in up to %1 characters:</source>
        <translation>Name des neuen Stempels, bis zu %1 Zeichen:</translation>
    </message>
    <message>
        <source>Replace the stamp “%1”?</source>
        <translation>Den Stempel „%1“ ersetzen?</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>The stamp could not be saved.</source>
        <translation>Der Stempel konnte nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>Delete the stamp “%1” for good?</source>
        <translation>Den Stempel „%1“ endgültig löschen?</translation>
    </message>
</context>
<context>
    <name>silt::cells::ViewOptions</name>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>&amp;Materials</source>
        <translation>&amp;Materialien</translation>
    </message>
    <message>
        <source>&amp;Temperature</source>
        <translation>&amp;Temperatur</translation>
    </message>
    <message>
        <source>&amp;Air</source>
        <translation>&amp;Luft</translation>
    </message>
    <message>
        <source>Pr&amp;essure</source>
        <translation>&amp;Druck</translation>
    </message>
    <message>
        <source>A&amp;wake Tiles</source>
        <translation>&amp;Aktive Kacheln</translation>
    </message>
    <message>
        <source>&amp;Dim Other Layers</source>
        <translation>Andere &amp;Ebenen abdunkeln</translation>
    </message>
    <message>
        <source>What the canvas shows (F5 to F10)</source>
        <translation>Was die Zeichenfläche zeigt (F5 bis F10)</translation>
    </message>
    <message>
        <source>&amp;Bodies</source>
        <translation>&amp;Körper</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>L&amp;icht</translation>
    </message>
    <message>
        <source>Show Links</source>
        <translation>Verbindungen zeigen</translation>
    </message>
</context>
<context>
    <name>silt::clouds::CloudEditor</name>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Particles a tick</source>
        <translation>Partikel pro Tick</translation>
    </message>
    <message>
        <source>&amp;Surface</source>
        <translation>&amp;Oberfläche</translation>
    </message>
    <message>
        <source>&amp;Particles</source>
        <translation>Part&amp;ikel</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Change the Look</source>
        <translation>Aussehen ändern</translation>
    </message>
    <message>
        <source>Pi&amp;xelate or Not</source>
        <translation>Verpi&amp;xeln ein/aus</translation>
    </message>
    <message>
        <source>The Scene panel has the size of a pixel.</source>
        <translation>Die Pixelgröße steht im Panel „Szene“.</translation>
    </message>
    <message>
        <source>Outli&amp;ne or Not</source>
        <translation>Kont&amp;ur ein/aus</translation>
    </message>
    <message>
        <source>&amp;Edit Type</source>
        <translation>Typ &amp;bearbeiten</translation>
    </message>
    <message>
        <source>Edit &amp;Interactions</source>
        <translation>&amp;Wechselwirkungen bearbeiten</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Interactions</source>
        <translation>Wechselwirkungen</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>New Particle C&amp;louds</source>
        <translation>Neue &amp;Partikelwolken</translation>
    </message>
    <message>
        <source>Import &amp;Pixel Particle Palooza Scene…</source>
        <translation>Szene aus Pixel Particle Pal&amp;ooza importieren…</translation>
    </message>
    <message>
        <source>Box Cloud</source>
        <translation>Quaderwolke</translation>
    </message>
    <message>
        <source>Pixel Particle Palooza scenes (*.json)</source>
        <translation>Szenen aus Pixel Particle Palooza (*.json)</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Wird importiert…</translation>
    </message>
    <message>
        <source>The file could not be imported.</source>
        <translation>Die Datei konnte nicht importiert werden.</translation>
    </message>
    <message>
        <source>Mo&amp;ve Objects</source>
        <translation>Objekte &amp;verschieben</translation>
    </message>
    <message>
        <source>Drag an object, an arrow or a ring · Scene ▸ Add places one · right button orbits</source>
        <translation>Objekt, Pfeil oder Ring ziehen · Szene ▸ Hinzufügen platziert ein Objekt · rechte Taste dreht die Ansicht</translation>
    </message>
    <message>
        <source>&amp;Spray</source>
        <translation>&amp;Sprühdose</translation>
    </message>
    <message>
        <source>Hold to spray the chosen type · Shift erases · right button orbits</source>
        <translation>Gedrückt halten, um den gewählten Typ zu sprühen · Umschalt radiert · rechte Taste dreht die Ansicht</translation>
    </message>
    <message>
        <source>&amp;Erase</source>
        <translation>&amp;Radierer</translation>
    </message>
    <message>
        <source>Removes this layer&apos;s particles, or the run&apos;s, at any depth · right button orbits</source>
        <translation>Entfernt Partikel dieser Ebene oder des Laufs, in jeder Tiefe · rechte Taste dreht die Ansicht</translation>
    </message>
    <message>
        <source>&amp;As the Sprite</source>
        <translation>&amp;Als Sprite</translation>
    </message>
    <message>
        <source>Look through the sprite&apos;s camera, at the pixels that are exported.</source>
        <translation>Durch die Kamera des Sprites auf die exportierten Pixel schauen.</translation>
    </message>
    <message>
        <source>Set Up the S&amp;prite…</source>
        <translation>S&amp;prite einrichten…</translation>
    </message>
    <message>
        <source>Its size, frames, camera and colours, with a preview.</source>
        <translation>Größe, Bilder, Kamera und Farben, mit Vorschau.</translation>
    </message>
</context>
<context>
    <name>silt::clouds::SpriteDialog</name>
    <message>
        <source>It plays for %L1 s. Its sheet has %2 × %3 pixels.</source>
        <translation>Es läuft %L1 s. Sein Bogen hat %2 × %3 Pixel.</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>Pixel</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>Ticks apart</source>
        <translation>Abstand in Ticks</translation>
    </message>
    <message>
        <source>First tick</source>
        <translation>Erster Tick</translation>
    </message>
    <message>
        <source>A world from before it plays on to it.</source>
        <translation>Eine frühere Welt spielt bis dahin weiter.</translation>
    </message>
    <message>
        <source>Seamless loop</source>
        <translation>Nahtlose Schleife</translation>
    </message>
    <message>
        <source>The last frame leads into the first.</source>
        <translation>Das letzte Bild geht ins erste über.</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Yaw</source>
        <translation>Gieren</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Nicken</translation>
    </message>
    <message>
        <source>Directions</source>
        <translation>Richtungen</translation>
    </message>
    <message>
        <source>Each gets a row of the sheet.</source>
        <translation>Jede bekommt eine Zeile des Bogens.</translation>
    </message>
    <message>
        <source>Orthographic</source>
        <translation>Orthografisch</translation>
    </message>
    <message>
        <source>Frame the whole effect</source>
        <translation>Den ganzen Effekt zeigen</translation>
    </message>
    <message>
        <source>Height in view</source>
        <translation>Sichtbare Höhe</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>Colours and files</source>
        <translation>Farben und Dateien</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Limit the colours</source>
        <translation>Farben begrenzen</translation>
    </message>
    <message>
        <source>Use a &amp;Palette File…</source>
        <translation>&amp;Palettendatei verwenden…</translation>
    </message>
    <message>
        <source>Drop the &amp;Palette of %1</source>
        <translation>&amp;Palette mit %1 verwerfen</translation>
    </message>
    <message>
        <source>Normal map beside a sheet</source>
        <translation>Normalenkarte zum Bogen</translation>
    </message>
    <message>
        <source>Aseprite JSON beside a sheet</source>
        <translation>Aseprite-JSON zum Bogen</translation>
    </message>
    <message>
        <source>Use a Palette</source>
        <translation>Palette verwenden</translation>
    </message>
    <message>
        <source>Palettes (%1)</source>
        <translation>Paletten (%1)</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>The palette could not be read.</source>
        <translation>Die Palette konnte nicht gelesen werden.</translation>
    </message>
</context>
<context>
    <name>silt::clouds::SpritePreview</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Drag to turn the view, and with Shift to move it. The wheel zooms.</source>
        <translation>Ziehen dreht die Ansicht, mit Umschalt verschiebt es sie. Das Rad zoomt.</translation>
    </message>
</context>
<context>
    <name>silt::clouds::StopsEditor</name>
    <message>
        <source>%L1 at %2%</source>
        <translation>%L1 bei %2 %</translation>
    </message>
</context>
<context>
    <name>silt::clouds::WorldForm</name>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Z</source>
        <translation>Z</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 festlegen</translation>
    </message>
</context>
<context>
    <name>silt::terrain::GroundPreview</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
</context>
<context>
    <name>silt::terrain::MaterialPanel</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Dark colour</source>
        <translation>Dunkle Farbe</translation>
    </message>
    <message>
        <source>Light colour</source>
        <translation>Helle Farbe</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>Textur</translation>
    </message>
    <message>
        <source>Grains</source>
        <translation>Körner</translation>
    </message>
    <message>
        <source>Pebbles</source>
        <translation>Kiesel</translation>
    </message>
    <message>
        <source>Lumps</source>
        <translation>Klumpen</translation>
    </message>
    <message>
        <source>Slick</source>
        <translation>Glatt</translation>
    </message>
    <message>
        <source>Crystals</source>
        <translation>Kristalle</translation>
    </message>
    <message>
        <source>Bands</source>
        <translation>Streifen</translation>
    </message>
    <message>
        <source>Loose</source>
        <translation>Locker</translation>
    </message>
    <message>
        <source>Otherwise it never moves, like rock.</source>
        <translation>Andernfalls bewegt es sich nie, wie Fels.</translation>
    </message>
    <message>
        <source>Angle of repose</source>
        <translation>Schüttwinkel</translation>
    </message>
    <message>
        <source>The steepest slope at which it lies.</source>
        <translation>Die steilste Neigung, bei der es liegen bleibt.</translation>
    </message>
    <message>
        <source>Compaction</source>
        <translation>Verdichtung</translation>
    </message>
    <message>
        <source>The share of what an object presses down on that packs in, rather than being squeezed out.</source>
        <translation>Der Anteil, der sich unter dem Druck eines Objekts verdichtet, statt herausgequetscht zu werden.</translation>
    </message>
    <message>
        <source>&amp;Edit Material</source>
        <translation>Material &amp;bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>A new material that starts out like this one.</source>
        <translation>Ein neues Material, das anfangs diesem gleicht.</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1 bearbeiten</translation>
    </message>
    <message>
        <source>A terrain has at most %1 materials.</source>
        <translation>Ein Gelände hat höchstens %1 Materialien.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Washes away</source>
        <translation>Wird abgespült</translation>
    </message>
    <message>
        <source>How readily rain takes it.</source>
        <translation>Wie leicht Regen es mitnimmt.</translation>
    </message>
    <message>
        <source>Blows away</source>
        <translation>Wird verweht</translation>
    </message>
    <message>
        <source>How readily wind takes it.</source>
        <translation>Wie leicht Wind es mitnimmt.</translation>
    </message>
    <message>
        <source>It counts only in the force on an object.</source>
        <translation>Das zählt nur für die Kraft auf ein Objekt.</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Dichte</translation>
    </message>
    <message>
        <source>kg/m³</source>
        <translation>kg/m³</translation>
    </message>
    <message>
        <source>Cohesion</source>
        <translation>Kohäsion</translation>
    </message>
    <message>
        <source>Pa</source>
        <translation>Pa</translation>
    </message>
</context>
<context>
    <name>silt::terrain::ObjectPanel</name>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Wegpunkt</translation>
    </message>
    <message>
        <source>What the gizmo and the keyboard move.</source>
        <translation>Was Gizmo und Tastatur bewegen.</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Tick</translation>
    </message>
    <message>
        <source>When the object gets there. The later keys move along.</source>
        <translation>Wann das Objekt dort ankommt. Spätere Wegpunkte rücken mit.</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Y (up)</source>
        <translation>Y (oben)</translation>
    </message>
    <message>
        <source>Z</source>
        <translation>Z</translation>
    </message>
    <message>
        <source>Yaw</source>
        <translation>Gieren</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Nicken</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Rollen</translation>
    </message>
    <message>
        <source>Laps</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>How often it goes through its keys, each time from where it has got to.</source>
        <translation>Wie oft es seine Wegpunkte durchläuft, jeweils ab der erreichten Stelle.</translation>
    </message>
    <message>
        <source>Pours</source>
        <translation>Schüttet</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Rate</translation>
    </message>
    <message>
        <source>l/s</source>
        <translation>l/s</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>Endet</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keines</translation>
    </message>
    <message>
        <source>The whole path</source>
        <translation>Der ganze Pfad</translation>
    </message>
    <message>
        <source>At tick %1</source>
        <translation>Bei Tick %1</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1 bearbeiten</translation>
    </message>
    <message>
        <source>End tick</source>
        <translation>End-Tick</translation>
    </message>
    <message>
        <source>Follows the ground</source>
        <translation>Folgt dem Boden</translation>
    </message>
    <message>
        <source>It rises, falls and leans with the ground, as if its keys were made on the level.</source>
        <translation>Es steigt, sinkt und neigt sich mit dem Boden, als wären seine Schlüsselbilder in der Ebene gesetzt.</translation>
    </message>
</context>
<context>
    <name>silt::terrain::ScenePanel</name>
    <message>
        <source>Weather in a run</source>
        <translation>Wetter in einem Lauf</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>Regen</translation>
    </message>
    <message>
        <source>It cuts channels into slopes, and leaves fans below them.</source>
        <translation>Er schneidet Rinnen in Hänge und lässt darunter Schwemmfächer zurück.</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Wind</translation>
    </message>
    <message>
        <source>It builds dunes. What it blows off one side comes in on the other.</source>
        <translation>Er baut Dünen. Was er auf einer Seite hinausweht, kommt auf der anderen herein.</translation>
    </message>
    <message>
        <source>Wind direction</source>
        <translation>Windrichtung</translation>
    </message>
    <message>
        <source>At 0 it blows along X, and at 90 toward the far side. The Wind tool goes by it too.</source>
        <translation>Bei 0 weht er entlang X, bei 90 nach hinten. Das Wind-Werkzeug richtet sich auch danach.</translation>
    </message>
    <message>
        <source>End tick</source>
        <translation>End-Tick</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>Endet</translation>
    </message>
    <message>
        <source>%1 × %2 columns of %L3 m, which make %L4 × %L5 m.</source>
        <translation>%1 × %2 Säulen zu %L3 m, das ergibt %L4 × %L5 m.</translation>
    </message>
    <message>
        <source>Change the Weather</source>
        <translation>Wetter ändern</translation>
    </message>
</context>
<context>
    <name>silt::terrain::TerrainEditor</name>
    <message>
        <source>Add &amp;Stratum…</source>
        <translation>&amp;Schicht hinzufügen…</translation>
    </message>
    <message>
        <source>Cover the ground with a new layer of even thickness.</source>
        <translation>Den Boden mit einer neuen, gleichmäßig dicken Ebene bedecken.</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>%1 %2–%3 m</source>
        <translation>%1 %2–%3 m</translation>
    </message>
    <message>
        <source>New &amp;Terrain…</source>
        <translation>Neues &amp;Gelände…</translation>
    </message>
    <message>
        <source>Import &amp;Height Map or Mesh…</source>
        <translation>&amp;Höhenkarte oder Mesh importieren…</translation>
    </message>
    <message>
        <source>Height maps and meshes (%1)</source>
        <translation>Höhenkarten und Meshes (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
</context>
</TS>
