<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>Examples</name>
    <message>
        <source>Infection</source>
        <translation>Contagio</translation>
    </message>
    <message>
        <source>Oil and water</source>
        <translation>Aceite y agua</translation>
    </message>
    <message>
        <source>Rock arch</source>
        <translation>Arco de roca</translation>
    </message>
    <message>
        <source>Hopper</source>
        <translation>Tolva</translation>
    </message>
    <message>
        <source>Orbits</source>
        <translation>Órbitas</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>Surcos</translation>
    </message>
    <message>
        <source>Logic circuit</source>
        <translation>Circuito lógico</translation>
    </message>
    <message>
        <source>Cut a wire with the eraser, and mend it with copper.</source>
        <translation>Corta un cable con el borrador y repáralo con cobre.</translation>
    </message>
    <message>
        <source>Hourglasses</source>
        <translation>Relojes de arena</translation>
    </message>
    <message>
        <source>See in the plots which of the three keeps an even pace.</source>
        <translation>Mira en las gráficas cuál de los tres mantiene el ritmo.</translation>
    </message>
    <message>
        <source>Torch</source>
        <translation>Antorcha</translation>
    </message>
    <message>
        <source>Sand, mud and snow</source>
        <translation>Arena, lodo y nieve</translation>
    </message>
    <message>
        <source>Compare what the same steps do to three grounds.</source>
        <translation>Compara el efecto de los mismos pasos en tres suelos.</translation>
    </message>
    <message>
        <source>Steam boiler</source>
        <translation>Caldera de vapor</translation>
    </message>
    <message>
        <source>Erase a hole in the pipe, and see where the steam goes.</source>
        <translation>Borra un trozo del tubo y mira adónde va el vapor.</translation>
    </message>
    <message>
        <source>U-tube and fountain</source>
        <translation>Tubo en U y fuente</translation>
    </message>
    <message>
        <source>Pour water into one arm, and press F8 for the pressure.</source>
        <translation>Vierte agua en una rama y pulsa F8 para ver la presión.</translation>
    </message>
    <message>
        <source>Dam break</source>
        <translation>Rotura de presa</translation>
    </message>
    <message>
        <source>Press F6 to see the particles under the surface.</source>
        <translation>Pulsa F6 para ver las partículas bajo la superficie.</translation>
    </message>
    <message>
        <source>Spade and bucket</source>
        <translation>Pala y balde</translation>
    </message>
    <message>
        <source>Watch the sand slide back into the hole that the spade leaves.</source>
        <translation>Mira cómo la arena vuelve a caer al hoyo que deja la pala.</translation>
    </message>
    <message>
        <source>Demolition</source>
        <translation>Demolición</translation>
    </message>
    <message>
        <source>Pause, and drag the timeline back to the first blast.</source>
        <translation>Pausa y lleva la línea de tiempo a la primera explosión.</translation>
    </message>
    <message>
        <source>Forest fire</source>
        <translation>Incendio forestal</translation>
    </message>
    <message>
        <source>Fire and water</source>
        <translation>Fuego y agua</translation>
    </message>
    <message>
        <source>Footprints</source>
        <translation>Huellas</translation>
    </message>
    <message>
        <source>Drag with the right button to look into the prints.</source>
        <translation>Arrastra con el botón derecho para asomarte a las huellas.</translation>
    </message>
    <message>
        <source>Volcano</source>
        <translation>Volcán</translation>
    </message>
    <message>
        <source>Press F6 to see the heat, and F5 to come back.</source>
        <translation>Pulsa F6 para ver el calor y F5 para volver.</translation>
    </message>
    <message>
        <source>Springs</source>
        <translation>Manantiales</translation>
    </message>
    <message>
        <source>In the Material dock (Ctrl+E), shorten the life of Ill, and see its curve flatten.</source>
        <translation>En el panel Material (Ctrl+E), acorta la enfermedad y la curva se aplana.</translation>
    </message>
    <message>
        <source>In the Material dock (Ctrl+E), give Oil more mass than Water.</source>
        <translation>En el panel Material (Ctrl+E), dale más masa al aceite que al agua.</translation>
    </message>
    <message>
        <source>Press P to pour sand on the arch, or T to tunnel through a leg.</source>
        <translation>Pulsa P para verter arena en el arco, o T para abrir un túnel.</translation>
    </message>
    <message>
        <source>Pin the curves, widen the Plug in the Inspector, and play it again.</source>
        <translation>Fija las curvas, ensancha «Plug» en el Inspector y vuelve a reproducir.</translation>
    </message>
    <message>
        <source>Press I, and weaken the pull on Dust from Sun.</source>
        <translation>Pulsa I y debilita la atracción del sol sobre el polvo.</translation>
    </message>
    <message>
        <source>Press V, and drag the ball to shift its track.</source>
        <translation>Pulsa V y arrastra la bola para desviar su rastro.</translation>
    </message>
    <message>
        <source>Pause when the water hits, and drag with the right button to look around.</source>
        <translation>Pausa cuando llegue el agua y arrastra con el botón derecho para girar.</translation>
    </message>
    <message>
        <source>Steam cannon</source>
        <translation>Cañón de vapor</translation>
    </message>
    <message>
        <source>Diving bell</source>
        <translation>Campana de buceo</translation>
    </message>
    <message>
        <source>The deeper air is squeezed more. Erase a hole, and let it out.</source>
        <translation>El aire más profundo se comprime más. Borra un agujero y déjalo salir.</translation>
    </message>
    <message>
        <source>Siphon</source>
        <translation>Sifón</translation>
    </message>
    <message>
        <source>Erase a hole in the top of the bend, and the flow stops.</source>
        <translation>Borra un agujero en lo alto de la curva y el flujo se detendrá.</translation>
    </message>
    <message>
        <source>Wave tank</source>
        <translation>Tanque de olas</translation>
    </message>
    <message>
        <source>Cart on hills</source>
        <translation>Carro entre colinas</translation>
    </message>
    <message>
        <source>Speed up both motors in the Inspector, and see how much sand arrives.</source>
        <translation>Acelera los dos motores en el Inspector y mira cuánta arena llega.</translation>
    </message>
    <message>
        <source>Catapult</source>
        <translation>Catapulta</translation>
    </message>
    <message>
        <source>Rope bridge</source>
        <translation>Puente colgante</translation>
    </message>
    <message>
        <source>Pour water on the planks before the fire eats through one.</source>
        <translation>Vierte agua sobre los tablones antes de que el fuego atraviese uno.</translation>
    </message>
    <message>
        <source>Boat in waves</source>
        <translation>Barco entre olas</translation>
    </message>
    <message>
        <source>Water wheel</source>
        <translation>Rueda hidráulica</translation>
    </message>
    <message>
        <source>Paint metal onto the load, and find what the wheel can lift.</source>
        <translation>Pinta metal sobre la carga y averigua cuánto levanta la rueda.</translation>
    </message>
    <message>
        <source>Lava cave</source>
        <translation>Cueva de lava</translation>
    </message>
    <message>
        <source>Draw a wall by the torch to cast a shadow, and press F12 to turn the light off.</source>
        <translation>Dibuja un muro junto a la antorcha para dar sombra y pulsa F12 para apagar la luz.</translation>
    </message>
    <message>
        <source>Fair shares</source>
        <translation>Reparto justo</translation>
    </message>
    <message>
        <source>Split one stream of sand among three bins.</source>
        <translation>Reparte un chorro de arena entre tres recipientes.</translation>
    </message>
    <message>
        <source>Burning bridge</source>
        <translation>Puente en llamas</translation>
    </message>
    <message>
        <source>Find fire, and burn the timber that holds up the bridge.</source>
        <translation>Encuentra fuego y quema la madera que sostiene el puente.</translation>
    </message>
    <message>
        <source>Firebreak</source>
        <translation>Cortafuegos</translation>
    </message>
    <message>
        <source>Keep the fire from the chapel with a little water, sand and erasing.</source>
        <translation>Aleja el fuego de la capilla con un poco de agua, arena y borrando.</translation>
    </message>
    <message>
        <source>Steam lift</source>
        <translation>Ascensor de vapor</translation>
    </message>
    <message>
        <source>Fill the boiler, light it, shut the hatch, and ride the piston.</source>
        <translation>Llena la caldera, enciéndela, cierra la trampilla y sube en el pistón.</translation>
    </message>
    <message>
        <source>Save the village</source>
        <translation>Salva la aldea</translation>
    </message>
    <message>
        <source>Lava crossing</source>
        <translation>Paso de lava</translation>
    </message>
    <message>
        <source>Ice, a water tower and a hose: turn four lakes of lava into a path.</source>
        <translation>Hielo, un depósito de agua y una manguera: convierte cuatro lagos de lava en un camino.</translation>
    </message>
    <message>
        <source>The flooded mine</source>
        <translation>La mina inundada</translation>
    </message>
    <message>
        <source>Your first level: run, jump, climb, and let the water lift you.</source>
        <translation>Tu primer nivel: corre, salta, trepa y deja que el agua te eleve.</translation>
    </message>
    <message>
        <source>Under the lake</source>
        <translation>Bajo el lago</translation>
    </message>
    <message>
        <source>Ride a diving bell further than one breath lasts.</source>
        <translation>Viaja en una campana de buceo más lejos de lo que dura el aliento.</translation>
    </message>
    <message>
        <source>Hold back the lava with a few bricks and a little digging.</source>
        <translation>Contén la lava con unos ladrillos y cavando un poco.</translation>
    </message>
    <message>
        <source>Five levels as a project</source>
        <translation>Cinco niveles como proyecto</translation>
    </message>
    <message>
        <source>Get your own copy of a game whose levels share their prefabs.</source>
        <translation>Obtén tu propia copia de un juego cuyos niveles comparten sus prefabs.</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Jardín</translation>
    </message>
    <message>
        <source>Flowers seed themselves while it rains. Try a roof.</source>
        <translation>Las flores se resiembran mientras llueve. Prueba con un techo.</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Contador</translation>
    </message>
    <message>
        <source>Relays count the pulses of a clock in binary.</source>
        <translation>Unos relés cuentan en binario los pulsos de un reloj.</translation>
    </message>
    <message>
        <source>Still</source>
        <translation>Alambique</translation>
    </message>
    <message>
        <source>Alcohol boils first. Stop the heat before the water follows.</source>
        <translation>El alcohol hierve primero. Corta el calor antes de que siga el agua.</translation>
    </message>
    <message>
        <source>Reactor</source>
        <translation>Reactor</translation>
    </message>
    <message>
        <source>Laser and prisms</source>
        <translation>Láser y prismas</translation>
    </message>
    <message>
        <source>Draw a mirror or some glass into a beam.</source>
        <translation>Dibuja un espejo o vidrio en un haz.</translation>
    </message>
    <message>
        <source>Rain-cut hillside</source>
        <translation>Ladera surcada por la lluvia</translation>
    </message>
    <message>
        <source>Press N, and hold the rain over one spur.</source>
        <translation>Pulsa N y mantén la lluvia sobre un espolón.</translation>
    </message>
    <message>
        <source>Dunes under wind</source>
        <translation>Dunas al viento</translation>
    </message>
    <message>
        <source>Turn the wind in the Scene panel while it plays.</source>
        <translation>Gira el viento en el panel Escena mientras se reproduce.</translation>
    </message>
    <message>
        <source>Boot tread</source>
        <translation>Huella de bota</translation>
    </message>
    <message>
        <source>Splash</source>
        <translation>Salpicadura</translation>
    </message>
    <message>
        <source>Magic swirl</source>
        <translation>Remolino mágico</translation>
    </message>
    <message>
        <source>Press Shift+F7, and turn the sprite&apos;s camera.</source>
        <translation>Pulsa Mayús+F7 y gira la cámara del sprite.</translation>
    </message>
    <message>
        <source>Explosion</source>
        <translation>Explosión</translation>
    </message>
    <message>
        <source>A loop in eight colours. Export it as a sprite sheet from the File menu.</source>
        <translation>Un bucle en ocho colores. Expórtalo como hoja de sprites desde el menú Archivo.</translation>
    </message>
    <message>
        <source>Stop, change the upper limit of the Pivot in the Inspector, and play again.</source>
        <translation>Detén, cambia el límite superior de «Pivot» en el Inspector y vuelve a reproducir.</translation>
    </message>
    <message>
        <source>The hull is of metal. Erase a hole in it, and the piece that breaks off sinks.</source>
        <translation>El casco es de metal. Borra un trozo y la parte que se desprende se hunde.</translation>
    </message>
    <message>
        <source>Stop, draw a breakwater up from the seabed, and play again.</source>
        <translation>Detén, dibuja un rompeolas desde el fondo y vuelve a reproducir.</translation>
    </message>
    <message>
        <source>Cut the wire to the control rods, and the water boils away.</source>
        <translation>Corta el cable de las barras de control y el agua se evapora.</translation>
    </message>
    <message>
        <source>Press E and erase a very wide firebreak, or turn the wind in the Scene dock.</source>
        <translation>Pulsa E y borra un cortafuegos muy ancho, o cambia el viento en el panel Escena.</translation>
    </message>
    <message>
        <source>Choose Lava, and hold the brush above the pool.</source>
        <translation>Elige Lava y mantén el pincel sobre el estanque.</translation>
    </message>
    <message>
        <source>See the force of each step in the plots. Export the surface, and choose the run and a normal map.</source>
        <translation>Mira la fuerza de cada paso en las gráficas. Exporta la superficie y elige la simulación y un mapa de normales.</translation>
    </message>
    <message>
        <source>Stop, choose Crown in the Inspector, give it more outward speed, and play again.</source>
        <translation>Detén, elige «Crown» en el Inspector, dale más velocidad hacia fuera y vuelve a reproducir.</translation>
    </message>
    <message>
        <source>Stop, double-click the stops of the fire&apos;s Colours in the Material dock (Ctrl+E), and play again.</source>
        <translation>Detén, haz doble clic en los puntos de Colores del fuego en el panel Material (Ctrl+E) y vuelve a reproducir.</translation>
    </message>
    <message>
        <source>Stop, widen the clay plug with a filled rectangle, and the cannon fires later.</source>
        <translation>Detén, ensancha el tapón de arcilla con un rectángulo relleno y el cañón disparará más tarde.</translation>
    </message>
</context>
<context>
    <name>Materials</name>
    <message>
        <source>Stand-ins</source>
        <translation>Sustitutos</translation>
    </message>
    <message>
        <source>Has the state and the colour of another program&apos;s material, and nothing more.</source>
        <translation>Tiene el estado y el color de un material de otro programa, y nada más.</translation>
    </message>
    <message>
        <source>Unkeyed</source>
        <translation>Sin clave</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Otros</translation>
    </message>
    <message>
        <source>A pixel whose colour the key lacks. It stays put and keeps that colour.</source>
        <translation>Un píxel cuyo color falta en la clave. No se mueve y conserva ese color.</translation>
    </message>
    <message>
        <source>Debris</source>
        <translation>Cascotes</translation>
    </message>
    <message>
        <source>Solids</source>
        <translation>Sólidos</translation>
    </message>
    <message>
        <source>Masonry</source>
        <translation>Mampostería</translation>
    </message>
    <message>
        <source>Immune</source>
        <translation>Inmune</translation>
    </message>
    <message>
        <source>Ill</source>
        <translation>Enfermo</translation>
    </message>
    <message>
        <source>Healthy</source>
        <translation>Sano</translation>
    </message>
    <message>
        <source>Ash</source>
        <translation>Ceniza</translation>
    </message>
    <message>
        <source>Dust</source>
        <translation>Polvo</translation>
    </message>
    <message>
        <source>Planet</source>
        <translation>Planeta</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Torch</source>
        <translation>Antorcha</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Fuentes</translation>
    </message>
    <message>
        <source>Burns without end.</source>
        <translation>Arde sin fin.</translation>
    </message>
    <message>
        <source>Vent</source>
        <translation>Cráter</translation>
    </message>
    <message>
        <source>Spits lava and smoke.</source>
        <translation>Escupe lava y humo.</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Manantial</translation>
    </message>
    <message>
        <source>Gives water without end.</source>
        <translation>Da agua sin fin.</translation>
    </message>
    <message>
        <source>Cold plate</source>
        <translation>Placa fría</translation>
    </message>
    <message>
        <source>Electrics</source>
        <translation>Electricidad</translation>
    </message>
    <message>
        <source>Keeps the condenser cold.</source>
        <translation>Mantiene frío el condensador.</translation>
    </message>
    <message>
        <source>Feed</source>
        <translation>Alimentador</translation>
    </message>
    <message>
        <source>Keeps the boiler topped up.</source>
        <translation>Mantiene llena la caldera.</translation>
    </message>
    <message>
        <source>Burner</source>
        <translation>Quemador</translation>
    </message>
    <message>
        <source>Spits lava and smoke, and swallows what falls back on it.</source>
        <translation>Escupe lava y humo, y se traga lo que vuelve a caerle encima.</translation>
    </message>
    <message>
        <source>Drain</source>
        <translation>Desagüe</translation>
    </message>
    <message>
        <source>Machines</source>
        <translation>Máquinas</translation>
    </message>
    <message>
        <source>Removes every powder, liquid and gas that touches it.</source>
        <translation>Elimina todo granular, líquido o gas que lo toque.</translation>
    </message>
    <message>
        <source>Cloner</source>
        <translation>Clonador</translation>
    </message>
    <message>
        <source>Repeats the first powder, liquid or gas that touches it.</source>
        <translation>Repite el primer granular, líquido o gas que lo toque.</translation>
    </message>
    <message>
        <source>Fan, up</source>
        <translation>Ventilador ↑</translation>
    </message>
    <message>
        <source>Blows air upward, hard enough to float snow.</source>
        <translation>Sopla hacia arriba, con fuerza suficiente para levantar la nieve.</translation>
    </message>
    <message>
        <source>Fan, left</source>
        <translation>Ventilador ←</translation>
    </message>
    <message>
        <source>Blows air to the left.</source>
        <translation>Sopla hacia la izquierda.</translation>
    </message>
    <message>
        <source>Fan, right</source>
        <translation>Ventilador →</translation>
    </message>
    <message>
        <source>Blows air to the right.</source>
        <translation>Sopla hacia la derecha.</translation>
    </message>
    <message>
        <source>Igniter</source>
        <translation>Encendedor</translation>
    </message>
    <message>
        <source>Gives a flame for each spark, and lights the fuel it touches.</source>
        <translation>Da una llama por cada chispa y enciende el combustible que toca.</translation>
    </message>
    <message>
        <source>Cooler</source>
        <translation>Enfriador</translation>
    </message>
    <message>
        <source>Cools down to −60 °C while sparks pass through it.</source>
        <translation>Se enfría hasta −60 °C mientras lo atraviesan chispas.</translation>
    </message>
    <message>
        <source>Heater</source>
        <translation>Calentador</translation>
    </message>
    <message>
        <source>Warms up to 800 °C while sparks pass through it.</source>
        <translation>Se calienta hasta 800 °C mientras lo atraviesan chispas.</translation>
    </message>
    <message>
        <source>Lamp</source>
        <translation>Lámpara</translation>
    </message>
    <message>
        <source>Shines while sparks pass through it.</source>
        <translation>Brilla mientras la atraviesan chispas.</translation>
    </message>
    <message>
        <source>Heat sensor</source>
        <translation>Sensor térmico</translation>
    </message>
    <message>
        <source>Acts as a battery while it is at 60 °C or more.</source>
        <translation>Actúa como una batería mientras está a 60 °C o más.</translation>
    </message>
    <message>
        <source>Inverter</source>
        <translation>Inversor</translation>
    </message>
    <message>
        <source>Sparks to its right, unless sparks come in from its left.</source>
        <translation>Da chispas por la derecha, salvo que le lleguen por la izquierda.</translation>
    </message>
    <message>
        <source>One-way</source>
        <translation>Diodo</translation>
    </message>
    <message>
        <source>Lets sparks pass from left to right only.</source>
        <translation>Solo deja pasar las chispas de izquierda a derecha.</translation>
    </message>
    <message>
        <source>Closed switch</source>
        <translation>Interr. cerrado</translation>
    </message>
    <message>
        <source>Lets sparks pass sideways, until one from below opens it.</source>
        <translation>Deja pasar las chispas de lado a lado, hasta que una desde abajo lo abre.</translation>
    </message>
    <message>
        <source>Open switch</source>
        <translation>Interr. abierto</translation>
    </message>
    <message>
        <source>Stops sparks, until one from above closes it.</source>
        <translation>Detiene las chispas, hasta que una desde arriba lo cierra.</translation>
    </message>
    <message>
        <source>Spark</source>
        <translation>Chispa</translation>
    </message>
    <message>
        <source>A moment of power: dab it beside a wire to send a pulse.</source>
        <translation>Un instante de corriente: ponla junto a un cable para enviar un pulso.</translation>
    </message>
    <message>
        <source>Battery</source>
        <translation>Batería</translation>
    </message>
    <message>
        <source>Sparks whatever conducts beside it, every fourth tick.</source>
        <translation>Cada cuatro tics, da una chispa a los conductores contiguos.</translation>
    </message>
    <message>
        <source>Copper</source>
        <translation>Cobre</translation>
    </message>
    <message>
        <source>The best carrier of heat, and a wire that never rusts.</source>
        <translation>El mejor conductor del calor, y un cable que nunca se oxida.</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Hojas</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>Vida</translation>
    </message>
    <message>
        <source>Let the wind through, and go up in flames and flying embers.</source>
        <translation>Dejan pasar el viento y arden entre llamas y ascuas voladoras.</translation>
    </message>
    <message>
        <source>Stem</source>
        <translation>Tallo</translation>
    </message>
    <message>
        <source>Living wood, which burns through sooner than timber.</source>
        <translation>Madera viva, que se consume antes que la cortada.</translation>
    </message>
    <message>
        <source>Bud</source>
        <translation>Yema</translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation>Brote</translation>
    </message>
    <message>
        <source>The tip of a growing tree. It climbs and forks, and ends in a bud.</source>
        <translation>La punta de un árbol que crece. Sube, se ramifica y acaba en una yema.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Thermite</source>
        <translation>Termita</translation>
    </message>
    <message>
        <source>Explosives</source>
        <translation>Explosivos</translation>
    </message>
    <message>
        <source>Burns into molten metal that is hot enough to cut through plate.</source>
        <translation>Al arder da un metal fundido tan caliente que corta planchas.</translation>
    </message>
    <message>
        <source>Coal dust</source>
        <translation>Carbonilla</translation>
    </message>
    <message>
        <source>Lies quietly, but a cloud of it goes up in a fireball.</source>
        <translation>En reposo es inofensiva, pero una nube estalla en una bola de fuego.</translation>
    </message>
    <message>
        <source>Fuse</source>
        <translation>Mecha</translation>
    </message>
    <message>
        <source>Burns along at a steady pace, even under sand or water.</source>
        <translation>Arde a ritmo constante, incluso bajo arena o agua.</translation>
    </message>
    <message>
        <source>Dynamite</source>
        <translation>Dinamita</translation>
    </message>
    <message>
        <source>A solid charge that breaks even rock and concrete.</source>
        <translation>Una carga sólida que rompe hasta la roca y el hormigón.</translation>
    </message>
    <message>
        <source>Gunpowder</source>
        <translation>Pólvora</translation>
    </message>
    <message>
        <source>Explodes at a touch of flame, even buried. Water spoils it.</source>
        <translation>Explota al tocarla una llama, incluso enterrada. El agua la estropea.</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>Ascua</translation>
    </message>
    <message>
        <source>Flames</source>
        <translation>Llamas</translation>
    </message>
    <message>
        <source>A glowing speck that falls, and lights what it lands on.</source>
        <translation>Una mota incandescente que cae y enciende aquello en lo que se posa.</translation>
    </message>
    <message>
        <source>Blue flame</source>
        <translation>Llama azul</translation>
    </message>
    <message>
        <source>A clean flame of 2400 °C that leaves no smoke.</source>
        <translation>Una llama limpia de 2400 °C que no deja humo.</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Fuego</translation>
    </message>
    <message>
        <source>A short-lived flame that lights whatever can burn.</source>
        <translation>Una llama fugaz que enciende todo lo que pueda arder.</translation>
    </message>
    <message>
        <source>Carbon dioxide</source>
        <translation>Gas carbónico</translation>
    </message>
    <message>
        <source>Gases</source>
        <translation>Gases</translation>
    </message>
    <message>
        <source>Pools in hollows, and smothers fire.</source>
        <translation>Se acumula en las hondonadas y sofoca el fuego.</translation>
    </message>
    <message>
        <source>Oxygen</source>
        <translation>Oxígeno</translation>
    </message>
    <message>
        <source>Makes any flame far hotter: enough to melt metal.</source>
        <translation>Aviva cualquier llama, tanto como para fundir metal.</translation>
    </message>
    <message>
        <source>Hydrogen</source>
        <translation>Hidrógeno</translation>
    </message>
    <message>
        <source>The lightest gas. It burns to steam, and explodes with oxygen.</source>
        <translation>El gas más ligero. Al arder da vapor, y explota con oxígeno.</translation>
    </message>
    <message>
        <source>Methane</source>
        <translation>Metano</translation>
    </message>
    <message>
        <source>Gathers under ceilings, and goes up in a burst.</source>
        <translation>Se acumula bajo los techos y arde de golpe.</translation>
    </message>
    <message>
        <source>Steam</source>
        <translation>Vapor</translation>
    </message>
    <message>
        <source>Rises quickly, and condenses into water as it cools.</source>
        <translation>Sube deprisa y se condensa en agua al enfriarse.</translation>
    </message>
    <message>
        <source>Smoke</source>
        <translation>Humo</translation>
    </message>
    <message>
        <source>Drifts with the air and thins away.</source>
        <translation>Se deja llevar por el aire y se disipa.</translation>
    </message>
    <message>
        <source>Molten glass</source>
        <translation>Vidrio fundido</translation>
    </message>
    <message>
        <source>Liquids</source>
        <translation>Líquidos</translation>
    </message>
    <message>
        <source>Sags very slowly, and cools into glass.</source>
        <translation>Se escurre muy despacio y al enfriarse da vidrio.</translation>
    </message>
    <message>
        <source>Molten metal</source>
        <translation>Metal fundido</translation>
    </message>
    <message>
        <source>Runs like water at 1900 °C, and sets in the shape of its mould.</source>
        <translation>Corre como el agua a 1900 °C y se solidifica con la forma del molde.</translation>
    </message>
    <message>
        <source>Lava</source>
        <translation>Lava</translation>
    </message>
    <message>
        <source>Creeps along at 1200 °C, sets things alight and cools into stone.</source>
        <translation>Avanza despacio a 1200 °C, prende fuego a las cosas y al enfriarse da piedra.</translation>
    </message>
    <message>
        <source>Molten wax</source>
        <translation>Cera fundida</translation>
    </message>
    <message>
        <source>Burns like a candle, or sets when it cools.</source>
        <translation>Arde como una vela o se solidifica al enfriarse.</translation>
    </message>
    <message>
        <source>Liquid nitrogen</source>
        <translation>Nitrógeno líq.</translation>
    </message>
    <message>
        <source>Freezes what it touches, and boils away to nothing.</source>
        <translation>Congela lo que toca y hierve hasta desaparecer.</translation>
    </message>
    <message>
        <source>Mercury</source>
        <translation>Mercurio</translation>
    </message>
    <message>
        <source>The heaviest liquid, and a wire that flows.</source>
        <translation>El líquido más pesado, y un cable que fluye.</translation>
    </message>
    <message>
        <source>Slurry</source>
        <translation>Lechada</translation>
    </message>
    <message>
        <source>Wet cement. It fills a mould, and sets in about ten seconds.</source>
        <translation>Cemento fresco. Llena un molde y fragua en unos diez segundos.</translation>
    </message>
    <message>
        <source>Mud</source>
        <translation>Lodo</translation>
    </message>
    <message>
        <source>Oozes downhill, wets dry soil, and dries when heated.</source>
        <translation>Se escurre cuesta abajo, moja la tierra seca y se seca con el calor.</translation>
    </message>
    <message>
        <source>Honey</source>
        <translation>Miel</translation>
    </message>
    <message>
        <source>Acid</source>
        <translation>Ácido</translation>
    </message>
    <message>
        <source>Eats through most things, and is used up. Glass and wax hold it.</source>
        <translation>Corroe casi todo y se va gastando. El vidrio y la cera lo resisten.</translation>
    </message>
    <message>
        <source>Alcohol</source>
        <translation>Alcohol</translation>
    </message>
    <message>
        <source>Oil</source>
        <translation>Aceite</translation>
    </message>
    <message>
        <source>Floats on water, and keeps flowing as it burns.</source>
        <translation>Flota en el agua y sigue fluyendo mientras arde.</translation>
    </message>
    <message>
        <source>Brine</source>
        <translation>Salmuera</translation>
    </message>
    <message>
        <source>Salt water: sinks under fresh, carries sparks and rusts metal.</source>
        <translation>Agua salada: se hunde en la dulce, conduce chispas y oxida el metal.</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Agua</translation>
    </message>
    <message>
        <source>Finds its level, puts out fires, freezes and boils.</source>
        <translation>Busca su nivel, apaga el fuego, se congela y hierve.</translation>
    </message>
    <message>
        <source>Sodium</source>
        <translation>Sodio</translation>
    </message>
    <message>
        <source>Powders</source>
        <translation>Granulares</translation>
    </message>
    <message>
        <source>A soft metal that explodes in water, giving off hydrogen.</source>
        <translation>Un metal blando que explota en el agua y desprende hidrógeno.</translation>
    </message>
    <message>
        <source>Sawdust</source>
        <translation>Aserrín</translation>
    </message>
    <message>
        <source>Blows about, and burns in a moment.</source>
        <translation>Vuela con el viento y arde en un instante.</translation>
    </message>
    <message>
        <source>Cement</source>
        <translation>Cemento</translation>
    </message>
    <message>
        <source>Mixes with water into a slurry that sets as concrete.</source>
        <translation>Con agua forma una lechada que fragua en hormigón.</translation>
    </message>
    <message>
        <source>Rust</source>
        <translation>Óxido</translation>
    </message>
    <message>
        <source>What brine leaves of metal. It carries no sparks; hot coal turns it back.</source>
        <translation>Lo que la salmuera deja del metal. No conduce chispas; el carbón caliente lo regenera.</translation>
    </message>
    <message>
        <source>So light that the least breeze carries it off.</source>
        <translation>Tan ligera que la menor brisa se la lleva.</translation>
    </message>
    <message>
        <source>Clay</source>
        <translation>Arcilla</translation>
    </message>
    <message>
        <source>Sticks together in sheer walls, and bakes into brick.</source>
        <translation>Se aglutina en paredes verticales y al cocerse da ladrillo.</translation>
    </message>
    <message>
        <source>Wet soil</source>
        <translation>Tierra húmeda</translation>
    </message>
    <message>
        <source>Holds a steep bank and wakes seeds. More water makes it mud.</source>
        <translation>Forma taludes empinados y despierta las semillas. Con más agua se hace lodo.</translation>
    </message>
    <message>
        <source>Soil</source>
        <translation>Tierra</translation>
    </message>
    <message>
        <source>Soaks up water, and then lets seeds sprout.</source>
        <translation>Absorbe agua y entonces deja germinar las semillas.</translation>
    </message>
    <message>
        <source>Salt</source>
        <translation>Sal</translation>
    </message>
    <message>
        <source>Dissolves into brine, and thaws ice and snow.</source>
        <translation>Se disuelve en salmuera y derrite el hielo y la nieve.</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Nieve</translation>
    </message>
    <message>
        <source>Clings in steep drifts, blows about and soon thaws.</source>
        <translation>Forma montones empinados, vuela con el viento y se derrite pronto.</translation>
    </message>
    <message>
        <source>Shards</source>
        <translation>Esquirlas</translation>
    </message>
    <message>
        <source>Broken glass. It slides flat, and melts sooner than sand.</source>
        <translation>Vidrio roto. Se desparrama y se funde antes que la arena.</translation>
    </message>
    <message>
        <source>Rubble</source>
        <translation>Escombros</translation>
    </message>
    <message>
        <source>Broken brick, which locks into very steep heaps.</source>
        <translation>Ladrillo roto, que se traba en montones muy empinados.</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Piedra</translation>
    </message>
    <message>
        <source>Heavy lumps that pile steeply. Lava turns into it.</source>
        <translation>Trozos pesados que forman montones empinados. La lava se convierte en piedra.</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>Piles up in gentle slopes. Melts into glass at 1700 °C.</source>
        <translation>Se amontona en pendientes suaves. A 1700 °C se funde y da vidrio.</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>Rejilla</translation>
    </message>
    <message>
        <source>Holds back everything but moving air.</source>
        <translation>Lo retiene todo menos el aire en movimiento.</translation>
    </message>
    <message>
        <source>Rubber</source>
        <translation>Caucho</translation>
    </message>
    <message>
        <source>Stops sparks and most heat, but burns with thick smoke.</source>
        <translation>Detiene las chispas y casi todo el calor, pero arde con un humo denso.</translation>
    </message>
    <message>
        <source>Coal</source>
        <translation>Carbón</translation>
    </message>
    <message>
        <source>Hard to light, but then burns hot for a long time and leaves ash.</source>
        <translation>Cuesta encenderlo, pero da mucho calor durante mucho tiempo y deja ceniza.</translation>
    </message>
    <message>
        <source>Wax</source>
        <translation>Cera</translation>
    </message>
    <message>
        <source>Melts at 60 °C, runs a little and sets again.</source>
        <translation>Se funde a 60 °C, se escurre un poco y vuelve a solidificarse.</translation>
    </message>
    <message>
        <source>Dry ice</source>
        <translation>Hielo seco</translation>
    </message>
    <message>
        <source>Turns straight into carbon dioxide, and freezes water on the way.</source>
        <translation>Pasa directamente a gas carbónico y, entretanto, congela el agua.</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Hielo</translation>
    </message>
    <message>
        <source>Starts at −20 °C, chills what it touches and thaws slowly.</source>
        <translation>Empieza a −20 °C, enfría lo que toca y se derrite despacio.</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>Vidrio</translation>
    </message>
    <message>
        <source>Holds acid, and shatters at the slightest blast.</source>
        <translation>Resiste el ácido y se hace añicos con la menor explosión.</translation>
    </message>
    <message>
        <source>Metal</source>
        <translation>Metal</translation>
    </message>
    <message>
        <source>Carries heat and sparks. Melts at 1538 °C, and rusts in brine.</source>
        <translation>Conduce el calor y las chispas. Se funde a 1538 °C y se oxida en salmuera.</translation>
    </message>
    <message>
        <source>Concrete</source>
        <translation>Hormigón</translation>
    </message>
    <message>
        <source>What cement sets into. It takes a strong blast to break.</source>
        <translation>El cemento ya fraguado. Solo lo rompe una explosión fuerte.</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>Ladrillo</translation>
    </message>
    <message>
        <source>Stands up to fire, but not to a blast.</source>
        <translation>Resiste el fuego, pero no una explosión.</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Roca</translation>
    </message>
    <message>
        <source>Bedrock. A strong blast makes rubble of it, and great heat lava.</source>
        <translation>Roca madre. Una explosión fuerte la hace escombros, y un calor intenso, lava.</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Madera</translation>
    </message>
    <message>
        <source>Floats, and burns slowly from its surface.</source>
        <translation>Flota y arde despacio desde la superficie.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Muro</translation>
    </message>
    <message>
        <source>Stays where it is put, and lets through no heat, air or blast.</source>
        <translation>Se queda donde lo pones y no deja pasar calor, aire ni explosiones.</translation>
    </message>
    <message>
        <source>Never moves, so it can roof a tunnel or span an arch.</source>
        <translation>Nunca se mueve, así que puede techar un túnel o formar un arco.</translation>
    </message>
    <message>
        <source>Packs down whole, and leaves sheer prints without a rim.</source>
        <translation>Se compacta por completo y deja huellas verticales sin reborde.</translation>
    </message>
    <message>
        <source>Sticky. It rises in a steep lip around whatever treads in it.</source>
        <translation>Pegajoso. Forma un reborde empinado alrededor de lo que lo pisa.</translation>
    </message>
    <message>
        <source>Crumbly earth, which packs down underfoot.</source>
        <translation>Tierra suelta, que se compacta al pisarla.</translation>
    </message>
    <message>
        <source>Gravel</source>
        <translation>Grava</translation>
    </message>
    <message>
        <source>Coarse stones that lock together, and hardly pack down.</source>
        <translation>Piedras gruesas que se traban y apenas se compactan.</translation>
    </message>
    <message>
        <source>Wet sand</source>
        <translation>Arena húmeda</translation>
    </message>
    <message>
        <source>Holds a steeper slope than dry sand, and a crisper print.</source>
        <translation>Aguanta más pendiente que la arena seca y deja huellas más nítidas.</translation>
    </message>
    <message>
        <source>Dry and fine. It runs off into low cones.</source>
        <translation>Seca y fina. Se desliza y forma conos bajos.</translation>
    </message>
    <message>
        <source>Fan</source>
        <translation>Ventilador</translation>
    </message>
    <message>
        <source>What masonry breaks into.</source>
        <translation>En lo que se rompe la mampostería.</translation>
    </message>
    <message>
        <source>Cracks in a fall.</source>
        <translation>Se agrieta al caer.</translation>
    </message>
    <message>
        <source>Sailcloth</source>
        <translation>Lona</translation>
    </message>
    <message>
        <source>Light, and quick to burn.</source>
        <translation>Ligera, y arde rápido.</translation>
    </message>
    <message>
        <source>Basalt</source>
        <translation>Basalto</translation>
    </message>
    <message>
        <source>Fresh crust, which thickens for a moment.</source>
        <translation>Corteza reciente, que engrosa durante un momento.</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Pizarra</translation>
    </message>
    <message>
        <source>Dry pine</source>
        <translation>Pino seco</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Pintura</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>Turf</source>
        <translation>Césped</translation>
    </message>
    <message>
        <source>Brass</source>
        <translation>Latón</translation>
    </message>
    <message>
        <source>Iron</source>
        <translation>Hierro</translation>
    </message>
    <message>
        <source>Flagstone</source>
        <translation>Losa</translation>
    </message>
    <message>
        <source>Crag</source>
        <translation>Risco</translation>
    </message>
    <message>
        <source>Lava crust</source>
        <translation>Costra de lava</translation>
    </message>
    <message>
        <source>Quenched lava, which stays where it forms and is cool enough to walk on.</source>
        <translation>Lava apagada, que se queda donde se forma y está lo bastante fría para pisarla.</translation>
    </message>
    <message>
        <source>Lasting lava</source>
        <translation>Lava perpetua</translation>
    </message>
    <message>
        <source>Never cools by itself. Water, brine, ice and snow give it a crust to walk on.</source>
        <translation>Nunca se enfría sola. El agua, la salmuera, el hielo y la nieve le forman una costra transitable.</translation>
    </message>
    <message>
        <source>Follows the element of this name in The Powder Toy.</source>
        <translation>Sigue al elemento del mismo nombre de The Powder Toy.</translation>
    </message>
    <message>
        <source>Core sensor</source>
        <translation>Sensor del núcleo</translation>
    </message>
    <message>
        <source>Rod drive</source>
        <translation>Motor de barras</translation>
    </message>
    <message>
        <source>Hotplate</source>
        <translation>Placa caliente</translation>
    </message>
    <message>
        <source>Rubber balls</source>
        <translation>Pelotas de goma</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Construcción</translation>
    </message>
    <message>
        <source>Bounce off whatever they fall on.</source>
        <translation>Rebotan en todo aquello sobre lo que caen.</translation>
    </message>
    <message>
        <source>Trampoline</source>
        <translation>Trampolín</translation>
    </message>
    <message>
        <source>Throws falling grains and drops back up.</source>
        <translation>Lanza hacia arriba los granos y gotas que caen.</translation>
    </message>
    <message>
        <source>Glue</source>
        <translation>Pegamento</translation>
    </message>
    <message>
        <source>Holds every grain that touches it.</source>
        <translation>Retiene cada grano que lo toca.</translation>
    </message>
    <message>
        <source>Wet sponge</source>
        <translation>Esponja mojada</translation>
    </message>
    <message>
        <source>Does not burn, and gives its water back as steam.</source>
        <translation>No arde, y devuelve su agua como vapor.</translation>
    </message>
    <message>
        <source>Sponge</source>
        <translation>Esponja</translation>
    </message>
    <message>
        <source>Soaks up water, and passes it on inward.</source>
        <translation>Absorbe agua y la pasa hacia dentro.</translation>
    </message>
    <message>
        <source>Asphalt</source>
        <translation>Asfalto</translation>
    </message>
    <message>
        <source>Grips well, and softens into tar at 150 °C.</source>
        <translation>Agarra bien y se ablanda en alquitrán a 150 °C.</translation>
    </message>
    <message>
        <source>Molten plastic</source>
        <translation>Plástico fundido</translation>
    </message>
    <message>
        <source>Sags into a mould, or burns with black smoke.</source>
        <translation>Se asienta en un molde o arde con humo negro.</translation>
    </message>
    <message>
        <source>Plastic</source>
        <translation>Plástico</translation>
    </message>
    <message>
        <source>Floats, holds acid, and melts at 130 °C.</source>
        <translation>Flota, resiste el ácido y se funde a 130 °C.</translation>
    </message>
    <message>
        <source>Insulation</source>
        <translation>Aislamiento</translation>
    </message>
    <message>
        <source>Light, and lets no heat through, but a flame destroys it.</source>
        <translation>Ligero y no deja pasar el calor, pero una llama lo destruye.</translation>
    </message>
    <message>
        <source>Ceramic</source>
        <translation>Cerámica</translation>
    </message>
    <message>
        <source>Holds acid and molten steel, but cracks in a blast.</source>
        <translation>Resiste el ácido y el acero fundido, pero una explosión la rompe.</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Niebla</translation>
    </message>
    <message>
        <source>Chemicals</source>
        <translation>Químicos</translation>
    </message>
    <message>
        <source>Hangs low, and settles as water or, in frost, as snow.</source>
        <translation>Flota baja y se posa como agua o, si hiela, como nieve.</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>Neón</translation>
    </message>
    <message>
        <source>A gas that carries sparks, and glows red with them.</source>
        <translation>Un gas que conduce chispas y brilla en rojo con ellas.</translation>
    </message>
    <message>
        <source>Helium</source>
        <translation>Helio</translation>
    </message>
    <message>
        <source>Rises as fast as hydrogen, but does not burn.</source>
        <translation>Sube tan rápido como el hidrógeno, pero no arde.</translation>
    </message>
    <message>
        <source>Foam</source>
        <translation>Espuma</translation>
    </message>
    <message>
        <source>Floats on any fuel and smothers it, until it collapses.</source>
        <translation>Flota sobre cualquier combustible y lo sofoca, hasta deshacerse.</translation>
    </message>
    <message>
        <source>Soap</source>
        <translation>Jabón</translation>
    </message>
    <message>
        <source>Lathers in water, and washes oil away.</source>
        <translation>Hace espuma en el agua y limpia el aceite.</translation>
    </message>
    <message>
        <source>Soda water</source>
        <translation>Agua con gas</translation>
    </message>
    <message>
        <source>Water with carbon dioxide in it, which warmth drives out.</source>
        <translation>Agua con dióxido de carbono, que el calor expulsa.</translation>
    </message>
    <message>
        <source>Chlorine</source>
        <translation>Cloro</translation>
    </message>
    <message>
        <source>A heavy poison gas that burns sodium to salt.</source>
        <translation>Un gas venenoso y pesado que quema el sodio y da sal.</translation>
    </message>
    <message>
        <source>Acid fumes</source>
        <translation>Vapor ácido</translation>
    </message>
    <message>
        <source>Wither leaves and rust metal. Water turns them into acid.</source>
        <translation>Marchita las hojas y oxida el metal. El agua lo vuelve ácido.</translation>
    </message>
    <message>
        <source>Baking soda</source>
        <translation>Bicarbonato</translation>
    </message>
    <message>
        <source>Puts out fires, and gives carbon dioxide with any acid.</source>
        <translation>Apaga el fuego y da dióxido de carbono con cualquier ácido.</translation>
    </message>
    <message>
        <source>Vinegar</source>
        <translation>Vinagre</translation>
    </message>
    <message>
        <source>A mild acid that takes rust off, and foams with baking soda.</source>
        <translation>Un ácido suave que quita el óxido y espuma con bicarbonato.</translation>
    </message>
    <message>
        <source>Lye</source>
        <translation>Lejía</translation>
    </message>
    <message>
        <source>Turns acid into brine, oil into soap, and aluminium into hydrogen.</source>
        <translation>Convierte el ácido en salmuera, el aceite en jabón y el aluminio en hidrógeno.</translation>
    </message>
    <message>
        <source>Omelette</source>
        <translation>Tortilla</translation>
    </message>
    <message>
        <source>Foods</source>
        <translation>Alimentos</translation>
    </message>
    <message>
        <source>Cooked egg, which no cooling undoes. It chars at 220 °C.</source>
        <translation>Huevo cuajado, que el frío no deshace. Se carboniza a 220 °C.</translation>
    </message>
    <message>
        <source>Egg</source>
        <translation>Huevo</translation>
    </message>
    <message>
        <source>A liquid that sets when it is heated.</source>
        <translation>Un líquido que cuaja al calentarse.</translation>
    </message>
    <message>
        <source>Cheese</source>
        <translation>Queso</translation>
    </message>
    <message>
        <source>Soft curds that stand steep, and that fungus spreads over.</source>
        <translation>Cuajada blanda que se apila empinada y que el hongo invade.</translation>
    </message>
    <message>
        <source>Milk</source>
        <translation>Leche</translation>
    </message>
    <message>
        <source>Curdles into cheese with vinegar.</source>
        <translation>Se cuaja en queso con vinagre.</translation>
    </message>
    <message>
        <source>Popcorn</source>
        <translation>Palomitas</translation>
    </message>
    <message>
        <source>Twice the bulk of its corn, and so light that it floats on oil.</source>
        <translation>Abultan el doble que su maíz y flotan hasta en aceite.</translation>
    </message>
    <message>
        <source>Corn</source>
        <translation>Maíz</translation>
    </message>
    <message>
        <source>Pops at 180 °C.</source>
        <translation>Revienta a 180 °C.</translation>
    </message>
    <message>
        <source>Melted butter</source>
        <translation>Mantequilla fundida</translation>
    </message>
    <message>
        <source>Floats on water, and sets again below 28 °C.</source>
        <translation>Flota en el agua y se solidifica por debajo de 28 °C.</translation>
    </message>
    <message>
        <source>Butter</source>
        <translation>Mantequilla</translation>
    </message>
    <message>
        <source>Slippery, and it melts at 33 °C.</source>
        <translation>Resbala y se derrite a 33 °C.</translation>
    </message>
    <message>
        <source>Yeast</source>
        <translation>Levadura</translation>
    </message>
    <message>
        <source>Ferments sugar into alcohol and carbon dioxide, and dies at 60 °C.</source>
        <translation>Fermenta el azúcar en alcohol y dióxido de carbono, y muere a 60 °C.</translation>
    </message>
    <message>
        <source>Bread</source>
        <translation>Pan</translation>
    </message>
    <message>
        <source>Floats, and chars at 260 °C.</source>
        <translation>Flota y se carboniza a 260 °C.</translation>
    </message>
    <message>
        <source>Dough</source>
        <translation>Masa</translation>
    </message>
    <message>
        <source>Oozes, and bakes into bread at 150 °C.</source>
        <translation>Se escurre despacio y se cuece en pan a 150 °C.</translation>
    </message>
    <message>
        <source>Flour</source>
        <translation>Harina</translation>
    </message>
    <message>
        <source>Makes dough with water. A cloud of it explodes.</source>
        <translation>Forma masa con agua. Una nube de ella explota.</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>Bomba</translation>
    </message>
    <message>
        <source>Falls, and explodes when it lands on rock, brick, wood, sand or metal.</source>
        <translation>Cae y explota al tocar roca, ladrillo, madera, arena o metal.</translation>
    </message>
    <message>
        <source>Starburst</source>
        <translation>Estallido</translation>
    </message>
    <message>
        <source>Scatters embers all around at once.</source>
        <translation>Esparce brasas a su alrededor de golpe.</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Estrella</translation>
    </message>
    <message>
        <source>Flies for a moment, and then bursts into embers.</source>
        <translation>Vuela un momento y estalla en brasas.</translation>
    </message>
    <message>
        <source>Firework</source>
        <translation>Pirotecnia</translation>
    </message>
    <message>
        <source>Throws stars high when it is lit.</source>
        <translation>Al encenderse lanza estrellas a lo alto.</translation>
    </message>
    <message>
        <source>Flash powder</source>
        <translation>Polvo de flash</translation>
    </message>
    <message>
        <source>Goes up in a burst of light, and breaks nothing.</source>
        <translation>Arde en un destello y no rompe nada.</translation>
    </message>
    <message>
        <source>Quick fuse</source>
        <translation>Mecha rápida</translation>
    </message>
    <message>
        <source>A fuse that burns a cell every tick.</source>
        <translation>Una mecha que quema una celda por tic.</translation>
    </message>
    <message>
        <source>Detonation</source>
        <translation>Detonación</translation>
    </message>
    <message>
        <source>Explodes at once, wherever it is put.</source>
        <translation>Explota al instante, dondequiera que se ponga.</translation>
    </message>
    <message>
        <source>Plastic explosive</source>
        <translation>Explosivo plástico</translation>
    </message>
    <message>
        <source>Ignores fire, and explodes at a spark.</source>
        <translation>Ignora el fuego y explota con una chispa.</translation>
    </message>
    <message>
        <source>Nitroglycerin</source>
        <translation>Nitroglicerina</translation>
    </message>
    <message>
        <source>A liquid that explodes at 60 °C. Clay tames it into dynamite.</source>
        <translation>Un líquido que explota a 60 °C. La arcilla lo convierte en dinamita.</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Fuels</source>
        <translation>Combustibles</translation>
    </message>
    <message>
        <source>Burns in a flash, and falls apart in water.</source>
        <translation>Arde en un instante y se deshace en el agua.</translation>
    </message>
    <message>
        <source>Wick</source>
        <translation>Pabilo</translation>
    </message>
    <message>
        <source>Lights easily, and lasts only while wax feeds it.</source>
        <translation>Prende fácilmente y solo dura mientras la cera lo alimenta.</translation>
    </message>
    <message>
        <source>Liquid oxygen</source>
        <translation>Oxígeno líquido</translation>
    </message>
    <message>
        <source>Boils into oxygen, and makes a bomb of charcoal.</source>
        <translation>Hierve en oxígeno y hace una bomba del carbón vegetal.</translation>
    </message>
    <message>
        <source>Liquid propane</source>
        <translation>Propano líquido</translation>
    </message>
    <message>
        <source>Chills what it touches as it boils into propane.</source>
        <translation>Enfría lo que toca mientras hierve en propano.</translation>
    </message>
    <message>
        <source>Propane</source>
        <translation>Propano</translation>
    </message>
    <message>
        <source>A fuel gas that pools in hollows, and is a liquid below −42 °C.</source>
        <translation>Un gas combustible que se acumula en las hondonadas y es líquido bajo −42 °C.</translation>
    </message>
    <message>
        <source>Peat</source>
        <translation>Turba</translation>
    </message>
    <message>
        <source>Smoulders on underground.</source>
        <translation>Sigue ardiendo bajo tierra.</translation>
    </message>
    <message>
        <source>Charcoal</source>
        <translation>Carbón vegetal</translation>
    </message>
    <message>
        <source>Glows for long with hardly a flame.</source>
        <translation>Arde mucho tiempo, casi sin llama.</translation>
    </message>
    <message>
        <source>Fire gel</source>
        <translation>Gel incendiario</translation>
    </message>
    <message>
        <source>A thick fuel that water cannot put out.</source>
        <translation>Un combustible espeso que el agua no apaga.</translation>
    </message>
    <message>
        <source>Tar</source>
        <translation>Alquitrán</translation>
    </message>
    <message>
        <source>Creeps, sinks in water, and burns long with thick smoke.</source>
        <translation>Repta, se hunde en el agua y arde mucho con humo espeso.</translation>
    </message>
    <message>
        <source>Diesel</source>
        <translation>Gasóleo</translation>
    </message>
    <message>
        <source>Hard to light with a flame, but it lights itself at 210 °C.</source>
        <translation>Cuesta encenderlo con llama, pero prende solo a 210 °C.</translation>
    </message>
    <message>
        <source>Petrol vapour</source>
        <translation>Vapor de gasolina</translation>
    </message>
    <message>
        <source>Creeps along the floor, and explodes.</source>
        <translation>Repta por el suelo y explota.</translation>
    </message>
    <message>
        <source>Petrol</source>
        <translation>Gasolina</translation>
    </message>
    <message>
        <source>Boils at 60 °C, and catches fire at once.</source>
        <translation>Hierve a 60 °C y prende al instante.</translation>
    </message>
    <message>
        <source>Phosphor</source>
        <translation>Luminóforo</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Luz</translation>
    </message>
    <message>
        <source>Turns electrons and gamma rays into light.</source>
        <translation>Convierte electrones y rayos gamma en luz.</translation>
    </message>
    <message>
        <source>Solar cell</source>
        <translation>Célula solar</translation>
    </message>
    <message>
        <source>Gives a spark for the light that falls on it.</source>
        <translation>Da una chispa por la luz que recibe.</translation>
    </message>
    <message>
        <source>Colour filter</source>
        <translation>Filtro de color</translation>
    </message>
    <message>
        <source>Passes only light of its own colour. Tint it to choose another.</source>
        <translation>Solo deja pasar luz de su color. Tíñelo para elegir otro.</translation>
    </message>
    <message>
        <source>Prism glass</source>
        <translation>Vidrio de prisma</translation>
    </message>
    <message>
        <source>Spreads white light into its colours.</source>
        <translation>Separa la luz blanca en sus colores.</translation>
    </message>
    <message>
        <source>Half mirror</source>
        <translation>Semiespejo</translation>
    </message>
    <message>
        <source>Reflects half of the light, and passes the rest.</source>
        <translation>Refleja la mitad de la luz y deja pasar el resto.</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Espejo</translation>
    </message>
    <message>
        <source>Reflects all light, at whatever slant it is drawn.</source>
        <translation>Refleja toda la luz, con cualquier inclinación.</translation>
    </message>
    <message>
        <source>Spotlight</source>
        <translation>Foco</translation>
    </message>
    <message>
        <source>Sends a beam of white light to the right, without power.</source>
        <translation>Envía un haz de luz blanca a la derecha, sin corriente.</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>Láser</translation>
    </message>
    <message>
        <source>Sends laser light to the right while sparks reach it.</source>
        <translation>Envía luz láser a la derecha mientras le llegan chispas.</translation>
    </message>
    <message>
        <source>Laser light</source>
        <translation>Luz láser</translation>
    </message>
    <message>
        <source>Rays of one red, hot enough to light wood.</source>
        <translation>Rayos de un solo rojo, capaces de prender la madera.</translation>
    </message>
    <message>
        <source>White light</source>
        <translation>Luz blanca</translation>
    </message>
    <message>
        <source>Rays of all colours, which warm what absorbs them.</source>
        <translation>Rayos de todos los colores, que calientan lo que los absorbe.</translation>
    </message>
    <message>
        <source>Copier</source>
        <translation>Copiadora</translation>
    </message>
    <message>
        <source>When sparked, repeats the row of cells in front of it further on.</source>
        <translation>Con una chispa, repite más allá la fila de celdas que tiene delante.</translation>
    </message>
    <message>
        <source>Printer</source>
        <translation>Impresora</translation>
    </message>
    <message>
        <source>Writes a line of bricks away from a spark beside it. One from P-type silicon erases.</source>
        <translation>Escribe una línea de ladrillos al lado opuesto de una chispa. Una de silicio P borra.</translation>
    </message>
    <message>
        <source>Beam gun</source>
        <translation>Cañón de haz</translation>
    </message>
    <message>
        <source>Fires a beam away from a spark beside it, and sparks the conductor that it hits.</source>
        <translation>Dispara un haz al lado opuesto de una chispa, y da una chispa al conductor que alcanza.</translation>
    </message>
    <message>
        <source>Beam</source>
        <translation>Haz</translation>
    </message>
    <message>
        <source>A solid line of light that fades in half a second.</source>
        <translation>Una línea sólida de luz que se apaga en medio segundo.</translation>
    </message>
    <message>
        <source>Powered fan</source>
        <translation>Ventilador eléctrico</translation>
    </message>
    <message>
        <source>Blows air to the right while sparks reach it.</source>
        <translation>Sopla a la derecha mientras le llegan chispas.</translation>
    </message>
    <message>
        <source>Powered drain</source>
        <translation>Desagüe eléctrico</translation>
    </message>
    <message>
        <source>A drain that is open only while sparks reach it.</source>
        <translation>Un desagüe abierto solo mientras le llegan chispas.</translation>
    </message>
    <message>
        <source>Powered cloner</source>
        <translation>Clonador eléctrico</translation>
    </message>
    <message>
        <source>A cloner that works only while sparks reach it.</source>
        <translation>Un clonador que solo funciona mientras le llegan chispas.</translation>
    </message>
    <message>
        <source>Converter</source>
        <translation>Conversor</translation>
    </message>
    <message>
        <source>Turns all that touches it into what touched it first.</source>
        <translation>Convierte todo lo que lo toca en lo primero que lo tocó.</translation>
    </message>
    <message>
        <source>Piston arm</source>
        <translation>Vástago</translation>
    </message>
    <message>
        <source>What a piston pushes out, and draws in again without power.</source>
        <translation>Lo que un pistón saca, y recoge sin corriente.</translation>
    </message>
    <message>
        <source>Piston, up</source>
        <translation>Pistón, arriba</translation>
    </message>
    <message>
        <source>Lifts what lies on it while sparks reach it.</source>
        <translation>Levanta lo que tiene encima mientras le llegan chispas.</translation>
    </message>
    <message>
        <source>Piston</source>
        <translation>Pistón</translation>
    </message>
    <message>
        <source>Pushes its arm to the right while sparks reach it.</source>
        <translation>Saca su vástago a la derecha mientras le llegan chispas.</translation>
    </message>
    <message>
        <source>Outlet</source>
        <translation>Salida de tubo</translation>
    </message>
    <message>
        <source>Gives out what its pipe brings.</source>
        <translation>Suelta lo que trae su tubo.</translation>
    </message>
    <message>
        <source>Pump</source>
        <translation>Bomba de agua</translation>
    </message>
    <message>
        <source>A fast intake that works while sparks reach it.</source>
        <translation>Una toma rápida que funciona mientras le llegan chispas.</translation>
    </message>
    <message>
        <source>Intake</source>
        <translation>Toma</translation>
    </message>
    <message>
        <source>Slowly sends what touches it along a pipe, even uphill.</source>
        <translation>Envía despacio por un tubo lo que la toca, incluso cuesta arriba.</translation>
    </message>
    <message>
        <source>Pipe</source>
        <translation>Tubo</translation>
    </message>
    <message>
        <source>Joins an intake or a pump to an outlet.</source>
        <translation>Une una toma o una bomba con una salida.</translation>
    </message>
    <message>
        <source>Portal exit</source>
        <translation>Salida de portal</translation>
    </message>
    <message>
        <source>Gives out what a portal entrance has taken.</source>
        <translation>Suelta lo que ha tomado una entrada de portal.</translation>
    </message>
    <message>
        <source>Portal entrance</source>
        <translation>Entrada de portal</translation>
    </message>
    <message>
        <source>Sends what touches it to the portal exits with the same tint.</source>
        <translation>Envía lo que la toca a las salidas de portal del mismo tinte.</translation>
    </message>
    <message>
        <source>Electromagnet</source>
        <translation>Electroimán</translation>
    </message>
    <message>
        <source>Pulls iron filings while sparks reach it.</source>
        <translation>Atrae limaduras de hierro mientras le llegan chispas.</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>Imán</translation>
    </message>
    <message>
        <source>Pulls iron filings, and holds them.</source>
        <translation>Atrae limaduras de hierro y las retiene.</translation>
    </message>
    <message>
        <source>Antenna</source>
        <translation>Antena</translation>
    </message>
    <message>
        <source>Passes sparks to every antenna with the same tint.</source>
        <translation>Pasa chispas a todas las antenas del mismo tinte.</translation>
    </message>
    <message>
        <source>Pressure sensor</source>
        <translation>Sensor de presión</translation>
    </message>
    <message>
        <source>Sparks while the air beside it is at 1.2 atmospheres or more.</source>
        <translation>Da chispas mientras el aire de al lado está a 1,2 atmósferas o más.</translation>
    </message>
    <message>
        <source>Touch sensor</source>
        <translation>Sensor de contacto</translation>
    </message>
    <message>
        <source>Sparks while a powder or a liquid touches it.</source>
        <translation>Da chispas mientras lo toca un polvo o un líquido.</translation>
    </message>
    <message>
        <source>Hot thermistor</source>
        <translation>Termistor caliente</translation>
    </message>
    <message>
        <source>Passes sparks until it has cooled to 95 °C.</source>
        <translation>Conduce chispas hasta enfriarse a 95 °C.</translation>
    </message>
    <message>
        <source>Thermistor</source>
        <translation>Termistor</translation>
    </message>
    <message>
        <source>Stops sparks below 100 °C.</source>
        <translation>Detiene las chispas por debajo de 100 °C.</translation>
    </message>
    <message>
        <source>Electrode</source>
        <translation>Electrodo</translation>
    </message>
    <message>
        <source>Its sparks jump a gap of one cell, unless insulation fills it.</source>
        <translation>Sus chispas saltan un hueco de una celda, salvo que haya aislamiento.</translation>
    </message>
    <message>
        <source>Delay line</source>
        <translation>Línea de retardo</translation>
    </message>
    <message>
        <source>Holds a spark from P-type silicon for half a second, and gives it to N-type.</source>
        <translation>Retiene medio segundo una chispa de silicio P y la da al silicio N.</translation>
    </message>
    <message>
        <source>Instant wire</source>
        <translation>Cable instantáneo</translation>
    </message>
    <message>
        <source>A spark fills all of it at once.</source>
        <translation>Una chispa lo llena entero de golpe.</translation>
    </message>
    <message>
        <source>Insulated wire</source>
        <translation>Cable aislado</translation>
    </message>
    <message>
        <source>Trades sparks only with doped silicon, so that it can cross other wires.</source>
        <translation>Solo intercambia chispas con silicio dopado, así que puede cruzar otros cables.</translation>
    </message>
    <message>
        <source>Closed relay</source>
        <translation>Relé cerrado</translation>
    </message>
    <message>
        <source>Passes sparks, until one from N-type silicon switches it off.</source>
        <translation>Conduce chispas hasta que una de silicio N lo apaga.</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>Relé</translation>
    </message>
    <message>
        <source>Stops sparks, until one from P-type silicon switches it on.</source>
        <translation>Detiene las chispas hasta que una de silicio P lo enciende.</translation>
    </message>
    <message>
        <source>N-type silicon</source>
        <translation>Silicio N</translation>
    </message>
    <message>
        <source>Takes sparks from P-type silicon, and switches relays off.</source>
        <translation>Toma chispas del silicio P y apaga los relés.</translation>
    </message>
    <message>
        <source>P-type silicon</source>
        <translation>Silicio P</translation>
    </message>
    <message>
        <source>Takes no spark from N-type silicon, so the two make a diode.</source>
        <translation>No toma chispas del silicio N, así que ambos forman un diodo.</translation>
    </message>
    <message>
        <source>Silicon</source>
        <translation>Silicio</translation>
    </message>
    <message>
        <source>Conducts nothing, until hot boron or phosphor makes it P-type or N-type.</source>
        <translation>No conduce hasta que el boro o el luminóforo calientes lo vuelven P o N.</translation>
    </message>
    <message>
        <source>Liquid gallium</source>
        <translation>Galio líquido</translation>
    </message>
    <message>
        <source>Metals</source>
        <translation>Metales</translation>
    </message>
    <message>
        <source>A liquid wire that sets in a cool room, and ruins aluminium.</source>
        <translation>Un cable líquido que se solidifica al fresco y arruina el aluminio.</translation>
    </message>
    <message>
        <source>Gallium</source>
        <translation>Galio</translation>
    </message>
    <message>
        <source>A metal that melts at 30 °C.</source>
        <translation>Un metal que se funde a 30 °C.</translation>
    </message>
    <message>
        <source>Liquid rubidium</source>
        <translation>Rubidio líquido</translation>
    </message>
    <message>
        <source>Flows above 38 °C, and explodes in water.</source>
        <translation>Fluye por encima de 38 °C y explota en el agua.</translation>
    </message>
    <message>
        <source>Rubidium</source>
        <translation>Rubidio</translation>
    </message>
    <message>
        <source>A wire that explodes at the first drop of water.</source>
        <translation>Un cable que explota con la primera gota de agua.</translation>
    </message>
    <message>
        <source>Lithium</source>
        <translation>Litio</translation>
    </message>
    <message>
        <source>Floats even on oil, and fizzes in water into lye and hydrogen.</source>
        <translation>Flota hasta en aceite, y en agua burbujea y da lejía e hidrógeno.</translation>
    </message>
    <message>
        <source>Magnesium</source>
        <translation>Magnesio</translation>
    </message>
    <message>
        <source>Burns with a blinding light, even under water.</source>
        <translation>Arde con luz cegadora, incluso bajo el agua.</translation>
    </message>
    <message>
        <source>Platinum</source>
        <translation>Platino</translation>
    </message>
    <message>
        <source>A catalyst: it lights hydrogen and cleans smoke away.</source>
        <translation>Un catalizador: enciende el hidrógeno y elimina el humo.</translation>
    </message>
    <message>
        <source>Tungsten</source>
        <translation>Wolframio</translation>
    </message>
    <message>
        <source>A filament that sparks heat to 2500 °C.</source>
        <translation>Un filamento que las chispas calientan a 2500 °C.</translation>
    </message>
    <message>
        <source>Titanium</source>
        <translation>Titanio</translation>
    </message>
    <message>
        <source>Light and unbreakable. It carries sparks, but little heat.</source>
        <translation>Ligero e irrompible. Conduce chispas, pero poco calor.</translation>
    </message>
    <message>
        <source>Amalgam</source>
        <translation>Amalgama</translation>
    </message>
    <message>
        <source>A paste of gold and mercury, which heat parts again.</source>
        <translation>Una pasta de oro y mercurio, que el calor vuelve a separar.</translation>
    </message>
    <message>
        <source>Molten gold</source>
        <translation>Oro fundido</translation>
    </message>
    <message>
        <source>The heaviest of liquids. It sets at 1050 °C.</source>
        <translation>El líquido más pesado. Se solidifica a 1050 °C.</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Oro</translation>
    </message>
    <message>
        <source>A heavy wire that acid leaves alone, but that mercury takes up.</source>
        <translation>Un cable pesado que el ácido respeta, pero que el mercurio absorbe.</translation>
    </message>
    <message>
        <source>Zinc</source>
        <translation>Cinc</translation>
    </message>
    <message>
        <source>Gives sparks and hydrogen while acid eats it.</source>
        <translation>Da chispas e hidrógeno mientras el ácido lo corroe.</translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>Bronce</translation>
    </message>
    <message>
        <source>An alloy that slides easily, and that neither brine nor acid harms.</source>
        <translation>Una aleación que desliza bien y a la que no dañan la salmuera ni el ácido.</translation>
    </message>
    <message>
        <source>Molten solder</source>
        <translation>Soldadura fundida</translation>
    </message>
    <message>
        <source>Runs into a gap between two wires, and joins them.</source>
        <translation>Entra en el hueco entre dos cables y los une.</translation>
    </message>
    <message>
        <source>Solder</source>
        <translation>Soldadura</translation>
    </message>
    <message>
        <source>A wire that melts at 183 °C, and so serves as a thermal fuse.</source>
        <translation>Un cable que se funde a 183 °C y sirve así de fusible térmico.</translation>
    </message>
    <message>
        <source>Molten tin</source>
        <translation>Estaño fundido</translation>
    </message>
    <message>
        <source>Makes bronze with copper, and solder with molten lead.</source>
        <translation>Da bronce con cobre y soldadura con plomo fundido.</translation>
    </message>
    <message>
        <source>Tin</source>
        <translation>Estaño</translation>
    </message>
    <message>
        <source>Melts at 232 °C, and crumbles to dust in deep cold.</source>
        <translation>Se funde a 232 °C y se hace polvo con frío intenso.</translation>
    </message>
    <message>
        <source>Molten lead</source>
        <translation>Plomo fundido</translation>
    </message>
    <message>
        <source>So heavy that stone floats on it. It sets at 320 °C.</source>
        <translation>Tan pesado que la piedra flota en él. Se solidifica a 320 °C.</translation>
    </message>
    <message>
        <source>Lead</source>
        <translation>Plomo</translation>
    </message>
    <message>
        <source>Stops gamma rays, and melts at 327 °C.</source>
        <translation>Detiene los rayos gamma y se funde a 327 °C.</translation>
    </message>
    <message>
        <source>Molten aluminium</source>
        <translation>Aluminio fundido</translation>
    </message>
    <message>
        <source>Sets at 650 °C, and turns rust into thermite.</source>
        <translation>Se solidifica a 650 °C y convierte el óxido en termita.</translation>
    </message>
    <message>
        <source>Aluminium</source>
        <translation>Aluminio</translation>
    </message>
    <message>
        <source>A light wire that melts at 660 °C. Lye and mercury eat it.</source>
        <translation>Un cable ligero que se funde a 660 °C. La lejía y el mercurio lo corroen.</translation>
    </message>
    <message>
        <source>Iron filings</source>
        <translation>Limaduras</translation>
    </message>
    <message>
        <source>A powder that carries sparks, rusts in water and follows magnets.</source>
        <translation>Un polvo que conduce chispas, se oxida en el agua y sigue a los imanes.</translation>
    </message>
    <message>
        <source>Cast iron</source>
        <translation>Hierro colado</translation>
    </message>
    <message>
        <source>A brittle conductor, which a blast breaks into filings.</source>
        <translation>Un conductor frágil, que una explosión hace limaduras.</translation>
    </message>
    <message>
        <source>Molten steel</source>
        <translation>Acero fundido</translation>
    </message>
    <message>
        <source>Sets as steel at 1420 °C.</source>
        <translation>Se solidifica en acero a 1420 °C.</translation>
    </message>
    <message>
        <source>Steel</source>
        <translation>Acero</translation>
    </message>
    <message>
        <source>Made of molten metal and coal dust. It hardly rusts.</source>
        <translation>Se hace con metal fundido y polvo de carbón. Apenas se oxida.</translation>
    </message>
    <message>
        <source>Minerals</source>
        <translation>Minerales</translation>
    </message>
    <message>
        <source>Drifts in any draught, and flares up in a flame.</source>
        <translation>Vuela con cualquier corriente y se inflama en una llama.</translation>
    </message>
    <message>
        <source>Rock salt</source>
        <translation>Sal gema</translation>
    </message>
    <message>
        <source>A rock that water wears down into salt.</source>
        <translation>Una roca que el agua desgasta en sal.</translation>
    </message>
    <message>
        <source>Saltpetre</source>
        <translation>Salitre</translation>
    </message>
    <message>
        <source>Makes gunpowder with charcoal, and gives off oxygen at 400 °C.</source>
        <translation>Da pólvora con carbón vegetal y suelta oxígeno a 400 °C.</translation>
    </message>
    <message>
        <source>Sulphur</source>
        <translation>Azufre</translation>
    </message>
    <message>
        <source>Burns blue, into fumes of acid.</source>
        <translation>Arde en azul y da vapor ácido.</translation>
    </message>
    <message>
        <source>Graphite</source>
        <translation>Grafito</translation>
    </message>
    <message>
        <source>Carries sparks, and scatters neutrons back into a reactor.</source>
        <translation>Conduce chispas y devuelve neutrones a un reactor.</translation>
    </message>
    <message>
        <source>Obsidian</source>
        <translation>Obsidiana</translation>
    </message>
    <message>
        <source>A slippery volcanic glass, which a blast shatters.</source>
        <translation>Un vidrio volcánico resbaladizo, que una explosión hace añicos.</translation>
    </message>
    <message>
        <source>Pumice</source>
        <translation>Piedra pómez</translation>
    </message>
    <message>
        <source>A stone that floats.</source>
        <translation>Una piedra que flota.</translation>
    </message>
    <message>
        <source>Lime</source>
        <translation>Cal</translation>
    </message>
    <message>
        <source>Heats water, and turns back into limestone under carbon dioxide.</source>
        <translation>Calienta el agua y vuelve a ser caliza con dióxido de carbono.</translation>
    </message>
    <message>
        <source>Limestone</source>
        <translation>Caliza</translation>
    </message>
    <message>
        <source>Fizzes in acid and vinegar. At 850 °C it burns to lime.</source>
        <translation>Burbujea en ácido y vinagre. A 850 °C se vuelve cal.</translation>
    </message>
    <message>
        <source>Quartz</source>
        <translation>Cuarzo</translation>
    </message>
    <message>
        <source>A clear crystal that sparks beside air at two atmospheres.</source>
        <translation>Un cristal claro que da chispas junto a aire a dos atmósferas.</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Diamante</translation>
    </message>
    <message>
        <source>Never moves or breaks, carries heat best of all, and bends light most.</source>
        <translation>Nunca se mueve ni se rompe, conduce el calor mejor que nada y desvía más la luz.</translation>
    </message>
    <message>
        <source>Warm ice</source>
        <translation>Hielo tibio</translation>
    </message>
    <message>
        <source>Exotic</source>
        <translation>Exóticos</translation>
    </message>
    <message>
        <source>Freezes any water that it touches, and melts only at 46 °C.</source>
        <translation>Congela toda agua que toca y solo se funde a 46 °C.</translation>
    </message>
    <message>
        <source>Virus</source>
        <translation>Virus</translation>
    </message>
    <message>
        <source>Turns water, wood, plants and sand into itself, and then dies. Soap kills it.</source>
        <translation>Convierte en sí mismo agua, madera, plantas y arena, y luego muere. El jabón lo mata.</translation>
    </message>
    <message>
        <source>Antimatter</source>
        <translation>Antimateria</translation>
    </message>
    <message>
        <source>Destroys water, sand, stone, wood and metal in a burst of gamma rays.</source>
        <translation>Destruye agua, arena, piedra, madera y metal en un estallido de rayos gamma.</translation>
    </message>
    <message>
        <source>Black hole</source>
        <translation>Agujero negro</translation>
    </message>
    <message>
        <source>Pulls everything loose in, and swallows it.</source>
        <translation>Atrae todo lo suelto y se lo traga.</translation>
    </message>
    <message>
        <source>Repeller</source>
        <translation>Repulsor</translation>
    </message>
    <message>
        <source>Pushes everything loose away.</source>
        <translation>Repele todo lo suelto.</translation>
    </message>
    <message>
        <source>Attractor</source>
        <translation>Atractor</translation>
    </message>
    <message>
        <source>Pulls everything loose toward itself, as a planet does.</source>
        <translation>Atrae todo lo suelto, como un planeta.</translation>
    </message>
    <message>
        <source>Cold flame</source>
        <translation>Llama fría</translation>
    </message>
    <message>
        <source>Rises like fire, but freezes what it touches.</source>
        <translation>Sube como el fuego, pero congela lo que toca.</translation>
    </message>
    <message>
        <source>Plasma</source>
        <translation>Plasma</translation>
    </message>
    <message>
        <source>A flame of 3500 °C that carries sparks.</source>
        <translation>Una llama de 3500 °C que conduce chispas.</translation>
    </message>
    <message>
        <source>Corium</source>
        <translation>Corio</translation>
    </message>
    <message>
        <source>Nuclear</source>
        <translation>Nuclear</translation>
    </message>
    <message>
        <source>A melted core, which eats through concrete and cools into waste.</source>
        <translation>Un núcleo fundido, que atraviesa el hormigón y se enfría en residuos.</translation>
    </message>
    <message>
        <source>Nuclear waste</source>
        <translation>Residuo nuclear</translation>
    </message>
    <message>
        <source>Gives off gamma rays and warmth for minutes.</source>
        <translation>Emite rayos gamma y calor durante minutos.</translation>
    </message>
    <message>
        <source>Heavy water</source>
        <translation>Agua pesada</translation>
    </message>
    <message>
        <source>Scatters neutrons, and fuses where plasma touches it.</source>
        <translation>Dispersa neutrones y se fusiona donde la toca el plasma.</translation>
    </message>
    <message>
        <source>Boron</source>
        <translation>Boro</translation>
    </message>
    <message>
        <source>Swallows neutrons, and so makes control rods.</source>
        <translation>Absorbe neutrones, y sirve así para barras de control.</translation>
    </message>
    <message>
        <source>Neutron source</source>
        <translation>Fuente de neutrones</translation>
    </message>
    <message>
        <source>Gives off a few neutrons all the time, to start a reactor.</source>
        <translation>Emite siempre algunos neutrones, para arrancar un reactor.</translation>
    </message>
    <message>
        <source>Polonium</source>
        <translation>Polonio</translation>
    </message>
    <message>
        <source>Keeps itself hot with alpha rays, and is half lead in ten seconds.</source>
        <translation>Se mantiene caliente con rayos alfa, y en diez segundos la mitad es plomo.</translation>
    </message>
    <message>
        <source>Plutonium</source>
        <translation>Plutonio</translation>
    </message>
    <message>
        <source>A heap of it explodes at the first neutron.</source>
        <translation>Un montón explota con el primer neutrón.</translation>
    </message>
    <message>
        <source>Uranium</source>
        <translation>Uranio</translation>
    </message>
    <message>
        <source>Neutrons split it, for heat and more neutrons. It melts down at 1130 °C.</source>
        <translation>Los neutrones lo fisionan y dan calor y más neutrones. Se funde a 1130 °C.</translation>
    </message>
    <message>
        <source>Gamma ray</source>
        <translation>Rayo gamma</translation>
    </message>
    <message>
        <source>Gets through a wall of brick, but not one of lead.</source>
        <translation>Atraviesa un muro de ladrillo, pero no uno de plomo.</translation>
    </message>
    <message>
        <source>Electron</source>
        <translation>Electrón</translation>
    </message>
    <message>
        <source>Puts a spark into the metal or copper that it strikes.</source>
        <translation>Da una chispa al metal o al cobre que golpea.</translation>
    </message>
    <message>
        <source>Alpha ray</source>
        <translation>Rayo alfa</translation>
    </message>
    <message>
        <source>Stopped by a sheet of paper, which it heats.</source>
        <translation>Lo detiene una hoja de papel, a la que calienta.</translation>
    </message>
    <message>
        <source>Proton</source>
        <translation>Protón</translation>
    </message>
    <message>
        <source>Flies far into matter, and leaves much heat where it stops.</source>
        <translation>Penetra mucho en la materia y deja mucho calor donde se detiene.</translation>
    </message>
    <message>
        <source>Neutron</source>
        <translation>Neutrón</translation>
    </message>
    <message>
        <source>Passes through most matter, and splits uranium and plutonium.</source>
        <translation>Atraviesa casi todo y fisiona el uranio y el plutonio.</translation>
    </message>
    <message>
        <source>Fungus</source>
        <translation>Hongo</translation>
    </message>
    <message>
        <source>Spreads through wood, bread and cheese, and rots to soil.</source>
        <translation>Se extiende por madera, pan y queso, y se pudre en tierra.</translation>
    </message>
    <message>
        <source>Algae</source>
        <translation>Algas</translation>
    </message>
    <message>
        <source>Floats, and in the light turns carbon dioxide into oxygen.</source>
        <translation>Flotan y, con luz, convierten el dióxido de carbono en oxígeno.</translation>
    </message>
    <message>
        <source>Moss</source>
        <translation>Musgo</translation>
    </message>
    <message>
        <source>Grows into any water that it touches.</source>
        <translation>Crece hacia toda agua que toca.</translation>
    </message>
    <message>
        <source>Vine</source>
        <translation>Enredadera</translation>
    </message>
    <message>
        <source>Wanders in all directions, and leaves moss behind.</source>
        <translation>Vaga en todas direcciones y deja musgo.</translation>
    </message>
    <message>
        <source>Blossom</source>
        <translation>Flor</translation>
    </message>
    <message>
        <source>Throws seeds until it wilts.</source>
        <translation>Lanza semillas hasta marchitarse.</translation>
    </message>
    <message>
        <source>Flower bud</source>
        <translation>Capullo</translation>
    </message>
    <message>
        <source>Opens into a blossom.</source>
        <translation>Se abre en una flor.</translation>
    </message>
    <message>
        <source>Stalk</source>
        <translation>Pedúnculo</translation>
    </message>
    <message>
        <source>Holds a flower up for a season, and then dries to hay.</source>
        <translation>Sostiene una flor una temporada y luego se seca en heno.</translation>
    </message>
    <message>
        <source>Flower shoot</source>
        <translation>Brote de flor</translation>
    </message>
    <message>
        <source>Grows a stalk, and ends in a bud.</source>
        <translation>Echa un pedúnculo y acaba en un capullo.</translation>
    </message>
    <message>
        <source>Flower seed</source>
        <translation>Semilla de flor</translation>
    </message>
    <message>
        <source>Sprouts into a flower on wet soil in the light.</source>
        <translation>Germina en flor sobre tierra húmeda con luz.</translation>
    </message>
    <message>
        <source>Hay</source>
        <translation>Heno</translation>
    </message>
    <message>
        <source>Burns at a touch, or soon rots away.</source>
        <translation>Arde al menor roce o se pudre pronto.</translation>
    </message>
    <message>
        <source>Grass shoot</source>
        <translation>Brote de hierba</translation>
    </message>
    <message>
        <source>Grows a short blade of grass.</source>
        <translation>Echa una brizna corta de hierba.</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>Hierba</translation>
    </message>
    <message>
        <source>Sheds seed for half a minute, and then dries to hay.</source>
        <translation>Suelta semillas medio minuto y luego se seca en heno.</translation>
    </message>
    <message>
        <source>Grass seed</source>
        <translation>Semilla de hierba</translation>
    </message>
    <message>
        <source>Blows about, and sprouts on wet soil in the light.</source>
        <translation>Vuela con el viento y germina sobre tierra húmeda con luz.</translation>
    </message>
    <message>
        <source>Caramel</source>
        <translation>Caramelo</translation>
    </message>
    <message>
        <source>Burnt sugar, which oozes and burns with black smoke.</source>
        <translation>Azúcar quemado, que se escurre y arde con humo negro.</translation>
    </message>
    <message>
        <source>Syrup</source>
        <translation>Almíbar</translation>
    </message>
    <message>
        <source>Water that holds up to its own bulk of sugar, and boils down to it.</source>
        <translation>Agua con hasta su propio volumen de azúcar, que queda al hervirla.</translation>
    </message>
    <message>
        <source>Sugar</source>
        <translation>Azúcar</translation>
    </message>
    <message>
        <source>Dissolves into syrup, and melts into caramel at 160 °C.</source>
        <translation>Se disuelve en almíbar y se funde en caramelo a 160 °C.</translation>
    </message>
    <message>
        <source>Wet gunpowder</source>
        <translation>Pólvora mojada</translation>
    </message>
    <message>
        <source>Does not burn until heat has dried it.</source>
        <translation>No arde hasta que el calor la seca.</translation>
    </message>
    <message>
        <source>Alcohol vapour</source>
        <translation>Vapor de alcohol</translation>
    </message>
    <message>
        <source>Condenses below 74 °C, or burns with a blue flame.</source>
        <translation>Se condensa bajo 74 °C o arde con llama azul.</translation>
    </message>
    <message>
        <source>Unfolds into a tuft of leaves, and may drop a seed.</source>
        <translation>Se abre en un manojo de hojas y puede soltar una semilla.</translation>
    </message>
    <message>
        <source>Sprouts into a tree on wet soil or mud, if it has light.</source>
        <translation>Germina en árbol sobre tierra húmeda o barro, si tiene luz.</translation>
    </message>
    <message>
        <source>Feeds a wick, or sets when it cools.</source>
        <translation>Alimenta un pabilo o se solidifica al enfriarse.</translation>
    </message>
    <message>
        <source>So thick that it creeps. Hot water thins it to syrup.</source>
        <translation>Tan espesa que repta. El agua caliente la diluye en almíbar.</translation>
    </message>
    <message>
        <source>Light, quick to boil, and it burns without smoke.</source>
        <translation>Ligero, hierve pronto y arde sin humo.</translation>
    </message>
    <message>
        <source>Salt water: it sinks, carries sparks, rusts metal, and boils down to its salt.</source>
        <translation>Agua salada: se hunde, conduce chispas, oxida el metal y deja su sal al hervir.</translation>
    </message>
    <message>
        <source>Melts at 60 °C, and makes a candle of any wick.</source>
        <translation>Se funde a 60 °C y hace una vela de cualquier pabilo.</translation>
    </message>
    <message>
        <source>Heavy steam</source>
        <translation>Vapor pesado</translation>
    </message>
    <message>
        <source>Condenses back into heavy water.</source>
        <translation>Se condensa de nuevo en agua pesada.</translation>
    </message>
    <message>
        <source>Glint</source>
        <translation>Destello</translation>
    </message>
    <message>
        <source>Wisp</source>
        <translation>Voluta</translation>
    </message>
    <message>
        <source>Ripple</source>
        <translation>Onda</translation>
    </message>
    <message>
        <source>Jet</source>
        <translation>Chorro</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Corona</translation>
    </message>
</context>
<context>
    <name>PlotsPanel</name>
    <message>
        <source>Level (%1)</source>
        <translation>Nivel (%1)</translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>--size applies only to the built-in scenes</source>
        <translation>--size solo se aplica a las escenas integradas</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>Cronometrando</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Escena</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>ms a tick</source>
        <translation>ms por tic</translation>
    </message>
    <message>
        <source>CPU ms a tick</source>
        <translation>ms de CPU por tic</translation>
    </message>
    <message>
        <source>Hash</source>
        <translation>Hash</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Etapas</translation>
    </message>
    <message>
        <source>Time the built-in scenes, or your own.</source>
        <translation>Cronometra las escenas integradas o las tuyas.</translation>
    </message>
    <message>
        <source>The kind whose built-in scenes to time.</source>
        <translation>El tipo cuyas escenas integradas se cronometran.</translation>
    </message>
    <message>
        <source>The size of the built-in scenes.</source>
        <translation>El tamaño de las escenas integradas.</translation>
    </message>
    <message>
        <source>How many ticks to time. The default is %1.</source>
        <translation>Cuántos tics cronometrar. Por defecto, %1.</translation>
    </message>
    <message>
        <source>Report the best of this many. The default is %1.</source>
        <translation>Da el mejor de este número de intentos. Por defecto, %1.</translation>
    </message>
    <message>
        <source>Add to the table the share of a tick that each pass takes.</source>
        <translation>Añade a la tabla la parte del tic que ocupa cada etapa.</translation>
    </message>
    <message>
        <source>ok</source>
        <translation>bien</translation>
    </message>
    <message>
        <source>NOT MET</source>
        <translation>NO CUMPLIDA</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Comprobando</translation>
    </message>
    <message>
        <source>Goals met: %1 of %2</source>
        <translation>Metas cumplidas: %1 de %2</translation>
    </message>
    <message>
        <source>Play scenes from the start, and tell whether they meet their goals.</source>
        <translation>Reproduce escenas desde el inicio e indica si cumplen sus metas.</translation>
    </message>
    <message>
        <source>Write the results as JUnit XML too.</source>
        <translation>Escribe también los resultados como XML de JUnit.</translation>
    </message>
    <message>
        <source>say where the result goes, with -o</source>
        <translation>indica con -o dónde va el resultado</translation>
    </message>
    <message>
        <source>Print the report as JSON, and nothing else.</source>
        <translation>Muestra el informe como JSON, y nada más.</translation>
    </message>
    <message>
        <source>The seed of all randomness.</source>
        <translation>La semilla de todo el azar.</translation>
    </message>
    <message>
        <source>Another value, such as gravity=2 or sand.repose=40. It may be repeated.</source>
        <translation>Otro valor, como gravity=2 o sand.repose=40. Puede repetirse.</translation>
    </message>
    <message>
        <source>How many threads to use. The default is one a core.</source>
        <translation>Cuántos hilos usar. Por defecto, uno por núcleo.</translation>
    </message>
    <message>
        <source>Whether to use vector instructions.</source>
        <translation>Si se usan instrucciones vectoriales.</translation>
    </message>
    <message>
        <source>Whether to skip the parts that are at rest.</source>
        <translation>Si se omiten las partes en reposo.</translation>
    </message>
    <message>
        <source>--%1 does not apply to a scene of %2</source>
        <translation>--%1 no se aplica a una escena de tipo %2</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>El archivo que se escribe.</translation>
    </message>
    <message>
        <source>a scene holds at most %1 layers</source>
        <translation>una escena admite como máximo %1 capas</translation>
    </message>
    <message>
        <source>The scene&apos;s run is left out, as it does not follow from the new design.</source>
        <translation>Se omite la simulación de la escena, pues no se deriva del nuevo diseño.</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>Importando</translation>
    </message>
    <message>
        <source>Turn a picture, a mesh or another program&apos;s file into a scene.</source>
        <translation>Convierte en escena una imagen, una malla o un archivo de otro programa.</translation>
    </message>
    <message>
        <source>Where to save the scene.</source>
        <translation>Dónde guardar la escena.</translation>
    </message>
    <message>
        <source>Add it to this scene&apos;s design, as its top layer.</source>
        <translation>Lo añade al diseño de esta escena, como capa superior.</translation>
    </message>
    <message>
        <source>The kind of scene to make.</source>
        <translation>El tipo de escena que se crea.</translation>
    </message>
    <message>
        <source>Describe a scene&apos;s saved state.</source>
        <translation>Describe el estado guardado de una escena.</translation>
    </message>
    <message>
        <source>Usage: silt-cli VERB [options]</source>
        <translation>Uso: silt-cli VERBO [opciones]</translation>
    </message>
    <message>
        <source>A SCENE is a .silt file, a scene.json, or a folder that holds one.</source>
        <translation>SCENE es un archivo .silt, un scene.json o una carpeta que contenga uno.</translation>
    </message>
    <message>
        <source>“silt-cli VERB --help” lists a verb&apos;s options, and “silt-cli --version” gives the version.</source>
        <translation>«silt-cli VERBO --help» enumera las opciones de un verbo, y «silt-cli --version» da la versión.</translation>
    </message>
    <message>
        <source>Usage: silt-cli %1 [options]</source>
        <translation>Uso: silt-cli %1 [opciones]</translation>
    </message>
    <message>
        <source>%1 needs %2</source>
        <translation>%1 necesita %2</translation>
    </message>
    <message>
        <source>%1 has no use for “%2”</source>
        <translation>%1 no admite «%2»</translation>
    </message>
    <message>
        <source>say what to do</source>
        <translation>indica qué hacer</translation>
    </message>
    <message>
        <source>there is no verb “%1”</source>
        <translation>no existe el verbo «%1»</translation>
    </message>
    <message>
        <source>%1; see “%2”</source>
        <translation>%1; consulta «%2»</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>interrumpido</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>no hay memoria suficiente</translation>
    </message>
    <message>
        <source>List the built-in materials.</source>
        <translation>Enumera los materiales integrados.</translation>
    </message>
    <message>
        <source>The kind of scene that they belong to.</source>
        <translation>El tipo de escena al que pertenecen.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Capas</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Tic</translation>
    </message>
    <message>
        <source>Awake</source>
        <translation>Activo</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importado</translation>
    </message>
    <message>
        <source>--%1 goes only with --record</source>
        <translation>--%1 solo se usa con --record</translation>
    </message>
    <message>
        <source>--yaw and --pitch do not apply to a flat scene</source>
        <translation>--yaw y --pitch no se aplican a una escena plana</translation>
    </message>
    <message>
        <source>say how far to run, with --ticks</source>
        <translation>indica con --ticks cuánto simular</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Simulando</translation>
    </message>
    <message>
        <source>Advance a scene from its saved state.</source>
        <translation>Hace avanzar una escena desde su estado guardado.</translation>
    </message>
    <message>
        <source>How many ticks to run. A second has 60.</source>
        <translation>Cuántos tics simular. Un segundo tiene 60.</translation>
    </message>
    <message>
        <source>Save the result, so that a later run can continue it.</source>
        <translation>Guarda el resultado, para que otra simulación pueda continuarlo.</translation>
    </message>
    <message>
        <source>Write the time, the amounts and the probes of every tick.</source>
        <translation>Escribe el tiempo, las cantidades y las sondas de cada tic.</translation>
    </message>
    <message>
        <source>Film the run as .gif, .mp4, .webm or numbered .png files.</source>
        <translation>Graba la simulación como .gif, .mp4, .webm o archivos .png numerados.</translation>
    </message>
    <message>
        <source>Where the film begins.</source>
        <translation>Dónde empieza la grabación.</translation>
    </message>
    <message>
        <source>Its pixels a cell, or in 3D its size as a multiple of 640x360.</source>
        <translation>Sus píxeles por celda o, en 3D, su tamaño como múltiplo de 640x360.</translation>
    </message>
    <message>
        <source>Its frames a second. The default is %1.</source>
        <translation>Sus fotogramas por segundo. Por defecto, %1.</translation>
    </message>
    <message>
        <source>How far round it is seen from, in 3D.</source>
        <translation>El ángulo horizontal desde el que se ve, en 3D.</translation>
    </message>
    <message>
        <source>How far above it is seen from, in 3D.</source>
        <translation>El ángulo de elevación desde el que se ve, en 3D.</translation>
    </message>
    <message>
        <source>whole numbers, such as 1..5 or 3,8</source>
        <translation>números enteros, como 1..5 o 3,8</translation>
    </message>
    <message>
        <source>I/N with I from 1 to N, such as 2/8</source>
        <translation>I/N con I de 1 a N, como 2/8</translation>
    </message>
    <message>
        <source>Sweeping</source>
        <translation>Barriendo</translation>
    </message>
    <message>
        <source>Run a scene over seeds and values, into one CSV table.</source>
        <translation>Simula una escena con varias semillas y valores, y lo reúne en una tabla CSV.</translation>
    </message>
    <message>
        <source>Values to try, such as gravity=0.5,1 or sand.repose=30..50:5. Repeat it to try every combination.</source>
        <translation>Valores que probar, como gravity=0.5,1 o sand.repose=30..50:5. Repítelo para probar todas las combinaciones.</translation>
    </message>
    <message>
        <source>Seeds to try with each, such as 1..5.</source>
        <translation>Semillas que probar con cada uno, como 1..5.</translation>
    </message>
    <message>
        <source>How long each run is. The default is the last tick that a goal names.</source>
        <translation>Cuánto dura cada simulación. Por defecto, hasta el último tic que nombre una meta.</translation>
    </message>
    <message>
        <source>Write a row this often, and not only at the end of a run.</source>
        <translation>Escribe una fila con este intervalo, y no solo al final de cada simulación.</translation>
    </message>
    <message>
        <source>Make only the Ith of N shares of the runs.</source>
        <translation>Hace solo la parte I de N de las simulaciones.</translation>
    </message>
    <message>
        <source>Where the table goes. The default is standard output.</source>
        <translation>Dónde va la tabla. Por defecto, a la salida estándar.</translation>
    </message>
    <message>
        <source>cannot write to standard output</source>
        <translation>no se puede escribir en la salida estándar</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>aviso: %1</translation>
    </message>
    <message>
        <source>A level editor and simulation studio for sand, liquids and fire.</source>
        <translation>Un editor de niveles y estudio de simulación de arena, líquidos y fuego.</translation>
    </message>
    <message>
        <source>%1×%2 cells is beyond the limits of %3 a side and the area of %4×%4</source>
        <translation>%1×%2 celdas supera los límites de %3 por lado y un área de %4×%4</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>celdas</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>Aire</translation>
    </message>
    <message>
        <source>Carves a hole in the layers below.</source>
        <translation>Abre un hueco en las capas inferiores.</translation>
    </message>
    <message>
        <source>a scene holds at most %1 materials</source>
        <translation>una escena admite como máximo %1 materiales</translation>
    </message>
    <message>
        <source>a scene holds at most %1 reactions</source>
        <translation>una escena admite como máximo %1 reacciones</translation>
    </message>
    <message>
        <source>its shortest time cannot be longer than its longest</source>
        <translation>su tiempo mínimo no puede superar el máximo</translation>
    </message>
    <message>
        <source>a material that grows needs a lifetime, which says for how long</source>
        <translation>un material que crece necesita una vida limitada, que indica durante cuánto tiempo</translation>
    </message>
    <message>
        <source>its change when cold has to come at a lower temperature than that when hot</source>
        <translation>su cambio por frío debe darse a menor temperatura que su cambio por calor</translation>
    </message>
    <message>
        <source>at least one of the two must not be empty</source>
        <translation>al menos uno de los dos no debe estar vacío</translation>
    </message>
    <message>
        <source>a reaction&apos;s lowest temperature cannot be above its highest</source>
        <translation>la temperatura mínima de una reacción no puede superar la máxima</translation>
    </message>
    <message>
        <source>the id “%1” is already taken</source>
        <translation>el id «%1» ya está en uso</translation>
    </message>
    <message>
        <source>nothing can inherit from empty space</source>
        <translation>nada puede heredar del espacio vacío</translation>
    </message>
    <message>
        <source>the material would inherit from itself</source>
        <translation>el material heredaría de sí mismo</translation>
    </message>
    <message>
        <source>it is not a library of materials: &quot;format&quot; must be &quot;%1&quot;</source>
        <translation>no es una biblioteca de materiales: &quot;format&quot; debe ser &quot;%1&quot;</translation>
    </message>
    <message>
        <source>a newer Silt saved it in version %1</source>
        <translation>lo guardó un Silt más reciente, en la versión %1</translation>
    </message>
    <message>
        <source>it has neither &quot;materials&quot; nor &quot;reactions&quot;</source>
        <translation>no tiene ni &quot;materials&quot; ni &quot;reactions&quot;</translation>
    </message>
    <message>
        <source>“%1” is missing</source>
        <translation>falta «%1»</translation>
    </message>
    <message>
        <source>expected three numbers for each span: row, first column and length</source>
        <translation>se esperaban tres números por tramo: fila, primera columna y longitud</translation>
    </message>
    <message>
        <source>its materials have to be the first of the scene&apos;s, in the same order</source>
        <translation>sus materiales deben ser los primeros de la escena, en el mismo orden</translation>
    </message>
    <message>
        <source>Tick %1</source>
        <translation>Tic %1</translation>
    </message>
    <message>
        <source>it is a link that leads out of the folder</source>
        <translation>es un enlace que lleva fuera de la carpeta</translation>
    </message>
    <message>
        <source>Draw each material in its colour from this JSON file or materials.xml, not as it looks.</source>
        <translation>Dibuja cada material con su color en este archivo JSON o materials.xml, y no con su aspecto.</translation>
    </message>
    <message>
        <source>Cells: write a CSV grid with the materials&apos; numbers, not their ids.</source>
        <translation>Celdas: escribe una cuadrícula CSV con los números de los materiales, no con sus ids.</translation>
    </message>
    <message>
        <source>--%1 does not apply to this export</source>
        <translation>--%1 no se aplica a esta exportación</translation>
    </message>
    <message>
        <source>ids of materials, or %1</source>
        <translation>ids de materiales, o %1</translation>
    </message>
    <message>
        <source>--key matches colours exactly, so it does not go with --materials or --dither</source>
        <translation>--key busca colores exactos, así que no se usa con --materials ni --dither</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Slumping</source>
        <translation>Derrumbe</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>Presión</translation>
    </message>
    <message>
        <source>Falling</source>
        <translation>Caída</translation>
    </message>
    <message>
        <source>Spreading</source>
        <translation>Esparcimiento</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>Calor</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>Deriva</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Flight</source>
        <translation>Vuelo</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objetos</translation>
    </message>
    <message>
        <source>Match colours exactly, by a JSON file such as {&quot;#c2b280&quot;: &quot;sand&quot;}, or by a game&apos;s materials.xml.</source>
        <translation>Busca colores exactos, según un archivo JSON como {&quot;#c2b280&quot;: &quot;sand&quot;} o el materials.xml de un juego.</translation>
    </message>
    <message>
        <source>Scale the picture to this many cells.</source>
        <translation>Escala la imagen a este número de celdas.</translation>
    </message>
    <message>
        <source>Add the materials and reactions of this JSON file.</source>
        <translation>Añade los materiales y las reacciones de este archivo JSON.</translation>
    </message>
    <message>
        <source>Mix materials to come nearer to the picture&apos;s colours.</source>
        <translation>Mezcla materiales para acercarse más a los colores de la imagen.</translation>
    </message>
    <message>
        <source>Give each cell the colour of its pixel.</source>
        <translation>Da a cada celda el color de su píxel.</translation>
    </message>
    <message>
        <source>Whether cells fall out of the world. The default is solid.</source>
        <translation>Si las celdas caen fuera del mundo. Por defecto, solid.</translation>
    </message>
    <message>
        <source>--%1 does not apply to this file</source>
        <translation>--%1 no se aplica a este archivo</translation>
    </message>
    <message>
        <source>it is not a cell scene</source>
        <translation>no es una escena de celdas</translation>
    </message>
    <message>
        <source>“%1” is not a colour such as &quot;#c2b280&quot;</source>
        <translation>«%1» no es un color como &quot;#c2b280&quot;</translation>
    </message>
    <message>
        <source>the colour %1 appears twice</source>
        <translation>el color %1 aparece dos veces</translation>
    </message>
    <message>
        <source>Silt plays this level with its own physics, which is only a preview of the game&apos;s.</source>
        <translation>Silt reproduce este nivel con su propia física, que solo se aproxima a la del juego.</translation>
    </message>
    <message>
        <source>the picture is %1×%2, but the scene is %3×%4</source>
        <translation>la imagen mide %1×%2, pero la escena mide %3×%4</translation>
    </message>
    <message>
        <source>the layer&apos;s key lacks the colour %1 of the pixel at %2, %3</source>
        <translation>en la clave de la capa falta el color %1 del píxel en %2, %3</translation>
    </message>
    <message>
        <source>a game&apos;s key has from 1 to %1 &lt;CellData&gt; elements</source>
        <translation>la clave de un juego tiene de 1 a %1 elementos &lt;CellData&gt;</translation>
    </message>
    <message>
        <source>“wang_color” has to be a colour such as ff8e905d</source>
        <translation>«wang_color» debe ser un color como ff8e905d</translation>
    </message>
    <message>
        <source>%1 and %2 share the key %3, which stands for the first.</source>
        <translation>%1 y %2 comparten la clave %3, que se asigna al primero.</translation>
    </message>
    <message>
        <source>line %1 has %2 fields, but another has %3</source>
        <translation>la línea %1 tiene %2 campos, pero otra tiene %3</translation>
    </message>
    <message>
        <source>blank rows</source>
        <translation>filas en blanco</translation>
    </message>
    <message>
        <source>it has no cells</source>
        <translation>no tiene celdas</translation>
    </message>
    <message>
        <source>field %1</source>
        <translation>campo %1</translation>
    </message>
    <message>
        <source>it has more than %1 different values</source>
        <translation>tiene más de %1 valores distintos</translation>
    </message>
    <message>
        <source>a material&apos;s number is from 1 to %1, or 0 for none, not “%2”</source>
        <translation>el número de un material va de 1 a %1, o es 0 si no hay ninguno; no puede ser «%2»</translation>
    </message>
    <message>
        <source>there is no material “%1”; the nearest ids are: %2</source>
        <translation>no existe el material «%1»; los ids más parecidos son: %2</translation>
    </message>
    <message>
        <source>it lies outside the map&apos;s folder, and is read only if you allow that (--outside)</source>
        <translation>está fuera de la carpeta del mapa y solo se lee si lo permites (--outside)</translation>
    </message>
    <message>
        <source>It is larger than the scene, so its edges are cut off.</source>
        <translation>Es más grande que la escena, así que se recortan sus bordes.</translation>
    </message>
    <message>
        <source>a scene holds at most %1 objects</source>
        <translation>una escena admite como máximo %1 objetos</translation>
    </message>
    <message>
        <source>signs</source>
        <translation>letreros</translation>
    </message>
    <message>
        <source>markers</source>
        <translation>marcadores</translation>
    </message>
    <message>
        <source>Its edges wrap around, and here they are solid.</source>
        <translation>Sus bordes conectan con el lado opuesto, y aquí son sólidos.</translation>
    </message>
    <message>
        <source>Its gravity is not the usual one, and here it points down.</source>
        <translation>Su gravedad no es la habitual, y aquí apunta hacia abajo.</translation>
    </message>
    <message>
        <source>wall blocks: %1</source>
        <translation>bloques de muro: %1</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Muros</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>Partículas</translation>
    </message>
    <message>
        <source>particles stacked on others</source>
        <translation>partículas apiladas sobre otras</translation>
    </message>
    <message>
        <source>speeds of particles</source>
        <translation>velocidades de las partículas</translation>
    </message>
    <message>
        <source>Silt lacks these elements, so each is a stand-in of its state and colour: %1.</source>
        <translation>Silt no tiene estos elementos, así que cada uno es un sustituto con su estado y color: %1.</translation>
    </message>
    <message>
        <source>These elements are unknown, perhaps a mod&apos;s, so each is a fixed stand-in: %1.</source>
        <translation>Estos elementos son desconocidos, quizá de un mod, así que cada uno es un sustituto fijo: %1.</translation>
    </message>
    <message>
        <source>the save is damaged or cut short</source>
        <translation>el archivo guardado está dañado o incompleto</translation>
    </message>
    <message>
        <source>it unpacks to more than the limit of %1 MiB</source>
        <translation>al descomprimirse supera el límite de %1 MiB</translation>
    </message>
    <message>
        <source>it is in an early format of The Powder Toy; save it again with that program</source>
        <translation>está en un formato antiguo de The Powder Toy; vuelve a guardarlo con ese programa</translation>
    </message>
    <message>
        <source>it is not a save of The Powder Toy</source>
        <translation>no es un archivo de The Powder Toy</translation>
    </message>
    <message>
        <source>it is from a mod of The Powder Toy whose walls have another size</source>
        <translation>procede de un mod de The Powder Toy cuyos muros tienen otro tamaño</translation>
    </message>
    <message>
        <source>it needs more than the %1 materials that a scene can hold</source>
        <translation>necesita más de los %1 materiales que admite una escena</translation>
    </message>
    <message>
        <source>the compression “%1” is unknown</source>
        <translation>se desconoce la compresión «%1»</translation>
    </message>
    <message>
        <source>the tiles are damaged, or do not fill the layer</source>
        <translation>las teselas están dañadas o no llenan la capa</translation>
    </message>
    <message>
        <source>“%1” is no tile&apos;s number</source>
        <translation>«%1» no es el número de una tesela</translation>
    </message>
    <message>
        <source>the encoding “%1” is unknown</source>
        <translation>se desconoce la codificación «%1»</translation>
    </message>
    <message>
        <source>it has %1 tiles, but its size calls for %2</source>
        <translation>tiene %1 teselas, pero su tamaño requiere %2</translation>
    </message>
    <message>
        <source>Reference layers are left out.</source>
        <translation>Se omiten las capas de referencia.</translation>
    </message>
    <message>
        <source>Cells&apos; own colours and temperatures are left out.</source>
        <translation>Se omiten los colores y las temperaturas propios de las celdas.</translation>
    </message>
    <message>
        <source>it is nested more than %1 levels deep</source>
        <translation>tiene más de %1 niveles de anidamiento</translation>
    </message>
    <message>
        <source>image layers</source>
        <translation>capas de imagen</translation>
    </message>
    <message>
        <source>it has more than %1 layers</source>
        <translation>tiene más de %1 capas</translation>
    </message>
    <message>
        <source>The map is large, so a tile is only %1 cells across.</source>
        <translation>El mapa es grande, así que cada tesela solo tiene %1 celdas por lado.</translation>
    </message>
    <message>
        <source>its tiles come to more than %1 million cells</source>
        <translation>sus teselas suman más de %1 millones de celdas</translation>
    </message>
    <message>
        <source>tiles of %1 that name no material</source>
        <translation>teselas de %1 que no indican material</translation>
    </message>
    <message>
        <source>tiles of %1</source>
        <translation>teselas de %1</translation>
    </message>
    <message>
        <source>objects past the first %1</source>
        <translation>objetos después de los primeros %1</translation>
    </message>
    <message>
        <source>it is not a map of Tiled</source>
        <translation>no es un mapa de Tiled</translation>
    </message>
    <message>
        <source>the map is %1, and only an orthogonal one has the square grid of a scene</source>
        <translation>el mapa es de tipo %1, y solo uno ortogonal tiene la cuadrícula de una escena</translation>
    </message>
    <message>
        <source>its property “%1” has to be a number from %2 to %3</source>
        <translation>su propiedad «%1» debe ser un número de %2 a %3</translation>
    </message>
    <message>
        <source>There is no material “%1”, so it has a stand-in.</source>
        <translation>No existe el material «%1», así que se usa un sustituto.</translation>
    </message>
    <message>
        <source>properties past an object&apos;s first %1</source>
        <translation>propiedades después de las primeras %1 de un objeto</translation>
    </message>
    <message>
        <source>objects</source>
        <translation>objetos</translation>
    </message>
    <message>
        <source>boxes</source>
        <translation>cajas</translation>
    </message>
    <message>
        <source>it has more than %1 tilesets</source>
        <translation>tiene más de %1 conjuntos de teselas</translation>
    </message>
    <message>
        <source>%1 is missing, so its tiles are plain blocks.</source>
        <translation>Falta %1, así que sus teselas son bloques lisos.</translation>
    </message>
    <message>
        <source>the tile %1 is in none of its tilesets</source>
        <translation>la tesela %1 no está en ninguno de sus conjuntos de teselas</translation>
    </message>
    <message>
        <source>an object has at most %1 properties</source>
        <translation>un objeto tiene como máximo %1 propiedades</translation>
    </message>
    <message>
        <source>The key has no colour for %1, so it is drawn in %2.</source>
        <translation>La clave no tiene color para %1, así que se dibuja en %2.</translation>
    </message>
    <message>
        <source>a picture is exported as a .png file</source>
        <translation>una imagen se exporta como archivo .png</translation>
    </message>
    <message>
        <source>the key lacks some of its colours, and the scene has no room for another material</source>
        <translation>en la clave faltan algunos de sus colores, y en la escena no cabe otro material</translation>
    </message>
    <message>
        <source>it has another size</source>
        <translation>tiene otro tamaño</translation>
    </message>
    <message>
        <source>%1 is left out: %2.</source>
        <translation>Se omite %1: %2.</translation>
    </message>
    <message>
        <source>other colours</source>
        <translation>otros colores</translation>
    </message>
    <message>
        <source>the nearest colours</source>
        <translation>los colores más parecidos</translation>
    </message>
    <message>
        <source>The picture is larger than the scene, so its edges are cut off.</source>
        <translation>La imagen es más grande que la escena, así que se recortan sus bordes.</translation>
    </message>
    <message>
        <source>there is no material to turn it into</source>
        <translation>no hay ningún material en que convertirla</translation>
    </message>
    <message numerus="yes">
        <source>The key lacks the colour of %n pixel(s), such as %1. These stay fixed and keep their colours.</source>
        <translation>
            <numerusform>En la clave falta el color de %n píxel: %1. Queda fijo y conserva su color.</numerusform>
            <numerusform>En la clave falta el color de %n píxeles, como %1. Quedan fijos y conservan sus colores.</numerusform>
        </translation>
    </message>
    <message>
        <source>it does not have one byte for each cell of the scene</source>
        <translation>no tiene un byte por cada celda de la escena</translation>
    </message>
    <message>
        <source>the cell at %1, %2 does not fit the scene&apos;s materials</source>
        <translation>la celda en %1, %2 no concuerda con los materiales de la escena</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>está dañado</translation>
    </message>
    <message>
        <source>a flying cell does not fit the scene</source>
        <translation>una celda en vuelo no concuerda con la escena</translation>
    </message>
    <message>
        <source>particles</source>
        <translation>partículas</translation>
    </message>
    <message>
        <source>Liquids</source>
        <translation>Líquidos</translation>
    </message>
    <message>
        <source>%L1 kg, and %L2 m across.</source>
        <translation>%L1 kg y %L2 m de diámetro.</translation>
    </message>
    <message>
        <source>Particles were held to the scene&apos;s top speed, first at tick %1.</source>
        <translation>Se limitaron partículas a la velocidad máxima de la escena, por primera vez en el tic %1.</translation>
    </message>
    <message>
        <source>Particles were too crowded to feel all that they touched, first at tick %1.</source>
        <translation>Hubo partículas demasiado apiñadas para notar todo lo que tocaban, por primera vez en el tic %1.</translation>
    </message>
    <message>
        <source>New particles were left out, first at tick %1, as a scene holds a million at most.</source>
        <translation>Se omitieron partículas nuevas, por primera vez en el tic %1, pues una escena admite como máximo un millón.</translation>
    </message>
    <message>
        <source>an interaction needs “among”, “between”, or “on” and “from”</source>
        <translation>una interacción necesita «among», «between», o bien «on» y «from»</translation>
    </message>
    <message>
        <source>“%1” is defined twice</source>
        <translation>«%1» se define dos veces</translation>
    </message>
    <message>
        <source>The surface is coarser than the scene asks for, which would have been too much work.</source>
        <translation>La superficie es más basta de lo que pide la escena, pues habría costado demasiado calcularla.</translation>
    </message>
    <message>
        <source>a sheet of %1×%2 pixels is too large</source>
        <translation>una hoja de %1×%2 píxeles es demasiado grande</translation>
    </message>
    <message>
        <source>at most %1 pixels a side</source>
        <translation>como máximo %1 píxeles por lado</translation>
    </message>
    <message>
        <source>Clouds: play on, and write a sprite sheet or a numbered sequence.</source>
        <translation>Nubes: sigue reproduciendo y escribe una hoja de sprites o una secuencia numerada.</translation>
    </message>
    <message>
        <source>Clouds: the time between those frames. The default is %1.</source>
        <translation>Nubes: el tiempo entre esos fotogramas. Por defecto, %1.</translation>
    </message>
    <message>
        <source>Clouds: surface or particles.</source>
        <translation>Nubes: surface (superficie) o particles (partículas).</translation>
    </message>
    <message>
        <source>Clouds: of the picture, or of each sprite.</source>
        <translation>Nubes: el de la imagen o el de cada sprite.</translation>
    </message>
    <message>
        <source>Frames without a surface have no file.</source>
        <translation>Los fotogramas sin superficie no tienen archivo.</translation>
    </message>
    <message>
        <source>there is no surface at this tick</source>
        <translation>no hay superficie en este tic</translation>
    </message>
    <message>
        <source>%1 and any after it are left from an earlier export.</source>
        <translation>%1 y los que le sigan son restos de una exportación anterior.</translation>
    </message>
    <message>
        <source>its types have to be the first of the scene&apos;s, in the same order</source>
        <translation>sus tipos deben ser los primeros de la escena, en el mismo orden</translation>
    </message>
    <message>
        <source>Kinetic energy (J)</source>
        <translation>Energía cinética (J)</translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation>Contactos</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Fuerzas</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Movimiento</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>it can become a scene of clouds, but not a layer of one</source>
        <translation>puede convertirse en una escena de nubes, pero no en una de sus capas</translation>
    </message>
    <message>
        <source>--size does not apply to clouds</source>
        <translation>--size no se aplica a las nubes</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Capa %1</translation>
    </message>
    <message>
        <source>The key “%1” is left out.</source>
        <translation>Se omite la clave «%1».</translation>
    </message>
    <message>
        <source>There is no shader %1, so it is cel-shaded.</source>
        <translation>No existe el sombreador %1, así que se usa sombreado plano.</translation>
    </message>
    <message>
        <source>it leaves no room inside the grid</source>
        <translation>no deja espacio dentro de la cuadrícula</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>Recipiente</translation>
    </message>
    <message>
        <source>A count of %1 makes %2 particles, as in the original.</source>
        <translation>Una cantidad de %1 da %2 partículas, como en el original.</translation>
    </message>
    <message>
        <source>A list has %1 entries for %2 types. Extra ones are left out, and missing ones do nothing.</source>
        <translation>Una lista tiene %1 entradas para %2 tipos. Las que sobran se omiten, y las que faltan no hacen nada.</translation>
    </message>
    <message>
        <source>It cannot become type%1, which does not exist.</source>
        <translation>No puede convertirse en type%1, que no existe.</translation>
    </message>
    <message>
        <source>Two forces of one law are joined, with the range of the last.</source>
        <translation>Se unen dos fuerzas de la misma ley, con el alcance de la última.</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Esfera</translation>
    </message>
    <message>
        <source>There is one sphere, at its origin, rather than three at random.</source>
        <translation>Hay una sola esfera, en su origen, en lugar de tres al azar.</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Plano</translation>
    </message>
    <message>
        <source>only a collider can be a plane</source>
        <translation>solo un colisionador puede ser un plano</translation>
    </message>
    <message>
        <source>it is too short for the scene</source>
        <translation>es demasiado corto para la escena</translation>
    </message>
    <message>
        <source>particle %1 is damaged</source>
        <translation>la partícula %1 está dañada</translation>
    </message>
    <message>
        <source>the scene has no such setting, material or object</source>
        <translation>la escena no tiene ese ajuste, material u objeto</translation>
    </message>
    <message>
        <source>several things have that name; say which by its position in their list, as in objects.items.0</source>
        <translation>varios elementos tienen ese nombre; indica cuál por su posición en la lista, como en objects.items.0</translation>
    </message>
    <message>
        <source>“%1” is set twice</source>
        <translation>«%1» se asigna dos veces</translation>
    </message>
    <message>
        <source>the scene has to keep its materials</source>
        <translation>la escena debe conservar sus materiales</translation>
    </message>
    <message>
        <source>cannot set %1: %2</source>
        <translation>no se puede asignar %1: %2</translation>
    </message>
    <message>
        <source>--set takes NAME=VALUE, not “%1”</source>
        <translation>--set admite NOMBRE=VALOR, no «%1»</translation>
    </message>
    <message>
        <source>--set would be undone by the changes of setting in this scene&apos;s run; stop the run, and save the scene without it</source>
        <translation>los cambios de ajustes de la simulación de esta escena anularían --set; detén la simulación y guarda la escena sin ella</translation>
    </message>
    <message>
        <source>a saved run cannot go on through that change</source>
        <translation>una simulación guardada no puede continuar tras ese cambio</translation>
    </message>
    <message>
        <source>It has no goals.</source>
        <translation>No tiene metas.</translation>
    </message>
    <message>
        <source>The probe “%1” lies outside the world.</source>
        <translation>La sonda «%1» está fuera del mundo.</translation>
    </message>
    <message>
        <source>not decided by tick %1</source>
        <translation>sin decidir en el tic %1</translation>
    </message>
    <message>
        <source>“%1” is no range such as 2..10 or 0.5..2:0.25 of at most %2 values</source>
        <translation>«%1» no es un intervalo como 2..10 o 0.5..2:0.25 con %2 valores como máximo</translation>
    </message>
    <message>
        <source>a sweep has at most %1 runs</source>
        <translation>un barrido tiene como máximo %1 simulaciones</translation>
    </message>
    <message>
        <source>“%1” has an empty value</source>
        <translation>«%1» tiene un valor vacío</translation>
    </message>
    <message>
        <source>it has more than %1 fields</source>
        <translation>tiene más de %1 campos</translation>
    </message>
    <message>
        <source>a quotation mark is never closed</source>
        <translation>hay unas comillas sin cerrar</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>línea %1</translation>
    </message>
    <message>
        <source>one of its points is not a number, or is absurdly far away</source>
        <translation>uno de sus puntos no es un número o está desmesuradamente lejos</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 million triangles</source>
        <translation>supera el límite de %1 millones de triángulos</translation>
    </message>
    <message>
        <source>a mesh has to be an OBJ, STL, PLY or glTF file</source>
        <translation>una malla debe ser un archivo OBJ, STL, PLY o glTF</translation>
    </message>
    <message>
        <source>the mesh cannot be read: %1</source>
        <translation>no se puede leer la malla: %1</translation>
    </message>
    <message>
        <source>it has no triangles</source>
        <translation>no tiene triángulos</translation>
    </message>
    <message numerus="yes">
        <source>The mesh was open, so %n hole(s) in it had to be covered.</source>
        <translation>
            <numerusform>La malla estaba abierta, así que hubo que tapar %n agujero.</numerusform>
            <numerusform>La malla estaba abierta, así que hubo que tapar %n agujeros.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1×%2 pixels is beyond the limit of %3 megapixels</source>
        <translation>%1×%2 píxeles supera el límite de %3 megapíxeles</translation>
    </message>
    <message>
        <source>the picture is damaged or cut short</source>
        <translation>la imagen está dañada o incompleta</translation>
    </message>
    <message>
        <source>cannot encode a picture: %1</source>
        <translation>no se puede codificar una imagen: %1</translation>
    </message>
    <message>
        <source>the mesh is damaged or cut short</source>
        <translation>la malla está dañada o incompleta</translation>
    </message>
    <message>
        <source>%1 (line %2)</source>
        <translation>%1 (línea %2)</translation>
    </message>
    <message>
        <source>it is not valid XML: %1</source>
        <translation>no es XML válido: %1</translation>
    </message>
    <message>
        <source>“%1” has to be a number from %2 to %3, not “%4”</source>
        <translation>«%1» debe ser un número de %2 a %3, no «%4»</translation>
    </message>
    <message>
        <source>“%1” has to be a whole number</source>
        <translation>«%1» debe ser un número entero</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>el archivo está vacío</translation>
    </message>
    <message>
        <source>it is not a Silt scene</source>
        <translation>no es una escena de Silt</translation>
    </message>
    <message>
        <source>the archive is damaged or cut short</source>
        <translation>el archivo comprimido está dañado o incompleto</translation>
    </message>
    <message>
        <source>it is missing from the archive</source>
        <translation>falta en el archivo comprimido</translation>
    </message>
    <message>
        <source>the archive unpacks to more than the limit of %1 GiB</source>
        <translation>al descomprimirse, el archivo supera el límite de %1 GiB</translation>
    </message>
    <message>
        <source>cannot pack the archive</source>
        <translation>no se puede crear el archivo comprimido</translation>
    </message>
    <message>
        <source>it lies outside the scene&apos;s folder</source>
        <translation>está fuera de la carpeta de la escena</translation>
    </message>
    <message>
        <source>%1 is a link that leads out of the scene&apos;s folder</source>
        <translation>%1 es un enlace que lleva fuera de la carpeta de la escena</translation>
    </message>
    <message>
        <source>a scene is saved as a .silt file, a .json file or a folder</source>
        <translation>una escena se guarda como archivo .silt, archivo .json o carpeta</translation>
    </message>
    <message>
        <source>the folder to put it in does not exist</source>
        <translation>la carpeta de destino no existe</translation>
    </message>
    <message>
        <source>it is not a Silt scene: &quot;format&quot; must be &quot;%1&quot;</source>
        <translation>no es una escena de Silt: &quot;format&quot; debe ser &quot;%1&quot;</translation>
    </message>
    <message>
        <source>a newer Silt saved it in format version %1; this one reads up to version %2</source>
        <translation>lo guardó un Silt más reciente, en la versión %1 del formato; este lee hasta la versión %2</translation>
    </message>
    <message>
        <source>there is no kind of scene called “%1”; this Silt has: %2</source>
        <translation>no existe el tipo de escena «%1»; este Silt tiene: %2</translation>
    </message>
    <message>
        <source>The saved state of its run cannot be read, so it opens at its design: %1.</source>
        <translation>No se puede leer el estado guardado de su simulación, así que se abre en el diseño: %1.</translation>
    </message>
    <message>
        <source>the layers take more than the limit of %1 GiB of memory</source>
        <translation>las capas superan el límite de %1 GiB de memoria</translation>
    </message>
    <message>
        <source>this kind of scene repeats no export</source>
        <translation>este tipo de escena no repite exportaciones</translation>
    </message>
    <message>
        <source>a probe needs a name</source>
        <translation>una sonda necesita un nombre</translation>
    </message>
    <message>
        <source>this kind of scene has no temperature</source>
        <translation>este tipo de escena no tiene temperatura</translation>
    </message>
    <message>
        <source>a flow is measured across a line, so “from” and “to” have to agree in just one coordinate</source>
        <translation>un flujo se mide a través de una línea, así que «from» y «to» deben coincidir en una sola coordenada</translation>
    </message>
    <message>
        <source>this is measured in a region, so “from” and “to” have to differ in every coordinate</source>
        <translation>esto se mide en una región, así que «from» y «to» deben diferir en todas las coordenadas</translation>
    </message>
    <message>
        <source>the scene has no probes</source>
        <translation>la escena no tiene sondas</translation>
    </message>
    <message>
        <source>there is no probe “%1”; the scene has: %2</source>
        <translation>no existe la sonda «%1»; la escena tiene: %2</translation>
    </message>
    <message>
        <source>it is less than “at_least”</source>
        <translation>es menor que «at_least»</translation>
    </message>
    <message>
        <source>a goal takes only one of “by”, “at” and “until”</source>
        <translation>una meta solo admite uno de estos: «by», «at» o «until»</translation>
    </message>
    <message>
        <source>a goal needs “at_least”, “at_most” or both</source>
        <translation>una meta necesita «at_least», «at_most» o ambos</translation>
    </message>
    <message>
        <source>a goal needs just one of “probe”, “material” and “rest_by”</source>
        <translation>una meta necesita exactamente uno de estos: «probe», «material» o «rest_by»</translation>
    </message>
    <message>
        <source>another probe is called “%1” too</source>
        <translation>ya hay otra sonda llamada «%1»</translation>
    </message>
    <message>
        <source>%1×%2 pixels is beyond the limit of %3 a side; choose a smaller scale</source>
        <translation>%1×%2 píxeles supera el límite de %3 por lado; elige una escala menor</translation>
    </message>
    <message>
        <source>a recording is a .gif, .mp4 or .webm file, or numbered .png files</source>
        <translation>una grabación es un archivo .gif, .mp4 o .webm, o archivos .png numerados</translation>
    </message>
    <message>
        <source>A GIF plays at most %1 frames a second, so this has that many.</source>
        <translation>Un GIF reproduce como máximo %1 fotogramas por segundo, así que este tiene esos.</translation>
    </message>
    <message>
        <source>this run cannot be taken back before tick %1</source>
        <translation>esta simulación no se puede rebobinar más allá del tic %1</translation>
    </message>
    <message>
        <source>ffmpeg would not start: %1</source>
        <translation>no se pudo iniciar ffmpeg: %1</translation>
    </message>
    <message>
        <source>ffmpeg failed, and did not say why</source>
        <translation>ffmpeg falló sin indicar por qué</translation>
    </message>
    <message>
        <source>ffmpeg failed: %1</source>
        <translation>ffmpeg falló: %1</translation>
    </message>
    <message>
        <source>MP4 and WebM need the program ffmpeg, which was not found; install it, or record a .gif or .png instead</source>
        <translation>MP4 y WebM necesitan el programa ffmpeg, que no se encontró; instálalo o graba un .gif o .png</translation>
    </message>
    <message>
        <source>holds so far</source>
        <translation>se cumple por ahora</translation>
    </message>
    <message>
        <source>not yet decided</source>
        <translation>aún sin decidir</translation>
    </message>
    <message>
        <source>met at tick %1</source>
        <translation>cumplida en el tic %1</translation>
    </message>
    <message>
        <source>failed at tick %1: still moving at %2</source>
        <translation>falló en el tic %1: aún había movimiento en %2</translation>
    </message>
    <message>
        <source>failed at tick %1: there was nothing to measure at %2</source>
        <translation>falló en el tic %1: no había nada que medir en %2</translation>
    </message>
    <message>
        <source>failed at tick %1: it was %2, at %3</source>
        <translation>falló en el tic %1: valía %2, en %3</translation>
    </message>
    <message>
        <source>failed at tick %1: it was %2</source>
        <translation>falló en el tic %1: valía %2</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MiB</source>
        <translation>supera el límite de %1 MiB</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>no es un archivo normal</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>el archivo no existe</translation>
    </message>
    <message>
        <source>cannot read it: %1</source>
        <translation>no se puede leer: %1</translation>
    </message>
    <message>
        <source>cannot write it: %1</source>
        <translation>no se puede escribir: %1</translation>
    </message>
    <message>
        <source>mapped</source>
        <translation>convertido</translation>
    </message>
    <message>
        <source>approximated</source>
        <translation>aproximado</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>omitido</translation>
    </message>
    <message>
        <source>it is not valid JSON: %1</source>
        <translation>no es JSON válido: %1</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>un objeto</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>una lista</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>expected a list of length %1, but its length is %2</source>
        <translation>se esperaba una lista de longitud %1, pero su longitud es %2</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true o false</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>texto entre comillas</translation>
    </message>
    <message>
        <source>a colour such as &quot;#c2b280&quot;</source>
        <translation>un color como &quot;#c2b280&quot;</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>un número de %1 a %2</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un número entero de %1 a %2</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>uno de estos valores: %1</translation>
    </message>
    <message>
        <source>the key “%1” means nothing here</source>
        <translation>la clave «%1» no significa nada aquí</translation>
    </message>
    <message>
        <source>expected %1, but found %2</source>
        <translation>se esperaba %1, pero se encontró %2</translation>
    </message>
    <message>
        <source>the key “%1” appears twice</source>
        <translation>la clave «%1» aparece dos veces</translation>
    </message>
    <message>
        <source>an object has more than %1 keys</source>
        <translation>un objeto tiene más de %1 claves</translation>
    </message>
    <message>
        <source>it is not valid JSON: a comment is never closed</source>
        <translation>no es JSON válido: hay un comentario sin cerrar</translation>
    </message>
    <message>
        <source>a size such as 640x360</source>
        <translation>un tamaño como 640x360</translation>
    </message>
    <message>
        <source> or </source>
        <translation> o </translation>
    </message>
    <message>
        <source>--%1 takes %2, not “%3”</source>
        <translation>--%1 admite %2, no «%3»</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>de %1 a %2</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>al menos %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>como máximo %1</translation>
    </message>
    <message>
        <source>from tick %1 on</source>
        <translation>a partir del tic %1</translation>
    </message>
    <message>
        <source>at all times</source>
        <translation>en todo momento</translation>
    </message>
    <message>
        <source>at tick %1</source>
        <translation>en el tic %1</translation>
    </message>
    <message>
        <source>from tick %1 to %2</source>
        <translation>del tic %1 al %2</translation>
    </message>
    <message>
        <source>at some time between ticks %1 and %2</source>
        <translation>en algún momento entre los tics %1 y %2</translation>
    </message>
    <message>
        <source>by tick %1</source>
        <translation>a más tardar en el tic %1</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatura</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Flujo</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Acumulado</translation>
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
        <translation>En reposo a más tardar en el tic %1</translation>
    </message>
    <message>
        <source>The amount of %1</source>
        <translation>La cantidad de %1</translation>
    </message>
    <message>
        <source>%1 is %2 %3</source>
        <extracomment>Such as &quot;Basin is at least 500 by tick 900&quot;.</extracomment>
        <translation>%1 es %2 %3</translation>
    </message>
    <message>
        <source>an id is a lower-case letter and up to 63 more letters, digits, - or _</source>
        <translation>un id es una letra minúscula seguida de hasta 63 letras, dígitos, - o _</translation>
    </message>
    <message>
        <source>it is not text in UTF-8 or UTF-16 (line %1)</source>
        <translation>no es texto en UTF-8 ni UTF-16 (línea %1)</translation>
    </message>
    <message>
        <source>Foot</source>
        <translation>Pie</translation>
    </message>
    <message>
        <source>Left Foot</source>
        <translation>Pie izquierdo</translation>
    </message>
    <message>
        <source>Spade</source>
        <translation>Pala</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Bola</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Rueda</translation>
    </message>
    <message>
        <source>Blade</source>
        <translation>Cuchilla</translation>
    </message>
    <message>
        <source>Scoop</source>
        <translation>Cucharón</translation>
    </message>
    <message>
        <source>Bucket</source>
        <translation>Balde</translation>
    </message>
    <message>
        <source>Funnel</source>
        <translation>Embudo</translation>
    </message>
    <message>
        <source>%1×%2 columns is beyond the limit of %3 a side</source>
        <translation>%1×%2 columnas supera el límite de %3 por lado</translation>
    </message>
    <message>
        <source>%1 m is higher than the %2 m that columns of %3 m can be</source>
        <translation>%1 m supera los %2 m de altura que pueden tener las columnas de %3 m</translation>
    </message>
    <message>
        <source>m³</source>
        <translation>m³</translation>
    </message>
    <message>
        <source>Loose</source>
        <translation>Suelto</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Fijo</translation>
    </message>
    <message>
        <source>an area goes from a lower x and z to a higher x and z</source>
        <translation>un área va de unas x y z menores a unas x y z mayores</translation>
    </message>
    <message>
        <source>the top has to be above the bottom</source>
        <translation>la parte superior debe quedar por encima de la inferior</translation>
    </message>
    <message>
        <source>there is no shape “%1”; the scene has: %2</source>
        <translation>no existe la forma «%1»; la escena tiene: %2</translation>
    </message>
    <message>
        <source>each key has to be later than the one before</source>
        <translation>cada clave debe ser posterior a la anterior</translation>
    </message>
    <message>
        <source>an object has either a position or keys, and each key has its own position</source>
        <translation>un objeto tiene o una posición o claves, y cada clave tiene su propia posición</translation>
    </message>
    <message>
        <source>its key lacks material number %1</source>
        <translation>en su clave falta el material número %1</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 spans</source>
        <translation>supera el límite de %1 tramos</translation>
    </message>
    <message>
        <source>a falling clod does not fit the scene</source>
        <translation>un terrón en caída no concuerda con la escena</translation>
    </message>
    <message>
        <source>the column at %1, %2 is damaged</source>
        <translation>la columna en %1, %2 está dañada</translation>
    </message>
    <message>
        <source>The terrain is too large for one mesh, which has one column in %1 each way.</source>
        <translation>El terreno es demasiado grande para una malla, así que esta toma una de cada %1 columnas en cada eje.</translation>
    </message>
    <message>
        <source>the terrain is empty, so it has no surface</source>
        <translation>el terreno está vacío, así que no tiene superficie</translation>
    </message>
    <message>
        <source>Terrain: the height that is white in a height map. The default is the highest.</source>
        <translation>Terreno: la altura que es blanca en un mapa de alturas. Por defecto, la máxima.</translation>
    </message>
    <message>
        <source>Terrain: make the mesh from every Nth column.</source>
        <translation>Terreno: crea la malla con una de cada N columnas.</translation>
    </message>
    <message>
        <source>Terrain: smooth, blocks or dots, for a picture rather than a height map.</source>
        <translation>Terreno: smooth, blocks o dots, para obtener una imagen en vez de un mapa de alturas.</translation>
    </message>
    <message>
        <source>How far round a picture is seen from.</source>
        <translation>El ángulo horizontal desde el que se ve una imagen.</translation>
    </message>
    <message>
        <source>How far above a picture is seen from.</source>
        <translation>El ángulo de elevación desde el que se ve una imagen.</translation>
    </message>
    <message>
        <source>Terrain: cut it open this far along Z, from 0 to 1.</source>
        <translation>Terreno: lo corta en este punto del eje Z, de 0 a 1.</translation>
    </message>
    <message>
        <source>Whatever is higher than %1 m is cut off.</source>
        <translation>Se recorta todo lo que supere los %1 m de altura.</translation>
    </message>
    <message>
        <source>there already is a shape of that id</source>
        <translation>ya hay una forma con ese id</translation>
    </message>
    <message>
        <source>The picture is in colour, so its brightness is taken for height.</source>
        <translation>La imagen es en color, así que su brillo se toma como altura.</translation>
    </message>
    <message>
        <source>The mesh has no underside, so it is filled down to its lowest point.</source>
        <translation>La malla no tiene cara inferior, así que se rellena hasta su punto más bajo.</translation>
    </message>
    <message>
        <source>The mesh is wider than the scene, and is cut off at the edges.</source>
        <translation>La malla es más ancha que la escena y se recorta en los bordes.</translation>
    </message>
    <message>
        <source>The mesh is only a few columns wide.</source>
        <translation>La malla solo tiene unas pocas columnas de ancho.</translation>
    </message>
    <message>
        <source>the mesh is flat, or too thin to fill any column of %1 m</source>
        <translation>la malla es plana o demasiado fina para llenar alguna columna de %1 m</translation>
    </message>
    <message>
        <source>Volume (m³)</source>
        <translation>Volumen (m³)</translation>
    </message>
    <message>
        <source>Moving columns</source>
        <translation>Columnas en movimiento</translation>
    </message>
    <message>
        <source>Erosion</source>
        <translation>Erosión</translation>
    </message>
    <message>
        <source>Terrain: the width of a column.</source>
        <translation>Terreno: el ancho de una columna.</translation>
    </message>
    <message>
        <source>Terrain: what it is made of. The default is rock.</source>
        <translation>Terreno: de qué está hecho. Por defecto, rock.</translation>
    </message>
    <message>
        <source>Terrain: this many columns.</source>
        <translation>Terreno: este número de columnas.</translation>
    </message>
    <message>
        <source>--cell and --size do not go with --onto, as that scene has its own</source>
        <translation>--cell y --size no se usan con --onto, pues esa escena tiene los suyos</translation>
    </message>
    <message>
        <source>A mesh keeps its own height, so --height does nothing.</source>
        <translation>Una malla conserva su propia altura, así que --height no tiene efecto.</translation>
    </message>
    <message>
        <source>there is not enough graphics memory</source>
        <translation>no hay memoria gráfica suficiente</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>Imágenes PNG (*.png)</translation>
    </message>
    <message>
        <source>PNG by &amp;Key…</source>
        <translation>PNG por &amp;clave…</translation>
    </message>
    <message>
        <source>One colour a material, with the key beside it. It imports back exactly.</source>
        <translation>Un color por material, con la clave al lado. Se reimporta sin cambios.</translation>
    </message>
    <message>
        <source>PNG by a &amp;Game&apos;s Key…</source>
        <translation>PNG por clave de &amp;juego…</translation>
    </message>
    <message>
        <source>In the colours of a materials.xml, or of any other key.</source>
        <translation>Con los colores de un materials.xml o de cualquier otra clave.</translation>
    </message>
    <message>
        <source>Choose a Colour Key</source>
        <translation>Elegir una clave de colores</translation>
    </message>
    <message>
        <source>Colour keys (*.json *.xml)</source>
        <translation>Claves de colores (*.json *.xml)</translation>
    </message>
    <message>
        <source>PNG by &amp;Looks…</source>
        <translation>PNG por &amp;aspecto…</translation>
    </message>
    <message>
        <source>One pixel a cell, in the colours that you see.</source>
        <translation>Un píxel por celda, con los colores que ves.</translation>
    </message>
    <message>
        <source>&amp;Tiled Map…</source>
        <translation>Mapa de &amp;Tiled…</translation>
    </message>
    <message>
        <source>Tiled maps (*.tmx)</source>
        <translation>Mapas de Tiled (*.tmx)</translation>
    </message>
    <message>
        <source>Grid as &amp;CSV…</source>
        <translation>Cuadrícula como CS&amp;V…</translation>
    </message>
    <message>
        <source>The id of each cell&apos;s material.</source>
        <translation>El id del material de cada celda.</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Tablas (*.csv)</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Importando…</translation>
    </message>
    <message>
        <source>The picture could not be imported.</source>
        <translation>No se pudo importar la imagen.</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Importar %1</translation>
    </message>
    <message>
        <source>A new scene</source>
        <translation>Una escena nueva</translation>
    </message>
    <message>
        <source>Layers of this scene</source>
        <translation>Capas de esta escena</translation>
    </message>
    <message>
        <source>Import as</source>
        <translation>Importar como</translation>
    </message>
    <message>
        <source>Cells across a tile</source>
        <translation>Celdas por lado de tesela</translation>
    </message>
    <message>
        <source>Choose the size of a tile</source>
        <translation>Elegir el tamaño de tesela</translation>
    </message>
    <message>
        <source>Otherwise a pixel is a cell.</source>
        <translation>Si no, cada píxel es una celda.</translation>
    </message>
    <message>
        <source>Keep the look of tiles that name a material</source>
        <translation>Conservar el aspecto de las teselas que indican material</translation>
    </message>
    <message>
        <source>Read tilesets from outside the map&apos;s folder</source>
        <translation>Leer conjuntos de teselas de fuera de la carpeta del mapa</translation>
    </message>
    <message>
        <source>The level could not be imported.</source>
        <translation>No se pudo importar el nivel.</translation>
    </message>
    <message>
        <source>Libraries of materials (*.json)</source>
        <translation>Bibliotecas de materiales (*.json)</translation>
    </message>
    <message>
        <source>My material</source>
        <translation>Mi material</translation>
    </message>
    <message>
        <source>New Material</source>
        <translation>Nuevo material</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nombre:</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Añadir %1</translation>
    </message>
    <message>
        <source>The material could not be added.</source>
        <translation>No se pudo añadir el material.</translation>
    </message>
    <message>
        <source>The object “%1” uses it.</source>
        <translation>El objeto «%1» lo usa.</translation>
    </message>
    <message>
        <source>Removing the material…</source>
        <translation>Quitando el material…</translation>
    </message>
    <message>
        <source>The material could not be removed.</source>
        <translation>No se pudo quitar el material.</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
    <message>
        <source>Import Library</source>
        <translation>Importar biblioteca</translation>
    </message>
    <message>
        <source>The library could not be imported.</source>
        <translation>No se pudo importar la biblioteca.</translation>
    </message>
    <message numerus="yes">
        <source>The library is in, with %n new material(s).</source>
        <translation>
            <numerusform>Biblioteca importada, con %n material nuevo.</numerusform>
            <numerusform>Biblioteca importada, con %n materiales nuevos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The scene has all of that library already.</source>
        <translation>La escena ya tiene todo lo de esa biblioteca.</translation>
    </message>
    <message>
        <source>Export Library</source>
        <translation>Exportar biblioteca</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>The library could not be exported.</source>
        <translation>No se pudo exportar la biblioteca.</translation>
    </message>
    <message>
        <source>cells/tick</source>
        <translation>celdas/tic</translation>
    </message>
    <message>
        <source>Toward</source>
        <translation>Hacia</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>ticks</source>
        <translation>tics</translation>
    </message>
    <message>
        <source>For at least</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>For at most</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>Leaves behind</source>
        <translation>Deja</translation>
    </message>
    <message>
        <source>   with chance</source>
        <translation>   con prob.</translation>
    </message>
    <message>
        <source>Gives off</source>
        <translation>Emite</translation>
    </message>
    <message>
        <source>And</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Each tick.</source>
        <translation>En cada tic.</translation>
    </message>
    <message>
        <source>   thrown at</source>
        <translation>   lanzado a</translation>
    </message>
    <message>
        <source>At</source>
        <translation>A</translation>
    </message>
    <message>
        <source>Into</source>
        <translation>Pasa a</translation>
    </message>
    <message>
        <source>Latent heat</source>
        <translation>Calor latente</translation>
    </message>
    <message>
        <source>The change takes as much heat as this many degrees would.</source>
        <translation>El cambio consume tanto calor como este número de grados.</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Fuego</translation>
    </message>
    <message>
        <source>Lights what it touches</source>
        <translation>Enciende lo que toca</translation>
    </message>
    <message>
        <source>Puts fire out</source>
        <translation>Apaga el fuego</translation>
    </message>
    <message>
        <source>Burns</source>
        <translation>Arde</translation>
    </message>
    <message>
        <source>Flammability</source>
        <translation>Inflamabilidad</translation>
    </message>
    <message>
        <source>The chance each tick of catching from a flame.</source>
        <translation>La probabilidad por tic de prender junto a una llama.</translation>
    </message>
    <message>
        <source>Catches from heat alone</source>
        <translation>Prende solo con calor</translation>
    </message>
    <message>
        <source>Needs air</source>
        <translation>Necesita aire</translation>
    </message>
    <message>
        <source>Burns at</source>
        <translation>Arde a</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>From just lit to burnt out.</source>
        <translation>De recién encendido a consumido.</translation>
    </message>
    <message>
        <source>Blast</source>
        <translation>Explosión</translation>
    </message>
    <message>
        <source>How far it explodes when it has burnt.</source>
        <translation>El alcance de su explosión al consumirse.</translation>
    </message>
    <message>
        <source>Ends in a burst</source>
        <translation>Acaba en un estallido</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>De</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Celdas</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Electricity</source>
        <translation>Electricidad</translation>
    </message>
    <message>
        <source>Takes part in circuits</source>
        <translation>Participa en circuitos</translation>
    </message>
    <message>
        <source>As a</source>
        <translation>Como</translation>
    </message>
    <message>
        <source>Conductor</source>
        <translation>Conductor</translation>
    </message>
    <message>
        <source>Battery</source>
        <translation>Batería</translation>
    </message>
    <message>
        <source>Heat sensor</source>
        <translation>Sensor térmico</translation>
    </message>
    <message>
        <source>One-way conductor</source>
        <translation>Diodo</translation>
    </message>
    <message>
        <source>Inverter</source>
        <translation>Inversor</translation>
    </message>
    <message>
        <source>Open switch</source>
        <translation>Interruptor abierto</translation>
    </message>
    <message>
        <source>Closed switch</source>
        <translation>Interruptor cerrado</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>Thrown, it is</source>
        <translation>Accionado, es</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Sparks light it up</source>
        <translation>Las chispas lo iluminan</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>Sparks heat or cool it</source>
        <translation>Las chispas lo calientan o enfrían</translation>
    </message>
    <message>
        <source>Sparks light the fuel it touches</source>
        <translation>Sus chispas prenden combustible</translation>
    </message>
    <message>
        <source>As a solid</source>
        <translation>Como sólido</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Resistencia</translation>
    </message>
    <message>
        <source>How much of a blast&apos;s reach each cell uses up.</source>
        <translation>Cuánto alcance de una explosión consume cada celda.</translation>
    </message>
    <message>
        <source>Blows air</source>
        <translation>Sopla aire</translation>
    </message>
    <message>
        <source>Grows while it lives</source>
        <translation>Crece mientras vive</translation>
    </message>
    <message>
        <source>Leaving</source>
        <translation>Dejando</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>The chance of a step, each tick.</source>
        <translation>La probabilidad por tic de dar un paso.</translation>
    </message>
    <message>
        <source>Branching</source>
        <translation>Ramificación</translation>
    </message>
    <message>
        <source>Uprightness</source>
        <translation>Verticalidad</translation>
    </message>
    <message>
        <source>Clones</source>
        <translation>Clona</translation>
    </message>
    <message>
        <source>The chance each tick of repeating what first touched it.</source>
        <translation>La probabilidad por tic de repetir lo primero que lo tocó.</translation>
    </message>
    <message>
        <source>Drains</source>
        <translation>Drena</translation>
    </message>
    <message>
        <source>The chance each tick of removing what touches it.</source>
        <translation>La probabilidad por tic de eliminar lo que lo toca.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Categoría</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>Its shades or, if it has a lifetime, from young to old.</source>
        <translation>Sus tonos o, si tiene vida limitada, de joven a viejo.</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>Textura</translation>
    </message>
    <message>
        <source>Speckle</source>
        <translation>Moteado</translation>
    </message>
    <message>
        <source>Grain</source>
        <translation>Vetas</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>Ladrillo</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Opacidad</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>Resplandor</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Movimiento</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Fixed solid</source>
        <translation>Sólido fijo</translation>
    </message>
    <message>
        <source>Powder</source>
        <translation>Granular</translation>
    </message>
    <message>
        <source>Liquid</source>
        <translation>Líquido</translation>
    </message>
    <message>
        <source>Gas</source>
        <translation>Gas</translation>
    </message>
    <message>
        <source>Lets air through</source>
        <translation>Deja pasar el aire</translation>
    </message>
    <message>
        <source>Repose</source>
        <translation>Reposo</translation>
    </message>
    <message>
        <source>The slope of its heaps. At 90° it stands as a wall.</source>
        <translation>La pendiente de sus montones. A 90° se sostiene como una pared.</translation>
    </message>
    <message>
        <source>Windage</source>
        <translation>Arrastre</translation>
    </message>
    <message>
        <source>How easily the air carries it off.</source>
        <translation>La facilidad con que se lo lleva el aire.</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Densidad</translation>
    </message>
    <message>
        <source>kg/m³</source>
        <translation>kg/m³</translation>
    </message>
    <message>
        <source>Viscosity</source>
        <translation>Viscosidad</translation>
    </message>
    <message>
        <source>Water has 1, and honey 10000.</source>
        <translation>El agua tiene 1, y la miel, 10000.</translation>
    </message>
    <message>
        <source>mPa·s</source>
        <translation>mPa·s</translation>
    </message>
    <message>
        <source>Mobility</source>
        <translation>Movilidad</translation>
    </message>
    <message>
        <source>How readily it rises or sinks.</source>
        <translation>La facilidad con que sube o baja.</translation>
    </message>
    <message>
        <source>Conductivity</source>
        <translation>Conductividad</translation>
    </message>
    <message>
        <source>Wood has 0.15, and iron 80. At 0 no heat passes.</source>
        <translation>La madera tiene 0.15, y el hierro, 80. Con 0 no pasa calor.</translation>
    </message>
    <message>
        <source>W/(m·K)</source>
        <translation>W/(m·K)</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>Capacidad</translation>
    </message>
    <message>
        <source>Water has 4.2, and sand 1.3.</source>
        <translation>El agua tiene 4.2, y la arena, 1.3.</translation>
    </message>
    <message>
        <source>MJ/(m³·K)</source>
        <translation>MJ/(m³·K)</translation>
    </message>
    <message>
        <source>Starts at its own temperature</source>
        <translation>Temperatura inicial propia</translation>
    </message>
    <message>
        <source>Changes of state</source>
        <translation>Cambios de estado</translation>
    </message>
    <message>
        <source>Melts or boils</source>
        <translation>Se funde o hierve</translation>
    </message>
    <message>
        <source>Freezes or condenses</source>
        <translation>Se congela o condensa</translation>
    </message>
    <message>
        <source>Has a lifetime</source>
        <translation>Tiene vida limitada</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Cuando</translation>
    </message>
    <message>
        <source>Touches</source>
        <translation>Toca</translation>
    </message>
    <message>
        <source>The first becomes</source>
        <translation>El 1.º pasa a</translation>
    </message>
    <message>
        <source>The second becomes</source>
        <translation>El 2.º pasa a</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Probabilidad</translation>
    </message>
    <message>
        <source>The temperature of the warmer of the two.</source>
        <translation>La temperatura del más caliente de los dos.</translation>
    </message>
    <message>
        <source>Above</source>
        <translation>A más de</translation>
    </message>
    <message>
        <source>Below</source>
        <translation>A menos de</translation>
    </message>
    <message>
        <source>Added to both.</source>
        <translation>Se añade a ambos.</translation>
    </message>
    <message>
        <source>Resize Scene</source>
        <translation>Redimensionar escena</translation>
    </message>
    <message>
        <source>&amp;Size:</source>
        <translation>&amp;Tamaño:</translation>
    </message>
    <message>
        <source>Keep in place:</source>
        <translation>Anclaje:</translation>
    </message>
    <message>
        <source>Resizing…</source>
        <translation>Redimensionando…</translation>
    </message>
    <message>
        <source>The scene could not be resized.</source>
        <translation>No se pudo redimensionar la escena.</translation>
    </message>
    <message>
        <source>The layers no longer follow their files.</source>
        <translation>Las capas ya no están vinculadas a sus archivos.</translation>
    </message>
    <message>
        <source>Some objects now lie outside. The Inspector still has them.</source>
        <translation>Algunos objetos quedaron fuera. Siguen en el Inspector.</translation>
    </message>
    <message>
        <source>Add Reference Picture</source>
        <translation>Añadir imagen de referencia</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>&amp;Resize…</source>
        <translation>&amp;Redimensionar…</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Redimensionar</translation>
    </message>
    <message>
        <source>&amp;Crop to Selection</source>
        <translation>Re&amp;cortar a la selección</translation>
    </message>
    <message>
        <source>Select something first.</source>
        <translation>Primero selecciona algo.</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>Recortar</translation>
    </message>
    <message>
        <source>Add Reference &amp;Picture…</source>
        <translation>Añadir &amp;imagen de referencia…</translation>
    </message>
    <message>
        <source>A layer to trace, which is never simulated.</source>
        <translation>Una capa para calcar, que nunca se simula.</translation>
    </message>
    <message>
        <source>Blow</source>
        <translation>Soplar</translation>
    </message>
    <message>
        <source>Cool</source>
        <translation>Enfriar</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Teñir</translation>
    </message>
    <message>
        <source>Remove Tint</source>
        <translation>Quitar tinte</translation>
    </message>
    <message>
        <source>The wind tool needs a run. For a steady wind, see the Scene dock.</source>
        <translation>La herramienta Viento necesita una simulación. Para un viento constante, usa el panel Escena.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>Sello</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Add Materials</source>
        <translation>Añadir materiales</translation>
    </message>
    <message>
        <source>The selection is empty on this layer.</source>
        <translation>La selección está vacía en esta capa.</translation>
    </message>
    <message>
        <source>A scene holds at most %1 objects.</source>
        <translation>Una escena admite como máximo %1 objetos.</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Mover %1</translation>
    </message>
    <message>
        <source>The clipboard holds neither cells nor a picture.</source>
        <translation>El portapapeles no contiene celdas ni una imagen.</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cor&amp;tar</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>&amp;Erase Selection</source>
        <translation>&amp;Borrar selección</translation>
    </message>
    <message>
        <source>Delete the selected cells.</source>
        <translation>Elimina las celdas seleccionadas.</translation>
    </message>
    <message>
        <source>&amp;Fill Selection</source>
        <translation>Rellenar &amp;selección</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Seleccionar &amp;todo</translation>
    </message>
    <message>
        <source>Select &amp;Nothing</source>
        <translation>No seleccionar &amp;nada</translation>
    </message>
    <message>
        <source>&amp;Invert Selection</source>
        <translation>&amp;Invertir selección</translation>
    </message>
    <message>
        <source>Flip &amp;Left to Right</source>
        <translation>Voltear en &amp;horizontal</translation>
    </message>
    <message>
        <source>Flip &amp;Top to Bottom</source>
        <translation>Voltear en &amp;vertical</translation>
    </message>
    <message>
        <source>Rotate &amp;Clockwise</source>
        <translation>Girar a la &amp;derecha</translation>
    </message>
    <message>
        <source>Rotate Anticlock&amp;wise</source>
        <translation>Girar a la i&amp;zquierda</translation>
    </message>
    <message>
        <source>&amp;Scale…</source>
        <translation>Es&amp;calar…</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>New size, in percent:</source>
        <translation>Nuevo tamaño, en porcentaje:</translation>
    </message>
    <message>
        <source>&amp;Square Brush</source>
        <translation>Pincel &amp;cuadrado</translation>
    </message>
    <message>
        <source>&amp;Filled</source>
        <translation>Con re&amp;lleno</translation>
    </message>
    <message>
        <source>Otherwise an outline, as thick as the size.</source>
        <translation>Si no, un contorno tan grueso como el tamaño.</translation>
    </message>
    <message>
        <source>&amp;Larger Brush</source>
        <translation>Pincel más &amp;grande</translation>
    </message>
    <message>
        <source>S&amp;maller Brush</source>
        <translation>Pincel más pe&amp;queño</translation>
    </message>
    <message>
        <source>Density %</source>
        <translation>Densidad %</translation>
    </message>
    <message>
        <source>Flow %</source>
        <translation>Flujo %</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>&amp;Rainbow</source>
        <translation>&amp;Arcoíris</translation>
    </message>
    <message>
        <source>Colours go by place and, in a run, by time.</source>
        <translation>Los colores varían con la posición y, en una simulación, con el tiempo.</translation>
    </message>
    <message>
        <source>Re&amp;place</source>
        <translation>&amp;Reemplazar</translation>
    </message>
    <message>
        <source>In a run, paint over what is there instead of filling only empty cells.</source>
        <translation>En una simulación, pinta sobre lo que haya en vez de llenar solo las celdas vacías.</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <translation>Simetría izquierda-derecha</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <translation>Simetría arriba-abajo</translation>
    </message>
    <message>
        <source>Show &amp;Grid</source>
        <translation>Mostrar cua&amp;drícula</translation>
    </message>
    <message>
        <source>S&amp;nap to Grid</source>
        <translation>Ajustar a la c&amp;uadrícula</translation>
    </message>
    <message>
        <source>For lines, shapes, text, boxes, moves and stamps.</source>
        <translation>Para líneas, formas, texto, cajas, movimientos y sellos.</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Cuadrícula</translation>
    </message>
    <message>
        <source>Shift adds · the right button subtracts · Esc selects nothing</source>
        <translation>Mayús suma · el botón derecho resta · Esc anula la selección</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>&amp;Pincel</translation>
    </message>
    <message>
        <source>Left button paints · right erases · Shift-click draws a line · middle picks or pans</source>
        <translation>El botón izquierdo pinta · el derecho borra · Mayús+clic traza una línea · el central toma un material o desplaza</translation>
    </message>
    <message>
        <source>&amp;Spray</source>
        <translation>Aero&amp;sol</translation>
    </message>
    <message>
        <source>Scatters cells, and more the longer it stays · right erases</source>
        <translation>Esparce celdas, más cuanto más se mantiene · el botón derecho borra</translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation>&amp;Borrador</translation>
    </message>
    <message>
        <source>Removes paint from this layer, or cells from the run</source>
        <translation>Quita pintura de esta capa o celdas de la simulación</translation>
    </message>
    <message>
        <source>&amp;Line</source>
        <translation>&amp;Línea</translation>
    </message>
    <message>
        <source>Drag · Shift keeps it level, upright or at 45° · Esc cancels</source>
        <translation>Arrastra · Mayús la mantiene horizontal, vertical o a 45° · Esc cancela</translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation>&amp;Rectángulo</translation>
    </message>
    <message>
        <source>Drag · Shift makes a square · right erases · Esc cancels</source>
        <translation>Arrastra · Mayús hace un cuadrado · el botón derecho borra · Esc cancela</translation>
    </message>
    <message>
        <source>Ell&amp;ipse</source>
        <translation>&amp;Elipse</translation>
    </message>
    <message>
        <source>Drag · Shift makes a circle · right erases · Esc cancels</source>
        <translation>Arrastra · Mayús hace un círculo · el botón derecho borra · Esc cancela</translation>
    </message>
    <message>
        <source>&amp;Polygon</source>
        <translation>Polí&amp;gono</translation>
    </message>
    <message>
        <source>Click each corner · double-click or Enter ends · Backspace takes one back</source>
        <translation>Haz clic en cada vértice · doble clic o Intro termina · Retroceso quita el último</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>Relle&amp;no</translation>
    </message>
    <message>
        <source>Fills what is joined to the cell you click, as all layers show it</source>
        <translation>Rellena lo que esté unido a la celda que pulses, según se ve con todas las capas</translation>
    </message>
    <message>
        <source>Replace &amp;Material</source>
        <translation>Reemplazar &amp;material</translation>
    </message>
    <message>
        <source>Paints over all of the material you click, or all that is selected</source>
        <translation>Pinta sobre todo el material que pulses, o sobre todo lo seleccionado</translation>
    </message>
    <message>
        <source>Pic&amp;ker</source>
        <translation>&amp;Cuentagotas</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>Te&amp;xto</translation>
    </message>
    <message>
        <source>Type in the bar above, then click to write</source>
        <translation>Escribe en la barra superior y haz clic para colocarlo</translation>
    </message>
    <message>
        <source>Ti&amp;nt</source>
        <translation>&amp;Tinte</translation>
    </message>
    <message>
        <source>Colours cells without changing them · right removes the colour</source>
        <translation>Colorea celdas sin cambiarlas · el botón derecho quita el color</translation>
    </message>
    <message>
        <source>&amp;Heat</source>
        <translation>C&amp;alentar</translation>
    </message>
    <message>
        <source>Warms the cells under the brush · right cools</source>
        <translation>Calienta las celdas bajo el pincel · el botón derecho enfría</translation>
    </message>
    <message>
        <source>&amp;Cool</source>
        <translation>En&amp;friar</translation>
    </message>
    <message>
        <source>Cools the cells under the brush · right warms</source>
        <translation>Enfría las celdas bajo el pincel · el botón derecho calienta</translation>
    </message>
    <message>
        <source>&amp;Wind</source>
        <translation>&amp;Viento</translation>
    </message>
    <message>
        <source>In a run, blows the way that you drag</source>
        <translation>En una simulación, sopla hacia donde arrastres</translation>
    </message>
    <message>
        <source>Select Bo&amp;x</source>
        <translation>Ca&amp;ja de selección</translation>
    </message>
    <message>
        <source>Lass&amp;o</source>
        <translation>La&amp;zo</translation>
    </message>
    <message>
        <source>W&amp;and</source>
        <translation>Var&amp;ita</translation>
    </message>
    <message>
        <source>Select b&amp;y Material</source>
        <translation>Selección &amp;de material</translation>
    </message>
    <message>
        <source>Mo&amp;ve</source>
        <translation>M&amp;over</translation>
    </message>
    <message>
        <source>Drag the selected cells · Shift keeps to a straight way · the arrow keys nudge</source>
        <translation>Arrastra las celdas seleccionadas · Mayús mantiene la línea recta · las flechas las mueven poco a poco</translation>
    </message>
    <message>
        <source>Click to put it down · the Select menu flips, turns and scales it · Esc ends</source>
        <translation>Haz clic para colocarlo · el menú Selección lo voltea, gira y escala · Esc termina</translation>
    </message>
    <message>
        <source>drag an object to move it</source>
        <translation>arrastra un objeto para moverlo</translation>
    </message>
    <message>
        <source>Emitter</source>
        <translation>Emisor</translation>
    </message>
    <message>
        <source>Drag out a source of the chosen material · %1</source>
        <translation>Arrastra para crear una fuente del material elegido · %1</translation>
    </message>
    <message>
        <source>&amp;Gate</source>
        <translation>Comp&amp;uerta</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Marcador</translation>
    </message>
    <message>
        <source>Mark a place for a game to read · %1</source>
        <translation>Marca un lugar para que lo lea un juego · %1</translation>
    </message>
    <message>
        <source>%1, burning</source>
        <translation>%1, ardiendo</translation>
    </message>
    <message>
        <source>%1, sparking</source>
        <translation>%1, con chispa</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>%1 °C</source>
        <translation>%1 °C</translation>
    </message>
    <message>
        <source>%1 cells/tick</source>
        <translation>%1 celdas/tic</translation>
    </message>
    <message>
        <source>pressure %1</source>
        <translation>presión %1</translation>
    </message>
    <message>
        <source>Temperature (°C)</source>
        <translation>Temperatura (°C)</translation>
    </message>
    <message>
        <source>Air speed (cells a tick)</source>
        <translation>Velocidad del aire (celdas por tic)</translation>
    </message>
    <message>
        <source>Air pressure, against the normal</source>
        <translation>Presión del aire, respecto a la normal</translation>
    </message>
    <message>
        <source>Head of liquid (cells)</source>
        <translation>Columna de líquido (celdas)</translation>
    </message>
    <message>
        <source>What the last tick had to step</source>
        <translation>Lo que tuvo que calcular el último tic</translation>
    </message>
    <message>
        <source>Asleep</source>
        <translation>Inactivo</translation>
    </message>
    <message>
        <source>the graphics driver cannot draw into a buffer</source>
        <translation>el controlador gráfico no puede dibujar en un búfer</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Fotogramas</translation>
    </message>
    <message>
        <source>They play on from what you see, and leave the run alone.</source>
        <translation>Continúan desde lo que ves, sin alterar la simulación.</translation>
    </message>
    <message>
        <source>Ticks apart</source>
        <translation>Intervalo en tics</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>píxeles</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>There is such a sequence already. To replace it, choose %1.</source>
        <translation>Esa secuencia ya existe. Para reemplazarla, elige %1.</translation>
    </message>
    <message>
        <source>Meshes (%1)</source>
        <translation>Mallas (%1)</translation>
    </message>
    <message>
        <source>The name&apos;s ending chooses OBJ, PLY or glTF.</source>
        <translation>La extensión del nombre decide entre OBJ, PLY y glTF.</translation>
    </message>
    <message>
        <source>&amp;Sprite Sheet…</source>
        <translation>&amp;Hoja de sprites…</translation>
    </message>
    <message>
        <source>&amp;Picture…</source>
        <translation>&amp;Imagen…</translation>
    </message>
    <message>
        <source>The whole room, from the angle that you see.</source>
        <translation>Toda la sala, desde el ángulo que ves.</translation>
    </message>
    <message>
        <source>Su&amp;rface…</source>
        <translation>&amp;Superficie…</translation>
    </message>
    <message>
        <source>Se&amp;quence…</source>
        <translation>S&amp;ecuencia…</translation>
    </message>
    <message>
        <source>A numbered file for each frame: OBJ, PLY, glTF or CSV.</source>
        <translation>Un archivo numerado por fotograma: OBJ, PLY, glTF o CSV.</translation>
    </message>
    <message>
        <source>Particles as &amp;CSV…</source>
        <translation>Partículas como &amp;CSV…</translation>
    </message>
    <message>
        <source>The type, place and velocity of each.</source>
        <translation>El tipo, la posición y la velocidad de cada una.</translation>
    </message>
    <message>
        <source>A cloud has made its particles already. The change is for the next run.</source>
        <translation>La nube ya creó sus partículas. El cambio vale para la próxima simulación.</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Añadir</translation>
    </message>
    <message>
        <source>Box &amp;Cloud</source>
        <translation>&amp;Nube cúbica</translation>
    </message>
    <message>
        <source>&amp;Round Cloud</source>
        <translation>Nube &amp;redonda</translation>
    </message>
    <message>
        <source>&amp;Emitter</source>
        <translation>&amp;Emisor</translation>
    </message>
    <message>
        <source>&amp;Plane</source>
        <translation>&amp;Plano</translation>
    </message>
    <message>
        <source>&amp;Sphere</source>
        <translation>E&amp;sfera</translation>
    </message>
    <message>
        <source>&amp;Box</source>
        <translation>&amp;Caja</translation>
    </message>
    <message>
        <source>Co&amp;ntainer</source>
        <translation>Rec&amp;ipiente</translation>
    </message>
    <message>
        <source>Choose an object first, with Move Objects or in the Inspector.</source>
        <translation>Primero elige un objeto, con Mover objetos o en el Inspector.</translation>
    </message>
    <message>
        <source>&amp;Duplicate Object</source>
        <translation>&amp;Duplicar objeto</translation>
    </message>
    <message>
        <source>&amp;Remove Object</source>
        <translation>&amp;Quitar objeto</translation>
    </message>
    <message>
        <source>&amp;Fill the Cloud</source>
        <translation>&amp;Llenar la nube</translation>
    </message>
    <message>
        <source>Give it as many particles as fit. A liquid needs that to start calmly.</source>
        <translation>Le da tantas partículas como quepan. Un líquido lo necesita para empezar en calma.</translation>
    </message>
    <message>
        <source>Fill %1</source>
        <translation>Llenar %1</translation>
    </message>
    <message>
        <source>m/s</source>
        <translation>m/s</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Tasa</translation>
    </message>
    <message>
        <source>At most, as a liquid or a grain needs a free place.</source>
        <translation>Como máximo, pues un líquido o un grano necesita un lugar libre.</translation>
    </message>
    <message>
        <source>/s</source>
        <translation>/s</translation>
    </message>
    <message>
        <source>Start tick</source>
        <translation>Tic inicial</translation>
    </message>
    <message>
        <source>End tick</source>
        <translation>Tic final</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>Termina</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>It turns with the object.</source>
        <translation>Gira con el objeto.</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Dispersión</translation>
    </message>
    <message>
        <source>The most speed that is added at random.</source>
        <translation>La velocidad máxima que se añade al azar.</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Giro</translation>
    </message>
    <message>
        <source>°/s</source>
        <translation>°/s</translation>
    </message>
    <message>
        <source>Keeps particles in</source>
        <translation>Retiene las partículas</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Fricción</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Rebote</translation>
    </message>
    <message>
        <source>Shape and place</source>
        <translation>Forma y posición</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Caja</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Yaw</source>
        <translation>Guiñada</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Cabeceo</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Alabeo</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objeto</translation>
    </message>
    <message>
        <source>Switched on</source>
        <translation>Activado</translation>
    </message>
    <message>
        <source>Inverse square</source>
        <translation>Ley 1/r²</translation>
    </message>
    <message>
        <source>Attracts like gravity, or repels if it is below zero.</source>
        <translation>Atrae como la gravedad, o repele si el valor es negativo.</translation>
    </message>
    <message>
        <source>Inverse fourth</source>
        <translation>Ley 1/r⁴</translation>
    </message>
    <message>
        <source>The same, but much stronger near than far.</source>
        <translation>Lo mismo, pero mucho más fuerte de cerca que de lejos.</translation>
    </message>
    <message>
        <source>Updraught</source>
        <translation>Ascenso</translation>
    </message>
    <message>
        <source>Lifts, and draws in toward the source.</source>
        <translation>Eleva y atrae hacia la fuente.</translation>
    </message>
    <message>
        <source>Swirl</source>
        <translation>Remolino</translation>
    </message>
    <message>
        <source>Bends a path around the way that the sources move.</source>
        <translation>Curva la trayectoria en torno a la dirección en que se mueven las fuentes.</translation>
    </message>
    <message>
        <source>Cohesion</source>
        <translation>Cohesión</translation>
    </message>
    <message>
        <source>An even pull, which fades toward its range.</source>
        <translation>Una atracción uniforme, que se desvanece hacia el límite de su alcance.</translation>
    </message>
    <message>
        <source>Change both ways</source>
        <translation>Cambiar en ambos sentidos</translation>
    </message>
    <message>
        <source>Interactions</source>
        <translation>Interacciones</translation>
    </message>
    <message>
        <source>Each edit also copies this cell to the one across the diagonal.</source>
        <translation>Cada cambio copia también esta celda a la opuesta respecto a la diagonal.</translation>
    </message>
    <message>
        <source>What each row undergoes from each column: ● a collision, ≈ a force, → a change of type. Liquids press on each other anyway.</source>
        <translation>Lo que cada fila recibe de cada columna: ● una colisión, ≈ una fuerza, → un cambio de tipo. Los líquidos siempre se presionan entre sí.</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>Colisión</translation>
    </message>
    <message>
        <source>How firmly it is pushed away. At 0 it passes through.</source>
        <translation>La firmeza con que se la aparta. Con 0, atraviesa.</translation>
    </message>
    <message>
        <source>On touch becomes</source>
        <translation>Al tocar pasa a</translation>
    </message>
    <message>
        <source>No other type</source>
        <translation>Ningún otro tipo</translation>
    </message>
    <message>
        <source>   range</source>
        <translation>   alcance</translation>
    </message>
    <message>
        <source>Only within a range</source>
        <translation>Con alcance limitado</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1, por efecto de %2</translation>
    </message>
    <message>
        <source>Pixel size</source>
        <translation>Tamaño de píxel</translation>
    </message>
    <message>
        <source>In the screen&apos;s own pixels.</source>
        <translation>En píxeles de la pantalla.</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Contorno</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Fondo</translation>
    </message>
    <message>
        <source>Surface cell</source>
        <translation>Celda de superf.</translation>
    </message>
    <message>
        <source>A smaller one gives a finer surface, which takes longer to make.</source>
        <translation>Una menor da una superficie más fina, que tarda más en crearse.</translation>
    </message>
    <message>
        <source>Surface level</source>
        <translation>Nivel de superf.</translation>
    </message>
    <message>
        <source>A lower one makes everything plumper.</source>
        <translation>Uno menor lo hace todo más abultado.</translation>
    </message>
    <message>
        <source>Even out density</source>
        <translation>Igualar la densidad</translation>
    </message>
    <message>
        <source>Otherwise the surface swells where particles crowd.</source>
        <translation>Si no, la superficie se hincha donde se apiñan las partículas.</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>Física</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Sala</translation>
    </message>
    <message>
        <source>All round</source>
        <translation>Por todos lados</translation>
    </message>
    <message>
        <source>Open at the top</source>
        <translation>Sin techo</translation>
    </message>
    <message>
        <source>Wall friction</source>
        <translation>Fricción de muros</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravedad</translation>
    </message>
    <message>
        <source>m/s²</source>
        <translation>m/s²</translation>
    </message>
    <message>
        <source>Seconds of the world in a second of play.</source>
        <translation>Segundos del mundo por segundo de reproducción.</translation>
    </message>
    <message>
        <source>Substeps</source>
        <translation>Subpasos</translation>
    </message>
    <message>
        <source>More make liquids and collisions stiffer, and take longer.</source>
        <translation>Con más, los líquidos y las colisiones son más rígidos, pero tardan más.</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Velocidad máx.</translation>
    </message>
    <message>
        <source>Softening</source>
        <translation>Atenuación</translation>
    </message>
    <message>
        <source>Nearer than this, forces fade instead of growing.</source>
        <translation>A menos de esta distancia, las fuerzas decaen en vez de crecer.</translation>
    </message>
    <message>
        <source>Cel bands</source>
        <translation>Sombreado plano</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Agua</translation>
    </message>
    <message>
        <source>Drawn radius</source>
        <translation>Radio visible</translation>
    </message>
    <message>
        <source>Of a lone particle&apos;s surface.</source>
        <translation>El de la superficie de una partícula aislada.</translation>
    </message>
    <message>
        <source>Colour follows speed</source>
        <translation>Color según la velocidad</translation>
    </message>
    <message>
        <source>Fast colour</source>
        <translation>Color rápido</translation>
    </message>
    <message>
        <source>At speed</source>
        <translation>A la velocidad</translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation>Comportamiento</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masa</translation>
    </message>
    <message>
        <source>kg</source>
        <translation>kg</translation>
    </message>
    <message>
        <source>Collision radius</source>
        <translation>Radio de colisión</translation>
    </message>
    <message>
        <source>Particles touch when they are nearer than the sum of theirs.</source>
        <translation>Dos partículas se tocan cuando distan menos que la suma de sus radios.</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Fuerza</translation>
    </message>
    <message>
        <source>It acts all the time, besides the scene&apos;s gravity.</source>
        <translation>Actúa siempre, además de la gravedad de la escena.</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Amortiguación</translation>
    </message>
    <message>
        <source>How quickly it loses its speed, as in thick air.</source>
        <translation>La rapidez con que pierde velocidad, como en un aire denso.</translation>
    </message>
    <message>
        <source>Off other particles. At 1, no energy is lost.</source>
        <translation>Contra otras partículas. Con 1 no se pierde energía.</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Inmóvil</translation>
    </message>
    <message>
        <source>It never moves.</source>
        <translation>Nunca se mueve.</translation>
    </message>
    <message>
        <source>It keeps its volume against every liquid, and finds its level.</source>
        <translation>Mantiene su volumen frente a cualquier líquido y busca su nivel.</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>Vida</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Then becomes</source>
        <translation>Luego pasa a</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Spray</source>
        <translation>Rociar</translation>
    </message>
    <message>
        <source>A scene has at most %1 types.</source>
        <translation>Una escena tiene como máximo %1 tipos.</translation>
    </message>
    <message>
        <source>Add a Type</source>
        <translation>Añadir un tipo</translation>
    </message>
    <message>
        <source>A scene needs at least one type.</source>
        <translation>Una escena necesita al menos un tipo.</translation>
    </message>
    <message>
        <source>%1 is gone, with its particles, clouds and emitters. Undo brings them back.</source>
        <translation>Se quitó %1, con sus partículas, nubes y emisores. Deshacer lo recupera todo.</translation>
    </message>
    <message>
        <source>&amp;New Type…</source>
        <translation>&amp;Nuevo tipo…</translation>
    </message>
    <message>
        <source>New Type</source>
        <translation>Nuevo tipo</translation>
    </message>
    <message>
        <source>My type</source>
        <translation>Mi tipo</translation>
    </message>
    <message>
        <source>&amp;Duplicate Type</source>
        <translation>&amp;Duplicar tipo</translation>
    </message>
    <message>
        <source>With copies of its interactions.</source>
        <translation>Con copias de sus interacciones.</translation>
    </message>
    <message>
        <source>&amp;Remove Type</source>
        <translation>&amp;Quitar tipo</translation>
    </message>
    <message>
        <source>With its particles, clouds and emitters. This stops the run.</source>
        <translation>Con sus partículas, nubes y emisores. Esto detiene la simulación.</translation>
    </message>
    <message>
        <source>%1 (forgotten)</source>
        <translation>%1 (olvidado)</translation>
    </message>
    <message>
        <source>A scene holds at most %1 layers.</source>
        <translation>Una escena admite como máximo %1 capas.</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>Copia de %1</translation>
    </message>
    <message>
        <source>Baked at tick %1</source>
        <translation>Consolidada en el tic %1</translation>
    </message>
    <message>
        <source>Strokes</source>
        <translation>Trazos</translation>
    </message>
    <message>
        <source>%1 (live)</source>
        <translation>%1 (en vivo)</translation>
    </message>
    <message>
        <source>The layer “%1” is locked.</source>
        <translation>La capa «%1» está bloqueada.</translation>
    </message>
    <message>
        <source>Another layer is solo, which hides “%1”.</source>
        <translation>Hay otra capa aislada, lo que oculta «%1».</translation>
    </message>
    <message>
        <source>The layer “%1” is hidden.</source>
        <translation>La capa «%1» está oculta.</translation>
    </message>
    <message>
        <source>The layer “%1” is only for reference.</source>
        <translation>La capa «%1» es solo de referencia.</translation>
    </message>
    <message>
        <source>The layer “%1” follows a file. Unlink it, or paint on another.</source>
        <translation>La capa «%1» está vinculada a un archivo. Desvincúlala o pinta en otra.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>a plot exports to a .png, .pdf or .csv file</source>
        <translation>una gráfica se exporta a un archivo .png, .pdf o .csv</translation>
    </message>
    <message>
        <source>%1 ms median, %2 ms 99th percentile</source>
        <translation>mediana: %1 ms; percentil 99: %2 ms</translation>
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
        <translation>%1, fijada %2</translation>
    </message>
    <message>
        <source>Find a Command</source>
        <translation>Buscar un comando</translation>
    </message>
    <message>
        <source>A layer of “%1” follows a file outside the scene&apos;s folder. May Silt read it?</source>
        <translation>Una capa de «%1» está vinculada a un archivo de fuera de la carpeta de la escena. ¿Permites que Silt lo lea?</translation>
    </message>
    <message>
        <source>Unlink from File</source>
        <translation>Desvincular del archivo</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>Gráficas</translation>
    </message>
    <message>
        <source>Performance</source>
        <translation>Rendimiento</translation>
    </message>
    <message>
        <source>Pane&amp;ls</source>
        <translation>Pa&amp;neles</translation>
    </message>
    <message>
        <source>Go to the &amp;Next Panel</source>
        <translation>Ir al panel si&amp;guiente</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Paleta</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Estudio</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Minimapa</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Drawing with OpenGL.</source>
        <translation>Se dibuja con OpenGL.</translation>
    </message>
    <message>
        <source>Drawing with OpenGL in software, at a reduced frame rate.</source>
        <translation>Se dibuja con OpenGL por software, con menos fotogramas por segundo.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licencias</translation>
    </message>
    <message>
        <source>About Silt</source>
        <translation>Acerca de Silt</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3 or later, with no warranty.</source>
        <translation>Software libre bajo la Licencia Pública General de GNU, versión 3 o posterior, sin garantía.</translation>
    </message>
    <message>
        <source>On the canvas</source>
        <translation>En el lienzo</translation>
    </message>
    <message>
        <source>Use the tool</source>
        <translation>Usar la herramienta</translation>
    </message>
    <message>
        <source>Left button</source>
        <translation>Botón izquierdo</translation>
    </message>
    <message>
        <source>Erase, or turn a 3D view</source>
        <translation>Borrar o girar una vista 3D</translation>
    </message>
    <message>
        <source>Right button</source>
        <translation>Botón derecho</translation>
    </message>
    <message>
        <source>Pick a material</source>
        <translation>Tomar un material</translation>
    </message>
    <message>
        <source>Middle click</source>
        <translation>Clic central</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Desplazar la vista</translation>
    </message>
    <message>
        <source>Space+drag</source>
        <translation>Espacio+arrastrar</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Cancel a drag</source>
        <translation>Cancelar un arrastre</translation>
    </message>
    <message>
        <source>Move the pointer</source>
        <translation>Mover el puntero</translation>
    </message>
    <message>
        <source>Alt+arrows</source>
        <translation>Alt+flechas</translation>
    </message>
    <message>
        <source>Press or let go</source>
        <translation>Pulsar o soltar</translation>
    </message>
    <message>
        <source>Sheet of Keys</source>
        <translation>Hoja de atajos</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Buscar en el manual</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Índice</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Atajos</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>Click here, and press it</source>
        <translation>Haz clic aquí y púlsalo</translation>
    </message>
    <message>
        <source>&amp;No Key</source>
        <translation>&amp;Sin atajo</translation>
    </message>
    <message>
        <source>&amp;Search:</source>
        <translation>&amp;Buscar:</translation>
    </message>
    <message>
        <source>New &amp;key:</source>
        <translation>&amp;Nuevo atajo:</translation>
    </message>
    <message>
        <source>%1 no longer has that key.</source>
        <translation>%1 ya no tiene ese atajo.</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>&amp;Vaciar la lista</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportar</translation>
    </message>
    <message>
        <source>&amp;Repeat the Last at Each Save</source>
        <translation>&amp;Repetir la última al guardar</translation>
    </message>
    <message>
        <source>&amp;Stop Exporting at Each Save</source>
        <translation>&amp;Dejar de exportar al guardar</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open E&amp;xample</source>
        <translation>Abrir e&amp;jemplo</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar c&amp;omo…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Cerrar</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>Earlier steps were forgotten, to save memory.</source>
        <translation>Se olvidaron los pasos anteriores para ahorrar memoria.</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Deshacer %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Rehacer %1</translation>
    </message>
    <message>
        <source>&amp;Clear</source>
        <translation>&amp;Vaciar</translation>
    </message>
    <message>
        <source>Empty the current layer or, during a run, the world.</source>
        <translation>Vacía la capa actual o, durante una simulación, el mundo.</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>A&amp;cercar</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>A&amp;lejar</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>A&amp;justar a la ventana</translation>
    </message>
    <message>
        <source>One &amp;Pixel a Cell</source>
        <translation>Un pí&amp;xel por celda</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>&amp;First Tutorial</source>
        <translation>&amp;Primer tutorial</translation>
    </message>
    <message>
        <source>Sheet of &amp;Keys</source>
        <translation>&amp;Hoja de atajos</translation>
    </message>
    <message>
        <source>&amp;About Silt</source>
        <translation>&amp;Acerca de Silt</translation>
    </message>
    <message>
        <source>The language changes when you next start Silt.</source>
        <translation>El idioma cambiará la próxima vez que inicies Silt.</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>Te&amp;ma</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscuro</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>La&amp;nguage</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>El del &amp;sistema</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Grabar</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Looping GIF</source>
        <translation>GIF en bucle</translation>
    </message>
    <message>
        <source>MP4 video</source>
        <translation>Video MP4</translation>
    </message>
    <message>
        <source>WebM video</source>
        <translation>Video WebM</translation>
    </message>
    <message>
        <source>Numbered PNG pictures</source>
        <translation>Imágenes PNG numeradas</translation>
    </message>
    <message>
        <source>From tick</source>
        <translation>Desde el tic</translation>
    </message>
    <message>
        <source>To tick</source>
        <translation>Hasta el tic</translation>
    </message>
    <message>
        <source>It may be later than has been played.</source>
        <translation>Puede ser posterior a lo ya reproducido.</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Fotogramas por segundo</translation>
    </message>
    <message>
        <source>This needs the program ffmpeg, which was not found.</source>
        <translation>Hace falta el programa ffmpeg, que no se encontró.</translation>
    </message>
    <message>
        <source>%1×%2 pixels, for %3 s</source>
        <translation>%1×%2 píxeles, durante %3 s</translation>
    </message>
    <message>
        <source>Recording…</source>
        <translation>Grabando…</translation>
    </message>
    <message>
        <source>The run could not be recorded.</source>
        <translation>No se pudo grabar la simulación.</translation>
    </message>
    <message>
        <source>Recordings (*.%1)</source>
        <translation>Grabaciones (*.%1)</translation>
    </message>
    <message>
        <source>Recorded to %1</source>
        <translation>Grabado en %1</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>No hay memoria suficiente.</translation>
    </message>
    <message>
        <source>Bake</source>
        <translation>Consolidar</translation>
    </message>
    <message>
        <source>Baking…</source>
        <translation>Consolidando…</translation>
    </message>
    <message>
        <source>The run could not be baked.</source>
        <translation>No se pudo consolidar la simulación.</translation>
    </message>
    <message>
        <source>Keep Strokes</source>
        <translation>Conservar trazos</translation>
    </message>
    <message>
        <source>Keeping the strokes…</source>
        <translation>Conservando los trazos…</translation>
    </message>
    <message>
        <source>The strokes could not be kept.</source>
        <translation>No se pudieron conservar los trazos.</translation>
    </message>
    <message>
        <source>Rewind Memory</source>
        <translation>Memoria de rebobinado</translation>
    </message>
    <message>
        <source>For each open scene</source>
        <translation>Por cada escena abierta</translation>
    </message>
    <message>
        <source>MB</source>
        <translation>MB</translation>
    </message>
    <message>
        <source>With less, going far back takes longer. No tick is lost.</source>
        <translation>Con menos, retroceder mucho tarda más. No se pierde ningún tic.</translation>
    </message>
    <message>
        <source>%1 · right button orbits</source>
        <translation>%1 · el botón derecho orbita</translation>
    </message>
    <message>
        <source>&amp;Pour</source>
        <translation>&amp;Verter</translation>
    </message>
    <message>
        <source>Hold to heap up the chosen material · Shift digs</source>
        <translation>Mantén pulsado para amontonar el material elegido · Mayús excava</translation>
    </message>
    <message>
        <source>&amp;Dig</source>
        <translation>&amp;Excavar</translation>
    </message>
    <message>
        <source>Hold to take ground away · Shift pours</source>
        <translation>Mantén pulsado para quitar suelo · Mayús vierte</translation>
    </message>
    <message>
        <source>&amp;Flatten</source>
        <translation>&amp;Aplanar</translation>
    </message>
    <message>
        <source>Brings the ground to the height at which you press</source>
        <translation>Lleva el suelo a la altura del punto que pulses</translation>
    </message>
    <message>
        <source>&amp;Smooth</source>
        <translation>&amp;Suavizado</translation>
    </message>
    <message>
        <source>Evens out bumps and steps</source>
        <translation>Alisa bultos y escalones</translation>
    </message>
    <message>
        <source>Build &amp;Rock</source>
        <translation>Construir con &amp;roca</translation>
    </message>
    <message>
        <source>Drag up for a pillar or an arch · Shift keeps it level</source>
        <translation>Arrastra hacia arriba para hacer un pilar o un arco · Mayús mantiene la horizontal</translation>
    </message>
    <message>
        <source>Carve a &amp;Tunnel</source>
        <translation>Abrir un &amp;túnel</translation>
    </message>
    <message>
        <source>Drag into a slope · Shift goes up and down instead</source>
        <translation>Arrastra hacia el interior de una ladera · con Mayús, sube y baja</translation>
    </message>
    <message>
        <source>Mo&amp;ve Objects</source>
        <translation>&amp;Mover objetos</translation>
    </message>
    <message>
        <source>Drag an object, an arrow or a ring · W A S D Q E move it, and with Shift turn it</source>
        <translation>Arrastra un objeto, una flecha o un anillo · W A S D Q E lo mueven y, con Mayús, lo giran</translation>
    </message>
    <message>
        <source>Place of the cut</source>
        <translation>Posición del corte</translation>
    </message>
    <message>
        <source>&amp;Cut Plane</source>
        <translation>Plano de c&amp;orte</translation>
    </message>
    <message>
        <source>Leave out the near part of the ground, to show the strata.</source>
        <translation>Oculta la parte cercana del suelo para mostrar los estratos.</translation>
    </message>
    <message>
        <source>T&amp;urn the Cut</source>
        <translation>Girar el cor&amp;te</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radio</translation>
    </message>
    <message>
        <source>Strength %</source>
        <translation>Intensidad %</translation>
    </message>
    <message>
        <source>&amp;Blocks</source>
        <translation>&amp;Bloques</translation>
    </message>
    <message>
        <source>&amp;Dots</source>
        <translation>&amp;Puntos</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Vista</translation>
    </message>
    <message>
        <source>Subdi&amp;vision</source>
        <translation>Sub&amp;división</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>&amp;Ninguna</translation>
    </message>
    <message>
        <source>&amp;Once</source>
        <translation>&amp;Una vez</translation>
    </message>
    <message>
        <source>&amp;Twice</source>
        <translation>&amp;Dos veces</translation>
    </message>
    <message>
        <source>the graphics driver cannot draw shadows</source>
        <translation>el controlador gráfico no puede dibujar sombras</translation>
    </message>
    <message>
        <source>columns</source>
        <translation>columnas</translation>
    </message>
    <message>
        <source>Width (X)</source>
        <translation>Ancho (X)</translation>
    </message>
    <message>
        <source>Length (Z)</source>
        <translation>Largo (Z)</translation>
    </message>
    <message>
        <source>Column width</source>
        <translation>Ancho de columna</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>The map measures %L1 × %L2 m.</source>
        <translation>El mapa mide %L1 × %L2 m.</translation>
    </message>
    <message>
        <source>New Terrain</source>
        <translation>Nuevo terreno</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Grosor</translation>
    </message>
    <message>
        <source>Creating…</source>
        <translation>Creando…</translation>
    </message>
    <message>
        <source>The terrain could not be made.</source>
        <translation>No se pudo crear el terreno.</translation>
    </message>
    <message>
        <source>The file could not be imported.</source>
        <translation>No se pudo importar el archivo.</translation>
    </message>
    <message>
        <source>A layer of this scene</source>
        <translation>Una capa de esta escena</translation>
    </message>
    <message>
        <source>Height of white</source>
        <translation>Altura del blanco</translation>
    </message>
    <message>
        <source>Add Stratum</source>
        <translation>Añadir estrato</translation>
    </message>
    <message>
        <source>The stratum could not be added.</source>
        <translation>No se pudo añadir el estrato.</translation>
    </message>
    <message>
        <source>Add an Object</source>
        <translation>Añadir un objeto</translation>
    </message>
    <message>
        <source>The mesh could not be made an object.</source>
        <translation>No se pudo convertir la malla en un objeto.</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>&amp;Izquierda</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>&amp;Derecha</translation>
    </message>
    <message>
        <source>&amp;Away</source>
        <translation>Más &amp;lejos</translation>
    </message>
    <message>
        <source>&amp;Nearer</source>
        <translation>Más &amp;cerca</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>A&amp;bajo</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>&amp;Arriba</translation>
    </message>
    <message>
        <source>Turn Left</source>
        <translation>Girar a la izquierda</translation>
    </message>
    <message>
        <source>Turn Right</source>
        <translation>Girar a la derecha</translation>
    </message>
    <message>
        <source>Tip Forward</source>
        <translation>Inclinar hacia delante</translation>
    </message>
    <message>
        <source>Tip Back</source>
        <translation>Inclinar hacia atrás</translation>
    </message>
    <message>
        <source>Roll Left</source>
        <translation>Ladear a la izquierda</translation>
    </message>
    <message>
        <source>Roll Right</source>
        <translation>Ladear a la derecha</translation>
    </message>
    <message>
        <source>Add &amp;Object</source>
        <translation>Añadir &amp;objeto</translation>
    </message>
    <message>
        <source>From a &amp;File…</source>
        <translation>Desde un &amp;archivo…</translation>
    </message>
    <message>
        <source>&amp;Move Object</source>
        <translation>&amp;Mover objeto</translation>
    </message>
    <message>
        <source>Add &amp;Key</source>
        <translation>Añadir &amp;clave</translation>
    </message>
    <message>
        <source>A pose that the object reaches a second later. Then move it there.</source>
        <translation>Una pose que el objeto alcanza un segundo después. Luego muévelo hasta allí.</translation>
    </message>
    <message>
        <source>Remove Ke&amp;y</source>
        <translation>Quitar cla&amp;ve</translation>
    </message>
    <message>
        <source>There is no room for another key there.</source>
        <translation>Ahí no cabe otra clave.</translation>
    </message>
    <message>
        <source>Add a Key to %1</source>
        <translation>Añadir una clave a %1</translation>
    </message>
    <message>
        <source>Remove a Key of %1</source>
        <translation>Quitar una clave de %1</translation>
    </message>
    <message>
        <source>Choose one of its keys first.</source>
        <translation>Primero elige una de sus claves.</translation>
    </message>
    <message>
        <source>Pour</source>
        <translation>Verter</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Excavar</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>Aplanar</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Suavizar</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Construir</translation>
    </message>
    <message>
        <source>Carve</source>
        <translation>Abrir túnel</translation>
    </message>
    <message>
        <source>the graphics driver refused a shader: %1</source>
        <translation>el controlador gráfico rechazó un sombreador: %1</translation>
    </message>
    <message>
        <source>What Was Imported</source>
        <translation>Resultado de la importación</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Avisos</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>En el archivo</translation>
    </message>
    <message>
        <source>Was</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>As</source>
        <translation>Como</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Heat</source>
        <comment>verb</comment>
        <translation>Calentar</translation>
    </message>
    <message>
        <source>Scale</source>
        <comment>verb</comment>
        <translation>Escalar</translation>
    </message>
    <message>
        <source>None</source>
        <comment>walls</comment>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Mouse wheel</source>
        <translation>Rueda del ratón</translation>
    </message>
    <message>
        <source>&amp;Smooth</source>
        <comment>surface</comment>
        <translation>Sua&amp;ve</translation>
    </message>
    <message>
        <source>An object is edited here. Add one, or click one with Move Objects (V).</source>
        <translation>Aquí se edita un objeto. Añade uno o haz clic en él con Mover objetos (V).</translation>
    </message>
    <message>
        <source>Your edits will be listed here. Click one to go back to it.</source>
        <translation>Tus cambios aparecerán aquí. Haz clic en uno para volver a él.</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>No hay coincidencias.</translation>
    </message>
    <message>
        <source>Write the design, also of a scene that was saved in a run.</source>
        <translation>Escribe el diseño, también si la escena se guardó durante una simulación.</translation>
    </message>
    <message>
        <source>There were too many blasts at once, so some only pushed the air, first at tick %1.</source>
        <translation>Hubo demasiadas explosiones a la vez, así que algunas solo empujaron el aire, por primera vez en el tic %1.</translation>
    </message>
    <message>
        <source>The same as “%1”, pointing another way.</source>
        <translation>Igual que «%1», pero apunta en otra dirección.</translation>
    </message>
    <message>
        <source>The tiles are in %1, as %2 is not Silt&apos;s to replace.</source>
        <translation>Las teselas están en %1, ya que Silt no puede reemplazar %2.</translation>
    </message>
    <message>
        <source>Its air is switched off, wholly or in part, and here the air moves.</source>
        <translation>Tiene el aire desactivado, del todo o en parte, y aquí el aire se mueve.</translation>
    </message>
    <message>
        <source>links of signs</source>
        <translation>enlaces de los letreros</translation>
    </message>
    <message>
        <source>it has to be a list</source>
        <translation>tiene que ser una lista</translation>
    </message>
    <message>
        <source>its “type” has to be one of %1</source>
        <translation>su «type» tiene que ser uno de estos: %1</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>está vacío</translation>
    </message>
    <message>
        <source>it is neither XML nor JSON</source>
        <translation>no es XML ni JSON</translation>
    </message>
    <message>
        <source>%1 is missing, so its objects lack what it would give them.</source>
        <translation>Falta %1, así que sus objetos carecen de lo que les daría.</translation>
    </message>
    <message>
        <source>an embedded picture</source>
        <translation>una imagen incrustada</translation>
    </message>
    <message>
        <source>%1 is missing, so its tiles are plain blocks, and a layer of it is left out.</source>
        <translation>Falta %1, así que sus teselas son bloques lisos y se omite cualquier capa suya.</translation>
    </message>
    <message>
        <source>it is not a tileset of Tiled</source>
        <translation>no es un conjunto de teselas de Tiled</translation>
    </message>
    <message>
        <source>it is not a template of Tiled</source>
        <translation>no es una plantilla de Tiled</translation>
    </message>
    <message>
        <source>the map&apos;s pictures are beyond the limit of %1 megapixels</source>
        <translation>las imágenes del mapa superan el límite de %1 megapíxeles</translation>
    </message>
    <message>
        <source>“tintcolor” has to be a colour such as #ff8000</source>
        <translation>«tintcolor» tiene que ser un color como #ff8000</translation>
    </message>
    <message>
        <source>properties of layers</source>
        <translation>propiedades de las capas</translation>
    </message>
    <message>
        <source>parallax of layers</source>
        <translation>paralaje de las capas</translation>
    </message>
    <message>
        <source>blend modes of layers</source>
        <translation>modos de fusión de las capas</translation>
    </message>
    <message>
        <source>“%1” is no point</source>
        <translation>«%1» no es un punto</translation>
    </message>
    <message>
        <source>The layer “%1” is under half opaque, so it makes no wall. To keep all of it, give it the property “material”.</source>
        <translation>La capa «%1» tiene menos de la mitad de opacidad, así que no forma pared. Para conservarla entera, dale la propiedad «material».</translation>
    </message>
    <message>
        <source>other properties of tiles</source>
        <translation>otras propiedades de las teselas</translation>
    </message>
    <message>
        <source>tiles that their tileset no longer has</source>
        <translation>teselas que su conjunto ya no tiene</translation>
    </message>
    <message>
        <source>The map uses tiles that the tileset %1 no longer has. They are left out.</source>
        <translation>El mapa usa teselas que el conjunto %1 ya no tiene. Se omiten.</translation>
    </message>
    <message>
        <source>tiles and images that are blank, too faint or outside the map</source>
        <translation>teselas e imágenes vacías, demasiado tenues o fuera del mapa</translation>
    </message>
    <message>
        <source>parts of tiles and images beyond the map&apos;s edge</source>
        <translation>partes de teselas e imágenes más allá del borde del mapa</translation>
    </message>
    <message>
        <source>pixels that are under half opaque</source>
        <translation>píxeles con menos de la mitad de opacidad</translation>
    </message>
    <message>
        <source>animations of tiles</source>
        <translation>animaciones de las teselas</translation>
    </message>
    <message>
        <source>collision shapes of tiles</source>
        <translation>formas de colisión de las teselas</translation>
    </message>
    <message>
        <source>it is a tileset or a template of Tiled; import a map that uses it</source>
        <translation>es un conjunto de teselas o una plantilla de Tiled; importa un mapa que lo use</translation>
    </message>
    <message>
        <source>properties of the map</source>
        <translation>propiedades del mapa</translation>
    </message>
    <message>
        <source>background colour</source>
        <translation>color de fondo</translation>
    </message>
    <message>
        <source>image layers without a picture</source>
        <translation>capas de imagen sin imagen</translation>
    </message>
    <message>
        <source>Probes and goals are left out.</source>
        <translation>Se omiten las sondas y las metas.</translation>
    </message>
    <message>
        <source>The map names the materials, but what the scene&apos;s own materials and reactions do is left out.</source>
        <translation>El mapa nombra los materiales, pero se omite lo que hacen los materiales y reacciones propios de la escena.</translation>
    </message>
    <message>
        <source>The run is written as one layer, without the design&apos;s layers and without speeds, flames and air.</source>
        <translation>La simulación se escribe como una sola capa, sin las capas del diseño y sin velocidades, llamas ni aire.</translation>
    </message>
    <message>
        <source>The property “%1” of “%2” is written as “%3”, as its name is taken by a setting or another property.</source>
        <translation>La propiedad «%1» de «%2» se escribe como «%3», ya que su nombre lo usa un ajuste u otra propiedad.</translation>
    </message>
    <message>
        <source>objects whose template is missing</source>
        <translation>objetos cuya plantilla falta</translation>
    </message>
    <message>
        <source>objects of other shapes</source>
        <translation>objetos de otras formas</translation>
    </message>
    <message>
        <source>hidden objects</source>
        <translation>objetos ocultos</translation>
    </message>
    <message>
        <source>Some emitters or gates lie outside the map, where they do nothing.</source>
        <translation>Algunos emisores o compuertas están fuera del mapa, donde no hacen nada.</translation>
    </message>
    <message>
        <source>Its map is in feet, so its heights are taken for feet too.</source>
        <translation>Su mapa está en pies, así que sus alturas también se toman en pies.</translation>
    </message>
    <message>
        <source>all of its heights are marked as no data</source>
        <translation>todas sus alturas están marcadas como sin datos</translation>
    </message>
    <message>
        <source>its header needs “%1”, with a whole number from 1</source>
        <translation>su cabecera necesita «%1», con un número entero desde 1</translation>
    </message>
    <message>
        <source>its header needs “cellsize”, with a number above 0</source>
        <translation>su cabecera necesita «cellsize», con un número mayor que 0</translation>
    </message>
    <message>
        <source>Its cell size of %1 is taken for degrees.</source>
        <translation>Su tamaño de celda de %1 se toma en grados.</translation>
    </message>
    <message>
        <source>its header promises %1×%2 heights, but %3 follow</source>
        <translation>su cabecera anuncia %1×%2 alturas, pero siguen %3</translation>
    </message>
    <message>
        <source>its %1 bytes make no square of 16-bit heights; if it has another shape, give that to silt-cli import as --size</source>
        <translation>sus %1 bytes no forman un cuadrado de alturas de 16 bits; si tiene otra forma, indícala a silt-cli import con --size</translation>
    </message>
    <message>
        <source>the height map is damaged or cut short</source>
        <translation>el mapa de alturas está dañado o incompleto</translation>
    </message>
    <message>
        <source>its samples are not real numbers, and so no heights</source>
        <translation>sus muestras no son números reales, así que no son alturas</translation>
    </message>
    <message>
        <source>Silt does not read heights of %1 bits; save them with 32</source>
        <translation>Silt no lee alturas de %1 bits; guárdalas con 32</translation>
    </message>
    <message>
        <source>Of its %1 bands, the first is taken for height.</source>
        <translation>De sus %1 bandas, la primera se toma como altura.</translation>
    </message>
    <message>
        <source>Silt does not read TIFF compression %1; save it with Deflate</source>
        <translation>Silt no lee la compresión TIFF %1; guárdalo con Deflate</translation>
    </message>
    <message>
        <source>it has no triangles, only points or lines</source>
        <translation>no tiene triángulos, solo puntos o líneas</translation>
    </message>
    <message>
        <source>a face has more than the limit of %1 corners</source>
        <translation>una cara supera el límite de %1 vértices</translation>
    </message>
    <message>
        <source>a face names a point beyond the %1 that there are</source>
        <translation>una cara nombra un punto más allá de los %1 que hay</translation>
    </message>
    <message>
        <source>the mesh is flat, or made of flat pieces, and encloses nothing; give it a thickness</source>
        <translation>la malla es plana, o de piezas planas, y no encierra nada; dale un grosor</translation>
    </message>
    <message>
        <source>a face names point 0, but points count from 1</source>
        <translation>una cara nombra el punto 0, pero los puntos se cuentan desde 1</translation>
    </message>
    <message>
        <source>Silt does not read curved surfaces; export them as polygons</source>
        <translation>Silt no lee superficies curvas; expórtalas como polígonos</translation>
    </message>
    <message>
        <source>Silt does not read the GLB of glTF 1; export it as glTF 2</source>
        <translation>Silt no lee el GLB de glTF 1; expórtalo como glTF 2</translation>
    </message>
    <message>
        <source>Silt does not read the glTF extension %1; export it without that</source>
        <translation>Silt no lee la extensión de glTF %1; expórtalo sin ella</translation>
    </message>
    <message>
        <source>it is not valid glTF: %1</source>
        <translation>no es glTF válido: %1</translation>
    </message>
    <message>
        <source>it lacks “asset”</source>
        <translation>le falta «asset»</translation>
    </message>
    <message>
        <source>the element “%1” lacks the property “%2”</source>
        <translation>al elemento «%1» le falta la propiedad «%2»</translation>
    </message>
    <message>
        <source>a type of number</source>
        <translation>un tipo de número</translation>
    </message>
    <message>
        <source>it does not begin with “ply”, as a PLY file does</source>
        <translation>no empieza por «ply», como un archivo PLY</translation>
    </message>
    <message>
        <source>it has more numbers than the header says</source>
        <translation>tiene más números de los que dice la cabecera</translation>
    </message>
    <message>
        <source>it holds heights rather than colours; import it as terrain</source>
        <translation>contiene alturas y no colores; impórtalo como terreno</translation>
    </message>
    <message>
        <source>it is not a picture in a format that Silt reads: PNG, JPEG, WebP, TIFF, BMP or GIF</source>
        <translation>no es una imagen en un formato que Silt lea: PNG, JPEG, WebP, TIFF, BMP o GIF</translation>
    </message>
    <message>
        <source>Silt does not read %1 files; save it as PNG</source>
        <translation>Silt no lee archivos %1; guárdalo como PNG</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>un número</translation>
    </message>
    <message>
        <source>the comma in “%1” may mark decimals or thousands; write a point, or nothing</source>
        <translation>la coma de «%1» puede marcar decimales o millares; escribe un punto, o nada</translation>
    </message>
    <message>
        <source>it ends where %1 should follow</source>
        <translation>termina donde debería seguir %1</translation>
    </message>
    <message>
        <source>expected %1, but found “%2”</source>
        <translation>se esperaba %1, pero se encontró «%2»</translation>
    </message>
    <message>
        <source>the film</source>
        <translation>el vídeo</translation>
    </message>
    <message>
        <source>it is named for two outputs</source>
        <translation>se indica para dos salidas</translation>
    </message>
    <message>
        <source>this output would replace it, but Silt did not write it; move it, or choose another name</source>
        <translation>esta salida lo reemplazaría, pero Silt no lo escribió; muévelo o elige otro nombre</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>es de solo lectura</translation>
    </message>
    <message>
        <source>it is a scene, and only a scene may replace it; choose another name</source>
        <translation>es una escena, y solo una escena puede reemplazarla; elige otro nombre</translation>
    </message>
    <message>
        <source>it was read as an input, so it is not replaced; choose another name</source>
        <translation>se leyó como entrada, así que no se reemplaza; elige otro nombre</translation>
    </message>
    <message>
        <source>it is part of a scene, so it is not replaced; choose another name</source>
        <translation>forma parte de una escena, así que no se reemplaza; elige otro nombre</translation>
    </message>
    <message>
        <source>An object was too large or too fast to keep up with its keys, first at tick %1.</source>
        <translation>Un objeto era demasiado grande o rápido para seguir sus claves, por primera vez en el tic %1.</translation>
    </message>
    <message>
        <source>Silt does not read %1 files; save heights as PNG, TIFF, ASC or R16, and a mesh as OBJ, STL, PLY or glTF</source>
        <translation>Silt no lee archivos %1; guarda las alturas como PNG, TIFF, ASC o R16, y una malla como OBJ, STL, PLY o glTF</translation>
    </message>
    <message>
        <source>Heights count from its lowest point, which is at %1 m.</source>
        <translation>Las alturas se cuentan desde su punto más bajo, que está a %1 m.</translation>
    </message>
    <message>
        <source>A column is at most %1 m wide, so the map is narrower than in life.</source>
        <translation>Una columna mide como mucho %1 m de ancho, así que el mapa es más estrecho que en la realidad.</translation>
    </message>
    <message>
        <source>Terrain: the height of white, or of the highest elevation.</source>
        <translation>Terreno: la altura del blanco, o de la mayor elevación.</translation>
    </message>
    <message>
        <source>Cannot paste: %1</source>
        <translation>No se puede pegar: %1</translation>
    </message>
    <message>
        <source>%1: about %2, not drawn</source>
        <translation>%1: unos %2, sin dibujar</translation>
    </message>
    <message>
        <source>“%1” asks to be exported at each save. May Silt write over these files? A key is only read, or added to.</source>
        <translation>«%1» pide exportarse cada vez que se guarde. ¿Puede Silt sobrescribir estos archivos? Una clave solo se lee o se amplía.</translation>
    </message>
    <message>
        <source>Notices</source>
        <translation>Avisos</translation>
    </message>
    <message>
        <source>In a plot</source>
        <translation>En una gráfica</translation>
    </message>
    <message>
        <source>Zoom the ticks</source>
        <translation>Ampliar los tics</translation>
    </message>
    <message>
        <source>Zoom the values</source>
        <translation>Ampliar los valores</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajustar</translation>
    </message>
    <message>
        <source>Go to the legend</source>
        <translation>Ir a la leyenda</translation>
    </message>
    <message>
        <source>Switch a curve</source>
        <translation>Mostrar u ocultar una curva</translation>
    </message>
    <message>
        <source>Show it alone</source>
        <translation>Mostrarla sola</translation>
    </message>
    <message>
        <source>Highest point</source>
        <translation>Punto más alto</translation>
    </message>
    <message>
        <source>Its unit “%1” is no length that Silt knows.</source>
        <translation>Su unidad «%1» no es una longitud que Silt conozca.</translation>
    </message>
    <message>
        <source>closed room at %1 atm</source>
        <translation>recinto cerrado a %1 atm</translation>
    </message>
    <message>
        <source>%1% of its oxygen left</source>
        <translation>queda el %1 % del oxígeno</translation>
    </message>
    <message>
        <source>There were %1 bodies already, so more pieces did not become ones, first at tick %2.</source>
        <translation>Ya había %1 cuerpos, así que otras piezas no se convirtieron en cuerpos, por primera vez en el tic %2.</translation>
    </message>
    <message>
        <source>A loose piece stayed in place at tick %1, as a body has at most %2 cells, and %3 on a side.</source>
        <translation>Una pieza suelta se quedó en su sitio en el tic %1, pues un cuerpo tiene como máximo %2 celdas, y %3 por lado.</translation>
    </message>
    <message>
        <source>Water has 1000, and air 1.2. A fixed solid with 0 never falls.</source>
        <translation>El agua tiene 1000, y el aire, 1.2. Un sólido fijo con 0 nunca cae.</translation>
    </message>
    <message>
        <source>Ice has 0.03, and rubber 1.2.</source>
        <translation>El hielo tiene 0.03, y el caucho, 1.2.</translation>
    </message>
    <message>
        <source>Breaks in a blast or a fall</source>
        <translation>Se rompe con explosiones o caídas</translation>
    </message>
    <message>
        <source>Bodies</source>
        <translation>Cuerpos</translation>
    </message>
    <message>
        <source>Bodies at tick %1</source>
        <translation>Cuerpos en el tic %1</translation>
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
        <translation>%1 vueltas/s</translation>
    </message>
    <message>
        <source>Motor speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Has a motor</source>
        <translation>Tiene motor</translation>
    </message>
    <message>
        <source>Motor strength</source>
        <translation>Fuerza</translation>
    </message>
    <message>
        <source>Limit its strength</source>
        <translation>Limitar su fuerza</translation>
    </message>
    <message>
        <source>Otherwise it can lift its body many times over.</source>
        <translation>Si no, puede levantar muchas veces el peso de su cuerpo.</translation>
    </message>
    <message>
        <source>Has limits</source>
        <translation>Tiene límites</translation>
    </message>
    <message>
        <source>They count from where it starts.</source>
        <translation>Se cuentan desde donde empieza.</translation>
    </message>
    <message>
        <source>Lower limit</source>
        <translation>Límite inferior</translation>
    </message>
    <message>
        <source>Upper limit</source>
        <translation>Límite superior</translation>
    </message>
    <message>
        <source>Has a length of its own</source>
        <translation>Tiene longitud propia</translation>
    </message>
    <message>
        <source>Otherwise it is as long as it was drawn.</source>
        <translation>Si no, mide lo que se dibujó.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>Rigidez</translation>
    </message>
    <message>
        <source>N/m</source>
        <translation>N/m</translation>
    </message>
    <message>
        <source>At 0 it swings on, and at 1 it only just does not swing.</source>
        <translation>Con 0 sigue oscilando, y con 1 deja justo de oscilar.</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>0 is right and 90 up.</source>
        <translation>0 es a la derecha y 90, hacia arriba.</translation>
    </message>
    <message>
        <source>Positive is clockwise.</source>
        <translation>Positivo es en sentido horario.</translation>
    </message>
    <message>
        <source>turns/s</source>
        <translation>vueltas/s</translation>
    </message>
    <message>
        <source>N·m</source>
        <translation>N·m</translation>
    </message>
    <message>
        <source>Positive is the way of its arrow.</source>
        <translation>Positivo es en el sentido de su flecha.</translation>
    </message>
    <message>
        <source>cells/s</source>
        <translation>celdas/s</translation>
    </message>
    <message>
        <source>N</source>
        <comment>newtons</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>Breaks at</source>
        <translation>Se rompe con</translation>
    </message>
    <message>
        <source>A kilogram weighs about 10 N.</source>
        <translation>Un kilogramo pesa unos 10 N.</translation>
    </message>
    <message>
        <source>Can break</source>
        <translation>Puede romperse</translation>
    </message>
    <message>
        <source>It has broken in this run.</source>
        <translation>La unión se ha roto en esta simulación.</translation>
    </message>
    <message>
        <source>It holds nothing. It needs a solid on a loose layer, other than an anchor such as wall.</source>
        <translation>No sujeta nada. Necesita un sólido en una capa suelta, que no sea un anclaje como el muro.</translation>
    </message>
    <message>
        <source>It does nothing, as both its ends are on the same body.</source>
        <translation>No hace nada, pues sus dos extremos están en el mismo cuerpo.</translation>
    </message>
    <message>
        <source>The grab tool needs a run. Press Play first.</source>
        <translation>La herramienta Agarrar necesita una simulación. Pulsa antes Reproducir.</translation>
    </message>
    <message>
        <source>There is no body here. A solid becomes one on a loose layer, or when it is cut loose.</source>
        <translation>Aquí no hay ningún cuerpo. Un sólido lo es en una capa suelta, o cuando se desprende.</translation>
    </message>
    <message>
        <source>Grab</source>
        <translation>Agarrar</translation>
    </message>
    <message>
        <source>Drag from one end to the other.</source>
        <translation>Arrastra de un extremo al otro.</translation>
    </message>
    <message>
        <source>In a run, drags a body · let go while it moves to throw it</source>
        <translation>En una simulación, arrastra un cuerpo · suéltalo en movimiento para lanzarlo</translation>
    </message>
    <message>
        <source>drag a joint to move it</source>
        <translation>arrastra una unión para moverla</translation>
    </message>
    <message>
        <source>Hinge</source>
        <translation>Bisagra</translation>
    </message>
    <message>
        <source>Click to pin a body to what is behind it · %1</source>
        <translation>Haz clic para fijar un cuerpo a lo que hay detrás · %1</translation>
    </message>
    <message>
        <source>Rope</source>
        <translation>Cuerda</translation>
    </message>
    <message>
        <source>Drag from a body to what it hangs on · %1</source>
        <translation>Arrastra desde un cuerpo hasta aquello de lo que cuelga · %1</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Muelle</translation>
    </message>
    <message>
        <source>Drag from a body to what it springs from · %1</source>
        <translation>Arrastra desde un cuerpo hasta el apoyo del muelle · %1</translation>
    </message>
    <message>
        <source>Slider</source>
        <translation>Corredera</translation>
    </message>
    <message>
        <source>Drag from a body the way that it is to slide · %1</source>
        <translation>Arrastra desde un cuerpo hacia donde deba deslizarse · %1</translation>
    </message>
    <message>
        <source>Solids, and what holds them</source>
        <translation>Sólidos y lo que los sujeta</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Anclaje</translation>
    </message>
    <message>
        <source>Fixed</source>
        <comment>a solid that is no body</comment>
        <translation>Fijo</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Cuerpo</translation>
    </message>
    <message>
        <source>Held at</source>
        <translation>Sujeción</translation>
    </message>
    <message>
        <source>Load at a contact (N)</source>
        <translation>Carga en un contacto (N)</translation>
    </message>
    <message>
        <source>body of %1</source>
        <translation>cuerpo de %1</translation>
    </message>
    <message>
        <source>Bodies are fixed where they are, and joints are left out.</source>
        <translation>Los cuerpos quedan fijos donde están y se omiten las uniones.</translation>
    </message>
    <message>
        <source>Draw without OpenGL. Scenes in 2D look the same, and those in 3D plainer.</source>
        <translation>Dibuja sin OpenGL. Las escenas 2D se ven igual, y las 3D más sencillas.</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>It repeats across the world, in place of the texture.</source>
        <translation>Se repite por todo el mundo, en lugar de la textura.</translation>
    </message>
    <message>
        <source>the rows of a pattern have the same length, from 1 to %1</source>
        <translation>las filas de un patrón tienen la misma longitud, de 1 a %1</translation>
    </message>
    <message>
        <source>a pattern has only the digits 0 to 9 and a to f</source>
        <translation>un patrón solo tiene los dígitos de 0 a 9 y de a a f</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Roca</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Madera</translation>
    </message>
    <message>
        <source>Lumps</source>
        <translation>Terrones</translation>
    </message>
    <message>
        <source>Cells: draw each cell in its plain colour, without light or backdrops.</source>
        <translation>Celdas: dibuja cada celda en su color, sin luz ni decorados.</translation>
    </message>
    <message>
        <source>its property “%1” has to be a colour such as #ff8000</source>
        <translation>su propiedad «%1» debe ser un color como #ff8000</translation>
    </message>
    <message>
        <source>backdrops</source>
        <translation>decorados</translation>
    </message>
    <message>
        <source>Backdrops are left out.</source>
        <translation>Se omiten los decorados.</translation>
    </message>
    <message>
        <source>it is wholly transparent</source>
        <translation>es totalmente transparente</translation>
    </message>
    <message>
        <source>a backdrop</source>
        <translation>un decorado</translation>
    </message>
    <message>
        <source>a backdrop cannot also be loose or a reference</source>
        <translation>un decorado no puede ser a la vez suelto o de referencia</translation>
    </message>
    <message>
        <source>PNG by Looks, &amp;Unlit…</source>
        <translation>PNG por aspecto, sin &amp;luz…</translation>
    </message>
    <message>
        <source>The cells alone, without light, sky or backdrops.</source>
        <translation>Solo las celdas, sin luz, cielo ni decorados.</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>Elegir una imagen</translation>
    </message>
    <message>
        <source>Give %1 a Picture</source>
        <translation>Dar una imagen a %1</translation>
    </message>
    <message>
        <source>The picture was scaled down to %1×%2.</source>
        <translation>La imagen se redujo a %1×%2.</translation>
    </message>
    <message>
        <source>The picture&apos;s colours were reduced to %1.</source>
        <translation>Los colores de la imagen se redujeron a %1.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Remove the picture</source>
        <translation>Quitar la imagen</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>Imágenes (%1)</translation>
    </message>
    <message>
        <source>Add &amp;Backdrop Picture…</source>
        <translation>Añadir imagen de &amp;decorado…</translation>
    </message>
    <message>
        <source>Scenery behind the world or in front of it.</source>
        <translation>Un decorado detrás del mundo o delante de él.</translation>
    </message>
    <message>
        <source>Add Backdrop Picture</source>
        <translation>Añadir imagen de decorado</translation>
    </message>
    <message>
        <source>Behind the world</source>
        <translation>Detrás del mundo</translation>
    </message>
    <message>
        <source>In front of the world</source>
        <translation>Delante del mundo</translation>
    </message>
    <message>
        <source>Cover the scene</source>
        <translation>Cubrir la escena</translation>
    </message>
    <message>
        <source>Fit inside the scene</source>
        <translation>Ajustar dentro de la escena</translation>
    </message>
    <message>
        <source>Stretch to the scene</source>
        <translation>Estirar a la escena</translation>
    </message>
    <message>
        <source>One pixel a cell</source>
        <translation>Un píxel por celda</translation>
    </message>
    <message>
        <source>Repeat across the scene</source>
        <translation>Repetir por la escena</translation>
    </message>
    <message>
        <source>The picture has %1×%2 pixels, and the scene %3×%4 cells.</source>
        <translation>La imagen tiene %1×%2 píxeles, y la escena %3×%4 celdas.</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Sencillo</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Día</translation>
    </message>
    <message>
        <source>Sunset</source>
        <translation>Atardecer</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Noche</translation>
    </message>
    <message>
        <source>Cave</source>
        <translation>Cueva</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Propio</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Preajuste</translation>
    </message>
    <message>
        <source>Sets the sky and the daylight together.</source>
        <translation>Ajusta a la vez el cielo y la luz del día.</translation>
    </message>
    <message>
        <source>Light and sky</source>
        <translation>Luz y cielo</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>Luz del día</translation>
    </message>
    <message>
        <source>At 0, only lamps and what glows give light.</source>
        <translation>Con 0, solo dan luz las lámparas y lo que brilla.</translation>
    </message>
    <message>
        <source>Daylight colour</source>
        <translation>Color de la luz</translation>
    </message>
    <message>
        <source>Shadows</source>
        <translation>Sombras</translation>
    </message>
    <message>
        <source>At 0 daylight reaches everywhere, and at 1 only what the sky can see.</source>
        <translation>Con 0 la luz del día llega a todas partes, y con 1 solo adonde se ve el cielo.</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Cielo</translation>
    </message>
    <message>
        <source>Sky colours</source>
        <translation>Colores del cielo</translation>
    </message>
    <message>
        <source>From the top to the bottom.</source>
        <translation>De arriba abajo.</translation>
    </message>
    <message>
        <source>Tints</source>
        <translation>Tintes</translation>
    </message>
    <message>
        <source>Whether a material&apos;s texture shows through a tint. Exact suits pictures.</source>
        <translation>Si la textura de un material se ve a través de un tinte. «Exactos» conviene a las imágenes.</translation>
    </message>
    <message>
        <source>Textured</source>
        <translation>Con textura</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exactos</translation>
    </message>
    <message>
        <source>Lamp</source>
        <translation>Lámpara</translation>
    </message>
    <message>
        <source>Click to place a light, which shows best in little daylight · %1</source>
        <translation>Haz clic para colocar una luz, que se ve mejor con poca luz del día · %1</translation>
    </message>
    <message>
        <source>Drawing without OpenGL. Scenes in 3D then have no textures or shadows.</source>
        <translation>Se dibuja sin OpenGL. Así, las escenas 3D no tienen texturas ni sombras.</translation>
    </message>
    <message>
        <source>there is no OpenGL context</source>
        <translation>no hay contexto de OpenGL</translation>
    </message>
    <message>
        <source>The link to “%1” is broken, as several objects are called “%2”.</source>
        <translation>El enlace a «%1» está roto, porque varios objetos se llaman «%2».</translation>
    </message>
    <message>
        <source>The link to “%1” is broken, as no object called “%2” gives a signal.</source>
        <translation>El enlace a «%1» está roto, porque ningún objeto llamado «%2» da una señal.</translation>
    </message>
    <message>
        <source>“%1” never comes on, as there is no probe “%2”.</source>
        <translation>«%1» nunca se activa, porque no hay ninguna sonda «%2».</translation>
    </message>
    <message>
        <source>“%1” never comes on, as there is no goal “%2”.</source>
        <translation>«%1» nunca se activa, porque no hay ninguna meta «%2».</translation>
    </message>
    <message>
        <source>“%1” takes no part, as “%2” is the player.</source>
        <translation>«%1» no participa, porque el jugador es «%2».</translation>
    </message>
    <message>
        <source>Harm</source>
        <translation>Daño</translation>
    </message>
    <message>
        <source>a second</source>
        <translation>por segundo</translation>
    </message>
    <message>
        <source>The health that its touch takes. The player has 100.</source>
        <translation>La salud que quita su contacto. El jugador tiene 100.</translation>
    </message>
    <message>
        <source>Cannot be breathed</source>
        <translation>Irrespirable</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Lanzar</translation>
    </message>
    <message>
        <source>The player</source>
        <translation>El jugador</translation>
    </message>
    <message>
        <source>A creature</source>
        <translation>Una criatura</translation>
    </message>
    <message>
        <source>A body</source>
        <translation>Un cuerpo</translation>
    </message>
    <message>
        <source>Anything</source>
        <translation>Cualquier cosa</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Pintar</translation>
    </message>
    <message>
        <source>Before the run</source>
        <translation>Antes de la ejecución</translation>
    </message>
    <message>
        <source>During the run</source>
        <translation>Durante la ejecución</translation>
    </message>
    <message>
        <source>At any time</source>
        <translation>En cualquier momento</translation>
    </message>
    <message>
        <source>What is left over</source>
        <translation>Lo que sobra</translation>
    </message>
    <message>
        <source>Jumps</source>
        <translation>Salta</translation>
    </message>
    <message>
        <source>How high, with the button held and the usual gravity.</source>
        <translation>A qué altura, con el botón pulsado y la gravedad habitual.</translation>
    </message>
    <message>
        <source>Steps up</source>
        <translation>Sube escalones de</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Salud</translation>
    </message>
    <message>
        <source>A pickup gives this much back.</source>
        <translation>Un recogible devuelve esta cantidad.</translation>
    </message>
    <message>
        <source>Breath</source>
        <translation>Aliento</translation>
    </message>
    <message>
        <source>How long it lasts without air.</source>
        <translation>Cuánto aguanta sin aire.</translation>
    </message>
    <message>
        <source>What its touch takes from the player.</source>
        <translation>Lo que su contacto quita al jugador.</translation>
    </message>
    <message>
        <source>Stays near its start</source>
        <translation>Se queda cerca de su inicio</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>A menos de</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>Sprite</translation>
    </message>
    <message>
        <source>Set off by</source>
        <translation>Lo activa</translation>
    </message>
    <message>
        <source>Starts on</source>
        <translation>Empieza activada</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>Sonda</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>Without a name, all the goals together.</source>
        <translation>Sin nombre, todas las metas juntas.</translation>
    </message>
    <message>
        <source>Has a lower limit</source>
        <translation>Tiene límite inferior</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Al menos</translation>
    </message>
    <message>
        <source>Has an upper limit</source>
        <translation>Tiene límite superior</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Como mucho</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Tras</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Se repite</translation>
    </message>
    <message>
        <source>It is off and on for that long by turns.</source>
        <translation>Se apaga y se enciende por turnos durante ese tiempo.</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Veces</translation>
    </message>
    <message>
        <source>It stays on once its inputs have come on this often.</source>
        <translation>Queda activo cuando sus entradas se han activado tantas veces.</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>Without a link to it, it is a sign that shows this as the player passes.</source>
        <translation>Sin un enlace, es un cartel que muestra esto cuando pasa el jugador.</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Herramienta</translation>
    </message>
    <message>
        <source>Runs out</source>
        <translation>Se agota</translation>
    </message>
    <message>
        <source>Frames in a row</source>
        <translation>Fotogramas por fila</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Standing, running, jumping, swimming and climbing, as far as it has them.</source>
        <translation>De pie, corriendo, saltando, nadando y trepando, hasta donde las tenga.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>In sight</source>
        <translation>A la vista</translation>
    </message>
    <message>
        <source>rows</source>
        <translation>filas</translation>
    </message>
    <message>
        <source>While the camera follows the player.</source>
        <translation>Mientras la cámara sigue al jugador.</translation>
    </message>
    <message>
        <source>Is a puzzle</source>
        <translation>Es un puzle</translation>
    </message>
    <message>
        <source>The solver acts</source>
        <translation>Se puede actuar</translation>
    </message>
    <message>
        <source>Allows</source>
        <translation>Permite</translation>
    </message>
    <message>
        <source>Scored by</source>
        <translation>Se puntúa por</translation>
    </message>
    <message>
        <source>Full score within</source>
        <translation>Puntuación máxima en</translation>
    </message>
    <message>
        <source>its property “%1” has to be one of: %2</source>
        <translation>su propiedad «%1» debe ser una de estas: %2</translation>
    </message>
    <message>
        <source>it has fewer pixels than frames</source>
        <translation>tiene menos píxeles que fotogramas</translation>
    </message>
    <message>
        <source>a tool that paints, throws or sprays needs a material</source>
        <translation>una herramienta que pinta, lanza o rocía necesita un material</translation>
    </message>
    <message>
        <source>a player or a creature has at most %1 cells a side</source>
        <translation>un jugador o una criatura tiene como mucho %1 celdas de lado</translation>
    </message>
    <message>
        <source>only a powder, a liquid or a gas can be thrown or sprayed</source>
        <translation>solo se puede lanzar o rociar un polvo, un líquido o un gas</translation>
    </message>
    <message>
        <source>a sprite sheet has at most %1×%1 pixels</source>
        <translation>una hoja de sprites tiene como mucho %1×%1 píxeles</translation>
    </message>
    <message>
        <source>The level is won</source>
        <translation>Se gana el nivel</translation>
    </message>
    <message>
        <source>lost at tick %1</source>
        <translation>perdido en el tic %1</translation>
    </message>
    <message>
        <source>won only with edits that no player can make</source>
        <translation>ganado solo con cambios que ningún jugador puede hacer</translation>
    </message>
    <message>
        <source>won at tick %1</source>
        <translation>ganado en el tic %1</translation>
    </message>
    <message>
        <source>a solution has only what a player can do</source>
        <translation>una solución solo contiene lo que puede hacer un jugador</translation>
    </message>
    <message>
        <source>The puzzle allows it. Change that in the Scene dock first.</source>
        <translation>El puzle lo permite. Cambia eso primero en el panel Escena.</translation>
    </message>
    <message>
        <source>%1 cannot be fixed, as a tool of “%2” throws or sprays it.</source>
        <translation>%1 no puede ser fijo, porque una herramienta de «%2» lo lanza o lo rocía.</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation>%1 (falta)</translation>
    </message>
    <message>
        <source>Go to this object</source>
        <translation>Ir a este objeto</translation>
    </message>
    <message>
        <source>Remove the link</source>
        <translation>Quitar el enlace</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Entradas</translation>
    </message>
    <message>
        <source>New input</source>
        <translation>Nueva entrada</translation>
    </message>
    <message>
        <source>Feeds</source>
        <translation>Controla</translation>
    </message>
    <message>
        <source>All the goals</source>
        <translation>Todas las metas</translation>
    </message>
    <message>
        <source>An object that gives a signal needs a name, as links go by it.</source>
        <translation>Un objeto que da una señal necesita un nombre, porque los enlaces se guían por él.</translation>
    </message>
    <message>
        <source>Another object that gives a signal is called “%1” already.</source>
        <translation>Ya hay otro objeto que da una señal llamado «%1».</translation>
    </message>
    <message>
        <source>“%1” gives no signal, so no link can start at it.</source>
        <translation>«%1» no da ninguna señal, así que ningún enlace puede empezar ahí.</translation>
    </message>
    <message>
        <source>“%1” takes no signal, so no link can end at it.</source>
        <translation>«%1» no recibe señales, así que ningún enlace puede terminar ahí.</translation>
    </message>
    <message>
        <source>Several objects are called “%1”. Rename this one first.</source>
        <translation>Varios objetos se llaman «%1». Primero cambia el nombre de este.</translation>
    </message>
    <message>
        <source>“%1” is linked to “%2” already.</source>
        <translation>Ya hay un enlace de «%1» a «%2».</translation>
    </message>
    <message>
        <source>An object has at most %1 inputs.</source>
        <translation>Un objeto tiene como mucho %1 entradas.</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>Duplicar %1</translation>
    </message>
    <message>
        <source>“%1” is removed, and so are its links.</source>
        <translation>Se ha quitado «%1», y también sus enlaces.</translation>
    </message>
    <message>
        <source>Link %1 to %2</source>
        <translation>Enlazar %1 con %2</translation>
    </message>
    <message>
        <source>Unlink %1 from %2</source>
        <translation>Desenlazar %1 de %2</translation>
    </message>
    <message>
        <source>Characters and items</source>
        <translation>Personajes y objetos</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Runs, jumps and swims; its signal is on while it is dead</source>
        <translation>Corre, salta y nada; su señal está activa mientras está muerto</translation>
    </message>
    <message>
        <source>Creature</source>
        <translation>Criatura</translation>
    </message>
    <message>
        <source>Patrols and hurts the player; its signal comes on when it dies</source>
        <translation>Patrulla y daña al jugador; su señal se activa cuando muere</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Escalera</translation>
    </message>
    <message>
        <source>The player climbs it</source>
        <translation>El jugador trepa por ella</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>Punto de control</translation>
    </message>
    <message>
        <source>Once it is touched, the player comes back here</source>
        <translation>Una vez tocado, el jugador reaparece aquí</translation>
    </message>
    <message>
        <source>Pickup</source>
        <translation>Recogible</translation>
    </message>
    <message>
        <source>Gives health or tools; its signal comes on when it is taken</source>
        <translation>Da salud o herramientas; su señal se activa al recogerlo</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>Wins the level when the player enters; a link unlocks it</source>
        <translation>El jugador gana el nivel al entrar; un enlace la desbloquea</translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation>Disparadores</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zona</translation>
    </message>
    <message>
        <source>On while the player, a creature or a body is inside</source>
        <translation>Activa mientras el jugador, una criatura o un cuerpo está dentro</translation>
    </message>
    <message>
        <source>Lever</source>
        <translation>Palanca</translation>
    </message>
    <message>
        <source>The player switches it on and off</source>
        <translation>El jugador la activa y la desactiva</translation>
    </message>
    <message>
        <source>Pressure plate</source>
        <translation>Placa de presión</translation>
    </message>
    <message>
        <source>On while something rests on it</source>
        <translation>Activa mientras algo reposa encima</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Contacto</translation>
    </message>
    <message>
        <source>On when a spark reaches its cells</source>
        <translation>Activo cuando una chispa llega a sus celdas</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Temporizador</translation>
    </message>
    <message>
        <source>Comes on after a time, once or again and again</source>
        <translation>Se activa tras un tiempo, una vez o repetidamente</translation>
    </message>
    <message>
        <source>Probe trigger</source>
        <translation>Disparador de sonda</translation>
    </message>
    <message>
        <source>On while the value of a probe is within limits</source>
        <translation>Activo mientras el valor de una sonda está dentro de los límites</translation>
    </message>
    <message>
        <source>Goal trigger</source>
        <translation>Disparador de meta</translation>
    </message>
    <message>
        <source>On when a goal is met</source>
        <translation>Activo cuando se cumple una meta</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Lógica</translation>
    </message>
    <message>
        <source>AND</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>On while all its inputs are on</source>
        <translation>Activo mientras todas sus entradas lo están</translation>
    </message>
    <message>
        <source>OR</source>
        <translation>O</translation>
    </message>
    <message>
        <source>On while any of its inputs is on</source>
        <translation>Activo mientras alguna de sus entradas lo está</translation>
    </message>
    <message>
        <source>NOT</source>
        <translation>NO</translation>
    </message>
    <message>
        <source>On while none of its inputs is on</source>
        <translation>Activo mientras ninguna de sus entradas lo está</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Retardo</translation>
    </message>
    <message>
        <source>Passes its input on after a time</source>
        <translation>Transmite su entrada tras un tiempo</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Contador</translation>
    </message>
    <message>
        <source>Comes on once its inputs have come on often enough</source>
        <translation>Se activa cuando sus entradas se han activado suficientes veces</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Acciones</translation>
    </message>
    <message>
        <source>Fan</source>
        <translation>Ventilador</translation>
    </message>
    <message>
        <source>Blows air; a link switches it</source>
        <translation>Sopla aire; un enlace lo enciende y lo apaga</translation>
    </message>
    <message>
        <source>Sparker</source>
        <translation>Chispero</translation>
    </message>
    <message>
        <source>Sends a spark into the conductors in its box</source>
        <translation>Envía una chispa a los conductores de su recuadro</translation>
    </message>
    <message>
        <source>Explosion</source>
        <translation>Explosión</translation>
    </message>
    <message>
        <source>Goes off when its input comes on</source>
        <translation>Estalla cuando se activa su entrada</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Mensaje</translation>
    </message>
    <message>
        <source>Shows a line of text; without a link it is a sign</source>
        <translation>Muestra una línea de texto; sin enlace es un cartel</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>Wins the level when its input comes on</source>
        <translation>Se gana el nivel cuando se activa su entrada</translation>
    </message>
    <message>
        <source>Lose</source>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>Loses the level when its input comes on</source>
        <translation>Se pierde el nivel cuando se activa su entrada</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Puzles</translation>
    </message>
    <message>
        <source>Puzzle region</source>
        <translation>Región del puzle</translation>
    </message>
    <message>
        <source>Where the solver of a puzzle may act</source>
        <translation>Donde puede actuar quien resuelve el puzle</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Compuerta</translation>
    </message>
    <message>
        <source>Add a Tool</source>
        <translation>Añadir herramienta</translation>
    </message>
    <message>
        <source>Allow a Tool</source>
        <translation>Permitir herramienta</translation>
    </message>
    <message>
        <source>Remove the tool below</source>
        <translation>Quitar la herramienta de abajo</translation>
    </message>
    <message>
        <source>When it is played</source>
        <translation>Al jugar</translation>
    </message>
    <message>
        <source>Choose a Sprite Sheet</source>
        <translation>Elegir una hoja de sprites</translation>
    </message>
    <message>
        <source>Export the Sprite Sheet</source>
        <translation>Exportar la hoja de sprites</translation>
    </message>
    <message>
        <source>The sprite sheet could not be exported.</source>
        <translation>No se pudo exportar la hoja de sprites.</translation>
    </message>
    <message>
        <source>Use the Built-in Sprite</source>
        <translation>Usar el sprite integrado</translation>
    </message>
    <message>
        <source>Type of object</source>
        <translation>Tipo de objeto</translation>
    </message>
    <message>
        <source>Object to Place</source>
        <translation>Objeto que colocar</translation>
    </message>
    <message>
        <source>Let go on the object that is to follow the signal.</source>
        <translation>Suelta sobre el objeto que debe seguir la señal.</translation>
    </message>
    <message>
        <source>Place Object</source>
        <translation>Colocar objeto</translation>
    </message>
    <message>
        <source>Click or drag to place · drag any object to move it · right removes · Shift places on top</source>
        <translation>Clic o arrastre para colocar · arrastra un objeto para moverlo · el derecho quita · Mayús coloca encima</translation>
    </message>
    <message>
        <source>Link Objects</source>
        <translation>Enlazar objetos</translation>
    </message>
    <message>
        <source>Drag from a trigger to what it sets off · right-click an arrow to remove it</source>
        <translation>Arrastra de un disparador a lo que activa · clic derecho en una flecha para quitarla</translation>
    </message>
    <message>
        <source>Click where the player should start.</source>
        <translation>Haga clic donde deba empezar el jugador.</translation>
    </message>
    <message>
        <source>&amp;Watch the Solution</source>
        <translation>&amp;Ver la solución</translation>
    </message>
    <message>
        <source>&amp;Keep Last Play as the Solution</source>
        <translation>&amp;Guardar la última partida como solución</translation>
    </message>
    <message>
        <source>It has to be a win from the start of the level as it is now.</source>
        <translation>Debe ser una victoria desde el inicio del nivel tal como está ahora.</translation>
    </message>
    <message>
        <source>&amp;Forget the Solution</source>
        <translation>&amp;Olvidar la solución</translation>
    </message>
    <message>
        <source>Forget Solution</source>
        <translation>Olvidar solución</translation>
    </message>
    <message>
        <source>Open the &amp;Solution as a Run</source>
        <translation>Abrir la &amp;solución como simulación</translation>
    </message>
    <message>
        <source>Open Solution</source>
        <translation>Abrir solución</translation>
    </message>
    <message>
        <source>Open &amp;Last Play as a Run</source>
        <translation>Abrir la última &amp;partida como simulación</translation>
    </message>
    <message>
        <source>Open Last Play</source>
        <translation>Abrir última partida</translation>
    </message>
    <message>
        <source>Show Last Pla&amp;y</source>
        <translation>Mostrar la última parti&amp;da</translation>
    </message>
    <message>
        <source>Draw the path that was walked, and the places of deaths.</source>
        <translation>Dibuja el camino recorrido y los lugares de las muertes.</translation>
    </message>
    <message>
        <source>Play Le&amp;vel</source>
        <translation>&amp;Jugar nivel</translation>
    </message>
    <message>
        <source>Fill the window with the level, and play it. Esc comes back.</source>
        <translation>Juega el nivel en toda la ventana. Esc vuelve.</translation>
    </message>
    <message>
        <source>Play from &amp;Here</source>
        <translation>Jugar desde a&amp;quí</translation>
    </message>
    <message>
        <source>Start with the player&apos;s feet at the pointer.</source>
        <translation>Empieza con los pies del jugador en el puntero.</translation>
    </message>
    <message>
        <source>Solutio&amp;n</source>
        <translation>Solució&amp;n</translation>
    </message>
    <message>
        <source>Ke&amp;ys for Playing…</source>
        <translation>Teclas para ju&amp;gar…</translation>
    </message>
    <message>
        <source>Runs back without a signal</source>
        <translation>Retrocede sin señal</translation>
    </message>
    <message>
        <source>Start on an object that gives a signal, such as a lever or a zone. The frame of a probe or a region is not one.</source>
        <translation>Empieza en un objeto que dé una señal, como una palanca o una zona. El marco de una sonda o de una región no lo es.</translation>
    </message>
    <message>
        <source>The level cannot be won, as none of its goals has an end.</source>
        <translation>El nivel no se puede ganar, porque ninguno de sus objetivos tiene fin.</translation>
    </message>
    <message>
        <source>Check that the solution still wins.</source>
        <translation>Comprueba que la solución aún gana.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>The solution could not be checked.</source>
        <translation>No se pudo comprobar la solución.</translation>
    </message>
    <message>
        <source>The solution still wins.</source>
        <translation>La solución sigue ganando.</translation>
    </message>
    <message>
        <source>The solution fails. Watch it to see where.</source>
        <translation>La solución falla. Reprodúcela para ver dónde.</translation>
    </message>
    <message>
        <source>&amp;Check the Solution</source>
        <translation>&amp;Comprobar la solución</translation>
    </message>
    <message>
        <source>the player died at (%1, %2) at tick %3</source>
        <translation>el jugador murió en (%1, %2) en el tic %3</translation>
    </message>
    <message>
        <source>the player was at (%1, %2) in the end</source>
        <translation>el jugador acabó en (%1, %2)</translation>
    </message>
    <message>
        <source>First screen, %1 × %2</source>
        <translation>Primera pantalla, %1 × %2</translation>
    </message>
    <message>
        <source>The solution fails. Its path is drawn over the level.</source>
        <translation>La solución falla. Su recorrido se dibuja sobre el nivel.</translation>
    </message>
    <message>
        <source>it holds no play of a level</source>
        <translation>no contiene ninguna partida de un nivel</translation>
    </message>
    <message>
        <source>it has no player and is no puzzle</source>
        <translation>no tiene jugador ni es un puzle</translation>
    </message>
    <message>
        <source>Check the play that is saved in this file, in place of the level&apos;s solution.</source>
        <translation>Comprueba la partida guardada en este archivo, en lugar de la solución del nivel.</translation>
    </message>
    <message>
        <source>Web page: the name of the game.</source>
        <translation>Página web: el nombre del juego.</translation>
    </message>
    <message>
        <source>Web page: give a palette and a brush, also in a level.</source>
        <translation>Página web: ofrece una paleta y un pincel, también en un nivel.</translation>
    </message>
    <message>
        <source>Web page: the materials that a sandbox offers, separated by commas.</source>
        <translation>Página web: los materiales que ofrece el modo libre, separados por comas.</translation>
    </message>
    <message>
        <source>only a web page (.html) takes several scenes</source>
        <translation>solo una página web (.html) admite varias escenas</translation>
    </message>
    <message>
        <source>Write a scene as a picture, a table, a map, a mesh, a web page or a pack.</source>
        <translation>Escribe una escena como imagen, tabla, mapa, malla, página web o paquete.</translation>
    </message>
    <message>
        <source>a cell scene exports to a .png, .tmx, .csv, .html or .siltpack file</source>
        <translation>una escena de celdas se exporta a un archivo .png, .tmx, .csv, .html o .siltpack</translation>
    </message>
    <message>
        <source>its play lasts longer than the %1 hours that are checked</source>
        <translation>su partida dura más de las %1 horas que se comprueban</translation>
    </message>
    <message>
        <source>its cells and backdrops take more than the %1 MiB that a pack can hold</source>
        <translation>sus celdas y decorados ocupan más de los %1 MiB que caben en un paquete</translation>
    </message>
    <message>
        <source>only a scene of 2D cells can become a web page or a pack</source>
        <translation>solo una escena de celdas 2D puede convertirse en página web o paquete</translation>
    </message>
    <message>
        <source>it cannot be packed: %1</source>
        <translation>no se puede empaquetar: %1</translation>
    </message>
    <message>
        <source>a web page holds at most %1 levels</source>
        <translation>una página web admite como máximo %1 niveles</translation>
    </message>
    <message>
        <source>Nothing to link</source>
        <translation>Nada que enlazar</translation>
    </message>
    <message>
        <source>Recent colour %1</source>
        <translation>Color reciente %1</translation>
    </message>
    <message>
        <source>Choose a Colour…</source>
        <translation>Elegir un color…</translation>
    </message>
    <message>
        <source>Paint in Colour</source>
        <translation>Pintar con color</translation>
    </message>
    <message>
        <source>Choosing a material switches it off.</source>
        <translation>Se desactiva al elegir un material.</translation>
    </message>
    <message>
        <source>The colour to paint in. Choosing a material brings back its own.</source>
        <translation>El color con que se pinta. Al elegir un material vuelve el suyo.</translation>
    </message>
    <message>
        <source>Paint Backdrops as Seen</source>
        <translation>Pintar decorados como se ven</translation>
    </message>
    <message>
        <source>A backdrop behind the world keeps its parallax while you paint on it.</source>
        <translation>Un decorado detrás del mundo conserva su paralaje mientras pintas en él.</translation>
    </message>
    <message>
        <source>Takes the material and colour you click · so does a middle click, with any tool</source>
        <translation>Toma el material y el color que pulses · el clic central también, con cualquier herramienta</translation>
    </message>
    <message>
        <source>Export a Web Page</source>
        <translation>Exportar una página web</translation>
    </message>
    <message>
        <source>Name of the game</source>
        <translation>Nombre del juego</translation>
    </message>
    <message>
        <source>Without one, the page has the level&apos;s title.</source>
        <translation>Sin él, la página lleva el título del nivel.</translation>
    </message>
    <message>
        <source>Plays as</source>
        <translation>Se juega como</translation>
    </message>
    <message>
        <source>A level</source>
        <translation>Un nivel</translation>
    </message>
    <message>
        <source>A sandbox, with a palette and a brush</source>
        <translation>Modo libre, con paleta y pincel</translation>
    </message>
    <message>
        <source>All the materials</source>
        <translation>Todos los materiales</translation>
    </message>
    <message>
        <source>Those that are in the world</source>
        <translation>Los que hay en el mundo</translation>
    </message>
    <message>
        <source>Then come</source>
        <translation>Después vienen</translation>
    </message>
    <message>
        <source>Add a Level</source>
        <translation>Añadir un nivel</translation>
    </message>
    <message>
        <source>Silt scenes (*.silt *.json)</source>
        <translation>Escenas de Silt (*.silt *.json)</translation>
    </message>
    <message>
        <source>Add a Level…</source>
        <translation>Añadir un nivel…</translation>
    </message>
    <message>
        <source>Remove the Last</source>
        <translation>Quitar el último</translation>
    </message>
    <message>
        <source>One file that plays in a browser, with no server. Several levels get a menu.</source>
        <translation>Un archivo que se juega en el navegador, sin servidor. Con varios niveles hay un menú.</translation>
    </message>
    <message>
        <source>&amp;Web Page…</source>
        <translation>Página &amp;web…</translation>
    </message>
    <message>
        <source>One file that anyone can play in a browser.</source>
        <translation>Un archivo que cualquiera puede jugar en un navegador.</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Páginas web (*.html)</translation>
    </message>
    <message>
        <source>&amp;Pack for the C Library…</source>
        <translation>&amp;Paquete para la biblioteca de C…</translation>
    </message>
    <message>
        <source>The level with its physics, for a game that uses libsilt.</source>
        <translation>El nivel con su física, para un juego que use libsilt.</translation>
    </message>
    <message>
        <source>Packs (*.siltpack)</source>
        <translation>Paquetes (*.siltpack)</translation>
    </message>
    <message>
        <source>a project is exported to an .html file, or without -o as its settings say</source>
        <translation>un proyecto se exporta a un archivo .html o, sin -o, según sus ajustes</translation>
    </message>
    <message>
        <source>Scenes to open, or files to import.</source>
        <translation>Escenas que abrir, o archivos que importar.</translation>
    </message>
    <message>
        <source>A scene holds at most %1 types.</source>
        <translation>Una escena admite como máximo %1 tipos.</translation>
    </message>
    <message>
        <source>a scene with a “palette” extends nothing</source>
        <translation>una escena con «palette» no amplía nada</translation>
    </message>
    <message>
        <source>A field of “%1” has no name.</source>
        <translation>Un campo de «%1» no tiene nombre.</translation>
    </message>
    <message>
        <source>Names that begin with “silt.” are kept for Silt.</source>
        <translation>Los nombres que empiezan por «silt.» están reservados para Silt.</translation>
    </message>
    <message>
        <source>“%1” has two fields called “%2”.</source>
        <translation>«%1» tiene dos campos llamados «%2».</translation>
    </message>
    <message>
        <source>The field “%1” of “%2” needs from 1 to %3 different choices, with no comma in any.</source>
        <translation>El campo «%1» de «%2» necesita de 1 a %3 opciones distintas, ninguna con comas.</translation>
    </message>
    <message>
        <source>A type has no name.</source>
        <translation>Un tipo no tiene nombre.</translation>
    </message>
    <message>
        <source>“%1” is the name of one of Silt’s own types.</source>
        <translation>«%1» es el nombre de un tipo propio de Silt.</translation>
    </message>
    <message>
        <source>Two types are called “%1”.</source>
        <translation>Dos tipos se llaman «%1».</translation>
    </message>
    <message>
        <source>Cells: write a Tiled map with a tile for each cell, even if the scene came from one.</source>
        <translation>Celdas: escribe un mapa de Tiled con una tesela por celda, aunque la escena proceda de uno.</translation>
    </message>
    <message>
        <source>--%1 does not apply to a backdrop</source>
        <translation>--%1 no se aplica a un decorado</translation>
    </message>
    <message>
        <source>Make a backdrop of the picture, or of each of its layers.</source>
        <translation>Convierte en decorado la imagen, o cada una de sus capas.</translation>
    </message>
    <message>
        <source>Tiled and LDtk: this many cells across a tile. The default is one a pixel.</source>
        <translation>Tiled y LDtk: tantas celdas a lo ancho de una tesela. Por defecto, una por píxel.</translation>
    </message>
    <message>
        <source>Tiled and LDtk: read tilesets from outside the file&apos;s folder.</source>
        <translation>Tiled y LDtk: lee conjuntos de teselas de fuera de la carpeta del archivo.</translation>
    </message>
    <message>
        <source>LDtk: the level, by its name or its position from 1. The default is the first.</source>
        <translation>LDtk: el nivel, por su nombre o su posición desde 1. Por defecto, el primero.</translation>
    </message>
    <message>
        <source>Have the studio reload the layers whenever the file changes.</source>
        <translation>Hace que el estudio recargue las capas cada vez que cambie el archivo.</translation>
    </message>
    <message>
        <source>it no longer has layers</source>
        <translation>ya no tiene capas</translation>
    </message>
    <message>
        <source>pictures of entities</source>
        <translation>imágenes de entidades</translation>
    </message>
    <message>
        <source>it is from before LDtk 0.8; save it with a newer one</source>
        <translation>es anterior a LDtk 0.8; guárdalo con una versión más reciente</translation>
    </message>
    <message>
        <source>values that their layer no longer has</source>
        <translation>valores que su capa ya no tiene</translation>
    </message>
    <message>
        <source>tiles without a picture</source>
        <translation>teselas sin imagen</translation>
    </message>
    <message>
        <source>fields of the level</source>
        <translation>campos del nivel</translation>
    </message>
    <message>
        <source>the sky</source>
        <translation>el cielo</translation>
    </message>
    <message>
        <source>background picture</source>
        <translation>imagen de fondo</translation>
    </message>
    <message>
        <source>tints, and a backdrop</source>
        <translation>tintes y un decorado</translation>
    </message>
    <message>
        <source>the level&apos;s file is missing</source>
        <translation>falta el archivo del nivel</translation>
    </message>
    <message>
        <source>other levels</source>
        <translation>otros niveles</translation>
    </message>
    <message>
        <source>This is the first of its levels. Choose one with --level: %1.</source>
        <translation>Este es el primero de sus niveles. Elige uno con --level: %1.</translation>
    </message>
    <message>
        <source>it is one level of LDtk, without its definitions; import its project, and choose the level</source>
        <translation>es un nivel de LDtk sin sus definiciones; importa su proyecto y elige el nivel</translation>
    </message>
    <message>
        <source>it is not a project of LDtk</source>
        <translation>no es un proyecto de LDtk</translation>
    </message>
    <message>
        <source>the project has no levels</source>
        <translation>el proyecto no tiene niveles</translation>
    </message>
    <message>
        <source>it has no level “%1”; the nearest are %2</source>
        <translation>no tiene ningún nivel «%1»; los más parecidos son %2</translation>
    </message>
    <message>
        <source>the project has no definition with this uid</source>
        <translation>el proyecto no tiene ninguna definición con este uid</translation>
    </message>
    <message>
        <source>frames after the first</source>
        <translation>fotogramas posteriores al primero</translation>
    </message>
    <message>
        <source>slices</source>
        <translation>sectores</translation>
    </message>
    <message>
        <source>a tile of %1 has a property “silt.cells” that does not describe its cells</source>
        <translation>una tesela de %1 tiene una propiedad «silt.cells» que no describe sus celdas</translation>
    </message>
    <message>
        <source>the changed tiles come to more than %1 megapixels</source>
        <translation>las teselas modificadas suman más de %1 megapíxeles</translation>
    </message>
    <message>
        <source>%1 is missing, so it is left out.</source>
        <translation>Falta %1, así que se omite.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>The image layer “%1” keeps its own picture.</source>
        <translation>La capa de imagen «%1» conserva su propia imagen.</translation>
    </message>
    <message>
        <source>Cells&apos; own temperatures are left out.</source>
        <translation>Se omiten las temperaturas propias de las celdas.</translation>
    </message>
    <message>
        <source>the scene&apos;s record of it is damaged</source>
        <translation>el registro que la escena guarda de él está dañado</translation>
    </message>
    <message>
        <source>the points have to begin within %1 cells of the origin, and lie no further apart</source>
        <translation>los puntos deben empezar a no más de %1 celdas del origen y no distar más entre sí</translation>
    </message>
    <message>
        <source>the scene has no material “%1” for a rule to use</source>
        <translation>la escena no tiene ningún material «%1» que pueda usar una regla</translation>
    </message>
    <message>
        <source>“%1” is not among the field’s choices</source>
        <translation>«%1» no está entre las opciones del campo</translation>
    </message>
    <message>
        <source>there is no type “%1”</source>
        <translation>no existe el tipo «%1»</translation>
    </message>
    <message>
        <source>the object’s type has no such field</source>
        <translation>el tipo del objeto no tiene ese campo</translation>
    </message>
    <message>
        <source>it has a type of cel that Silt does not know; save it as PNG</source>
        <translation>tiene un tipo de cel que Silt no conoce; guárdalo como PNG</translation>
    </message>
    <message>
        <source>a tileset of it lies in another file; save it with its tiles</source>
        <translation>uno de sus conjuntos de teselas está en otro archivo; guárdalo con sus teselas</translation>
    </message>
    <message>
        <source>its layers are beyond the limit of %1 megapixels in all</source>
        <translation>sus capas superan en total el límite de %1 megapíxeles</translation>
    </message>
    <message>
        <source>it is not a file of Aseprite</source>
        <translation>no es un archivo de Aseprite</translation>
    </message>
    <message>
        <source>groups go at most %1 deep</source>
        <translation>los grupos se anidan como máximo %1 niveles</translation>
    </message>
    <message>
        <source>group %1 has to be listed in &quot;groups&quot;, before any group that is in it</source>
        <translation>el grupo %1 debe figurar en &quot;groups&quot;, antes de cualquier grupo que contenga</translation>
    </message>
    <message>
        <source>it is a project, and this takes one scene</source>
        <translation>es un proyecto, y aquí hace falta una escena</translation>
    </message>
    <message>
        <source>it lies outside the project&apos;s folder</source>
        <translation>está fuera de la carpeta del proyecto</translation>
    </message>
    <message>
        <source>expected one of: %1</source>
        <translation>se esperaba uno de: %1</translation>
    </message>
    <message>
        <source>it is not a Silt project: &quot;format&quot; must be &quot;%1&quot;</source>
        <translation>no es un proyecto de Silt: &quot;format&quot; debe ser &quot;%1&quot;</translation>
    </message>
    <message>
        <source>it is listed twice</source>
        <translation>aparece dos veces</translation>
    </message>
    <message>
        <source>it lies more than %1 folders below the project&apos;s</source>
        <translation>está más de %1 carpetas por debajo de la del proyecto</translation>
    </message>
    <message>
        <source>it is in the project already</source>
        <translation>ya está en el proyecto</translation>
    </message>
    <message>
        <source>a project holds at most %1 levels</source>
        <translation>un proyecto admite como máximo %1 niveles</translation>
    </message>
    <message>
        <source>the opacity of a backdrop goes in &quot;backdrop&quot;</source>
        <translation>la opacidad de un decorado va en &quot;backdrop&quot;</translation>
    </message>
    <message>
        <source>%1 and %2 have the same name, so one&apos;s export would replace the other&apos;s</source>
        <translation>%1 y %2 se llaman igual, así que una exportación reemplazaría a la otra</translation>
    </message>
    <message>
        <source>it has no levels</source>
        <translation>no tiene niveles</translation>
    </message>
    <message>
        <source>its settings ask for no export</source>
        <translation>sus ajustes no piden ninguna exportación</translation>
    </message>
    <message>
        <source>exports need a folder of their own, without the project or a level in it</source>
        <translation>las exportaciones necesitan su propia carpeta, sin el proyecto ni ningún nivel dentro</translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation>no se puede crear la carpeta</translation>
    </message>
    <message>
        <source>Tiled Map, a Tile &amp;a Cell…</source>
        <translation>Mapa de Tiled, &amp;una tesela por celda…</translation>
    </message>
    <message>
        <source>Without the tilesets of the map that the scene came from.</source>
        <translation>Sin los conjuntos de teselas del mapa del que procede la escena.</translation>
    </message>
    <message>
        <source>With the layers and the objects. A map from Tiled keeps its own tiles.</source>
        <translation>Con las capas y los objetos. Un mapa de Tiled conserva sus propias teselas.</translation>
    </message>
    <message>
        <source>Click in the open, where the surface should be.</source>
        <translation>Haga clic en un espacio libre, donde deba quedar la superficie.</translation>
    </message>
    <message>
        <source>The basin leaks: at this level it runs out to the scene&apos;s edge at %1, %2. Click lower, or Shift-click to fill all of that.</source>
        <translation>La cuenca tiene una fuga: a este nivel llega al borde de la escena en %1, %2. Haga clic más abajo, o con Mayús para llenarlo todo.</translation>
    </message>
    <message>
        <source>The scene has no materials.</source>
        <translation>La escena no tiene materiales.</translation>
    </message>
    <message>
        <source>&amp;Hills…</source>
        <translation>Co&amp;linas…</translation>
    </message>
    <message>
        <source>Rolling ground, with a cover of soil.</source>
        <translation>Terreno ondulado, cubierto de tierra.</translation>
    </message>
    <message>
        <source>&amp;Caves…</source>
        <translation>&amp;Cuevas…</translation>
    </message>
    <message>
        <source>Chambers and passages that are all joined.</source>
        <translation>Cámaras y pasadizos, todos conectados.</translation>
    </message>
    <message>
        <source>&amp;Strata…</source>
        <translation>&amp;Estratos…</translation>
    </message>
    <message>
        <source>Folded bands in the rock that is there.</source>
        <translation>Bandas plegadas en la roca existente.</translation>
    </message>
    <message>
        <source>&amp;Veins…</source>
        <translation>&amp;Vetas…</translation>
    </message>
    <message>
        <source>Branching ore in the rock that is there.</source>
        <translation>Mineral ramificado en la roca existente.</translation>
    </message>
    <message>
        <source>Sc&amp;atter…</source>
        <translation>Es&amp;parcir…</translation>
    </message>
    <message>
        <source>Pebbles, boulders or pockets.</source>
        <translation>Guijarros, peñascos o bolsas.</translation>
    </message>
    <message>
        <source>&amp;Roughen Outline…</source>
        <translation>Hacer &amp;rugoso el contorno…</translation>
    </message>
    <message>
        <source>S&amp;mooth Outline…</source>
        <translation>&amp;Suavizar el contorno…</translation>
    </message>
    <message>
        <source>Choose a rule layer in the Layers dock first.</source>
        <translation>Elija antes una capa de reglas en el panel Capas.</translation>
    </message>
    <message>
        <source>Add &amp;Grass on Soil…</source>
        <translation>Añadir &amp;hierba sobre la tierra…</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>Hierba</translation>
    </message>
    <message>
        <source>Add &amp;Moss by Water…</source>
        <translation>Añadir &amp;musgo junto al agua…</translation>
    </message>
    <message>
        <source>Moss</source>
        <translation>Musgo</translation>
    </message>
    <message>
        <source>Add &amp;Stalactites…</source>
        <translation>Añadir e&amp;stalactitas…</translation>
    </message>
    <message>
        <source>Stalactites</source>
        <translation>Estalactitas</translation>
    </message>
    <message>
        <source>&amp;Add Rule Layer…</source>
        <translation>&amp;Añadir capa de reglas…</translation>
    </message>
    <message>
        <source>&amp;Edit Rules…</source>
        <translation>&amp;Editar reglas…</translation>
    </message>
    <message>
        <source>Turn Rules into &amp;Paint</source>
        <translation>Convertir las reglas en &amp;pintura</translation>
    </message>
    <message>
        <source>Keeps the layer&apos;s cells as they are, to be edited by hand.</source>
        <translation>Conserva las celdas de la capa, para editarlas a mano.</translation>
    </message>
    <message>
        <source>Settling…</source>
        <translation>Asentando…</translation>
    </message>
    <message>
        <source>The scene could not be settled.</source>
        <translation>No se pudo asentar la escena.</translation>
    </message>
    <message>
        <source>Everything is at rest already.</source>
        <translation>Todo está ya en reposo.</translation>
    </message>
    <message>
        <source>Settle</source>
        <translation>Asentar</translation>
    </message>
    <message>
        <source>It came to rest after %1 ticks.</source>
        <translation>Quedó en reposo tras %1 tics.</translation>
    </message>
    <message>
        <source>Some of it still moves after %1 ticks. Settle again to go on.</source>
        <translation>Algo sigue moviéndose tras %1 tics. Vuelva a asentar para continuar.</translation>
    </message>
    <message>
        <source>&amp;Generate</source>
        <translation>&amp;Generar</translation>
    </message>
    <message>
        <source>Rule &amp;Layers</source>
        <translation>Capas de reg&amp;las</translation>
    </message>
    <message>
        <source>Se&amp;ttle</source>
        <translation>Asen&amp;tar</translation>
    </message>
    <message>
        <source>Lets everything fall and flow until it rests, and keeps the result.</source>
        <translation>Deja que todo caiga y fluya hasta quedar en reposo, y conserva el resultado.</translation>
    </message>
    <message>
        <source>There is no such solid here to work on. Paint some, or make hills first.</source>
        <translation>Aquí no hay tal sólido. Pinte un poco, o genere antes colinas.</translation>
    </message>
    <message>
        <source>This changes no outline of a solid on the current layer.</source>
        <translation>Esto no cambia el contorno de ningún sólido de la capa actual.</translation>
    </message>
    <message>
        <source>Fill the area first</source>
        <translation>Rellenar antes el área</translation>
    </message>
    <message>
        <source>Otherwise the caves are cut into the solid that is there.</source>
        <translation>Si no, las cuevas se excavan en el sólido existente.</translation>
    </message>
    <message>
        <source>Fill with</source>
        <translation>Rellenar con</translation>
    </message>
    <message>
        <source>Chamber size</source>
        <translation>Tamaño de las cámaras</translation>
    </message>
    <message>
        <source>A player can walk through</source>
        <translation>Un jugador puede recorrerlas</translation>
    </message>
    <message>
        <source>A player of 6×16 cells, with the usual jump, can get everywhere and back.</source>
        <translation>Un jugador de 6×16 celdas, con el salto habitual, puede llegar a todas partes y volver.</translation>
    </message>
    <message>
        <source>Covered with</source>
        <translation>Cubiertas de</translation>
    </message>
    <message>
        <source>Steep slopes stay bare.</source>
        <translation>Las laderas empinadas quedan desnudas.</translation>
    </message>
    <message>
        <source>Depth of cover</source>
        <translation>Grosor de la cubierta</translation>
    </message>
    <message>
        <source>Ground level</source>
        <translation>Nivel del suelo</translation>
    </message>
    <message>
        <source>Height of hills</source>
        <translation>Altura de las colinas</translation>
    </message>
    <message>
        <source>Width of hills</source>
        <translation>Anchura de las colinas</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>Rugosidad</translation>
    </message>
    <message>
        <source>These hills change nothing. Try another seed.</source>
        <translation>Estas colinas no cambian nada. Pruebe otra semilla.</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>Dentro de</translation>
    </message>
    <message>
        <source>Any solid</source>
        <translation>Cualquier sólido</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Contraste</translation>
    </message>
    <message>
        <source>The bands are tints, which change nothing in a run.</source>
        <translation>Las bandas son tintes, que no cambian nada en una ejecución.</translation>
    </message>
    <message>
        <source>Seams of</source>
        <translation>Filones de</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>Inclinación</translation>
    </message>
    <message>
        <source>Folding</source>
        <translation>Plegamiento</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Dónde</translation>
    </message>
    <message>
        <source>On the ground</source>
        <translation>Sobre el suelo</translation>
    </message>
    <message>
        <source>Inside solids</source>
        <translation>Dentro de sólidos</translation>
    </message>
    <message>
        <source>In the open</source>
        <translation>En el espacio libre</translation>
    </message>
    <message>
        <source>No lump finds a place here. Choose another place, or a greater amount.</source>
        <translation>Ningún trozo encuentra sitio aquí. Elija otro lugar, o una cantidad mayor.</translation>
    </message>
    <message>
        <source>Depth of bumps</source>
        <translation>Profundidad de los bultos</translation>
    </message>
    <message>
        <source>Width of bumps</source>
        <translation>Anchura de los bultos</translation>
    </message>
    <message>
        <source>Whatever is thinner than this goes.</source>
        <translation>Lo que sea más fino desaparece.</translation>
    </message>
    <message>
        <source>The same seed gives the same result.</source>
        <translation>La misma semilla da el mismo resultado.</translation>
    </message>
    <message>
        <source>&amp;Another Seed</source>
        <translation>Otra &amp;semilla</translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation>Generando…</translation>
    </message>
    <message>
        <source>The layer could not be changed.</source>
        <translation>No se pudo cambiar la capa.</translation>
    </message>
    <message>
        <source>This works on the design. Stop the run first.</source>
        <translation>Esto actúa sobre el diseño. Detenga antes la ejecución.</translation>
    </message>
    <message>
        <source>Facing the sky</source>
        <translation>Bajo el cielo</translation>
    </message>
    <message>
        <source>Tops</source>
        <translation>Caras superiores</translation>
    </message>
    <message>
        <source>Undersides</source>
        <translation>Caras inferiores</translation>
    </message>
    <message>
        <source>All sides</source>
        <translation>Todos los lados</translation>
    </message>
    <message>
        <source>Coat</source>
        <translation>Revestimiento</translation>
    </message>
    <message>
        <source>Crust</source>
        <translation>Costra</translation>
    </message>
    <message>
        <source>Blades</source>
        <translation>Briznas</translation>
    </message>
    <message>
        <source>Spikes</source>
        <translation>Puntas</translation>
    </message>
    <message>
        <source>A later rule paints over an earlier one.</source>
        <translation>Una regla posterior pinta sobre una anterior.</translation>
    </message>
    <message>
        <source>Add Rule</source>
        <translation>Añadir regla</translation>
    </message>
    <message>
        <source>Apply Earlier</source>
        <translation>Aplicar antes</translation>
    </message>
    <message>
        <source>Remove Rule</source>
        <translation>Quitar regla</translation>
    </message>
    <message>
        <source>Grows on</source>
        <translation>Crece sobre</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Lado</translation>
    </message>
    <message>
        <source>Only near</source>
        <translation>Solo cerca de</translation>
    </message>
    <message>
        <source>A coat goes into the solid. The others grow out of it.</source>
        <translation>Un revestimiento entra en el sólido. Las demás formas salen de él.</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Profundidad</translation>
    </message>
    <message>
        <source>Made of</source>
        <translation>Hecho de</translation>
    </message>
    <message>
        <source>What it grows on</source>
        <translation>Aquello sobre lo que crece</translation>
    </message>
    <message>
        <source>Has a colour of its own</source>
        <translation>Tiene color propio</translation>
    </message>
    <message>
        <source>Edit Rules</source>
        <translation>Editar reglas</translation>
    </message>
    <message>
        <source>Add Rule Layer</source>
        <translation>Añadir capa de reglas</translation>
    </message>
    <message>
        <source>Settled</source>
        <translation>Asentado</translation>
    </message>
    <message>
        <source>Give liquids and gases the look of their tiles</source>
        <translation>Dar a los líquidos y gases el aspecto de sus teselas</translation>
    </message>
    <message>
        <source>Stay linked to the file</source>
        <translation>Mantener el vínculo con el archivo</translation>
    </message>
    <message>
        <source>The layers reload whenever another program saves the file.</source>
        <translation>Las capas se recargan cada vez que otro programa guarda el archivo.</translation>
    </message>
    <message>
        <source>No object</source>
        <translation>Ningún objeto</translation>
    </message>
    <message>
        <source>No type</source>
        <translation>Ningún tipo</translation>
    </message>
    <message>
        <source>Own type</source>
        <translation>Tipo propio</translation>
    </message>
    <message>
        <source>%1 Objects</source>
        <translation>%1 objetos</translation>
    </message>
    <message>
        <source>Select some objects first.</source>
        <translation>Primero selecciona algunos objetos.</translation>
    </message>
    <message>
        <source>The objects are removed, and so are their links.</source>
        <translation>Se han quitado los objetos y también sus enlaces.</translation>
    </message>
    <message>
        <source>Arrange Objects</source>
        <translation>Organizar objetos</translation>
    </message>
    <message>
        <source>Align %1</source>
        <translation>Alinear %1</translation>
    </message>
    <message>
        <source>Select at least %1 objects first.</source>
        <translation>Primero selecciona al menos %1 objetos.</translation>
    </message>
    <message>
        <source>Distribute %1</source>
        <translation>Distribuir %1</translation>
    </message>
    <message>
        <source>Align Left Edges</source>
        <translation>Alinear bordes izquierdos</translation>
    </message>
    <message>
        <source>Align Middles in a Column</source>
        <translation>Alinear centros en columna</translation>
    </message>
    <message>
        <source>Align Right Edges</source>
        <translation>Alinear bordes derechos</translation>
    </message>
    <message>
        <source>Align Top Edges</source>
        <translation>Alinear bordes superiores</translation>
    </message>
    <message>
        <source>Align Middles in a Row</source>
        <translation>Alinear centros en fila</translation>
    </message>
    <message>
        <source>Align Bottom Edges</source>
        <translation>Alinear bordes inferiores</translation>
    </message>
    <message>
        <source>Distribute Left to Right</source>
        <translation>Distribuir de izquierda a derecha</translation>
    </message>
    <message>
        <source>Distribute Top to Bottom</source>
        <translation>Distribuir de arriba abajo</translation>
    </message>
    <message>
        <source>Snap Objects to Grid</source>
        <translation>Ajustar objetos a la cuadrícula</translation>
    </message>
    <message>
        <source>Snap %1</source>
        <translation>Ajustar %1</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>An object that is referred to needs a name that no other has.</source>
        <translation>Un objeto al que se hace referencia necesita un nombre que ningún otro tenga.</translation>
    </message>
    <message>
        <source>It has to have from %1 to %2 points.</source>
        <translation>Debe tener de %1 a %2 puntos.</translation>
    </message>
    <message>
        <source>Its points would lie too far out.</source>
        <translation>Sus puntos quedarían demasiado lejos.</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Ruta</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Polígono</translation>
    </message>
    <message>
        <source>Own types</source>
        <translation>Tipos propios</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Switch</source>
        <comment>on or off</comment>
        <translation>Interruptor</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Opción</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punto</translation>
    </message>
    <message>
        <source>first, second</source>
        <translation>primera, segunda</translation>
    </message>
    <message>
        <source>Object Types</source>
        <translation>Tipos de objeto</translation>
    </message>
    <message>
        <source>New type</source>
        <translation>Tipo nuevo</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Tipos</translation>
    </message>
    <message>
        <source>A type is a sort of object that your game knows, such as a chest. Click + to add one.</source>
        <translation>Un tipo es una clase de objeto que tu juego conoce, como un cofre. Pulsa + para añadir uno.</translation>
    </message>
    <message>
        <source>field</source>
        <translation>campo</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Campos</translation>
    </message>
    <message>
        <source>Each object of the type has a value for each field.</source>
        <translation>Cada objeto del tipo tiene un valor para cada campo.</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Put commas between them.</source>
        <translation>Sepáralas con comas.</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Predeterminado</translation>
    </message>
    <message>
        <source>It counts from the object’s upper left corner.</source>
        <translation>Se cuenta desde la esquina superior izquierda del objeto.</translation>
    </message>
    <message>
        <source>Objects that will lose their type and its values: %1</source>
        <translation>Objetos que perderán su tipo y sus valores: %1</translation>
    </message>
    <message>
        <source>Edit Object Types</source>
        <translation>Editar tipos de objeto</translation>
    </message>
    <message>
        <source>The selection is empty on all unlocked layers.</source>
        <translation>La selección está vacía en todas las capas desbloqueadas.</translation>
    </message>
    <message>
        <source>A reference goes by name. Give that object a name of its own first.</source>
        <translation>Una referencia usa el nombre. Da primero a ese objeto un nombre propio.</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>Editar %1</translation>
    </message>
    <message>
        <source>The objects are hidden.</source>
        <translation>Los objetos están ocultos.</translation>
    </message>
    <message>
        <source>Select All Objects</source>
        <translation>Seleccionar todos los objetos</translation>
    </message>
    <message>
        <source>All Layers</source>
        <translation>Todas las capas</translation>
    </message>
    <message>
        <source>A selection takes the cells of all visible, unlocked layers and the objects among them, and not only those of the current layer.</source>
        <translation>Una selección toma las celdas de todas las capas visibles y desbloqueadas y los objetos que haya entre ellas, no solo las de la capa actual.</translation>
    </message>
    <message>
        <source>Fill Basin</source>
        <translation>Llenar cuenca</translation>
    </message>
    <message>
        <source>Click where the surface should be · Shift fills up to the scene&apos;s edges too</source>
        <translation>Clic donde deba quedar la superficie · Mayús llena también hasta los bordes de la escena</translation>
    </message>
    <message>
        <source>Select Objects</source>
        <translation>Seleccionar objetos</translation>
    </message>
    <message>
        <source>Click or drag a box · Shift adds · right subtracts · drag or the arrow keys move</source>
        <translation>Pulsa o arrastra un marco · Mayús añade · el derecho resta · arrastrar o las flechas mueven</translation>
    </message>
    <message>
        <source>Click each point · double-click or Enter ends · then drag a point, or right-click to remove it</source>
        <translation>Pulsa cada punto · doble clic o Intro termina · luego arrastra un punto o quítalo con el derecho</translation>
    </message>
    <message>
        <source>Polygon Object</source>
        <translation>Objeto polígono</translation>
    </message>
    <message>
        <source>Groups go at most %1 deep.</source>
        <translation>Los grupos se anidan como máximo %1 niveles.</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Grupo %1</translation>
    </message>
    <message>
        <source>The group “%1” is locked.</source>
        <translation>El grupo «%1» está bloqueado.</translation>
    </message>
    <message>
        <source>The group “%1” is hidden.</source>
        <translation>El grupo «%1» está oculto.</translation>
    </message>
    <message>
        <source>Rules make the layer “%1”. Paint on a layer under it.</source>
        <translation>La capa «%1» se hace con reglas. Pinte en una capa inferior.</translation>
    </message>
    <message>
        <source>the name of a project&apos;s file ends in %1</source>
        <translation>el nombre del archivo de un proyecto termina en %1</translation>
    </message>
    <message>
        <source>Project Settings</source>
        <translation>Ajustes del proyecto</translation>
    </message>
    <message>
        <source>Export All writes</source>
        <translation>«Exportar todo» escribe</translation>
    </message>
    <message>
        <source>One web page with all the levels</source>
        <translation>Una página web con todos los niveles</translation>
    </message>
    <message>
        <source>A pack of each level, for the C library</source>
        <translation>Un paquete de cada nivel, para la biblioteca de C</translation>
    </message>
    <message>
        <source>A picture of each</source>
        <translation>Una imagen de cada uno</translation>
    </message>
    <message>
        <source>A Tiled map of each</source>
        <translation>Un mapa de Tiled de cada uno</translation>
    </message>
    <message>
        <source>A CSV grid of each</source>
        <translation>Una cuadrícula CSV de cada uno</translation>
    </message>
    <message>
        <source>The files go into %1</source>
        <translation>Los archivos van a %1</translation>
    </message>
    <message>
        <source>Reference</source>
        <comment>to an object</comment>
        <translation>Referencia</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Enlaces</translation>
    </message>
    <message>
        <source>Opens at tick</source>
        <translation>Abre en el tic</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Brillo</translation>
    </message>
    <message>
        <source>Breaking load</source>
        <translation>Carga de rotura</translation>
    </message>
    <message>
        <source>Motor</source>
        <translation>Motor</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Límites</translation>
    </message>
    <message>
        <source>Running backward</source>
        <translation>Marcha atrás</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Highest step</source>
        <translation>Escalón más alto</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>Senses</source>
        <translation>Detecta</translation>
    </message>
    <message>
        <source>Probe or goal</source>
        <translation>Sonda u objetivo</translation>
    </message>
    <message>
        <source>Ticks</source>
        <translation>Tics</translation>
    </message>
    <message>
        <source>A copy of a prefab cannot be scaled. Detach it first.</source>
        <translation>La copia de un prefabricado no se puede escalar. Desvincúlela primero.</translation>
    </message>
    <message>
        <source>%1 (prefabs)</source>
        <translation>%1 (prefabricados)</translation>
    </message>
    <message>
        <source>%1 (detached)</source>
        <translation>%1 (desvinculado)</translation>
    </message>
    <message>
        <source>another copy of a prefab has that number</source>
        <translation>otra copia de un prefabricado tiene ese número</translation>
    </message>
    <message>
        <source>The copies of “%1” stay as they were saved, as the project&apos;s prefab cannot be read: %2.</source>
        <translation>Las copias de «%1» quedan como se guardaron, porque no se puede leer el prefabricado del proyecto: %2.</translation>
    </message>
    <message>
        <source>a prefab needs a name that no other has</source>
        <translation>un prefabricado necesita un nombre que no tenga otro</translation>
    </message>
    <message>
        <source>The prefab “%1” cannot be read: %2.</source>
        <translation>No se puede leer el prefabricado «%1»: %2.</translation>
    </message>
    <message>
        <source>the prefabs take more than the limit of %1 GiB of memory</source>
        <translation>los prefabricados superan el límite de %1 GiB de memoria</translation>
    </message>
    <message>
        <source>There is no prefab “%1”, so its copies are plain cells and objects now.</source>
        <translation>No existe el prefabricado «%1», así que sus copias son ahora celdas y objetos normales.</translation>
    </message>
    <message>
        <source>The copies of prefabs stay as they were saved.</source>
        <translation>Las copias de prefabricados quedan como se guardaron.</translation>
    </message>
    <message>
        <source>A scene holds at most %1 prefabs.</source>
        <translation>Una escena admite como máximo %1 prefabricados.</translation>
    </message>
    <message>
        <source>A copy of a prefab on the layer “%1” has it.</source>
        <translation>Lo tiene una copia de un prefabricado en la capa «%1».</translation>
    </message>
    <message>
        <source>Prefab %1</source>
        <translation>Prefabricado %1</translation>
    </message>
    <message>
        <source>Revert %1</source>
        <translation>Revertir %1</translation>
    </message>
    <message>
        <source>Cells of the backdrop “%1”</source>
        <translation>Celdas del fondo «%1»</translation>
    </message>
    <message>
        <source>Cells of the layer “%1”</source>
        <translation>Celdas de la capa «%1»</translation>
    </message>
    <message>
        <source>Select some cells or objects first, other than copies of prefabs.</source>
        <translation>Seleccione primero celdas u objetos que no sean copias de prefabricados.</translation>
    </message>
    <message>
        <source>Make Prefab</source>
        <translation>Crear prefabricado</translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation>Prefabricado</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nombre:</translation>
    </message>
    <message>
        <source>&amp;Takes:</source>
        <translation>&amp;Incluye:</translation>
    </message>
    <message>
        <source>Another prefab has that name.</source>
        <translation>Otro prefabricado tiene ese nombre.</translation>
    </message>
    <message>
        <source>Select a copy of a prefab first.</source>
        <translation>Seleccione primero una copia de un prefabricado.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>The prefab could not be made.</source>
        <translation>No se pudo crear el prefabricado.</translation>
    </message>
    <message>
        <source>Make Prefab %1</source>
        <translation>Crear el prefabricado %1</translation>
    </message>
    <message>
        <source>Import a Scene as a Prefab</source>
        <translation>Importar una escena como prefabricado</translation>
    </message>
    <message>
        <source>Replace the prefab “%1” in all its copies?</source>
        <translation>¿Reemplazar el prefabricado «%1» en todas sus copias?</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Abriendo…</translation>
    </message>
    <message>
        <source>The prefab could not be opened.</source>
        <translation>No se pudo abrir el prefabricado.</translation>
    </message>
    <message>
        <source>Import Prefab %1</source>
        <translation>Importar el prefabricado %1</translation>
    </message>
    <message>
        <source>Delete the project&apos;s prefab “%1” for good? Other levels keep their copies of it.</source>
        <translation>¿Eliminar definitivamente el prefabricado «%1» del proyecto? Los demás niveles conservan sus copias.</translation>
    </message>
    <message>
        <source>The prefab could not be deleted.</source>
        <translation>No se pudo eliminar el prefabricado.</translation>
    </message>
    <message>
        <source>Delete Prefab %1</source>
        <translation>Eliminar el prefabricado %1</translation>
    </message>
    <message>
        <source>Its copies are plain cells and objects now.</source>
        <translation>Sus copias son ahora celdas y objetos normales.</translation>
    </message>
    <message>
        <source>Detach %1</source>
        <translation>Desvincular %1</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>Colocar %1</translation>
    </message>
    <message>
        <source>Prefabs make the layer “%1”. Edit the prefab, or detach the copy.</source>
        <translation>La capa «%1» sale de prefabricados. Edite el prefabricado o desvincule la copia.</translation>
    </message>
    <message>
        <source>“%1” is not met: %2</source>
        <translation>«%1» no se cumple: %2</translation>
    </message>
    <message>
        <source>It opens as it was saved, as its project cannot be read: %1.</source>
        <translation>Se abre tal como se guardó, porque no se puede leer su proyecto: %1.</translation>
    </message>
    <message>
        <source>Body that the joint holds</source>
        <translation>Cuerpo que sujeta la unión</translation>
    </message>
    <message>
        <source>Body last pointed at</source>
        <translation>Último cuerpo señalado</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>Aberturas</translation>
    </message>
    <message>
        <source>No openings</source>
        <translation>Sin aberturas</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>Izquierda y derecha</translation>
    </message>
    <message>
        <source>To the surface</source>
        <translation>A la superficie</translation>
    </message>
    <message>
        <source>Add a player and an exit</source>
        <translation>Añadir un jugador y una salida</translation>
    </message>
    <message>
        <source>They stand at the two ends of a long walk.</source>
        <translation>Quedan en los dos extremos de un largo recorrido.</translation>
    </message>
    <message>
        <source>No such cave fits into the fixed solid here. Select a larger area, fill it first, or choose other openings.</source>
        <translation>Una cueva así no cabe en el sólido fijo de aquí. Selecciona un área mayor, rellénala primero o elige otras aberturas.</translation>
    </message>
    <message>
        <source>The object has a property with that key already.</source>
        <translation>El objeto ya tiene una propiedad con esa clave.</translation>
    </message>
    <message>
        <source>A player or a creature has at most %1 cells a side.</source>
        <translation>Un jugador o una criatura tiene como mucho %1 celdas de lado.</translation>
    </message>
    <message>
        <source>The sheet has too few pixels for that many frames.</source>
        <translation>La hoja tiene muy pocos píxeles para tantos fotogramas.</translation>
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
        <translation>X del otro extremo</translation>
    </message>
    <message>
        <source>Other end’s Y</source>
        <translation>Y del otro extremo</translation>
    </message>
    <message>
        <source>At most, as a new cell needs an empty place.</source>
        <translation>Como máximo, pues una celda nueva necesita un lugar vacío.</translation>
    </message>
    <message>
        <source>0 is right and 90 up. It needs a speed.</source>
        <translation>0 es a la derecha y 90, hacia arriba. Necesita una velocidad.</translation>
    </message>
    <message>
        <source>1 lights a room some 100 cells across.</source>
        <translation>1 ilumina una sala de unas 100 celdas de ancho.</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Propiedades</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clave</translation>
    </message>
    <message>
        <source>For a game to read. Empty it to remove the property.</source>
        <translation>Para que la lea un juego. Déjala vacía para quitar la propiedad.</translation>
    </message>
    <message>
        <source>   value</source>
        <translation>   valor</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Ajustar %1</translation>
    </message>
    <message>
        <source>Paste %1</source>
        <translation>Pegar %1</translation>
    </message>
    <message>
        <source>Click in a passage, or drag out a wall, which opens at a tick or by a link · %1</source>
        <translation>Haz clic en un pasadizo o arrastra un muro, que se abre en un tic o por un enlace · %1</translation>
    </message>
    <message>
        <source>%1 Layers</source>
        <translation>%1 capas</translation>
    </message>
    <message>
        <source>it exists already; choose a name for a new folder</source>
        <translation>ya existe; elige un nombre para una carpeta nueva</translation>
    </message>
    <message>
        <source>Above %1 °C → %2</source>
        <translation>Sobre %1 °C → %2</translation>
    </message>
    <message>
        <source>Below %1 °C → %2</source>
        <translation>Bajo %1 °C → %2</translation>
    </message>
    <message>
        <source>Burnt → %1</source>
        <translation>Quemado → %1</translation>
    </message>
    <message>
        <source>In time → %1</source>
        <translation>Con el tiempo → %1</translation>
    </message>
    <message>
        <source>Broken → %1</source>
        <translation>Roto → %1</translation>
    </message>
    <message>
        <source>Sparked → %1</source>
        <translation>Con chispa → %1</translation>
    </message>
    <message>
        <source>This cycle ends with more or less than it began with:</source>
        <translation>Este ciclo acaba con más o menos de lo que tenía al empezar:</translation>
    </message>
    <message>
        <source>Insulator</source>
        <translation>Aislante</translation>
    </message>
    <message>
        <source>Touch sensor</source>
        <translation>Sensor de contacto</translation>
    </message>
    <message>
        <source>Pressure sensor</source>
        <translation>Sensor de presión</translation>
    </message>
    <message>
        <source>Barrier</source>
        <translation>Barrera</translation>
    </message>
    <message>
        <source>Wireless link</source>
        <translation>Enlace inalámbrico</translation>
    </message>
    <message>
        <source>atm</source>
        <translation>atm</translation>
    </message>
    <message>
        <source>Feels one material only</source>
        <translation>Siente un solo material</translation>
    </message>
    <message>
        <source>At 2, its sparks cross corners, and a gap without a barrier.</source>
        <translation>Con 2, sus chispas cruzan esquinas y un hueco sin barrera.</translation>
    </message>
    <message>
        <source>A spark fills it at once</source>
        <translation>Una chispa lo llena de golpe</translation>
    </message>
    <message>
        <source>Takes sparks from one material only</source>
        <translation>Toma chispas de un solo material</translation>
    </message>
    <message>
        <source>Gives sparks to one material only</source>
        <translation>Da chispas a un solo material</translation>
    </message>
    <message>
        <source>Refuses one material&apos;s sparks</source>
        <translation>Rechaza las chispas de un material</translation>
    </message>
    <message>
        <source>One material&apos;s sparks throw it</source>
        <translation>Las chispas de un material lo conmutan</translation>
    </message>
    <message>
        <source>a cloner cannot also have a lifetime, burn, light up, invert or delay</source>
        <translation>un clonador no puede además tener duración, arder, iluminarse, invertir ni retardar</translation>
    </message>
    <message>
        <source>a material with a lifetime cannot also light up, invert or delay</source>
        <translation>un material con duración no puede además iluminarse, invertir ni retardar</translation>
    </message>
    <message>
        <source>a solution cannot burn or have a picture</source>
        <translation>una disolución no puede arder ni tener imagen</translation>
    </message>
    <message>
        <source>Is light</source>
        <translation>Es luz</translation>
    </message>
    <message>
        <source>How far it gets through water, on average.</source>
        <translation>Cuánto avanza en el agua, de media.</translation>
    </message>
    <message>
        <source>Added to the cell that absorbs it.</source>
        <translation>Se añade a la celda que lo absorbe.</translation>
    </message>
    <message>
        <source>Lets light through</source>
        <translation>Deja pasar la luz</translation>
    </message>
    <message>
        <source>Refractive index</source>
        <translation>Índice de refracción</translation>
    </message>
    <message>
        <source>Dispersion</source>
        <translation>Dispersión</translation>
    </message>
    <message>
        <source>How much higher the index is for violet than for red.</source>
        <translation>Cuánto mayor es el índice para el violeta que para el rojo.</translation>
    </message>
    <message>
        <source>Passes only its own colour</source>
        <translation>Solo deja pasar su color</translation>
    </message>
    <message>
        <source>Reflectance</source>
        <translation>Reflectancia</translation>
    </message>
    <message>
        <source>The share of the light that its surface sends back.</source>
        <translation>La parte de la luz que devuelve su superficie.</translation>
    </message>
    <message>
        <source>Scattering</source>
        <translation>Esparcimiento</translation>
    </message>
    <message>
        <source>The chance that a cell turns a particle aside.</source>
        <translation>La probabilidad de que una celda desvíe una partícula.</translation>
    </message>
    <message>
        <source>Half-life</source>
        <translation>Semivida</translation>
    </message>
    <message>
        <source>Below zero it repels.</source>
        <translation>Por debajo de cero repele.</translation>
    </message>
    <message>
        <source>Acts on one material only</source>
        <translation>Actúa sobre un solo material</translation>
    </message>
    <message>
        <source>Needs a pipe</source>
        <translation>Necesita un tubo</translation>
    </message>
    <message>
        <source>Without a pipe, it leads to the exits that have its tint.</source>
        <translation>Sin tubo, lleva a las salidas que tienen su tinte.</translation>
    </message>
    <message>
        <source>Writes one material</source>
        <translation>Escribe un material</translation>
    </message>
    <message>
        <source>Otherwise it copies the cells in front of it.</source>
        <translation>Si no, copia las celdas que tiene delante.</translation>
    </message>
    <message>
        <source>Has a length</source>
        <translation>Tiene longitud</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Hueco</translation>
    </message>
    <message>
        <source>The cells that it leaves out first.</source>
        <translation>Las celdas que se salta primero.</translation>
    </message>
    <message>
        <source>Sparks what it hits</source>
        <translation>Da una chispa a lo que alcanza</translation>
    </message>
    <message>
        <source>One material&apos;s sparks clear its way</source>
        <translation>Las chispas de un material le abren paso</translation>
    </message>
    <message>
        <source>Its arm is</source>
        <translation>Su vástago es</translation>
    </message>
    <message>
        <source>Stroke</source>
        <translation>Carrera</translation>
    </message>
    <message>
        <source>The share of its speed that a grain or a drop keeps in a rebound.</source>
        <translation>La parte de su velocidad que un grano o una gota conserva al rebotar.</translation>
    </message>
    <message>
        <source>Is a solution</source>
        <translation>Es una disolución</translation>
    </message>
    <message>
        <source>Feeds a wick</source>
        <translation>Alimenta un pabilo</translation>
    </message>
    <message>
        <source>Works only while sparks reach it</source>
        <translation>Solo funciona con chispas</translation>
    </message>
    <message>
        <source>Is a ray</source>
        <translation>Es un rayo</translation>
    </message>
    <message>
        <source>Acts on rays</source>
        <translation>Actúa sobre los rayos</translation>
    </message>
    <message>
        <source>Decays</source>
        <translation>Se desintegra</translation>
    </message>
    <message>
        <source>Attracts or repels</source>
        <translation>Atrae o repele</translation>
    </message>
    <message>
        <source>Clones one material only</source>
        <translation>Clona un solo material</translation>
    </message>
    <message>
        <source>Converts</source>
        <translation>Convierte</translation>
    </message>
    <message>
        <source>Its clones take the place of what touches it, unless that is an anchor.</source>
        <translation>Sus clones sustituyen lo que lo toca, salvo que sea un ancla.</translation>
    </message>
    <message>
        <source>Grains stick to it</source>
        <translation>Los granos se le pegan</translation>
    </message>
    <message>
        <source>Passes on what touches it</source>
        <translation>Envía lo que lo toca</translation>
    </message>
    <message>
        <source>Is a piston</source>
        <translation>Es un pistón</translation>
    </message>
    <message>
        <source>Writes a line when sparked</source>
        <translation>Escribe una línea con una chispa</translation>
    </message>
    <message>
        <source>   on one side only</source>
        <translation>   solo por un lado</translation>
    </message>
    <message>
        <source>A second cell that it gives, such as the steam of drying.</source>
        <translation>Una segunda celda que da, como el vapor al secarse.</translation>
    </message>
    <message>
        <source>Dissolved in</source>
        <translation>Disuelto en</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>Saturación</translation>
    </message>
    <message>
        <source>How many cells of solute one of solvent can take up.</source>
        <translation>Cuántas celdas de soluto admite una de disolvente.</translation>
    </message>
    <message>
        <source>The chance each tick that a burning cell uses up a cell of it.</source>
        <translation>La probabilidad por tic de que una celda en llamas gaste una celda de él.</translation>
    </message>
    <message>
        <source>Needs light</source>
        <translation>Necesita luz</translation>
    </message>
    <message>
        <source>The sky, or something that shines, has to be straight above.</source>
        <translation>El cielo, o algo que brille, debe estar justo encima.</translation>
    </message>
    <message>
        <source>Gives a spark</source>
        <translation>Da una chispa</translation>
    </message>
    <message>
        <source>Machines</source>
        <translation>Máquinas</translation>
    </message>
    <message>
        <source>It has Newtonian gravity, and here only holes and gravity pumps attract.</source>
        <translation>Tiene gravedad newtoniana, y aquí solo atraen los agujeros y las bombas de gravedad.</translation>
    </message>
    <message>
        <source>Its heat is switched off, so here nothing melts, boils or freezes.</source>
        <translation>Tiene el calor desactivado, así que aquí nada se funde, hierve ni se congela.</translation>
    </message>
    <message>
        <source>settings of particles, for which the scene has no room</source>
        <translation>ajustes de partículas para los que la escena no tiene sitio</translation>
    </message>
    <message>
        <source>Rays and forces</source>
        <translation>Rayos y fuerzas</translation>
    </message>
    <message>
        <source>%1, %2% saturated</source>
        <translation>%1, saturación del %2 %</translation>
    </message>
    <message>
        <source>it is less than that of the stop before</source>
        <translation>es menor que el del punto anterior</translation>
    </message>
    <message>
        <source>clouds export to a .png, .gif, .csv, .obj, .ply, .gltf or .glb file</source>
        <translation>las nubes se exportan a un archivo .png, .gif, .csv, .obj, .ply, .gltf o .glb</translation>
    </message>
    <message>
        <source>the mesh has no size</source>
        <translation>la malla no tiene tamaño</translation>
    </message>
    <message>
        <source>Clouds: write a sprite sheet, as the scene has it set up.</source>
        <translation>Nubes: escribir una hoja de sprites, tal como la configura la escena.</translation>
    </message>
    <message>
        <source>Clouds: play on to this tick before the first frame.</source>
        <translation>Nubes: avanzar hasta este tic antes del primer fotograma.</translation>
    </message>
    <message>
        <source>Clouds: make the last frame lead into the first.</source>
        <translation>Nubes: hacer que el último fotograma enlace con el primero.</translation>
    </message>
    <message>
        <source>Clouds: use at most that many colours, or a palette&apos;s.</source>
        <translation>Nubes: usar como máximo esos colores, o los de una paleta.</translation>
    </message>
    <message>
        <source>Clouds: show the effect from that many sides.</source>
        <translation>Nubes: mostrar el efecto desde ese número de lados.</translation>
    </message>
    <message>
        <source>Clouds: draw a sprite without perspective.</source>
        <translation>Nubes: dibujar un sprite sin perspectiva.</translation>
    </message>
    <message>
        <source>Also write a normal map, as NAME-normals.png.</source>
        <translation>Escribir también un mapa de normales, como NAME-normals.png.</translation>
    </message>
    <message>
        <source>Clouds: also write NAME.json, as Aseprite does.</source>
        <translation>Nubes: escribir también NAME.json, como hace Aseprite.</translation>
    </message>
    <message>
        <source>“meshes” has none with the id “%1”</source>
        <translation>«meshes» no tiene ninguna con el id «%1»</translation>
    </message>
    <message>
        <source>a collider cannot be a ring</source>
        <translation>un colisionador no puede ser un anillo</translation>
    </message>
    <message>
        <source>only a collider can be a mesh</source>
        <translation>solo un colisionador puede ser una malla</translation>
    </message>
    <message>
        <source>the frames of a loop hold at most %L1 particles in all</source>
        <translation>los fotogramas de un bucle admiten como máximo %L1 partículas en total</translation>
    </message>
    <message>
        <source>a GIF is at most %1 pixels wide</source>
        <translation>un GIF mide como máximo %1 píxeles de ancho</translation>
    </message>
    <message>
        <source>the frames of a GIF have to be at least 2 ticks apart</source>
        <translation>los fotogramas de un GIF deben distar al menos 2 tics</translation>
    </message>
    <message>
        <source>line %1 is not a colour such as “ff8800” or “255 136 0”</source>
        <translation>la línea %1 no es un color como «ff8800» o «255 136 0»</translation>
    </message>
    <message>
        <source>a palette has from 1 to %1 colours</source>
        <translation>una paleta tiene de 1 a %1 colores</translation>
    </message>
    <message>
        <source>only a terrain has a force on its objects</source>
        <translation>solo un terreno ejerce fuerza sobre sus objetos</translation>
    </message>
    <message>
        <source>Boot</source>
        <translation>Bota</translation>
    </message>
    <message>
        <source>Left Boot</source>
        <translation>Bota izquierda</translation>
    </message>
    <message>
        <source>Rock or another object kept an object from its keys, first at tick %1.</source>
        <translation>La roca u otro objeto apartó a un objeto de sus claves, por primera vez en el tic %1.</translation>
    </message>
    <message>
        <source>Terrain: make a mesh of the top surface alone.</source>
        <translation>Terreno: crear una malla solo de la superficie superior.</translation>
    </message>
    <message>
        <source>Terrain: reduce the mesh to at most that many.</source>
        <translation>Terreno: reducir la malla a ese número como máximo.</translation>
    </message>
    <message>
        <source>Terrain: also write the ground&apos;s colours, as NAME-texture.png.</source>
        <translation>Terreno: escribir también los colores del suelo, como NAME-texture.png.</translation>
    </message>
    <message>
        <source>Terrain: also write a mask for each material, as NAME-mask-ID.png.</source>
        <translation>Terreno: escribir también una máscara por material, como NAME-mask-ID.png.</translation>
    </message>
    <message>
        <source>Terrain: of that picture, or of a height map.</source>
        <translation>Terreno: de esa imagen, o de un mapa de alturas.</translation>
    </message>
    <message>
        <source>a layer has either saved columns or a landform</source>
        <translation>una capa tiene columnas guardadas o un relieve, no ambos</translation>
    </message>
    <message>
        <source>terrain exports to a .png, .r16, .csv, .obj, .gltf or .glb file</source>
        <translation>el terreno se exporta a un archivo .png, .r16, .csv, .obj, .gltf o .glb</translation>
    </message>
    <message>
        <source>The scale is not written, as %1 is another file.</source>
        <translation>No se escribe la escala, porque %1 es otro archivo.</translation>
    </message>
    <message>
        <source>The mesh could not be reduced below %1 triangles.</source>
        <translation>La malla no pudo reducirse a menos de %1 triángulos.</translation>
    </message>
    <message>
        <source>Terrain: the height of the lowest point. --height is then that of the highest.</source>
        <translation>Terreno: la altura del punto más bajo. --height es entonces la del más alto.</translation>
    </message>
    <message>
        <source>Terrain: remove a height map&apos;s spikes and pits.</source>
        <translation>Terreno: quitar los picos y hoyos de un mapa de alturas.</translation>
    </message>
    <message>
        <source>--lowest needs --height, for the highest point</source>
        <translation>--lowest necesita --height, para el punto más alto</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>Tiempo atmosférico</translation>
    </message>
    <message>
        <source>Sprite as &amp;GIF…</source>
        <translation>Sprite como &amp;GIF…</translation>
    </message>
    <message>
        <source>The same frames, as one animation.</source>
        <translation>Los mismos fotogramas, como una animación.</translation>
    </message>
    <message>
        <source>GIF animations (*.gif)</source>
        <translation>Animaciones GIF (*.gif)</translation>
    </message>
    <message>
        <source>Add a Mesh as a Collider</source>
        <translation>Añadir una malla como colisionador</translation>
    </message>
    <message>
        <source>B&amp;urst</source>
        <translation>Ráf&amp;aga</translation>
    </message>
    <message>
        <source>&amp;Mesh from a File…</source>
        <translation>&amp;Malla de un archivo…</translation>
    </message>
    <message>
        <source>Bursts</source>
        <translation>Ráfagas</translation>
    </message>
    <message>
        <source>Makes many at once, at its start tick.</source>
        <translation>Crea muchas a la vez, en su tic inicial.</translation>
    </message>
    <message>
        <source>Bursts again and again</source>
        <translation>Repite la ráfaga</translation>
    </message>
    <message>
        <source>Outward speed</source>
        <translation>Velocidad hacia fuera</translation>
    </message>
    <message>
        <source>Away from the object&apos;s middle.</source>
        <translation>Alejándose del centro del objeto.</translation>
    </message>
    <message>
        <source>Speed spread</source>
        <translation>Variación de velocidad</translation>
    </message>
    <message>
        <source>The share by which a particle may be faster or slower.</source>
        <translation>La fracción en que una partícula puede ser más rápida o más lenta.</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>Órbita</translation>
    </message>
    <message>
        <source>It goes round the middle of the room, and leaves a trail.</source>
        <translation>Gira en torno al centro de la sala y deja una estela.</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Anillo</translation>
    </message>
    <message>
        <source>As many rows along each side</source>
        <translation>Las mismas filas en cada lado</translation>
    </message>
    <message>
        <source>Jitter</source>
        <translation>Desvío</translation>
    </message>
    <message>
        <source>Scatter the rows</source>
        <translation>Dispersar las filas</translation>
    </message>
    <message>
        <source>Plume</source>
        <translation>Penacho</translation>
    </message>
    <message>
        <source>Lifts, and draws in toward the middle of the room.</source>
        <translation>Eleva y atrae hacia el centro de la sala.</translation>
    </message>
    <message>
        <source>Grains with more heap up more steeply.</source>
        <translation>Con más, los granos forman montones más empinados.</translation>
    </message>
    <message>
        <source>Thin walls</source>
        <translation>Paredes finas</translation>
    </message>
    <message>
        <source>They stop a particle&apos;s centre, from either side.</source>
        <translation>Detienen el centro de una partícula, por ambos lados.</translation>
    </message>
    <message>
        <source>Average the contacts</source>
        <translation>Promediar los contactos</translation>
    </message>
    <message>
        <source>A particle gets the mean of its pushes, whatever the masses.</source>
        <translation>Una partícula recibe la media de sus empujes, sean cuales sean las masas.</translation>
    </message>
    <message>
        <source>Compartments</source>
        <translation>Compartimentos</translation>
    </message>
    <message>
        <source>Along each side. Contacts, and forces that have a range, stay within one.</source>
        <translation>En cada lado. Los contactos y las fuerzas con alcance no salen de uno.</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>Vida</translation>
    </message>
    <message>
        <source>The share by which a life may be longer or shorter.</source>
        <translation>La fracción en que una vida puede ser más larga o más corta.</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>Transición</translation>
    </message>
    <message>
        <source>The share of its life in which it turns into that, or shrinks away.</source>
        <translation>La fracción de su vida en la que se convierte en eso, o se encoge.</translation>
    </message>
    <message>
        <source>From birth to the end of its life. A click adds a stop, and a right click removes one.</source>
        <translation>Del nacimiento al final de su vida. Un clic añade un punto y un clic derecho lo quita.</translation>
    </message>
    <message>
        <source>A double click chooses its colour.</source>
        <translation>Un doble clic elige su color.</translation>
    </message>
    <message>
        <source>Turbulence</source>
        <translation>Turbulencia</translation>
    </message>
    <message>
        <source>Eddies of the air stir it.</source>
        <translation>Los remolinos del aire la agitan.</translation>
    </message>
    <message>
        <source>Eddy size</source>
        <translation>Tamaño del remolino</translation>
    </message>
    <message>
        <source>How often an eddy turns round.</source>
        <translation>Con qué frecuencia se invierte un remolino.</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Superficie</translation>
    </message>
    <message>
        <source>Colour follows height</source>
        <translation>El color sigue la altura</translation>
    </message>
    <message>
        <source>High colour</source>
        <translation>Color en lo alto</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Desde %1</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>Hasta %1</translation>
    </message>
    <message>
        <source>Plumpness</source>
        <translation>Grosor</translation>
    </message>
    <message>
        <source>How much a particle adds to the surface.</source>
        <translation>Cuánto aporta una partícula a la superficie.</translation>
    </message>
    <message>
        <source>Particle averaging</source>
        <translation>Promedio de partículas</translation>
    </message>
    <message>
        <source>Fills the gaps, by adding to the surface halfway between each two.</source>
        <translation>Rellena los huecos, aportando a la superficie a medio camino entre cada dos.</translation>
    </message>
    <message>
        <source>Unlit</source>
        <translation>Sin iluminar</translation>
    </message>
    <message>
        <source>Size spread</source>
        <translation>Variación de tamaño</translation>
    </message>
    <message>
        <source>The share by which a particle may be drawn larger or smaller.</source>
        <translation>La fracción en que una partícula puede dibujarse mayor o menor.</translation>
    </message>
    <message>
        <source>Set Up the Sprite</source>
        <translation>Configurar el sprite</translation>
    </message>
    <message>
        <source>R&amp;ain</source>
        <translation>Ll&amp;uvia</translation>
    </message>
    <message>
        <source>Hold over sand to blow it into dunes · the Scene panel has the direction</source>
        <translation>Mantén sobre la arena para formar dunas · la dirección está en el panel Escena</translation>
    </message>
    <message>
        <source>Pictures beside it</source>
        <translation>Imágenes adjuntas</translation>
    </message>
    <message>
        <source>Normal map</source>
        <translation>Mapa de normales</translation>
    </message>
    <message>
        <source>The ground&apos;s colours</source>
        <translation>Los colores del suelo</translation>
    </message>
    <message>
        <source>A mask for each material</source>
        <translation>Una máscara por material</translation>
    </message>
    <message>
        <source>Give the height of white</source>
        <translation>Indicar la altura del blanco</translation>
    </message>
    <message>
        <source>Otherwise the highest point is white.</source>
        <translation>Si no, el punto más alto es blanco.</translation>
    </message>
    <message>
        <source>Resample</source>
        <translation>Remuestrear</translation>
    </message>
    <message>
        <source>Unity&apos;s terrains have a side of a power of two, plus one.</source>
        <translation>El lado de un terreno de Unity es una potencia de dos, más uno.</translation>
    </message>
    <message>
        <source>It spans %L1 × %L2 m. Black is 0 m, and white %L3 m.</source>
        <translation>Abarca %L1 × %L2 m. El negro es 0 m y el blanco %L3 m.</translation>
    </message>
    <message>
        <source>The top surface alone</source>
        <translation>Solo la superficie superior</translation>
    </message>
    <message>
        <source>Otherwise it is closed, with its overhangs and sides.</source>
        <translation>Si no, es cerrada, con sus voladizos y lados.</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Triángulos</translation>
    </message>
    <message>
        <source>Reduce it</source>
        <translation>Reducirla</translation>
    </message>
    <message>
        <source>&amp;Height Map…</source>
        <translation>&amp;Mapa de alturas…</translation>
    </message>
    <message>
        <source>Heights as &amp;R16…</source>
        <translation>Alturas como &amp;R16…</translation>
    </message>
    <message>
        <source>The same as bare numbers, which Unity calls RAW.</source>
        <translation>Lo mismo como números sin más, lo que Unity llama RAW.</translation>
    </message>
    <message>
        <source>Raw heights (*.r16)</source>
        <translation>Alturas en bruto (*.r16)</translation>
    </message>
    <message>
        <source>Heights as &amp;CSV…</source>
        <translation>Alturas como &amp;CSV…</translation>
    </message>
    <message>
        <source>In metres, a line for each row.</source>
        <translation>En metros, una línea por fila.</translation>
    </message>
    <message>
        <source>Surface as &amp;OBJ…</source>
        <translation>Superficie como &amp;OBJ…</translation>
    </message>
    <message>
        <source>A mesh in metres, with colours and texture coordinates.</source>
        <translation>Una malla en metros, con colores y coordenadas de textura.</translation>
    </message>
    <message>
        <source>Surface as &amp;glTF…</source>
        <translation>Superficie como &amp;glTF…</translation>
    </message>
    <message>
        <source>The same, in one .glb or .gltf file.</source>
        <translation>Lo mismo, en un solo archivo .glb o .gltf.</translation>
    </message>
    <message>
        <source>Level ground</source>
        <translation>Suelo llano</translation>
    </message>
    <message>
        <source>Dunes</source>
        <translation>Dunas</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>Colinas</translation>
    </message>
    <message>
        <source>Canyon</source>
        <translation>Cañón</translation>
    </message>
    <message>
        <source>Beach</source>
        <translation>Playa</translation>
    </message>
    <message>
        <source>Hillside</source>
        <translation>Ladera</translation>
    </message>
    <message>
        <source>From its lowest to its highest ground.</source>
        <translation>Del suelo más bajo al más alto.</translation>
    </message>
    <message>
        <source>Width of a feature</source>
        <translation>Anchura de una forma</translation>
    </message>
    <message>
        <source>Lowest point</source>
        <translation>Punto más bajo</translation>
    </message>
    <message>
        <source>Give its true range</source>
        <translation>Indicar su rango real</translation>
    </message>
    <message>
        <source>The heights of its lowest and its highest point.</source>
        <translation>Las alturas de su punto más bajo y del más alto.</translation>
    </message>
    <message>
        <source>Remove spikes</source>
        <translation>Quitar los picos</translation>
    </message>
    <message>
        <source>Samples that stand far above or below all around them.</source>
        <translation>Muestras muy por encima o por debajo de todas las vecinas.</translation>
    </message>
    <message>
        <source>Spikes removed</source>
        <translation>Picos quitados</translation>
    </message>
    <message>
        <source>Its values</source>
        <translation>Sus valores</translation>
    </message>
    <message>
        <source>%L1 to %L2 of %L3</source>
        <translation>de %L1 a %L2 de %L3</translation>
    </message>
    <message>
        <source>Its ground</source>
        <translation>Su suelo</translation>
    </message>
    <message>
        <source>%L1 to %L2 m</source>
        <translation>de %L1 a %L2 m</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Partir de</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>Lluvia</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Viento</translation>
    </message>
    <message>
        <source>the lowest point lies above the highest</source>
        <translation>el punto más bajo queda por encima del más alto</translation>
    </message>
    <message>
        <source>Hold over a loose slope to cut channels into it · rock does not wash away</source>
        <translation>Mantén sobre una ladera suelta para abrirle surcos · la roca no se erosiona</translation>
    </message>
    <message>
        <source>Where to stop. By default it runs until the goals are decided.</source>
        <translation>Dónde parar. Por defecto, sigue hasta que las metas se deciden.</translation>
    </message>
    <message>
        <source>Use only these, separated by commas: ids of materials, or the presets everything, crumble, burn and melt.</source>
        <translation>Usa solo estos, separados por comas: ids de materiales o los preajustes everything, crumble, burn y melt.</translation>
    </message>
    <message>
        <source>the palette names “%1”, but no level has that material</source>
        <translation>la paleta nombra «%1», pero ningún nivel tiene ese material</translation>
    </message>
    <message>
        <source>Frames on a transparent ground through the sprite&apos;s own camera and, if you like, a normal map.</source>
        <translation>Fotogramas sobre fondo transparente con la cámara propia del sprite y, si se desea, un mapa de normales.</translation>
    </message>
    <message>
        <source>A 16-bit PNG with its scale and, if you like, a normal map and masks.</source>
        <translation>Un PNG de 16 bits con su escala y, si se desea, un mapa de normales y máscaras.</translation>
    </message>
    <message>
        <source>A type with colours over its life shows those instead.</source>
        <translation>Un tipo con colores a lo largo de su vida muestra esos en su lugar.</translation>
    </message>
</context>
<context>
    <name>silt::BackdropControls</name>
    <message>
        <source>Parallax</source>
        <translation>Paralaje</translation>
    </message>
    <message>
        <source>Glows</source>
        <translation>Brilla</translation>
    </message>
    <message>
        <source>It keeps its colours in any light.</source>
        <translation>Conserva sus colores con cualquier luz.</translation>
    </message>
    <message>
        <source>Backdrop Be&amp;hind</source>
        <translation>Decorado de&amp;trás</translation>
    </message>
    <message>
        <source>Show this layer behind the world, and do not simulate it.</source>
        <translation>Muestra esta capa detrás del mundo, sin simularla.</translation>
    </message>
    <message>
        <source>Backdrop in Fron&amp;t</source>
        <translation>Decorado dela&amp;nte</translation>
    </message>
    <message>
        <source>Show this layer in front of the world, and do not simulate it.</source>
        <translation>Muestra esta capa delante del mundo, sin simularla.</translation>
    </message>
    <message>
        <source>Add Back&amp;drop</source>
        <translation>Añadir ca&amp;pa de decorado</translation>
    </message>
    <message>
        <source>An empty layer behind the world, to paint scenery on.</source>
        <translation>Una capa vacía detrás del mundo, para pintar un decorado.</translation>
    </message>
    <message>
        <source>Put Layer in the World</source>
        <translation>Poner la capa en el mundo</translation>
    </message>
    <message>
        <source>Add Backdrop</source>
        <translation>Añadir decorado</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>Decorado</translation>
    </message>
    <message>
        <source>Edit Backdrop</source>
        <translation>Editar decorado</translation>
    </message>
    <message>
        <source>Clings</source>
        <translation>Se adhiere</translation>
    </message>
    <message>
        <source>It shows only on solids and powders, and goes when they do.</source>
        <translation>Solo se ve sobre sólidos y polvos, y desaparece con ellos.</translation>
    </message>
    <message>
        <source>How far it moves when the view pans: 0 not at all, and 1 with the world. It lies still while you paint, unless View ▸ Paint Backdrops as Seen is on.</source>
        <translation>Cuánto se mueve al desplazar la vista: 0 nada, y 1 con el mundo. Se queda quieto mientras pintas, salvo con Ver ▸ Pintar decorados como se ven.</translation>
    </message>
</context>
<context>
    <name>silt::Canvas</name>
    <message>
        <source>Canvas</source>
        <translation>Lienzo</translation>
    </message>
</context>
<context>
    <name>silt::Chart</name>
    <message>
        <source>Tick %1</source>
        <translation>Tic %1</translation>
    </message>
</context>
<context>
    <name>silt::ColourStrip</name>
    <message>
        <source>Colour %1</source>
        <translation>Color %1</translation>
    </message>
    <message>
        <source>Add a colour</source>
        <translation>Añadir un color</translation>
    </message>
    <message>
        <source>Remove the last colour</source>
        <translation>Quitar el último color</translation>
    </message>
</context>
<context>
    <name>silt::Document</name>
    <message>
        <source>The object layer is locked.</source>
        <translation>La capa de objetos está bloqueada.</translation>
    </message>
    <message>
        <source>The object layer is hidden.</source>
        <translation>La capa de objetos está oculta.</translation>
    </message>
    <message>
        <source>The probes and goals of what was removed have gone with it.</source>
        <translation>Con lo que se quitó se fueron también sus sondas y metas.</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Usar %1</translation>
    </message>
</context>
<context>
    <name>silt::ExportFlows</name>
    <message>
        <source>Export %1</source>
        <translation>Exportar %1</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>The scene could not be exported.</source>
        <translation>No se pudo exportar la escena.</translation>
    </message>
    <message>
        <source>Export a 2D scene once first.</source>
        <translation>Primero exporta una vez una escena 2D.</translation>
    </message>
    <message>
        <source>A scene repeats at most %1 exports.</source>
        <translation>Una escena repite como máximo %1 exportaciones.</translation>
    </message>
    <message>
        <source>Export at Each Save</source>
        <translation>Exportar al guardar</translation>
    </message>
    <message>
        <source>Each save now exports the design to %1</source>
        <translation>Ahora, cada vez que guardes, el diseño se exportará a %1</translation>
    </message>
    <message>
        <source>This scene repeats no export.</source>
        <translation>Esta escena no repite ninguna exportación.</translation>
    </message>
    <message>
        <source>Stop Exporting at Each Save</source>
        <translation>Dejar de exportar al guardar</translation>
    </message>
    <message>
        <source>The scene was saved, but could not be exported.</source>
        <translation>La escena se guardó, pero no se pudo exportar.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>The design</source>
        <translation>El diseño</translation>
    </message>
    <message>
        <source>The run at tick %1</source>
        <translation>La simulación en el tic %1</translation>
    </message>
    <message>
        <source>The scene as it is before it plays.</source>
        <translation>La escena tal como es antes de reproducirse.</translation>
    </message>
    <message>
        <source>What the run has made of the scene.</source>
        <translation>Lo que la simulación ha hecho de la escena.</translation>
    </message>
    <message>
        <source>Export the Design: %1</source>
        <translation>Exportar el diseño: %1</translation>
    </message>
    <message>
        <source>Export Tick %1: %2</source>
        <translation>Exportar el tic %1: %2</translation>
    </message>
    <message>
        <source>Exported the design to %1</source>
        <translation>Diseño exportado a %1</translation>
    </message>
    <message>
        <source>Exported tick %1 to %2</source>
        <translation>Tic %1 exportado a %2</translation>
    </message>
    <message>
        <source>Exported the design to %1.</source>
        <translation>Diseño exportado a %1.</translation>
    </message>
    <message>
        <source>This copy does not repeat the exports of the original.</source>
        <translation>Esta copia no repite las exportaciones del original.</translation>
    </message>
</context>
<context>
    <name>silt::FileFlows</name>
    <message>
        <source>Silt scenes (*.silt *.json)</source>
        <translation>Escenas de Silt (*.silt *.json)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Silt scenes (*.silt)</source>
        <translation>Escenas de Silt (*.silt)</translation>
    </message>
    <message>
        <source>JSON with its data beside it (*.json)</source>
        <translation>JSON con sus datos al lado (*.json)</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Guardar como</translation>
    </message>
    <message>
        <source>The scene could not be saved.</source>
        <translation>No se pudo guardar la escena.</translation>
    </message>
    <message>
        <source>“%1” is open in another tab. Close that first, or choose another name.</source>
        <translation>«%1» está abierto en otra pestaña. Ciérrala primero o elige otro nombre.</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>¿Guardar los cambios de «%1»?</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Descartar</translation>
    </message>
    <message>
        <source>Another program has changed “%1”. Save over that?</source>
        <translation>Otro programa modificó «%1». ¿Sobrescribirlo?</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Abriendo…</translation>
    </message>
    <message>
        <source>The scene could not be opened.</source>
        <translation>No se pudo abrir la escena.</translation>
    </message>
    <message>
        <source>Import Layer</source>
        <translation>Importar capa</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>Scenes and files to import (%1)</source>
        <translation>Escenas y archivos importables (%1)</translation>
    </message>
    <message>
        <source>Silt projects (*.siltproject)</source>
        <translation>Proyectos de Silt (*.siltproject)</translation>
    </message>
    <message>
        <source>Go on with the other %1 files?</source>
        <translation>¿Continuar con los otros %1 archivos?</translation>
    </message>
    <message>
        <source>Name a New Folder for Your Copy</source>
        <translation>Nombra una carpeta nueva para tu copia</translation>
    </message>
    <message>
        <source>Folders (*)</source>
        <translation>Carpetas (*)</translation>
    </message>
    <message>
        <source>The project could not be copied.</source>
        <translation>No se pudo copiar el proyecto.</translation>
    </message>
</context>
<context>
    <name>silt::FileWatch</name>
    <message>
        <source>The scene&apos;s file is gone. Save to put it back.</source>
        <translation>El archivo de la escena desapareció. Guarda para restaurarlo.</translation>
    </message>
    <message>
        <source>Another program has changed “%1”, and so have you.</source>
        <translation>Otro programa modificó «%1», y tú también.</translation>
    </message>
    <message>
        <source>&amp;Reload, and Lose Mine</source>
        <translation>&amp;Recargar y perder mis cambios</translation>
    </message>
    <message>
        <source>&amp;Keep Mine</source>
        <translation>&amp;Conservar mis cambios</translation>
    </message>
    <message>
        <source>Reloaded, as another program changed the file.</source>
        <translation>Se recargó el archivo porque otro programa lo modificó.</translation>
    </message>
    <message>
        <source>Reloading…</source>
        <translation>Recargando…</translation>
    </message>
    <message>
        <source>The linked picture could not be reloaded.</source>
        <translation>No se pudo recargar la imagen vinculada.</translation>
    </message>
    <message>
        <source>Reload %1</source>
        <translation>Recargar %1</translation>
    </message>
    <message>
        <source>The linked file could not be reloaded.</source>
        <translation>No se pudo recargar el archivo vinculado.</translation>
    </message>
</context>
<context>
    <name>silt::Gallery</name>
    <message>
        <source>Examples</source>
        <translation>Ejemplos</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>Simulations</source>
        <translation>Simulaciones</translation>
    </message>
</context>
<context>
    <name>silt::GoalForm</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Without one, it goes by what it asks.</source>
        <translation>Si no tiene, se nombra por lo que pide.</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Lower limit</source>
        <translation>Límite inferior</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>Upper limit</source>
        <translation>Límite superior</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Cuándo</translation>
    </message>
    <message>
        <source>By a tick</source>
        <translation>Dentro de un plazo</translation>
    </message>
    <message>
        <source>At a tick</source>
        <translation>En un tic</translation>
    </message>
    <message>
        <source>At all times</source>
        <translation>En todo momento</translation>
    </message>
    <message>
        <source>From tick</source>
        <translation>Desde el tic</translation>
    </message>
    <message>
        <source>Only up to a tick</source>
        <translation>Solo hasta un tic</translation>
    </message>
    <message>
        <source>Deadline</source>
        <translation>Plazo</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Sobre</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>De</translation>
    </message>
    <message>
        <source>Coming to rest</source>
        <translation>Llegar al reposo</translation>
    </message>
    <message>
        <source>The amount in the whole world</source>
        <translation>La cantidad en todo el mundo</translation>
    </message>
</context>
<context>
    <name>silt::KindControls</name>
    <message>
        <source>This kind of scene has nothing to show here.</source>
        <translation>Este tipo de escena no tiene nada que mostrar aquí.</translation>
    </message>
</context>
<context>
    <name>silt::LayerList</name>
    <message>
        <source>Layers</source>
        <translation>Capas</translation>
    </message>
</context>
<context>
    <name>silt::LayerModel</name>
    <message>
        <source>Visible</source>
        <translation>Visible</translation>
    </message>
    <message>
        <source>Hidden, and not simulated</source>
        <translation>Oculta; no se simula</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Bloqueada</translation>
    </message>
    <message>
        <source>Unlocked</source>
        <translation>Desbloqueada</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>Aislada</translation>
    </message>
    <message>
        <source>For reference, and not simulated</source>
        <translation>De referencia; no se simula</translation>
    </message>
    <message>
        <source>Follows a file</source>
        <translation>Vinculada a un archivo</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objetos</translation>
    </message>
    <message>
        <source>Loose: its solids start as bodies</source>
        <translation>Suelta: sus sólidos empiezan como cuerpos</translation>
    </message>
    <message>
        <source>A backdrop behind the world</source>
        <translation>Un decorado detrás del mundo</translation>
    </message>
    <message>
        <source>A backdrop in front of the world</source>
        <translation>Un decorado delante del mundo</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ocultar</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Desbloquear</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Bloquear</translation>
    </message>
    <message>
        <source>Made by rules</source>
        <translation>Hecha con reglas</translation>
    </message>
    <message>
        <source>A folded group</source>
        <translation>Un grupo plegado</translation>
    </message>
    <message>
        <source>A group</source>
        <translation>Un grupo</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Made from the copies of prefabs</source>
        <translation>Generada a partir de las copias de prefabricados</translation>
    </message>
</context>
<context>
    <name>silt::LayersPanel</name>
    <message>
        <source>Move Layer</source>
        <translation>Mover capa</translation>
    </message>
    <message>
        <source>&amp;Add Layer</source>
        <translation>&amp;Añadir capa</translation>
    </message>
    <message>
        <source>D&amp;uplicate Layer</source>
        <translation>&amp;Duplicar capa</translation>
    </message>
    <message>
        <source>Ra&amp;ise Layer</source>
        <translation>&amp;Subir capa</translation>
    </message>
    <message>
        <source>Lo&amp;wer Layer</source>
        <translation>&amp;Bajar capa</translation>
    </message>
    <message>
        <source>&amp;Merge Down</source>
        <translation>&amp;Combinar hacia abajo</translation>
    </message>
    <message>
        <source>&amp;Remove Layer</source>
        <translation>&amp;Quitar capa</translation>
    </message>
    <message>
        <source>S&amp;olo Layer</source>
        <translation>A&amp;islar capa</translation>
    </message>
    <message>
        <source>Show and simulate only this one, or all of them again.</source>
        <translation>Muestra y simula solo esta, o de nuevo todas.</translation>
    </message>
    <message>
        <source>Use for Re&amp;ference, or Not</source>
        <translation>Usar o no como re&amp;ferencia</translation>
    </message>
    <message>
        <source>A reference layer is drawn faintly, and never simulated.</source>
        <translation>Una capa de referencia se dibuja tenue y nunca se simula.</translation>
    </message>
    <message>
        <source>Unlin&amp;k from File</source>
        <translation>Des&amp;vincular del archivo</translation>
    </message>
    <message>
        <source>Re&amp;name Layer</source>
        <translation>&amp;Renombrar capa</translation>
    </message>
    <message>
        <source>&amp;Show or Hide Layer</source>
        <translation>&amp;Mostrar u ocultar capa</translation>
    </message>
    <message>
        <source>&amp;Lock or Unlock Layer</source>
        <translation>B&amp;loquear o desbloquear capa</translation>
    </message>
    <message>
        <source>Show or Hide O&amp;bjects</source>
        <translation>Mostrar u ocultar &amp;objetos</translation>
    </message>
    <message>
        <source>Lock or Unlock Ob&amp;jects</source>
        <translation>Bloquear o desbloquear ob&amp;jetos</translation>
    </message>
    <message>
        <source>Loos&amp;e</source>
        <translation>Su&amp;elta</translation>
    </message>
    <message>
        <source>Each piece of solid on this layer starts as a body, which falls and turns.</source>
        <translation>Cada pieza sólida de esta capa empieza como un cuerpo, que cae y gira.</translation>
    </message>
    <message>
        <source>Make Layer Fixed</source>
        <translation>Fijar capa</translation>
    </message>
    <message>
        <source>Make Layer Loose</source>
        <translation>Soltar capa</translation>
    </message>
    <message>
        <source>Both layers have to be visible and unlocked, and both or neither loose. Backdrops need the same settings.</source>
        <translation>Ambas capas deben estar visibles y desbloqueadas, y ser sueltas las dos o ninguna. Los decorados necesitan los mismos ajustes.</translation>
    </message>
    <message>
        <source>&amp;Group</source>
        <translation>A&amp;grupar</translation>
    </message>
    <message>
        <source>Puts this layer or group into a new group. Drag others onto its row.</source>
        <translation>Pone esta capa o grupo en un grupo nuevo. Arrastra otras a su fila.</translation>
    </message>
    <message>
        <source>Ungrou&amp;p</source>
        <translation>Desagru&amp;par</translation>
    </message>
    <message>
        <source>Merge Group</source>
        <translation>Combinar grupo</translation>
    </message>
    <message>
        <source>Makes one layer of the group. Its layers have to be as for Merge Down.</source>
        <translation>Convierte el grupo en una capa. Sus capas deben cumplir lo mismo que para Combinar hacia abajo.</translation>
    </message>
    <message>
        <source>Fold or Unfold Group</source>
        <translation>Plegar o desplegar grupo</translation>
    </message>
</context>
<context>
    <name>silt::LevelSurvey</name>
    <message>
        <source>No goals</source>
        <translation>Sin objetivos</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Etapas</translation>
    </message>
</context>
<context>
    <name>silt::LivePlot</name>
    <message>
        <source>Legend: %1</source>
        <translation>Leyenda: %1</translation>
    </message>
</context>
<context>
    <name>silt::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>&amp;Selección</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>S&amp;cene</source>
        <translation>Es&amp;cena</translation>
    </message>
    <message>
        <source>&amp;Layer</source>
        <translation>Ca&amp;pa</translation>
    </message>
    <message>
        <source>&amp;Material</source>
        <translation>&amp;Material</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Herramientas</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>S&amp;imulación</translation>
    </message>
    <message>
        <source>St&amp;udy</source>
        <translation>Es&amp;tudio</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>Main</source>
        <translation>Principal</translation>
    </message>
    <message>
        <source>Tool Options</source>
        <translation>Opciones de herramienta</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>&amp;Restablecer disposición</translation>
    </message>
    <message>
        <source>Find a Co&amp;mmand…</source>
        <translation>Buscar un co&amp;mando…</translation>
    </message>
    <message>
        <source>&amp;Keys…</source>
        <translation>&amp;Atajos…</translation>
    </message>
    <message>
        <source>Start Pa&amp;ge</source>
        <translation>Página &amp;de inicio</translation>
    </message>
    <message>
        <source>The run cannot go on.</source>
        <translation>La simulación no puede continuar.</translation>
    </message>
    <message>
        <source>&amp;Project</source>
        <translation>&amp;Proyecto</translation>
    </message>
</context>
<context>
    <name>silt::ManualPage</name>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
</context>
<context>
    <name>silt::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>Minimapa</translation>
    </message>
</context>
<context>
    <name>silt::OpacityControl</name>
    <message>
        <source>A backdrop is always shown at this opacity. Any other layer is faded only while you edit the design.</source>
        <translation>Un decorado se muestra siempre con esta opacidad. Las demás capas solo se atenúan mientras editas el diseño.</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Opacidad</translation>
    </message>
    <message>
        <source>Set Opacity</source>
        <translation>Cambiar opacidad</translation>
    </message>
</context>
<context>
    <name>silt::PalettePanel</name>
    <message>
        <source>Search materials</source>
        <translation>Buscar materiales</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>No hay coincidencias.</translation>
    </message>
</context>
<context>
    <name>silt::PerformancePanel</name>
    <message>
        <source>Tick</source>
        <translation>Tic</translation>
    </message>
    <message>
        <source>Of the last 600, with the probes.</source>
        <translation>De los últimos 600, con las sondas.</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Fotograma</translation>
    </message>
    <message>
        <source>Of the last 600 that were drawn while playing.</source>
        <translation>De los últimos 600 dibujados durante la reproducción.</translation>
    </message>
    <message>
        <source>Awake</source>
        <translation>Activo</translation>
    </message>
    <message>
        <source>The share of the world that the last tick had to step.</source>
        <translation>La parte del mundo que tuvo que calcular el último tic.</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Mundo</translation>
    </message>
    <message>
        <source>One state of it, uncompressed.</source>
        <translation>Uno de sus estados, sin comprimir.</translation>
    </message>
    <message>
        <source>Rewinding</source>
        <translation>Rebobinado</translation>
    </message>
    <message>
        <source>Run ▸ Rewind Memory sets its limit.</source>
        <translation>Su límite se ajusta en Simulación ▸ Memoria de rebobinado.</translation>
    </message>
    <message>
        <source>Time in each pass</source>
        <translation>Tiempo por etapa</translation>
    </message>
    <message>
        <source>Mean (ms)</source>
        <translation>Media (ms)</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n keyframe(s)</source>
        <translation>
            <numerusform>%1 en %n instantánea</numerusform>
            <numerusform>%1 en %n instantáneas</numerusform>
        </translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Otros</translation>
    </message>
</context>
<context>
    <name>silt::PlotLegend</name>
    <message>
        <source>It hardly changes, so it is left out of the scale. Click to show it.</source>
        <translation>Apenas cambia, así que queda fuera de la escala. Haz clic para mostrarla.</translation>
    </message>
    <message>
        <source>Click to switch it, or with Shift to show it alone.</source>
        <translation>Haz clic para mostrarla u ocultarla, o con Mayús para verla sola.</translation>
    </message>
</context>
<context>
    <name>silt::PlotsPanel</name>
    <message>
        <source>Time (ms)</source>
        <translation>Tiempo (ms)</translation>
    </message>
    <message>
        <source>%1 ms budget</source>
        <translation>límite de %1 ms</translation>
    </message>
    <message>
        <source>&amp;Fit Plots</source>
        <translation>&amp;Ajustar gráficas</translation>
    </message>
    <message>
        <source>&amp;Logarithmic Scale</source>
        <translation>Escala &amp;logarítmica</translation>
    </message>
    <message>
        <source>&amp;Pin This Run</source>
        <translation>Fi&amp;jar esta simulación</translation>
    </message>
    <message>
        <source>Keep its curves, dotted, under those of the next.</source>
        <translation>Conserva sus curvas, punteadas, bajo las de la siguiente.</translation>
    </message>
    <message>
        <source>&amp;Unpin All</source>
        <translation>Soltar &amp;todas</translation>
    </message>
    <message>
        <source>&amp;Export Plot</source>
        <translation>&amp;Exportar gráfica</translation>
    </message>
    <message>
        <source>&amp;Amounts…</source>
        <translation>&amp;Cantidades…</translation>
    </message>
    <message>
        <source>&amp;Probes…</source>
        <translation>&amp;Sondas…</translation>
    </message>
    <message>
        <source>&amp;Motion…</source>
        <translation>&amp;Movimiento…</translation>
    </message>
    <message>
        <source>&amp;Times…</source>
        <translation>&amp;Tiempos…</translation>
    </message>
    <message>
        <source>That plot is empty. Play the scene first.</source>
        <translation>Esa gráfica está vacía. Primero reproduce la escena.</translation>
    </message>
    <message>
        <source>Export Plot</source>
        <translation>Exportar gráfica</translation>
    </message>
    <message>
        <source>PNG pictures (*.png);;PDF documents (*.pdf);;Tables (*.csv)</source>
        <translation>Imágenes PNG (*.png);;Documentos PDF (*.pdf);;Tablas (*.csv)</translation>
    </message>
    <message>
        <source>plot</source>
        <translation>gráfica</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exportado a %1</translation>
    </message>
    <message>
        <source>The plot could not be exported.</source>
        <translation>No se pudo exportar la gráfica.</translation>
    </message>
    <message>
        <source>Probes</source>
        <translation>Sondas</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Tic</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Fotograma</translation>
    </message>
    <message>
        <source>Meshing</source>
        <translation>Mallado</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>At most %1 runs can be pinned.</source>
        <translation>Se pueden fijar como máximo %1 simulaciones.</translation>
    </message>
    <message>
        <source>There is no run to pin. Play the scene first.</source>
        <translation>No hay ninguna simulación que fijar. Primero reproduce la escena.</translation>
    </message>
    <message>
        <source>This run is now pin %1.</source>
        <translation>Esta simulación es ahora la fijada %1.</translation>
    </message>
    <message>
        <source>The wheel zooms the ticks, or with Ctrl the values. A drag pans, and a click goes to that tick.</source>
        <translation>La rueda amplía los tics o, con Ctrl, los valores. Arrastra para desplazar y haz clic para ir a ese tic.</translation>
    </message>
    <message>
        <source>Play, to see how much there is
of each material.</source>
        <translation>Reproduce para ver cuánto hay
de cada material.</translation>
    </message>
    <message>
        <source>+ and − zoom, ↑ and ↓ scale, ← and → pan, 0 fits. Tab goes to the legend, where Space switches a curve and Enter shows it alone.</source>
        <translation>+ y − amplían, ↑ y ↓ cambian la escala, ← y → desplazan, 0 ajusta. Tab va a la leyenda, donde Espacio muestra u oculta una curva e Intro la muestra sola.</translation>
    </message>
    <message>
        <source>Go to the Ne&amp;xt Plot</source>
        <translation>Ir a la gráfica si&amp;guiente</translation>
    </message>
    <message>
        <source>Zoom Plots &amp;In</source>
        <translation>A&amp;cercar gráficas</translation>
    </message>
    <message>
        <source>Zoom Plots &amp;Out</source>
        <translation>A&amp;lejar gráficas</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Movimiento</translation>
    </message>
</context>
<context>
    <name>silt::PrefabTabs</name>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>The prefab could not be saved.</source>
        <translation>No se pudo guardar el prefabricado.</translation>
    </message>
    <message>
        <source>Edit Prefab %1</source>
        <translation>Editar el prefabricado %1</translation>
    </message>
    <message>
        <source>The copies in “%1” are up to date. Save that scene to keep the prefab.</source>
        <translation>Las copias de «%1» están al día. Guarde esa escena para conservar el prefabricado.</translation>
    </message>
    <message>
        <source>Prefab %1</source>
        <translation>Prefabricado %1</translation>
    </message>
    <message>
        <source>Save the prefab to update its copies.</source>
        <translation>Guarde el prefabricado para actualizar sus copias.</translation>
    </message>
</context>
<context>
    <name>silt::ProbeForm</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>Mide</translation>
    </message>
    <message>
        <source>Flow is what has crossed a line in the last second, and Passed what has in all.</source>
        <translation>Flujo es lo que cruzó una línea en el último segundo, y Acumulado, lo que la cruzó en total.</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>De</translation>
    </message>
    <message>
        <source>Moving along</source>
        <translation>En el eje</translation>
    </message>
    <message>
        <source>What goes toward lower numbers counts against it.</source>
        <translation>Lo que va hacia valores menores resta.</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Desde %1</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>Hasta %1</translation>
    </message>
    <message>
        <source>Anything</source>
        <translation>Todo</translation>
    </message>
</context>
<context>
    <name>silt::ProjectFlows</name>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>Proyecto nuevo</translation>
    </message>
    <message>
        <source>Silt projects (*.siltproject)</source>
        <translation>Proyectos de Silt (*.siltproject)</translation>
    </message>
    <message>
        <source>The project could not be saved.</source>
        <translation>No se pudo guardar el proyecto.</translation>
    </message>
    <message>
        <source>The project could not be opened. Its levels still open by themselves.</source>
        <translation>No se pudo abrir el proyecto. Sus niveles aún se abren por separado.</translation>
    </message>
    <message>
        <source>Silt scenes (*.silt *.json)</source>
        <translation>Escenas de Silt (*.silt *.json)</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Abriendo…</translation>
    </message>
    <message>
        <source>The scene could not be opened.</source>
        <translation>No se pudo abrir la escena.</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>The project could not be exported.</source>
        <translation>No se pudo exportar el proyecto.</translation>
    </message>
    <message>
        <source>Exported the project to %1</source>
        <translation>Proyecto exportado a %1</translation>
    </message>
    <message>
        <source>The project could not be changed.</source>
        <translation>No se pudo cambiar el proyecto.</translation>
    </message>
    <message>
        <source>An export takes the levels as they are saved. Save the open ones first?</source>
        <translation>Una exportación toma los niveles tal como están guardados. ¿Guardar antes los abiertos?</translation>
    </message>
    <message>
        <source>The project has other materials, types or prefabs of the same names, which will replace these of the level: %1</source>
        <translation>El proyecto tiene otros materiales, tipos o prefabricados con los mismos nombres, que reemplazarán a estos del nivel: %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
    </message>
    <message>
        <source>Add Levels</source>
        <translation>Añadir niveles</translation>
    </message>
</context>
<context>
    <name>silt::ProjectPanel</name>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>A project is the levels of one game, which share their materials and stamps. Start one in the Project menu, and add scenes to it.</source>
        <translation>Un proyecto reúne los niveles de un juego, que comparten materiales y sellos. Cree uno en el menú Proyecto y añádale escenas.</translation>
    </message>
    <message>
        <source>&amp;New Project…</source>
        <translation>&amp;Nuevo proyecto…</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>A&amp;justes…</translation>
    </message>
    <message>
        <source>&amp;Add This Scene</source>
        <translation>&amp;Añadir esta escena</translation>
    </message>
    <message>
        <source>&amp;Remove from the Project</source>
        <translation>&amp;Quitar del proyecto</translation>
    </message>
    <message>
        <source>Its files stay.</source>
        <translation>Sus archivos se conservan.</translation>
    </message>
    <message>
        <source>Move Level &amp;Up</source>
        <translation>&amp;Subir el nivel</translation>
    </message>
    <message>
        <source>Move Level &amp;Down</source>
        <translation>&amp;Bajar el nivel</translation>
    </message>
    <message>
        <source>Undo the Project&apos;s Last &amp;Change</source>
        <translation>Deshacer el último &amp;cambio del proyecto</translation>
    </message>
    <message>
        <source>&amp;Export All</source>
        <translation>&amp;Exportar todo</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Proyecto</translation>
    </message>
    <message>
        <source>%1 was exported, but failed its last check. %2</source>
        <translation>%1 se exportó, pero no superó su última comprobación. %2</translation>
    </message>
    <message>
        <source>Ne&amp;w Level…</source>
        <translation>Ni&amp;vel nuevo…</translation>
    </message>
    <message>
        <source>Add &amp;Levels…</source>
        <translation>Añadir nive&amp;les…</translation>
    </message>
</context>
<context>
    <name>silt::QuickMaterials</name>
    <message>
        <source>Fa&amp;vourite and Recent</source>
        <translation>Fa&amp;voritos y recientes</translation>
    </message>
    <message>
        <source>&amp;Favourite</source>
        <translation>&amp;Favorito</translation>
    </message>
    <message>
        <source>Keeps the chosen material in this row, with a number key.</source>
        <translation>Guarda el material elegido en esta fila, con una tecla numérica.</translation>
    </message>
    <message>
        <source>&amp;Previous Material</source>
        <translation>Material &amp;anterior</translation>
    </message>
    <message>
        <source>Switches between the last two materials.</source>
        <translation>Alterna entre los dos últimos materiales.</translation>
    </message>
    <message>
        <source>No favourites yet</source>
        <translation>Aún no hay favoritos</translation>
    </message>
    <message>
        <source>No recent materials yet</source>
        <translation>Aún no hay materiales recientes</translation>
    </message>
    <message>
        <source>Remove from &amp;Favourites</source>
        <translation>Quitar de &amp;favoritos</translation>
    </message>
    <message>
        <source>Add to &amp;Favourites</source>
        <translation>Añadir a &amp;favoritos</translation>
    </message>
    <message>
        <source>There is room for %1 favourites. Right-click one to remove it.</source>
        <translation>Hay sitio para %1 favoritos. Haz clic derecho en uno para quitarlo.</translation>
    </message>
    <message>
        <source>Favourite %1</source>
        <translation>Favorito %1</translation>
    </message>
    <message>
        <source>Recent %1</source>
        <translation>Reciente %1</translation>
    </message>
</context>
<context>
    <name>silt::Recovery</name>
    <message>
        <source>Silt did not end normally. Recover the unsaved work on these scenes?</source>
        <translation>Silt no se cerró con normalidad. ¿Recuperar el trabajo sin guardar de estas escenas?</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Recuperar</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Descartar</translation>
    </message>
    <message>
        <source>Ask &amp;Next Time</source>
        <translation>&amp;Preguntar la próxima vez</translation>
    </message>
    <message>
        <source>Autosave failed: %1</source>
        <translation>Falló el guardado automático: %1</translation>
    </message>
    <message>
        <source>Recovering…</source>
        <translation>Recuperando…</translation>
    </message>
    <message>
        <source>The scene could not be recovered.</source>
        <translation>No se pudo recuperar la escena.</translation>
    </message>
    <message>
        <source>%1 (recovered)</source>
        <translation>%1 (recuperada)</translation>
    </message>
</context>
<context>
    <name>silt::RunControl</name>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>This run starts at tick %1: its scene, or Silt, has changed since it was saved. Stop and play to start from the design.</source>
        <translation>Esta ejecución empieza en el tic %1: su escena, o Silt, ha cambiado desde que se guardó. Deténgala y reproduzca para empezar desde el diseño.</translation>
    </message>
</context>
<context>
    <name>silt::Runner</name>
    <message>
        <source>There is not enough memory to run this scene.</source>
        <translation>No hay memoria suficiente para simular esta escena.</translation>
    </message>
</context>
<context>
    <name>silt::SceneTabs</name>
    <message>
        <source>Scenes</source>
        <translation>Escenas</translation>
    </message>
    <message>
        <source>&amp;Next Scene</source>
        <translation>Escena &amp;siguiente</translation>
    </message>
    <message>
        <source>Pre&amp;vious Scene</source>
        <translation>Escena an&amp;terior</translation>
    </message>
</context>
<context>
    <name>silt::Scrubber</name>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>An edit at tick %1</source>
        <translation>Un cambio en el tic %1</translation>
    </message>
    <message>
        <source>Edits from tick %1 to %2</source>
        <translation>Cambios del tic %1 al %2</translation>
    </message>
    <message>
        <source>Drag to go to any tick that has been played. With Shift, drag out a loop.</source>
        <translation>Arrastra para ir a cualquier tic ya reproducido. Con Mayús, arrastra para marcar un bucle.</translation>
    </message>
    <message>
        <source>Once the scene has played, drag here to rewind it.</source>
        <translation>Cuando se haya reproducido la escena, arrastra aquí para rebobinarla.</translation>
    </message>
</context>
<context>
    <name>silt::Sharing</name>
    <message>
        <source>Take the Project&apos;s Changes</source>
        <translation>Adoptar los cambios del proyecto</translation>
    </message>
    <message>
        <source>Every level of the project now has these changes.</source>
        <translation>Todos los niveles del proyecto tienen ya estos cambios.</translation>
    </message>
    <message>
        <source>The level was saved, but its project could not be given its changes.</source>
        <translation>El nivel se guardó, pero no se pudieron pasar sus cambios al proyecto.</translation>
    </message>
    <message>
        <source>The project has another version of the prefab “%1”. Replace that in every level?</source>
        <translation>El proyecto tiene otra versión del prefabricado «%1». ¿Reemplazarla en todos los niveles?</translation>
    </message>
</context>
<context>
    <name>silt::StartPage</name>
    <message>
        <source>Go to the editor (Esc)</source>
        <translation>Ir al editor (Esc)</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Ejemplos</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Archivos recientes</translation>
    </message>
    <message>
        <source>The scenes that you save or open will be listed here.</source>
        <translation>Aquí aparecerán las escenas que guardes o abras.</translation>
    </message>
</context>
<context>
    <name>silt::StatusBar</name>
    <message>
        <source>Replaying %1 of %2</source>
        <translation>Repitiendo %1 de %2</translation>
    </message>
    <message>
        <source>Drawing without OpenGL: %1</source>
        <translation>Se dibuja sin OpenGL: %1</translation>
    </message>
    <message>
        <source>Design: “%1” takes no paint</source>
        <translation>Diseño: «%1» no admite pintura</translation>
    </message>
    <message>
        <source>Design: painting “%1”</source>
        <translation>Diseño: pintas en «%1»</translation>
    </message>
    <message>
        <source>Playing: painting the run</source>
        <translation>En marcha: pintas en la simulación</translation>
    </message>
    <message>
        <source>Paused: painting the run</source>
        <translation>En pausa: pintas en la simulación</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Tick %1</source>
        <translation>Tic %1</translation>
    </message>
</context>
<context>
    <name>silt::StoppedRunBar</name>
    <message>
        <source>&amp;Keep Strokes</source>
        <translation>Conservar tra&amp;zos</translation>
    </message>
    <message>
        <source>Put them in a new layer, where you drew them.</source>
        <translation>Los pone en una capa nueva, donde los dibujaste.</translation>
    </message>
    <message>
        <source>B&amp;ake</source>
        <translation>C&amp;onsolidar</translation>
    </message>
    <message>
        <source>Put the whole world in a new layer, as it was when it stopped.</source>
        <translation>Pone todo el mundo en una capa nueva, tal como estaba al detenerse.</translation>
    </message>
    <message>
        <source>Leave them out. Undo brings the run back.</source>
        <translation>Los omite. Deshacer recupera la simulación.</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>What you painted during the run is not in the design.</source>
        <translation>Lo que pintaste durante la simulación no está en el diseño.</translation>
    </message>
    <message>
        <source>The objects stay where you left them, but their marks are not in the design.</source>
        <translation>Los objetos siguen donde los dejaste, pero sus huellas no están en el diseño.</translation>
    </message>
</context>
<context>
    <name>silt::StudyList</name>
    <message>
        <source>Probes and goals</source>
        <translation>Sondas y metas</translation>
    </message>
    <message>
        <source>met at %1</source>
        <translation>cumplida en %1</translation>
    </message>
    <message>
        <source>failed at %1</source>
        <translation>falló en %1</translation>
    </message>
</context>
<context>
    <name>silt::StudyPanel</name>
    <message>
        <source>Change Probe</source>
        <translation>Cambiar sonda</translation>
    </message>
    <message>
        <source>Change Goal</source>
        <translation>Cambiar meta</translation>
    </message>
    <message>
        <source>Add &amp;Probe</source>
        <translation>Añadir &amp;sonda</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>Sonda</translation>
    </message>
    <message>
        <source>How much there is in a region.</source>
        <translation>Cuánto hay en una región.</translation>
    </message>
    <message>
        <source>The mean of a region.</source>
        <translation>La media de una región.</translation>
    </message>
    <message>
        <source>How high a surface stands in a region.</source>
        <translation>La altura de una superficie en una región.</translation>
    </message>
    <message>
        <source>What crosses a line in a second.</source>
        <translation>Lo que cruza una línea en un segundo.</translation>
    </message>
    <message>
        <source>What has crossed a line in all.</source>
        <translation>Lo que ha cruzado una línea en total.</translation>
    </message>
    <message>
        <source>Add &amp;Goal</source>
        <translation>Añadir &amp;meta</translation>
    </message>
    <message>
        <source>About the chosen probe, if there is one.</source>
        <translation>Sobre la sonda elegida, si la hay.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>Place Probe &amp;Again</source>
        <translation>&amp;Recolocar sonda</translation>
    </message>
    <message>
        <source>Go to Where It Was &amp;Decided</source>
        <translation>Ir a donde se &amp;decidió</translation>
    </message>
    <message>
        <source>Go to First &amp;Failure</source>
        <translation>Ir al primer &amp;fallo</translation>
    </message>
    <message>
        <source>&amp;Remove Probe or Goal</source>
        <translation>&amp;Quitar sonda o meta</translation>
    </message>
    <message>
        <source>&amp;Show Probes</source>
        <translation>M&amp;ostrar sondas</translation>
    </message>
    <message>
        <source>This run: %1.</source>
        <translation>En esta simulación: %1.</translation>
    </message>
    <message>
        <source>Measuring the past: tick %1 of %2</source>
        <translation>Midiendo el pasado: tic %1 de %2</translation>
    </message>
    <message>
        <source>A probe measures a region or a line, and is a curve in the plots. A goal says what a run should bring about.</source>
        <translation>Una sonda mide una región o una línea, y es una curva en las gráficas. Una meta indica qué debe lograr una simulación.</translation>
    </message>
    <message>
        <source>A scene has at most %1 probes.</source>
        <translation>Una escena tiene como máximo %1 sondas.</translation>
    </message>
    <message>
        <source>Move Probe</source>
        <translation>Mover sonda</translation>
    </message>
    <message>
        <source>Add Probe</source>
        <translation>Añadir sonda</translation>
    </message>
    <message>
        <source>The probe is in place.</source>
        <translation>Sonda colocada.</translation>
    </message>
    <message>
        <source>Drag along the line on the canvas. Esc calls it off.</source>
        <translation>Arrastra en el lienzo para trazar la línea. Esc cancela.</translation>
    </message>
    <message>
        <source>Drag out the region on the canvas. Esc calls it off.</source>
        <translation>Arrastra en el lienzo para marcar la región. Esc cancela.</translation>
    </message>
    <message>
        <source>A scene has at most %1 goals.</source>
        <translation>Una escena tiene como máximo %1 metas.</translation>
    </message>
    <message>
        <source>Add Goal</source>
        <translation>Añadir meta</translation>
    </message>
    <message>
        <source>Remove Goal</source>
        <translation>Quitar meta</translation>
    </message>
    <message>
        <source>Remove Probe and Its Goals</source>
        <translation>Quitar sonda y sus metas</translation>
    </message>
    <message>
        <source>Remove Probe</source>
        <translation>Quitar sonda</translation>
    </message>
    <message>
        <source>The goals about that probe have gone with it.</source>
        <translation>Con la sonda se quitaron también sus metas.</translation>
    </message>
    <message>
        <source>That goal has not been decided yet.</source>
        <translation>Esa meta aún no se ha decidido.</translation>
    </message>
    <message>
        <source>What the ground puts on the objects in a region.</source>
        <translation>La que el suelo ejerce sobre los objetos de una región.</translation>
    </message>
</context>
<context>
    <name>silt::TimelineBar</name>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Tic</translation>
    </message>
    <message>
        <source>Type a tick to go to, earlier or later.</source>
        <translation>Escribe el tic al que quieres ir, anterior o posterior.</translation>
    </message>
    <message>
        <source>Playing on to tick %1. Go to End stops where it has got to.</source>
        <translation>Avanzando hasta el tic %1. «Ir al final» lo detiene donde esté.</translation>
    </message>
    <message>
        <source>&amp;Record…</source>
        <translation>&amp;Grabar…</translation>
    </message>
    <message>
        <source>As a GIF, a video or numbered pictures.</source>
        <translation>Como GIF, video o imágenes numeradas.</translation>
    </message>
    <message>
        <source>Rewind &amp;Memory…</source>
        <translation>&amp;Memoria de rebobinado…</translation>
    </message>
    <message>
        <source>Go to St&amp;art</source>
        <translation>Ir al &amp;inicio</translation>
    </message>
    <message>
        <source>Step Bac&amp;k</source>
        <translation>Retroceder un &amp;tic</translation>
    </message>
    <message>
        <source>Go back by one tick.</source>
        <translation>Vuelve un tic atrás.</translation>
    </message>
    <message>
        <source>Go to &amp;End</source>
        <translation>Ir al &amp;final</translation>
    </message>
    <message>
        <source>The latest tick that has been played.</source>
        <translation>El último tic reproducido.</translation>
    </message>
    <message>
        <source>L&amp;oop</source>
        <translation>&amp;Bucle</translation>
    </message>
    <message>
        <source>Play a range over and over. Drag its ends on the timeline.</source>
        <translation>Repite un intervalo una y otra vez. Arrastra sus extremos en la línea de tiempo.</translation>
    </message>
    <message>
        <source>Loop from &amp;Here</source>
        <translation>Bucle d&amp;esde aquí</translation>
    </message>
    <message>
        <source>Loop &amp;up to Here</source>
        <translation>Bucle &amp;hasta aquí</translation>
    </message>
    <message>
        <source>Goals met: %1 of %2</source>
        <translation>Metas cumplidas: %1 de %2</translation>
    </message>
    <message numerus="yes">
        <source>%n goal(s) failed</source>
        <translation>
            <numerusform>%n meta fallida</numerusform>
            <numerusform>%n metas fallidas</numerusform>
        </translation>
    </message>
    <message>
        <source>All goals met</source>
        <translation>Metas cumplidas</translation>
    </message>
    <message>
        <source>All goals met so far</source>
        <translation>Metas cumplidas por ahora</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Metas</translation>
    </message>
    <message>
        <source>Go to the first failure.</source>
        <translation>Va al primer fallo.</translation>
    </message>
    <message>
        <source>Show the goals.</source>
        <translation>Muestra las metas.</translation>
    </message>
</context>
<context>
    <name>silt::TransportBar</name>
    <message>
        <source>Run</source>
        <translation>Simulación</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>Reproducir o pausar</translation>
    </message>
    <message>
        <source>S&amp;tep</source>
        <translation>&amp;Avanzar un tic</translation>
    </message>
    <message>
        <source>Advance by one tick.</source>
        <translation>Simula un solo tic.</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Detener</translation>
    </message>
    <message>
        <source>Return to the design.</source>
        <translation>Vuelve al diseño.</translation>
    </message>
    <message>
        <source>&amp;Bake</source>
        <translation>&amp;Consolidar</translation>
    </message>
    <message>
        <source>Put the world as it is now in a new layer, and stop.</source>
        <translation>Pone el mundo, tal como está, en una capa nueva y detiene la simulación.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Speed: 1× is %1 ticks a second</source>
        <translation>Velocidad: 1× son %1 tics por segundo</translation>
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
        <translation>Sin límite</translation>
    </message>
    <message>
        <source>S&amp;lower</source>
        <translation>Más &amp;lento</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>Más rápid&amp;o</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausar</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Reproducir</translation>
    </message>
</context>
<context>
    <name>silt::Workspace</name>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Untitled %1</source>
        <translation>Sin título %1</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Capa %1</translation>
    </message>
</context>
<context>
    <name>silt::cells::CanvasPilot</name>
    <message>
        <source>You steer the player: %1 move, %2 jumps, %3 uses a lever, %4 the tool, and %5 takes the next.</source>
        <translation>Usted controla al jugador: %1 mueven, %2 salta, %3 usa una palanca, %4 la herramienta y %5 toma la siguiente.</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Controlar</translation>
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
        <translation>Inspector</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Escena</translation>
    </message>
    <message>
        <source>Stamps</source>
        <translation>Sellos</translation>
    </message>
    <message>
        <source>&amp;New 2D Scene…</source>
        <translation>&amp;Nueva escena 2D…</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Capa %1</translation>
    </message>
    <message>
        <source>&amp;Import Picture or Level…</source>
        <translation>&amp;Importar imagen o nivel…</translation>
    </message>
    <message>
        <source>Pictures and levels (%1)</source>
        <translation>Imágenes y niveles (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Object Types…</source>
        <translation>Tipos de objeto…</translation>
    </message>
    <message>
        <source>Define types of your own, with fields for your game to read.</source>
        <translation>Define tipos propios, con campos que tu juego pueda leer.</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objetos</translation>
    </message>
    <message>
        <source>Prefabs</source>
        <translation>Prefabricados</translation>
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
        <translation>Una copia del prefabricado «%1».</translation>
    </message>
    <message>
        <source>Part of a copy of the prefab “%1”.</source>
        <translation>Parte de una copia del prefabricado «%1».</translation>
    </message>
    <message>
        <source>Removed here: %1</source>
        <translation>Quitado aquí: %1</translation>
    </message>
    <message>
        <source>Overrides: %1</source>
        <translation>Sobrescribe: %1</translation>
    </message>
    <message>
        <source>Take the prefab&apos;s value</source>
        <translation>Tomar el valor del prefabricado</translation>
    </message>
</context>
<context>
    <name>silt::cells::GameMenu</name>
    <message>
        <source>Back to the Editor (Esc)</source>
        <translation>Volver al editor (Esc)</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>%1 / click</source>
        <translation>%1 / clic</translation>
    </message>
    <message>
        <source>Choose a brush</source>
        <translation>Elegir pincel</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>Tamaño del pincel</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Change the Keys…</source>
        <translation>Cambiar las teclas…</translation>
    </message>
    <message>
        <source>Level complete</source>
        <translation>Nivel superado</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resuelto</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>Muertes</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Watch Again</source>
        <translation>Ver otra vez</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Jugar otra vez</translation>
    </message>
    <message>
        <source>Replace the Solution</source>
        <translation>Reemplazar la solución</translation>
    </message>
    <message>
        <source>Keep as the Solution</source>
        <translation>Guardar como solución</translation>
    </message>
    <message>
        <source>Kept as the solution</source>
        <translation>Guardada como solución</translation>
    </message>
    <message>
        <source>You died</source>
        <translation>Ha muerto</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Esta vez no</translation>
    </message>
    <message>
        <source>Rewind (%1)</source>
        <translation>Rebobinar (%1)</translation>
    </message>
    <message>
        <source>Restart (%1)</source>
        <translation>Reiniciar (%1)</translation>
    </message>
    <message>
        <source>Not met: %1</source>
        <translation>No se cumplió: %1</translation>
    </message>
</context>
<context>
    <name>silt::cells::Hud</name>
    <message>
        <source>%1: pull</source>
        <translation>%1: accionar</translation>
    </message>
    <message>
        <source>Click to pull</source>
        <translation>Clic para accionar</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>Calentar</translation>
    </message>
    <message>
        <source>Cool</source>
        <translation>Enfriar</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Cavar</translation>
    </message>
    <message>
        <source>Throw: %1</source>
        <translation>Lanzar: %1</translation>
    </message>
    <message>
        <source>Spray: %1</source>
        <translation>Rociar: %1</translation>
    </message>
    <message>
        <source>Rewinding</source>
        <translation>Rebobinando</translation>
    </message>
    <message>
        <source>Move to go on</source>
        <translation>Muévase para continuar</translation>
    </message>
    <message>
        <source>Watching the solution · %1: faster · Esc: leave</source>
        <translation>Viendo la solución · %1: más rápido · Esc: salir</translation>
    </message>
    <message>
        <source>Faster · %1: normal speed</source>
        <translation>Más rápido · %1: velocidad normal</translation>
    </message>
    <message>
        <source>Hold %1 to rewind</source>
        <translation>Mantenga %1 para rebobinar</translation>
    </message>
    <message>
        <source>%1: pause and see the keys · Esc: leave</source>
        <translation>%1: pausar y ver las teclas · Esc: salir</translation>
    </message>
    <message>
        <source>Collected: %1 of %2</source>
        <translation>Recogidos: %1 de %2</translation>
    </message>
    <message>
        <source>%1, at most %2</source>
        <translation>%1, como máximo %2</translation>
    </message>
    <message>
        <source>hold for %1</source>
        <translation>aguanta %1</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>quedan %1</translation>
    </message>
</context>
<context>
    <name>silt::cells::HudPainter</name>
    <message>
        <source>Health</source>
        <translation>Salud</translation>
    </message>
    <message>
        <source>Breath</source>
        <translation>Aliento</translation>
    </message>
</context>
<context>
    <name>silt::cells::ImportDialog</name>
    <message>
        <source>&amp;Dither</source>
        <translation>T&amp;ramar</translation>
    </message>
    <message>
        <source>Keep the picture&apos;s own &amp;colours</source>
        <translation>C&amp;onservar los colores de la imagen</translation>
    </message>
    <message>
        <source>Leave &amp;room for it to collapse</source>
        <translation>Dejar &amp;espacio para que se derrumbe</translation>
    </message>
    <message>
        <source>Stay &amp;linked to the file</source>
        <translation>Mantener el &amp;vínculo con el archivo</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Importar %1</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Choose at least one material.</source>
        <translation>Elige al menos un material.</translation>
    </message>
    <message>
        <source>A new scene</source>
        <translation>Una escena nueva</translation>
    </message>
    <message>
        <source>A layer of this scene</source>
        <translation>Una capa de esta escena</translation>
    </message>
    <message>
        <source>Mix materials to come nearer to the picture&apos;s colours.</source>
        <translation>Mezcla materiales para acercarse más a los colores de la imagen.</translation>
    </message>
    <message>
        <source>Each cell behaves as its material, but keeps the colour of its pixel.</source>
        <translation>Cada celda se comporta como su material, pero conserva el color de su píxel.</translation>
    </message>
    <message>
        <source>Make the new scene larger than the picture.</source>
        <translation>Hace la escena nueva más grande que la imagen.</translation>
    </message>
    <message>
        <source>None: take the nearest colour</source>
        <translation>Ninguna: usar el color más parecido</translation>
    </message>
    <message>
        <source>A JSON file, or a game&apos;s materials.xml, that says which exact colour stands for which material.</source>
        <translation>Un archivo JSON, o el materials.xml de un juego, que indica qué color exacto representa cada material.</translation>
    </message>
    <message>
        <source>Choose a colour key</source>
        <translation>Elegir una clave de colores</translation>
    </message>
    <message>
        <source>Choose a Colour Key</source>
        <translation>Elegir una clave de colores</translation>
    </message>
    <message>
        <source>Colour keys (*.json *.xml)</source>
        <translation>Claves de colores (*.json *.xml)</translation>
    </message>
    <message>
        <source>Import &amp;as:</source>
        <translation>&amp;Importar como:</translation>
    </message>
    <message>
        <source>&amp;Size:</source>
        <translation>&amp;Tamaño:</translation>
    </message>
    <message>
        <source>&amp;Materials:</source>
        <translation>&amp;Materiales:</translation>
    </message>
    <message>
        <source>Colour &amp;key:</source>
        <translation>C&amp;lave de colores:</translation>
    </message>
    <message>
        <source>As a &amp;backdrop, which is only seen</source>
        <translation>Como &amp;decorado, que solo se ve</translation>
    </message>
    <message>
        <source>The layers reload whenever another program saves the file.</source>
        <translation>Las capas se recargan cada vez que otro programa guarda el archivo.</translation>
    </message>
</context>
<context>
    <name>silt::cells::ImportPreview</name>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
</context>
<context>
    <name>silt::cells::InspectorPanel</name>
    <message>
        <source>Object</source>
        <translation>Objeto</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Remove &amp;Object</source>
        <translation>&amp;Quitar objeto</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Objects are edited here. Place one with its tool, or choose one above. Point at a body for its mass and speed.</source>
        <translation>Aquí se editan los objetos. Coloca uno con su herramienta o elige uno arriba. Señala un cuerpo para ver su masa y velocidad.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Duplicate Object</source>
        <translation>Duplicar objeto</translation>
    </message>
    <message>
        <source>%1 objects of different types are selected.</source>
        <translation>Hay %1 objetos de distintos tipos seleccionados.</translation>
    </message>
    <message>
        <source>%1 objects are selected. The values are those of “%2”, and a change goes to all.</source>
        <translation>Hay %1 objetos seleccionados. Los valores son los de «%2» y un cambio se aplica a todos.</translation>
    </message>
    <message>
        <source>Copy the selected objects, with their links.</source>
        <translation>Copia los objetos seleccionados, con sus enlaces.</translation>
    </message>
    <message>
        <source>Delete the selected objects. So does the Delete key.</source>
        <translation>Elimina los objetos seleccionados. También lo hace la tecla Supr.</translation>
    </message>
    <message>
        <source>Set Properties</source>
        <translation>Definir propiedades</translation>
    </message>
</context>
<context>
    <name>silt::cells::MaterialChooser</name>
    <message>
        <source>Your own choice</source>
        <translation>Selección propia</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>Crumble: powders</source>
        <translation>Desmoronar: granulares</translation>
    </message>
    <message>
        <source>Burn: fuel and fire</source>
        <translation>Quemar: combustible y fuego</translation>
    </message>
    <message>
        <source>Melt: liquids</source>
        <translation>Fundir: líquidos</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>Materiales</translation>
    </message>
</context>
<context>
    <name>silt::cells::MaterialPanel</name>
    <message>
        <source>&amp;Edit Material</source>
        <translation>&amp;Editar material</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Nuevo…</translation>
    </message>
    <message>
        <source>&amp;Duplicate…</source>
        <translation>&amp;Duplicar…</translation>
    </message>
    <message>
        <source>An independent copy, with copies of its reactions.</source>
        <translation>Una copia independiente, con copias de sus reacciones.</translation>
    </message>
    <message>
        <source>In&amp;herit…</source>
        <translation>&amp;Heredar…</translation>
    </message>
    <message>
        <source>A material that follows this one in all that you do not change.</source>
        <translation>Un material que sigue a este en todo lo que no cambies.</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>From the scene and all its layers. This stops the run.</source>
        <translation>De la escena y de todas sus capas. Esto detiene la simulación.</translation>
    </message>
    <message>
        <source>&amp;Import Library…</source>
        <translation>&amp;Importar biblioteca…</translation>
    </message>
    <message>
        <source>E&amp;xport Library…</source>
        <translation>E&amp;xportar biblioteca…</translation>
    </message>
    <message>
        <source>Whatever this scene has added to the built-in materials, or changed.</source>
        <translation>Todo lo que esta escena añadió a los materiales integrados o cambió en ellos.</translation>
    </message>
    <message>
        <source>Basics</source>
        <translation>Básico</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>Calor</translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation>Comportamiento</translation>
    </message>
    <message>
        <source>Reactions</source>
        <translation>Reacciones</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Choose a material in the palette.</source>
        <translation>Elige un material en la paleta.</translation>
    </message>
    <message>
        <source>%1, inheriting from %2</source>
        <translation>%1, hereda de %2</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>Editar %1</translation>
    </message>
</context>
<context>
    <name>silt::cells::NewSceneDialog</name>
    <message>
        <source>New Scene</source>
        <translation>Nueva escena</translation>
    </message>
    <message>
        <source>Solid: everything stays in</source>
        <translation>Sólidos: todo queda dentro</translation>
    </message>
    <message>
        <source>Open: cells fall out</source>
        <translation>Abiertos: las celdas caen fuera</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Crear</translation>
    </message>
    <message>
        <source>&amp;Size:</source>
        <translation>&amp;Tamaño:</translation>
    </message>
    <message>
        <source>&amp;Edges:</source>
        <translation>&amp;Bordes:</translation>
    </message>
</context>
<context>
    <name>silt::cells::ObjectList</name>
    <message>
        <source>Name, type or key=value</source>
        <translation>Nombre, tipo o clave=valor</translation>
    </message>
    <message>
        <source>Search objects</source>
        <translation>Buscar objetos</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objetos</translation>
    </message>
    <message>
        <source>The scene’s objects will be listed here.</source>
        <translation>Aquí aparecerán los objetos de la escena.</translation>
    </message>
    <message>
        <source>Go to the Selected Objects</source>
        <translation>Ir a los objetos seleccionados</translation>
    </message>
</context>
<context>
    <name>silt::cells::PlayKeys</name>
    <message>
        <source>Run left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Run right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Climb or swim up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Climb or swim down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Use a lever</source>
        <translation>Usar una palanca</translation>
    </message>
    <message>
        <source>Use the tool</source>
        <translation>Usar herramienta</translation>
    </message>
    <message>
        <source>Next tool</source>
        <translation>Otra herramienta</translation>
    </message>
    <message>
        <source>Rewind (hold)</source>
        <translation>Rebobinar (mantener)</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Más rápido</translation>
    </message>
</context>
<context>
    <name>silt::cells::PlayKeysDialog</name>
    <message>
        <source>Keys for Playing</source>
        <translation>Teclas para jugar</translation>
    </message>
    <message>
        <source>Choose a key, and press the one to take its place. Delete leaves the place empty.</source>
        <translation>Elija una tecla y pulse la que deba sustituirla. Supr deja el lugar vacío.</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>Pulse una tecla…</translation>
    </message>
</context>
<context>
    <name>silt::cells::PlayMode</name>
    <message>
        <source>Keep Solution</source>
        <translation>Guardar solución</translation>
    </message>
    <message>
        <source>There is nothing to play yet. Place a player, make the scene a puzzle, or use Play from Here.</source>
        <translation>Aún no hay nada que jugar. Coloque un jugador, convierta la escena en un puzle o use «Jugar desde aquí».</translation>
    </message>
    <message>
        <source>The run cannot go on.</source>
        <translation>La simulación no puede continuar.</translation>
    </message>
</context>
<context>
    <name>silt::cells::PlayScreen</name>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
</context>
<context>
    <name>silt::cells::PrefabPanel</name>
    <message>
        <source>Prefabs</source>
        <translation>Prefabricados</translation>
    </message>
    <message>
        <source>Search prefabs</source>
        <translation>Buscar prefabricados</translation>
    </message>
    <message>
        <source>A prefab is a part whose copies all follow when you edit it. Select some cells and objects, and click + to make one.</source>
        <translation>Un prefabricado es una pieza cuyas copias cambian todas al editarla. Seleccione celdas y objetos, y pulse + para crear uno.</translation>
    </message>
    <message>
        <source>Make Prefab…</source>
        <translation>Crear prefabricado…</translation>
    </message>
    <message>
        <source>Turn the selected cells and objects into a part that you can place many times.</source>
        <translation>Convierte las celdas y los objetos seleccionados en una pieza que puede colocar muchas veces.</translation>
    </message>
    <message>
        <source>Place Prefab</source>
        <translation>Colocar prefabricado</translation>
    </message>
    <message>
        <source>Put a copy of the prefab on the pointer.</source>
        <translation>Pone una copia del prefabricado en el puntero.</translation>
    </message>
    <message>
        <source>Edit Prefab</source>
        <translation>Editar prefabricado</translation>
    </message>
    <message>
        <source>Open the prefab in a tab. Saving it there updates every copy.</source>
        <translation>Abre el prefabricado en una pestaña. Al guardarlo allí se actualizan todas las copias.</translation>
    </message>
    <message>
        <source>Import a Scene as a Prefab…</source>
        <translation>Importar una escena como prefabricado…</translation>
    </message>
    <message>
        <source>Delete Prefab</source>
        <translation>Eliminar prefabricado</translation>
    </message>
    <message>
        <source>Its copies in this scene become plain cells and objects.</source>
        <translation>Sus copias en esta escena pasan a ser celdas y objetos normales.</translation>
    </message>
    <message>
        <source>Revert Copy</source>
        <translation>Revertir copia</translation>
    </message>
    <message>
        <source>Take back every override of the selected copies.</source>
        <translation>Deshace todo lo sobrescrito en las copias seleccionadas.</translation>
    </message>
    <message>
        <source>Detach Copy</source>
        <translation>Desvincular copia</translation>
    </message>
    <message>
        <source>Make plain cells and objects of the selected copies.</source>
        <translation>Convierte las copias seleccionadas en celdas y objetos normales.</translation>
    </message>
    <message>
        <source>Revert All</source>
        <translation>Revertir todo</translation>
    </message>
    <message>
        <source>Detach</source>
        <translation>Desvincular</translation>
    </message>
    <message>
        <source>Shared by the project</source>
        <translation>Compartido por el proyecto</translation>
    </message>
    <message>
        <source>Only in this scene</source>
        <translation>Solo en esta escena</translation>
    </message>
    <message>
        <source>There is no prefab yet. Select something, and make one of it.</source>
        <translation>Aún no hay ningún prefabricado. Seleccione algo y cree uno con ello.</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Abriendo…</translation>
    </message>
    <message>
        <source>The prefab could not be opened.</source>
        <translation>No se pudo abrir el prefabricado.</translation>
    </message>
</context>
<context>
    <name>silt::cells::PuzzleBar</name>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Más rápido</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>The cells that are left. Key: %1</source>
        <translation>Las celdas que quedan. Tecla: %1</translation>
    </message>
    <message>
        <source>Brush size %1</source>
        <translation>Tamaño del pincel %1</translation>
    </message>
</context>
<context>
    <name>silt::cells::ReactionsPage</name>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Reactions</source>
        <translation>Reacciones</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>%1 (inherited)</source>
        <translation>%1 (heredada)</translation>
    </message>
    <message>
        <source>Comes from: %1.</source>
        <translation>Procede de: %1.</translation>
    </message>
</context>
<context>
    <name>silt::cells::ScenePanel</name>
    <message>
        <source>Gravity</source>
        <translation>Gravedad</translation>
    </message>
    <message>
        <source>As a multiple of the usual.</source>
        <translation>Como múltiplo de la habitual.</translation>
    </message>
    <message>
        <source>Ambient</source>
        <translation>Ambiente</translation>
    </message>
    <message>
        <source>The temperature of the air, and of new cells that have none of their own.</source>
        <translation>La temperatura del aire y de las celdas nuevas que no tienen una propia.</translation>
    </message>
    <message>
        <source>°C</source>
        <translation>°C</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Viento</translation>
    </message>
    <message>
        <source>To the right, or to the left if it is below zero.</source>
        <translation>Hacia la derecha, o hacia la izquierda si es negativo.</translation>
    </message>
    <message>
        <source>cells/tick</source>
        <translation>celdas/tic</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Bordes</translation>
    </message>
    <message>
        <source>Cells fall out through open edges.</source>
        <translation>Las celdas caen fuera por los bordes abiertos.</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Sólidos</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abiertos</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>The same seed always gives the same run. Changing it stops this one.</source>
        <translation>La misma semilla da siempre la misma simulación. Cambiarla detiene la actual.</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Ajustar %1</translation>
    </message>
    <message>
        <source>A seed is a whole number from 0 to %1.</source>
        <translation>Una semilla es un número entero de 0 a %1.</translation>
    </message>
    <message>
        <source>It pulls</source>
        <translation>Tira hacia</translation>
    </message>
    <message>
        <source>Liquids have waves and pressure only while gravity pulls down.</source>
        <translation>Los líquidos solo tienen olas y presión si la gravedad tira hacia abajo.</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Not at all</source>
        <translation>Ningún lado</translation>
    </message>
    <message>
        <source>The air insulates</source>
        <translation>El aire aísla</translation>
    </message>
    <message>
        <source>Heat then passes only between cells that touch, so ice and lava last.</source>
        <translation>El calor solo pasa entre celdas que se tocan, así que el hielo y la lava duran.</translation>
    </message>
    <message>
        <source>Cut solids stay</source>
        <translation>Lo cortado no cae</translation>
    </message>
    <message>
        <source>A piece that loses its support then hangs in the air. Loose layers still move.</source>
        <translation>Una pieza que pierde su apoyo queda en el aire. Las capas sueltas se siguen moviendo.</translation>
    </message>
</context>
<context>
    <name>silt::cells::SizeField</name>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>celdas</translation>
    </message>
</context>
<context>
    <name>silt::cells::StampPanel</name>
    <message>
        <source>Search stamps</source>
        <translation>Buscar sellos</translation>
    </message>
    <message>
        <source>Stamps</source>
        <translation>Sellos</translation>
    </message>
    <message>
        <source>A stamp is a part that you can place again in any scene. Select some cells, and click + to save them as one.</source>
        <translation>Un sello es una pieza que puedes volver a colocar en cualquier escena. Selecciona unas celdas y haz clic en + para guardarlas como sello.</translation>
    </message>
    <message>
        <source>Save Selection as Stam&amp;p…</source>
        <translation>Guardar selección como sell&amp;o…</translation>
    </message>
    <message>
        <source>&amp;Delete Stamp…</source>
        <translation>&amp;Eliminar sello…</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Abriendo…</translation>
    </message>
    <message>
        <source>The stamp could not be opened.</source>
        <translation>No se pudo abrir el sello.</translation>
    </message>
    <message>
        <source>Select something first.</source>
        <translation>Primero selecciona algo.</translation>
    </message>
    <message>
        <source>New Stamp</source>
        <translation>Nuevo sello</translation>
    </message>
    <message>
        <source>Name of the new stamp, in up to %1 characters:</source>
        <translation>Nombre del nuevo sello, de hasta %1 caracteres:</translation>
    </message>
    <message>
        <source>Replace the stamp “%1”?</source>
        <translation>¿Reemplazar el sello «%1»?</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>The stamp could not be saved.</source>
        <translation>No se pudo guardar el sello.</translation>
    </message>
    <message>
        <source>Delete the stamp “%1” for good?</source>
        <translation>¿Eliminar definitivamente el sello «%1»?</translation>
    </message>
</context>
<context>
    <name>silt::cells::ViewOptions</name>
    <message>
        <source>View</source>
        <translation>Vista</translation>
    </message>
    <message>
        <source>&amp;Materials</source>
        <translation>Materiale&amp;s</translation>
    </message>
    <message>
        <source>&amp;Temperature</source>
        <translation>&amp;Temperatura</translation>
    </message>
    <message>
        <source>&amp;Air</source>
        <translation>&amp;Aire</translation>
    </message>
    <message>
        <source>Pr&amp;essure</source>
        <translation>&amp;Presión</translation>
    </message>
    <message>
        <source>A&amp;wake Tiles</source>
        <translation>&amp;Zonas activas</translation>
    </message>
    <message>
        <source>&amp;Dim Other Layers</source>
        <translation>Atenuar &amp;otras capas</translation>
    </message>
    <message>
        <source>What the canvas shows (F5 to F10)</source>
        <translation>Lo que muestra el lienzo (F5 a F10)</translation>
    </message>
    <message>
        <source>&amp;Bodies</source>
        <translation>&amp;Cuerpos</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Luz</translation>
    </message>
    <message>
        <source>Show Links</source>
        <translation>Mostrar enlaces</translation>
    </message>
</context>
<context>
    <name>silt::clouds::CloudEditor</name>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Particles a tick</source>
        <translation>Partículas por tic</translation>
    </message>
    <message>
        <source>&amp;Surface</source>
        <translation>&amp;Superficie</translation>
    </message>
    <message>
        <source>&amp;Particles</source>
        <translation>&amp;Partículas</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Vista</translation>
    </message>
    <message>
        <source>Change the Look</source>
        <translation>Cambiar el aspecto</translation>
    </message>
    <message>
        <source>Pi&amp;xelate or Not</source>
        <translation>Alternar pixela&amp;do</translation>
    </message>
    <message>
        <source>The Scene panel has the size of a pixel.</source>
        <translation>El tamaño de píxel se ajusta en el panel Escena.</translation>
    </message>
    <message>
        <source>Outli&amp;ne or Not</source>
        <translation>Alternar c&amp;ontorno</translation>
    </message>
    <message>
        <source>&amp;Edit Type</source>
        <translation>&amp;Editar tipo</translation>
    </message>
    <message>
        <source>Edit &amp;Interactions</source>
        <translation>Editar &amp;interacciones</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Interactions</source>
        <translation>Interacciones</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Escena</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspector</translation>
    </message>
    <message>
        <source>New Particle C&amp;louds</source>
        <translation>Nuevas nu&amp;bes de partículas</translation>
    </message>
    <message>
        <source>Import &amp;Pixel Particle Palooza Scene…</source>
        <translation>Importar escena de &amp;Pixel Particle Palooza…</translation>
    </message>
    <message>
        <source>Box Cloud</source>
        <translation>Nube cúbica</translation>
    </message>
    <message>
        <source>Pixel Particle Palooza scenes (*.json)</source>
        <translation>Escenas de Pixel Particle Palooza (*.json)</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Importando…</translation>
    </message>
    <message>
        <source>The file could not be imported.</source>
        <translation>No se pudo importar el archivo.</translation>
    </message>
    <message>
        <source>Mo&amp;ve Objects</source>
        <translation>&amp;Mover objetos</translation>
    </message>
    <message>
        <source>Drag an object, an arrow or a ring · Scene ▸ Add places one · right button orbits</source>
        <translation>Arrastra un objeto, una flecha o un anillo · Escena ▸ Añadir coloca uno · el botón derecho orbita</translation>
    </message>
    <message>
        <source>&amp;Spray</source>
        <translation>Aero&amp;sol</translation>
    </message>
    <message>
        <source>Hold to spray the chosen type · Shift erases · right button orbits</source>
        <translation>Mantén pulsado para rociar el tipo elegido · Mayús borra · el botón derecho orbita</translation>
    </message>
    <message>
        <source>&amp;Erase</source>
        <translation>&amp;Borrador</translation>
    </message>
    <message>
        <source>Removes this layer&apos;s particles, or the run&apos;s, at any depth · right button orbits</source>
        <translation>Quita partículas de esta capa o de la simulación, a cualquier profundidad · el botón derecho orbita</translation>
    </message>
    <message>
        <source>&amp;As the Sprite</source>
        <translation>&amp;Como el sprite</translation>
    </message>
    <message>
        <source>Look through the sprite&apos;s camera, at the pixels that are exported.</source>
        <translation>Mirar con la cámara del sprite los píxeles que se exportan.</translation>
    </message>
    <message>
        <source>Set Up the S&amp;prite…</source>
        <translation>Configurar el s&amp;prite…</translation>
    </message>
    <message>
        <source>Its size, frames, camera and colours, with a preview.</source>
        <translation>Su tamaño, fotogramas, cámara y colores, con vista previa.</translation>
    </message>
</context>
<context>
    <name>silt::clouds::SpriteDialog</name>
    <message>
        <source>It plays for %L1 s. Its sheet has %2 × %3 pixels.</source>
        <translation>Dura %L1 s. Su hoja tiene %2 × %3 píxeles.</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>píxeles</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Fotogramas</translation>
    </message>
    <message>
        <source>Ticks apart</source>
        <translation>Intervalo en tics</translation>
    </message>
    <message>
        <source>First tick</source>
        <translation>Primer tic</translation>
    </message>
    <message>
        <source>A world from before it plays on to it.</source>
        <translation>Un mundo anterior avanza hasta él.</translation>
    </message>
    <message>
        <source>Seamless loop</source>
        <translation>Bucle continuo</translation>
    </message>
    <message>
        <source>The last frame leads into the first.</source>
        <translation>El último fotograma enlaza con el primero.</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Cámara</translation>
    </message>
    <message>
        <source>Yaw</source>
        <translation>Guiñada</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Cabeceo</translation>
    </message>
    <message>
        <source>Directions</source>
        <translation>Direcciones</translation>
    </message>
    <message>
        <source>Each gets a row of the sheet.</source>
        <translation>Cada una ocupa una fila de la hoja.</translation>
    </message>
    <message>
        <source>Orthographic</source>
        <translation>Ortográfica</translation>
    </message>
    <message>
        <source>Frame the whole effect</source>
        <translation>Encuadrar todo el efecto</translation>
    </message>
    <message>
        <source>Height in view</source>
        <translation>Altura visible</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>Colours and files</source>
        <translation>Colores y archivos</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>Limit the colours</source>
        <translation>Limitar los colores</translation>
    </message>
    <message>
        <source>Use a &amp;Palette File…</source>
        <translation>Usar un archivo de &amp;paleta…</translation>
    </message>
    <message>
        <source>Drop the &amp;Palette of %1</source>
        <translation>Quitar la &amp;paleta de %1</translation>
    </message>
    <message>
        <source>Normal map beside a sheet</source>
        <translation>Mapa de normales junto a la hoja</translation>
    </message>
    <message>
        <source>Aseprite JSON beside a sheet</source>
        <translation>JSON de Aseprite junto a la hoja</translation>
    </message>
    <message>
        <source>Use a Palette</source>
        <translation>Usar una paleta</translation>
    </message>
    <message>
        <source>Palettes (%1)</source>
        <translation>Paletas (%1)</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>The palette could not be read.</source>
        <translation>No se pudo leer la paleta.</translation>
    </message>
</context>
<context>
    <name>silt::clouds::SpritePreview</name>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Drag to turn the view, and with Shift to move it. The wheel zooms.</source>
        <translation>Arrastra para girar la vista, y con Mayús para moverla. La rueda amplía.</translation>
    </message>
</context>
<context>
    <name>silt::clouds::StopsEditor</name>
    <message>
        <source>%L1 at %2%</source>
        <translation>%L1 en el %2 %</translation>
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
        <translation>Ajustar %1</translation>
    </message>
</context>
<context>
    <name>silt::terrain::GroundPreview</name>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
</context>
<context>
    <name>silt::terrain::MaterialPanel</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>Dark colour</source>
        <translation>Color oscuro</translation>
    </message>
    <message>
        <source>Light colour</source>
        <translation>Color claro</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>Textura</translation>
    </message>
    <message>
        <source>Grains</source>
        <translation>Granos</translation>
    </message>
    <message>
        <source>Pebbles</source>
        <translation>Guijarros</translation>
    </message>
    <message>
        <source>Lumps</source>
        <translation>Terrones</translation>
    </message>
    <message>
        <source>Slick</source>
        <translation>Lustroso</translation>
    </message>
    <message>
        <source>Crystals</source>
        <translation>Cristales</translation>
    </message>
    <message>
        <source>Bands</source>
        <translation>Bandas</translation>
    </message>
    <message>
        <source>Loose</source>
        <translation>Suelto</translation>
    </message>
    <message>
        <source>Otherwise it never moves, like rock.</source>
        <translation>Si no, nunca se mueve, como la roca.</translation>
    </message>
    <message>
        <source>Angle of repose</source>
        <translation>Ángulo de reposo</translation>
    </message>
    <message>
        <source>The steepest slope at which it lies.</source>
        <translation>La pendiente máxima en que se sostiene.</translation>
    </message>
    <message>
        <source>Compaction</source>
        <translation>Compactación</translation>
    </message>
    <message>
        <source>The share of what an object presses down on that packs in, rather than being squeezed out.</source>
        <translation>De lo que un objeto aplasta, la parte que se compacta en vez de salir por los lados.</translation>
    </message>
    <message>
        <source>&amp;Edit Material</source>
        <translation>&amp;Editar material</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>&amp;Duplicar</translation>
    </message>
    <message>
        <source>A new material that starts out like this one.</source>
        <translation>Un material nuevo que empieza igual que este.</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>Editar %1</translation>
    </message>
    <message>
        <source>A terrain has at most %1 materials.</source>
        <translation>Un terreno tiene como máximo %1 materiales.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Añadir %1</translation>
    </message>
    <message>
        <source>Washes away</source>
        <translation>Se lava</translation>
    </message>
    <message>
        <source>How readily rain takes it.</source>
        <translation>Con qué facilidad se lo lleva la lluvia.</translation>
    </message>
    <message>
        <source>Blows away</source>
        <translation>Se vuela</translation>
    </message>
    <message>
        <source>How readily wind takes it.</source>
        <translation>Con qué facilidad se lo lleva el viento.</translation>
    </message>
    <message>
        <source>It counts only in the force on an object.</source>
        <translation>Solo cuenta en la fuerza sobre un objeto.</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Densidad</translation>
    </message>
    <message>
        <source>kg/m³</source>
        <translation>kg/m³</translation>
    </message>
    <message>
        <source>Cohesion</source>
        <translation>Cohesión</translation>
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
        <translation>Objeto</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clave</translation>
    </message>
    <message>
        <source>What the gizmo and the keyboard move.</source>
        <translation>Lo que mueven el manipulador y el teclado.</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Tic</translation>
    </message>
    <message>
        <source>When the object gets there. The later keys move along.</source>
        <translation>Cuándo llega ahí el objeto. Las claves posteriores se desplazan también.</translation>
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
        <translation>Y (arriba)</translation>
    </message>
    <message>
        <source>Z</source>
        <translation>Z</translation>
    </message>
    <message>
        <source>Yaw</source>
        <translation>Guiñada</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Cabeceo</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Alabeo</translation>
    </message>
    <message>
        <source>Laps</source>
        <translation>Vueltas</translation>
    </message>
    <message>
        <source>How often it goes through its keys, each time from where it has got to.</source>
        <translation>Cuántas veces recorre sus claves, cada vez desde donde haya llegado.</translation>
    </message>
    <message>
        <source>Pours</source>
        <translation>Vierte</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Tasa</translation>
    </message>
    <message>
        <source>l/s</source>
        <translation>l/s</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>Termina</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>The whole path</source>
        <translation>Todo el recorrido</translation>
    </message>
    <message>
        <source>At tick %1</source>
        <translation>En el tic %1</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>Editar %1</translation>
    </message>
    <message>
        <source>End tick</source>
        <translation>Tic final</translation>
    </message>
    <message>
        <source>Follows the ground</source>
        <translation>Sigue el suelo</translation>
    </message>
    <message>
        <source>It rises, falls and leans with the ground, as if its keys were made on the level.</source>
        <translation>Sube, baja y se inclina con el suelo, como si sus claves se hubieran hecho en llano.</translation>
    </message>
</context>
<context>
    <name>silt::terrain::ScenePanel</name>
    <message>
        <source>Weather in a run</source>
        <translation>Tiempo durante una ejecución</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>Lluvia</translation>
    </message>
    <message>
        <source>It cuts channels into slopes, and leaves fans below them.</source>
        <translation>Abre surcos en las laderas y deja abanicos a su pie.</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Viento</translation>
    </message>
    <message>
        <source>It builds dunes. What it blows off one side comes in on the other.</source>
        <translation>Forma dunas. Lo que saca por un lado entra por el otro.</translation>
    </message>
    <message>
        <source>Wind direction</source>
        <translation>Dirección del viento</translation>
    </message>
    <message>
        <source>At 0 it blows along X, and at 90 toward the far side. The Wind tool goes by it too.</source>
        <translation>Con 0 sopla a lo largo de X, y con 90 hacia el fondo. La herramienta Viento también la sigue.</translation>
    </message>
    <message>
        <source>End tick</source>
        <translation>Tic final</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>Termina</translation>
    </message>
    <message>
        <source>%1 × %2 columns of %L3 m, which make %L4 × %L5 m.</source>
        <translation>%1 × %2 columnas de %L3 m, que suman %L4 × %L5 m.</translation>
    </message>
    <message>
        <source>Change the Weather</source>
        <translation>Cambiar el tiempo</translation>
    </message>
</context>
<context>
    <name>silt::terrain::TerrainEditor</name>
    <message>
        <source>Add &amp;Stratum…</source>
        <translation>Añadir &amp;estrato…</translation>
    </message>
    <message>
        <source>Cover the ground with a new layer of even thickness.</source>
        <translation>Cubre el suelo con una capa nueva de grosor uniforme.</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspector</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Escena</translation>
    </message>
    <message>
        <source>%1 %2–%3 m</source>
        <translation>%1 %2–%3 m</translation>
    </message>
    <message>
        <source>New &amp;Terrain…</source>
        <translation>Nuevo &amp;terreno…</translation>
    </message>
    <message>
        <source>Import &amp;Height Map or Mesh…</source>
        <translation>Importar &amp;mapa de alturas o malla…</translation>
    </message>
    <message>
        <source>Height maps and meshes (%1)</source>
        <translation>Mapas de alturas y mallas (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
</context>
</TS>
