import type { Lexicon } from '../lexicon.js';
import { numeral } from './numeral.js';

const HINT = `pista pistita algunas_pistas solo_pistas quiero_pistas dame_pistas unas_pistas un_consejo como_empiezo
  por_donde_empiezo el_primer_paso el_siguiente_paso sin_spoilers no_la_respuesta no_la_solucion no_me_des_la_respuesta
  no_me_digas_la_respuesta no_me_des_la_solucion no_quiero_la_respuesta no_quiero_la_solucion
  sin_darme_la_respuesta sin_decirme_la_respuesta sin_darme_la_solucion no_lo_resuelvas`;

export const lexicon: Lexicon = {
  numeral,
  programming:
    /\b(?:programa(?:s|cion)?|(?:mi|este) codigo|salida|imprime|bucle|arreglo|(?:introdu[cz]+|ingres)[ae] (?:n|el (?:tamano|orden)))\b/,
  hasDoubtfulThousands: true,
  meanings: {
    filler: `${HINT} la_pista el la los las lo le les un una unos unas este esta estos estas esto ese esa eso su sus mi mis tu
      tus se me te nos yo ellos ellas aqui ahi siguiente/s de_abajo dado/s dada/s indicados mostrados tambien ya
      ahora ademas exactamente siempre justo correctamente correcto/s adecuado/s respectivamente inclusive
      ambos_incluidos incluidos principal/es por_favor porfa/vor xfa plis gracias muchas_gracias hola ola buenas
      buenos_dias buenas_tardes oye chicos alguien vale ok perdon tarea deberes mates matematicas magico/s
      magica/s profe/sor/sora maestro maestra nota ojo recuerda regla/s instrucciones no_olvides urgente
      hoy para_manana incompleto nuevo ficha libro sabiendo sabemos sabe teniendo_en_cuenta ten_en_cuenta
      es_decir o_sea asi muestra aparece parcialmente disponible/s nuestro/s nuestra/s hijo hija nino/s nina/s
      alumno/s alumna/s mama papa colegio cole clase examen cuaderno hoja facil dificil sencillo pequeno clasico
      tipico muy bastante pues bueno amigo/s amiga gente wey bro favor xd jaja porfis propiedad condicion/es
      requisito/s individual por_separado aca a_continuacion enunciado segun dicho/s dicha/s cierto fijo
      necesario/s necesarias correspondiente/s apropiado/s adecuadamente puestos he ha han hemos sido observa
      fijate lee atencion importante primero_, wenas dato nos_dicen nos_dan dice_que la_profe_dijo el_profe_dijo
      dicen me_dijeron tanto alguna algun nieta nieto sobrina sobrino peque madre padre seno tio tia che osea eh
      tmb xfis grasias mil_gracias pa_manana aki otra_vez esta_vez razonadamente mostrado indicada esos esas
      x_cierto por_cierto algebraicas simplificados numeradas aun no_solo soy refuerzo aprendizaje evaluacion
      guia consulta algebra ecuacion aditivo sencillas supon supongamos suponiendo posible dado_que nadaaa
      trabajo calificada semana de_antemano mio ta`,
    so: `para para_que de_modo_que de_manera_que de_forma_que de_tal_modo_que de_tal_manera_que de_tal_forma_que
      de_modo_tal_que tal/es_que para_que_de porque ya_que asi_que pa_que pa_q para_q mientras siempre_que
      dado_que sino sino_tambien`,
    hint: HINT,
    but: 'pero aunque sin_embargo',
    joint: `y e pero aunque sin_embargo si luego despues entonces donde cuando con usando utilizando empleando sin que q cuyo/s
      cuya/s sabiendo excepto salvo en_funcion_de en_terminos_de incluyendo incluidas ignorando sin_repetir
      sin_repetir_ningun/o/a sin_contar que_de k hasta_obtener`,
    and: 'y e incluyendo incluidas como',
    or: 'o u ni',
    that: 'que q cuyo/s cuya/s donde k',
    with: 'con a_partir_de como tomando',
    of: 'de del d',
    in: 'en dentro por para x pa sobre al',
    to: 'a al hasta asta',
    from: 'de del desde',
    between: 'entre comprendidos_entre',
    by: 'por x',
    minus: 'menos',
    plus: 'mas anade sumale',
    parts: '',
    measure: '',
    is: 'es son sea/n ser sera/n seria esta/n estar va/n ir siendo sera sean queda se_cumple',
    asks: '',
    makes: `que_de para_que_de da/n den dar dando de_como_resultado igual/es_a igual/es_al vale/n valga/n valer
      result/a/an/e/en/ar obten/er/ga/gas/emos obtiene/s/n salga sale hacer haz de_como_total dara/n daria
      arroja alcanza/r/n llega/r/n_a totaliza/n salir salen salga/n obteniendo hasta_obtener asciende_a toma
      totalizar totaliza alcanzar dan_de_resultado me_de q_de conseguir consigue obtener`,
    has: `tiene/n tenga/n tener tengo hay haber haya contiene/n contenga lleva formado llevan dispones dispone
      comparten`,
    stands: `significa/n representa/n indica/n marca/n/das/dos corresponde/n esconde/n oculta/n sustituye
      reemplaza ocupa`,
    must: `debe/n/s/mos/ra/ran/ria debo tiene/n/s_que tengo_que tenemos_que tiene/n_q ha/n_de hay_que hay_q ay_q
      ay_que necesito necesita quiero pide/n quiere/n kiero queremos pidieron pidio deve/n ai_q ai_que tiene_k
      tengo_q toca exige/n ocupo busco tenia/n_que habia_que`,
    can: `puede/n/s puedo podemos podria/s/n permite/n permitido/s permitida/s valido/s vale/n admite/n sirve
      se_vale esta_permitido es_valido`,
    task: `completa/r/lo completo termina/r acaba resuelve/lo resolver/lo resuelva resuelvo haz hacer/lo hago
      construye construir construya crea/r forma/r arma/r elabora disena ayuda/r/s/n/me/rme como explica copia
      respuesta solucion expresa hice hecho hecha hicimos hagan practica repaso objetivo consiste trata intenta
      consigue conseguir lograr logra completen completes resuelvan ayudenme ayudame razona justifica convierte
      convertir construyelo respuestas cumple/n cumpla/n cumplir quede/n queda sabe/s hacen hace haga ago ase
      complete resolve reparar funciona/n cuadrar cuadre/n trabajemos intentando iguala revisan cuenta/n
      contando plantea resuelvela deja acabar llenarlo importan hizo`,
    check: `comprueba comprobar verifica/r revisa/r demuestra/r corrige bien mal revisen revisame checa checar
      corregir corrigeme`,
    find: `halla/r halle encuentra encontrar calcula/r calcule averigua/r determina/r descubre busca que cual/es
      cuanto dime determine sacar saco despejar despeja encuentro obtenga obten indica indique diga dame
      da_como_respuesta dar_como_respuesta`,
    use: `usa/r/n/ndo/se/rse use/n utiliza/r/n/ndo/rse utilice emplea/r/ndo coloca/r/ndo coloque pon/er ubica/r
      distribuye distribuir acomoda escribe escribir rellena/r/lo llena/r ordena elige aparece/n/r usalos
      utilizalos colocalos ponlos poniendo pongas uses utilices usados utilizados colocados introduce anota
      situa rellenan rellene llene ubican ubica ubicar pongo ponga escribo reparte repartir ordenar recorta
      pegalas dieron me_dieron acomodar`,
    acts: 'usa utiliza quiere tiene tiene_que necesita hizo obtiene multiplica coloca completa construye',
    trouble: `no_se no_se_como no_me_sale/n no_entiendo no_lo_entiendo no_consigo no_logro ni_idea nose
      no_sabemos no_nos_sale no_hay_manera como_se`,
    report: `me_da/n me_dio me_sale/n me_salio obtuve use_yo era/n fue mi_suma mis_filas dice dijo cree piensa
      sumaba`,
    elsewhere: `proximo proxima anterior ayer pasado pasada antes otro_dia normalmente falso error imagina
      quien_dice quien_dijo manana errata perdon_es quise_decir`,
    not: `no nunca ni sin ningun/o/a tampoco excepto salvo en_vez_de en_lugar_de prohibido no_se_puede/n
      no_se_permite/n no_se_debe/n nada_de no_c_vale no_vale no_se_vale no_le_dejan nadie jamas`,
    needless: `no_hace_falta no_hacen_falta no_es_necesario no_necesariamente no_tiene/n_que no_tiene/n_por_que
      no_necesita/n no_importa_q no_importa_que no_importa_si da_igual_si no_pasa_nada_si no_tienen_q`,
    ignore: `ignora/r/ndo olvida/te no_cuenta/n no_cuentes no_importa/n sin_contar sin_importar
      sin_tener_en_cuenta no_tengas_en_cuenta no_se_tienen_en_cuenta no_se_consideran no_consideres
      no_te_preocupes da/n_igual puede/n_dar_cualquier_cosa puede/n_sumar_cualquier_cosa ignoremos ignoran
      ignoren omite omitir omiten no_se_incluyen no_incluyas no_se_exige/n no_se_revisan no_hay_q_hacer
      no_ay_q_hacer no_hay_que_hacer no_hay_ninguna_condicion_sobre`,
    only: 'solo sola solamente unicamente nomas',
    each: 'cada cada_uno cada_una cualquier/a uno_en_cada uno_por por',
    all: 'todo/s toda/s ambos ambas',
    alike: 'siempre',
    same: 'mismo/s misma/s igual/es coincida/n comun constante resultado cantidad coinciden coincidir',
    any: 'cualquier/a cualesquiera',
    normal: 'normal',
    grid: `cuadrado cuadro cuadricula tabla tablero figura matriz cuadrado/s_magico/s cuadro_magico grilla
      arreglo cuadrado_majico`,
    magic: 'cuadrado/s_magico/s cuadro_magico cuadrado_majico',
    grids: 'cuadrados tablas cuadrados_magicos',
    nineCells: '',
    order: 'orden tamano lado n',
    cells: 'casilla/s celda/s cuadros casillero/s recuadro/s cuadrito/s espacio/s lugar/es',
    blanks: `hueco/s vacio/s vacia/s en_blanco falta/n/nte/ntes que_falta/n restante/s resto demas incognita/s
      letra/s simbolo/s desconocido/s oculto/s borrado/s tapado/s libre/s sobrante/s otro/s otra/s`,
    zeros: 'ceros',
    numbers: `numero/s nro/s cifra/s digito/s valor/es fichas tarjetas conjunto serie num/s termino/s elemento/s
      chapas balor trio/s factores resultados`,
    row: 'fila/s renglon/es horizontal/es/mente acostado de_izquierda_a_derecha',
    column: 'columna/s vertical/es/mente parado de_arriba_abajo de_arriba_a_abajo',
    diagonal: 'diagonal/es/mente diag/s cruzado de_esquina_a_esquina',
    line: 'linea/s direccion/es sentido/s alineados',
    plural: 'filas renglones horizontales columnas verticales diagonales lineas direcciones sentidos',
    everyLine: `todos_lados todos_los_lados todas_partes por_donde_sumes sumes_por_donde_sumes en_todas
      miren_por_donde_se_miren`,
    centre: 'centro central del_medio en_medio',
    place: `esquina/s vertice/s arriba abajo superior/es inferior/es izquierda derecha borde/s extremo/s
      sombreada/s coloreada/s centrales`,
    sum: `suma/n/s/r/ndo/dos/das/rlos/rlas sume/n suma_magica sumara/n sumada sumo sumaban sumes adiciones
      adicion`,
    total: 'total',
    grand: 'suma_total en_total',
    constant: `constante objetivo constante_magica numero_magico suma_magica valor_magico total_magico
      producto_magico suma_comun`,
    product: `producto/s multiplica/n/r/ndo/dos/cion/rlos multiplique/n multiplicativo producto_magico
      multiplicado multiplicada`,
    odd: 'impar/es nones',
    even: 'par/es',
    prime: 'primo/s',
    whole: 'entero/s natural/es',
    positive: 'positivo/s',
    negative: 'negativo/s',
    fractions: 'fracciones decimales',
    consecutive: 'consecutivos seguidos',
    multiples: 'multiplos',
    step: 'paso/s salto/s',
    starting: 'empezando comenzando empieza/n comienza/n empiece/n a_partir',
    distinct: `distinto/s distinta/s diferente/s sin_repetir sin_repetir_ningun/o/a sin_repetirlos
      sin_repeticion/es`,
    once: 'una_vez una_sola_vez una_unica_vez 1_vez',
    twice: 'dos_veces',
    least: 'menor mas_pequeno',
    substitute: 'sustituye sustituir reemplaza',
    repeat: `repetir/se/los repite/n/s repita/n/s repetido/s repeticion/es repitiendo mas_de_una_vez
      varias_veces repito repetirse volver_a_usar reutilizar reutilizando cuantas_veces_quieras repetidas`,
    pandiagonal: `pandiagonal/es panmagico diabolico ultramagico diagonales_quebradas diagonales_rotas
      diagonales_partidas`,
    associative: 'asociativo asociado ultramagico',
    semimagic: 'semimagico',
    terms: 'en_funcion_de en_terminos_de expresion/es formula/s',
    label: `ejercicio/s ej problema/s pregunta/s actividad/es tarea ficha reto caso pagina/s pag p tema nivel
      unidad leccion apartado parte grado curso primaria secundaria eso n_º capa control item examen_de practica
      hoja guia semana`,
    example: 'ejemplo',
    aside: 'edad/es fecha nota hora aula grupo clase paso',
    marks: 'pts ptos min minutos anos',
    worth: 'vale/n',
    points: 'punto/s',
    caption: 'esperado esperada obtenido obtenida',
    prompt: 'introduce introduzca ingresa ingrese',
    nth: '',
    first: 'primer/o/a/os/as',
    second: 'segundo segunda',
    third: 'tercer/o/a',
    other: `mas menos mayor/es menor/es maximo maxima minimo minima entre aproximadamente casi quiza/s tal_vez
      creo no_se_si cuantos cuantas todas_las_soluciones promedio media medio/s mitad doble/s triple/s tercio/s
      cuarto/s docena/s decena/s millon/es veces diferencia resta/r divide divisible/s divisores potencia/s
      al_cuadrado cuadrado/s_de_los cuadrados_perfectos cubo/s compuestos inversos opuesto/s opuesta/s juntos
      juntas junto_a al_lado adyacente/s contiguas vecinas pareja/s bloque/s creciente decreciente simetrico
      bimagico antimagico todo_el_cuadrado toda_la_tabla evita igual_que tantos pico algo`,
  },
  cues: {
    why: `por_que porque xq pq x_que xk por_q porq razon motivo explica/r/me/s/rme explicacion explique/n
      demuestra demostracion entender de_donde a_que_se_debe`,
    how: 'como como_se no_se_como ensena/me/r aprender metodo manera',
    whatIf: 'si cuando que_pasa que_ocurre puedo puede/s',
    theirs: 'este esta estos estas mi mis',
    chatter: `sale/n viene/n queda/n sigue/n cae/n pasa ocurre duda pregunta pregunto obligatoriamente fuerza
      nunca existe/n conoces conoce uso usamos utilizo utilizamos`,
    worksOut: 'calcula/n/r calculo halla/r hallo saca/r saco obtiene averiguo encuentra saber sabe como_se',
    formulaFor: 'formula/s',
    solves: 'resuelve/n resuelvo resolver hace/n/r hago completa/r completo rellena/r',
    centre: 'el_medio',
    corner: 'esquina/s vertice/s',
    sides: 'lado/s lateral/es borde/s opuesto/s opuesta/s lejanas',
    share: 'tercio tercera_parte triple divide dividir dividido entre veces',
    average: 'promedio media mitad mediana medio',
    siamese: 'siames siamesa siam loubere de_la_loubere merzirac escalera',
    walk: 'metodo recorrido algoritmo regla tecnica truco',
    trick: 'truco/s consejo/s atajo/s estrategia/s tecnica/s secreto/s tip/s',
    hard: 'dificil/es complicado/s sin_la_suma sin_saber_la_suma sin_conocer_la_suma no_me_dan_la_suma',
    fresh: 'nuevo/s otro/s distinto/s diferente/s mas',
    turn: 'gira/r/s/rlo giro rota/r/s/rlo roto rotacion refleja/r/s/rlo reflejo volteo voltear doy_la_vuelta',
    change: `sumo sumar/le sumas sumamos resto resta/r/s multiplico multiplica/r/s duplico duplicar divido
      dividir anado anadir aumento`,
    still: 'sigue/n seguira todavia aun mantiene que_pasa que_ocurre',
  },
};
