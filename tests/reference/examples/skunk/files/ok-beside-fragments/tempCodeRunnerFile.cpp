total = 0;
        cout << "That's 0 points for your turn" << endl;
    }