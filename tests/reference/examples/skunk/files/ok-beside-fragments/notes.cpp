/* int total;
   Larry once, Curly three times, Moe until a 1 */
