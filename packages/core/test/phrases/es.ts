// Model-written phrases, for a 3×3 grid with x and y in it.

/** By what they must be taken to say. */
export const UNDERSTOOD = {
  'find x; find y': ['Halla x e y.'],
  'x-2y=0; find x+y': ['Calcula el valor de x + y sabiendo que x = 2y'],
  'sum 18': [
    'Completa el siguiente cuadrado mágico sabiendo que la suma de cada fila, columna y diagonal es 18.',
    'hola alguien me ayuda? tiene q sumar 18 en cada fila',
    'Rellena las casillas vacías para que dé 18 en horizontal, vertical y diagonal',
    'la suma tiene que ser 18 porfa',
    'El número mágico es 18',
    'Completa el cuadrado para que cada fila, columna y diagonal sume 18.',
    'Todas las filas, columnas y diagonales deben sumar 18',
    'Escribe los números que faltan. La suma en cada línea debe dar 18.',
    'buenas, no me sale este ejercicio, cada linea da 18',
    'El resultado de cada fila tiene que ser 18',
    'Si sumas los números de cualquier fila, columna o diagonal obtienes 18',
    '¿Está bien mi cuadrado mágico? Tiene que sumar 18',
  ],
  'numbers 1..9; distinct': [
    'Coloca los números del 1 al 9 sin repetir ninguno, de forma que todas las filas sumen lo mismo.',
  ],
  'numbers any; repeats': [
    'Se pueden repetir los números.',
    'Se vale repetir números',
    'Puedes usar el mismo número más de una vez',
  ],
  distinct: ['No se puede repetir ningún número', 'Los números no se pueden repetir'],
  'no diagonals': [
    'Las diagonales no cuentan',
    'Solo filas y columnas',
    'No hace falta que las diagonales sumen lo mismo',
    'No tengas en cuenta las diagonales',
    'las diagonales no tienen que sumar 18',
  ],
  'find total': ['¿Cuál es la constante mágica?'],
  '': [
    'En un cuadrado mágico, la suma de los números de cada fila, columna y diagonal es siempre la misma.',
    'Página 34, ejercicio 5',
    'Comprueba si es un cuadrado mágico',
    'Matemáticas 5º de primaria. Tema 3',
  ],
  'numbers 2,4,6,8,10,12,14,16,18': ['Utiliza los números pares del 2 al 18 (1,5 puntos)'],
  'numbers 10,15,20,25,30,35,40,45,50': ['Usa los números de 5 en 5 empezando en 10'],
  'product 216': ['Al multiplicar los números de cada fila se obtiene 216'],
  'numbers 2..10; distinct': ['Hay que usar los números del 2 al 10, cada uno una sola vez'],
  'whole; positive': ['Usa solo números enteros positivos'],
  'numbers 4,8,12,16,20,24,28,32,36': ['Emplea los nueve primeros múltiplos de 4'],
  'numbers 7..15': ['Con nueve números consecutivos a partir del 7'],
  'find x': ['¿Cuánto vale x?'],
  'x-4=0; find y': ['Si x vale 4, ¿cuánto vale y?'],
  'in x': ['Expresa las demás casillas en función de x'],
  'find x+y': ['Determina el valor de x+y'],
  'sum 11': ['La suma mágica será once'],
};

export const NO_CONDITION = [
  'Los números son los cuadrados de 1 a 9',
  'La suma de las esquinas es 20',
  'Cada fila suma el doble de 9',
  'No uses los números del 2 al 10',
  'Ayer la suma era 18',
  '¿La suma es 18?',
  'Las dos diagonales suman 30 en total',
  'cada fila suma treinta y tantos',
  'Cada fila suma siete y medio',
  'x es el triple de y',
  'Juan cree que la suma es 20',
  'Evita los números del 2 al 10',
  'Las casillas vacías suman 22',
  'Solo las diagonales suman 18',
];

export const NOISE = {
  strangeWords: ['zarpo', 'evita', 'cuarto', 'cebras'],
  straySentences: ['Vendimos # entradas.', 'El autobús # llegó tarde.'],
};
